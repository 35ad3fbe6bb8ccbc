from random import Random

import pytest

from core.engine import parse_game
from core.engine.record.notation.writer import format_tree
from core.engine.record.plain import plain_copy
from tests.support.trees import outline, random_tree


def what_people_made(tree):
    in_sight = (node for node in tree.root.walk() if not any(at.is_discarded for at in node.path()))
    return {tuple(at.move for at in node.path()): (node.words, node.mark) for node in in_sight}


@pytest.mark.parametrize("seed", range(30))
def test_a_plain_copy_reads_back_with_all_that_people_made_and_nothing_else(game, seed):
    tree = random_tree(game, Random(seed), 30, ["a comment", "a } brace"])
    before = outline(tree)
    text = format_tree(plain_copy(tree))
    assert "[%" not in text
    read = parse_game(text).tree
    assert what_people_made(read) == what_people_made(tree)
    assert read.record().moves == tree.record().moves
    assert outline(tree) == before


def test_a_resignation_stays():
    tree = parse_game('[Game "Qubic"] [Result "O"] [Termination "resignation"] 111 222').tree
    assert parse_game(format_tree(plain_copy(tree))).record.ending == ("O", "resignation")


def test_a_move_that_was_taken_back_stays_only_with_a_comment():
    tree = parse_game("111 222 444 ({[%undone]} 112 {Mine}) ({[%undone]} 113)").tree
    assert format_tree(plain_copy(tree)).endswith("2. 444 (2. 112 {Mine})\n")
