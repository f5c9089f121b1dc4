"""Bundles JavaScript with esbuild."""

import subprocess
from pathlib import Path
from typing import Literal

from scripts.site.paths import NODE_MODULES, ROOT


def bundle(entry: Path, kind: Literal["iife", "esm"]) -> bytes:
    """`entry` and all that it imports, as one minified script."""
    options = ["--bundle", "--minify", "--target=es2022", "--log-level=warning", f"--format={kind}"]
    command = [str(NODE_MODULES / ".bin/esbuild"), str(entry), *options]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
