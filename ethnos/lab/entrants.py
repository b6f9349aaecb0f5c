"""The bots that can be entered: ours by name, and a guest's as `module:Class`."""

import inspect
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from ethnos.bots import Bot, make_bot
from ethnos.lab.custom_bots import guest_code, summary, trace_of
from ethnos.state.messages import EthnosError, Message, excerpt, message


class LoadError(EthnosError):
    def __init__(self, reason: Message, trace: str = "") -> None:
        super().__init__(reason)
        self.trace = trace


def is_guest(name: str) -> bool:
    return ":" in name


def short_name(name: str) -> str:
    return name.partition(":")[2] or name.title()


def enter(name: str, seed: str) -> Bot:
    """A new bot for one game. A class whose constructor has a `seed` parameter is given the seed."""
    if not is_guest(name):
        return make_bot(name, seed)
    module, _, attribute = name.partition(":")
    try:
        with guest_code(message("The bot {name} is still loading.", name=excerpt(name))):
            make = getattr(_module(Path.cwd(), module.removesuffix(".py")), attribute)
            bot: Bot = make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
    except (Exception, SystemExit) as error:
        reason = message("The bot {name} cannot be loaded: {error}", name=excerpt(name), error=summary(error))
        raise LoadError(reason, trace_of(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise LoadError(message("The bot {name} has no method choose(view).", name=excerpt(name)))
    return bot


@cache
def _module(folder: Path, name: str) -> ModuleType:
    """A file in the folder comes first, even one named like a module of Python's, such as `random.py` or `test.py`."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    file = folder / f"{name.replace('.', '/')}.py"
    spec = spec_from_file_location(f"guest_{name.replace('.', '_')}", file)
    if not file.is_file() or spec is None or spec.loader is None or _is_found_at(name, file):
        return import_module(name)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _is_found_at(name: str, file: Path) -> bool:
    """Whether a plain import would reach this file, and not another module of its name."""
    package = find_spec(name.partition(".")[0])
    places = [package.origin, *(package.submodule_search_locations or ())] if package else []
    return any(file.is_relative_to(Path(place).resolve()) for place in places if place)
