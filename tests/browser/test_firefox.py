"""The main paths in Firefox, driven through its own Marionette protocol."""

import subprocess
import time
from collections.abc import Callable, Iterator

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from scripts.site import browsers, service_worker

PATIENCE = 60
PREFERENCES = """
user_pref("marionette.port", 0);
user_pref("app.normandy.enabled", false);
user_pref("app.shield.optoutstudies.enabled", false);
user_pref("nimbus.rollouts.enabled", false);
user_pref("dom.storageManager.prompt.testing", true);
user_pref("dom.storageManager.prompt.testing.allow", true);
"""


class Firefox:
    def __init__(self, driver: Marionette) -> None:
        self.driver = driver
        self.go = driver.navigate

    def until(self, condition: Callable[[], object], wanted: str):
        passing = (errors.NoSuchElementException, errors.StaleElementException)
        wait = Wait(self.driver, PATIENCE, ignored_exceptions=passing)
        return wait.until(lambda _: condition(), message=f"Waited for {wanted}")

    def find(self, selector: str):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def sees(self, selector: str, text: str) -> None:
        self.until(lambda: text in self.find(selector).text, f"{text!r} in {selector}")

    def fill(self, selector: str, text: str) -> None:
        self.find(selector).clear()
        self.find(selector).send_keys(text)

    def save_spot(self, name: str) -> None:
        self.find("[data-ready] [data-action=spots]").click()
        self.fill(".pm-naming input", name)
        self.find(".pm-naming button").click()
        self.sees(".pm-kept", name)


@pytest.fixture(scope="module")
def firefox(playwright, tmp_path_factory) -> Iterator[Firefox]:
    executable = browsers.find(playwright.firefox)
    assert executable, "No Firefox was found. `make browser` installs one."
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text(PREFERENCES)
    command = [executable, "--headless", "--marionette", "--no-remote", "--profile", profile]
    command.append("--remote-allow-system-access")  # Needed to set a preference.
    with subprocess.Popen(command) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()):
                assert process.poll() is None, "Firefox did not start."
                assert time.monotonic() < deadline, "Firefox did not open its port."
                time.sleep(0.1)
            driver = Marionette(host="127.0.0.1", port=int(port.read_text()))
            driver.start_session()
            # Marionette relaxes the rules for file://, but readers have them in force.
            driver.set_pref("security.fileuri.strict_origin_policy", True)
            driver.set_window_rect(width=1280, height=1000)
            yield Firefox(driver)
            driver.delete_session()
        finally:
            process.terminate()


def test_after_one_visit_each_archive_works_offline(firefox, site_copy, sample_calculators):
    firefox.go(site_copy.url + "calculators/bet/?pot=100&bet=50")
    firefox.sees("[data-state=live]", "A call needs 25.0%")
    firefox.find("html[data-offline=ready]")
    site_copy.stop()
    firefox.go(site_copy.url + "calculators/equity/?player=AhKh&player=QsQc")
    firefox.sees("[data-state=live]", "46.21% equity")
    for name in [*sample_calculators, "solve"]:
        link = firefox.find(f"nav a[href='{site_copy.url}calculators/{name}/']")
        firefox.driver.execute_script("arguments[0].click()", [link])
        firefox.find(f"[name={name}][data-state=live]")


def test_painting_a_range_and_saving_it(firefox, site_copy):
    firefox.go(site_copy.url + "calculators/range/?range=22")
    firefox.find("[data-ready] [data-picker=grid]").click()
    start, end = firefox.find("[data-hand=AKs]"), firefox.find("[data-hand=ATs]")
    mouse = firefox.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=start).pointer_down().pointer_move(0, 0, origin=end)
    mouse.pointer_up().perform()
    firefox.sees("[data-state=live] .pm-verdict", "22 combos")
    firefox.save_spot("Painted")
    firefox.go(site_copy.url + "saved/")
    firefox.sees(".pm-kept", "22,ATs+")


def test_a_new_release_is_offered_and_keeps_the_form(firefox, site_copy):
    firefox.go(site_copy.url + "calculators/bet/")
    firefox.find("html[data-offline=ready]")
    page = site_copy.folder / "calculators/bet/index.html"
    page.write_bytes(page.read_bytes().replace(b"</h1>", b" Second edition</h1>"))
    service_worker.write(site_copy.folder)
    firefox.go(site_copy.url + "calculators/bet/?pot=100&bet=50")
    firefox.sees(".pm-update", "A new version is ready")
    assert "Second edition" not in firefox.find("h1").text
    firefox.fill("input[name=bet]", "100")
    firefox.find(".pm-update [value=reload]").click()
    firefox.sees("h1", "Second edition")
    firefox.sees("[data-state=live]", "A call needs 33.3%")


def test_the_unzipped_copy_calculates_searches_and_saves(firefox, unzipped):
    firefox.go((unzipped / "calculators/solve.html").as_uri())
    firefox.find("[data-state=live]")
    firefox.go((unzipped / "calculators/equity.html").as_uri() + "?player=AhKh&player=QsQc")
    firefox.sees("[data-state=live]", "46.21% equity")
    firefox.save_spot("Flip")

    firefox.go((unzipped / "saved.html").as_uri())
    firefox.sees(".pm-kept", "Flip")
    firefox.fill(".md-search__input", "deploying")
    firefox.sees(".md-search-result__link", "Deploying")
