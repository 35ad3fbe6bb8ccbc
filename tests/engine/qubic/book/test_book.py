from random import Random

import pytest

from core.engine import Budget, GameFileError
from core.engine.qubic import QUBIC
from core.engine.qubic.board import Board
from core.engine.qubic.book import opening_book
from core.engine.qubic.book.book import Book, shipped_book, unpack, whole_book
from core.engine.qubic.book.small_book import build_book
from core.engine.qubic.book.verify import ProofError, verify_book, verify_opening
from core.engine.qubic.position import position_of
from core.engine.qubic.search.arrays import canonical
from core.engine.qubic.search.forcing import ForcingSearch
from resources import resource_path
from tests.support import rows
from tests.support.qubic import forcing_win

START = QUBIC.parse_position(rows("qubic-quiet-wins.tsv")[2][0])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    journal = tmp_path_factory.mktemp("build") / "journal"
    return build_book(START, journal=journal, jobs=2), journal


def test_a_built_book_verifies_and_survives_its_file(built):
    book = Book.parse(str(built[0]))
    assert verify_book(book, START).entries == len(book) > 1


def test_a_build_resumes_from_a_torn_journal_to_the_same_book(built, tmp_path):
    book, journal = built
    work = journal.read_bytes()
    (torn := tmp_path / "journal").write_bytes(work[: len(work) // 2])
    assert str(build_book(START, journal=torn, jobs=1)) == str(book)
    assert torn.read_bytes().count(b"\n") <= work.count(b"\n") + 1


def test_any_missing_entry_is_rejected(built):
    lines = str(built[0]).splitlines()
    for entry in lines[-len(built[0]) :]:
        with pytest.raises(ProofError, match="no move"):
            verify_book(Book.parse("\n".join(set(lines) - {entry})), START)


def test_a_losing_move_is_rejected():
    threatened = QUBIC.parse_position("OOO....X.......X.X".ljust(64, "."))
    for move, reason in ("444", "loses"), ("111", "taken"):
        with pytest.raises(ProofError, match=reason):
            verify_book(Book.parse(f"{threatened} {move}"), threatened)


class NeverSilent(Book):
    """Has a plausible move wherever a book could need one, so only its play can be at fault."""

    def cells(self, own, rival):
        board = Board.of(own, rival)
        cells = super().cells(own, rival)
        return (
            cells if cells or ForcingSearch().any_win(board, Budget()) else board.candidates()[:1]
        )


def test_a_book_with_one_bad_move_is_rejected_for_losing(built):
    assert verify_book(NeverSilent.parse(str(built[0])), START).replies > 0
    bad = next(move for move in START.moves() if forcing_win(START.play(move)).winner)
    spoilt = NeverSilent.parse(f"{built[0]}{START} {QUBIC.name_move(bad)}")
    with pytest.raises(ProofError, match="The move loses"):
        verify_book(spoilt, START)


class Careless:
    def find(self, *arguments):
        return True

    def line(self):
        return [3, 2, 15]


def test_a_search_that_overlooks_counter_threats_is_caught():
    position = QUBIC.parse_position("XX.....X...X....OOO.............O".ljust(64, "."))
    with pytest.raises(ProofError, match="forcing line fails"):
        verify_book(Book(), position, search=Careless())


def test_the_shipped_book_is_smaller_than_patashniks():
    assert 0 < len(shipped_book()) < 2929


def test_a_damaged_book_names_its_line():
    with pytest.raises(GameFileError, match="Line 2"):
        Book.parse("# fine\nXX 111")


def test_a_sample_of_the_four_line_book_verifies():
    """The whole of it takes minutes: `proof verify --opening 112`."""
    keys = [key for key in unpack(resource_path("book", "four-line.npz")) if key.bit_count() >= 12]
    for key in Random(0).sample(keys, 60):
        assert verify_book(whole_book(), position_of(key)).entries > 0


def test_all_that_is_shipped_is_small():
    assert 0 < sum(path.stat().st_size for path in resource_path("book").iterdir()) < 3_000_000


def test_an_opening_is_verified_against_every_reply():
    with pytest.raises(ProofError, match="no move"):
        verify_opening(Book(), 1, bool)


def test_an_opening_is_built_for_each_different_reply(tmp_path):
    assert [len(opening_book.replies_to(cell)) for cell in (0, 1)] == [12, 23]
    starts = [QUBIC.parse_position(text) for text, _ in rows("qubic-quiet-wins.tsv")[:3]]
    keys = [canonical(*start.bitboards)[0] for start in starts]
    opening_book.build_opening(keys, tmp_path / "journal", 2, bool).write(tmp_path / "book.npz")
    book = Book.read(tmp_path / "book.npz")
    assert sum(verify_book(book, start).entries for start in starts) == len(book)
    (tmp_path / "book.npz").write_text("111")
    with pytest.raises(GameFileError, match="not a packed book"):
        Book.read(tmp_path / "book.npz")
