"""What the picker of two seats hands to the form that it fills."""

from typing import NamedTuple


class Flop(NamedTuple):
    """How a typical pot reaches the flop, as the text of fields."""

    yours: str
    theirs: str
    pot: str
    stack: str
    in_position: bool
