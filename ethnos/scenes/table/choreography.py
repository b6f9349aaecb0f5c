"""A move's events as a row of beats: what moves, what sounds, and how the table looks meanwhile."""

from attrs import evolve, frozen

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.narration.tribes import banner_text
from ethnos.scenes.table import motions
from ethnos.scenes.table.display import display_places
from ethnos.scenes.table.layout import CARD, fan
from ethnos.scenes.table.motions import Flight, Motion, flying, together, with_trail
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import card_face, crest, face_for, mini_face, sorted_cards
from ethnos.scenes.table.staging import landed, lifted
from ethnos.scenes.table.track import track_space
from ethnos.state import events as happened
from ethnos.state.cards import Card, Cards, Kingdom
from ethnos.state.events import Event, Events
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect


@frozen
class Beat:
    seconds: float
    sound: str
    motion: Motion
    caption: str | None = None
    """Replaces the prompt."""
    lit: tuple[Kingdom, ...] = ()


def choreograph(table: TablePicture, events: Events) -> list[tuple[View, Beat]]:
    """`table` shows the table before the move. Each beat comes with the view to draw beneath it."""
    beats: list[tuple[View, Beat]] = []
    view = table.view
    band: Motion | None = None  # a band stays in sight while its marker and power take effect
    for event in (event.seen_by(view.seat) for event in events):
        during = lifted(view, event)
        after = landed(during, event)
        if beat := _Stager(evolve(table, view=view), after).beat(event):
            if isinstance(event, happened.BandPlayed):
                band = motions.frozen_at_end(beat.motion)
            elif isinstance(event, happened.Drew | happened.DragonDrawn | happened.Discarded):
                band = None
            elif band:
                beat = evolve(beat, motion=together(band, beat.motion))
            if not isinstance(event, happened.Took | happened.Drew):  # those are over too soon to read
                told = describe(event.public(), table.seating.names)
                beat = evolve(beat, caption=say(told) if told else tr("The Age is being scored."))
            beats.append((during, beat))
        view = after
    return beats


