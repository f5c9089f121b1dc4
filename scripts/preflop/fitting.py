"""Ridge regression from lessons to the model's weights."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from potmath._kernel.equity.starting_hands import ORDERS
from potmath._kernel.preflop import ROLES, STARTS
from potmath._pauses import finish
from potmath.cards._deck import HANDS
from potmath.preflop_solver._model import MAIN_TRAITS, RATIOS, blend, showdowns, traits
from potmath.preflop_solver._solve import COMBOS
from potmath.ranges import Range
from scripts.preflop.flops import START_OF, Floats, Flops
from scripts.preflop.lessons import Lesson

RIDGE = 2.0
_FOLDS = 4
_FAR = 0.1


class Rows(NamedTuple):
    """A lesson as a row for each player and starting hand: `gains` are shares less equities.

    A hand far outside the range has little `relevance`, since only its sign matters.
    `terms` has the model's own first, and then the measures of luck.
    """

    name: str
    context: Floats
    hands: Floats
    counts: Floats
    relevance: Floats
    terms: Floats
    gains: Floats


@cache
def _matchups() -> tuple[Floats, Floats]:
    """By own hand and opposing hand: the chance of meeting it, and the equity."""
    met, won, tied = np.array(showdowns()._chances).reshape(STARTS, 3, STARTS).transpose(1, 2, 0)
    return met, (won + tied / 2) / met


@cache
def _terms() -> Floats:
    """The formula's, for each hand out of position and each in position."""
    every, edge = np.array(traits()), _matchups()[1][:, :, None] - 0.5
    own, other = np.broadcast_arrays(every[:, None], every[None])
    first, second = own[:, :, :MAIN_TRAITS], other[:, :, :MAIN_TRAITS]
    pairs = (second[:, :, :, None] * first[:, :, None]).reshape(STARTS, STARTS, -1)
    return np.concatenate([own, other, edge * first, edge * second, pairs, edge**2, edge**3], 2)


def rows_of(lesson: Lesson, flops: Flops, mean_hits: Floats) -> Rows:
    (met, equity), arrival, parts = _matchups(), lesson.arrival, []
    for player in (0, 1):
        facing = met * arrival.ranges[1 - player]
        held = facing.sum(1) * arrival.ranges[player] * COMBOS
        facing /= facing.sum(1, keepdims=True)
        expected = (facing * equity).sum(1)
        starts, found = START_OF[lesson.combos[player]], np.array(lesson.equities[player])
        range_luck = np.average(found, weights=lesson.weights[player]) - np.average(
            expected, weights=held
        )
        hits = flops.hits(lesson.flop)[lesson.combos[player]] - mean_hits[starts]
        luck = np.column_stack([hits, found - expected[starts], np.full(len(starts), range_luck)])
        luck = np.column_stack([luck, luck * (expected[starts, None] - 0.5) * 4])
        hands, counts = np.unique(starts, return_counts=True)
        mean = (starts == hands[:, None]) / counts[:, None]
        formula = -_terms()[:, hands].transpose(1, 0, 2) if player else _terms()[hands]
        terms = (facing[hands, None] @ formula)[:, 0]
        lucks = [3 * mean @ luck * (player == each) for each in (0, 1)]
        gains = mean @ lesson.shares[player] - expected[hands]
        parts.append(
            (
                hands + player * STARTS,
                counts,
                _nearness(arrival.ranges[player])[hands],
                np.hstack([terms, *lucks]),
                gains,
            )
        )
    context = np.outer(np.eye(ROLES)[arrival.role], blend(arrival.ratio)).ravel()
    return Rows(arrival.name, context, *map(np.concatenate, zip(*parts, strict=True)))


def _nearness(shares: Floats) -> Floats:
    """The most that the range holds of each hand, or of one like it that is beside it."""
    grid, nearness = (shares / shares.max()).reshape(13, 13), np.zeros((13, 13))
    for half in (np.tri(13, k=-1), np.eye(13), np.tri(13, k=-1).T):
        around = np.lib.stride_tricks.sliding_window_view(np.pad(grid * half, 1), (3, 3))
        nearness += half * around.max((2, 3))
    return np.minimum(2 * nearness.ravel(), 1)


