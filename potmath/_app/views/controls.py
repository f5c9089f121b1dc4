"""The form controls that fields are shown with."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from potmath._app.views.markup import Content, Html, join, tag


class Slider(NamedTuple):
    """Moving it types its number, followed by `suffix`, into the field."""

    low: int
    high: int
    step: float = 1
    suffix: str = ""


class Option(NamedTuple):
    label: str
    text: str


class Feedback(NamedTuple):
    """What stands under a field: how its text was read, or why it could not be."""

    html: Html
    invalid: bool = False
    slider: float | None = None


class Control(NamedTuple):
    """One entry of one field, ready to draw."""

    id: str
    name: str
    label: str
    text: str
    feedback: Feedback
    placeholder: str = ""

    def attributes(self) -> dict[str, str | bool | None]:
        return {
            "id": self.id,
            "name": self.name,
            "placeholder": self.placeholder or None,
            "aria_describedby": f"{self.id}-note",
            "aria_invalid": "true" if self.feedback.invalid else None,
            "autocapitalize": "off",
            "autocorrect": "off",
            "spellcheck": "false",
        }

    def labelled(self, *parts: Content, style: str = "", above: Content = None) -> Html:
        return tag(
            f"div.pm-field{style}",
            above,
            tag("label", self.label, for_=self.id),
            parts,
            tag("div.pm-reading", self.feedback.html, id=f"{self.id}-note"),
            data_field=self.name,
        )


def text_box(
    control: Control, slider: Slider | None, presets: Sequence[Option], *, wide: bool = False
) -> Html:
    box = tag("input", type="text", value=control.text, **control.attributes())
    return control.labelled(
        box,
        slider and _slider(control, slider),
        preset_buttons(f"{control.label}, presets", presets),
        style=".pm-wide" if wide else "",
    )


def lines_box(control: Control, presets: Sequence[Option], more: Content = None) -> Html:
    """A wide box that keeps the line ends of a pasted column. `more` follows the presets."""
    box = tag("textarea", control.text, rows=1, **control.attributes())
    buttons = preset_buttons(f"{control.label}, presets", presets, more)
    return control.labelled(box, buttons, style=".pm-wide")


def _slider(control: Control, slider: Slider) -> Html:
    position = control.feedback.slider
    return tag(
        "input",
        type="range",
        min=slider.low,
        max=slider.high,
        step=f"{slider.step:g}",
        value=f"{slider.low if position is None else position:g}",
        data_suffix=slider.suffix,
        aria_label=f"{control.label}, slider",
    )


def preset_buttons(title: str, presets: Sequence[Option], more: Content = None) -> Html:
    if not presets:
        return join(None)
    buttons = (tag("button", label, type="button", data_text=text) for label, text in presets)
    return tag("div.pm-chips", buttons, more, role="group", aria_label=title)


def with_pickers(
    control: Control,
    pickers: Mapping[str, str],
    presets: Sequence[Option],
    *,
    lines: bool = False,
    leading: Sequence[tuple[str, str]] = (),
) -> Html:
    """A text box with buttons that open a panel under it. Those `leading` stand above it."""
    if lines:
        box = tag("textarea", control.text, rows=1, **control.attributes())
    else:
        box = tag("input", type="text", value=control.text, **control.attributes())
    return control.labelled(
        tag("span.pm-pickers", starmap(_picker_button, pickers.items())),
        box,
        preset_buttons(f"{control.label}, presets", presets),
        style=".pm-picked",
        above=[tag("div.pm-leading", _picker_button(*each)) for each in leading],
    )


def _picker_button(kind: str, label: str) -> Html:
    expanded = None if kind == "file" else "false"
    return tag("button", label, type="button", data_picker=kind, aria_expanded=expanded)


def rows(name: str, label: str, counts: range, filler: str, entries: Sequence[Html]) -> Html:
    """A list field. The page adds a row by copying the last, and types `filler` into it."""
    buttons = (
        tag(
            "button",
            f"{verb} {'an' if label[0] in 'AEIOU' else 'a'} {label.lower()}",
            type="button",
            data_rows=step,
            disabled=len(entries) + step not in counts,
        )
        for verb, step in (("Add", 1), ("Remove", -1))
    )
    return tag(
        "div.pm-rows",
        entries,
        tag("div.pm-chips", buttons),
        data_list=name,
        data_label=label,
        data_least=counts[0],
        data_most=counts[-1],
        data_filler=filler,
    )


def menu(control: Control, options: Sequence[Option]) -> Html:
    items = (
        tag("option", label, value=text, selected=text == control.text) for label, text in options
    )
    described = f"{control.id}-note"
    select = tag("select", items, id=control.id, name=control.name, aria_describedby=described)
    return control.labelled(select, style=".pm-wide")


def hidden(name: str, text: str) -> Html:
    return tag("input", type="hidden", name=name, value=text)
