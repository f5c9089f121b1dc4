"""The sizes that each player may use on each street."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from potmath.errors import InputError, Warn, ignore, quoted
from potmath.numbers import short_enough
from potmath.play._actions import STREETS, Street
from potmath.play._amounts import read_sizes
from potmath.play._sizes import Size

Position: TypeAlias = Literal["oop", "ip"]

POSITIONS: tuple[Position, Position] = ("oop", "ip")
"""Out of position and in position, in the order that they act after the flop."""

_LONGEST = 600
_MOST_SIZES = 8
_LABEL = r"(?i)\b((?:(?:flop|turn|river|oop|ip)\s*){1,2}):"


class _Rule(NamedTuple):
    street: Street | None
    position: Position | None
    sizes: tuple[Size, ...]

    @property
    def precedence(self) -> int:
        return 2 * bool(self.street) + bool(self.position)

    def text(self) -> str:
        label = " ".join(filter(None, (self.street, self.position)))
        sizes = " ".join(map(str, self.sizes))
        return f"{label}: {sizes or 'none'}" if label else sizes


class SizePlan:
    """Up to eight sizes for everyone, and any others for one street or player.

    The more specific sizes win, and a street's win over a player's. It never changes once made.

    >>> plan = SizePlan([Size.of_pot(0.75)]).but([Size.of_pot(0.33)], street="flop")
    >>> str(plan.but([], street="river", position="oop"))
    '75%; flop: 33%; river oop: none'
    >>> plan == SizePlan.parse("3/4; flop: 33%")
    True
    """

    __slots__ = ("_rules",)

    def __init__(self, sizes: Iterable[Size] = ()) -> None:
        self._rules: tuple[_Rule, ...] = (_Rule(None, None, _checked(sizes)),)

    @classmethod
    def parse(cls, text: str, warn: Warn = ignore) -> "SizePlan":
        """Read sizes like `50% 100%; flop: 33%; river oop: none`."""
        general, *labelled = re.split(_LABEL, short_enough(text, _LONGEST))
        plan = cls(_read(general, warn))
        for label, listed in zip(labelled[::2], labelled[1::2], strict=True):
            streets: list[Street | None] = [s for s in STREETS.values() if s in label.lower()]
            positions: list[Position | None] = [p for p in POSITIONS if p in label.lower()]
            sizes = _read(listed, warn)
            for street in streets or [None]:
                for position in positions or [None]:
                    plan = plan.but(sizes, street=street, position=position)
        return plan

    def but(
        self,
        sizes: Iterable[Size],
        *,
        street: Street | None = None,
        position: Position | None = None,
    ) -> "SizePlan":
        """This plan, with other sizes for one street, one player, or both."""
        if street not in (*STREETS.values(), None):
            raise InputError(f"{quoted(str(street))} is not flop, turn or river.", "street")
        if position not in (*POSITIONS, None):
            raise InputError(f"{quoted(str(position))} is not oop or ip.", "position")
        kept = [rule for rule in self._rules if (rule.street, rule.position) != (street, position)]
        rules = [*kept, _Rule(street, position, _checked(sizes))]
        plan = SizePlan()
        plan._rules = tuple(sorted(rules, key=lambda rule: rule.precedence))
        return plan

    def sizes(self, street: Street, position: Position) -> tuple[Size, ...]:
        """What this player may use on this street."""
        return next(
            rule.sizes
            for rule in reversed(self._rules)
            if rule.street in (street, None) and rule.position in (position, None)
        )

    def _everywhere(self) -> tuple[tuple[Size, ...], ...]:
        return tuple(self.sizes(street, who) for street in STREETS.values() for who in POSITIONS)

    def __bool__(self) -> bool:
        return any(self._everywhere())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SizePlan) and self._everywhere() == other._everywhere()

    def __hash__(self) -> int:
        return hash(self._everywhere())

    def __str__(self) -> str:
        return "; ".join(filter(None, (rule.text() for rule in self._rules)))

    def __repr__(self) -> str:
        return f"SizePlan.parse({str(self)!r})"


def as_plan(sizes: str | SizePlan) -> SizePlan:
    return sizes if isinstance(sizes, SizePlan) else SizePlan.parse(sizes)


def _read(text: str, warn: Warn) -> Sequence[Size]:
    text = text.strip(" \t\r\n,;")
    if ":" in text:
        raise InputError(f"{quoted(text)} has an unknown label. Use flop, turn, river, oop or ip.")
    return [] if text.lower() in ("", "none") else read_sizes(text, warn)


def _checked(given: Iterable[Size]) -> tuple[Size, ...]:
    sizes = tuple(given)
    if len(sizes) > _MOST_SIZES:
        fault = f"has {len(sizes)} sizes. The limit is {_MOST_SIZES}."
    elif any(size.number <= 0 for size in sizes):
        fault = "has a size of zero or less. Checking is always allowed."
    else:
        return sizes
    raise InputError(f"{quoted(' '.join(map(str, sizes)))} {fault}")
