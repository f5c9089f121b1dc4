"""A hand that is entered one action at a time, as a live player remembers it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath._numbers import Chips, exact
from potmath.cards import Cards, parse_cards, spell
from potmath.errors import InputError
from potmath.histories._hand import Hand
from potmath.histories._parts import Move, Post, Seat
from potmath.play import Action, Betting, Stakes, seat_names

_BOARD_SIZES = (0, 3, 4, 5)  # by street


class EnteredHand(NamedTuple):
    """Begin with `dealt`. Each street opens by itself, once the `board` has its cards.

    >>> from potmath.play import CALL, CHECK
    >>> hand = EnteredHand.dealt([100, 100], 0, "AsKs", "Kh8h4c").after(CALL).after(CHECK)
    >>> hand.cards_wanted, int(hand.betting.pot), hand.after(CHECK).after(CHECK).cards_wanted
    (0, 2, 1)
    """

    stacks: tuple[Fraction, ...]
    stakes: Stakes
    hero: int
    cards: tuple[int, ...]
    board: tuple[int, ...]
    betting: Betting
    streets: tuple[tuple[Move, ...], ...] = ((),)

    @classmethod
    def dealt(
        cls,
        stacks: Sequence[Chips],
        hero: int,
        cards: Cards = "",
        board: Cards = "",
        stakes: Stakes = Stakes(),  # noqa: B008
    ) -> "EnteredHand":
        """With the blinds posted. The hero's `cards` and the `board` may be incomplete."""
        held, common = parse_cards(cards), parse_cards(board)
        if hero not in range(len(stacks)):
            raise InputError(f"This table's seats run from 0 to {len(stacks) - 1}.", "hero")
        if twice := set(held) & set(common):
            raise InputError(f"{spell(sorted(twice))} is in the hand and on the board.", "board")
        betting = Betting.preflop(stacks, stakes)
        return cls(tuple(map(exact, stacks)), stakes, hero, held, common, betting)

    @property
    def is_over(self) -> bool:
        """Whether the hero can have no more decisions."""
        betting, is_river = self.betting, len(self.streets) == len(_BOARD_SIZES)
        if self.hero in betting.folded or betting.state == "folded":
            return True
        return betting.state == "closed" and (is_river or betting.all_in)

    @property
    def cards_wanted(self) -> int:
        """How many the board lacks before anyone can act."""
        if self.betting.waiting or self.is_over:
            return 0
        return _BOARD_SIZES[len(self.streets)] - len(self.board)

    def after(self, action: Action) -> "EnteredHand":
        """Raises InputError if the action is illegal."""
        before, seat = self.betting, self.betting.player
        betting = before.after(action)
        move = Move(seat, action, betting.bets[seat] - before.bets[seat], not betting.behind(seat))
        *earlier, street = self.streets
        hand = self._replace(betting=betting, streets=(*earlier, (*street, move)))
        goes_on = betting.state == "closed" and not betting.all_in
        if goes_on and any(
            0 < size <= len(self.board) for size in _BOARD_SIZES[len(self.streets) :]
        ):
            return hand._replace(betting=betting.next_street(), streets=(*hand.streets, ()))
        return hand

    def as_hand(self) -> Hand:
        """To replay or to judge. It has no result and no rake, and may stop in mid-street."""
        count, nothing = len(self.stacks), Fraction(0)
        named = enumerate(zip(seat_names(count), self.stacks, strict=True))
        return Hand(
            site="",
            id="",
            time=None,
            tournament=False,
            currency="",
            stakes=self.stakes,
            seats=tuple(
                Seat(name, stack, spell(self.cards) * (at == self.hero), nothing)
                for at, (name, stack) in named
            ),
            button=max(count - 3, 0),
            hero=self.hero,
            posts=self._posts(),
            added=nothing,
            streets=self.streets,
            runouts=(spell(self.board[: _BOARD_SIZES[len(self.streets) - 1]]),),
            showdown=(),
            returned=None,
            pot=self.betting.total_pot,
            rake=nothing,
            wins=(),
            cash_outs=(),
            text="",
        )

    def _posts(self) -> tuple[Post, ...]:
        start, last = Betting.preflop(self.stacks, self.stakes), len(self.stacks) - 1
        posts = [Post(seat, "ante", paid) for seat, paid in enumerate(start.paid)]
        posts += [
            Post(last, "dead", start.pot - sum(start.paid)),
            Post(last - 1, "small blind", start.bets[-2]),
            Post(last, "big blind", start.bets[-1]),
            Post(0, "straddle", start.bets[0] * bool(self.stakes.straddle)),
        ]
        return tuple(post for post in posts if post.amount)
