"""How a hand ended: its pots, and each seat's result. Only here are screen names shown."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from potmath._app.calculators.history.fields import following
from potmath._app.common.hand_view import words
from potmath._app.views.actions import Button
from potmath._app.views.blocks import Block, Note
from potmath._app.views.cards import CardList, Faces
from potmath._app.views.formats import signed
from potmath._app.views.markup import Html, join, tag
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.cards import parse_cards
from potmath.histories import Hand


class _PlayerName(NamedTuple):
    """The name is a stranger's text, which must not turn the line round or command a terminal."""

    name: str
    cards: Faces

    def html(self) -> Html:
        return join([tag("bdi.pm-screen-name", self._printable), " ", self.cards.html()])

    def text(self) -> str:
        return f"{self._printable} {self.cards.text()}".strip()

    @property
    def _printable(self) -> str:
        return "".join(letter if letter.isprintable() else "\ufffd" for letter in self.name)


def result_blocks(hand: Hand, hero: int) -> Iterator[Block]:
    names = hand.positions
    if len(pots := hand.pots) > 1:
        rows = [
            [
                f"Side pot {place}" if place else "Main pot",
                words.blinds(hand, pot.amount),
                ", ".join(names[seat] for seat in pot.eligible),
                ", ".join(names[seat] for seat in pot.winners),
            ]
            for place, pot in enumerate(pots)
        ]
        columns = ["Pot", "bb", "Between", "Won by"]
        yield Table("The pots, before rake", columns, rows, prose_columns=[2, 3])
    for place, board in enumerate(hand.runouts[1:], 2):
        yield CardList(f"Board {place}", parse_cards(board))
    seats: list[list[TableCell]] = [
        [
            Button(names[at], following(at), pressed=at == hero),
            _PlayerName(seat.name, Faces(parse_cards(seat.cards))),
            Glossed(signed(hand.in_blinds(seat.net)), _money(hand, seat.net)),
        ]
        for at, seat in enumerate(hand.seats)
    ]
    yield Table("Results", ["Follow", "Player", "Won, bb"], seats, marked=hero, prose_columns=[1])
    for seat, amount in hand.cash_outs:
        deal = "cashed out for" if amount > 0 else "paid the site"
        yield Note(f"{names[seat]} {deal} {words.both(hand, abs(amount))}, which is in the result.")


def _money(hand: Hand, net: Fraction) -> str:
    sign = "+" if net > 0 else ""
    return sign + words.money(hand, net) if net else ""
