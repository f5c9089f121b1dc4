"""A hand's actions in one line, and the buttons that step along it."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.actions import Texts, setting
from potmath._app.views.blocks import wrapped
from potmath._app.views.grades import grade_mark
from potmath._app.views.markup import Html, tag


class Jump(NamedTuple):
    """A button that keeps its place, and so may be tapped twice. With no `fields` it is off.

    `leaves` is as in `Button`.
    """

    label: str
    fields: Texts | None
    leaves: bool = False

    def html(self) -> Html:
        return _jump(self.label, self.fields, data_leaves=self.leaves)

    def text(self) -> str:
        return self.label


def _jump(label: str, fields: Texts | None, **attributes: str | bool) -> Html:
    return tag(
        "button",
        label,
        type="button",
        data_set=setting(fields) if fields else None,
        data_repeats=True,
        # Unlike `disabled`, this keeps the keyboard's focus on reaching either end.
        aria_disabled=None if fields else "true",
        **attributes,
    )


class Stop(NamedTuple):
    """One action: `who` did `what`. A press fills in any `fields`, and Back undoes that."""

    who: str
    what: str
    fields: Texts
    grade: str = ""
    current: bool = False

    def html(self) -> Html:
        words = [tag("span", self.who), " ", tag("b", self.what), " "]
        if not self.fields:
            return tag("span.pm-stop", words)
        return tag(
            "button.pm-stop",
            words,
            self.grade and grade_mark(self.grade),
            type="button",
            data_set=setting(self.fields),
            data_leaves=not self.current,
            data_grade=self.grade or None,
            aria_current="step" if self.current else None,
        )

    def text(self) -> str:
        grade = f" ({self.grade})" if self.grade else ""
        return f"{self.who} {self.what.lower()}{grade}".strip()


class Stretch(NamedTuple):
    """The actions of one street."""

    name: str
    stops: Sequence[Stop]


class Line(NamedTuple):
    """`previous` and `following` are the fields that the arrows, and the arrow keys, fill in."""

    stretches: Sequence[Stretch]
    previous: Texts | None = None
    following: Texts | None = None

    def html(self) -> Html:
        stretches = (
            tag(
                "div.pm-stretch",
                (stop.html() for stop in stops),
                role="group",
                aria_label=name or None,
                style=f"--street:'{name}'",
            )
            for name, stops in self.stretches
        )
        arrows = [
            _jump("‹", self.previous, aria_label="Previous action", data_arrow="ArrowLeft"),
            _jump("›", self.following, aria_label="Next action", data_arrow="ArrowRight"),
        ]
        return tag(
            "div.pm-action-line",
            arrows if self.previous or self.following else None,
            stretches,
            role="group",
            aria_label="The action",
        )

    def text(self) -> str:
        return "\n".join(
            wrapped(f"{name}: {', '.join(stop.text() for stop in stops)}")
            for name, stops in self.stretches
            if name
        )
