"""The verbs that both games have. Each one's docstring is its help."""

import json
import sys
from argparse import Namespace
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random

from core.cli.streams import Progress, answer_each, verdict_json
from core.engine import (
    DRAW,
    Budget,
    Game,
    GameError,
    Position,
    Record,
    Review,
    generate_puzzles,
    load_puzzles,
    play_match,
    read_game,
    review_game,
    tasks,
)
from core.engine.analysis.ratings import level_rating
from core.engine.analysis.reasons import explain
from core.engine.record.notation.writer import format_tree
from core.engine.record.tree import GameTree
from core.engine.text import excerpt
from core.storage import profiles
from core.storage.atomic import write_atomically
from core.storage.database import FILE_NAME, DamagedLibraryError, LibraryError, transaction
from core.storage.folder import data_folder, make_private
from core.storage.games import texts
from core.storage.profile_file import LONGEST_NAME

_WAIT_SECONDS = 5


def move(game: Game, options: Namespace) -> int:
    """Answer each position on standard input with a move."""
    rng, game = Random(options.seed), game.with_memory()
    strategy = game.strategy(options.level)
    if strategy.searches_for_proofs:
        _take_up_proofs(game)

    def answer(position: Position) -> str:
        return game.name_move(strategy.choose(position, rng, Budget(options.time)))

    return answer_each(game, answer)


def solve(game: Game, options: Namespace) -> int:
    """Answer each position on standard input with what can be proved, as JSON."""
    analyst = game.analyst
    return answer_each(game, lambda at: verdict_json(game, analyst.solve(at, Budget(options.time))))


def show(game: Game, options: Namespace) -> int:
    """Print a game as it would be saved."""
    print(format_tree(_read(game, options.file)), end="")
    return 0


def match(game: Game, options: Namespace) -> int:
    """Play two levels against each other and print the score by side."""
    names = options.first, options.second
    results = [Counter[str](), Counter[str]()]
    with Progress("Playing", options.games) as progress:
        records = play_match(game, names, options.games, Random(options.seed), options.time)
        for number, record in enumerate(records):
            results[number % 2][record.result] += 1
            progress(number + 1)
    points = 0.0
    for side, tally in zip(game.sides, results, strict=True):
        other = game.opponent(side)
        points += tally[side] + tally[DRAW] / 2
        print(
            f"{names[0]} as {side}, {names[1]} as {other}: "
            f"{tally[side]} won, {tally[DRAW]} drawn, {tally[other]} lost"
        )
    share = points / options.games
    print(f"{names[0]} {points:g} - {options.games - points:g} {names[1]} ({share:.1%})")
    return 0


def review(game: Game, options: Namespace) -> int:
    """Grade each move of a game."""
    record = _read(game, options.file).record()
    reviewed = _review(game, record)
    turning_point = reviewed.turning_point
    for proved, graded in zip(reviewed.proved, reviewed.moves, strict=True):
        name, is_estimate = game.name_move(graded.move), graded.ply in reviewed.estimated
        text, _, idea = explain(reviewed, graded.ply)
        reason, is_danger = text.replace("\n", " "), graded == reviewed.first_danger
        if options.json:
            better = proved.better and game.name_move(proved.better)
            row = {"ply": proved.ply, "move": name, "grade": proved.grade, "better": better}
            row |= {"reason": reason, "idea": str(idea.title) if idea else None}
            row |= {"lost": reviewed.was_lost(graded.ply), "first_danger": is_danger}
            print(json.dumps(row | {"estimated_grade": graded.grade} if is_estimate else row))
            continue
        notes = [f"better {game.name_move(proved.better)}"] if proved.better else []
        grade: str = proved.grade
        if reviewed.only_holds_out(graded.ply):
            grade = "lost anyway"
        elif is_estimate:
            notes.append(f"estimated: {graded.grade}")
        if graded == turning_point:
            notes.append("(estimated turning point)" if is_estimate else "(turning point)")
        if is_danger:
            notes.append("(first danger in sight)")
        side = record.positions[graded.ply - 1].turn
        print(f"{graded.ply:3}  {side:5}  {name:5}  {grade:11}  {'  '.join(notes)}".rstrip())
        if graded.grade.is_fault or is_danger:
            print(f"     {reason}")
    return 0


