"""The view itself, from a story and whatever has been found out about it so far."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from potmath._app.common.decisions import option, options_table
from potmath._app.common.hand_view.ranges import Ranges, range_grids
from potmath._app.common.hand_view.steps import STREET_NAMES
from potmath._app.common.hand_view.story import Story
from potmath._app.common.hand_view.verdicts import (
    SLIPS,
    Finding,
    Moment,
    basis,
    doubts_about,
    verdict_of,
    with_caveat,
)
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Texts
from potmath._app.views.blocks import Block, Verdict
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.stepper import Line, Stop, Stretch


class HandView(NamedTuple):
    """`findings` and `ranges` go by places in the story.

    Attributes:
        field: The one that holds the chosen place, counted from 1.
        judging: Whether the hero's other decisions are still to get a verdict.
        doubts: What every verdict rests on.
        answers: Fields whose change brings the table into view.
    """

    story: Story
    findings: Mapping[int, Finding]
    ranges: Mapping[int, Ranges]
    field: str = "step"
    judging: bool = False
    doubts: Sequence[Doubt] = ()
    answers: Sequence[str] = ()

    def place(self, step: int | None) -> int:
        """The place to show. If none is asked for, it is the one with most to teach."""
        end = len(self.story.steps)
        if step:
            return min(step - 1, end)
        if (worst := self._costliest) is not None:
            return worst
        judged = [at for at, found in self.findings.items() if found.best and not self.judging]
        if judged:
            return max(judged)
        return max(self._own, default=end) if self.judging or self.story.ending.stacks else end

    def blocks(
        self, at: int, *, remark: str = "", tools: Sequence[Block] = (), more: Sequence[Block] = ()
    ) -> Iterator[Block]:
        """The two panes. `tools` follow the verdict, and `more` the ranges.

        A `remark` is said of a place that has no verdict, instead of its prices.
        """
        story, found = self.story, self._finding(at)
        decision = found.decision if found else None
        doubts = list({d.name: d for d in (*self.doubts, *doubts_about(found))}.values())
        yield story.felt(at, self._grade(at))._replace(answers=self.answers)
        yield self.line(at)
        yield NEXT_PANE
        yield self._verdict(at, found, doubts) if found else self._told(at, remark, doubts)
        yield from tools
        if decision and decision.evs:
            yield options_table(decision, story.unit)
        if at in self.ranges:
            yield range_grids(story, at, self.ranges[at])
        yield from more
        yield from basis(decision, doubts, story.unit)

    def other_slips(self, at: int) -> Iterator[Block]:
        """For a terminal, which cannot step to them."""
        for place, found in self.findings.items():
            if place != at and found.grade in SLIPS:
                yield self._verdict(place, found, ())

    def line(self, at: int) -> Line:
        story, stops, end = self.story, self.story.stops(), len(self.story.steps)

        def stop(place: int) -> Stop:
            move = story.step(place).move
            who, what = (story.who(move.seat), story.deed(place)) if move else story.ending.label
            return Stop(who, what, self._going_to(place), self._grade(place), place == at)

        def street(place: int) -> str:
            return STREET_NAMES[story.steps[place].street].capitalize() if place < end else ""

        earlier, later = [p for p in stops if p < at], [p for p in stops if p > at]
        return Line(
            [Stretch(name, list(map(stop, places))) for name, places in groupby(stops, street)],
            self._going_to(earlier[-1]) if earlier else None,
            self._going_to(later[0]) if later else None,
        )

    def _going_to(self, place: int) -> Texts:
        return {self.field: str(place + 1)}

    @property
    def _own(self) -> list[int]:
        steps = enumerate(self.story.steps)
        return [at for at, step in steps if step.move and step.move.seat == self.story.hero]

    @property
    def _costliest(self) -> int | None:
        slips = (at for at, found in self.findings.items() if found.grade in SLIPS)
        return max(slips, key=lambda at: self.findings[at].loss, default=None)

    def _finding(self, at: int) -> Finding | None:
        is_awaited = self.judging and at in self._own
        return self.findings.get(at, Finding("judging") if is_awaited else None)

    def _grade(self, at: int) -> str:
        found = self._finding(at)
        return found.grade if found and at < len(self.story.steps) else ""

    def _verdict(self, at: int, found: Finding, doubts: Sequence[Doubt]) -> Verdict:
        story, step, done = self.story, self.story.step(at), ""
        if move := step.move:
            action = move.action._replace(amount=move.action.amount / story.scale)
            done = option(action, None, doing=True, unit=story.unit).capitalize()
            done += f" {story.amount(move.paid)}" if action.kind == "call" else ""
        moment = Moment(STREET_NAMES[step.street], done, story.unit)
        return verdict_of(found, moment, self._standing(at), doubts)

    def _standing(self, at: int) -> str:
        grades = [self._grade(place) for place in self._own]
        if len(grades) < 2 or "judging" in grades:
            return ""
        if self._costliest is not None:
            return "Costliest in the hand" if at == self._costliest else ""
        return "No mistakes in the hand" if set(grades) <= {"best", "fine"} else ""

    def _told(self, at: int, remark: str, doubts: Sequence[Doubt]) -> Verdict:
        story = self.story
        if at == len(story.steps):
            headline, reason = story.ending.headline, remark or story.ending.reason
        else:
            headline, reason = f"{story.label(at, with_unit=True)}.", remark or story.caption(at)
        return with_caveat(Verdict(headline, reason), [each for each in doubts if each.warning])
