"""What a player can do, and on which streets."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

Street: TypeAlias = Literal["flop", "turn", "river"]

STREETS: dict[int, Street] = {3: "flop", 4: "turn", 5: "river"}
"""The streets after the flop is dealt, by the size of the board."""


class Action(NamedTuple):
    """One move. `amount` is the player's total on this street once a bet or raise is made."""

    kind: Literal["fold", "check", "call", "bet", "raise"]
    amount: Fraction = Fraction(0)
    all_in: bool = False

    @property
    def aggressive(self) -> bool:
        """Whether it is a bet or a raise."""
        return self.kind in ("bet", "raise")

    def __str__(self) -> str:
        return f"{self.kind} {chips_text(self.amount)}" if self.aggressive else self.kind


FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")


def chips_text(chips: Fraction | float) -> str:
    """Chips as text that reads back without doubt: `1.125` could be taken for thousands."""
    text = f"{float(chips):.{4 if chips >= 1 else 12}f}".rstrip("0").rstrip(".")
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text
