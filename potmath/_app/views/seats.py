"""The seats round a table, with their chips and cards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from potmath._app.views.actions import Texts, setting
from potmath._app.views.cards import faces, symbols
from potmath._app.views.formats import number
from potmath._app.views.markup import Content, Html, tag
from potmath._app.views.table import Table
from potmath.cards import Card
from potmath.numbers import Chips


def short_chips(chips: Chips) -> str:
    """At most six characters, which is all that fits with ten seats on a phone.

    >>> [short_chips(chips) for chips in (97.25, 1250.5, 31_000, 195_500, 2_340_000)]
    ['97.25', '1,251', '31,000', '195.5k', '2.3m']
    """
    if chips >= 100_000:
        return f"{number(chips / 1000, 1)}k" if chips < 999_950 else f"{number(chips / 10**6, 1)}m"
    return number(chips, 0 if chips >= 1000 else 2)


class DrawnSeat(NamedTuple):
    """`stack` is what is left behind `bet`. With `sets`, a press on the seat fills those fields.

    `leaves` is as in `Button`.
    """

    name: str
    stack: Chips
    bet: Chips = 0
    state: Literal["in", "acting", "folded"] = "in"
    cards: Sequence[Card] = ()
    sets: Texts | None = None
    leaves: bool = False

    @property
    def status(self) -> str:
        if self.state == "folded":
            return "folded"
        return short_chips(self.stack) if self.stack else "all-in"

    def plate(self, look: str, *more: Content) -> Html:
        """The name and the stack, as a button if a press sets any fields."""
        parts = (tag("b", self.name), " ", tag("span", self.status), *more)
        if self.sets is None:
            return tag(f"div.{look}", parts)
        fields = setting(self.sets)
        return tag(f"button.{look}", parts, type="button", data_set=fields, data_leaves=self.leaves)

    def html(self) -> Html:
        plate = self.plate(
            f"pm-seat.pm-{self.state}",
            tag("span.pm-spoken", ", to act") if self.state == "acting" else None,
            faces(self.cards) if self.cards else None,
        )
        chips = [tag("span.pm-spoken", "has bet "), short_chips(self.bet)] if self.bet else None
        return tag("div.pm-place", plate, tag("span.pm-stake", chips))


class Seats(NamedTuple):
    """Two to ten seats, clockwise from the top left. `pot` includes the bets in front of them."""

    seats: Sequence[DrawnSeat]
    pot: Chips
    board: Sequence[Card] = ()

    def html(self) -> Html:
        half = len(self.seats) // 2
        far, near = (
            tag(f"div.pm-{side}", (seat.html() for seat in seats))
            for side, seats in (("far", self.seats[:half]), ("near", self.seats[half:]))
        )
        pot = tag("span", "Pot ", tag("b", number(self.pot)))
        middle = tag("div.pm-middle", faces(self.board) if self.board else None, pot)
        return tag("div.pm-seats", far, near, middle, role="group", aria_label="The table")

    def text(self) -> str:
        rows = [
            [
                seat.name,
                seat.status,
                number(seat.bet) if seat.bet else "",
                f"{symbols(seat.cards)} {'to act' if seat.state == 'acting' else ''}".strip(),
            ]
            for seat in self.seats
        ]
        caption = f"Pot {number(self.pot)} {symbols(self.board, ' ')}".strip()
        return Table(caption, ["Seat", "Stack", "Bet", ""], rows, prose_columns=[3]).text()
