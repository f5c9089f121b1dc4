"""Saved work and its changes. Each delete, rename, replacement and reset can be undone."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from potmath._app.record import Record
from potmath._app.saved.reading import Reading
from potmath._app.saved.shares import Shares, StoredCounters, Totals, new_id
from potmath.errors import InputError, quoted

SavedItem: TypeAlias = dict[str, Any]

COLLECTIONS = ("ranges", "spots")
ACTIONS = ("delete", "rename", "replace")
# The action, collection and name of a change that reset the drill.
RESET = ("reset", "drill", "Drill progress")
RESET_SCORE = ("reset", "play", "Score against the solver")
IMPORT = ("import", "all", "Saved work")
SCORES = ("drill", "play")
MOST_CHANGES = 100
MOST_ANSWERS = 200
MOST_SETS = 50


class Change(NamedTuple):
    """`name`, `entry` and `row` are as they were before. Only a rename has a `new_name`."""

    id: str
    action: str
    collection: str
    name: str
    entry: SavedItem
    row: int
    new_name: str = ""


class SavedRow(NamedTuple):
    """An entry, or the place that a deleted one keeps while it can still come back."""

    name: str
    entry: SavedItem
    deletion: Change | None = None


@dataclass
class SavedWork:
    """`entries` has each collection's entries by name, and `answers` each drill question's answer.

    `sets` has the answers of each fixed set of questions. All are oldest first, as are `changes`.
    `shares` has who earned each of the `SCORES`.
    """

    entries: dict[str, dict[str, SavedItem]] = field(
        default_factory=lambda: {collection: {} for collection in COLLECTIONS}
    )
    progress: dict[str, StoredCounters] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    sets: dict[str, dict[str, str]] = field(default_factory=dict)
    play: Record = field(default_factory=Record)
    reading: Reading = field(default_factory=Reading)
    changes: list[Change] = field(default_factory=list)
    shares: dict[str, Shares] = field(default_factory=lambda: {part: Shares() for part in SCORES})

    @property
    def score(self) -> Totals:
        """The score against the solver, in the drill's form."""
        return {
            "play": {"asked": self.play.decisions, "right": self.play.right, "lost": self.play.lost}
        }

    @score.setter
    def score(self, totals: Totals) -> None:
        asked, right, lost = (totals.get("play", {}).get(n, 0) for n in ("asked", "right", "lost"))
        self.play.decisions, self.play.right, self.play.lost = asked, min(right, asked), lost

    def rows(self, collection: str) -> list[SavedRow]:
        rows = [SavedRow(*named) for named in self.entries[collection].items()]
        for change in sorted(self.changes, key=lambda change: change.row):
            if (change.action, change.collection) == ("delete", collection):
                rows.insert(change.row, SavedRow(change.name, change.entry, change))
        return rows

    def add(self, collection: str, name: str, entry: SavedItem) -> str | None:
        """The name that it got, with a number if that was in use. None if it was there already."""
        entries = self.entries[collection]
        names = (_numbered(name, number) for number in count(1))
        free = next(each for each in names if entries.get(each, entry) == entry)
        is_new = free not in entries
        entries[free] = entry
        return free if is_new else None

    def delete(self, collection: str, name: str) -> Change:
        change = self._change("delete", collection, name)
        del self.entries[collection][name]
        return self.remember(change)

    def replace(self, collection: str, name: str, entry: SavedItem) -> Change:
        change = self._change("replace", collection, name)
        self.entries[collection][name] = entry
        return self.remember(change)

    def rename(self, collection: str, name: str, new_name: str) -> None:
        change = self._change("rename", collection, name, new_name)
        if new_name != name:
            self._set_name(collection, name, new_name)
            self.remember(change)

    def drill(self) -> SavedItem:
        return {"progress": self.progress, "answers": self.answers, "sets": self.sets}

    def reset_drill(self) -> Change | None:
        """None if there was nothing to forget."""
        before = self.drill()
        if not any(before.values()):
            return None
        before["shares"] = self.shares["drill"].of(self.progress)
        self.progress, self.answers, self.sets, self.shares["drill"] = {}, {}, {}, Shares()
        return self.remember(Change(new_id(), *RESET, before, 0))

    def reset_score(self) -> None:
        before = {"progress": self.score, "shares": self.shares["play"].of(self.score)}
        if self.play.decisions:
            self.remember(Change(new_id(), *RESET_SCORE, before, 0))
        self.play.reset_score()
        self.shares["play"] = Shares()

    def change(self, change_id: str) -> Change:
        change = next((each for each in self.changes if each.id == change_id), None)
        if change is None:
            raise InputError("That has been undone already, or is too old to undo.")
        return change

    def undo(self, change: Change) -> str:
        """The name that the entry is back under. An import is undone in merging.py."""
        collection, name = change.collection, change.name
        if change.action == "rename":
            self._set_name(collection, change.new_name, name)
            self.changes.remove(change)
        elif (change.action, collection, name) == RESET_SCORE:
            self.changes.remove(change)
            totals = self.score  # The decisions made since then still count.
            self.shares["play"].merge(totals, change.entry["shares"])
            self.score = totals
        elif change.action == "reset":
            self.changes.remove(change)
            self.reset_drill()  # So the answers given since are not lost either.
            self.progress, self.answers, self.sets = (change.entry[key] for key in self.drill())
            self.shares["drill"] = Shares(new_id(), change.entry["shares"])
        elif change.action == "replace" and name in self.entries[collection]:
            self.changes.remove(change)
            self.replace(collection, name, change.entry)  # So the newer one is not lost either.
        else:
            name = self._bring_back(change)
        return name

    def forget_oldest_change(self) -> Change:
        oldest = self.changes.pop(0)
        if oldest.action == "delete":
            self.changes = [
                each._replace(row=each.row - 1)
                if each.collection == oldest.collection and each.row > oldest.row
                else each
                for each in self.changes
            ]
        return oldest

    def record(self, kind: str, record: StoredCounters) -> bool:
        """Keep whichever record of this kind has seen more questions. True if that is this one."""
        known = self.progress.get(kind)
        if known == record or (known and known.get("asked", 0) > record.get("asked", 0)):
            return False
        self.progress[kind] = record
        return True

    def note_answer(self, deal: str, answer: str) -> bool:
        """True unless the question has been answered before."""
        if deal in self.answers:
            return False
        self.answers = dict(
            [*self.answers.items(), (deal, answer)][-_room(self.answers, MOST_ANSWERS) :]
        )
        return True

    def note_set_answer(self, name: str, deal: str, answer: str) -> bool:
        """As `note_answer`, but a set is forgotten whole, so its score never changes."""
        if deal in self.sets.get(name, {}):
            return False
        room = _room(self.sets, MOST_SETS)
        answers = self.sets.pop(name, {}) | {deal: answer}
        self.sets = dict([*self.sets.items(), (name, answers)][-room:])
        return True

    def _entry(self, collection: str, name: str) -> SavedItem:
        if name not in self.entries[collection]:
            raise InputError(f"{quoted(name)} is no longer there: it was renamed or deleted.")
        return self.entries[collection][name]

    def _change(self, action: str, collection: str, name: str, new_name: str = "") -> Change:
        entry = self._entry(collection, name)
        row = self.rows(collection).index(SavedRow(name, entry))
        return Change(new_id(), action, collection, name, entry, row, new_name)

    def remember(self, change: Change) -> Change:
        self.changes.append(change)
        while len(self.changes) > MOST_CHANGES:
            self.forget_oldest_change()
        return change

    def _set_name(self, collection: str, name: str, new_name: str) -> None:
        self._entry(collection, name)
        if new_name in self.entries[collection]:
            raise InputError(f"The name {quoted(new_name)} is in use.")
        self.entries[collection] = {
            new_name if each == name else each: entry
            for each, entry in self.entries[collection].items()
        }

    def _bring_back(self, change: Change) -> str:
        entries, rows = self.entries[change.collection], self.rows(change.collection)
        names = (_numbered(change.name, number) for number in count(1))
        back = SavedRow(next(each for each in names if each not in entries), change.entry)
        if change.action == "delete":
            rows = [back if row.deletion == change else row for row in rows]
        else:
            rows.append(back)
        self.entries[change.collection] = {row.name: row.entry for row in rows if not row.deletion}
        self.changes.remove(change)
        return back.name


def _room(kept: dict[str, Any], most: int) -> int:
    """An import may pass the limit, and what it brought then gives way only one at a time."""
    return max(most, len(kept))


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"
