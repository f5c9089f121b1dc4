"""Finds a Chromium for the browser tests and benchmarks."""

import os
import shutil

from playwright.sync_api import BrowserType

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(kind: BrowserType) -> str | None:
    """The browser named by $CHROMIUM, else one on PATH, else Playwright's own."""
    candidates = (os.environ.get("CHROMIUM", ""), *NAMES, kind.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)
