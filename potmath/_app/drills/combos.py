"""Questions about the combos that are left once some cards are seen."""

from collections.abc import Sequence
from random import Random

from potmath._app.drills import dealer
from potmath._app.drills.marking import Key, Mistake
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.cards import SUIT_WORDS
from potmath._app.views.formats import number
from potmath.cards import RANKS, SUITS, Card, spell
from potmath.ranges import Range


def combos(rng: Random) -> Question:
    hand = dealer.hole_cards(rng)
    # Most boards pair the hand, so that both it and the board have something to remove.
    paired = rng.random() < 3 / 4
    while True:
        board = dealer.plain_board(rng, 3, hand)
        if not paired or _ranks(board) & _ranks(hand):
            break
    seen = hand + board
    names, words = _target(rng, hand, board)
    target = Range.parse(",".join(names))
    answer = target.without(seen).combos
    errors = [
        Mistake("blockers-ignored", target.without(cards).combos, reason)
        for cards, reason in (
            ((), "That is the count with no cards seen. Remove the board and your own cards."),
            (board, "That removes the board, but your own cards are blockers too."),
            (hand, "That removes your own cards, but not those on the board."),
        )
    ]
    steps = [_step(name, seen) for name in names]
    if len(steps) > 1:
        parts = " + ".join(step.result for step in steps)
        steps.append(Sum("Sets", "the three together", parts, number(answer)))
    return Question(
        Scene(hand=hand, board=board),
        "Your opponent cannot hold a card that you can see.",
        f"How many combos of {words} are left?",
        Key("amount", answer, 0, errors),
        [Working(steps, "")],
        "range",
        {"range": ",".join(names), "board": spell(board), "dead": spell(hand)},
    )


def _ranks(cards: Sequence[Card]) -> set[int]:
    return {card // 4 for card in cards}


def _target(rng: Random, hand: Sequence[Card], board: Sequence[Card]) -> tuple[list[str], str]:
    """The hands to count, and what the question calls them."""
    shape = rng.choice(("any", "any", "suited", "pair", "sets"))
    if shape == "sets":
        return [RANKS[card // 4] * 2 for card in board], "sets"
    own = rng.choice(hand) // 4
    if shape == "pair":
        return [RANKS[own] * 2], RANKS[own] * 2
    other = rng.choice(sorted((_ranks(board[:2]) | {12, 11}) - {own}))
    name = RANKS[max(own, other)] + RANKS[min(own, other)]
    return (
        ([f"{name}s"], f"{name} suited")
        if shape == "suited"
        else ([name], f"{name}, in any suits,")
    )


def _step(name: str, seen: Sequence[Card]) -> Sum:
    first, second = (
        {suit for suit in range(len(SUITS)) if 4 * RANKS.index(rank) + suit not in seen}
        for rank in name[:2]
    )
    result = number(Range.parse(name).without(seen).combos)
    if name.endswith("s"):
        suits = " + ".join(SUIT_WORDS[suit] for suit in sorted(first & second))
        return Sum(name, "suits with both cards unseen", suits or "none", result)
    if name[0] == name[1]:
        left = len(first)
        return Sum(name, f"pairs from {left} unseen", f"{left} × {left - 1} / 2", result)
    formula = f"unseen {name[0]} × unseen {name[1]}"
    return Sum(name, formula, f"{len(first)} × {len(second)}", result)
