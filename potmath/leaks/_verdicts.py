"""What is kept of a judged hand: enough for a report, without the hand itself."""

import json
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from potmath.errors import InputError
from potmath.play import Action
from potmath.review import Grade

Part: TypeAlias = Literal["preflop", "postflop"]
"""A hand is judged in two parts, since the first is far quicker."""

Shares: TypeAlias = tuple[float, float, float]

JUDGE_VERSION = 1
"""Rises whenever the judge's answers change, so that kept verdicts can be made again."""

_FORMAT = 1
_SHUNNED = 0.1  # of the time


class Option(NamedTuple):
    """One thing that could have been done, and the `grade` that it would have had.

    Attributes:
        action: Like `fold` or `raise 7.5`, in big blinds.
        choice: As in `Verdict`.
        solver: How often the solver takes it with these cards, if it was asked.
    """

    action: str
    choice: int
    ev: float
    solver: float | None
    grade: Grade


class Verdict(NamedTuple):
    """One of the hero's decisions, in big blinds.

    Attributes:
        move: Its place among all the hand's actions.
        spot: One of `SPOTS`.
        pot: `unraised`, `single-raised`, `3-bet` or `4-bet`, by the raises before the flop so far.
        choice: 0 for a fold, 1 for a check or call, and 2 for a bet or raise.
        checked: Whether the hero had already checked on this street.
        board: The cards so far.
        best: The option that is worth most, or "" if there is no verdict.
        solver: How often the solver makes each `choice` with these cards, if it was asked.
        why: One sentence, for a mistake or a decision after the flop.
        options: All that were valued, from the least bold.
    """

    move: int
    street: str
    spot: str
    pot: str
    choice: int
    checked: bool
    board: str
    action: str
    best: str
    loss: float
    error: float
    grade: Grade
    solver: Shares | None
    why: str
    lesson: str
    options: tuple[Option, ...] = ()

    @property
    def mistake(self) -> bool:
        """Whether it loses more than its error."""
        return self.grade in ("inaccuracy", "mistake", "blunder")

    @property
    def counted(self) -> float:
        """The part of the loss that a report adds up.

        The best of several noisy EVs is too high, so a loss within the error counts for nothing.
        Before the flop the EVs have no such noise, and any choice that the solver shuns counts.
        """
        if not self.loss or self.mistake:
            return self.loss
        is_shunned = self.solver is not None and self.solver[self.choice] < _SHUNNED
        return self.loss if is_shunned and self.street == "preflop" else 0.0

    def taking(self, option: Option) -> "Verdict":
        """The verdict had one of its `options` been taken."""
        if option.action == self.action:
            return self
        loss = max(each.ev for each in self.options) - option.ev
        return self._replace(
            choice=option.choice, action=option.action, loss=loss, grade=option.grade, why=""
        )


_SOLVER, _OPTIONS = map(Verdict._fields.index, ("solver", "options"))


class JudgedPart(NamedTuple):
    """One part of one hand.

    Attributes:
        key: The hand's.
        time: As ISO 8601, or "".
        player: The hero's screen name.
        seat: Like `BTN`.
        rake: The hero's share of it, in big blinds, by what each winner took.
    """

    key: str
    part: Part
    time: str
    player: str
    seat: str
    cards: str
    rake: float
    verdicts: tuple[Verdict, ...]

    @property
    def position(self) -> str:
        """The seat, or `early` for any before the hijack."""
        return self.seat if self.seat in ("HJ", "CO", "BTN", "SB", "BB") else "early"

    def to_text(self) -> str:
        """For keeping. Every later release reads it."""
        return json.dumps([_FORMAT, *self], separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "JudgedPart":
        """Raises InputError if it is not what `to_text` writes."""
        try:
            version, key, part, time, player, seat, cards, rake, rows = json.loads(text)
            found = tuple(map(_verdict_in, rows))
        except (ValueError, TypeError, LookupError, RecursionError):
            raise InputError("This is not a kept verdict.", "text") from None
        if version != _FORMAT:
            raise InputError("A later release of potmath kept this verdict.", "text")
        return cls(key, part, time, player, seat, cards, rake, found)


def _verdict_in(row: list[Any]) -> Verdict:
    row[_SOLVER] = row[_SOLVER] and tuple(row[_SOLVER])
    row[_OPTIONS:] = [tuple(map(Option._make, each)) for each in row[_OPTIONS:]]
    return Verdict(*row)


def choice_of(action: Action) -> int:
    return 2 if action.aggressive else int(action.kind != "fold")


def shares_of(mix: Mapping[Action, float]) -> Shares | None:
    fold, call, wager = (
        round(sum(share for action, share in mix.items() if choice_of(action) == choice), 3)
        for choice in range(3)
    )
    return (fold, call, wager) if mix else None
