"""Format 2: variations, marks, names, endings and the app's own notes."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine import GameFileError, Grade, all_games, format_game, parse_game, read_game
from core.engine.record.notation.reader import parse_collection
from core.engine.record.notation.writer import format_tree
from core.engine.rules.results import Ending
from tests.support import TESTS
from tests.support.trees import outline, random_tree

SAMPLES = TESTS / "samples" / "format-2"


def moves_of(text):
    """Read a game, and return its moves as they would be saved, on one line."""
    return " ".join(format_tree(parse_game(text).tree).partition("\n\n")[2].split())


def names(record):
    return " ".join(map(record.game.name_move, record.moves))


def test_the_samples_open_whole(game):
    path = SAMPLES / f"game.{game.key}"
    tree, notices = read_game(path)
    assert (format_tree(tree), notices) == (path.read_text(encoding="utf-8"), ())


def test_what_the_sample_says():
    tree = read_game(SAMPLES / "game.qubic").tree
    reply = tree.root.next.next
    assert (names(tree.record()), names(tree.record(tree.current))) == (
        "111 222 114",
        "111 444 414 323",
    )
    assert (reply.mark, reply.grade, reply.words) == ("?!", Grade.BLUNDER, "")
    assert [node.undone for node in reply.parent.variations] == [False, True]
    assert (tree.name("X"), tree.root.words, reply.next.words) == (
        "Zoë",
        "before the start",
        "a brace: }",
    )


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("111 222 (333 444) 141", "1. 111 222 (1... 333 2. 444) 2. 141"),
        ("111(222)333", "1. 111 (1. 222) 1... 333"),
        ("111 222 (1. 333.)", "1. 111 222 (1... 333)"),
        ("111 (2, 3, 4) ((1, 4, 1) (4,4,4))", "1. 111 234 (1... 141 2. 444)"),
        ("111 222 (333 (444 (141)))", "1. 111 222 (1... 333) (1... 444) (1... 141)"),
        ("111 $1 222 $6 141 !? 333??.", "1. 111! 222?! 2. 141!? 333??"),
        ("111 $14 $1 222", "1. 111! {$14} 222"),
        ("111 222 ({or} 333 {so} *) {main}", "1. 111 222 {main} (1... 333 {or} {so})"),
        ("111 222 (222 333) 141", "1. 111 222 2. 141 (2. 333)"),
        ("111 222 (222 141 444) 141", "1. 111 222 2. 141 (2. 141 2... 444)"),
        ("111 222 (333 {[%undone]} 444)", "1. 111 222 ({[%undone]} 1... 333 2. 444)"),
        ("111 222 {[%undone]} 141", "1. 111 ({[%undone]} 1. 111 1... 222 2. 141)"),
        ("{[%undone]} 111 222", "{[%undone]} 1. 111 222"),
        ("{[%current]} 111 222", "{[%current]} 1. 111 222"),
        ("111 222 {[%current]}", "1. 111 222"),
        ("111! {Review: blunder, better 242}", "1. 111! {[%grade blunder] [%better 242]}"),
        ("111 {mine [%grade best]}", "1. 111 {mine} {Review: best}"),
        ("111 {Review: best} {mine}", "1. 111 {Review: best} {mine}"),
        ("111! {Review: ask about this}", "1. 111! {Review: ask about this}"),
        ('[Format "2"] 111 {[%grade odd] [%new 1]}', "1. 111 {[%grade odd] [%new 1]}"),
        ('[Format "1"] 111 {[%current] &#65;} 222', "1. 111 {[%current] &#65;} 222"),
        ("1. 111 2. 222 (2. 333 3. 444) 3. 141", "1. 111 222 (1... 333 2. 444) 2. 141"),
    ],
)
def test_ways_of_writing_lines_and_notes(typed, saved):
    assert moves_of(typed) == saved


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("111 (222", "never closed"),
        ("111 222)", "never opened"),
        ("111 ({only words})", "no move"),
        ("111 222 (111)", "taken"),
        ("1. 111 222 (2. 141)", "A variation replaces the move before it"),
        ("111 (1.) 222", "No move follows"),
        ("! 111", "after its move"),
        ("111 $256", "The marks are"),
        ("111!!!", "The marks are"),
        ("111! $2", "another mark"),
        ("111 " + "(222 " * 101 + ")" * 101, "more than 100 deep"),
        ("111 " + "(" * 100_000, "more than 100 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_their_cause(text, reason):
    with pytest.raises(GameFileError, match=reason):
        parse_game(text)


def test_a_long_comment_before_the_first_move_does_not_part_two_games():
    tree = parse_game("{111\n\n" + "word " * 20 + "} 111").tree
    assert outline(parse_game(format_tree(tree)).tree) == outline(tree)


def test_variations_may_be_nested_100_deep():
    assert moves_of("111 " + "(222 " * 100 + ")" * 100) == "1. 111 (1. 222)"


@pytest.mark.parametrize("name", ["a person's name", "Zoë <b>", "Expert Ed"])
def test_a_side_that_is_no_level_is_a_person_whose_name_is_saved(name):
    tree, (notice,) = parse_game(f'[X "{name}"] [O "expert"] 111')
    record = tree.record()
    assert (record.humans, name in notice) == (["X"], True)
    assert parse_game(format_game(record)).tree.name("X") == name


def test_two_names_for_one_side_are_both_kept():
    saved = format_game(parse_game('[X "Annie"] [xname "Ann"] 111').record)
    assert (parse_game(saved).tree.name("X"), "Annie" in saved) == ("Ann", True)


@pytest.mark.parametrize(
    ("cause", "claim", "result"),
    [("resignation", "O", "O"), ("Agreement", "1/2-1/2", "draw"), ("time forfeit", "1-0", "X")],
)
def test_the_result_is_believed_with_a_termination(cause, claim, result):
    tree, notices = parse_game(f'[Result "{claim}"] [Termination "{cause}"] 111 222')
    record = tree.record()
    assert (record.result, notices) == (result, ())
    assert parse_game(format_game(record)).record == record
    assert (record.truncated(1).result, record.play(record.position.moves()[0]).result) == (
        "*",
    ) * 2


def test_any_other_termination_is_an_ordinary_tag():
    tree, (notice,) = parse_game('[Result "O"] [Termination "boredom"] 111')
    record = tree.record()
    assert (record.result, record.tags, "do not finish" in notice) == (
        "*",
        {"Termination": "boredom"},
        True,
    )


def test_a_game_that_needs_nothing_new_is_format_1():
    text = '[XName "Zoë"] [Date "2026.12.25"] 111 {words [%clk 1]} {Review: best} 222'
    assert '[Format "1"]' in format_tree(parse_game(text).tree)


@pytest.mark.parametrize("words", ["Review: ask about this", "Review: best of luck"])
def test_words_that_only_look_like_a_grade_stay_the_players(words):
    move = parse_game(f"b1a2 {{{words}}} {{Review: best}}").tree.root.next
    assert (move.comments, move.grade) == ([words], Grade.BEST)


AWKWARD = ["}", "｝", "{", "[%current]", "[%a [%b]]", "&#125;", "Review: best", "a\r\nb", "\0", ""]
AWKWARD += ["a\n\nb" + "c" * 70, "\n> 1. 111", "\n```\n", " ; 222", "\nX,O\n", '\n[Game "Qubic"]\n']
words = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=9), max_size=3).map("".join)


@given(
    st.sampled_from(all_games()),
    st.integers(),
    st.integers(1, 60),
    st.lists(words.map(str.strip), min_size=1, max_size=4),
    st.text(max_size=9),
)
def test_any_tree_is_read_back_as_it_was_written(game, seed, size, texts, name):
    tree = random_tree(game, rng := Random(seed), size, texts)
    tree.set_name(rng.choice(game.sides), name)
    for node in tree.root.walk():
        if rng.random() < 0.05 and not node.position.outcome:
            node.ending = Ending(rng.choice(game.sides), "resignation")
    again, notices = parse_game(format_tree(tree).encode())
    assert (outline(again), notices) == (outline(tree), ())
    imported = parse_collection(format_tree(tree) * 2, None)
    assert [outline(reading.tree) for _, reading in imported] == [outline(tree)] * 2


PIECES = ["111", "222", "333", "141", "(", ")", "!", "{a}", "{[%current]}", "{[%undone]}", "2."]


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_jumble_is_refused_or_saves_whole(pieces):
    tree = None
    with suppress(GameFileError):
        tree = parse_game("444 414 (" + " ".join(pieces) + ")").tree
    if tree:
        assert outline(parse_game(format_tree(tree)).tree) == outline(tree)
