"""One window, from its start to its end, and the games and profiles that take turns in it."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication

from core.app.open_game import OpenGame
from core.controllers.friend.friend import friend_topic
from core.controllers.profiles import ProfileController
from core.engine import Game, all_games, tr
from core.model.common.settings import Settings
from core.model.common.status import Choice
from core.model.household import Household
from core.model.library.autosave import has_friend_waiting
from core.model.library.autosave_file import Restored
from core.model.session import GameSession
from core.storage.profiles import Profile, mark_used
from core.views.common.theme import Theme
from core.views.layout import restore_layout
from core.views.main_window import MainWindow
from core.views.play.speaker import Speaker

if TYPE_CHECKING:
    from core.protocol.invitation import Invitation, Place


class WindowController(QObject):
    """Shows one game at a time. The other waits, unchanged, until it is shown again."""

    def __init__(
        self,
        game: Game,
        folder: Path | None = None,
        seed: int | None = None,
        profile: str | None = None,
    ) -> None:
        """`folder` stands in for the user's data folder. A bad `profile` raises `GameError`."""
        super().__init__()
        self.household = household = Household(folder, self)
        self.data = household.data_of(household.first_to_play(profile))
        mark_used(self.data.profile)
        self.window = MainWindow()
        settings = Settings(household.settings_file, self.data.settings_file, game)
        self.theme = Theme(settings, restore_layout(self.window, settings), self)
        self.speaker = Speaker(settings.sounds, self)
        self.games: dict[str, OpenGame] = {}
        self._profiles = ProfileController(household, self.window, self)
        self._seed = seed
        self._closed = self._logging_out = False
        self._begin_with(game)
        self.window.resized.connect(self.theme.fit)
        self.window.closing.connect(self._close)
        self.window.dropped.connect(self.open_soon)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self._prepare_for_logout)
        application.applicationStateChanged.connect(self._note_player_is_back)

    def start(self, path: Path | None = None) -> None:
        """Show the window, with a file if one is given, or else the game that was left behind."""
        if not path:
            self.current.resume()
        self._show()
        if path:
            self.current.controllers.files.open(path)

    def start_as_host(self, place: Place | None) -> Invitation:
        """Show the window with a hosted game, new or left behind. It may raise `GameError`."""
        from core.model.friend.host import own_addresses
        from core.model.friend.meeting import Terms, change_place, invite, renew_invitation
        from core.protocol.invitation import Address, Place

        def is_hosted(restored: Restored) -> bool:
            pairing = restored.state.pairing
            return bool(pairing and pairing.is_host and pairing.is_open)

        session, game = self.current.session, self.current.session.game
        if not self.current.restore(is_hosted):
            terms = Terms(session.defaults.own_name, game.sides[0], game.start)
            invite(session.friend, game, terms, place or Place(Address(own_addresses()[0])))
        elif place:
            change_place(session.friend, place)
        assert session.friend.pairing
        if session.friend.pairing.admission.is_retired:
            renew_invitation(session.friend)
        self._show()
        return session.friend.pairing.invitation

    def join_in(self, game: Game, invitation: Invitation) -> None:
        """Show a game and join a friend, going on with that match if it was left behind."""

        def is_that_match(restored: Restored) -> bool:
            pairing = restored.state.pairing
            is_guest = pairing is not None and not pairing.is_host
            return bool(pairing and is_guest and pairing.invitation.code == invitation.code)

        self._bring_to_front(game)
        self.current.restore(is_that_match)
        self._show()
        joining = self.current.controllers.joining
        QTimer.singleShot(0, self, lambda: joining.join(str(invitation), at_once=True))

    def game_begun_with(self, invitation: Invitation) -> Game | None:
        """Return the game in which an invitation is in use, be it open or left behind."""
        for game in all_games():
            opened = self.games.get(game.key)
            pairing = opened.session.friend.pairing if opened else None
            if pairing and pairing.invitation.code == invitation.code:
                return game
            if has_friend_waiting(game, self.data.folder.path, mentioning=invitation.written_code):
                return game
        return None

    def show_game(self, game: Game) -> None:
        """Show a game where it was left."""
        self._bring_to_front(game)
        self.start()

    def open_in(self, game: Game, source: Path | str) -> None:
        """Show a game, and open a file or some text, which may answer the game left behind."""
        self._bring_to_front(game)
        if isinstance(source, str):
            self.current.restore()
        self._show()
        self.current.controllers.files.open(source)

    def use_profile(self, profile: Profile) -> bool:
        """Put all games away, and open those of a profile. Say whether the player let that be."""
        game, discarded = self.current.session.game, self._settle_games(asks=False)
        if discarded is None:
            return False
        is_handed_over = any(opened.session.persister.is_in_library() for opened in discarded)
        self._stop_games(discarded)
        for opened in self.games.values():
            self.data.notices.withdraw(friend_topic(opened.session.game))
            opened.session.autosave.close(keep=opened not in discarded)
            opened.views.deleteLater()
            opened.session.deleteLater()
        self.games, self.data = {}, self.household.data_of(profile)
        mark_used(profile)
        self._begin_with(game)
        self.start()
        if is_handed_over:
            self.current.session.notices.post(
                tr("The unfinished game is in My Games, for both players.")
            )
        return True

    def open_soon(self, source: Path | str) -> None:
        """Open what was dropped, but later: its source need not wait for the save prompt."""
        QTimer.singleShot(0, self, lambda: self.current.controllers.files.open(source))

    def save_all(self) -> bool:
        """Write every game's autosave now, and say whether all are safe."""
        saved = [game.session.autosave.save() for game in self.games.values()]
        return all(saved)

    def shut_down(self, discarded: Collection[OpenGame] = ()) -> None:
        """End the workers and let go of the files. A game comes back unless it is `discarded`."""
        if not self._closed:
            self._closed = True
            self._stop_games(discarded)
            self.household.close()
            for game in self.games.values():
                game.session.autosave.close(keep=game not in discarded)
            self.speaker.close()

    def _stop_games(self, discarded: Collection[OpenGame]) -> None:
        for game in self.games.values():
            game.stop(keep_game=game not in discarded)

    def _begin_with(self, game: Game) -> None:
        self.current = self._open(game)
        self.window.show_page(self.current.views)
        self.current.settled.connect(self._attend_to_friends)

    def _show_profiles(self) -> None:
        self._profiles.show_menu(self.data, self.current.views.top_bar.profile)

    def _open(self, game: Game) -> OpenGame:
        if game.key not in self.games:
            session = GameSession(game, self.data, self._seed)
            self.games[game.key] = opened = OpenGame(session, self.window, self)
            opened.settled.connect(self.speaker.warm_up)
            opened.views.top_bar.profile_wanted.connect(self._show_profiles)
            session.events.happened.connect(self.speaker.sound)
            self.theme.changed.connect(opened.controllers.actions.reload_icons)
        return self.games[game.key]

    def _bring_to_front(self, game: Game) -> None:
        """Change the page. `_show` follows, once the game holds what it should."""
        if game is not self.current.session.game:
            last, self.current = self.current, self._open(game)
            self.window.show_page(self.current.views)
            last.session.set_in_front(False)

    def _show(self) -> None:
        self.window.show()
        self.current.session.set_in_front(True)
        self.current.views.focus()
        self.current.settle_soon()

    def _attend_to_friends(self) -> None:
        """A friend's game connects again only once it is shown, and it may be the other game."""
        for game in all_games():
            if game.key not in self.games and has_friend_waiting(game, self.data.folder.path):
                text = tr("Your game of {game} with a friend is still open.", game=game.title)
                back = Choice(tr("Back to the game"), partial(self.show_game, game))
                self.data.notices.post(text, back, topic=friend_topic(game))
        if self.household.has_farewells():
            self.household.farewells().deliver()

    def _prepare_for_logout(self) -> None:
        """Make the games safe. If they are, the close that follows asks nothing and keeps them."""
        for game in self.games.values():
            game.session.match.store()
        self._logging_out = self.save_all()

    def _note_player_is_back(self, state: Qt.ApplicationState) -> None:
        """A logout can be called off, and nothing says so but that the player goes on."""
        if state == Qt.ApplicationState.ApplicationActive:
            self._logging_out = False
            self.household.refresh()  # Another window may have changed the profiles.

    def _close(self, event: QCloseEvent) -> None:
        discarded = [] if self._closed or self._logging_out else self._settle_games(asks=True)
        if discarded is None:
            event.ignore()
        else:
            self.shut_down(discarded)

    def _settle_games(self, *, asks: bool) -> list[OpenGame] | None:
        """List the games that need not come back, or return None if the player cancels.

        One that `asks` does so about the game on show. Any other is kept, if it can be.
        """
        front, discarded = self.current, []
        for game in front, *(other for other in self.games.values() if other is not front):
            session, saver = game.session, game.controllers.saver
            if not asks and saver.hand_over():  # Or it could come back after the other ended it.
                discarded.append(game)
                continue
            is_hidden = game is not front
            comes_back = not asks or session.friend.is_awaited or session.match.awaits_message
            comes_back = comes_back or (is_hidden and saver.would_lose_anything())
            if comes_back and session.autosave.save():
                continue
            if comes_back and game is not self.current:
                self.show_game(session.game)
            if game is self.current and not saver.may_discard():
                return None
            discarded.append(game)
        return discarded
