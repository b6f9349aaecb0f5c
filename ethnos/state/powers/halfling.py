"""Halflings: many cards, but never a marker."""

from ethnos.state.powers.power import Power


class Halfling(Power):
    places_marker = False
