"""One decision, and the one rule for what it cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from potmath.cards import Card, spell
from potmath.play import Action, Betting
from potmath.play._actions import STREETS
from potmath.review import _grounds
from potmath.review._explain import Called, explain
from potmath.review._grounds import Ground

Grade: TypeAlias = Literal["best", "fine", "inaccuracy", "mistake", "blunder", "not judged"]
"""`fine` is within the error of the best. A `mistake` costs 1 big blind, and a `blunder` 8."""

RARE_ON_A_STREET = 0.02  # of a range. Below this, the solve's own error is much of what is left

_PLAYED = 0.1  # of the time, from which the solver counts as playing an action
_MISTAKE, _BLUNDER = 1, 8  # big blinds
_UNTRUSTED_MIX = (_grounds.UNREACHED_HAND, _grounds.LOCKED)


@dataclass(frozen=True)
class Decision:
    """One turn to act, with what each option was worth.

    Attributes:
        hand: The player's two cards, if they are known.
        board: The cards so far.
        betting: The table just before it.
        action: What was done. None if the player has yet to act.
        evs: What each option wins from here on, with the best play afterwards, so a fold is worth
            0. It is empty if the decision is not judged.
        mix: How often the solver takes each option with this hand. It is empty where the options
            were priced without the solver.
        frequencies: The same for the whole range.
        error: A gap between two EVs that cannot be told from none.
        equity: Against the range that the opponent brings here.
        called: For a bet or raise whose calls are known.
        stage: Its place among a review's `stages`.
        best_called: The same as `called`, for the best option.
        move: Its place among all the actions of a history.
        big_blind: In the unit of its amounts.
    """

    hand: tuple[Card, ...]
    board: tuple[Card, ...]
    betting: Betting
    action: Action | None
    evs: Mapping[Action, float] = field(default_factory=dict)
    mix: Mapping[Action, float] = field(default_factory=dict)
    frequencies: Mapping[Action, float] = field(default_factory=dict)
    error: float = 0.0
    equity: float | None = None
    called: Called | None = None
    stage: int | None = None
    best_called: Called | None = None
    move: int | None = None
    big_blind: float = 1.0
    _basis: tuple[Ground, ...] = ()

    @property
    def street(self) -> str:
        """`preflop`, `flop`, `turn` or `river`."""
        return STREETS.get(len(self.board), "preflop")

    @property
    def best(self) -> Action | None:
        """The option that is worth most, if any is judged. A tie goes to what was done."""
        return max(self.evs, key=lambda a: (self.evs[a], a == self.action), default=None)

    @property
    def loss(self) -> float:
        """The gap from the best option's EV to that of what was done. 0 if it is not judged."""
        return max(self.evs.values()) - self.evs[self.action] if self.action and self.evs else 0.0

    @property
    def played(self) -> bool:
        """Whether the solver does the same a tenth of the time or more, by a mix that counts."""
        is_trusted = not any(ground in _UNTRUSTED_MIX for ground in self._basis)
        return is_trusted and self._share >= _PLAYED

    @property
    def mistake(self) -> bool:
        """Whether it loses more than the error, and is not `played` by the solver."""
        return self.loss > self.error and not self.played

    @property
    def grade(self) -> Grade:
        """The verdict in a word."""
        if not (self.evs and self.action):
            return "not judged"
        if self.mistake:
            return self._grade_of(self.loss)
        return "fine" if self.loss and self._share < 1 / 2 else "best"

    @property
    def doubtful(self) -> bool:
        """Whether a mistake would get a milder grade, were its loss smaller by the error."""
        return self.mistake and self._grade_of(self.loss - self.error) != self.grade

    @property
    def why(self) -> str:
        """One sentence of reasons, in the course's terms. It is empty if there is no verdict."""
        return explain(self).why

    @property
    def lesson(self) -> str:
        """The lesson that teaches it, by the last part of its address."""
        return explain(self).lesson

    def _grade_of(self, loss: float) -> Grade:
        blinds = loss / self.big_blind
        return (
            "blunder" if blinds >= _BLUNDER else "mistake" if blinds >= _MISTAKE else "inaccuracy"
        )

    @property
    def grounds(self) -> tuple[Ground, ...]:
        """What the verdict rests on, or why there is none."""
        return (*self._basis, *self._closeness())

    @property
    def _share(self) -> float:
        return self.mix.get(self.action, 0) if self.action else 0

    def _closeness(self) -> list[Ground]:
        if not (self.mix and self.action):
            return []
        if self.mistake:
            has_reply = self.betting.after(self.action).state == "open"
            is_rare = has_reply and self.frequencies.get(self.action, 1) < RARE_ON_A_STREET
            # The reply's roughness matters only to a loss that is nearly within the error.
            return [_grounds.RARE_ACTION] if is_rare and self.loss < 2 * self.error else []
        if self.played:
            return [_grounds.MIXED] if self._share <= 1 - _PLAYED else []
        return [_grounds.WITHIN_ERROR] if self.loss else []

    def _resting_on(self, *grounds: Ground) -> "Decision":
        return replace(self, _basis=tuple(dict.fromkeys((*grounds, *self._basis))))

    def __str__(self) -> str:
        cards = " on ".join(filter(None, (spell(self.hand), spell(self.board))))
        done = f"{self.street.capitalize()}, {cards}: {self.action or 'to act'}"
        if not self.evs:
            return f"{done} is not judged."
        if not self.mistake:
            return f"{done} is no mistake." if self.action else f"{done}, and {self.best} is best."
        return f"{done} cost {self.loss:.2f} ± {self.error:.2f}, as {self.best} was best."
