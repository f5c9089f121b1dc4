"""What real hands show of the cards behind each action.

Only seats whose cards would be known whatever they held are used: the hero, every seat of a history
that shows them all, and a seat at a showdown, which is taken once with all of its actions.
"""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from potmath import histories
from potmath._pauses import finish
from potmath.cards import Combo, combo_of, parse_cards
from potmath.histories import Hand
from potmath.play import FOLD
from potmath.preflop_solver._solve import COMBOS, Choice
from potmath.ranges import Range
from potmath.review._pools import (
    CURVES,
    EQUITIES,
    KINDS,
    SHAPES,
    TILTS,
    Habits,
    Situation,
    river_terms,
)
from potmath.review._tracking import Step, Tracker, steps_of
from scripts.preflop.flops import START_OF, Floats

TERMS = CURVES * len(EQUITIES) + 2 * len(SHAPES) + TILTS
_RIVALS = 120  # combos that the real one is set against
_SHOWN = 4  # The hero is one player and counts at every action, so a showdown's seat counts more.
_HELD_BACK = 4  # One hand in this many is only ever scored.


class Line(NamedTuple):
    """A seat's choices before the flop, and the starting hand that it had.

    Shown cards depend on the play after the flop too. `later` is how many combos of each starting
    hand would play so.
    """

    choices: Sequence[tuple[Choice, int]]
    start: int
    later: Floats
    weight: float = 1


class Contest(NamedTuple):
    """The real combo, first, and others. Each has the log of its prior odds, and its terms."""

    offsets: Floats
    terms: Floats
    weight: float = 1


class Reply(NamedTuple):
    """An answer to a river wager: the `river_terms` and the chance of each combo it may be from.

    An opponent's is given once more as `unseen`, with the whole range even if its cards are known.
    """

    terms: Floats
    chances: Floats
    folded: bool
    weight: float
    unseen: bool = False


class Samples(NamedTuple):
    lines: list[Line]
    contests: list[Contest]
    replies: list[Reply]


def hands_in(path: Path) -> tuple[list[Hand], list[Hand]]:
    """Those to fit and those held back, in an order that owes nothing to the play."""
    hands = histories.read(path.read_bytes()).hands
    coded = [(zlib.crc32(hand.key.encode()), hand) for hand in hands if known_seats(hand)]
    coded.sort(key=lambda pair: pair[0])
    fitted = [hand for code, hand in coded if code % _HELD_BACK]
    return fitted, [hand for code, hand in coded if not code % _HELD_BACK]


def always_known(hand: Hand, seat: int) -> bool:
    if hand.hero is None:
        return all(len(each.cards) == 4 for each in hand.seats)
    return seat == hand.hero


def known_seats(hand: Hand) -> dict[int, Combo]:
    seats = {move.seat for move in hand.streets[1]} if len(hand.streets) > 1 else set()
    return {
        seat: combo_of(*parse_cards(hand.seats[seat].cards))
        for seat in seats
        if len(hand.seats[seat].cards) == 4 and (always_known(hand, seat) or seat in hand.showdown)
    }


def samples(habits: Habits, hand: Hand) -> Samples:
    known, contests = known_seats(hand), list[Contest]()
    tracker, shuffler = Tracker(hand, habits), np.random.default_rng(0)
    priors, seen = dict[int, Range](), {seat: list[Situation]() for seat in known}
    lines, replies, wagerer = [], list[Reply](), None
    for step in steps_of(hand):
        seat = step.betting.player
        if step.board and seat in known and seat not in priors:
            priors[seat] = tracker.range(seat, step.board)
        if len(step.board) == 5 and len(step.betting.live) == 2 and step.action:
            own = tracker.range(seat, step.board)
            if wagerer:
                replies += _reply(hand, step, own, wagerer, known.get(seat))
            wagerer = own if step.action.aggressive else None
        # A fold says nothing of a range that is needed later, but the fit learns from it too.
        tracker._watched = seat if seat in known else None
        if (situation := finish(tracker.take(step))) and seat in known:
            seen[seat].append(situation)
            if always_known(hand, seat):
                now = tracker.range(seat, step.board)
                contests += _contest(known[seat], priors[seat], now, seen[seat], shuffler)
    for seat, combo in known.items():
        line = Line(tracker._choices[seat], int(START_OF[combo]), np.array(COMBOS, float))
        if not always_known(hand, seat):
            now, prior = tracker.range(seat, parse_cards(hand.board)), priors[seat]
            shown = _contest(combo, prior, now, seen[seat], shuffler)
            contests += (each._replace(weight=_SHOWN) for each in shown)
            kept = [weight / prior.weights[each] for each, weight in now.weights.items()]
            later = np.bincount(START_OF[list(now.weights)], kept, len(COMBOS)).astype(float)
            line = line._replace(later=later, weight=_SHOWN)
        lines.append(line)
    return Samples(lines, contests, replies)


def _reply(
    hand: Hand, step: Step, own: Range, wagerer: Range, real: Combo | None
) -> Iterator[Reply]:
    """A hand that the hero has left is sampled only if it ends in a call, so it must not count."""
    if any(always_known(hand, seat) for seat in step.betting.live):
        terms = river_terms(own, wagerer, step.board, step.betting)
        chances, folded = np.array([own.weights[combo] for combo in terms]), step.action == FOLD
        whole = Reply(np.array(list(terms.values())), chances / chances.sum(), folded, 1)
        seen = Reply(np.array([terms[real]]), np.ones(1), folded, 1) if real in terms else whole
        yield seen._replace(weight=1 if always_known(hand, step.betting.player) else _SHOWN)
        if step.betting.player != hand.hero:
            yield whole._replace(unseen=True)


def _contest(
    real: Combo, prior: Range, now: Range, seen: Sequence[Situation], shuffler: np.random.Generator
) -> Iterator[Contest]:
    """The others are drawn from between the prior and the model's range, and weighted to match."""
    if real not in now.weights:
        return
    combos = list(now.weights)
    odds = np.sqrt([prior.weights[combo] * now.weights[combo] for combo in combos])
    places = [combos.index(real), *shuffler.choice(len(combos), _RIVALS, p=odds / odds.sum())]
    chosen = [combos[place] for place in places]
    terms = np.zeros((len(chosen), len(KINDS), TERMS))
    for each in seen:
        terms[:, each.kind] += terms_of(each, chosen)
    offsets = np.log([prior.weights[combo] for combo in chosen] / odds[places])
    yield Contest(offsets, terms.reshape(len(chosen), -1).astype(np.float32))


def terms_of(seen: Situation, combos: Sequence[Combo]) -> Floats:
    """A row for each combo, in the order of a pool's `weights`."""
    equities = [seen.equities[combo] for combo in combos]
    curve = np.array([np.interp(equities, EQUITIES, row) for row in np.eye(len(EQUITIES))]).T
    shapes = np.eye(len(SHAPES))[[seen.shapes[combo] for combo in combos]]
    curves = (measure * curve for measure in seen.measures)
    tilts = np.hstack([curve, shapes]) @ np.transpose(seen.tilts)
    return np.hstack([*curves, shapes, seen.size * shapes, tilts])
