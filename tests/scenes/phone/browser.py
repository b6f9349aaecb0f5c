"""Chromium as a phone or a laptop, driven as a person would."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import CHROMIUM, TABLE_NAME
from ethnos.state.moves import Band, Keep, parse_move

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium, to play the part of the phones")

_SPY = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
window.buzzes = 0;
navigator.vibrate = () => ++buzzes;
window.wakeLocks = 0;
if (navigator.wakeLock) navigator.wakeLock.request = async () => (++wakeLocks, { release() {} });
"""

# Any frame may come between a tap and its answer, so only the button itself can say that its sheet has gone.
_NOTE_WHEN_GONE = """(button) => {
  window.isGone = false;
  const observer = new MutationObserver(() => {
    if (button.isConnected && button.getAttribute("aria-disabled") === "false") return;
    window.isGone = true;
    observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}"""

expect.set_options(timeout=30_000)


class Phone:
    """A device of its own. `script` runs before the page's."""

    def __init__(self, browser, url, size=(390, 664), script="", locale="en-GB"):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, locale=locale)
        self.context.add_init_script(_SPY + script)
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self._check(request.url))
        self.page.goto(url.replace("127.0.0.1", TABLE_NAME))

    def _check(self, url):
        if not url.startswith((f"http://{TABLE_NAME}:", f"https://{TABLE_NAME}:", "data:")):
            self.errors.append(f"asked for {url}")

    @property
    def status(self):
        return self.page.get_by_role("status")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def move_button(self, text):
        return self.page.locator(f'[data-move="{text}"]').first

    def await_turn(self, put_away=None):
        """Sheets are put away meanwhile: by a tap, unless another way is given."""
        ready = self.page.locator('#screen:not([inert]) :is([data-move], [data-card])[aria-disabled="false"]')
        got_it = self.page.locator(':is(.way-out, #screen:not([inert]) [aria-label="Got it"])[aria-disabled="false"]')
        expect(self.page).to_have_title(re.compile("Your turn|Sua vez"))
        while expect(ready.or_(got_it).first).to_be_attached() or got_it.count():
            got_it.evaluate(_NOTE_WHEN_GONE)
            (put_away or got_it.tap)()
            self.page.wait_for_function("() => window.isGone")

    def give_name(self, name, then):
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.button(then).tap()

    def make(self, text):
        """Picks the move's cards, if it has any, and taps its button."""
        move = parse_move(text)
        self.await_turn()
        if isinstance(move, Band | Keep):
            for count, card in enumerate(move.cards, 1):
                self.page.locator(f'[data-card="{card}"][aria-pressed="false"]').first.tap()
                self.page.locator('[data-card][aria-pressed="true"]').nth(count - 1).wait_for()
        with self.moving():
            self.move_button(text).tap()

    @contextmanager
    def moving(self):
        """Ends when the page shows the next position, which is a moment after the file has it."""
        screen = self.page.locator("#screen")
        before = screen.get_attribute("data-position")
        yield
        expect(screen).not_to_have_attribute("data-position", before)

    @contextmanager
    def answered(self):
        """Ends when the page has drawn the frame that answers a tap."""
        self.page.evaluate("""() => void (window.answer = new Promise((done) => {
            new MutationObserver(() => requestAnimationFrame(done)).observe(document.getElementById("screen"),
                { attributeFilter: ["data-position"] });
        }))""")
        yield
        self.page.evaluate("answer")

    def drop_socket(self):
        self.page.evaluate("sockets.at(-1).close()")
