"""Bundles JavaScript with esbuild."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from scripts.site.paths import NODE_MODULES, ROOT


def bundle(entries: Iterable[Path], kind: Literal["iife", "esm"]) -> bytes:
    """`entries` and all that they import, as one minified script."""
    options = ["--bundle", "--minify", "--target=es2022", "--log-level=warning", f"--format={kind}"]
    imports = "".join(f"import {json.dumps(entry.as_posix())};" for entry in sorted(entries))
    command = [str(NODE_MODULES / ".bin/esbuild"), *options]
    return subprocess.run(
        command, cwd=ROOT, input=imports.encode(), stdout=subprocess.PIPE, check=True
    ).stdout
