"""The betting tree. A street's betting is the same on every card, so each is built once."""

from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from potmath._kernel.solver import MOST_ACTIONS, Branch, Ending, Fork, Layout, Round
from potmath._numbers import exact, require_positive
from potmath.betting import Rake
from potmath.cards import Card, Combo
from potmath.cards._deck import unblocked
from potmath.errors import InputError
from potmath.play import Action, Betting
from potmath.play._actions import STREETS
from potmath.ranges._deal import deal
from potmath.ranges._holding import require_flop
from potmath.solver._choices import Choices
from potmath.solver._game import Game
from potmath.solver._naming import KernelNaming
from potmath.solver._runouts import runouts
from potmath.solver._whereabouts import Whereabouts

_MOST_POINTS = 10_000
_DEEPEST = 1000  # pots, past which 32-bit floats blur the pot itself
_LEAST_PACKED_TARGET = 0.0005
_MOST_UNPACKED_BYTES = 32_000_000


class Tuning(NamedTuple):
    """The savings, which tests turn off. With `packed` None, the size and target decide it."""

    merge_suits: bool = True
    packed: bool | None = None
    wide: bool = True


@dataclass
class Point:
    """A moment in a round. It has a `decision`, or a `branch` to the next card, or is the end.

    `wagers` counts the street's bets and raises so far, and `branch` is a place among the round's.
    """

    betting: Betting
    sequences: tuple[int, int] = (0, 0)
    wagers: int = 0
    decision: Fork | None = None
    children: dict[Action, "Point"] = field(default_factory=dict)
    branch: int | None = None
    following: "Point | None" = None


class _Payoff(NamedTuple):
    """As in `Ending`."""

    met: float
    won: float


