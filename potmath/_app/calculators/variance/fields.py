"""The variance calculator's form."""

import re
from dataclasses import dataclass
from fractions import Fraction

from potmath._app.forms.form import Field, Form
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.forms.swings import BUY_INS, RISK, SEED, read_signed
from potmath._app.views.controls import Option, Slider
from potmath._app.views.formats import counted, number
from potmath.errors import InputError, quoted
from potmath.numbers import read_large, tidy

_PER_100 = re.compile(r" ?(bbs?|big blinds?)? ?((/|per) ?100( hands)?)?$")
_BIG_BLINDS = re.compile(r" ?(bbs?|big blinds?)$")
_FASTEST = 100_000


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _RateField(Field[Fraction]):
    """Big blinds per 100 hands."""

    positive: bool = False

    counts_chips = False

    def read(self, text: str, form: Form) -> Fraction:
        plain = tidy(text)
        # In `1/100` the slash is a fraction's.
        digits = _PER_100.sub("", plain) if re.search("[a-z]", plain) else plain
        rate = read_signed(digits, text, form.warn)
        if rate is None:
            raise InputError(f"{quoted(text)} is not a number of big blinds per 100 hands.")
        if self.positive and rate <= 0:
            raise InputError(f"{quoted(text)} is not more than 0, but poker results always vary.")
        if abs(rate) > _FASTEST:
            raise InputError(f"{quoted(text)} is past the limit of {_FASTEST:,} bb per 100 hands.")
        return rate

    def describe(self, value: Fraction, _form: Form) -> str:
        return f"{number(value)} bb per 100 hands"

    def position(self, value: Fraction, _form: Form) -> Fraction:
        return value


class _BigBlinds(Field[Fraction]):
    """Big blinds, or buy-ins in any field but the one that sets their size."""

    counts_chips = False

    def read(self, text: str, form: Form) -> Fraction:
        plain = tidy(text)
        buy_in = None if self is BUY_IN else form[BUY_IN]  # `describe` needs it to be sound
        in_buy_ins = buy_in and BUY_INS.search(plain)
        digits = (BUY_INS if in_buy_ins else _BIG_BLINDS).sub("", plain)
        amount = read_large(digits, text, form.warn)
        if amount is None:
            raise InputError(
                f"{quoted(text)} is not a number of big blinds. Divide money by the big blind."
            )
        if amount == 0:
            raise InputError(f"{quoted(text)} is zero. It must be more than that.")
        return amount * buy_in if buy_in and in_buy_ins else amount

    def describe(self, value: Fraction, form: Form) -> str:
        buy_ins = "" if self is BUY_IN else f", {counted(value / form[BUY_IN], 'buy-in')}"
        return f"{number(value)} bb{buy_ins}"


RATE_IS = ChoiceField(
    "rate_is",
    "Your question",
    default="assumed",
    options=(
        Option("What lies ahead?", "assumed"),
        Option("Am I a winner?", "observed"),
    ),
)
WIN_RATE = _RateField(
    "win_rate", "Win rate", "Big blinds per 100 hands, after rake.", slider=Slider(-10, 20, 0.5)
)
SD = _RateField(
    "sd",
    "Standard deviation",
    "Big blinds per 100 hands, from your tracker.",
    positive=True,
    slider=Slider(40, 200, 5),
)
HANDS = Count(
    "hands",
    "Hands",
    least=1,
    most=10**9,
    presets=(Option("10k", "10,000"), Option("100k", "100,000"), Option("1M", "1,000,000")),
)
BANKROLL = _BigBlinds("bankroll", "Bankroll", "Big blinds, or like 30 buy-ins.", optional=True)
BUY_IN = _BigBlinds("buy_in", "Buy-in", "In big blinds.", default="100", folded=True)

FIELDS = (RATE_IS, WIN_RATE, SD, HANDS, BANKROLL, RISK, BUY_IN, SEED)
