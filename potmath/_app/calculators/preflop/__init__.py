"""The price of a call or a raise before the flop."""

from typing import Any

from potmath._app.calculators.preflop import report
from potmath._app.calculators.preflop.decision import PricedSpot, decision_of
from potmath._app.calculators.preflop.fields import FIELDS
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import moment_of
from potmath._app.framework.calculator import Answer, Calculator


def compute(form: Form) -> Answer:
    moment = moment_of(form)
    if not moment.betting.waiting:
        pot = sum(pot.amount for pot in moment.betting.settlement().pots)
        return Answer({"pot": pot}, lambda: report.ending(form, moment))
    decision = decision_of(form, moment)
    verdict, doubts = report.verdict(decision)
    return Answer(_values(decision), lambda: report.blocks(form, decision, verdict), doubts)


def _values(decision: PricedSpot) -> dict[str, Any]:
    call, raised, shove = decision.call, decision.raised, decision.shove
    values = {
        "seat": decision.moment.name,
        "pot": decision.moment.betting.total_pot,
        "to_call": call.cost,
        "call_equity": call.equity,
        "equity_needed": decision.realisation and decision.needed,
        "equity": decision.equity,
        "stderr": None if decision.equity is None else decision.stderr,
        "call_ev": decision.call_ev,
        "alpha": raised and raised.folds,
        "alpha_each": raised and raised.folds_each,
        "shove_ev": shove and shove.ev,
        "shove_folds": shove and shove.folds,
    }
    return {name: value for name, value in values.items() if value is not None}


CALCULATOR = Calculator(
    name="preflop",
    title="Preflop odds",
    summary="The price of a call with blinds and antes, and the folds a steal or 3-bet needs.",
    fields=FIELDS,
    example={"actions": "BTN raises to 2.5", "seat": "BB"},
    compute=compute,
)
