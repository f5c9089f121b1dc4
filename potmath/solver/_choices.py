"""The actions that a game's sizes and controls give a player."""

from potmath._numbers import exact
from potmath.errors import blaming
from potmath.play import ALL_IN, Action, Betting, Size
from potmath.play._actions import STREETS, Street
from potmath.play._plan import POSITIONS, as_plan
from potmath.solver._game import Game


class Choices:
    def __init__(self, game: Game) -> None:
        with blaming("bets"):
            self.bets = as_plan(game.bets)
        with blaming("raises"):
            self.raises = as_plan(game.raises)
        self._most_raises = game.most_raises
        self._near_all_in = None if game.near_all_in is None else exact(game.near_all_in)
        self.warnings: list[str] = []

    def size_of(self, cards: int, betting: Betting, action: Action) -> Size | None:
        plan = self.raises if action.kind == "raise" else self.bets
        sizes = plan.sizes(STREETS[cards], POSITIONS[betting.player])
        fitting = (s for s in sizes if s != ALL_IN and betting.total_of(s) == action.amount)
        return next(fitting, None)

    def wagers(self, street: Street, betting: Betting, made: int) -> list[Action]:
        """The bets or raises, smallest first, once this many have been `made` on the street."""
        capped = self._most_raises is not None and made > self._most_raises
        plan = self.raises if betting.faced else self.bets
        sizes = plan.sizes(street, POSITIONS[betting.player])
        if capped or not sizes or not betting.may_wager:
            return []
        wagers, stack = set(), betting.stacks[betting.player]
        for size in sizes:
            total = betting.total_of(size)
            if size.kind == "chips" and total <= betting.faced:
                continue
            if betting.faced and total < betting.least_wager:
                total = betting.least_wager
                self.warnings = ["A raise too small to be legal was made the minimum raise."]
            if self._near_all_in is not None and total >= self._near_all_in * stack:
                total = stack
            wagers.add(betting.wager(total))
        return sorted(wagers)
