"""The beat for one event: what moves, for how long, and what sounds."""

from typing import assert_never

from attrs import evolve, frozen

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.narration.tribes import banner_text
from ethnos.scenes.table import motions
from ethnos.scenes.table.display import display_places
from ethnos.scenes.table.layout import CARD, ROOMY_PANEL, fan
from ethnos.scenes.table.motions import Flight, Motion, flying, together, with_trail
from ethnos.scenes.table.pieces import card_face, crest, face_for, mini_face, payment_tag, sorted_cards, troll_token
from ethnos.scenes.table.stacks import stack_places, tag_centre
from ethnos.scenes.table.track import pawn_place
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state import events as happened
from ethnos.state.cards import Card, Cards, Kingdom
from ethnos.state.events import Event
from ethnos.state.prizes import kingdom_shares
from ethnos.state.results import Decider
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect

_OfCards = (
    happened.Took
    | happened.Drew
    | happened.BandPlayed
    | happened.Swapped
    | happened.Discarded
    | happened.FellOff
    | happened.Reshuffled
)
_OfPieces = (
    happened.Ousted
    | happened.MarkerPlaced
    | happened.HordeJoined
    | happened.TrackAdvanced
    | happened.GiantTaken
    | happened.GiantMoved
    | happened.TrollTaken
)
_Unseen = happened.Kept | happened.Declined | happened.AgeEnded | happened.AgeBegan


@frozen
class Beat:
    seconds: float
    sound: str
    motion: Motion
    caption: str | None = None
    """Replaces the prompt."""
    lit: tuple[Kingdom, ...] = ()
    darkens_the_map: bool = False
    paid: tuple[Kingdom | None, ...] | None = None
    """From the last Dragon on, the kingdoms that have been scored, with None for the track."""


