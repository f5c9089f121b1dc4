"""Every named range: what it is called, and how its hands follow from the charts."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from potmath.ranges import Range
from potmath.ranges.typical import _facing_open, _facing_reraise, _first_in
from potmath.ranges.typical._chart import ANY_SEAT, Chart, chart_for

SEATS = tuple(ANY_SEAT.split())
TABLES = {6: SEATS[3:], 9: SEATS}

_PASSIVE = ("call", "limp", "check", "cold-call 3-bet")
# What two seats have done in turn by the time that one faces each of these: raised, or called.
_RAISES_FACED = {
    "": [],
    "limp": [False],
    "raise": [False, True],
    **{name: [True] * at for at, name in enumerate(("open", "3-bet", "4-bet", "5-bet"), 1)},
}


def seat_name(seat: str, players: int) -> str:
    """The library knows a table of six as the last six seats of nine."""
    return "UTG" if (seat, players) == ("LJ", 6) else seat


SEAT_LABELS = {
    players: {seat: seat_name(seat, players) for seat in seats} for players, seats in TABLES.items()
}
"""For tables of 6 and 9, each seat as a `RangeName` holds it, and what it is called there."""


class RangeName(NamedTuple):
    """A seat's action, against an opponent's. `opener` is whom the seat had called before that."""

    seat: str
    action: str
    opponent: str = ""
    faced: str = ""
    opener: str = ""

    @property
    def seats(self) -> tuple[str, ...]:
        """Every seat that the name mentions."""
        return tuple(filter(None, (self.seat, self.opener, self.opponent)))

    @property
    def line(self) -> list[tuple[str, bool]]:
        """Each seat that puts chips in or checks, up to this action, and whether it raises.

        Where the name does not say who called or 3-bet, it is a seat just before.

        >>> RangeName("BB", "squeeze", "CO", "open").line
        [('CO', True), ('BTN', False), ('BB', True)]
        """
        seat, action, opponent, faced, opener = self
        if "cold" in action:
            before = [(each, True) for each in SEATS[: SEATS.index(seat)][-2:]]
        elif faced == "squeeze":
            caller = seat if opener else _caller_between(seat, opponent)
            before = [(opener or seat, True), (caller, False), (opponent, True)]
        elif action in ("overcall", "squeeze"):
            before = [(opponent, True), (_caller_between(opponent, seat), False)]
        else:
            raising = _RAISES_FACED[faced]
            before = list(zip(([seat, opponent] * 2)[4 - len(raising) :], raising, strict=True))
        return [*before, (seat, not action.endswith(_PASSIVE))]

    def hands(self) -> Range:
        """The range of this name, which is one of `RANGE_NAMES`."""
        return hands_of(self)

    def text(self, players: int = 6) -> str:
        """As it is written at this table, or at the table of nine if it needs one."""
        if not set(self.seats) <= set(TABLES[players]):
            players = 9
        seat, *others = (seat_name(each, players) for each in self.seats)
        words = [seat, self.action]
        if others:
            words += ["vs", " and ".join(others), "" if self.faced == "open" else self.faced]
        if "UTG" in self.seats:
            words.append("9-max")
        return " ".join(filter(None, words))


def _caller_between(first: str, last: str) -> str:
    between = SEATS[SEATS.index(first) + 1 : SEATS.index(last)]
    return "BTN" if "BTN" in between else between[-1]


class _Recipe(NamedTuple):
    """The hands, less any that `raise_instead`, as a part of the range shown `before`."""

    hands: str
    raise_instead: str = ""
    before: RangeName | None = None


_Recipes = Iterator[tuple[RangeName, _Recipe]]


def _decision(
    chart: Chart, call: RangeName, raising: str, before: RangeName | None = None
) -> _Recipes:
    yield call, _Recipe(chart.calls, chart.raises, before)
    yield call._replace(action=raising), _Recipe(chart.raises, "", before)


def _for_seat(hands: Mapping[str, str], seat: str) -> str:
    return next(text for seats, text in hands.items() if seat in seats.split())


def _raised_pots(first: str, second: str) -> _Recipes:
    opened = RangeName(first, "open")
    three_bet = RangeName(second, "3-bet", first, "open")
    four_bet = RangeName(first, "4-bet", second, "3-bet")
    chart = chart_for(_facing_open.FACING_OPEN, second, first)
    yield from _decision(chart, RangeName(second, "call", first, "open"), "3-bet")
    chart = chart_for(_facing_reraise.FACING_3_BET, first, second)
    yield from _decision(chart, RangeName(first, "call", second, "3-bet"), "4-bet", opened)
    chart = chart_for(_facing_reraise.FACING_4_BET, second, first)
    yield from _decision(chart, RangeName(second, "call", first, "4-bet"), "5-bet", three_bet)
    calls = _for_seat(_facing_reraise.CALLS_OF_5_BET, first)
    yield RangeName(first, "call", second, "5-bet"), _Recipe(calls, "", four_bet)


def _squeezed_pots(first: str, last: str) -> _Recipes:
    callers = SEATS[SEATS.index(first) + 1 : SEATS.index(last)]
    if not callers:
        return
    chart = chart_for(_facing_open.FACING_OPEN_AND_CALL, last, first)
    yield from _decision(chart, RangeName(last, "overcall", first, "open"), "squeeze")
    chart = chart_for(_facing_reraise.FACING_SQUEEZE, first, last)
    yield from _decision(
        chart, RangeName(first, "call", last, "squeeze"), "4-bet", RangeName(first, "open")
    )
    for caller in callers:
        reply, called = (
            RangeName(caller, "call", last, "squeeze", first),
            RangeName(caller, "call", first, "open"),
        )
        yield reply, _Recipe(_facing_reraise.CALLER_CALLS_OF_SQUEEZE, "", called)


def _limped_pots(first: str, second: str) -> _Recipes:
    chart = chart_for(_first_in.FACING_LIMP, second, first)
    passive = "check" if second == "BB" else "call"
    yield from _decision(chart, RangeName(second, passive, first, "limp"), "raise")
    chart = chart_for(_first_in.FACING_RAISE, first, second)
    yield from _decision(
        chart, RangeName(first, "call", second, "raise"), "3-bet", RangeName(first, "limp")
    )


def _entries() -> _Recipes:
    for seat, hands in _first_in.OPENS.items():
        yield RangeName(seat, "open"), _Recipe(hands)
        yield RangeName(seat, "limp"), _Recipe(_for_seat(_first_in.LIMPS, seat))
    for pots in (_raised_pots, _squeezed_pots, _limped_pots):
        for pair in combinations(SEATS, 2):
            yield from pots(*pair)
    for seat in SEATS[2:]:
        chart = _facing_reraise.COLD_FACING_3_BET
        yield from _decision(chart, RangeName(seat, "cold-call 3-bet"), "cold 4-bet")


LIBRARY = dict(_entries())
RANGE_NAMES = tuple(LIBRARY)
"""The name of every typical range."""


def hands_of(name: RangeName) -> Range:
    hands, raise_instead, before = LIBRARY[name]
    raised = Range.parse(raise_instead).weights
    shares = {
        combo: min(weight, 1 - raised.get(combo, 0))
        for combo, weight in Range.parse(hands).weights.items()
    }
    return hands_of(before).scaled(shares) if before else Range(shares)
