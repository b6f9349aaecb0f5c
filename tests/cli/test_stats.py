import json
import random
from collections import Counter, defaultdict

import pytest
from attrs import evolve

from ethnos.records.record import BranchPoint, Handover, Record, Seat
from ethnos.state.moves import Band, parse_move
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.scoring import final_merit
from ethnos.state.turn import play
from tests.people.shelf import finished, game, shelve
from tests.records.samples import refuse_listing

NAMES = ("Ana", "Bruno", "Clara", "Davi", "Élio")
HOUSE_RULES = evolve(CLASSIC, band_glory=(9, 19, 29))
RULES = (CLASSIC, CLASSIC, CLASSIC, CLASSIC, CONQUEST, HOUSE_RULES)


def simulated_library(dice):
    """Shelves games of every kind, and yields the record and the last state of those that should count."""
    for number in range(40):
        seats = tuple(Seat(str(seat)) for seat in range(2 + number % 3))
        deal, state = finished(Record(str(number), seats, RULES[number % 6]))
        names = [dice.choice((name, name.upper())) for name in dice.sample(NAMES, len(seats))]
        players = tuple(Seat(name, dice.choice((None, None, None, "chaser"))) for name in names)
        handovers = (Handover(5, 0, "smart"),) if dice.random() < 0.15 else ()
        record = evolve(deal, players=players, id=str(number), handovers=handovers)
        spoilt = [
            {"moves": deal.moves[:-3]},
            {"moves": (*deal.moves[:9], "fly")},
            {"branched_from": BranchPoint(2)},
            {"secrets_opened": True},
        ]
        if dice.random() < 0.25:
            shelve(evolve(record, **dice.choice(spoilt)))
        else:
            shelve(*[record] * dice.choice((1, 1, 1, 2)))
            yield record, state


def bands_by_seat(record):
    state, bands = record.start(), defaultdict(list)
    for move in map(parse_move, record.moves):
        if isinstance(move, Band):
            bands[state.to_move].append(move)
        state, _ = play(state, move)
    return bands


def recount_seat(counts, record, state, seat, bands):
    win = (seat in state.winners) / len(state.winners)
    counts["wins"] += win
    counts["best_glory"] = max(counts["best_glory"], state.glory[seat])
    counts["largest_band"] = max(counts["largest_band"], *(band.size for band in bands))
    counts["glory"] += state.glory[seat]
    counts["bands"] += sum(age.earnings[seat].bands for age in state.history)
    counts["kingdoms"] += sum(sum(age.earnings[seat].kingdoms) for age in state.history)
    ((tribe, _),) = Counter(str(band.leader.tribe) for band in bands for _ in range(band.size)).most_common(1)
    counts[tribe, "games"] += 1
    counts[tribe, "wins"] += win
    rivals = [other for other in state.seats if other != seat and not (record.handovers and other == 0)]
    counts["rated"] += record.rules != HOUSE_RULES and (bool(rivals) or not record.players[0].bot)
    for other in rivals:
        if not record.players[other].bot:
            own, theirs = final_merit(state, seat), final_merit(state, other)
            outcome = "ahead" if own > theirs else "behind" if own < theirs else "level"
            counts[record.names[other].lower(), outcome] += 1


def as_counts(person):
    counts = Counter({key: person[key] for key in ("games", "wins", "best_glory", "largest_band")})
    sources = person["glory_by_source"]
    counts.update(glory=sum(sources.values()), bands=sources["bands"], kingdoms=sources["kingdoms"])
    counts["rated"] = len(person["ratings"])
    for tribe, tally in person["by_leading_tribe"].items():
        counts.update({(tribe, key): value for key, value in tally.items()})
    for rival in person["head_to_head"]:
        if "name" in rival:
            counts.update({(rival["name"].lower(), key): rival[key] for key in ("ahead", "behind", "level")})
    return counts


@pytest.mark.parametrize("seed", [1, 2])
def test_the_statistics_equal_a_plain_recount(ethnos, seed):
    recount, games, most_glory = defaultdict(Counter), list(simulated_library(random.Random(seed))), 0
    for record, state in games:
        bands = bands_by_seat(record)
        for seat, player in enumerate(record.players):
            if not player.bot:
                recount[player.name.lower()]["games"] += 1
            if not record.bots[seat]:
                recount_seat(recount[player.name.lower()], record, state, seat, bands[seat])
                most_glory = max(most_glory, 0 if record.rules == HOUSE_RULES else state.glory[seat])
    printed = json.loads(ethnos("stats", "--json").out)
    assert {person["name"].lower(): as_counts(person) for person in printed["people"]} == recount
    assert (len(recount), printed["counted"], printed["records"][0]["value"]) == (len(NAMES), len(games), most_glory)


def test_an_empty_library_has_no_people(ethnos):
    assert json.loads(ethnos("stats", "--json").out)["people"] == []
    assert ethnos("stats").out == "No game has been finished yet.\n"


def test_the_tables_keep_names_as_text_and_tell_of_damage(ethnos):
    shelve(game("[bold]Ana", "bot:smart"), "{")
    out = ethnos("stats").out
    assert "[bold]Ana" in out and "House records" in out and "Head to head" in out
    assert out.endswith("1 game counts. 1 damaged file was skipped.\n")


def test_a_library_that_cannot_be_read_is_an_error(ethnos, monkeypatch):
    refuse_listing(monkeypatch)
    result = ethnos("stats")
    assert (result.status, result.out) == (1, "") and "permission is denied" in result.err
