"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(kind: BrowserType) -> str | None:
    """The browser named by $CHROMIUM, else one on PATH, else Playwright's own."""
    candidates = (os.environ.get("CHROMIUM", ""), *NAMES, kind.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def installers() -> list[list[str]]:
    """Ways to get a browser. Debian's package brings its libraries, but needs root."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not Path("/etc/debian_version").exists():
        return [download]
    install = "DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium"
    apt = ["sh", "-c", f"apt-get update -qq; {install}"]
    if os.geteuid() == 0:
        return [apt, download]
    return [download, ["sudo", *apt]] if shutil.which("sudo") else [download]


def main() -> None:
    with sync_playwright() as playwright:
        for command in installers():
            if not find(playwright.chromium):
                print("Installing Chromium:", *command, flush=True)
                subprocess.run(command, check=False)
        if not find(playwright.chromium):
            sys.exit("Chromium could not be installed. Put one on PATH, or set CHROMIUM to it.")


if __name__ == "__main__":
    main()
