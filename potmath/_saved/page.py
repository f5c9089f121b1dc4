"""Requests about saved work. Each brings the stored text, and a change replies with the new one."""

from collections.abc import Callable
from typing import Any, TypeAlias

from potmath._saved import file
from potmath._saved.work import Work
from potmath.errors import InputError

Message: TypeAlias = dict[str, Any]


def handle(request: Message) -> Message:
    try:
        work = file.read(request["stored"]) if request["stored"] else Work()
    except InputError as error:
        return {"error": f"The work saved in this browser is left as it is. {error}"}
    try:
        reply = _CHANGES[request["do"]](work, request)
        return reply | {"stored": file.write(work)}
    except InputError as error:
        return {"error": str(error)}


def _progress(work: Work, request: Message) -> Message:
    work.record(request["kind"], file.counters(request["kind"], request["record"]))
    return {"progress": work.progress}


def _clear_progress(work: Work, _request: Message) -> Message:
    work.progress.clear()
    return {}


_CHANGES: dict[str, Callable[[Work, Message], Message]] = {
    "progress": _progress,
    "clear-progress": _clear_progress,
}
