"""How the reader's own hand plays at a node."""

from collections.abc import Sequence
from typing import Any

from potmath._app.calculators.solve.fields import OWN_HAND
from potmath._app.calculators.solve.run import Sight
from potmath._app.calculators.solve.words import LEAST_NAMED, ev_text, listed, verbs
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD
from potmath._app.views.blocks import Sentence, Verdict
from potmath._app.views.cards import symbols
from potmath.cards import COMBO_CARDS, Combo, spell
from potmath.ranges import Range, deal

HARDLY_HELD = 0.005  # of a hand's weight. Below it, the solver has not learnt how to play the hand
_MOSTLY, _PART_OF_A_MIX = 0.8, 0.1


def hand_of(form: Form) -> Combo | None:
    cards = form.get(OWN_HAND)
    if not cards:
        return None
    (hand,) = deal([Range.parse(spell(cards))], form[BOARD], "", [OWN_HAND.name]).ranges
    return next(iter(hand.weights))


def hand_values(sight: Sight, hand: Combo) -> dict[str, Any]:
    """One figure for each action, if the player to act can hold the hand."""
    node = sight.node
    if not node.actions or hand not in node.ranges[node.player].weights:
        return {}
    values = {"hand_frequencies": node.strategy[hand]}
    if sight.measured and hand in node.best_evs:
        values["hand_evs"] = node.best_evs[hand]
    return values


def hand_verdict(sight: Sight, hand: Combo, seat: str) -> Verdict | Sentence:
    """A mere sentence if the player to act, in this `seat`, cannot have been dealt the hand."""
    node, values = sight.node, hand_values(sight, hand)
    name = symbols(sorted(COMBO_CARDS[hand], reverse=True))
    start = sight.solution.node().ranges[node.player].weights.get(hand)
    if dealt := [card for card in COMBO_CARDS[hand] if card in node.board]:
        return Sentence(f"Nobody holds {name}: the {symbols(dealt[:1])} is on the board.")
    if not start:
        return Sentence(f"{name} is not in the range of {seat}, who is to act.")
    held = node.ranges[node.player].weights.get(hand, 0)
    if held < HARDLY_HELD * start:
        never = f"{name} {'almost ' if held else ''}never comes this way."
        evs = node.best_evs.get(hand) if sight.measured else None
        return Verdict(never, _if_it_did(verbs(node), evs) if evs else "")
    shares = sorted(zip(values["hand_frequencies"], verbs(node), strict=True), reverse=True)
    most, usual = shares[0]
    if most < _MOSTLY:
        mixed = listed([verb for share, verb in shares if share >= _PART_OF_A_MIX], "or")
        return Verdict(f"With {name}, {mixed}: the solver mixes.", "")
    return Verdict(f"With {name}, {'' if most > 1 - LEAST_NAMED else 'mostly '}{usual}.", "")


def _if_it_did(names: Sequence[str], evs: Sequence[float]) -> str:
    """Its mix was never trained, so only the EVs are given."""
    ranked = sorted(zip(evs, names, strict=True), reverse=True)
    best, *others = (f"{name} (EV\u00a0{ev_text(ev)})" for ev, name in ranked)
    rather = f", not {listed(others, 'or')}" if others else ""
    return f"If you are here with it, {best}{rather}."
