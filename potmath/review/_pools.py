"""How people really play: for each action, how much likelier some hands are to take it than others.

Before the flop a player is mostly like the solver, with mistakes that grow rarer as they grow
dearer. After it, an action depends on the hand's equity against the ranges so far, on its draws, on
the street, the size and the number of opponents. No hand is ever impossible. `make player-model`
fits the figures.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, fsum, log, log2
from operator import mul
from typing import Literal, NamedTuple, TypeAlias

from potmath._kernel import classify
from potmath._kernel.preflop import ByStart
from potmath.cards import Card, Combo
from potmath.equity._heads_up import equities
from potmath.hands._classes import MADE, _decode
from potmath.play import CALL, Action, Betting
from potmath.preflop_solver._solve import Choice
from potmath.ranges import Range
from potmath.review import _fitted

Pool: TypeAlias = Literal["low-stakes", "strong"]
"""Whose play the opponents' is taken to be like."""

KINDS = ("check", "bet", "call", "raise", "fold")
EQUITIES = (0, 0.2, 0.4, 0.6, 0.8, 0.93, 1)  # where the curve of an action's likelihood may bend
SHAPES = ("other", "big draw", "gutshot", "no pair", "top pair", "strong")
CURVES = 4  # one for each of a `Situation`'s `measures`
TILTS = 6  # how many `tilts` it has
LEAST_LIKELY = 0.004  # beside the hand that is likeliest to take the action

# Curves over `EQUITIES`. The first is half the log of their odds.
_SLOPE = (-2.3, -0.7, -0.2, 0.2, 0.7, 1.2, 2.3)
_WEAK, _MIDDLING = (1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 0, 0)
_USUALLY_WEAK = 0.27  # of a range
_NO_PAIR = SHAPES.index("no pair")
_STRONG = {each.name for each in MADE[: [each.name for each in MADE].index("overpair")]}
_RERAISING = {"low-stakes": 0.8, "strong": 0.4}
_BIG_DRAWS = {"flush draw", "open-ended", "double gutshot"}
_USUAL_SIZE, _WIDEST_SIZE = 0.6, 1.2  # of the pot, and the log of the furthest ratio that counts


class Habits(NamedTuple):
    """One pool's figures.

    Attributes:
        straying: How often a choice before the flop is not the solver's.
        scale: The loss, in pots, that makes such a choice e times rarer.
        leanings: The log of how much more a call and a raise appeal than a fold of the same EV,
            and how that grows for a raise with the hand's worth.
        folding: The weights of `river_terms`, for the log of the odds of a fold.
        weights: For each of `KINDS`: the `CURVES` over `EQUITIES`, a term for each of `SHAPES`,
            their changes with the size, and then the `TILTS`.
        reraising: The part of a deep all-in re-raise that is simply the best hands. It is a rule of
            thumb, since too few are shown to fit it.
    """

    straying: float
    scale: float
    leanings: Sequence[float]
    folding: Sequence[float]
    weights: Sequence[Sequence[float]]
    reraising: float = 0.0


class Situation(NamedTuple):
    """An action after the flop, and what each combo has as it is taken.

    Attributes:
        lateness: From 0 on the flop to 1 on the river.
        size: The log of the bet's size beside a usual one. For a check, 1 if it is first to act.
        crowd: 0 against one opponent, 1 against two, and 2 against four.
        weak: The share of the player's range that has little equity.
        unpaired: The share that has neither a pair nor a draw.
    """

    kind: int
    lateness: float
    size: float
    crowd: float
    weak: float
    unpaired: float
    equities: dict[Combo, float]
    shapes: Sequence[int]

    @property
    def measures(self) -> tuple[float, ...]:
        return 1, self.lateness, self.size, self.lateness * self.size

    @property
    def tilts(self) -> list[list[float]]:
        """Fixed patterns over `EQUITIES` and then `SHAPES`, which have one weight each.

        People bluff a river about as often whether they bring many weak hands to it or few, so each
        of a few is likelier to bet.
        """
        river, usual = float(self.lateness == 1), _log_odds(_USUALLY_WEAK)
        weak, unpaired = (river * (_log_odds(each) - usual) for each in (self.weak, self.unpaired))
        curves = (self.crowd, _SLOPE), (weak, _WEAK), (river, _WEAK), (river, _MIDDLING)
        no_pair = [0] * len(EQUITIES) + [at == _NO_PAIR for at in range(len(SHAPES))]
        return [
            *([height * point for point in curve] + [0] * len(SHAPES) for height, curve in curves),
            *([height * point for point in no_pair] for height in (unpaired, river)),
        ]


@cache
def habits_of(pool: Pool) -> Habits:
    (straying, scale, *leanings), folding, *weights = (
        list(map(float, row.split())) for row in _fitted.POOLS[pool].split(";")
    )
    return Habits(straying, scale, leanings, folding, weights, _RERAISING[pool])


