"""Fields for percentages, counts and choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from potmath._app.forms.form import Field, Form
from potmath._app.views import controls
from potmath._app.views.controls import Control, Option, Slider
from potmath._app.views.formats import counted, number, short_percent
from potmath._app.views.markup import Content, Html
from potmath.errors import InputError, quoted
from potmath.numbers import read_count, read_probability

PERCENT_SLIDER = Slider(0, 100, suffix="%")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Percentage(Field[Fraction]):
    most: int = 1

    counts_chips = False

    def read(self, text: str, form: Form) -> Fraction:
        share = read_probability(text, form.warn)
        if share > self.most:
            raise InputError(f"{quoted(text)} is more than {short_percent(self.most)}.")
        return share

    def describe(self, value: Fraction, _form: Form) -> str:
        return short_percent(value, 2)

    def show(self, value: Fraction, form: Form) -> Content:
        reading = self.describe(value, form)
        return f"{reading}. {self.hint}" if self.hint else reading

    def position(self, value: Fraction, _form: Form) -> Fraction:
        return value * 100


class CombosField(Field[Fraction]):
    """A count of combos, which weights can make fractional."""

    counts_chips = False

    def read(self, text: str, form: Form) -> Fraction:
        combos = read_count(text, form.warn, "combo")
        if combos > 1326:
            raise InputError(f"{quoted(text)} is more than the 1,326 combos that exist.")
        return combos

    def describe(self, value: Fraction, _form: Form) -> str:
        return counted(value, "combo", 2)

    def position(self, value: Fraction, _form: Form) -> Fraction:
        return value


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Count(Field[int]):
    least: int
    most: int

    def read(self, text: str, form: Form) -> int:
        count = read_count(text, form.warn, self.name.removesuffix("s"))
        if count.denominator != 1 or not self.least <= count <= self.most:
            raise InputError(
                f"{quoted(text)} is not a whole number from {self.least} to {self.most:,}."
            )
        return int(count)

    def describe(self, value: int, _form: Form) -> str:
        return number(value)

    def show(self, _value: int, _form: Form) -> Content:
        return self.hint

    def position(self, value: int, _form: Form) -> int:
        return value


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class ChoiceField(Field[str]):
    options: Sequence[Option]

    def read(self, text: str, _form: Form) -> str:
        choices = [option.text for option in self.options]
        if text.lower() not in choices:
            raise InputError(f"{quoted(text)} is not one of: {', '.join(choices)}.")
        return text.lower()

    def control(self, control: Control) -> Html:
        return controls.menu(control._replace(text=control.text or self.default), self.options)


VALUE_COMBOS = CombosField(
    "value_combos", "Value combos", "Hands that win when called.", slider=Slider(1, 60)
)
