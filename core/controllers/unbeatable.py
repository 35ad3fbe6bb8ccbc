"""The notice that the player faces a level that cannot be beaten."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject

from core.controllers.modes.switch import ModeSwitch
from core.engine import tr
from core.model.cards import Choice, Notices
from core.model.match import Match
from core.model.players.player import Player
from core.model.settings import Setting
from core.views.game_app import GameApp, is_usual_start

_TOPIC = "unbeatable"


class UnbeatableNotice(QObject):
    """Says it once for each opponent, and only for as long as it is proved of what is on show."""

    def __init__(
        self,
        app: GameApp,
        modes: ModeSwitch,
        match: Match,
        announce_proofs: Setting[bool],
        notices: Notices,
        swap_sides: Callable[[], None],
    ) -> None:
        super().__init__(modes)
        self._game, self._modes, self._match = app.game, modes, match
        self._announce_proofs, self._notices, self._swap_sides = (
            announce_proofs,
            notices,
            swap_sides,
        )
        self._app = app
        self._warned_of: Player | None = None
        modes.changed.connect(self._follow)

    def _follow(self) -> None:
        match = self._match
        side = self._unbeatable_side()
        if side is None or match.players[side] is not self._warned_of:
            self._notices.withdraw(_TOPIC)
        if side is None or match.players[side] is self._warned_of:
            return
        if self._is_at_the_start(side) or self._announce_proofs.value:
            self._warned_of = player = match.players[side]
            title = self._game.side_titles[side]
            text = tr("Playing {side}, {level} cannot be beaten.", side=title, level=player.title)
            choice = Choice(tr("Play {side} yourself", side=title), self._swap_sides)
            self._notices.post(text, choice, topic=_TOPIC)

    def _unbeatable_side(self) -> str | None:
        match = self._match
        off_the_line = match.analysing or match.shown not in match.current.path()
        if len(match.people) != 1 or match.is_shared or off_the_line or not self._modes.in_game:
            return None
        side = self._game.opponent(match.people[0])
        if self._game.level(match.seats[side]).unbeatable_as != side:
            return None
        is_proved = self._is_at_the_start(side) or match.players[side].is_sure_to_win(match.current)
        return side if is_proved else None

    def _is_at_the_start(self, side: str) -> bool:
        """Whether a side has yet to move, in a game from a start that is a proved win for it."""
        start, *later = self._match.current.path()
        has_moved = any(node.position.turn != side for node in later)
        return not has_moved and is_usual_start(self._app, start.position)
