"""What every game must do. A new game is covered once the `game` fixture lists it."""

import datetime
import pickle
from random import Random

import pytest

from core.engine import (
    DRAW,
    Budget,
    GameError,
    IllegalMoveError,
    Move,
    NotationError,
    Record,
    load_puzzles,
    play_game,
    puzzle_of_the_day,
)
from tests.support import after, random_game


@pytest.mark.parametrize("seed", range(10))
def test_random_play_keeps_the_rules(game, seed):
    record = random_game(game, Random(seed))
    assert record.result in (*game.sides, DRAW)
    assert str(record.position.outcome.reason).endswith(".")
    for ply, position in enumerate(record.positions):
        assert position.turn == game.sides[ply % 2]
        assert bool(position.moves()) == (position.outcome is None)
        assert game.parse_position(str(position)) == position
        assert game.arrange(position.pieces(), position.turn) == position
        assert len({position, pickle.loads(pickle.dumps(position))}) == 1
        for move in position.moves():
            assert game.parse_move(game.name_move(move)) == move


def test_exactly_the_listed_moves_can_be_played(game):
    everything = [Move(to, at) for to in range(-1, 65) for at in (None, *range(0, 64, 3))]
    for position in random_game(game, Random(1)).positions[::-9]:
        for move in set(everything) - set(position.moves()):
            with pytest.raises(IllegalMoveError):
                position.play(move)


@pytest.mark.parametrize("text", ["", "zz", "555", "12", "1111", "a1-b2", "١١١", "b1"])
def test_nonsense_is_a_notation_error(game, text):
    for parse in game.parse_move, game.parse_position, game.level:
        with pytest.raises(NotationError):
            parse(text)


def test_every_level_moves_legally_with_no_time_at_all(game):
    *unfinished, finished = random_game(game, Random(2)).positions
    for strategy in (game.strategy(level.name) for level in game.levels):
        for position in unfinished[::3]:
            assert strategy.choose(position, Random(0), Budget(0)) in position.moves()
        with pytest.raises(IllegalMoveError):
            strategy.choose(finished, Random(0))


def test_games_vary_and_a_seed_repeats_them(game):
    for level in game.levels[:3]:
        start = Record.new(game, dict.fromkeys(game.sides, level.name))
        games = [play_game(start, Random(seed)).moves for seed in (1, 1, 2, 3)]
        assert games[0] == games[1]
        assert len(set(games)) > 1


def test_a_verdict_with_a_length_plays_out_to_its_winner(game):
    verdicts = 0
    for position in random_game(game, Random(3)).positions:
        winner, plies, line = game.analyst.solve(position, Budget(steps=3000))
        if plies is not None:
            verdicts += 1
            assert (len(line), after(position, line).outcome.winner) == (plies, winner)
    assert verdicts > 5


def test_each_day_has_another_puzzle(game):
    puzzles = load_puzzles(game)
    days = (datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(len(puzzles)))
    assert {puzzle_of_the_day(puzzles, day) for day in days} == set(puzzles)
    day = datetime.date(2027, 1, 1)
    assert puzzle_of_the_day(puzzles[::-1], day) == puzzle_of_the_day(puzzles, day)


def test_a_side_is_found_in_any_case_or_refused(game):
    first, second = game.sides
    level = game.levels[0].name
    seats = {first: "human", second: level}
    assert Record.new(game, {second.swapcase(): level.upper()}).seats == seats
    assert Record.new(game).seated({second.swapcase(): level}).seats == seats
    assert game.opponent(first.swapcase()) == second
    position = random_game(game, Random(0), 3).position
    pieces = {cell: side.swapcase() for cell, side in position.pieces().items()}
    assert game.arrange(pieces, second.swapcase()) == position
    for misuse in (
        lambda: Record.new(game, {"white": level}),
        lambda: Record.new(game).seated({"white": level}),
        lambda: game.opponent("white"),
        lambda: game.arrange(dict.fromkeys(pieces, "white"), first),
    ):
        with pytest.raises(NotationError, match='no side "white"'):
            misuse()
    with pytest.raises(GameError):
        game.arrange({cell + 64: side for cell, side in pieces.items()}, second)


@pytest.mark.parametrize("plies", [-1, -2, -99])
def test_a_game_cannot_be_cut_to_less_than_nothing(game, plies):
    with pytest.raises(GameError, match="cannot be cut"):
        random_game(game, Random(0), 4).truncated(plies)


def test_a_finished_game_has_no_hint(game):
    end = random_game(game, Random(0)).position
    with pytest.raises(IllegalMoveError, match="already over"):
        game.analyst.hint(end, Budget(1))


def test_each_level_has_a_strategy_and_no_strategy_lacks_a_level(game):
    assert list(game.engine.strategies) == [lv.name for lv in game.levels if not lv.strategy]


def test_a_level_that_cannot_be_beaten_knows_that_it_will_win(game):
    for level in game.levels:
        strategy = game.strategy(level.name)
        position = game.start.play(strategy.choose(game.start, Random(0)))
        assert strategy.is_sure_to_win(position) == (level.unbeatable_as == game.start.turn)
