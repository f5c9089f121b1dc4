"""A solve's values and blocks, and what stands in for them before it starts."""

from collections.abc import Iterator
from typing import Any

from potmath._app.calculators.solve import details, fields
from potmath._app.calculators.solve import node as drawn
from potmath._app.calculators.solve.cost import LONG_SECONDS, cost_of, megabytes
from potmath._app.calculators.solve.hand import hand_of, hand_values, hand_verdict
from potmath._app.calculators.solve.plan import Plan
from potmath._app.calculators.solve.run import Run, Sight, SolveRequest
from potmath._app.calculators.solve.seats import seat_names
from potmath._app.calculators.solve.verdict import accuracy, doubts_of, verdict_of, winnings
from potmath._app.calculators.solve.words import line_to
from potmath._app.common.range_doubts import typical
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, SQUARE
from potmath._app.framework.calculator import Answer
from potmath._app.views.actions import Actions, Button, Link
from potmath._app.views.blocks import Block, Note, Notice, Section, Sentence, Verdict
from potmath._app.views.formats import short_percent
from potmath._app.views.frame import NEXT_PANE, Shortcuts
from potmath.cards import COMBO_HANDS
from potmath.solver import Gain, Node

_ESTIMATED = "The time is an estimate for a computer, and a phone can take several times as long."


def answer_of(form: Form, run: Run, news: Notice | None = None) -> Answer:
    """`news` tells of a sketch and the better solve behind it."""
    sight = run.sight(form)
    run.node_shown = sight.node
    for solution in filter(None, (sight.solution, sight.turn)):
        for warning in solution.warnings:
            form.warn(warning)
    gain = sight.solution.lock_gain() if sight.measured else None
    return Answer(
        _values(form, sight, gain),
        lambda: [*_lead(form, run, sight, gain, news), *_more(form, run, sight, gain)],
        [
            *doubts_of(sight, run.question, gain),
            *typical(form.text(fields.OOP), form.text(fields.IP)),
        ],
    )


def unsolved(form: Form, verdict: Verdict, *blocks: Block) -> Answer:
    return Answer({"finished": False}, lambda: [_on_top(verdict), *blocks, _examples(form)])


def standing_in(form: Form, plan: Plan, *, stopped: bool) -> Notice:
    better = _name(plan)
    if stopped:
        onward = Button("Keep solving", fields.go_ahead(form))
        return Notice(f"Stopped at the sketch. The {better} takes {plan.cost}.", action=onward)
    return Notice(f"Walk this sketch now. The {better} will take over where you are.")


def taken_over(plan: Plan) -> Notice:
    return Notice(f"The {_name(plan)} has taken over from the sketch.", "good")


def _name(plan: Plan) -> str:
    return "quick flop" if plan.question.game.later == "quick" else "full solve"


def awaiting_press(form: Form, plan: Plan) -> Answer:
    buttons = [Button("Solve", fields.go_ahead(form))]
    if len(form[BOARD]) == 3 and form[fields.LATER] == "bet":
        quick = {fields.LATER.name: "quick"} | fields.go_ahead(form)
        buttons.append(Button("Estimate it sooner, as a quick flop", quick))
    first = " A sketch comes first." if plan.sketch else ""
    reason = f"{_ESTIMATED}{first} You can stop it at any point."
    verdict = Verdict(f"This solve takes {plan.cost}.", reason)
    return unsolved(form, verdict, Actions("", buttons))


def _on_top(verdict: Verdict) -> Verdict:
    return verdict._replace(answers=[fields.LINE.name, fields.LOCKS.name, fields.RESUME.name])


def _values(form: Form, sight: Sight, gain: Gain | None) -> dict[str, Any]:
    solution, node = sight.solution, sight.node
    values: dict[str, Any] = {}
    if sight.measured:
        values["oop_ev"], values["ip_ev"] = solution.evs
        values["exploitability"] = solution.exploitability
    values |= {
        "iterations": solution.iterations,
        "finished": sight.finished,
        "estimate": solution.quick,
        "actions": [str(action) for action in node.actions],
        "frequencies": list(node.frequencies),
    }
    if sight.turn:
        values["turn_exploitability"] = sight.turn.exploitability
    if (hand := hand_of(form)) is not None:
        values |= hand_values(sight, hand)
    if solution.unlocked_evs:
        values["unlocked_oop_ev"], values["unlocked_ip_ev"] = solution.unlocked_evs
    if form[fields.EXPORT] == "yes" and sight.measured:
        values["export"] = solution.export(node.line)
    if gain:
        values |= {"lock_gain": gain.chips, "lock_gain_error": gain.error}
    return values


