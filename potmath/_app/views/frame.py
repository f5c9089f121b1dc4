"""What surrounds every calculator's fields and result."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.blocks import Block, as_html
from potmath._app.views.markup import Html, join, tag


class _PaneBreak:
    def html(self) -> Html:
        return Html("")

    def text(self) -> str:
        return ""


# Splits a study tool's blocks. On a wide screen, the second pane stands right of the others.
NEXT_PANE: Block = _PaneBreak()


class Shortcuts(NamedTuple):
    """Buttons that fill in the form. A study tool shows them at the top of it."""

    blocks: Sequence[Block]

    def html(self) -> Html:
        return as_html(self.blocks)

    def text(self) -> str:
        return ""


def panes(blocks: Sequence[Block]) -> Html:
    groups: list[list[Block]] = [[]]
    for block in blocks:
        if block is NEXT_PANE:
            groups.append([])
        else:
            groups[-1].append(block)
    if len(groups) == 1:
        return as_html(blocks)
    return tag("div.pm-panes", (tag("div.pm-pane", as_html(group)) for group in groups))


def frame(title: str, fields: Html, result: Html, link: str, own_page: bool) -> Html:
    name = (
        None if own_page else tag("a.pm-name", title, href=link, title="Open the full calculator")
    )
    head = tag("div.pm-head", name, tag("span.pm-status"), _tools())
    return _whole(head, _form(fields), tag("div.pm-output", _progress(), _outcome(result)))


def study_frame(summary: Html, shortcuts: Html, fields: Html, result: Html) -> Html:
    """The fields are folded behind their `summary`, unless that is empty."""
    opener = tag(
        "button.pm-summary",
        tag("span", summary),
        " ",
        tag("b", "Edit"),
        type="button",
        data_action="inputs",
        aria_expanded="false" if summary else "true",
    )
    done = _button("Show the answer", "inputs", class_="pm-done")
    working = tag("div.pm-underway", tag("span.pm-status"), _progress())
    return _whole(
        tag("div.pm-head", opener, _tools()),
        _form(join([tag("div.pm-shortcuts", shortcuts), fields, done]), hidden=bool(summary)),
        tag("div.pm-output", _outcome(result), working),
    )


def _whole(head: Html, form: Html, output: Html) -> Html:
    return join(
        [
            head,
            tag("noscript", tag("p", "JavaScript is off, so this example cannot be changed.")),
            tag("div.pm-body", form, output),
            tag("p.pm-spoken", role="status"),
        ]
    )


def _form(fields: Html, *, hidden: bool = False) -> Html:
    return tag("form", fields, autocomplete="off", novalidate=True, hidden=hidden)


def _tools() -> Html:
    return tag(
        "span.pm-tools",
        _button("Spots", "spots", aria_expanded="false"),
        _button("Copy link", "link"),
        _button("Reset", "reset"),
    )


def _progress() -> Html:
    bar = tag("progress", aria_label="Progress")
    return tag("div.pm-progress", bar, _button("Stop", "stop"), hidden=True)


def _outcome(result: Html) -> list[Html]:
    return [
        tag("p.pm-remark", role="status"),
        tag("div.pm-problem", tag("p"), _button("Try again", "retry"), hidden=True),
        tag("div.pm-result", result),
    ]


def _button(label: str, action: str, **attributes: str) -> Html:
    return tag("button", label, type="button", data_action=action, **attributes)
