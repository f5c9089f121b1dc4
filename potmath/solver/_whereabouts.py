"""Where the kernel keeps a round, when a card of another suit may stand in for the one dealt."""

from typing import NamedTuple

from potmath._kernel.solver import Place, Runout
from potmath.cards import Card
from potmath.ranges._symmetry import Relabelling, moved_card, swapped
from potmath.solver._runouts import stand_in


class Whereabouts(NamedTuple):
    """`suits` turns the real cards into those that the kernel dealt."""

    runout: Runout
    suits: Relabelling
    place: Place = Place()

    def after(self, branch: int, card: Card) -> "Whereabouts":
        moved = moved_card(card, self.suits)
        dealt = stand_in(moved, self.runout.families)
        swap = swapped(moved % 4, dealt % 4)
        index = [each.card for each in self.runout.following].index(dealt)
        return Whereabouts(
            self.runout.following[index],
            tuple(swap[suit] for suit in self.suits),
            Place((*self.place.steps, (branch, index))),
        )
