"""The trainer: a hand against the solver's strategy, with each choice judged."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from potmath._app.calculators.solve.cost import cost_of
from potmath._app.calculators.solve.shelf import Shelved
from potmath._app.calculators.train import feedback, fields, preflop_hand, preflop_report, report
from potmath._app.calculators.train.hand import DealtHand, begun, deal, play
from potmath._app.calculators.train.scoring import decision_id, first_hand, scored_decisions
from potmath._app.calculators.train.solving import Solving
from potmath._app.calculators.train.spots import AnySpot, PreflopSpot, TrainingSpot, spot_of
from potmath._app.common.decisions import decision_values, doubts_of
from potmath._app.forms.form import Form
from potmath._app.forms.solved import PreflopSolves
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import RARE_LINE
from potmath._app.record import Record, Scored, read_record
from potmath._app.views.blocks import Block, Verdict
from potmath.cards import COMBO_NAMES, Card, spell
from potmath.errors import InputError
from potmath.play.notation import WrittenMove
from potmath.solver import Solution

_MOST_OFFERED = 200
_MOMENT_SECONDS = 6


@dataclass
class Sitting(Shelved):
    """`offered` has the ids of the decisions that this page has put to the reader."""

    hand: DealtHand | None = None
    offered: deque[str] = field(default_factory=lambda: deque(maxlen=_MOST_OFFERED))
    preflop: PreflopSolves = field(default_factory=PreflopSolves)
    stopped: bool = False

    def stop(self) -> None:
        self.stopped = True


def compute(form: Form) -> Computation:
    sitting, spot = form.recall(Sitting), spot_of(form)
    sitting.stopped = False
    if form.untouched and (record := _record(form)).counted:
        elsewhere = Answer({}, list)
        elsewhere.fills = first_hand(spot, record)
        return elsewhere
    _offer(form, spot, sitting)
    if isinstance(spot, PreflopSpot):
        return (yield from _before_the_flop(form, spot, sitting))
    for solution in _played(form, spot, sitting):
        yield _progress(form, spot, sitting, solution)
    assert sitting.hand
    return _answer(form, sitting, sitting.hand)


def _is_current(form: Form, spot: AnySpot) -> bool:
    """Whether the moves were made in this hand, and not before the spot was changed."""
    return form.get(fields.MOVES_FOR) in (None, spot.key)


def _moves(form: Form, spot: AnySpot) -> Sequence[WrittenMove | Card]:
    return (form.get(fields.MOVES) or []) if _is_current(form, spot) else []


def _offer(form: Form, spot: AnySpot, sitting: Sitting) -> None:
    moves, again = _moves(form, spot), _again(form, spot)
    # After a reload, the last move may be a choice that was made here and never saved.
    if all(form.last_press.get(f.name) == form.text(f) for f in (fields.MOVES, fields.MOVES_FOR)):
        sitting.offered.append(decision_id(spot, again, moves[:-1]))
    # A page shows its first hand before Python runs, so a choice can come before the deal is done.
    sitting.offered.append(decision_id(spot, again, moves))


def _played(form: Form, spot: TrainingSpot, sitting: Sitting) -> Solving[None]:
    moves = _moves(form, spot)
    if not (sitting.hand and sitting.hand.follows(spot, moves)):
        sitting.hand = None
        sitting.hand = yield from begun(spot, sitting.shelf)
    yield from deal(sitting.hand, sitting.shelf)
    try:
        yield from play(sitting.hand, moves, sitting.shelf)
    except InputError as error:
        if not form.on_page or error.field != fields.MOVES.name:
            raise
        form.warn(error.cause)


def _again(form: Form, spot: AnySpot) -> int:
    return (form.get(fields.AGAIN) or 0) if _is_current(form, spot) else 0


def _progress(form: Form, spot: TrainingSpot, sitting: Sitting, solution: Solution) -> Progress:
    def so_far() -> Answer:
        hand = sitting.hand
        if hand and hand.holes:
            return _answer(form, sitting, hand, finished=False)
        table = report.dealing(spot, solution.node(), stopped=sitting.stopped)
        return Answer({"finished": False}, lambda: [*table, _wait(spot, solution)])

    return Progress(solution.progress, "solving", so_far)


def _wait(spot: TrainingSpot, solution: Solution) -> Verdict:
    cost = cost_of(spot.question, solution.memory)
    if cost.seconds <= _MOMENT_SECONDS or solution.game != spot.question.game:
        return Verdict("Dealing.", "The hand follows in a few seconds.")
    return Verdict(
        f"This solve takes {cost}.",
        "A phone can take several times as long. It then serves every hand on this board.",
    )


def _answer(form: Form, sitting: Sitting, hand: DealtHand, *, finished: bool = True) -> Answer:
    record, again = _record(form), _again(form, hand.spot)
    saving = _count(record, scored_decisions(hand, again, sitting.offered))
    shown = feedback.shown_choice(form, len(hand.attempts))

    def blocks() -> Iterator[Block]:
        if finished:
            status, choices = report.turn_to_act(hand, record, again=bool(again))
        else:
            status, choices = report.waiting(stopped=sitting.stopped)
        return report.blocks(hand, record, shown, status, choices)

    doubts = doubts_of(hand.attempts[shown].decision.grounds if hand.attempts else ())
    answer = Answer(_values(hand, finished=finished), blocks, [*hand.spot.doubts, *doubts])
    answer.saving = saving
    return answer


def _before_the_flop(form: Form, spot: PreflopSpot, sitting: Sitting) -> Computation:
    hand, again = preflop_hand.PreflopHand(spot), _again(form, spot)

    def so_far() -> Answer:
        waiting = preflop_report.waiting(hand, stopped=sitting.stopped)
        return Answer({"finished": False}, lambda: waiting)

    try:
        for share in hand.play(_moves(form, spot), sitting.preflop):
            yield Progress(share, "solving", so_far)
    except InputError as error:
        if not form.on_page or error.field != fields.MOVES.name:
            raise
        form.warn(error.cause)
    record = _record(form)
    saving = _count(record, hand.scored_decisions(again, sitting.offered))
    doubts, shown = [], feedback.shown_choice(form, len(hand.attempts))
    if hand.attempts:
        node, decision = hand.attempts[shown]
        doubts = [RARE_LINE] if node.rare else doubts_of(decision.grounds)
    answer = Answer(
        preflop_report.values(hand),
        lambda: preflop_report.blocks(hand, record, shown, again=bool(again)),
        doubts,
    )
    answer.saving = saving
    return answer


def _count(record: Record, scored: Iterable[Scored]) -> dict[str, Any] | None:
    """Adds the new ones to the record, and gives the request that saves them."""
    new = [each for each in scored if each.id not in record.counted]
    for each in new:
        record.count(each)
    return {"do": "score", "decisions": [each._asdict() for each in new]} if new else None


def _record(form: Form) -> Record:
    """Play goes on beside saved work that cannot be read. The page reports that it cannot save."""
    try:
        return read_record(form.saved)
    except InputError:
        return Record()


def _values(hand: DealtHand, *, finished: bool) -> dict[str, Any]:
    values = {
        "finished": finished,
        "seat": ("oop", "ip")[hand.hero],
        "hand": COMBO_NAMES[hand.holes[hand.hero]],
        "board": spell(hand.board),
        "pot": hand.node.pot,
        "actions": [str(action) for action in hand.node.actions],
        # A choice that cannot be judged has always had a loss of 0 here.
        "decisions": [decision_values(d) | {"loss": d.loss} for *_, d in hand.attempts],
    }
    return values | {"their_hand": COMBO_NAMES[hand.holes[1 - hand.hero]]} if hand.over else values


CALCULATOR = Calculator(
    name="train",
    title="Play the spot",
    summary="Play hands against the solver, and see what each choice costs.",
    fields=fields.FIELDS,
    example={"spot": "btn-bb", "start": "turn", "deal": "1"},
    compute=compute,
    saved="play",
    study=fields.summary,
)
