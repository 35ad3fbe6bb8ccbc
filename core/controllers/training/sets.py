"""A teacher's sets of puzzles: making, showing, playing, changing and passing them on."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from core.controllers.controller import Context, Controller
from core.controllers.training.set_modes import SetMode, SetPage, entry_titles, how_far
from core.engine import GameError, Puzzle, tr
from core.engine.record.puzzle_set import Entry, PuzzleSet, clean_line, format_set
from core.engine.rules.puzzle import Refusal
from core.model.common.scene import BoardState
from core.model.common.status import Choice, Heading, Tile
from core.model.training.puzzle_check import PuzzleCheck
from core.views.common import messages
from core.views.common.menus import passing_menu, pop_up
from core.views.library import file_dialogs
from core.views.training import set_dialogs
from core.views.training.puzzle_dialog import ask_for_puzzle

_TOPIC = "puzzle set"


class SetController(Controller):
    """Nothing leaves a set without a question."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sets = self.session.puzzle_sets
        self._last_used = ""

    def rows(self) -> tuple[Heading | Tile, ...]:
        """Return the sets for the Puzzles page, under a heading if there are any."""
        tiles = tuple(map(self._tile, self._sets.all))
        return (Heading(tr("Puzzle sets"), ""), *tiles) if tiles else ()

    def show(self, name: str) -> None:
        """Show a set's page or, if it has gone, the Puzzles page."""
        self.session.notices.withdraw(_TOPIC)
        self._sets.refresh()
        if not (found := self._sets.named(name)):
            self.actions.run("puzzles")
            return
        choices = (
            Choice(tr("Save to a File…"), partial(self._save_file, found)),
            Choice(tr("More"), partial(self._offer_changes, found)),
        )
        self.modes.enter(SetPage(self.session, found, partial(self._begin, found), choices))

    def save_position(self) -> None:
        """Have the position on show checked, and offer to keep it."""
        position = self.modes.current.position_for_puzzle()
        assert position
        self._sets.refresh()
        names = [each.name for each in reversed(self._sets.all)]
        names.sort(key=lambda name: name != self._last_used)
        check = PuzzleCheck([position], self.session.engine)
        if self.modes.in_game:
            check.finished.connect(partial(self._count_as_help, check))
        ask_for_puzzle(self.window, self.views.ui, check, names, self._keep)
        check.close()

    def _count_as_help(self, check: PuzzleCheck) -> None:
        if check.results[0] not in (Refusal.UNPROVED, Refusal.FINISHED):
            self.match.mark_assisted()

    def _keep(self, dialog: QWidget, name: str, puzzle: Puzzle, line: str) -> bool:
        earlier = self._sets.line_of(name, puzzle)
        if earlier and earlier != clean_line(line):
            what = tr("The set has this position already, with the note “{note}”.", note=earlier)
            question = tr("Do you want to replace the note?")
            if not messages.confirm(dialog, what, question, tr("&Replace"), is_safe=False):
                return False
        self._last_used = name = self._sets.add(name, puzzle, line)
        text = tr("The puzzle is saved in “{name}”.", name=name)
        self.session.notices.post(
            text, Choice(tr("Show the set"), partial(self.show, name)), topic=_TOPIC
        )
        return True

    def _tile(self, puzzle_set: PuzzleSet) -> Tile:
        solved, show = self._sets.solved(puzzle_set), partial(self.show, puzzle_set.name)
        picture = BoardState.of(puzzle_set.entries[0].puzzle.position)
        return Tile(puzzle_set.name, how_far(solved), picture, sum(solved) / len(solved), show)

    def _begin(self, puzzle_set: PuzzleSet, index: int) -> None:
        self.session.notices.withdraw(_TOPIC)
        begin, show = partial(self._begin, puzzle_set), partial(self.show, puzzle_set.name)
        self.modes.enter(SetMode(self.session, puzzle_set, index, begin, show, self.actions))

    def _save_file(self, puzzle_set: PuzzleSet) -> None:
        stem = file_dialogs.file_name(puzzle_set.name)
        suggestion = self.saver.suggestion(self.game.key).with_stem(stem)
        title, kind = tr("Save the Set"), tr("Puzzle set")
        path = file_dialogs.ask_to_write(self.window, title, kind, suggestion)
        if path and self.saver.write(path, format_set(self.game, puzzle_set).encode()):
            text = tr("Saved as {name}. Open it on another computer to play it.", name=path.name)
            self.session.notices.post(text, topic=_TOPIC)

    def _offer_changes(self, puzzle_set: PuzzleSet) -> None:
        menu = passing_menu(self.window)
        menu.addAction(tr("Print a &Worksheet…"), partial(self.actions.run, "print"))
        menu.addAction(tr("Re&name the Set…"), partial(self._rename, puzzle_set))
        if len(puzzle_set.entries) > 1:
            menu.addAction(tr("Remove a &Puzzle…"), partial(self._remove_puzzle, puzzle_set))
        menu.addAction(tr("Remove the &Set…"), partial(self._remove_set, puzzle_set))
        pop_up(menu, self.views.gallery.widget.next_step.last_button)

    def _rename(self, puzzle_set: PuzzleSet) -> None:
        name = puzzle_set.name
        set_dialogs.ask_for_name(
            self.window, name, lambda new_name: self.show(self._sets.rename(name, new_name))
        )

    def _remove_puzzle(self, puzzle_set: PuzzleSet) -> None:
        index = set_dialogs.ask_which_puzzle(self.window, entry_titles(self.session, puzzle_set))
        if index is not None:
            self._remove(puzzle_set.name, [puzzle_set.entries[index]])

    def _remove_set(self, puzzle_set: PuzzleSet) -> None:
        name, entries = puzzle_set
        what = tr(
            "Remove “{name}” and its %n puzzle?",
            "Remove “{name}” and its %n puzzles?",
            len(entries),
            name=name,
        )
        more = tr("This cannot be undone. A file that the set was saved to stays as it is.")
        if messages.confirm(self.window, what, more, tr("&Remove"), is_safe=False):
            self._remove(name, entries)

    def _remove(self, name: str, entries: Sequence[Entry]) -> None:
        try:
            self._sets.remove(name, entries)
        except GameError as error:
            messages.warn(self.window, tr("Nothing was removed."), str(error))
        self.show(name)
