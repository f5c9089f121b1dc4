"""Tournament results, which are too skewed for a bell curve."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, groupby
from math import exp, expm1, fsum, inf, isfinite, log, log1p, sqrt
from random import Random

from potmath._numbers import (
    Number,
    Share,
    any_numbers,
    exact,
    make_native,
    require_non_negative,
    require_positive,
)
from potmath._pauses import finish
from potmath.errors import InputError
from potmath.variance._convolution import Sums, convolve
from potmath.variance._solving import require_chance, turning_point

MOST_TOURNAMENTS = 100_000
"""The longest run of tournaments."""
_FINE, _COARSE = 2**16, 2**14


@dataclass(frozen=True)
class TournamentResults:
    """The distribution of the net result of a number of tournaments."""

    _spent: Fraction
    _losses: Sums
    _all: Sums

    @property
    def chance_of_loss(self) -> float:
        """The chance of ending behind. Breaking even is not a loss."""
        return self._losses.below(self._spent)

    @property
    def chance_error(self) -> float:
        """The most that rounding to a grid can have moved that chance."""
        return self._losses.error_below(self._spent)

    @property
    def quantile_error(self) -> float:
        """The most that it can have moved a `quantile`, for a share that is within 0.0001."""
        return max(self._all.blur, self._losses.blur)

    @any_numbers
    def quantile(self, share: Share) -> float:
        """The least result that this share of runs do not exceed."""
        require_chance(share=share)
        sums = self._losses if share <= self.chance_of_loss else self._all
        return float(sums.quantile(float(share)) - self._spent)


@dataclass(frozen=True)
class TournamentGame:
    """A player's results in one kind of tournament. Amounts are all in one currency.

    Each paid place is equally likely, and the chance of a cash is whatever gives the `roi`.

    >>> game = TournamentGame(cost=11, payouts=[45, 27, 18], roi=0.1)
    >>> round(game.cash_chance, 3), round(game.results(100).chance_of_loss, 3)
    (0.403, 0.259)

    Attributes:
        cost: The buy-in with its fee.
        payouts: The prize of each paid place.
        roi: The mean profit as a share of the cost, which may be 0 or less.
    """

    cost: Number
    payouts: Sequence[Number]
    roi: Number

    def __post_init__(self) -> None:
        make_native(self)
        vars(self)["payouts"] = tuple(self.payouts)
        require_positive(cost=self.cost)
        for prize, _ in groupby(self.payouts):
            require_non_negative(payouts=prize)
        if not any(self.payouts):
            raise InputError("There is no prize above 0.", "payouts")
        if not (isfinite(self.roi) and self.roi > -1):
            raise InputError("It must be more than −100%, which is never cashing.", "roi")
        if self._cash_chance > 1:
            most = float((1 + exact(self.roi)) / self._cash_chance - 1)
            cause = f"These payouts cannot give it: cashing every time is an ROI of {most:,.1%}."
            raise InputError(cause.replace("-", "−"), "roi")

    @cached_property
    def _places(self) -> dict[Fraction, int]:
        places: Counter[Fraction] = Counter()
        for prize, tier in groupby(self.payouts):  # a fraction is slow to hash, and tiers are long
            if prize:
                places[exact(prize)] += len(list(tier))
        return places

    @cached_property
    def _cash_chance(self) -> Fraction:
        pool = sum(prize * places for prize, places in self._places.items())
        return (1 + exact(self.roi)) * exact(self.cost) * sum(self._places.values()) / pool

    @cached_property
    def _chances(self) -> dict[Fraction, float]:
        each = self.cash_chance / sum(self._places.values())
        missed = {Fraction(0): float(1 - self._cash_chance)} if self._cash_chance < 1 else {}
        return missed | {prize: each * places for prize, places in self._places.items()}

    @cached_property
    def _nets(self) -> list[tuple[float, float]]:
        """Each net result in buy-ins, with its chance."""
        cost = float(self.cost)
        return [(float(prize) / cost - 1, chance) for prize, chance in self._chances.items()]

    @cached_property
    def _safety(self) -> float:
        """Lundberg's R, per buy-in: the mean of exp(−R × net result) is 1."""
        return turning_point(
            lambda r: fsum(p * expm1(-r * net) for net, p in self._nets) < 0, 1e-40, 500
        )

    @property
    def cash_chance(self) -> float:
        """How often the player wins a prize."""
        return float(self._cash_chance)

    @property
    def sd(self) -> float:
        """The standard deviation of one tournament's result."""
        return self.cost * sqrt(fsum(p * (net - self.roi) ** 2 for net, p in self._nets))

    @any_numbers
    def mean(self, tournaments: int) -> float:
        """The mean profit of this many."""
        return float(self.roi * self.cost * tournaments)

    @any_numbers
    def results(self, tournaments: int) -> TournamentResults:
        """The distribution of their profit, by convolution, for up to 100,000 of them."""
        return finish(self.results_in_steps(tournaments))

    def results_in_steps(self, tournaments: int) -> Generator[float, None, TournamentResults]:
        """`results` in short steps. Yields the share done, and returns them."""
        require_count(tournaments)
        cost = exact(self.cost)
        spent = cost * tournaments
        # A prize that covers every buy-in rules out a loss, and without those the grid is finer.
        small = {prize: chance for prize, chance in self._chances.items() if prize < spent}
        losses = every = yield from convolve(small, tournaments, cost, _FINE)
        if len(small) < len(self._chances):
            every = yield from convolve(self._chances, tournaments, cost, _COARSE)
        return TournamentResults(spent, losses, every)

    @any_numbers
    def ruin_ever(self, bankroll: Number) -> float:
        """An upper bound on the chance of ever being unable to pay for the next entry.

        The true chance is at least the bound for one more buy-in.
        """
        require_positive(bankroll=bankroll)
        spare = max(bankroll / self.cost - 1, 0)
        return exp(-self._safety * spare) if self.roi > 0 else 1.0

    @any_numbers
    def bankroll_needed(self, risk: Share = 0.05) -> float:
        """The bankroll whose `ruin_ever` is `risk`. Without a positive ROI it is infinite."""
        require_chance(risk=risk)
        return self.cost * (1 - log(risk) / self._safety) if self.roi > 0 else inf

    def kelly_bankroll(self) -> float:
        """The bankroll that grows fastest at this buy-in. Without a positive ROI it is infinite."""
        if self.roi <= 0:
            return inf
        return self.cost * turning_point(
            lambda roll: fsum(p * net / (roll + net) for net, p in self._nets) < 0, 1, 1e40
        )

    @any_numbers
    def sample_path(self, tournaments: int, seed: int, steps: int = 100) -> list[float]:
        """One possible run: 0, and then the profit after `tournaments × step // steps` entries."""
        require_count(tournaments)
        require_positive(steps=steps)
        won = [0.0] * (steps + 1)
        for entry, prize in self._cashes(tournaments, Random(seed)):
            won[-(-entry * steps // tournaments)] += prize
        totals = enumerate(accumulate(won))
        return [total - float(self.cost) * (tournaments * step // steps) for step, total in totals]

    @cached_property
    def _prizes(self) -> list[float]:
        return [each for prize, places in self._places.items() for each in [float(prize)] * places]

    def _cashes(self, tournaments: int, random: Random) -> Iterator[tuple[int, float]]:
        """Which entries cash, counted from 1, and for what. It skips each dry spell in one draw."""
        prizes, draw, entry = self._prizes, random.random, 0
        miss = log1p(-self.cash_chance) if self.cash_chance < 1 else -inf
        while (entry := entry + 1 + int(log(1 - draw()) / miss)) <= tournaments:
            yield entry, prizes[int(draw() * len(prizes))]


def require_count(tournaments: int) -> None:
    if not (isinstance(tournaments, int) and 1 <= tournaments <= MOST_TOURNAMENTS):
        raise InputError(f"Give a whole number from 1 to {MOST_TOURNAMENTS:,}.", "tournaments")


@any_numbers
def typical_payouts(entrants: int, pool: Number, paid: Share = 0.15) -> list[float]:
    """A model of a payout table, for a field whose real one is not to hand.

    Each paid place gets one and a half times what an entrant puts into the pool. The rest goes in
    proportion to 1 / place, less that figure for the first unpaid place. Prizes have three digits.

    >>> typical_payouts(20, pool=200)
    [122.0, 50.8, 26.9]
    """
    require_positive(entrants=entrants, pool=pool)
    if not 0 < paid <= 0.5:
        raise InputError("A typical table pays more than 0% and at most 50% of the field.", "paid")
    places = max(round(entrants * paid), 1)
    least = 1.5 * pool / entrants
    weights = [1 / place - 1 / (places + 1) for place in range(1, places + 1)]
    scale = (pool - least * places) / fsum(weights)
    return [float(f"{least + scale * weight:.3g}") for weight in weights]
