"""What follows a choice, before or after the flop: its verdict, the options and the score."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.train import fields
from potmath._app.calculators.train.scoring import returning
from potmath._app.common.decisions import option, options_table
from potmath._app.common.hand_view.verdicts import Finding, Moment, verdict_of
from potmath._app.forms.form import Form
from potmath._app.record import PARTS_OF_A_POT, WAIT, Record
from potmath._app.views.actions import Actions, Button, Saving
from potmath._app.views.blocks import Block, Note, Section, Verdict
from potmath._app.views.formats import counted, number, percent
from potmath._app.views.stepper import Stop
from potmath.review import Decision

CHOOSE = Verdict("Choose an action.", "Its grade will appear here.")


def shown_choice(form: Form, made: int) -> int:
    """The place among the reader's choices of the one that is shown. It is -1 if there are none."""
    return min(form.get(fields.CHOICE) or made, made) - 1


def own_stop(what: str, decision: Decision, place: int, shown: int) -> Stop:
    """A choice in the line of actions, which brings its verdict back."""
    return Stop("You", what, {fields.CHOICE.name: str(place + 1)}, decision.grade, place == shown)


def judged(decision: Decision, unit: str) -> Iterator[Block]:
    assert decision.action
    done = option(decision.action, decision.betting, doing=True, unit=unit).capitalize()
    yield verdict_of(Finding.of(decision), Moment(decision.street, done, unit), "", ())
    if decision.evs:
        yield options_table(decision, unit)


def onward(items: Sequence[Block], record: Record) -> Iterator[Block]:
    yield Actions("", items)
    if record.decisions:
        lost = percent(record.lost / PARTS_OF_A_POT / record.decisions)
        cost = f" Mistakes have cost {lost} of the pot a decision." if record.lost else ""
        made = counted(record.decisions, "decision")
        yield Note(f"Score: {number(record.right)} of {made} right.{cost}")
    elif record.counted:
        yield Actions("The score was reset.", [Saving("Undo", {"do": "undo-reset-score"})])
    if record.decisions or record.costly:
        yield _costly(record)


def _costly(record: Record) -> Section:
    hands = [Button(each.label, returning(each), leaves=True) for each in reversed(record.costly)]
    how = f"Each comes back in its own spot after {WAIT} more decisions, until you play it right."
    blocks: list[Block] = [Note(how), Actions("", hands)] if hands else []
    blocks.append(Actions("", [Saving("Reset the score", {"do": "reset-score"})]))
    return Section(f"Costly hands: {len(hands)}", blocks, key="train-costly")
