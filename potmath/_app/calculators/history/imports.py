"""The hands that a page has read or keeps, from one press to the next."""

from collections.abc import Generator
from typing import Any, TypeVar

from potmath._app.calculators.history.example import EXAMPLE
from potmath._app.calculators.history.fields import (
    HAND,
    HOLE_CARDS,
    JUDGE,
    READ_ON,
    SEAT,
    STEP,
    TEXT,
)
from potmath._app.calculators.history.files import AddedFiles
from potmath._app.calculators.history.kept import BATCH, KeptHands, Steps
from potmath._app.forms.form import Field, Form
from potmath._app.state import State
from potmath._app.store import StoreCall
from potmath.errors import InputError
from potmath.histories import Hand, Histories, Reader
from potmath.histories.session import HandSummary, summarise

S = TypeVar("S", bound=State)

PAGE_HANDS = 300_000  # A browser gives Python 4 GB at most, and a phone far less.
_FULL = f"Reading stopped at this page's limit of {PAGE_HANDS:,} hands. The command takes more."
_SLICE_SECONDS = 0.02
_EXAMPLE = EXAMPLE.strip()
_OF_ONE_HAND: tuple[Field[Any], ...] = (STEP, SEAT, JUDGE, HOLE_CARDS)


class Imports(State):
    """Files add to the kept hands. The paste is read apart, as an edit replaces it.

    Attributes:
        hands: The paste's and then the others, each once.
        pasted: The paste's, by key.
        skipped: The hands that are missing from `hands`, and why.
        skipped_in_paste: The first of those.
        pasted_last: Whether the paste is newer than the files.
        example_left_out: Whether the box holds only the example, which the kept hands replace.
        share: How much has been read, while that goes on.
        stops: How often Stop has cut the reading short.
        stopped: Whether it still stands so.
    """

    example = _EXAMPLE

    def __init__(self) -> None:
        self.kept, self.files = KeptHands(), AddedFiles()
        self.hands: list[HandSummary] = []
        self.pasted: dict[str, tuple[HandSummary, Hand]] = {}
        self.skipped, self.skipped_in_paste, self.warnings = list[str](), list[str](), list[str]()
        self.repeats = self.stops = 0
        self.share = 0.0
        self.stopped = self.pasted_last = self.example_left_out = False
        self._paste, self._text = Reader(), ""
        self._in_box_before: set[str] = set()
        self._reading = self._paste_is_to_be_kept = False
        self._opened: Hand | None = None
        self._states: dict[type[State], State] = {}

    def recall(self, kind: type[S]) -> S:
        """A state for what is worked out from `hands`. It starts afresh when they change."""
        state = self._states.get(kind)
        if not isinstance(state, kind):
            state = self._states[kind] = kind()
        return state

    @property
    def count(self) -> int:
        """About how many hands there are so far, while reading goes on."""
        return len(self.pasted) + len(self.kept.summaries)

    @property
    def size(self) -> int:
        """About how many bytes the store holds."""
        return self.kept.size

    def steps(self, form: Form) -> Steps:
        """Catches up with the store, and reads and keeps whatever is new on the form."""
        self.winds_up = form.on_page
        try:
            if (yield from self.kept.follow(form.store)):
                self._opened = None
                self._list()
            self._take(form)
            if self.stopped and form.get(READ_ON) == self.stops:
                self._reading, self.stopped = True, False
            if self._reading:
                yield from self._read(form)
                self._gather()
        except InputError as error:
            raise InputError(error.cause, TEXT.name) from None
        yield from self.kept.write()
        if self._paste_is_to_be_kept:
            new = [each for key, each in self.pasted.items() if key not in self._in_box_before]
            hands = [(summary, hand.text) for summary, hand in new if hand.text not in self.example]
            self._paste_is_to_be_kept = not (yield from self.kept.write_now(hands))
        self.winds_up = False

    def open(self, key: str) -> Generator[StoreCall, None, Hand | None]:
        if key in self.pasted:
            return self.pasted[key][1]
        if not self._opened or self._opened.key != key:
            self._opened = yield from self.kept.open(key)
        return self._opened

    def stop(self) -> None:
        for state in self._states.values():
            state.stop()
        if self._reading:
            self.stops, self.stopped = self.stops + 1, True
            self._gather()

    def _take(self, form: Form) -> None:
        text, attachments = form.text(TEXT).strip(), form.attachments(TEXT)
        is_in_use = not form.get(HAND) and any(map(form.text, _OF_ONE_HAND))
        self.example_left_out = text == self.example and self.kept.count > 0 and not is_in_use
        text = "" if self.example_left_out else text
        if text != self._text:
            paste = Reader()
            paste.add(text)
            # Typing would keep every version of a hand on the way, and a link brings a stranger's.
            self._paste_is_to_be_kept = bool(form.store and form.store.get("pasted"))
            self._in_box_before = set() if self._text == self.example else set(self.pasted)
            self._paste, self._text, self.pasted = paste, text, {}
            self._reading, self.stopped, self.pasted_last = True, False, True
        if not self.files.are_among(attachments):
            self.files = AddedFiles()
            self.kept.drop_waiting()
            self._reading, self.stopped = True, False
        if self.files.lack_any_of(attachments):
            self._reading, self.stopped, self.pasted_last = True, False, False
            self.files.attach(attachments, on_page=form.on_page)

    def _read(self, form: Form) -> Steps:
        while self._has_room(form, len(self.pasted)):
            more = self._step(self._paste)
            for hand in self._paste.hands[len(self.pasted) :]:
                self.pasted[hand.key] = summarise(hand), hand
            if not more:
                break
            yield None
        while self.files.unfinished and self._has_room(form, self.count):
            more = self._step(self.files.reader)
            self.files.hand_over(self.kept)
            if len(self.kept.waiting) >= BATCH:
                yield from self.kept.write()
            if not more:
                break
            yield None

    def _step(self, reader: Reader) -> bool:
        try:
            more = reader.step(_SLICE_SECONDS)
        except (ImportError, FileNotFoundError):
            # The page fetches what is missing and asks again, but a file that raised cannot go on.
            self._paste, self._text, self.pasted = Reader(), "", {}
            self.files.start_again()
            raise
        self.share = reader.progress
        return more

    def _has_room(self, form: Form, count: int) -> bool:
        full = form.on_page and count >= PAGE_HANDS
        if full and _FULL not in self.files.refusals:
            self.files.refusals.append(_FULL)
        return not full

    def _gather(self) -> None:
        """Ends the reading."""
        faults = list(self.files.refusals)
        paste = _result(self._paste, faults) if self._text else None
        files = _result(self.files.reader, faults) if self.files.count else None
        if faults and not (paste or files or self.kept.summaries):
            raise InputError(faults[-1])
        if files and self.files.unfinished:
            self.files.unfinished = self.stopped
            self.kept.end_import(files.skipped, cut_short=self.stopped)
        results = [each for each in (paste, files) if each]
        self.warnings = [*faults, *(warning for each in results for warning in each.warnings)]
        again = self.files.already_kept | (self.files.keys & self.pasted.keys())
        self.repeats = sum(each.repeats for each in results) + len(again)
        self.skipped_in_paste = list(paste.skipped) if paste else []
        self._reading = False
        self._list()

    def _list(self) -> None:
        others = (each for key, each in self.kept.summaries.items() if key not in self.pasted)
        self.hands = [*(summary for summary, _ in self.pasted.values()), *others]
        in_files = (
            each for each in self.kept.skipped.values() if each not in self.skipped_in_paste
        )
        self.skipped, self._states = [*self.skipped_in_paste, *in_files], {}


def is_example(hand: Hand) -> bool:
    return hand.text == _EXAMPLE


def _result(reader: Reader, faults: list[str]) -> Histories | None:
    try:
        return reader.result()
    except InputError as error:
        faults.append(error.cause)
        return None
