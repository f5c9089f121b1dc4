"""What the tournament calculators share: a table facing an all-in, and a grid of gains."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from potmath._app.forms.tournament import HAND
from potmath._app.views.actions import Texts
from potmath._app.views.formats import fixed
from potmath._app.views.grid import Cell
from potmath._app.views.seats import DrawnSeat, Seats
from potmath.play import Betting, Stakes, seat_names


def table_facing(
    stacks: Sequence[Fraction],
    stakes: Stakes,
    all_in: Collection[int],
    acting: int,
    presses: Mapping[int, Texts],
) -> Seats:
    """Those before the `acting` seat have folded, unless they are `all_in`."""
    start, seats = Betting.preflop(stacks, stakes), []
    for seat, name in enumerate(seat_names(len(stacks))):
        bet = start.stacks[seat] if seat in all_in else start.bets[seat]
        shown = DrawnSeat(name, start.stacks[seat] - bet, bet, sets=presses.get(seat))
        if seat == acting:
            shown = shown._replace(state="acting")
        elif seat < acting and seat not in all_in and shown.stack:
            shown = shown._replace(state="folded")
        seats.append(shown)
    return Seats(seats, start.pot + sum(seat.bet for seat in seats))


def short_gain(gain: float) -> str:
    """Four characters, which is what a square holds on a phone.

    >>> [short_gain(gain) for gain in (0.042, -1.26, 31.7, 0.001, -1840)]
    ['+.04', '−1.3', '+32', '0', '−2k']
    """
    size = abs(gain)
    if size < 0.005:
        return "0"
    if size >= 999.5:
        text = f"{fixed(size / 1000, 0)}k"
    else:
        text = fixed(size, 2 if size < 0.995 else 1 if size < 9.95 else 0).removeprefix("0")
    return f"{'+' if gain > 0 else '−'}{text}"


def hand_cell(hand: str, parts: Sequence[tuple[str, float]], value: str, detail: str) -> Cell:
    """`parts` leaves the share that folds uncoloured."""
    folds = 1 - sum(share for _, share in parts)
    return Cell(1, [*parts, ("panel", folds)], value=value, detail=detail, sets={HAND.name: hand})
