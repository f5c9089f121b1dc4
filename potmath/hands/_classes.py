"""The classes of hand, and sorting a range into them. The package states the rules."""

from collections import defaultdict
from functools import cache
from math import fsum
from typing import Literal, NamedTuple

from potmath._kernel import classify
from potmath.cards import Cards, Combo
from potmath.errors import InputError, blaming, quoted
from potmath.ranges import Range, as_range
from potmath.ranges._deal import deal
from potmath.ranges._holding import holding, require_flop


class HandClass(NamedTuple):
    """A way to hit a board. `name` is stable, for links and values; `label` is for display."""

    name: str
    label: str
    kind: Literal["made", "draw", "backdoor"]


# The kernel numbers the classes in this order.
MADE = (
    HandClass("straight flush", "Straight flush", "made"),
    HandClass("quads", "Quads", "made"),
    HandClass("full house", "Full house", "made"),
    HandClass("flush", "Flush", "made"),
    HandClass("straight", "Straight", "made"),
    HandClass("set", "Set", "made"),
    HandClass("trips", "Trips", "made"),
    HandClass("two pair", "Two pair", "made"),
    HandClass("overpair", "Overpair", "made"),
    HandClass("top pair", "Top pair", "made"),
    HandClass("pocket pair below top pair", "Pocket pair below top pair", "made"),
    HandClass("middle pair", "Middle pair", "made"),
    HandClass("weak pair", "Weak pair", "made"),
    HandClass("ace high", "Ace high", "made"),
    HandClass("no made hand", "No made hand", "made"),
)
DRAWS = (
    HandClass("flush draw", "Flush draw", "draw"),
    HandClass("nut flush draw", "Nut flush draw", "draw"),
    HandClass("open-ended", "Open-ended straight draw", "draw"),
    HandClass("double gutshot", "Double gutshot", "draw"),
    HandClass("gutshot", "Gutshot", "draw"),
    HandClass("combo draw", "Combo draw", "draw"),
    HandClass("overcards", "Two overcards", "draw"),
    HandClass("backdoor flush", "Backdoor flush draw", "backdoor"),
    HandClass("backdoor straight", "Backdoor straight draw", "backdoor"),
)
CLASSES = MADE + DRAWS


class FlopHits(NamedTuple):
    """How often a range hits, over every deal of one of its combos and a flop.

    Attributes:
        shares: Each class's share of the deals. Those of the made classes add up to 1.
        pair_or_better: A weak pair or better.
        top_pair_or_better: Top pair, an overpair, or anything stronger.
        top_pair_or_draw: Top pair or better, a flush draw, or an eight-out straight draw.
    """

    shares: dict[HandClass, float]
    pair_or_better: float
    top_pair_or_better: float
    top_pair_or_draw: float


def class_named(name: str) -> HandClass:
    """The class with this name, in any case."""
    for hand_class in CLASSES:
        if hand_class.name == name.strip().lower():
            return hand_class
    known = ", ".join(hand_class.name for hand_class in CLASSES)
    raise InputError(f"{quoted(name)} is not a class of hand. The classes are {known}.")


def classes_of(hand: Cards, board: Cards) -> tuple[HandClass, ...]:
    """The made class of two hole cards, then their draws.

    >>> [found.name for found in classes_of("Ah7h", "Kh7c2h")]
    ['middle pair', 'flush draw', 'nut flush draw']
    """
    hole, dealt = holding(hand, board)
    return _decode(classify.one(hole, dealt.board))


def by_class(range: str | Range, board: Cards, dead: Cards = "") -> dict[HandClass, Range]:  # noqa: A002
    """The part of a range in each class, in the order of `CLASSES`. Empty classes are left out.

    >>> {found.name: part.combos for found, part in by_class("KK, QQ", "Kh7c2d").items()}
    {'set': 3.0, 'pocket pair below top pair': 6.0}
    """
    require_flop(dealt := deal([], board, dead))
    with blaming("range"):
        live = as_range(range).without(dealt.board + dealt.dead)
    codes = classify.every_combo(dealt.board)
    by_code: defaultdict[int, dict[Combo, float]] = defaultdict(dict)
    for combo, weight in live.weights.items():
        by_code[codes[combo]][combo] = weight
    parts: dict[HandClass, dict[Combo, float]] = {hand_class: {} for hand_class in CLASSES}
    for code, weights in by_code.items():
        for hand_class in _decode(code):
            parts[hand_class].update(weights)
    return {hand_class: Range(weights) for hand_class, weights in parts.items() if weights}


def flop_hits(range: str | Range, dead: Cards = "") -> FlopHits:  # noqa: A002
    """How a range hits, exactly, over all the flops that its cards and the dead ones allow.

    >>> round(flop_hits("AKs").shares[class_named("flush draw")], 4)
    0.1094
    """
    (live,), _, gone = deal([range], "", dead, ["range"])
    deals = [(_decode(code), weight) for code, weight in classify.flops(live.weights, gone).items()]
    total = fsum(weight for _, weight in deals)

    def share(*wanted: HandClass) -> float:
        any_of = set(wanted)
        return fsum(weight for found, weight in deals if not any_of.isdisjoint(found)) / total

    strong = _at_least("top pair")
    draws = map(class_named, ("flush draw", "open-ended", "double gutshot"))
    return FlopHits(
        {hand_class: share(hand_class) for hand_class in CLASSES},
        pair_or_better=share(*_at_least("weak pair")),
        top_pair_or_better=share(*strong),
        top_pair_or_draw=share(*strong, *draws),
    )


def _at_least(name: str) -> tuple[HandClass, ...]:
    return MADE[: MADE.index(class_named(name)) + 1]


@cache
def _decode(code: int) -> tuple[HandClass, ...]:
    draws = (draw for bit, draw in enumerate(DRAWS) if code >> bit & 1)
    return (MADE[code >> classify.DRAW_BITS], *draws)
