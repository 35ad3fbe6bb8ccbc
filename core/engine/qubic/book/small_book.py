"""Builds a small book: explores on all cores, with a journal, and picks the smallest proof."""

from __future__ import annotations

import json
import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine.qubic.board import Board
from core.engine.qubic.book.book import Book
from core.engine.qubic.book.runner import new_pool
from core.engine.qubic.book.verify import ProofError
from core.engine.qubic.position import QubicPosition
from core.engine.qubic.search.arrays import canonical, split_key
from core.engine.qubic.search.forcing import ForcingSearch
from core.engine.qubic.search.replies import keys_after
from core.engine.rules.budget import Budget

BUILD_POSITIONS = 45_000
"""About how many positions a build from the empty board expands."""

_WIDTH = 12
# What an unexpanded position is guessed to cost, in entries. Each lower guess makes more of them
# look like a shortcut, and so buys a smaller book with more search.
_GUESSES = (1.5, 1.2, 1.0, 0.9, 0.8, 0.7)
_SELECTION_ROUNDS = 3
_LOST = 1e12
_SMOOTHING = 0.25
_numbers = partial(array, "i")


def build_book(
    start: QubicPosition | None = None,
    *,
    journal: Path,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda positions: None,
) -> Book:
    """Prove a win for the side to move at `start`, or raise `ProofError`.

    The book depends neither on `jobs` nor on interruptions. Work found in `journal` is not redone.
    """
    own, rival = (start or QubicPosition()).bitboards
    known = _read_journal(journal)
    journal.touch()
    if ForcingSearch().any_win(Board.of(own, rival), Budget()):
        return Book()
    graph = ProofGraph(canonical(own, rival)[0])
    books = []
    with (
        new_pool(jobs) as pool,
        journal.open("a", encoding="ascii") as log,
    ):
        for guess in _GUESSES:
            while keys := graph.frontier(guess):
                new = [key for key in keys if key not in known]
                for key, expansion in zip(new, pool.imap(_expand, new), strict=True):
                    known[key] = expansion
                    log.write(
                        "\n" + json.dumps([key, expansion.forced, [*expansion.moves.items()]])
                    )
                for key in keys:
                    graph.add(key, known.pop(key))
                progress(len(graph))
            if keys is None:
                raise ProofError(f"None of the {_WIDTH} most promising moves leads to a proof.")
            books.append(Book(graph.smallest_book(_SELECTION_ROUNDS)))
    return min(books, key=len)


def _expand(key: int) -> Expansion:
    """Try the most promising moves, counting symmetric ones once."""
    board, forcing = Board.of(*split_key(key)), ForcingSearch()
    moves, tried = {}, set()
    for cell in board.candidates():
        after = board.after(cell)
        if (image := canonical(after.own, after.rival)[0]) in tried:
            continue
        tried.add(image)
        replies = _open_replies(after, forcing)
        if replies == ():
            return Expansion(bool(board.rival_threes), {cell: replies})
        if replies:
            moves[cell] = replies
        if len(tried) == _WIDTH:
            break
    return Expansion(bool(board.rival_threes), moves)


def _open_replies(board: Board, forcing: ForcingSearch) -> tuple[int, ...] | None:
    """Return the canonical keys of what the defender, to move, can reach short of a forced loss.

    An empty result proves the attacker's win. None means that the attack has failed: the board
    is full, or the defender has a forcing win.
    """
    if not board.empty or forcing.any_win(board, Budget()):
        return None
    cells = forcing.defences(board, Budget())
    keys = keys_after(board.own, board.rival, sum(1 << cell for cell in cells))
    return tuple(dict.fromkeys(keys[cell] for cell in cells))


def _read_journal(path: Path) -> dict[int, Expansion]:
    known = {}
    with suppress(FileNotFoundError), path.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, TypeError):  # An interruption can leave half a line.
                key, forced, moves = json.loads(line)
                known[key] = Expansion(forced, {cell: tuple(keys) for cell, keys in moves})
    return known


class Expansion(NamedTuple):
    """A position's tried moves, each with its open replies. A `forced` block needs no entry."""

    forced: bool
    moves: dict[int, tuple[int, ...]]


@dataclass
class _Layer:
    """The expanded positions with one number of pieces, flattened so that numpy can cost them."""

    nodes: array[int] = field(default_factory=_numbers)
    entries: array[int] = field(default_factory=_numbers)
    first_moves: array[int] = field(default_factory=_numbers)
    move_count: int = 0
    reply_moves: array[int] = field(default_factory=_numbers)
    replies: array[int] = field(default_factory=_numbers)


