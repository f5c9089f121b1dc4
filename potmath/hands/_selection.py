"""Part of a range, named by hand class, by hand or both: `top pair+, flush draw:50%, A5s`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from potmath.cards import Card, Combo
from potmath.errors import InputError, Warn, quoted
from potmath.hands._classes import CLASSES, MADE, HandClass, by_class, class_named
from potmath.numbers import read_probability
from potmath.ranges import Range
from potmath.ranges._reading import LONGEST_TEXT

_STRAIGHT_DRAWS = ("open-ended", "double gutshot", "gutshot")
_OTHER_NAMES = {
    "second pair": ("middle pair",),
    "any pair": tuple(each.name for each in MADE[: MADE.index(class_named("weak pair")) + 1]),
    "pair": ("overpair", "top pair", "pocket pair below top pair", "middle pair", "weak pair"),
    "air": ("ace high", "no made hand"),
    "oesd": ("open-ended",),
    "open-ended straight draw": ("open-ended",),
    "straight draw": _STRAIGHT_DRAWS,
    "draw": ("flush draw", *_STRAIGHT_DRAWS),
}
_NAMES = {each.name: [each] for each in CLASSES} | {
    name: [class_named(each) for each in meant] for name, meant in _OTHER_NAMES.items()
}
_CLASS = re.compile(
    rf"""\b(?P<name>{"|".join(map(re.escape, sorted(_NAMES, key=len, reverse=True)))})(?:e?s)?\b
    (?P<better>[ ]?\+|[ ]or[ ]better)?(?:[ ]?:[ ]?(?P<weight>[\d.]{{1,20}}[ ]?%?))?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
NOTHING = "none"


class Selection(NamedTuple):
    """Part of a range, named by class, by hand or both.

    Each weight is the share of a hand that is kept. A hand named twice gets the larger.
    """

    classes: dict[HandClass, float]
    hands: Range

    def shares(self, hands: Range, board: Sequence[Card]) -> dict[Combo, float]:
        """The share that is kept of each combo of `hands`, for those that are kept at all."""
        shares = dict(self.hands.only(hands.weights).weights)
        for kind, part in by_class(hands, board).items() if self.classes else ():
            if share := self.classes.get(kind):
                shares |= {combo: max(share, shares.get(combo, 0)) for combo in part.weights}
        return shares

    def text(self) -> str:
        """As `read_selection` reads it. An empty selection is `none`."""
        names = {kind: kind.name for kind in CLASSES if kind in self.classes}
        whole = next((at for at, kind in enumerate(MADE) if self.classes.get(kind) != 1), len(MADE))
        if whole > 1:
            names = {MADE[whole - 1]: f"{MADE[whole - 1].name}+"} | {
                kind: name for kind, name in names.items() if kind not in MADE[:whole]
            }
        parts = [
            name + ("" if self.classes[kind] == 1 else f":{self.classes[kind]:g}")
            for kind, name in names.items()
        ]
        return ", ".join(filter(None, [*parts, self.hands.text()])) or NOTHING


def read_selection(text: str, warn: Warn) -> Selection:
    """Classes, then whatever is left as a range.

    >>> read_selection("A5s, Sets or better, gutshots:25%", print).text()
    'set+, gutshot:0.25, A5s'
    >>> read_selection("pair+, straight draws", print).text()
    'weak pair+, open-ended, double gutshot, gutshot'
    """
    classes: dict[HandClass, float] = {}

    def take(found: re.Match[str]) -> str:
        kinds, weight = _NAMES[found["name"].lower()], found["weight"] or "1"
        share = read_probability(weight.strip(" %") + "%", warn) * (1 if "%" in weight else 100)
        if share > 1:
            raise InputError(f"The weight in {quoted(found[0])} is more than 1, or 100%.")
        if found["better"] and kinds[-1] not in MADE:
            raise InputError(f"{quoted(found[0])}: draws have no order, so list each one.")
        named = MADE[: MADE.index(kinds[-1]) + 1] if found["better"] else kinds
        classes.update(dict.fromkeys(named, float(share)))
        return ","

    rest = text if len(text) > LONGEST_TEXT else _CLASS.sub(take, text)
    try:
        hands = Range.parse("" if rest.strip().lower() == NOTHING else rest, warn)
    except InputError as error:
        if len(text) <= LONGEST_TEXT and re.search(r"[a-z]{4}", error.cause.partition("”")[0]):
            error.cause += " Or name a class, like top pair+, flush draw or gutshot."
        raise
    return Selection(classes, hands)
