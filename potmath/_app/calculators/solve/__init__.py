"""The solver: one solve, kept while the reader walks its tree."""

import json
from collections.abc import Generator, Iterator
from dataclasses import dataclass

from potmath._app.calculators.solve import fields
from potmath._app.calculators.solve.answer import (
    answer_of,
    awaiting_press,
    names_in,
    standing_in,
    taken_over,
)
from potmath._app.calculators.solve.details import NO_LOCKS
from potmath._app.calculators.solve.fitting import SIZE_FIELDS
from potmath._app.calculators.solve.hand import hand_of
from potmath._app.calculators.solve.plan import Plan, plan_for
from potmath._app.calculators.solve.run import Run, SolveRequest, Work, question_of
from potmath._app.calculators.solve.shelf import Shelved
from potmath._app.calculators.solve.too_large import with_nearest_fit
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.views.actions import MendableError
from potmath._app.views.cards import faces
from potmath._app.views.formats import in_unit, number, short_percent
from potmath._app.views.markup import Content, tag
from potmath.errors import InputError


@dataclass
class Visit(Shelved):
    """What the page remembers from one input to the next.

    Attributes:
        presses: The last input's count of presses that start work, or None before any input.
        plan: For the question that was last started.
        shown: The solve whose figures are on the page.
        stopped: Whether Stop was pressed, so that nothing is to run behind a sketch.
    """

    presses: int | None = None
    plan: Plan | None = None
    shown: Run | None = None
    stopped: bool = False

    def stop(self) -> None:
        self.stopped = True

    def export(self) -> str | None:
        if self.shown is None or self.shown.node_shown is None:
            return None
        return json.dumps(self.shown.main.solution.export(self.shown.node_shown.line))


def compute(form: Form) -> Computation:
    visit, question, presses = form.recall(Visit), question_of(form), form.get(fields.RESUME) or 0
    hand_of(form)  # refuses a hand that is on the board before the long wait
    # A link counts as a press, since it is the first input. Typing does not, nor does Reset.
    pressed, visit.presses = visit.presses is None or presses not in (0, visit.presses), presses
    visit.shown = None
    try:
        if form.on_page:
            return (yield from _on_a_page(form, visit, question, pressed=pressed))
        run = visit.shelf.run_for(question, threads=form.get(fields.THREADS))
        run.sight(form)  # refuses a wrong line before the long wait
        for work in run.work_for(form):
            yield from _advance(form, run, work)
        return answer_of(form, run)
    except InputError as error:
        visit.shelf.discard_broken()
        if error.field in SIZE_FIELDS:
            raise (yield from with_nearest_fit(form, question, error)) from None
        if error.field == fields.LOCKS.name:  # an error hides the result, and this button with it
            raise MendableError(error.cause, error.field, NO_LOCKS) from None
        raise


def _on_a_page(form: Form, visit: Visit, question: SolveRequest, *, pressed: bool) -> Computation:
    plan = visit.plan
    if plan is None or plan.question != question:
        plan = plan_for(question)
        if plan.needs_press and not (pressed or visit.shelf.find(question)):
            return awaiting_press(form, plan)
        visit.plan, visit.stopped = plan, False
    visit.stopped &= not pressed
    if plan.sketch is None or visit.shelf.has_finished(question):
        return answer_of(form, (yield from _shown(form, visit, question, pressed=pressed)))
    sketch = yield from _shown(form, visit, plan.sketch, pressed=pressed)
    if visit.stopped or sketch.stopped:
        return answer_of(form, sketch, standing_in(form, plan, stopped=True))
    visit.shown = yield from _behind(form, visit, plan, sketch)
    return answer_of(form, visit.shown, taken_over(plan))


def _shown(
    form: Form, visit: Visit, question: SolveRequest, *, pressed: bool
) -> Generator[Progress, None, Run]:
    """Solves as far as the line needs, in view of the reader."""
    run = visit.shown = visit.shelf.run_for(question)
    if pressed:
        run.resume()
    for work in run.work_for(form):
        yield from _advance(form, run, work)
    return run


def _behind(form: Form, visit: Visit, plan: Plan, sketch: Run) -> Generator[Progress, None, Run]:
    """Solves the question as far as the line needs, while the reader has its sketch."""

    def so_far() -> Answer:
        return answer_of(form, sketch, standing_in(form, plan, stopped=visit.stopped))

    if visit.shelf.find(plan.question) is None:
        yield Progress(0, "sketched", so_far, steady=True)  # ahead of a large allocation
    run = visit.shelf.run_for(plan.question, beside=sketch)
    run.resume()
    for work in run.work_for(form):
        for solution in work.steps:
            if solution.progress < 1:
                yield Progress(solution.progress, _status(work), so_far, steady=True)
    return run


def _advance(form: Form, run: Run, work: Work) -> Iterator[Progress]:
    closed = False

    def so_far() -> Answer:
        # New input also closes these steps, but only Stop then asks for the answer.
        work.stopped = closed
        return answer_of(form, run)

    try:
        for solution in () if work.stopped else work.steps:
            if solution.progress < 1:
                yield Progress(solution.progress, _status(work), so_far)
    finally:
        closed = True


def _status(work: Work) -> str:
    solution = work.solution
    status = f"{'turn, ' if work.line else ''}iteration {solution.iterations:,}"
    if solution.last_checked is None:
        return status
    game = "reduced game " if solution.quick else ""
    return f"{status}, {game}{short_percent(solution.last_checked, 2)} exploitable"


def summary(form: Form) -> Content:
    stack = in_unit(number(form[fields.STACK]), form.unit)
    words = f" {' v '.join(names_in(form))}"
    return [faces(form[BOARD]), words, tag("span.pm-roomy", f" · {stack} behind")]


CALCULATOR = Calculator(
    name="solve",
    title="Solver",
    summary="Solve a heads-up flop, turn or river, walk its tree, and lock a player's frequencies.",
    fields=fields.FIELDS,
    example=fields.EXAMPLES["River, wide ranges"],
    compute=compute,
    study=summary,
)
