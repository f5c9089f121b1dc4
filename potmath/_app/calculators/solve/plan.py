"""How a page gets to a solve: straight there, or by way of a sketch that can be read meanwhile."""

from contextlib import suppress
from typing import NamedTuple

from potmath._app.calculators.solve.cost import LONG_SECONDS, Cost, cost_of
from potmath._app.calculators.solve.run import SolveRequest
from potmath.cards import parse_board
from potmath.errors import InputError
from potmath.solver import MEMORY_LIMIT, memory_needed

_WORTH_A_SKETCH_SECONDS = 3
_SKETCH_TARGET = 0.02  # it only stands in, so speed counts for more than its last digits
# A sketch is read as it goes, so it may take longer unasked. A phone's memory is the other limit.
_LONG_SKETCH_SECONDS = 15
_MOST_BYTES_UNASKED = 300_000_000


class Plan(NamedTuple):
    """`cost` is the question's own. A plan that `needs_press` is too much to start by typing."""

    question: SolveRequest
    cost: Cost
    sketch: SolveRequest | None
    needs_press: bool


def plan_for(question: SolveRequest) -> Plan:
    cost, game = cost_of(question, memory_needed(*question)), question.game
    if cost.memory > MEMORY_LIMIT:
        return Plan(question, cost, None, needs_press=False)  # the solver refuses it at once
    is_flop = len(parse_board(game.board)) == 3
    if is_flop and game.later == "sketch":
        return Plan(question, cost, None, cost.seconds > _LONG_SKETCH_SECONDS)
    if is_flop and game.later != "check" and cost.seconds > _WORTH_A_SKETCH_SECONDS:
        target = max(question.target, _SKETCH_TARGET)
        sketch = SolveRequest(game.with_later("sketch"), target, question.locks)
        with suppress(InputError):  # a sketch takes no lock past the flop
            is_slow = cost_of(sketch, memory_needed(*sketch)).seconds > _LONG_SKETCH_SECONDS
            return Plan(question, cost, sketch, is_slow or cost.memory > _MOST_BYTES_UNASKED)
    return Plan(question, cost, None, cost.seconds > LONG_SECONDS)
