"""A turn finds its player. Every message goes to a mock service on loopback."""

import json
import threading
from base64 import urlsafe_b64decode

import pytest
from attrs import evolve

from benchmarks.venue import Venue
from ethnos.hosting import notifier, push
from ethnos.hosting.group import Pace, Subscription
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import LINGER_SECONDS
from ethnos.hosting.table import PATIENCE_SECONDS
from ethnos.state.cards import KINGDOMS, TRIBES
from ethnos.state.messages import EthnosError
from ethnos.state.moves import DRAW
from tests.hosting.client import until
from tests.hosting.push_service import ON_LOOPBACK, PushService
from tests.scenes.phone.tables import Friends, play_on, second_device

KEYS = {"p256dh": "B" * 87, "auth": "a" * 22}


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert push.subscription_in({"endpoint": endpoint, **KEYS}, "https://games.test/", "en").endpoint == endpoint


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.elsewhere.test/x",
        "https://fcm.googleapis.com@elsewhere.test/x",
        "https://elsewhere.test\\.push.apple.com/x",
        "https://elsewhere.test/.push.apple.com/x",
        "https://elsewhere.test#.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://web.push.apple.com/x\r\nHost: elsewhere.test",
        "https://127.0.0.1/x",
    ],
)
def test_any_other_address_is_refused_and_nothing_is_sent_to_one_that_got_into_the_store(endpoint, monkeypatch):
    monkeypatch.setattr("pywebpush.webpush", lambda *_, **__: pytest.fail("it was sent"))
    with pytest.raises(EthnosError, match="push service"):
        push.subscription_in({"endpoint": endpoint, **KEYS}, "https://games.test/", "en")
    assert push._send(Subscription(endpoint, "", "", "https://games.test/", "en"), "", {}) is push.Outcome.GONE


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(push, "KNOWN_SERVICES", ON_LOOPBACK)
    monkeypatch.setattr(Venue, "url", lambda _, link="": f"https://games.test:8443/ethnos/{link and '#'}{link}")
    with PushService() as service:
        yield service


def told(friends, service, seconds=notifier.GLANCE_SECONDS):
    """Who has been sent what since the last call. None takes a notification back."""
    for pause in (seconds, 1, 1):
        friends.pause(pause)
        for thread in threading.enumerate():
            if thread.name == "push":
                thread.join()
    found, service.notes = [(name, note.get("title")) for name, note in service.received], list(service.received)
    service.received.clear()
    return sorted(found, key=str)


@pytest.fixture
def game(service):
    """The friends, the page of the player to move, and that of the other."""
    friends = Friends()
    pages = friends.start("Ana", "Bruno")
    pages = pages if friends.tables[0].match.to_move == 0 else pages[::-1]
    for page, name in zip(pages, ("first", "second"), strict=True):
        page.tap("Menu", "Notify me", **service.subscription(name))
        page.tap("close")
    assert told(friends, service) == []
    return friends, *pages


def test_a_person_who_is_not_looking_is_told_once_even_over_a_restart(game, service):
    friends, first, second = game
    second.close()
    assert told(friends, service) == []
    first.make(DRAW)
    assert told(friends, service) == [("second", "Your turn")]
    ((_, note),), (headers,) = service.notes, service.headers
    assert (note["link"], note["body"]) == (first.showing.link, "Ana, Bruno · Table 1")
    assert not any(str(word) in json.dumps(note).lower() for word in (*TRIBES, *KINGDOMS))
    claims = json.loads(urlsafe_b64decode(headers["Authorization"].split(".")[1] + "=="))
    assert (claims["sub"], int(headers["TTL"]) >= 24 * 3600) == ("https://games.test", True)
    assert told(friends.again(first), service, 30) == []


@pytest.mark.parametrize("has_looked", [False, True])
def test_a_turn_that_returns_after_an_undo_is_told_again(game, service, has_looked):
    friends, first, second = game
    second.close()
    first.tap(take := next(move for move in first.moves if move.startswith("take")))
    assert told(friends, service) == [("second", "Your turn")]
    if has_looked:
        second.reload()
        told(friends, service)
        second.close()
    first.tap("Undo")
    assert told(friends, service) == [("second", None)] * (not has_looked)
    first.tap(take)
    assert told(friends, service) == [("second", "Your turn")]


def test_the_end_of_a_game_is_told_though_the_service_is_down_until_its_table_has_closed(game, service):
    friends, first, second = game
    first.close(), second.close()
    told(friends, service, LINGER_SECONDS)
    service.status = 500
    play_on(friends.tables[0])
    ended = [("first", "Your game has ended"), ("second", "Your game has ended")]
    assert told(friends, service) == ended
    service.status = 201
    assert (told(friends, service, notifier.RETRY_SECONDS), friends.tables) == (ended, [])
    friends.lobby.table(friends.lobby.listings[0])
    assert told(friends, service, notifier.RETRY_SECONDS) == []


