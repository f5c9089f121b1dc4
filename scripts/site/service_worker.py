"""Writes the service worker, which lists every file of the built site."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from scripts.site.bundle import bundle
from scripts.site.paths import JS

NAME = "service-worker.js"


def manifest(site: Path) -> list[dict[str, str]]:
    """Workbox's precache list. A file is fetched again only when its revision changes."""
    return [
        {
            "url": quote(path.relative_to(site).as_posix()),
            "revision": hashlib.sha256(path.read_bytes()).hexdigest()[:16],
        }
        for path in sorted(site.rglob("[!.]*"))
        # No page asks for the gzipped sitemap, and hosts disagree on how to serve it.
        if path.is_file() and path.name not in {NAME, "sitemap.xml.gz"}
    ]


def write(site: Path) -> None:
    """Put the service worker at the site's root, which gives it the whole site as its scope."""
    listing = f"self.SITE_FILES={json.dumps(manifest(site))};\n"
    (site / NAME).write_bytes(listing.encode() + bundle([JS / "workers" / NAME], "iife"))
