"""`ethnos review`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ethnos.cli.usage import seat_named, warn_of_secrets
from ethnos.language import say, tr
from ethnos.records.files import read_record
from ethnos.records.record import Record, RecordError
from ethnos.records.replay import replay

if TYPE_CHECKING:
    from ethnos.coach.story import Story


def review(
    file: Annotated[Path, typer.Argument(metavar=tr("FILE"), help=tr("A game record."), readable=False)],
    player: Annotated[str, typer.Option(metavar=tr("NAME"), help=tr("Whose decisions to look at."))],
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False,
) -> None:
    game = replay(read_record(file))
    if game.error:
        raise RecordError(game.error)
    seat = seat_named(player, game.record.names)
    warn_of_secrets(game)
    story = _worked_out(game.record, seat)
    if as_json:
        print(json.dumps(_as_json(story)))
    else:
        _print_story(story)


def _worked_out(record: Record, seat: int) -> Story:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    from ethnos.match.reviewing import Reviewing
    from ethnos.match.worker import Worker

    reviewing, console = Reviewing(Worker(), record, seat), Console(stderr=True)
    with Progress(
        BarColumn(), TaskProgressColumn(), console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=1)
        while reviewing.story is None:
            reviewing.advance()
            bar.update(task, completed=reviewing.progress)
    return reviewing.story


def _as_json(story: Story) -> dict[str, object]:
    from ethnos.coach.story_words import lucky_turn_line

    return {
        "mistakes": [
            {"move": each.move, "played": str(each.played), "better": str(each.better), "cost": each.cost}
            for each in story.mistakes
        ],
        **story.grade._asdict(),
        "ages": [grade._asdict() for grade in story.ages],
        "habits": [
            {
                "id": lapses.habit.id,
                "text": f"{lapses.habit.name}. {lapses.habit.advice}",
                "cost": lapses.cost,
                "moves": [mistake.move for mistake in lapses.mistakes],
            }
            for lapses in story.habits
        ],
        "luck": [
            {
                "glory": age.glory,
                "turns": [
                    {"move": turn.move, "glory": turn.glory, "text": str(lucky_turn_line(turn))} for turn in age.turns
                ],
            }
            for age in story.luck
        ],
        "margin": story.split._asdict() if story.split else None,
    }


def _print_story(story: Story) -> None:
    from ethnos.coach.passages import Kind, passages

    for passage in passages(story):
        lines = [say(each.text) + (f" ({each.move})" if each.move else "") for each in passage.remarks]
        if passage.kind is Kind.HABIT:
            lines.append(f"{tr('Moves:')} {', '.join(str(moment.move) for moment in passage.moments)}")
        if passage.kind is Kind.SUMMARY:
            print(say(passage.title), *lines, sep="\n")
        else:
            print("", say(passage.title), *(f"  {line}" for line in lines), sep="\n")
