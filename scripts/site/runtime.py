"""What the worker loads: Pyodide, from its npm package, and potmath, as an archive."""

import io
import zipfile

from scripts.kernel import compiler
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
        for name, content in sorted(package_files().items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def package_files() -> dict[str, bytes]:
    """The package's modules and tables, with the kernel as WebAssembly."""
    portable = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in PACKAGE.rglob("[!.]*")
        if path.suffix in {".py", ".bin"}
    }
    return {**portable, "potmath/_kernel/potmath-kernel.so": compiler.webassembly()}
