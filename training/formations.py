"""Finds the fewest formations that beat every fox: python -m training.formations

A rule gives the geese's step for a formation and a square of the fox, counted from the formation.
A MaxSAT solver picks the rules: first the fewest formations, and for those the fewest steps and
alarms. It prints one of several methods that are equally small.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import combinations

from pysat.examples.rc2 import RC2
from pysat.formula import WCNF, IDPool

from core.engine import Move
from core.engine.foxgeese import FOXGEESE, SIZE, FoxGeesePosition, table
from core.engine.foxgeese.formations import shifted
from core.engine.foxgeese.method import first_positions
from core.engine.rules.position import bits

Shape = tuple[int, ...]
"""The squares of a formation, moved down to the bottom rank."""

_STEP_COST = 2  # In alarms.


def rank_of(position: FoxGeesePosition) -> int:
    """Return the rank of the last goose."""
    return min(bits(position.geese)) // SIZE


def shape_of(position: FoxGeesePosition) -> Shape:
    """Return the formation of the geese."""
    return tuple(sorted(shifted(goose, -rank_of(position)) for goose in bits(position.geese)))


class Problem:
    """Clauses that hold if the chosen rules win every game from some starts."""

    def __init__(self, starts: Iterable[FoxGeesePosition], depth: int) -> None:
        """`depth` is the most ranks that a formation may cover."""
        self._depth, self._pool = depth, IDPool()
        self.shapes: set[Shape] = set()
        self.steps: dict[Shape, set[Move]] = defaultdict(set)
        self.rules: dict[tuple[Shape, int], set[Move]] = defaultdict(set)
        layer = set(starts)
        self.clauses = [[self.var(start)] for start in layer]
        seen = set(layer)
        while layer:
            layer = {after for position in layer for after in self._add(position)} - seen
            seen |= layer
        self._add_alarms()

    def var(self, *name: Hashable) -> int:
        """Number a variable. That of a position says that the method meets it."""
        return int(self._pool.id(name))

    def cheapest(self, costs: Mapping[int, int]) -> set[int]:
        """Return the variables that are true in the solution that costs least."""
        formula = WCNF()
        formula.extend(self.clauses)
        for variable, cost in costs.items():
            formula.append([-variable], weight=cost)
        with RC2(formula, exhaust=True, minz=True) as solver:
            return {variable for variable in solver.compute() if variable > 0}

    def _add(self, position: FoxGeesePosition) -> list[FoxGeesePosition]:
        """Say what follows from meeting a position, and list the positions that may."""
        met, shape = self.var(position), shape_of(position)
        self.shapes.add(shape)
        self.clauses.append([-met, self.var("used", shape)])
        if position.fox_to_move:
            following = [position.after(move) for move in position.moves()]
            self.clauses += ([-met, self.var(after)] for after in following)
            return following
        rank, following, choices = rank_of(position), [], []
        fox = shifted(position.fox, -rank)
        for move in table.winning_moves(position):
            after = position.after(move)
            if max(shape_of(after)) // SIZE < self._depth:
                step = Move(shifted(move.target, -rank), shifted(move.origin or 0, -rank))
                self.steps[shape].add(step)
                self.rules[shape, fox].add(step)
                choices.append(self.var("rule", shape, fox, step))
                self.clauses.append([-met, -choices[-1], self.var(after)])
                following.append(after)
        self.clauses.append([-met, *choices])
        return following

    def _add_alarms(self) -> None:
        """Give each formation one usual step. A square that calls for another is an alarm."""
        for shape, steps in self.steps.items():
            self._at_most_one(self.var("usual", shape, step) for step in steps)
        for (shape, fox), steps in self.rules.items():
            self._at_most_one(self.var("rule", shape, fox, step) for step in steps)
            for step in steps:
                rule, usual = self.var("rule", shape, fox, step), self.var("usual", shape, step)
                self.clauses.append([-rule, usual, self.var("alarm", shape, fox)])
                self.clauses.append([-rule, self.var("step", shape, step)])

    def _at_most_one(self, variables: Iterable[int]) -> None:
        self.clauses += ([-one, -other] for one, other in combinations(variables, 2))


def main(starts: Iterable[FoxGeesePosition], depth: int) -> None:
    """Search, and print each formation with its usual step and its alarms."""
    problem, names = Problem(starts, depth), FOXGEESE.cell_names
    var = problem.var
    chosen = problem.cheapest({var("used", shape): 1 for shape in problem.shapes})
    used = {shape for shape in problem.shapes if var("used", shape) in chosen}
    print(f"{len(used)} formations", flush=True)
    problem.clauses += ([-var("used", shape)] for shape in problem.shapes - used)
    costs = {var("alarm", shape, fox): 1 for shape, fox in problem.rules if shape in used}
    costs |= {var("step", at, step): _STEP_COST for at in used for step in problem.steps[at]}
    chosen = problem.cheapest(costs)
    for shape in sorted(used):
        usual = [step for step in problem.steps[shape] if var("usual", shape, step) in chosen]
        answers = [
            f"{FOXGEESE.name_move(step)} if the fox is on {names[fox]}"
            for fox in names
            for step in problem.rules[shape, fox]
            if {var("alarm", shape, fox), var("rule", shape, fox, step)} <= chosen
        ]
        geese = " ".join(sorted(names[goose] for goose in shape))
        print(geese, *map(FOXGEESE.name_move, usual), *answers, sep="\t")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--depth", type=int, default=4, help="the most ranks to a formation")
    parser.add_argument("--usual-start", action="store_true", help="leave out the other starts")
    options = parser.parse_args()
    main([FoxGeesePosition()] if options.usual_start else first_positions(), options.depth)
