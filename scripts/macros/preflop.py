"""Solves before the flop, for the prose. Fields are those of the `solve-preflop` calculator."""

from collections.abc import Sequence
from functools import cache
from math import fsum
from typing import Any

from potmath._app.calculators.solve_preflop import CALCULATOR
from potmath._app.calculators.solve_preflop.fields import game_of
from potmath._app.forms.preflop import moment_of
from potmath._app.forms.solved import brought
from potmath._app.views.formats import short_percent
from potmath._app.views.grid import Cell, Grid, fullness
from potmath._app.views.markup import tag
from potmath.cards import COMBO_HANDS
from potmath.play import Action, seat_names
from potmath.preflop_solver import PreflopCache, PreflopNode, solve_preflop
from potmath.ranges import Range
from scripts.macros.cache import cached

LOW_STAKES = {"rake": "5%", "rake_cap": "3"}

_COLOURS = {"fold": "fold", "call": "passive", "raise": "bet0", "shove": "bet3"}
_SOLVES = PreflopCache()


@cache
def _node(fields: tuple[tuple[str, str], ...]) -> PreflopNode:
    form = CALCULATOR.fill(dict(fields))
    moment = moment_of(form)
    game = game_of(form, moment.stacks)
    turns = moment.now.every_turn(game.start)
    return solve_preflop(game, [turn.action for turn in turns], cache=_SOLVES)


def _kind(action: Action) -> str:
    if action.aggressive:
        return "shove" if action.all_in else "raise"
    return "fold" if action.kind == "fold" else "call"


@cached
def solved_preflop(hands: str = "random", **fields: str) -> dict[str, Any]:
    """The mean for those `hands` that come here: `shares` and `evs`, by kind of action.

    The kinds are `fold`, `call`, `raise` and `shove`. An EV is in big blinds against folding, and
    `best` is what the hands win when each takes its own best action.
    """
    node = _node(tuple(sorted(fields.items())))
    held = node.ranges[node.betting.player].only(Range.parse(hands).weights)
    weights = [(COMBO_HANDS[combo], weight / held.combos) for combo, weight in held.weights.items()]
    names = seat_names(len(node.ranges))

    def means(rows: dict[str, Sequence[float]]) -> dict[str, float]:
        return {
            _kind(action): fsum(weight * rows[hand][at] for hand, weight in weights)
            for at, action in enumerate(node.actions)
        }

    return {
        "shares": dict.fromkeys(_COLOURS, 0.0) | means(dict(node.strategy)),
        "evs": means(dict(node.evs)),
        "best": fsum(weight * max(node.evs[hand]) for hand, weight in weights),
        "ranges": {names[at]: brought(node, at).text() for at in node.betting.live},
        "sizes": {_kind(action): action.amount for action in node.actions if action.aggressive},
        "error": node.error,
    }


@cached
def preflop_grid(title: str, **fields: str) -> str:
    """How each hand plays, with the share of each action."""
    node = _node(tuple(sorted(fields.items())))
    opened = node.betting.faced > node.betting.least_bet
    names = {"fold": "Fold", "call": "Call" if opened else "Limp", "raise": "Raise"}
    names["shove"] = "All-in"
    kinds, cells = [_kind(action) for action in node.actions], {}
    for hand, held in fullness(node.ranges[node.betting.player].weights).items():
        mix = [(kind, p) for kind, p in zip(kinds, node.strategy[hand], strict=True) if p]
        words = ", ".join(f"{names[kind]} {short_percent(share, 0)}" for kind, share in mix)
        if held >= 0.02:  # Less is a hand that only strays here.
            cells[hand] = Cell(held, [(_COLOURS[k], p) for k, p in reversed(mix)], detail=words)
    shares = solved_preflop(**fields)["shares"]
    legend = [
        (_COLOURS[kind], f"{names[kind]}: {short_percent(shares[kind], 0)}")
        for kind in reversed(kinds)
        if shares[kind] >= 0.005
    ]
    return f"\n{tag('div.pm-range', Grid(title, cells, legend).html(), data_search_exclude=True)}\n"
