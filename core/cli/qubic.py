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
from core.engine import Budget, Game, GameError, Position, Verdict
from core.engine.compiled import interpreted_notice
from core.engine.qubic import QubicPosition, lines_through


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


def _solve(game: Game, options: Namespace) -> int:
    from core.engine.qubic.book.book import whole_book
    from core.engine.qubic.search.forcing import ForcingSearch
    from core.engine.qubic.search.solver import Solver

    if notice := interpreted_notice():
        print(f"notice: {notice}", file=sys.stderr)
    book = None if options.no_book or options.forcing else whole_book()
    forcing = ForcingSearch()
    if not options.forcing:  # Loading is not part of a position's time.
        Solver(QubicPosition(), book, forcing=forcing).begin(Budget(0))

    def answer(position: Position) -> str:
        assert isinstance(position, QubicPosition)
        if options.forcing:
            shortest = options.forcing == "shortest"
            return verdict_json(game, forcing.verdict(position, shortest=shortest))
        if position.outcome:
            return verdict_json(game, Verdict(position.outcome.winner, 0))
        solver = Solver(position, book, forcing=forcing)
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
    from core.engine.qubic.book import long_runs, small_book

    start = _start(game, options)
    keys = long_runs.replies_to(game.parse_move(options.opening).target) if options.opening else []
    total = len(keys) or small_book.BUILD_POSITIONS
    with _resumable(options.output) as (journal, draft), Progress("Proving", total) as progress:
        if keys:
            book = long_runs.build_opening(keys, journal, options.jobs, progress)
        else:
            book = small_book.build_book(
                start, journal=journal, jobs=options.jobs, progress=progress
            )
        book.write(draft)
    print(f"Wrote {len(book)} entries to {options.output}.")
    return 0


def _table(game: Game, options: Namespace) -> int:
    """Make the table of all openings of up to three plies. Run it again to resume."""
    from core.engine.qubic.book import long_runs

    keys = long_runs.opening_keys()
    with _resumable(options.output) as (journal, draft), Progress("Searching", len(keys)) as bar:
        text = long_runs.build_table(keys, long_runs.TABLE_STEPS, journal, options.jobs, bar)
        draft.write_text(text, encoding="ascii", newline="\n")
    print(f"Wrote {len(keys)} positions to {options.output}.")
    return 0


def _verify(game: Game, options: Namespace) -> int:
    """Check that the book wins against every reply."""
    from core.engine.qubic.book.book import Book, shipped_book, whole_book
    from core.engine.qubic.book.verify import verify_book, verify_opening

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
