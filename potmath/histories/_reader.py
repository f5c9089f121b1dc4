"""Reads any number of histories, a slice at a time."""

from collections import deque
from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

from potmath.errors import InputError, blaming, quoted
from potmath.histories._files import File, files_in, require_room
from potmath.histories._hand import Hand
from potmath.histories._keys import digest
from potmath.histories._ledger import hand_of
from potmath.histories._reasons import LONGEST_QUOTE, explained, unread_amount
from potmath.histories._record import UnreadableError
from potmath.histories._sites import SITES
from potmath.histories._sites.site import Site
from potmath.histories._splitting import hands_in
from potmath.numbers import NOT_UTF_8, is_garbled

MOST_HANDS = 3_000_000
"""The most hands that one reader takes."""

LONGEST_HAND = 100_000  # characters
_MOST_WARNINGS = 20

_NAMES = list(dict.fromkeys(site.name for site in SITES))
_KNOWN = f"Histories are read in English, from {', '.join(_NAMES[:-1])} and {_NAMES[-1]}."
_LEFT_OUT = "Their hands add up without them, so the results leave them out."
_UNKNOWN = "Its first line is missing or damaged, or its site or language is not known."


class Histories(NamedTuple):
    """What was read.

    Attributes:
        hands: In the order given, each once. PokerNow's log is turned to run forwards.
        skipped: For each hand left out, which it is and in what file, then a colon, then the
            reason.
        warnings: Sentences about whole files, and about amounts that were left out.
        repeats: How many hands were met again, and not counted again.
    """

    hands: tuple[Hand, ...]
    skipped: tuple[str, ...]
    warnings: tuple[str, ...]
    repeats: int


class Reader:
    """Reads in slices, so that a page can show progress and stop.

    `add` each file, call `step` until it is false or you have had enough, and take the `result`.
    More can be added at any time.

    Attributes:
        hands: Those read so far. Clear the list to save memory: repeats are still known.
    """

    def __init__(self) -> None:
        self.hands: list[Hand] = []
        self._skipped: list[str] = []
        self._warnings: dict[str, None] = {}
        self._seen: set[str] = set()
        self._met = self._recognised = self._repeats = 0
        self._waiting: deque[File] = deque()
        self._work: Iterator[bool] = iter(())
        self._files = self._size = self._done = 0

    def add(self, data: str | bytes, name: str = "") -> None:
        """Queues text, or the bytes of a file or a zip. Messages call it by its `name`.

        Raises:
            InputError: If it would pass a limit on size, or is a zip that cannot be opened.
        """
        with blaming("data"):
            if not isinstance(data, str | bytes | bytearray | memoryview):
                raise InputError(f"Give text or bytes, not {type(data).__name__}.")
            files = files_in(data if isinstance(data, str) else bytes(data), name)
            size = self._size + sum(file.size for file in files)
            require_room(size, self._files + len(files))
        self._size, self._files = size, self._files + len(files)
        self._waiting.extend(files)

    @property
    def progress(self) -> float:
        """The share of the text that has been read, from 0 to 1."""
        return self._done / self._size if self._size else 1.0

    def step(self, seconds: float = 0.05) -> bool:
        """Reads for about this long, and says whether there is more.

        Raises:
            InputError: On passing the limit on hands. Those read so far are kept.
        """
        end = perf_counter() + seconds
        while True:
            if not next(self._work, False):
                if not self._waiting:
                    return False
                self._work = self._read(self._waiting.popleft())
            if self._met > MOST_HANDS:
                raise InputError(f"There are more hands than the limit of {MOST_HANDS:,}.", "data")
            if perf_counter() >= end:
                return True

    def result(self) -> Histories:
        """All that has been read so far.

        Raises:
            InputError: If everything has been read, and no site's hand was in it.
        """
        if not self._recognised and self._done == self._size:
            seen = "This looks like a hand. " + _UNKNOWN if self._met else "No hand was found."
            causes = [warning for warning in self._warnings if _KNOWN not in warning]
            raise InputError(" ".join([seen, *causes[:2], _KNOWN]), "data")
        warnings = list(self._warnings)
        if (more := len(warnings) - _MOST_WARNINGS) > 1:
            warnings[_MOST_WARNINGS:] = [f"There are {more:,} more warnings like these."]
        return Histories(tuple(self.hands), tuple(self._skipped), tuple(warnings), self._repeats)

    def _read(self, file: File) -> Iterator[bool]:
        start, met = self._done, self._met
        # A colon and a space part a skipped hand from its reason.
        name = file.name.rpartition("/")[2].replace(": ", ":")
        called = quoted(name, LONGEST_QUOTE) if name else "the text"
        try:
            for site, text in hands_in(self._blocks(file)):
                self._take(site, text, f" in {called}" if name else "")
                yield True
        except InputError as error:
            self._warnings[f"Reading stopped in {called}. {error.cause}"] = None
        else:
            if self._met == met:
                self._warnings[f"No hand was found in {called}. {_KNOWN}"] = None
        self._done = start + file.size

    def _blocks(self, file: File) -> Iterator[str]:
        start = self._done
        for block, used in file.blocks():
            if self._done == start and block.startswith("PK\3\4"):
                raise InputError("It is a zip inside a zip, or read as text. Give it by itself.")
            if is_garbled(block):
                self._warnings[NOT_UTF_8] = None
            yield block
            self._done = start + min(used, file.size - 1)

    def _take(self, site: Site | None, text: str, where: str) -> None:
        self._met += 1
        self._recognised += site is not None
        try:
            if not site:
                raise UnreadableError(_UNKNOWN)
            if len(text) > LONGEST_HAND:
                raise UnreadableError(f"It is longer than {LONGEST_HAND:,} characters.")
            hand = self._hand(site, text, where)
            if (key := hand.key) not in self._seen:
                self.hands.append(hand)
        except UnreadableError as fault:
            key = digest(text)
            if key not in self._seen:
                self._skipped.append(f"{site.called(text) if site else 'A hand'}{where}: {fault}")
        self._repeats += key in self._seen
        self._seen.add(key)

    def _hand(self, site: Site, text: str, where: str) -> Hand:
        record = site.read(text)
        try:
            hand = hand_of(site.name, record, text)
        except UnreadableError as fault:
            raise explained(fault, record, text) from None
        if wording := unread_amount(record):
            line = quoted(wording, LONGEST_QUOTE)
            self._warnings[f"Lines like {line}{where} are not understood. {_LEFT_OUT}"] = None
        return hand


def read(data: str | bytes) -> Histories:
    """The hands in some text, or in the bytes of a file or a zip of files.

    Raises:
        InputError: If there is no hand from a known site, or a limit is passed.
    """
    reader = Reader()
    reader.add(data)
    while reader.step():
        pass
    return reader.result()
