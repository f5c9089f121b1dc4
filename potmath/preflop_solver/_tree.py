"""The betting tree from one decision on, and the pots at its ends."""

from collections.abc import Iterator
from typing import NamedTuple

from potmath._kernel.preflop import ByStart, Point, Pot
from potmath.betting import Rake
from potmath.errors import InputError
from potmath.play import CALL, FOLD, Action, Betting
from potmath.preflop_solver._menu import (
    BLIND,
    Turn,
    every_option,
    place_after_flop,
    usual_options,
)
from potmath.preflop_solver._model import FlopValues

_MOST_POINTS = 60_000
_POINTS_A_PAUSE = 500


class Spot(NamedTuple):
    """A decision to solve, in hundredths of a big blind.

    Attributes:
        ranges: The share of each hand that each seat brings.
        rake: With its cap in big blinds.
        opening: The size of any later open, if it is not the usual one.
        total: The size of a raise at this decision, likewise.
        limps: Whether the player must limp.
    """

    turn: Turn
    ranges: tuple[ByStart, ...]
    rake: Rake
    opening: int | None = None
    total: int | None = None
    limps: bool = False


class Tree:
    """Points are numbered so that each one's children lie together. `grow` makes them.

    What follows the first player's fold changes nothing for that player, so it is left out.
    """

    def __init__(self, spot: Spot, values: FlopValues) -> None:
        self.spot, self._values = spot, values
        self.turns, self.levels = [spot.turn], [0]
        self.options: list[list[Action]] = []
        self.points: list[Point] = []
        self.pots: list[Pot] = []
        self.paid: list[float] = []
        self._rate, cap = float(spot.rake.rate), spot.rake.cap
        self._cap = float("inf") if cap is None else float(cap)

    def grow(self) -> Iterator[None]:
        spot = self.spot
        for number, turn in enumerate(self.turns):
            if not number:
                options = [CALL] if spot.limps else every_option(turn, spot.total)
            elif number == 1 and self.options[0][0] == FOLD:
                options = []
            else:
                turn, options = self._next_choice(turn)  # noqa: PLW2901
            self.turns[number] = turn
            self._add(turn, options, self.levels[number])
            if len(self.turns) > _MOST_POINTS:
                raise InputError(
                    f"This makes more than the limit of {_MOST_POINTS:,} ways to bet. Use fewer "
                    "players, or fewer limps and calls.",
                    "actions",
                )
            if not (number + 1) % _POINTS_A_PAUSE:
                yield

    def _next_choice(self, turn: Turn) -> tuple[Turn, list[Action]]:
        while turn.betting.waiting:
            options = usual_options(turn, self.spot.turn, self.spot.opening)
            if len(options) > 1:
                return turn, options
            turn = turn.after(options[0])
        return turn, []

    def _add(self, turn: Turn, options: list[Action], level: int) -> None:
        betting = turn.betting
        live = sum(1 << seat for seat in betting.live)
        self.options.append(options)
        self.paid += [bet / BLIND for bet in map(int, betting.bets)]
        if options:
            self.points.append(Point(betting.player, len(options), len(self.turns), 0, live))
            self.turns += map(turn.after, options)
            self.levels += [level + 1] * len(options)
        else:
            pots = self._pots(turn)
            self.points.append(Point(-1, 0, len(self.pots), len(pots), live))
            self.pots += pots

    def _pots(self, turn: Turn) -> list[Pot]:
        """From the main pot up. A hand that ends before the flop pays no rake."""
        betting, bets = turn.betting, list(map(int, turn.betting.bets))
        live = sorted(betting.live, key=lambda seat: place_after_flop(betting, seat))
        whole = int(betting.total_pot)
        if betting.waiting or len(live) == 1:  # the first is the fold that is left out
            return [Pot(whole / BLIND, 0, -1, False, [max(live, key=bets.__getitem__)])]
        is_steal = turn.raises == 1 and turn.raiser >= len(bets) - 3  # the button or a blind
        pots, below, raked = [], 0, 0.0
        levels = sorted({bets[seat] for seat in live})
        for level in levels:
            upto = whole - sum(max(bet - level, 0) for bet in bets if level < levels[-1])
            seats = [seat for seat in live if bets[seat] >= level]
            ratio = _behind(betting, seats) / whole
            rake = self._rake(upto / BLIND, ratio) if len(seats) > 1 else raked
            chips = (upto - below) / BLIND - (rake - raked)
            pots.append(Pot(chips, self._values.depth(ratio), turn.raiser, is_steal, seats))
            below, raked = upto, rake
        return pots

    def _rake(self, pot: float, ratio: float) -> float:
        """The mean that the hand will pay, as the pot grows after the flop."""
        if not self._rate:
            return 0.0
        most = min(1 + 2 * ratio, self._cap / (self._rate * pot))
        return self._rate * pot * self._values.model.raked_pots(most)


def _behind(betting: Betting, seats: list[int]) -> int:
    """What can still be bet for a pot. It is a plain showdown if one of its players is all-in."""
    stacks = sorted(int(betting.behind(seat)) for seat in seats)
    return stacks[-2] if len(stacks) > 1 and stacks[0] else 0
