"""Sizing: the same share of the pot on each street, ending all-in."""

from fractions import Fraction
from random import Random

from potmath._app.drills.marking import POINT, Key, Mistake
from potmath._app.drills.question import Question, Scene
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import number, percent, short_percent
from potmath.numbers import Chips
from potmath.sizing import bets_for, geometric_fraction, pots_before

_SIZES = {
    "a third of the pot": Fraction(1, 3),
    "half the pot": Fraction(1, 2),
    "two thirds of the pot": Fraction(2, 3),
    "three quarters of the pot": Fraction(3, 4),
    "the pot": Fraction(1),
    "one and a half pots": Fraction(3, 2),
}
_POTS = (6, 8, 9, 10, 12, 16, 18, 20, 24, 27, 30, 32, 36, 40, 45, 48, 54, 60, 80, 90, 100)
_STREETS = {2: "the turn and river", 3: "the flop, turn and river"}
_LETTERS = "P is the pot, B the stack and n the streets left. Each call matches the bet."


def sizing(rng: Random) -> Question:
    """Every bet is a whole number, so that trying a size in your head is enough."""
    streets, words = rng.choice((2, 2, 3)), rng.choice(list(_SIZES))
    while True:
        pot = Fraction(rng.choice(_POTS))
        bets = bets_for(pot, [_SIZES[words]] * streets)
        if all(bet == int(bet) for bet in bets):
            return _size(pot, bets) if rng.random() < 3 / 5 else _stack(pot, bets, words)


def _street_steps(pot: Fraction, bets: list[Chips]) -> list[Sum]:
    names, size = ("Flop", "Turn", "River")[-len(bets) :], short_percent(bets[0] / pot)
    return [
        Sum(f"{name} bet", "size × pot", f"{size} × {before}", number(bet))
        for name, before, bet in zip(names, pots_before(pot, bets), bets, strict=True)
    ]


def _spot(pot: Fraction, bets: list[Chips]) -> dict[str, str]:
    return {"pot": str(pot), "stack": str(sum(bets)), "streets": str(len(bets))}


def _size(pot: Fraction, bets: list[Chips]) -> Question:
    stack, streets, answer = sum(bets), len(bets), bets[0] / pot
    errors = [
        Mistake(
            "pot-not-grown",
            stack / streets / pot,
            "That splits the stack evenly. The pot grows, so the later bets are larger.",
        ),
        Mistake(
            "call-not-added",
            2 * geometric_fraction(pot, stack / 2, streets),
            "That adds only your bet to the pot. Their call goes in too.",
        ),
    ]
    numbers = f"(({pot + 2 * stack} / {pot})^(1/{streets}) − 1) / 2"
    size = Sum("Size", "((1 + 2B / P)^(1/n) − 1) / 2", numbers, percent(answer))
    return Question(
        Scene([("Pot", str(pot)), ("Effective stack", str(stack))]),
        f"You will bet one share of the pot on {_STREETS[streets]}, and be called.",
        "What share ends exactly all-in?",
        Key("percentage", answer, 4 * POINT, errors, most=10),
        [Working([size, *_street_steps(pot, bets)], _LETTERS)],
        "geometric",
        _spot(pot, bets),
    )


def _stack(pot: Fraction, bets: list[Chips], words: str) -> Question:
    stack, streets = sum(bets), len(bets)
    errors = [
        Mistake(
            "pot-not-grown",
            streets * bets[0],
            "That repeats the first bet. The pot grows, and each bet grows with it.",
        ),
        Mistake(
            "call-not-added",
            pot * (1 + bets[0] / pot) ** streets - pot,
            "That adds only your bet to the pot. Their call goes in too.",
        ),
    ]
    total = Sum("In all", "the bets together", " + ".join(map(number, bets)), number(stack))
    return Question(
        Scene([("Pot", str(pot)), ("Each bet", short_percent(bets[0] / pot, 0))]),
        f"You bet {words} on {_STREETS[streets]}, and are called each time.",
        "How much do you bet in all?",
        Key("amount", stack, round(stack / 30), errors),
        [Working([*_street_steps(pot, bets), total], "Each call matches the bet.")],
        "geometric",
        _spot(pot, bets),
    )
