"""A solved decision before the flop, as its solver and the trainer both show it."""

from collections.abc import Callable

from potmath._app.forms.solved import brought
from potmath._app.views.actions import Texts
from potmath._app.views.formats import number, percent
from potmath._app.views.grid import Cell, Grid, fullness
from potmath._app.views.strategy import action_colours
from potmath.play import CALL, Action, Betting
from potmath.preflop_solver import PreflopNode
from potmath.ranges import HANDS


def label(action: Action, betting: Betting) -> str:
    if action.aggressive:
        return "All-in" if action.all_in else f"Raise to {number(action.amount)}"
    if action != CALL:
        return action.kind.capitalize()
    return "Limp" if betting.faced == betting.last_raise else f"Call {number(betting.to_call)}"


def is_held(node: PreflopNode, hand: str) -> bool:
    return HANDS[hand][0] in brought(node, node.betting.player).weights


def strategy_grid(
    node: PreflopNode, chosen: str, sets: Callable[[str], Texts | None] = lambda _: None
) -> Grid:
    """A square is as full as its hand is likely here, and banded by what that hand does."""
    names, colours = [label(a, node.betting) for a in node.actions], action_colours(node.actions)
    held = fullness(brought(node, node.betting.player).weights)

    def cell(hand: str) -> Cell:
        mix = node.strategy[hand]
        if hand not in held:
            return Cell(parts=(), detail="not in this range", sets=sets(hand))
        words = (f"{name} {percent(f, 0)}" for name, f in zip(names, mix, strict=True) if f)
        bands = [*zip(colours, mix, strict=True)]
        return Cell(held[hand], bands, detail=", ".join(words), sets=sets(hand))

    cells = {hand: cell(hand) for hand in node.strategy}
    return Grid("How often each hand takes each action", cells, chosen=chosen)
