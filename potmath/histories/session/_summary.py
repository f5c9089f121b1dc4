"""All that a session needs of a hand, in a form that is quick to store and to load."""

import json
from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from potmath._numbers import exact
from potmath.histories._hand import Hand
from potmath.histories.session._all_in import AllIn
from potmath.histories.session._bets import STREETS, Bet, first_bets
from potmath.histories.session._outcome import Game, Outcome, game_of, outcome, outcome_of_seat

# Raise this with any change to a summary's fields, or to what a hand's text gives for them.
# Stored summaries are then made again from their hands.
_VERSION = 1

STAGES = (*STREETS, "showdown", "all-in")
"""How far a hand or a seat can get, in order."""

_fraction = lru_cache(1 << 12)(Fraction)


class SeatSummary(NamedTuple):
    """One seat's `Outcome`, and what a list of hands shows of it.

    Attributes:
        stage: How far it got, as a place in `STAGES`.
        net: Its result in the table's money, with cash-outs.
        cash_outs: The part of that which the site paid or charged.
    """

    seat: int
    name: str
    position: str
    cards: str
    stage: int
    won: float
    adjusted: float
    all_in: AllIn
    played: bool | None
    raised: bool | None
    net: Fraction
    cash_outs: Fraction


class HandSummary(NamedTuple):
    """A hand without its moves. `Session.add_summary` counts it as `add` would count the hand.

    Attributes:
        pot: In big blinds.
        stage: How far the hand got, as a place in `STAGES`.
        has_hero: Whether the history says whose it is.
        seats: The hero's alone, or else everyone's.
    """

    key: str
    time: datetime | None
    game: Game
    currency: str
    big_blind: Fraction
    board: str
    pot: float
    stage: int
    has_hero: bool
    seats: tuple[SeatSummary, ...]
    bets: tuple[Bet, ...]

    def own(self, player: str | None = None) -> SeatSummary | None:
        """The hero's seat, or in a hand with no hero, that of the player with this screen name."""
        if self.has_hero:
            return self.seats[0]
        return next((seat for seat in self.seats if seat.name == player), None)

    def to_text(self) -> str:
        """For a cache. Only `from_text` reads it, and a later release may not."""
        return json.dumps([_VERSION, *self], default=str, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "HandSummary | None":
        """None if the text is damaged or of another version. The hand must be summarised again."""
        try:
            version, key, time, game, currency, big_blind, *facts, seats, bets = json.loads(text)
            if version != _VERSION:
                return None
            when = datetime.fromisoformat(time) if time else None
            seats = [SeatSummary._make([*s[:-2], *map(_fraction, s[-2:])]) for s in seats]
            parts = tuple(seats), tuple(map(Bet._make, bets))
            return cls._make((key, when, game, currency, _fraction(big_blind), *facts, *parts))
        except (ValueError, TypeError, ZeroDivisionError):
            return None


def summarise(hand: Hand) -> HandSummary:
    """Its summary, which serves for any player if the hand has no hero."""
    if hand.hero is not None:
        return summary_of(hand, [outcome(hand)], has_hero=True)
    everyone = (outcome_of_seat(hand, seat) for seat in range(len(hand.seats)))
    return summary_of(hand, everyone, has_hero=False)


def summary_of(hand: Hand, outcomes: Iterable[Outcome], *, has_hero: bool) -> HandSummary:
    big_blind, positions = exact(hand.stakes.big_blind), hand.positions
    seats = [_seat(each, each.seat, positions) for each in outcomes if each.seat is not None]
    shoved = hand.showdown and any(move.all_in for moves in hand.streets for move in moves)
    return HandSummary(
        hand.key,
        hand.time,
        game_of(hand),
        hand.currency,
        big_blind,
        hand.board,
        float(hand.pot / big_blind),
        _shown_down(all_in=bool(shoved)) if hand.showdown else len(hand.streets) - 1,
        has_hero,
        tuple(seats),
        tuple(first_bets(hand)),
    )


def _seat(found: Outcome, at: int, positions: list[str]) -> SeatSummary:
    hand, seat = found.hand, found.hand.seats[at]
    return SeatSummary(
        at,
        seat.name,
        positions[at],
        seat.cards,
        _shown_down(all_in=bool(found.all_in)) if at in hand.showdown else _last_street(hand, at),
        found.won,
        found.adjusted,
        found.all_in,
        found.played,
        found.raised,
        seat.net,
        sum((paid.amount for paid in hand.cash_outs if paid.seat == at), _fraction(0)),
    )


def _shown_down(*, all_in: bool) -> int:
    return STAGES.index("all-in" if all_in else "showdown")


def _last_street(hand: Hand, seat: int) -> int:
    for street, moves in enumerate(hand.streets):
        if any(move.seat == seat and move.action.kind == "fold" for move in moves):
            return street
    return len(hand.streets) - 1
