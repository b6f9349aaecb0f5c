"""`ethnos review`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ethnos.cli.terminal import tell, work_through
from ethnos.cli.usage import seat_named, warn_of_secrets
from ethnos.language import decimal, say, tr
from ethnos.narration.moves import describe_move
from ethnos.records.files import read_record
from ethnos.records.record import RecordError
from ethnos.records.replay import replay
from ethnos.state.messages import message
from ethnos.state.view import view

if TYPE_CHECKING:
    from ethnos.coach.verdicts import BestMove, Mistake, Verdict


def review(
    file: Annotated[Path, typer.Argument(metavar=tr("FILE"), help=tr("A game record."), readable=False)],
    player: Annotated[str, typer.Option(metavar=tr("NAME"), help=tr("Whose decisions to look at."))],
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False,
) -> int:
    from ethnos.coach.review import costliest, finest, judge

    game = replay(read_record(file))
    if game.error:
        raise RecordError(game.error)
    seat = seat_named(player, game.record.names)
    warn_of_secrets(game)
    decisions = [
        (view(state, seat), move, number)
        for number, (state, move) in enumerate(zip(game.states, game.moves, strict=False), 1)
        if state.turn == seat
    ]
    verdicts: list[Verdict] = []
    if status := work_through(lambda index: judge(*decisions[index]), len(decisions), 1, verdicts.append):
        return status
    mistakes = costliest(verdicts)
    if as_json:
        print(json.dumps({"mistakes": list(map(_as_json, mistakes))}))
    else:
        _print_review(game.record.names[seat], mistakes, finest(verdicts))
    return 0


def _as_json(mistake: Mistake) -> dict[str, object]:
    return {"move": mistake.move, "played": str(mistake.played), "better": str(mistake.better), "cost": mistake.cost}


def _print_review(name: str, mistakes: tuple[Mistake, ...], best: BestMove | None) -> None:
    if mistakes:
        tell(message("The costliest decisions by {name}:", name=name))
    else:
        tell(message("No clear mistakes by {name}.", name=name))
    for mistake in mistakes:
        print()
        if mistake.is_decisive:
            tell(message("Move {number} could decide the game.", number=mistake.move))
        else:
            tell(message("Move {number} lost about {cost} Glory.", number=mistake.move, cost=decimal(mistake.cost)))
        print("  " + tr("Played: {move} ({notation})", move=describe_move(mistake.played), notation=mistake.played))
        print("  " + tr("Better: {move} ({notation})", move=describe_move(mistake.better), notation=mistake.better))
        print("  " + say(mistake.why))
    if best:
        print()
        tell(
            message(
                "The best was move {number}, which gained about {gain} Glory.",
                number=best.move,
                gain=decimal(best.gain),
            )
        )
        print("  " + tr("Played: {move} ({notation})", move=describe_move(best.played), notation=best.played))
        print("  " + say(best.why))
