"""Games as people type, paste, quote and tabulate them."""

import json

import pytest

from core.engine import GameFileError, find_game, parse_game
from core.engine.record.notation.reader import parse_collection
from core.engine.record.notation.writer import format_tree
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
    "the four lines may be rows of planes side by side, or one plane each": "side by side, or one",
    "the tag is not known, but holds a position": "the start or only a note",
    "the semicolon may start a comment or split two moves": "a comment or the next move",
    "it holds several games, and is for Import": "several games is for Import",
    "the pieces say that X is to move": "The pieces say that X is to move",
    "the two statements of whose move it is differ": "stated twice: as Fox and as Geese",
    "the fox cannot be told from the geese": "fox cannot be told from the geese",
}
CORNERS = "...X" + "." * 59 + "O"
BOARD = "....F...\n" + "........\n" * 6 + ".G.G.G.G"
TURNED = "\n".join(f"{n}|{'|'.join(row[::-1])}|" for n, row in enumerate(BOARD.split()[::-1], 1))
FOX_FIRST = '[Position "e8 b1,d1,f1,h1 fox"] '


def play_of(text, game=None):
    record = parse_game(text, game).record
    return record.start, record.moves


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
@pytest.mark.parametrize("wrap", ["{}", "```\n{}\n```\n", "On Monday, Ann wrote:\n>{}"])
def test_each_case_bare_fenced_and_quoted(case, wrap):
    text = case["text"].replace("\n", "\n> ") if ">" in wrap else case["text"]
    text, game = wrap.format(text), find_game(case["game"])
    if cause := case.get("refuse") or case.get("ambiguous"):
        with pytest.raises(GameFileError, match=SAID[cause]):
            parse_game(text, game)
        return
    tree, notices = parse_game(text, game)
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
        (f"{CORNERS[:16]} {CORNERS[16:]}\n222", f"{CORNERS}\n222"),
        ("e8 b1 d1 f1 h1 fox", FOX_FIRST),
        ("Player O,Player X\n222,111\n333,114", "111 222 114 333"),
        ("No\tAnn (X)\tBob (O)\n1\t111\t222", "111 222"),
        ("Hello, Ann\n111, 222\n141, 333", "111 222 141 333"),
        ("111 222\n---\n[Quoted text hidden]\n[image: logo]", "111 222"),
        ('[Format "1"] [date "2020.01.01"] [Date "2026.12.25"] 111', "111"),
        ("O,X\n222,111\n,141", "111 222 141"),
        (f"{CORNERS}\nO,X\n333,222", f"{CORNERS}\n222 333"),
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
        ("• 1. 111 222\n• 2. 141", "111 222 141"),
        ("- X: 111\n- O: 222", "111 222"),
        ("111 222\nCheers\n-- \nAnn, 555-123-4567 :)\nxoxo", "111 222"),
        ("> 1. 111\n\n1. 111 222", "111 222"),
        ("1. 111 222\n\nAnn wrote:\n> 1. 111\n>\n> Love, Ann", "111 222"),
        ("[GameId g1]\n\n111 222\n\nFrom: Ann\n\n[GameId g1]\n\n111", "111 222"),
        ("```\n1. 111 222\n```\n\n```\n2. 141\n```", "111 222 141"),
        ("X: 111, 141, 444\nO: 222, 333", "111 222 141 333 444"),
        ("O\t222\t333\nX\t111\t141", "111 222 141 333"),
        ("| | 1 | 2 |\n|-|-|-|\n| X | 111 | 141 |\n| O | 222 | |", "111 222 141"),
        ("Move,1,2\nX,111,141\nO,222,", "111 222 141"),
        ("Fox e8-d7 d7-c6\nGeese b1-c2", FOX_FIRST + "e8d7 b1c2 d7c6"),
        ("Game,X,O\n7,111,222\n,141,", "111 222 141"),
        (f"{CORNERS}\n3. 222 4. 333", f"{CORNERS}\n222 333"),
        ("d7 c2,d1,f1,h1 geese\n2. d1-e2 d7-c6", "d7 c2,d1,f1,h1 geese\nd1e2 d7c6"),
        ("e8 c2,d1,f1,h1 fox\n1... e8-d7 2. d1-e2", "e8 c2,d1,f1,h1 fox\ne8d7 d1e2"),
        ("d7 c2,e2,f1,h1 fox\n2... d7-c6 3. f1-g2", "d7 c2,e2,f1,h1 fox\nd7c6 f1g2"),
        (f"Puzzle: X to move\n{CORNERS}", CORNERS),
        (f"Fox to move\n{BOARD}", FOX_FIRST),
        (f"  h g f e d c b a\n{TURNED}\nTo move: fox", FOX_FIRST),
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
        ("X: 111, 141, 444", 1, "who has just moved"),
        ("X,111,,141\nO,222,333,444", 2, "Move 2 has no move of X"),
        ("> 111 222\n\nMy move is 141", 3, "the next move, or only a remark"),
        ("I play 141.\n\nAnn wrote:\n> 111 222", 1, "the next move, or only a remark"),
        ("Nr,Bob,Ann\n1,111,222", 1, "in the order of play or in another"),
        ("111 222\n\nso far\n\n141 444", 3, "Words go in braces"),
        ("b1-c2\n\ne8-dd", 3, "A move is two squares"),
        pytest.param("111\n" + "words\n" * 3000, 2002, "over 2000 lines", id="a book"),
        ("[X human]\n1,111,222\nlunch\n2,141,333", 2, "A move is a plane"),
        ("000\n111", 1, "counted from 1 to 4"),
        ("111 222\n[X human]\n[O expert]", 2, "tags first"),
        ("111 O resigns 222", 1, "follows the result"),
        ("111 fox resigns", 1, "no such side"),
        (f'[Position "{CORNERS}"]\n3. 222 333', 2, "X must move first"),
        (f'O to move\n[Position "{CORNERS}"]', 1, "The pieces say that X"),
        (f"{CORNERS} O to play", 1, "The pieces say that X"),
        (f"{CORNERS}\nO's turn\n222", 2, "The pieces say that X"),
        ("e8 b3 d3 f3 h3 geese", 1, "first square or the last"),
        ("My move:\n\n333\n\n> 111 222 114", 3, "an answer to the quoted game, or a game"),
        ("333\n> [X human]\n> 1. 111 222 2. 114", 1, "an answer to the quoted game, or a game"),
        ("Game 1,Game 2\n111,141\n222,444", 1, "headings are not known"),
        ("111 222\n---\n141 444", 2, "not a move"),
        ("111 222\n\nGood game!\nO resigns", 4, "or only a remark"),
        ("111 222\n\nHmm, tricky.\nI play 333", 4, "or only a remark"),
        ("Moves: 111\n222\n114", 1, "or only a remark"),
        (f'O to move\n[Position "{CORNERS}"]\n222 333', 1, "The pieces say that X"),
        ("111 222 [good] 114", 1, "Words go in braces"),
        ("[X human]\nAnn: 111\nBob: 222", 2, "Words go in braces"),
        (BOARD, 1, "side to move is missing"),
        (f"{BOARD[9:]}\nfox", 1, "eight rows"),
        ("111,222\n,141", 2, "Move 2 has no move of X"),
        ("(111) (222)", 1, "there is none"),
        ("Fox: 111", 1, "no such side"),
        ("111 222 then 333", 1, "Words go in braces"),
        ("11 222\n333", 1, "neither a whole move"),
        (f"111\n{CORNERS}", 2, "before the moves"),
        (f"{CORNERS[1:]}\n[X human]\n222", 1, "64 cells, not 63"),
        (f'{CORNERS}\n[Position "{"." * 64}"]', 2, "Another position"),
        ('[FEN "c6 b3,d3,f3,h3 geese"]\nb3-a4', 1, 'Call the tag "Position"'),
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
    tree, notices = parse_game(f'{title}\n\n[Game "Qubic"]\n111')
    assert (parse_game(format_tree(tree)).record.tags, notices) == ({"Title": title}, ())


