"""Ordering draws ahead, on every layout."""

from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.match.orders import largest_band_size
from ethnos.match.seat import SeatSession
from ethnos.scenes.forms import html
from ethnos.scenes.forms.questions import asking
from ethnos.ui.widgets import Button

_SIZES_OFFERED = 4


def order_button(visitor: Visitor, session: SeatSession) -> Button | None:
    """For a player who is waiting. At an empty display it opens the choice of a standing order."""
    if order := session.order:
        label = (
            tr("Drawing until {size}: tap to stop", size=order.band) if order.band else tr("Will draw: tap to cancel")
        )
        return Button("order", label, session.cancel_order, keys=("d",), chosen=True)
    if not session.can_order_draw:
        return None
    if session.view.display:
        return Button("order", tr("Draw on my next turn"), session.order_draws, keys=("d",))
    return Button("order", tr("Keep drawing…"), asking(visitor, partial(order_sheet, visitor, session)), keys=("d",))


def order_sheet(visitor: Visitor, session: SeatSession) -> Element | None:
    def order(band: int | None) -> None:
        visitor.asking = None
        session.order_draws(band)

    if not session.can_draw_ahead:
        return None
    view = session.view
    least = max(2, largest_band_size(view, session.seat) + 1)
    sizes = [
        html.button(f"band {size}", tr("A band of {size}", size=size), partial(order, size))
        for size in range(least, min(least + _SIZES_OFFERED, view.rules.hand_limit + 1))
    ]
    body = [
        html.text(tr("Keep drawing on my turns while the display is empty, until I hold:")),
        html.box("tiles", *sizes),
        html.text(
            tr("It also stops at a full hand, at a Dragon, or when a card is on offer. You can close this page."),
            "quiet",
        ),
    ]
    once = html.button("once", tr("Draw on my next turn"), partial(order, None)) if session.can_order_draw else None
    cancel = html.button("cancel", tr("Cancel"), asking(visitor, None), "way-out")
    return html.sheet("order", tr("Keep drawing"), body, [cancel, once])
