"""What a screen reader is told: the names of controls, and a table in words."""

from collections.abc import Iterator

from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table.scene import TableScene
from ethnos.state.cards import KINGDOMS
from ethnos.ui.page.canvas import PageCanvas, Passage
from ethnos.ui.spots import Spot

_LATEST = 6


def spoken(spot: Spot, canvas: PageCanvas) -> str:
    """A control's accessible name. The widgets know no language, so their wordless parts are named here."""
    name = str(spot.name)
    if name in ("scroll up", "scroll down", "scroll bar", "timeline"):
        return {"scroll up": tr("Scroll up"), "scroll down": tr("Scroll down")}.get(name, tr("Position"))
    if not spot.label and name.endswith((" down", " up")):  # the ends of a slider
        return tr("More") if name.endswith("up") else tr("Less")
    return spot.label or canvas.words_in(spot.rect) or (spot.tip().title if spot.tip else "")


def table_outline(scene: TableScene) -> Iterator[Passage]:
    view, seating = scene.view if isinstance(scene, PlayScene) else scene.picture().view, scene.seating
    if isinstance(scene, FindingScene | ViewerScene):
        yield Passage("h2", scene.title())
    yield Passage("h2", tr("Age {age} of {last}", age=age_numeral(view.age), last=age_numeral(view.last_age)))
    yield Passage("li", tr("Deck: {n}", n=view.deck_size))
    yield Passage("li", f"{tr('Dragons')}: {len(view.dragons)}/{view.rules.dragons_to_end_age}")
    yield Passage("h2", tr("Players"))
    for name, player, held in zip(seating.names, view.players, view.hand_sizes, strict=True):
        facts = tr("{glory} Glory", glory=player.glory), trn("{n} card", "{n} cards", held)
        bands = (f"{say(band.leader.label)} ×{band.size}" for band in player.bands)
        yield Passage("li", f"{name}: {', '.join((*facts, *bands))}")
    yield Passage("h2", tr("Markers"))
    for kingdom in KINGDOMS:
        counts = ((name, player.markers[kingdom]) for name, player in zip(seating.names, view.players, strict=True))
        yield Passage("li", f"{kingdom.label}: {', '.join(f'{name} {n}' for name, n in counts if n) or 0}")
    if isinstance(scene, PlayScene):
        yield Passage("h2", tr("Log"))
        yield from (Passage("li", say(entry.text)) for entry in scene.journal[-_LATEST:])
