"""A heads-up hand to judge: its cards, its ranges, and its betting by the rules."""

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, TypeAlias

from potmath._numbers import Chips, exact, require_positive
from potmath.betting import NO_RAKE, Rake
from potmath.cards import CARD_NAMES, Cards, parse_board, parse_cards
from potmath.errors import InputError, blaming, ignore, quoted
from potmath.hands._selection import Selection
from potmath.play import Action, Betting
from potmath.play._actions import STREETS, Street
from potmath.play.notation import WrittenMove, legal_action, read_line
from potmath.ranges import Range, as_range

Keep: TypeAlias = Selection | Literal["solver"] | None
"""The hands that take an action: some that you name, the solver's, or no say of your own."""


class Act(NamedTuple):
    """One legal action of a spot.

    Attributes:
        cards: How many were on the board.
        before: The betting that it met, with both stacks cut to the shorter.
        action: What was done.
        keep: The hands that play so.
    """

    cards: int
    before: Betting
    action: Action
    keep: Keep = None

    @property
    def after(self) -> Betting:
        """The betting that it left."""
        return self.before.after(self.action)


class HeadsUpSpot:
    """Two players from the start of the flop, turn or river. `after` adds what they did.

    Args:
        hand: The two cards of the player to judge.
        board: Every card that was dealt, which may go past the first street.
        oop: The range that acts first on each street. This is seat 0.
        ip: The other range, seat 1.
        pot: The chips in the middle.
        stack: What both have behind, or what each seat has.
        seat: The player to judge.
        start: The first street.
        rake: Taken from the final pot.
        big_blind: In chips, by which mistakes are graded. By default a sixth of the pot.

    Attributes:
        ranges: The two ranges, as `stacks` has the two stacks.
        acts: The actions so far.
        opening: The betting before the first action.
        betting: The same after the last, or at the start of the street that follows it.
    """

    def __init__(
        self,
        hand: Cards,
        board: Cards,
        oop: str | Range,
        ip: str | Range,
        pot: Chips,
        stack: Chips | Sequence[Chips],
        *,
        seat: int = 0,
        start: Street = "flop",
        rake: Rake = NO_RAKE,
        big_blind: Chips | None = None,
    ) -> None:
        with blaming("hand"):
            self.hand = parse_cards(hand)
        with blaming("board"):
            self.board = parse_board(board)
        with blaming("oop"):
            first = as_range(oop)
        with blaming("ip"):
            self.ranges = first, as_range(ip)
        stacks = list(stack) if isinstance(stack, Sequence) else [stack, stack]
        if len(stacks) != 2:
            raise InputError("Give one stack for both players, or one each.", "stack")
        if seat not in (0, 1):
            raise InputError("It is 0 out of position, and 1 in position.", "seat")
        require_positive(pot=pot, stack=min(stacks))
        self.pot, self.stacks = exact(pot), tuple(map(exact, stacks))
        self.seat, self.start, self.rake = seat, start, rake
        require_positive(big_blind=pot if big_blind is None else big_blind)
        self.big_blind = float(big_blind or self.pot / 6)
        self.acts: tuple[Act, ...] = ()
        # Chips beyond the shorter stack change no price, but an action may still name them.
        self.opening = self.betting = Betting.postflop(pot, [min(stacks)] * 2)
        self._table = Betting.postflop(pot, stacks)
        self._cards = first_cards(self)

    def after(self, action: Action | WrittenMove | str, keep: Keep = None) -> "HeadsUpSpot":
        """The spot after an action, or a line like `check, bet 75%`, whose last has the `keep`.

        Raises:
            InputError: If an action is illegal. The message says why.
        """
        spot = copy(self)
        with blaming("action"):
            steps = read_line(action, ignore) if isinstance(action, str) else [action]
            for count, step in enumerate(steps, 1):
                if isinstance(step, int):
                    raise InputError(f"{CARD_NAMES[step]} is a card. Put it on the board instead.")
                spot._play(step, keep if count == len(steps) else None)
        return spot

    def _play(self, move: Action | WrittenMove, keep: Keep) -> None:
        if self._table.state != "open":
            text = move.text if isinstance(move, WrittenMove) else str(move)
            raise InputError(f"{quoted(text)} cannot be played: {self._why_over()}.")
        made = legal_action(move, self._table) if isinstance(move, WrittenMove) else move
        table = self._table.after(made)
        action = self.betting.wager(made.amount) if made.aggressive else made
        self.acts += (Act(self._cards, self.betting, action, keep),)
        betting = self.betting.after(action)
        if betting.state == "closed" and self._cards < len(self.board) and not betting.all_in:
            table, betting = table.next_street(), betting.next_street()
            self._cards += 1
        self._table, self.betting = table, betting

    def _why_over(self) -> str:
        if self.betting.state == "folded":
            return "a player has folded"
        if self.betting.all_in:
            return "a player is all-in and called"
        if self._cards == 5:
            return "the river's betting is over"
        return f"the board has no {STREETS[self._cards + 1]} yet"


def first_cards(spot: HeadsUpSpot) -> int:
    """The size of the board on the spot's first street."""
    cards = next((size for size, name in STREETS.items() if name == spot.start), None)
    if cards is None:
        raise InputError(f"{quoted(str(spot.start))} is not flop, turn or river.", "start")
    if len(spot.board) < cards:
        raise InputError(
            f"The review starts on the {spot.start}, so give {cards} cards or more.", "board"
        )
    return cards
