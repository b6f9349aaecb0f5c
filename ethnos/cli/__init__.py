"""The command line. Exit status: 0 done, 1 a bad file or an illegal move in it, 2 wrong usage."""

import errno
import sys
from collections.abc import Sequence

from ethnos.cli.terminal import INTERRUPTED, complain, is_closed_pipe, prepare_streams, silence_output
from ethnos.cli.usage import UsageError, choose_language
from ethnos.state.messages import EthnosError, message


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        status = _run(choose_language(sys.argv[1:] if arguments is None else arguments))
        print(end="", flush=True)
    except EthnosError as error:
        complain(error.reason)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return _stop_for(error)
    return status


def _run(arguments: list[str]) -> int:
    if not arguments:  # the title screen need not wait for the parser to load
        from ethnos.scenes.launch.window import open_title

        return open_title(None)

    from ethnos.cli.commands import run

    return run(arguments)


def _stop_for(error: Exception) -> int:
    if is_closed_pipe(error):  # the reader, such as `head`, has all that it wants
        silence_output()
        return 0
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        silence_output()
        complain(message("The output could not be written: the disk is full."))
        return 1

    from ethnos.records.crash import write_report

    complain(message("Something unexpected went wrong: {error}", error=f"{type(error).__name__}: {error}"))
    if report := write_report(error, None):
        complain(message("There is a report in {path}.", path=report))
    return 1
