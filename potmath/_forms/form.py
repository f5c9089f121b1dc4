"""A field's declaration, and a form of fields filled with someone's text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from potmath._numbers import Number
from potmath._reading.numbers import visible
from potmath._views import controls
from potmath._views.controls import Control, Feedback, Option, Slider
from potmath._views.markup import Content, Html, join
from potmath.errors import InputError, blaming, quoted

T = TypeVar("T")
Texts: TypeAlias = Mapping[str, str | Sequence[str]]


@dataclass(frozen=True)
class Field(ABC, Generic[T]):
    """One input of a calculator.

    A blank field reads as its `default`; with none it is an error unless it is `optional`.
    `hint` explains the field while it is blank, and in the command's help.
    """

    name: str
    label: str
    hint: str = ""
    _: KW_ONLY
    optional: bool = False
    default: str = ""
    folded: bool = False
    slider: Slider | None = None
    presets: Sequence[Option] = ()

    @abstractmethod
    def read(self, text: str, form: "Form") -> T:
        """The value that the text spells. Raises InputError."""

    def describe(self, value: T, form: "Form") -> str:  # noqa: ARG002
        """How the text was understood."""
        return ""

    def show(self, value: T, form: "Form") -> Content:
        """The same for a page."""
        return self.describe(value, form)

    def position(self, value: T, form: "Form") -> Number | None:  # noqa: ARG002
        """Where the value puts the slider."""
        return None

    def control(self, control: Control) -> Html:
        return controls.text_box(control, self.slider, self.presets)

    @property
    def required(self) -> bool:
        return not (self.optional or self.default)


class Form:
    """Reads each field once, when first asked for, since one may depend on another."""

    def __init__(self, fields: Sequence[Field[Any]], texts: Texts) -> None:
        self.fields = {field.name: field for field in fields}
        self.warnings: list[str] = []
        self.units: set[str] = set()
        self._texts = texts
        self._values: dict[str, Any] = {}

    def text(self, field: Field[Any]) -> str:
        text = self._texts.get(field.name, "")
        if not isinstance(text, str):
            if len(text) > 1:
                raise InputError("It was given more than once.", field.name)
            return "".join(text)
        return text

    def __getitem__(self, field: Field[T]) -> T:
        value = self.get(field)
        if value is None:
            raise InputError("This is needed, and it is empty.", field.name)
        return value

    def get(self, field: Field[T]) -> T | None:
        """The value of an optional field, or None if it is blank or not on this form."""
        declared: Field[T] | None = self.fields.get(field.name)
        if declared and field.name not in self._values:
            text = visible(self.text(declared)).strip() or declared.default
            with blaming(field.name):
                self._values[field.name] = declared.read(text, self) if text else None
        return self._values.get(field.name)

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)

    def errors(self) -> list[InputError]:
        """Read every field, and return the first fault of each."""
        known = ", ".join(self.fields)
        faults = {
            name: InputError(f"There is no field {quoted(name)}. The fields are {known}.")
            for name in self._texts
            if name not in self.fields
        }
        for field in self.fields.values():
            try:
                self[field] if field.required else self.get(field)
            except InputError as error:
                faults.setdefault(error.field, error)
        return list(faults.values())

    def feedback(self, field: Field[Any], errors: Sequence[InputError] = ()) -> Feedback:
        for error in errors:
            if error.field == field.name:
                return Feedback(join(error.cause), invalid=True)
        value = self._values.get(field.name)
        if value is None:
            return Feedback(join(field.hint))
        position = field.position(value, self)
        return Feedback(
            join(field.show(value, self) or field.hint),
            slider=None if position is None else float(position),
        )

    def readings(self) -> list[tuple[str, str]]:
        """The label of each field that was filled in, and how it was read."""
        return [
            (field.label, reading)
            for field in self.fields.values()
            if (value := self.get(field)) is not None and (reading := field.describe(value, self))
        ]
