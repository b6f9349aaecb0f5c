"""Computer opponents: a view in, a move out."""

from ethnos.bots.bot import Bot
from ethnos.bots.levels import BOT_NAMES
from ethnos.bots.roster import make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
