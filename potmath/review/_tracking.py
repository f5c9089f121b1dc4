"""Every seat's range through a real hand, from the actions alone."""

from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from potmath._kernel.preflop import ByStart
from potmath.cards import Card, parse_cards
from potmath.histories import Hand
from potmath.play import FOLD, Action, Betting
from potmath.preflop_solver._menu import Turn
from potmath.preflop_solver._node import range_from
from potmath.preflop_solver._solve import ALL_HANDS, Choice, narrowed
from potmath.ranges import Range
from potmath.review._pools import Habits, Situation, after_flop, before_flop, situation
from potmath.review._preflop import solved_choice, usual_rake
from potmath.review._reraises import is_reraise, with_best_hands

_FAR_MORE = 4


class Step(NamedTuple):
    """A moment of a replay, in big blinds. `move` counts the hand's actions, and ends have none."""

    board: tuple[Card, ...]
    betting: Betting
    action: Action | None
    move: int | None


def steps_of(hand: Hand) -> Iterator[Step]:
    count = 0
    for moment in hand.replay():
        board, betting = parse_cards(moment.board), _in_blinds(hand, moment.betting)
        if moment.move:
            action = moment.move.action
            yield Step(board, betting, action._replace(amount=hand.in_blinds(action.amount)), count)
            count += 1
        else:
            yield Step(board, betting, None, None)


class Tracker:
    """Give it each step in turn. A fold narrows only the range of the seat that is `watched`.

    Before the flop it keeps three ranges for a seat. One follows the solver where it can, and gives
    the EVs by which people are taken to choose. A real player's goes on to the flop. The third is
    for verdicts: it is the first, with more of the best hands in each re-raise.
    """

    def __init__(self, hand: Hand, habits: Habits, watched: int | None = None) -> None:
        self._habits, self._watched, self._rake = habits, watched, usual_rake(hand)
        self._solvers: tuple[ByStart, ...] = (ALL_HANDS,) * len(hand.seats)
        self._feared: tuple[ByStart, ...] = self._solvers
        self._choices: list[list[tuple[Choice, int]]] = [[] for _ in hand.seats]
        self._ranges: dict[int, Range] = {}
        self._turn: Turn | None = None

    def turn(self, step: Step) -> Turn:
        """With the raises and calls so far before the flop."""
        return self._turn._replace(betting=step.betting) if self._turn else Turn(step.betting)

    def choice(
        self, step: Step, *, rough: bool
    ) -> Generator[float, None, tuple[Choice, int | None]]:
        """The decision that a verdict rests on, and the option that was taken."""
        assert step.action
        return solved_choice(self.turn(step), step.action, self._feared, self._rake, rough=rough)

    def range(self, seat: int, board: Sequence[Card]) -> Range:
        """With its likeliest combo at 1."""
        if seat in self._ranges:
            return _topped(self._ranges[seat].without(board))
        shares: ByStart = ALL_HANDS
        for choice, option in self._choices[seat]:
            shares = list(map(mul, shares, before_flop(self._habits, choice, option)))
        return _topped(range_from(shares).without(board))

    def take(self, step: Step) -> Generator[float, None, Situation | None]:
        seat, action = step.betting.player, step.action
        if action is None or (action == FOLD and seat != self._watched):
            return None
        if not step.board:
            turn = self.turn(step)
            work = solved_choice(turn, action, self._solvers, self._rake, rough=True)
            choice, option = yield from work
            if option is not None:
                self._choices[seat].append((choice, option))
                taking = self._taking(choice, option)
                feared = with_best_hands(taking, choice, option, self._habits.reraising)
                self._solvers = narrowed(self._solvers, seat, taking)
                self._feared = narrowed(self._feared, seat, feared)
            self._turn = turn.after(action)
            return None
        own = self.range(seat, step.board)
        rivals = (self.range(each, step.board) for each in step.betting.live if each != seat)
        seen = situation(own, rivals, step.board, step.betting, action)
        self._ranges[seat] = own.scaled(after_flop(self._habits, seen))
        yield 0.0
        return seen

    def _taking(self, choice: Choice, option: int) -> ByStart:
        """The solver's range says little of an action that people take far more often than it.

        Its re-raises are few, so they count for half.
        """
        people = before_flop(self._habits, choice, option)
        is_shunned = sum(map(mul, people, choice.weights)) > _FAR_MORE * choice.frequencies[option]
        if is_shunned:
            return people
        if is_reraise(choice, option):
            return [
                (one + other) / 2 for one, other in zip(people, choice.taking(option), strict=True)
            ]
        return choice.taking(option)


def _topped(hands: Range) -> Range:
    most = max(hands.weights.values())
    return hands if most == 1 else Range({c: w / most for c, w in hands.weights.items()})


def _in_blinds(hand: Hand, table: Betting) -> Betting:
    blind = Fraction(hand.stakes.big_blind)

    def each(amounts: Sequence[Fraction]) -> tuple[Fraction, ...]:
        return tuple([amount and amount / blind for amount in amounts])

    return table._replace(
        pot=table.pot / blind,
        stacks=each(table.stacks),
        bets=each(table.bets),
        paid=each(table.paid),
        faced=table.faced / blind,
        last_raise=table.last_raise / blind,
        answered=tuple(total and total / blind for total in table.answered),
        least_bet=table.least_bet / blind,
    )
