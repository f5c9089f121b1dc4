"""What the worker loads: Pyodide, from its npm package, and potmath, as an archive."""

import io
import zipfile

from scripts.site.paths import NODE_MODULES, PACKAGE

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def files() -> dict[str, bytes]:
    """The runtime's files, by their paths among the generated assets."""
    source = NODE_MODULES / "pyodide"
    pyodide = {f"pyodide/{name}": (source / name).read_bytes() for name in PYODIDE_FILES}
    return {**pyodide, "potmath.zip": package_archive()}


def package_archive() -> bytes:
    """The package as a zip. The same sources give the same bytes, so readers' caches hold."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(PACKAGE.rglob("[!.]*")):
            if path.is_file() and "__pycache__" not in path.parts:
                undated = zipfile.ZipInfo(path.relative_to(PACKAGE.parent).as_posix())
                archive.writestr(undated, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
