"""Chromium as a laptop and as a phone, with every animation and sound on: bytes, a slow link, and a late one.

Run with `python -m benchmarks.browser [bytes] [slow] [late] [reviews]`. It fails if a target is missed.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from random import Random
from statistics import fmean, median, quantiles
from urllib.parse import urlsplit

import typer
from playwright.sync_api import Browser, Page

from benchmarks.chromium import TABLE_NAME, chromium
from benchmarks.handsets import Handset
from benchmarks.lobby import lobby
from benchmarks.scratch import scratch_home
from benchmarks.slow_link import SlowLink
from benchmarks.venue import Venue
from ethnos.bots.chaser import quick_move
from ethnos.people.names import against
from ethnos.records.record import Record, Seat

SCREENS = {"laptop": (1366, 768, 1), "phone": (390, 844, 3)}
SLOW, LATE = 128_000, 0.15
MOVES_TIMED, REVIEWS, STILL_SECONDS = 30, 20, 10
_SPY = """
window.sockets = [];
window.frames_ = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", ({ data }) => (frames_ += !data.includes("heartbeat")));
  }
};
window.gaps = [];
let last = null;
const watch = (now) => {
  const isPlaying = document.getElementById("film")?.hidden === false;
  if (isPlaying && last) gaps.push(now - last);
  last = isPlaying ? now : null;
  requestAnimationFrame(watch);
};
window.watchFilms = () => requestAnimationFrame(watch);
"""


@contextmanager
def hosted(players: str) -> Iterator[str]:
    """Gives the link of the first seat."""
    command = [sys.executable, "-m", "ethnos", "host", "--players", players, "--seed", "1", "--port", "0", "--json"]
    with scratch_home(), subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            yield json.loads(host.stdout.readline())["seats"][0]["url"]
        finally:
            host.terminate()


@contextmanager
def seated(browser: Browser, screen: str, **link: float) -> Iterator[tuple[Page, SlowLink, str]]:
    """A page that has not yet opened its link, at a table of four."""
    width, height, density = SCREENS[screen]
    context = browser.new_context(viewport={"width": width, "height": height}, device_scale_factor=density)
    context.add_init_script(_SPY)
    context.set_default_timeout(90_000)
    with hosted("Ana,bot:chaser,bot:chaser,bot:chaser") as url, closing(SlowLink(urlsplit(url).port, **link)) as relay:
        yield context.new_page(), relay, f"http://{TABLE_NAME}:{relay.port}/#{urlsplit(url).fragment}"
        context.close()


def visit(page: Page, url: str) -> float:
    """The seconds until the table is on show."""
    page.goto("about:blank")
    start = time.monotonic()
    page.goto(url, wait_until="commit")
    page.locator('#screen [aria-label="Menu"]').wait_for(state="attached")
    return time.monotonic() - start


def play(page: Page, moves: float) -> int:
    """Until the game has that many moves, or ends. It lets every film run, and gives the number of moves made."""
    ready = page.locator(':is([data-move], [data-card], [aria-label="Got it"], .way-out)[aria-disabled=false]')
    dice, made = Random(1), 0
    while made < moves and not page.locator("[data-game-link]").count():
        page.wait_for_timeout(100)
        made = int(page.locator("#screen").get_attribute("data-position"))
        if page.locator("#film").is_visible() or not ready.count():
            continue
        if (got_it := page.get_by_role("button", name="Got it")).count():
            got_it.click()
        elif page.title().startswith("Your turn"):
            is_full = page.locator("[data-card]").count() >= 5 or not page.locator("[data-move]").count()
            if is_full and not page.locator('[data-move^="band"]').count():
                page.keyboard.press("t")
                page.wait_for_timeout(400)
            offered = page.locator("[data-move]").evaluate_all("all => all.map((each) => each.dataset.move)")
            if move := next((move for move in offered if move.startswith("band")), offered and dice.choice(offered)):
                page.locator(f'[data-move="{move}"]').first.click()
                page.wait_for_timeout(300)
    return made


def measure_bytes(browser: Browser) -> bool:
    missed = False
    for screen in SCREENS:
        with seated(browser, screen) as (page, link, url):

            def cost(deed: object, page: Page = page, link: SlowLink = link) -> float:
                before = link.bytes
                deed()
                page.wait_for_timeout(1500)
                return (link.bytes - before) / 1000

            first = cost(lambda page=page, url=url: visit(page, url))
            start = link.bytes
            play(page, 150)
            page.wait_for_timeout(4000)
            middle, frames = link.bytes, page.evaluate("frames_")
            page.wait_for_timeout(1000 * STILL_SECONDS)
            still, frames = (link.bytes - middle) / STILL_SECONDS, page.evaluate("frames_") - frames
            again = cost(lambda page=page: page.evaluate("sockets.at(-1).close()"))
            second = cost(lambda page=page, url=url: visit(page, url))
            start += link.bytes - middle
            moves = play(page, float("inf"))
            move = (link.bytes - start) / moves / 1000
        print(f"{screen}: {move:.1f} kB a move over a first game of {moves}; first visit {first:.0f} kB, ", end="")
        print(f"second {second:.1f}, reconnection {again:.1f}; still: {frames} frames and {still:.0f} bytes a second")
        missed |= move > 4 or max(second, again) > 20 or frames > 0
    return missed


def measure_slow(browser: Browser) -> bool:
    missed = False
    for screen in SCREENS:
        with seated(browser, screen, bits_a_second=SLOW, delay=LATE) as (page, _, url):
            first = visit(page, url)
            play(page, 12)
            page.wait_for_timeout(8000)
            second = visit(page, url)
        print(f"{screen} at 128 kbit/s and 150 ms: the table shows in {first:.1f} s, and next time in {second:.1f} s")
        missed |= first > 20 or second > 3
    return missed


def measure_late(browser: Browser) -> bool:
    """The gaps between a film's pictures, and the time from a hover or a press to the first picture that shows it."""
    slowest = {}
    for delay in (0, LATE):
        with seated(browser, "laptop", delay=delay) as (page, _, url):
            visit(page, url)
            page.evaluate("watchFilms()")
            play(page, 2 * MOVES_TIMED)
            gaps, menu = page.evaluate("gaps"), page.get_by_role("button", name="Menu")
            answers = [_answer_time(page, menu, event) for event in ("pointerover", "pointerdown")]
        slowest[delay] = fmean(gaps), *answers
        print(f"{1000 * delay:.0f} ms of delay: {fmean(gaps):.1f} ms between a film's pictures, ", end="")
        print(f"95% within {quantiles(gaps, n=20)[-1]:.1f}; hover shows in {answers[0]:.0f} ms, press {answers[1]:.0f}")
    return slowest[LATE][0] > 1.15 * slowest[0][0] or max(slowest[LATE][1:]) > 1000 * LATE / 2


