"""What a review finds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from potmath.cards import Card, Combo
from potmath.errors import InputError
from potmath.histories import Hand
from potmath.play import Betting
from potmath.ranges import Range
from potmath.review._decision import Decision
from potmath.review._grounds import Ground
from potmath.review._spot import Act, HeadsUpSpot
from potmath.review._trees import StreetToSolve, fitted_game, target_of
from potmath.solver import Game, Later

Narrow: TypeAlias = Literal["real", "solver", "rows"]
"""How an action narrows a range: as people play, as the solver does, or only as you say.

With `rows`, a call or a value bet is priced, and nothing is solved to judge it.
"""


class CallValue(NamedTuple):
    """A `call`, the equity that it `needed`, and its `ev` if nobody bets again."""

    call: Fraction
    needed: float
    ev: float


class Stage(NamedTuple):
    """A spot just after a card or an action.

    Attributes:
        act: The action, or None for a new street.
        board: The cards so far.
        betting: The pot, the stacks and the bets.
        ranges: Out of position first. They have not lost the judged hand's cards, a secret.
        combos: What is left of the opponent's range, once those cards are taken out.
        equity: The judged hand's, against that.
        kept: The share of each combo that took the action, if the range was narrowed.
        price: Of a call that the judged player now faces.
        grounds: What the equity and the price rest on.
    """

    act: Act | None
    board: tuple[Card, ...]
    betting: Betting
    ranges: tuple[Range, ...]
    combos: float
    equity: float
    kept: Mapping[Combo, float] | None = None
    price: CallValue | None = None
    grounds: tuple[Ground, ...] = ()


class SolvedStreet(NamedTuple):
    """A street's `game`, and the `target` to which it is solved."""

    game: Game
    target: float


@dataclass
class Review:
    """One player's decisions in one hand.

    Attributes:
        spot: The part of the hand that two played alone. A history may have none.
        history: The hand, if it came from one.
        first_move: How many of its actions came before the spot.
        decisions: In order. The last may be one that the player has yet to make.
        grounds: What all of the verdicts rest on. Each decision has its own too.
        stages: The spot after each card and action.
        solved: Each street that was solved, by the size of its board.
        faults: For each `keep` that could not be used, why not. Its `row` is the action's place.
        progress: A rough share of the work on the street that is being solved.
        finished: Whether all of the work is done.
    """

    spot: HeadsUpSpot | None
    history: Hand | None = None
    decisions: list[Decision] = field(default_factory=list)
    grounds: list[Ground] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list, repr=False)
    solved: dict[int, SolvedStreet] = field(default_factory=dict, repr=False)
    faults: list[InputError] = field(default_factory=list)
    progress: float = 0.0
    finished: bool = False
    first_move: int | None = None

    @property
    def costliest(self) -> Decision | None:
        """The mistake that lost most, if there is one."""
        mistakes = (decision for decision in self.decisions if decision.mistake)
        return max(mistakes, key=lambda decision: decision.loss, default=None)

    def street_game(self, cards: int, later: Later = "quick") -> SolvedStreet:
        """The street with this many `cards` as it was solved, or else as it would be."""
        start = next((stage for stage in self.stages if len(stage.board) == cards), None)
        if not (start and self.spot):
            raise InputError(f"The review has no street with {cards} cards.", "cards")
        if cards in self.solved:
            return self.solved[cards]
        game = fitted_game(street_from(start, self.spot, later), other_sizes=True)
        return SolvedStreet(game, target_of(game))


def street_from(start: Stage, spot: HeadsUpSpot, later: Later) -> StreetToSolve:
    acts = tuple(act._replace(keep=None) for act in spot.acts if act.cards == len(start.board))
    return StreetToSolve(
        start.betting, acts, start.ranges, start.board, spot.rake, spot.seat, later
    )
