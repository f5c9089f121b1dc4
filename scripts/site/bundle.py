"""Bundles JavaScript with esbuild."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from scripts.site.paths import NODE_MODULES, ROOT


def bundle(entries: Iterable[Path], kind: Literal["iife", "esm"], **constants: object) -> bytes:
    """`entries` and all that they import, as one minified script with `constants` filled in."""
    options = ["--bundle", "--minify", "--target=es2022", "--log-level=warning", f"--format={kind}"]
    options += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    imports = "".join(f"import {json.dumps(entry.as_posix())};" for entry in sorted(entries))
    command = [str(NODE_MODULES / ".bin/esbuild"), *options]
    return subprocess.run(
        command, cwd=ROOT, input=imports.encode(), stdout=subprocess.PIPE, check=True
    ).stdout