class Tree:
    """`locked_cards` are those that a lock names, whose suits are then like no other.

    With a `start`, the tree begins at that moment of the first street.
    """

    def __init__(
        self,
        game: Game,
        target: float,
        locked_cards: Collection[Card],
        tuning: Tuning,
        start: Betting | None = None,
    ) -> None:
        self.game, self.tuning = game, tuning
        dealt = deal([game.oop, game.ip], game.board, "", ["oop", "ip"])
        require_flop(dealt)
        self.ranges, self.board = dealt.ranges, dealt.board
        require_positive(pot=game.pot, stack=game.stack)
        self.pot, self.stack = exact(game.pot), exact(game.stack)
        self.choices, self._first_pot = Choices(game), float(self.pot)
        self.quick = (game.quick or game.sketch) and len(self.board) == 3
        self.sketch = self.quick and game.sketch
        self._rake = Rake(float(game.rake.rate), game.rake.cap)
        self._rounds: list[Round] = []
        self._known: dict[tuple[int, Fraction, bool], tuple[int, Point]] = {}
        self._points = 0
        start = start or Betting.postflop(self.pot, [self.stack] * 2)
        _, self.root = self._round(len(self.board), start, may_lead=True)

        streets = max(each.cards for each in self._rounds) - len(self.board)
        self.naming = KernelNaming(self.board, self.ranges, locked_cards)
        merges = tuning.merge_suits and streets
        families = self.naming.families() if merges else (0, 1, 2, 3)
        later = game.later if self.quick else "bet"
        self.runout = runouts(self.naming.board, families, streets, later)
        self.layout = self._layout(packed=bool(tuning.packed))
        is_large = self.layout.memory > _MOST_UNPACKED_BYTES
        if tuning.packed is None and is_large and target >= _LEAST_PACKED_TARGET:
            self.layout = self._layout(packed=True)

    @cached_property
    def met(self) -> dict[Combo, float]:
        """The weight of player 1's range that each of player 0's combos can meet."""
        return unblocked(self.ranges[0].weights, self.ranges[1].weights)

    @property
    def start(self) -> Whereabouts:
        return Whereabouts(self.runout, self.naming.suits)

    def may_lead_after(self, point: Point) -> bool:
        """Whether player 0 may bet first on the next street. One who called last may not."""
        return self.game.leads or not (point.wagers and point.betting.player == 0)

    def _layout(self, *, packed: bool) -> Layout:
        counts = [len(hands.weights) for hands in self.ranges]
        board, rounds = self.naming.board, self._rounds
        return Layout(board, counts, rounds, self.runout, packed_rivers=packed, by_rank=self.sketch)

    def _round(self, cards: int, start: Betting, *, may_lead: bool) -> tuple[int, Point]:
        """The number and first point of the round that begins so."""
        key = cards, start.pot, may_lead
        if key in self._known:
            return self._known[key]
        self._known[key] = len(self._rounds), Point(start)
        built = Round(cards, ([], []), ([], []), [])
        self._rounds.append(built)
        # A quick flop pays every turn its exact showdown, and the few rivers add only what betting
        # changes. Which rivers were picked then has no say in who holds the better hand.
        # A sketch does the same for its turns.
        prepaid = self._showdown(start) if self._is_sampled(cards) else _Payoff(0, 0)
        points, counts, ends = [self._known[key][1]], [1, 1], []
        self._count_points(1)
        for point in points:
            if point.betting.waiting:
                barred = point is points[0] and not may_lead
                self._decide(built, point, counts, may_wager=not barred)
                points += point.children.values()
            else:
                ends.append(point)
        for point in ends:
            goes_on = self._goes_on(cards, point.betting)
            if goes_on:
                self._branch(built, point)
            if not goes_on or self._is_sampled(cards + 1):
                self._end(built, point, prepaid)
        return self._known[key]

    def _is_sampled(self, cards: int) -> bool:
        """Whether only a few of the cards that make a board of this size are dealt."""
        return self.quick if cards == 5 else self.sketch and cards == 4

    def _count_points(self, count: int) -> None:
        self._points += count
        if self._points > _MOST_POINTS:
            raises = bool(self.choices.raises)
            raise InputError(
                f"These sizes make more than the limit of {_MOST_POINTS:,} ways to bet. Use fewer "
                f"sizes, {'larger or fewer raises, ' if raises else ''}or a shorter stack.",
                "raises" if raises else "bets",
            )

    def _goes_on(self, cards: int, betting: Betting) -> bool:
        more_betting = cards < 5 and not self.game.check_down
        return more_betting and not betting.folded and not betting.all_in

    def _decide(self, built: Round, point: Point, counts: list[int], *, may_wager: bool) -> None:
        betting, (first, second) = point.betting, point.sequences
        player, actions = betting.player, list(betting.passive())
        if may_wager:
            actions += self.choices.wagers(STREETS[built.cards], betting, point.wagers)
        if len(actions) > MOST_ACTIONS:
            raise InputError(f"A decision can have at most {MOST_ACTIONS} choices.", "bets")
        self._count_points(len(actions))
        point.decision = Fork(point.sequences[player], counts[player], len(actions))
        built.decisions[player].append(point.decision)
        for sequence, action in enumerate(actions, counts[player]):
            sequences = (first, sequence) if player else (sequence, second)
            wagers = point.wagers + action.aggressive
            point.children[action] = Point(betting._played(action), sequences, wagers)
        counts[player] += len(actions)

    def _branch(self, built: Round, point: Point) -> None:
        start, may_lead = point.betting.next_street(), self.may_lead_after(point)
        number, point.following = self._round(built.cards + 1, start, may_lead=may_lead)
        point.branch = len(built.branches)
        built.branches.append(Branch(*point.sequences, number))

    def _showdown(self, betting: Betting) -> _Payoff:
        """In pots: each player's loss of what they matched, and half of the prize."""
        pot, matched = self._first_pot, float(betting.pot) + 2 * min(map(float, betting.bets))
        paid = (matched / pot - 1) / 2
        if paid > _DEEPEST:
            raise InputError(f"The betting goes past the limit of {_DEEPEST:,} pots.", "stack")
        return _Payoff(-paid, float(self._rake.net(matched)) / pot / 2)

    def _end(self, built: Round, point: Point, prepaid: _Payoff) -> None:
        showdown, folded = self._showdown(point.betting), point.betting.folded
        for player in (0, 1):
            payoff = showdown
            if folded:
                payoff = _Payoff(showdown.met + (0 if player in folded else 2 * showdown.won), 0)
            if payoff != prepaid:
                sequences = point.sequences[player], point.sequences[1 - player]
                owed = payoff.met - prepaid.met, payoff.won - prepaid.won
                built.endings[player].append(Ending(*sequences, *owed))