def before_flop(habits: Habits, choice: Choice, option: int) -> ByStart:
    """The share of each starting hand that takes an option."""
    strays, straying = choice.softened(habits.scale, habits.leanings)[option], habits.straying
    shares = [
        (1 - straying) * share + straying * stray
        for share, stray in zip(choice.shares[option], strays, strict=True)
    ]
    least = LEAST_LIKELY * max(shares) or 1.0
    return [max(share, least) for share in shares]


def situation(
    own: Range, rivals: Iterable[Range], board: Sequence[Card], betting: Betting, action: Action
) -> Situation:
    versus: dict[Combo, float] = {}
    for hands in rivals:
        total = hands.combos
        for combo, weight in hands.weights.items():
            versus[combo] = versus.get(combo, 0) + weight / total
    found = equities(own.weights, versus, board)
    shapes = list(map(_shape, classify.every_combo(board)))
    lateness, size = (len(board) - 3) / 2, _size(betting, action)
    crowd = log2(len(betting.live) - 1)
    weak = fsum(own.weights[combo] * _along(_WEAK, found[combo]) for combo in found) / own.combos
    unpaired = own.only(combo for combo in found if shapes[combo] == _NO_PAIR).combos / own.combos
    return Situation(KINDS.index(action.kind), lateness, size, crowd, weak, unpaired, found, shapes)


def after_flop(habits: Habits, seen: Situation) -> dict[Combo, float]:
    """How likely each combo is to act so, beside the likeliest."""
    weights, count = habits.weights[seen.kind], len(EQUITIES)
    curves, shapes = weights[: CURVES * count], weights[CURVES * count : -TILTS]
    tilt = [sum(map(mul, each, weights[-TILTS:])) for each in zip(*seen.tilts, strict=True)]
    curve = [sum(map(mul, seen.measures, curves[at::count])) + tilt[at] for at in range(count)]
    by_shape = [
        shapes[at] + seen.size * shapes[len(SHAPES) + at] + tilt[count + at]
        for at in range(len(SHAPES))
    ]
    logs = {
        combo: _along(curve, equity) + by_shape[seen.shapes[combo]]
        for combo, equity in seen.equities.items()
    }
    most = max(logs.values(), default=0)
    return {combo: max(exp(each - most), LEAST_LIKELY) for combo, each in logs.items()}


def river_terms(
    own: Range, rival: Range, board: Sequence[Card], facing: Betting
) -> dict[Combo, tuple[float, ...]]:
    """What a fold to a river wager depends on. `rival` is the bettor's range before it.

    People go by how good their hand is in itself, as well as by how it does against that range.
    """
    anything = dict.fromkeys(Range.parse("random").without(board).weights, 1.0)
    alone, against = (equities(own.weights, each, board) for each in (anything, rival.weights))
    size, is_raise = _size(facing, CALL), float(facing.bets[facing.player] > 0)
    return {
        combo: (1.0, _log_odds(alone[combo]), _log_odds(equity), size, is_raise)
        for combo, equity in against.items()
    }


def river_folds(
    habits: Habits, own: Range, rival: Range, board: Sequence[Card], facing: Betting
) -> dict[Combo, float]:
    """How often each combo folds to a river wager."""
    terms = river_terms(own, rival, board, facing).items()
    return {combo: 1 / (1 + exp(-sum(map(mul, habits.folding, row)))) for combo, row in terms}


def _along(curve: Sequence[float], equity: float) -> float:
    at = bisect(EQUITIES, equity, 1, len(EQUITIES) - 1)
    part = (equity - EQUITIES[at - 1]) / (EQUITIES[at] - EQUITIES[at - 1])
    return curve[at - 1] + part * (curve[at] - curve[at - 1])


def _log_odds(share: float) -> float:
    return log((share + 0.01) / (1.01 - share))


def _size(betting: Betting, action: Action) -> float:
    if action.kind == "check":
        return float(len(betting.waiting) > 1)
    if action.aggressive:
        chips = min(action.amount, betting.effective_stack) - betting.faced
        pot = betting.total_pot + betting.to_call
    else:
        chips, pot = betting.to_call, betting.total_pot - betting.to_call
    size = log(chips / pot / _USUAL_SIZE) if chips > 0 else -_WIDEST_SIZE
    return max(min(size, _WIDEST_SIZE), -_WIDEST_SIZE)


@cache
def _shape(code: int) -> int:
    names = (
        {each.name for each in _decode(code)} if code >> classify.DRAW_BITS < len(MADE) else set()
    )
    if names & _STRONG:
        return 5
    if names & {"overpair", "top pair"}:
        return 4
    if names & _BIG_DRAWS:
        return 1
    return 2 if "gutshot" in names else 3 * bool(names & {"ace high", "no made hand"})
