"""A field's declaration, and a form of fields filled with someone's text."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from potmath._app.state import State
from potmath._app.views import controls
from potmath._app.views.actions import Texts
from potmath._app.views.controls import Control, Feedback, Option, Slider
from potmath._app.views.markup import Content, Html, join
from potmath.errors import InputError, blaming, quoted
from potmath.numbers import Number, native, visible

T = TypeVar("T")
S = TypeVar("S", bound=State)

Edited: TypeAlias = Mapping[str, str | bool]


class Attachment(str):
    """Files that stand among a field's texts. The string tells them from any others.

    `files` gives the name and bytes of each, and `size` is known before they are fetched.
    """

    __slots__ = ("files", "size")
    files: Callable[[], Iterable[tuple[str, bytes]]]
    size: int

    @classmethod
    def of(cls, name: str, data: bytes) -> "Attachment":
        attachment = cls(f"{name} {hash(data)}")
        attachment.files, attachment.size = lambda: [(name, data)], len(data)
        return attachment


# Fields go without generated comparisons, since a page waits while each method is compiled.
@dataclass(frozen=True, eq=False, repr=False)
class Field(ABC, Generic[T]):
    """One input of a calculator.

    A blank field reads as its `default`; with none it is an error unless it is `optional`.
    `hint` explains the field while it is blank, and in the command's help. A `hidden` field
    has no control: buttons in the result set it. With `rows`, it is a list of that many entries.
    It is not checked, and may be blank, while the field that `unless` names is filled in.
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
    hidden: bool = False
    rows: range | None = None
    unless: str = ""
    from_file: ClassVar[bool] = False
    takes_files: ClassVar[bool] = False  # whole, as an `Attachment`
    filler: ClassVar[str] = "random"  # what a new row starts with
    counts_chips: ClassVar[bool] = True

    @abstractmethod
    def read(self, text: str, form: "Form") -> T:
        """The value that the text spells. Raises InputError."""

    def text_of(self, given: object) -> str | list[str]:
        """The text that reads as this value from a program, with no doubt about any number."""
        if not isinstance(given, Decimal | list | tuple):
            given = native(given)
        if isinstance(given, list | tuple):
            texts = [str(self.text_of(each)) for each in given]
            is_text = any(isinstance(each, str) for each in given)
            return texts if self.rows or is_text else "; ".join(texts)
        if isinstance(given, Fraction) and given.denominator != 1 and self.counts_chips:
            return f"{given} chips"  # alone, it would be a share of the pot
        if isinstance(given, float | Decimal):
            return re.sub(r"\.\d{3}$", r"\g<0>0", str(given))  # 1.125 could be thousands
        return str(given)

    def describe(self, value: T, form: "Form") -> str:  # noqa: ARG002
        """How the text was understood."""
        return ""

    def show(self, value: T, form: "Form") -> Content:
        """The same for a page."""
        return self.describe(value, form)

    def position(self, value: T, form: "Form") -> Number | None:  # noqa: ARG002
        """Where the value puts the slider."""
        return None

    def remark(self, row: int, form: "Form") -> Feedback | None:  # noqa: ARG002
        """What the rest of the form makes of one entry, in place of `show`."""
        return None

    def explain(self, error: InputError) -> Content:
        return error.cause

    def edit(self, text: str, request: Mapping[str, Any], form: "Form") -> Edited:
        """The text after a press on the field's picker, and the picker's markup.

        It must answer at once. Slow work goes a slice at a time: while the answer says that it is
        `unfinished`, the page asks again.
        """
        raise NotImplementedError(f"{self.name} has no picker.")

    def control(self, control: Control) -> Html:
        return controls.text_box(control, self.slider, self.presets)

    @property
    def required(self) -> bool:
        return not (self.optional or self.default)


