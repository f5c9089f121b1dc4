"""A real hand's spot as the review's fields, where its ranges can be changed."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from potmath._app.common.combos import range_text
from potmath.cards import spell
from potmath.play import Betting, chips_text
from potmath.review import HeadsUpSpot, Pool, Review


def review_fields(review: Review, pool: Pool = "low-stakes") -> dict[str, str | list[str]]:
    spot, hand = review.spot, review.history
    assert spot
    assert hand
    caveats = ["in-chips"] * hand.tournament + ["was-multiway"] * (spot.start != "flop")
    own, other = spot.seat, 1 - spot.seat
    pot, stacks = _rounded(spot.pot), [_rounded(stack) for stack in spot.stacks]
    return {
        "hand": spell(spot.hand),
        "seat": ("oop", "ip")[own],
        "board": spell(spot.board),
        "range": range_text(spot.ranges[own]),
        "versus": range_text(spot.ranges[other]),
        "pot": f"{chips_text(pot)} bb",
        "stack": f"{chips_text(stacks[own])} bb",
        "their_stack": "" if stacks[0] == stacks[1] else f"{chips_text(stacks[other])} bb",
        "narrow": "real",
        "later": "sketch",
        "pool": "" if pool == "low-stakes" else pool,
        "caveats": " ".join(caveats),
        "rake": f"{100 * spot.rake.rate:g}%" if spot.rake.rate else "",
        "rake_cap": f"{chips_text(Fraction(spot.rake.cap))} bb" if spot.rake.cap else "",
        "start": "" if spot.start == "flop" else spot.start,
        "action": list(_rows(spot, Betting.postflop(pot, [min(stacks)] * 2))),
    }


def _rounded(blinds: Fraction) -> Fraction:
    return Fraction(chips_text(blinds))


def _rows(spot: HeadsUpSpot, betting: Betting) -> Iterator[str]:
    """A row ends at each action that says something of a range, which can then be narrowed."""
    for _, acts in groupby(spot.acts, lambda act: act.cards):
        row: list[str] = []
        for action in (act.action for act in acts):
            made = action
            if action.aggressive:
                # Rounding must not make a least raise too small, or an all-in too large.
                total = max(_rounded(action.amount), betting.least_wager)
                made = betting.wager(betting.effective_stack if action.all_in else total)
            betting = betting.after(made)
            row.append(str(made))
            if made.kind != "check" or not betting.waiting:
                yield ", ".join(row)
                row = []
        if row:
            yield ", ".join(row)
        if betting.state == "closed":
            betting = betting.next_street()
