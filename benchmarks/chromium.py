"""The system's Chromium, which can reach nothing but loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# The first takes the least processor time.
CHROMIUM = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)

# Under a name that is not localhost, the page lacks all that a phone lacks on plain HTTP. No other name resolves.
TABLE_NAME = "table.test"
_OPTIONS = [
    f"--host-resolver-rules=MAP {TABLE_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--ignore-certificate-errors",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--disable-gpu",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OPTIONS)
        try:
            yield browser
        finally:
            browser.close()
