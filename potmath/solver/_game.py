"""A spot to solve."""

import re
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, TypeAlias, cast, get_args

from potmath._numbers import Chips, Share, make_native, require_non_negative
from potmath.betting import NO_RAKE, Rake
from potmath.cards import Cards
from potmath.errors import InputError, Warn, ignore, quoted
from potmath.numbers import read_probability, short_enough
from potmath.play import SizePlan
from potmath.play._lines import LONGEST_LINE, read_line
from potmath.ranges import Range

Later: TypeAlias = Literal["bet", "quick", "sketch", "check"]
"""How a solve treats its later streets: in full, as a quick flop or a sketch, or checked down."""


@dataclass(frozen=True)
class Game:
    """A heads-up spot at the start of the flop, turn or river.

    The tree has the sizes given and no others, each capped by the stack. A raise too small to be
    legal becomes the minimum raise.

    Attributes:
        board: Three to five cards.
        oop: The range that acts first on each street. This is player 0.
        ip: The other range, player 1.
        pot: The chips in the middle.
        stack: What the shorter stack has behind.
        bets: A `SizePlan`, or its text: up to eight sizes, like `50% 100% all-in`. A label gives
            a street or a player sizes of their own: `75%; flop: 33%; river oop: none`.
        raises: The same for raises. `3x` multiplies the bet, a share is of the pot after calling,
            and chips are the total.
        rake: Taken from the whole pot, without any uncalled bet.
        check_down: Whether both players must check after the first street.
        quick: Whether to estimate a flop from a few rivers for each turn. A turn is then solved
            afresh and in full when a node on it is first read. It changes no turn or river solve.
        sketch: Whether to estimate a flop from thirteen turns too, which is quicker and rougher.
        most_raises: A cap on the raises of each street.
        near_all_in: A bet or raise of this share of the street's stack, or more, becomes all-in.
        leads: Whether player 0 may bet first after calling the last street's bet or raise.
    """

    board: Cards
    oop: str | Range
    ip: str | Range
    pot: Chips
    stack: Chips
    bets: str | SizePlan
    raises: str | SizePlan = ""
    _: KW_ONLY
    rake: Rake = NO_RAKE
    check_down: bool = False
    quick: bool = False
    sketch: bool = False
    most_raises: int | None = None
    near_all_in: Share | None = None
    leads: bool = True

    def __post_init__(self) -> None:
        make_native(self)
        if self.quick and self.check_down:
            raise InputError("A solve is quick or checked down, and not both.", "quick")
        if self.sketch and (self.quick or self.check_down):
            raise InputError("A sketch is not also quick or checked down.", "sketch")
        require_non_negative(most_raises=self.most_raises)
        if self.near_all_in is not None and not 0 < self.near_all_in <= 1:
            raise InputError("It must be more than 0% of the stack, up to 100%.", "near_all_in")

    @property
    def later(self) -> Later:
        """How the later streets are treated, in one word."""
        if self.sketch:
            return "sketch"
        return "check" if self.check_down else "quick" if self.quick else "bet"

    def with_later(self, later: Later) -> "Game":
        """The same game, with its later streets treated in that way."""
        if later not in get_args(Later):
            raise InputError(f"Choose from: {', '.join(get_args(Later))}.", "later")
        return replace(
            self, check_down=later == "check", quick=later == "quick", sketch=later == "sketch"
        )


@dataclass(frozen=True)
class Lock:
    """Fixes how often the player to act after `line` folds, calls or bluffs.

    The game is solved once, and that strategy is shifted until the share is met: the weakest hands
    fold or bluff first, and the strongest call first. The player's earlier decisions on the line
    are fixed too, so the same range arrives. Everything else is then solved again.

    Attributes:
        line: The actions and cards that lead to the decision, like `check, bet 75`.
        action: `fold` and `call` are shares of the combos that arrive. `bluff` is the share of
            those that bet or raise with under 50% equity.
        share: From 0 to 1.
    """

    line: str
    action: Literal["fold", "call", "bluff"]
    share: float

    def __post_init__(self) -> None:
        make_native(self)
        if self.action not in ("fold", "call", "bluff"):
            raise InputError(f"{quoted(self.action)} is not fold, call or bluff.", "locks")
        if not 0 <= self.share <= 1:
            raise InputError(f"A share runs from 0 to 1, not {self.share}.", "locks")


def read_locks(text: str, warn: Warn = ignore) -> list[Lock]:
    """Locks, with semicolons between them.

    >>> read_locks("bluff 10%; x, b75: folds 1/2")
    [Lock(line='', action='bluff', share=0.1), Lock(line='x, b75', action='fold', share=0.5)]
    """
    locks = []
    for entry in filter(str.strip, re.split(r"[;\n]", short_enough(text, LONGEST_LINE))):
        line, _, rule = entry.rpartition(":")
        found = re.fullmatch(r"(fold|call|bluff)s? ?(\S.*)", rule.strip(), re.IGNORECASE)
        if not found or (share := read_probability(found[2], warn)) > 1:
            raise InputError(
                f"{quoted(entry.strip())} is not a lock. Write a line, a colon, then fold, call "
                "or bluff and a share up to 100%, like “check, bet 75: fold 60%”."
            )
        read_line(line, warn)
        action = cast("Literal['fold', 'call', 'bluff']", found[1].lower())
        locks.append(Lock(line.strip(), action, float(share)))
    return locks
