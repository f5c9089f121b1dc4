"""What the report leads with: the costliest habits, and then the costliest decisions."""

from collections.abc import Iterator

from potmath._app.calculators.leaks import words
from potmath._app.calculators.leaks.blocks import Bar, Decisions, HabitCard, Title
from potmath._app.calculators.leaks.fields import HABIT, UNFILTERED, showing
from potmath._app.calculators.leaks.listing import drilling
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.form import Form
from potmath._app.views.actions import Button, Lesson
from potmath._app.views.blocks import Block, Note, Verdict
from potmath._app.views.cards import symbols
from potmath._app.views.formats import counted, number
from potmath._app.views.frame import NEXT_PANE
from potmath.leaks import Leak

_HABITS, _DECISIONS = 5, 8


def headline(_form: Form, session: Session) -> Verdict:
    report, is_waiting = session.report, any(session.waiting.values())
    hands = counted(report.hands, "hand") + " so far" * is_waiting
    if leaks := report.leaks[:_HABITS]:
        cost = words.per_100(sum(leak.cost for leak in leaks))
        habits = "1 habit costs" if len(leaks) == 1 else f"{len(leaks)} habits cost"
        lost = f"All your mistakes cost {words.per_100(report.loss_per_100)}, in {hands}."
        return Verdict(f"{habits} you {cost}\u00a0bb/100.", lost, "bad")
    if report.costliest:
        worst = report.costliest[0]
        held = f"You held {symbols(words.cards(worst))}. It is your costliest decision in {hands}."
        return Verdict(words.cost(worst.verdict), held, "bad")
    if not report.hands:
        return Verdict("Judging your hands.", "The first verdicts will be here in a moment.")
    if not report.judged:
        return Verdict("No decision could be judged.", "The judge needs to see your cards.")
    return Verdict(f"No mistake in {hands}.", "Each loss was within the judge's error.", "good")


def blocks(_form: Form, session: Session) -> Iterator[Block]:
    report = session.report
    for leak in report.leaks[:_HABITS]:
        yield _card(leak, session)
    if report.leaks and report.preflop_only:
        yield Note("Habits after the flop are named once those hands are nearly all judged.")
    if report.leaks and report.costliest:
        yield NEXT_PANE
        yield Title("Your costliest decisions")
    if costliest := report.costliest:
        yield Decisions(costliest[:_DECISIONS], session, UNFILTERED)
        buttons = [Button("Practise these", UNFILTERED | drilling(costliest, session), leaves=True)]
        if len(costliest) > _DECISIONS:
            buttons.append(
                Button(f"All {number(len(costliest))}", showing("decisions"), leaves=True)
            )
        yield Bar("leaks-actions", buttons)
    if report.hands and not report.leaks:
        yield Note("No habit stands out from chance yet. More hands may show one.")


def _card(leak: Leak, session: Session) -> HabitCard:
    only = UNFILTERED | {HABIT.name: leak.name}
    hands = counted(len(leak.entries), "hand")
    actions: list[Block] = [
        Button("Practise", only | drilling(leak.entries, session), leaves=True),
        Button(hands, showing("decisions") | only, leaves=True),
        Lesson("Lesson", leak.lesson),
    ]
    return HabitCard(leak, actions)
