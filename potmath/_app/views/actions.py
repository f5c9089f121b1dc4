"""Things to press in a result: they set a field, copy text, or open another calculator."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from potmath._app.views.blocks import Block
from potmath._app.views.markup import Content, Html, join, tag
from potmath.errors import InputError

Texts: TypeAlias = Mapping[str, str | Sequence[str]]

_LONGEST_QUERY = 2000  # as in address.js
_UNRESOLVED = re.compile(r'href="potmath:([\w./-]+)')


def address(pattern: str, calculator: str, texts: Texts, *, private: bool = False) -> str:
    """A calculator's page with these fields filled in. `pattern` has `{}` for its name.

    Fields that are `private` or long stand after `#?`, which no host is sent.
    """
    from urllib.parse import urlencode  # slow to import, and a formula's page has no link

    query = urlencode({name: text for name, text in texts.items() if text}, doseq=True)
    mark = "#?" if private or len(query) > _LONGEST_QUERY else "?"
    return f"{pattern.format(calculator)}{mark}{query}"


def resolve_links(html: Html, pattern: str) -> Html:
    """Point each `Link` at its page. A user's text cannot match, as its quotes are escaped."""
    return Html(_UNRESOLVED.sub(lambda link: f'href="{join(pattern.format(link[1]))}', html))


def setting(fields: Texts) -> str:
    """The value of `data-set`, which makes a button fill in these fields."""
    return json.dumps(fields, separators=(",", ":"))


class Link(NamedTuple):
    """The `main` one stands out as the next thing to press."""

    label: str
    calculator: str
    fields: Texts
    main: bool = False

    def html(self) -> Html:
        href = address("potmath:{}", self.calculator, self.fields)
        return tag("a.pm-link.pm-main" if self.main else "a.pm-link", self.label, href=href)

    def text(self) -> str:
        return ""


class Lesson(NamedTuple):
    """A link to a lesson of the course, by the last part of its address."""

    label: str
    name: str

    def html(self) -> Html:
        return tag("a.pm-link", self.label, href=f"potmath:../course/{self.name}")

    def text(self) -> str:
        return ""


class Button(NamedTuple):
    """Fills in fields. `pressed` makes it one of a set, of which it may be the chosen one.

    One that `leaves` the view for another is undone by Back.
    """

    label: str | Block
    fields: Texts
    pressed: bool | None = None
    leaves: bool = False

    def html(self) -> Html:
        state = None if self.pressed is None else str(self.pressed).lower()
        label = self.label if isinstance(self.label, str) else self.label.html()
        return tag(
            "button",
            label,
            type="button",
            data_set=setting(self.fields),
            data_leaves=self.leaves,
            aria_pressed=state,
        )

    def text(self) -> str:
        return self.label if isinstance(self.label, str) else self.label.text()


class MendableError(InputError):
    """Input that one press would mend. A page shows the `remedy` with the message."""

    def __init__(self, cause: str, field: str, remedy: Button) -> None:
        super().__init__(cause, field)
        self.remedy = remedy


class Copy(NamedTuple):
    label: str
    content: str

    def html(self) -> Html:
        return tag("button", self.label, type="button", data_copy=self.content)

    def text(self) -> str:
        return ""


class Download(NamedTuple):
    """Saves the text that `State.export` gives."""

    label: str
    file_name: str

    def html(self) -> Html:
        return tag("button", self.label, type="button", data_download=self.file_name)

    def text(self) -> str:
        return ""


class Saving(NamedTuple):
    """Makes a request of saved work, and then asks for the result again."""

    label: str
    request: Texts

    def html(self) -> Html:
        return tag("button", self.label, type="button", data_saving=setting(self.request))

    def text(self) -> str:
        return ""


class Actions(NamedTuple):
    """A row of things to press. A terminal has no use for it. An article can hide it by `kind`."""

    label: str
    items: Sequence[Block]
    kind: str = "actions"

    def html(self) -> Html:
        return chips(self.label, (item.html() for item in self.items))

    def text(self) -> str:
        return ""


def chips(label: str, items: Content) -> Html:
    return tag("div.pm-chips", label and tag("span", label), items)
