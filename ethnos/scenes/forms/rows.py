"""A table in a list: who is at it and how it stands, in enough words to tell it from the others."""

from datetime import date

from ethnos.hosting.group import Listing, Pace, Person, Reach, Stage
from ethnos.hosting.lobby import Lobby
from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.people.daily import day_of
from ethnos.people.trials import trial_of
from ethnos.records.record import Record
from ethnos.scenes.setup.presets import rules_title
from ethnos.state.messages import message

PACES = {Pace.LIVE: message("Live"), Pace.DAYS: message("Over days")}


def is_awaited(lobby: Lobby, listing: Listing, person: Person | None) -> bool:
    table = lobby.open.get(listing.id)
    return bool(table and person and table.awaited_person == person.id and listing.reach is not Reach.ALONE)


def row_words(lobby: Lobby, listing: Listing, person: Person | None) -> tuple[str, str]:
    """A title, and a line of details."""
    names = lobby.names_at(listing)
    number = tr("Table {number}", number=listing.number)
    if listing.stage is Stage.FINISHED and (result := _result(lobby, listing, names)):
        return result
    if listing.stage is Stage.WAITING:
        is_offer = any(chair.is_invited for chair in listing.chairs)
        facts = [tr("Rematch on offer") if is_offer else tr("Not begun")]
        facts.append(rules_title(listing.plan.rules, listing.plan.house_rules_name))
    elif listing.id in lobby.troubles or not (record := lobby.record_of(listing)) or listing.stage is Stage.FINISHED:
        facts = [tr("Closed for now")]
    else:
        facts = [*_turn(lobby, listing, person, names), _kind_of_game(listing, record)]
    facts += [say(PACES[Pace.DAYS])] if listing.pace is Pace.DAYS else []
    return ", ".join(names) or number, " · ".join([*facts, number])


def _kind_of_game(listing: Listing, record: Record) -> str:
    if trial := trial_of(record.challenge):
        return say(trial.story.title)
    return tr("Daily deal") if day_of(record.challenge) else rules_title(record.rules, listing.plan.house_rules_name)


def _turn(lobby: Lobby, listing: Listing, person: Person | None, names: list[str]) -> list[str]:
    if not (table := lobby.open.get(listing.id)):
        return [tr("Paused")]
    view = table.match.view(None)
    is_mine = person is not None and table.awaited_person == person.id
    return [
        tr("Your turn") if is_mine else tr("{name} to move", name=names[view.turn]),
        tr("Age {age}", age=age_numeral(view.age)),
    ]


def _result(lobby: Lobby, listing: Listing, names: list[str]) -> tuple[str, str] | None:
    if not (summary := lobby.summary_of(listing)).winners or len(names) != len(summary.glory):
        return None
    winners = tuple(names[seat] for seat in summary.winners)
    title = trn("{names} won", "{names} shared the win", len(winners), names=winners)
    ranking = sorted(range(len(names)), key=lambda seat: (seat not in summary.winners, -summary.glory[seat]))
    details = [", ".join(f"{names[seat]}: {summary.glory[seat]}" for seat in ranking)]
    if summary.stand_ins:
        details.append(tr("A bot stood in for {names}", names=tuple(names[seat] for seat in summary.stand_ins)))
    details.append(tr("Table {number}", number=listing.number))
    return f"{title} · {date.fromtimestamp(listing.ended_at).isoformat()}", " · ".join(details)