@frozen
class _Stager:
    """One event, with the table before it and after it."""

    table: TablePicture
    after: View

    def beat(self, event: Event) -> Beat | None:
        return self._cards(event) or self._pieces(event) or self._dragon_beat(event) or self._scoring(event)

    def _cards(self, event: Event) -> Beat | None:
        layout, before = self.table.layout, self.table.view
        match event:
            case happened.Took(seat, card):
                start = self._in_display(before, card).centre
                return Beat(0.35, "card", flying([(card_face(card), start, self._in_hand(self.after, seat, card))]))
            case happened.Drew(seat, card):
                end = self._in_hand(self.after, seat, card)
                return Beat(0.3, "draw", flying([(card_face(card), layout.deck.centre, end)]))
            case happened.BandPlayed(seat, band):
                return Beat(0.65, "band", self._laying_down(seat, band.cards))
            case happened.Discarded(seat, cards):
                return Beat(0.45, "card", flying([self._to_display(seat, card) for card in cards]))
            case happened.FellOff(cards):
                places = display_places(self.table)[: len(cards)]
                flights = [(mini_face(card), rect.centre, layout.discard_pile.centre) for card, _, rect in places]
                return Beat(0.45, "draw", flying(flights))
            case happened.Reshuffled():
                riffle = flying([("mini/back", layout.discard_pile.centre, layout.deck.centre)] * 8, arc=-30)
                return Beat(1.2, "shuffle", together(riffle, motions.proclamation(layout.sea, tr("Reshuffle"))))
        return None

    def _pieces(self, event: Event) -> Beat | None:
        layout, seating = self.table.layout, self.table.seating
        band = layout.stage.centre
        match event:
            case happened.Ousted(_, rival, kingdom):
                camp = layout.marker_place(kingdom, rival).centre
                rout = flying([(seating.emblem(rival), camp, self._panel(rival))], arc=50)
                return Beat(0.8, "oust", together(motions.burst(camp, 22, "ui/oust"), rout), lit=(kingdom,))
            case happened.MarkerPlaced(seat, kingdom):
                place = layout.marker_place(kingdom, seat).centre
                return Beat(0.7, "marker", with_trail(seating.emblem(seat), band, place), lit=(kingdom,))
            case happened.HordeJoined(seat, kingdom):
                return Beat(0.5, "power", with_trail(crest(kingdom), band, self._panel(seat)))
            case happened.TrackAdvanced(seat, start, end):
                swim = (track_space(layout, self.after, space).centre for space in (start, end))
                return Beat(0.6, "power", with_trail(seating.emblem(seat), *swim))
            case happened.GiantTaken(seat, glory):
                token = with_trail("token/giant", band, self._panel(seat))
                return Beat(0.8, "power", together(token, motions.glory_gained(band, [(glory, self._panel(seat))])))
            case happened.TrollTaken(seat):
                return Beat(0.5, "power", with_trail("token/troll", layout.supply.centre, self._panel(seat)))
        return None

    def _dragon_beat(self, event: Event) -> Beat | None:
        layout, rules = self.table.layout, self.after.rules
        match event:
            case happened.DragonDrawn(_, dragon, number, ends_age):
                count = tr("Dragon {number} of {needed}", number=number, needed=rules.dragons_to_end_age)
                title, note = tr("{dragon} awakes!", dragon=dragon), tr("The Age ends!") if ends_age else count
                perch = layout.dragon(number - 1).centre
                arrival = motions.dragon_arrival(dragon, layout.deck.centre, layout.sea, perch, title, note)
                return Beat(2.0, "dragon", arrival)
            case happened.BannerRaised(dragon, scorched):
                title, text = tr("Banner of {dragon}", dragon=dragon), say(banner_text(dragon, rules))
                motion = motions.proclamation(layout.sea, title, text, f"banner/{dragon}")
                if scorched is None:
                    return Beat(2.0, "power", motion)
                fire = motions.burst(layout.camp(scorched), 36, "ui/flame")
                return Beat(2.0, "oust", together(fire, motion), lit=(scorched,))
        return None

    def _scoring(self, event: Event) -> Beat | None:
        layout = self.table.layout
        lit: tuple[Kingdom, ...] = ()
        match event:
            case happened.Pillaged(seat, _, gain):
                glory, source = tuple(gain * (other == seat) for other in self.after.seats), layout.sea.centre
            case happened.KingdomScored(glory, kingdom):
                source, lit = layout.camp(kingdom), (kingdom,)
            case happened.TrackScored(glory):
                source = layout.track.centre
            case happened.Scored(glory):
                source = layout.stage.centre
            case _:
                return None
        gains = [(gain, self._panel(seat)) for seat, gain in enumerate(glory) if gain]
        sound = "coin" if gains else "pick"
        return Beat(1.1 if gains else 0.45, sound, motions.glory_gained(source, gains), lit=lit)

    def _laying_down(self, seat: int, cards: Cards) -> Motion:
        side = self.table.layout.stage
        places = fan(side.centred(side.w - 16, CARD[1]).moved(0, 3), len(cards))
        flights = [
            (card_face(card), self._in_hand(self.table.view, seat, card), place.centre)
            for card, place in zip(cards, places, strict=True)
        ]
        arriving = flying(flights[::-1], until=0.65)

        def draw(canvas: Canvas, t: float) -> None:
            canvas.panel("panel/cloth", side)
            arriving(canvas, t)
            if t > 0.65 and cards[0].kingdom is not None:
                canvas.paste_centred("ui/crown", (places[0].centre[0], places[0].y - 4))

        return draw

    def _to_display(self, seat: int, card: Card) -> Flight:
        place = self._in_display(self.after, card)
        return face_for(card, place), self._in_hand(self.table.view, seat, card), place.centre

    def _in_display(self, view: View, card: Card) -> Rect:
        return next(rect for shown, _, rect in display_places(evolve(self.table, view=view)) if shown is card)

    def _in_hand(self, view: View, seat: int, card: Card | None) -> Point:
        """A card's place in the hand on show, or else its player's panel."""
        if seat != view.seat or card is None:
            return self._panel(seat)
        hand = sorted_cards(view.hand, self.table.sort_by)
        return evolve(self.table, view=view).hand_places[hand.index(card)].centre

    def _panel(self, seat: int) -> Point:
        return self.table.layout.players[seat].centre
