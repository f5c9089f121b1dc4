"""The 13×13 grid of starting hands, and the 13×4 grid of cards."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from potmath._app.views.actions import Texts, setting
from potmath._app.views.cards import spoken, symbols
from potmath._app.views.markup import Content, Html, tag
from potmath.cards import CARD_NAMES, COMBO_CARDS, Card, Combo
from potmath.ranges import HANDS

DECK_ROWS = [rank * 4 + suit for suit in range(4) for rank in reversed(range(13))]


class Cell(NamedTuple):
    """How one square looks.

    Attributes:
        height: How much of it is filled, from the bottom.
        parts: The fill's bands from left to right, each a colour's name and its share. With none,
            it looks empty.
        heat: Colours the fill from red (0) to green (1) instead.
        value: A short figure under the name.
        detail: The same in words, for a tooltip and a screen reader.
        sets: Fields that pressing it fills in.
        leaves: As in `Button`.
    """

    height: float = 1.0
    parts: Sequence[tuple[str, float]] = (("held", 1.0),)
    heat: float | None = None
    value: str = ""
    detail: str = ""
    sets: Texts | None = None
    leaves: bool = False

    def style(self) -> str:
        height = "" if self.height > 0.995 else f"--h:{max(self.height, 0.08):.0%};"
        if self.heat is not None:
            return f"{height}--heat:{min(max(self.heat, 0), 1):.2f}"
        bands, reached = [], 0.0
        for colour, share in self.parts:
            if share > 0.005:
                reached += share
                bands.append(f"var(--pm-{colour}) 0 {reached:.0%}")
        return f"{height}--bands:{','.join(bands)}"


def combos_by_hand(among: Collection[Combo] | None) -> Mapping[str, Sequence[Combo]]:
    """Each starting hand's combos, or only those `among` some, leaving out hands with none."""
    if among is None:
        return HANDS
    found = {hand: [combo for combo in each if combo in among] for hand, each in HANDS.items()}
    return {hand: each for hand, each in found.items() if each}


def combos_left(seen: Sequence[Card]) -> Mapping[str, Sequence[Combo]]:
    """Each starting hand's combos that hold none of the cards `seen`."""
    return combos_by_hand({c for c, cards in enumerate(COMBO_CARDS) if set(cards).isdisjoint(seen)})


def fullness(
    weights: Mapping[Combo, float], hands: Mapping[str, Sequence[Combo]] = HANDS
) -> dict[str, float]:
    """The share of each starting hand's combos that is held, leaving out hands with none."""
    shares = {
        hand: sum(weights.get(c, 0) for c in each) / len(each) for hand, each in hands.items()
    }
    return {hand: share for hand, share in shares.items() if share}


def square(name: str, cell: Cell | None, element: str, **attributes: str | int | None) -> Html:
    if cell is None or not cell.parts:
        return tag(f"{element}.pm-empty", name, **attributes)
    look = ".pm-heat" if cell.heat is not None else ""
    value = cell.value and tag("small", cell.value)
    return tag(element + look, name, value, style=cell.style(), **attributes)


def _squares(
    title: str,
    squares: Iterable[tuple[str, str, Cell | None, bool]],
    look: str,
    key: Content,
    *,
    quiet: bool = False,
) -> Html:
    """`squares` has each one's name, spoken name, cell and whether it is the chosen one."""
    listed = list(squares)
    pressable = [name for name, _, cell, _ in listed if cell and cell.sets is not None]
    chosen = [name for name, _, cell, is_chosen in listed if is_chosen and name in pressable]
    drawn = []
    for name, words, cell, is_chosen in listed:
        detail = f"{words}: {cell.detail}" if cell and cell.detail else None
        if cell is None or cell.sets is None:
            current = "true" if is_chosen else None
            drawn.append(square(name, cell, "span", title=detail, aria_current=current))
            continue
        drawn.append(
            square(
                name,
                cell,
                "button",
                type="button",
                title=detail or words,
                aria_label=words if words != name and not cell.value else None,
                data_set=setting(cell.sets),
                data_leaves=cell.leaves,
                aria_pressed=str(is_chosen).lower(),
                tabindex=0 if name == (chosen or pressable)[0] else -1,
            )
        )
    grid = tag(f"div.pm-grid{look}", drawn, role="group", aria_label=title)
    return tag("div.pm-grid-block", None if quiet else tag("p.pm-title", title), grid, key)


class Grid(NamedTuple):
    """Starting hands. `legend` names the colours of the cells' parts.

    A `quiet` one is explained by what stands beside it, so only a screen reader gets its title.
    """

    title: str
    cells: Mapping[str, Cell]
    legend: Sequence[tuple[str, str]] = ()
    chosen: str = ""
    quiet: bool = False

    def html(self) -> Html:
        swatches = [
            tag("span", tag("i", style=f"background:var(--pm-{colour})"), label)
            for colour, label in self.legend
        ]
        squares = ((hand, hand, self.cells.get(hand), hand == self.chosen) for hand in HANDS)
        key = tag("p.pm-legend", swatches) if swatches else None
        return _squares(self.title, squares, "", key, quiet=self.quiet)

    def text(self) -> str:
        if not any(cell.value for cell in self.cells.values()):
            return ""
        return _as_text(self.title, [(hand, self.cells.get(hand)) for hand in HANDS])


class CardGrid(NamedTuple):
    """The deck, a suit a row."""

    title: str
    cells: Mapping[Card, Cell]
    chosen: Sequence[Card] = ()

    def html(self) -> Html:
        squares = (
            (symbols([card]) + "\ufe0e", spoken(card), self.cells.get(card), card in self.chosen)
            for card in DECK_ROWS
        )
        return _squares(self.title, squares, ".pm-deck", None)

    def text(self) -> str:
        return _as_text(
            self.title, [(CARD_NAMES[card], self.cells.get(card)) for card in DECK_ROWS]
        )


def _as_text(title: str, squares: Sequence[tuple[str, Cell | None]]) -> str:
    words = [f"{name} {cell.value}" if cell else "·" for name, cell in squares]
    rows = (words[start : start + 13] for start in range(0, len(words), 13))
    return "\n".join([title, *("".join(f"{word:>8}" for word in row) for row in rows)])


def thumbnail(weights: Mapping[Combo, float]) -> Html:
    """A range's shape, small enough to stand under its field."""
    held = fullness(weights)
    path = "".join(
        f"M{place % 13} {place // 13 + 1}h1v-{max(held[hand], 0.25):.2g}h-1z"
        for place, hand in enumerate(HANDS)
        if hand in held
    )
    return tag("svg.pm-thumbnail", tag("path", d=path), viewBox="0 0 13 13", aria_hidden="true")
