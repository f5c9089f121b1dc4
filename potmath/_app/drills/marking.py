"""The key to a question, and marking an answer against it. Drills and quick checks share these."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from potmath._app.drills.answers import read_share, read_signed
from potmath._app.views.blocks import Verdict
from potmath._app.views.formats import counted, number, percent, short_percent
from potmath.errors import InputError, quoted
from potmath.numbers import Number

POINT = Fraction(1, 100)

# Half of the last place shown: what is within the margin of the printed answer must be right.
_ROUNDING = {"percentage": 0.0005, "amount": 0.005}
# Nobody gives thousands for an answer smaller than this, so their 4.836 is not in doubt.
_LARGE_ANSWER = 100


class Mistake(NamedTuple):
    """Where a classic error leads. `name` is stored in readers' progress, so it never changes."""

    name: str
    answer: Number | str
    explanation: str


class Key(NamedTuple):
    """The right answer, how far from it still counts, and the known ways to go wrong.

    A choice has `options`, and may have a `reason` for the right one. A percentage of the pot may
    be as much as `most` pots.
    """

    unit: Literal["percentage", "amount", "choice"]
    answer: Number | str
    margin: Number = 0
    mistakes: Sequence[Mistake] = ()
    options: Sequence[str] = ()
    reason: str = ""
    most: int = 1

    @property
    def shown(self) -> str:
        if isinstance(self.answer, str):
            return self.answer
        return percent(self.answer) if self.unit == "percentage" else number(self.answer)

    @property
    def hint(self) -> str:
        if not self.margin:
            return ""
        if self.unit == "percentage":
            return f"Within {counted(self.margin * 100, 'point')} counts."
        return f"Within {number(self.margin)} counts."


class Marking(NamedTuple):
    """There is a `mistake` only if no other known one leads to the same answer."""

    right: bool
    mistake: Mistake | None
    verdict: Verdict


def mark(key: Key, text: str) -> Marking:
    """Mark what the reader typed or chose. Text that cannot be read raises an InputError."""
    given = _read(key, text)

    def gap(answer: Number | str) -> float:
        if isinstance(answer, str) or isinstance(given, str):
            return 0 if answer == given else float("inf")
        return abs(float(answer - given))

    reach = key.margin + _ROUNDING.get(key.unit, 0)
    if gap(key.answer) <= reach:
        return Marking(True, None, Verdict(f"Right: {key.shown}.", _near(key, given), "good"))
    errors = [each for each in key.mistakes if gap(each.answer) <= reach]
    mistake = min(errors, key=lambda each: gap(each.answer), default=None)
    reason = mistake.explanation if mistake else _far(key, given)
    shown = mistake if len({each.name for each in errors}) == 1 else None
    return Marking(False, shown, Verdict(f"No: the answer is {key.shown}.", reason, "bad"))


def _read(key: Key, text: str) -> Fraction | str:
    if key.unit == "choice":
        if text not in key.options:
            raise InputError(f"{quoted(text)} is not one of: {', '.join(key.options)}.")
        return text
    if not text.strip():
        raise InputError("Type a number first.")
    if key.unit == "percentage":
        return read_share(text, key.most)
    return read_signed(text, thousands=abs(float(key.answer)) >= _LARGE_ANSWER)


def _said(key: Key, given: Fraction) -> str:
    return short_percent(given) if key.unit == "percentage" else number(given)


def _near(key: Key, given: Fraction | str) -> str:
    if isinstance(given, str) or key._replace(answer=given).shown == key.shown:
        return key.reason
    return f"Your {_said(key, given)} is close enough."


def _far(key: Key, given: Fraction | str) -> str:
    if isinstance(given, str) or isinstance(key.answer, str):
        return key.reason
    return f"Your {_said(key, given)} is too {'high' if given > key.answer else 'low'}."
