"""The verdicts that a page has, and those that it waits for.

The page's other workers make them: see docs/assets/js/engine/judging.js. They arrive in its log,
as do those of another tab and the marks on studied hands.
"""

from collections import deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, get_args

from potmath._app.store import StoreCall, StoreError, call
from potmath.errors import InputError
from potmath.leaks import JUDGE_VERSION, JudgedPart, Part

PARTS: tuple[Part, ...] = get_args(Part)
SHELVES: dict[Part, str] = {part: f"{JUDGE_VERSION} low-stakes {part}" for part in PARTS}
"""Where the store keeps each part's verdicts: under the judge's version and its settings."""
STUDIED = "studied"

_PART_ON = {shelf: part for part, shelf in SHELVES.items()}
_PAGE = 10_000  # verdicts in one read
_BATCHES = {"preflop": 40, "postflop": 1}  # hands that a worker takes at once
_RECENT = 150  # entries of the log. The pace before the flop quickens as its solves are shared.
_FIRST_GUESS = {"preflop": (0.04, 150), "postflop": (1.5, 5)}  # seconds a hand, and its weight


class Verdicts:
    """What is known of the hands.

    Attributes:
        parts: By part, and then by the hand's key.
        failed: Those that stopped the judge. They are tried again on the next visit.
        studied: The keys of the hands that are marked so.
        size: About how many bytes they take in the store.
        version: Rises when `parts` change.
    """

    def __init__(self) -> None:
        self.parts: dict[Part, dict[str, JudgedPart]] = {part: {} for part in PARTS}
        self.failed, self.studied = set[tuple[Part, str]](), set[str]()
        self.version = self._read = 0
        self._sizes: dict[tuple[Part, str], int] = {}
        self._is_loaded, self._damaged = False, set[str]()
        self._paces = {part: deque[tuple[float, int]](maxlen=_RECENT) for part in PARTS}

    @property
    def size(self) -> int:
        return sum(self._sizes.values())

    def add(self, judged: JudgedPart) -> None:
        self.parts[judged.part][judged.key] = judged
        self.version += 1

    def keep_only(self, keys: set[str]) -> None:
        """The store deletes a hand's verdicts with it."""
        for part, judged in self.parts.items():
            for key in judged.keys() - keys:
                del judged[key]
                self._sizes.pop((part, key), None)
        self.studied &= keys
        self.failed = {(part, key) for part, key in self.failed if key in keys}
        self.version += 1

    def missing(self, wanted: Mapping[Part, Sequence[str]]) -> dict[Part, list[str]]:
        return {
            part: [k for k in keys if k not in self.parts[part] and (part, k) not in self.failed]
            for part, keys in wanted.items()
        }

    def catch_up(self) -> Generator[StoreCall, None, None]:
        # The log is asked for first, since that has the page listen to other tabs.
        log = yield from call("log", self._read)
        if not self._is_loaded:
            with suppress(StoreError):
                for shelf in (*SHELVES.values(), STUDIED):
                    after = ""
                    while page := (yield from call("verdicts", shelf, after, _PAGE)):
                        self._take(shelf, page)
                        after = page[-1][0]
                self._is_loaded = True
        for entry in log:
            self._take(entry["shelf"], entry["rows"])
            if entry.get("seconds") and (part := _PART_ON.get(entry["shelf"])):
                self._paces[part].append((entry["seconds"] / entry["workers"], len(entry["rows"])))
        self._read += len(log)

    def _take(self, shelf: str, rows: Iterable[Sequence[Any]]) -> None:
        part = _PART_ON.get(shelf)
        for key, text in rows:
            if shelf == STUDIED:
                (self.studied.add if text else self.studied.discard)(key)
            elif part and text is None:
                self.failed.add((part, key))
            elif part:
                try:
                    self.add(JudgedPart.from_text(text))
                except InputError:
                    self._damaged.add(key)
                self._sizes[part, key] = len(text)

    def seconds_for(self, counts: Mapping[Part, int]) -> float:
        """A rough time to judge so many hands, at the recent pace."""
        total = 0.0
        for part, count in counts.items():
            guess, weight = _FIRST_GUESS[part]
            seconds = guess * weight + sum(seconds for seconds, _ in self._paces[part])
            total += count * seconds / (weight + sum(hands for _, hands in self._paces[part]))
        return total

    def batches(
        self, wanted: Mapping[Part, Sequence[str]], texts: Mapping[str, str]
    ) -> list[object]:
        """What is missing, for the page's `judge`. `texts` has hands that the store may lack."""
        return [
            {
                "shelf": SHELVES[part],
                "part": part,
                "hands": [
                    [key, texts.get(key), key in self._damaged]
                    for key in keys[start : start + _BATCHES[part]]
                ],
            }
            for part, keys in self.missing(wanted).items()
            for start in range(0, len(keys), _BATCHES[part])
        ]
