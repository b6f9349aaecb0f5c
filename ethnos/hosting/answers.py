"""The server's answer to each HTTP request: a file of the page, a browser's key, a refusal, or a WebSocket."""

import re
import secrets
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.http11 import Request, Response

from ethnos.hosting import page, reach
from ethnos.hosting.addresses import checked_url
from ethnos.language import first_spoken, say, speaking
from ethnos.state.messages import EthnosError, Message, message

_KEY = "[0-9a-f]{32}"
_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit starts it again."""
_STUCK = {"socket": reach.NO_SOCKET, "files": reach.NO_FILES, "old": reach.TOO_OLD}


class Answers:
    def __init__(self, tell_host: Callable[[Message], object]) -> None:
        self._tell_host = tell_host

    def to(self, request: Request, peer: str, url: str | None) -> Response | None:
        """None lets a WebSocket open. A proxy may have taken the `url`'s path off, or left it on."""

        def listed(header: str) -> list[str]:
            return [item.strip() for line in request.headers.get_all(header) for item in line.split(",")]

        def one(header: str) -> str:
            return ";".join(request.headers.get_all(header))

        senders, host = [peer, *listed("X-Forwarded-For")], one("Host")
        path, _, query = request.path.partition("?")
        base = urlsplit(url or "").path.rstrip("/")
        if base and path == base:
            return _with(page.response(HTTPStatus.FOUND), "Location", f"{base}/")
        path = path.removeprefix(base) if path.startswith(f"{base}/") else path
        with speaking(first_spoken(listed("Accept-Language"))):
            if reach.is_too_far(url, senders):
                typed = (
                    _page_at(f"https://{host}{path.rpartition('/')[0]}")
                    if one("X-Forwarded-Proto") == "https"
                    else None
                )
                return self._refuse(reach.wrong_url(typed) if typed else reach.TOO_FAR)
            if path == "/socket":
                origin = _page_at(one("Origin"))
                if not origin or reach.refusal(url, senders, host, origin):  # perhaps another site's page, so no advice
                    return page.response(HTTPStatus.FORBIDDEN)
                return None if one("Upgrade") else self._refuse(reach.NO_SOCKET)
            if path == "/hello" and (address := _page_at(one("Ethnos-Page"))):  # no other site can send that header
                reason = reach.refusal(url, senders, host, address) or _STUCK.get(query)
                return self._refuse(reason) if reason else _key(one("Ethnos-Key"), one("Cookie"), address)
            if path != "/" and path.endswith("/"):
                lost = message(
                    "Ethnos is not at this path. "
                    "If a proxy shows it here, the host must give that whole address with --url."
                )
                return self._refuse(lost, HTTPStatus.NOT_FOUND)
            return page.respond(path, "gzip" in "".join(request.headers.get_all("Accept-Encoding")))

    def _refuse(self, reason: Message, status: HTTPStatus = HTTPStatus.FORBIDDEN) -> Response:
        self._tell_host(message("A browser was told: {reason}", reason=reason))
        return page.response(status, say(reason).encode())


def _page_at(text: str) -> str | None:
    try:
        return checked_url(text) if text.isascii() and text.isprintable() and len(text) <= 200 else None
    except EthnosError:
        return None


def _key(sent: str, cookies: str, address: str) -> Response:
    """The key by which the browser is known: the one that its page kept, or else its cookie's, or else a new one.

    Safari clears what a script stored after a week without a visit, but keeps a cookie that a server set.
    """
    kept = re.fullmatch(f"({_KEY})", sent) or re.search(rf"(?:^|;)\s*ethnos=({_KEY})", cookies)
    key = kept[1] if kept else secrets.token_hex(16)
    cookie = f"ethnos={key}; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Strict" + "; Secure" * address.startswith(
        "https:"
    )
    return _with(_with(page.response(HTTPStatus.OK, key.encode()), "Set-Cookie", cookie), "Cache-Control", "no-store")


def _with(response: Response, header: str, value: str) -> Response:
    response.headers.pop(header, None)
    response.headers[header] = value
    return response