def export(game: Game, options: Namespace) -> int:
    """Write a game as a web page, a PDF or a picture, by the ending of OUTPUT."""
    output: Path = options.output
    ending = output.suffix.lower().removeprefix(".")
    if ending not in ("html", "pdf", "png"):
        raise GameError(f"{output}: The name must end in .html, .pdf or .png.")
    tree = _read(game, options.file)
    if output.exists() and output.samefile(options.file):
        raise GameError(f"{output}: That would replace the game itself.")
    try:
        drawing = import_module("core.app.export")  # Of all the verbs, only this one needs Qt.
    except ImportError as error:
        raise GameError(f"Qt, which draws the boards, cannot be loaded: {error}") from None
    is_coached = tree.finished and ending != "png" if options.coach is None else options.coach
    reviewed = _review(game, tree.record()) if is_coached and tree.root.next else None
    data = drawing.render(tree, reviewed, ending, numbers=options.numbers, paper=options.paper)
    try:
        write_atomically(output, data)
    except OSError as error:
        raise GameError(f"{output}: {error.strerror}.") from None
    return 0


def puzzles(game: Game, options: Namespace) -> int:
    """List the puzzles, easiest first: position, plies and theme."""
    if options.generate is not None:
        print("Generating puzzles, which takes up to a few minutes…", file=sys.stderr)
    found = (
        load_puzzles(game) if options.generate is None else generate_puzzles(game, options.generate)
    )
    for position, plies, theme in found:
        row = {"position": str(position), "plies": plies, "theme": theme}
        print(json.dumps(row) if options.json else "\t".join(map(str, row.values())))
    return 0


def games(game: Game, options: Namespace) -> int:
    """List the games in a profile's library, newest first."""
    make_private(data_folder())
    path = _profile(options.profile).folder / FILE_NAME
    try:
        with transaction(path, writing=False, wait=_WAIT_SECONDS) as connection:
            rows = list(texts(connection, game.key))
    except DamagedLibraryError as error:
        advice = "Start the app, which rescues what it can."
        raise GameError(f"{path} is damaged: {error}. {advice}") from None
    except LibraryError as error:
        raise GameError(f"{path}: {error}.") from None
    for entry, text in rows:
        date = entry.date or "????.??.??"
        if options.json:
            print(json.dumps({"date": date, "result": entry.result, "text": text}))
        else:
            pairs = zip(entry.names.split("\n"), entry.seats.split("\n"), strict=False)
            players = " - ".join(excerpt(name or seat) for name, seat in pairs)
            print(f"{date}  {entry.result:5}  {entry.plies:2} moves  {players}")
    return 0


def levels(game: Game, options: Namespace) -> int:
    """List the levels, weakest first, with their rating on each side."""
    for level in game.levels:
        ratings = {side: level_rating(game, level.name, side) for side in game.sides}
        if options.json:
            print(json.dumps({"name": level.name, "ratings": ratings}))
        else:
            figures = "  ".join(f"{side} {rating:4}" for side, rating in ratings.items())
            print(f"{level.name:12}  {figures}  {level.description}")
    return 0


def method(game: Game, options: Namespace) -> int:
    """List all that the course asks a player to remember."""
    for fact in game.method().facts:
        fields = (" ".join(part) if isinstance(part, list) else part for part in fact.values())
        print(json.dumps(fact) if options.json else "\t".join(fields))
    return 0


def _profile(name: str | None) -> profiles.Profile:
    root = data_folder()
    if name is None:
        return profiles.last_used(root)
    if profile := profiles.find(root, name):
        return profile
    names = [
        f'"{excerpt(known.name, LONGEST_NAME)}"' + (" (removed)" if known.removed else "")
        for known in profiles.listed(root)
        if known.name
    ]
    choice = f"There are: {', '.join(names)}." if names else "The only one has no name."
    raise GameError(f'No profile is called "{excerpt(name, LONGEST_NAME)}". {choice}')


def _review(game: Game, record: Record) -> Review:
    _take_up_proofs(game := game.with_memory())
    with Progress("Reviewing", len(record.positions)) as progress:
        return review_game(record, progress, game.analyst)


def _take_up_proofs(game: Game) -> None:
    make_private(data_folder())
    next(tasks.warm_up(Budget(), game, data_folder()))


def _read(game: Game, path: Path) -> GameTree:
    try:
        tree, notices = read_game(path, game)
    except GameError as error:
        raise GameError(f"{path}: {error}") from None
    if tree.game != game:
        raise GameError(f"{path}: This is a game of {tree.game.name}; use {tree.game.key}-cli.")
    for notice in notices:
        print(f"notice: {notice}", file=sys.stderr)
    return tree
