"""The refusal of a tree that is too large, with the nearest that fits as its remedy."""

from collections.abc import Generator

from potmath._app.calculators.solve import fields
from potmath._app.calculators.solve.answer import unsolved
from potmath._app.calculators.solve.cost import cost_of, megabytes
from potmath._app.calculators.solve.fitting import SmallerTree, nearest_fit
from potmath._app.calculators.solve.run import SolveRequest
from potmath._app.calculators.solve.words import listed
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD
from potmath._app.framework.calculator import Answer, Progress
from potmath._app.views.actions import Button, MendableError
from potmath._app.views.blocks import Verdict
from potmath.errors import InputError


def with_nearest_fit(
    form: Form, question: SolveRequest, error: InputError
) -> Generator[Progress, None, InputError]:
    def so_far() -> Answer:
        return unsolved(form, Verdict("This tree is too large.", error.cause, "doubtful"))

    for fit in nearest_fit(question, len(form[BOARD])):
        if fit:
            break
        yield Progress(0, "looking for a tree that fits", so_far)
    else:
        return error
    cause = f"{error.cause} The nearest tree that fits sets {_changes(form, fit)}"
    cost = cost_of(question, fit.memory) if form.on_page else megabytes(fit.memory)
    remedy = Button("Solve the nearest tree that fits", fit.texts | fields.go_ahead(form))
    return MendableError(f"{cause}, and takes {cost}.", error.field, remedy)


def _changes(form: Form, fit: SmallerTree) -> str:
    """By label on a page, and by name for the command and programs."""
    return listed(
        [
            f"{form.fields[name].label.lower() if form.on_page else name} to “{text or 'none'}”"
            for name, text in fit.texts.items()
        ]
    )
