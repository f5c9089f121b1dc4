"""Where the chips went, checked against the totals that the file states."""

from typing import NamedTuple, TypeAlias

from potmath.histories._playing import PlayedOut
from potmath.histories._record import CUT_OFF, EventKind, SiteRecord, UnreadableError
from potmath.histories._table import best
from potmath.histories._values import CENT, figure
from potmath.play import settle

BySeat: TypeAlias = dict[int, int]  # by seat
Stated: TypeAlias = dict[EventKind, BySeat]  # with the table's own totals under TABLE

TABLE = -1
_TOTALS = {EventKind.TOTAL, EventKind.TOTAL_WON, EventKind.FEES}
_MOST_RAKE = 5  # Where none is stated, a fifth of the pot missing is a lost line, and not rake.


class Money(NamedTuple):
    returned: BySeat
    pot: int
    rake: int
    wins: BySeat


def count(record: SiteRecord, play: PlayedOut, stated: Stated) -> Money:
    """The first reading of the wins that adds up: with unmatched bets in them, or without."""
    *_, matched, most = sorted(play.put_in)
    returned = {play.put_in.index(most): most - matched} if most > matched else {}
    pot = sum(play.put_in) - (most - matched) + play.dead
    wins = stated.get(EventKind.WIN, {})
    if not (wins or EventKind.SOLD in stated) or (
        record.needs_total and _TOTALS.isdisjoint(stated)
    ):
        raise UnreadableError(CUT_OFF)

    if record.wins_omit_added and EventKind.ADDED in stated:
        wins = _with_shares(wins, sum(stated[EventKind.ADDED].values()))

    unstated = _unstated_returns(play, returned, stated)
    total, unmatched = _total(stated), sum(unstated.values())
    if total not in (None, pot, pot + unmatched):
        raise _fault(f"the bets come to {figure(pot)}, and the pot to {figure(total or 0)}")
    if (
        EventKind.TOTAL_WON in stated
        and (paid := sum(wins.values())) != stated[EventKind.TOTAL_WON][TABLE]
    ):
        raise _fault(f"the wins come to {figure(paid)}, which is not the stated pot")

    faults = []
    inside = record.wins_hold_returns or total not in (None, pot)
    for held in (unstated, {}) if inside else ({}, unstated):
        won = {seat: wins.get(seat, 0) - held.get(seat, 0) for seat in sorted({*wins, *held})}
        if won and record.rounding and abs(gap := pot - sum(won.values())) <= record.rounding:
            won[max(won, key=won.__getitem__)] += gap
        try:
            rake = _rake(record, play, stated, pot, won)
        except UnreadableError as fault:
            faults.append(fault)
        else:
            return Money(returned, pot, rake, {seat: won[seat] for seat in won if won[seat]})
    raise faults[0]


def _unstated_returns(play: PlayedOut, returned: BySeat, stated: Stated) -> BySeat:
    """What goes back to each seat with no line that says so."""
    unstated = {seat: paid for seat, paid in enumerate(play.overpaid) if paid}
    for seat, amount in returned.items():
        unstated[seat] = unstated.get(seat, 0) + amount
    for seat, amount in stated.get(EventKind.RETURN, {}).items():
        unstated[seat] = unstated.get(seat, 0) - amount
        # Some converters call all of a walk's big blind unmatched, and leave it out of the pot.
        if unstated[seat] < 0 and play.betting.live != [seat]:
            raise _fault(f"{figure(amount)} is returned, which is more than went unmatched")
    return unstated


def _with_shares(wins: BySeat, extra: int) -> BySeat:
    """Shares it out in proportion to the wins, in cents. The largest win takes the odd ones."""
    whole = sum(wins.values()) or 1
    more = {seat: won + extra * won // whole // CENT * CENT for seat, won in wins.items()}
    if more:
        more[max(more, key=more.__getitem__)] += sum(wins.values()) + extra - sum(more.values())
    return more


def _total(stated: Stated) -> int | None:
    if EventKind.TOTAL_WON in stated and EventKind.FEES in stated:
        return stated[EventKind.TOTAL_WON][TABLE] + stated[EventKind.FEES][TABLE]
    return stated.get(EventKind.TOTAL, {}).get(TABLE)


def _rake(record: SiteRecord, play: PlayedOut, stated: Stated, pot: int, won: BySeat) -> int:
    fees = stated.get(EventKind.FEES, {}).get(TABLE)
    left = pot - sum(won.values())
    if EventKind.SOLD in stated and fees is not None:
        left = min(left, fees)
    if fees is not None:
        fits = abs(left - fees) <= 2 * CENT  # Several fees are each rounded.
    elif record.tournament:
        fits = not left
    else:
        fits = left <= max(pot // _MOST_RAKE, play.betting.least_bet)
    if not fits or left < 0 or min(won.values(), default=0) < 0:
        raise _fault(f"{figure(sum(won.values()))} is won from a pot of {figure(pot)}")
    for seat, amount in won.items():
        if amount and seat in play.betting.folded:
            raise _fault("a player wins after folding")
        if amount > play.dead + sum([min(paid, play.put_in[seat]) for paid in play.put_in]):
            raise _fault("a player wins a side pot that they had no part in")
    return left


def award(play: PlayedOut, cards: list[str], mucked: BySeat, runouts: tuple[str, ...]) -> BySeat:
    """The wins, from the cards. Pots are split evenly, and not to the nearest chip."""
    wins: BySeat = {}
    for amount, eligible in settle(play.put_in, play.betting.folded, play.dead).pots:
        seats = [seat for seat in eligible if seat not in mucked] or eligible
        if len(seats) > 1 and any(len(cards[seat]) < 4 for seat in seats):
            raise UnreadableError("It gives neither the winner nor the cards at the showdown.")
        for board, part in zip(runouts, _shares(int(amount), len(runouts)), strict=True):
            winners = best(seats, cards, board) if len(seats) > 1 else seats
            for seat, share in zip(winners, _shares(part, len(winners)), strict=True):
                wins[seat] = wins.get(seat, 0) + share
    return wins


def _shares(amount: int, ways: int) -> list[int]:
    return [(amount + way) // ways for way in range(ways)]


def _fault(what: str) -> UnreadableError:
    return UnreadableError(f"It does not add up: {what}.")
