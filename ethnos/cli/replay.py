"""`ethnos replay`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from ethnos.cli.terminal import print_table, tell
from ethnos.cli.usage import UsageError, warn_of_secrets
from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.records import replay as replays
from ethnos.records.files import read_record
from ethnos.records.record import RecordError
from ethnos.records.replay import Replay
from ethnos.records.rule_values import changed_rules
from ethnos.state.events import AgeBegan
from ethnos.state.game import State
from ethnos.state.messages import counted, message


def replay(
    file: Annotated[Path, typer.Argument(metavar=tr("FILE"), help=tr("A game record."), readable=False)],
    as_text: Annotated[bool, typer.Option("--text", help=tr("Print the log and the scores."))] = False,
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False,
) -> int:
    if as_text and as_json:
        raise UsageError(message("Choose --text or --json, not both."))
    game = replays.replay(read_record(file))
    if not as_text and not as_json:
        from ethnos.scenes.launch.window import open_replay

        return open_replay(game, file)

    if as_text:
        _print_heading(game)
        _print_log(game)
        _print_scores(game)
    if game.error:
        raise RecordError(game.error)
    if as_json:
        print(json.dumps(_result(game.final)))
    else:
        warn_of_secrets(game)
    return 0


def _result(state: State) -> dict[str, object]:
    return {
        "over": state.is_over,
        "glory": state.glory,
        "glory_after_age": [age.glory for age in state.history],
        "winners": state.winners,
    }


def _print_heading(game: Replay) -> None:
    record = game.record
    if record.title:
        tell(record.title)
    tell(message("Rules: {rules}. Seed: {seed}.", rules=record.rules.base, seed=record.seed))
    if changed := changed_rules(record.rules):
        tell(message("House rules: {keys}.", keys=changed))
    tell(message("Players: {names}.", names=record.names))
    tell(message("Tribes: {tribes}.", tribes=game.final.tribes))


def _print_log(game: Replay) -> None:
    """What the whole table saw, with each move's number beside its first line."""
    print()
    for number, events in enumerate(((AgeBegan(1, game.states[0].turn),), *game.events)):
        lines = [line for event in events if (line := describe(event.public(), game.record.names))]
        for index, line in enumerate(lines):
            print(f"{number if number and not index else '':>5}  {say(line)}")
    print()


def _print_scores(game: Replay) -> None:
    state, names = game.final, game.record.names
    headings = [tr("Player"), *(tr("After Age {age}", age=result.age) for result in state.history), tr("Glory")]
    rows = [(names[seat], *(result.glory[seat] for result in state.history), state.glory[seat]) for seat in state.seats]
    print_table(headings, rows)
    print()
    if state.is_over:
        winners = tuple(names[seat] for seat in state.winners)
        tell(counted("Winner: {names}.", "Winners: {names}.", len(winners), names=winners))
    else:
        tell(message("Unfinished: {name} is to move in Age {age}.", name=names[state.turn], age=state.age))
