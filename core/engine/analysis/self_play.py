"""Games between two levels."""

from collections.abc import Iterator
from random import Random

from core.engine.record.record import Record
from core.engine.rules.budget import Budget
from core.engine.rules.game import MOVE_SECONDS, Game


def play_game(record: Record, rng: Random, seconds: float = MOVE_SECONDS) -> Record:
    """Play to the end a game in which both seats are levels."""
    game = record.game.with_memory()
    while not record.position.outcome:
        strategy = game.strategy(record.seats[record.position.turn])
        record = record.play(strategy.choose(record.position, rng, Budget(seconds)))
    return record


def play_match(
    game: Game, levels: tuple[str, str], games: int, rng: Random, seconds: float = MOVE_SECONDS
) -> Iterator[Record]:
    """Yield finished games with sides alternating. The first level starts the first game."""
    game = game.with_memory()
    for number in range(games):
        seats = dict(zip(game.sides, levels[::-1] if number % 2 else levels, strict=True))
        yield play_game(Record.new(game, seats), Random(rng.random()), seconds)