@frozen
class Stager:
    """One event, with the table before it and after it."""

    table: TablePicture
    after: View

    def beat(self, event: Event) -> Beat | None:
        if isinstance(event, _OfCards):
            return self._cards(event)
        if isinstance(event, _OfPieces):
            return self._pieces(event)
        if isinstance(event, happened.DragonDrawn | happened.BannerRaised):
            return self._dragon_beat(event)
        if isinstance(event, happened.Pillaged | happened.Scoring):
            return self._scoring(event)
        if isinstance(event, happened.GameEnded):
            return self._crowning(event)
        if isinstance(event, _Unseen):
            return None
        assert_never(event)

    def _cards(self, event: _OfCards) -> Beat:
        layout, before = self.table.layout, self.table.view
        match event:
            case happened.Took(seat, card):
                start = self._in_display(before, card).centre
                return Beat(0.3, "card", flying([(card_face(card), start, self._in_hand(self.after, seat, card))]))
            case happened.Drew(seat, card):
                end = self._in_hand(self.after, seat, card)
                return Beat(0.3, "draw", flying([(card_face(card), layout.deck.centre, end)]))
            case happened.BandPlayed(seat, band):
                return Beat(0.38, "band", self._laying_down(seat, band.cards))
            case happened.Swapped(seat, rival, given, taken):
                fairies = with_trail(card_face(given.leader), self._panel(seat), self._panel(rival))
                return Beat(1.0, "power", together(self._laying_down(rival, taken.cards, from_hand=False), fairies))
            case happened.Discarded(seat, cards):
                return Beat(0.4, "card", flying([self._to_display(seat, card) for card in cards]))
            case happened.FellOff(cards):
                places = display_places(self.table)[: len(cards)]
                flights = [(mini_face(card), rect.centre, layout.discard_pile.centre) for card, _, rect in places]
                return Beat(0.3, "draw", flying(flights))
            case happened.Reshuffled():
                riffle = flying([("mini/back", layout.discard_pile.centre, layout.deck.centre)] * 8, arc=-30)
                return Beat(1.0, "shuffle", together(riffle, motions.proclamation(layout.sea, tr("Reshuffle"))))
            case _:
                assert_never(event)

    def _pieces(self, event: _OfPieces) -> Beat:
        layout, seating = self.table.layout, self.table.seating
        band = layout.stage.centre
        match event:
            case happened.Ousted(_, rival, kingdom):
                camp = stack_places(self.table, kingdom, rival)[-1].centre
                rout = flying([(seating.marker(rival), camp, self._panel(rival))], arc=50)
                return Beat(0.6, "oust", together(motions.burst(camp, 22, "ui/oust"), rout), lit=(kingdom,))
            case happened.MarkerPlaced(seat, kingdom):
                place = stack_places(evolve(self.table, view=self.after), kingdom, seat)[-1].centre
                return Beat(0.5, "marker", with_trail(seating.marker(seat), band, place), lit=(kingdom,))
            case happened.HordeJoined(seat, kingdom):
                return Beat(0.5, "power", with_trail(crest(kingdom), band, self._tokens(seat)))
            case happened.TrackAdvanced(seat):
                swim = (pawn_place(layout, view, seat) for view in (self.table.view, self.after))
                return Beat(0.5, "power", with_trail(seating.pawn(seat), *swim))
            case happened.GiantTaken(seat, glory):
                token = with_trail("token/giant", band, self._tokens(seat))
                return Beat(0.7, "power", together(token, motions.glory_gained(glory, band, self._score(seat))))
            case happened.GiantMoved(seat, rival):
                return Beat(0.5, "power", with_trail("token/giant", self._tokens(rival), self._tokens(seat)))
            case happened.TrollTaken(seat, value):
                return Beat(0.5, "power", with_trail(troll_token(value), layout.supply.centre, self._tokens(seat)))
            case _:
                assert_never(event)

    def _dragon_beat(self, event: happened.DragonDrawn | happened.BannerRaised) -> Beat:
        layout, rules = self.table.layout, self.after.rules
        match event:
            case happened.DragonDrawn(_, dragon, number, ends_age):
                count = tr("Dragon {number} of {needed}", number=number, needed=rules.dragons_to_end_age)
                title, note = tr("{dragon} awakes!", dragon=dragon), tr("The Age ends!") if ends_age else count
                perch = layout.dragon(number - 1).centre
                arrival = motions.dragon_arrival(dragon, layout.deck.centre, layout.sea, perch, title, note)
                return Beat(1.5 if ends_age else 1.25, "dragon", arrival, darkens_the_map=True)
            case happened.BannerRaised(dragon, scorched):
                title, text = tr("Banner of {dragon}", dragon=dragon), say(banner_text(dragon, rules))
                motion = motions.proclamation(layout.sea, title, text, f"banner/{dragon}")
                if scorched is None:
                    return Beat(2.0, "power", motion)
                fire = motions.burst(layout.camp(scorched), 36, "ui/flame")
                return Beat(2.0, "oust", together(fire, motion), lit=(scorched,))
            case _:
                assert_never(event)

    def _scoring(self, event: happened.Pillaged | happened.Scoring) -> Beat:
        """Coins fly from whatever earned them. The last Age's kingdoms take their time: they decide the game."""
        table, layout, seats = self.table, self.table.layout, self.after.seats
        lit: tuple[Kingdom, ...] = ()
        shows: list[Motion] = []
        match event:
            case happened.Pillaged(seat, _, gain):
                glory, sources = tuple(gain if other == seat else 0 for other in seats), [*map(self._tokens, seats)]
            case happened.KingdomScored(glory, kingdom):
                sources, lit = [tag_centre(table, kingdom, seat) for seat in seats], (kingdom,)
                payees = [share for share in reversed(kingdom_shares(table.view, kingdom)) if share.has_prize]
                tags = [(payment_tag(share.glory), sources[share.seat]) for share in payees]
                shows.append(motions.popping_up(tags))
            case happened.TrackScored(glory):
                sources = [pawn_place(layout, table.view, seat) for seat in seats]
            case happened.GiantScored(glory):
                sources = [*map(self._tokens, seats)]
            case happened.BandsScored(glory):
                sources = [(layout.players[seat].x + 16, self._tokens(seat)[1]) for seat in seats]
            case _:
                assert_never(event)
        shows += [motions.glory_gained(glory[seat], sources[seat], self._score(seat)) for seat in seats if glory[seat]]
        seconds = 0.25 if not any(glory) else 0.9 if self.after.is_last_age and lit else 0.65
        return Beat(seconds, "coin" if any(glory) else "pick", together(*shows), lit=lit)

    def _crowning(self, event: happened.GameEnded) -> Beat:
        seating, (first, *others) = self.table.seating, event.winners
        title = tr("A shared win!") if others else tr("{name} wins!", name=seating.names[first])
        told = None if event.decider is Decider.GLORY else describe(event, seating.names)
        shields = [seating.emblem(seat, "large") for seat in event.winners]
        motion = motions.crowning(self.table.layout.sea, shields, title, say(told) if told else "")
        return Beat(1.4, "age", motion, darkens_the_map=True)

    def _laying_down(self, seat: int, cards: Cards, from_hand: bool = True) -> Motion:
        side = self.table.layout.stage
        places = fan(side.centred(side.w - 16, CARD[1]).moved(0, 3), len(cards))
        flights = [
            (card_face(card), self._in_hand(self.table.view, seat, card if from_hand else None), place.centre)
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
        """A card's place in the hand on show, or else the face-down hand, or else its player's panel."""
        table = evolve(self.table, view=view)
        if seat != view.seat or card is None:
            is_on_the_table = view.seat is None and seat == view.turn and table.hand_room.w > 0
            return table.hand_room.centre if is_on_the_table else self._panel(seat)
        hand = sorted_cards(view.hand, self.table.sort_by)
        return table.hand_places[hand.index(card)].centre

    def _panel(self, seat: int) -> Point:
        return self.table.layout.players[seat].centre

    def _tokens(self, seat: int) -> Point:
        panel = self.table.layout.players[seat]
        return panel.right - 14, panel.y + (68 if panel.h >= ROOMY_PANEL else min(47, panel.h - 8))

    def _score(self, seat: int) -> Point:
        panel = self.table.layout.players[seat]
        return panel.right - 10, panel.y + 9
