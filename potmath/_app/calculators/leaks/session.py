"""The hands, their verdicts and the report on them, from one press to the next."""

from collections import Counter
from collections.abc import Generator, Iterator
from time import perf_counter

from potmath._app.calculators.history.imports import Imports
from potmath._app.calculators.leaks.example import EXAMPLE
from potmath._app.calculators.leaks.verdicts import PARTS, SHELVES, Verdicts
from potmath._app.state import State
from potmath._app.store import StoreCall, call
from potmath.leaks import Entry, Part, Report, keys_to_judge

_FIRST_HANDS = 300
_LEAST_REST_SECONDS = 1.0
_REST = 8  # times as long as a report takes to make, before the next


class _Plan(State):
    """What there is to judge. It starts afresh when the hands change."""

    def __init__(self) -> None:
        self.wanted: dict[Part, list[str]] = {}
        self.games = Counter[str]()
        self.is_sent = False


class Session(Imports):
    """Imports, and what the judge makes of them.

    Attributes:
        report: On the hands of one `game`, or of all if that is "".
        waiting: How many hands have yet to be judged, by part.
        rest: How many seconds a report stands while judging goes on.
        last_opened: The key and the move of the decision that the reader saw last.
    """

    example = EXAMPLE

    def __init__(self) -> None:
        super().__init__()
        self.verdicts, self.report, self.game = Verdicts(), Report(()), ""
        self.waiting: dict[Part, int] = dict.fromkeys(PARTS, 0)
        self.rest = _LEAST_REST_SECONDS
        self.last_opened: tuple[str, int] | None = None
        self._reported: tuple[int, str] | None = None
        self._reported_plan: _Plan | None = None
        self._due = 0.0

    @property
    def wanted(self) -> dict[Part, list[str]]:
        """The keys of the hands that have each part, in the order of judging."""
        return self._plan().wanted

    @property
    def games(self) -> Counter[str]:
        return self._plan().games

    @property
    def is_example(self) -> bool:
        return self._text == EXAMPLE and len(self.hands) == len(self.pasted)

    @property
    def size(self) -> int:
        return self.kept.size and self.kept.size + self.verdicts.size

    def _plan(self) -> _Plan:
        plan = self.recall(_Plan)
        if not plan.wanted:
            plan.wanted = keys_to_judge(self.hands)
            plan.games.update(hand.game for hand in self.hands if hand.has_hero)
            self.verdicts.keep_only({hand.key for hand in self.hands})
        return plan

    def begin_judging(self) -> Generator[StoreCall, None, bool]:
        """While files are read, gives one worker the first hands that are kept, if any are yet."""
        files, kept = self.files, self.kept
        if len(files.keys) - len(files.already_kept) <= len(kept.waiting):
            return False
        new = (kept.summaries[key] for key in files.keys - files.already_kept if kept.holds(key))
        hands = [[key, None, False] for key in keys_to_judge(new)["preflop"][:_FIRST_HANDS]]
        yield from call("judge", [{"shelf": SHELVES["preflop"], "part": "preflop", "hands": hands}])
        return True

    def send_to_workers(self) -> Generator[StoreCall, None, None]:
        """Gives the page what is left to judge, in place of whatever it was judging."""
        plan = self._plan()
        if not plan.is_sent:
            texts = self.kept.waiting | {key: hand.text for key, (_, hand) in self.pasted.items()}
            wanted = {} if self.is_example else plan.wanted
            yield from call("judge", self.verdicts.batches(wanted, texts))
            plan.is_sent = True

    def count_waiting(self) -> dict[Part, list[str]]:
        missing = self.verdicts.missing(self.wanted)
        self.waiting = {part: len(keys) for part, keys in missing.items()}
        return missing

    def add_up(self, game: str, *, hold: bool = False) -> None:
        """Brings the report up to date, if it is due. With `hold`, its lists stay as they are."""
        plan, started = self._plan(), perf_counter()
        game = game if game in plan.games else ""
        missing = self.count_waiting()
        is_same = plan is self._reported_plan and game == self.game and self.report.hands > 0
        is_early = started < self._due and any(self.waiting.values())
        if is_same and (hold or is_early or self._reported == (self.verdicts.version, game)):
            return
        keys = [hand.key for hand in self.hands if game in ("", hand.game)]
        judged = [self.verdicts.parts[part] for part in PARTS]
        parts = (found[key] for key in keys for found in judged if key in found)
        self.report = Report(parts, len(set(missing["postflop"]).intersection(keys)))
        self.game, self._reported, self._reported_plan = game, (self.verdicts.version, game), plan
        self.rest = max(_LEAST_REST_SECONDS, _REST * (perf_counter() - started))
        self._due = perf_counter() + self.rest

    def entries_of(self, key: str) -> Iterator[Entry]:
        """One hand's decisions, as far as they are judged."""
        for found in self.verdicts.parts.values():
            if judged := found.get(key):
                yield from (Entry(judged, verdict) for verdict in judged.verdicts)

    def entry(self, key: str, move: int | None) -> Entry | None:
        return next((each for each in self.entries_of(key) if each.verdict.move == move), None)

    def export(self) -> str | None:
        return self.report.csv() if self.report.hands else None
