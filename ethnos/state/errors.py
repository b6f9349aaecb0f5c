"""What the engine raises."""

from ethnos.state.messages import EthnosError


class IllegalMoveError(EthnosError):
    """A well-formed move that the rules do not allow now."""


class RulesError(EthnosError):
    """House rules that cannot be read or cannot be played."""


class StateError(RuntimeError):
    """A state that no game can reach."""
