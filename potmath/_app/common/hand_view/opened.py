"""A real hand that is open on a page. Its judging goes on from one press to the next."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from potmath._app.common.hand_view import words
from potmath._app.common.hand_view.links import Onward
from potmath._app.common.hand_view.ranges import Ranges
from potmath._app.common.hand_view.story import story_of
from potmath._app.common.hand_view.verdicts import Finding
from potmath._app.common.hand_view.view import HandView
from potmath._app.framework.calculator import Answer, Progress
from potmath._app.state import State
from potmath._app.views.actions import Actions, Button, Texts
from potmath._app.views.blocks import Block, Note
from potmath.histories import Hand
from potmath.review import Pool, Review, StreetCache, range_steps, review_steps

if TYPE_CHECKING:
    from potmath import leaks

_HANDS_KEPT = 6


class OpenedHand:
    """Raises InputError if the `cards` that are given for the `hero` cannot be theirs.

    Attributes:
        known: Kept verdicts, which stand in until the judge reaches them.
        stopped: Whether the judging was stopped, or was not asked for.
    """

    def __init__(self, hand: Hand, hero: int, cards: str, pool: Pool, cache: StreetCache) -> None:
        self.hand, self.story = hand, story_of(hand, hero, cards)
        self.known: Sequence[leaks.Verdict] = ()
        self.stopped = False
        self._pool = pool
        self._begin = partial(review_steps, hand, hero, cards=cards, pool=pool, cache=cache)
        self.review: Review = next(self._begin())
        self._ranges: dict[int, Ranges] = {}
        self._onward = Onward(hand, self.story, pool)
        self._steps: Iterator[float] | None = None
        self._is_done = False

    def work(self, so_far: Callable[[], Answer]) -> Iterator[Progress]:
        """Judges whatever is left. If this is closed, the next call goes on from there."""
        self.stopped = False
        while not self._is_done:
            # Taken out while they run, since steps that raise an error cannot go on.
            steps, self._steps = self._steps or self._judged(), None
            share = next(steps, None)
            if share is None:
                self._is_done = True
            else:
                self._steps = steps
                yield Progress(share, "Judging", so_far)

    def _judged(self) -> Iterator[float]:
        yield 0.0  # so that a page draws the hand first
        story, moves = self.story, self.story.moves()
        tracking = range_steps(self.hand, story.hero, pool=self._pool)
        while True:
            try:
                next(tracking)
            except StopIteration as end:
                for at, (before, after) in zip(moves, pairwise(end.value), strict=False):
                    self._ranges[at] = Ranges(before, after.get(story.steps[at].before.player))
                break
            yield 0.0
        count = sum(story.steps[at].before.player == story.hero for at in moves)
        for self.review in self._begin():  # noqa: B020
            yield min((len(self.review.decisions) + self.review.progress) / max(count, 1), 0.99)

    def reach_spot(self, so_far: Callable[[], Answer]) -> Iterator[Progress]:
        """Only as much of the work as it takes to find the ranges of a heads-up street."""
        steps = self._begin()
        while len(self.hand.streets) > 1 and not (self.review.spot or self.review.finished):
            self.review = next(steps)
            yield Progress(0, "Finding the ranges", so_far)

    def review_fields(self) -> Texts | None:
        """The part that two played alone, as the review's fields."""
        return self._onward.review_fields(self.review) if self.review.spot else None

    def step_of(self, move: int) -> int:
        """The `step` that shows an action, by its place among all the hand's."""
        return self.story.moves()[move] + 1

    def view(self, field: str = "step") -> HandView:
        moves, end = self.story.moves(), len(self.story.steps)
        findings = {moves[each.move]: Finding.kept(each) for each in self.known}
        for decision in self.review.decisions:
            is_made = decision.action and decision.move is not None
            findings[moves[decision.move or 0] if is_made else end] = Finding.of(decision)
        judging = not (self._is_done or self.stopped)
        return HandView(self.story, findings, self._ranges, field, judging)

    def blocks(
        self,
        step: int | None,
        field: str = "step",
        *,
        answers: Sequence[str] = (),
        tools: Sequence[Block] = (),
        resume: Texts | None = None,
    ) -> Iterator[Block]:
        """The view at a `step`, counted from 1, or else at the costliest decision.

        Its buttons put a step in the `field`. `answers` and `tools` are as in `HandView`, and
        `resume` has any fields that a stopped judge needs to go on.
        """
        view = self.view(field)._replace(answers=answers)
        at = view.place(step)
        found, more = view.findings.get(at), list[Block]()
        if self.stopped and not self._is_done:
            tools = [*tools, Actions("", [Button("Judge this hand", resume or {})])]
        links = self._onward.links(at, self.review, found and found.decision, self._ranges.get(at))
        # These say what the verdict cannot, so they stand beside it.
        needed = [link for link in links if link.calculator in ("icm", "push-fold", "equity")]
        others = [link for link in links if link not in needed]
        tools = [*tools, *[Actions("", needed, kind="exports")] * bool(needed)]
        more += [Actions("", others, kind="exports")] * bool(others)
        more += [Note(words.side_bets(self.hand))] * bool(self.hand.side_bets)
        return view.blocks(at, tools=tools, more=more)

    def other_slips(self, step: int | None) -> Iterator[Block]:
        view = self.view()
        return view.other_slips(view.place(step))


class OpenedHands(State):
    """The last few, so that going back to one judges nothing again."""

    def __init__(self) -> None:
        self._cache = StreetCache()
        self._hands: dict[tuple[Hand, int, str, Pool], OpenedHand] = {}

    def open(
        self,
        hand: Hand,
        hero: int | None = None,
        cards: str = "",
        *,
        known: "Iterable[leaks.Verdict]" = (),
        pool: Pool = "low-stakes",
    ) -> OpenedHand:
        """By default the history's own hero is judged."""
        key = hand, (hand.hero or 0) if hero is None else hero, cards, pool
        opened = self._hands.pop(key, None) or OpenedHand(*key, self._cache)
        self._hands = dict([*self._hands.items(), (key, opened)][-_HANDS_KEPT:])
        opened.known = tuple(known)
        return opened

    def stop(self) -> None:
        for opened in self._hands.values():
            opened.stopped = True
