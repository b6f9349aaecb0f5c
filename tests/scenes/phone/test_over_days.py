"""A game over days through Caddy, with a mock push service whose messages are handed to Chromium's service worker."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import TABLE_NAME
from benchmarks.desktop.driver import wait_until
from ethnos.bots.chaser import quick_move
from ethnos.records.disk import write_atomically
from ethnos.records.files import read_record
from ethnos.records.folders import rules_folder
from ethnos.records.library import saved_games
from ethnos.records.replay import replay
from ethnos.state.moves import Take
from ethnos.state.phases import Question
from ethnos.state.view import view
from tests.hosting.push_service import PushService
from tests.scenes.phone.browser import Phone, needs_chromium
from tests.scenes.phone.processes import caddy, free_port, needs_caddy

pytestmark = [needs_chromium, needs_caddy]

SHORT_RULES = (
    'base = "classic"\nages = 1\ncopies = 1\ndragons_to_end_age = 1\ndisplay_per_player = 1\ntribe_count = 4\n'
)
# Chromium cannot subscribe without its maker's service, and without a window it has no place to show a notification.
SUBSCRIBING = """
Notification.requestPermission = async () => "granted";
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  const { endpoint, ...keys } = %s;
  return applicationServerKey.length === 87 && { toJSON: () => ({ endpoint, keys }) };
};
"""
NOTIFICATION_TRAY = """() => {
  self.tray = new Map();
  registration.showNotification = async (title, { tag, data }) =>
    tray.set(tag, { title, data, close: () => tray.delete(tag) });
  registration.getNotifications = async ({ tag }) => [tray.get(tag)];
  clients.openWindow = async (url) => (self.opened = url);
}"""
CLICK = """async () => {
  const [notification] = tray.values();
  self.opened = null;
  await new Promise((done) => onnotificationclick({ notification, waitUntil: (work) => work.then(done) }));
  return opened;
}"""


class Subscriber(Phone):
    def __init__(self, browser, url, service, name):
        super().__init__(browser, url, script=SUBSCRIBING % json.dumps(service.subscription(name)))
        self.name, self.service, self.home = name, service, url.partition("#")[0]

    def subscribe(self):
        self.button("Notify me").tap()
        expect(self.button("Stop notifying me")).to_be_visible()
        (self.worker,) = self.context.service_workers
        self.worker.evaluate(NOTIFICATION_TRAY)
        self.tools, self.registrations = self.context.new_cdp_session(self.context.new_page()), []
        self.tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda news: self.registrations.extend(news["registrations"])
        )
        self.tools.send("ServiceWorker.enable")
        self.page.bring_to_front()

    def receive(self):
        """Hands the next message for this device to its service worker. Returns the titles that are then on show."""
        name, note = wait_until(lambda: next((each for each in self.service.received if each[0] == self.name), None))
        self.service.received.remove((name, note))
        message = {
            "origin": self.home,
            "registrationId": self.registrations[-1]["registrationId"],
            "data": json.dumps(note),
        }
        self.tools.send("ServiceWorker.deliverPushMessage", message)
        wanted = [note["title"]] if "title" in note else []
        wait_until(lambda: self.titles == wanted)
        return wanted

    @property
    def titles(self):
        return self.worker.evaluate("Array.from(tray.values(), ({ title }) => title)")

    def click_notification(self):
        self.page = self.context.new_page()
        self.page.goto(self.worker.evaluate(CLICK))


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def host(start_host, tmp_path):
    write_atomically(rules_folder() / "short.toml", SHORT_RULES)
    host = start_host(
        "--url", f"https://{TABLE_NAME}:{(port := free_port())}/ethnos/", module="tests.hosting.push_service"
    )
    with caddy(tmp_path, port, host.port):
        yield host


def two_subscribers(browser, host, service):
    """In a waiting room."""
    ana = Subscriber(browser, host.printed["url"], service, "ana")
    ana.give_name("Ana", "New table")
    bruno = Subscriber(browser, ana.page.locator("[data-invite]").get_attribute("data-invite"), service, "bruno")
    bruno.give_name("Bruno", "Sit down")
    for phone in (ana, bruno):
        phone.subscribe()
    ana.page.get_by_role("combobox", name="Rules").select_option("house short")
    ana.page.get_by_role("combobox", name="Pace").select_option("days")
    ana.page.get_by_text("Choose a seed").click()
    ana.page.get_by_role("textbox", name="Seed").fill("3")
    return ana, bruno


def test_with_every_page_closed_between_turns_each_move_follows_a_notification_or_an_order(browser, host, service):
    ana, bruno = phones = two_subscribers(browser, host, service)
    bruno.page.close()
    ana.button("Start").tap()
    path = wait_until(saved_games)[0].path
    ana.page.close()
    visits, has_ordered, may_repeat = 0, set(), False

    def game():
        return replay(read_record(path))

    while True:
        phone = phones[("ana", "bruno").index(wait_until(lambda: service.received)[0][0])]
        if (titles := phone.receive()) == ["Your game has ended"]:
            break
        if titles != ["Your turn"]:
            continue
        state, seat = game().final, phones.index(phone)
        if may_repeat and state.to_move != seat:  # the host was stopped before it had noted this one as sent
            may_repeat = False
            continue
        assert state.to_move == seat
        phone.click_notification()
        visits += 1
        if state.display or seat in has_ordered:
            phone.make(str(Take(state.display[0]) if state.display and visits < 3 else quick_move(view(state, seat))))
        else:
            has_ordered.add(seat)
            phone.await_turn()
            for label in ("Menu", "Keep drawing…", "A band of 4"):
                phone.button(label).tap()
            wait_until(lambda: game().final != state)  # noqa: B023
        while (state := game().final).to_move == seat and state.question is not Question.ACTION:
            phone.make(str(quick_move(view(state, seat))))
        phone.page.close()
        if visits in (3, 5):
            host.process.terminate() if visits == 3 else host.process.kill()
            assert (host.process.wait() == 0) == (visits == 3)
            host.kill()
            host.start()
            may_repeat = True
    turns = sum(state.question is Question.ACTION for state in game().states[:-1])
    assert (game().ended, 5 < visits < turns, ana.errors + bruno.errors) == (True, True, [])


def test_a_page_at_another_table_leads_to_the_turn_and_a_refused_wake_lock_is_asked_for_again(browser, host, service):
    ana, bruno = two_subscribers(browser, host, service)
    ana.button("Start").tap()
    first, second = (ana, bruno) if read_record(wait_until(saved_games)[0].path).start().turn == 0 else (bruno, ana)
    second.page.goto(host.printed["url"])
    second.page.evaluate("() => void (navigator.wakeLock.request = async () => { if (++wakeLocks < 2) throw 'no'; })")
    second.button("Play 3 bots").tap()
    second.button("Got it").tap()
    first.make("draw")
    expect(second.page.get_by_role("link", name="Your turn at another table: Ana, Bruno")).to_be_visible()
    second.page.wait_for_function(
        "() => Array.from(document.querySelectorAll('.pane'), (pane) => pane.getBoundingClientRect().bottom)"
        ".every((bottom) => bottom <= document.getElementById('elsewhere').offsetTop)"
    )
    assert second.page.evaluate("wakeLocks") >= 2
    first.page.evaluate("() => void (navigator.share = async ({ text }) => (window.shared = text))")
    first.button("Nudge").tap()
    first.page.get_by_role("dialog").get_by_role("button", name="Nudge").tap()
    assert first.page.evaluate("shared").endswith(f"it is your turn in Ethnos: {first.page.url}")
    second.page.get_by_role("link", name="Your turn at another table: Ana, Bruno").tap()
    second.make("draw")
