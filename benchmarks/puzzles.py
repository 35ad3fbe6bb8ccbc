"""What simulated people are dealt on the puzzle path: `python -m benchmarks.puzzles`"""

import tempfile
from functools import cache, partial
from pathlib import Path
from random import Random
from statistics import mean

from PySide6.QtCore import QCoreApplication

from core.engine import all_games
from core.engine.analysis.ratings import Rating
from core.engine.rules.position import own_moves
from core.model.training.trainer import ALL, PUZZLES
from core.storage.ratings import Result
from tests.support.models import Headless
from training.solvers import Solvers

STRENGTHS = 500, 700, 1100, 1500, 1900
SETTLING, COUNTED = 10, 30
RUNS = 3


def new_trainer(game, folder, rating=None):
    """Start a player who is new, or whose rating is settled."""
    app = Headless(game, Path(tempfile.mkdtemp(dir=folder)))
    if rating:
        app.session.ratings.add(Result(PUZZLES, "", "", 0.5, rating, Rating(rating, 80)))
    app.session.trainer.open(ALL)
    return app, app.session.trainer


def dealt(trainer):
    """Describe the puzzle on the board."""
    puzzle = trainer.puzzle
    return f"{puzzle.theme} in {own_moves(puzzle.plies)}, rated {trainer.path.rating_of(puzzle)}"


def career(trainer, solvers, strength, rng):
    """Return the share of the later puzzles that are solved, and the last rating."""
    results = []
    for _ in range(SETTLING + COUNTED):
        results.append(solvers(trainer.puzzle).solves(strength, rng))
        trainer.record(results[-1])
        trainer.advance()
    return mean(results[SETTLING:]), trainer.path.rating.value


def report(game, folder):
    """Print the first puzzles, and how whole careers go."""
    app, trainer = new_trainer(game, folder)
    print(f"{game.key}: new at {trainer.path.rating.value:.0f}, dealt {dealt(trainer)}")
    trainer.record(False)
    trainer.advance()
    print(f"  after a first miss {trainer.path.rating.value:.0f}, dealt {dealt(trainer)}")
    app.dispose()
    app, trainer = new_trainer(game, folder, 700)
    for topic in ALL, *(theme.name for theme in game.puzzle_themes):
        trainer.open(topic)
        print(f"  at 700, {topic or 'next puzzle'}: {dealt(trainer)}")
    app.dispose()
    solvers = cache(partial(Solvers, game))
    for strength, stored in *((each, None) for each in STRENGTHS), (1100, 700), (1100, 1500):
        runs = []
        for seed in range(RUNS):
            app, trainer = new_trainer(game, folder, stored)
            runs.append(career(trainer, solvers, strength, Random(seed)))
            app.dispose()
        share, rating = map(mean, zip(*runs, strict=True))
        print(f"  {strength} from {stored or 'new'}: solves {share:.0%}, ends at {rating:.0f}")


if __name__ == "__main__":
    application = QCoreApplication()
    with tempfile.TemporaryDirectory() as folder:
        for game in all_games():
            report(game, folder)
