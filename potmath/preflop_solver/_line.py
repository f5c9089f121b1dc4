"""Following a line of actions, and solving afresh wherever it leaves the tree."""

from collections.abc import Generator, Sequence

from potmath._kernel.preflop import ByStart
from potmath.betting import Rake
from potmath.errors import InputError, blaming
from potmath.play import CALL, FOLD, Action
from potmath.preflop_solver._game import PreflopGame
from potmath.preflop_solver._menu import BLIND, Turn, every_option, rescaled, shuns_limp
from potmath.preflop_solver._model import fitted
from potmath.preflop_solver._node import PreflopNode
from potmath.preflop_solver._solve import ALL_HANDS, Choice, Solve, limping, narrowed, with_limp
from potmath.preflop_solver._tree import Spot

_TARGET = 0.0004  # of the pot
_RARE = 0.003  # of the range that arrives
_LEAST_TRAINED = 0.002  # of all deals. A line that is rarer is hardly solved in the whole tree
_POINTS_KEPT = 40_000


class PreflopCache:
    """The latest solves, so that a walk through one game is quick."""

    def __init__(self) -> None:
        self._solves: dict[Spot, Solve] = {}

    def _solved(self, spot: Spot) -> Generator[float, None, Solve]:
        solve = self._solves.pop(spot, None)
        if solve is None:
            target = _TARGET * int(spot.turn.betting.total_pot) / BLIND
            solve = yield from Solve(spot, fitted(len(spot.ranges))).run(target)
        while sum(len(each.tree.points) for each in self._solves.values()) > _POINTS_KEPT:
            del self._solves[next(iter(self._solves))]
        self._solves[spot] = solve
        return solve


class Follower:
    def __init__(self, game: PreflopGame, cache: PreflopCache) -> None:
        self._game, self._cache, self._turn = game, cache, Turn(game.start)
        self._ranges: tuple[ByStart, ...] = (ALL_HANDS,) * len(game.stacks)
        self._place: tuple[Solve, int] | None = None
        self._chance, self._deviation, self._rare = 1.0, 0.0, False

    def node_after(self, actions: Sequence[Action]) -> Generator[float, None, PreflopNode]:
        with blaming("actions"):
            betting = self._turn.betting
            for action in actions:  # before any solving, so that a wrong line is refused at once
                betting = betting.after(action)
        for action in actions:
            yield from self._take(action)
        choice = (yield from self._choice(None)) if betting.waiting else None
        return PreflopNode(
            self._game, betting, self._ranges, choice, self._deviation, rare=self._rare
        )

    def _take(self, action: Action) -> Generator[float, None, None]:
        seat = self._turn.betting.player
        if action == FOLD:
            self._place = self._after_fold()
        else:
            choice = yield from self._choice(action)
            option = self._option(choice.options, action)
            if option is None or not self._place:
                raise InputError(f"“{action}” is too close to another amount to solve.", "actions")
            frequency, (solve, point) = choice.frequencies[option], self._place
            self._ranges = narrowed(self._ranges, seat, choice.taking(option))
            self._rare |= frequency < _RARE
            self._chance *= frequency
            is_trained = frequency >= _RARE and self._chance >= _LEAST_TRAINED
            self._place = (solve, solve.tree.points[point].first + option) if is_trained else None
        self._turn = self._turn.after(action)

    def _after_fold(self) -> tuple[Solve, int] | None:
        """A fold needs no solve, since every fold is taken to remove the same sort of cards."""
        if not self._place:
            return None
        solve, point = self._place
        if solve.tree.points[point].player != self._turn.betting.player:
            return self._place  # the tree has folded for this seat
        can_fold = solve.tree.options[point][0] == FOLD
        return (solve, solve.tree.points[point].first) if can_fold else None

    def _choice(self, action: Action | None) -> Generator[float, None, Choice]:
        """The decision at hand, with every kind of option and with `action` among them."""
        game, real = self._game, self._turn
        turn = real._replace(betting=rescaled(real.betting, game._hundredths))
        if not self._is_in_tree(turn, action):
            opening = None if game.open is None else game._hundredths(game.open)
            total = None if turn.raises or turn.callers else opening
            if (
                action
                and action.aggressive
                and self._option(every_option(turn, total), action) is None
            ):
                total = game._hundredths(action.amount)
            cap = None if game.rake.cap is None else game._hundredths(game.rake.cap) / BLIND
            spot = Spot(turn, self._ranges, Rake(game.rake.rate, cap), opening, total)
            self._place, self._chance = ((yield from self._cache._solved(spot)), 0), 1.0
        assert self._place
        solve, point = self._place
        self._deviation = max(self._deviation, solve.deviation)
        choice = solve.choice(point, self._ranges)
        if shuns_limp(turn) and action in (CALL, None):
            limp = yield from self._cache._solved(limping(solve.tree.spot, choice))
            return with_limp(choice, limp)
        return choice

    def _is_in_tree(self, turn: Turn, action: Action | None) -> bool:
        if not self._place or not turn.entered:
            return False
        tree, point = self._place[0].tree, self._place[1]
        options = tree.options[point]
        if not options or tree.turns[point].betting.folded != turn.betting.folded:
            return False
        if action:
            return self._option(options, action) is not None
        return {each.kind for each in options} == {each.kind for each in every_option(turn, None)}

    def _option(self, options: Sequence[Action], action: Action) -> int | None:
        betting = self._turn.betting
        is_all_in = action.aggressive and action.amount >= betting.effective_stack
        total = self._game._hundredths(action.amount)
        for place, option in enumerate(options):
            is_sized = option.all_in if is_all_in else abs(option.amount - total) <= 1
            if option.kind == action.kind and (is_sized or not action.aggressive):
                return place
        return None
