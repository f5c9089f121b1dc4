"""What a lock gives away, measured where it acts. At the root, a deep lock's gain is all noise."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from potmath.cards import Combo
from potmath.cards._deck import unblocked
from potmath.solver._game import Lock
from potmath.solver._node import Node


class Gain(NamedTuple):
    """What the best reply to a lock wins.

    Attributes:
        seat: The player who replies.
        line: Where the reply begins.
        chips: Won each time that play reaches `line`.
        error: An estimate of that figure's error.
    """

    seat: int
    line: str
    chips: float
    error: float


class Replier(NamedTuple):
    """How the player who replies to the locks stands at `line`, in one solve.

    Attributes:
        weights: How often that player holds each combo there.
        evs: Each combo's EV with its best action.
        error: The chips that the solve still leaves unclaimed, overall and at these decisions.
    """

    seat: int
    line: str
    weights: Mapping[Combo, float]
    evs: Mapping[Combo, float]
    error: float

    def gain_by(self, later: "Replier") -> Gain | None:
        """Over this solve's range, so that bringing more weak hands does not count as a loss."""
        shared = [combo for combo in self.evs if combo in later.evs]
        total = fsum(self.weights[combo] for combo in shared)
        if not total:
            return None
        chips = fsum(self.weights[c] * (later.evs[c] - self.evs[c]) for c in shared) / total
        return Gain(self.seat, self.line, chips, self.error + later.error)


def replier(root: Node, locks: Sequence[Lock], exploitability: float) -> Replier | None:
    """None if both players are locked, since nobody is then free to reply."""
    locked = [root.after(lock.line) for lock in locks]
    if len({node.player for node in locked}) != 1:
        return None
    seat = 1 - locked[0].player
    node = _reply_starts(locked[0]) if len({each.line for each in locked}) == 1 else root
    choices = [node] if node.player == seat else [node.after(action) for action in node.actions]
    met, won = dict[Combo, float](), dict[Combo, float]()
    for choice in choices:
        meets = unblocked(choice.action_evs, choice.ranges[1 - seat].weights)
        for combo, evs in choice.action_evs.items():
            met[combo] = met.get(combo, 0) + meets[combo]
            won[combo] = won.get(combo, 0) + meets[combo] * max(evs)
    held = node.ranges[seat].weights
    return Replier(
        seat,
        node.line,
        {combo: held.get(combo, 0) * met[combo] for combo in met},
        {combo: won[combo] / met[combo] for combo in met if met[combo]},
        exploitability * float(root.pot) + max(map(_regret, choices)),
    )


def _reply_starts(locked: Node) -> Node:
    """The other player's decision just before the lock, or the lock if it opens its street."""
    before = [node for node, _ in locked.history[-1:] if node.actions]
    return before[0] if before else locked


def _regret(node: Node) -> float:
    return fsum(
        node.weights.get(combo, 0) * (max(evs) - node.evs[combo])
        for combo, evs in node.action_evs.items()
    )
