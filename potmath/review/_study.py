"""One street solved for a player: how the ranges play it, and what each option was worth."""

from collections.abc import Generator, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from potmath.cards import Combo
from potmath.play import CALL, Action
from potmath.ranges import Range
from potmath.review._cache import StreetCache
from potmath.review._cost import weighed
from potmath.review._decision import RARE_ON_A_STREET, Decision
from potmath.review._trees import StreetToSolve, fitted_game, target_of
from potmath.solver import Game, Node, Solution, solve_steps

_MOST_WORK = 8e9  # bytes times iterations, which is the same on every device
_LEAST_ITERATIONS = 50
_TRACE = 0.001  # of the heaviest combo: enough to be solved, too little to change the reply
_LEAST_KEPT = 0.01
_SCARCE_SIZE = 0.2  # of all the bets or raises made at a decision


class Study(NamedTuple):
    """What is kept of a solve. Its parts go by the count of the street's actions before them.

    Attributes:
        strategies: For each action, the share of each combo that takes it.
        rare: For each action, whether the line is by then too rare to have been solved well.
        decisions: The judged player's.
        calls: After each of their bets and raises, how often each opposing combo calls.
    """

    game: Game
    accuracy: float
    short_of_target: bool
    strategies: list[Mapping[Combo, float]]
    rare: list[bool]
    decisions: dict[int, Decision]
    calls: dict[int, Mapping[Combo, float]]


def studied(
    street: StreetToSolve, hand: Combo, cache: StreetCache
) -> Generator[float, None, Study]:
    ranges = tuple(
        _rescaled(hands, hand if seat == street.hero else None)
        for seat, hands in enumerate(street.ranges)
    )
    street = street._replace(ranges=ranges)
    return cache._outcome((street, hand), _study(street, hand))


def _rescaled(hands: Range, held: Combo | None) -> Range:
    """With the heaviest combo at 1, and a trace at least of the hand that is really held."""
    most = max(hands.weights.values(), default=1)
    weights = {combo: weight / most for combo, weight in hands.weights.items()}
    weights = {combo: weight for combo, weight in weights.items() if weight > _TRACE**2}
    if held is not None:
        weights[held] = max(weights.get(held, 0), _TRACE)
    return Range(weights)


def _study(street: StreetToSolve, hand: Combo) -> Generator[float, None, Study]:
    """The reply to a size that the solver shuns is hardly solved, and nor is the range that uses
    it. So the street is then solved again with that size alone, for all that follows it.
    """
    game = fitted_game(street, other_sizes=True)
    first = yield from _solved(game, street, hand)
    scarce = [index for index, decision in first.decisions.items() if _is_scarce(decision)]
    if not scarce or (plainer := fitted_game(street, other_sizes=False)) == game:
        return first
    second = yield from _solved(plainer, street, hand)
    second.decisions.update({at: each for at, each in first.decisions.items() if at <= scarce[0]})
    return second._replace(
        accuracy=max(first.accuracy, second.accuracy),
        short_of_target=first.short_of_target or second.short_of_target,
    )


def _is_scarce(decision: Decision) -> bool:
    action, frequencies = decision.action, decision.frequencies
    wagers = fsum(share for each, share in frequencies.items() if each.aggressive)
    return bool(action and action.aggressive and frequencies[action] < _SCARCE_SIZE * wagers)


def _within_budget(game: Game) -> Generator[float, None, Solution]:
    """Deep raises converge slowly, so the work is capped, unless a full flop was asked for."""
    full_flop = len(game.board) == 3 and game.later == "bet"
    for solution in solve_steps(game, target_of(game), threads=1):
        most = max(_MOST_WORK / solution.memory, _LEAST_ITERATIONS)
        spent = 0 if full_flop else solution.iterations / most
        if spent >= 1:
            break
        if solution.progress < 1:
            yield max(solution.progress, spent)
    return solution


def _solved(game: Game, street: StreetToSolve, hand: Combo) -> Generator[float, None, Study]:
    solution = yield from _within_budget(game)
    accuracy = max(solution.accuracy, street.accuracy)
    short = solution.exploitability > target_of(game)
    study, node = Study(game, accuracy, short, [], [], {}, {}), solution.node()
    reach = [1.0, 1.0]
    actions: Sequence[Action | None] = [*(act.action for act in street.acts), None]
    for index, action in enumerate(actions):
        if node.actions and node.player == street.hero:
            yield 0.99
            if (decision := weighed(node, hand, action, accuracy)).evs:
                study.decisions[index] = decision
            if action and action.aggressive:
                study.calls[index] = _shares(node.after(action), CALL)
        if action is None:
            break
        if action not in node.actions:  # a fold with nothing to call, which it never makes
            study.strategies.append({})
            study.rare.append(True)
            break
        study.strategies.append(_rounded(_shares(node, action)))
        reach[node.player] *= node.frequencies[node.actions.index(action)]
        study.rare.append(reach[node.player] < RARE_ON_A_STREET)
        node = node.after(action)
    return study


def _shares(node: Node, action: Action) -> dict[Combo, float]:
    place = node.actions.index(action)
    return {combo: min(mix[place], 1) for combo, mix in node.strategy.items()}


def _rounded(shares: Mapping[Combo, float]) -> dict[Combo, float]:
    """Shares that are all tiny are scaled up, so that they keep their proportions."""
    most = max(shares.values(), default=0) or 1
    scale = min(max(most, _LEAST_KEPT), 1)
    return {combo: round(share / most, 3) * scale for combo, share in shares.items()}
