"""All that one game puts in the window. It builds the views, and lays them out."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from core.model.common.status import Page, Panel
from core.model.session import GameSession
from core.views.board.board_area import BoardArea
from core.views.board.legend import Legend
from core.views.common.banner import Banner, NoticeBar
from core.views.common.menus import Menus
from core.views.common.on_demand import OnDemand
from core.views.common.tab_order import tab_stops
from core.views.game_ui import GameUi
from core.views.layout import stored_layout
from core.views.play.move_list import MoveList
from core.views.play.move_table import MoveTable
from core.views.play.moves_panel import MovesPanel
from core.views.play.player_cards import PlayerCards
from core.views.side_panel import SidePanel
from core.views.top_bar import TopBar

if TYPE_CHECKING:
    from core.views.coach.card import CoachCard
    from core.views.coach.explorer import ExplorerPanel
    from core.views.coach.hint_card import HintCard
    from core.views.coach.idea_panel import IdeaPanel
    from core.views.coach.review_graph import ReviewGraph
    from core.views.library.my_games import MyGames
    from core.views.play.comment import CommentPanel
    from core.views.training.gallery import GalleryPage

SIDE = "side"
"""The side panel's name among the hidden panels."""
_GAP = 10
_CARD_STRETCH: dict[Panel | None, int] = {Panel.REVIEW: 3, Panel.TASK: 1}
_WITH_MOVES = [panel for panel in Panel if panel is not Panel.TASK]


