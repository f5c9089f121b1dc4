"""The text of saved work, which is both what the browser stores and what it exports.

Every later release must read every version. Any change of shape takes a new VERSION, a step in
`_upgraded` from the one before, and a sample in tests/saved/.
"""

import json
import re
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from potmath._app.record import read_record
from potmath._app.saved.merging import is_an_import
from potmath._app.saved.reading import reading_of
from potmath._app.saved.shares import LARGEST, Shares, StoredCounters, Totals
from potmath._app.saved.work import (
    ACTIONS,
    COLLECTIONS,
    IMPORT,
    RESET,
    RESET_SCORE,
    SCORES,
    Change,
    SavedItem,
    SavedWork,
)
from potmath.errors import InputError, quoted

FORMAT = "potmath-saved"
VERSION = 3
MOST_CHARACTERS = 20_000_000
MOST_ENTRIES = 2000
_DEEPEST = 20
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_NOT_JSON = "It is cut short or damaged, or is not a file of saved work."


def write(work: SavedWork) -> str:
    for collection, entries in work.entries.items():
        if len(entries) > MOST_ENTRIES:
            raise InputError(f"That would make over {MOST_ENTRIES:,} {collection}. Delete some.")
    text = _text(work)
    # Deleting has to make room, so the oldest changes give way to what is being kept.
    excess = len(text) - MOST_CHARACTERS
    if excess > 0:
        while excess > 0 and work.changes:
            excess -= len(json.dumps(work.forget_oldest_change()))
        text = _text(work)
    if len(text) > MOST_CHARACTERS:
        raise InputError("That would take your saved work past 20 MB. Delete something first.")
    return text


def _text(work: SavedWork) -> str:
    lists = {
        collection: [{"name": name, **entry} for name, entry in entries.items()]
        for collection, entries in work.entries.items()
    }
    data = {
        "format": FORMAT,
        "version": VERSION,
        **lists,
        **work.drill(),
        "play": work.play.stored(),
        "reading": asdict(work.reading),
        "shares": {part: asdict(shares) for part, shares in work.shares.items()},
        "changes": [change._asdict() for change in work.changes],
    }
    return json.dumps(data, indent=1) + "\n"


def read(text: str) -> SavedWork:
    """All of the text or, with an InputError, none of it."""
    data = _upgraded(_of_a_known_version(text))
    work = _with_drill(data)
    for collection in COLLECTIONS:
        items = _part(data, collection, list)
        if len(items) > MOST_ENTRIES:
            raise InputError(f"It has over {MOST_ENTRIES:,} {collection}.")
        for number, item in enumerate(items, 1):
            entry = entry_of(collection, item)
            if entry is None:
                raise InputError(f"Number {number} of its {collection} is damaged.")
            work.add(collection, item["name"], entry)
    work.play = read_record(data.get("play"))
    work.reading = reading_of(data.get("reading"))
    work.changes = [_change_of(item) for item in _part(data, "changes", list)]
    work.shares = {part: _shares(_part(data, "shares", dict).get(part)) for part in SCORES}
    return work


def _with_drill(data: dict[str, Any]) -> SavedWork:
    """Work that has only the drill's parts of `data`."""
    work = SavedWork()
    for kind, record in _part(data, "progress", dict).items():
        work.record(kind, counters(kind, record))
    work.answers = _answers(_part(data, "answers", dict))
    work.sets = {name: _answers(given) for name, given in _part(data, "sets", dict).items()}
    return work


def _upgraded(data: dict[str, Any]) -> dict[str, Any]:
    if data["version"] == 1:
        kept = {key: data.get(key) for key in (*COLLECTIONS, "progress")}
        data = json.loads(_text(SavedWork())) | kept
    elif data["version"] == 2:
        data["shares"] = json.loads(_text(SavedWork()))["shares"]
        for change in _part(data, "changes", list):
            match change:
                case {"action": "reset", "entry": dict(entry)}:
                    entry["shares"] = Shares().of(_with_drill(entry).progress)
    return data


def _shares(stored: Any) -> Shares:
    match stored:
        case {"own": str(own), "others": others}:
            return Shares(own, _by_browser(others))
    raise InputError("Its “shares” part is missing or damaged.")


def _by_browser(stored: Any) -> dict[str, Totals]:
    if not (isinstance(stored, dict) and all(isinstance(each, dict) for each in stored.values())):
        raise InputError("Its “shares” part is missing or damaged.")
    return {
        browser: {kind: counters(kind, record) for kind, record in share.items()}
        for browser, share in stored.items()
    }


def _answers(given: Any) -> dict[str, str]:
    if isinstance(given, dict) and all(isinstance(answer, str) for answer in given.values()):
        return given
    raise InputError("Its drill answers are damaged.")


def _change_of(item: Any) -> Change:
    if isinstance(item, dict) and item.keys() == set(Change._fields):
        change = Change(**item)
        if (
            all(isinstance(text, str) for text in (change.id, change.new_name))
            and type(change.row) is int
            and 0 <= change.row < 2 * MOST_ENTRIES
            and isinstance(change.entry, dict)
            and _checked_entry(change) == change.entry
        ):
            return change
    raise InputError("One of its recent changes is damaged.")


def _checked_entry(change: Change) -> SavedItem | None:
    if (change.action, change.collection, change.name) == RESET:
        return _with_drill(change.entry).drill() | {
            "shares": _by_browser(change.entry.get("shares"))
        }
    if (change.action, change.collection, change.name) == RESET_SCORE:
        totals = _by_browser({"": change.entry.get("progress")})[""]
        return {"progress": totals, "shares": _by_browser(change.entry.get("shares"))}
    if (change.action, change.collection, change.name) == IMPORT:
        return change.entry if is_an_import(change.entry) else None
    if change.action in ACTIONS and change.collection in COLLECTIONS:
        return entry_of(change.collection, change.entry | {"name": change.name})
    return None


def counters(kind: str, record: Any) -> StoredCounters:
    if isinstance(record, dict) and all(
        type(n) is int and abs(n) <= LARGEST for n in record.values()
    ):
        return record
    raise InputError(f"The drill progress for {quoted(kind)} is damaged.")


def _of_a_known_version(text: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        raise InputError("It is larger than 20 MB.")
    # In a browser, deep nesting overflows the stack before Python can raise RecursionError.
    depths = accumulate(1 if mark in "[{" else -1 for mark in _NOT_A_BRACKET.sub("", text))
    if any(not 0 <= depth <= _DEEPEST for depth in depths):
        raise InputError(_NOT_JSON)
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except ValueError:
        raise InputError(_NOT_JSON) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("It is not a file of potmath's saved work.")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise InputError("Its version is missing or damaged.")
    if version > VERSION:
        raise InputError("It comes from a later release of potmath. Reload to update this copy.")
    return data


def _part(data: dict[str, Any], key: str, shape: type) -> Any:
    if not isinstance(data.get(key), shape):
        raise InputError(f"Its “{key}” part is missing or damaged.")
    return data[key]


def entry_of(collection: str, item: Any) -> SavedItem | None:
    """Only the shape is checked: text that no calculator takes is still the reader's to keep."""
    if not isinstance(item, dict) or not _is_text(item.get("name")):
        return None
    full_name = {"full_name": item["full_name"]} if _is_text(item.get("full_name")) else {}
    if collection == "ranges":
        return {"text": item["text"], **full_name} if _is_text(item.get("text")) else None
    calculator, fields = item.get("calculator"), item.get("fields")
    if not _is_text(calculator) or not isinstance(fields, dict):
        return None
    for texts in fields.values():
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            return None
    return {"calculator": calculator, "fields": fields, **full_name}


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())
