"""The verbs that only Qubic has. The solver is imported late, to keep `--help` quick."""

from __future__ import annotations

import os
import sys
import tempfile
from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.cli.main import add_verb, count
from core.cli.streams import Progress, answer_each, verdict_json
from core.engine import Budget, Game, GameError, Position, Verdict, load_puzzles
from core.engine.compiled import interpreted_notice
from core.engine.qubic import QubicPosition, lines_through
from core.storage.folder import data_folder, make_private

_PROOFS_SUFFIX = ".proofs"


def extend(verbs: _SubParsersAction[ArgumentParser]) -> None:
    """Add `proof`, and Qubic's options of `solve`."""
    solve = verbs.choices["solve"]
    solve.set_defaults(verb=_solve)
    solve.add_argument(
        "--forcing",
        choices=("any", "shortest"),
        help="look only for a forcing win of the side to move, with no time limit",
    )
    solve.add_argument("--no-book", action="store_true", help="prove everything afresh")

    proof = verbs.add_parser("proof", help="Make or check the first player's book.")
    steps = proof.add_subparsers(metavar="STEP", required=True)
    build = add_verb(steps, "build", _build)
    table = add_verb(steps, "table", _table)
    for parser, name in (build, "qubic.book"), (table, "openings.tsv"):
        parser.add_argument(
            "--output",
            type=Path,
            default=Path(name),
            metavar="FILE",
            help="where to write it (default: %(default)s); work so far is kept in FILE.partial",
        )
        parser.add_argument(
            "--jobs",
            type=count,
            default=os.cpu_count() or 1,
            metavar="N",
            help="default: all cores",
        )
    verify = add_verb(steps, "verify", _verify)
    verify.add_argument(
        "book", nargs="?", type=Path, metavar="FILE", help="default: the shipped book"
    )
    for parser in build, verify:
        start = parser.add_mutually_exclusive_group()
        start.add_argument("--position", help="start here instead of on the empty board")
        start.add_argument("--opening", metavar="CELL", help="X's first move, such as 112")
        if parser is verify:
            start.add_argument(
                "--table", action="store_true", help="check the proofs that `proof table` writes"
            )


def _solve(game: Game, options: Namespace) -> int:
    from core.engine.qubic.search.forcing import ForcingSearch
    from core.engine.qubic.search.proofs import Proofs
    from core.engine.qubic.search.shelf import Shelves
    from core.engine.qubic.search.solver import Solver

    if notice := interpreted_notice():
        print(f"notice: {notice}", file=sys.stderr)
    known, forcing = None, ForcingSearch()
    if not options.no_book and not options.forcing:
        make_private(data_folder())
        shelves = Shelves()
        shelves.store_in(data_folder())
        known = Proofs(shelves.coach, shelves.master)
    if not options.forcing:  # Loading is not part of a position's time.
        Solver(QubicPosition(), known, forcing=forcing).begin(Budget(0))

    def answer(position: Position) -> str:
        assert isinstance(position, QubicPosition)
        if options.forcing:
            shortest = options.forcing == "shortest"
            return verdict_json(game, forcing.verdict(position, shortest=shortest))
        if position.outcome:
            return verdict_json(game, Verdict(position.outcome.winner, 0))
        solver = Solver(position, known, forcing=forcing)
        return verdict_json(game, solver.run(Budget(options.time)), solver.estimate)

    return answer_each(game, answer)


def _start(game: Game, options: Namespace) -> QubicPosition:
    start = game.parse_position(options.position) if options.position else game.start
    assert isinstance(start, QubicPosition)
    if start.outcome:
        raise GameError("The game is already over.")
    return start


@contextmanager
def _resumable(output: Path) -> Iterator[tuple[Path, Path]]:
    """Give a journal, and a draft that then replaces the output."""
    if output.is_dir():
        raise GameError(f"{output}: This is a folder, not a file.")
    journal = output.with_name(output.name + ".partial")
    journal.touch()
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        yield journal, (draft := Path(folder, output.name))
        draft.replace(output)
    journal.unlink()


def _build(game: Game, options: Namespace) -> int:
    """Make the book from nothing. After an interruption, run it again to resume."""
    from core.engine.qubic.book import opening_book, small_book

    start = _start(game, options)
    cell = game.parse_move(options.opening).target if options.opening else None
    keys = [] if cell is None else opening_book.replies_to(cell)
    total = len(keys) or small_book.BUILD_POSITIONS
    with _resumable(options.output) as (journal, draft), Progress("Proving", total) as progress:
        if keys:
            book = opening_book.build_opening(keys, journal, options.jobs, progress)
        else:
            book = small_book.build_book(
                start, journal=journal, jobs=options.jobs, progress=progress
            )
        book.write(draft)
    print(f"Wrote {len(book)} entries to {options.output}.")
    return 0


def _table(game: Game, options: Namespace) -> int:
    """Make and verify the table of all openings of up to three plies. Run it again to resume."""
    from core.engine.qubic.book import table
    from core.engine.qubic.search.keys import packed

    keys, proofs = (
        table.opening_keys(),
        options.output.with_name(options.output.stem + _PROOFS_SUFFIX),
    )
    if proofs == options.output or proofs.is_dir():
        raise GameError(f"{proofs}: The table's proofs need this name. Choose another output.")
    with _resumable(options.output) as (journal, draft):
        with Progress("Searching", len(keys) * len(table.STEPS)) as bar:
            course, books = table.course_keys(load_puzzles(game)), table.book_keys()
            text, lost = table.build_table(keys, course, books, journal, options.jobs, bar)
        with Progress("Verifying", len(lost)) as bar:
            table.verify_table(lost, options.jobs, bar)
        draft.write_bytes(packed(lost))
        draft.replace(proofs)
        draft.write_text(text, encoding="ascii", newline="\n")
    print(f"Wrote {len(keys)} positions to {options.output}.")
    print(f"Wrote their proofs to {proofs}: {len(lost)} lost positions, all verified.")
    return 0


def _verify_table(path: Path | None) -> int:
    from core.engine.qubic.book.table import verify_table
    from core.engine.qubic.search.keys import unpacked
    from core.engine.qubic.search.proofs import shipped_keys

    try:
        lost = unpacked(path.read_bytes()) if path else shipped_keys()
    except ValueError:
        raise GameError(f"{path}: These are not a table's proofs, or they are damaged.") from None
    with Progress("Verifying", len(lost)) as bar:
        summary = verify_table(lost, os.cpu_count() or 1, bar)
    print(
        f"Verified: {summary.entries} positions are lost. {summary.replies} replies, "
        f"{summary.forcing_wins} forcing wins replayed."
    )
    return 0


def _verify(game: Game, options: Namespace) -> int:
    """Check that the book wins against every reply."""
    from core.engine.qubic.book.book import Book, shipped_book, whole_book
    from core.engine.qubic.book.verify import verify_book, verify_opening

    if options.table:
        return _verify_table(options.book)
    book = Book.read(options.book) if options.book else whole_book()
    start = _start(game, options)
    cell = game.parse_move(options.opening).target if options.opening else None
    is_four_line = cell is not None and len(lines_through(cell)) == 4
    with Progress(
        "Verifying", len(book if options.book or is_four_line else shipped_book())
    ) as bar:
        summary = verify_book(book, start, bar) if cell is None else verify_opening(book, cell, bar)
    print(
        f"Verified: {start.turn} wins. {summary.entries} entries, {summary.replies} replies, "
        f"{summary.forcing_wins} forcing wins replayed."
    )
    return 0
