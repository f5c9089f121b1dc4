"""A solve: its iterations, and the measure of how far they have got."""

from array import array
from collections.abc import Generator, Iterator, Sequence
from math import fsum, sqrt
from operator import mul
from typing import Any, cast

from potmath._kernel.solver import Engine, Place
from potmath._pauses import finish
from potmath.cards import Card
from potmath.errors import InputError, blaming, ignore
from potmath.play.notation import WrittenMove, read_line
from potmath.solver._export import exported
from potmath.solver._gain import Gain, Replier, replier
from potmath.solver._game import Game, Lock
from potmath.solver._limits import MEMORY_LIMIT, too_large, tree_for
from potmath.solver._locks import Fixed, apply_locks, locate
from potmath.solver._node import Node
from potmath.solver._tree import Tree, Tuning

MOST_ITERATIONS = 20_000
_FIRST_CHECK = 16
_TURNS_KEPT = 2


def _next_check(iteration: int, excess: float) -> int:
    """A check costs most of an iteration, so aim a little short of where the target should fall."""
    return int(iteration * min(0.9 * sqrt(excess), 3.0)) if excess > 1.6 else iteration * 9 // 8 + 1


class Solution:
    """Both players' strategies. While `solve_steps` runs, each step improves this same object.

    Attributes:
        game: What was solved.
        quick: Whether it is a quick flop or a sketch. Its EVs are then estimates, and its
            exploitability is that of a game with few cards, which is not the full game's.
        memory: The bytes that it holds.
        warnings: Sentences about how the sizes were read.
        iterations: How many have been run, since the locks were set if there are any.
        progress: A rough share of the work that is done. It is 1 at the end.
        last_checked: The exploitability when it was last measured, which costs nothing to read.
        unlocked_evs: Once the locks are set, the EVs without them.
    """

    def __init__(self, tree: Tree, target: float, threads: int) -> None:
        self.game, self.memory, self._tree = tree.game, tree.layout.memory, tree
        self.warnings, self.quick = tree.choices.warnings, tree.quick
        self._target, self._threads = target, threads
        self.iterations, self.progress = 0, 0.0
        self.last_checked: float | None = None
        self.unlocked_evs: tuple[float, float] | None = None
        self._locks: Sequence[Lock] = ()
        self._unlocked: Replier | None = None
        self._weights = list(map(_scaled, tree.naming.weights))
        first, second = (hands.weights.values() for hands in tree.ranges)
        self._pairs = fsum(map(mul, _scaled(list(first)), tree.met.values())) / max(second)
        if self._pairs < 1e-3 * fsum(self._weights[0]) * fsum(self._weights[1]):
            raise InputError(
                "No deal is possible, or hardly any: the ranges need the same cards.", "ip"
            )
        self._engine = Engine(tree.layout, tree.naming.combos, threads, tree.tuning.wide)
        self._reach = [self._engine.row(player, self._weights[player]) for player in (0, 1)]
        self._measured: dict[tuple[int, bool], float] = {}
        self._turns: dict[tuple[str, Card], Solution] = {}

    @property
    def evs(self) -> tuple[float, float]:
        """The chips that each player wins from the starting pot, net of their own later bets."""
        pot, first = float(self._tree.pot), self._value(0)
        return pot * first, pot * (self._value(1) if self.game.rake.rate else 1 - first)

    @property
    def exploitability(self) -> float:
        """The mean of what the two best responses would gain, as a share of the starting pot."""
        played = self._value(0) + self._value(1) if self.game.rake.rate else 1
        best = self._value(0, exploit=True) + self._value(1, exploit=True)
        self.last_checked = max((best - played) / 2, 0)
        return self.last_checked

    @property
    def accuracy(self) -> float:
        """The exploitability or the target, whichever is more. A lucky low reading is no surer."""
        return max(self._target, self.exploitability)

    def node(self, line: str = "") -> Node:
        """The node after a line like `check, bet 75, call, 9c`."""
        return Node(self, self._tree.start, self._tree.root).after(line)

    def behind(self, node: Node) -> "Solution":
        """The solve that gives a node's figures: this one or, past a quick flop, the turn's."""
        return cast("Solution", node._solution)

    def steps_to(self, line: str | Sequence[WrittenMove | Card]) -> Iterator["Solution"]:
        """Solves the turn that a quick flop's `line` enters, so that `node` need not.

        It yields that turn's own solve, as `solve_steps` would. Any other line needs no steps.
        """
        node = self.node()
        with blaming("line"):
            steps = read_line(line, ignore) if isinstance(line, str) else line
            for step in steps if self.quick else ():
                if isinstance(step, int):
                    node._require_next(step)
                    yield from self._solve_turn(node, step)
                    return
                node = node.after(node._matching(step))

    def export(self, line: str = "") -> dict[str, Any]:
        """The spot, the result and every decision on each street that `line` enters, for JSON."""
        return {
            "format": "potmath-solution",
            "version": 1,
            "evs": list(self.evs),
            "exploitability": self.exploitability,
            "iterations": self.iterations,
            **exported(self._tree, self._locks, self.node(line)),
        }

    def lock_gain(self) -> Gain | None:
        """What the reply to the locks wins, once they are set and if only one player has any."""
        now = replier(self.node(), self._locks, self.exploitability)
        return self._unlocked.gain_by(now) if self._unlocked and now else None

    def _value(self, player: int, *, exploit: bool = False) -> float:
        return finish(self._measure(player, exploit=exploit))

    def _measure(self, player: int, *, exploit: bool) -> Generator[None, None, float]:
        if (player, exploit) not in self._measured:
            reach = self._reach[1 - player]
            (values,) = yield from self._engine.values(Place(), player, reach, exploit=exploit)
            total = fsum(map(mul, values, self._weights[player]))
            self._measured[player, exploit] = total / self._pairs
        return self._measured[player, exploit]

    def _turn_after(self, node: Node, card: Card) -> "Solution":
        return finish(self._solve_turn(node, card))

    def _solve_turn(self, node: Node, card: Card) -> Generator["Solution", None, "Solution"]:
        key = node.line, card
        if key not in self._turns:
            self._turns = dict(list(self._turns.items())[1 - _TURNS_KEPT :])
            turn = begin(node.next_game(card), self._target, (), self._threads, self._tree.tuning)
            for _ in turn._run(()):
                yield turn
            self._turns[key] = turn
        return self._turns[key]

    def _run(self, locks: Sequence[Lock]) -> Iterator[None]:
        for lock in locks:
            locate(self.node(), lock)
        solves = 2 if locks else 1
        for done in self._converge():
            self.progress = done / solves
            yield
        if locks:
            self.unlocked_evs = self.evs
            self._unlocked = replier(self.node(), locks, self.exploitability)
            self._locks = locks
            self._restart(apply_locks(self.node(), self._engine, locks))
            for done in self._converge():
                self.progress = (1 + done) / 2
                yield
        self.progress = 1.0

    def _restart(self, fixed: Sequence[Fixed]) -> None:
        self._engine.forget()
        for decision in fixed:
            self._engine.lock(*decision)
        self.iterations, self.last_checked = 0, None

    def _converge(self) -> Iterator[float]:
        check, done = _FIRST_CHECK, 0.0
        # Exploitability falls a little slower than the square of the iterations, which gives
        # their total. The first guess is a high one, since the share done never goes back.
        expected = 10 / sqrt(self._target)
        while self.iterations < MOST_ITERATIONS:
            for iteration in self._engine.learn(self._reach, self.iterations + 1, check):
                self.iterations = iteration
                self._measured.clear()
                self._turns.clear()
                done = max(done, min(iteration / expected, 0.99))
                yield done
            for player in (0, 1):
                for exploit in (True, False) if self.game.rake.rate else (True,):
                    yield from (done for _ in self._measure(player, exploit=exploit))
            if (excess := self.exploitability / self._target) <= 1:
                return
            expected = check * excess**0.6
            check = min(_next_check(check, excess), MOST_ITERATIONS)


def begin(
    game: Game, target: float, locks: Sequence[Lock], threads: int, tuning: Tuning
) -> Solution:
    """A solve with its memory in hand, and no iterations yet."""
    return begin_tree(tree_for(game, target, locks, tuning), target, threads)


def begin_tree(tree: Tree, target: float, threads: int) -> Solution:
    if tree.layout.memory > MEMORY_LIMIT:
        raise too_large(tree, f"the limit is {MEMORY_LIMIT / 1e6:,.0f} MB")
    try:
        return Solution(tree, target, threads)
    except MemoryError:
        raise too_large(tree, "this device has less to spare") from None


def _scaled(weights: Sequence[float]) -> Sequence[float]:
    """With the largest at 1, which keeps them within reach of a 32-bit float."""
    most = max(weights)
    return array("d", [weight / most for weight in weights])
