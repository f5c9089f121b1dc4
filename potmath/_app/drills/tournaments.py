"""Shoves and calls with short stacks. A hand that is mixed or close is never dealt."""

from collections.abc import Mapping
from functools import cache
from random import Random

from potmath._app.drills.edges import EDGES
from potmath._app.drills.marking import Key
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Note
from potmath._app.views.formats import fixed, number, percent
from potmath.cards import COMBO_CARDS, Card
from potmath.play import Stakes
from potmath.ranges import HANDS
from potmath.tournament import PushFold, bubble, push_fold

_NEAREST = 25  # hands on each side of the edge
_PRIZES = (500, 300, 200)


@cache
def _solved(depth: int) -> PushFold:
    return push_fold([depth, depth])


def _near_the_edge(
    rng: Random, gains: Mapping[str, float], clear: float
) -> tuple[str, tuple[Card, Card]]:
    """Each answer is as likely as the other, if both have hands that `clear`ly belong to it."""
    sides = [[hand for hand in HANDS if sign * gains[hand] >= clear] for sign in (1, -1)]
    side = rng.choice([hands for hands in sides if hands])
    hand = rng.choice(sorted(side, key=lambda each: round(abs(gains[each]), 3))[:_NEAREST])
    return hand, COMBO_CARDS[rng.choice(HANDS[hand])]


def _heads_up(rng: Random, seats: tuple[int, ...], action: str, story: str) -> Question:
    depth = rng.choice(list(EDGES))
    decision = _solved(depth).decisions[seats]
    hand = rng.choice(rng.choice(EDGES[depth][len(seats) - 1]).split())
    cards = COMBO_CARDS[rng.choice(HANDS[hand])]
    gain = decision.gains[hand]
    result = f"{'gains' if gain > 0 else 'loses'} {fixed(abs(gain), 2)} big blinds"
    return Question(
        Scene([("Stacks", f"{depth} big blinds")], cards),
        f"You are heads-up, with no ante. {story}",
        f"By the Nash ranges, {action.lower()} or fold?",
        Key(
            "choice",
            action if gain > 0 else "Fold",
            options=(action, "Fold"),
            reason=f"Against folding, a {action.lower()} with {hand} {result}.",
        ),
        [Note(f"At this depth, {percent(decision.share)} of hands {action.lower()}.")],
        "push-fold",
        {
            "stacks": f"{depth} {depth}",
            "hand": hand,
            "situation": " ".join(("BTN", "BB")[: len(seats)]),
        },
    )


def push(rng: Random) -> Question:
    return _heads_up(rng, (0,), "Push", "You are first to act, in the small blind.")


def call(rng: Random) -> Question:
    return _heads_up(rng, (0, 1), "Call", "The small blind shoves, and you are in the big blind.")


def bubble_call(rng: Random) -> Question:
    stacks = rng.sample(range(1000, 6500, 500), 4)
    price = bubble(stacks, Stakes(200, 400), _PRIZES, shover=2, caller=3)
    calls = price.against("random")
    gains = {hand: gain for hand, (_, gain) in calls.items()}
    hand, cards = _near_the_edge(rng, gains, (price.win - price.lose) * 0.02)
    needs = (
        f"{percent(price.call_equity)}, where pot odds ask for {percent(price.call_equity_chips)}"
    )
    return Question(
        Scene(list(zip(("CO", "BTN", "SB", "You, BB"), map(number, stacks), strict=True)), cards),
        "Four are left, for $500, $300 and $200. The blinds are 200 and 400. It folds to the "
        "small blind, who shoves any two cards.",
        "By ICM, call or fold?",
        Key(
            "choice",
            "Call" if gains[hand] > 0 else "Fold",
            options=("Call", "Fold"),
            reason=f"{hand} has {percent(calls[hand][0])} equity.",
        ),
        [Note(f"The call needs {needs}.")],
        "bubble",
        {
            "stacks": " ".join(map(str, stacks)),
            "payouts": " ".join(f"${prize}" for prize in _PRIZES),
            "big_blind": "400",
            "shover": "SB",
            "caller": "BB",
            "range": "random",
            "hand": hand,
        },
    )
