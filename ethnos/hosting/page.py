"""The page's own files, which are all that the server gives out."""

from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from websockets.datastructures import Headers
from websockets.http11 import Response

from ethnos.language import current_language, tr
from ethnos.ui.assets import ASSETS

_SITE = Path(__file__).parent / "site"
_FILES = {
    "/phone.js": (_SITE / "phone.js", "text/javascript; charset=utf-8"),
    "/phone.css": (_SITE / "phone.css", "text/css; charset=utf-8"),
    "/jersey.ttf": (ASSETS / "fonts" / "Jersey10.ttf", "font/ttf"),
    "/logo.png": (ASSETS / "sprites" / "title" / "logo.png", "image/png"),
    "/backdrop.png": (ASSETS / "sprites" / "backdrop" / "title.png", "image/png"),
    "/icon.png": (ASSETS / "sprites" / "ui" / "window_icon.png", "image/png"),
}
# Older Safari does not count a WebSocket to the page's own host as 'self'.
_POLICY = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws:; base-uri 'none'; frame-ancestors 'none'"


def respond(path: str) -> Response:
    if path == "/":
        return response(HTTPStatus.OK, _index().encode(), "text/html; charset=utf-8")
    if path in _FILES:
        file, kind = _FILES[path]
        return response(HTTPStatus.OK, file.read_bytes(), kind)
    return response(HTTPStatus.NOT_FOUND)


def response(status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> Response:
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


def _index() -> str:
    words = {
        "language": current_language(),
        "code": tr("Your code"),
        "join": tr("Sit down"),
        "here": tr("Play here"),
        "waiting": tr("Looking for the table…"),
        "script": tr("Ethnos needs JavaScript."),
    }
    template = Template((_SITE / "index.html").read_text(encoding="utf-8"))
    return template.substitute({key: escape(text) for key, text in words.items()})