def _likeness() -> Floats:
    """The prior: weights grow with the stacks, and differ less by role than they have in common."""
    logs = np.log(RATIOS)
    growing = np.sqrt(np.minimum(np.array(RATIOS) / 15, 1))
    near = np.exp(-((logs[:, None] - logs) ** 2) / 4) + 0.01 * np.eye(len(RATIOS))
    same_raiser = np.arange(ROLES)[:, None] % 3 == np.arange(ROLES) % 3
    by_ratio = np.outer(growing, growing) * (1 + 0.5 * near)
    likeness: Floats = np.kron(1 + 0.2 * same_raiser + 0.15 * np.eye(ROLES), by_ratio).astype(
        np.float64
    )
    return likeness


def fit(lessons: Sequence[Rows], trust: Sequence[float], ridge: float = RIDGE) -> Floats:
    """Weights for each role and ratio, with those of the measures of luck."""
    contexts, width = ROLES * len(RATIOS), lessons[0].terms.shape[1]
    square, target = np.zeros((contexts, width, contexts, width)), np.zeros((contexts, width))
    for rows, weight in zip(lessons, trust, strict=True):
        weighed = rows.terms.T * (weight * np.sqrt(rows.counts) * (_FAR + rows.relevance))
        own = weighed @ rows.terms
        target += np.outer(rows.context, weighed @ rows.gains)
        for one, other in product(np.flatnonzero(rows.context), repeat=2):
            square[one, :, other] += rows.context[one] * rows.context[other] * own
    prior = ridge * np.kron(np.linalg.inv(_likeness()), np.eye(width))
    solved = np.linalg.solve(square.reshape(prior.shape) + prior, target.ravel())
    return solved.astype(np.float64).reshape(contexts, width)


def model_weights(weights: Floats) -> list[list[list[float]]]:
    found: list[list[list[float]]]
    found = weights[:, : _terms().shape[2]].reshape(ROLES, len(RATIOS), -1).tolist()
    return found


def unseen_errors(
    lessons: Sequence[Rows], trust: Sequence[float], ridge: float = RIDGE
) -> tuple[float, float]:
    """The root mean square error of a relevant hand's share: the model's, and that of raw equity.

    Each lesson of full trust is predicted by a fit without it. The luck of two flops is unrelated,
    so the mean product of two misses in the same spot is the square of the error that they share.
    """
    sums: dict[str, Floats] = defaultdict(lambda: np.zeros((5, 2 * STARTS)))
    own = _terms().shape[2]
    for fold in range(_FOLDS):
        unseen = [at for at in range(fold, len(lessons), _FOLDS) if trust[at] == 1]
        weights = fit(lessons, [0 if at in unseen else t for at, t in enumerate(trust)], ridge)
        for rows in (lessons[at] for at in unseen):
            used = rows.context @ weights
            raw = rows.gains - rows.terms[:, own:] @ used[own:]
            miss = raw - rows.terms[:, :own] @ used[:own]
            sums[rows.name][:, rows.hands.astype(int)] += (rows.relevance > 0.5) * np.array(
                [
                    miss,
                    miss**2,
                    raw,
                    raw**2,
                    np.ones_like(raw),
                ]
            )
    miss, miss_squares, raw, raw_squares, count = np.hstack(list(sums.values()))
    pairs = (count * (count - 1)).sum()
    shared = (miss**2 - miss_squares).sum() / pairs, (raw**2 - raw_squares).sum() / pairs
    return float(np.sqrt(max(shared[0], 0))), float(np.sqrt(shared[1]))


def together() -> list[float]:
    """`Model.together`, from three-way showdowns against ranges of several widths."""
    texts = (
        "TT+, AQs+, AKo",
        "22+, A2s+, K9s+, QTs+, JTs, T9s, ATo+, KQo",
        "22+, A2+, K2s+, Q6s+, J7s+, T7s+, 97s+, 86s+, 76s, 65s, K9o+, Q9o+, J9o+, T9o",
    )
    weights = [Range.parse(text).weights for text in texts]
    ranges = [[held.get(combos[0], 0) for combos in HANDS.values()] for held in weights]
    shares = np.array([(order[0] == max(order)) / order.count(max(order)) for order in ORDERS])
    (met, equity), top, bottom = _matchups(), np.zeros(STARTS), np.zeros(STARTS)
    for pair in ((0, 1), (1, 1), (1, 2), (2, 2)):
        counts = np.array(finish(showdowns().sample(ranges[pair[0]], ranges[pair[1]], 100_000))[0])
        one, other = ((met * equity) @ ranges[at] / (met @ ranges[at]) for at in pair)
        spread = np.sqrt(one * (1 - one) * other * (1 - other))
        top += spread * (counts @ shares / counts.sum(1) - one * other)
        bottom += spread**2
    return [float(each) for each in top / bottom]
