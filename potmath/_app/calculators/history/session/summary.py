"""The figures of a finished session that take a while to work out."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from potmath.histories.session import BET_SIZES, BetRate, Rate, SeatSummary, Session, WinRate
from potmath.play import STREETS

WHO = ("pool", "reader")
_STREETS = ("preflop", *STREETS.values())
_STRETCHES = 70  # of a graph, each drawn by its highest and lowest point


class RateRow(NamedTuple):
    """Folds to the bets of one street and size, or bluffs among them."""

    street: str
    size: str
    rate: BetRate
    interval: tuple[float, float]

    @property
    def lean(self) -> str:
        """Whether the whole interval is `above` break-even, or `below` it, or `unclear`."""
        if self.interval[0] > self.rate.break_even:
            return "above"
        return "below" if self.interval[1] < self.rate.break_even_matched else "unclear"


class Summary:
    def __init__(self, session: Session, seats: Sequence[SeatSummary | None]) -> None:
        """`seats` has the reader's in each hand, if they were in it."""
        own = [each for each in seats if each]
        self.won = thinned([0.0, *accumulate(each.won for each in own)])
        self.adjusted = thinned([0.0, *accumulate(each.adjusted for each in own)])
        self.folds = {
            who: _rows(
                (at, s, session.folds.get((who, at, s))) for at in _STREETS for s in BET_SIZES
            )
            for who in WHO
        }
        self.bluffs = {
            who: _rows(("river", size, session.bluffs.get((who, size))) for size in BET_SIZES)
            for who in WHO
        }
        self.values: dict[str, object] = {
            "game": session.game,
            "hands": len(seats),
            "folds": {who: list(map(_row_values, rows)) for who, rows in self.folds.items()},
            "bluffs": {who: list(map(_row_values, rows)) for who, rows in self.bluffs.items()},
            "unseen_bets": session.unseen,
        }
        if own:
            self.values |= _own_values(session)


def thinned(totals: Sequence[float]) -> list[tuple[int, float]]:
    """A few of the points, which keep both ends and every peak and trough that would show."""
    kept, step = {0, len(totals) - 1}, len(totals) // _STRETCHES + 1
    for start in range(0, len(totals), step):
        stretch = totals[start : start + step]
        kept |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    return [(at, totals[at]) for at in sorted(kept)]


def _rows(rates: Iterable[tuple[str, str, BetRate | None]]) -> list[RateRow]:
    return [RateRow(street, size, rate, rate.interval) for street, size, rate in rates if rate]


def _row_values(row: RateRow) -> dict[str, object]:
    return {
        "street": row.street,
        "size": row.size,
        **_rate_values(row.rate),
        "break_even": row.rate.break_even,
        "break_even_matched": row.rate.break_even_matched,
        "lean": row.lean,
    }


def _rate_values(rate: Rate) -> dict[str, object]:
    return {"seen": rate.seen, "sample": rate.sample, "rate": rate.rate, "interval": rate.interval}


def _win_values(won: WinRate) -> dict[str, object]:
    rates = {"win_rate": won.rate, "sd": won.sd, "interval": won.interval}
    return {"hands": won.hands, "total": won.total, **rates}


def _own_values(session: Session) -> dict[str, object]:
    return {
        "won": _win_values(session.won),
        "adjusted": _win_values(session.adjusted),
        "all_ins": dict(session.all_ins),
        "played": _rate_values(session.played),
        "raised": _rate_values(session.raised),
        "levels": [
            {"currency": currency, "big_blind": big_blind, **_win_values(level.won)}
            | {"money": level.money, "cash_outs": level.cash_outs}
            for (currency, big_blind), level in sorted(session.levels.items())
        ],
    }
