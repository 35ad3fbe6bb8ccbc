"""The course as a way to play: the geese by their formations, and the fox by its traps."""

from collections.abc import Iterator
from random import Random

from core.engine.foxgeese.board import SIZE, SQUARES, steps_home
from core.engine.foxgeese.formations import FORMATIONS, Formation, Stand, course_move, method_move
from core.engine.foxgeese.position import GEESE, FoxGeesePosition
from core.engine.foxgeese.traps import doors
from core.engine.rules.budget import Budget
from core.engine.rules.game import Method, Strategy
from core.engine.rules.position import Move


class Pupil(Strategy[FoxGeesePosition]):
    """Does only what the course teaches."""

    def _pick(self, position: FoxGeesePosition, rng: Random, budget: Budget) -> Move:
        moves = position.moves()
        if not position.fox_to_move:
            # With no formation in reach, it brings up the last goose, whose moves come first.
            return course_move(position, moves) or moves[0]
        rng.shuffle(moves)
        return max(moves, key=lambda move: _promise(position.after(move)))


def _promise(position: FoxGeesePosition) -> tuple[bool, float, int, int]:
    """Rank a square for the fox: safe, on the shortest way home, before two doors, and low."""
    way = steps_home(position.fox, position.geese)
    return not trapping_moves(position), -way, len(doors(position)), -(position.fox // SIZE)


def trapping_moves(position: FoxGeesePosition) -> list[Move]:
    """List the moves with which the geese, who are to move, win at once."""
    endings = {move: position.after(move).outcome for move in position.moves()}
    return [move for move, ending in endings.items() if ending and ending.winner == GEESE]


def first_positions() -> list[FoxGeesePosition]:
    """List where the geese make their first move, for each square of the fox and either starter."""
    top = [FoxGeesePosition(square) for square in SQUARES[-4:]]
    fox_first = [FoxGeesePosition(square, fox_to_move=True) for square in SQUARES[-4:]]
    stepped = [start.after(move) for start in fox_first for move in start.moves()]
    return list(dict.fromkeys(top + stepped))


def method_positions() -> Iterator[FoxGeesePosition]:
    """Yield each position in which geese who keep to the method can have to move."""
    layer = first_positions()
    while layer:
        yield from layer
        stepped = [position.after(move) for position in layer if (move := method_move(position))]
        layer = list(dict.fromkeys(at.after(move) for at in stepped for move in at.moves()))


def _fact(formation: Formation) -> dict[str, str | list[str]]:
    stand = Stand(formation)
    usual, *others = (str(stand.after(step).formation.title) for step in stand.steps)
    fact: dict[str, str | list[str]] = {
        "kind": "formation",
        "name": str(formation.title),
        "geese": formation.geese.split(),
        "step": formation.step,
        "makes": usual,
    }
    for other in others:
        fact |= {"alarms": formation.alarms.split(), "answer": formation.answer}
        fact["answer_makes"] = other
    return fact


METHOD = Method(Pupil(), [_fact(formation) for formation in FORMATIONS])
