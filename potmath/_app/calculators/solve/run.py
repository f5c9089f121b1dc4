"""A solve that a page can stop, walk and come back to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from inspect import GEN_CLOSED, getgeneratorstate, isgenerator
from typing import NamedTuple, cast

from potmath._app.calculators.solve import fields
from potmath._app.forms.amounts import rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD
from potmath.cards import CARD_NAMES
from potmath.errors import InputError
from potmath.play import SizePlan
from potmath.solver import Game, Later, Lock, Node, Solution

# Past this, the pass over the tree that gives EVs would hold up a page's Stop button.
_MOST_BYTES_TO_MEASURE = 20_000_000


class SolveRequest(NamedTuple):
    game: Game
    target: float
    locks: Sequence[Lock]


def question_of(form: Form) -> SolveRequest:
    """Of the solver's form, or of the trainer's, where the same fields have no defaults."""
    game = Game(
        form[BOARD],
        form[fields.OOP],
        form[fields.IP],
        form[fields.POT],
        form[fields.STACK],
        form[fields.BETS],
        form.get(fields.RAISES) or SizePlan(),
        rake=rake_of(form),
        most_raises=form.get(fields.MOST_RAISES),
        near_all_in=form.get(fields.NEAR_ALL_IN),
        leads=form.get(fields.LEADS) != "no",
    ).with_later(cast("Later", form.get(fields.LATER) or fields.LATER.default))
    target = form.get(fields.TARGET)
    target = fields.TARGET.read(fields.TARGET.default, form) if target is None else target
    return SolveRequest(game, float(target), form.get(fields.LOCKS) or [])


@dataclass
class Work:
    """The steps of one solve. `line` leads to it, if it is a quick flop's turn."""

    steps: Iterator[Solution]
    solution: Solution
    line: str = ""
    stopped: bool = False

    @property
    def is_broken(self) -> bool:
        """Whether an error ended the steps early."""
        is_over = isgenerator(self.steps) and getgeneratorstate(self.steps) == GEN_CLOSED
        return is_over and self.solution.progress < 1


class Sight(NamedTuple):
    """What can be shown now.

    Attributes:
        node: As far along the line as is solved.
        finished: Whether all the work that the line needs is done.
        measured: Whether EVs and the exploitability may be read.
        waiting: The line into a quick flop's turn that is not solved yet.
    """

    solution: Solution
    node: Node
    finished: bool
    measured: bool
    waiting: str

    @property
    def turn(self) -> Solution | None:
        """The turn's own solve, if the node is past a quick flop."""
        behind = self.solution.behind(self.node)
        return None if behind is self.solution else behind


@dataclass
class Run:
    question: SolveRequest
    main: Work
    turn: Work | None = None
    node_shown: Node | None = None
    _settled: Node | None = None

    @property
    def stopped(self) -> bool:
        return self.main.stopped or bool(self.turn and self.turn.stopped)

    def resume(self) -> None:
        for work in filter(None, (self.main, self.turn)):
            work.stopped = False

    def work_for(self, form: Form) -> Iterator[Work]:
        """What the form's line needs. Each must be finished or stopped before the next is read."""
        yield self.main
        if turn := self._turn_to_solve(form):
            yield turn

    def _turn_to_solve(self, form: Form) -> Work | None:
        """The work left on the turn that the line enters, once a quick flop is finished."""
        solution = self.main.solution
        line = _turn_line(form, solution) if solution.progress == 1 else ""
        if not (self.turn and self.turn.line == line):
            steps = solution.steps_to(line)
            first = next(steps, None)
            self.turn = Work(steps, first, line) if first else None
        return self.turn

    def sight(self, form: Form) -> Sight:
        solution, nodes = self.main.solution, [self.main.solution.node()]
        finished = solution.progress == 1 and not (self.turn and self.turn.solution.progress < 1)
        try:
            nodes.extend(_along(form, solution, past_flop=finished))
        except InputError as error:
            if not form.on_page:
                raise
            form.warn(error.cause)  # an edit may cut the line short, which is no fault
        node = self._kept(nodes[-1]) if finished else nodes[-1]
        cheap = solution.memory <= _MOST_BYTES_TO_MEASURE
        measured = finished or cheap or not form.on_page
        waiting = "" if finished else _turn_line(form, solution)
        return Sight(solution, node, finished, measured, waiting)

    def _kept(self, node: Node) -> Node:
        """A node's EVs cost a pass over the tree, which a press on its grid need not repeat."""
        if self._settled is None or self._settled.line != node.line:
            self._settled = node
        return self._settled


def _along(form: Form, solution: Solution, *, past_flop: bool) -> Iterator[Node]:
    """Reading past a quick flop would solve the turn in one go, so it waits for `past_flop`."""
    steps = form.get(fields.LINE) or []
    if solution.quick and not past_flop:
        cards = (at for at, step in enumerate(steps) if isinstance(step, int))
        steps = steps[: next(cards, len(steps))]
    return solution.node().along(steps)


def _turn_line(form: Form, solution: Solution) -> str:
    """The line as far as a quick flop's turn card. It is blank if it does not get there."""
    card = next((step for step in form.get(fields.LINE) or () if isinstance(step, int)), None)
    if card is None or not solution.quick:
        return ""
    try:
        node = [solution.node(), *_along(form, solution, past_flop=False)][-1]
        if node.kind != "card" or card in node.board:
            next(node.along([card]))  # which refuses it, and says why
    except InputError:
        if form.on_page:
            return ""
        raise
    return f"{node.line}, {CARD_NAMES[card]}"
