"""Solved spots, for figures in the prose. Fields are those of the `solve` calculator."""

from functools import cache
from math import fsum
from typing import Any

from potmath._app.calculators.solve import CALCULATOR
from potmath._app.calculators.solve.fields import EXAMPLES
from potmath._app.calculators.solve.run import question_of
from potmath._app.views.grid import combos_by_hand, fullness
from potmath.cards import CARD_NAMES
from potmath.errors import ignore
from potmath.hands import read_selection
from potmath.ranges import HANDS, Range
from potmath.solver import Node, Solution, solve
from scripts.macros.cache import cached

SPOTS = EXAMPLES

# A flop takes seconds to solve, so the lessons share this game, and a few boards.
SINGLE_RAISED = {
    "oop": "BB call vs BTN",
    "ip": "BTN open",
    "pot": "5.5",
    "stack": "97.5",
    "bets": "75%; flop ip: 33% 125%; flop oop: none",
    "raises": "flop: 4x",
    "later": "sketch",
    "target": "0.5%",
}


@cache
def _solution(fields: tuple[tuple[str, str], ...]) -> Solution:
    return solve(*question_of(CALCULATOR.fill(dict(fields))))


def solution_of(fields: dict[str, str]) -> Solution:
    """Each game is solved once in a build, whichever pages read it."""
    return _solution(tuple(sorted(fields.items())))


@cached
def solved(line: str = "", hands: str = "", **fields: str) -> dict[str, Any]:
    """The result, and the node after `line`: for all its hands, or those like `top pair, A5s`."""
    solution = solution_of(fields)
    node = solution.node(line)
    held = node.ranges[node.player]
    named = read_selection(hands, ignore).shares(held, node.board) if hands else held.weights
    weights = {c: node.weights[c] for c in named if c in node.weights and c in node.action_evs}
    total, actions = fsum(weights.values()), range(len(node.actions))

    def mean(figures: dict[int, float]) -> float:
        return fsum(figures[combo] * weight for combo, weight in weights.items()) / total

    return {
        "evs": solution.evs,
        "exploitability": solution.last_checked,
        "pot": node.pot,
        "to_call": node.to_call,
        "combos": fsum(held.weights[combo] for combo in weights),
        "equity": mean(dict(node.equity)),
        "shares": [mean({c: node.strategy[c][at] for c in weights}) for at in actions],
        "action_evs": [mean({c: node.action_evs[c][at] for c in weights}) for at in actions],
        "bluff_shares": [node.bluff_share(action) for action in node.actions],
    }


@cached
def arriving(line: str, **fields: str) -> dict[str, str]:
    """The board, ranges, pot and stack after `line`, as fields for a solve that starts there.

    A hand's suits are averaged to keep a link short, so this suits a board with no flush draw.
    """
    node = solution_of(fields).node(line)
    return {
        "board": " ".join(CARD_NAMES[card] for card in node.board),
        "oop": _range_text(node, 0),
        "ip": _range_text(node, 1),
        "pot": str(round(node.pot)),
        "stack": str(round(node.betting.effective_stack - max(node.betting.bets))),
    }


def _range_text(node: Node, player: int) -> str:
    possible = combos_by_hand(Range.parse("random").without(node.board).weights)
    shares = fullness(node.ranges[player].weights, possible)
    return Range({c: round(share, 2) for hand, share in shares.items() for c in HANDS[hand]}).text()
