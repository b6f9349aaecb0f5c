"""The bots as characters, weakest first."""

from attrs import frozen

from ethnos.state.messages import Message, message


@frozen
class Level:
    id: str
    """What records, commands and `make_bot` call it."""
    name: Message
    difficulty: Message
    style: Message

    @property
    def portrait(self) -> str:
        """A sprite of 32 by 32 pixels."""
        return f"rival/{self.id}"

    @property
    def icon(self) -> str:
        """A sprite of 16 by 16 pixels."""
        return f"rival/{self.id}_icon"


LADDER = (
    Level("wanderer", message("Hare"), message("Beginner"), message("Collects what matches and never reads the map.")),
    Level("hoarder", message("Squirrel"), message("Easy"), message("Saves up for big bands and forgets the Dragons.")),
    Level("raider", message("Boar"), message("Casual"), message("Charges at any marker and overlooks powers.")),
    Level("settler", message("Badger"), message("Medium"), message("Plays soundly, but digs in where it has begun.")),
    Level("chaser", message("Wolf"), message("Tricky"), message("Hunts the kingdoms that are within its reach.")),
    Level("planner", message("Stag"), message("Hard"), message("Judges well, but tries only the obvious moves.")),
    Level("smart", message("Fox"), message("Expert"), message("Minds what it gives away, and weighs many moves.")),
    Level("master", message("Owl"), message("Master"), message("Watches every rival and plays for the win.")),
)
LEVELS = {level.id: level for level in LADDER}
BOT_NAMES = tuple(LEVELS)
