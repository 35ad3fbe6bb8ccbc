"""The cube's symmetries, in plain Python, so that a window can use them too."""

from functools import cache
from itertools import permutations, product

from core.engine.qubic.lines import CELL_COUNT, SIZE, cell_at, coordinates


@cache
def symmetries() -> tuple[tuple[int, ...], ...]:
    """Return the 192 ways to rearrange the cells that keep every line a line."""
    # Lines survive any relabelling of 0..3 that keeps opposite values opposite, applied to all
    # three axes alike, followed by any reflection and any exchange of the axes.
    last = SIZE - 1
    labels = [p for p in permutations(range(SIZE)) if p[0] + p[last] == last and p[0] < p[last]]
    places = [coordinates(cell) for cell in range(CELL_COUNT)]
    found = set()
    for label, flips, axes in product(labels, product((0, last), repeat=3), permutations(range(3))):
        found.add(tuple(cell_at(*(label[at[a]] ^ flips[a] for a in axes)) for at in places))
    return tuple(sorted(found))
