"""How often the pool and the reader fold and bluff, against the course's break-even rates."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.history.session.counting import ScopeCount
from potmath._app.calculators.history.session.summary import RateRow
from potmath._app.views.actions import Link
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sentence
from potmath._app.views.formats import counted, fixed, number, percent, short_percent
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.histories.session import BET_SIZE_LIMITS, Rate

_SMALL, _MEDIUM = map(short_percent, BET_SIZE_LIMITS)
_SIZES = {"small": f"to\xa0{_SMALL}", "medium": f"to\xa0{_MEDIUM}", "large": f"over\xa0{_MEDIUM}"}
_LEANS = {"above": "more", "below": "less"}
_NOTICEABLE = 0.005

_BETS = (
    "Each is a street's first bet with two players left, sized by the pot before it. Press one "
    "to work out the best response. Intervals are 95%."
)
_FOLD_BIAS = (
    "Bias: people choose when to bet, so an extra bluff may get fewer folds. Folding more than "
    "alpha can be right against a strong range, above all before the river."
)
_BLUFF = "A bluff here has no pair of its own, so a weak pair that bluffs is missed."


class _Opener(Link):
    """A link that heads a row, so a terminal needs its words."""

    def text(self) -> str:
        return self.label


def of_pool(tally: ScopeCount) -> Iterator[Block]:
    yield from _folds(tally.summary.folds["pool"], "They")
    unseen = tally.session.unseen
    bias = (
        "Bias: only called bets are seen, and people call when they suspect a bluff, so this may "
        f"be too high. {_BLUFF}"
    )
    if unseen:
        bias += f" Also missed, and likely to have lost: {counted(unseen, 'bet')} never shown."
    yield from _bluffs(tally.summary.bluffs["pool"], "They", "Their river bets shown down", bias)
    yield Note("The pool is everyone else at your tables. Any one player may be unlike it.")


def of_reader(tally: ScopeCount) -> Iterator[Block]:
    session = tally.session
    figures = [
        _chosen("Played (VPIP)", session.played),
        _chosen("Raised (PFR)", session.raised),
    ]
    yield Figures(figures, "Before the flop")
    yield from _folds(tally.summary.folds["reader"], "You")
    bias = f"Every bet counts, called or not, as your cards are known. {_BLUFF}"
    yield from _bluffs(tally.summary.bluffs["reader"], "You", "Your river bets", bias)
    yield Note("The best response that a row opens is an opponent's, so there “they” means you.")


def _chosen(label: str, rate: Rate) -> Figure:
    if rate.rate is None:
        return Figure(label, "None", "no chances")
    return Figure(label, percent(rate.rate), f"{_count(rate)} chances; {_span(rate.interval, 1)}")


def _folds(rows: Sequence[RateRow], subject: str) -> Iterator[Block]:
    if not rows:
        yield Sentence(f"{subject} faced no heads-up bet after the flop was dealt.")
        return
    if subject == "They":  # A player who calls too much can still fold more than alpha.
        yield Sentence(_finding(rows, "They fold", "alpha"))
    caption = f"{'Your' if subject == 'You' else 'Their'} folds to a bet"
    yield Table(caption, ["Bet", "Folds", "Interval", "Alpha"], list(map(_cells, rows)))
    yield Note(f"{_BETS} {_FOLD_BIAS}{_short_stacks(rows)}")


def _bluffs(rows: Sequence[RateRow], subject: str, caption: str, bias: str) -> Iterator[Block]:
    if not rows:
        yield Sentence(f"{caption}: none heads-up.")
        return
    yield Sentence(_finding(rows, f"{subject} bluff", "a balanced range"))
    yield Table(caption, ["Bet", "Bluffs", "Interval", "Balance"], list(map(_cells, rows)))
    yield Note(f"{bias}{_short_stacks(rows)}")


def _finding(rows: Sequence[RateRow], habit: str, mark: str) -> str:
    counts = {word: sum(row.lean == lean for row in rows) for lean, word in _LEANS.items()}
    clear = [
        f"{word} than {mark} in {count} of {counted(len(rows), 'row')}"
        for word, count in counts.items()
        if count
    ]
    if not clear:
        return f"Too few hands to tell whether {habit.lower()} more or less than {mark}."
    return f"{habit} clearly {', and '.join(clear)}."


def _cells(row: RateRow) -> list[TableCell]:
    rate = row.rate
    spot = {"pot": "100", "bet": fixed(max(100 * rate.size, 0.01), 2).replace(",", "")}
    count = {"read": rate.of, "seen": str(rate.seen), "sample": str(rate.sample)}
    return [
        _Opener(f"{row.street.capitalize()}, {_SIZES[row.size]}", "exploit", spot | count),
        Glossed(percent(rate.seen / rate.sample, 0), _count(rate)),
        Glossed(_span(row.interval, 0), row.lean),
        percent(rate.break_even, 0),
    ]


def _short_stacks(rows: Sequence[RateRow]) -> str:
    gap = max(row.rate.break_even - row.rate.break_even_matched for row in rows)
    if gap < _NOTICEABLE:
        return ""
    return (
        " A bet that covers the other stack counts in full, which raises the last column by up "
        f"to {counted(100 * gap, 'point')}."
    )


def _count(rate: Rate) -> str:
    return f"{number(rate.seen)} of {number(rate.sample)}"


def _span(interval: tuple[float, float], places: int) -> str:
    return f"{percent(interval[0], places)[:-1]}–{percent(interval[1], places)}"
