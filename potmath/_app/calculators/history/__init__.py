"""Hand histories: a replay of one hand, or a session of many."""

from collections.abc import Generator
from functools import partial

from potmath._app.calculators.history.example import EXAMPLE
from potmath._app.calculators.history.fields import (
    HAND,
    HOLE_CARDS,
    JUDGE,
    READ_ON,
    SEAT,
    STEP,
    TEXT,
)
from potmath._app.calculators.history.imports import Imports, is_example
from potmath._app.calculators.history.receipt import (
    receipt,
    resumption,
    skipped_blocks,
    storage_warning,
)
from potmath._app.calculators.history.replay import replay
from potmath._app.calculators.history.session.answer import session
from potmath._app.calculators.history.session.fields import FIELDS, VIEW
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.views.blocks import Verdict
from potmath._app.views.formats import counted, number
from potmath._app.views.markup import Content
from potmath.errors import InputError, quoted
from potmath.histories import Hand


def compute(form: Form) -> Computation:
    imports = form.recall(Imports)
    for call in imports.steps(form):
        status = counted(imports.count, "hand")
        yield Progress(imports.share, status, partial(_so_far, form, imports), call=call)
    for warning in filter(
        None, [storage_warning(imports.kept, stopped=imports.stopped), *imports.warnings]
    ):
        form.warn(warning)
    place = _place(form, imports)
    hand = None if place is None else (yield from _opened(form, imports, place))
    if hand and place is not None:
        work = replay(form, imports, hand, place)
    elif imports.hands:
        work = session(form, imports)
    else:
        return _framed(imports, _no_hands(form, imports), None)
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            return _framed(imports, end.value, hand)
        yield _framed_progress(imports, progress, hand)


def _framed(imports: Imports, view: Answer, hand: Hand | None) -> Answer:
    answer = resumption(imports).joined(view).joined(receipt(imports))
    carried = (
        {TEXT.name: [hand.text], HAND.name: [hand.key]} if hand and not is_example(hand) else None
    )
    answer.document = {
        "carried": carried,
        "exampleLeftOut": imports.example_left_out,
        "isExample": hand is not None and is_example(hand),
    }
    return answer


def _framed_progress(imports: Imports, progress: Progress, hand: Hand | None) -> Progress:
    return progress._replace(so_far=lambda: _framed(imports, progress.so_far(), hand))


def _so_far(form: Form, imports: Imports) -> Answer:
    """A page paints this as it reads, so it gets only a count."""
    if form.on_page:
        count = f"{counted(imports.count, 'hand')} so far."
        return Answer({}, lambda: [Verdict("Reading.", f"{count} Stop keeps those.")])
    imports.stop()
    try:
        return next(compute(form)).so_far()
    except StopIteration as end:
        answer: Answer = end.value
        return answer


def _place(form: Form, imports: Imports) -> int | None:
    """Of the hand to replay, or None for the session."""
    hands, wanted, pasted = imports.hands, form.get(HAND), len(imports.pasted)
    places = (at for at, hand in enumerate(hands) if wanted in (at + 1, hand.key))
    if wanted and (place := next(places, None)) is not None:
        return place
    if wanted and hands:
        which = number(wanted) if isinstance(wanted, int) else quoted(wanted)
        cause = f"There is no hand {which} among the {number(len(hands))} read."
        if not form.on_page:
            raise InputError(cause, HAND.name)
        form.warn(f"{cause} It is not kept here, so add your files again, or use its Copy link.")
    # Whoever pastes a hand wants to see it, however many others there are.
    if form.on_page and imports.pasted_last and 0 < pasted < len(hands) and not form.get(VIEW):
        return pasted - 1
    return 0 if len(hands) == 1 else None


def _opened(form: Form, imports: Imports, place: int) -> Generator[Progress, None, Hand | None]:
    opening = imports.open(imports.hands[place].key)
    while True:
        try:
            call = next(opening)
        except StopIteration as end:
            hand: Hand | None = end.value
            break
        yield Progress(1, "Opening", partial(_so_far, form, imports), call=call)
    if not hand:
        form.warn("That hand could not be opened. Add its file again.")
    return hand


def _no_hands(form: Form, imports: Imports) -> Answer:
    if imports.skipped or imports.stopped:
        verdict = Verdict("No hand could be read.", "Only whole no-limit hold'em hands are.")
    elif form.on_page:
        verdict = Verdict("No hands yet.", "Paste one, or add your files.")
    else:
        raise InputError("This is needed, and it is empty.", TEXT.name)
    return Answer({}, lambda: [verdict, *skipped_blocks(imports.skipped)])


def _summary(form: Form) -> Content:
    """Until the reader has hands of their own, the box for them stays open."""
    imports = form.recall(Imports)
    own = imports.count and not all(is_example(hand) for _, hand in imports.pasted.values())
    if not (own or imports.kept.summaries):
        return ""
    return f"{counted(len(imports.hands) or imports.count, 'hand')}. Paste or add more"


CALCULATOR = Calculator(
    name="history",
    title="Hand histories",
    summary="Paste a hand or import a session, replay it, and have it judged.",
    fields=(TEXT, *FIELDS, HOLE_CARDS, HAND, STEP, SEAT, JUDGE, READ_ON),
    example={"text": EXAMPLE},
    compute=compute,
    study=_summary,
)
