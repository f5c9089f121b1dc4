"""The hand review: a heads-up spot with ranges of your own, or a whole hand that is tapped in."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from potmath._app.calculators.review import table
from potmath._app.calculators.review.fields import (
    ACTION,
    CAVEATS,
    FIELDS,
    NARROW,
    RANGE,
    STEP,
    VERSUS,
    PlayedRows,
    Solved,
    begin,
)
from potmath._app.calculators.review.report import review_blocks
from potmath._app.calculators.review.table_fields import ENTRY, HOLE_CARDS, PLAYERS, POSITION
from potmath._app.common.decisions import decision_values, doubts_of
from potmath._app.common.range_doubts import typical
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, HAND
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import Doubt, unfinished
from potmath._app.views.actions import Texts
from potmath._app.views.blocks import Block
from potmath._app.views.cards import faces
from potmath._app.views.markup import Content
from potmath.play import STREETS
from potmath.ranges import is_name
from potmath.review import Review, Stage

EXAMPLE: Texts = {
    "hand": "Kd Qc",
    "seat": "ip",
    "board": "Kh 8h 4c 2s Jd",
    "range": "BTN open",
    "versus": "BB call vs BTN",
    "pot": "5.5 bb",
    "stack": "97.5 bb",
    "action": ["check, bet 2", "call", "check, bet 7", "call", "check, check"],
    "narrow": "real",
    "later": "sketch",
}


class _Reviewed(Answer):
    """Each verdict of the view has its own caveat, so the answer's doubts join none of them."""

    def blocks(self, *, one_caveat: bool = False) -> list[Block]:  # noqa: ARG002
        return list(self._blocks())


def compute(form: Form) -> Computation:
    solved = form.recall(Solved)
    solved.stopped = False
    if form.get(ENTRY):
        return (yield from table.compute(form))
    question = [form.entries(each) for each in FIELDS if each is not STEP]
    if question != solved.question or not solved.last:
        solved.question, solved.last, solved.links = question, None, {}
        played, steps = begin(form)
        for review in steps:
            if not review.finished:
                status = f"Solving the {_street_reached(review)}"
                yield Progress(review.progress, status, partial(_answer, form, played, review))
        solved.last = played, review
    played, review = solved.last
    # A page keeps the rest of the review on show. Other callers are told by an error.
    if (faults := played.faults(review)) and not form.on_page:
        raise faults[0]
    return _answer(form, played, review)


def _answer(form: Form, played: PlayedRows, review: Review) -> Answer:
    steps = [_step(stage, played.spot.seat) for stage in review.stages]
    faced = [step for step in steps if "call_ev" in step]
    values: dict[str, Any] = {"steps": steps, "finished": review.finished}
    values |= {key: steps[-1][key] for key in ("pot", "stack", "combos", "equity")}
    if faced:
        values |= {key: faced[-1][key] for key in ("call_equity", "call_ev")}
    values["decisions"] = [decision_values(each) for each in review.decisions if each.action]
    ranges = typical(form.text(RANGE), form.text(VERSUS))
    shared = [*(form.get(CAVEATS) or ()), *ranges, *doubts_of(review.grounds)]
    stopped = []
    if not review.finished:
        stopped = [unfinished(f"The {_street_reached(review)} is not solved yet.")]
    is_example = all(
        form.entries(each) == _listed(EXAMPLE[each.name]) for each in (HAND, BOARD, ACTION)
    )
    shown = [*stopped, *shared] if form.recall(Solved).stopped or not form.on_page else shared
    blocks = partial(review_blocks, form, played, review, shown, is_example=is_example)
    doubts = {each.name: each for each in (*stopped, *shared, *_doubts_of_outcome(form, review))}
    return _Reviewed(values, blocks, doubts.values())


def _listed(texts: str | Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _street_reached(review: Review) -> str:
    return STREETS[len(review.stages[-1].board)]


def _doubts_of_outcome(form: Form, review: Review) -> list[Doubt]:
    """Those of the costliest decision, or of all. With nothing solved, those of the last call."""
    valued, worst = [each for each in review.decisions if each.evs], review.costliest
    ends_on_bet = valued and valued[-1].called and valued[-1] is review.decisions[-1]
    cost_more_earlier = worst is not None and worst is not review.decisions[-1]
    if not (valued and (form[NARROW] != "rows" or ends_on_bet or cost_more_earlier)):
        acted = [stage for stage in review.stages if stage.act]
        return doubts_of(next((s for s in acted[:-3:-1] if s.price), review.stages[-1]).grounds)
    made = [each for each in valued if each.action]
    rests_on = [worst] if worst else made or valued
    grounds = {ground.name: ground for each in rests_on for ground in each.grounds}
    if "within-error" in grounds:
        grounds.pop("mixed", None)  # one word on how close it was is enough
    doubts = doubts_of(grounds.values())
    if len(made) < (count := sum(bool(each.action) for each in review.decisions)):
        doubts.insert(0, Doubt("partly-judged", f"Only {len(made)} of {count} decisions judged."))
    return doubts


def _step(stage: Stage, seat: int) -> dict[str, Any]:
    betting, act = stage.betting, stage.act
    step: dict[str, Any] = {
        "street": STREETS[len(stage.board)],
        "player": ("oop", "ip")[act.before.player] if act else None,
        "action": str(act.action) if act else None,
        "pot": betting.total_pot,
        "stack": betting.effective_stack - betting.bets[seat],
        "combos": stage.combos,
        "equity": stage.equity,
        "doubts": [ground.name for ground in stage.grounds],
    }
    if stage.price:
        step |= {"call_equity": stage.price.needed, "call_ev": stage.price.ev}
    return step


def _summary(form: Form) -> Content:
    if form.get(ENTRY):
        seat = f"{form.text(POSITION)} of " if form.text(POSITION) else ""
        cards = form.get(HOLE_CARDS) or ()
        return [faces(cards), f" {seat}{form[PLAYERS]} players"]
    theirs = form.text(VERSUS)
    return [faces(form[HAND]), f" against {theirs if is_name(theirs) else 'their range'}"]


CALCULATOR = Calculator(
    name="review",
    title="Hand review",
    summary="Enter a hand, and find the decision that cost most.",
    fields=FIELDS,
    example=EXAMPLE,
    compute=compute,
    study=_summary,
)
