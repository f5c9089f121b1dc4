"""The solver before the flop: one game, walked by its seats and actions."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Any

from potmath._app.calculators.solve_preflop import report
from potmath._app.calculators.solve_preflop.fields import FIELDS, HAND, game_of
from potmath._app.calculators.solve_preflop.games import game_in_words
from potmath._app.calculators.solve_preflop.walk import Walk
from potmath._app.common.combos import range_text
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import moment_of
from potmath._app.forms.solved import PreflopSolves, brought
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import RARE_LINE, unfinished
from potmath.play import Action
from potmath.preflop_solver import PreflopNode

_KINDS = {"fold": ("fold",), "call": ("call", "check"), "raise": ("raise",)}


def compute(form: Form) -> Computation:
    moment = moment_of(form)
    game = game_of(form, moment.stacks)
    walk, solves = Walk(moment, game, moment.now.every_turn(game.start)), form.recall(PreflopSolves)
    solves.stopped = False

    def so_far() -> Answer:
        doubts = [unfinished("The solve was stopped.")] if solves.stopped else []
        blocks = report.waiting(form, walk, stopped=solves.stopped)
        return Answer({"finished": False}, lambda: blocks, doubts)

    steps = solves.node(game, [turn.action for turn in walk.turns])
    while True:
        try:
            share = next(steps)
        except StopIteration as end:
            return _answer(form, walk, end.value)
        yield Progress(share, "solving", so_far)


def _answer(form: Form, walk: Walk, node: PreflopNode) -> Answer:
    values = {
        "finished": True,
        "deviation": node.deviation,
        "ranges": {
            walk.moment.names[at]: range_text(brought(node, at)) for at in node.betting.live
        },
    }
    doubts = [RARE_LINE] if node.rare else []
    if not node.actions:
        pot = sum(each.amount for each in node.betting.settlement().pots)
        return Answer(values | {"pot": pot}, lambda: report.ending(form, walk, node), doubts)
    values |= {"seat": walk.moment.name, "pot": node.betting.total_pot, **_decision(node)}
    if hand := form.get(HAND):
        values["hand"] = hand
    return Answer(values, lambda: report.decision(form, walk, node), doubts)


def _decision(node: PreflopNode) -> dict[str, Any]:
    def shares(mix: Sequence[float]) -> dict[str, float]:
        return _by_kind(node.actions, mix, fsum)

    def evs(worths: Sequence[float]) -> dict[str, float]:
        """Where no raise is legal, pushing in every chip is only a call."""
        best = _by_kind(node.actions, worths, lambda each: max(each, default=0.0))
        return best if node.betting.may_wager else best | {"raise": best["call"]}

    return {
        "actions": [str(action) for action in node.actions],
        "frequencies": shares(node.frequencies),
        "strategy": {hand: shares(mix) for hand, mix in node.strategy.items()},
        "evs": {hand: evs(worths) for hand, worths in node.evs.items()},
        "error": node.error,
    }


def _by_kind(
    actions: Sequence[Action], figures: Sequence[float], combine: Callable[[list[float]], float]
) -> dict[str, float]:
    pairs = list(zip(actions, figures, strict=True))
    return {
        name: combine([figure for action, figure in pairs if action.kind in kinds])
        for name, kinds in _KINDS.items()
    }


CALCULATOR = Calculator(
    name="solve-preflop",
    title="Preflop solver",
    summary="What to open, call and 3-bet for your stacks, antes and rake, with every hand's EV.",
    fields=FIELDS,
    example={"seat": "BTN"},
    compute=compute,
    study=lambda form: game_in_words(game_of(form, moment_of(form).stacks)),
)
