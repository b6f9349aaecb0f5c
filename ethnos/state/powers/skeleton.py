"""Skeletons never lead. That they fit any band is in `hands.py`, and that they do not score in `bands.py`."""

from ethnos.state.powers.power import Power


class Skeleton(Power):
    """Stands for the missing leader of a full hand of Skeletons."""

    places_marker = False
