"""Two plainer forcing searches to measure ours against. Both say only whether there is a win."""

from core.engine.qubic.cube import CELL_COUNT, LINE_MASKS

_THROUGH = [[line for line in LINE_MASKS if line >> cell & 1] for cell in range(CELL_COUNT)]


def _gaps(own: int, rival: int, count: int, lines=LINE_MASKS) -> list[int]:
    """List the empty part of each line that holds `count` of `own` and nothing else."""
    return [line & ~own for line in lines if not line & rival and (line & own).bit_count() == count]


def textbook(own: int, rival: int) -> bool:
    """Search with no table and no ordering, scanning all lines at each step."""
    if _gaps(own, rival, 3):
        return True
    forced = set(_gaps(rival, own, 3))
    for pair in _gaps(own, rival, 2):
        for cell in pair & -pair, pair & pair - 1:
            if forced <= {cell} and textbook(own | cell, rival | pair ^ cell):
                return True
    return False


def remembering(own: int, rival: int) -> bool:
    """Search with a table of positions seen, updating the open pairs as it goes."""
    seen = set()

    def search(own: int, rival: int, pairs: list[int], forced: set[int]) -> bool:
        if len(forced) > 1 or (own, rival) in seen:
            return False
        seen.add((own, rival))
        cells = 0
        for pair in pairs:
            if cells & pair and (not forced or any(cells & pair & cell for cell in forced)):
                return True
            cells |= pair
        for pair in pairs:
            for cell in pair & -pair, pair & pair - 1:
                if forced and cell not in forced:
                    continue
                block = pair ^ cell
                mine, theirs = own | cell, rival | block
                kept = [other for other in pairs if not other & pair]
                kept += _gaps(mine, theirs, 2, _THROUGH[cell.bit_length() - 1])
                counters = set(_gaps(theirs, mine, 3, _THROUGH[block.bit_length() - 1]))
                if search(mine, theirs, kept, counters):
                    return True
        return False

    if _gaps(own, rival, 3):
        return True
    return search(own, rival, _gaps(own, rival, 2), set(_gaps(rival, own, 3)))
