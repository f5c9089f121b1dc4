"""Runs kernel_tour.py on a kernel built with the address and undefined-behaviour sanitizers."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from potmath._kernel import loader
from scripts.kernel import compiler

# Optimising this build would take longer than the tour does.
FLAGS = ("-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "--coverage")
RUNNER = """
import sys
from potmath._kernel import loader
loader.LIBRARY = sys.argv[1]
"""

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("gcc"), reason="Needs GCC's sanitizers."
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("kernel")


@pytest.fixture(scope="module")
def sanitized(folder):
    library = folder / "sanitized.so"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CC", "gcc")
        compiler.build_native(library, (*FLAGS, "-dumpdir", f"{folder}/"))
    settings = {
        "LD_PRELOAD": subprocess.getoutput("gcc -print-file-name=libasan.so"),
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
        "PYTHONMALLOC": "malloc",  # Python's own allocator would hide the ends of small buffers.
    }

    def run(code):
        command = [sys.executable, "-c", RUNNER + code, library]
        env = os.environ | settings
        return subprocess.run(
            command, env=env, cwd=compiler.ROOT, capture_output=True, text=True, check=False
        )

    return run


def calls_in(folder):
    """How often each C function ran, by its file and name."""
    command = ["gcov", "--json-format", "--stdout", *folder.glob("*.gcno")]
    calls = Counter()
    for report in subprocess.check_output(command, text=True).splitlines():
        for source in json.loads(report)["files"]:
            for function in source["functions"]:
                calls[source["file"], function["name"]] += function["execution_count"]
    return calls


def test_an_overrun_is_caught(sanitized):
    overrun = "loader.bind('pm_strengths', None, loader.POINTER, loader.INT, loader.POINTER)"
    run = sanitized(f"{overrun}(bytes([0, 5, 10]), 3, loader.zeros('H', 1000))")
    assert "heap-buffer-overflow" in run.stderr


def test_every_c_function_runs_clean(sanitized, folder):
    run = sanitized("from tests.build import kernel_tour; kernel_tour.run()")
    assert run.returncode == 0, run.stderr[-4000:]

    calls = calls_in(folder)
    assert calls["evaluator.c", "pm_strength"]
    missed = [(file, name) for (file, name), count in calls.items() if not count]
    if not loader.bind("pm_has_wide", loader.INT)():
        missed = [(file, name) for file, name in missed if not name.endswith("_wide")]
    assert not missed, "Call these from kernel_tour.py."
