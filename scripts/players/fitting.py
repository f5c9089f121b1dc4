"""The figures under which the cards that were really held are likeliest."""

from collections.abc import Sequence
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from potmath.preflop_solver._menu import BLIND
from potmath.preflop_solver._solve import COMBOS
from potmath.review._pools import CURVES, EQUITIES, KINDS, LEAST_LIKELY, Habits
from scripts.players.samples import TERMS, Contest, Line, Reply, Samples
from scripts.preflop.flops import Floats

_RIDGE, _SMOOTHING = 1.0, 4.0
_LIKENESS = 5  # Another pool's weights are a better guess than none, and are held to more firmly.
_NEWTON_STEPS, _HALVINGS = 10, 5
_ACTIONS = ("fold", "call", "raise")


def before_flop(lines: Sequence[Line]) -> tuple[float, float, list[float]]:
    """A search that tries a step each way along each figure, with ever smaller steps."""
    steps = [(at, *step) for at, line in enumerate(lines) for step in line.choices]
    losses, kinds = np.full((len(steps), 4, len(COMBOS)), -np.inf), np.zeros((len(steps), 4), int)
    worths = np.zeros((len(steps), 1, len(COMBOS)))
    for row, (_, choice, _) in enumerate(steps):
        evs = np.array(choice.evs) * BLIND / int(choice.turn.betting.total_pot)
        losses[row, : len(evs)] = evs - evs.max(0)
        worths[row] = np.sqrt(np.maximum(evs.max(0), 0))
        kinds[row, : len(evs)] = [
            _ACTIONS.index(each.kind.replace("check", "fold")) for each in choice.options
        ]
    owners, taken = [step[0] for step in steps], [step[2] for step in steps]
    solver = np.array([choice.shares[option] for _, choice, option in steps])
    eager = (kinds == _ACTIONS.index("raise"))[:, :, None] * worths
    later, trust = np.array([line.later for line in lines]), [line.weight for line in lines]

    def score(figures: Floats) -> float:
        straying, scale = 1 / (1 + np.exp(-figures[0])), np.exp(figures[1])
        leans = np.array([0, *figures[2:4]])[kinds, None] + figures[4] * eager
        odds = np.exp(losses / scale + leans)
        shares = (1 - straying) * solver + straying * odds[range(len(steps)), taken] / odds.sum(1)
        logs = np.zeros((len(lines), len(COMBOS)))
        least = LEAST_LIKELY * shares.max(1, keepdims=True) + 1e-30
        np.add.at(logs, owners, np.log(np.maximum(shares, least)))
        real = logs[range(len(lines)), [line.start for line in lines]]
        fits = real - np.log((np.exp(logs) * later).sum(1))
        return float(fits @ trust - figures[[0, 2, 3]] @ figures[[0, 2, 3]] / 2)

    best = np.array([0, -2.5, 0, -2, 2])
    for halving in range(_HALVINGS):
        for _ in range(4):
            moves = (
                sign * 0.5**halving * axis for sign, axis in product((1, -1), np.eye(len(best)))
            )
            best = max([best, *(best + move for move in moves)], key=score)
    return float(1 / (1 + np.exp(-best[0]))), float(np.exp(best[1])), best[2:].tolist()


def after_flop(contests: Sequence[Contest], usual: Floats) -> list[list[float]]:
    """Newton's method, with a penalty on the gaps from the `usual` weights, and on their bends."""
    terms = np.array([contest.terms for contest in contests], np.float32)
    terms -= terms[:, :1].copy()
    offsets, flat = np.array([each.offsets for each in contests]), terms.reshape(-1, terms.shape[2])
    trust = np.array([[each.weight] for each in contests], np.float32)
    bends, curves = np.diff(np.eye(len(EQUITIES)), 2, axis=0), CURVES * len(EQUITIES)
    own = _RIDGE * np.eye(TERMS)
    stiffness = _SMOOTHING * np.diag([1] + [4] * (CURVES - 1))
    own[:curves, :curves] += np.kron(stiffness, bends.T @ bends)
    own *= _LIKENESS if usual.any() else 1
    penalty, weights = np.kron(np.eye(len(KINDS)), own), usual.copy()
    for step in range(_NEWTON_STEPS):
        odds = np.exp(offsets + terms @ weights.astype(np.float32))
        chances = (odds / odds.sum(1, keepdims=True)).astype(np.float32)
        means = (chances[:, None] @ terms)[:, 0]
        curvature = (
            (flat.T * (chances * trust).ravel()) @ flat - means.T @ (trust * means) + penalty
        )
        weights -= min(0.4 + step / 5, 1) * np.linalg.solve(
            curvature, (trust * means).sum(0) + penalty @ (weights - usual)
        )
    rows: list[list[float]] = weights.reshape(len(KINDS), TERMS).tolist()
    return rows


def folding(replies: Sequence[Reply]) -> list[float]:
    """Known cards tell which hands fold, and then opponents' whole ranges how many do.

    A bluff is valued by the second, which one hero's habits and a flaw in the ranges would skew.
    """
    seen, unseen = ([each for each in replies if each.unseen == kind] for kind in (False, True))
    everything = np.ones(replies[0].terms.shape[1], bool)
    weights = _regressed(seen, np.zeros(len(everything)), everything)
    same_for_every_hand = np.all([np.ptp(each.terms, axis=0) == 0 for each in unseen], axis=0)
    return [float(each) for each in _regressed(unseen, weights, same_for_every_hand)]


def _regressed(replies: Sequence[Reply], start: Floats, free: NDArray[np.bool_]) -> Floats:
    """Logistic regression, in which unseen cards count by their chance given the reply."""
    terms = np.vstack([reply.terms for reply in replies])
    owners = np.repeat(np.arange(len(replies)), [len(reply.terms) for reply in replies])
    chances = np.concatenate([reply.chances for reply in replies])
    folded, trust = np.array([(reply.folded, reply.weight) for reply in replies])[owners].T
    weights, moving, penalty = start.copy(), terms[:, free], _RIDGE * np.eye(free.sum())
    for _ in range(4 * _NEWTON_STEPS):
        folds = 1 / (1 + np.exp(-terms @ weights))
        counts = chances * np.where(folded, folds, 1 - folds)
        counts *= trust / np.bincount(owners, counts)[owners]
        curvature = (moving.T * counts * folds * (1 - folds)) @ moving + penalty
        slope = counts * (folded - folds) @ moving - penalty @ (weights - start)[free]
        weights[free] += np.linalg.solve(curvature, slope)
    return weights


def fit(found: Sequence[Samples], like: Habits | None) -> Habits:
    """Where the samples are few, play after the flop stays near that of the pool it is `like`."""
    usual = np.ravel(like.weights) if like else np.zeros(len(KINDS) * TERMS)
    lines, contests, replies = (list(chain(*each)) for each in zip(*found, strict=True))
    return Habits(*before_flop(lines), folding(replies), after_flop(contests, usual))
