"""The page's way into the package: one JSON request in, one JSON reply out.

A job is one calculator on the page. `start` begins it, and while a reply is not `done` the page
sends `advance` or `stop`. Nothing runs between requests, so new input never waits for long.

The page downloads only what a calculator's example uses. If a request runs into the absence of
anything else, the reply names the archive that it `needs`, and the page unpacks it and asks again.
The reader's own files come in the same way, when a reply `needsFiles`. A reply with a `call` waits
for the page's database: see store.py.
"""

import json
from collections.abc import Callable
from importlib import import_module
from time import perf_counter
from typing import Any, TypeAlias

from potmath._app.calculators import load
from potmath._app.forms.form import Form
from potmath._app.framework import page
from potmath._app.framework.calculator import Answer, Progress, json_ready
from potmath._app.state import State
from potmath.errors import InputError

Message: TypeAlias = dict[str, Any]

_HELD = "held-"  # as in files.js
_SLICE_SECONDS = 0.05
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.4, 2


class _Job:
    def __init__(self, request: Message, state: State | None) -> None:
        self._calculator = load(request["name"])
        texts = request["fields"]
        if any((attached := request.get("attached", {})).values()):
            texts = import_module("potmath._app.attached").with_attachments(texts, attached)
        self.form = Form(
            self._calculator.fields, texts, on_page=True, state=state, saved=request.get("saved")
        )
        self.form.last_press = request.get("lastPress") or {}
        self.form.untouched = bool(request.get("untouched"))
        self.form.store = request.get("store")
        self._request = request
        self._steps = self._calculator.steps(self.form)
        self._progress: Progress | None = None
        self._next_paint = self._paint_seconds = 0.0
        self._pause, self._steady = _FIRST_PAUSE_SECONDS, False

    def start(self) -> Message:
        if errors := self.form.errors():
            return {"done": True, **page.feedback(self.form, errors)}
        return page.feedback(self.form, []) | self.advance()

    def advance(self, stored: Message | None = None) -> Message:
        if stored and self._progress and self._progress.call:
            self._progress.call.outcome = stored
        paints = not self._steady and perf_counter() >= self._next_paint
        # The paint comes out of the slice, so that Stop does not wait for both.
        deadline = perf_counter() + _SLICE_SECONDS - (self._paint_seconds if paints else 0)
        try:
            progress = next(self._steps)
            while (
                not progress.call and perf_counter() < deadline and progress.steady == self._steady
            ):
                progress = next(self._steps)
        except StopIteration as end:
            return self._final(end.value)
        except InputError as error:
            return {"done": True, **page.feedback(self.form, [error])}
        except (ImportError, FileNotFoundError):
            # The request comes again after a download, and a generator that raised cannot go on.
            self._steps = self._calculator.steps(self.form)
            raise
        self._progress = progress
        reply = {"done": False, "share": progress.share, "status": progress.status, "errors": []}
        if progress.steady:
            paints, self._steady, reply["steady"] = not self._steady, True, True
        if progress.call:
            reply["call"] = progress.call.request
        elif paints:
            started = perf_counter()
            reply |= self._shown(progress.so_far())
            self._paint_seconds = perf_counter() - started
            # Painting gets at most a fifth of the time, and less as the estimate settles.
            self._next_paint = perf_counter() + max(self._pause, 4 * self._paint_seconds)
            self._pause = min(2 * self._pause, _LONGEST_PAUSE_SECONDS)
        return reply

    def stop(self) -> Message:
        if self._progress is None:
            return self.advance()
        self._steps.close()
        try:
            if self.form.state:
                self.form.state.stop()
                if self.form.state.winds_up:
                    self._steps = self._calculator.steps(self.form)
                    return self.advance()
            return self._final(self._progress.so_far())
        except InputError as error:
            return {"done": True, **page.feedback(self.form, [error])}

    def _shown(self, answer: Answer) -> Message:
        hide, links = self._request.get("hide", ()), self._request.get("links", "{}")
        saving = {"saving": answer.saving} if answer.saving else {}
        document = {"document": answer.document} if answer.document else {}
        study = self._calculator.study if self._request.get("study") else None
        return {**page.shown(self.form, answer, hide, links, study), **saving, **document}

    def _final(self, answer: Answer) -> Message:
        if answer.fills:
            return {"done": True, "errors": [], "fills": answer.fills}
        reply: Message = {"done": True, "errors": [], **self._shown(answer)}
        if self._request.get("values"):
            warnings = [*self.form.warnings, *answer.warnings]
            reply |= {"values": json_ready(answer.values), "warnings": warnings}
        return reply


_jobs: dict[str, _Job] = {}
_handed_on: list[State] = []  # by the last page that had anything to hand on


def handle(text: str) -> str:
    request = json.loads(text)
    try:
        reply = _OPERATIONS[request["op"]](request)
    except (ImportError, FileNotFoundError) as error:
        missing = str(getattr(error, "filename", ""))
        if missing.rpartition("/")[2].startswith(_HELD):
            reply = {"needsFiles": missing}
        else:
            reply = {"needs": _archive_for(error), "cause": str(error)}
    return json.dumps(reply)


def _archive_for(error: ImportError | FileNotFoundError) -> str:
    """These are the names that scripts/site/runtime.py gives."""
    if isinstance(error, FileNotFoundError):
        return f"{error.filename.rpartition('/')[2]}.zip"
    if str(error.name).startswith("potmath._kernel"):
        return "kernel.zip"
    return "modules.zip" if str(error.name).startswith("potmath") else "library.zip"


def _warm(request: Message) -> Message:
    load(request["name"])
    return {}


def _state_of(request: Message) -> State | None:
    job = _jobs.get(request.get("job", ""))
    return job.form.state if job else None


def _start(request: Message) -> Message:
    state = _state_of(request) or next(iter(_handed_on), None)
    job = _jobs[request["job"]] = _Job(request, state)
    return job.start()


def _drop(request: Message) -> Message:
    _jobs.pop(request["job"], None)
    return {}


def _leave(request: Message) -> Message:
    state = _state_of(request)
    if left := state and state.handed_on():
        _handed_on[:] = [left]
    return _drop(request)


def _edit(request: Message) -> Message:
    fields = load(request["name"]).fields
    form = Form(fields, request["fields"], on_page=True, state=_state_of(request))
    if stored := request.get("stored"):
        request["saved"] = import_module("potmath._app.saved.page").range_texts(stored)
    return dict(form.fields[request["field"]].edit(request["text"], request, form))


def _export(request: Message) -> Message:
    """The file that a result offers. There is none while its job is missing or unfinished."""
    state = _state_of(request)
    text = state.export() if state else None
    return {} if text is None else {"text": text}


def _handled_by(module: str) -> Callable[[Message], Message]:
    """An operation that only the pages that use it pay to import."""
    return lambda request: import_module(module).handle(request)


_OPERATIONS: dict[str, Callable[[Message], Message]] = {
    "warm": _warm,
    "start": _start,
    "advance": lambda request: _jobs[request["job"]].advance(request.get("stored")),
    "stop": lambda request: _jobs[request["job"]].stop(),
    "drop": _drop,
    "leave": _leave,
    "edit": _edit,
    "export": _export,
    "drill": _handled_by("potmath._app.drills.page"),
    "judge": _handled_by("potmath._app.calculators.leaks.worker"),
    "saved": _handled_by("potmath._app.saved.page"),
}
