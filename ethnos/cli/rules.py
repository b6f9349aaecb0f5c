"""`ethnos rules`."""

from __future__ import annotations

from typing import Annotated

import typer

from ethnos.cli.terminal import print_file
from ethnos.cli.usage import chosen_rules
from ethnos.language import tr
from ethnos.records.house_rules import rules_text


def rules(
    name: Annotated[
        str, typer.Argument(metavar=tr("SET"), help=tr("classic, conquest, a preset or a house-rules file."))
    ] = "classic",
) -> None:
    print_file(rules_text(chosen_rules(name)))