def test_a_page_that_only_watches_its_own_table_leads_to_the_turn(friends):
    page = friends.start("Ana", "Bruno")[friends.tables[0].match.to_move]
    page.open((invite := page.showing.link) + WATCH)
    assert page.showing.turns == ((invite, False, "Your turn"),)


def test_a_page_that_is_open_but_hidden_counts_as_not_looking(game, service):
    friends, first, _ = game
    first.resize(evolve(first.viewport, is_looking=False))
    assert told(friends, service) == [("first", "Your turn")]


def test_a_notification_goes_when_the_turn_is_played_on_another_device(game, service):
    friends, first, _ = game
    first.tap("Menu")
    laptop = second_device(first)
    first.close()
    assert told(friends, service) == [("first", "Your turn")]
    laptop.tap("to table 1")
    laptop.make(DRAW)
    assert told(friends, service) == [("first", None)]
    assert told(friends, service) == []


@pytest.mark.parametrize("pace", Pace)
def test_a_person_is_warned_once_before_a_bot_may_be_called(game, service, pace):
    friends, first, second = game
    friends.tables[0].listing.pace = pace
    first.close()
    assert told(friends, service) == [("first", "Your turn")]
    late = PATIENCE_SECONDS[pace] - notifier.WARNING_SECONDS[pace]
    assert told(friends, service, late) == [("first", "Move soon, or a bot may be called for you")]
    assert "Call a bot" not in second.labels
    assert told(friends, service, PATIENCE_SECONDS[pace]) == []


def test_the_start_and_the_end_of_a_game_are_told_in_the_subscribers_language(service):
    friends = Friends()
    pages = friends.plan("Ana", "Bruno", "Clara")
    for page, name in zip(pages[1:], ("bruno", "clara"), strict=True):
        page.tap(*["Português"] * (name == "clara"), "notify", **service.subscription(name))
        page.close()
    pages[0].tap("Start")
    mover = friends.tables[0].match.to_move
    assert told(friends, service) == [
        ("bruno", "Your turn" if mover == 1 else "Your game has begun"),
        ("clara", "Seu turno" if mover == 2 else "Sua partida começou"),
    ]
    play_on(friends.tables[0])
    assert told(friends, service) == [("bruno", "Your game has ended"), ("clara", "Sua partida terminou")]
    assert told(friends, service, 600) == []


def test_someone_who_left_a_moment_before_the_end_is_told_of_it(game, service):
    friends, first, _ = game
    first.close()
    friends.pause(0.5)
    play_on(friends.tables[0])
    assert told(friends, service, 0.5) == [("first", "Your game has ended")]


def test_a_device_that_was_shut_out_is_told_nothing_more(game, service):
    friends, first, _ = game
    desk = friends.desk()
    desk.tap(f"New link for {friends.lobby.people.of(first.device).name}")
    desk.open(desk.link_in("data-device-link"))
    desk.tap("continue")
    assert told(friends, service) == []


def test_a_service_that_hangs_delays_no_move(game, service):
    friends, first, second = game
    service.may_answer.clear()
    first.close()
    friends.pause(notifier.GLANCE_SECONDS)
    until(lambda: service.received)
    play_on(friends.tables[0], 1)
    second.make(DRAW)
    assert len(friends.tables[0].match.moves) == 2


@pytest.mark.parametrize(("status", "tries"), [(410, 1), (500, 2), (307, 2)])
def test_an_ended_subscription_is_dropped_a_failure_is_tried_again_and_no_redirect_is_followed(
    game, service, status, tries
):
    friends, first, _ = game
    friends.tables[0].listing.pace, service.status = Pace.DAYS, status
    first.close()
    sent = told(friends, service) + told(friends, service, 30) + told(friends, service, notifier.RETRY_SECONDS)
    assert sent == [("first", "Your turn")] * tries
    first.open("")
    assert ("Notify me" in first.labels) == (status == 410)


def test_plain_http_offers_no_notification_but_a_nudge_with_the_tables_link(friends):
    pages = friends.start("Ana", "Bruno")
    mover = friends.tables[0].match.to_move
    for page in pages:
        page.tap("Menu")
    waiting, name = pages[1 - mover], ("Ana", "Bruno")[mover]
    lines = [each.attributes["value"] for each in waiting.elements if each.tag == "input"]
    assert f"{name}, it is your turn in Ethnos: {friends.url(waiting.showing.link)}" in lines
    assert ("Nudge" in waiting.text, "Nudge" in pages[mover].text, "Notify" in waiting.text) == (True, False, False)


def test_any_page_tells_of_a_turn_at_another_table(friends):
    ana, _ = friends.start("Ana", "Bruno")
    (table,), tab = friends.tables, friends.visit(device=ana.device)
    tab.tap("New table")
    turns = []
    for _ in range(2):
        friends.pause(0)
        turns.append(
            (
                table.match.to_move,
                [(each.link, each.words) for each in tab.showing.turns],
                [each.words for each in ana.showing.turns],
            )
        )
        table.match.play(table.match.to_move, DRAW)
    assert sorted(turns) == [(0, [(ana.showing.link, "Your turn at another table: Ana, Bruno")], [""]), (1, [], [])]
