"""A study of balance as one picture, in the game's own pixels."""

from PIL import Image, ImageDraw

from ethnos.lab.balance import Balance
from ethnos.lab.pairings import Effect, Pairings
from ethnos.language import say, tr
from ethnos.ui import palette
from ethnos.ui.font import BODY, HEADING, Font, lettering, numerals, shortened
from ethnos.ui.palette import Colour
from ethnos.ui.sprites import sprite

SIZE, SCALE = (640, 440), 2
SMALL_PANEL, LARGE_PANEL = (202, 122), (307, 262)
GAP = 8
FLOOR, TALLEST_BAR = 102, 64
GRID = (276, 212)
"""The room for a matrix's cells."""
STRONG_EFFECT = 15


def chart(balance: Balance, title: str) -> Image.Image:
    page = Image.new("RGBA", SIZE, palette.INK)
    _write(page, title, (GAP, 0), palette.GOLD, HEADING)
    for index, panel in enumerate((_turn_order(balance), _sources(balance), _lengths(balance))):
        page.paste(panel, (GAP + index * (SMALL_PANEL[0] + GAP + 1), 28))
    matrices = (_matrix(balance.bands_led, tr("Bands led")), _matrix(balance.glory_earned, tr("Glory earned")))
    for index, panel in enumerate(matrices):
        page.paste(panel, (GAP + index * (LARGE_PANEL[0] + GAP + 2), 157))
    key = tr("% change for the row's tribe when the column's is in the game. Colour: clear at 95%.")
    _write(page, key, (GAP, 419), palette.SILVER)
    return page.convert("RGB").resize((SIZE[0] * SCALE, SIZE[1] * SCALE), Image.Resampling.NEAREST)


def _turn_order(balance: Balance) -> Image.Image:
    """A bar for each place, with its 95% interval, against the line of an even share."""
    panel, places = _panel(SMALL_PANEL, tr("Wins by turn order, %")), balance.by_turn_order
    pen, step = ImageDraw.Draw(panel), (panel.width - 2 * GAP) // len(places)
    scale = TALLEST_BAR / max(place.wins.rate_interval[1] for place in places)
    for x in range(GAP, panel.width - GAP, 3):
        pen.point((x, FLOOR - round(scale / len(places))), palette.SILVER)
    for index, place in enumerate(places):
        x = GAP + index * step + step // 2
        low, high = (FLOOR - round(scale * end) for end in place.wins.rate_interval)
        pen.rectangle((x - 9, FLOOR - round(scale * place.wins.mean), x + 9, FLOOR), palette.TEAL)
        pen.line(((x - 2, low), (x + 2, low), (x, low), (x, high), (x - 2, high), (x + 2, high)), palette.WHITE)
        _centre(panel, numerals(f"{100 * place.wins.mean:.0f}", palette.WHITE), (x, high - 6))
        _centre(panel, lettering(str(index + 1), palette.SILVER), (x + 1, FLOOR + 10))
    return panel


def _sources(balance: Balance) -> Image.Image:
    panel = _panel(SMALL_PANEL, tr("A player's Glory by source"))
    left, most = 124, max(tally.mean for tally in balance.by_source.values()) or 1
    for index, (source, tally) in enumerate(balance.by_source.items()):
        y, right = 26 + 18 * index, left + round(54 * tally.mean / most)
        _write(panel, shortened(say(source), left - GAP - 2), (GAP, y - BODY.ascent), palette.SILVER)
        ImageDraw.Draw(panel).rectangle((left, y, right, y + 9), palette.ORANGE)
        panel.alpha_composite(numerals(f"{tally.mean:.0f}", palette.WHITE), (right + 3, y + 1))
    return panel


def _lengths(balance: Balance, bars: int = 15) -> Image.Image:
    panel = _panel(SMALL_PANEL, tr("Turns in a game"))
    least, step = min(balance.lengths), (panel.width - 2 * GAP) // bars
    span = (max(balance.lengths) - least) // bars + 1
    counts = [sum(balance.lengths[least + bar * span + extra] for extra in range(span)) for bar in range(bars)]
    for bar, count in enumerate(counts):
        x, top = GAP + 3 + bar * step, FLOOR - round((TALLEST_BAR + 10) * count / max(counts))
        ImageDraw.Draw(panel).rectangle((x, top, x + step - 2, FLOOR), palette.PURPLE if count else palette.SLATE)
        if bar % 3 == 1:
            _centre(panel, numerals(str(least + bar * span), palette.SILVER), (x, FLOOR + 10))
    return panel


def _matrix(pairings: Pairings, title: str) -> Image.Image:
    panel = _panel(LARGE_PANEL, title)
    across, down = GRID[0] // len(pairings.tribes), GRID[1] // len(pairings.leaders)
    for column, other in enumerate(pairings.tribes):
        _centre(panel, sprite(f"icon/{other}"), (26 + column * across + across // 2, 33))
    for row, tribe in enumerate(pairings.leaders):
        y = 45 + row * down + down // 2
        _centre(panel, sprite(f"icon/{tribe}"), (14, y))
        for column, other in enumerate(pairings.tribes):
            if effect := pairings.effect(tribe, other):
                _centre(panel, _cell(effect, across, down), (26 + column * across + across // 2, y))
    return panel


def _cell(effect: Effect, across: int, down: int) -> Image.Image:
    weak, strong = (palette.PINE, palette.GREEN) if effect.percent > 0 else (palette.WINE, palette.RED)
    fill = strong if abs(effect.percent) >= STRONG_EFFECT else weak
    cell = Image.new("RGBA", (across - 1, down - 1), fill if effect.is_clear else palette.INK)
    text = f"{min(effect.percent, 999):+}" if effect.percent else "0"
    _centre(
        cell, numerals(text, palette.WHITE if effect.is_clear else palette.STONE), (cell.width // 2, cell.height // 2)
    )
    return cell


def _panel(size: tuple[int, int], title: str) -> Image.Image:
    panel = Image.new("RGBA", size, palette.NIGHT)
    ImageDraw.Draw(panel).rectangle((0, 0, size[0] - 1, size[1] - 1), outline=palette.SLATE)
    _write(panel, title, (GAP, 1), palette.PARCHMENT)
    return panel


def _write(image: Image.Image, text: str, at: tuple[int, int], colour: Colour, font: Font = BODY) -> None:
    image.alpha_composite(lettering(shortened(text, image.width - at[0] - GAP, font), colour, font), at)


def _centre(image: Image.Image, picture: Image.Image, at: tuple[int, int]) -> None:
    image.alpha_composite(picture, (at[0] - picture.width // 2, at[1] - picture.height // 2))
