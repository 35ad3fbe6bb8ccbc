"""The verbs that only Qubic has. The solver is imported late, to keep `--help` quick."""

from __future__ import annotations

import os
import tempfile
from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from core.cli.main import add_verb, count
from core.cli.streams import Progress, answer_each, verdict_json
from core.engine import Budget, Game, GameError, Position
from core.engine.qubic import QubicPosition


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
    build.add_argument(
        "--output",
        type=Path,
        default=Path("qubic.book"),
        metavar="FILE",
        help="where to write it (default: %(default)s); work so far is kept in FILE.partial",
    )
    build.add_argument(
        "--jobs", type=count, default=os.cpu_count() or 1, metavar="N", help="default: all cores"
    )
    verify = add_verb(steps, "verify", _verify)
    verify.add_argument(
        "book", nargs="?", type=Path, metavar="FILE", help="default: the shipped book"
    )
    for parser in build, verify:
        parser.add_argument("--position", help="start here instead of on the empty board")


def _solve(game: Game, options: Namespace) -> int:
    from core.engine.qubic import solver

    def answer(position: Position) -> str:
        assert isinstance(position, QubicPosition)
        if options.forcing:
            verdict = solver.forcing_win(position, shortest=options.forcing == "shortest")
        else:
            verdict = solver.solve(position, Budget(options.time), use_book=not options.no_book)
        return verdict_json(game, verdict)

    return answer_each(game, answer)


def _start(game: Game, options: Namespace) -> QubicPosition:
    start = game.parse_position(options.position) if options.position else game.start
    assert isinstance(start, QubicPosition)
    if start.outcome:
        raise GameError("The game is already over.")
    return start


def _build(game: Game, options: Namespace) -> int:
    """Make the book from nothing. After an interruption, run it again to resume."""
    from core.engine.qubic import solver

    output: Path = options.output
    if output.is_dir():
        raise GameError(f"{output}: This is a folder, not a file.")
    journal = output.with_name(output.name + ".partial")
    with Progress("Proving", solver.BUILD_POSITIONS) as progress:
        book = solver.build_book(
            _start(game, options), journal=journal, jobs=options.jobs, progress=progress
        )
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        draft = Path(folder, "book")
        draft.write_text(str(book), encoding="utf-8", newline="\n")
        draft.replace(output)
    journal.unlink()
    print(f"Wrote {len(book)} entries to {output}.")
    return 0


def _verify(game: Game, options: Namespace) -> int:
    """Check that the book wins against every reply."""
    from core.engine.qubic import solver

    book = solver.Book.read(options.book) if options.book else solver.shipped_book()
    start = _start(game, options)
    with Progress("Verifying", len(book)) as progress:
        summary = solver.verify_book(book, start, progress)
    print(
        f"Verified: {start.turn} wins. {summary.entries} entries, {summary.replies} replies, "
        f"{summary.forcing_wins} forcing wins replayed."
    )
    return 0
