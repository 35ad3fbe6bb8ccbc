"""The engine has no mutable globals: all that lasts is in a game with a memory."""

import ast
import pickle
import pkgutil
import subprocess
import sys
from collections import deque
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from types import FunctionType, ModuleType

import numpy as np

import core.engine
from core.engine import Budget, all_games, load_puzzles, tasks
from core.engine.qubic import QUBIC
from core.engine.worker import Request, pack, unpack
from tests.support import TESTS, random_game, rows

QUIET_WIN = QUBIC.parse_position(rows("qubic-quiet-wins.tsv")[2][0])


def test_only_the_translator_hook_rebinds_a_global():
    rebinding = {
        path.name
        for path in Path(core.engine.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Global)
    }
    assert rebinding == {"text.py"}


def contents(value, within=()):
    """Describe all that a value holds, so that any change in it shows."""
    if id(value) in within or isinstance(value, ModuleType):
        return None
    if hasattr(value, "cache_info"):  # One entry is a constant table, made on first use.
        return max(1, value.cache_info().currsize)
    if isinstance(value, np.ndarray):
        return value.tobytes()
    if isinstance(value, FunctionType):
        parts = [value.__defaults__, value.__kwdefaults__]
    elif isinstance(value, Mapping):
        parts = list(value.items())
    elif isinstance(value, (list, tuple, set, frozenset, deque)):
        parts = list(value)
    elif hasattr(value, "__dict__") and str(getattr(value, "__module__", "")).startswith("core."):
        parts = [part for name, part in vars(value).items() if not name.startswith("__")]
    else:
        return repr(value)
    return [contents(part, (*within, id(value))) for part in parts]


def engine_globals():
    found = pkgutil.walk_packages(core.engine.__path__, "core.engine.")
    modules = [core.engine, *[import_module(module.name) for module in found]]
    return {
        f"{module.__name__}.{name}": contents(value)
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("__")
    }


def run_every_search(game, folder):
    def run(task, *arguments):
        return list(task(Budget(steps=100_000), game, *arguments))

    run(tasks.warm_up, folder)
    puzzle = load_puzzles(game)[-1]
    run(tasks.judge, puzzle, puzzle.position, puzzle.position.moves()[0])
    opening = random_game(game, Random(0), 5).position
    for position in QUIET_WIN if game == QUBIC else puzzle.position, opening:
        for task in tasks.solve, tasks.assess, tasks.hint, tasks.threats, tasks.evaluate_moves:
            run(task, position)
        for level in game.levels:
            run(tasks.choose, level.name, position, "seed")
            run(tasks.ponder, level.name, position)


def test_play_changes_no_global(tmp_path):
    assert all(game.explainer for game in all_games())  # Each is made once, on first use.
    before = engine_globals()
    for game in all_games():
        run_every_search(game, tmp_path)
        run_every_search(game.with_memory(), tmp_path)
    after = engine_globals()
    assert [name for name in after if after[name] != before.get(name)] == []


def test_only_a_game_with_a_memory_keeps_its_engine(game):
    kept = game.with_memory()
    assert (kept, kept.with_memory().analyst) == (game, kept.analyst)
    assert len({game.analyst, game.analyst, game.with_memory().analyst, kept.analyst}) == 4
    assert pickle.loads(pickle.dumps(kept)) is game


def test_the_worker_remembers_a_proof_from_one_task_to_the_next():
    hurried = Request(1, tasks.choose, (QUBIC, "master", QUIET_WIN, "seed"), seconds=0)
    requests = hurried, Request(2, tasks.hint, (QUBIC, QUIET_WIN), 60), hurried._replace(number=3)
    command = [sys.executable, "-c", "from core.engine.worker import serve; serve()"]
    stream, replies = bytearray(), []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=TESTS.parent, bufsize=0
    ) as worker:
        worker.stdin.write(b"".join(map(pack, requests)))
        while sum(reply.last for reply in replies) < 3 and (chunk := worker.stdout.read(4096)):
            stream += chunk
            replies += unpack(stream)
    (_, was_sure), _, (_, is_sure) = (reply.value for reply in replies if not reply.last)
    assert (was_sure, is_sure) == (False, True)
