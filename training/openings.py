"""Chooses the openings that Qubic's course teaches: python -m training.openings

It takes the early position from which the pupil drops most games, tries other moves there, and
keeps the best if that does clearly better and is a proved win. It takes about a quarter of an hour.
"""

from __future__ import annotations

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from random import Random

from core.engine import Budget, Move
from core.engine.qubic import QUBIC, QubicPosition, X
from core.engine.qubic.board import Board
from core.engine.qubic.book.book import whole_book
from core.engine.qubic.cube import symmetries
from core.engine.qubic.method.openings import PATH, Opening, Repertoire
from core.engine.qubic.method.pupil import Pupil, count
from core.engine.qubic.method.sight import first_chain
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.solver import Solver
from core.engine.rules.symmetry import symmetric_moves
from resources import resource_path

PROOF_STEPS = 600_000
_RIVALS = "expert", "intermediate", "intermediate"  # By turns. Fewer may be dropped to the weaker.
_PLIES = 2, 4, 6, 8  # Before X's second to fifth moves.
_CANDIDATES = 10
_ROUNDS = (10, 24), (4, 60), (2, 120)  # How many moves stay in, and the games that each gets.
_SAVED_SHARE = 0.35  # Of the games that were dropped there, a new move must save so many.
_GAME = QUBIC.with_memory()

Line = tuple[int, ...]


def position_after(line: Line) -> QubicPosition:
    """Play some moves from the start."""
    return reduce(QubicPosition.play, map(Move, line), QubicPosition())


def is_proved(opening: Opening) -> bool:
    """Say whether the solver proves that X wins after the move to remember."""
    solver = Solver(position_after(opening.cells), whole_book())
    return solver.run(Budget(steps=PROOF_STEPS)).winner == X


def play_on(pupil: Pupil, line: Line, seed: int, trial: int = 0) -> tuple[Line, bool]:
    """Finish a game against a seed's rival. Return its moves, and whether the pupil won."""
    rng, position = Random(f"{seed} {trial}"), position_after(line)
    rival = _GAME.strategy(_RIVALS[seed % len(_RIVALS)])
    while not position.outcome:
        move = (pupil if position.turn == X else rival).choose(position, rng)
        line, position = (*line, move.target), position.play(move)
    return line, position.outcome.winner == X


def keys_of(line: Line) -> dict[int, Line]:
    """Map the early positions of a game in which X had a free choice to the moves up to each."""
    keys = {}
    for start in (line[:plies] for plies in _PLIES if plies < len(line)):
        board = Board.of(*position_after(start).bitboards)
        if not board.urgent() and not first_chain(board):
            keys[canonical(board.own, board.rival)[0]] = start
    return keys


def better_opening(pupil: Pupil, start: Line, seeds: list[int], dropped: int) -> Opening | None:
    """Find a proved move that saves many of the dropped games, among those of some seeds."""
    position = position_after(start)
    board = Board.of(*position.bitboards)
    cells = [group[0].target for group in symmetric_moves(QUBIC, position)]
    cells = sorted(cells, key=lambda cell: -count(board, cell))[:_CANDIDATES]
    drops, games = Counter[int](), Counter[int]()
    for staying, more in _ROUNDS:
        if games:
            cells = [cell for cell in cells if is_proved(Opening((*start, cell)))]
        for cell in cells[:staying]:
            for trial in range(games[cell], games[cell] + more):
                _, won = play_on(pupil, (*start, cell), seeds[trial % len(seeds)], trial)
                drops[cell] += not won
            games[cell] += more
        cells = sorted(cells[:staying], key=lambda cell: drops[cell])
    if not cells or drops[cells[0]] / games[cells[0]] > dropped / len(seeds) * (1 - _SAVED_SHARE):
        return None
    return min(map(Opening((*start, cells[0])).turned, symmetries()))


def choose(most: int, games: int) -> list[Opening]:
    """Grow a repertoire, and print the score on the training games after each opening."""
    openings, tried = list[Opening](), set[int]()
    pupil = Pupil(Repertoire(openings))
    played = [play_on(pupil, (), seed) for seed in range(games)]
    keys = [keys_of(line) for line, _ in played]
    while len(openings) < most:
        lost = (game for game, (_, won) in zip(keys, played, strict=True) if not won)
        drops = Counter(key for game in lost for key in game if key not in tried)
        ((key, dropped),) = drops.most_common(1)
        tried.add(key)
        seeds = [seed for seed in range(games) if key in keys[seed]]
        if opening := better_opening(pupil, keys[seeds[0]][key], seeds, dropped):
            openings.append(opening)
            pupil = Pupil(Repertoire(openings))
            for seed in seeds:
                played[seed] = play_on(pupil, keys[seed][key], seed)
                keys[seed] = keys_of(played[seed][0])
            print(f"{opening}: {sum(won for _, won in played) / games:.1%}", flush=True)
    return openings


def write(openings: Sequence[Opening], output: Path) -> None:
    """Write the shortest first."""
    ordered = sorted(openings, key=lambda opening: (len(opening.cells), opening.cells))
    output.write_text("".join(f"{opening}\n" for opening in ordered), encoding="ascii")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=20)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--output", type=Path, default=resource_path(*PATH))
    options = parser.parse_args()
    write(choose(options.openings, options.games), options.output)
