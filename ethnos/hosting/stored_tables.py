"""What the window knows of the group's tables while its lobby is closed."""

from contextlib import suppress
from typing import NamedTuple

from ethnos.records.folders import hosting_folder
from ethnos.state.messages import EthnosError


class StoredTables(NamedTuple):
    own: dict[str, str]
    """By the id of its game, the invitation of each table in play at which the window has a seat."""
    of_friends: set[str]
    """The ids of the group's games that others play, and in which the window has no seat."""


def stored_tables() -> StoredTables:
    """There are none if the lobby's file cannot be read."""
    found = StoredTables({}, set())
    if not hosting_folder().exists():
        return found
    from ethnos.hosting.group import Reach, Stage  # slow to import, and most windows have no lobby
    from ethnos.hosting.store import Store

    with suppress(EthnosError):
        store = Store()
        me = next((each for each in store.people.values() if store.group.window_device in each.devices), None)
        for listing in store.tables.values():
            has_friend = any(chair.person and chair not in listing.chairs_of(me) for chair in listing.chairs)
            if listing.stage is Stage.PLAYING and listing.seats_of(me):
                found.own[listing.game] = listing.invite
            elif listing.reach is not Reach.PRIVATE and has_friend and not listing.seats_of(me):
                found.of_friends.add(listing.split_from or listing.game)
    return found
