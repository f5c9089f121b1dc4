"""Which of a session's hands are listed, and in what order."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from potmath._app.calculators.history.fields import POSITION
from potmath._app.calculators.history.session import fields
from potmath._app.forms.form import Form
from potmath.cards import COMBO_CARDS, spell
from potmath.errors import blaming
from potmath.histories.session import STAGES, HandSummary
from potmath.play import TABLE_SIZES, seat_names
from potmath.ranges import Range

_LATE = ("HJ", "CO", "BTN", "SB", "BB")


class ListedHand(NamedTuple):
    """What the list asks of a hand, worked out once so that a press is quick.

    `stage` is how far the reader got or, if they were not in the hand, how far it did.
    """

    stage: int
    pot: float
    won: float = 0.0
    position: str = ""
    cards: str = ""

    @classmethod
    def of(cls, hand: HandSummary, player: str | None) -> "ListedHand":
        if own := hand.own(player):
            return cls(own.stage, hand.pot, own.won, own.position, own.cards)
        return cls(hand.stage, hand.pot)


_ORDERS: dict[str, Callable[[ListedHand], float]] = {
    "pot": lambda entry: -entry.pot,
    "wins": lambda entry: -entry.won,
    "losses": lambda entry: entry.won,
}


class Filter(NamedTuple):
    """A blank lets every hand through. `cards` has each holding, spelt both ways round."""

    stage: int
    position: str
    result: str | None
    least_pot: int
    cards: frozenset[str] | None
    sort: str

    @classmethod
    def of(cls, form: Form) -> "Filter":
        cards = None
        if text := form.get(fields.CARDS):
            with blaming(fields.CARDS.name):
                pairs = [COMBO_CARDS[combo] for combo in Range.parse(text, form.warn).weights]
            cards = frozenset(spell(pair[::way]) for pair in pairs for way in (1, -1))
        return cls(
            STAGES.index(form.get(fields.REACHED) or STAGES[0]),
            (form.get(POSITION) or "").upper(),
            form.get(fields.RESULT),
            form.get(fields.LEAST_POT) or 0,
            cards,
            form.get(fields.SORT) or "newest",
        )

    def applied(self, entries: Sequence[ListedHand]) -> list[int]:
        """The indexes of those that pass, in order."""
        stage, position, result, least_pot, cards, sort = self
        seats = {"": None, "EARLY": set(seat_names(TABLE_SIZES[-1])) - set(_LATE)}.get(
            position, {position}
        )
        passed = [
            index
            for index, entry in enumerate(entries)
            if entry.stage >= stage
            and entry.pot >= least_pot
            and (seats is None or entry.position in seats)
            and (not result or (entry.won > 0 if result == "won" else entry.won < 0))
            and (cards is None or entry.cards in cards)
        ]
        if sort != "oldest":
            passed.reverse()
        if order := _ORDERS.get(sort):
            passed.sort(key=lambda index: order(entries[index]))
        return passed
