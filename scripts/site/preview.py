"""Live authoring: MkDocs' reloading server in front of the whole build."""

import logging
import os
import subprocess
import sys
import tempfile

from mkdocs.livereload import LiveReloadServer

from scripts.site.paths import ROOT

WATCHED = ("docs", "potmath", "scripts", "mkdocs.yml")


def preview(port: int, prefix: str) -> None:
    """Serve a draft of the site, and reload the browser whenever a source changes."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    with tempfile.TemporaryDirectory(prefix="potmath-preview-") as out:

        def rebuild() -> None:
            # A new process each time: `mkdocs serve` would keep the potmath it first imported.
            command = [sys.executable, "-m", "scripts.site", "--draft"]
            # Bytecode written into a watched folder would set off another build.
            env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
            subprocess.run(
                [*command, "--out", out, "--url", server.url], cwd=ROOT, env=env, check=True
            )

        server = LiveReloadServer(rebuild, "127.0.0.1", port, out, prefix)
        rebuild()
        for name in WATCHED:
            server.watch(str(ROOT / name))
        try:
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
