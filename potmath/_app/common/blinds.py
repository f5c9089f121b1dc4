"""Noticing blinds that were entered as a pot, which prices the big blind's call wrongly."""

from collections.abc import Iterator
from fractions import Fraction

from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Actions, Link
from potmath._app.views.blocks import Block, Sentence
from potmath._app.views.formats import number, percent
from potmath.betting import Spot
from potmath.numbers import exact
from potmath.play import chips_text

_BLINDS = Fraction(3, 2)  # in big blinds, and less than any pot after the flop
_USUAL_BIG_BLINDS = {Fraction(10) ** power * first for power in range(-2, 5) for first in (1, 2, 4)}
_LARGEST_OPEN = 6  # big blinds


def _big_blind(spot: Spot) -> Fraction | None:
    """The big blind, if the pot and the bet could be the blinds and an open."""
    big = exact(spot.pot) / _BLINDS
    fits = 2 * big <= spot.bet and (big == 1 or spot.bet <= _LARGEST_OPEN * big)
    plain = spot.raise_to is None and not spot.callers
    return big if big in _USUAL_BIG_BLINDS and fits and plain else None


def blind_doubts(spot: Spot) -> list[Doubt]:
    if _big_blind(spot) != 1:
        return []
    warning = "A pot of 1.5 looks like the blinds. If you posted one, use the preflop calculator."
    return [Doubt("blinds", "Not for the blinds.", warning)]


def blind_pointer(spot: Spot) -> Iterator[Block]:
    if (big := _big_blind(spot)) is None:
        return
    # To the big blind, an open is a raise of its blind, with the small blind as the pot.
    price = Spot(big / 2, big, raise_to=spot.bet).call_equity
    yield Sentence(
        f"If this is a raise to {number(spot.bet)} before the flop, the big blind owes only "
        f"{number(spot.bet - big)}, and needs {percent(price)}."
    )
    action = f"BTN raises to {chips_text(spot.bet)}"
    fields = {"actions": action, "seat": "BB", "big_blind": "" if big == 1 else chips_text(big)}
    if spot.bet > 100 * big:
        fields["stack"] = chips_text(spot.bet)
    yield Actions("", [Link("Price it before the flop", "preflop", fields)])
