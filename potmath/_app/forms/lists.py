"""A field for a list of amounts, such as stacks or prizes."""

from dataclasses import dataclass
from fractions import Fraction

from potmath._app.forms.amounts import note_unit
from potmath._app.forms.form import Field, Form
from potmath._app.views import controls
from potmath._app.views.controls import Control
from potmath._app.views.formats import counted, number
from potmath._app.views.markup import Html
from potmath.errors import InputError, quoted
from potmath.play import read_amounts


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Amounts(Field[list[Fraction]]):
    """Amounts of 0 or more, separated by spaces, tabs, semicolons or lines.

    Attributes:
        counts: How many there may be.
        noun: What each stands for, like `seat` or `prize`.
        money: Whether they are apart from the form's chips, and so may be in another unit.
    """

    counts: range
    noun: str = "amount"
    money: bool = False

    def read(self, text: str, form: Form) -> list[Fraction]:
        sizes = read_amounts(text, form.warn, self.counts[-1])
        for size in sizes:
            if size.kind != "chips":
                raise InputError(f"{quoted(str(size))} is not an amount. Write it like 1500.")
            if not self.money:
                note_unit(size, form)
        if len(sizes) not in self.counts:
            raise InputError(
                f"{quoted(text)} is {counted(len(sizes), self.noun)}. "
                f"Give {self.counts[0]} to {self.counts[-1]:,}, with spaces between them."
            )
        return [size.number for size in sizes]

    def describe(self, value: list[Fraction], _form: Form) -> str:
        return f"{counted(len(value), self.noun)}, {number(sum(value))} in all"

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)
