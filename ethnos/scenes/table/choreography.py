"""A move's events as a row of beats: what moves, what sounds, and how the table looks meanwhile."""

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.scenes.table import motions
from ethnos.scenes.table.beats import Beat, Stager
from ethnos.scenes.table.motions import Motion, together
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.staging import landed, lifted
from ethnos.state import events as happened
from ethnos.state.events import Events
from ethnos.state.view import View


def choreograph(table: TablePicture, events: Events) -> list[tuple[View, Beat]]:
    """`table` shows the table before the move. Each beat comes with the view to draw beneath it."""
    beats: list[tuple[View, Beat]] = []
    view = table.view
    band: Motion | None = None  # a band stays in sight while its marker and power take effect
    for event in (event.seen_by(view.seat) for event in events):
        during = lifted(view, event)
        after = landed(during, event)
        if beat := Stager(evolve(table, view=view), after).beat(event):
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
