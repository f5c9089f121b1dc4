"""A range split into parts, each with a bar, that unfold to list their combos."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from potmath._app.views.cards import symbols
from potmath._app.views.formats import number, percent, short_percent
from potmath._app.views.markup import Html, tag
from potmath.cards import COMBO_CARDS, Combo
from potmath.ranges import Range


def combo_list(weights: Mapping[Combo, float]) -> str:
    """Combos with their suits, the highest first, and any weight below 1."""
    return "\u2002".join(
        _weighted(combo, weights[combo]) for combo in sorted(weights, key=_highest_first)
    )


def _highest_first(combo: Combo) -> list[tuple[int, int]]:
    ranks_and_suits = [divmod(card, 4) for card in COMBO_CARDS[combo]]
    return [(-rank, suit) for rank, suit in ranks_and_suits]


def _weighted(combo: Combo, weight: float) -> str:
    name = symbols(COMBO_CARDS[combo])
    return name if weight == 1 else f"{name}\u00a0{short_percent(weight, 0)}"


class BreakdownLine(NamedTuple):
    label: str
    weights: Mapping[Combo, float]
    combos: float
    share: float


class Breakdown(NamedTuple):
    title: str
    parts: Sequence[BreakdownLine]

    def html(self) -> Html:
        rows = (
            tag(
                "details.pm-part",
                tag(
                    "summary",
                    tag("span", part.label),
                    tag("span", number(part.combos, 1)),
                    tag("b", percent(part.share)),
                    style=f"--share:{part.share:.1%}",
                ),
                tag("p", combo_list(part.weights)),
            )
            for part in self.parts
        )
        head = tag(
            "p.pm-title", tag("span", self.title), tag("span", "Combos"), tag("span", "Share")
        )
        return tag("div.pm-breakdown", head, rows)

    def text(self) -> str:
        lines = (
            f"  {label:<28}{number(combos, 1):>8}{percent(share):>8}  {Range(weights)}"
            for label, weights, combos, share in self.parts
        )
        return "\n".join([self.title, *lines])
