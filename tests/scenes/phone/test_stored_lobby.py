"""A lobby as release 2.0.0 stored it opens whole. Never regenerate the sample."""

import shutil

from benchmarks.venue import Handset
from ethnos.hosting.links import Pace
from tests.records.samples import ROOT
from tests.scenes.phone.tables import Friends


def test_its_link_tables_seats_and_results_are_all_there(home):
    shutil.copytree(ROOT / "tests" / "data" / "lobby1", home)
    friends = Friends()
    joao = Handset(friends, "47eb49de2ec9b08da03e76bb01731d6e", f"{6:032x}")
    (plan,), (table,) = friends.tables.group.plans, friends.tables.open
    assert ("João, Squirrel Not begun · Conquest · Live" in joao.labels, plan.tribes) == (True, ["troll"])
    joao.tap("Davi won · 2027-01-01 Davi: 64, Clara: 18")
    assert joao.frame.status == "Davi wins!"
    bruno = Handset(friends, table.links.invite, f"{3:032x}")
    assert (bruno.hand, table.links.pace) == (["elf:ithys", "elf:ithys", "elf:rhea"], Pace.DAYS)
    assert "Bruno's seat moved to another device." in bruno.text
