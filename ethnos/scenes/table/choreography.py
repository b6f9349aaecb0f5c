"""A move's events as a row of beats. All that a band does happens in one beat, and so does a draw of several cards."""

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.scenes.table import motions
from ethnos.scenes.table.beats import Beat, Stager
from ethnos.scenes.table.motions import together
from ethnos.scenes.table.staging import landed, lifted
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state import events as happened
from ethnos.state.cards import Kingdom
from ethnos.state.events import Event, Events
from ethnos.state.view import View

_RECRUITS = happened.Took | happened.Drew
_EFFECTS = (
    happened.MarkerPlaced
    | happened.HordeJoined
    | happened.TrackAdvanced
    | happened.GiantTaken
    | happened.TrollTaken
    | happened.Discarded
)


def choreograph(table: TablePicture, events: Events) -> list[tuple[View, Beat]]:
    """`table` shows the table before the move. Each beat comes with the view to draw beneath it."""
    beats: list[tuple[View, Beat]] = []
    view = table.view
    band: Beat | None = None  # a band stays in sight, and is spoken of, while it takes effect
    last: Event | None = None
    paid: tuple[Kingdom | None, ...] | None = None
    for event in (event.seen_by(view.seat) for event in events):
        during = lifted(view, event)
        after = landed(during, event)
        if paid is None and _ends_the_age(event):
            paid = ()
        if beat := Stager(evolve(table, view=view), after).beat(event):
            beat = evolve(beat, paid=paid)
            if not isinstance(event, _RECRUITS):  # those are over too soon to read
                told = describe(event.public(), table.seating.names)
                beat = evolve(beat, caption=say(told) if told else tr("The Age is being scored."))
            if any(isinstance(last, kind) and isinstance(event, kind) for kind in (_RECRUITS, _EFFECTS)):
                beneath, under_way = beats.pop()
                during, beat = lifted(beneath, event), _at_once(under_way, beat)
            elif band and isinstance(event, _EFFECTS | happened.Ousted):
                caption = f"{band.caption} {beat.caption}"
                beat = evolve(beat, motion=together(motions.frozen_at_end(band.motion), beat.motion), caption=caption)
            band = beat if isinstance(event, happened.BandPlayed) else band
            beats.append((during, beat))
            last = event
        if isinstance(event, happened.KingdomScored | happened.TrackScored):
            paid = (*(paid or ()), getattr(event, "kingdom", None))
        view = after
    return beats


def _ends_the_age(event: Event) -> bool:
    is_last_dragon = isinstance(event, happened.DragonDrawn) and event.ends_age
    return is_last_dragon or isinstance(event, happened.Pillaged | happened.Scoring)


def _at_once(first: Beat, second: Beat) -> Beat:
    return evolve(first, seconds=max(first.seconds, second.seconds), motion=together(first.motion, second.motion))
