"""A field for text that is too long or too personal for an address: a paste, and files."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from potmath._app.forms.form import Attachment, Field, Form
from potmath._app.views.controls import Control
from potmath._app.views.markup import Html, tag


class DocumentButton(NamedTuple):
    """Calls a method of `DocumentField`, in docs/assets/js/calculator/document.js."""

    label: str
    action: str
    value: str | None = None

    def html(self) -> Html:
        return tag("button", self.label, type="button", data_document=self.action, value=self.value)

    def text(self) -> str:
        return ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Document(Field[str]):
    """Its text and its `form.attachments` stay out of the address bar.

    A link or a saved spot holds the `carried` fields of `Answer.document`, or else the text.

    Attributes:
        clears: The fields that point into it, which a page blanks when it changes.
    """

    clears: Sequence[str] = ()
    optional: bool = True
    takes_files: ClassVar[bool] = True

    def read(self, text: str, _form: Form) -> str:
        return text

    def text_of(self, given: object) -> str | list[str]:
        """Bytes are a file's contents."""
        if isinstance(given, bytes | bytearray):
            return Attachment.of("", bytes(given))
        if isinstance(given, list | tuple):
            return [each if isinstance(each, str) else Attachment.of("", each) for each in given]
        return super().text_of(given)

    def control(self, control: Control) -> Html:
        box = tag(
            "textarea",
            control.text,
            rows=3,
            wrap="off",
            data_private=True,
            data_clears=" ".join(self.clears),
            **control.attributes(),
        )
        buttons = [
            DocumentButton("Add files", "open").html(),
            DocumentButton("Clear", "clear").html(),
        ]
        return control.labelled(box, tag("div.pm-chips", buttons), style=".pm-wide.pm-document")
