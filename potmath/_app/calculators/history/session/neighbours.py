"""A hand's place in the session's list, and the buttons that lead along it."""

from collections.abc import Generator
from typing import NamedTuple

from potmath._app.calculators.history.imports import Imports
from potmath._app.calculators.history.session.answer import adding_up
from potmath._app.calculators.history.session.counting import ScopeCount
from potmath._app.calculators.history.session.filters import Filter
from potmath._app.calculators.history.session.listing import opening_row
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Progress
from potmath._app.views.formats import number
from potmath._app.views.stepper import Jump


class Neighbours(NamedTuple):
    """`row` counts from 0, and is None for a hand that the filters leave out."""

    tally: ScopeCount
    listed: list[int]
    row: int | None

    @property
    def words(self) -> str:
        if self.row is None:
            return ""
        return f"{number(self.row + 1)} of {number(len(self.listed))} in the list."

    def jumps(self, followed: str) -> list[Jump]:
        """With no hero, they follow the chosen player, or else the one `followed` now."""
        player = self.tally.scope.player or followed

        def jump(label: str, step: int) -> Jump:
            if self.row is None or self.row + step not in range(len(self.listed)):
                return Jump(label, None)
            return Jump(label, opening_row(self.tally, self.listed, self.row + step, player))

        return [jump("Previous hand", -1), jump("Next hand", 1)]


def neighbours(form: Form, imports: Imports, place: int) -> Generator[Progress, None, Neighbours]:
    tally = yield from adding_up(form, imports)
    listed = tally.listed(Filter.of(form))
    rows = (row for row, index in enumerate(listed) if tally.places[index] == place)
    return Neighbours(tally, listed, next(rows, None))
