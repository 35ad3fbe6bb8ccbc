"""Chooses the openings that Qubic's course teaches: python -m training.openings

It takes the early position from which the pupil drops most games, tries other moves there, and
keeps the best if that does clearly better and is a proved win. It takes about 20 minutes.
Run `proof table` afterwards, which ships their proofs.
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
from core.engine.qubic.cube import symmetries
from core.engine.qubic.method.openings import PATH, Opening, Repertoire
from core.engine.qubic.method.pupil import Pupil, count
from core.engine.qubic.method.sight import first_chain
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.solver import Solver
from core.engine.rules.symmetry import symmetric_moves
from resources import resource_path

PROOF_STEPS = 600_000
# How many openings there are after each stage, and who plays against the pupil in it, by turns.
_STAGES = (12, ("expert",)), (24, ("expert", "intermediate", "intermediate"))
_PLIES = 2, 4, 6, 8  # Before X's second to fifth moves.
_CANDIDATES = 10
_ROUNDS = (10, 24), (4, 60), (2, 120)  # How many moves stay in, and the games that each gets.
_COMMON = 400  # For each so many games that reach a position, its moves get as many again.
_SAVED_SHARE = 0.3  # Of the games that were dropped there, a new move must save so many.
_GAME = QUBIC.with_memory()

Line = tuple[int, ...]


def position_after(line: Line) -> QubicPosition:
    """Play some moves from the start."""
    return reduce(QubicPosition.play, map(Move, line), QubicPosition())


def is_proved(opening: Opening) -> bool:
    """Say whether the solver proves that X wins after the move to remember."""
    solver = Solver(position_after(opening.cells), Proofs())
    return solver.run(Budget(steps=PROOF_STEPS)).winner == X


def play_on(pupil: Pupil, rival: str, line: Line, seed: int) -> tuple[Line, bool]:
    """Finish a game. Return its moves, and whether the pupil won."""
    rng, position, strategy = Random(seed), position_after(line), _GAME.strategy(rival)
    while not position.outcome:
        move = (pupil if position.turn == X else strategy).choose(position, rng)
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


def better_opening(pupil: Pupil, start: Line, rivals: list[str], dropped: int) -> Opening | None:
    """Find a proved move that saves many dropped games. `rivals` has one name for each game."""
    position = position_after(start)
    board = Board.of(*position.bitboards)
    cells = [group[0].target for group in symmetric_moves(QUBIC, position)]
    cells = sorted(cells, key=lambda cell: -count(board, cell))[:_CANDIDATES]
    drops, games = Counter[int](), Counter[int]()
    for staying, more in _ROUNDS:
        if games:
            cells = [cell for cell in cells if is_proved(Opening((*start, cell)))]
        for cell in cells[:staying]:
            seeds = range(games[cell], games[cell] + more * (1 + len(rivals) // _COMMON))
            for seed in seeds:
                _, won = play_on(pupil, rivals[seed % len(rivals)], (*start, cell), seed)
                drops[cell] += not won
            games[cell] += len(seeds)
        cells = sorted(cells[:staying], key=lambda cell: drops[cell])
    if not cells or drops[cells[0]] / games[cells[0]] > dropped / len(rivals) * (1 - _SAVED_SHARE):
        return None
    return min(map(Opening((*start, cells[0])).turned, symmetries()))


def grow(openings: list[Opening], most: int, rivals: Sequence[str]) -> None:
    """Add to a repertoire, and print the score of one game against each rival as it grows."""
    tried = {canonical(*opening.position.bitboards)[0] for opening in openings}
    pupil = Pupil(Repertoire(openings))
    played = [play_on(pupil, rival, (), seed) for seed, rival in enumerate(rivals)]
    keys = [keys_of(line) for line, _ in played]
    while len(openings) < most:
        lost = (game for game, (_, won) in zip(keys, played, strict=True) if not won)
        drops = Counter(key for game in lost for key in game if key not in tried)
        ((key, dropped),) = drops.most_common(1)
        tried.add(key)
        seeds = [seed for seed, game in enumerate(keys) if key in game]
        met = [rivals[seed] for seed in seeds]
        if opening := better_opening(pupil, keys[seeds[0]][key], met, dropped):
            openings.append(opening)
            pupil = Pupil(Repertoire(openings))
            for seed in seeds:
                played[seed] = play_on(pupil, rivals[seed], keys[seed][key], seed)
                keys[seed] = keys_of(played[seed][0])
            print(f"{opening}: {sum(won for _, won in played) / len(played):.1%}", flush=True)


def write(openings: Sequence[Opening], output: Path) -> None:
    """Write the shortest first."""
    ordered = sorted(openings, key=lambda opening: (len(opening.cells), opening.cells))
    output.write_text("".join(f"{opening}\n" for opening in ordered), encoding="ascii")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="against each rival")
    parser.add_argument("--output", type=Path, default=resource_path(*PATH))
    options = parser.parse_args()
    chosen: list[Opening] = []
    for most, levels in _STAGES:
        grow(chosen, most, levels * options.games)
    write(chosen, options.output)
