"""A solve as plain data. docs/manual/solver.md describes the format."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from potmath.cards import COMBO_NAMES, spell
from potmath.solver._game import Lock
from potmath.solver._node import Node
from potmath.solver._tree import Tree

_MOST_NODES = 200
_PLACES = 4


def exported(tree: Tree, locks: Sequence[Lock], last: Node) -> dict[str, Any]:
    game, nodes = tree.game, [*(node for node, _ in last.history), last]
    starts = {len(node.board): node for node in reversed(nodes)}
    streets = [list(street_decisions(starts[cards])) for cards in sorted(starts)]
    return {
        "game": {
            "board": spell(tree.board),
            "oop": tree.ranges[0].text(),
            "ip": tree.ranges[1].text(),
            "pot": float(tree.pot),
            "stack": float(tree.stack),
            "bets": str(game.bets),
            "raises": str(game.raises),
            "rake": float(game.rake.rate),
            "rake_cap": None if game.rake.cap is None else float(game.rake.cap),
            "check_down": game.check_down,
            **_controls(tree),
            "locks": [asdict(lock) | {"share": float(lock.share)} for lock in locks],
        },
        "nodes": [_described(node) for street in streets for node in street[:_MOST_NODES]],
        "nodes_left_out": sum(len(street[_MOST_NODES:]) for street in streets),
    }


def _controls(tree: Tree) -> dict[str, Any]:
    """Those that are in use."""
    game = tree.game
    controls = {
        "quick": tree.quick or None,
        "sketch": tree.sketch or None,
        "most_raises": game.most_raises,
        "near_all_in": game.near_all_in and float(game.near_all_in),
        "leads": None if game.leads else False,
    }
    return {name: value for name, value in controls.items() if value is not None}


def street_decisions(start: Node) -> Iterator[Node]:
    """Those of one street, the earliest first."""
    nodes = [start]
    for node in nodes:
        nodes += map(node.after, node.actions)
        if node.actions:
            yield node


def _described(node: Node) -> dict[str, Any]:
    return {
        "line": node.line,
        "player": ("oop", "ip")[node.player],
        "pot": float(node.pot),
        "actions": list(map(str, node.actions)),
        "frequencies": list(node.frequencies),
        "combos": {
            COMBO_NAMES[combo]: {
                "weight": round(weight, _PLACES),
                "strategy": _rounded(node.strategy[combo]),
                "evs": _rounded(node.action_evs[combo]) if combo in node.action_evs else None,
                "equity": round(node.equity[combo], _PLACES) if combo in node.equity else None,
            }
            for combo, weight in node.ranges[node.player].weights.items()
        },
    }


def _rounded(figures: Sequence[float]) -> list[float]:
    return [round(figure, _PLACES) for figure in figures]
