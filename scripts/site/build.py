"""The whole build: generated assets, then MkDocs, then the service worker."""

import os
import subprocess
import sys
from pathlib import Path

from scripts.site import assets, service_worker
from scripts.site.paths import ROOT

# Material copies these into every site, though an English one never asks for them.
UNUSED = ("assets/javascripts/lunr/**/*.js", "assets/**/*.map")


def build(out: Path, url: str, *, draft: bool = False) -> None:
    """Replace the folder `out` with the site as it is served at `url`."""
    assets.refresh()
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(out)]
    subprocess.run(
        [*command, "--no-strict" if draft else "--strict"],
        cwd=ROOT,
        env={**os.environ, "SITE_URL": url, "NO_MKDOCS_2_WARNING": "1"},
        check=True,
    )
    for pattern in UNUSED:
        for path in list(out.glob(pattern)):
            path.unlink()
    if not draft:
        service_worker.write(out)
