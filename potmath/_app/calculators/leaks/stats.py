"""The usual frequencies beside the solver's, the rake, and the loss over time."""

from collections.abc import Iterator
from itertools import accumulate

from potmath._app.calculators.history.fields import POSITION
from potmath._app.calculators.leaks import words
from potmath._app.calculators.leaks.blocks import Bar, Gauge
from potmath._app.calculators.leaks.listing import chooser
from potmath._app.calculators.leaks.session import Session
from potmath._app.forms.form import Form
from potmath._app.views.blocks import Block, Figure, Figures, Note, Verdict
from potmath._app.views.charts import Axis, LineChart, Series
from potmath._app.views.formats import counted, number, percent
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.leaks import Rate, Report


def headline(_form: Form, session: Session) -> Verdict:
    report = session.report
    hands = counted(report.hands, "hand") + " so far" * any(session.waiting.values())
    return Verdict(
        f"Your mistakes cost {words.per_100(report.loss_per_100)}\u00a0bb/100.",
        f"That is against the best option each time, in {hands}.",
    )


def blocks(form: Form, session: Session) -> Iterator[Block]:
    report, seat = session.report, form.get(POSITION) or ""
    decisions = f"of {counted(len(report.entries), 'decision')}"
    yield Figures(
        [
            Figure("Rake paid", words.per_100(report.rake_per_100), "bb/100"),
            Figure("Judged", percent(report.judged), decisions),
        ]
    )
    yield NEXT_PANE
    if form.on_page:
        yield Bar("seat-tabs", chooser(form, POSITION, POSITION.options).items)
    if rows := [_row(rate) for rate in report.rates if rate.seat.lower() == seat]:
        yield Table("How often you do it", ["Action", "Against the solver", "You", "Solver"], rows)
        later = " The rest come once the hands that saw a flop are judged." * report.preflop_only
        yield Note(
            "The solver has your cards in your spots. “High” and “low” mark the gaps that chance "
            f"does not explain.{later}"
        )
    else:
        yield Note("You have no judged decision in this seat.")
    yield NEXT_PANE
    if len(report.periods) > 1:
        yield from _over_time(report)


def _row(rate: Rate) -> list[TableCell]:
    gap = ("high" if rate.taken > rate.solver else "low") if rate.off else ""
    return [
        Glossed(rate.name, f"of {number(rate.chances)}"),
        Gauge(rate.taken, rate.solver, rate.off),
        Glossed(percent(rate.taken, 0), gap),
        percent(rate.solver, 0),
    ]


def _over_time(report: Report) -> Iterator[Block]:
    periods = report.periods
    ends = accumulate(period.hands for period in periods)
    points = [
        (played, period.loss_per_100)
        for period, end in zip(periods, ends, strict=True)
        for played in (end - period.hands, end)
    ]
    title = f"Your loss over time, from {words.day(periods[0].start)}"
    yield LineChart(title, Axis("Hands played"), Axis("bb/100"), [Series("Loss", points)])
    first, last = (words.per_100(periods[at].loss_per_100) for at in (0, -1))
    yield Note(
        f"It was {first} bb/100 in the first {counted(periods[0].hands, 'hand')} and {last} in the "
        "latest. One large pot can move a step a long way."
    )
