"""What the layout tests look for."""

from itertools import combinations

from PIL import Image

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import SMALLEST_CANVAS, fit_canvas
from ethnos.ui.widgets import tooltip

WINDOWS = ((1280, 720), (1366, 688), (1920, 1080), (2560, 1440))
CANVASES = sorted(
    {SMALLEST_CANVAS, *(fit_canvas(window)[0] for window in WINDOWS), fit_canvas(WINDOWS[2], zoom=0.75)[0]}
)


def faults_in(canvas):
    yield from (f"cut short: {text}" for text in canvas.cut)
    yield from (f"off the canvas: {text}" for rect, text in canvas.texts if not canvas.rect.holds(rect))
    peek = next((spot.rect for spot in canvas.spots if spot.name == "peek"), None)
    in_sight = [(rect, text) for rect, text in canvas.texts if not peek or peek.holds(rect) or not peek.overlaps(rect)]
    for (one, text), (other, other_text) in combinations(in_sight, 2):
        if one.overlaps(other):
            yield f"overlapping: {text} / {other_text}"
    controls = [spot for spot in canvas.spots if spot.is_control]
    yield from (f"off the canvas: {spot.name}" for spot in controls if not canvas.rect.holds(spot.rect))
    for one, other in combinations(controls, 2):
        if one.rect.overlaps(other.rect):
            yield f"overlapping: {one.name} / {other.name}"


def faults_on(driver, screens):
    faults = []
    for name in screens:
        for size in reversed(CANVASES):
            driver.app.resize(size)
            faults += [f"{name} at {size}, {fault}" for fault in faults_in(driver.app.canvas)]
        for spot in driver.app.canvas.spots:
            if spot.tip:
                canvas = Canvas(Image.new("RGB", SMALLEST_CANVAS))
                tooltip(canvas, spot.tip(), spot.rect)
                faults += [f"{name}, tooltip of {spot.name}, {fault}" for fault in faults_in(canvas)]
    return faults
