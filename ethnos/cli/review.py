"""`ethnos review`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ethnos.cli.progress import work_through
from ethnos.cli.terminal import tell
from ethnos.cli.usage import UsageError
from ethnos.language import decimal, tr
from ethnos.narration.moves import describe_move
from ethnos.records.files import read_record
from ethnos.records.record import RecordError, plain
from ethnos.records.replay import replay
from ethnos.state.messages import excerpt, message
from ethnos.state.view import view

if TYPE_CHECKING:
    from ethnos.bots.review import Mistake


def review(
    file: Annotated[Path, typer.Argument(metavar=tr("FILE"), help=tr("A game record."), readable=False)],
    player: Annotated[str, typer.Option(metavar=tr("NAME"), help=tr("Whose decisions to look at."))],
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False,
) -> int:
    from ethnos.bots.review import costliest, judge

    game = replay(read_record(file))
    if game.error:
        raise RecordError(game.error)
    seat = _seat_of(player, game.record.names)
    decisions = [
        (view(state, seat), move, number)
        for number, (state, move) in enumerate(zip(game.states, game.moves, strict=False), 1)
        if state.turn == seat
    ]
    verdicts: list[Mistake | None] = []
    if status := work_through(lambda index: judge(*decisions[index]), len(decisions), 1, verdicts.append):
        return status
    mistakes = costliest(filter(None, verdicts))
    if as_json:
        print(json.dumps({"mistakes": list(map(_as_json, mistakes))}))
    else:
        _print_mistakes(game.record.names[seat], mistakes)
    return 0


def _seat_of(player: str, names: tuple[str, ...]) -> int:
    """Letter case matters only between names that differ in nothing else."""
    name = plain(player)
    if name in names:
        return names.index(name)
    for seat, other in enumerate(names):
        if other.casefold() == name.casefold():
            return seat
    raise UsageError(message("{name} is not in this game: use {names}.", name=excerpt(player), names=names))


def _as_json(mistake: Mistake) -> dict[str, object]:
    return {"move": mistake.move, "played": str(mistake.played), "better": str(mistake.better), "cost": mistake.cost}


def _print_mistakes(name: str, mistakes: tuple[Mistake, ...]) -> None:
    if not mistakes:
        tell(message("No clear mistakes by {name}.", name=name))
        return
    tell(message("The costliest decisions by {name}:", name=name))
    for mistake in mistakes:
        print()
        tell(message("Move {number} lost about {cost} Glory.", number=mistake.move, cost=decimal(mistake.cost)))
        print("  " + tr("Played: {move} ({notation})", move=describe_move(mistake.played), notation=mistake.played))
        print("  " + tr("Better: {move} ({notation})", move=describe_move(mistake.better), notation=mistake.better))
