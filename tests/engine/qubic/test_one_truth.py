"""Whatever one part of the engine has proved, every part knows, in any order of questions."""

import json
from random import Random

import pytest

from core.engine import DRAW, Budget, Move, Verdict, parse_game
from core.engine.qubic import QUBIC
from core.engine.qubic.book.verify import verify_lost
from core.engine.qubic.search.arrays import SYMMETRIES
from core.engine.qubic.search.keys import as_keys, as_numbers, keys_in
from core.engine.qubic.search.proofs import Proofs
from core.engine.qubic.search.shelf import Shelf
from core.engine.qubic.search.solver import Solver
from core.storage.folder import data_folder
from tests.support import forms, rows
from tests.support.qubic import finish, image, late_position

OPENINGS = [QUBIC.parse_position(text) for text, *_ in rows("qubic-openings.tsv")]
QUIET_WINS = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")]


def no_time():
    return Budget(0)


def solved(game, position, budget):
    return {position: game.analyst.solve(position, budget).winner}


def assessed(game, position, budget):
    return {position: game.analyst.assess(position, budget).verdict.winner}


def hinted(game, position, budget):
    hint = game.analyst.hint(position, budget)
    wins = str(hint.nudge).startswith("You can force a win")
    return dict.fromkeys([position, position.play(hint.move)], position.turn) if wins else {}


def evaluated(game, position, budget):
    *_, (whole, moves) = game.analyst.evaluate_moves(position, budget)
    found = {position.play(move): each.verdict.winner for move, each in moves.items()}
    return found | {position: whole.verdict.winner}


def played(game, position, budget):
    master = game.strategy("master")
    after = position.play(master.choose(position, Random(0), budget))
    return dict.fromkeys([position, after], position.turn) if master.is_sure_to_win(after) else {}


QUESTIONS = solved, assessed, hinted, evaluated, played


def assert_everyone_knows(game, position, winner):
    """With no time to search, so that only what is stored can answer."""
    for question in solved, assessed:
        assert question(game, position, no_time())[position] == winner
    if winner == position.turn:
        hint = game.analyst.hint(position, no_time())
        move = game.strategy("master").choose(position, Random(0), no_time())
        assert hint.proved
        for after in position.play(hint.move), position.play(move):
            assert solved(game, after, no_time())[after] == winner


@pytest.mark.parametrize("seed", range(24))
def test_what_any_part_states_every_part_knows(seed):
    rng, game, stated = Random(seed), QUBIC.with_memory(), {}
    start = rng.choice(OPENINGS if seed % 3 else QUIET_WINS)
    family = [start, *(start.play(move) for move in rng.sample(start.moves(), 2))]
    for question in rng.choices(QUESTIONS, k=4) + rng.sample(QUESTIONS, len(QUESTIONS)):
        budget = Budget(steps=rng.choice([3000, 50_000, 400_000]))
        for position, winner in question(game, rng.choice(family), budget).items():
            assert stated.get(position) in (None, winner)
            if winner:
                stated[position] = winner
    if any(stated.get(start.play(move)) == start.turn for move in start.moves()):
        stated.setdefault(start, start.turn)
    unfinished = [position for position in stated if not position.outcome]
    for position in {*rng.sample(unfinished, min(10, len(unfinished))), *stated.keys() & family}:
        assert_everyone_knows(game, image(position, rng.choice(SYMMETRIES)), stated[position])
    if winner := stated.get(start):
        assert finish(start, winner, game.strategy("master")) == winner


@pytest.mark.parametrize(("moves", "winning"), [("131 232 134", "141"), ("122 111 123", "222")])
def test_an_openings_winning_move_is_known_to_all(moves, winning):
    position = parse_game(moves).record.position
    assert_everyone_knows(QUBIC.with_memory(), position, "O")
    after = position.play(QUBIC.parse_move(winning))
    assert QUBIC.analyst.solve(after, Budget(steps=3_000_000)).winner == "O"
    assert finish(position, "O", QUBIC.strategy("master")) == "O"


def test_a_proved_child_proves_its_parent_and_all_children_do_theirs():
    for start in [each for each in QUIET_WINS if not solved(QUBIC, each, no_time())[each]][:8]:
        won = start.play(Solver(start).run(Budget()).line[0])
        game = QUBIC.with_memory()
        for child in map(won.play, won.moves()):
            assert solved(game, child, Budget())[child] == start.turn
        assert_everyone_knows(game, won, start.turn)
        assert_everyone_knows(game, start, start.turn)