def _answer_time(page: Page, button: object, event: str) -> float:
    button.evaluate(
        """(button, event) => {
            const look = () => getComputedStyle(button).backgroundColor, before = look();
            window.answer = new Promise((done) => button.addEventListener(event, ({ timeStamp }) => {
                const check = () =>
                    look() === before ? requestAnimationFrame(check) : done(performance.now() - timeStamp);
                requestAnimationFrame(check);
            }));
        }""",
        event,
    )
    button.hover() if event == "pointerover" else page.mouse.down()
    return page.evaluate("answer")


def finished_games(count: int) -> list[str]:
    """Their lasting links."""
    venue = Venue(has_lobby=True)
    for number in range(count):
        person = venue.lobby.people.on(f"{number + 10_000:032x}")
        match = venue.host.rooms.play_alone(person, Record(str(number), against(Seat("Ana"), ["chaser"] * 3))).match
        while match.to_move is not None:
            match.play(match.to_move, quick_move(match.view(match.to_move)))
    venue.pause(0)
    links = [table.listing.game_link for table in venue.tables]
    venue.lobby.close()
    return links


async def bots_wait(url: str, links: list[str]) -> tuple[float, float]:
    """The median seconds from a person's draw to their next turn, before the reviews and during them."""

    async def rounds(name: str) -> float:
        page, waits = await Handset(len(name), url).connect(), []
        await page.tap("quick game", {"name": name, "level": "smart"})
        await page.until(lambda: page.frame["panes"])
        for _ in range(8):
            await page.until(lambda: page.frame["your_turn"])
            await page.read_on()
            tap = await page.play("draw", [page])
            await page.until(lambda: page.frame["your_turn"])
            waits.append(time.monotonic() - tap.at)
        return median(waits)

    before = await rounds("Before")
    readers = [await Handset(100 + n, f"{url.partition('#')[0]}#{link}").connect() for n, link in enumerate(links)]
    await asyncio.gather(*(reader.tap("review") for reader in readers))
    during = await rounds("Meanwhile")
    assert all("%" in json.dumps(reader.frame["sheet"]) for reader in readers), "every review was still under way"
    return before, during


def measure_reviews(_: Browser) -> bool:
    with scratch_home(), ThreadPoolExecutor(1) as apart:  # Playwright has this thread's event loop
        links = finished_games(REVIEWS)
        with lobby() as (_, url):
            before, during = apart.submit(asyncio.run, bots_wait(url, links)).result()
    print(f"A round of bots takes {before:.2f} s, {during:.2f} s beside {REVIEWS} reviews: {during / before:.2f}×")
    return during > 1.5 * before


MEASUREMENTS = {"bytes": measure_bytes, "slow": measure_slow, "late": measure_late, "reviews": measure_reviews}


def main(measurements: list[str] = typer.Argument(None)) -> None:  # noqa: B008
    with chromium() as browser:
        missed = [MEASUREMENTS[name](browser) for name in measurements or MEASUREMENTS]
    raise typer.Exit(any(missed))


if __name__ == "__main__":
    typer.run(main)
