"""How well the pupil plays, and how many faults the coach can name: python -m benchmarks.course"""

from argparse import ArgumentParser
from collections import Counter
from itertools import product
from random import Random

from core.engine import DRAW, Budget, Record, Review, all_games, play_game
from core.engine.analysis.reasons import explain
from core.engine.qubic import QUBIC, O, X
from core.engine.qubic.method.openings import Repertoire
from core.engine.qubic.method.pupil import Pupil
from core.engine.rules.game import PUPIL

_FIRST_SEED = 2_000_000  # Neither the rules nor the openings were chosen with these.
_MIDDLE_LEVELS = slice(3, 7)
_REVIEW = {"seconds": 0.6, "steps": 40_000}  # For each position.


def score(pupil, side, level, games):
    """Word the pupil's results on a side."""
    rival, results = QUBIC.with_memory().strategy(level), Counter()
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        rng, position = Random(seed), QUBIC.start
        while not position.outcome:
            mover = pupil if position.turn == side else rival
            position = position.play(mover.choose(position, rng))
        results[position.outcome.winner] += 1
    return f"{results[side]} of {games} won ({results[side] / games:.1%}), {results[DRAW]} drawn"


def pupil_scores(games):
    """Print Qubic's pupil beside the baseline, which remembers no opening."""
    pupil, baseline = QUBIC.strategy(PUPIL), Pupil(Repertoire([]))
    for level in "intermediate", "expert":
        print(f"As X against {level}: {score(pupil, X, level, games)}", flush=True)
        print(f"  with no openings: {score(baseline, X, level, games)}", flush=True)
        print(f"As O against {level}: {score(pupil, O, level, games)}", flush=True)
    for side in X, O:
        print(f"As {side} against master: {score(pupil, side, 'master', games // 10)}", flush=True)


def named_faults(games):
    """Print the share of faults whose reason names an idea, and how often each is named."""
    for game in all_games():
        game, ideas = game.with_memory(), Counter()
        pairs = list(product(game.levels[_MIDDLE_LEVELS], repeat=2))
        for seed in range(games):
            levels = (level.name for level in pairs[seed % len(pairs)])
            start = Record.new(game, dict(zip(game.sides, levels, strict=True)))
            record = play_game(start, Random(seed))
            found = [game.analyst.assess(at, Budget(**_REVIEW)) for at in record.positions]
            review = Review.of(record, found)
            for graded in review.moves:
                if graded.grade.is_fault:
                    idea = explain(review, graded.ply).idea
                    ideas[str(idea.title) if idea else None] += 1
        share = 1 - ideas[None] / ideas.total()
        print(f"{game.name}: {share:.1%} of {ideas.total()} faults are named", flush=True)
        print("  " + ", ".join(f"{title} {count}" for title, count in ideas.most_common()))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["pupil", "faults"])
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    if options.what == "pupil":
        pupil_scores(options.games or 400)
    else:
        named_faults(options.games or 200)
