"""An autosave's text: an ordinary game file, with tags for what a game file does not say."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, unquote

from core.engine import HUMAN, Game, GameError, GameFileError, parse_game, tr
from core.engine.record.notation.writer import format_tag
from core.engine.record.tree import GameTree
from core.model.common.data_folder import usable_path
from core.model.play.match import Match
from core.model.play.match_state import MatchState
from core.storage.games import new_key
from core.storage.keeping import LibraryEntry

if TYPE_CHECKING:
    from core.protocol.pairing import Pairing

_PATH = "AutosavePath"
_STATE = "AutosaveState"
_RETRY_SEATS = "AutosaveRetrySeats"
_FILE = "AutosaveFile"
_ENTRY = "AutosaveEntry"
_SPENT = "AutosaveSpent"
_SCORE = "AutosaveScore"
_PAIRING = "AutosavePairing"
_OTHER_LINE = "AutosaveOtherLine"  # Only format 1 has it.


class Restored(NamedTuple):
    """What `Match.load` takes, and what the player should be told."""

    tree: GameTree
    state: MatchState
    saved: bool
    analysing: bool
    notices: tuple[str, ...]


def format_autosave(match: Match) -> str:
    """Write a match."""
    state = match.state
    flags = {
        "saved": not match.modified,
        "assisted": state.assisted,
        "counted": state.has_ended,
        "uncounted": state.uncounted,
        "paused": state.paused,
        "analysing": match.analysing,
    }
    tags = {_STATE: " ".join(flag for flag in flags if flags[flag])}
    if state.path:
        tags[_PATH] = quote(str(state.path), safe="/\\: ", errors="surrogateescape")
    if state.file_fingerprint:
        tags[_FILE] = state.file_fingerprint
    if state.entry:
        tags[_ENTRY] = " ".join(state.entry)
    if state.retry_seats:
        tags[_RETRY_SEATS] = " ".join(state.retry_seats[side] for side in match.game.sides)
    if state.spent:
        tags[_SPENT] = f"{state.spent:.1f}"
    if state.score:
        tags[_SCORE] = " ".join(f"{state.score[side]:.1f}" for side in match.game.sides)
    if state.pairing:
        tags[_PAIRING] = _as_tag(state.pairing.to_json())
    header, _, moves = match.text.partition("\n\n")
    return "\n".join([header.rstrip(), *(format_tag(*tag) for tag in tags.items()), "", moves])


def parse_autosave(data: bytes, game: Game) -> Restored:
    """Read a match, however long its comments have made it, or raise `GameError`."""
    tree, notices = parse_game(data.decode(errors="replace"), game, limit=None)
    if tree.game is not game:
        raise GameFileError(tr("It holds another game."))
    flags = tree.tags.pop(_STATE, "").split()
    state = _take_state(tree, flags)
    if _PAIRING in tree.tags:
        state = replace(state, pairing=_take_pairing(tree))
        if not state.pairing:
            notices += (tr("The game is back, but what tied it to your friend could not be read."),)
    saved = "saved" in flags
    if _OTHER_LINE in tree.tags:
        saved = False
        notices += _add_other_line(tree)
    analysing = "analysing" in flags and not state.friend_side
    return Restored(tree, state, saved, analysing, notices)


def has_pairing(data: bytes, mentioning: str = "") -> bool:
    """Say whether an autosave has a pairing with some text in it, without reading its moves."""
    header, _, _ = data.partition(b"\n\n")
    _, tag, pairing = header.partition(f"\n[{_PAIRING} ".encode())
    return bool(tag) and _as_tag(mentioning).encode() in pairing


def _as_tag(pairing: str) -> str:
    return quote(pairing, safe="{}:,")


def _take_state(tree: GameTree, flags: list[str]) -> MatchState:
    """Read the state, and take its tags out of the game."""
    game, tags = tree.game, tree.tags
    path = usable_path(unquote(tags.pop(_PATH, ""), errors="surrogateescape"))
    key, _, kept = tags.pop(_ENTRY, "").partition(" ")
    if not key and "counted" in flags and tree.finished and not path:
        key = new_key()  # Format 1 had no library to put it in.
    seats, points = tags.pop(_RETRY_SEATS, "").split(), _numbers(tags.pop(_SCORE, ""))
    known_seats = {HUMAN, *(level.name for level in game.levels)}
    has_seats = len(seats) == len(game.sides) and known_seats.issuperset(seats)
    return MatchState(
        path=path,
        assisted="assisted" in flags,
        has_ended="counted" in flags,
        uncounted="uncounted" in flags,
        paused="paused" in flags,
        file_fingerprint=tags.pop(_FILE, ""),
        entry=LibraryEntry(key, kept) if key else None,
        retry_seats=dict(zip(game.sides, seats, strict=True)) if has_seats else None,
        spent=sum(_numbers(tags.pop(_SPENT, ""))),
        score=dict(zip(game.sides, points, strict=True)) if len(points) == len(game.sides) else {},
    )


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"[0-9]{1,6}\.[0-9]", text)]


def _take_pairing(tree: GameTree) -> Pairing | None:
    """Read a game's tie to its friend. If that fails, it is an ordinary game of two people."""
    from core.protocol.pairing import Pairing

    try:
        pairing = Pairing.from_json(tree.game, unquote(tree.tags.pop(_PAIRING)))
    except GameError:
        return None
    return pairing if pairing.shared.is_over or pairing.shared.is_played_in(tree) else None


def _add_other_line(tree: GameTree) -> tuple[str, ...]:
    """Make a variation of the spare line. If that fails, its tag stays."""
    try:
        tree.add_line(parse_game(unquote(tree.tags[_OTHER_LINE]), tree.game).record)
    except GameError as error:
        return (tr("The game's other line could not be read. {reason}", reason=error),)
    del tree.tags[_OTHER_LINE]
    return ()
