"""`ethnos screenshot`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated

import typer

from ethnos.cli.usage import UsageError, check_picture_path, parse_number, warn_of_secrets
from ethnos.language import tr
from ethnos.records.disk import write_picture
from ethnos.records.files import read_record
from ethnos.records.record import RecordError
from ethnos.records.replay import replay
from ethnos.state.messages import excerpt, message

SMALLEST, LARGEST = (640, 340), (7680, 4320)


def screenshot(
    file: Annotated[Path, typer.Argument(metavar=tr("FILE"), help=tr("A game record."), readable=False)],
    out: Annotated[Path, typer.Option(metavar="PNG", help=tr("The picture to write."), readable=False)],
    move: Annotated[
        str | None, typer.Option(metavar="N", help=tr("Draw the table after this many moves. All if left out."))
    ] = None,
    size: Annotated[str, typer.Option(metavar=tr("WxH"), help=tr("The picture's size in pixels."))] = "1280x720",
) -> None:
    pixels = parse_size(size)
    game = replay(read_record(file))
    if game.error:
        raise RecordError(game.error)
    moves = len(game.moves) if move is None else parse_number("--move", move, 0, len(game.moves))
    check_picture_path(out)

    from ethnos.scenes.launch.window import screenshot as draw_table

    write_picture(out, draw_table(game, moves, pixels))
    warn_of_secrets(game)


def parse_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text):
        width, height = int(found[1]), int(found[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    smallest, largest = ("{}x{}".format(*size) for size in (SMALLEST, LARGEST))
    raise UsageError(
        message("--size goes from {least} to {most}, not {size}.", least=smallest, most=largest, size=excerpt(text))
    )
