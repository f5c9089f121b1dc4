"""One decision's verdict in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from potmath._app.common.decisions import doubts_of, option
from potmath._app.framework.doubts import Doubt, briefly_qualified
from potmath._app.views.actions import Lesson
from potmath._app.views.blocks import Block, Note, Section, Verdict
from potmath._app.views.formats import in_unit, number, signed, unsigned
from potmath._app.views.grades import Badge
from potmath.play import CALL, FOLD, Action
from potmath.review import Decision

if TYPE_CHECKING:
    from potmath import leaks

SLIPS = ("inaccuracy", "mistake", "blunder")

# Assumptions that no error allows for.
_ALWAYS_SAID = ("in-chips", "checked-down", "no-later-bets")
_SAID_BY_THE_GRADE = ("mixed", "within-error", "not-judged")


class Finding(NamedTuple):
    """What is known of a decision. A verdict that was kept has no `decision` behind it."""

    grade: str
    best: Action | None = None
    loss: float = 0.0
    why: str = ""
    lesson: str = ""
    decision: Decision | None = None

    @classmethod
    def of(cls, decision: Decision) -> "Finding":
        unjudged = (each.warning for each in decision.grounds if each.name == "not-judged")
        why = decision.why or " ".join(unjudged)
        lesson = decision.lesson if decision.evs or len(decision.betting.live) > 2 else ""
        # A raise that wins no more than a call is not what a fold missed.
        is_call_enough = decision.loss - decision.evs.get(CALL, -inf) <= decision.error
        best = (
            CALL
            if decision.action == FOLD and is_call_enough and decision.mistake
            else decision.best
        )
        return cls(decision.grade, best, decision.loss, why, lesson, decision)

    @classmethod
    def kept(cls, verdict: "leaks.Verdict") -> "Finding":
        kind, _, amount = verdict.best.partition(" ")
        best = Action(kind, Fraction(amount or 0)) if kind else None  # type: ignore[arg-type]
        return cls(verdict.grade, best, verdict.loss, verdict.why, verdict.lesson)


class Moment(NamedTuple):
    """When a decision came, and what was done, like `Calling 17 bb`. That is "" if nothing was."""

    street: str
    done: str
    unit: str

    @property
    def when(self) -> str:
        return "before the flop" if self.street == "preflop" else f"on the {self.street}"


def verdict_of(finding: Finding, moment: Moment, standing: str, doubts: Sequence[Doubt]) -> Verdict:
    """`standing` sets the decision among the hand's others. One of the `doubts` may lead."""
    decision, unit = finding.decision, moment.unit
    reasons = [finding.why]
    if decision and not decision.action:
        headline, badge = _advice(decision, moment), None
    else:
        headline = f"{moment.done} {moment.when} {_outcome(finding, unit)}"
        badge = Badge(finding.grade, standing)
    if finding.grade in SLIPS and finding.best:
        better = option(finding.best, None, doing=True, unit=unit).capitalize()
        headline += f" {better} was better."
    if decision and decision.doubtful:
        error = in_unit(number(decision.error, 1), unit)
        reasons.append(f"The cost may be out by {error}, which would soften the grade.")
    if decision and decision.big_blind <= decision.loss <= decision.error:
        gap = in_unit(unsigned(decision.loss, 1), unit)  # which would read as a mistake
        reasons.append(f"A gap of {gap} is within the error here.")
    lesson = Lesson("Lesson", finding.lesson) if finding.lesson else None
    verdict = Verdict(headline, " ".join(filter(None, reasons)), badge=badge, link=lesson)
    return with_caveat(verdict, doubts)


def _outcome(finding: Finding, unit: str) -> str:
    if finding.grade in SLIPS:
        is_exact = finding.decision is not None and not finding.decision.error
        places = 2 if is_exact or finding.loss < 1 else 1
        return f"cost {in_unit(unsigned(finding.loss, places), unit)}."
    endings = {"best": "was right.", "fine": "was close enough.", "not judged": "is not judged."}
    return endings.get(finding.grade, "is being judged.")


def _advice(decision: Decision, moment: Moment) -> str:
    best, unit = decision.best, moment.unit
    assert best
    action = CALL if best == FOLD and CALL in decision.evs else best
    doing = option(action, decision.betting, doing=True, unit=unit).capitalize()
    ev = decision.evs[action]
    if action == CALL:
        return f"{doing} {moment.when} {worth(ev, unit)}."
    return f"{doing} {moment.when} is worth most: {in_unit(signed(ev), unit)}."


def worth(ev: float, unit: str) -> str:
    if not ev:
        return "breaks even"
    return f"{'wins' if ev > 0 else 'loses'} {in_unit(unsigned(ev), unit)}"


def doubts_about(finding: Finding | None) -> list[Doubt]:
    grounds = finding.decision.grounds if finding and finding.decision else ()
    return doubts_of(each for each in grounds if each.name not in _SAID_BY_THE_GRADE)


def with_caveat(verdict: Verdict, doubts: Sequence[Doubt]) -> Verdict:
    """One at most goes ahead of a verdict. A mere assumption is left to the `basis`."""
    said = [each for each in doubts if each.warning or each.name in _ALWAYS_SAID]
    return briefly_qualified(verdict, said) if said else verdict


def basis(decision: Decision | None, doubts: Sequence[Doubt], unit: str) -> Iterator[Block]:
    """Everything that a verdict rests on, folded."""
    sentences = [f"{doubt.label} {doubt.warning}".strip() for doubt in doubts]
    if decision and decision.evs:
        sentences.append("An EV counts from this decision on, so a fold is worth 0.")
        if decision.error:
            error = in_unit(number(decision.error), unit)
            sentences.append(f"A gap under {error} is within the error.")
        if decision.mix:
            sentences.append(
                "Solver is how often it plays your hand so. A tenth of the time is no mistake."
            )
    if sentences:
        yield Section("What this rests on", [Note(" ".join(sentences))], key="pm-rests-on")
