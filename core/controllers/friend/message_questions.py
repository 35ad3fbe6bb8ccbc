"""What is asked before a pasted text changes a game by message."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from core.engine import DRAW, GameError, tr
from core.engine.record.node import Node
from core.engine.record.notation.message import doubtful_line, reply_in
from core.engine.record.record import Record
from core.engine.record.tree import GameTree
from core.engine.text import excerpt, listed, sentences
from core.storage.by_message import News, Stored
from core.views.common import messages
from core.views.common.words import correspondent_name, move_title

USE, VARIATION, NEW_GAME = "use", "variation", "new game"

_MOST_MOVES, _MOST_GAMES = 6, 3


def ask_about(parent: QWidget, news: News, message: GameTree, known: GameTree) -> str | None:
    """Say what a message would change. Return `USE`, `VARIATION`, or None to leave it."""
    ours, theirs = known.root.end().path(), message.root.end().path()
    common = 0
    while common < min(len(ours), len(theirs)) and ours[common].move == theirs[common].move:
        common += 1
    facts, answers = [], {}
    if ours[common:]:
        facts.append(tr("Your game has: {moves}.", moves=_listed(known, ours[common:])))
    if theirs[common:]:
        facts.append(tr("The message has: {moves}.", moves=_listed(message, theirs[common:])))
    if ending := theirs[-1].ending:
        facts.append(_ending(message, ending.winner))
    if known.finished:
        facts.append(tr("Your game is over, and its result stays."))
    else:
        answers[USE] = tr("Use the Message")
    if theirs[common:]:
        answers[VARIATION] = tr("Keep as a Variation")
    headlines = {
        News.OWN_MOVES: tr("This message makes a move for you."),
        News.OWN_ENDING: tr("This message ends the game for you."),
        News.OTHER_MOVES: tr("This message does not follow from your game."),
    }
    return messages.choose(parent, headlines[news], "\n".join(facts), answers)


def is_meant(parent: QWidget, record: Record, words: str) -> bool:
    """Whether the move that some words name is the reply. Ask if they leave any doubt."""
    move = reply_in(record, words)
    line = doubtful_line(record.game, words, move)
    if not line:
        return True
    what = tr("Is {move} your friend's move?", move=record.game.name_move(move))
    more = tr("The text says: “{line}”", line=excerpt(line, 120))
    return messages.confirm(parent, what, more, tr("&Play It"), is_safe=False)


def ask_which_game(parent: QWidget, waiting: list[Stored], words: str) -> str | None:
    """Return the key of the game that a bare move answers, `NEW_GAME`, or None to leave it."""
    lines, answers, objections = [], dict[str, str](), []
    for key, _, tree in waiting:
        record, name = tree.record(), correspondent_name(tree)
        try:
            record.play(reply_in(record, words))
        except GameError as error:
            text = tr("It does not fit your game with {name}.", name=name)
            if not name:
                text = tr("It does not fit your game with your friend.")
            objections.append(sentences(text, str(error)))
            continue
        if len(answers) < _MOST_GAMES:
            lines.append(_waiting(tree, name))
            answers[key] = tr("Play It Against {name}", name=name)
            if not name:
                answers[key] = tr("Play It Against Your Friend")
    if len(set(answers.values())) < len(answers):
        answers = {key: tr("Game {number}", number=n) for n, key in enumerate(answers, 1)}
        lines = [
            #: Any label, and what is said of it.
            tr("{label}: {text}", label=answer, text=line)
            for answer, line in zip(answers.values(), lines, strict=True)
        ]
    more = "\n".join(lines or objections[:_MOST_GAMES])
    answers[NEW_GAME] = tr("Begin a New Game")
    return messages.choose(parent, tr("Is this move a friend's answer?"), more, answers)


def _waiting(tree: GameTree, name: str) -> str:
    end = tree.root.end()
    if not name and not end.move:
        return tr("Your game with your friend waits for its first move.")
    if not name:
        return tr("Your game with your friend waits after {move}.", move=move_title(tree, end))
    if not end.move:
        return tr("Your game with {name} waits for its first move.", name=name)
    return tr("Your game with {name} waits after {move}.", name=name, move=move_title(tree, end))


def _listed(tree: GameTree, nodes: list[Node]) -> str:
    moves = listed(move_title(tree, node) for node in nodes[:_MOST_MOVES])
    if len(nodes) > _MOST_MOVES:
        return tr("{moves} and %n more", None, len(nodes) - _MOST_MOVES, moves=moves)
    return moves


def _ending(message: GameTree, winner: str) -> str:
    if winner == DRAW:
        return tr("It says that you have agreed to a draw.")
    loser = message.game.side_titles[message.game.opponent(winner)]
    return tr("It says that the game ended early, as a loss for {side}.", side=loser)
