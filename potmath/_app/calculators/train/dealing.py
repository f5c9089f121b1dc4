"""Cards and actions by chance. Only `Random.random` is used, which no Python release changes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

from potmath.cards import COMBO_CARDS, Card, Combo
from potmath.errors import InputError
from potmath.play import FOLD
from potmath.solver import Action, Node

T = TypeVar("T")

_LEAST_USUAL = 0.1  # of the commonest line's share


def drawn(chance: Random, weights: Mapping[T, float]) -> T:
    left = chance.random() * sum(weights.values())
    possible = [(each, weight) for each, weight in weights.items() if weight > 0]
    for each, weight in possible:
        if (left := left - weight) < 0:
            return each
    return possible[-1][0]


def shuffled(chance: Random, seen: Collection[Card]) -> list[Card]:
    return sorted((card for card in range(52) if card not in seen), key=lambda _: chance.random())


def hole_cards(chance: Random, node: Node) -> tuple[Combo, Combo]:
    """Each pair of hands is as likely as the product of its weights, unless they share a card."""
    first, second = node.ranges
    meetings = {
        combo: first.weights[combo] * met for combo, met in second.unblocked(first.weights).items()
    }
    if not any(meetings.values()):
        raise InputError("No hand comes this way, so there is none to deal.", "line")
    oop = drawn(chance, meetings)
    return oop, drawn(chance, second.without(COMBO_CARDS[oop]).weights)


def reply(chance: Random, node: Node, combo: Combo) -> Action:
    """What the solver does with this hand. One that it never brings here has no preference."""
    shares = node.strategy.get(combo) or [1.0] * len(node.actions)
    return drawn(chance, dict(zip(node.actions, shares, strict=True)))


def usual_line(chance: Random, node: Node) -> Sequence[Action]:
    """A street's betting that leaves another to play, as often as the ranges play it."""
    lines = dict(_lines_that_go_on(node))
    least = _LEAST_USUAL * max(lines.values())
    return drawn(chance, {line: share for line, share in lines.items() if share >= least})


def _lines_that_go_on(node: Node) -> Iterator[tuple[tuple[Action, ...], float]]:
    if not node.actions:
        yield (), 1.0
    for action, share in zip(node.actions, node.frequencies, strict=True):
        if action != FOLD and not action.all_in:
            for rest, part in _lines_that_go_on(node.after(action)):
                yield (action, *rest), share * part
