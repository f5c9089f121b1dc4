"""What the solvers show a strategy with: a colour for each action, and buttons in those colours."""

from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.views.actions import Texts, setting
from potmath._app.views.blocks import as_html, as_text
from potmath._app.views.grid import Grid
from potmath._app.views.markup import Html, tag
from potmath.play import FOLD, Action


def action_colours(actions: Sequence[Action]) -> list[str]:
    sized = [action for action in actions if action.aggressive and not action.all_in]
    # Spread over three shades by size. The fourth is for an all-in.
    shades = {a: f"bet{round(2 * at / max(len(sized) - 1, 1))}" for at, a in enumerate(sized)}
    shades |= {action: "bet3" for action in actions if action.all_in}
    return [shades.get(a, "fold" if a == FOLD else "passive") for a in actions]


class Branch(NamedTuple):
    """An action with how often it is taken. A press fills in `fields`, and Back undoes that."""

    label: str
    share: str
    colour: str
    fields: Texts

    def html(self) -> Html:
        return tag(
            "button",
            [tag("span", self.label), " ", tag("b", self.share)],
            type="button",
            style=f"--colour:var(--pm-{self.colour})",
            data_set=setting(self.fields),
            data_leaves=bool(self.fields),
        )


class Branches(NamedTuple):
    """The actions of the seat to act. They are also the key to the colours of its grid."""

    title: str
    branches: Sequence[Branch]

    def html(self) -> Html:
        buttons = (branch.html() for branch in self.branches)
        return tag("div.pm-branches", buttons, role="group", aria_label=self.title)

    def text(self) -> str:
        return " | ".join(f"{branch.label} {branch.share}".strip() for branch in self.branches)


class Grids(NamedTuple):
    """Side by side where there is room."""

    grids: Sequence[Grid]

    def html(self) -> Html:
        return tag("div.pm-grids", as_html(self.grids))

    def text(self) -> str:
        return as_text(self.grids)
