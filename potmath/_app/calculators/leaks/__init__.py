"""Find my leaks: every decision of a session judged, and the habits that cost most."""

from collections.abc import Generator, Iterator
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from potmath._app.calculators.history.fields import GAME, HAND
from potmath._app.calculators.history.receipt import (
    receipt,
    resumption,
    skipped_blocks,
    storage_warning,
)
from potmath._app.calculators.leaks import drill, opened, progress, report
from potmath._app.calculators.leaks.blocks import Bar
from potmath._app.calculators.leaks.example import EXAMPLE
from potmath._app.calculators.leaks.fields import DRILL, FIELDS, TEXT, THREADS
from potmath._app.calculators.leaks.judging import judge_here
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import unfinished
from potmath._app.store import StoreCall, call
from potmath._app.views.blocks import Block, Verdict
from potmath._app.views.formats import counted
from potmath.errors import InputError

T = TypeVar("T")

_STATUS_SECONDS = 0.2
_UNCHANGED = partial(Answer, {}, list)  # A page leaves on show what it has.


def compute(form: Form) -> Computation:
    session = form.recall(Session)
    if form.store and session.files.lack_any_of(form.attachments(TEXT)):
        yield from _calling(call("prepare"))
    is_begun = False
    for asked in session.steps(form):
        status = f"Reading: {counted(session.count, 'hand')}"
        yield Progress(session.share, status, partial(_reading, form, session), call=asked)
        if form.store and not (is_begun or asked):
            is_begun = yield from _calling(session.begin_judging())
    if form.store:
        yield from _calling(session.verdicts.catch_up())
    if session.is_example or not form.store:
        yield from _judging_here(form, session)
    is_opened = form.on_page and bool(form.get(HAND) or form.get(DRILL))
    session.add_up(form.get(GAME) or "", hold=is_opened)
    if form.store:  # Only now, since starting workers would slow the report.
        yield from _calling(session.send_to_workers())
    if not session.wanted["preflop"]:
        return _nothing_to_judge(form, session)
    if is_opened and (answer := (yield from _opened(form, session))):
        return answer
    return _report(form, session)


def _calling(work: Generator[StoreCall, None, T]) -> Generator[Progress, None, T]:
    while True:
        try:
            yield Progress(1, "Opening", _UNCHANGED, call=next(work))
        except StopIteration as end:
            result: T = end.value
            return result


def _reading(form: Form, session: Session) -> Answer:
    verdict = Verdict("Reading your hands.", "They stay on this device.")
    if form.on_page:
        return Answer({}, lambda: [verdict] if session.files.unfinished else [])
    return Answer({"finished": False}, lambda: [verdict], [unfinished("No hand was judged.")])


def _judging_here(form: Form, session: Session) -> Iterator[Progress]:
    def so_far() -> Answer:
        if form.on_page:
            return _UNCHANGED()
        session.add_up(form.get(GAME) or "")
        stopped = unfinished(f"Judging was stopped. {progress.status(session)[1]}.")
        return _report(form, session).joined(Answer({"finished": False}, list, [stopped]))

    due, share, status = 0.0, 0.0, ""
    for _ in judge_here(session, form.get(THREADS)):
        if perf_counter() >= due:
            session.count_waiting()
            (share, status), due = progress.status(session), perf_counter() + _STATUS_SECONDS
        yield Progress(share, status, so_far)


def _opened(form: Form, session: Session) -> Generator[Progress, None, Answer | None]:
    """A hand or a drill, or None if its hands are not here."""
    asked, wanted = drill.Drill.of(form, session), form.get(HAND)
    keys = (hand.key for at, hand in enumerate(session.hands, 1) if wanted in (at, hand.key))
    key = asked.asked.hand.key if asked else next(keys, None)
    hand = (yield from _calling(session.open(key))) if key else None
    if not hand or hand.hero is None:
        form.warn("That hand is not kept here. Add its file again.")
        return None
    if asked:
        return Answer({}, partial(drill.blocks, form, session, asked, hand))
    return (yield from opened.compute(form, session, hand))


def _report(form: Form, session: Session) -> Answer:
    judging = form.store.get("judging", {}) if form.store else {}
    answer = _framed(form, session, report.answer(form, session), judging)
    is_resting = judging.get("paused") or judging.get("failed")
    if answer.document and any(session.waiting.values()) and not is_resting:
        answer.document = {**answer.document, "askAgainIn": round(1000 * session.rest)}
    return answer


def _framed(form: Form, session: Session, view: Answer, judging: dict[str, Any]) -> Answer:
    kept = storage_warning(session.kept, stopped=session.stopped)
    for warning in filter(None, [kept, *session.warnings, *progress.warnings(session, judging)]):
        form.warn(warning)
    more: list[Block] = [Bar("leaks-more", [report.ADD_FILES])] * bool(session.games)
    adding = Answer({}, lambda: [] if session.is_example else more)
    answer = resumption(session).joined(view).joined(adding).joined(receipt(session))
    answer.document = {"carried": None, "exampleLeftOut": session.example_left_out}
    return answer


def _nothing_to_judge(form: Form, session: Session) -> Answer:
    if session.hands:
        verdict = Verdict(
            "These hands do not say who you are.",
            "Leaks are found for the player whose cards a history deals face up.",
        )
    elif session.skipped or session.stopped:
        verdict = Verdict("No hand could be read.", "Only whole no-limit hold'em hands are.")
    elif form.on_page:
        verdict = Verdict("No hands yet.", "Add a night's play, and see where the money goes.")
    else:
        raise InputError("This is needed, and it is empty.", TEXT.name)
    blocks: list[Block] = [verdict, report.INVITATION, *skipped_blocks(session.skipped)]
    return _framed(form, session, Answer(report.values(session), lambda: blocks), {})


def summary(form: Form) -> str:
    session = form.recall(Session)
    if session.is_example:
        return f"An example of {counted(len(session.hands), 'hand')}"
    if session.files.unfinished or not session.hands:
        return "Your hands"
    return f"Your {counted(len(session.hands), 'hand')}"


CALCULATOR = Calculator(
    name="leaks",
    title="Find my leaks",
    summary="Have a whole session judged, and see which habits cost you most.",
    fields=FIELDS,
    example={"text": EXAMPLE},
    compute=compute,
    study=summary,
)
