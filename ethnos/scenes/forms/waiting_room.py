"""The page of a table that has not started: who has sat down, the invitation, and who may start it."""

from collections.abc import Callable
from functools import partial

from ethnos.bots.levels import LEVELS
from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.group import Chair, Listing, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH
from ethnos.hosting.rooms import USUAL_BOT, is_full
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr
from ethnos.records.record import Seat
from ethnos.scenes.forms import html
from ethnos.scenes.forms.choices import Choices, level_field
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.notifications import notify_parts
from ethnos.scenes.forms.questions import name_field, named_person, played_before
from ethnos.scenes.forms.table_menu import home_button
from ethnos.state.rules import PLAYER_COUNTS
from ethnos.ui.spots import Action


def bot_choices() -> dict[str, str]:
    return {bot: f"{say(level.name)}: {say(level.difficulty)}" for bot, level in LEVELS.items()}


class WaitingRoom:
    def __init__(self, host: Host, listing: Listing, visitor: Visitor) -> None:
        self.host, self.rooms, self.listing, self.visitor = host, host.rooms, listing, visitor
        self.players = dict(zip(listing.chairs, host.lobby.people.players(listing), strict=True))
        self.me = me = visitor.person.id if visitor.person and not visitor.only_watches else None
        self.is_seated, self.is_maker = me in listing.people, me in listing.people[:1]
        self.is_offer = any(chair.is_invited for chair in listing.chairs)
        self.may_choose = self.is_maker and not self.is_offer
        """A rematch is accepted unseen, so its choices stay those of the last game."""
        self.may_start = self.is_maker or (self.is_seated and me == self.rooms.starter(listing))
        self.is_invited = any(chair.is_invited and chair.person == me for chair in listing.chairs)
        self.maker_name = next((seat.name for chair, seat in self.players.items() if chair.sitter), "")
        self.choices = Choices(listing, visitor, self._changing)

    def frame(self) -> Frame:
        visitor = self.visitor
        options = self.choices.to_make() if self.may_choose else self.choices.to_read(self.maker_name)
        choices = html.box(
            "column",
            *options,
            notify_parts(self.host, visitor) if self.is_seated else None,
            *html.language_buttons(visitor),
        )
        columns = html.box("columns", html.box("column", *self._players()), self._invitation(), choices, name="columns")
        body = [html.alert(visitor.notice), *self._greeting(), columns]
        title = tr("{name}'s table", name=self.maker_name)
        return Frame(title, sheet=html.sheet(f"room {self.is_seated}", title, body, self._foot()))

    def _changing(self, change: Callable[..., object] = lambda: None, *values: object) -> Action:
        def act() -> None:
            try:
                if self.may_choose:
                    self.choices.read()
            finally:
                self.rooms.changed(self.listing)
            change(*values)
            if self.listing.stage is Stage.WAITING:
                self.rooms.changed(self.listing)

        return act

    def _greeting(self) -> list[Part]:
        person, maker = self.visitor.person, self.maker_name
        if self.is_seated and self.is_offer:
            words = tr("The rematch begins when everyone has accepted. Start begins it without the others.")
        elif self.is_maker:
            words = tr("Send friends the invitation, or add bots. Start when everyone is here.")
        elif self.may_start:
            words = tr("{name} is away, so you may start the game.", name=maker)
        elif self.is_seated or self.visitor.only_watches:
            words = tr("The game begins when {name} starts it.", name=maker)
        elif self.is_invited:
            words = tr("{name} offers a rematch.", name=maker)
        elif is_full(self.listing):
            words = tr("This table is full. You can watch, or make another.")
        elif person and person.name:
            words = tr("{name} invites you to a game. You will sit down as {you}.", name=maker, you=person.name)
        else:
            invited = html.text(tr("{name} invites you to a game of Ethnos. No need to know the rules.", name=maker))
            return [invited, name_field(""), played_before(self.host, self.visitor)]
        return [html.text(words)]

    def _invitation(self) -> Part:
        url = self.host.server.url(self.listing.invite)
        shared = html.shared_link(tr("Invitation"), url, **{"data-invite": url})
        return html.box("column", html.heading(tr("Invitation")), shared, name="invitation")

    def _foot(self) -> list[Part]:
        listing, visitor = self.listing, self.visitor
        foot = [home_button(self.host, visitor)]
        if self.may_start:
            level = next((chair.bot for chair in reversed(listing.chairs) if chair.bot), USUAL_BOT)
            add_bot = self._changing(self.rooms.add_chair, listing, Chair(bot=level))
            foot.append(html.button("add bot", tr("Add a bot"), None if is_full(listing) or self.is_offer else add_bot))
            foot.append(html.button("start", tr("Start"), self._changing(self.rooms.start, listing), "primary"))
        elif visitor.only_watches:
            foot.append(html.button("join", tr("Join in"), partial(self.host.lead, visitor, listing.invite)))
        elif not self.is_seated:
            foot.append(html.button("watch", tr("Watch"), partial(self.host.lead, visitor, listing.invite + WATCH)))
            if self.is_invited or not is_full(listing):
                foot.append(html.button("sit down", tr("Sit down"), self._sit_down, "primary"))
        return foot

    def _sit_down(self) -> None:
        person = self.visitor.person
        self.rooms.sit(self.listing, person if person and self.is_invited else named_person(self.host, self.visitor))
        for other in self.host.visitors.values():
            if other.place is self.listing and self.listing.seats_of(other.person):
                other.notice = None  # such as that a game needs two players

    # Players

    def _players(self) -> list[Part]:
        title = tr("Players: {count} of up to {most}", count=len(self.players), most=PLAYER_COUNTS[-1])
        return [html.heading(title), *(self._player(chair, seat) for chair, seat in self.players.items())]

    def _player(self, chair: Chair, seat: Seat) -> Element:
        key, name, change = f"chair {id(chair)}", seat.name, None
        words = html.text(name)
        if chair.bot and self.may_choose:
            label = tr("Level of {name}", name=name)
            words = html.choice(level_field(chair), label, bot_choices(), chair.bot, self._changing())
        elif chair.bot:
            words = html.text(tr("{name} (bot, {level})", name=name, level=LEVELS[chair.bot].difficulty))
        elif chair.is_invited:
            words = html.text(tr("{name} (has not accepted)", name=name), "quiet")
        elif chair.person and self.rooms.is_away(self.listing, chair.person):
            words = html.text(tr("{name} (away)", name=name), "quiet")
        if chair.person and chair.person == self.me:
            change = html.button(f"leave {key}", tr("Leave"), partial(self._leave, chair), "narrow")
        elif self.may_choose or (self.is_maker and chair.is_invited):
            remove = self._changing(self.rooms.remove, self.listing, chair, True)
            change = html.button(f"remove {key}", tr("Remove"), remove, "narrow", label=tr("Remove {name}", name=name))
        icon = LEVELS[chair.bot].icon if chair.bot else f"icon/{seat.portrait}"
        return html.box("row", html.picture(icon), words, change, name=key)

    def _leave(self, chair: Chair) -> None:
        self.rooms.remove(self.listing, chair)
        self.host.lead(self.visitor, "")
