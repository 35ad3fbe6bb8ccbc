"""Simulated players, against which the fixed and automatic levels are measured.

Each is a function of a position and a `Random`. None shares the fallible levels' way of erring.
"""

from functools import partial

from core.engine import Move
from core.engine.foxgeese import FOXGEESE, GEESE, SIZE
from core.engine.foxgeese.board import has_clear_run
from core.engine.foxgeese.table import best_moves
from core.engine.qubic import LINES, QUBIC, coordinates


def qubic_player(position, rng, *, in_plane, across, builds, forks=0.0):
    """Win or block on the lines that it notices. Or else perhaps fork or build, or go anywhere."""
    pieces, me = position.pieces(), position.turn
    mine, theirs = {1: [], 2: [], 3: []}, {1: [], 2: [], 3: []}
    for line in LINES:
        is_flat = coordinates(line[0])[0] == coordinates(line[1])[0]
        held = [pieces[cell] for cell in line if cell in pieces]
        if len(set(held)) == 1 and rng.random() < (in_plane if is_flat else across):
            empty = [cell for cell in line if cell not in pieces]
            (mine if held[0] == me else theirs)[len(held)] += empty
    cells = mine[3] or theirs[3]
    if not cells and rng.random() < forks:
        cells = _repeated(mine[2]) or _repeated(theirs[2])
    if not cells and rng.random() < builds:
        cells = mine[2] or mine[1]
    return Move(rng.choice(cells)) if cells else rng.choice(position.moves())


def _repeated(cells):
    return [cell for cell in cells if cells.count(cell) > 1]


def now_and_then(position, rng, *, share, good, otherwise):
    """Play like one player for a share of the moves, and like another for the rest."""
    return (good if rng.random() < share else otherwise)(position, rng)


def any_move(position, rng):
    """Play at random."""
    return rng.choice(position.moves())


def right_move(position, rng):
    """Win soonest, or lose latest."""
    return rng.choice(best_moves(position))


def expert(position, rng):
    """Play as Qubic's level of that name does."""
    return QUBIC.strategy("expert").choose(position, rng)


def downhill_fox(position, rng):
    """Head down the board."""
    return min(position.moves(), key=lambda move: (move.target // SIZE, rng.random()))


def wary_geese(position, rng):
    """Look one move ahead: trap the fox, or else leave it no clear run, rearmost goose first."""

    def merit(move):
        after = position.play(move)
        wins = bool(after.outcome) and after.outcome.winner == GEESE
        is_closed = not has_clear_run(after.fox, after.geese)
        return wins, is_closed, -(move.origin // SIZE), rng.random()

    return max(position.moves(), key=merit)


_CLUB = partial(qubic_player, in_plane=1, across=1, builds=0.8, forks=1)
_QUBIC = {
    "aimless child": partial(qubic_player, in_plane=0.9, across=0.15, builds=0.3),
    "child": partial(qubic_player, in_plane=0.9, across=0.15, builds=0.8),
    "casual adult": partial(qubic_player, in_plane=1, across=0.75, builds=0.9, forks=0.3),
    "sees forks": _CLUB,
    **{
        f"expert {share:.0%}": partial(now_and_then, share=share, good=expert, otherwise=_CLUB)
        for share in (0.5, 0.9)
    },
}
_RIGHT = {
    f"right {share:.0%}": partial(now_and_then, share=share, good=right_move, otherwise=any_move)
    for share in (0.5, 0.6, 0.7, 0.8, 0.9)
}
PEOPLE = {
    QUBIC: dict.fromkeys(QUBIC.sides, _QUBIC),
    FOXGEESE: {
        "geese": {"one move ahead": wary_geese, **_RIGHT},
        "fox": {"heads down": downhill_fox, **_RIGHT},
    },
}
"""For each game and side, the players by name."""


def points(game, side, player, rival, rng):
    """Play one game, and return what the player on `side` scores."""
    position = game.start
    while not position.outcome:
        position = position.play((player if position.turn == side else rival)(position, rng))
    return {side: 1, game.opponent(side): 0}.get(position.outcome.winner, 0.5)
