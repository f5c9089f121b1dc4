"""The preflop solver's form, and the game that it describes."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from potmath._app.forms import preflop
from potmath._app.forms.amounts import RAKE, rake_of
from potmath._app.forms.form import Field, Form
from potmath._app.forms.preflop import ACTIONS, PLAYERS, RAKE_CAP, STACKS, RaiseSize
from potmath._app.forms.stakes import (
    ANTE,
    BIG_BLIND,
    BIG_BLIND_ANTE,
    SMALL_BLIND,
    STRADDLE,
    stakes_of,
)
from potmath.errors import InputError, blaming_instead, quoted
from potmath.preflop_solver import PreflopGame
from potmath.ranges import HANDS, Range


class _StartingHand(Field[str]):
    def read(self, text: str, form: Form) -> str:
        combos = Range.parse(text, form.warn).weights.keys()
        hand = next((name for name, each in HANDS.items() if combos and combos <= set(each)), "")
        if not hand:
            raise InputError(f"{quoted(text)} is not one hand. Write it like AKs, 77 or Ah Kd.")
        return hand

    def describe(self, value: str, _form: Form) -> str:
        return value


SEAT = replace(preflop.SEAT, label="Seat to act")
HAND = _StartingHand("hand", "Hand", "Like A5s or Ah Kd.", optional=True)
STACK = replace(
    preflop.STACK, label="Stack", hint="Everyone's, before blinds and antes. 100 bb if blank."
)
OPEN = RaiseSize(
    "open",
    "Open to",
    "Like 2.5x. Blank for a size that suits the depth.",
    optional=True,
    folded=True,
)
FIELDS: Sequence[Field[Any]] = (
    *(ACTIONS, SEAT, HAND, OPEN, STACK, STACKS, replace(PLAYERS, most=9)),
    *(BIG_BLIND, SMALL_BLIND, ANTE, BIG_BLIND_ANTE, STRADDLE, RAKE, RAKE_CAP),
)


def game_of(form: Form, stacks: Sequence[Fraction]) -> PreflopGame:
    listed = STACKS if form.get(STACKS) else STACK
    with blaming_instead({"stacks": listed.name, "players": listed.name}):
        game = PreflopGame(stacks, stakes_of(form), rake_of(form))
    if (size := form.get(OPEN)) is None:
        return game
    if size.kind == "all-in":
        return replace(game, open=max(*stacks, 2 * game.start.faced))
    return replace(game, open=game.start.total_of(size))
