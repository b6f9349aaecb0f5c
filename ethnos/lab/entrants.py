"""The bots that can be entered: ours by name, and anyone's as `module:Class`."""

import inspect
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

from ethnos.bots import Bot, make_bot
from ethnos.state.messages import EthnosError, excerpt, message


def enter(name: str, seed: str) -> Bot:
    """A new bot for one game. A class whose constructor has a `seed` parameter is given the seed."""
    if ":" not in name:
        return make_bot(name, seed)
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            make = getattr(import_module(module), attribute)
            bot: Bot = make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
    except (Exception, SystemExit) as error:
        raise EthnosError(
            message("The bot {name} cannot be loaded: {error}", name=excerpt(name), error=summary(error))
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise EthnosError(message("The bot {name} has no method choose(view).", name=excerpt(name)))
    return bot


def short_name(name: str) -> str:
    return name.partition(":")[2] or name.title()


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}"
