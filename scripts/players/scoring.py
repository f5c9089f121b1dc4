"""How well the model's ranges foretell real cards, on hands that it was not fitted to."""

from collections.abc import Sequence
from math import comb, log2, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from potmath._pauses import finish
from potmath.cards import Card, Combo
from potmath.histories import Hand
from potmath.ranges import Range
from potmath.review._pools import Habits
from potmath.review._tracking import Tracker, steps_of
from scripts.bench.measure import heading, judged, row
from scripts.players.samples import always_known, known_seats

_WORST = -10  # bits
_RULED_OUT = -6  # bits: 64 times less likely than with any two cards
_BLUFF = 0.35  # equity
_SIZES = {"Up to 40%": 0.4, "Up to 80%": 0.8, "More": float("inf")}


class RiverBet(NamedTuple):
    size: float
    expected: float
    was_bluff: bool


class Score(NamedTuple):
    """The bits of each seat that is always known: as the flop is dealt, and at the end."""

    bits: list[tuple[float, float]]
    river_bets: list[RiverBet]


def score(habits: Habits, hand: Hand) -> Score:
    known, tracker = known_seats(hand), Tracker(hand, habits)
    first, last, bets = dict[int, float](), dict[int, float](), []
    for step in steps_of(hand):
        seat, action = step.betting.player, step.action
        is_scored = bool(action and step.board) and seat in known and always_known(hand, seat)
        if is_scored and seat not in first:
            first[seat] = last[seat] = _bits(
                tracker.range(seat, step.board), known[seat], step.board
            )
        if not (seen := finish(tracker.take(step))) or seat not in known or not action:
            continue
        now = tracker.range(seat, step.board)
        if is_scored:
            last[seat] = _bits(now, known[seat], step.board)
        # Whether a bet is called does not depend on the bettor's cards, so those shown are fair.
        if len(step.board) == 5 and action.kind == "bet" and len(step.betting.live) == 2:
            bluffs = now.only(combo for combo, equity in seen.equities.items() if equity < _BLUFF)
            size, was_bluff = float(action.amount / step.betting.pot), known[seat] in bluffs.weights
            bets.append(RiverBet(size, bluffs.combos / now.combos, was_bluff))
    return Score([(first[seat], last[seat]) for seat in first], bets)


def _bits(hands: Range, real: Combo, board: Sequence[Card]) -> float:
    return max(log2(hands.weights[real] / hands.combos * comb(52 - len(board), 2)), _WORST)


def report(pool: str, scores: Sequence[Score]) -> None:
    bits = [pair for each in scores for pair in each.bits]
    early, later = [first for first, _ in bits], [last - first for first, last in bits]
    ruled_out = fmean(last < _RULED_OUT for _, last in bits)
    heading(
        "Pool",
        "Hands",
        "Bits by the flop",
        "Target",
        "More after it",
        "Target",
        "Ruled out",
        "Target",
    )
    row(
        pool,
        f"{len(bits):,}",
        *(_mean(early), judged("0.6", fmean(early) >= 0.6)),
        *(_mean(later), judged("0.2", fmean(later) >= 0.2)),
        *(f"{ruled_out:.1%}", judged("2%", ruled_out <= 0.02)),
    )
    heading("River bet", "Bets", "Bluffs expected", "Bluffs shown")
    bets, least = [bet for each in scores for bet in each.river_bets], 0.0
    for name, most in _SIZES.items():
        sized = [bet for bet in bets if least < bet.size <= most]
        shown = _mean([100 * bet.was_bluff for bet in sized], 0)
        row(name, f"{len(sized)}", f"{fmean(bet.expected for bet in sized):.0%}", f"{shown}%")
        least = most


def _mean(figures: Sequence[float], places: int = 2) -> str:
    return f"{fmean(figures):.{places}f} ± {stdev(figures) / sqrt(len(figures)):.{places}f}"
