"""The ranges at one step, as grids that are named for whose they are."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from potmath._app.common.hand_view.story import Story
from potmath._app.views.cards import symbols
from potmath._app.views.formats import percent
from potmath._app.views.grid import Cell, Grid, combos_left, fullness
from potmath._app.views.markup import Html, tag
from potmath._app.views.strategy import action_colours
from potmath.cards import COMBO_CARDS, COMBO_HANDS, Card, combo_of, parse_cards
from potmath.hands import CLASSES, by_class
from potmath.ranges import Range

_FAINT = 0.03  # of the likeliest hand. No hand is impossible, so rarer ones are not drawn
_MOST_RIVALS = 3
# The strongest made class of each group, which runs down to the next.
_GROUPS = {
    "straight flush": "two pair+",
    "overpair": "top pair or overpair",
    "pocket pair below top pair": "weaker pair",
    "ace high": "no pair",
}


class Ranges(NamedTuple):
    """Each seat's range as a step meets it, and the actor's `after` it, if that is narrower."""

    before: Mapping[int, Range]
    after: Range | None = None


class _RangeGrid(NamedTuple):
    grid: Grid
    makeup: str

    def html(self) -> Html:
        return tag("div", self.grid.html(), tag("p.pm-note", self.makeup))

    def text(self) -> str:
        return f"{self.grid.title}: {self.makeup}"


class RangeGrids(NamedTuple):
    grids: Sequence[_RangeGrid]

    def html(self) -> Html:
        return tag("div.pm-range-grids", (grid.html() for grid in self.grids))

    def text(self) -> str:
        return "\n".join(grid.text() for grid in self.grids)


def range_grids(story: Story, at: int, ranges: Ranges) -> RangeGrids:
    """The opponents who have put chips in by choice, and then the hero."""
    past = (step.move for step in story.steps[: at + 1] if step.move)
    entered = [move.seat for move in past if move.action.kind != "fold"]
    rivals = [
        seat
        for seat in dict.fromkeys([*reversed(entered), *ranges.before])
        if seat in ranges.before
        and seat != story.hero
        and (seat in entered or story.step(at).board)
    ]
    seats = [*rivals[:_MOST_RIVALS], story.hero]
    return RangeGrids([_grid(story, at, seat, ranges) for seat in seats])


def _grid(story: Story, at: int, seat: int, ranges: Ranges) -> _RangeGrid:
    step, is_own, held = story.step(at), seat == story.hero, story.cards.get(seat, ())
    board = parse_cards(step.board)
    seen = (*board, *(() if is_own else story.cards.get(story.hero, ())))
    before = hands = ranges.before[seat].without(seen)
    title, legend = "Your range" if is_own else f"{story.names[seat]}'s range", []
    colour = "held"
    if step.move and step.move.seat == seat and ranges.after is not None:
        hands = ranges.after.without(seen)
        (colour,) = action_colours([step.move.action])
        legend = [(colour, f"Would {step.move.action.kind}"), ("dropped", "Would not")]
    if held and not is_own:
        title += f" (showed {symbols(held)})"
    chosen = COMBO_HANDS[combo_of(*held)] if len(held) == 2 else ""
    grid = Grid(title, dict(_cells(before, hands, seen, colour)), legend, chosen)
    return _RangeGrid(grid, _makeup(hands, board))


def _cells(
    before: Range, after: Range, seen: Sequence[Card], colour: str
) -> Iterator[tuple[str, Cell]]:
    possible = combos_left(seen)
    had, has = (fullness(each.weights, possible) for each in (before, after))
    most = _typical_top(list(had.values()))
    # A modelled range is rescaled after each action, which can leave a hand heavier than it came.
    growth = max([1, *(has.get(hand, 0) / share for hand, share in had.items())])
    for hand, share in had.items():
        if share >= _FAINT * most:
            kept = has.get(hand, 0) / share / growth
            parts = [(colour, kept), ("dropped", 1 - kept)]
            yield hand, Cell(min(share / most, 1), parts)


def _typical_top(shares: list[float]) -> float:
    """What fills a square. A few very likely hands would leave slivers of all the others."""
    return sorted(shares, reverse=True)[min(len(shares) // 20, 5)] if shares else 1


def _makeup(hands: Range, board: Sequence[Card]) -> str:
    if not board:
        return f"{percent(hands.combos / len(COMBO_CARDS), 0)} of hands."
    if not hands:
        return "No hands."
    parts, shares, group = by_class(hands, board), dict.fromkeys(_GROUPS.values(), 0.0), ""
    for kind in CLASSES:
        group = _GROUPS.get(kind.name, group)
        if kind.kind == "made" and kind in parts:
            shares[group] += parts[kind].combos / hands.combos
    return ", ".join(f"{percent(s, 0)} {name}" for name, s in shares.items() if s >= 0.005) + "."
