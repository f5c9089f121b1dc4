"""Turning a locked frequency into a strategy for each combo."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from potmath._kernel.solver import Engine, Fork, Place
from potmath.cards import Card, Combo
from potmath.equity._heads_up import equities
from potmath.errors import InputError, blaming, blaming_instead, ignore, quoted
from potmath.play._actions import CALL, FOLD
from potmath.play._lines import read_line
from potmath.solver._game import Lock
from potmath.solver._node import VALUE_EQUITY, Node

_RARE = 1e-4  # of the combos that arrive
_CLOSE = 0.005


class Fixed(NamedTuple):
    """A decision's strategy, as `Engine.lock` takes it."""

    place: Place
    player: int
    decision: Fork
    strategy: Sequence[Sequence[float]]


def fixing(node: Node, strategy: Sequence[Sequence[float]]) -> Fixed:
    rows = [node._to_kernel(node.player, row) for row in strategy]
    return Fixed(node._where.place, node.player, node._decision, rows)


def locked_cards(locks: Sequence[Lock]) -> set[Card]:
    with blaming("locks"):
        steps = [step for lock in locks for step in read_line(lock.line, ignore)]
    return {step for step in steps if isinstance(step, int)}


def locate(root: Node, lock: Lock) -> Node:
    """The lock's node. It needs nothing solved, so a wrong lock is refused at once."""
    with blaming_instead({"line": "locks"}):
        node = root.after(lock.line)
    if lock.action == "bluff" and not any(action.aggressive for action in node.actions):
        raise _refusal(node, "nobody can bet or raise")
    if lock.action != "bluff" and FOLD not in node.actions:
        raise _refusal(node, f"there is no bet to {'fold to' if lock.action == 'fold' else 'call'}")
    return node


def apply_locks(root: Node, engine: Engine, locks: Sequence[Lock]) -> list[Fixed]:
    """Lock the solved engine, earliest decision first, and return all that was fixed."""
    fixed: list[Fixed] = []
    applied: dict[str, list[Lock]] = {}
    for lock in sorted(locks, key=lambda each: len(locate(root, each).history)):
        # A fresh root, since nodes remember what they read before the last lock.
        node = locate(Node(root._solution, root._where, root._point), lock)
        earlier = [n for n, _ in node.history if n.actions and n.player == node.player]
        shift = _Shift(node)
        strategies = [*((n, n._shares) for n in earlier), (node, shift.to(lock))]
        for other in applied.setdefault(node.line, []):
            if not shift.meets(other):
                both = " and ".join(
                    f"{each.action} {each.share * 100:g}%" for each in (other, lock)
                )
                raise _refusal(node, f"the locks {both} undo each other. Keep one")
        applied[node.line].append(lock)
        for each, strategy in strategies:
            fixed.append(fixing(each, strategy))
            if not engine.lock(*fixed[-1]):
                raise InputError("These locks fix too many decisions. Use fewer.", "locks")
    return fixed


def _refusal(node: Node, cause: str) -> InputError:
    where = f"After {quoted(node.line)}" if node.line else "At the start"
    return InputError(f"{where}, {cause}.", "locks")


class _Shift:
    """Moves weight between a node's actions, a group of equally strong combos at a time."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._rows = [list(row) for row in node._shares]
        self._reach = node._reach[node.player]
        self._total = fsum(self._reach)
        if not self._total:
            raise _refusal(node, "the solver arrives with no hands, so there is nothing to lock")
        combos = list(node._combos(node.player))
        equity = {**self._fallback_equity(node), **node.equity}
        groups: dict[float, list[int]] = {}
        for hand, combo in enumerate(combos):
            if self._reach[hand]:
                groups.setdefault(round(equity.get(combo, 1), 9), []).append(hand)
        self._weakest_first = [groups[key] for key in sorted(groups)]
        self._weak = [groups[key] for key in sorted(groups) if key < VALUE_EQUITY]

    @staticmethod
    def _fallback_equity(node: Node) -> dict[Combo, float]:
        """Against the starting range, for a node that the opponent has no use for yet."""
        versus = node._tree.ranges[1 - node.player].without(node.board)
        return equities(node.ranges[node.player].weights, versus.weights, node.board)

    def to(self, lock: Lock) -> list[list[float]]:
        wagers = [index for index, action in enumerate(self._node.actions) if action.aggressive]
        if lock.action == "bluff":
            self._set_bluffs(wagers, lock.share)
            return self._rows
        fold, call = self._node.actions.index(FOLD), self._node.actions.index(CALL)
        up, down = self._weakest_first, self._weakest_first[::-1]
        own, other = (fold, call) if lock.action == "fold" else (call, fold)
        gap = lock.share * self._total - self._mass(own, up)
        if gap < 0:
            self._move(own, other, -gap, down if own == fold else up)
        gap = self._move(other, own, gap, up if own == fold else down)
        for wager in wagers:
            gap = self._move(wager, own, gap, up)
        return self._rows

    def meets(self, lock: Lock) -> bool:
        """Whether the strategy, as it now stands, has the lock's share."""
        actions, every = self._node.actions, self._weakest_first
        if lock.action == "bluff":
            wagers = [index for index, action in enumerate(actions) if action.aggressive]
            part = fsum(self._mass(wager, self._weak) for wager in wagers)
            whole = fsum(self._mass(wager, every) for wager in wagers)
        else:
            part = self._mass(actions.index(FOLD if lock.action == "fold" else CALL), every)
            whole = self._total
        return abs(part - lock.share * whole) <= _CLOSE * whole

    def _set_bluffs(self, wagers: Sequence[int], share: float) -> None:
        strong = self._weakest_first[len(self._weak) :]
        values = [self._mass(wager, strong) for wager in wagers]
        value, weak = fsum(values), fsum(self._reach[h] for group in self._weak for h in group)
        if value < _RARE * self._total:
            raise _refusal(self._node, "the solver bets no value hands for bluffs to go with")
        if share > (most := weak / (weak + value)) + 1e-6:
            raise _refusal(self._node, f"the weak hands can make at most {most:.1%} of the bets")
        wanted = [each * share / (1 - share) for each in values]
        for wager, bluffs in zip(wagers, wanted, strict=True):
            self._move(wager, 0, self._mass(wager, self._weak) - bluffs, self._weak[::-1])
        for wager, bluffs in zip(wagers, wanted, strict=True):
            gap = bluffs - self._mass(wager, self._weak)
            for passive in range(wagers[0]):
                gap = self._move(passive, wager, gap, self._weak)

    def _mass(self, action: int, groups: Iterable[Sequence[int]]) -> float:
        return fsum(self._reach[h] * self._rows[action][h] for group in groups for h in group)

    def _move(self, source: int, to: int, mass: float, groups: Iterable[Sequence[int]]) -> float:
        """Returns how much of `mass` could not be found."""
        for group in groups:
            if mass > 0 and (found := self._mass(source, [group])):
                part = min(mass / found, 1)
                for hand in group:
                    moved = self._rows[source][hand] * part
                    self._rows[source][hand] -= moved
                    self._rows[to][hand] += moved
                mass -= found
        return mass
