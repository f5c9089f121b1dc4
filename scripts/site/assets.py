"""Keeps docs/assets/generated/ in step with its inputs.

Making every file takes a fraction of a second, so contents are compared and no timestamp is
trusted. An unchanged file is left alone, or the preview's watcher would never rest.
"""

import tempfile
from pathlib import Path

from scripts.site import formulas, notices, runtime
from scripts.site.bundle import bundle
from scripts.site.paths import GENERATED, JS


def contents() -> dict[str, bytes]:
    """Every generated file, by its path inside the folder."""
    return {
        # Every script at the top of the folder, so a new custom element only has to define itself.
        # The bundle is a classic script, because browsers refuse module scripts on file://.
        "main.js": bundle(JS.glob("*.js"), "iife"),
        # A module, because Pyodide runs in no other kind of worker.
        "worker.js": bundle([JS / "workers/worker.js"], "esm"),
        "licences.txt": notices.licences().encode(),
        **runtime.files(),
        **formulas.files(),
    }


def refresh() -> None:
    """Write what changed and remove what is no longer made."""
    files = {GENERATED / name: content for name, content in contents().items()}
    for path, content in files.items():
        if not path.exists() or path.read_bytes() != content:
            write_atomically(path, content)
    for path in GENERATED.rglob("[!.]*"):
        if path.is_file() and path not in files:
            path.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` in one step, so that a build running beside this one never sees half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # MkDocs, and the sweep in `refresh`, skip names that start with a dot.
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)
