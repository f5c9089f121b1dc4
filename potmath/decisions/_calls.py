"""Facing a bet with each combo of a range."""

from math import fsum
from typing import NamedTuple

from potmath import betting
from potmath._numbers import Chips, Share, any_numbers
from potmath.betting import NO_RAKE, Rake
from potmath.cards import Cards, Combo, combo_of
from potmath.cards._deck import unblocked
from potmath.decisions._ranking import best_first, best_part
from potmath.equity._heads_up import equities
from potmath.errors import InputError
from potmath.ranges import Range
from potmath.ranges._deal import deal
from potmath.ranges._holding import holding, require_flop

_EVEN = 1e-9  # of the pot
_INDIFFERENT = 0.005  # of equity, which is about as well as a solve settles one hand's


class Call(NamedTuple):
    """One combo's call. `blocked` is the share of the betting range that its cards rule out."""

    equity: float
    ev: float
    blocked: float


class Calls(NamedTuple):
    """A range against a bet.

    Attributes:
        combos: Each combo's call, the best first. One that blocks the whole bet is left out.
        hands: Those combos, with their weights.
        within_mdf: The best calls that add up to the minimum defence frequency.
        profitable: The calls that win chips.
    """

    combos: dict[Combo, Call]
    hands: Range
    within_mdf: Range
    profitable: Range

    @property
    def marginal(self) -> Combo:
        """The weakest hand that MDF would have you call with."""
        return next(combo for combo in reversed(self.combos) if combo in self.within_mdf.weights)


@any_numbers
def rank_calls(
    hands: str | Range,
    versus: str | Range,
    board: Cards,
    pot: Chips,
    bet: Chips,
    rake: Rake = NO_RAKE,
    *,
    mdf: Share | None = None,
) -> Calls:
    """Each combo's equity and EV against `versus`, the range that bet.

    Against a raise, `bet` is the amount to call, and `mdf` should come from `Spot.mdf`.

    >>> calls = rank_calls("QQ, 33", "AA, 65s", "Ks7h2d9c4s", pot=100, bet=50)
    >>> str(calls.profitable), calls.within_mdf.combos
    ('QQ,33', 8.0)
    """
    dealt = deal([hands, versus], board, "", ["range", "versus"])
    require_flop(dealt)
    own, bettor = dealt.ranges
    equity = equities(own.weights, bettor.weights, dealt.board)
    if not equity:
        raise InputError("No deal is possible: the two ranges need the same cards.", "versus")
    met, total = unblocked(equity, bettor.weights), bettor.combos
    # A call's EV is a straight line in its equity, so two exact points serve every combo.
    losing, winning = (float(betting.call_ev(pot, bet, share, rake)) for share in (0, 1))
    evs = {combo: losing + share * (winning - losing) for combo, share in equity.items()}
    evs = {combo: ev if abs(ev) > _EVEN * pot else 0.0 for combo, ev in evs.items()}
    live = own.only(equity)
    scale = max(live.weights.values())  # keeps tiny weights clear of rounding
    relative = Range({combo: weight / scale for combo, weight in live.weights.items()})
    share = betting.mdf(pot, bet) if mdf is None else mdf
    defended = best_part(relative, equity, max(float(share) * relative.combos, 2e-9))
    return Calls(
        {c: Call(equity[c], evs[c], 1 - met[c] / total) for c in best_first(equity)},
        live,
        Range({combo: weight * scale or scale for combo, weight in defended.weights.items()}),
        live.only(combo for combo, ev in evs.items() if ev > 0),
    )


@any_numbers
def indifferent_calls(calls: Calls, pot: Chips, bet: Chips, rake: Rake = NO_RAKE) -> Range:
    """The hands within half a point of the price, for which a call is as good as a fold.

    Against a solver's bet these are the hands that it mixes, and the signs of their EVs are noise.

    >>> calls = rank_calls("QQ, 99", "AA, 65s:0.76", "Ks7h2d9c4s", pot=100, bet=100)
    >>> str(indifferent_calls(calls, pot=100, bet=100))
    'QQ'
    """
    price = float(betting.call_equity(pot, bet, rake))
    return calls.hands.only(
        c for c, each in calls.combos.items() if abs(each.equity - price) <= _INDIFFERENT
    )


class BluffsNeeded(NamedTuple):
    """The bettor's combos as one hand sees them, after its blockers.

    Attributes:
        value: Those that are ahead of the hand.
        splits: Those that it is level with.
        bluffs: Those that it is ahead of.
        needed: How many bluffs, as good as those, make a call break even. None if no number does.
    """

    value: float
    splits: float
    bluffs: float
    needed: float | None


@any_numbers
def bluffs_needed(
    hand: Cards, versus: str | Range, board: Cards, pot: Chips, bet: Chips, rake: Rake = NO_RAKE
) -> BluffsNeeded:
    """If `versus` has no bluffs, the ones it would need are taken to have no equity.

    >>> bluffs_needed("QsQh", "AA, 65s", "Ks7h2d9c4s", pot=100, bet=100)
    BluffsNeeded(value=6.0, splits=0.0, bluffs=4.0, needed=3.0)
    """
    hole, dealt = holding(hand, board, versus=versus)
    weights = dealt.ranges[1].weights
    theirs = equities(weights, {combo_of(*hole): 1}, dealt.board)
    price = float(betting.call_equity(pot, bet, rake))
    beaten = {combo for combo, share in theirs.items() if share < 0.5 - _EVEN}
    bluffs = fsum(weights[combo] for combo in beaten)
    short = fsum(weights[c] * (price - 1 + share) for c, share in theirs.items() if c not in beaten)
    each = (1 - fsum(weights[c] * theirs[c] for c in beaten) / bluffs if bluffs else 1) - price
    needed = 0.0 if short <= 0 else round(short / each, 12) if each > 0 else None
    value = fsum(weights[c] for c, share in theirs.items() if share > 0.5 + _EVEN)
    splits = fsum(weights[c] for c, share in theirs.items() if abs(share - 0.5) <= _EVEN)
    return BluffsNeeded(value, splits, bluffs, needed)
