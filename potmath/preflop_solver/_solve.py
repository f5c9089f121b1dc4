"""Solving one tree, and reading its decisions."""

from collections.abc import Generator, Sequence
from math import exp, fsum, sqrt
from operator import mul
from typing import NamedTuple

from potmath._kernel.preflop import STARTS, ByStart, Walk
from potmath.cards._deck import HANDS
from potmath.play import CALL, FOLD, Action
from potmath.preflop_solver._menu import BLIND, Turn
from potmath.preflop_solver._model import FlopValues
from potmath.preflop_solver._tree import Spot, Tree

ALL_HANDS = (1.0,) * STARTS
COMBOS = tuple(map(len, HANDS.values()))

_FIRST_CHECK, _MOST_ITERATIONS = 48, 1500
_POINTS_A_PAUSE = 10_000
_MARGIN = 0.35  # big blinds. A hand whose raise wins or loses less than this may be a limper's
_MULTIWAY_ERROR = 1.5  # times that of two players, as a rule of thumb
_TRAPS = 0.1  # the share of better hands that limp too
_SLIP, _SLIP_SCALE = 0.003, 0.05  # how often a seat strays, and the loss in pots that deters it


class Choice(NamedTuple):
    """A solved decision. Rows go by `options`, and EVs are in big blinds against folding.

    Attributes:
        weights: How often the player holds each hand here. They add up to 1.
        error: A gap between two EVs that cannot be told from none.
        limpers: The hands that limp, if the limp is no part of the solved game.
    """

    turn: Turn
    options: Sequence[Action]
    shares: Sequence[ByStart]
    evs: Sequence[ByStart]
    weights: ByStart
    error: float
    limpers: ByStart = ()

    @property
    def frequencies(self) -> list[float]:
        return [fsum(map(mul, row, self.weights)) for row in self.shares]

    def softened(self, scale: float, leanings: Sequence[float] = (0, 0, 0)) -> list[ByStart]:
        """A mix in which an option that loses `scale` pots more is e times rarer.

        `leanings` add to the log of the odds of a call, of a raise, and of a raise for each unit
        of the square root of the hand's worth in pots.
        """
        pot, (calling, raising, eagerness) = int(self.turn.betting.total_pot) / BLIND, leanings
        kinds, mixes = [option.kind for option in self.options], []
        for evs in zip(*self.evs, strict=True):
            best = max(evs)
            leans = {"call": calling, "raise": raising + eagerness * sqrt(max(best, 0) / pot)}
            odds = [
                exp((ev - best) / (scale * pot) + leans.get(kind, 0))
                for ev, kind in zip(evs, kinds, strict=True)
            ]
            total = sum(odds)
            mixes.append([each / total for each in odds])
        return list(zip(*mixes, strict=True))

    def taking(self, option: int) -> ByStart:
        """The share of each hand that takes an option.

        One that the solver shuns was still taken, so it goes to the hands that lose least by it.
        """
        if self.limpers and self.options[option] == CALL:
            return self.limpers
        slips = self.softened(_SLIP_SCALE)[option]
        pairs = zip(self.shares[option], slips, strict=True)
        return [(1 - _SLIP) * share + _SLIP * max(slip, 1e-6) for share, slip in pairs]


