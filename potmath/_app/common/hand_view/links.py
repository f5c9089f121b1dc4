"""Where each step of a real hand leads: to the calculators that can take it further."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from potmath._app.common.combos import range_text
from potmath._app.common.games import carried_game
from potmath._app.common.hand_view.preflop_links import pots_link, preflop_link, push_fold_link
from potmath._app.common.hand_view.ranges import Ranges
from potmath._app.common.hand_view.reviewing import review_fields
from potmath._app.common.hand_view.story import Story
from potmath._app.views.actions import Link, Texts
from potmath.cards import parse_cards, spell
from potmath.errors import InputError
from potmath.histories import Hand
from potmath.play import chips_text
from potmath.review import Decision, Pool, Review


class Onward:
    """Ranges are slow to write out, so each link's fields are made once."""

    def __init__(self, hand: Hand, story: Story, pool: Pool) -> None:
        self._hand, self._story, self._pool = hand, story, pool
        held = story.cards.get(story.hero, ())
        self._cards = spell(held) if len(held) == 2 else ""
        self._review: Texts = {}
        self._streets: dict[int, Texts] = {}

    def links(
        self, at: int, review: Review, decision: Decision | None, ranges: Ranges | None
    ) -> list[Link]:
        hand, story, step = self._hand, self._story, self._story.step(at)
        links: list[Link | None] = []
        if at == len(story.steps):
            links.append(pots_link(hand, story.steps))
        elif step.move and step.move.seat == story.hero and not step.street:
            earlier = story.steps[: at + 1]
            links += [
                f(hand, earlier, story.hero, self._cards) for f in (push_fold_link, preflop_link)
            ]
        elif decision and decision.stage is not None:
            links += self._solver(review, decision)
        elif decision and ranges and self._cards:
            rivals = (hands for seat, hands in ranges.before.items() if seat != story.hero)
            players = [self._cards, *map(range_text, rivals)]
            fields = {"player": players, "board": spell(parse_cards(step.board), " ")}
            links.append(Link("Equity against their ranges", "equity", fields))
        if review.spot:
            links.append(Link("Change the ranges", "review", self.review_fields(review)))
        if hand.tournament:
            links.append(self._icm())
        return [link for link in links if link]

    def review_fields(self, review: Review) -> Texts:
        self._review = self._review or review_fields(review, self._pool)
        return self._review

    def _solver(self, review: Review, decision: Decision) -> Iterator[Link]:
        cards = len(decision.board)
        with suppress(InputError):  # more raises than a tree has sizes
            if cards not in self._streets:
                game, target = review.street_game(cards, "sketch")
                start = next(each for each in review.stages if len(each.board) == cards)
                oop, ip = map(range_text, start.ranges)  # A model's weights need no more digits.
                self._streets[cards] = carried_game(replace(game, oop=oop, ip=ip), target)
            acts = (stage.act for stage in review.stages[: (decision.stage or 0) + 1])
            line = ", ".join(str(act.action) for act in acts if act and act.cards == cards)
            spot = self.review_fields(review)
            shared = {name: spot[name] for name in ("hand", "rake", "rake_cap")}
            pot = {name: f"{self._streets[cards][name]} bb" for name in ("pot", "stack")}
            fields = {**self._streets[cards], **pot, **shared, "line": line}
            yield Link(f"Solve the {decision.street}", "solve", fields)

    def _icm(self) -> Link:
        """A history has neither the prizes nor the other tables."""
        hand = self._hand
        fields = {
            "stacks": " ".join(chips_text(seat.stack) for seat in hand.seats),
            "payouts": "50% 30% 20%" if len(hand.seats) > 2 else "65% 35%",
            "player": str(self._story.hero + 1),
        }
        return Link("ICM, with typical prizes", "icm", fields)
