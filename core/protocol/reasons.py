"""Why a connection ends. Only a reason's name travels, so no stranger's words are ever shown."""

from enum import StrEnum

from core.engine import Phrase


class Reason(StrEnum):
    """Each is worded to be true at both ends."""

    CLOSED = "closed"
    LEFT = "left"
    OVERRAN = "overran"
    DROPPED = "dropped"
    UNREACHABLE = "unreachable"
    NO_RELAY = "no relay"
    ABSENT = "absent"
    ALTERED = "altered"
    SILENT = "silent"
    SLOW = "slow"
    BUSY = "busy"
    TAKEN = "taken"
    SECRET = "secret"
    USED = "used"
    RETIRED = "retired"
    UNKNOWN = "unknown"
    VERSION = "version"
    OTHER_GAME = "other game"
    TOO_LARGE = "too large"
    TOO_FAST = "too fast"
    MALFORMED = "malformed"
    ILLEGAL = "illegal"
    OUT_OF_STEP = "out of step"

    @property
    def text(self) -> str:
        """The reason in words."""
        return str(_TEXTS[self])

    @property
    def may_pass(self) -> bool:
        """Whether it is worth trying again without being asked."""
        return self in _PASSING

    @property
    def is_refusal(self) -> bool:
        """Whether it may come in the clear, from an end that will not go through the opening."""
        return self in _REFUSALS


_PASSING = {
    Reason.CLOSED,
    Reason.DROPPED,
    Reason.UNREACHABLE,
    Reason.SILENT,
    Reason.SLOW,
    Reason.BUSY,
    Reason.TAKEN,
    Reason.NO_RELAY,
    Reason.ABSENT,
    Reason.ALTERED,
    Reason.TOO_LARGE,
}
_REFUSALS = {
    Reason.SLOW,
    Reason.BUSY,
    Reason.SECRET,
    Reason.USED,
    Reason.RETIRED,
    Reason.UNKNOWN,
    Reason.VERSION,
    Reason.ALTERED,
    Reason.MALFORMED,
}
_TEXTS = {
    Reason.CLOSED: Phrase("The other app was closed."),
    Reason.LEFT: Phrase("The other player has left the game."),
    Reason.OVERRAN: Phrase("The two apps do not agree on whose time has run out."),
    Reason.DROPPED: Phrase("The connection was lost."),
    Reason.UNREACHABLE: Phrase("Nothing answers at the invitation's address."),
    Reason.NO_RELAY: Phrase("The relay does not answer."),
    Reason.ABSENT: Phrase("The other app is not at the relay."),
    Reason.ALTERED: Phrase("A message was changed on its way, and was not used."),
    Reason.SILENT: Phrase("The other computer has stopped answering."),
    Reason.SLOW: Phrase("The two apps took too long to greet each other."),
    Reason.BUSY: Phrase("Too many others are connecting to the host."),
    Reason.TAKEN: Phrase("Someone is already connected to this game."),
    Reason.SECRET: Phrase("The invitation's code is mistyped, or from an earlier invitation."),
    Reason.USED: Phrase("This invitation has been used already. Ask for a new one."),
    Reason.RETIRED: Phrase(
        "Too many wrong codes were tried, so this invitation has stopped working. A new one is "
        "needed."
    ),
    Reason.UNKNOWN: Phrase("The host has another game open, or has made a new invitation."),
    Reason.VERSION: Phrase("The two apps are different versions. Update both to the newest."),
    Reason.OTHER_GAME: Phrase("The invitation is for another game."),
    Reason.TOO_LARGE: Phrase("A message was too large."),
    Reason.TOO_FAST: Phrase("Too many messages came at once."),
    Reason.MALFORMED: Phrase("A message could not be understood."),
    Reason.ILLEGAL: Phrase("A move or claim was against the rules, or out of turn."),
    Reason.OUT_OF_STEP: Phrase("The two computers hold different games."),
}


class RefusedError(Exception):
    """What the other end has sent must end the connection."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
