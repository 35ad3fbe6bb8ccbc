"""Adds a backup to a data folder.

All is read, checked and tried out in memory first. Then each step is a whole file or a whole
transaction, in an order that lets a second run finish what a kill has cut short.
"""

from __future__ import annotations

from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from core.engine import GameError, tr
from core.engine.errors import system_reason
from core.engine.record.tree import GameTree
from core.engine.text import as_sentence
from core.storage import database, profiles
from core.storage.atomic import write_new
from core.storage.backup import current, matching, merging, settings, snapshots, unfinished
from core.storage.backup.archive import read as read_archive
from core.storage.backup.contents import Saved, Summary
from core.storage.backup.likeness import Since
from core.storage.backup.matching import Target
from core.storage.folder import make_folder


class _Plan(NamedTuple):
    saved: Saved
    target: Target
    trees: list[tuple[str, GameTree]]
    changes_library: bool


def restore(root: Path, archive: Path) -> Summary:
    """Add what a data folder lacks of a backup, or raise `GameError`."""
    notices: list[str] = []
    with ExitStack() as stack:
        try:
            everyone = read_archive(archive, stack, notices)
            targets = matching.targets(root, everyone, is_unused=_is_unused(root))
            plans = list(map(_plan, everyone, targets))
        except (GameError, OSError) as error:
            text = tr(
                "Nothing was restored from {path}. {reason}", path=archive, reason=_why(error)
            )
            raise GameError(text) from error
        try:
            return _carry_out(root, plans, notices)
        except (GameError, OSError) as error:
            text = tr(
                "Restoring into {folder} could not be finished. {reason} Nothing is lost, and "
                "restoring again adds the rest.",
                folder=root,
                reason=_why(error),
            )
            raise GameError(text) from error


def _is_unused(root: Path) -> bool:
    """Whether nobody has played there yet."""
    for profile in profiles.listed(root):
        folder = profile.folder
        if (folder / database.FILE_NAME).exists() or (folder / current.PROGRESS).exists():
            return False
        if any(unfinished.read(folder / home, []) for home in unfinished.HOMES):
            return False
    return True


def _plan(saved: Saved, target: Target) -> _Plan:
    folder = target.stored.folder
    with closing(current.library_of(folder, [])) as trial:
        trees = unfinished.missing(folder, saved.unfinished, trial, Since(trial, saved.library))
        before = trial.total_changes
        trial.execute("BEGIN")
        merging.merge(trial, saved.library)
        return _Plan(saved, target, trees, trial.total_changes > before)


def _carry_out(root: Path, plans: list[_Plan], notices: list[str]) -> Summary:
    make_folder(root)
    # The first profile must have its name before another makes one up for it.
    for target in sorted((plan.target for plan in plans), key=lambda t: not t.stored.is_first):
        if target.needs_writing:
            profiles.write(target.stored)
    games, changed = 0, False
    for plan in plans:
        folder = plan.target.stored.folder
        for home, tree in plan.trees:  # Once its row is in the library, a game counts as there.
            unfinished.add(folder / home, tree)
        if plan.changes_library:
            games += _merge_library(folder / database.FILE_NAME, plan.saved)
        own, shared = plan.saved.settings, dict[str, object]()
        if plan is plans[0]:
            own, shared = settings.split(own)
        changed |= settings.add_missing(folder, own, notices)
        changed |= settings.add_missing(root, shared, notices)
        changed |= plan.target.needs_writing or plan.changes_library or bool(plan.trees)
        if plan.changes_library and plan.target.stored.file.removed and not plan.saved.file.removed:
            name = plan.target.stored.file.name
            notices.append(tr("{name} is removed here. Bring it back to see its games.", name=name))
    new = sum(plan.target.is_new for plan in plans)
    return Summary(new, games, tuple(notices), sum(len(plan.trees) for plan in plans), changed)


def _merge_library(path: Path, saved: Saved) -> int:
    if not path.exists():
        with database.in_memory() as empty, suppress(FileExistsError):
            write_new(path, empty.serialize())
    with database.transaction(path, writing=True, wait=snapshots.WAIT_SECONDS) as library:
        return merging.merge(library, saved.library)


def _why(error: Exception) -> str:
    return as_sentence(system_reason(error)) if isinstance(error, OSError) else str(error)
