"""One hand, as its reader's session counts it."""

from typing import Literal, NamedTuple, TypeAlias

from potmath.histories._hand import Hand
from potmath.histories.session._all_in import AllIn, all_in_of
from potmath.histories.session._bets import preflop_choices

Game: TypeAlias = Literal["cash", "play", "tournament"]


class Outcome(NamedTuple):
    """A hand from one seat. With no seat, the results are zero and the chances None.

    Attributes:
        seat: The reader's, if they were dealt in.
        won: In big blinds, after rake and with any cash-out.
        adjusted: The same, with the cards that came after an all-in averaged over every runout.
        all_in: Empty, unless the seat reached a showdown with someone all-in. Then `adjusted`,
            or why not: it `cashed out`, a hand stayed `unseen`, or play went on to the `river`.
        played: Whether it put money in by choice before the flop. None if it never had a turn.
        raised: Whether it raised before the flop. None if it could not have.
    """

    hand: Hand
    seat: int | None
    won: float = 0.0
    adjusted: float = 0.0
    all_in: AllIn = ""
    played: bool | None = None
    raised: bool | None = None


def outcome(hand: Hand, player: str | None = None) -> Outcome:
    """The hand for the player with this screen name, or else for the one whose history it is."""
    seat = hand.hero
    if player is not None:
        seat = next((at for at, other in enumerate(hand.seats) if other.name == player), None)
    return Outcome(hand, None) if seat is None else outcome_of_seat(hand, seat)


def outcome_of_seat(hand: Hand, seat: int) -> Outcome:
    net, big_blind = hand.seats[seat].net, hand.stakes.big_blind
    won = float(net / big_blind) if net else 0.0
    all_in, luck = all_in_of(hand, seat)
    adjusted = won - luck / big_blind if luck else won
    return Outcome(hand, seat, won, adjusted, all_in, *preflop_choices(hand, seat))


def game_of(hand: Hand) -> Game:
    """What the chips are. `play` is play money, or a table whose file names no currency."""
    return "tournament" if hand.tournament else "cash" if hand.currency else "play"
