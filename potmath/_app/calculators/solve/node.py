"""One node of a solve: the table, the way there, and the strategy."""

from collections.abc import Iterator, Mapping, Sequence

from potmath._app.calculators.solve.fields import LINE
from potmath._app.calculators.solve.hand import HARDLY_HELD
from potmath._app.calculators.solve.words import ev_text, label, labels, line_to
from potmath._app.common.combos import by_hand, stacked_cells
from potmath._app.forms.holdem import SQUARE
from potmath._app.views.blocks import Block
from potmath._app.views.cards import symbols
from potmath._app.views.felt import Felt
from potmath._app.views.formats import fixed, percent
from potmath._app.views.grid import CardGrid, Cell, Grid, combos_left, fullness
from potmath._app.views.seats import DrawnSeat
from potmath._app.views.stepper import Line, Stop, Stretch
from potmath._app.views.strategy import Branch, Branches, action_colours
from potmath.cards import CARD_NAMES
from potmath.play import STREETS
from potmath.ranges import Range
from potmath.solver import Node


def table(node: Node, names: Sequence[str], unit: str) -> Felt:
    def seat(at: int) -> DrawnSeat:
        is_open = node.kind in ("decision", "fold")
        drawn = DrawnSeat(names[at], node.betting.behind(at), node.betting.bets[at] * is_open)
        if is_open and at == node.player:
            return drawn._replace(state="acting" if node.actions else "folded")
        return drawn

    return Felt([seat(0), seat(1)], node.pot, node.board, unit=unit)


def way_here(node: Node, names: Sequence[str]) -> Line:
    """Each step leads back to the choice of it. The forward arrow takes the commonest action."""

    def stop(at: Node, what: str) -> Stop:
        who = "Card" if at.kind == "card" else names[at.player]
        return Stop(who, what, _going_to(at), current=at is node)

    streets: dict[str, list[Stop]] = {}
    steps = [
        (at, symbols([step]) if isinstance(step, int) else label(at, step).removesuffix(" pot"))
        for at, step in node.history
    ]
    if node.kind in ("decision", "card"):
        steps.append((node, "To act" if node.actions else "To come"))
    for at, what in steps:
        street = STREETS[len(at.board) + (at.kind == "card")]
        streets.setdefault(street.capitalize(), []).append(stop(at, what))
    shares = dict(zip(node.actions, node.frequencies, strict=True))
    return Line(
        [Stretch(*each) for each in streets.items()],
        _going_to(node.history[-1][0]) if node.history else None,
        _going_to(node.after(max(shares, key=shares.__getitem__))) if shares else None,
    )


def _going_to(node: Node) -> dict[str, str]:
    return {LINE.name: line_to(node)}


def branches(node: Node) -> Branches:
    each = zip(node.actions, node.frequencies, action_colours(node.actions), strict=True)
    return Branches(
        "Follow an action",
        [
            Branch(label(node, a), percent(share), colour, _going_to(node.after(a)))
            for a, share, colour in each
        ],
    )


def next_cards(node: Node) -> CardGrid:
    here = line_to(node)
    cells = {
        card: Cell(sets={LINE.name: f"{here}, {CARD_NAMES[card]}"}, leaves=True)
        for card in range(52)
        if card not in node.board
    }
    return CardGrid(f"The {STREETS[len(node.board) + 1]}", cells)


def held_at(node: Node) -> Range:
    """The range of the player to act. Down a rare line it is faint, so its heaviest combo is 1."""
    weights = node.ranges[node.player].weights
    most = max(weights.values())
    return Range({c: each / most for c, each in weights.items() if each >= HARDLY_HELD * most})


def _squares(cells: Mapping[str, Cell], node: Node, held: Range) -> dict[str, Cell]:
    """A square is full if the range has every combo of it that the board allows."""
    heights = fullness(held.weights, combos_left(node.board))
    return {
        hand: cell._replace(height=heights[hand], sets={SQUARE.name: hand})
        for hand, cell in cells.items()
    }


def strategy_grid(node: Node, held: Range) -> Grid:
    legend = [*zip(action_colours(node.actions), labels(node), strict=True)]
    cells = stacked_cells(node.strategy, held.weights, legend)
    return Grid("How often each hand takes each action", _squares(cells, node, held), legend)


def grid(node: Node, view: str, square: str, *, measured: bool) -> Iterator[Block]:
    held = held_at(node)
    if view == "strategy" or not measured:
        yield strategy_grid(node, held)._replace(legend=(), chosen=square, quiet=True)
    elif view == "equity":
        means = by_hand(node.equity, held.weights).items()
        cells = {h: Cell(heat=e, value=fixed(100 * e, 0), detail=percent(e)) for h, e in means}
        yield Grid("Each hand's equity, in %", _squares(cells, node, held), chosen=square)
    else:
        pot, means = float(node.pot), by_hand(node.evs, held.weights).items()
        cells = {
            hand: Cell(heat=ev / pot, value=fixed(100 * ev / pot, 0), detail=f"EV {ev_text(ev)}")
            for hand, ev in means
        }
        yield Grid("Each hand's EV, in % of this pot", _squares(cells, node, held), chosen=square)
