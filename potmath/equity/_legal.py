"""Whether some ranges can all be dealt at once."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from operator import or_

from potmath.cards import COMBO_CARDS
from potmath.errors import InputError
from potmath.ranges import Range

_MASKS = tuple(1 << first | 1 << second for first, second in COMBO_CARDS)
_MOST_TRIES = 1_000_000


def require_legal_deal(ranges: Sequence[Range]) -> None:
    """Raise InputError unless each range can give a combo with no card used twice."""
    if _dealt_greedily(ranges):
        return
    options = [[_MASKS[combo] for combo in hands.weights] for hands in ranges]
    cards = [reduce(or_, masks) for masks in options]
    for count in range(2, len(ranges) + 1):
        for seats in combinations(range(len(ranges)), count):
            if (held := reduce(or_, (cards[seat] for seat in seats)).bit_count()) < 2 * count:
                names = ", ".join(str(seat + 1) for seat in seats[:-1])
                raise InputError(
                    f"No deal is possible: players {names} and {seats[-1] + 1} need "
                    f"{2 * count} cards, and their ranges use only {held}.",
                    "player",
                )
    if not _search(sorted(options, key=len)):
        raise InputError("No deal is possible: these ranges always need one card twice.", "player")


def _dealt_greedily(ranges: Sequence[Range]) -> bool:
    held = 0
    for weights in sorted((hands.weights for hands in ranges), key=len):
        mask = next((_MASKS[combo] for combo in weights if not _MASKS[combo] & held), 0)
        if not mask:
            return False
        held |= mask
    return True


def _search(options: Sequence[Sequence[int]]) -> bool:
    dead_ends: set[int] = set()
    tries = 0

    def extends(seat: int, held: int) -> bool:
        nonlocal tries
        if seat == len(options):
            return True
        if held in dead_ends:
            return False
        tries += len(options[seat])
        if tries > _MOST_TRIES:
            raise InputError(
                "These ranges overlap so much that no deal was found. Widen one.", "player"
            )
        dead_ends.add(held)
        return any(extends(seat + 1, held | mask) for mask in options[seat] if not mask & held)

    return extends(0, 0)
