"""Fields for chips and bet sizes, and the ones that many calculators share."""

from dataclasses import dataclass
from fractions import Fraction

from potmath._app.forms.form import Field, Form
from potmath._app.forms.numbers import Percentage
from potmath._app.views import controls
from potmath._app.views.controls import Control, Option, Slider
from potmath._app.views.formats import in_unit, number, short_percent
from potmath._app.views.markup import Html
from potmath.betting import Rake
from potmath.errors import InputError, quoted
from potmath.numbers import Chips, within_limit
from potmath.play import Size, read_size, read_sizes
from potmath.sizing import pots_before


def _spelt(chips: Chips, form: Form) -> str:
    return in_unit(number(chips), form.unit)


def note_unit(size: Size, form: Form) -> None:
    if size.unit:
        form.units.add(size.unit)
    if len(form.units) > 1:
        units = " and ".join(sorted(form.units))
        form.warn(f"Amounts are in both {units}. They were not converted: use one unit throughout.")


def _sized(text: str, form: Form) -> Size:
    size = read_size(text, form.warn)
    note_unit(size, form)
    return size


def _checked(size: Size, chips: Fraction, text: str, *, zero: bool = False) -> Fraction:
    if size.kind == "all-in":
        raise InputError(f"{quoted(text)} could be any amount. Write it in chips.")
    if chips == 0 and not zero:
        raise InputError(f"{quoted(text)} is zero. It must be more than that.")
    return within_limit(chips, text)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _ChipsField(Field[Fraction]):
    """It may be `all-in` if `stack_after` lists the wagers that come out of the stack before it."""

    zero: bool = False
    stack_after: tuple[Field[Fraction], ...] | None = None

    def _size(self, text: str, form: Form) -> Size:
        size = _sized(text, form)
        if self.stack_after is None or size.kind != "all-in":
            return size
        return _all_in_as_chips(size, form, -sum(form[each] for each in self.stack_after))


class Amount(_ChipsField):
    """Chips that cannot be given as a share of the pot."""

    def read(self, text: str, form: Form) -> Fraction:
        size = self._size(text, form)
        if size.kind in ("pot", "times"):
            raise InputError(f"{quoted(text)} is a share. Write this one in chips, like 100.")
        return _checked(size, size.number, text, zero=self.zero)

    def describe(self, value: Fraction, form: Form) -> str:
        return _spelt(value, form)


POT = Amount("pot", "Pot before the bet", "Leave the bet out.")
_STACK = Amount("stack", "Stack")  # stands for whichever field of this name a form has


def _all_in_as_chips(size: Size, form: Form, beyond_stack: Chips = 0) -> Size:
    """`all-in` as the form's stack plus `beyond_stack`. Any other size stays as it is."""
    if size.kind != "all-in" or _STACK.name not in form.fields:
        return size
    if (stack := form.get(_STACK)) is None:
        raise InputError("“all-in” could be any amount. Give the stack, or write it in chips.")
    return Size.chips(max(stack + beyond_stack, 0))


class Wager(_ChipsField):
    """Chips, or a share of the pot."""

    def read(self, text: str, form: Form) -> Fraction:
        size = self._size(text, form)
        return _checked(size, size.as_bet(form[POT]), text, zero=self.zero)

    def describe(self, value: Fraction, form: Form) -> str:
        return f"{_spelt(value, form)}, {short_percent(value / form[POT])} pot"

    def position(self, value: Fraction, form: Form) -> Fraction:
        return 100 * value / form[POT]


BET = Wager(
    "bet",
    "Bet",
    "Chips, or a share of the pot like 75% or 2/3.",
    stack_after=(),
    slider=Slider(5, 200, suffix="%"),
    presets=(
        Option("¼", "1/4"),
        Option("⅓", "1/3"),
        Option("½", "1/2"),
        Option("⅔", "2/3"),
        Option("¾", "3/4"),
        Option("Pot", "pot"),
        Option("2×", "2x pot"),
    ),
)


class Raise(Field[Fraction]):
    """The total of a raise: chips, a multiple of the bet, or a share of the pot after calling."""

    def read(self, text: str, form: Form) -> Fraction:
        size = _all_in_as_chips(_sized(text, form), form, form[BET])
        return _checked(size, size.as_raise(form[BET], form[POT] + 2 * form[BET]), text)

    def describe(self, value: Fraction, form: Form) -> str:
        return f"{_spelt(value, form)} in all, {number(value / form[BET])}× the bet"


class StreetBets(Field[list[Fraction]]):
    """One called bet a street. A share is of the pot as it has grown by then."""

    def read(self, text: str, form: Form) -> list[Fraction]:
        sizes = read_sizes(text, form.warn)
        if not 1 <= len(sizes) <= 3:
            raise InputError(
                f"{quoted(text)} has {len(sizes)} bets. Give one to three, ending with the river."
            )
        bets: list[Fraction] = []
        for size in sizes:
            note_unit(size, form)
            if size.number == 0:
                raise InputError(f"{quoted(text)} has a bet of zero. Leave a checked street out.")
            bet = _all_in_as_chips(size, form, -sum(bets))
            if bet.number == 0:
                raise InputError(f"{quoted(text)} has no chips left for its all-in.")
            bets.append(_checked(bet, bet.as_bet(form[POT] + 2 * sum(bets)), text))
        return bets

    def describe(self, value: list[Fraction], form: Form) -> str:
        streets = zip(value, pots_before(form[POT], value), strict=True)
        return ", ".join(f"{number(bet)} ({short_percent(bet / pot)})" for bet, pot in streets)

    def control(self, control: Control) -> Html:
        return controls.text_box(control, None, self.presets, wide=True)


RAKE = Percentage("rake", "Rake", "The house's share of the pot.", optional=True, folded=True)
RAKE_CAP = Amount(
    "rake_cap", "Rake cap", "The most the house takes.", optional=True, folded=True, zero=True
)


def rake_of(form: Form) -> Rake:
    rate, cap = form.get(RAKE), form.get(RAKE_CAP)
    if rate is None and cap:
        form.warn("The rake cap does nothing without a rake percentage.")
    return Rake(rate or 0, cap)
