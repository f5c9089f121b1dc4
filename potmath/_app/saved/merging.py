"""An import, which only adds, and its undoing, which takes out only what it added."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple
from zlib import crc32

from potmath._app.saved.names import is_too_long, shortened
from potmath._app.saved.shares import Gain, new_id
from potmath._app.saved.work import COLLECTIONS, IMPORT, MOST_CHANGES, Change, SavedItem, SavedWork


class Addition(NamedTuple):
    """`detail` is a set's question, or the mark by which a range or spot is known unchanged."""

    part: str
    name: str
    detail: str = ""


def merge(work: SavedWork, other: SavedWork) -> tuple[Counter[str], Change | None]:
    """How much of each part was new, or `shortened`, and the change that undoes it."""
    counts: Counter[str] = Counter()
    added = [*_entries(work, other, counts), *_answers(work, other), *_lists(work, other)]
    gains = {"drill": _drill(work, other), "play": _play(work, other)}
    changes = _new_changes(work, other)
    if not (added or changes or any(gains.values())):
        return counts, None
    work.changes[:0] = changes
    added += (Addition("changes", change.id) for change in changes)
    counts.update(addition.part for addition in added)
    counts.update({part: len(each) for part, each in gains.items()})
    return counts, work.remember(Change(new_id(), *IMPORT, {"added": added, **gains}, 0))


def _mark(entry: SavedItem) -> str:
    return f"{crc32(json.dumps(entry, sort_keys=True).encode()):08x}"


def _entries(work: SavedWork, other: SavedWork, counts: Counter[str]) -> Iterator[Addition]:
    for collection, entries in other.entries.items():
        for name, entry in entries.items():
            cut = is_too_long(name) and work.entries[collection].get(name) != entry
            taken = {"full_name": name, **entry} if cut else entry
            if new_name := work.add(collection, shortened(name) if cut else name, taken):
                counts["shortened"] += cut
                yield Addition(collection, new_name, _mark(taken))


def _answers(work: SavedWork, other: SavedWork) -> Iterator[Addition]:
    """Only a first answer counts, so one that was given here stands. The file's are the older."""
    new = {deal: text for deal, text in other.answers.items() if deal not in work.answers}
    work.answers = new | work.answers
    yield from (Addition("answers", deal) for deal in new)
    work.sets = {name: {} for name in other.sets if name not in work.sets} | work.sets
    for name, answers in other.sets.items():
        new = {deal: text for deal, text in answers.items() if deal not in work.sets[name]}
        work.sets[name] |= new
        yield from (Addition("sets", name, deal) for deal in new)


def _lists(work: SavedWork, other: SavedWork) -> Iterator[Addition]:
    reading, play = work.reading, work.play
    lessons = _missing(other.reading.lessons, reading.lessons)
    reading.lessons += lessons
    yield from (Addition("lessons", name) for name in lessons)
    if other.reading.path and not reading.path:
        reading.path = other.reading.path
        yield Addition("path", reading.path)
    counted = _missing(other.play.counted, play.counted)
    play.counted[:0] = counted
    yield from (Addition("counted", decision) for decision in counted)
    hands = {each.hand for each in play.costly}
    costly = [each for each in other.play.costly if each.hand not in hands]
    play.costly[:0] = costly
    yield from (Addition("costly", each.hand) for each in costly)


def _missing(given: list[str], known: list[str]) -> list[str]:
    seen = set(known)
    return [each for each in dict.fromkeys(given) if each not in seen]


def _drill(work: SavedWork, other: SavedWork) -> list[Gain]:
    untried = other.progress.keys() - work.progress.keys()
    gains = work.shares["drill"].merge(work.progress, other.shares["drill"].of(other.progress))
    for kind in untried & work.progress.keys():
        if "streak" in other.progress[kind]:
            work.progress[kind]["streak"] = other.progress[kind]["streak"]
    return gains


def _play(work: SavedWork, other: SavedWork) -> list[Gain]:
    score = work.score
    gains = work.shares["play"].merge(score, other.shares["play"].of(other.score))
    work.score = score
    return gains


def _new_changes(work: SavedWork, other: SavedWork) -> list[Change]:
    """Those that could bring something back here. None of this browser's own gives way to them."""

    def is_of_use(change: Change) -> bool:
        entries = work.entries.get(change.collection, {})
        if change.action == "rename":
            return entries.get(change.new_name) == change.entry
        return change.action != "import" and entries.get(change.name) != change.entry

    known, room = {change.id for change in work.changes}, MOST_CHANGES - 1 - len(work.changes)
    new = [change for change in other.changes if change.id not in known and is_of_use(change)]
    return new[-room:] if room > 0 else []


def take_back(work: SavedWork, change: Change) -> None:
    """Undoes an import. A range or spot that has been renamed or replaced since then stays."""
    work.changes.remove(change)
    added = {Addition(*each) for each in change.entry["added"]}

    def stays(*addition: str) -> bool:
        return Addition(*addition) not in added

    for part in COLLECTIONS:
        entries = work.entries[part].items()
        work.entries[part] = {name: e for name, e in entries if stays(part, name, _mark(e))}
    work.answers = {deal: text for deal, text in work.answers.items() if stays("answers", deal)}
    sets = {
        name: {deal: text for deal, text in answers.items() if stays("sets", name, deal)}
        for name, answers in work.sets.items()
    }
    work.sets = {name: answers for name, answers in sets.items() if answers}
    reading, play, score = work.reading, work.play, work.score
    reading.lessons = [name for name in reading.lessons if stays("lessons", name)]
    reading.path = reading.path if stays("path", reading.path) else ""
    play.counted = [decision for decision in play.counted if stays("counted", decision)]
    play.costly = [each for each in play.costly if stays("costly", each.hand)]
    work.changes = [each for each in work.changes if stays("changes", each.id)]
    for part, totals in (("drill", work.progress), ("play", score)):
        for gain in change.entry[part]:
            work.shares[part].take_back(totals, Gain(*gain))
    work.score = score


def is_an_import(entry: dict[str, Any]) -> bool:
    """Whether a stored change has the shape that `merge` gives it."""
    shapes = {"added": [str] * 3, "drill": [str, str, str, int], "play": [str, str, str, int]}
    return entry.keys() == shapes.keys() and all(
        isinstance(rows, list)
        and all(isinstance(row, list) and list(map(type, row)) == shapes[part] for row in rows)
        for part, rows in entry.items()
    )
