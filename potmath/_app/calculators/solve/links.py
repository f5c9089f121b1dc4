"""A node of a solve as the spot of a picker, which then gives the solver's own figures."""

from collections.abc import Iterator
from fractions import Fraction

from potmath._app.calculators.solve.hand import hand_of
from potmath._app.calculators.solve.words import label
from potmath._app.common.carrying import carried_rake, carried_range, carried_wager
from potmath._app.forms.form import Form
from potmath._app.views.actions import Link
from potmath.cards import COMBO_CARDS, spell
from potmath.play import FOLD, chips_text
from potmath.ranges import Range
from potmath.solver import Action, Node


def picker_links(form: Form, node: Node) -> Iterator[Link]:
    if node.to_call and node.actions and all(each.weights for each in node.ranges):
        before = node.history[-1][0]
        behind = Fraction(node.betting.behind(node.player))
        wager = carried_wager(before.pot, before.to_call, node.pot - before.pot, behind)
        yield Link("Open in the call picker", "defend", _spot(form, node, wager))
    if (found := _nearest_bet(node)) and all(each.weights for each in found[0].ranges):
        bettor, bet = found
        price = {"pot": chips_text(bettor.pot), "bet": chips_text(bet.amount)}
        spot = _spot(form, bettor, price) | {"calls": _continuing(bettor.after(bet))}
        yield Link(f"Open {label(bettor, bet).lower()} in the bluff picker", "bluff-picker", spot)


def _spot(form: Form, node: Node, amounts: dict[str, str]) -> dict[str, str]:
    """For the player to act."""
    own, hand = node.ranges[node.player], hand_of(form)
    written = "{} bb" if form.unit == "bb" else form.unit + "{}"
    return {
        "board": spell(node.board),
        "range": carried_range(own),
        "versus": carried_range(node.ranges[1 - node.player]),
        "hand": spell(COMBO_CARDS[hand], " ") if hand is not None and hand in own.weights else "",
        **{name: written.format(text) for name, text in amounts.items()},
        **carried_rake(form),
    }


def _nearest_bet(node: Node) -> tuple[Node, Action] | None:
    """The bet that was made on this street, or else the commonest that can be made here."""
    for earlier, step in node.history:
        if isinstance(step, Action) and step.kind == "bet" and earlier.board == node.board:
            return earlier, step
    bets = {a: f for a, f in zip(node.actions, node.frequencies, strict=True) if a.kind == "bet"}
    return (node, max(bets, key=bets.__getitem__)) if bets else None


def _continuing(facing: Node) -> str:
    """The share of each hand that calls or raises, whatever its weight."""
    fold = facing.actions.index(FOLD)
    held = facing.ranges[facing.player].weights
    shares = {c: max(1 - mix[fold], 0) for c, mix in facing.strategy.items() if c in held}
    return carried_range(Range(shares)) or "none"
