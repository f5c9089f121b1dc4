"""How exploitable a quick flop's strategy is in the full game. It takes a quarter of an hour.

One player's flop strategy is locked in the full game, the rest is solved, and the other player
takes a best response. The mean of the two such gains is an upper bound: it also counts whatever
the solve of the later streets has left.
"""

from dataclasses import replace
from statistics import fmean

from potmath._app.calculators.solve import CALCULATOR
from potmath._app.calculators.solve.run import question_of
from potmath.solver import Game, Solution, solve
from potmath.solver._export import street_decisions
from potmath.solver._locks import fixing
from potmath.solver._solution import begin
from potmath.solver._tree import Tuning
from scripts.bench.measure import heading, judged, row
from scripts.bench.workloads import QUICK_FLOP

FLOPS = ("Kh8h4c", "As7d2c", "9h8h7c", "QsJdTc", "Kh8h4h", "7s7h3d", "6d5d2s", "AhKh9d")
_LATER_STREETS_TARGET = 0.002
_MOST = 0.005


def run() -> None:
    heading("Flop", "Quick oop_ev", "The full game's lies in", "Exploitability at most")
    bounds = []
    for flop in FLOPS:
        game, target, _ = question_of(CALCULATOR.fill(QUICK_FLOP | {"board": flop}))
        quick = solve(game, target)
        least, most = value_bounds(quick)
        bounds.append((most - least) / 2 / float(game.pot))
        row(flop, f"{quick.evs[0]:.2f}", f"{least:.2f} to {most:.2f}", f"{bounds[-1]:.2%}")
    row("Mean", "", "", f"{fmean(bounds):.2%} ({judged(f'{_MOST:.1%}', fmean(bounds) <= _MOST)})")


def value_bounds(quick: Solution) -> tuple[float, float]:
    """What player 0 is sure of with the quick flop strategy, and can win against player 1's."""
    full, pot = replace(quick.game, quick=False), float(quick.game.pot)
    against = [_best_reply(full, quick, locked) for locked in (0, 1)]
    return pot * (1 - against[0]), pot * against[1]


def _best_reply(game: Game, quick: Solution, locked: int) -> float:
    """The share of the pot that the other player wins."""
    full = begin(game, _LATER_STREETS_TARGET, (), quick._threads, Tuning())
    nodes = [node for node in street_decisions(quick.node()) if node.player == locked]
    full._restart([fixing(node, node._shares) for node in nodes])
    for _ in full._converge():
        pass
    return full._value(1 - locked, exploit=True)
