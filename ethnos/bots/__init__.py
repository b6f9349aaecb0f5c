"""Computer opponents: a view in, a move out."""

from typing import Protocol

from attrs import evolve

from ethnos.bots.chaser import Amateur, Chaser
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.levels import BOT_NAMES
from ethnos.bots.wanderer import Wanderer
from ethnos.state.chance import normalise_seed
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.moves import Move
from ethnos.state.view import View

BLIND_SPOTS = {
    "hoarder": {"pace": 0.0, "turn": 0.3, "luck": 2.4},
    "raider": {"turn": 1.0, "marker": 0.0, "presence": 5.0, "centaur": 0.0, "troll": 0.0, "wizard": 0.0},
    "settler": {"arrival": 0.2, "drift": 0.2, "presence": 0.0, "centaur": 0.0, "troll": 0.0, "wizard": 0.0},
}
"""The levels below the chaser are chasers who misjudge these weights."""
BREADTHS = {"planner": 1, "smart": 3}
"""The levels between the chaser and the master differ in how many moves they try."""


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


def make_bot(name: str, seed: str | int) -> Bot:
    """A bot's move depends on its seed and the view alone. A bad argument raises `ValueError`."""
    seed = normalise_seed(seed)
    level = name.strip().lower() if isinstance(name, str) else None
    if level not in BOT_NAMES:
        raise EthnosError(message("{name} is not a bot: use {names}.", name=excerpt(name), names=BOT_NAMES))
    if level == "wanderer":
        return Wanderer(seed)
    if level in BLIND_SPOTS:
        return Amateur(evolve(tuned_weights(), **BLIND_SPOTS[level]))
    if level == "chaser":
        return Chaser()

    from ethnos.bots.master import Master  # the network needs NumPy, which is slow to import
    from ethnos.bots.smart import Smart

    return Smart(seed, BREADTHS[level]) if level in BREADTHS else Master(seed)
