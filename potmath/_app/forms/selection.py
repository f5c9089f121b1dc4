"""A field for part of another field's range."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from potmath._app.forms.editing import edit_range
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import BOARD
from potmath._app.views import controls, pickers
from potmath._app.views.controls import Control
from potmath._app.views.formats import counted, percent
from potmath._app.views.markup import Html
from potmath.cards import Combo
from potmath.errors import InputError
from potmath.hands import Selection, read_selection
from potmath.ranges import Range


class Part(NamedTuple):
    """The share `kept` of each combo in a `whole` range."""

    kept: Range
    whole: Collection[Combo]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class SelectionField(Field[Selection]):
    of: Field[Range]
    from_file = True

    def read(self, text: str, form: Form) -> Selection:
        return read_selection(text, form.warn)

    def shares(self, form: Form) -> Range | None:
        """The share kept of each combo, or None if the field is blank."""
        selection = form.get(self)
        return None if selection is None else self._kept(selection, form)

    def _kept(self, selection: Selection, form: Form) -> Range:
        return Range(selection.shares(form[self.of].without(form[BOARD]), form[BOARD]))

    def describe(self, _value: Selection, form: Form) -> str:
        with suppress(InputError):
            whole = form[self.of].without(form[BOARD])
            if whole and (shares := self.shares(form)) is not None:
                kept = whole.scaled(shares.weights).combos
                return f"{counted(kept, 'combo')}, {percent(kept / whole.combos)} of the range"
        return ""

    def control(self, control: Control) -> Html:
        return controls.with_pickers(control, {"grid": "Grid"}, self.presets, lines=True)

    def edit(self, text: str, request: Mapping[str, Any], form: Form) -> dict[str, str]:
        part = None
        with suppress(InputError):
            whole = form[self.of].without(form[BOARD])
            part = Part(self._kept(self.read(text, form), form), whole.weights)
        return edit_selection(text, part, request)


def edit_selection(text: str, part: Part | None, request: Mapping[str, Any]) -> dict[str, str]:
    """The grid shows `part`, which is what `text` comes to. Only painting replaces the text."""
    if part is None:
        return {"text": text, "html": pickers.unready()}
    shown = part.kept.text()
    reply = edit_range("" if "clear" in request else shown, request, part.whole)
    return reply | {
        "text": text if reply["text"] == shown else reply["text"] or Selection({}, Range({})).text()
    }
