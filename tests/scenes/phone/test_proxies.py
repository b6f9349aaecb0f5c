"""Real proxies in front of a real host, set up rightly and wrongly, and browsers that have forgotten or are too old."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import TABLE_NAME
from benchmarks.desktop.driver import wait_until
from tests.records.samples import ROOT
from tests.scenes.phone.browser import Phone, needs_chromium
from tests.scenes.phone.processes import caddy, free_port, manuals_lines, needs_caddy, needs_nginx, proxy

STATIC_RULE = r"location ~ \.(js|css)$ { return 404; }"


def replacing(old, new):
    def change(lines):
        assert old in lines
        return lines.replace(old, new)

    return change


@pytest.fixture
def terminal(tmp_path):
    with (tmp_path / "terminal.txt").open("w") as file:
        yield file


def printed(tmp_path):
    return " ".join((tmp_path / "terminal.txt").read_text().split())


@needs_chromium
@pytest.mark.parametrize(
    ("front", "change"),
    [
        pytest.param(proxy, lambda lines: lines + STATIC_RULE, id="nginx takes the path off", marks=needs_nginx),
        pytest.param(proxy, replacing("8420/;", "8420;"), id="nginx leaves it on", marks=needs_nginx),
        pytest.param(caddy, str, id="Caddy leaves it on", marks=needs_caddy),
        pytest.param(
            caddy,
            replacing("reverse_proxy /ethnos*", "uri strip_prefix /ethnos\nreverse_proxy"),
            id="Caddy takes it off",
            marks=needs_caddy,
        ),
    ],
)
def test_a_game_begins_behind_each_proxy_and_a_browser_that_lost_its_storage_is_still_known(
    browser, start_host, tmp_path, front, change
):
    port = free_port()
    host = start_host("--url", f"https://{TABLE_NAME}:{port}/ethnos/")
    with front(tmp_path, port, host.port, change):
        ana = Phone(browser, host.printed["url"], script="localStorage.device = 'another program';")
        ana.give_name("Ana", "Play 3 bots")
        expect(ana.page.locator("[data-card]")).to_have_count(1)
        ana.page.evaluate("localStorage.clear()")
        ana.page.reload()
        expect(ana.page.locator("[data-card]")).to_have_count(1)
        manifest = ana.page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then((file) => file.json())")
        assert (manifest["display"], ana.errors) == ("standalone", [])


@needs_chromium
@needs_nginx
@pytest.mark.parametrize(
    ("has_url", "change", "cure"),
    [
        (False, str, "must be started with --url https://table.test:"),
        (
            True,
            replacing("proxy_set_header Upgrade $http_upgrade;", ""),
            "nginx needs its Upgrade and Connection lines",
        ),
        (True, lambda lines: lines.replace("^~ ", "") + STATIC_RULE, "write the location with ^~"),
    ],
    ids=["no --url", "no Upgrade", "a rule for scripts"],
)
def test_a_wrong_set_up_is_named_on_the_page_and_in_the_terminal(
    browser, start_host, tmp_path, terminal, has_url, change, cure
):
    url = f"https://{TABLE_NAME}:{(port := free_port())}/ethnos/"
    host = start_host(*["--url", url] * has_url, errors=terminal)
    with proxy(tmp_path, port, host.port, change):
        expect(Phone(browser, url).page.get_by_text(cure)).to_be_visible()
        wait_until(lambda: cure in printed(tmp_path))


@needs_chromium
@needs_nginx
def test_a_page_says_when_only_the_proxy_answers(browser, start_host, tmp_path):
    host = start_host("--url", f"https://{TABLE_NAME}:{(port := free_port())}/ethnos/")
    with proxy(tmp_path, port, host.port):
        ana = Phone(browser, host.printed["url"])
        expect(ana.button("New table")).to_be_visible()
        host.kill()
        expect(ana.page.get_by_text("The proxy answers, but Ethnos does not.")).to_be_visible()
        host.start()
        expect(ana.page.locator("#waiting")).to_be_hidden()


@needs_chromium
def test_a_browser_that_cannot_read_the_scripts_is_told_that_it_is_too_old(browser, start_host, tmp_path, terminal):
    ana = Phone(browser, start_host(errors=terminal).printed["url"])
    ana.page.route("**/page.js", lambda route: route.fulfill(body="newer syntax ?..", content_type="text/javascript"))
    ana.page.reload()
    expect(ana.page.get_by_text("This browser is too old")).to_be_visible()
    wait_until(lambda: "too old" in printed(tmp_path))


@needs_chromium
def test_the_key_that_a_browser_kept_under_2_0_0_still_opens_its_seat(browser, start_host, home):
    shutil.copytree(ROOT / "tests" / "data" / "lobby1", home)
    address = start_host().printed["url"].partition("#")[0]
    bruno = Phone(browser, f"{address}#bae72c2f38bc4534edb9811e6bb19b89", script=f"localStorage.device = '{3:032x}';")
    expect(bruno.page).to_have_title("Your turn, Bruno!")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_the_manuals_service_is_a_valid_unit(tmp_path):
    unit = replacing("/usr/local/bin/ethnos", f"{sys.executable} -m ethnos")(manuals_lines("systemd"))
    (tmp_path / "ethnos.service").write_text(unit)
    result = subprocess.run(["systemd-analyze", "verify", tmp_path / "ethnos.service"], capture_output=True, text=True)
    assert (result.returncode, "ethnos.service" in result.stderr) == (0, False), result.stderr
