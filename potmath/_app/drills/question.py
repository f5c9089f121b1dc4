"""What a drill deals."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from potmath._app.drills.marking import Key
from potmath._app.views.blocks import Block
from potmath.cards import Card


class Scene(NamedTuple):
    """What is on the table. `figures` are labelled amounts, such as the pot."""

    figures: Sequence[tuple[str, str]] = ()
    hand: Sequence[Card] = ()
    board: Sequence[Card] = ()
    versus: Sequence[Card] = ()


class Question(NamedTuple):
    """`calculator` and `fields` are the same spot in a calculator, which gives the same answer."""

    scene: Scene
    story: str
    ask: str
    key: Key
    working: Sequence[Block]
    calculator: str
    fields: Mapping[str, str | Sequence[str]]


class QuestionKind(NamedTuple):
    """A kind of question, and the article of the course that teaches it."""

    title: str
    article: str
    deal: Callable[[Random], Question]


class Group(NamedTuple):
    """Kinds that are listed together, and can be practised as a mix."""

    title: str
    kinds: Mapping[str, QuestionKind]


_POTS = (12, 18, 20, 24, 30, 36, 40, 45, 48, 60, 72, 80, 90, 100, 120, 150, 180, 200, 240, 300)
_SIZES = (20, 25, 33, 33, 40, 50, 50, 60, 67, 67, 75, 75, 80, 100, 125, 150, 200)


def pot_and_bet(rng: Random) -> tuple[Fraction, Fraction]:
    """Whole chips, in the sizes that people bet."""
    pot = rng.choice(_POTS)
    step = 5 if pot >= 80 else 1
    return Fraction(pot), Fraction(step * round(pot * rng.choice(_SIZES) / (100 * step)))
