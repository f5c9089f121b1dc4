"""Fields for lines of play, and for a solve's sizes and locks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from potmath._app.forms.amounts import note_unit
from potmath._app.forms.form import Field, Form, T
from potmath._app.views import controls
from potmath._app.views.controls import Control
from potmath._app.views.markup import Html
from potmath.cards import Card
from potmath.errors import Warn
from potmath.play import POSITIONS, STREETS, Size, SizePlan
from potmath.play.notation import WrittenMove


def plan_sizes(plan: SizePlan) -> Iterator[Size]:
    for street in STREETS.values():
        for position in POSITIONS:
            yield from plan.sizes(street, position)


def line_sizes(steps: Iterable[WrittenMove | Card]) -> Iterator[Size]:
    return (step.size for step in steps if isinstance(step, WrittenMove) and step.size)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Written(Field[T]):
    """A value that the library has its own `reader` for. `sizes` finds the amounts in it."""

    reader: Callable[[str, Warn], T]
    sizes: Callable[[T], Iterable[Size]]

    def read(self, text: str, form: Form) -> T:
        value = self.reader(text, form.warn)
        for size in self.sizes(value):
            note_unit(size, form)
        return value

    def control(self, control: Control) -> Html:
        return controls.text_box(control, None, self.presets, wide=True)
