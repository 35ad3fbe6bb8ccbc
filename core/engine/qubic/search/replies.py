"""Which replies a forcing win does not answer: the step that every proof is made of.

`replies.pxd` gives its C types.
"""

from core.engine.qubic import cube
from core.engine.qubic.search import bitsets, chains
from core.engine.qubic.search.arrays import SYMMETRIES
from core.engine.qubic.search.chains import ANY_LENGTH, ChainSearch
from core.engine.rules.budget import Budget

_ALL_CELLS = cube.FULL_BOARD
_BIT = [1 << cell for cell in range(64)]
_IMAGES = [1 << symmetry[cell] for cell in range(64) for symmetry in SYMMETRIES]


def open_cells(search: ChainSearch, own: int, rival: int, most_steps: int, budget: Budget) -> int:
    """Return the bitboard of the moves of `own` against which no forcing win was found.

    The side to move must have a move, and no three. A win found against one move, or against
    passing, also beats every move outside its zone.
    """
    waiting = _ALL_CELLS ^ own ^ rival
    blocks = chains.winning_cells(rival, own)
    if blocks:
        waiting = _BIT[bitsets.length(blocks) - 1]
    elif search.find(rival, own, ANY_LENGTH, most_steps, budget):
        waiting &= search.zone_without(-1)
    else:
        return waiting  # One more defending piece cannot help the attacker.

    holding = 0
    while waiting:
        cell = bitsets.length(waiting) - 1
        waiting ^= _BIT[cell]
        if search.find(rival, own | _BIT[cell], ANY_LENGTH, most_steps, budget):
            waiting &= search.zone_without(cell)
        else:
            holding |= _BIT[cell]
    return holding


def keys_after(own: int, rival: int, cells: int) -> dict[int, int]:
    """Map each of `cells` to the canonical key of the position after `own` plays there.

    A key starts with the side that is then to move, so few symmetries can give the least one.
    """
    images = [0] * 192
    pieces = rival
    while pieces:
        cell = bitsets.length(pieces) - 1
        pieces ^= _BIT[cell]
        for symmetry in range(192):
            images[symmetry] |= _IMAGES[cell * 192 + symmetry]
    least = _ALL_CELLS
    for symmetry in range(192):
        least = min(least, images[symmetry])

    best = [0] * 192
    best_count = 0
    for symmetry in range(192):
        if images[symmetry] == least:
            images[best_count] = _image(own, symmetry)
            best[best_count] = symmetry
            best_count += 1

    keys = {}
    key_start = int(least) << 64
    while cells:
        cell = bitsets.length(cells) - 1
        cells ^= _BIT[cell]
        image = _ALL_CELLS
        for index in range(best_count):
            image = min(image, images[index] | _IMAGES[cell * 192 + best[index]])
        keys[cell] = key_start | image
    return keys


def _image(pieces: int, symmetry: int) -> int:
    image = 0
    while pieces:
        cell = bitsets.length(pieces) - 1
        pieces ^= _BIT[cell]
        image |= _IMAGES[cell * 192 + symmetry]
    return image
