"""`ethnos stats`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from ethnos.cli.terminal import print_table, tell
from ethnos.language import say, tr
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Index
from ethnos.people.person import Person
from ethnos.people.ratings import ratings
from ethnos.people.survey import hall_of
from ethnos.people.words import counting_note, date_of, figure_headings, figures_of, rival_name, share, tribe_name
from ethnos.state.messages import EthnosError
from ethnos.state.results import SOURCES


def stats(as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False) -> None:
    hall = hall_of(_whole_index())
    histories = ratings(hall.counted)
    if as_json:
        print(json.dumps(_as_json(hall, histories)))
        return
    if hall.people:
        _print_people(hall, histories)
        _print_records(hall)
        _print_details(hall)
    tell(counting_note(hall))


def _whole_index() -> Index:
    """The index, brought up to date on every core."""
    from rich.console import Console
    from rich.progress import Progress

    from ethnos.lab.workers import results

    index, console = Index(), Console(stderr=True)
    if index.trouble:
        raise EthnosError(index.trouble)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(tr("Reading the games"), total=1)
        for done in index.read_in_batches(results):
            bar.update(task, completed=done)
    return index


def _print_people(hall: HallOfFame, histories: dict[str, list[int]]) -> None:
    rows = [(person.name, *figures_of(person, histories.get(person.key, []))) for person in hall.people]
    print_table((tr("Person"), *figure_headings()), rows)
    print()


def _print_records(hall: HallOfFame) -> None:
    if records := hall.records():
        rows = [(say(record.title), record.value, record.holder.name, date_of(record.game)) for record in records]
        print_table((tr("House records"), "", "", ""), rows)
        print()


def _print_details(hall: HallOfFame) -> None:
    people = hall.people
    sources = [(person.name, *person.glory_by_source().values()) for person in people]
    tribes = [
        (person.name, tribe_name(tribe), tally.games, share(tally.wins))
        for person in people
        for tribe, tally in person.by_leading_tribe().items()
    ]
    rivals = [
        (person.name, rival_name(hall, rival), *rivalry)
        for person in people
        for rival, rivalry in person.rivalries().items()
    ]
    tables = (
        ((tr("Glory by source"), *map(say, SOURCES.values())), sources),
        ((tr("By leading tribe"), "", tr("Games"), tr("Wins")), tribes),
        ((tr("Head to head"), "", tr("Ahead"), tr("Behind"), tr("Tied")), rivals),
    )
    for headings, rows in tables:
        if rows:
            print_table(headings, rows)
            print()


def _as_json(hall: HallOfFame, histories: dict[str, list[int]]) -> dict[str, object]:
    return {
        "people": [_person_as_json(hall, person, histories.get(person.key, [])) for person in hall.people],
        "records": [
            {"title": str(record.title), "value": record.value, "name": record.holder.name, "file": record.game.file}
            for record in hall.records()
        ],
        "counted": len(hall.counted),
        "left_out": len(hall.left_out),
        "damaged": hall.damaged,
    }


def _person_as_json(hall: HallOfFame, person: Person, history: list[int]) -> dict[str, object]:
    return {
        "name": person.name,
        "games": person.games,
        "wins": person.wins,
        "best_glory": person.best_glory,
        "largest_band": person.largest_band,
        "glory_by_source": person.glory_by_source(),
        "by_leading_tribe": {tribe: tally._asdict() for tribe, tally in person.by_leading_tribe().items()},
        "rating": history[-1] if history else None,
        "ratings": history,
        "head_to_head": [
            ({"bot": rival.key} if rival.is_bot else {"name": hall.known[rival.key].name}) | rivalry._asdict()
            for rival, rivalry in person.rivalries().items()
        ],
    }
