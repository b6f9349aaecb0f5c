"""Whom the server answers. No hand may cross the internet in the clear, and a refusal names its cause and its cure."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from ethnos.hosting.addresses import is_near
from ethnos.state.messages import Message, message

_HOME_NAMES = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".fritz.box",
    ".ts.net",
    ".test",
)
"""Names with these endings cannot lead here across the internet in plain HTTP."""

TOO_FAR = message(
    "This host answers only its own network, because its link is not encrypted. Join that network or its VPN. "
    "Or the host can put an HTTPS proxy or tunnel in front, and give its address with --url."
)
NO_SOCKET = message(
    "The host answers, but the live connection is blocked. A proxy must pass WebSockets on: "
    "nginx needs its Upgrade and Connection lines. In Safari, turn off Private Relay."
)
NO_FILES = message(
    "The page's scripts did not arrive. Reload it. If that does not help, a proxy is keeping .js files for itself: "
    "in nginx, write the location with ^~."
)
TOO_OLD = message("This browser is too old for Ethnos. Update it, or use another device.")


def origin_of(url: str) -> str:
    return "/".join(url.split("/")[:3])


def wrong_url(page: str) -> Message:
    return message(
        "This page is at {page}, but the host was not told of that address. The host must be started with --url {page}",
        page=page,
    )


def is_too_far(url: str | None, senders: Sequence[str]) -> bool:
    """`senders` are the client's address and those that proxies have passed on."""
    return not (url or "").startswith("https:") and not all(map(is_near, senders))


def refusal(url: str | None, senders: Sequence[str], host: str, page: str) -> Message | None:
    """Why the page at this address may not connect, or None if it may. `host` is the request's Host header."""
    origin = origin_of(page)
    is_expected = url is not None and origin == origin_of(url)
    if origin.startswith("https:"):
        return None if is_expected else wrong_url(page)
    if not all(map(is_near, senders)) or not _is_near_name(urlsplit(origin).hostname or "", is_expected):
        return (
            message("This link is not encrypted. Open {url} instead.", url=url)
            if (url or "").startswith("https:")
            else TOO_FAR
        )
    return None if is_expected or origin == f"http://{host}" else wrong_url(page)


def _is_near_name(name: str, is_expected: bool) -> bool:
    """A container or a proxy can make every client look near. What they typed still shows where they came from."""
    with suppress(ValueError):
        return is_near(str(ip_address(name)))
    return is_expected or "." not in name or name.endswith(_HOME_NAMES)
