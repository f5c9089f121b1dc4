"""Solves before the flop, kept from one input to the next, and the games that buttons offer."""

from collections.abc import Container, Generator, Sequence
from fractions import Fraction
from typing import TypeAlias

from potmath._app.state import State
from potmath._app.views.grid import fullness
from potmath.betting import Rake
from potmath.play import Action
from potmath.preflop_solver import PreflopCache, PreflopGame, PreflopNode, solve_preflop_steps
from potmath.ranges import HANDS, Range

NodeSteps: TypeAlias = Generator[float, None, PreflopNode]
_Question: TypeAlias = tuple[PreflopGame, tuple[Action, ...]]

DEPTHS = (10, 15, 20, 30, 40, 60, 100, 200)
LOW_STAKES_RAKE, HIGH_STAKES_RAKE = (Rake(Fraction("0.05"), Fraction(cap)) for cap in ("4", "0.6"))

_NODES_KEPT = 12


class PreflopSolves(State):
    def __init__(self) -> None:
        self.stopped = False
        self._cache = PreflopCache()
        self._nodes: dict[_Question, PreflopNode] = {}
        self._unfinished: dict[_Question, NodeSteps] = {}

    def stop(self) -> None:
        self.stopped = True

    def node(self, game: PreflopGame, actions: Sequence[Action]) -> NodeSteps:
        """If these steps are closed, the same question later goes on from where they got to."""
        question = game, tuple(actions)
        while question not in self._nodes:
            # Taken out while they run, since steps that raise an error cannot go on.
            steps = self._unfinished.pop(question, None)
            steps = steps or solve_preflop_steps(*question, cache=self._cache)
            try:
                share = next(steps)
            except StopIteration as end:
                self._nodes[question] = end.value
            else:
                self._unfinished = {question: steps}
                yield share
        node = self._nodes.pop(question)
        self._nodes = dict([*self._nodes.items(), (question, node)][-_NODES_KEPT:])
        return node


def brought(node: PreflopNode, seat: int) -> Range:
    """A seat's range to the nearest 1%, which leaves out the hands that only stray into it."""
    return Range({combo: round(weight, 2) for combo, weight in node.ranges[seat].weights.items()})


def taking(node: PreflopNode, actions: Container[Action]) -> Range:
    """The part of the acting seat's range that takes any of these actions."""
    weights: dict[int, float] = {}
    for hand, held in fullness(brought(node, node.betting.player).weights).items():
        mix = zip(node.actions, node.strategy[hand], strict=True)
        share = round(held * sum(part for action, part in mix if action in actions), 2)
        weights |= dict.fromkeys(HANDS[hand], share)
    return Range(weights)
