"""Builds the views of one window, and lays them out."""

from __future__ import annotations

from functools import partial

from core.model.session import GameSession
from core.views.board.accessibility import Announcer, announce
from core.views.board.board_area import BoardArea
from core.views.board.confetti import Confetti
from core.views.board.legend import Legend
from core.views.coach.card import CoachCard
from core.views.coach.evaluation_bar import EvaluationBar
from core.views.coach.explorer import ExplorerPanel
from core.views.coach.hint_bar import Headline, HintBar
from core.views.coach.review_graph import ReviewGraph
from core.views.common.banner import Banner, NoticeBar
from core.views.common.theme import Theme
from core.views.game_ui import GameUi
from core.views.main_window import MainWindow
from core.views.play.comment import CommentPanel
from core.views.play.game_panel import GamePanel
from core.views.play.move_list import MoveList
from core.views.play.players import PlayersPanel
from core.views.play.scoreboard import Scoreboard
from core.views.play.speaker import Speaker
from core.views.training.outline import OutlinePanel


class GameViews:
    """Each view is given the models that it shows, and subscribes to them itself."""

    def __init__(self, ui: GameUi, models: GameSession) -> None:
        match, status, settings = models.match, models.status, models.settings
        self.theme = Theme(settings.theme, models)
        self.window = window = MainWindow(match)
        self.notices = NoticeBar(ui.game, models.notices)
        self.banner = Banner(ui.game, status, ui.paint_piece)
        self.hint = HintBar(models.coach)
        self.scoreboard = Scoreboard(match, models.clock, status, ui.paint_piece)
        self.board = BoardArea(ui.views, models.scene, settings)
        self.bar = EvaluationBar(models.scene, models.coach, settings.verdicts, status)
        self.legend = Legend(ui, models.scene, settings, status)
        self.card = CoachCard(ui.game, status)
        self.outline = OutlinePanel(status)
        self.explorer = ExplorerPanel(models.explorer, settings.explorer, status)
        self.game_panel = GamePanel(status)
        self.players = PlayersPanel(match, models.reviewer, ui.paint_piece)
        self.graph = ReviewGraph(match, models.reviewer)
        self.moves = MoveList(match, models.moves)
        self.comment = CommentPanel(match)

        window.add_on_top(self.notices)
        window.add_in_centre(Headline(self.banner, self.hint, models.coach, status))
        window.add_in_centre(self.scoreboard)
        window.add_in_centre(self.board, stretch=1)
        window.add_in_centre(self.bar)
        window.add_in_centre(self.legend)
        window.add_beside(self.card)
        window.add_beside(self.outline, stretch=1)
        window.add_beside(self.game_panel, stretch=1)
        window.add_beside(self.explorer, stretch=1)
        self.game_panel.add_spare(self.players)
        self.game_panel.add(self.graph)
        self.game_panel.add(self.moves, stretch=1)
        self.game_panel.add(self.comment)
        self.notices.refresh()
        self.confetti = Confetti(self.board, models.events)
        self.speaker = Speaker(models.events, settings.sounds)

        Announcer(window, models.scene, status)
        models.notices.posted.connect(partial(announce, window))
        status.side_wanted.connect(window.side.show)
        for done in (
            self.banner.buttons.emptied,
            self.hint.buttons.emptied,
            self.card.buttons.emptied,
            self.outline.chosen,
            self.notices.buttons.emptied,
            self.players.chosen,
            self.comment.finished,
            settings.hidden_panels.changed,
            window.side.toggleViewAction().triggered,
            settings.explorer.changed,
            match.loaded,
        ):
            done.connect(self.board.focus)
        for text in (
            self.notices.text,
            self.banner.title,
            self.banner.text,
            self.hint.text,
            self.card.title,
            self.card.text,
            self.moves,
            self.comment.heading,
            self.comment.editor,
        ):
            text.indicated.connect(models.scene.set_indicated)
