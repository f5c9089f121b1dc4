"""Finds the browsers for tests and benchmarks. Run as a module, it installs any that is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "firefox": ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
}
HEADLESS_SHELL = "chromium-headless-shell"


def find(kind: BrowserType) -> str | None:
    """The browser named by $CHROMIUM or $FIREFOX, else one on PATH, else Playwright's own."""
    candidates = (os.environ.get(kind.name.upper(), ""), *PROGRAMS[kind.name], kind.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def lightest(chromium: BrowserType) -> str | None:
    """Chromium without its window and menus, if installed. It takes a fifth less time."""
    return shutil.which(os.environ.get("CHROMIUM", HEADLESS_SHELL)) or find(chromium)


def installers(name: str, package: str) -> list[list[str]]:
    """Ways to get a browser. Debian's package brings its libraries, but needs root."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", name]
    if not Path("/etc/debian_version").exists():
        return [download]
    install = "DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends"
    apt = ["sh", "-c", f"apt-get update -qq; {install} {package}"]
    if os.geteuid() == 0:
        return [apt, download]
    return [download, ["sudo", *apt]] if shutil.which("sudo") else [download]


def ensure(kind: BrowserType, package: str) -> None:
    name = kind.name
    for command in installers(name, package):
        if not find(kind):
            print(f"Installing {name}:", *command, flush=True)
            subprocess.run(command, check=False)
    if not find(kind):
        sys.exit(f"{name} could not be installed. Put it on PATH, or set {name.upper()} to it.")


def main() -> None:
    with sync_playwright() as playwright:
        ensure(playwright.chromium, f"chromium {HEADLESS_SHELL}")
        ensure(playwright.firefox, "firefox-esr")


if __name__ == "__main__":
    main()
