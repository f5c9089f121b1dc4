"""Keeps docs/assets/generated/ in step with its inputs.

The slow steps keep their own caches, so here contents are compared and no timestamp is
trusted. An unchanged file is left alone, or the preview's watcher would never rest.
"""

from potmath._app.saved import file
from potmath._app.saved.work import SavedWork
from scripts.site import formulas, notices, runtime
from scripts.site.bundle import bundle, styles
from scripts.site.files import write_atomically
from scripts.site.paths import GENERATED


def contents() -> dict[str, bytes]:
    """Every generated file, by its path inside the folder."""
    files, extras, _ = runtime.build()
    paths = {name: runtime.path(name, content) for name, content in files.items()}
    saved = {"EMPTY_WORK": file.write(SavedWork()), "MOST_CHARACTERS": file.MOST_CHARACTERS}
    return {
        # The bundle is a classic script, because browsers refuse module scripts on file://.
        "main.js": bundle("main.js", "iife", RUNTIME_PATHS=paths, EXTRA_ARCHIVES=extras, **saved),
        "early.js": bundle("early.js", "iife", RUNTIME_PATHS=paths, EXTRA_ARCHIVES=extras),
        "search.js": bundle("search.js", "iife"),
        "main.css": styles(),
        "licences.txt": notices.licences().encode(),
        **{paths[name]: content for name, content in files.items()},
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
