"""What a site's module hands to the ledger: who sat where, and a list of events."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Any, TypeAlias

CUT_OFF = "It is cut off before its end."
OTHER_GAME = "It is not no-limit hold'em."


class UnreadableError(Exception):
    """Why one hand is skipped, as a sentence that names no seated player."""


class EventKind(Enum):
    """What an event says. Its value is an amount in units, unless the comment says cards."""

    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    STRADDLE = auto()  # the seat's total
    ENTRY = auto()  # a newcomer's post: a big blind of it is live, and the rest dead
    DEAD = auto()

    FOLD = auto()
    CHECK = auto()
    CALL = auto()  # the chips added
    PAY = auto()  # the chips added, in a call, bet or raise
    PAY_TO = auto()  # the same, as the seat's total on this street
    MATCH = auto()  # a check or a call, with no amount
    CAP = auto()  # the seat has put in the most that the table allows in a hand
    STREET = auto()  # cards: those newly dealt

    DEALT = auto()  # cards, which only the hero sees
    SHOW = auto()  # cards
    MUCK = auto()
    SECOND_RUN = auto()  # cards: those newly dealt
    THIRD_RUN = auto()
    BOARD = auto()  # cards: the first runout, from a summary

    ADDED = auto()  # by the site, to the pot
    RETURN = auto()
    WIN = auto()
    FINISH = auto()  # the seat's stack after the hand
    CASH_OUT = auto()  # paid by the site, on top of any win
    CASH_OUT_COST = auto()
    SOLD = auto()  # paid by the site, which keeps whatever the seat would have won
    SIDE_WIN = auto()  # from other players, outside the pot
    SIDE_LOSS = auto()
    TOTAL = auto()  # the pot before fees
    TOTAL_WON = auto()  # the pot after fees
    FEES = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python, and this is a hot path.


Event: TypeAlias = tuple[EventKind, str, Any]  # with the player's name, if any, and the value


@dataclass(slots=True)
class SiteRecord:
    """One hand as its site tells it, with nothing yet checked.

    Attributes:
        blinds: Small and big, or 0 where only the posts can say.
        button: The number of the button's chair.
        chairs: Each chair's number, name and stack, clockwise. Some may be sitting out.
        bounties: By name.
        unread: The lines that gave no event, most of which are of no account.
        colon_is_chat: Whether a name and a colon start a remark, and not a move.
        other_reading: The events to try if `events` do not add up, where a format is ambiguous.
        rounding: How far a printed amount may be from the true one.
        dead_antes: Whether unequal antes all join the main pot.
        wins_omit_added: Whether what the site added goes to the winners unprinted.
        wins_hold_returns: Whether the site pays an unmatched bet back as part of a win.
        needs_total: Whether every whole hand states its pot or its fees.
        needs_award: Whether the format leaves the winners to be worked out from the cards.
        numbered: Whether `id` tells the hand from all others. If not, its events must.
    """

    id: str
    time: datetime | None = None
    tournament: bool = False
    currency: str = ""
    blinds: tuple[int, int] = (0, 0)
    button: int | None = None
    hero: str | None = None
    chairs: list[tuple[int, str, int]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    bounties: dict[str, int] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    colon_is_chat: bool = False
    other_reading: list[Event] | None = None
    rounding: int = 0
    dead_antes: bool = False
    wins_omit_added: bool = False
    wins_hold_returns: bool = False
    needs_total: bool = False
    needs_award: bool = False
    numbered: bool = True

    def from_button(self) -> list[tuple[int, str, int]]:
        """The chairs clockwise, ending with the button, or the last chair before a dead one."""
        button = self.button or 0
        return sorted(self.chairs, key=lambda chair: (chair[0] <= button, chair[0]))
