"""What the tests of the tutorial and of the codex share."""

from collections import Counter
from itertools import combinations

from ethnos.language import CATALOGUES, LANGUAGES
from ethnos.state.cards import DRAGONS
from ethnos.state.deck import allies

SMALLEST = (640, 340)
SPOKEN = [code for code in LANGUAGES if code == "en" or any((CATALOGUES / code.replace("-", "_")).rglob("*.mo"))]


def assert_legible(driver):
    canvas = driver.app.canvas
    assert canvas.cut == []
    assert [(one, other) for (a, one), (b, other) in combinations(canvas.texts, 2) if a.overlaps(b)] == []
    assert all(canvas.rect.holds(rect) for rect, _ in canvas.texts)


def assert_nothing_is_missing(state):
    """Each card and Dragon of the game lies in exactly one place."""
    laid = [band.cards for player in state.players for band in player.bands]
    piles = [*state.hands, *laid, state.display, state.discards, state.deck, state.dragons, [state.sleeper]]
    found = Counter(card for pile in piles for card in pile if card)
    assert found == Counter((*allies(state.rules, state.tribes), *DRAGONS))
