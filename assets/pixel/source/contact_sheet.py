"""A contact sheet: sprites in rows under the name of their group, enlarged for review."""

from itertools import groupby

from PIL import Image, ImageDraw

from ethnos.ui.palette import SLATE, WHITE

WIDTH = 648
GAP = 4
HEADING = 8
ZOOM = 3


def contact_sheet(sprites: dict[str, Image.Image]) -> Image.Image:
    places: dict[str, tuple[int, int]] = {}
    headings: dict[str, tuple[int, int]] = {}
    x, y, bottom = GAP, HEADING, HEADING
    for group, names in groupby(sorted(sprites), key=lambda name: name.partition("/")[0]):
        for name in names:
            width, height = sprites[name].size
            if x > GAP and x + width + GAP > WIDTH:
                x, y = GAP, bottom + HEADING
            places[name] = x, y
            headings.setdefault(group, (x * ZOOM, y * ZOOM))
            x, bottom = x + width + GAP, max(bottom, y + height)
        x += 2 * GAP

    sheet = Image.new("RGB", (WIDTH, bottom + GAP), SLATE)
    for name, place in places.items():
        sheet.paste(sprites[name], place, sprites[name])
    sheet = sheet.resize((sheet.width * ZOOM, sheet.height * ZOOM), Image.Resampling.NEAREST)
    for group, place in headings.items():
        ImageDraw.Draw(sheet).text(place, group, WHITE, anchor="ld", font_size=15)
    return sheet
