"""The same workloads in Chromium and natively, in turns.

A page has no CPU clock, so both sides use the wall clock. Run this on an idle machine.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.bench.measure import ROUNDS, heading, judged, milliseconds, row
from scripts.bench.workloads import EQUITY, SOLVER
from scripts.kernel import compiler
from scripts.site import browsers
from scripts.site.paths import PACKAGE, PYODIDE
from scripts.site.server import Server

_PROBE = Path(__file__).with_name("probe.py")
_START = """async () => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const python = await loadPyodide();
  python.unpackArchive(await (await fetch("code.zip")).arrayBuffer(), "zip");
  window.probe = python.pyimport("probe");
  probe.install();
}"""


def _lay_out(site: Path) -> None:
    code = site / "code"
    shutil.copytree(PACKAGE, code / "potmath")
    (code / "potmath/_kernel/potmath-kernel.so").write_bytes(compiler.webassembly())
    shutil.copy(_PROBE, code)
    shutil.make_archive(str(code), "zip", code)
    shutil.copytree(PYODIDE, site / "pyodide")
    (site / "index.html").write_text("<!doctype html>")


def run() -> None:
    command, pipe = [sys.executable, "-m", "scripts.bench.probe"], subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as host,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as native,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=browsers.find(playwright.chromium)) as browser,
    ):
        _lay_out(Path(folder))
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(host.url)
        page.evaluate(_START)

        def natively(request: str) -> str:
            assert native.stdout
            print(request, file=native.stdin, flush=True)
            return str(native.stdout.readline())

        _compare(lambda request: page.evaluate("(text) => probe.measure(text)", request), natively)
        host.shutdown()


def _compare(in_browser: Callable[[str], str], natively: Callable[[str], str]) -> None:
    heading("Workload", "Kernel, natively", "In Chromium", "Ratio", "Target", "Whole call there")
    workloads = [(spot.name, json.dumps(["equity", spot.arguments])) for spot in EQUITY]
    workloads += [(spot.name, json.dumps(["solve", spot.fields])) for spot in SOLVER]
    for name, request in workloads:
        rounds = [
            (*json.loads(in_browser(request)), json.loads(natively(request))[0])
            for _ in range(1 + ROUNDS)
        ][1:]
        kernel, whole, native = map(median, zip(*rounds, strict=True))
        ratio = median(there / here for there, _, here in rounds)
        times = milliseconds(native), milliseconds(kernel)
        row(name, *times, f"{ratio:.1f}×", judged("2×", ratio <= 2), milliseconds(whole))