def test_a_draw_is_known_to_all_and_kept_by_master():
    rng, draws = Random(1), 0
    for position in (late_position(rng) for _ in range(80)):
        game = QUBIC.with_memory()
        if evaluated(game, position, Budget())[position] == DRAW:
            assert_everyone_knows(game, position, DRAW)
            after = position.play(game.strategy("master").choose(position, Random(0), no_time()))
            assert solved(game, after, Budget())[after] == DRAW
            draws += 1
    assert draws > 5


@pytest.mark.parametrize(
    "marks",
    [
        "...O....O..OX........XX..OX.......X..XO..XO...O.OO......X..X....",
        "X...........O..O.....OX..XX...........X..XO.....O...........O...",
    ],
)
def test_a_chain_that_was_long_to_find_needs_no_second_search(marks):
    game, position = QUBIC.with_memory(), QUBIC.parse_position(marks)
    assert not solved(game, position, no_time())[position]
    assert game.analyst.solve(position, Budget()).plies
    assert_everyone_knows(game, position, position.turn)
    assert finish(position, position.turn, game.strategy("master")) == position.turn


def test_no_guess_is_a_move_that_is_shown_to_lose():
    guesses = 0
    for position in OPENINGS[:40]:
        game = QUBIC.with_memory()
        if solved(game, position, no_time())[position]:
            continue
        guess = position.play(game.strategy("master").choose(position, Random(0), no_time()))
        is_refuted = solved(game, guess, Budget(steps=100_000))[guess] == guess.turn
        if is_refuted and not solved(QUBIC, position, Budget(steps=10_000))[position]:
            moves = (
                game.strategy("master").choose(position, Random(0), no_time()),
                game.analyst.hint(position, no_time()).move,
                game.analyst.assess(position, no_time()).guess,
            )
            assert guess not in map(position.play, moves)
            guesses += 1
    assert guesses > 3


def test_the_commands_know_what_a_window_has_shown_and_each_others_proofs():
    def command(position, *arguments):
        return forms.run(forms.ROOT, forms.CLI, *arguments, given=str(position))[0].strip()

    game, (shown, solved_before) = QUBIC.with_memory(), QUIET_WINS[2:4]
    game.engine.keep_proofs_in(data_folder())
    assert hinted(game, shown, Budget())
    assert json.loads(command(shown, "solve", "--time=1e-9"))["winner"] == shown.turn
    assert json.loads(command(shown, "solve", "--time=1e-9", "--no-book"))["winner"] is None
    assert json.loads(command(solved_before, "solve", "--time=60"))["winner"]
    (game := QUBIC.with_memory()).engine.keep_proofs_in(data_folder())
    assert finish(solved_before, solved_before.turn, game.strategy("master")) == solved_before.turn


def test_a_full_shelf_lets_go_of_whole_proofs_and_keeps_the_one_in_use(tmp_path):
    shelf = Shelf("test", most_proofs=4)
    shelf.store_in(tmp_path)
    known, (in_use, *others) = Proofs(shelf, shipped=as_keys(())), QUIET_WINS[:10]
    lost = in_use.play(Solver(in_use, known).run(Budget()).line[0])
    for start in others:
        won = start.play(Solver(start).run(Budget()).line[0])
        for cell in range(64):
            if cell not in won.pieces():  # These proofs are then borrowed, and let go.
                Solver(won.play(Move(cell)), known).run(Budget())
                known.hold(*lost.bitboards)
        Solver(won, known).run(no_time())
        Solver(start, known).run(Budget())
        for data in shelf._files:
            proof = keys_in(data)
            alone = Shelf("alone")
            alone.add(proof)
            verify_lost(as_numbers(proof), Proofs(alone, shipped=as_keys(())))
    assert len(list(tmp_path.iterdir())) == len(shelf._files) <= 4
    kept = [bool(known.wins(*start.bitboards)) for start in (in_use, others[0], others[-1])]
    assert kept == [True, False, True]


@pytest.mark.parametrize(("winner", "is_loss"), [("X", False), (DRAW, False), ("O", True)])
def test_a_hints_last_look_is_called_a_loss_only_if_it_is_one(monkeypatch, winner, is_loss):
    def prove_late(solver, budget):
        solver.verdict = Verdict(winner)
        return Verdict()

    monkeypatch.setattr(Solver, "run", prove_late)
    position = parse_game("112 213 341 434 124 421").record.position
    hint = QUBIC.analyst.hint(position, Budget(steps=20_000))
    assert ("Your opponent can force a win" in str(hint.reason)) == is_loss
    assert not hint.proved
