"""Valuing one hand's options at one node of a solve."""

from collections.abc import Sequence
from dataclasses import replace
from math import fsum, sqrt

from potmath.cards import COMBO_CARDS, Card, Cards, Combo, combo_of, parse_cards
from potmath.equity._heads_up import equities
from potmath.errors import InputError, blaming, quoted
from potmath.play import FOLD, Action
from potmath.ranges import Range
from potmath.review import _grounds
from potmath.review._decision import Decision
from potmath.review._explain import Called
from potmath.solver import Node

_ERROR_PER_TARGET = 4  # one hand's EV is less settled than the mean of a range
# In pots. With these, the error covers about 19 losses in 20. See the manual's page on the solver.
_SAMPLING_ERRORS = {"sketch": 0.03, "quick": 0.02, "check": 0.1, "bet": 0.0}
# A rule of thumb for how far one player's range differs from the pool's, as a change in the log of
# the odds of the hands that you beat. It matters most when that player has bet.
_DOUBT_OF_A_BET, _DOUBT_OTHERWISE = 0.6, 0.15
_LEAST_DOUBT = 0.015  # of the pot, even for a hand that always wins or loses
LEAST_HELD = 0.01  # of a hand's starting weight, below which it is not expected


def judge(
    node: Node, hand: Cards, action: Action | None = None, *, after: Decision | None = None
) -> Decision:
    """The verdict on one action at a node of your own solve. A review gives the same ones.

    Args:
        node: Where the player is to act.
        hand: Their two cards.
        action: One of the node's, or None to value the options alone.
        after: Their last decision in this hand, which may have been in another solve. A hand that
            had left the solver's line by then is still off it.
    """
    with blaming("hand"):
        cards = parse_cards(hand)
        if len(cards) != 2:
            raise InputError(f"Give two cards, not {len(cards)}.")
    if not node.actions:
        raise InputError("Nobody is to act there.", "node")
    if action not in (*node.actions, FOLD, None):
        raise InputError(f"{quoted(str(action))} is not among the node's actions.", "action")
    combo = combo_of(*cards)
    decision = weighed(node, combo, action, node.accuracy)
    if decision.evs:
        decision = with_reasons(decision, node, node.ranges[1 - node.player])
    was_rare = after is not None and _grounds.RARE_LINE in after.grounds
    grounds = [_grounds.RARE_LINE] if was_rare or node.rare or not decision.evs else []
    if _has_strayed(node, combo, after):
        grounds.append(_grounds.UNREACHED_HAND)
    if node.locked:
        grounds.append(_grounds.LOCKED)
    first = node.history[0][0] if node.history else node
    flop = _grounds.how_solved(first.game, len(first.board)) if first.game is not node.game else []
    return decision._resting_on(*flop, *_grounds.how_solved(node.game, len(node.board)), *grounds)


def weighed(node: Node, combo: int, action: Action | None, accuracy: float) -> Decision:
    """With no grounds yet, and no EVs for a hand that the opponent's range cannot meet."""
    cards = tuple(sorted(COMBO_CARDS[combo], reverse=True))
    if combo not in node.best_evs:
        return Decision(cards, node.board, node.betting, action)
    evs, mix, frequencies = (
        dict(zip(node.actions, figures, strict=True))
        for figures in (node.best_evs[combo], node.strategy[combo], node.frequencies)
    )
    if action == FOLD:  # no tree has a fold with nothing to call
        evs = {FOLD: 0.0, **evs}
    error = solve_error(node, accuracy)
    return Decision(cards, node.board, node.betting, action, evs, mix, frequencies, error)


def with_reasons(decision: Decision, node: Node, versus: Range) -> Decision:
    """With the equity against `versus`, and the calls, that `Decision.why` tells of."""
    hand = combo_of(*decision.hand)
    return replace(
        decision,
        equity=equity_of(hand, versus, node.board),
        called=_called(node, hand, decision.action),
        best_called=_called(node, hand, decision.best),
    )


def solve_error(node: Node, accuracy: float) -> float:
    """It is the same for every hand and every choice."""
    pot = float(node.pot)
    sampling = _SAMPLING_ERRORS[node.game.later] * pot if len(node.board) == 3 else 0
    return max(_ERROR_PER_TARGET * max(accuracy * pot, _slack(node)), sampling)


def range_doubt(decision: Decision, versus: Range) -> float:
    """How far an EV may move because the opponent's range is a model's, and not known.

    A draw does much the same against every hand, so it is in less doubt than a bluff-catcher.
    """
    betting, theirs = decision.betting, versus.without(decision.hand)
    found = equities(theirs.weights, {combo_of(*decision.hand): 1}, decision.board)
    mean, square = (
        fsum(theirs.weights[combo] * equity**power for combo, equity in found.items())
        / theirs.combos
        for power in (1, 2)
    )
    doubt, spread = _DOUBT_OF_A_BET if betting.to_call else _DOUBT_OTHERWISE, square - mean**2
    if betting.to_call and len(decision.board) == 5:
        # Shown cards put the model furthest out for weak bluff-catchers. At even odds this is the
        # same, and it shrinks more slowly from there.
        spread = sqrt(max(spread, 0)) / 2
    return (_LEAST_DOUBT + doubt * spread) * float(betting.total_pot + betting.to_call)


def _slack(node: Node) -> float:
    """What the solver's own play gives up here, which shows how well this decision is solved."""
    evs = {} if node.locked else node.best_evs  # what a lock gives up is no error of the solve's
    return fsum(
        weight * share * (max(evs[combo]) - ev)
        for combo, weight in node.weights.items()
        if combo in evs
        for share, ev in zip(node.strategy[combo], evs[combo], strict=True)
    )


def _has_strayed(node: Node, combo: int, last: Decision | None) -> bool:
    """Whether the solver hardly ever plays this hand as it has been played so far."""
    if last and last.action:
        was_off = _grounds.UNREACHED_HAND in last.grounds
        if was_off or last.mix.get(last.action, 0) < LEAST_HELD:
            return True
    share = 1.0
    for earlier, step in node.history:
        if isinstance(step, Action) and earlier.player == node.player:
            mix = earlier.strategy.get(combo)
            share *= mix[earlier.actions.index(step)] if mix else 0
    return share < LEAST_HELD


def equity_of(hand: Combo, versus: Range, board: Sequence[Card]) -> float:
    return min(equities([hand], versus.weights, board).get(hand, 0.0), 1)


def _called(node: Node, hand: Combo, action: Action | None) -> Called | None:
    """A raise of the wager counts as a call of it."""
    if not (action and action.aggressive):
        return None
    reply = node.after(action)
    theirs, fold = reply.ranges[reply.player].without(COMBO_CARDS[hand]), reply.actions.index(FOLD)
    staying = theirs.scaled({c: max(1 - mix[fold], 0) for c, mix in reply.strategy.items()})
    return Called(min(staying.combos / theirs.combos, 1), equity_of(hand, staying, node.board))
