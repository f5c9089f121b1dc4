"""How far a sketch or a quick flop is from the full game, in what a hand loses by each action.

The full flops take a quarter of an hour, and are kept in .cache/flop-errors/.
"""

import pickle
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from potmath.cards import Combo
from potmath.play import Action
from potmath.review._cost import solve_error
from potmath.solver import Game, Later, Node, Solution, solve
from potmath.solver._export import street_decisions
from scripts.bench.measure import heading, row
from scripts.bench.quick_flop import FLOPS
from scripts.bench.workloads import A, B
from scripts.site.files import write_atomically
from scripts.site.paths import CACHE

_BETS = "75%; flop: 33% 75%"
_THREE_BETS = "99+,AJs+,A5s,A4s,KTs+,QTs+,JTs,T9s,76s,65s,AQo+,KQo"
_CALLS = "22-JJ,A9s-AQs,A5s,KTs+,QTs+,J9s+,T9s,98s,87s,76s,AQo,AJo,KQo"
POTS = {
    "Single-raised": [Game(flop, B, A, 55, 975, _BETS, "flop: 4x") for flop in FLOPS],
    "3-bet": [
        Game(flop, _THREE_BETS, _CALLS, 225, 890, _BETS, "flop: 3x")
        for flop in ("Qd9s3c", "Td7d5s", "Ac8c8s", "Js6s4s")
    ],
}
_SOLVES: tuple[tuple[Later, float], ...] = (("sketch", 0.01), ("sketch", 0.005), ("quick", 0.005))
_FULL_TARGET = 0.003
_CHARGED, _HARMLESS = 0.05, 0.02  # of the pot: a false alarm is charged the one and loses the other


class Truth(NamedTuple):
    """A decision of the full game, and the `chance` of reaching it."""

    chance: float
    pot: float
    weights: Mapping[Combo, float]
    evs: Mapping[Combo, Sequence[float]]


def run() -> None:
    columns = (
        "Worst oop_ev",
        "Following it costs",
        "False alarms",
        "19 in 20 within",
        "Error shown covers",
    )
    heading("Pot", "Solve", *columns)
    for name, games in POTS.items():
        for later, target in _SOLVES:
            found = [
                _compared(game, solve(game.with_later(later), target, threads=1)) for game in games
            ]
            weight, loss, true, error, is_best = np.array([r for _, rows in found for r in rows]).T
            miss, charged = abs(loss - true), weight * (loss > _CHARGED)
            row(
                name,
                f"{later}, {target:.1%}",
                f"{max(gap for gap, _ in found):.2%}",
                f"{np.average(true, weights=weight * is_best):.3%}",
                f"{np.average(true < _HARMLESS, weights=charged):.1%}",
                f"{np.quantile(miss, 0.95, weights=weight, method='inverted_cdf'):.1%}",
                f"{np.average(miss <= error, weights=weight):.1%}",
            )


def _compared(game: Game, solution: Solution) -> tuple[float, list[tuple[float, ...]]]:
    """The gap in value, and a row for each decision, hand and action, with figures in pots."""
    value, truths = _full(game)
    rows = list[tuple[float, ...]]()
    for node in street_decisions(solution.node()):
        chance, pot, weights, true_evs = Truth(*truths[node.line])
        error = solve_error(node, solution.accuracy) / pot
        for combo in weights.keys() & true_evs.keys() & node.best_evs.keys():
            evs, true = node.best_evs[combo], true_evs[combo]
            for at, ev in enumerate(evs):
                losses = (max(evs) - ev) / pot, (max(true) - true[at]) / pot
                rows.append((chance * weights[combo], *losses, error, at == evs.index(max(evs))))
    return abs(solution.evs[0] - value) / float(game.pot), rows


def _full(game: Game) -> tuple[float, dict[str, Truth]]:
    path = CACHE / "flop-errors" / f"{game.board}.pickle"
    if not path.exists():
        solution = solve(game, _FULL_TARGET)
        truths = {node.line: tuple(_truth(node)) for node in street_decisions(solution.node())}
        write_atomically(path, pickle.dumps((solution.evs[0], truths)))
    kept: tuple[float, dict[str, Truth]] = pickle.loads(path.read_bytes())
    return kept


def _truth(node: Node) -> Truth:
    steps = ((before, step) for before, step in node.history if isinstance(step, Action))
    chance = prod(before.frequencies[before.actions.index(step)] for before, step in steps)
    return Truth(chance, float(node.pot), dict(node.weights), dict(node.best_evs))
