"""The form of the price calculator."""

from fractions import Fraction

from potmath._app.forms.amounts import RAKE
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import RangeField
from potmath._app.forms.numbers import Percentage
from potmath._app.forms.preflop import ACTIONS, PLAYERS, RAKE_CAP, SEAT, STACK, RaiseSize
from potmath._app.forms.stakes import (
    ANTE,
    BIG_BLIND,
    BIG_BLIND_ANTE,
    SMALL_BLIND,
    STRADDLE,
)
from potmath.errors import InputError, blaming
from potmath.play import Betting
from potmath.play.notation import (
    WrittenMove,
    legal_action,
)

RAISE_TO = RaiseSize("raise_to", "You raise to", "The total, 3x or all-in.", optional=True)
EQUITY = Percentage("equity", "Your equity", "If you call.", optional=True, folded=True)
REALISATION = Percentage(
    "realisation", "Equity realised", "Below 100% out of position.", optional=True, most=3
)
HAND = RangeField("hand", "Your hand", "Like A5s or AhKd.", optional=True)
VERSUS = RangeField(
    "versus", "Their range", "Of those in the pot. Typical if blank.", optional=True, folded=True
)
CALLING = RangeField(
    "calling_range", "Calls a shove", "The hands that call your all-in.", optional=True, folded=True
)
FIELDS = (
    *(ACTIONS, SEAT, RAISE_TO, REALISATION, HAND, PLAYERS, STACK),
    *(
        BIG_BLIND,
        SMALL_BLIND,
        ANTE,
        BIG_BLIND_ANTE,
        STRADDLE,
        VERSUS,
        CALLING,
        EQUITY,
        RAKE,
        RAKE_CAP,
    ),
)


def raise_total(form: Form, betting: Betting) -> Fraction | None:
    if (size := form.get(RAISE_TO)) is None:
        return None
    with blaming(RAISE_TO.name):
        action = legal_action(WrittenMove("raise", size, form.text(RAISE_TO).strip()), betting)
        if not action.aggressive:
            raise InputError("There is no raise to make: a call puts a player all-in.")
    return action.amount
