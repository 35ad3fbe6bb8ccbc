"""Checks that a finished game is a fact, and that library, ratings and result card agree."""

from collections import Counter
from functools import cache

from core.engine import parse_game
from core.model.common.status import Panel
from core.storage import games, progress, ratings
from core.storage.database import transaction


def facts_of(tree):
    names = [tree.name(side) for side in tree.game.sides]
    return tree.ending_id, dict(tree.seats), names, tree.record().result, tree.tags.get("Date")


@cache
def _read(text):
    return parse_game(text).tree


class Ledger:
    """Remembers every finished game that it has seen, across restarts. Nothing may be deleted."""

    def __init__(self):
        self.known = {}

    def check(self, driver):
        game = driver.game
        with transaction(driver.data.library.path, writing=False) as connection:
            trees = {entry.key: _read(text) for entry, text in games.texts(connection, game.key)}
            rated = [r for r in ratings.history(connection, game.key) if r.track in game.sides]
            counts = progress.counts(connection, game.key)
        finished = {key: tree for key, tree in trees.items() if tree.finished}
        subjects = [result.subject for result in rated]
        now = {key: (facts_of(tree), key in subjects) for key, tree in finished.items()}
        assert {key: now.get(key) for key in self.known} == self.known
        self.known = now
        endings = [(tree.key or key, tree.ending_id) for key, tree in finished.items()]
        assert len(endings) == len(set(endings))
        self._check_ratings(game, finished, rated, counts)
        self._check_window(driver, finished, subjects)

    def _check_ratings(self, game, finished, rated, counts):
        """Each rating is that of a game as it is listed, and no game is rated or counted twice."""
        expected = Counter()
        for result in rated:
            record = finished[result.subject].record()
            level = record.seats[game.opponent(result.track)]
            score = {result.track: 1, "draw": 0.5}.get(record.result, 0)
            assert (record.humans, level, score) == ([result.track], result.opponent, result.score)
            field = {1: "wins", 0.5: "draws", 0: "losses"}[score]
            expected[f"{level} {result.track} unaided {field}"] += 1
        assert {name: n for name, n in counts.items() if "unaided" in name} == expected
        assert len({finished[result.subject].key for result in rated}) == len(rated)
        counted = sum(n for name, n in counts.items() if not name.startswith("lesson"))
        assert counted <= len({tree.key for tree in finished.values()})

    def _check_window(self, driver, finished, subjects):
        match, entry = driver.match, driver.match.state.entry
        if not (match.tree.finished and entry):
            return
        assert facts_of(match.tree) == facts_of(finished[entry.key])
        card = driver.session.status.card
        if (
            match.is_over
            and card
            and driver.session.status.panel is Panel.FINISHED
            and len(match.people) == 1
        ):
            is_rated = entry.key in subjects
            assert (" rating as " in card.text) == is_rated
            assert not (is_rated and "Only whole games" in card.text)
