"""Sharing and printing. It is imported when the dialog is first wanted."""

from __future__ import annotations

from PySide6.QtGui import QGuiApplication, QPageSize

from core.controllers.controller import Context, Controller
from core.engine import load_puzzles, tr
from core.engine.record.puzzle_set import Entry
from core.model.common.status import Page
from core.model.share.sharing import Choices, Kind, Sharing, Source, Subject, usual_paper
from core.model.share.worksheets import PuzzleList
from core.views.common import messages
from core.views.common.dialogs import run
from core.views.library import file_dialogs
from core.views.share import documents, paper, picture
from core.views.share.dialog import ShareDialog


class ShareController(Controller):
    """Runs the Share dialog, which opens as it was last left."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ui, self._choices = self.views.ui, Choices(Kind.PAGE, usual_paper())

    def open(self, *, to_print: bool) -> None:
        """Offer what is on show: the game, a position, a lesson or some puzzles."""
        subject, sources = self._subject(), self._sources()
        source = None
        if not subject.tree:
            source = sources.get(self.modes.current.printable) or next(iter(sources.values()))
        choices = self._choices._replace(source=source, part=1, marks=False)
        if to_print or choices.kind not in subject.kinds:
            choices = choices._replace(kind=Kind.PAPER if to_print else subject.kinds[0])
        self._sharing = Sharing(self.session, subject, list(sources.values()), choices)
        self._dialog = dialog = ShareDialog(self.window, self._ui, self._sharing)
        self._sharing.setParent(dialog)
        dialog.chosen.connect(self._sharing.choose)
        dialog.save_wanted.connect(self._save)
        dialog.copy_wanted.connect(self._copy)
        dialog.print_wanted.connect(self._print)
        run(dialog)
        self._sharing.close()
        self._choices = self._sharing.choices

    def _subject(self) -> Subject:
        session, mode, state = self.session, self.modes.current, self.session.scene.state
        subject = Subject(state if mode.panel() else None)
        subject = subject._replace(flipped=session.settings.flipped.value)
        if mode.page is not Page.PLAY or state.position != self.match.shown.position:
            return subject
        tree, reviewer = self.match.tree, session.reviewer
        review = reviewer.review if reviewer.line == tree.root.end().path() else None
        return subject._replace(tree=tree, node=self.match.shown, review=review)

    def _sources(self) -> dict[object, Source]:
        """List what can be printed, each under what a mode calls it."""
        course, puzzles = self._ui.course(), load_puzzles(self.game)
        sources: dict[object, Source] = {course.summary: course.summary}
        self.session.puzzle_sets.refresh()
        for own in self.session.puzzle_sets.all:
            sources[own] = PuzzleList(own.name, own.entries)
        for theme in self.game.puzzle_themes:
            entries = tuple(Entry(puzzle, "") for puzzle in puzzles if puzzle.theme == theme.name)
            sources[theme] = PuzzleList(str(theme.title), entries)
        return sources | dict(course.lessons)

    def _save(self) -> None:
        choices = self._sharing.choices
        ending = documents.ENDINGS[choices.kind]
        suggestion = self.saver.suggestion(ending)
        if choices.kind is Kind.PAPER and choices.source:
            title = documents.printout(self._ui, self._sharing).title
            suggestion = suggestion.with_name(f"{file_dialogs.file_name(title)}.{ending}")
        path = file_dialogs.ask_to_write(self._dialog, tr("Share"), ending.upper(), suggestion)
        if path and self.saver.write(path, documents.file_of(self._ui, self._sharing)):
            self._dialog.accept()

    def _copy(self) -> None:
        subject, choices = self._sharing.subject, self._sharing.choices
        if choices.kind is Kind.PICTURE:
            QGuiApplication.clipboard().setImage(picture.picture(self._ui, subject, choices))
        else:
            QGuiApplication.clipboard().setText(documents.text(subject, choices))
        self.session.status.flash(tr("Copied."), briefly=True)
        self._dialog.accept()

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # It looks for printers.

        printout = documents.printout(self._ui, self._sharing)
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize(paper.PAGE_SIZES[self._sharing.choices.paper]))
        printer.setDocName(file_dialogs.file_name(printout.title))  # Printing to a file offers it.
        printer.setFullPage(True)
        if not run(QPrintDialog(printer, self._dialog)):
            return
        if paper.print_on(printer, printout):
            self._dialog.accept()
        else:
            why = tr("The printer did not take it. You can save it as a PDF instead.")
            messages.warn(self._dialog, tr("It could not be printed."), why)
