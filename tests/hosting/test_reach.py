"""Whom the server answers, and what it tells those whom it does not."""

import asyncio

import pytest

from ethnos.hosting import reach
from ethnos.language import say
from tests.hosting.test_server import FAR_AWAY, table  # noqa: F401

NEAR = "192.168.0.9"
HTTPS = "https://games.example/ethnos/"


@pytest.mark.parametrize(
    ("url", "sender", "page", "cure"),
    [
        (None, NEAR, "http://192.168.0.2:8420/", None),
        (None, NEAR, "http://attic.local:8420/", None),
        (None, FAR_AWAY, "http://192.168.0.2:8420/", "HTTPS proxy"),
        (None, "10.0.2.2", f"http://{FAR_AWAY}:8420/", "HTTPS proxy"),  # as rootless Docker shows a far client
        (None, "10.0.2.2", "http://games.example:8420/", "HTTPS proxy"),
        (f"http://{FAR_AWAY}/", "10.0.2.2", f"http://{FAR_AWAY}/", "HTTPS proxy"),
        ("http://attic.example/", NEAR, "http://attic.example/", None),
        (None, NEAR, "https://attic.ts.net/", "--url https://attic.ts.net/"),
        ("https://old.example/", NEAR, HTTPS, f"--url {HTTPS}"),
        (HTTPS, FAR_AWAY, HTTPS, None),
        (HTTPS, NEAR, "http://games.example/ethnos/", f"Open {HTTPS} instead"),
    ],
)
def test_no_page_connects_across_the_internet_in_the_clear(url, sender, page, cure):
    reason = reach.refusal(url, [sender], page.split("/")[2], page)
    assert (reason is None) if cure is None else (cure in say(reason))


@pytest.mark.parametrize("table", [HTTPS], indirect=True)
def test_a_proxy_may_take_the_path_off_or_leave_it_on(table):  # noqa: F811
    assert [table.get(path)[0] for path in ("/", "/page.js", "/ethnos/", "/ethnos/page.js")] == [200] * 4
    assert table.get("/ethnos")[2]["Location"] == "/ethnos/"


def test_a_refusal_is_told_to_the_page_and_once_to_the_terminal(table):  # noqa: F811
    proxied = {"X_Forwarded_For": FAR_AWAY, "X_Forwarded_Proto": "https", "Host": "games.example"}
    pages = [table.get("/ethnos/", **proxied)[1].decode() for _ in range(2)]
    assert pages[0].endswith(f"--url {HTTPS}")
    assert list(map(say, table.server.troubles)) == [f"A browser was told: {pages[0]}"]
    status, words, _ = table.get("/ethnos/")
    assert (status, b"--url" in words) == (404, True)


def test_a_browsers_key_comes_back_from_its_cookie_when_its_page_has_lost_it(table):  # noqa: F811
    page = {"Ethnos_Page": f"http://127.0.0.1:{table.port}/"}
    _, key, headers = table.get("/hello", **page)
    cookie, *terms = headers["Set-Cookie"].split("; ")
    assert ("HttpOnly" in terms, "Max-Age=34560000" in terms) == (True, True)
    assert table.get("/hello", Cookie=f"other=1; {cookie}", **page)[1] == key != table.get("/hello", **page)[1]
    assert table.get("/hello", Cookie=cookie, Ethnos_Key="a" * 32, **page)[1] == b"a" * 32
    assert table.get("/hello", Cookie=cookie)[:2] == (404, b"")


def test_the_server_uses_a_selector_loop_whatever_the_systems_usual_one(monkeypatch, request):
    monkeypatch.setattr(asyncio, "new_event_loop", pytest.fail)
    assert request.getfixturevalue("table").get("/")[0] == 200
