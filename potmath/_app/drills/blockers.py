"""Choosing by blockers: three river hands that differ only in the cards that they remove."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import NamedTuple

from potmath import evaluator
from potmath._app.drills import dealer
from potmath._app.drills.dealer import Dealt
from potmath._app.drills.marking import POINT, Key, Mistake
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Note
from potmath._app.views.cards import Faces, symbols
from potmath._app.views.formats import percent
from potmath._app.views.table import Table
from potmath.cards import RANKS, spell
from potmath.ranges import Range

_TEN = RANKS.index("T")
_CLEAR = 3 * POINT


class _BlockerSpot(NamedTuple):
    """You want them to hold the `wanted` hands, such as folds, and not the `feared` ones."""

    board: Dealt
    feared: str
    wanted: str
    hands: Sequence[Dealt]

    def left(self, hand: Dealt) -> tuple[int, int]:
        feared, wanted = (
            round(Range.parse(text).without(self.board + hand).combos)
            for text in (self.feared, self.wanted)
        )
        return feared, wanted

    def share(self, hand: Dealt) -> Fraction:
        feared, wanted = self.left(hand)
        return Fraction(wanted, feared + wanted)

    @property
    def fields(self) -> dict[str, str]:
        hands, versus = ",".join(map(spell, self.hands)), f"{self.feared}, {self.wanted}"
        return {
            "board": spell(self.board),
            "range": hands,
            "versus": versus,
            "pot": "100",
            "bet": "75",
        }


def choose(rng: Random) -> Question:
    return rng.choice((_bluff, _call))(rng)


def _bluff(rng: Random) -> Question:
    spot = _spot(rng, bluffing=True)
    return Question(
        Scene([("They call with", spot.feared), ("They fold", spot.wanted)], board=spot.board),
        "That is their whole range, in every suit, and all of it beats you.",
        "Which hand is the best bluff?",
        _key(spot, "folds"),
        [
            _table(spot, "Calls", "Folds", "They fold"),
            Note("Block the calls, and leave the folds."),
        ],
        "bluff-picker",
        spot.fields | {"calls": spot.feared},
    )


def _call(rng: Random) -> Question:
    spot = _spot(rng, bluffing=False)
    return Question(
        Scene([("Their value", spot.feared), ("Their bluffs", spot.wanted)], board=spot.board),
        "They bet those hands, in every suit. Your pair beats only the bluffs.",
        "Which hand is the best call?",
        _key(spot, "bluffs"),
        [
            _table(spot, "Value", "Bluffs", "You win"),
            Note("Block the value, and leave the bluffs."),
        ],
        "defend",
        spot.fields,
    )


def _spot(rng: Random, *, bluffing: bool) -> _BlockerSpot:
    """One hand is clearly best, and nothing on either side is better than a pair."""
    while True:
        board = dealer.plain_board(rng, 5, ())
        top, second, *_ = paired = sorted((card // 4 for card in board), reverse=True)
        spare = [rank for rank in reversed(range(3, len(RANKS))) if rank not in paired][:6]
        feared = [(top, kicker) for kicker in sorted(rng.sample(spare[:3], 2), reverse=True)]
        if bluffing:
            wanted = [(second, kicker) for kicker in rng.sample(spare[:5], 2)]
            ours = rng.sample([(a, b) for a in spare for b in spare if a > b], 3)
        else:
            wanted = rng.sample(list(pairwise(spare[1:])), 2)
            ours = [(second, kicker) for kicker in rng.sample(spare, 3)]

        def cards(ranks: tuple[int, int], seen: Dealt = board) -> Dealt:
            suited = ([c for c in range(4 * rank, 4 * rank + 4) if c not in seen] for rank in ranks)
            return tuple(sorted(map(rng.choice, suited), reverse=True))

        made = {
            evaluator.category(evaluator.strength(board + cards(each)))
            for each in feared + wanted + ours
        }
        if top <= _TEN or "straight" in made:
            continue
        spot = _BlockerSpot(board, _named(feared), _named(wanted), [cards(each) for each in ours])
        *_, next_best, best = sorted(map(spot.share, spot.hands))
        if best - next_best >= _CLEAR and best > spot.share(()):
            return spot


def _named(hands: Sequence[tuple[int, int]]) -> str:
    ordered = sorted((sorted(ranks, reverse=True) for ranks in hands), reverse=True)
    return ", ".join(RANKS[high] + RANKS[low] for high, low in ordered)


def _key(spot: _BlockerSpot, wanted: str) -> Key:
    """Only a hand that does worse than holding no cards shows a mistake."""
    best, unblocked = max(spot.hands, key=spot.share), spot.share(())
    errors = [
        Mistake(
            "wrong-blocker",
            symbols(hand),
            f"{symbols(hand)} blocks their {wanted}, the very hands that you want them to hold.",
        )
        for hand in spot.hands
        if spot.share(hand) < unblocked
    ]
    reason = f"It leaves the largest share of {wanted} in their range, {percent(spot.share(best))}."
    return Key("choice", symbols(best), 0, errors, [symbols(hand) for hand in spot.hands], reason)


def _table(spot: _BlockerSpot, *columns: str) -> Table:
    ranked = sorted(spot.hands, key=spot.share, reverse=True)
    rows: list[list[str | Faces]] = [
        [Faces(hand), *map(str, spot.left(hand)), percent(spot.share(hand))] for hand in ranked
    ]
    return Table("The combos that each hand leaves them", ["You hold", *columns], rows, 0)
