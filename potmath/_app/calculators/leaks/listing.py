"""The list of costly decisions, and its filters."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from potmath._app.calculators.history.fields import POSITION
from potmath._app.calculators.leaks import fields, words
from potmath._app.calculators.leaks.blocks import Bar, Decisions, Words
from potmath._app.calculators.leaks.fields import HABIT, PAGE, POT, SINCE, STREET, STUDIED
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.form import Field, Form
from potmath._app.views.actions import Actions, Button, Download
from potmath._app.views.blocks import Block, Note, Section, Verdict
from potmath._app.views.controls import Option
from potmath._app.views.formats import counted, number
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.stepper import Jump
from potmath.leaks import Entry, Leak, questions

_ROWS = 15
_SPANS = {"Last day": 0, "Week": 6, "Month": 29}  # days before the latest hand


def habit_of(form: Form, session: Session) -> Leak | None:
    return next((leak for leak in session.report.leaks if leak.name == form.get(HABIT)), None)


def listed(form: Form, session: Session, kept: str = "") -> list[Entry]:
    """The costliest first. Marking the hand whose key is `kept` does not take it off the list."""
    habit, studied = habit_of(form, session), session.verdicts.studied
    position, pot, street, since, mark = map(form.get, (POSITION, POT, STREET, SINCE, STUDIED))
    return [
        entry
        for entry in (habit.entries if habit else session.report.costliest)
        if position in (None, entry.hand.position.lower())
        and pot in (None, entry.verdict.pot)
        and street in (None, entry.verdict.street)
        and entry.hand.time >= (since or "")
        and (not mark or entry.hand.key == kept or (entry.hand.key in studied) == (mark == "yes"))
    ]


def drilling(slips: Sequence[Entry], session: Session, turn: int = 0) -> dict[str, str]:
    """The fields that start a round of questions."""
    asked = questions(slips, session.report.entries, turn)
    drill = " ".join(f"{hand.key}.{verdict.move}" for hand, verdict in asked)
    return fields.CLOSED | {fields.DRILL.name: drill, fields.ROUND.name: str(turn + 1)}


def headline(form: Form, session: Session) -> Verdict:
    entries, habit = listed(form, session), habit_of(form, session)
    if not entries:
        is_filtered = any(map(form.get, fields.FILTERS))
        return Verdict("No costly decision.", "None fits these filters." * is_filtered)
    total = words.blinds(sum(entry.verdict.loss for entry in entries))
    cost = f"{counted(len(entries), 'decision')} cost {total}."
    return Verdict(f"{habit.words}.", cost) if habit else Verdict(cost, "The costliest come first.")


def blocks(form: Form, session: Session) -> Iterator[Block]:
    entries = listed(form, session)
    if form.on_page:
        yield _filters(form, session)
        practise = [Button("Practise these", drilling(entries, session), leaves=True)]
        export = Download("Export CSV", "potmath-decisions.csv")
        yield Bar("leaks-actions", [*(practise if entries else ()), export])
    yield NEXT_PANE
    pages = max(-(-len(entries) // _ROWS), 1)
    page = min(form.get(PAGE) or 1, pages)
    if shown := entries[(page - 1) * _ROWS : page * _ROWS]:
        yield Decisions(shown, session, {})
    if pages > 1 and form.on_page:

        def jump(label: str, to: int) -> Jump:
            return Jump(label, {PAGE.name: str(to)} if 1 <= to <= pages else None)

        place = Words(f"Page {number(page)} of {number(pages)}")
        yield Bar("steps", [jump("Previous", page - 1), place, jump("Next", page + 1)])
    elif pages > 1:
        yield Note(f"Page {number(page)} of {number(pages)}.")


def chooser(form: Form, field: Field[Any], options: Sequence[Option]) -> Actions:
    chosen = form.get(field) or ""
    buttons = [
        Button(label, {PAGE.name: "", field.name: text}, text == chosen)
        for label, text in (Option("All", ""), *options)
    ]
    return Actions(field.label, buttons)


def _filters(form: Form, session: Session) -> Section:
    choices: dict[Field[Any], Sequence[Option]] = {
        field: field.options for field in (POSITION, POT, STREET)
    }
    choices |= {SINCE: _dates(form, session), STUDIED: STUDIED.options}
    if habit := habit_of(form, session):
        choices[HABIT] = [Option("This habit", habit.name)]
    chosen = [
        label
        for field, options in choices.items()
        for label, text in options
        if text == form.get(field)
    ]
    rows = [chooser(form, field, options) for field, options in choices.items() if options]
    title = f"Filter: {', '.join(chosen)}" if chosen else "Filter by seat, pot, street or date"
    return Section(title, rows, key="pm-leaks-filters")


def _dates(form: Form, session: Session) -> list[Option]:
    days = {hand.time.date() for hand in session.hands if hand.time}
    options = [
        Option(label, (max(days) - timedelta(span)).isoformat())
        for label, span in _SPANS.items()
        if days and (max(days) - min(days)).days > span
    ]
    if (since := form.get(SINCE)) and since not in (text for _, text in options):
        options.append(Option(f"From {words.day(since)}", since))
    return options
