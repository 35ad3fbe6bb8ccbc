"""Builds the views of one window, and lays them out."""

from __future__ import annotations

from functools import partial

from core.shell.models import Models
from core.views.accessibility import Announcer, announce
from core.views.board_area import BoardArea
from core.views.confetti import Confetti
from core.views.game_app import GameApp
from core.views.main_window import MainWindow
from core.views.panels.banner import Banner
from core.views.panels.coach_card import CoachCard
from core.views.panels.comment import CommentPanel
from core.views.panels.explorer import ExplorerPanel
from core.views.panels.game_panel import GamePanel
from core.views.panels.hint_bar import Headline, HintBar
from core.views.panels.legend import Legend
from core.views.panels.move_list import MoveList
from core.views.panels.notice_bar import NoticeBar
from core.views.panels.outline import OutlinePanel
from core.views.panels.outlook_bar import OutlookBar
from core.views.panels.players import PlayersPanel
from core.views.panels.review_graph import ReviewGraph
from core.views.panels.scoreboard import Scoreboard
from core.views.sound.speaker import Speaker
from core.views.theme import Theme


class Views:
    """Each view is given the models that it shows, and subscribes to them itself."""

    def __init__(self, app: GameApp, models: Models) -> None:
        match, captions, settings = models.match, models.captions, models.settings
        self.theme = Theme(settings.theme, models)
        self.window = window = MainWindow(match)
        self.notices = NoticeBar(app.game, models.notices)
        self.banner = Banner(app.game, captions, app.paint_piece)
        self.hint = HintBar(models.coach)
        self.scoreboard = Scoreboard(match, models.clock, captions, app.paint_piece)
        self.board = BoardArea(app.views, models.scene, settings)
        self.bar = OutlookBar(models.scene, models.coach, settings.verdicts, captions)
        self.legend = Legend(app, models.scene, settings, captions)
        self.card = CoachCard(app.game, captions)
        self.outline = OutlinePanel(captions)
        self.explorer = ExplorerPanel(models.explorer, settings.explorer, captions)
        self.game_panel = GamePanel(captions)
        self.players = PlayersPanel(match, models.reviewer, app.paint_piece)
        self.graph = ReviewGraph(match, models.reviewer)
        self.moves = MoveList(match, models.moves)
        self.comment = CommentPanel(match)

        window.add_on_top(self.notices)
        window.add_in_centre(Headline(self.banner, self.hint, models.coach, captions))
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
        self.confetti = Confetti(self.board, models.moments)
        self.speaker = Speaker(models.moments, settings.sounds)

        Announcer(window, models.scene, captions)
        models.notices.posted.connect(partial(announce, window))
        captions.side_wanted.connect(window.side.show)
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
