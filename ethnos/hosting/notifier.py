"""Tells people of their tables while they are not looking.

Each table has at most one piece of news for a person. A device is sent it once, and it is taken back when it no longer
holds. What was sent is stored, so a restart repeats only a message that was still under way.
"""

import time
from collections.abc import Iterable
from functools import partial
from math import inf
from queue import SimpleQueue
from typing import NamedTuple

from ethnos.hosting import push
from ethnos.hosting.group import Listing, Pace, Person, Reach, Stage, Subscription
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.table import PATIENCE_SECONDS, HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, speaking, tr
from ethnos.match.match import Control
from ethnos.state.messages import Message, message

WARNING_SECONDS = {Pace.LIVE: 45, Pace.DAYS: 12 * 3600}
"""How long before a bot may be called for someone they are warned."""
GLANCE_SECONDS = 2.0
"""Someone who looked this recently is only reloading."""
RETRY_SECONDS = 300.0
_RESULT_IS_NEWS_SECONDS = 3600
_CHECK_SECONDS = 0.25
_TURN_IS_PAST = ("past", False)
"""It takes the place of a turn that was told, so that the turn is told again if it returns after an undo."""


class News(NamedTuple):
    event: str
    """The same for as long as it is the same news."""
    title: Message
    detail: Message | str = ""
    awaits_a_move: bool = False


def news_for(listing: Listing, table: HostedTable | None, person: Person) -> News | None:
    """It holds no card, since it shows on a locked screen."""
    seats = listing.seats_of(person)
    if not seats or listing.reach is Reach.ALONE:
        return None
    if listing.stage is Stage.FINISHED:
        is_recent = time.time() - listing.ended_at < _RESULT_IS_NEWS_SECONDS
        return News("ended", message("Your game has ended")) if is_recent else None
    if not table:
        return None
    match = table.match
    if table.awaited_person != person.id or match.to_move is None:
        return None if match.last_move_by(*seats) else News("begun", message("Your game has begun"))
    turn = match.last_move_by(*(seat for seat in range(len(listing.chairs)) if seat != match.to_move))
    has_company = len(match.seats_of(Control.PHONE)) > 1
    if has_company and table.idle_seconds >= PATIENCE_SECONDS[listing.pace] - WARNING_SECONDS[listing.pace]:
        return News(f"late {turn}", message("Move soon, or a bot may be called for you"), awaits_a_move=True)
    stop = table.driver.seats[match.to_move].order_stop
    return News(f"turn {turn}", message("Your turn"), stop.words if stop else "", awaits_a_move=True)


