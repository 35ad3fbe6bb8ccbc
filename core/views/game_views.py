"""Builds the views of one game, and lays them out."""

from __future__ import annotations

from core.model.session import GameSession
from core.views.board.accessibility import Announcer
from core.views.board.board_area import BoardArea
from core.views.board.confetti import Confetti
from core.views.board.legend import Legend
from core.views.coach.card import CoachCard
from core.views.coach.evaluation_bar import EvaluationBar
from core.views.coach.explorer import ExplorerPanel, ExplorerTable
from core.views.coach.hint_bar import Headline, HintBar
from core.views.coach.review_graph import ReviewGraph
from core.views.common.banner import Banner, NoticeBar
from core.views.game_ui import GameUi
from core.views.main_window import GamePage, MainWindow, stored_layout
from core.views.play.comment import CommentPanel
from core.views.play.game_panel import GamePanel
from core.views.play.move_list import MoveList
from core.views.play.move_table import MoveTable
from core.views.play.players import PlayersPanel
from core.views.play.scoreboard import Scoreboard
from core.views.training.outline import OutlinePanel


class GameViews:
    """Each view is given the models that it shows, and subscribes to them itself."""

    def __init__(self, ui: GameUi, session: GameSession, window: MainWindow) -> None:
        match, status, settings = session.match, session.status, session.settings
        self.ui, self.window = ui, window
        self.page = page = GamePage(match, window)
        self.notices = NoticeBar(ui.game, session.notices)
        self.banner = Banner(ui.game, status, ui.paint_piece)
        self.hint = HintBar(session.coach)
        self.scoreboard = Scoreboard(match, session.clock, status, ui.paint_piece)
        self.board = BoardArea(ui.views, session.scene, settings)
        self.bar = EvaluationBar(session.scene, session.coach, settings.verdicts, status)
        self.legend = Legend(ui.marks, ui.verdicts_legend, session.scene, settings, status)
        self.card = CoachCard(ui.game, status)
        self.outline = OutlinePanel(status)
        self.explorer = ExplorerPanel(ExplorerTable(session.explorer), settings.explorer, status)
        self.game_panel = GamePanel(status)
        self.players = PlayersPanel(match, session.reviewer, ui.paint_piece)
        self.graph = ReviewGraph(match, session.reviewer)
        self.moves = MoveList(match, MoveTable(match))
        self.comment = CommentPanel(match)

        page.add_on_top(self.notices)
        page.add_in_centre(Headline(self.banner, self.hint, session.coach, status))
        page.add_in_centre(self.scoreboard)
        page.add_in_centre(self.board, stretch=1)
        page.add_in_centre(self.bar)
        page.add_in_centre(self.legend)
        page.add_beside(self.card)
        page.add_beside(self.outline, stretch=1)
        page.add_beside(self.game_panel, stretch=1)
        page.add_beside(self.explorer, stretch=1)
        self.game_panel.add_spare(self.players)
        self.game_panel.add(self.graph)
        self.game_panel.add(self.moves, stretch=1)
        self.game_panel.add(self.comment)
        self.notices.refresh()
        self.confetti = Confetti(self.board, session.events)
        self.board.restoreState(stored_layout(settings, "board"))
        Announcer(page.centre, session.scene, status, session.notices)
