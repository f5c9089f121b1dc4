"""The page's way into the package: one JSON request in, one JSON reply out."""

import json
from typing import Any

from potmath._calculators import load, page
from potmath._calculators.calculator import plain
from potmath._forms.form import Form
from potmath.errors import InputError


def handle(text: str) -> str:
    request = json.loads(text)
    return json.dumps(_OPERATIONS[request["op"]](request))


def _warm(request: dict[str, Any]) -> dict[str, Any]:
    load(request["name"])
    return {}


def _start(request: dict[str, Any]) -> dict[str, Any]:
    calculator = load(request["name"])
    form = Form(calculator.fields, request["fields"])
    reply: dict[str, Any] = {"done": True}
    if not (errors := form.errors()):
        try:
            answer = calculator.compute(form)
        except InputError as error:
            errors = [error]
        else:
            reply |= page.shown(form, answer, request.get("hide", ()))
            if request.get("values"):
                reply |= {"values": plain(answer.values), "warnings": form.warnings}
    return reply | page.feedback(form, errors)


_OPERATIONS = {"warm": _warm, "start": _start}