class Notifier:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._checked_at = -_CHECK_SECONDS
        self._looked_at: dict[tuple[str, str], float] = {}
        """By device and table."""
        self._not_before: dict[tuple[str, str], float] = {}
        """By device and table: when a message that is under way, or has failed, may be followed by another."""
        self._answers: SimpleQueue[tuple[Person, str, str, str, tuple[str, bool], push.Outcome]] = SimpleQueue()

    @property
    def is_possible(self) -> bool:
        """Browsers allow notifications only under HTTPS."""
        return self._lobby.address.startswith("https:")

    @property
    def public_key(self) -> str:
        group = self._lobby.group
        if not group.push_keys:
            group.push_keys = push.new_keys()
            self._lobby.store.put(group)
        return group.push_keys[1]

    def subscription_of(self, person: Person, device: str) -> Subscription | None:
        found = person.subscriptions.get(device)
        return found if found and found.address == self._lobby.address and device in person.devices else None

    def update(self, visitors: Iterable[Visitor]) -> None:
        lobby, now = self._lobby, self._lobby.clock()
        if not self.is_possible:
            return
        for visitor in visitors:
            if visitor.is_looking and isinstance(visitor.place, HostedTable) and not visitor.only_watches:
                self._looked_at[visitor.device, visitor.place.listing.id] = now
        if now - self._checked_at < _CHECK_SECONDS:
            return
        self._checked_at = now
        while not self._answers.empty():
            self._note_answer(*self._answers.get())
        for person in lobby.people.everyone:
            for device in person.subscriptions:
                if subscription := self.subscription_of(person, device):
                    for key in dict.fromkeys([*subscription.told, *lobby.open]):
                        self._keep_up(person, device, subscription, key)

    def _seconds_away(self, devices: Iterable[str], key: str) -> float:
        """Since any of these devices last looked at the table. It is 0 while one is looking."""
        return min(self._checked_at - self._looked_at.get((device, key), -inf) for device in devices)

    def _keep_up(self, person: Person, device: str, subscription: Subscription, key: str) -> None:
        """Does the one thing, if any, that brings a device's notification of a table up to date."""
        table, listing = self._lobby.open.get(key), self._lobby.store.tables.get(key)
        if not table and listing and listing.stage is Stage.PLAYING:  # it may be opened again
            return
        event, is_up = subscription.told.get(key, ("", False))
        news, away = news_for(listing, table, person) if listing else None, self._seconds_away(person.devices, key)
        is_new = news is not None and news.event != event and not (news.event == "begun" and event)
        is_their_turn = news is not None and news.awaits_a_move
        if is_up and not self._seconds_away([device], key):  # its page takes the notification down
            self._remember(person, subscription, key, (event, False))
        elif news and listing and is_new and away >= GLANCE_SECONDS:
            words = self._words(listing, news, subscription)
            self._send(person, device, subscription, key, (news.event, news.awaits_a_move), words)
        elif is_up and not is_their_turn:
            self._send(person, device, subscription, key, _TURN_IS_PAST, {})
        elif news and is_new and not away and not is_their_turn:  # they have seen it for themselves
            self._remember(person, subscription, key, (news.event, False))
        elif not (table or news):
            self._remember(person, subscription, key, None)
        elif event.startswith(("turn", "late")) and not is_their_turn:
            self._remember(person, subscription, key, _TURN_IS_PAST)

    def _words(self, listing: Listing, news: News, subscription: Subscription) -> dict[str, str]:
        with speaking(subscription.language):
            names = ", ".join(self._lobby.names_at(listing))
            table = f"{names} · {tr('Table {number}', number=listing.number)}" if listing.number else names
            return {"title": say(news.title), "body": f"{table}\n{say(news.detail)}".strip(), "link": listing.invite}

    def _send(
        self,
        person: Person,
        device: str,
        subscription: Subscription,
        key: str,
        told: tuple[str, bool],
        words: dict[str, str],
    ) -> None:
        """With no words, it takes the table's notification back."""
        now, keys = self._lobby.clock(), self._lobby.group.push_keys
        if keys and now >= self._not_before.get((device, key), 0):
            self._not_before[device, key] = now + RETRY_SECONDS
            subscription.told.setdefault(key, ("", False))  # so that a failure is tried again after the table closes
            answer = partial(
                lambda *values: self._answers.put(values), person, device, subscription.endpoint, key, told
            )
            push.send(subscription, keys[0], {"tag": key, **words}, answer)

    def _note_answer(
        self, person: Person, device: str, endpoint: str, key: str, told: tuple[str, bool], outcome: push.Outcome
    ) -> None:
        if outcome is not push.Outcome.FAILED:
            del self._not_before[device, key]
        subscription = person.subscriptions.get(device)
        if not subscription or subscription.endpoint != endpoint:  # the browser has subscribed anew meanwhile
            return
        if outcome is push.Outcome.GONE:
            del person.subscriptions[device]
            self._lobby.store.put(person)
        elif outcome is push.Outcome.SENT:
            self._remember(person, subscription, key, told)

    def _remember(self, person: Person, subscription: Subscription, key: str, told: tuple[str, bool] | None) -> None:
        if subscription.told.get(key) != told:
            subscription.told = {each: news for each, news in {**subscription.told, key: told}.items() if news}
            self._lobby.store.put(person)
