"""The kernel sees a spot with its suits in a fixed order, so their names change no answer."""

from array import array
from collections.abc import Collection, Sequence
from itertools import combinations, compress, count, product
from operator import itemgetter

from potmath._kernel.solver import Families
from potmath.cards import COMBO_CARDS, Card
from potmath.ranges import Range
from potmath.ranges._symmetry import Relabelling, moved_card, moved_combos, swapped


class KernelNaming:
    """`suits` turns the real cards into the kernel's. It has each range in the kernel's order."""

    def __init__(
        self, board: Sequence[Card], ranges: Sequence[Range], locked: Collection[Card]
    ) -> None:
        self._ranges = ranges
        rows = list(map(_dense, ranges))
        marks = [(_ranks(board, suit), _ranks(locked, suit)) for suit in range(4)]
        self._marks = sorted(marks, reverse=True)
        places = [[at for at in range(4) if self._marks[at] == mark] for mark in marks]
        fitting = [suits for suits in product(*places) if len(set(suits)) == 4]
        # Where the cards leave two suits alike, the ranges decide.
        named, self.suits = min((_named(rows, suits), suits) for suits in fitting)
        self.combos = [array("H", compress(count(), row)) for row in named]
        self.weights = [list(filter(None, row)) for row in named]
        self.board = sorted(moved_card(card, self.suits) for card in board)
        self._orders: dict[tuple[int, Relabelling], Sequence[int]] = {}

    def families(self) -> Families:
        """For each of the kernel's suits, the first that it can be swapped with."""
        family, rows = list(range(4)), _named(list(map(_dense, self._ranges)), self.suits)
        for one, other in combinations(range(4), 2):
            is_alike = self._marks[one] == self._marks[other] and not self._marks[one][1][0]
            is_unjoined = family[one] == one and family[other] == other
            if is_alike and is_unjoined and _named(rows, swapped(one, other)) == rows:
                family[other] = one
        return tuple(family)

    def order(self, player: int, suits: Relabelling) -> Sequence[int]:
        """Where each of a player's combos is in the kernel's rows, once renamed by `suits`."""
        if (player, suits) not in self._orders:
            places = {combo: place for place, combo in enumerate(self.combos[player])}
            moved = moved_combos(suits)
            held = self._ranges[player].weights
            self._orders[player, suits] = array("H", [places[moved[combo]] for combo in held])
        return self._orders[player, suits]


def _dense(hands: Range) -> Sequence[float]:
    row = [0.0] * len(COMBO_CARDS)
    for combo, weight in hands.weights.items():
        row[combo] = weight
    return row


def _named(rows: Sequence[Sequence[float]], suits: Relabelling) -> list[tuple[float, ...]]:
    """Each range's weight for every combo, once renamed."""
    origins = itemgetter(*moved_combos(tuple(map(suits.index, range(4)))))
    return [origins(row) for row in rows]


def _ranks(cards: Collection[Card], suit: int) -> tuple[int, list[int]]:
    ranks = sorted((card // 4 for card in cards if card % 4 == suit), reverse=True)
    return len(ranks), ranks
