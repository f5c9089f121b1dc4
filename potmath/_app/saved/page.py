"""Requests about saved work. Each brings the stored text, and a change replies with the new one."""

from collections.abc import Callable
from typing import Any, TypeAlias

from potmath._app.record import Scored
from potmath._app.saved import file, merging, view
from potmath._app.saved.names import LONGEST_NAME, tidy_name
from potmath._app.saved.work import RESET_SCORE, SavedWork
from potmath._app.views.formats import counted
from potmath.errors import InputError, quoted
from potmath.numbers import NOT_UTF_8, is_garbled

Message: TypeAlias = dict[str, Any]

_ALSO_IMPORTED = {
    "drill progress": ("drill", "answers", "sets"),
    "your play against the solver": ("play", "counted", "costly"),
    "your place in the course": ("lessons", "path"),
    "recent changes": ("changes",),
}


def handle(request: Message) -> Message:
    try:
        work = file.read(request["stored"]) if request["stored"] else SavedWork()
    except InputError as error:
        return {"error": f"The work saved in this browser is left as it is. {error}"}
    if request["do"] == "list":
        links, in_place = request.get("links", ""), request.get("in_place", ())
        return {"html": view.listing(work, request["view"], links, in_place)}
    try:
        reply = _CHANGES[request["do"]](work, request)
        return reply | {"stored": file.write(work)}
    except InputError as error:
        return {"error": str(error)}


def range_texts(stored: str) -> dict[str, str]:
    """Each saved range's text by its name, for a picker, which works without them too."""
    try:
        return {name: entry["text"] for name, entry in file.read(stored).entries["ranges"].items()}
    except InputError:
        return {}


def _save(work: SavedWork, request: Message) -> Message:
    name = tidy_name(request["name"])
    entry = file.entry_of(request["collection"], {**request["entry"], "name": name})
    if entry is None:
        raise InputError("There is nothing to save: the range is empty.")
    collection = request["collection"]
    known = work.entries[collection].get(name)
    if known is None:
        work.add(collection, name, entry)
        return {"message": f"Saved as {quoted(name)}."}
    if known == entry:
        return {"message": f"This is already saved as {quoted(name)}."}
    if not request.get("replace"):
        offer = f"{quoted(name)} is in use. Replace it, or change the name."
        return {"message": offer, "taken": True}
    change = work.replace(collection, name, entry)
    return {"message": f"Replaced {quoted(name)}.", "change": change.id}


def _rename(work: SavedWork, request: Message) -> Message:
    new_name = tidy_name(request["to"])
    work.rename(request["collection"], request["name"], new_name)
    return {"message": f"Renamed to {quoted(new_name)}."}


def _delete(work: SavedWork, request: Message) -> Message:
    change = work.delete(request["collection"], request["name"])
    return {"message": f"Deleted {quoted(request['name'])}.", "change": change.id}


def _undo(work: SavedWork, request: Message) -> Message:
    change = work.change(request["change"])
    if change.action == "import":
        merging.take_back(work, change)
        return {"message": "What that import added has been taken out again."}
    return {"message": f"{quoted(work.undo(change))} is back."}


def _import(work: SavedWork, request: Message) -> Message:
    try:
        added, change = merging.merge(work, file.read(request["text"]))
    except InputError as error:
        raise InputError(f"That file was not imported, and nothing was changed. {error}") from None
    if not change:
        return {"message": "Everything in that file is already here."}
    parts = [counted(added[f"{noun}s"], noun) for noun in ("range", "spot") if added[f"{noun}s"]]
    parts += [words for words, names in _ALSO_IMPORTED.items() if any(added[n] for n in names)]
    message = f"Added {' and '.join(filter(None, [', '.join(parts[:-1]), parts[-1]]))}."
    if added["shortened"]:
        message += (
            f" Shortened {counted(added['shortened'], 'name')} to {LONGEST_NAME} characters."
            " The full wording is kept, and is in every export."
        )
    if is_garbled(request["text"]):
        message += f" {NOT_UTF_8}"
    return {"message": message, "change": change.id}


def _progress(work: SavedWork, request: Message) -> Message:
    given, name = (request["deal"], request["answer"]), request.get("set")
    if work.note_set_answer(name, *given) if name else work.note_answer(*given):
        work.shares["drill"].claim(work.progress)
        work.record(request["kind"], file.counters(request["kind"], request["record"]))
    return {}


def _clear_progress(work: SavedWork, _request: Message) -> Message:
    change = work.reset_drill()
    return {"change": change.id} if change else {}


def _score(work: SavedWork, request: Message) -> Message:
    work.shares["play"].claim(work.score)
    for scored in request["decisions"]:
        work.play.count(Scored(**scored))
    return {}


def _reset_score(work: SavedWork, _request: Message) -> Message:
    work.reset_score()
    return {}


def _undo_reset_score(work: SavedWork, _request: Message) -> Message:
    resets = [
        each.id for each in work.changes if (each.action, each.collection, each.name) == RESET_SCORE
    ]
    work.undo(work.change(resets[-1] if resets else ""))
    return {}


_CHANGES: dict[str, Callable[[SavedWork, Message], Message]] = {
    "save": _save,
    "rename": _rename,
    "delete": _delete,
    "undo": _undo,
    "import": _import,
    "upgrade": lambda _work, _request: {},
    "progress": _progress,
    "clear-progress": _clear_progress,
    "score": _score,
    "reset-score": _reset_score,
    "undo-reset-score": _undo_reset_score,
}
