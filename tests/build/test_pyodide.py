"""The trimmed runtime that the site ships, under Node: its answers, downloads and memory."""

import json
import re
import subprocess
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest

from potmath._app.browser import handle
from potmath._app.calculators import NAMES, load
from scripts.site import imports, runtime
from scripts.site.files import unzipped
from scripts.site.paths import PYODIDE

HERE = Path(__file__).parent
Ask = Callable[[dict[str, Any]], dict[str, Any]]

CASES = {
    f"{path.stem}-{number}": case
    for path in sorted(HERE.parent.glob("cases/*.json"))
    for number, case in enumerate(json.loads(path.read_text(encoding="utf-8")))
}


@pytest.fixture(scope="module")
def built() -> runtime.Runtime:
    return runtime.build()


@pytest.fixture(scope="module")
def paths(built, tmp_path_factory) -> dict[str, str]:
    folder = tmp_path_factory.mktemp("runtime")
    for name, content in built.files.items():
        (folder / name).write_bytes(content)
    return {path.name: str(path) for path in (*folder.iterdir(), PYODIDE / "pyodide-lock.json")}


@contextmanager
def started(paths: dict[str, str], *beforehand: list[str]) -> Iterator[Ask]:
    command = ["node", HERE / "pyodide_runner.mjs", *map(json.dumps, [paths, *beforehand])]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def ask(request: dict[str, Any]) -> dict[str, Any]:
            print(json.dumps(request), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline())
            assert "fault" not in reply, reply["fault"]
            return reply

        yield ask


@pytest.fixture(scope="module")
def pyodide(paths) -> Iterator[Ask]:
    with started(paths) as ask:
        yield ask


def cpython(request: dict[str, Any]) -> dict[str, Any]:
    return json.loads(handle(json.dumps(request)))


def answer(ask: Ask, name: str, fields: Any, job: str = "job") -> dict[str, Any]:
    reply = ask({"op": "start", "job": job, "name": name, "fields": dict(fields), "values": True})
    while not reply["done"]:
        reply = ask({"op": "advance", "job": job})
    # Only a first reply has these, and the clock decides whether the last is the first.
    reply.pop("fields", None)
    reply["remedies"] = reply.get("remedies", "")
    # A solver's tree is a little smaller with WebAssembly's 32-bit pointers.
    reply["html"] = re.sub(r"tree takes [\d.,]+ MB", "", reply.get("html", ""))
    return reply


def afresh(ask: Ask, name: str, fields: Any) -> dict[str, Any]:
    ask({"op": "drop", "job": "job"})
    return answer(ask, name, fields)


def roughly(value: Any) -> Any:
    """`value`, with room in each float for two maths libraries to differ in the last digits."""
    if isinstance(value, dict):
        return {key: roughly(item) for key, item in value.items()}
    if isinstance(value, list):
        return [roughly(item) for item in value]
    return pytest.approx(value, rel=1e-12, abs=1e-12) if isinstance(value, float) else value


def visit(ask: Ask, name: str, fields: Any, job: str) -> dict[str, Any]:
    """Open a calculator's page and leave it. Each page's job has a new name."""
    reply = answer(ask, name, fields, job)
    ask({"op": "leave", "job": job})
    return reply


@pytest.fixture(scope="module")
def toured(paths) -> Iterator[tuple[Ask, dict[str, Any]]]:
    """A runtime that has been through every example, and its answers."""
    with started(paths) as ask:
        yield ask, {name: visit(ask, name, load(name).example, name) for name in NAMES}


@pytest.mark.parametrize("name", NAMES)
def test_every_example_has_the_answer_that_cpython_gives(toured, name):
    reply = toured[1][name]
    assert reply["values"]
    assert reply["html"]
    assert reply == roughly(afresh(cpython, name, load(name).example))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_case_has_its_right_answer(pyodide, case, assert_values):
    reply = afresh(pyodide, case["calculator"], case["fields"])
    assert reply == roughly(afresh(cpython, case["calculator"], case["fields"]))
    assert bool(reply["errors"]) == ("error" in case)
    if "error" not in case:
        assert_values(reply["values"], case)


