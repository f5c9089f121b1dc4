"""Ranges on the grid, and tables of the typical ones."""

from collections.abc import Mapping, Sequence

from potmath._app.views.actions import address
from potmath._app.views.formats import counted, fixed, percent, short_percent
from potmath._app.views.grid import Cell, Grid, fullness
from potmath._app.views.markup import tag
from potmath.cards import COMBO_CARDS
from potmath.ranges import HANDS, Range
from potmath.ranges.typical import names
from potmath.ranges.typical._library import TABLES, RangeName, seat_name
from scripts.macros.generator import Site

_COLOURS = {1: ("held",), 2: ("bet0", "passive"), 3: ("bet2", "bet0", "passive")}


def share(hands: str) -> float:
    """A range's share of all starting hands."""
    return Range.parse(hands).combos / len(COMBO_CARDS)


def range_grid(
    hands: str | Mapping[str, str], title: str = "", seen: str = "", colours: Sequence[str] = ()
) -> str:
    """One range, or up to three by their labels, the most aggressive first.

    With cards `seen`, a range's size is the combos that they leave, not its share of all hands.
    `colours` names one for each range, such as `fold`, where the usual ones would mislead.
    """
    labelled = {hands: hands} if isinstance(hands, str) else hands
    colours = colours or _COLOURS[len(labelled)]
    held = {label: fullness(Range.parse(text).weights) for label, text in labelled.items()}
    cells = {}
    for hand in HANDS:
        parts = {label: each.get(hand, 0) for label, each in held.items()}
        if total := sum(parts.values()):
            bands = list(zip(colours, (part / total for part in parts.values()), strict=True))
            words = (f"{label} {short_percent(part)}" for label, part in parts.items() if part)
            cells[hand] = Cell(min(total, 1), bands, detail=", ".join(words))

    def size(text: str) -> str:
        if seen:
            return counted(Range.parse(text).without(seen).combos, "combo")
        return f"{percent(share(text))} of hands"

    keys = [f"{label}: {size(text)}" for label, text in labelled.items()]
    if isinstance(hands, str):
        grid = Grid(f"{title or hands}: {size(hands)}", cells)
    else:
        grid = Grid(title, cells, list(zip(colours, keys, strict=True)))
    return f"\n{tag('div.pm-range', grid.html(), data_search_exclude=True)}\n"


def range_table(site: Site, action: str, faced: str = "open") -> str:
    """Each seat's share against each opponent at a table of six, as a link to its grid."""
    seats, known = TABLES[6], set(names())
    texts = {
        (seat, other): text
        for seat in seats
        for other in seats
        if (text := RangeName(seat, action, other, faced).text()) in known
    }
    rows = [seat for seat in seats if any((seat, other) in texts for other in seats)]
    columns = [other for other in seats if any((seat, other) in texts for seat in seats)]

    def cell(text: str | None) -> str:
        if text is None:
            return ""
        link = address(site.address("calculators/{}"), "range", {"range": text})
        shown = fixed(100 * share(text), 1)
        return tag("a", shown, href=link, aria_label=f"{text}, {shown}%")

    lines = [
        ["You", *(seat_name(other, 6) for other in columns)],
        ["---", *("--:" for _ in columns)],
        *([seat_name(seat, 6), *(cell(texts.get((seat, o))) for o in columns)] for seat in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
