"""Takes the picture of a table that has not started, in Chromium: `uv run python docs/pictures/lobby.py`."""

from pathlib import Path

from benchmarks.chromium import chromium
from benchmarks.scratch import scratch_home
from tests.scenes.phone.browser import Phone
from tests.scenes.phone.processes import HostProcess

with scratch_home(), chromium() as browser:
    host = HostProcess()
    try:
        ana = Phone(browser, host.printed["url"], (1280, 720))
        ana.give_name("Ana", "New table")
        invitation = ana.page.locator("[data-invite]").get_attribute("data-invite")
        Phone(browser, invitation).give_name("Bruno", "Sit down")
        ana.button("Add a bot").tap()
        ana.page.get_by_role("combobox", name="Level of").wait_for()
        ana.page.screenshot(path=Path(__file__).with_name("lobby.png"))
    finally:
        host.kill()
