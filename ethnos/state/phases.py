"""Where a game can rest, and where it may go from there."""

from enum import Enum, auto


class Phase(Enum):
    CHOOSE_ACTION = auto()
    BAND_COMMAND = auto()
    POWER_COMMAND = auto()
    DRAW = auto()
    AGE_END = auto()
    GAME_OVER = auto()

    __hash__ = object.__hash__  # an enum's own is slow, and every move looks phases and questions up


class Question(Enum):
    """What the player to move is being asked, and the phase in which that happens."""

    ACTION = "action", Phase.CHOOSE_ACTION
    FLIGHT = "flight", Phase.BAND_COMMAND
    NEXT_BAND = "next band", Phase.BAND_COMMAND
    KEEP = "keep", Phase.POWER_COMMAND
    BONUS_MARKER = "bonus marker", Phase.POWER_COMMAND
    TROLL_TOKEN = "troll token", Phase.POWER_COMMAND
    SWAP = "swap", Phase.POWER_COMMAND
    WIZARD_DRAW = "wizard draw", Phase.DRAW
    PILLAGE = "pillage", Phase.AGE_END
    NOTHING = "nothing", Phase.GAME_OVER

    __hash__ = object.__hash__

    def __init__(self, _: str, phase: Phase) -> None:
        self.phase = phase


# A game rests only where a player has something to answer, so one move may pass through several phases:
# recruiting the last Dragon goes from Choose action, through Draw, to Age end or beyond.
TRANSITIONS: dict[Phase, tuple[Phase, ...]] = {
    Phase.CHOOSE_ACTION: tuple(Phase),
    Phase.BAND_COMMAND: (Phase.BAND_COMMAND, Phase.POWER_COMMAND, Phase.DRAW, Phase.CHOOSE_ACTION),
    Phase.POWER_COMMAND: (Phase.BAND_COMMAND, Phase.POWER_COMMAND, Phase.DRAW, Phase.CHOOSE_ACTION),
    Phase.DRAW: (Phase.CHOOSE_ACTION, Phase.AGE_END, Phase.GAME_OVER),
    Phase.AGE_END: (Phase.AGE_END, Phase.CHOOSE_ACTION),
    Phase.GAME_OVER: (),
}
