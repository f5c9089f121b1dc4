"""The equilibrium of a hand of push or fold, one situation at a time."""

from collections.abc import Generator
from functools import partial

from potmath._app.calculators.push_fold.fields import (
    FIELDS,
    FIXED_RANGE,
    PAYOUTS,
    STACKS,
    fixed_situation,
    situation_of,
)
from potmath._app.calculators.push_fold.grounds import doubts
from potmath._app.calculators.push_fold.report import blocks
from potmath._app.forms.bounties import bounties_of
from potmath._app.forms.form import Form
from potmath._app.forms.stakes import stakes_of
from potmath._app.forms.tournament import HAND
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.state import State
from potmath.errors import blaming_instead
from potmath.tournament import PushFold, PushFoldStep, push_fold_steps

__all__ = ["CALCULATOR"]


class _RunningSolve(State):
    """A press on another situation or hand picks the solve up where it was."""

    question: object = None
    steps: Generator[PushFoldStep, None, PushFold] | None = None
    result: PushFold | None = None
    stopped = False

    def stop(self) -> None:
        self.stopped = True


def compute(form: Form) -> Computation:
    prizes, held = form.get(PAYOUTS), fixed_situation(form)
    fixed = {held: form[FIXED_RANGE]} if held else {}
    table = (form[STACKS].stacks, stakes_of(form), prizes.amounts if prizes else [])
    question, solve = (*table, fixed, bounties_of(form)), form.recall(_RunningSolve)
    solve.stopped = False
    if solve.question != question:
        solve.question, solve.steps, solve.result = question, None, None
    while solve.result is None:
        # Steps that raise cannot go on, so they are kept only while all is well.
        steps, solve.steps = solve.steps or push_fold_steps(*question), None
        try:
            with blaming_instead({"fixed": FIXED_RANGE.name}):
                step = next(steps)
        except StopIteration as end:
            solve.result = end.value
        else:
            solve.steps = steps
            yield Progress(step.share, "Solving from the blinds back", partial(_so_far, form, step))
    return _answer(form, solve.result, finished=True)


def _so_far(form: Form, step: PushFoldStep) -> Answer:
    return _answer(form, step.so_far(), finished=False)


def _answer(form: Form, result: PushFold, *, finished: bool) -> Answer:
    values: dict[str, object] = {"finished": finished}
    if finished:
        big_blind = len(result.evs) - 1
        values |= {
            "ev": result.evs,
            "push": [result.decisions[seat,].share for seat in range(big_blind)],
            "call": [result.decisions[seat, big_blind].share for seat in range(big_blind)],
            "deviation": result.deviations,
            "shut_out": result.shut_out,
        }
    if decision := result.decisions.get(situation_of(form)):
        values |= {"share": decision.share, "shares": dict(decision.shares)}
        values |= {"gains": dict(decision.gains), "stderr": decision.error}
        if hand := form.get(HAND):
            values["gain"] = decision.gains[hand]
    grounds = doubts(form, result, finished=finished)
    stopped = not finished and form.recall(_RunningSolve).stopped
    return Answer(values, lambda: blocks(form, result, finished=finished, stopped=stopped), grounds)


CALCULATOR = Calculator(
    name="push-fold",
    title="Push or fold",
    summary="Nash shoving and calling ranges for two to nine short stacks, in chips or under ICM.",
    fields=FIELDS,
    example={"stacks": "10 8 12", "situation": "BTN"},
    compute=compute,
)