class ProofGraph:
    """Positions, numbered as they are met, and the moves between them.

    A position costs its own entry and the replies to its cheapest move. A reply that several
    chosen moves lead to shares its cost among them, which draws the proof towards transpositions.
    """

    def __init__(self, root: int) -> None:
        self._keys = [root]
        self._nodes = {root: 0}
        self._expansions: dict[int, Expansion] = {}
        self._layers: defaultdict[int, _Layer] = defaultdict(_Layer)
        self._sharing = np.ones(1)

    def __len__(self) -> int:
        return len(self._expansions)

    def add(self, key: int, expansion: Expansion) -> None:
        """Record a position's moves."""
        node = self._node(key)
        moves = {cell: tuple(map(self._node, keys)) for cell, keys in expansion.moves.items()}
        self._expansions[node] = Expansion(expansion.forced, moves)
        layer = self._layers[key.bit_count()]
        layer.nodes.append(node)
        layer.entries.append(not expansion.forced if moves else -1)
        layer.first_moves.append(layer.move_count)
        for replies in moves.values() or [()]:
            layer.reply_moves.extend([layer.move_count] * len(replies))
            layer.replies.extend(replies)
            layer.move_count += 1

    def frontier(self, guess: float) -> list[int] | None:
        """List what the cheapest proof still lacks, if an unexpanded position costs `guess`.

        None means that every move tried from the root has failed.
        """
        shares = self._shares(guess)
        if shares[0] >= _LOST:
            return None
        _, uses = self._walk(shares)
        self._share(uses)
        return [self._keys[node] for node in uses if node not in self._expansions]

    def smallest_book(self, rounds: int) -> dict[int, int]:
        """Return the entries of the smallest finished proof that `rounds` attempts find."""
        books = []
        for _ in range(rounds):
            shares = self._shares(_LOST)
            choices, uses = self._walk(shares)
            self._refine(shares, choices, uses)
            self._share(uses)
            needed = (n for n, count in uses.items() if count and not self._expansions[n].forced)
            books.append({self._keys[node]: choices[node] for node in needed})
        return min(books, key=len)

    def _node(self, key: int) -> int:
        if key not in self._nodes:
            self._nodes[key] = len(self._keys)
            self._keys.append(key)
        return self._nodes[key]

    def _shares(self, guess: float) -> NDArray[np.float64]:
        """Cost every position, fullest first, and divide by the number of moves that share it."""
        grown = len(self._keys) - len(self._sharing)
        self._sharing = np.pad(self._sharing, (0, grown), constant_values=1)
        shares = np.full(len(self._keys), guess)
        shares /= self._sharing if guess < _LOST else 1
        for _, layer in sorted(self._layers.items(), reverse=True):
            nodes, entries = np.array(layer.nodes), np.array(layer.entries)
            moves = np.bincount(layer.reply_moves, shares[layer.replies], layer.move_count)
            costs = entries + np.minimum.reduceat(moves, layer.first_moves)
            lost = (entries < 0) | (costs >= _LOST)
            shares[nodes] = np.where(lost, _LOST, costs / self._sharing[nodes])
        return shares

    def _cheapest(self, node: int, shares: NDArray[np.float64]) -> int:
        moves = self._expansions[node].moves
        return min(moves, key=lambda cell: math.fsum(map(shares.item, moves[cell])))

    def _walk(self, shares: NDArray[np.float64]) -> tuple[dict[int, int], Counter[int]]:
        """Follow the cheapest moves from the root, counting how often each position is met."""
        choices: dict[int, int] = {}
        uses: Counter[int] = Counter()
        self._use((0,), 1, shares, choices, uses)
        return choices, uses

    def _use(
        self,
        nodes: tuple[int, ...],
        change: int,
        shares: NDArray[np.float64],
        choices: dict[int, int],
        uses: Counter[int],
    ) -> int:
        """Add or drop one use of each node, and count the entries that join or leave the proof."""
        entries = 0
        for node in nodes:
            uses[node] += change
            if uses[node] == (change > 0) and (expansion := self._expansions.get(node)):
                if node not in choices:
                    choices[node] = self._cheapest(node, shares)
                replies = expansion.moves[choices[node]]
                entries += (not expansion.forced) + self._use(
                    replies, change, shares, choices, uses
                )
        return entries

    def _refine(
        self, shares: NDArray[np.float64], choices: dict[int, int], uses: Counter[int]
    ) -> None:
        """Give each position the move that adds fewest entries to the rest of the proof."""
        use = partial(self._use, shares=shares, choices=choices, uses=uses)

        def added(replies: tuple[int, ...]) -> float:
            if any(shares[reply] >= _LOST for reply in replies):
                return math.inf
            use(replies, 1)
            return use(replies, -1)

        for node in list(uses) * 2:
            if uses[node]:
                moves = self._expansions[node].moves
                use(moves[choices[node]], -1)
                costs = {cell: added(replies) for cell, replies in moves.items()}
                choices[node] = min(costs, key=costs.__getitem__)
                use(moves[choices[node]], 1)

    def _share(self, uses: Counter[int]) -> None:
        now = np.ones(len(self._sharing))
        now[list(uses)] = np.maximum(list(uses.values()), 1)
        self._sharing += _SMOOTHING * (now - self._sharing)
