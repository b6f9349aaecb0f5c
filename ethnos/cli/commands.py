"""The list of commands, and running one.

Modules with commands postpone their annotations, so that an option's help is translated when the parser is built.
A command returns its exit status, or None for 0.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from ethnos.cli.host import host
from ethnos.cli.lab import lab
from ethnos.cli.play import play
from ethnos.cli.replay import replay
from ethnos.cli.review import review
from ethnos.cli.rules import rules
from ethnos.cli.screenshot import screenshot
from ethnos.cli.simulate import simulate
from ethnos.cli.stats import stats
from ethnos.cli.usage import UsageError
from ethnos.language import LANGUAGES, say, tr
from ethnos.records.crash import version as installed_version
from ethnos.state.messages import Message, message

COMMANDS: tuple[tuple[Callable[..., int | None], Message], ...] = (
    (play, message("Start a game at once.")),
    (host, message("Open a lobby, or serve one game, for browsers. It needs no window.")),
    (replay, message("Watch a recorded game, or print it.")),
    (screenshot, message("Draw a position of a recorded game as a PNG.")),
    (review, message("Tell the story of a player's game: accuracy, habits and mistakes.")),
    (stats, message("Print the hall of fame.")),
    (simulate, message("Play bots against each other.")),
    (lab, message("Measure the balance of a rule set, as tables and a chart.")),
    (rules, message("Print a rule set as a house-rules file to edit.")),
)


def title(
    context: typer.Context,
    backdrop: Annotated[
        Path | None, typer.Option(metavar=tr("PHOTO"), help=tr("A photo to turn into the table's backdrop."))
    ] = None,
    lang: Annotated[  # listed for the help alone: `choose_language` has already taken it
        str | None,
        typer.Option("--lang", metavar="|".join(LANGUAGES), help=tr("The language, before or after any command.")),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help=tr("Print the version."))] = False,
) -> int | None:
    if version:
        print(f"ethnos {installed_version()}")
        raise typer.Exit
    context.obj = backdrop
    if context.invoked_subcommand:
        return None

    from ethnos.scenes.launch.window import open_title

    return open_title(backdrop)


def run(arguments: list[str]) -> int:
    sys.argv[1:] = arguments  # only here does Typer expand wildcards, which Windows' shells leave to the program
    try:
        return typer.main.get_command(_application()).main(prog_name="ethnos", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise UsageError(message("{problem} (see 'ethnos --help')", problem=error.format_message())) from None
    except SystemExit:  # Typer's answer to a closed pipe
        raise BrokenPipeError from None


def _application() -> typer.Typer:
    application = typer.Typer(
        add_completion=False, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
    )
    about = tr("Ethnos, a card and area-control game for 2 to 6 players. With no command, opens the title screen.")
    application.callback(invoke_without_command=True, help=about)(_expanding_home(title))
    for command, purpose in COMMANDS:
        application.command(help=say(purpose), short_help=say(purpose))(_expanding_home(command))
    return application


def _expanding_home(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Neither Typer nor a Unix shell expands the `~` of `--out=~/table.png`."""

    @wraps(command)
    def expanding(**options: object) -> int | None:
        paths = {name: value for name, value in options.items() if isinstance(value, Path)}
        # Path.expanduser would raise for an unknown user.
        return command(**options | {name: Path(os.path.expanduser(path)) for name, path in paths.items()})  # noqa: PTH111

    return expanding
