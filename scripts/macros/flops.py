"""What a range makes of a board, and how a solve plays it."""

from potmath._app.common.combos import stacked_cells
from potmath._app.views.formats import short_percent
from potmath._app.views.grid import Grid, fullness
from potmath._app.views.markup import tag
from potmath._app.views.strategy import action_colours
from potmath.cards import parse_cards
from potmath.errors import ignore
from potmath.hands import read_selection
from potmath.ranges import Range
from scripts.macros import solving
from scripts.macros.cache import cached


def made_share(hands: str, board: str, classes: str) -> float:
    """The share of a range that is in some classes of hand, such as `two pair+`."""
    live = Range.parse(hands).without(board)
    shares = read_selection(classes, ignore).shares(live, parse_cards(board))
    return sum(live.weights[combo] * share for combo, share in shares.items()) / live.combos


@cached
def strategy_grid(title: str, line: str = "", **fields: str) -> str:
    """How each hand plays at a node, with the share of each action."""
    node = solving.solution_of(fields).node(line)
    wagers = [action for action in node.actions if action.aggressive]
    if node.to_call:
        names = ["Fold", "Call", *("Raise" for _ in wagers)]
    else:
        bets = (f"Bet {short_percent(bet.amount / node.pot, 0)} pot" for bet in wagers)
        names = ["Check", *bets]
    colours = action_colours(node.actions)
    weights = node.ranges[node.player].weights
    held = fullness(weights)
    cells = stacked_cells(node.strategy, weights, list(zip(colours, names, strict=True)))
    legend = [
        (colour, f"{name}: {short_percent(share, 0)}")
        for colour, name, share in zip(colours, names, node.frequencies, strict=True)
    ]
    grid = Grid(title, {h: cell._replace(height=held[h]) for h, cell in cells.items()}, legend)
    return f"\n{tag('div.pm-range', grid.html(), data_search_exclude=True)}\n"
