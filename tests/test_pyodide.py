"""The runtime and the package archive that the site ships give the same replies as CPython."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pytest

from potmath._browser import handle
from potmath._calculators import NAMES, load
from scripts.site import assets
from scripts.site.paths import GENERATED

HERE = Path(__file__).parent


def start(name: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {"op": "start", "job": "a", "name": name, "fields": fields, "values": True}


REQUESTS = {f"example-{name}": start(name, dict(load(name).example)) for name in NAMES} | {
    f"{path.stem}-{number}": start(case["calculator"], case["fields"])
    for path in sorted(HERE.glob("cases/*.json"))
    for number, case in enumerate(json.loads(path.read_text(encoding="utf-8")))
}


def cpython_reply(request: dict[str, Any]) -> dict[str, Any]:
    reply = json.loads(handle(json.dumps(request)))
    while not reply["done"]:
        reply = json.loads(handle(json.dumps({"op": "advance", "job": request["job"]})))
    return reply


@pytest.fixture(scope="module")
def pyodide_replies() -> dict[str, Any]:
    assets.refresh()
    output = subprocess.run(
        ["node", HERE / "pyodide_runner.mjs", GENERATED],
        input=json.dumps(list(REQUESTS.values())).encode(),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    return dict(zip(REQUESTS, json.loads(output), strict=True))


def roughly(value: Any) -> Any:
    """`value`, with room in each float for two maths libraries to differ in the last digits."""
    if isinstance(value, dict):
        return {key: roughly(item) for key, item in value.items()}
    if isinstance(value, list):
        return [roughly(item) for item in value]
    return pytest.approx(value, rel=1e-12, abs=1e-12) if isinstance(value, float) else value


@pytest.mark.parametrize("case", REQUESTS)
def test_pyodide_agrees_with_cpython(pyodide_replies, case):
    assert pyodide_replies[case] == roughly(cpython_reply(REQUESTS[case]))


@pytest.mark.parametrize("name", NAMES)
def test_every_example_has_an_answer(pyodide_replies, name):
    reply = pyodide_replies[f"example-{name}"]
    assert reply["values"]
    assert reply["html"]
