"""Leads the geese through their formations."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from core.engine import Move, Phrase, Record
from core.engine.foxgeese import FOXGEESE, FoxGeesePosition
from core.engine.foxgeese.formations import Stand, account, stand_of
from core.engine.foxgeese.habits import Habit
from core.engine.foxgeese.method import trapping_moves
from core.model.training.tutor import Cue, Help, Tutor

WHOLE_GAME = 28
"""As many moves as the geese can make."""
_PLANNED_MOVES = 3


def seek_alarms(position: FoxGeesePosition, moves: int = _PLANNED_MOVES) -> float:
    """Count how many of their next steps the fox can make the geese take off the march."""
    stand = _stand(position)
    count = float(stand.lesson(position.fox) != "march")
    stepped = position.after(stand.step(position.fox))
    replies = stepped.moves() if moves > 1 else []
    return count + max((seek_alarms(stepped.after(each), moves - 1) for each in replies), default=0)


@dataclass(frozen=True)
class MethodTutor(Tutor):
    """Asks for the method's step, or a win at once, and moves the fox."""

    helps: Sequence[Help]
    """How much is shown at each move. The step ends after the last, or with the game."""
    opening: Phrase | None = None
    """Is said before the first move."""
    replies: Mapping[FoxGeesePosition, Move] = field(default_factory=dict)
    habit: Habit = seek_alarms
    """Moves the fox where `replies` does not."""
    seed: float = 0

    def cue(self, played: Record) -> Cue:
        """Name the formation and its step, as far as the help goes."""
        position = _position(played)
        if self._is_over(played):
            return _praise(played)
        stand, help = _stand(position), self.helps[len(played.moves) // 2]
        text = _task(stand, position.fox, help)
        if self.opening and not played.moves:
            text = Phrase("{opening}\n\n{task}", opening=self.opening, task=text)
        return Cue(text, (stand.step(position.fox), *trapping_moves(position)), stand.idea, help)

    def reply(self, played: Record) -> Move | None:
        """Follow the route, and then the habit."""
        position = _position(played)
        if self._is_over(played):
            return None
        rng = Random(f"{self.seed} {position}")

        def liking(move: Move) -> tuple[bool, float]:
            after = position.after(move)
            return not trapping_moves(after), self.habit(after) + rng.random()

        return self.replies.get(position) or max(position.moves(), key=liking)

    def objection(self, played: Record, move: Move) -> Phrase:
        """Say that a move is off the method. It may well win, so it is never called a loss."""
        position = _position(played)
        stand = _stand(position)
        words = {"move": FOXGEESE.name_move(move), "name": stand.formation.title}
        if position.fox in stand.alarms:
            #: {name} is a formation's bare name, such as Wall.
            return Phrase(
                "{move} is off the map. The fox is on the {name}'s alarm square.", **words
            )
        return Phrase("{move} is off the map. Take the usual step of the {name}.", **words)

    def _is_over(self, played: Record) -> bool:
        return bool(played.position.outcome) or len(played.moves) >= 2 * len(self.helps) - 1


def _position(played: Record, index: int = -1) -> FoxGeesePosition:
    position = played.positions[index]
    assert isinstance(position, FoxGeesePosition)
    return position


def _stand(position: FoxGeesePosition) -> Stand:
    stand = stand_of(position)
    assert stand, "Until the game is over, only the method's steps are played."
    return stand


def _task(stand: Stand, fox: int, help: Help) -> Phrase:
    step = stand.step(fox)
    words = {
        "name": stand.formation.title,
        "move": FOXGEESE.name_move(step),
        "made": stand.after(step).formation.title,
    }
    if help is Help.NONE:
        return Phrase("Which formation is this? Take its step.")
    if help is Help.IDEA:
        return Phrase("This is the {name}. Take its step.", **words)
    if fox in stand.alarms:
        return Phrase(
            "This is the {name}. The fox is on an alarm square! Play {move} to make the {made}.",
            **words,
        )
    return Phrase("This is the {name}. Play {move} to make the {made}.", **words)


def _praise(played: Record) -> Cue:
    told = account(_position(played, -2), played.moves[-1])
    if told and not played.position.outcome:
        return Cue(told[0], idea=told[1])
    return Cue(Phrase("The fox is trapped. Your geese have won."))