class Form:
    """Reads each field once, when first asked for, since one may depend on another.

    Attributes:
        on_page: Whether the result will be shown on a page, where the reader can mend the input.
        state: A page hands it on from each form to the next. Other callers share nothing.
        saved: On a page, the part of saved work that the calculator asks for, as it is stored.
        last_press: With `saved`, the fields that this tab's last press set. It outlasts a reload.
        untouched: With `saved`, whether it holds the example, which no link or edit asked for.
        store: On a page with a `Document`, the state of its database, and how the text came.
    """

    def __init__(
        self,
        fields: Sequence[Field[Any]],
        texts: Texts,
        *,
        on_page: bool = False,
        state: State | None = None,
        saved: object = None,
    ) -> None:
        self.fields = {field.name: field for field in fields}
        self.on_page = on_page
        self.state = state
        self.saved = saved
        self.last_press: Texts = {}
        self.untouched = False
        self.store: Mapping[str, Any] | None = None
        self.warnings: list[str] = []
        self.units: set[str] = set()
        self._texts = texts
        self._values: dict[tuple[str, int], Any] = {}

    def recall(self, kind: type[S]) -> S:
        """The state, which starts afresh unless it is of this kind already."""
        if not isinstance(self.state, kind):
            left, self.state = self.state, kind()
            if left:
                self.state.inherit(left)
        return self.state

    def entries(self, field: Field[Any]) -> list[str]:
        """The field's text as given: one entry, or one a row."""
        return [text for text in self._given(field) if not isinstance(text, Attachment)] or [""]

    def attachments(self, field: Field[Any]) -> list[Attachment]:
        return [text for text in self._given(field) if isinstance(text, Attachment)]

    def _given(self, field: Field[Any]) -> Sequence[str]:
        given = self._texts.get(field.name, "")
        return [given] if isinstance(given, str) else given

    def text(self, field: Field[Any]) -> str:
        return self.entries(field)[0]

    def source(self, field: Field[T], value: T) -> str:
        """The entry that was read as this very value."""
        entries = enumerate(self.entries(field))
        return next((t for row, t in entries if self._values.get((field.name, row)) is value), "")

    def __getitem__(self, field: Field[T]) -> T:
        return self._needed(field, 0)

    def get(self, field: Field[T], row: int = 0) -> T | None:
        """The value of an optional field, or None if it is blank or not on this form."""
        declared: Field[T] | None = self.fields.get(field.name)
        if declared and (field.name, row) not in self._values:
            text = visible(self.entries(declared)[row]).strip() or declared.default
            with blaming(field.name, row if declared.rows else None):
                self._values[field.name, row] = declared.read(text, self) if text else None
        return self._values.get((field.name, row))

    def rows(self, field: Field[T]) -> list[T]:
        return [self._needed(field, row) for row in range(len(self.entries(field)))]

    def _needed(self, field: Field[T], row: int) -> T:
        value = self.get(field, row)
        if value is None:
            place = row if field.rows else None
            raise InputError("This is needed, and it is empty.", field.name, place)
        return value

    @property
    def unit(self) -> str:
        """The one that its amounts were written in: `bb`, a currency, or none."""
        return next(iter(self.units)) if len(self.units) == 1 else ""

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)

    def errors(self) -> list[InputError]:
        """Read every field, and return the first fault of each entry."""
        known = ", ".join(self.fields)
        faults: dict[tuple[str, int | None], InputError] = {
            (name, None): InputError(f"There is no field {quoted(name)}. The fields are {known}.")
            for name in self._texts
            if name not in self.fields
        }
        for field in self.fields.values():
            if field.unless and self.text(self.fields[field.unless]).strip():
                continue
            count = len(self.entries(field))
            if count not in (field.rows or (1,)):
                cause = "It was given more than once."
                if field.rows:
                    cause = f"Give {field.rows[0]} to {field.rows[-1]} of these, not {count}."
                faults[field.name, None] = InputError(cause, field.name)
                continue
            for row in range(count):
                try:
                    if field.required:
                        self._needed(field, row)
                    else:
                        self.get(field, row)
                except InputError as error:
                    faults.setdefault((error.field, error.row), error)
        return list(faults.values())

    def feedback(self, field: Field[Any], row: int, errors: Sequence[InputError] = ()) -> Feedback:
        for error in errors:
            if error.field == field.name and (error.row or 0) == row:
                return Feedback(join(field.explain(error)), invalid=True)
        value = self._values.get((field.name, row))
        if value is None:
            return Feedback(join(field.hint))
        if remark := field.remark(row, self):
            return remark
        position = field.position(value, self)
        return Feedback(
            join(field.show(value, self) or field.hint),
            slider=None if position is None else float(position),
        )

    def label(self, name: str, row: int | None) -> str:
        field = self.fields[name]
        return f"{field.label} {row + 1}" if field.rows and row is not None else field.label

    def readings(self) -> list[tuple[str, str]]:
        """The label of each entry that was filled in, and how it was read."""
        readings = [
            (self.label(name, row), self.fields[name].describe(value, self))
            for (name, row), value in self._values.items()
            if value is not None
        ]
        return [(label, reading) for label, reading in readings if reading]
