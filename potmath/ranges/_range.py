"""The range itself."""

from collections.abc import Callable, Iterable, Mapping
from math import fsum
from types import MappingProxyType
from typing import Literal

from potmath.cards import Cards, parse_cards
from potmath.cards._deck import COMBO_CARDS, Card, Combo, combos_holding, unblocked
from potmath.errors import InputError, ignore, quoted
from potmath.ranges._naming import is_name
from potmath.ranges._reading import read_range
from potmath.ranges._writing import WRITERS


class Range:
    """How much of each combo a player holds, from 0 to 1. It never changes once made.

    >>> hands = Range.parse("QQ+, AKs:50%")
    >>> hands.combos, hands.without("As").combos, str(hands)
    (20.0, 16.5, 'QQ+,AKs:0.5')
    """

    __slots__ = ("_weights",)

    def __init__(self, weights: Mapping[Combo, float]) -> None:
        for combo, weight in weights.items():
            if not (0 <= weight <= 1 and 0 <= combo < len(COMBO_CARDS)):
                raise InputError(
                    f"Combos run from 0 to 1,325 and weights from 0 to 1, not {combo}: {weight}."
                )
        self._weights = {
            int(combo): float(weights[combo]) for combo in sorted(weights) if weights[combo]
        }

    @classmethod
    def parse(cls, text: str, warn: Callable[[str], None] = ignore) -> "Range":
        """Read any supported spelling, or a name. `warn` is told of each doubtful reading."""
        if is_name(text):
            # The library is loaded only for those who use it.
            from potmath.ranges.typical import named

            return named(text).range
        weights, hands = read_range(text, warn), cls({})  # The reader has checked them.
        hands._weights = {combo: weights[combo] for combo in sorted(weights) if weights[combo]}
        return hands

    @property
    def weights(self) -> Mapping[Combo, float]:
        """The combos that are held at all, in ascending order."""
        return MappingProxyType(self._weights)

    @property
    def combos(self) -> float:
        """The weighted count of combos."""
        return fsum(self._weights.values())

    @property
    def hand(self) -> tuple[Card, Card] | None:
        """The two cards, if the range is a single combo."""
        return COMBO_CARDS[next(iter(self._weights))] if len(self._weights) == 1 else None

    def without(self, cards: Cards) -> "Range":
        """The combos that hold none of these cards."""
        left = Range({})
        left._weights = self._weights.copy()
        for card in parse_cards(cards):
            for combo in combos_holding(card):
                left._weights.pop(combo, None)
        return left

    def only(self, combos: Iterable[Combo]) -> "Range":
        """The part of the range among these combos."""
        return self._subset(sorted(self._weights.keys() & combos))

    def scaled(self, shares: Mapping[Combo, float]) -> "Range":
        """Each combo's weight times its share. A combo with no share is dropped."""
        return Range({c: weight * shares.get(c, 0) for c, weight in self._weights.items()})

    def unblocked(self, combos: Iterable[Combo]) -> dict[Combo, float]:
        """For each of these combos, the weighted count of the range that shares no card with it.

        >>> list(Range.parse("AA").unblocked(Range.parse("AsKs").weights).values())
        [3.0]
        """
        return unblocked(combos, self._weights)

    def text(self, style: Literal["potmath", "pokerstove", "pio", "gto+"] = "potmath") -> str:
        """The range as a tool spells it.

        Each reads back as the same range, except that PokerStove has no weights: its text holds
        the combos with a weight of a half or more.

        >>> Range.parse("KK+, A5s-A3s:0.25").text("gto+")
        'AA-KK,[25]A5s-A3s[/25]'
        """
        if style not in WRITERS:
            raise InputError(f"{quoted(style)} is not one of: {', '.join(WRITERS)}.", "style")
        return WRITERS[style](self._weights)

    def _subset(self, combos: Iterable[Combo]) -> "Range":
        subset = Range({})
        subset._weights = {combo: self._weights[combo] for combo in combos}
        return subset

    def __bool__(self) -> bool:
        return bool(self._weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and self._weights == other._weights

    def __hash__(self) -> int:
        return hash(tuple(self._weights.items()))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Range.parse({self.text()!r})"


def as_range(hands: str | Range) -> Range:
    """A range, from itself or from its text."""
    return hands if isinstance(hands, Range) else Range.parse(hands)
