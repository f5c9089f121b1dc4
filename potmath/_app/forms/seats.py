"""A range field that also offers to fill its form from two seats and the kind of pot."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from potmath._app.forms.flop import Flop
from potmath._app.forms.form import Edited, Form
from potmath._app.forms.holdem import RangeField
from potmath._app.views.actions import Texts


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SeatedRange(RangeField):
    """`fills` gives the fields to set, and `afterwards` tells the reader what else to know."""

    fills: Callable[[Flop, Form], Texts]
    afterwards: str
    leading_pickers = (("seats", "Fill in from two seats"),)

    def edit(self, text: str, request: Mapping[str, Any], form: Form) -> Edited:
        if request["picker"] != "seats":
            return super().edit(text, request, form)
        from potmath._app.forms.typical import edit_seats

        return edit_seats(text, request, lambda flop: self.fills(flop, form), self.afterwards)
