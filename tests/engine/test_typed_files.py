"""Games as people type, paste, quote and tabulate them."""

import json

import pytest

from core.engine import GameFileError, find_game, parse_game
from core.engine.notation.collection import split_games
from core.engine.notation.reader import parse_tree
from core.engine.notation.writer import format_tree
from tests.support import TESTS

LINES = (TESTS / "data" / "typed-files.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
# What our message must say for each cause or doubt that the cases name.
SAID = {
    "move 2 has no move of X": "Move 2 has no move of X",
    "move 1 has no move of O": "Move 1 has no move of O",
    "X moves first": "X must move first",
    "a comment opens inside another": "another opens inside",
    "coordinates run from 1 to 4": "counted from 1 to 4",
    "the side to move is missing": "side to move is missing",
    "there must be four geese": "must be four geese",
    "the four lines may be rows of planes side by side, or one plane each": "side by side",
    "the tag is not known, but holds a position": "holds a position",
    "the semicolon may start a comment or split two moves": "after the semicolon",
}
CORNERS = "...X" + "." * 59 + "O"
FOX_FIRST = '[Position "e8 b1,d1,f1,h1 fox"] '


def play_of(text, game=None):
    record = parse_game(text, game).record
    return record.start, record.moves


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
@pytest.mark.parametrize("wrap", ["{}", "```\n{}\n```\n", "On Monday, Ann wrote:\n>{}"])
def test_each_case_bare_fenced_and_quoted(case, wrap):
    text = case["text"].replace("\n", "\n> ") if ">" in wrap else case["text"]
    text, game = wrap.format(text), find_game(case["game"])
    if "refuse" in case:
        with pytest.raises(GameFileError, match=SAID[case["refuse"]]):
            parse_game(text, game)
        return
    tree, notices = parse_tree(text, game)
    if "ambiguous" in case:
        assert SAID[case["ambiguous"]] in " ".join(notices)
    else:
        assert play_of(text, game) == play_of(case["same_as"], game)
        assert not notices or case["name"] == "people's names"
    assert all(kept in format_tree(tree) for kept in case.get("keeps", []))


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("1. 111 2. 222 3. 141", "111 222 141"),
        ("111;222; 141;", "111 222 141"),
        ("111 ; 222 ; 141", "111 222 141"),
        ("111,\n222,\n141,", "111 222 141"),
        ("111, 222, 141\n333", "111 222 141 333"),
        ("\t111\t222\n\t141", "111 222 141"),
        ("1,1,1\n2,2,2", "111 222"),
        ("1. 1 1 1\n2. 2 2 2", "111 222"),
        ("111 ; better was 333\n222", "111 222"),
        ("X to move\n1. 111 222\n2. 141 333", "111 222 141 333"),
        ("e8 b1,d1,f1,h1 fox to move\ne8-d7", FOX_FIRST + "e8d7"),
        ("e8\nb1,d1,f1,h1\nfox", FOX_FIRST),
        ("| # | X | O |\n|-|-|-|\n| 1 | 111 | 222 |\n\n2. 141 333", "111 222 141 333"),
        ("Plane,Row,Col,Plane,Row,Col\n1,1,1,2,2,2", "111 222"),
        ("Move,X,O,Time\n1,111,222,12", "111 222"),
        ("Move\tO (Bob)\tX (Ann)\n1\t222\t111", "111 222"),
        ("```111 222\n141\n```", "111 222 141"),
        ("." * 40 + "\n[X human]\n111", "111"),
        ("2026-12-25\n1. 111 222", "111 222"),
        ("Game\n----\n1. 111 222", "111 222"),
        ('[Event "x"] 111\t222\n141\t333', "111 222 141 333"),
        (f'[Format "1"] {{x\n{CORNERS}\n}}\n1. 111', "111"),
        ("X 111 O 222", "111 222"),
        ("| # | X | O |\n|---|---|---|\n| 1 | 111 | 222! |\n| 2 | 141 | |", "111 222 141"),
        ("Turn  X    O\n1     111  222\n2     141", "111 222 141"),
        ("Move;O;X\n1;222;111\n2;;141\n;;", "111 222 141"),
        ("Move,Side,Row,Column,Plane\n1,X,1,2,3\n2,O,4,4,1", "312 144"),
        ('No,Player,Move,Note\n1,X,111,"good, I think"\n2,O,"2,2,2",', "111 222"),
        ("My game\n-------\n\nMove\tX\tO\n1\t111\t222", "111 222"),
        ("Move,X,O,Clock\n1.0,111.0,222.0,0:59", "111 222"),
        ("X and O\n\n111 222", "111 222"),
        ("From\tTo\nb1\tc2\ne8\td7", "b1c2 e8d7"),
        ("b1 c2, e8 d7, d1 e2", "b1c2 e8d7 d1e2"),
        ("Fox,Geese\ne8-d7,b1-c2\nd7-c6,", FOX_FIRST + "e8d7 b1c2 d7c6"),
        ("Geese,Fox\n,e8-d7\nb1-c2,d7-c6", FOX_FIRST + "e8d7 b1c2 d7c6"),
        ("1. e8-d7 b1-c2 2. d7-c6", FOX_FIRST + "e8d7 b1c2 d7c6"),
        (FOX_FIRST + "1... e8-d7 2. b1-c2 d7-c6", FOX_FIRST + "e8d7 b1c2 d7c6"),
        (FOX_FIRST + "1. e8-d7 2. b1-c2 3. d7-c6", FOX_FIRST + "e8d7 b1c2 d7c6"),
        ("e8\nb1 d1 f1 h1\nfox", FOX_FIRST),
        ("b1 d1 f1 h1; e8 fox", FOX_FIRST),
        (f'[X "human"]\nPosition: {CORNERS}\n222', f'[Position "{CORNERS}"] 222'),
        (f"A puzzle\n{'-' * 40}\n{CORNERS}\n", CORNERS),
        ("\n".join(CORNERS[at : at + 16] for at in range(0, 64, 16)), CORNERS),
        ("".join(f"Plane {4 - n}: {CORNERS[48 - 16 * n :][:16]}\n" for n in range(4)), CORNERS),
        ("> 1. 111 222\n\n2. 141\n\nRegards, Bob", "111 222 141"),
        ('[Format "1"] 111 {a { b\n> c\n```\n} 222', "111 222"),
    ],
)
def test_other_ways_of_the_same_kinds(text, same_as):
    assert (play_of(text), parse_game(text).notices) == (play_of(same_as), ())


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("X: 111\nX: 141", 2, "Move 1 has no move of O"),
        ("X,O\n111,\n141,222", 3, "Move 1 has no move of O"),
        ("Turn  X    O\n1     111  222\n2          141", 3, "Move 2 has no move of X"),
        ("111\t222\n\t141", 2, "Move 2 has no move of X"),
        ("111\t\n222\t141", 2, "Move 1 has no move of O"),
        ("Move,X,O\n1,111,222\n3,141,333", 3, "Move 2 has no move of X"),
        ("Plane,Row,Column\n1,1,1\n2,,2", 3, 'nothing under "row"'),
        ("Move,X\n1,111\n2,141", 3, "Move 1 has no move of O"),
        ("X,O\n111,222,333", 2, "more cells than headings"),
        ("1. 111 222 333\n2. 141", 2, "too many"),
        ("1... e8-d7", 1, "Geese must move first"),
        ("X: 111, 141, 444\nO: 222, 333", 1, "who has just moved"),
        ("111,222\n,141", 2, "Move 2 has no move of X"),
        ("(111) (222)", 1, "there is none"),
        ("Fox: 111", 1, "no such side"),
        ("111 222 then 333", 1, "Words go in braces"),
        ("11 222\n333", 1, "neither a whole move"),
        (f"111\n{CORNERS}", 2, "before the moves"),
        (f"{CORNERS[1:]}\n[X human]\n222", 1, "64 cells, not 63"),
        (f'{CORNERS}\n[Position "{"." * 64}"]', 2, "Another position"),
        ('[FEN "c6 b3,d3,f3,h3 geese"]\nb3-a4', 1, 'be "Position"'),
    ],
)
def test_a_refusal_names_the_line_and_the_real_cause(text, line, reason):
    with pytest.raises(GameFileError, match=reason) as caught:
        parse_game(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "title", ["My best game {so far, 2026", "Qubic", "2026-12-25", "1.", "Draw", 'Zoë’s "game"']
)
def test_a_title_survives_a_save(title):
    tree, notices = parse_tree(f'{title}\n\n[Game "Qubic"]\n111')
    assert (parse_game(format_tree(tree)).record.tags, notices) == ({"Title": title}, ())


