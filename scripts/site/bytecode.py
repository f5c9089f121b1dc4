"""Compiles Python for the browser, and finds the part of the standard library that it needs.

Both jobs need the runtime's own version of Python, so they run inside Pyodide, under Node.
"""

import contextlib
import hashlib
import io
import json
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

from potmath._app.calculators import NAMES
from scripts.site import imports
from scripts.site.files import Files, unzipped, write_atomically, zipped
from scripts.site.paths import BYTECODE_TOOLS, CACHE, PYODIDE, ROOT

HERE = Path(__file__).parent
RUNNER = HERE / "in_pyodide.mjs"
KEPT_FOR_SECONDS = 7 * 24 * 60 * 60

# Python runs this before Pyodide's own imports. Importing makes no garbage, so the collector waits
# for engine/python.js. And zipimport reads each module twice, the first time only for its name.
QUICK_START = b"""
import gc, zipimport

gc.disable()
read, unclaimed = zipimport._get_module_code, {}

def read_once(importer, name):
    key = importer, name
    return unclaimed.pop(key, None) or unclaimed.setdefault(key, read(importer, name))

zipimport._get_module_code = read_once
"""

# Pyodide's event loop and package installer import half of what it loads (asyncio, ssl, zipfile…),
# and potmath uses neither. These replace them, with only the names that its start-up reads.
STAND_INS = {
    "asyncio/__init__.py": b"get_event_loop = None\nclass InvalidStateError(Exception): pass\n",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
    "pyodide/_package_loader.py": (
        b"import collections, site\n"
        b"SITE_PACKAGES = DSO_DIR = collections.UserString(site.getsitepackages()[0])\n"
        b"def init_loaded_packages(): pass\n"
    ),
    "sitecustomize.py": QUICK_START,
}

# Python imports these by name, as it meets a file that needs one. A zip's names are in cp437.
CODECS = ("cp437", "utf_8_sig", "utf_16")

# Docstrings are a quarter of the bytecode, and the command has no option to leave them out.
# Pyodide reads its own as it starts, so those stay.
COMPILE = """
import py_compile
from pyodide_build.cli.py_compile import main

plain = py_compile.compile
py_compile.compile = lambda *args, dfile, **options: plain(
    *args, dfile=dfile, optimize=0 if dfile.startswith("_pyodide/") else 2, **options
)
main(["sources.zip", "--silent", "--compression-level=0"], standalone_mode=False)
open("sources.zip", "rb").read()
"""

TRACE = """
import contextlib, json, sys

# The package is imported many times over, and should be compiled once.
sys.dont_write_bytecode, sys.pycache_prefix = False, "/tmp/bytecode"
opened = set()

def note_opened(event, details):
    if event in ("open", "ctypes.dlopen") and str(details[0]).endswith((".bin", ".so")):
        opened.add(str(details[0]))

def run(name):
    import potmath._app.browser
    from potmath._app.calculators import load
    from potmath._app.framework import page
    page.element(load(name), load(name).example, page.Placement(name, ""))

def loaded(folder):
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    return [path.partition(folder)[2] for path in [*origins, *opened] if folder in path]

sys.addaudithook(note_opened)
run("bet")
shared = [module for module in sys.modules if not module.startswith("potmath")]
examples, library = dict(), []
for name in {calculators!r}:
    for module in set(sys.modules).difference(shared):
        del sys.modules[module]
    opened.clear()
    run(name)
    examples[name] = loaded("/folder/") + loaded(".zip/")
    library += loaded(".zip/")
for name in {names!r}:
    __import__(name)
for name in {late!r}:
    with contextlib.suppress(ImportError):
        __import__(name)
json.dumps([examples, library + loaded(".zip/")]).encode()
"""


class Needs(NamedTuple):
    examples: dict[str, list[str]]
    """The files, the library's included, that each calculator's example loads."""

    library: Files
    """The standard library's sources that Pyodide loads to start and to run the whole package."""


def compiled(sources: Files) -> Files:
    """The same files, with each .py replaced by the .pyc that pyodide-build makes of it."""
    return unzipped(_in_pyodide(COMPILE, {"sources.zip": zipped(sources, zipfile.ZIP_STORED)}))


def needs(package: Files) -> Needs:
    library = {**unzipped((PYODIDE / "python_stdlib.zip").read_bytes()), **STAND_INS}
    given = {**package, "python_stdlib.zip": zipped(library, zipfile.ZIP_STORED)}
    names = sorted(set(imports.modules(package)))
    late = sorted(set(imports.late(names, package, library)))
    late += [f"encodings.{codec}" for codec in CODECS]
    program = TRACE.format(calculators=NAMES, names=names, late=late)
    examples, used = json.loads(_in_pyodide(program, given))
    return Needs(examples, {name: library[name] for name in used})


def _in_pyodide(program: str, files: Files) -> bytes:
    """The program's result in a folder of `files`, kept until they or the tools change."""
    archive = zipped({**files, "program.py": program.encode()}, zipfile.ZIP_STORED)
    tools = (RUNNER, HERE / "requirements.txt", ROOT / "package-lock.json")
    digest = hashlib.sha256(archive + b"".join(tool.read_bytes() for tool in tools))
    result = CACHE / "bytecode" / digest.hexdigest()[:32]
    if not result.exists():
        if not BYTECODE_TOOLS.exists():
            raise SystemExit("The bytecode compiler is not installed. Run `make setup`.")
        with tempfile.TemporaryDirectory() as folder:
            zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
            subprocess.run(["node", RUNNER, folder, BYTECODE_TOOLS], check=True)
            write_atomically(result, Path(folder, "result").read_bytes())
        _sweep(result.parent)
    result.touch()
    return result.read_bytes()


def _sweep(cache: Path) -> None:
    """Every edit to the package leaves a megabyte here."""
    for path in cache.iterdir():
        with contextlib.suppress(FileNotFoundError):  # Another build may be sweeping too.
            if time.time() - path.stat().st_mtime > KEPT_FOR_SECONDS:
                path.unlink()