@pytest.mark.parametrize(
    ("text", "kept", "said"),
    [
        ("Game 2: 111 wins?\n[X human]\n222", "111 wins?", "kept, not played"),
        (f"We began at {CORNERS} today\n\n222", CORNERS, "kept, not played"),
        ("111 222\n-- \nRoom 214", "Room 214", "kept, not played"),
        ("> 111 222\n\nWhy 222?", "Why 222?", "kept, not played"),
        ("111 222\n\nAnn\n221 Baker Street", "221 Baker", "kept, not played"),
        ("111 222; 141 was better", "141 was better", "read as a comment"),
        (f'[Format "1"] [FEN "{CORNERS}"] 222', CORNERS, "holds a position"),
        ('[Moves "1. 111 222"] [X human]', "111 222", "position or moves"),
    ],
)
def test_what_looks_like_play_is_never_passed_over_in_silence(text, kept, said):
    tree, (notice,) = parse_game(text)
    assert (said in notice, kept in format_tree(tree)) == (True, True)


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("O resigns", ("X", "resignation")),
        ("\n\nX resigned.", ("O", "resignation")),
        ("2. resigns 0-1", ("O", "resignation")),
        ("(X wins on time)", ("X", "time forfeit")),
        ("X lost on time", ("O", "time forfeit")),
        ("; 141; resigns", ("X", "resignation")),
        ("Draw agreed", ("draw", "agreement")),
    ],
)
def test_an_early_end_in_words(words, ending):
    tree, notices = parse_game(f"1. 111 222{' ' * words[0].isalnum()}{words}")
    record = tree.record()
    assert (record.ending, notices) == (ending, ())


