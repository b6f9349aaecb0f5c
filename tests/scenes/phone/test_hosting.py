"""What the match accepts from phones, and who holds a seat as phones come and go."""

from contextlib import closing

import pytest

from ethnos.match.match import Control
from ethnos.match.starting import new_match
from ethnos.records.crash import write_report
from tests.hosting.client import until
from tests.scenes.driver import record_of
from tests.scenes.phone.table import Page, host


@pytest.fixture
def hosting():
    with closing(host(new_match(record_of(3, first=0)))) as hosting:
        yield hosting


def leave(hosting, page, seat):
    page.socket.close()
    until(lambda: not hosting.lobby.is_connected(seat), hosting.update)


def test_a_seat_goes_to_its_phone_when_that_arrives(hosting):
    Page(hosting, 1)
    assert hosting.match.controls == [Control.SCREEN, Control.PHONE, Control.SCREEN]


@pytest.mark.parametrize(
    ("seat", "move", "age", "reason"),
    [
        (1, "draw", 0, "It is Ana's turn."),
        (0, "draw", 1, "The game has moved on"),
        (0, "pillage", 0, ""),
        (0, "band elf:rhea elf:rhea elf:rhea", 0, "You do not hold"),
        (0, "<script>", 0, "is not a move"),
        (0, "\ud800 " * 50, 0, "is not a move"),
    ],
    ids=["wrong seat", "old position", "wrong question", "cards not held", "no move", "no text"],
)
def test_a_bad_move_is_refused_and_changes_nothing(hosting, seat, move, age, reason):
    page = Page(hosting, seat)
    before, saved, prompt = hosting.match.version, hosting.match.path.read_bytes(), page.frame["status"]
    status = page.play(move, before - age)["status"]
    assert reason in status
    assert status != prompt
    assert (hosting.match.version, hosting.match.path.read_bytes()) == (before, saved)


def test_a_repeated_move_is_refused_even_when_the_turn_has_come_round_again(hosting):
    ana = Page(hosting, 0)
    position = ana.frame["position"]
    ana.play("draw")
    for seat in (1, 2):
        hosting.match.play(seat, hosting.match.moves[0])
    ana.next_frame()
    ana.frame_with("Take a display card")
    assert "moved on" in ana.play("draw", position)["status"]
    assert len(hosting.match.moves) == 3


def test_a_phone_undoes_only_its_own_move_and_only_from_the_position_that_it_saw(hosting):
    ana, bruno = Page(hosting, 0), Page(hosting, 1)
    ana.next_frame()
    take = next(name for name in ana.buttons if name.startswith("take "))
    old = ana.frame["position"]
    ana.play(take)
    bruno.frame_with("Take a display card")
    assert "Only Ana" in bruno.tap("undo")["status"]
    ana.frame_with("Bruno's turn")
    ana.tap("undo", old)
    assert hosting.match.record.moves == (take,)
    ana.tap("undo")
    assert hosting.match.record.moves == ()


def test_a_button_that_is_not_on_the_screen_does_nothing(hosting):
    bruno = Page(hosting, 1)
    for name in ("offer bot", "stand in 0", "draw", "hint", "take seat"):
        assert bruno.tap(name)["position"] == bruno.frames[0]["position"]


def test_others_can_give_an_absent_movers_seat_to_a_bot_and_the_phone_takes_it_back_by_returning(hosting):
    ana, bruno = Page(hosting, 0), Page(hosting, 1)
    assert "offer bot" not in bruno.buttons
    leave(hosting, ana, 0)
    bruno.frame_with("their phone is away")
    assert "stand in 0" not in bruno.buttons
    bruno.tap("offer bot")
    assert hosting.match.controls[0] is Control.PHONE
    bruno.tap("stand in 0")
    assert hosting.match.controls[0] is Control.BOT
    assert Page(hosting, 0).frame["your_turn"]
    assert hosting.match.record.bots == (None, None, None)


def test_a_seat_moved_while_its_phone_was_there_stays_moved_until_the_phone_asks(hosting):
    ana = Page(hosting, 0)
    hosting.match.hand_over(0, Control.SCREEN)
    leave(hosting, ana, 0)
    ana = Page(hosting, 0)
    assert ana.frame["status"] == "You are playing on the shared screen."
    assert ana.play("draw")["status"] == "Take your seat back first."
    assert ana.tap("take seat")["your_turn"]
    assert hosting.match.moves == []


def test_a_picked_band_outlasts_a_reconnection_and_others_moves(hosting):
    bruno = Page(hosting, 1)
    card = next(name for name, button in bruno.buttons.items() if button["card"])
    bruno.tap(card)
    assert not any(button["move"] for button in bruno.buttons.values())
    leave(hosting, bruno, 1)
    hosting.match.play(0, hosting.match.view(0).legal_moves[0])
    bruno = Page(hosting, 1)
    assert bruno.buttons[card]["pressed"]
    assert f"band {bruno.buttons[card]['card']}" in {button["move"] for button in bruno.buttons.values()}


def test_no_file_but_their_own_holds_the_secrets_of_links(hosting, home):
    Page(hosting, 0).play("draw")
    write_report(ValueError(repr(hosting.links)), hosting.match.rescue())
    link = hosting.links.of(0)
    secrets = (link.token.encode(), link.code.encode(), link.device.encode())
    files = [path for path in home.rglob("*") if path.is_file()]
    assert {path.parent.name for path in files} >= {"games", "reports", "phones"}
    assert [path.parent.name for path in files if any(each in path.read_bytes() for each in secrets)] == ["phones"]
