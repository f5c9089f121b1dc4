"""A later street as a game of its own, such as the turn after a quick flop."""

from collections.abc import Sequence
from dataclasses import replace

from potmath.cards import Card
from potmath.play._actions import STREETS
from potmath.ranges import Range
from potmath.solver._game import Game
from potmath.solver._tree import Point, Tree

# A hand that never comes this way keeps this much of its weight, so that it too has a strategy.
_TRACE = 1e-4


def following_game(
    tree: Tree, end: Point, arriving: Sequence[Range], board: tuple[Card, ...]
) -> Game:
    """The game that starts on `board`, after a street whose betting closed at `end`."""
    start, bets = end.betting.next_street(), tree.choices.bets
    if not tree.may_lead_after(end):
        bets = bets.but([], street=STREETS[len(board)], position="oop")
    oop, ip = (
        _with_traces(hands, starting).without(board)
        for hands, starting in zip(arriving, tree.ranges, strict=True)
    )
    stack = start.effective_stack
    game = replace(tree.game, board=board, oop=oop, ip=ip, pot=start.pot, stack=stack, bets=bets)
    return game.with_later("bet")


def _with_traces(arriving: Range, starting: Range) -> Range:
    shares = {combo: arriving.weights.get(combo, 0) / w for combo, w in starting.weights.items()}
    most = max(shares.values()) or 1
    return starting.scaled({combo: max(share / most, _TRACE) for combo, share in shares.items()})
