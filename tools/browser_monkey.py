"""A seeded monkey uses a lobby from several pages at once: as players, watchers and strangers, with repeated taps.

Run with `python -m tools.browser_monkey [--moves 2000] [--seed 1]`. Links and deals follow the seed too.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from unittest.mock import patch

import typer
from attrs import evolve

from benchmarks.scratch import scratch_home
from benchmarks.venue import Handset, Venue, pictures_in, words_of
from ethnos.hosting.frames import Frame, Showing
from ethnos.hosting.group import Stage
from ethnos.hosting.links import WATCH
from ethnos.hosting.messages import Viewport
from ethnos.hosting.table import HostedTable
from ethnos.language import speaking
from ethnos.records.files import read_record
from ethnos.scenes.learn.codex.scene import CodexScene
from ethnos.ui.geometry import Rect
from ethnos.ui.input_guard import SECONDS_TO_SEE
from ethnos.ui.page.panes import PageButton
from ethnos.ui.page.stage import Gesture
from tools.monkey.onlooker import card_of, cards_drawn, named_in, taking_notes
from tools.monkey.secrecy import SeatSecrecy

NAMES = ("Anabela", "Brunão", "<i>Clara", "Davidson")
TYPED = {"rules": ("classic", "conquest", "?"), "pace": ("live", "days"), "level": ("wanderer", "chaser")}
VIEWPORTS = (Viewport(320, 454, 2), Viewport(390, 844, 3), Viewport(844, 390, 3), Viewport(1366, 768))
REPEATS_AFTER = (0.0, 0.1, 0.25, 0.45, 1.3)
EARNEST = ("got it", "close", "cancel", "take seat", "play again", "sit down", "join", "sit", "new table")
"""What leads towards a game, the likeliest first."""
PICKED_CARDS = ("picked cards", "play band", "keep")
KEYS = ("escape", "space", "d", "t", "h", "u", "s", "v", "g", "n", "i", "l", "a", "1", "2", "f1", "right")
SHUNNED = ("replace link", "another device", "leave for good")
"""The lobby's own seeded test presses these."""
PATIENCE = 3000
"""So many inputs with no move are a dead end."""


class Watched(Handset):
    """Keeps, for the referee, each frame that must hold no secret."""

    had_answer = False

    def show(self, showing: Showing) -> None:
        super().show(showing)
        frame, visit = showing.frame, self.venue.host.visitors[self].page
        sheet = frame.sheet.name if frame.sheet else ""
        if sheet == "INTRODUCTION" or (sheet == "answer" and self.had_answer):  # examples; what was public when asked
            self.sent[-1] = evolve(showing, frame=evolve(frame, sheet=None))
        self.had_answer = sheet == "answer"
        if visit and any(isinstance(screen, CodexScene) for screen in visit.app.screens):  # more examples
            self.sent.pop()


def words_in(frame: Frame) -> Iterator[str]:
    yield from (passage.text for part in (frame, *frame.panes) for passage in part.outline)
    yield from (button.label for pane in frame.panes for button in pane.buttons)
    yield words_of(frame.sheet) if frame.sheet else ""


