"""How well the model's ranges foretell real cards, on hands that it was not fitted to."""

from collections.abc import Sequence
from math import comb, log2, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from potmath._pauses import finish
from potmath.cards import Card, Combo
from potmath.histories import Hand
from potmath.play import FOLD
from potmath.ranges import Range
from potmath.review._explain import BLUFF
from potmath.review._pools import Habits, river_folds
from potmath.review._tracking import Step, Tracker, steps_of
from scripts.bench.measure import heading, judged, row
from scripts.players.samples import always_known, known_seats

_WORST = -10  # bits
_RULED_OUT = -6  # bits: 64 times less likely than with any two cards
_RIVER_BETS = {
    "Bluffs in river bets up to 40%": 0.4,
    "Up to 80%": 0.8,
    "More": float("inf"),
}
_MULTIWAY, _FOLDS = "Bluffs in multiway wagers", "Opponents' folds to river wagers"


class Forecast(NamedTuple):
    """Of a bluff, or of a fold."""

    kind: str
    expected: float
    happened: bool


class Score(NamedTuple):
    """The bits of each seat that is always known: as the flop is dealt, and at the end."""

    bits: list[tuple[float, float]]
    forecasts: list[Forecast]


def score(habits: Habits, hand: Hand) -> Score:
    known, tracker = known_seats(hand), Tracker(hand, habits)
    first, last, forecasts = dict[int, float](), dict[int, float](), []
    wagerer: Range | None = None
    for step in steps_of(hand):
        seat, action = step.betting.player, step.action
        is_scored = bool(action and step.board) and seat in known and always_known(hand, seat)
        if is_scored and seat not in first:
            first[seat] = last[seat] = _bits(
                tracker.range(seat, step.board), known[seat], step.board
            )
        if action and len(step.board) == 5 and len(step.betting.live) == 2:
            own = tracker.range(seat, step.board)
            if wagerer and seat != hand.hero and hand.hero in (None, *step.betting.live):
                folds = own.scaled(river_folds(habits, own, wagerer, step.board, step.betting))
                forecasts.append(Forecast(_FOLDS, folds.combos / own.combos, action == FOLD))
            wagerer = own if action.aggressive else None
        if not (seen := finish(tracker.take(step))) or seat not in known or not action:
            continue
        now = tracker.range(seat, step.board)
        if is_scored:
            last[seat] = _bits(now, known[seat], step.board)
        # Whether a river bet is called does not depend on its cards, so those shown are fair.
        if (kind := _kind(step)) and (is_scored or len(step.board) == 5):
            bluffs = now.only(combo for combo, equity in seen.equities.items() if equity < BLUFF)
            was_bluff = known[seat] in bluffs.weights
            forecasts.append(Forecast(kind, bluffs.combos / now.combos, was_bluff))
    return Score([(first[seat], last[seat]) for seat in first], forecasts)


def _kind(step: Step) -> str | None:
    """The row of the table of bluffs that an action after the flop counts in."""
    action, betting = step.action, step.betting
    if action and action.aggressive and len(betting.live) > 2:
        return _MULTIWAY
    if action and action.kind == "bet" and len(step.board) == 5:
        size = float(action.amount / betting.pot)
        return next(kind for kind, most in _RIVER_BETS.items() if size <= most)
    return None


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
    heading("Share", "Count", "Expected", "Seen")
    for kind in (*_RIVER_BETS, _MULTIWAY, _FOLDS):
        made = [one for each in scores for one in each.forecasts if one.kind == kind]
        seen = _mean([100 * each.happened for each in made], 0)
        row(kind, f"{len(made)}", f"{fmean(each.expected for each in made):.0%}", f"{seen}%")


def _mean(figures: Sequence[float], places: int = 2) -> str:
    return f"{fmean(figures):.{places}f} ± {stdev(figures) / sqrt(len(figures)):.{places}f}"