@pytest.mark.parametrize(
    ("text", "kept", "said"),
    [
        ("Game 2: 111 wins?\n[X human]\n222", "111 wins?", "kept, not played"),
        (f"We began at {CORNERS} today\n\n222", CORNERS, "kept, not played"),
        ("> 111 222\n\nMy move is 141", "My move is 141", "kept, not played"),
        ("111; 222; 141 resigns", "141 resigns", "read as a comment"),
        ("Nr,Bob,Ann\n1,111,222", "Bob,Ann", "usual order"),
        ('[Moves "1. 111 222"] [X human]', "111 222", "holds moves"),
    ],
)
def test_what_looks_like_play_is_never_passed_over_in_silence(text, kept, said):
    tree, (notice,) = parse_tree(text)
    assert (said in notice, kept in format_tree(tree)) == (True, True)


def test_a_file_of_several_games_is_cut_at_each_set_of_tags():
    games = [
        'A title\n[Game "Qubic"]\n[Event "a ] {"]\n\n111 {not a\n[Game "tag"]} 222\n\n',
        '[Game "Qubic"]\n[X "human"]\n',
        '[Game "Fox and Geese"]\n\n{only words}\n',
        '[Game "Qubic"] 111 ',
        '[X "expert"] 222\n',
    ]
    assert list(split_games("".join(games))) == list(zip([0, 7, 9, 12, 12], games, strict=True))


def test_a_game_takes_its_own_title_and_position_and_no_other_games_moves():
    games = [
        '[Game "Qubic"]\n[Format "1"]\n\n111 {left open\n\n',
        '[Game "Qubic"]\n[Format "1"]\n\n222 {closed}\n333\n\n',
        f'Round three\n===\n{CORNERS}\n\n[Game "Qubic"]\n222\n',
    ]
    assert [text for _, text in split_games("".join(games))] == games