def test_what_the_library_imports_inside_a_function_that_we_call_is_kept():
    library = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    package = {"a.py": b"import collections\nrare = lambda counter: counter.most_common(3)"}
    assert "heapq" in imports.late(["collections"], package, library)
    assert "heapq" not in imports.late(["collections"], {"a.py": b"import collections"}, library)


def test_only_bytecode_is_shipped(paths):
    for name, path in paths.items():
        if name.endswith(".zip"):
            members = unzipped(Path(path).read_bytes())
            assert {Path(member).suffix for member in members} <= {".pyc", ".so", ".bin"}


def test_the_kernel_and_its_table_are_loaded_only_when_needed(paths):
    steps = [
        ("bet", load("bet").example, []),
        ("geometric", load("geometric").example, ["modules.zip"]),
        (
            "equity",
            {"player": ["AA,KK", "QQ,JJ"], "board": "Ks7h2d"},
            ["kernel.zip", "library.zip"],
        ),
        ("equity", {"player": ["20%", "30%"]}, ["matchups.bin.zip"]),
    ]
    expected = []
    with started(paths) as ask:
        for name, fields, archives in steps:
            assert afresh(ask, name, fields) == roughly(afresh(cpython, name, fields))
            expected += archives
            assert sorted(ask({"op": "probe"})["unpacked"]) == sorted(expected)


@pytest.mark.parametrize("name", ["geometric", "equity", "defend", "preflop"])
def test_the_build_foresees_all_that_an_example_needs(built, paths, name):
    with started(paths, built.extras[name], built.members[name]) as ask:
        assert answer(ask, name, load(name).example)["html"]
        assert ask({"op": "probe"})["unpacked"] == []
        for other in ("pots", "draws", "range", "implied"):  # The rest still comes on demand.
            example = load(other).example
            assert afresh(ask, other, example) == roughly(afresh(cpython, other, example))


def assert_nothing_is_kept(before: dict[str, Any], after: dict[str, Any], room: int) -> None:
    """`room` is in bytes."""
    assert after["held"] - before["held"] < room
    assert after["objects"] - before["objects"] < room / 100


def test_a_run_of_edits_does_not_grow_memory(paths):
    def edit_for(minutes: range) -> dict[str, Any]:
        """An edit a second, mostly on a slider."""
        for minute in minutes:
            for second in range(58):
                answer(ask, "bet", {"pot": f"{100 + minute}", "bet": f"{1 + second}%"})
            answer(ask, "bet", {"pot": f"oops {minute}", "bet": "1"})
            players = [f"{5 + minute % 2}%", f"AA:0.{minute + 1},KK"]
            answer(ask, "equity", {"player": players, "board": "Ks7h2d9c"}, job="equity")
        return ask({"op": "probe"})

    with started(paths) as ask:
        edit_for(range(1))
        warm, later = edit_for(range(1, 3)), edit_for(range(3, 7))
    assert later["heap"] == warm["heap"]
    assert_nothing_is_kept(warm, later, room=5000)  # 21 bytes an edit


def test_a_page_that_is_left_keeps_no_memory(toured):
    ask, _ = toured
    # Watching every allocation makes these examples slow.
    smaller = {"push-fold": {"stacks": "10 8"}, "tournament-variance": {"tournaments": "10"}}
    smaller["solve-preflop"] = {"stacks": "20 20"}

    def visit_all(names: Iterable[str], occasion: str) -> dict[str, Any]:
        # The last solves are kept for Back, so each round ends with the same ones.
        for number, name in enumerate([*names, "train", "solve"]):
            fields = {**load(name).example, **smaller.get(name, {})}
            assert visit(ask, name, fields, f"{occasion} {number}")["html"]
        return ask({"op": "probe"})

    assert_nothing_is_kept(visit_all(smaller, "warm"), visit_all(NAMES, "again"), room=50_000)
