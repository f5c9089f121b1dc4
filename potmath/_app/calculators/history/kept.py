"""The hands that a browser keeps. Only their summaries are loaded, and a text when it is wanted."""

import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias

from potmath._app.store import StoreCall, StoreError, call
from potmath.errors import InputError
from potmath.histories import Hand, read
from potmath.histories.session import HandSummary, summarise

Steps: TypeAlias = Iterator[StoreCall | None]  # None is only a chance to pause.

BATCH = 500  # hands in one write
_PAGE = 5000  # summaries in one read
_FILE = re.compile(r" in “.*?”(?=: )")
_UNREADABLE = "This release cannot read it. It is still kept, and is in an export."


class KeptHands:
    """With no store, as in the command, every hand just goes on waiting.

    Attributes:
        summaries: Of the hands in the store and then of those `waiting`, by key, oldest first.
        waiting: The text of each hand that the store does not have yet.
        skipped: What each import left out.
        size: About how many bytes the store holds.
        cut_short: Whether the last import of files has yet to reach its end.
        problem: Why the store cannot be used, if it cannot. It is tried again at the next press.
    """

    def __init__(self) -> None:
        self.summaries: dict[str, HandSummary] = {}
        self.waiting: dict[str, str] = {}
        self.skipped: dict[str, str] = {}
        self.size, self.cut_short, self.problem = 0, False, ""
        self._unwritten_skips: dict[str, str] | None = None
        self._store: Mapping[str, Any] | None = None
        self._stamp = ""  # changes with each write by any tab

    @property
    def count(self) -> int:
        """The hands that are really in the store."""
        return len(self.summaries) - len(self.waiting)

    def holds(self, key: str) -> bool:
        return key in self.summaries and key not in self.waiting

    def follow(self, store: Mapping[str, Any] | None) -> Generator[StoreCall | None, None, bool]:
        """Catches up with the store as a request describes it. True if it had changed."""
        if store is None or store is self._store:
            return False
        self.problem = store.get("problem", "")
        changed = not self.problem and store["stamp"] != self._stamp
        if changed:
            try:
                yield from self._load()
                self._stamp, self.cut_short = store["stamp"], store["cutShort"]
            except StoreError as error:
                self.problem = str(error)
        self._store = store
        return changed

    def _load(self) -> Steps:
        skipped = dict((yield from call("skipped")))
        rows, found, after = list[list[Any]](), dict[str, HandSummary | None](), ""
        while page := (yield from call("summaries", after, _PAGE)):
            found |= {key: HandSummary.from_text(text) for key, _, _, text in page}
            rows += (row[:3] for row in page)
            after = page[-1][0]
        outdated = [key for key, summary in found.items() if not summary]
        for start in range(0, len(outdated), BATCH):
            yield from _summarise_again(outdated[start : start + BATCH], found)
        rows.sort(key=lambda row: row[1])
        stored = {key: summary for key, _, _ in rows if (summary := found[key])}
        skipped |= {key: f"Hand {key}: {_UNREADABLE}" for key in outdated if key not in stored}
        self.waiting = {key: text for key, text in self.waiting.items() if key not in stored}
        self.summaries = stored | {key: self.summaries[key] for key in self.waiting}
        self.skipped = skipped | (self._unwritten_skips or {})
        self.size = sum(row[2] for row in rows)

    def add(self, hand: Hand) -> None:
        """A new hand of an import, which waits for `write`."""
        self.summaries[hand.key], self.waiting[hand.key] = summarise(hand), hand.text
        self.cut_short = True

    def end_import(self, skipped: Iterable[str], *, cut_short: bool) -> None:
        # The same hand may come again tomorrow in a file of another name.
        met, named = Counter[str](), {}
        for sentence in skipped:
            met[name := _FILE.sub("", sentence, 1)] += 1
            named[f"{name} {met[name]}"] = sentence
        self.skipped |= named
        self._unwritten_skips, self.cut_short = named, cut_short

    def drop_waiting(self) -> None:
        for key in self.waiting:
            del self.summaries[key]
        for name in self._unwritten_skips or ():
            del self.skipped[name]
        self.waiting, self._unwritten_skips = {}, None

    def write(self) -> Steps:
        """Stores what is waiting, as far as the store will take it."""
        while self.can_write and (self.waiting or self._unwritten_skips is not None):
            batch = [(self.summaries[k], text) for k, text in islice(self.waiting.items(), BATCH)]
            last = len(batch) == len(self.waiting)
            skipped = list((self._unwritten_skips or {}).items()) if last else []
            if (yield from self._keep(batch, skipped, self.cut_short or not last)):
                for summary, _ in batch:
                    del self.waiting[summary.key]
                self._unwritten_skips = None if last else self._unwritten_skips

    def write_now(
        self, hands: Sequence[tuple[HandSummary, str]]
    ) -> Generator[StoreCall, None, bool]:
        """For a paste, which stays in its box if the store refuses it. True if it did not."""
        new = [(summary, text) for summary, text in hands if summary.key not in self.summaries]
        if not (new and self.can_write):
            return not new
        written = yield from self._keep(new, [], None)
        if written:
            self.summaries.update((summary.key, summary) for summary, _ in new)
        return written

    @property
    def can_write(self) -> bool:
        return self._store is not None and not self.problem

    def _keep(
        self, hands: Sequence[tuple[HandSummary, str]], skipped: object, cut_short: bool | None
    ) -> Generator[StoreCall, None, bool]:
        rows = [(summary.key, text, *_row(summary, text)) for summary, text in hands]
        try:
            before, after = yield from call("keep", rows, skipped, cut_short)
        except StoreError as error:
            self.problem = str(error)
            return False
        if before == self._stamp:  # Otherwise another tab wrote, and the next press catches up.
            self._stamp = after
        self.size += sum(size for _, _, size, _ in rows)
        return True

    def open(self, key: str) -> Generator[StoreCall, None, Hand | None]:
        """None if it has gone from the store, or the store cannot be read."""
        text = self.waiting.get(key)
        if text is None:
            with suppress(StoreError):
                [text] = yield from call("texts", [key])
        return _hand_in(text)


def _row(summary: HandSummary, text: str) -> tuple[int, str]:
    written = summary.to_text()
    return len(text) + len(written), written


def _hand_in(text: str | None) -> Hand | None:
    try:
        return next(iter(read(text or "").hands), None)
    except InputError:
        return None


def _summarise_again(keys: list[str], found: dict[str, HandSummary | None]) -> Steps:
    rows = []
    for key, text in zip(keys, (yield from call("texts", keys)), strict=True):
        if hand := _hand_in(text):
            summary = found[key] = summarise(hand)._replace(key=key)
            rows.append([key, *_row(summary, text)])
        yield None
    with suppress(StoreError):  # They are then made again on the next visit.
        yield from call("replaceSummaries", rows)