class Solve:
    """`deviation` is the most that any seat could still gain, in big blinds a hand."""

    def __init__(self, spot: Spot, values: FlopValues) -> None:
        self.tree, self._values = Tree(spot, values), values
        self._deals = values.model.deals(len(spot.turn.betting.folded))
        self.iterations, self.deviation = 0, float("inf")

    def run(self, target: float, most: int = _MOST_ITERATIONS) -> Generator[float, None, "Solve"]:
        """Yields a rough share of the work that is done."""
        tree, check = self.tree, _FIRST_CHECK
        yield from (0.0 for _ in tree.grow())
        self._walk = Walk(tree.points, tree.pots, tree.paid, tree.levels[-1], self._values.tables)
        batch, ranges = max(_POINTS_A_PAUSE // len(tree.points), 1), self._dealt(tree.spot.ranges)
        while self.deviation > target and self.iterations < most:
            while count := min(batch, check - self.iterations):
                self._walk.iterate(ranges, self.iterations + 1, count)
                self.iterations += count
                yield self.iterations / (self.iterations + _FIRST_CHECK)
            self.deviation = max(
                self.result(seat, exploit=True) - self.result(seat)
                for seat in tree.spot.turn.betting.live
            )
            check = min(check * 3 // 2, most)
        return self

    def result(self, seat: int, *, exploit: bool = False) -> float:
        """A seat's mean winnings in big blinds, less all that it has bet."""
        ranges = self._dealt(self.tree.spot.ranges)
        met, values, *_ = self._walk.values(ranges, 0, seat, exploit=exploit)
        held = list(map(mul, ranges[seat], COMBOS))
        return fsum(map(mul, held, values)) / fsum(map(mul, held, met))

    def _dealt(self, ranges: Sequence[ByStart]) -> list[ByStart]:
        return [list(map(mul, shares, self._deals)) for shares in ranges]

    def strategy(self, point: int) -> list[ByStart]:
        return self._walk.strategy(point)

    def choice(self, point: int, ranges: Sequence[ByStart]) -> Choice:
        turn, options = self.tree.turns[point], self.tree.options[point]
        betting, seat = turn.betting, turn.betting.player
        met, _, *after = self._walk.values(self._dealt(ranges), point, seat, exploit=True)
        sunk = int(betting.bets[seat]) / BLIND
        evs = [
            [0.0 if option == FOLD else v / m + sunk for v, m in zip(row, met, strict=True)]
            for option, row in zip(options, after, strict=True)
        ]
        held = [n * share * m for n, share, m in zip(COMBOS, ranges[seat], met, strict=True)]
        total, shares = fsum(held), self.strategy(point)
        weights = [each / total for each in held]
        best = list(map(max, zip(*evs, strict=True)))
        slack = fsum(
            weight * share * (most - ev)
            for mix, row in zip(shares, evs, strict=True)
            for weight, share, most, ev in zip(weights, mix, best, row, strict=True)
        )
        pot = int(betting.total_pot + betting.to_call) / BLIND
        is_multiway = len(turn.entered.intersection(betting.live) - {seat}) > 1
        error = self._values.model.error * pot * (_MULTIWAY_ERROR if is_multiway else 1)
        return Choice(turn, options, shares, evs, weights, error + 2 * slack)


def limping(spot: Spot, choice: Choice) -> Spot:
    """The game after a limp that the solver leaves out, made with the marginal hands."""
    gains = map(max, zip(*choice.evs[1:], strict=True))
    limpers = [max(1 - abs(gain) / _MARGIN, _TRAPS * (gain > 0)) for gain in gains]
    ranges = narrowed(spot.ranges, spot.turn.betting.player, limpers)
    return spot._replace(ranges=ranges, total=None, limps=True)


def with_limp(choice: Choice, limp: Solve) -> Choice:
    """A limp that were best would be made with other hands, so it counts for less than a raise."""
    ranges = limp.tree.spot.ranges
    (found,) = limp.choice(0, ranges).evs
    others = map(max, zip(*choice.evs, strict=True))
    evs = [min(ev, most - 1 / BLIND) for ev, most in zip(found, others, strict=True)]
    return choice._replace(
        options=[FOLD, CALL, *choice.options[1:]],
        shares=[choice.shares[0], [0.0] * STARTS, *choice.shares[1:]],
        evs=[choice.evs[0], evs, *choice.evs[1:]],
        limpers=ranges[choice.turn.betting.player],
    )


def narrowed(ranges: Sequence[ByStart], seat: int, shares: ByStart) -> tuple[ByStart, ...]:
    """With the seat's likeliest hand at 1. Slivers go, since each hand that is left costs time."""
    kept = list(map(mul, ranges[seat], shares))
    most = max(kept)
    own = tuple(round(weight / most, 2) for weight in kept)
    return (*ranges[:seat], own, *ranges[seat + 1 :])
