"""The files that have been added to the form, on their way to becoming kept hands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from potmath._app.calculators.history.kept import KeptHands
from potmath._app.forms.form import Attachment
from potmath.errors import InputError, quoted
from potmath.histories import MOST_BYTES, Reader

PAGE_BYTES = 500 * 10**6


class AddedFiles:
    """They add to one another.

    Attributes:
        count: How many were taken.
        refusals: Why any others were not.
        unfinished: Whether they have yet to be read to the end.
        keys: Of the hands read from them so far.
        already_kept: Those of the keys that an earlier import had brought.
    """

    def __init__(self) -> None:
        self.keys, self.already_kept = set[str](), set[str]()
        self.start_again()

    def start_again(self) -> None:
        self.reader, self._attached, self.refusals = Reader(), list[str](), list[str]()
        self._size = self.count = 0
        self.unfinished = False

    def are_among(self, attachments: Sequence[Attachment]) -> bool:
        return list(attachments[: len(self._attached)]) == self._attached

    def lack_any_of(self, attachments: Sequence[Attachment]) -> bool:
        return len(attachments) > len(self._attached)

    def attach(self, attachments: Sequence[Attachment], *, on_page: bool) -> None:
        """Takes those that are new."""
        for attachment in attachments[len(self._attached) :]:
            with self._refusing(on_page):
                self._attach(attachment, on_page)
            self._attached.append(str(attachment))

    def hand_over(self, kept: KeptHands) -> None:
        """Passes on the hands just read, which then take no more memory."""
        for hand in self.reader.hands:
            if hand.key not in kept.summaries:
                kept.add(hand)
            elif hand.key not in self.keys:
                self.already_kept.add(hand.key)
            self.keys.add(hand.key)
        self.reader.hands.clear()

    def _attach(self, attachment: Attachment, on_page: bool) -> None:
        most = PAGE_BYTES if on_page else MOST_BYTES
        if (size := self._size + attachment.size) > most:
            raise InputError(
                f"The files come to {size / 1e6:,.0f} MB, and the limit here is "
                f"{most / 1e6:,.0f} MB. Give fewer at a time."
            )
        for name, data in attachment.files():
            with self._refusing(on_page, name):
                self.reader.add(data, name)
                self._size, self.count = self._size + len(data), self.count + 1
                self.unfinished = True

    @contextmanager
    def _refusing(self, on_page: bool, name: str = "") -> Iterator[None]:
        """On a page, what is refused costs none of the hands already there."""
        try:
            yield
        except InputError as error:
            cause = f"{quoted(name)} was not read. {error.cause}" if name else error.cause
            if not on_page:
                raise InputError(cause) from None
            self.refusals.append(cause)