class GamePage(QWidget):
    """Each view is given the models that it shows, and subscribes to them itself.

    Those that a first game does not need are imported and built when they are first shown.
    """

    typed = Signal(object)
    """No view has a use for this `QKeyEvent`."""

    def __init__(self, ui: GameUi, session: GameSession, parent: QWidget) -> None:
        super().__init__(parent)
        match, status = session.match, session.status
        self.ui, self.match, self._session = ui, match, session
        self.menus = Menus(self)
        self.top_bar = TopBar(session.data)
        self.banner = Banner(ui.game, status, ui.paint_piece)
        self.board = BoardArea(ui.views, session.scene, session.settings)
        self.legend = Legend(ui.marks, ui.no_threats, session.scene, session.coach)
        self._table = QWidget(self)  # Large parts get their parent first: moving one restyles it.
        self.side = SidePanel(status, self._table)
        self.notices = NoticeBar(ui.game, session.notices)
        self.players = PlayerCards(session, ui.paint_piece)
        self.card = OnDemand(self._build_card)
        self.hint = OnDemand(self._build_hint)
        self.idea = OnDemand(self._build_idea)
        self.idea.setParent(self)
        self.explorer = OnDemand(self._build_explorer)
        self.graph = OnDemand(self._build_graph)
        self.moves = MoveList(match, MoveTable(match))
        self.comment = OnDemand(self._build_comment)
        self.moves_panel = MovesPanel(self.graph, self.moves, self.comment)
        self.gallery = OnDemand(self._build_gallery)
        self.my_games = OnDemand(self._build_my_games)
        self._lay_out_the_table()
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.top_bar)
        for page in self._table, self.gallery, self.my_games:
            column.addWidget(page, 1)
        self.board.restoreState(stored_layout(session.settings, "views"))
        status.changed.connect(self._follow)
        self.hide()

    def finish(self) -> None:
        """Add what the first frame does not show: the confetti, and what a screen reader gets."""
        from core.views.board.accessibility import Announcer, CellButtons
        from core.views.board.confetti import Confetti

        session = self._session
        self.confetti = Confetti(self.board, session.events)
        Announcer(self, session.scene, session.status, session.notices)
        for view in self.board.views.values():
            CellButtons(view)

    def focus(self) -> None:
        """Send the keyboard to the board, or to the page that stands in its place."""
        for page in self.gallery, self.my_games:
            if page.isVisibleTo(self.window()):
                page.widget.take_focus()
        self.board.focus()

    def event(self, event: QEvent) -> bool:
        """Share out the room, whenever it or the size of text changes."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self.side.fit(self.width())
            self.players.fit(self.height())
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Let Tab follow the layout, and not the order in which the views happened to be built."""
        for first, second in pairwise(tab_stops(self)):
            self.setTabOrder(first, second)
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Report the key, and leave it to the window unless it is accepted."""
        event.ignore()
        self.typed.emit(event)

    def _lay_out_the_table(self) -> None:
        centre = QVBoxLayout()
        centre.setSpacing(2)
        centre.addWidget(self.banner)
        centre.addWidget(self.board, 1)
        centre.addWidget(self.legend)
        self.side.add(self.players)
        self.side.add(self.hint)
        self.side.add(self.card)
        self.side.add(self.explorer, Panel.EXPLORE, stretch=3)
        self.side.add(self.moves_panel, *_WITH_MOVES, stretch=2)
        row = QHBoxLayout(self._table)
        row.setContentsMargins(_GAP, _GAP - 2, _GAP, _GAP - 2)
        row.setSpacing(_GAP)
        row.addLayout(centre, 1)
        row.addWidget(self.side)

    def _follow(self) -> None:
        session, status = self._session, self._session.status
        self._table.setVisible(status.panel is not None)
        self.gallery.setVisible(status.gallery is not None)
        self.my_games.setVisible(status.page is Page.GAMES)
        is_unwanted = SIDE in session.settings.hidden_panels.value
        self.side.setHidden(is_unwanted and not session.clock.applies)  # It has the clocks.
        self.card.setVisible(status.card is not None)
        # Where cards follow each other, they keep one height, and their buttons one place.
        self.side.column.setStretchFactor(self.card, _CARD_STRETCH.get(status.panel, 0))
        if self.match.shown.words:
            self.comment.setVisible(True)
        self.hint.setVisible(bool(session.coach.hint_step))
        self._place_idea()
        self.graph.setVisible(status.panel is Panel.REVIEW and bool(session.reviewer.review))
        # Beside the board, a notice never moves it.
        home, place = self._column, 1
        if self.side.isVisibleTo(self):
            home, place = self.side.column, 0
        if home.indexOf(self.notices) < 0:
            home.insertWidget(place, self.notices)
            self.notices.refresh()

    def _place_idea(self) -> None:
        """Show the scene's idea in a card that has room to spare, or else in the hint's."""
        has_room = self._session.status.panel in _CARD_STRETCH
        is_shown = self._session.scene.state.idea is not None
        if is_shown:
            place = (self.card if has_room else self.hint).widget.picture_place
            if place.indexOf(self.idea) < 0:
                place.addWidget(self.idea)
        self.idea.setVisible(is_shown)

    def _build_card(self) -> CoachCard:
        from core.views.coach.card import CoachCard

        return CoachCard(self.ui.game, self._session.status)

    def _build_hint(self) -> HintCard:
        from core.views.coach.hint_card import HintCard

        return HintCard(self._session.coach)

    def _build_idea(self) -> IdeaPanel:
        from core.views.coach.idea_panel import IdeaPanel

        return IdeaPanel(self.ui.idea_view(self._session.scene), self._session.status)

    def _build_explorer(self) -> ExplorerPanel:
        from core.views.coach.explorer import ExplorerPanel

        return ExplorerPanel(self._session.explorer, self._session.scene, self._session.coach)

    def _build_graph(self) -> ReviewGraph:
        from core.views.coach.review_graph import ReviewGraph

        return ReviewGraph(self.match, self._session.reviewer)

    def _build_comment(self) -> CommentPanel:
        from core.views.play.comment import CommentPanel

        panel = CommentPanel(self.match)
        panel.wanted.connect(self.comment.setVisible)
        return panel

    def _build_gallery(self) -> GalleryPage:
        from core.views.training.gallery import GalleryPage

        return GalleryPage(self.ui, self._session.status)

    def _build_my_games(self) -> MyGames:
        from core.views.library.my_games import MyGames

        return MyGames(self.ui, self._session.games, self._session.ratings, self._session.status)