def names_in(form: Form) -> tuple[str, str]:
    return seat_names(form.text(fields.OOP), form.text(fields.IP))


def _square(form: Form) -> str:
    """The one that was pressed, or else that of the reader's hand."""
    hand = hand_of(form)
    return form.get(SQUARE) or ("" if hand is None else COMBO_HANDS[hand])


def _verdicts(form: Form, sight: Sight, gain: Gain | None) -> Iterator[Block]:
    """The reader's own hand leads, unless a lock is the question."""
    node, hand, names = sight.node, hand_of(form), names_in(form)
    whole = _on_top(verdict_of(sight, gain, names, form.unit))
    if hand is None or not node.actions:
        yield whole
    elif isinstance(own := hand_verdict(sight, hand, names[node.player]), Sentence):
        yield from (whole, own)
    elif gain:
        yield from (whole, Sentence(own.spoken))
    else:
        yield whole._replace(headline=own.headline, reason=own.reason or whole.reason)


def _lead(
    form: Form, run: Run, sight: Sight, gain: Gain | None, news: Notice | None
) -> Iterator[Block]:
    """The first two panes, which share a phone's first screen."""
    node = sight.node
    yield drawn.table(node, names_in(form), form.unit)
    yield drawn.way_here(node, names_in(form))
    yield from _verdicts(form, sight, gain)
    if node.actions:
        yield drawn.branches(node)
    if run.stopped and not news:
        yield Notice("Stopped early.", action=Button("Keep solving", fields.go_ahead(form)))
    yield NEXT_PANE
    if node.kind == "card":
        yield drawn.next_cards(node)
    elif node.actions and node.weights:
        yield from drawn.grid(node, form[fields.VIEW], _square(form), measured=sight.measured)
    yield NEXT_PANE
    if news:
        yield news


def _more(form: Form, run: Run, sight: Sight, gain: Gain | None) -> Iterator[Block]:
    solution, node, locks = sight.solution, sight.node, run.question.locks
    cost, has_figures = cost_of(run.question, solution.memory), bool(node.actions and node.weights)
    if form.on_page and solution.progress < 1 and cost.seconds > LONG_SECONDS:
        yield Note(f"This solve takes {cost}. {_ESTIMATED}")
    if has_figures and not sight.measured:
        yield Note("EVs and the tables follow when the solve is finished.")
    has_figures &= sight.measured
    items: list[Block] = [*(_views(form) if has_figures else ())]
    items += [_play(form, run.question, node)] if sight.finished else []
    yield Actions("", [*items, details.NO_LOCKS] if locks else items)
    if has_figures:
        yield from details.combos(node, _square(form), drawn.held_at(node), form.unit)
    if sight.measured:
        yield Sentence(winnings(sight, gain, names_in(form), form.unit))
    if has_figures:
        yield details.classes(node, form.unit)
        yield from details.formulas(node)
    yield from details.locking(sight, locks)
    yield _accuracy(sight)
    if sight.measured or run.stopped:
        yield details.exports(form, node)
    yield _examples(form)


def _views(form: Form) -> list[Button]:
    shown = form[fields.VIEW]
    return [Button(name, {"view": view}, view == shown) for name, view in fields.VIEW.options]


def _accuracy(sight: Sight) -> Section:
    solution = sight.solution
    dealt = "some turns and rivers" if solution.game.later == "sketch" else "a few rivers"
    rivers = f", and in the reduced game only {dealt}" if solution.quick else ""
    meaning = Note(
        "That is what a perfect opponent would gain, averaged over both seats. The players have "
        f"only the sizes given{rivers}. This tree takes {megabytes(solution.memory)}."
    )
    return Section("Accuracy", [Sentence(accuracy(sight)), meaning], key="pm-accuracy")


def _play(form: Form, solved: SolveRequest, node: Node) -> Link:
    """From the node that is shown, if there is a choice to make there."""
    game = {field.name: form.text(field) for field in fields.GAME}
    if solved.game.later == "sketch":  # which may stand in for what the form asks
        game |= {fields.LATER.name: "sketch", fields.TARGET.name: short_percent(solved.target, 6)}
    line = line_to(node) if node.actions and all(each.weights for each in node.ranges) else ""
    return Link("Play this spot", "train", {"spot": "own", **game, "line": line})


def _examples(form: Form) -> Shortcuts:
    blank = {field.name: "" for field in fields.FIELDS} | fields.go_ahead(form)
    examples = [Button(name, blank | spot, leaves=True) for name, spot in fields.EXAMPLES.items()]
    return Shortcuts([Actions("Ready spots", examples, kind="examples")])
