"""Grids and tables of a figure for each combo, which several calculators show."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from math import ceil, fsum, log10

from potmath._app.forms.holdem import SQUARE
from potmath._app.views.blocks import Block, Note
from potmath._app.views.cards import Faces
from potmath._app.views.formats import percent
from potmath._app.views.grid import Cell, fullness
from potmath._app.views.table import Table
from potmath.cards import COMBO_CARDS, Combo
from potmath.ranges import HANDS, Range


def weighted_mean(figures: Mapping[Combo, float], weights: Mapping[Combo, float]) -> float | None:
    """Over the combos that have a figure. None if those weigh nothing."""
    known = [combo for combo in weights if combo in figures]
    total = fsum(weights[combo] for combo in known)
    return fsum(figures[combo] * weights[combo] for combo in known) / total if total else None


def by_hand(figures: Mapping[Combo, float], weights: Mapping[Combo, float]) -> dict[str, float]:
    """The weighted mean of a figure over each starting hand's combos."""
    means = {
        hand: weighted_mean(figures, {c: weights[c] for c in combos if c in weights})
        for hand, combos in HANDS.items()
    }
    return {hand: mean for hand, mean in means.items() if mean is not None}


def stacked_cells(
    shares: Mapping[Combo, Sequence[float]],
    weights: Mapping[Combo, float],
    legend: Sequence[tuple[str, str]],
) -> dict[str, Cell]:
    """Each starting hand in bands. A combo has a share for each colour and name of the legend."""
    means = [by_hand({c: shares[c][at] for c in weights}, weights) for at in range(len(legend))]
    cells = {}
    for hand in means[0]:
        bands = [(*entry, mean[hand]) for entry, mean in zip(legend, means, strict=True)]
        words = (f"{name} {percent(share, 0)}" for _, name, share in bands if share >= 0.005)
        parts = [(colour, share) for colour, _, share in bands]
        cells[hand] = Cell(parts=parts, detail=", ".join(words))
    return cells


def pressable(cells: Mapping[str, Cell], hands: Range) -> dict[str, Cell]:
    """The cells, filled as far as the range holds them, and each listing its combos if pressed."""
    held = fullness(hands.weights)
    return {
        hand: cell._replace(height=held[hand], sets={SQUARE.name: hand})
        for hand, cell in cells.items()
        if hand in held
    }


def square_table(
    square: str | None,
    listed: Container[Combo],
    columns: Sequence[str],
    row: Callable[[Combo], Sequence[str | Block]],
    heading: Callable[[Combo], Block] = lambda combo: Faces(COMBO_CARDS[combo]),
) -> Iterator[Block]:
    """The combos of the square that was pressed, or an invitation to press one."""
    combos = [combo for combo in HANDS.get(square or "", ()) if combo in listed]
    if combos:
        rows: list[list[str | Block]] = [[heading(combo), *row(combo)] for combo in combos]
        yield Table(f"Each combo of {square}", ["Combo", *columns], rows, answers=[SQUARE.name])
    else:
        yield Note("Choose a square to list its combos.")


def range_text(hands: Range, digits: int = 3) -> str:
    """A computed range as text. Its heaviest combo keeps `digits` figures, however light it is."""
    heaviest = max(hands.weights.values(), default=1)
    places = digits - ceil(log10(heaviest))
    return Range({combo: round(weight, places) for combo, weight in hands.weights.items()}).text()
