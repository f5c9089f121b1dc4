"""Finds a Firefox for the browser tests."""

import os
import shutil

from playwright.sync_api import BrowserType

NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")


def find(kind: BrowserType) -> str | None:
    """The browser named by $FIREFOX, else one on PATH, else Playwright's own."""
    candidates = (os.environ.get("FIREFOX", ""), *NAMES, kind.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)
