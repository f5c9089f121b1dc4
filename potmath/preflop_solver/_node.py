"""Reading a solve before the flop."""

from collections.abc import Mapping, Sequence

from potmath._kernel.preflop import ByStart
from potmath.cards._deck import HANDS
from potmath.play import Action, Betting
from potmath.preflop_solver._game import PreflopGame
from potmath.preflop_solver._solve import Choice
from potmath.ranges import Range

_LEAST_SHOWN = 0.005  # of a hand. Less than this is what the first iterations left behind


class PreflopNode:
    """A moment in a solved hand. Figures go by starting hand, like `AKs`, and then by `actions`.

    Attributes:
        game: What was solved.
        betting: The table. Its `player` is to act, unless the betting is over.
        ranges: What each seat brings here, with its likeliest hand at 1.
        actions: The choices, in the game's chips. There are none once the betting is over.
        strategy: How often each hand takes each.
        evs: In big blinds against folding, with the hand's best play afterwards.
        frequencies: How often the whole range takes each.
        error: A gap between two EVs that cannot be told from none.
        deviation: The most that a seat could still gain in the solved game, in big blinds a hand.
        rare: Whether an earlier action is one that the solver all but never takes. Its range is
            then made of the hands that lose least by it.
    """

    def __init__(
        self,
        game: PreflopGame,
        betting: Betting,
        ranges: Sequence[ByStart],
        choice: Choice | None,
        deviation: float,
        *,
        rare: bool,
    ) -> None:
        self.game, self.betting, self.deviation, self.rare = game, betting, deviation, rare
        self.ranges = tuple(map(range_from, ranges))
        self.actions = tuple(map(self._in_chips, choice.options if choice else ()))
        shares, evs = (choice.shares, choice.evs) if choice else ((), ())
        self.strategy: Mapping[str, tuple[float, ...]] = {
            hand: _tidy_mix(mix) for hand, mix in _by_hand(shares).items()
        }
        self.evs: Mapping[str, tuple[float, ...]] = _by_hand(evs)
        self.frequencies = tuple(choice.frequencies if choice else ())
        self.error = choice.error if choice else 0.0

    def _in_chips(self, action: Action) -> Action:
        if not action.aggressive:
            return action
        if action.all_in:
            return self.betting.wager(self.betting.stacks[self.betting.player])
        return self.betting.wager(max(self.game._chips(action.amount), self.betting.least_wager))


def range_from(shares: ByStart) -> Range:
    held = zip(HANDS.values(), shares, strict=True)
    return Range({combo: min(share, 1) for combos, share in held for combo in combos})


def _by_hand(rows: Sequence[ByStart]) -> dict[str, tuple[float, ...]]:
    return dict(zip(HANDS, zip(*rows, strict=True), strict=False))


def _tidy_mix(mix: Sequence[float]) -> tuple[float, ...]:
    kept = [share if share >= _LEAST_SHOWN else 0.0 for share in mix]
    return tuple(share / sum(kept) for share in kept)
