"""The page's own files, which are all that the server gives out."""

from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from websockets.datastructures import Headers
from websockets.http11 import Response

from ethnos.language import current_language, tr
from ethnos.ui.assets import ASSETS

_SITE, _SPRITES = Path(__file__).parent / "site", ASSETS / "sprites"
_FILES = {
    **{f"/{file.name}": file for file in _SITE.iterdir() if file.suffix in (".js", ".css")},
    **{f"/{name}.png": _SPRITES / "button" / f"{name}.png" for name in ("normal", "primary", "chosen")},
    **{f"/{name}.png": _SPRITES / "panel" / f"{name}.png" for name in ("parchment", "ribbon", "field")},
    "/jersey.ttf": ASSETS / "fonts" / "Jersey10.ttf",
    "/logo.png": _SPRITES / "title" / "logo.png",
    "/backdrop.png": _SPRITES / "backdrop" / "title.png",
    "/icon.png": _SPRITES / "ui" / "window_icon.png",
}
_KINDS = {".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".ttf": "font/ttf"}
# Older Safari does not count a WebSocket to the page's own host as 'self'.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' ws: wss:; base-uri 'none'; frame-ancestors 'none'"
)


def respond(path: str) -> Response:
    if path == "/":
        return response(HTTPStatus.OK, _index().encode(), "text/html; charset=utf-8")
    if file := _FILES.get(path):
        return response(HTTPStatus.OK, file.read_bytes(), _KINDS[file.suffix])
    return response(HTTPStatus.NOT_FOUND)


def response(status: HTTPStatus, body: bytes = b"", kind: str = "text/plain; charset=utf-8") -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def own_words() -> dict[str, str]:
    """What the page says while it is out of touch, by the ids of their elements."""
    return {
        "looking": tr("Looking for the table…"),
        "advice": tr(
            "This page keeps trying, and nothing is lost. Check that you are online, and ask whether the host is "
            "running. In Safari, turn off Private Relay or try another browser."
        ),
    }


def _index() -> str:
    words = {"language": current_language(), "script": tr("Ethnos needs JavaScript."), **own_words()}
    template = Template((_SITE / "index.html").read_text(encoding="utf-8"))
    return template.substitute({key: escape(text) for key, text in words.items()})