def test_a_postscript_is_kept_as_it_was_typed_but_for_rules():
    tree = parse_game("111 222\n---\n-- Ann :-\n===").tree
    assert tree.current.comments == ["-- Ann :-"]


def test_a_pasted_message_loses_its_greeting_and_signature_and_a_file_keeps_them():
    text = "Hello!\n\n[GameId g1]\n\n1. 111 222\n\nLove, Mum"
    opened, pasted = (format_tree(parse_game(text, pasted=flag).tree) for flag in (False, True))
    assert [("Hello" in saved, "Mum" in saved) for saved in (opened, pasted)] == [(1, 1), (0, 0)]


@pytest.mark.parametrize(
    "text",
    [
        "Game,X,O\n1,111,222\n2,141,444",
        "Game No\tMove\tX\tO\nfirst\t1\t111\t222\nsecond\t1\t141\t444",
        "X,O\n111,222\nX,O\n141,444",
        "```\n111 222\n```\nand\n```\n141 444\n```",
        "1. 111 222\n\n1. 141 444",
        "Game 1\n1. 111 222\nGame 2\n1. 141 444",
        "> 1. 111 222\n\n1. 141 444",
        "[X human] 111 222 [X human] 141 444",
    ],
)
def test_what_open_refuses_as_several_games_import_reads(text):
    with pytest.raises(GameFileError, match="for Import"):
        parse_game(text)
    games = [reading.tree.record().moves for _, reading in parse_collection(text, None)]
    assert games == [play_of("111 222")[1], play_of("141 444")[1]]


def test_a_file_of_several_games_is_cut_at_each_set_of_tags():
    games = [
        'A title\n[Game "Qubic"]\n[Event "a ] {"]\n\n111 {not a\n[Game "tag"]} 222\n\n',
        '[Game "Qubic"]\n[X "human"]\n',
        '[Game "Fox and Geese"]\n\n{only words}\n',
        '[Game "Qubic"] 111\n',
        '[X "expert"] 222\n',
    ]
    read = [(n, format_tree(r.tree)) for n, r in parse_collection("".join(games), None)]
    assert read == list(zip([1, 8, 10, 13, 14], map(saved_alone, games), strict=True))


def saved_alone(text):
    return format_tree(parse_game(text).tree)


def test_a_game_takes_its_own_title_and_position_and_no_other_games_moves():
    games = [
        '[Game "Qubic"]\n[Format "1"]\n\n111 {left open\n\n',
        '[Game "Qubic"]\n[Format "1"]\n\n222 {closed}\n333\n\n',
        f'Round three\n===\n{CORNERS}\n\n[Game "Qubic"]\n222\n',
        'c6 b3,d3,f3,h3 geese\n[Game "Fox and Geese"]\nb3-a4\n',
        '[Game "Qubic"]\n[Format "2"]\n111 {pasted:\n[Game "Qubic"]\n444 {good&#125;}\n',
    ]
    (_, refused), *others = parse_collection("".join(games), None)
    assert (refused.line, "never closed" in refused.reason) == (4, True)
    assert [format_tree(r.tree) for _, r in others] == list(map(saved_alone, games[1:]))


def test_one_game_over_the_limit_costs_a_collection_no_other():
    text = '[Game "Qubic"]\n111 ' + "{a}\n" * 300_000 + '[Game "Qubic"]\n222'
    (_, refused), (line, last) = parse_collection(text, None)
    assert ("over 1 MB" in refused.reason, line, last.tree.current.ply) == (True, 300_002, 1)
