"""The tournament variance calculator's form."""

import re
from fractions import Fraction

from potmath._app.forms.amounts import Amount, note_unit
from potmath._app.forms.form import Field, Form
from potmath._app.forms.numbers import Count, Percentage
from potmath._app.forms.payouts import Payouts, Prizes
from potmath._app.forms.swings import BUY_INS, RISK, SEED
from potmath._app.views import controls
from potmath._app.views.actions import Button
from potmath._app.views.controls import Control, Option
from potmath._app.views.formats import counted, number, short_percent
from potmath._app.views.markup import Html
from potmath.errors import InputError, blaming_instead, quoted
from potmath.numbers import exact, read_count, read_probability, tidy
from potmath.play import Size
from potmath.variance import MOST_TOURNAMENTS, typical_payouts

_TYPICAL = re.compile(r"typical|(?:typical,? )?top ([\d.,]+ ?%)", re.IGNORECASE)
_USUAL_POOL = (0.7, 1.3)  # as a share of the entries


class _BuyIn(Amount):
    """One amount, or a buy-in and its fee, like `$10+$1`."""

    def read(self, text: str, form: Form) -> Fraction:
        return sum(self.parts(text, form), Fraction(0))

    def parts(self, text: str, form: Form) -> list[Fraction]:
        first, *rest = tidy(text).strip("+").split("+") if re.search(r"[^eE]\+", text) else [text]
        added = Amount(self.name, self.label, zero=True)
        return [super().read(first, form), *(added.read(part, form) for part in rest)]

    def describe(self, value: Fraction, _form: Form) -> str:
        return f"{number(value)} with the fee"


class _Fee(Percentage):
    """Left blank, it is the fee that is written in the cost, if there is one."""

    def read(self, text: str, form: Form) -> Fraction:
        share, cost = super().read(text, form), form[COST]
        _, *added = COST.parts(form.text(COST).strip(), form)
        if not added:
            return share
        if not form.text(self).strip():
            return added[-1] / cost
        if abs(share - added[-1] / cost) > 0.005:
            form.warn(f"The fee is {short_percent(share)} as given, and not the one in the cost.")
        return share


class _Bankroll(Amount):
    def read(self, text: str, form: Form) -> Fraction:
        plain = tidy(text)
        if BUY_INS.search(plain):
            bankroll = read_count(BUY_INS.sub("", plain), form.warn) * form[COST]
        else:
            bankroll = super().read(text, form)
        if bankroll < form[COST]:
            raise InputError(f"{quoted(text)} is less than one entry. Write it like 100 buy-ins.")
        return bankroll

    def describe(self, value: Fraction, form: Form) -> str:
        return f"{number(value)}, {counted(value / form[COST], 'buy-in')}"


class _Return(Field[Fraction]):
    """A percentage that may be negative."""

    counts_chips = False

    def read(self, text: str, form: Form) -> Fraction:
        size = tidy(text).removeprefix("-")
        if size == tidy(text):
            return read_probability(text, form.warn)
        return -read_probability(size, form.warn)

    def describe(self, value: Fraction, _form: Form) -> str:
        return f"{short_percent(value, 2)} of the cost"


class _FieldPayouts(Payouts):
    """Prizes in money. Percentages and typical tables share out the pool."""

    def read(self, text: str, form: Form) -> Prizes:
        entrants, entries = form[ENTRANTS], form[ENTRANTS] * form[COST]
        pool = entries * (1 - form[FEE])
        if pool == 0:
            raise InputError("A fee of 100% leaves no prizes.", FEE.name)
        if typical := _TYPICAL.fullmatch(text):
            paid = read_probability(typical[1] or "15%", form.warn)
            with blaming_instead({"paid": self.name}):
                table = typical_payouts(entrants, pool, paid)
            exactly = {amount: exact(amount) for amount in set(table)}
            return Prizes([exactly[amount] for amount in table], _currency(form))
        typed = super().read(text, form)
        amounts, unit = typed.amounts, typed.unit
        if (places := sum(map(bool, amounts))) > entrants:
            raise InputError(f"{places:,} places are paid, but there are {entrants:,} entrants.")
        if unit == "%":
            amounts, unit = [pool * amount / 100 for amount in amounts], ""
        note_unit(Size("chips", amounts[0], unit), form)
        if not _USUAL_POOL[0] <= sum(amounts) / entries <= _USUAL_POOL[1]:
            form.warn(
                f"The payouts add up to {number(sum(amounts))}, but the entries to "
                f"{number(entries)}. List every paid place, and give percentages their % sign."
            )
        return Prizes(amounts, unit or _currency(form))

    def describe(self, value: Prizes, _form: Form) -> str:
        first, last = value.money(value.amounts[0]), value.money(value.amounts[-1])
        return f"{counted(len(value.amounts), 'place')} paid, from {first} to {last}"

    def control(self, control: Control) -> Html:
        one_table = Button("Sit and go", {self.name: "50% 30% 20%", ENTRANTS.name: "9"})
        return controls.lines_box(control, self.presets, one_table.html())


def _currency(form: Form) -> str:
    return next(iter(form.units), "") if len(form.units) == 1 else ""


def is_typical(form: Form) -> bool:
    return bool(_TYPICAL.fullmatch(form.text(PAYOUTS).strip()))


ENTRANTS = Count("entrants", "Entrants", "With re-entries.", least=2, most=100_000)
COST = _BuyIn("cost", "Cost to enter", "The buy-in and its fee, like $20+$2.")
PAYOUTS = _FieldPayouts(
    "payouts",
    "Payouts",
    "From first place down, or a lobby's rows, or a typical table like top 15%.",
    presets=(
        *(Option(f"Typical, {paid} paid", f"typical top {paid}") for paid in ("10%", "15%", "20%")),
    ),
)
ROI = _Return("roi", "Your ROI", "Average profit as a share of the cost, like 20% or −5%.")
TOURNAMENTS = Count("tournaments", "Tournaments", least=1, most=MOST_TOURNAMENTS)
BANKROLL = _Bankroll("bankroll", "Bankroll", "Money, or like 100 buy-ins.", optional=True)
FEE = _Fee(
    "fee",
    "Fee, as a share of the cost",
    "It sets the pool for typical or percentage payouts.",
    default="10%",
    folded=True,
)

FIELDS = (ENTRANTS, COST, PAYOUTS, ROI, TOURNAMENTS, BANKROLL, RISK, FEE, SEED)
