"""One decision of the list, in its hand. The kept verdict is shown while the rest is worked out."""

import json
from collections.abc import Iterator

from potmath._app.calculators.history.fields import HAND, STEP
from potmath._app.calculators.leaks import listing
from potmath._app.calculators.leaks.blocks import Bar, Words
from potmath._app.calculators.leaks.fields import CLOSED, MOVE, TEXT, opening
from potmath._app.calculators.leaks.session import Session
from potmath._app.calculators.leaks.verdicts import STUDIED
from potmath._app.common.hand_view import OpenedHands
from potmath._app.forms.documents import DocumentButton
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Computation
from potmath._app.views.actions import Button
from potmath._app.views.blocks import Block, Note
from potmath._app.views.formats import number
from potmath._app.views.stepper import Jump
from potmath.histories import Hand
from potmath.leaks import Entry

_SHUNNED = "This loss is small, but the solver almost never plays so, and it adds to a habit."


def compute(form: Form, session: Session, hand: Hand) -> Computation:
    known = (entry.verdict for entry in session.entries_of(hand.key))
    opened = session.recall(OpenedHands).open(hand, known=known)
    entry = session.entry(hand.key, form.get(MOVE))
    step = form.get(STEP) or (entry and opened.step_of(entry.verdict.move))
    session.last_opened = hand.key, form.get(MOVE) or 0
    steps = _along_the_list(form, session, hand.key)
    onward = list(_onward(form, session, entry)) if entry else []

    def blocks() -> Iterator[Block]:
        yield steps
        yield from opened.blocks(step, STEP.name, tools=onward)

    def answer() -> Answer:
        shown = Answer({}, blocks)
        if not session.is_example:
            shown.document = {"carried": {TEXT.name: [hand.text], HAND.name: [hand.key]}}
        return shown

    yield from opened.work(answer)
    return answer()


def _along_the_list(form: Form, session: Session, key: str) -> Bar:
    listed = [(each.hand.key, each.verdict.move) for each in listing.listed(form, session, key)]
    items: list[Block] = [Button("← Report", CLOSED, leaves=True)]
    if (here := (key, form.get(MOVE) or 0)) in listed:
        at = listed.index(here)

        def jump(label: str, to: int) -> Jump:
            return Jump(label, opening(*listed[to]) if 0 <= to < len(listed) else None, leaves=True)

        place = Words(f"{number(at + 1)} of {number(len(listed))}")
        items += [place, jump("Previous", at - 1), jump("Next", at + 1)]
    return Bar("steps", items, [MOVE.name])


def _onward(form: Form, session: Session, entry: Entry) -> Iterator[Block]:
    hand, verdict = entry
    alike = [each for each in listing.listed(form, session) if each.verdict.spot == verdict.spot]
    slips = [entry, *(each for each in alike if each != entry)]
    is_studied = hand.key in session.verdicts.studied
    mark = json.dumps({"shelf": STUDIED, "rows": [[hand.key, "" if is_studied else "yes"]]})
    practise = Button("Practise this spot", listing.drilling(slips, session), leaves=True)
    studied = DocumentButton("✓ Studied" if is_studied else "Mark studied", "record", mark)
    yield Bar("leaks-actions", [practise, studied] if verdict.options else [studied])
    if verdict.counted and not verdict.mistake:
        yield Note(_SHUNNED)
