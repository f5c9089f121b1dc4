"""The part of a hand in play that waits for the reader. It keeps its height, so no button moves."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.markup import Html, tag
from potmath._app.views.stepper import Line
from potmath._app.views.strategy import Branch, Branches


class Playing(NamedTuple):
    """A screen reader hears the `news` of the others' actions, and then the `status`."""

    line: Line
    news: str
    status: str
    choices: Sequence[Branch]

    def html(self) -> Html:
        words = tag("span.pm-spoken", self.news, " "), self.status
        return tag(
            "div.pm-playing",
            tag("div.pm-so-far", self.line.html(), tabindex=0, role="group", aria_label="So far"),
            tag("p.pm-prompt", words, role="status"),
            tag("div.pm-moves", self._branches.html()),
        )

    def text(self) -> str:
        return "\n".join([self.line.text(), self.status, self._branches.text()]).strip()

    @property
    def _branches(self) -> Branches:
        return Branches("Your choices", self.choices)
