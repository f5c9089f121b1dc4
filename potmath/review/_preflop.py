"""The solver's view of a real decision before the flop.

Amounts are rounded a little, so that most hands of a session meet a spot that is solved already.
"""

from array import array
from bisect import bisect
from collections.abc import Generator, Sequence
from fractions import Fraction
from functools import partial
from typing import cast

from potmath._kernel.preflop import ByStart
from potmath.betting import NO_RAKE, Rake
from potmath.histories import Hand
from potmath.play import CALL, Action, Betting
from potmath.preflop_solver._menu import BLIND, Turn, every_option, rescaled, shuns_limp
from potmath.preflop_solver._model import fitted
from potmath.preflop_solver._solve import Choice, Solve, limping, with_limp
from potmath.preflop_solver._tree import Spot

_AMOUNTS = (
    *(200, 225, 250, 300, 350, 400, 450, 500, 550, 600, 650, 700, 750, 800, 900, 1000),
    *(round(10 * 1.1**step) * BLIND for step in range(1, 50)),
)
_DEPTHS = (3500, 4500, 6500, 10_000, 16_000)  # while little is at stake, these stand for all
_ROUGH_AMOUNTS = (
    *(200, 250, 350, 500, 750, 1100, 1600, 2300, 3300),
    *(4700, 6800, 10_000, 14_500, 21_000, 30_000, 50_000, 100_000),
)
_ROUGH_DEPTHS = (4000, 10_000)
_SHORT = 3000
_AT_STAKE = 0.15  # of the stack, from which its exact size matters
_MUCH_SHORTER = 0.6
_SAME_SIZE = 1.45  # raises within this ratio are made with much the same hands
_TARGET = 0.002  # of the pot
_MOST_ITERATIONS = 108
_RAKE, _CAP_MONEY, _CAPS = 0.05, 3, (60, 100, 150, 300, 400)
_MOST_KEPT = 6000

_choices: dict[tuple[Spot, bool], Choice] = {}


def usual_rake(hand: Hand) -> Rake:
    """A hand that ends before the flop shows no rake, so games for money get a common one."""
    if hand.tournament or not hand.currency:
        return NO_RAKE
    return Rake(_RAKE, _nearest(_CAPS, float(hand.in_blinds(Fraction(_CAP_MONEY))) * BLIND) / BLIND)


def solved_choice(
    turn: Turn, action: Action, ranges: tuple[ByStart, ...], rake: Rake, *, rough: bool
) -> Generator[float, None, tuple[Choice, int | None]]:
    """The decision of a `turn` in big blinds, and the option that stands for `action`.

    There is none for a fold with nothing to call. A `rough` one is good enough for a range.
    """
    amounts, depths = (_ROUGH_AMOUNTS, _ROUGH_DEPTHS) if rough else (_AMOUNTS, _DEPTHS)
    rounded = turn._replace(betting=_rounded(turn, amounts, depths))
    options, total = every_option(rounded, None), None
    wanted = _grid(amounts, min(action.amount, turn.betting.effective_stack))
    if action.aggressive and action.amount >= turn.betting.effective_stack:
        wanted = int(rounded.betting.effective_stack)
    if action.aggressive and not any(_is_like(each, wanted) for each in options):
        total = wanted
    spot = Spot(rounded, ranges, rake, None, total)
    choice = yield from _choice(spot, limp=action == CALL and shuns_limp(rounded))
    return choice, _option(choice.options, action, wanted)


def _choice(spot: Spot, *, limp: bool) -> Generator[float, None, Choice]:
    if (spot, limp) in _choices:
        return _choices[spot, limp]
    target = _TARGET * int(spot.turn.betting.total_pot) / BLIND
    values = fitted(len(spot.ranges))
    if limp:
        choice = yield from _choice(spot, limp=False)
        limped = yield from Solve(limping(spot, choice), values).run(target, _MOST_ITERATIONS)
        choice = with_limp(choice, limped)
    else:
        solve = yield from Solve(spot, values).run(target, _MOST_ITERATIONS)
        choice = solve.choice(0, spot.ranges)
    if len(_choices) >= _MOST_KEPT:
        _choices.clear()
    evs, weights = [array("f", row) for row in choice.evs], array("f", choice.weights)
    return _choices.setdefault((spot, limp), choice._replace(evs=evs, weights=weights))


def _option(options: Sequence[Action], action: Action, total: int) -> int | None:
    places = [at for at, option in enumerate(options) if option.kind == action.kind]
    if action.aggressive:  # Rounding may have made a raise of a few chips into a call.
        return min(places, key=lambda at: abs(options[at].amount - total), default=len(options) - 1)
    return places[0] if places else None


def _is_like(option: Action, total: int) -> bool:
    smaller, larger = sorted((int(option.amount), total))
    return option.aggressive and larger <= _SAME_SIZE * smaller


def _nearest(amounts: Sequence[int], amount: float) -> int:
    above = bisect(amounts, amount, 1, len(amounts) - 1)
    return amounts[above - (amount**2 < amounts[above - 1] * amounts[above])]


def _grid(amounts: Sequence[int], blinds: Fraction) -> int:
    amount = float(blinds) * BLIND
    if amount >= amounts[0]:
        return _nearest(amounts, amount)
    return max(round(amount / 10) * 10, int(amount > 0))


def _rounded(turn: Turn, amounts: Sequence[int], depths: Sequence[int]) -> Betting:
    real, seat = turn.betting, turn.betting.player
    betting = rescaled(real, partial(_grid, amounts))
    stacks, bets, live = list(map(int, betting.stacks)), list(map(int, betting.bets)), real.live
    if real.to_call:  # which rounding must not take away
        bets[seat] = min(bets[seat], int(betting.faced) - 1)
    rivals = [stacks[each] for each in live if each in turn.entered and each != seat]
    depth = int(betting.effective_stack)
    if max(rivals, default=0) > 2 * _SHORT:
        depth = min(depth, max(rivals))
    is_deep = depth > _SHORT and int(betting.faced) < _AT_STAKE * depth
    depth = _nearest(depths, depth) if is_deep else depth
    for each, (stack, bet) in enumerate(zip(stacks, bets, strict=True)):
        matters = each in turn.entered or depth <= _SHORT
        if each not in live:
            stacks[each] = bet + 1
        elif stack > bet:
            is_short = stack < (_MUCH_SHORTER if is_deep else 1) * depth
            stacks[each] = max(stack if matters and is_short else depth, bet + 1)
    # Rounding must not turn a full raise into one too small to reopen the betting.
    answered = tuple(
        None if total is None or real.faced - total >= real.last_raise else betting.faced
        for total in real.answered
    )
    return betting._replace(
        answered=answered,
        stacks=cast("tuple[Fraction, ...]", tuple(stacks)),
        bets=cast("tuple[Fraction, ...]", tuple(bets)),
        paid=(Fraction(0),) * len(bets),
        last_raise=cast(
            "Fraction",
            min(betting.last_raise, betting.faced // 2) if turn.raises else betting.last_raise,
        ),
    )
