"""Typical ranges for cash games of six or nine players with 100 big blinds, by name or by action.

They are model-written, and are not solver output. A name means the same hands in every release.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from potmath.errors import InputError, quoted
from potmath.ranges import Range
from potmath.ranges.typical._fitting import VoluntaryAction, fit, library_seats
from potmath.ranges.typical._library import (
    LIBRARY,
    RANGE_NAMES,
    SEAT_LABELS,
    TABLES,
    RangeName,
    hands_of,
)
from potmath.ranges.typical._pots import TypicalPot, pots_between
from potmath.ranges.typical._spelling import read_name

__all__ = [
    "RANGE_NAMES",
    "SEAT_LABELS",
    "RangeName",
    "TypicalPot",
    "TypicalRange",
    "for_action",
    "named",
    "names",
    "pots_between",
    "read_name",
]

_VERBS = ("fold", "check", "call", "raise")


class TypicalRange(NamedTuple):
    """A range of the library.

    Attributes:
        name: Its usual spelling, which any range field reads.
        range: Its hands.
        caveat: Empty, unless this is only the nearest range to the action. Then it says why.
    """

    name: str
    range: Range
    caveat: str = ""


def named(text: str) -> TypicalRange:
    """The range of this name, in any usual spelling. `Range.parse` reads names too.

    >>> typical = named("big blind 3bet v button")
    >>> typical.name, typical.range.combos
    ('BB 3-bet vs BTN', 190.0)
    """
    name, players = read_name(text)
    return TypicalRange(name.text(players), hands_of(name))


def names(players: Literal[6, 9] = 6) -> list[str]:
    """Every name for a table of this size.

    >>> names()[:3]
    ['UTG open', 'UTG limp', 'HJ open']
    """
    if players not in TABLES:
        raise InputError("The names are for tables of 6 and 9.", "players")
    return [name.text(players) for name in LIBRARY if set(name.seats) <= set(TABLES[players])]


def for_action(
    seat: int,
    actions: Iterable[tuple[int, Literal["fold", "check", "call", "raise"]]],
    players: int = 6,
) -> TypicalRange:
    """The range that a seat has shown by the action before the flop, or the nearest one.

    Seats are numbered from 1 in the order they act, so the blinds are the last two. A limp is a
    call, and folds may be left out. The actions are taken to be legal. Their sizes, the stacks,
    antes and straddles play no part.

    >>> action = [(4, "raise"), (5, "raise"), (4, "call")]
    >>> for_action(4, action).name, for_action(5, action).name
    ('BTN call vs SB 3-bet', 'SB 3-bet vs BTN')
    >>> for_action(6, [(1, "call"), (4, "raise"), (6, "call")]).caveat
    'The raise came after a limp.'
    """
    if players not in range(2, 11):
        raise InputError("A table has 2 to 10 players.", "players")
    seats = range(1, players + 1)
    if seat not in seats:
        raise InputError(f"The seats run from 1 to {players}.", "seat")
    taken = []
    for actor, verb in actions:
        if actor not in seats or verb not in _VERBS:
            cause = f"Give a seat from 1 to {players} and one of: {', '.join(_VERBS)}."
            raise InputError(f"{quoted(f'{actor} {verb}')} is not an action. {cause}", "actions")
        if verb != "fold":
            taken.append((actor, verb == "raise"))
    known_as = library_seats(players, {actor for actor, _ in taken})
    found = fit(
        seat, [VoluntaryAction(known_as[actor - 1], raises, actor) for actor, raises in taken]
    )
    if found is None:
        raise InputError(f"Seat {seat} has not checked, called or raised.", "seat")
    table = 6 if players <= 6 else 9
    caveats = [found.caveat]
    if players != table:
        caveats.append(f"It is for a table of {table}, not {players}.")
    if players == 2:
        caveats.append("Heads-up ranges are much wider.")
    return TypicalRange(found.name.text(table), hands_of(found.name), " ".join(caveats).strip())
