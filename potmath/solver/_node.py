"""Reading a solve, one node at a time."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import fsum
from operator import mul
from typing import Literal, Protocol

from potmath._kernel.solver import Engine, Fork
from potmath._pauses import finish
from potmath.cards import CARD_NAMES, COMBO_CARDS, Card, Combo, parse_cards
from potmath.cards._deck import unblocked
from potmath.equity._heads_up import equities
from potmath.errors import InputError, blaming, ignore, quoted
from potmath.play import Action, Betting, Size
from potmath.play._lines import read_line
from potmath.play._moves import WrittenMove, chosen_action
from potmath.ranges import Range
from potmath.solver._game import Game, Lock
from potmath.solver._tree import Point, Tree
from potmath.solver._turns import following_game
from potmath.solver._whereabouts import Whereabouts

VALUE_EQUITY = 0.5

_RARE = 0.005  # of a player's starting range


class Source(Protocol):
    """What a node reads of the solve that it belongs to."""

    _tree: Tree
    _engine: Engine
    _locks: Sequence[Lock]

    @property
    def accuracy(self) -> float: ...

    def node(self, line: str = "") -> "Node": ...

    def _turn_after(self, node: "Node", card: Card) -> "Source": ...


class Node:
    """A point in a solved hand. Get one from `Solution.node`.

    Figures for combos are for the player to act. EVs are chips from here on, so a fold is 0.
    Each figure is read when first asked for, so get a new node after more `solve_steps`.

    Attributes:
        board: The cards so far.
        pot: The chips in the middle, with this street's bets.
        to_call: What the player to act must add to stay in.
        actions: The choices here. The end of a street has none.
    """

    def __init__(
        self,
        solution: Source,
        where: Whereabouts,
        point: Point,
        came: "tuple[Node, Action | Card] | None" = None,
    ) -> None:
        self._solution, self._tree, self._came = solution, solution._tree, came
        self._where, self._point = where, point
        self.board: tuple[Card, ...] = came[0].board if came else self._tree.board
        if came and isinstance(came[1], int):
            self.board += (came[1],)
        self.pot = point.betting.total_pot
        self.to_call = point.betting.to_call
        self.actions: tuple[Action, ...] = tuple(point.children)

    @property
    def kind(self) -> Literal["decision", "card", "fold", "showdown"]:
        """What happens here."""
        if self.actions:
            return "decision"
        if self._point.betting.state == "folded":
            return "fold"
        return "card" if self._point.following else "showdown"

    @property
    def player(self) -> int:
        """Who acts, or else who acted last: 0 is out of position."""
        return self._point.betting.player

    @property
    def betting(self) -> Betting:
        """The pot, the stacks and the bets."""
        return self._point.betting

    @property
    def game(self) -> Game:
        """The game that is solved here. Past a quick flop, it is the turn's own."""
        return self._tree.game

    @property
    def accuracy(self) -> float:
        """That of the solve of `game`. See `Solution.accuracy`."""
        return self._solution.accuracy

    @property
    def locked(self) -> bool:
        """Whether a lock fixes this decision, as it does its player's earlier ones on the line."""
        ends = (self._solution.node(lock.line) for lock in self._solution._locks)
        return any(
            end.player == self.player and self.line in (end.line, *(n.line for n, _ in end.history))
            for end in ends
        )

    @property
    def rare(self) -> bool:
        """Whether a player brings under 0.5% of their range here, so the play is hardly solved."""
        start = self.history[0][0] if self._came else self
        return start is not self and any(
            now.combos < _RARE * whole.without(self.board).combos
            for now, whole in zip(self.ranges, start.ranges, strict=True)
        )

    @property
    def history(self) -> "list[tuple[Node, Action | Card]]":
        """Each earlier node, with the action or card that left it."""
        return [*self._came[0].history, self._came] if self._came else []

    @property
    def line(self) -> str:
        """The text that leads here from the start."""
        steps = (step for _, step in self.history)
        return ", ".join(CARD_NAMES[s] if isinstance(s, int) else str(s) for s in steps)

    def after(self, step: Action | Card | str) -> "Node":
        """The node after one of `actions`, the next card, or a line like `bet 75, call, 9c`."""
        if isinstance(step, Action):
            if step not in self.actions:
                raise self._not_here(str(step))
            child = self._point.children[step]
            return Node(self._solution, self._where, child, (self, step))
        if isinstance(step, str):
            return [self, *self.along(step)][-1]
        return self._dealt(*parse_cards([step]))

    def along(self, line: str | Sequence[WrittenMove | Card]) -> Iterator["Node"]:
        """The node after each step of a line."""
        node = self
        with blaming("line"):
            for step in read_line(line, ignore) if isinstance(line, str) else line:
                node = node.after(node._matching(step) if isinstance(step, WrittenMove) else step)
                yield node

    def size_of(self, action: Action) -> Size | None:
        """The game's size that gave a bet or raise. None if it is all-in or the rules set it."""
        return self._tree.choices.size_of(len(self.board), self.betting, action)

    def next_game(self, card: Card) -> Game:
        """The next street as a game of its own, once this one's betting is over.

        It starts from the ranges that arrive, with a trace of every hand that does not.
        """
        with blaming("card"):
            self._require_next(card, played_out=False)
        return following_game(self._tree, self._point, self.ranges, (*self.board, card))

    @cached_property
    def ranges(self) -> tuple[Range, Range]:
        """What each player brings here: each starting weight, times how often it plays so."""
        first, second = (Range(self._held(player)) for player in (0, 1))
        return first, second

    @cached_property
    def weights(self) -> Mapping[Combo, float]:
        """How often the player holds each combo here, after card removal. They add up to 1."""
        shares = zip(self._combos(self.player), self._presence, strict=True)
        return {combo: share for combo, share in shares if share}

    @cached_property
    def strategy(self) -> Mapping[Combo, tuple[float, ...]]:
        """How often each combo takes each action."""
        return {c: shares for c, shares in self._by_combo(self._shares) if any(shares)}

    @cached_property
    def frequencies(self) -> tuple[float, ...]:
        """How often the whole range takes each action."""
        return tuple(fsum(map(mul, row, self._presence)) for row in self._shares)

    @cached_property
    def action_evs(self) -> Mapping[Combo, tuple[float, ...]]:
        """Each action's EV, for each combo that the opponent's range can meet."""
        return self._action_evs(exploit=False)

    @cached_property
    def best_evs(self) -> Mapping[Combo, tuple[float, ...]]:
        """The same, with each combo's best play afterwards in place of its strategy.

        A strategy is not trained on the lines that it avoids, so `action_evs` undersells them.
        """
        return self._action_evs(exploit=True)

    def _action_evs(self, *, exploit: bool) -> Mapping[Combo, tuple[float, ...]]:
        if not self.actions:
            return {}
        tree, engine, player, start = self._tree, self._solution._engine, self.player, self
        while start._came and isinstance(start._came[1], Action):
            start = start._came[0]
        reach = engine.row(1 - player, self._to_kernel(1 - player, start._reach[1 - player]))
        sequences = range(self._decision.first, self._decision.first + len(self.actions))
        work = engine.values(self._where.place, player, reach, sequences, exploit=exploit)
        rows = self._from_kernel(finish(work))
        betting, pot = self._point.betting, float(tree.pot)
        sunk = float(tree.stack - betting.behind(player))
        # Below this, the kernel's rounding would swamp the few hands that are left to meet.
        least = 1e-4 * fsum(self._reach[1 - player])
        return {
            combo: tuple(
                0.0 if action.kind == "fold" else pot * value / met + sunk
                for action, value in zip(self.actions, values, strict=True)
            )
            for combo, values in self._by_combo(rows)
            if (met := self._met[combo]) > least and combo in self.strategy
        }

    @cached_property
    def evs(self) -> Mapping[Combo, float]:
        """Each combo's EV when it plays its strategy."""
        return {
            combo: fsum(map(mul, self.strategy[combo], evs))
            for combo, evs in self.action_evs.items()
        }

    @cached_property
    def equity(self) -> Mapping[Combo, float]:
        """Each combo's equity against the range that the opponent brings here."""
        board = set(self.board)
        live = (c for c in self._combos(self.player) if board.isdisjoint(COMBO_CARDS[c]))
        return equities(live, self._held(1 - self.player), self.board)

    def bluff_share(self, action: Action) -> float | None:
        """The share of an action that is made with under 50% equity. None if it is never made."""
        index = self.actions.index(action)
        made = {c: w * self.strategy[c][index] for c, w in self.weights.items() if c in self.equity}
        total = fsum(made.values())
        bluffs = fsum(weight for c, weight in made.items() if self.equity[c] < VALUE_EQUITY)
        return bluffs / total if total else None

    @property
    def _decision(self) -> Fork:
        assert self._point.decision
        return self._point.decision

    @cached_property
    def _shares(self) -> Sequence[Sequence[float]]:
        if not self.actions:
            return []
        engine, place = self._solution._engine, self._where.place
        return self._from_kernel(engine.strategy(place, self.player, self._decision))

    @cached_property
    def _reach(self) -> list[list[float]]:
        if not self._came:
            return [list(hands.weights.values()) for hands in self._tree.ranges]
        parent, step = self._came
        if isinstance(step, Action):
            reach, shares = list(parent._reach), parent._shares[parent.actions.index(step)]
            reach[parent.player] = list(map(mul, reach[parent.player], shares))
            return reach
        return [
            [0.0 if step in COMBO_CARDS[c] else held.get(c, 0.0) for c in self._combos(player)]
            for player, held in enumerate(map(parent._held, (0, 1)))
        ]

    @cached_property
    def _met(self) -> dict[Combo, float]:
        if not (self._came or self.player):
            return self._tree.met
        return unblocked(self._combos(self.player), self._held(1 - self.player))

    @cached_property
    def _presence(self) -> list[float]:
        """`weights`, for every combo that the player started with."""
        held = self._reach[self.player]
        joint = list(map(mul, held, self._met.values()))
        weights = joint if any(joint) else held  # or the opponent never comes here
        total = fsum(weights) or 1
        return [weight / total for weight in weights]

    def _combos(self, player: int) -> Mapping[Combo, float]:
        return self._tree.ranges[player].weights

    def _held(self, player: int) -> dict[Combo, float]:
        reach = zip(self._combos(player), self._reach[player], strict=True)
        return {combo: min(1.0, weight) for combo, weight in reach if weight > 0.0}

    def _by_combo(
        self, rows: Sequence[Sequence[float]]
    ) -> Iterator[tuple[Combo, tuple[float, ...]]]:
        return zip(self._combos(self.player), zip(*rows, strict=True), strict=False)

    def _from_kernel(self, rows: Sequence[Sequence[float]]) -> Sequence[Sequence[float]]:
        order = self._tree.naming.order(self.player, self._where.suits)
        return [array("d", [row[place] for place in order]) for row in rows]

    def _to_kernel(self, player: int, row: Sequence[float]) -> Sequence[float]:
        order = self._tree.naming.order(player, self._where.suits)
        return [figure for _, figure in sorted(zip(order, row, strict=True))]

    def _require_next(self, card: Card, *, played_out: bool = True) -> None:
        """Unless it is to be `played_out` in this tree, a card may follow a checked-down street."""
        could_go_on = self.kind == "showdown" and len(self.board) < 5 and not self.betting.all_in
        if self.kind != "card" and (played_out or not could_go_on):
            raise self._not_here(CARD_NAMES[card])
        if card in self.board:
            raise InputError(f"{CARD_NAMES[card]} is already on the board.")

    def _dealt(self, card: Card) -> "Node":
        self._require_next(card)
        if self._tree.quick:
            turn = self._solution._turn_after(self, card)
            return Node(turn, turn._tree.start, turn._tree.root, (self, card))
        branch, following = self._point.branch, self._point.following
        assert branch is not None
        assert following
        return Node(self._solution, self._where.after(branch, card), following, (self, card))

    def _matching(self, move: WrittenMove) -> Action:
        action = chosen_action(move, self._point.betting, self.actions)
        if action is None:
            raise self._not_here(move.text)
        return action

    def _not_here(self, text: str) -> InputError:
        where = f"after {quoted(self.line)}" if self._came else "at the start"
        wanted = "A card comes next" if self.kind == "card" else "The betting is over"
        if self.actions:
            wanted = f"Choose from: {', '.join(map(str, self.actions))}"
        return InputError(f"The tree has no {quoted(text)} {where}. {wanted}.")
