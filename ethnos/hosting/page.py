"""The page's own files, which are all that the server gives out."""

import gzip
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from http import HTTPStatus
from io import BytesIO
from pathlib import Path
from string import Template

from PIL import Image
from websockets.datastructures import Headers
from websockets.http11 import Response

from ethnos.hosting import reach
from ethnos.language import current_language, say, tr
from ethnos.ui.assets import ASSETS
from ethnos.ui.palette import INK
from ethnos.ui.sprites import sprite

_SITE, _SPRITES = Path(__file__).parent / "site", ASSETS / "sprites"
_FILES = {
    **{f"/{file.name}": file for file in _SITE.iterdir() if file.suffix in (".js", ".css", ".json")},
    **{f"/{name}.png": _SPRITES / "button" / f"{name}.png" for name in ("normal", "primary", "chosen")},
    **{f"/{name}.png": _SPRITES / "panel" / f"{name}.png" for name in ("parchment", "ribbon")},
    "/jersey.ttf": ASSETS / "fonts" / "Jersey10.ttf",
    "/logo.png": _SPRITES / "title" / "logo.png",
    "/backdrop.png": _SPRITES / "backdrop" / "title.png",
    "/icon.png": _SPRITES / "ui" / "window_icon.png",
    **{f"/{kind}/{file.name}": file for kind in ("sounds", "music") for file in (ASSETS / kind).glob("*.wav")},
}
_KINDS = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".json": "application/manifest+json",
}
_WATCHDOG = (_SITE / "watchdog.js").read_text(encoding="utf-8")
_WATCHDOG_HASH = b64encode(sha256(_WATCHDOG.encode()).digest()).decode()
# Older Safari does not count a WebSocket to the page's own host as 'self'.
_POLICY = (
    f"default-src 'self'; script-src 'self' 'sha256-{_WATCHDOG_HASH}'; img-src 'self' data:; "
    "connect-src 'self' ws: wss:; base-uri 'none'; frame-ancestors 'none'"
)


def respond(path: str, takes_gzip: bool = False) -> Response:
    if path == "/":
        return response(HTTPStatus.OK, _index().encode(), "text/html; charset=utf-8")
    if path == "/app-icon.png":
        return response(HTTPStatus.OK, _app_icon(), _KINDS[".png"])
    lasting = path.removeprefix(f"/{_edition()}")
    if not (file := _FILES.get(lasting)):
        return response(HTTPStatus.NOT_FOUND)
    if lasting == path:
        return response(HTTPStatus.OK, file.read_bytes(), _KINDS[file.suffix])
    is_packed = takes_gzip and file.suffix != ".png" and file.parent.name != "music"
    answer = response(HTTPStatus.OK, _packed(file) if is_packed else file.read_bytes(), _KINDS[file.suffix])
    del answer.headers["Cache-Control"]
    answer.headers.update({"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"})
    answer.headers.update({"Content-Encoding": "gzip"} if is_packed else {})
    return answer


@cache
def _edition() -> str:
    """The folder in which the page asks for its files. It changes with any of them, so they can be kept for good."""
    return sha256(b"".join(sha256(file.read_bytes()).digest() for _, file in sorted(_FILES.items()))).hexdigest()[:10]


@cache
def _packed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())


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
        "dismiss": tr("Later"),
        "down": tr(
            "The proxy answers, but Ethnos does not. Ask the host to start it, on the port that the proxy uses."
        ),
    }


def _index() -> str:
    words = {"language": current_language(), "script": tr("Ethnos needs JavaScript."), **own_words()}
    words |= {"files": say(reach.NO_FILES), "old": say(reach.TOO_OLD)}
    template = Template((_SITE / "index.html").read_text(encoding="utf-8"))
    return template.substitute(
        {key: escape(text) for key, text in words.items()}, watchdog=_WATCHDOG, edition=_edition()
    )


@cache
def _app_icon() -> bytes:
    """For a phone's Home Screen, which wants it large and with no clear corners."""
    icon, file = Image.new("RGBA", (512, 512), INK), BytesIO()
    icon.alpha_composite(sprite("ui/window_icon").resize((384, 384), Image.Resampling.NEAREST), (64, 64))
    icon.save(file, "PNG")
    return file.getvalue()
