"""The bots on offer, weakest first."""

from ethnos.bots.bot import Bot
from ethnos.bots.chaser import Chaser
from ethnos.bots.wanderer import Wanderer
from ethnos.state.chance import normalise_seed
from ethnos.state.messages import EthnosError, excerpt, message

BOT_NAMES = ("wanderer", "chaser", "smart")


def make_bot(name: str, seed: str | int) -> Bot:
    """A bot's move depends on its seed and the view alone. A bad argument raises `ValueError`."""
    seed = normalise_seed(seed)
    match name.strip().lower() if isinstance(name, str) else None:
        case "wanderer":
            return Wanderer(seed)
        case "chaser":
            return Chaser()
        case "smart":
            from ethnos.bots.smart import Smart  # only this bot needs NumPy, which is slow to import

            return Smart(seed)
    raise EthnosError(message("{name} is not a bot: use {names}.", name=excerpt(name), names=BOT_NAMES))
