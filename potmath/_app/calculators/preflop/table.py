"""The table, and the presses that write the action."""

from collections.abc import Iterator
from fractions import Fraction

from potmath._app.calculators.preflop.fields import HAND, RAISE_TO
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import ACTIONS, SEAT, ActionSoFar
from potmath._app.views.actions import Actions, Button
from potmath._app.views.blocks import Block
from potmath._app.views.formats import number
from potmath._app.views.seats import DrawnSeat, Seats
from potmath.play import CALL, Action
from potmath.play.notation import PreflopPlay

# Multiples of the bet to match, by the raises so far.
_USUAL = (("2", "2.5", "3"), ("3", "4"), ("2.2", "2.5"))
_OVER_LIMPERS = ("3", "4")


def usual_raises(played: PreflopPlay) -> list[Action]:
    """Common sizes, one bet larger for each caller, and then all-in."""
    betting = played.betting
    if not betting.may_wager:
        return []
    callers = 0
    for turn in played.turns:
        callers = 0 if turn.action.aggressive else callers + (turn.action == CALL)
    multiples = _OVER_LIMPERS if callers and not played.raises else _USUAL[min(played.raises, 2)]
    totals = [(Fraction(multiple) + callers) * betting.faced for multiple in multiples]
    legal = [total for total in totals if betting.least_wager <= total < betting.effective_stack]
    return [betting.wager(total) for total in (*legal, betting.stacks[betting.player])]


def table_blocks(form: Form, moment: ActionSoFar) -> Iterator[Block]:
    betting, hand = moment.betting, form.get(HAND)

    def seat(at: int, name: str) -> DrawnSeat:
        stack, bet = betting.behind(at), betting.bets[at]
        if betting.waiting and at == betting.player:
            return DrawnSeat(name, stack, bet, "acting", (hand and hand.hand) or ())
        sets = {SEAT.name: name, RAISE_TO.name: ""} if moment.written.folded_to(at) else None
        return DrawnSeat(name, stack, bet, "folded" if at in betting.folded else "in", sets=sets)

    yield Seats([seat(*each) for each in enumerate(moment.names)], betting.total_pot)
    if betting.waiting:
        choices = [*betting.passive(), *usual_raises(moment.now)]
        yield Actions(moment.name, [_choice(moment, action) for action in choices])
    yield Actions("", list(_ways_back(form, moment)))


def _choice(moment: ActionSoFar, action: Action) -> Button:
    betting = moment.betting
    labels = {"call": f"Call {number(betting.to_call)}", "raise": f"Raise {number(action.amount)}"}
    label = "All-in" if action.all_in else labels.get(action.kind, action.kind.capitalize())
    turns = moment.now.after(action).turns
    return Button(label, _fields(moment.spelt(turns)))


def _ways_back(form: Form, moment: ActionSoFar) -> Iterator[Button]:
    if turns := moment.written.turns:
        earlier = moment.spelt(turns[:-1])
        yield Button("Undo", _fields(earlier, moment.names[turns[-1].seat]))
    if turns or form.text(SEAT):
        yield Button("New hand", _fields(""))


def _fields(actions: str, seat: str = "") -> dict[str, str]:
    return {ACTIONS.name: actions, SEAT.name: seat, RAISE_TO.name: ""}
