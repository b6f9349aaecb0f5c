import json
import random
from collections import Counter, defaultdict

import pytest
from attrs import evolve

from ethnos.records.record import Record, Seat, Source
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.people.shelf import finished, game, shelve

NAMES = ("Ana", "Bruno", "Clara", "Davi", "Élio")


def simulated_library(dice):
    """Shelves games of every kind, and yields the record and the last state of those that should count."""
    for number in range(40):
        seats = tuple(Seat(str(seat)) for seat in range(2 + number % 3))
        deal, state = finished(Record(str(number % 6), seats, CONQUEST if number % 6 == 0 else CLASSIC))
        names = [dice.choice((name, name.upper())) for name in dice.sample(NAMES, len(seats))]
        players = tuple(Seat(name, dice.choice((None, None, None, "chaser"))) for name in names)
        record = evolve(deal, players=players, id=str(number))
        spoilt = [{"moves": deal.moves[:-3]}, {"branched_from": Source(2)}, {"secrets_opened": True}]
        if dice.random() < 0.25:
            shelve(evolve(record, **dice.choice(spoilt)))
        else:
            shelve(*[record] * dice.choice((1, 1, 1, 2)))
            yield record, state


@pytest.mark.parametrize("seed", [1, 2])
def test_the_statistics_equal_a_plain_recount(ethnos, seed):
    recount = defaultdict(Counter)
    for record, state in simulated_library(random.Random(seed)):
        people = [(seat, player.name.lower()) for seat, player in enumerate(record.players) if not player.bot]
        for seat, name in people:
            counts = recount[name]
            counts["games"] += 1
            counts["wins"] += (seat in state.winners) / len(state.winners)
            counts["best_glory"] = max(counts["best_glory"], state.glory[seat])
            counts["glory"] += state.glory[seat]
            counts["bands"] += sum(age.earnings[seat].bands for age in state.history)
            counts.update(other for _, other in people if other != name)
    printed = json.loads(ethnos("stats", "--json").out)["people"]
    assert len(printed) == len(recount) == len(NAMES)
    for person in printed:
        counts = Counter({key: person[key] for key in ("games", "wins", "best_glory")})
        counts["glory"], counts["bands"] = sum(person["glory_by_source"].values()), person["glory_by_source"]["bands"]
        for rival in person["head_to_head"]:
            if "name" in rival:
                counts[rival["name"].lower()] = rival["ahead"] + rival["behind"] + rival["level"]
        assert counts == recount[person["name"].lower()]
        assert sum(tally["games"] for tally in person["by_leading_tribe"].values()) == person["games"]
        assert len(person["ratings"]) == person["games"]


def test_an_empty_library_has_no_people(ethnos):
    assert json.loads(ethnos("stats", "--json").out)["people"] == []
    assert ethnos("stats").out == "No game has been finished yet.\n"


def test_the_tables_keep_names_as_text_and_tell_of_damage(ethnos):
    shelve(game("[bold]Ana", "bot:smart"), "{")
    out = ethnos("stats").out
    assert "[bold]Ana" in out and "House records" in out and "Head to head" in out
    assert out.endswith("1 game counts. 1 damaged file was skipped.\n")
