"""Running a guest's code, which may print, hang or raise."""

import importlib
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from ethnos.language import say, tr
from ethnos.state.messages import Message

PATIENCE = 10.0
"""In seconds. A slower bot is named but never stopped, so that no clock decides a game."""
_LOADERS = (str(Path(__file__).parent), str(Path(importlib.__file__).parent), "<frozen ")


@contextmanager
def guest_code(if_slow: Message) -> Iterator[None]:
    """What the code prints goes to standard error, where it cannot spoil the results."""
    alarm = threading.Timer(PATIENCE, _tell_of_delay, (if_slow, threading.get_ident()))
    alarm.start()
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        alarm.cancel()


def summary(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}"


def trace_of(error: BaseException) -> str:
    """Its traceback through the guest's code, or nothing if that was never reached."""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack = _guest_frames(trace.stack)
    return "".join(trace.format()) if trace.stack or isinstance(error, SyntaxError) else ""


def _tell_of_delay(what: Message, thread: int) -> None:
    stack = traceback.extract_stack(sys._current_frames()[thread])
    called = max(index for index, frame in enumerate(stack) if frame.filename.startswith(_LOADERS[0]))
    advice = tr("It has taken {seconds} seconds so far. Ctrl-C stops the games.", seconds=f"{PATIENCE:g}")
    where = "".join(_guest_frames(stack[called:]).format())
    print(say(what), advice, f"\n{where}", end="", file=sys.stderr, flush=True)


def _guest_frames(stack: list[traceback.FrameSummary]) -> traceback.StackSummary:
    return traceback.StackSummary.from_list([frame for frame in stack if not frame.filename.startswith(_LOADERS)])
