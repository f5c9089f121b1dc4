"""An oval table, seen from one of its seats. It keeps its size whatever is on it."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.cards import spoken, symbols
from potmath._app.views.formats import with_any_unit
from potmath._app.views.markup import Html, tag
from potmath._app.views.seats import DrawnSeat, Seats, short_chips
from potmath.cards import CARD_NAMES, Card
from potmath.numbers import Chips

# Places up the viewer's left side, by the number of seats. Each figure runs from -1 to 1.
_LOW, _HIGH, _NEAR = (-1, 0.42), (-1, -0.42), (-0.66, 1)
_LEFT: dict[int, list[tuple[float, float]]] = {
    2: [],
    3: [_HIGH],
    4: [_HIGH],
    5: [_LOW, (-0.45, -1)],
    6: [_LOW, _HIGH],
    7: [_LOW, _HIGH, (-0.36, -1)],
    8: [_LOW, _HIGH, (-0.52, -1)],
    9: [_NEAR, _LOW, _HIGH, (-0.36, -1)],
    10: [_NEAR, _LOW, _HIGH, (-0.52, -1)],
}


def _places(count: int) -> list[tuple[float, float]]:
    """Clockwise from the viewer."""
    left, opposite = _LEFT[count], [] if count % 2 else [(0.0, -1.0)]
    return [(0, 1), *left, *opposite, *((-x, y) for x, y in reversed(left))]


def _faces(cards: Sequence[Card]) -> Html:
    """Each card upright, with its rank over its suit."""

    def face(card: Card) -> Html:
        rank, suit = tuple(symbols([card]))
        look, parts = CARD_NAMES[card][1], [tag("span", rank), tag("span", suit + "\ufe0e")]
        return tag(f"span.pm-card.pm-{look}", parts, role="img", aria_label=spoken(card))

    return tag("span.pm-cards", map(face, cards))


class Felt(NamedTuple):
    """`pot` includes the bets in front of the seats, and `dealer` has the button.

    `call_out` stands in front of the seat that is acting, in the colour of any `grade`.
    `answers` is as in `Verdict`.
    """

    seats: Sequence[DrawnSeat]
    pot: Chips
    board: Sequence[Card] = ()
    viewer: int = 0
    dealer: int | None = None
    unit: str = ""
    call_out: str = ""
    grade: str = ""
    answers: Sequence[str] = ()

    def html(self) -> Html:
        count = len(self.seats)
        places = _places(count)
        middle = tag(
            "div.pm-oval-middle",
            tag("span", "Pot ", tag("b", with_any_unit(self.pot, self.unit))),
            _faces(self.board),
        )
        return tag(
            "div.pm-oval",
            (self._seat(at, *places[(at - self.viewer) % count]) for at in range(count)),
            middle,
            role="group",
            aria_label="The table",
            data_answers=" ".join(self.answers) or None,
        )

    def _seat(self, at: int, x: float, y: float) -> Html:
        seat = self.seats[at]
        chips = None
        if seat.state == "acting" and self.call_out:
            chips = tag("span.pm-chip.pm-call-out", self.call_out, data_grade=self.grade or None)
        elif seat.bet:
            chips = tag("span.pm-chip", tag("span.pm-spoken", "has bet "), short_chips(seat.bet))
        return tag(
            "div.pm-chair",
            _faces(seat.cards) if seat.cards else tag("span.pm-backs"),
            seat.plate("pm-plate"),
            tag("span.pm-spoken", "to act") if seat.state == "acting" else None,
            tag("i.pm-dealer", "D", aria_hidden="true") if at == self.dealer else None,
            chips,
            data_side={1: "near", -1: "far"}.get(int(y), "left" if x < 0 else "right"),
            data_seat=seat.state,
            data_viewer=at == self.viewer,
            style=f"--x:{x:g};--y:{y:g}",
        )

    def text(self) -> str:
        return Seats(self.seats, self.pot, self.board).text()
