"""Installs the browsers for the tests, where there are none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.site import chromium, firefox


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


def ensure(name: str, package: str, find: Callable[[], str | None]) -> None:
    for command in installers(name, package):
        if not find():
            print(f"Installing {name}:", *command, flush=True)
            subprocess.run(command, check=False)
    if not find():
        sys.exit(f"{name} could not be installed. Put it on PATH, or set {name.upper()} to it.")


def main() -> None:
    with sync_playwright() as playwright:
        ensure("chromium", "chromium", lambda: chromium.find(playwright.chromium))
        ensure("firefox", "firefox-esr", lambda: firefox.find(playwright.firefox))


if __name__ == "__main__":
    main()
