"""A solve's headline, and what it rests on."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.solve.run import Sight, SolveRequest
from potmath._app.calculators.solve.words import advice, ev_text
from potmath._app.framework.doubts import (
    CHECKED_DOWN,
    QUICK_FLOP,
    RARE_LINE,
    SKETCH,
    Doubt,
    unfinished,
)
from potmath._app.views.blocks import Verdict
from potmath._app.views.formats import counted, in_unit, number, short_percent, signed
from potmath.play import STREETS
from potmath.solver import Gain, Lock, Node

_RARE_LOCK = RARE_LINE._replace(
    warning="The solver almost never comes to the lock, so its gain is unreliable."
)
_WITHIN_ERROR = Doubt(
    "within-error",
    "No clear gain.",
    "The gain is no larger than the solve's error. A lower target makes the error smaller.",
)
_AFTER_AN_ESTIMATE = (
    "This street is solved in full, but its ranges come from a {}, and the EVs over the whole hand "
    "are that flop's estimates."
)


def doubts_of(sight: Sight, question: SolveRequest, gain: Gain | None) -> Iterator[Doubt]:
    solution, locks = sight.solution, question.locks
    if not sight.finished:
        yield unfinished(_left_to_do(sight, locks))
    else:
        for each in filter(None, (sight.turn, solution)):
            if each.exploitability > question.target:
                warning = (
                    f"The target was not reached in {each.iterations:,} iterations, the limit."
                )
                yield Doubt("short-of-target", "Short of the target.", warning)
                break
    if solution.quick:
        is_sketch = solution.game.later == "sketch"
        doubt, name = (SKETCH, "sketch") if is_sketch else (QUICK_FLOP, "quick flop")
        yield doubt._replace(warning=_AFTER_AN_ESTIMATE.format(name)) if sight.turn else doubt
    if gain and gain.chips <= gain.error:
        yield _WITHIN_ERROR
    if sight.node.rare:
        yield RARE_LINE
    elif gain and all(solution.node(lock.line).rare for lock in locks):
        yield _RARE_LOCK
    if solution.game.check_down and len(solution.node().board) < 5:
        yield CHECKED_DOWN


def _left_to_do(sight: Sight, locks: Sequence[Lock]) -> str:
    if locks and not sight.solution.unlocked_evs:
        return "The locks are not in this result yet: the game is first solved without them."
    if sight.waiting and sight.solution.progress < 1:
        return "The turn is solved once the flop is finished."
    return "The turn is solved afresh first." if sight.waiting else "These figures can still move."


def verdict_of(sight: Sight, gain: Gain | None, names: Sequence[str], unit: str) -> Verdict:
    headline = _what_to_do(sight, names)
    if not gain:
        return Verdict(headline, _situation(sight.node, names, unit))
    where = f"each time play reaches “{gain.line}”" if gain.line else "for each hand dealt"
    return Verdict(
        f"The best reply to the lock is worth {in_unit(signed(gain.chips), unit)}. {headline}",
        f"The gain is {where}, give or take about {number(gain.error)}. "
        f"{_situation(sight.node, names, unit)}",
    )


def _situation(node: Node, names: Sequence[str], unit: str) -> str:
    pot = f"Pot {in_unit(number(node.pot), unit)}"
    if not node.actions:
        return f"{pot}."
    owed = f", {number(node.to_call)} to call" if node.to_call else ""
    return f"{names[node.player]} to act. {pot}{owed}."


def winnings(sight: Sight, gain: Gain | None, names: Sequence[str], unit: str) -> str:
    solution = sight.solution
    if not (gain and solution.unlocked_evs):
        first, second = (in_unit(ev_text(ev), unit) for ev in solution.evs)
        return f"Over the whole hand, {names[0]} wins {first}, and {names[1]} {second}."
    before, now = solution.unlocked_evs[gain.seat], solution.evs[gain.seat]
    # Each solve's EV is within twice its exploitability of the true one.
    noise = 4 * solution.exploitability * float(solution.game.pot)
    close = ", a gap within the solve's error" if abs(now - before) <= noise else ""
    return (
        f"Over the whole hand, {names[gain.seat]} now wins {in_unit(number(now), unit)}, against "
        f"{number(before)} with no lock{close}."
    )


def _what_to_do(sight: Sight, names: Sequence[str]) -> str:
    node = sight.node
    if node.actions:
        if not node.weights:
            return "No hand comes this way."
        return f"As locked, {advice(node)}" if node.locked else advice(node).capitalize()
    if node.kind == "card":
        street = STREETS[len(node.board) + 1]
        return "The turn is not solved yet." if sight.waiting else f"Choose the {street}."
    return f"{names[node.player]} folds." if node.kind == "fold" else "The hands are shown down."


def accuracy(sight: Sight) -> str:
    solution = sight.turn or sight.solution
    reached = solution.exploitability if sight.measured else solution.last_checked
    iterations = counted(solution.iterations, "iteration")
    short = "" if solution.progress == 1 else ", short of the target"
    if reached is None:
        return f"It has run {iterations}{short}."
    share = f"{short_percent(reached, 3)} of the pot"
    if not sight.measured and solution.progress < 1:
        share += " at the last check,"
    subject = "This turn's own exploitability" if sight.turn else "Exploitability"
    if solution.quick:
        subject = "In the reduced game, exploitability"
    return f"{subject} is {share} after {iterations}{short}."
