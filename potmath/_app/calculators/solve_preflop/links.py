"""The ranges that end the betting, as the spots of other calculators. Amounts are in big blinds."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.solve.seats import quick_flop
from potmath._app.common.combos import range_text
from potmath._app.forms.amounts import RAKE
from potmath._app.forms.flop import Flop
from potmath._app.forms.form import Form
from potmath._app.forms.solved import brought
from potmath._app.views.actions import Link
from potmath.cards import COMBO_CARDS, parse_cards, spell
from potmath.numbers import Chips, exact
from potmath.play import chips_text
from potmath.preflop_solver import PreflopNode

_FLOP = "Kh 8h 4c"  # the other pages need one to start from


def onward(form: Form, node: PreflopNode, names: Sequence[str]) -> Iterator[Link]:
    betting, game = node.betting, node.game
    if len(betting.live) > 2 or betting.all_in:
        players = [range_text(brought(node, seat)) for seat in betting.live]
        yield Link("Equity of these ranges", "equity", {"player": players}, main=True)
        return

    def in_blinds(chips: Chips) -> str:
        return f"{chips_text(exact(chips) / exact(game.stakes.big_blind))} bb"

    start = betting.next_street()
    first, last = start.waiting
    texts = {seat: range_text(brought(node, seat)) for seat in start.waiting}
    pot, stack = in_blinds(start.pot), in_blinds(start.effective_stack)
    cap = "" if game.rake.cap is None else in_blinds(game.rake.cap)
    shared = {"board": _FLOP, "pot": pot, "rake": form.text(RAKE), "rake_cap": cap}
    flop = Flop(texts[first], texts[last], pot, stack, in_position=False)
    yield Link("Solve the flop", "solve", quick_flop(flop, form) | shared, main=True)
    for place, own, other in (("oop", first, last), ("ip", last, first)):
        held = brought(node, own).without(parse_cards(_FLOP)).weights
        spot = {
            "seat": place,
            "hand": spell(COMBO_CARDS[max(held, key=lambda combo: (held[combo], combo))], " "),
            "range": texts[own],
            "versus": texts[other],
            "stack": stack,
            "narrow": "solver",
        }
        yield Link(f"Review as {names[own]}", "review", spot | shared)
