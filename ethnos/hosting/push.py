"""Web Push: a message for a browser, sent through its maker's push service. It needs no service or account of ours."""

import json
import re
import threading
from base64 import urlsafe_b64encode
from collections.abc import Callable, Mapping
from enum import Enum, auto
from urllib.parse import urlsplit

from ethnos.hosting.group import Subscription
from ethnos.state.messages import EthnosError, message

KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/[!-~]*"
)
"""Those of Chrome, Firefox, Safari and Edge. A visitor must not be able to make the host call any other address."""
_KEY = re.compile(r"[\w=-]{16,128}", re.ASCII)
_KEPT_SECONDS = 2 * 24 * 3600
"""For how long the service holds a message for a device that is asleep."""
_PATIENCE_SECONDS = 15


class Outcome(Enum):
    SENT = auto()
    FAILED = auto()
    GONE = auto()
    """The subscription has ended."""


def new_keys() -> tuple[str, str]:
    """The private and the public half of the key by which push services know this host."""
    from cryptography.hazmat.primitives.asymmetric import ec  # slow to import
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(private).decode().rstrip("="), urlsafe_b64encode(public).decode().rstrip("=")


def subscription_in(fields: Mapping[str, str], address: str, language: str) -> Subscription:
    """What a page has sent. Raises `EthnosError` unless it names a known push service."""
    endpoint, key, secret = (fields.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    if not (KNOWN_SERVICES.fullmatch(endpoint) and _KEY.fullmatch(key) and _KEY.fullmatch(secret)):
        raise EthnosError(
            message("This browser's push service is not one that Ethnos knows, so it cannot be notified.")
        )
    return Subscription(endpoint, key, secret, address, language)


def send(
    subscription: Subscription, private_key: str, note: Mapping[str, str], then: Callable[[Outcome], object]
) -> None:
    """Returns at once. `then` is called from another thread."""
    threading.Thread(target=lambda: then(_send(subscription, private_key, note)), name="push", daemon=True).start()


def _send(subscription: Subscription, private_key: str, note: Mapping[str, str]) -> Outcome:
    if not KNOWN_SERVICES.fullmatch(subscription.endpoint):
        return Outcome.GONE
    import requests  # slow to import
    from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.key, "auth": subscription.secret}},
                json.dumps(note),
                private_key,
                {"sub": f"https://{urlsplit(subscription.address).hostname}"},  # it may have no port or path
                timeout=_PATIENCE_SECONDS,
                ttl=_KEPT_SECONDS,
                headers={"Topic": note["tag"], "Urgency": "high"},  # a newer message replaces one that still waits
                requests_session=session,
            )
        except WebPushException as error:
            has_ended = error.response is not None and error.response.status_code in (404, 410)
            return Outcome.GONE if has_ended else Outcome.FAILED
        except Exception:  # the network, or keys that a visitor made up
            return Outcome.FAILED
    return Outcome.SENT