def buttons_on(page: Handset) -> list[tuple[PageButton, Rect]]:
    """Those in view with nothing scrolled, each with its place on the screen."""
    found = []
    for pane in () if page.frame.sheet else page.frame.panes:
        for button in pane.buttons:
            rect = Rect(*(side * pane.place.w // pane.size[0] for side in button.rect)).moved(*pane.place.corner)
            found += [(button, rect)] if pane.place.holds(Rect(*rect.centre, 1, 1)) else []
    return found


class Monkey:
    def __init__(self, dice: Random) -> None:
        self.dice, self.tally, self.venue = dice, Counter[str](), Venue(has_lobby=True)
        link = self.venue.lobby.group.link
        self.friends = {Watched(self.venue, link, f"{n:032x}", VIEWPORTS[-n % 4]): name for n, name in enumerate(NAMES)}
        self.watcher, self.stranger = (
            Watched(self.venue, link, "a" * 32, VIEWPORTS[-1]),
            Watched(self.venue, "", "b" * 32),
        )
        self.pages, self.moves_checked = [*self.friends, self.watcher, self.stranger], {}

    def make(self, moves: int) -> Counter[str]:
        stuck = 0
        while (made := self.tally["moves by page"]) < moves:
            page = self.dice.choice(self.pages)
            self.venue.think(self.dice.choice((0.6, 0.6, 0.6, 5)))
            self.wild(page) if page not in self.friends or self.dice.random() < 0.15 else self.earnest(page)
            self.check()
            stuck = stuck + 1 if made == self.tally["moves by page"] else 0
            assert stuck < PATIENCE, "a game can always be played on"
        self.tally["games finished"] = len(self.venue.lobby.at_stage(Stage.FINISHED))
        self.venue.lobby.close()
        return self.tally

    def place_of(self, page: Handset) -> object:
        return self.venue.host.visitors[page].place

    def earnest(self, page: Handset) -> None:
        names = [control.name for control in page.controls if control.enabled]
        rows = [name for name in names if name.startswith("to ")]
        picked = [control.name for control in page.controls if control.move and control.name in PICKED_CARDS]
        finders = [name for name in ("find", "by tribe") if name in names]
        if page.frame.go_back and not any(name in names for name in EARNEST):
            page.do(Gesture.BACK)
        elif picked:
            self.tap(page, picked[0])
        elif finders and page.frame.your_turn and len(page.hand) > self.dice.randint(2, 7):
            self.tap(page, finders[0])
        elif page.moves:
            self.tap(page, self.dice.choice([control.name for control in page.controls if control.move]))
        elif page.frame.your_turn and "Tab.TURN" in names:
            self.tap(page, "ask" if any(c.name == "ask" and c.pressed for c in page.controls) else "Tab.TURN")
        elif rows and self.dice.random() < 0.8:
            self.tap(page, rows[0])
        elif "start" in names:
            self.tap(page, self.dice.choice(["start", "add bot", *["nothing"] * 3]))
        elif found := [name for name in (*EARNEST, "call bot", "confirm", "lobby") if name in names]:
            self.tap(page, found[0])

    def wild(self, page: Handset) -> None:
        whim, lobby = (
            self.dice.choices(("tap", "gesture", "reload", "resize", "link", "restart"), (50, 20, 8, 8, 8, 0.1))[0],
            self.venue.lobby,
        )
        if whim == "tap":
            names = [control.name for control in page.controls if control.enabled and control.name not in SHUNNED]
            self.tap(page, self.dice.choice([*names, *page.frame.keys.values()]))
        elif whim == "gesture":
            gesture, at = self.dice.choice(tuple(Gesture)), (self.dice.randrange(640), self.dice.randrange(360))
            names = KEYS if gesture is Gesture.KEY else [control.name for control in page.controls]
            page.do(gesture, self.dice.choice(names), at)
        elif whim == "reload":
            page.reload()
        elif whim == "resize":
            page.resize(self.dice.choice(VIEWPORTS))
        elif whim == "link" and page is self.stranger:
            page.open(self.dice.choice(["", "wrong", lobby.group.link[:-1], lobby.group.link + WATCH]))
        elif whim == "link":
            links = [table.listing.invite + WATCH * (page is self.watcher) for table in self.venue.tables]
            page.open(self.dice.choice([lobby.group.link, *links]))
        else:
            self.venue.kill()
            self.venue = Venue(has_lobby=True)
            for each in self.pages:
                each.venue = self.venue
                each.reload()
        self.tally[f"wild: {whim}"] += 1

    def tap(self, page: Handset, name: str) -> None:
        """Often twice, the second time on the riskiest button that has come to be in the same place."""
        self.venue.pause(SECONDS_TO_SEE)
        before = next(((button, rect) for button, rect in buttons_on(page) if button.name == name), None)
        had_sheet, screen = page.frame.sheet is not None, page.app.top
        self.tally["moves by page"] += self.moves_by(page, name)
        if self.dice.random() < 0.5 or not (before or had_sheet):
            return
        is_same_screen = before and not before[0].commits and page.app.top is screen
        gap = self.dice.choice(REPEATS_AFTER if is_same_screen else REPEATS_AFTER[:-1])  # the longest is time to see
        if name == "hint":
            self.venue.host.think(0)
        self.venue.pause(gap)
        there = [b for b, rect in buttons_on(page) if not before or rect.holds(Rect(*before[1].centre, 1, 1))]
        under = [b.name for b in [b for b in there if b.commits and b.action] or there]
        self.tally["repeated taps"] += 1
        assert not (under and self.moves_by(page, self.dice.choice(under))), f"a second tap on {name} makes no move"

    def moves_by(self, page: Handset, name: str) -> int:
        table = self.place_of(page)
        before = len(table.match.moves) if isinstance(table, HostedTable) else 0
        fields = {key: self.dice.choice(values) for key, values in TYPED.items()}
        page.send(name, {**fields, "name": self.friends.get(page, "")})
        self.tally["taps"] += 1
        return max(0, len(table.match.moves) - before) if isinstance(table, HostedTable) else 0

    def check(self) -> None:
        for page in self.pages:
            self.venue.pause(0)
            if sent := [page.sent.popleft() for _ in range(len(page.sent))]:
                table = self.place_of(page)
                assert page.labels, "every page has a control"
                assert not [each.name for each in page.controls if not each.label], "every control has a name"
                self.tally[f"screens: {type(table).__name__}{' watched' * page.showing.link.endswith(WATCH)}"] += 1
                if isinstance(table, HostedTable) and not table.is_over:
                    here = [showing for showing in sent if showing.link == page.showing.link]
                    self.check_table(page, table, here)
        assert not any(name in self.stranger.text for name in NAMES), "a stranger sees no name"
        self.moves_checked = {table: len(table.match.moves) for table in self.venue.tables}

    def check_table(self, page: Handset, table: HostedTable, sent: list[Showing]) -> None:
        """Each frame may show what lay open at any moment since the last check, and no more."""
        game = table.match.as_replay()
        assert read_record(table.match.path).moves == game.record.moves, "the game is on disk"
        own = set(table.listing.seats_of(self.venue.lobby.people.of(page.device)))
        secrecy = SeatSecrecy(game, set() if page.showing.link.endswith(WATCH) else own)
        since = range(min(self.moves_checked.get(table, 0), len(game.moves)), len(game.moves) + 1)
        for showing in sent:
            frame = showing.frame
            pictures, is_moving = pictures_in(frame), bool(frame.films)
            self.tally["films"] += len(frame.films)
            drawn = {card for picture in pictures for card in (card_of(picture), *cards_drawn(picture)) if card}
            allowed = set().union(*(secrecy.may_be_drawn(game, position, is_moving) for position in since))
            assert drawn <= allowed, "no secret card is drawn"
            words = [frame.status, *(picture.info.get("line", "") for picture in pictures), *words_in(frame)]
            with speaking(showing.language):
                named = named_in(", ".join(words), showing.language)
            allowed = set().union(*(secrecy.may_be_named(game, position) for position in since))
            assert named <= allowed, "no secret card is named"


def run(seed: str, moves: int) -> Counter[str]:
    dice = Random(seed)
    with scratch_home(), taking_notes(), patch("secrets.token_bytes", dice.randbytes):
        return Monkey(dice).make(moves)


def main(moves: int = 2000, seed: str = "1") -> None:
    for name, count in sorted(run(seed, moves).items()):
        print(f"{count:8,} {name}")
    print("No exception, dead end, unsaved move, secret card or move by a repeated tap.")


if __name__ == "__main__":
    typer.run(main)
