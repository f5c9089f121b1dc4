"""Solved ranges of push or fold, and the heads-up charts."""

from itertools import groupby

from potmath._app.views.formats import number, percent
from potmath._app.views.grid import Cell, Grid
from potmath._app.views.markup import tag
from potmath._app.views.table import Table
from potmath.play import Stakes
from potmath.ranges import HANDS
from potmath.tournament import push_fold
from scripts.macros.cache import cached
from scripts.macros.calculators import calc
from scripts.macros.tables import download

_DEPTHS = [halves / 2 for halves in range(4, 41)]
_SEATS = {"push": ((0,), "The small blind pushes"), "call": ((0, 1), "The big blind calls")}
_BANDS = (("passive", 20, "20 or more"), ("fold", 10, "10 to 19.5"), ("bet0", 0, "Under 10"))

Span = tuple[float, float]


def push_fold_range(title: str, **fields: str) -> str:
    """The hands that go all-in, in one situation of the `push-fold` calculator."""
    values = calc("push-fold", **fields)
    cells = {hand: Cell(share) for hand, share in values["shares"].items() if share}
    grid = Grid(f"{title}: {percent(values['share'])} of hands", cells)
    return f"\n{tag('div.pm-range', grid.html(), data_search_exclude=True)}\n"


@cached
def _depths(big_blind_ante: float) -> dict[str, dict[str, list[Span]]]:
    """For pushes and calls, the spans of depths at which each hand goes all-in."""
    stakes = Stakes(big_blind_ante=big_blind_ante)
    solves = {depth: push_fold([depth, depth], stakes).decisions for depth in _DEPTHS}

    def spans(seats: tuple[int, ...], hand: str) -> list[Span]:
        runs = groupby(_DEPTHS, lambda depth: solves[depth][seats].shares[hand] >= 0.5)
        return [(run[0], run[-1]) for run in (list(each) for plays, each in runs if plays)]

    return {name: {h: spans(seats, h) for h in HANDS} for name, (seats, _) in _SEATS.items()}


def _in_words(spans: list[Span]) -> str:
    words = (number(a) if a == b else f"{number(a)} to {number(b)}" for a, b in spans)
    return ", ".join(words) or "Never"


def push_fold_chart(action: str, big_blind_ante: float = 0) -> str:
    """A square has the depth up to which its hand always plays, so a gap never misleads."""
    depths, cells, gaps = _depths(big_blind_ante)[action], {}, []
    for hand, spans in depths.items():
        unbroken = [last for first, last in spans if first == _DEPTHS[0]]
        if has_gap := len(spans) > len(unbroken):
            gaps.append([hand, _in_words(spans)])
        colour = next((c for c, least, _ in _BANDS if unbroken and unbroken[0] >= least), "panel")
        value = (number(unbroken[0]) if unbroken else "–") + ("*" if has_gap else "")
        cells[hand] = Cell(1, [(colour, 1)], value=value, detail=_in_words(spans))
    title = _SEATS[action][1] + (", with the ante" if big_blind_ante else "")
    grid = Grid(title, cells, [(colour, label) for colour, _, label in _BANDS])
    columns = ["Hand", "Big blinds"]
    everything = Table(title, columns, [[h, _in_words(spans)] for h, spans in depths.items()])
    chart = tag(
        "section.pm-reference",
        tag("div.pm-range", grid.html()),
        Table(f"{title}: hands with gaps", columns, gaps, prose_columns=[1]).html()
        if gaps
        else None,
        download.link(f"heads-up-{action}{'-ante' if big_blind_ante else ''}", everything),
        data_search_exclude=True,
    )
    return f"\n{chart}\n"
