"""What a hand is made of."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from potmath.play import Action, Betting

PostKind: TypeAlias = Literal["ante", "small blind", "big blind", "straddle", "live", "dead"]


class Seat(NamedTuple):
    """A player who was dealt in.

    Attributes:
        name: The screen name, which is a stranger's text.
        stack: Before blinds and antes, and no more than the cap in a hand that reaches one.
        cards: The hole cards that the file reveals: `AsKh`, one card, or none.
        net: The result, with cash-outs and side bets.
    """

    name: str
    stack: Fraction
    cards: str
    net: Fraction


class Post(NamedTuple):
    """Chips put in before the deal.

    A `live` post is a newcomer's extra blind. A `dead` one, such as a missed small blind or a big
    blind ante, joins the main pot and does not count towards a call.
    """

    seat: int
    kind: PostKind
    amount: Fraction


class Move(NamedTuple):
    """One seat's action, the chips that it `paid` for it, and whether those were its last."""

    seat: int
    action: Action
    paid: Fraction
    all_in: bool


class Payment(NamedTuple):
    """An amount that goes to a seat."""

    seat: int
    amount: Fraction


class WonPot(NamedTuple):
    """A pot before rake, the seats that could win it, and those that won some on any runout."""

    amount: Fraction
    eligible: tuple[int, ...]
    winners: tuple[int, ...]


class Moment(NamedTuple):
    """One step of a replay.

    Attributes:
        street: 0 before the flop, up to 3 on the river.
        board: The cards dealt so far.
        betting: The table before `move`, with its seat as `player`.
        move: What was done next, or None at the end of the street.
    """

    street: int
    board: str
    betting: Betting
    move: Move | None
