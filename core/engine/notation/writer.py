"""Writes a game file."""

from core.engine.record import Record

FORMAT_VERSION = 1
"""The version of the game files that this release writes."""

_WIDTH = 79


def format_game(record: Record) -> str:
    """Write a game as `parse_game` reads it."""
    game = record.game
    tags = {"Game": game.name, "Format": str(FORMAT_VERSION)}
    tags |= {side.capitalize(): record.seats[side] for side in game.sides}
    if record.start != game.start:
        tags["Position"] = str(record.start)
    tags["Result"] = record.result
    header = "".join(
        f'[{name} "{_escaped(text)}"]\n' for name, text in (tags | {**record.tags}).items()
    )

    words: list[list[str]] = [[] for _ in record.positions]
    for index, move in enumerate(record.moves):
        name = game.name_move(move)
        if record.positions[index].turn == game.sides[0]:
            name = f"{record.move_number(index)}. {name}"
        elif index == 0:
            name = f"1... {name}"
        words[index + 1].append(name)
    for ply, comment in record.comments:
        words[ply].append("{" + comment.replace("}", ")") + "}")

    lines: list[str] = []
    for word in (word for group in words for word in group):
        if lines and len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return header + "\n" * bool(lines) + "".join(line + "\n" for line in lines)


def _escaped(value: str) -> str:
    return " ".join(value.splitlines()).replace("\\", "\\\\").replace('"', '\\"')
