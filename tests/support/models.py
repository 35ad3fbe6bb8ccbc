"""Models with no window."""

from core.engine import find_game, parse_game
from core.model.household import Household
from core.model.play.match import Match
from core.model.play.players import Person
from core.model.session import GameSession


def match_of(tree):
    """Make a match of two people, with no other model."""
    return Match(tree, lambda seat, name: Person(name))


class SessionReader:
    """Reads and loads the game of its `session`."""

    game = property(lambda self: self.session.game)
    match = property(lambda self: self.session.match)

    @property
    def record(self):
        """The line being played."""
        return self.match.tree.record(self.match.current)

    @property
    def moves(self):
        return [self.game.name_move(move) for move in self.record.moves]

    @property
    def written(self):
        """The moves as they would be saved, on one line."""
        return " ".join(self.match.text.partition("\n\n")[2].split())

    @property
    def library(self):
        """The text of each game in the library, oldest first."""
        return self.session.games.all_texts()

    @property
    def notices(self):
        return " | ".join(notice.text for notice in self.session.notices.open)

    def load(self, text):
        self.match.load(parse_game(text, self.game).tree)


class Headless(SessionReader):
    """A game's session, as a window would start it, and a few ways to use it."""

    def __init__(self, game, folder, profile=None):
        self.household = Household(folder)
        self.data = self.household.data_of(self.household.first_to_play(profile))
        self.session = GameSession(find_game(getattr(game, "key", game)), self.data, seed=1)
        self._is_disposed = False
        self.session.referee.reply_ms = 0
        self.session.begin()
        self.session.autosave.restore()
        self.session.referee.set_suspended("starting", False)  # A worker starts only if needed.
        self.data.library.check()

    def play(self, *moves):
        for move in moves:
            move = self.game.parse_move(move) if isinstance(move, str) else move
            self.match.player_to_move.offer(move)

    def dispose(self, keep_game=True):
        if not self._is_disposed:
            self._is_disposed = True
            self.session.stop(keep_game=keep_game)
            self.household.close()
            self.session.autosave.close(keep=keep_game)
