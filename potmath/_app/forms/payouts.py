"""The field for a tournament's prizes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from potmath._app.forms.form import Field, Form
from potmath._app.forms.pasted import LobbyRow, read_rows
from potmath._app.views import controls
from potmath._app.views.controls import Control, Option
from potmath._app.views.formats import apportioned, counted, fixed, number, shortened
from potmath._app.views.markup import Html
from potmath.errors import InputError, quoted
from potmath.numbers import Number

MOST_PRIZES = 10_000
TYPICAL_PAYOUTS = (
    Option("Winner takes all", "100%"),
    Option("Typical top 2", "65% 35%"),
    Option("Typical top 3", "50% 30% 20%"),
    Option("Typical top 5", "40% 25% 16% 11% 8%"),
    Option("Typical top 9", "30% 20% 14% 10% 8% 6% 5% 4% 3%"),
)


class Prizes:
    """From first place down. `unit` is a currency sign, `%` or nothing: 50% is the amount 50."""

    def __init__(self, amounts: list[Fraction], unit: str = "") -> None:
        self.amounts, self.unit = amounts, unit
        self._places = 0 if max(amounts) >= 10_000 else 2

    def money(self, amount: Number, places: int | None = None) -> str:
        """An amount in the prizes' unit. Large prizes go without their pence."""
        figure = fixed(amount, self._places if places is None else places)
        if self.unit == "%":
            return f"{figure}%"
        return f"−{self.unit}{figure[1:]}" if figure[0] == "−" else f"{self.unit}{figure}"

    def named(self, amount: Number) -> str:
        """A gain or a loss, in words that tell it from chips."""
        kind = {"": " in prize money", "%": " of the prize pool"}.get(self.unit, "")
        return self.money(amount, 2) + kind

    def short(self, amount: Fraction) -> str:
        return self.money(amount, 0 if amount.denominator == 1 else 2)

    def listed(self, amounts: Sequence[Fraction]) -> str:
        return shortened(amounts, self.short)

    def shared(self, shares: Sequence[float]) -> list[Fraction]:
        """Rounded as `money` shows them, so that they still add up to the whole."""
        return apportioned(shares, self._places)


class Payouts(Field[Prizes]):
    """Amounts or percentages, as a list or as a lobby's rows, such as `4-6 $100`."""

    def read(self, text: str, form: Form) -> Prizes:
        rows = read_rows(text, form.warn, MOST_PRIZES, "prize")
        units = {"%" if row.size.kind == "pot" else row.size.unit for row in rows}
        if any(row.size.kind not in ("pot", "chips") for row in rows) or "bb" in units:
            raise InputError(f"{quoted(text)} is not a list of prizes. Write it like 50 30 20.")
        if len(units - {""}) > 1 or units == {"%", ""}:
            raise InputError(f"{quoted(text)} mixes units. Write every prize in the same one.")
        prizes = Prizes(_by_place(rows), max(units, default=""))
        if not any(prizes.amounts):
            raise InputError(f"{quoted(text)} has no prize above 0.")
        words = next((row.name for row in rows if row.name), "")
        if words and not all(row.name and row.places for row in rows):
            form.warn(f"Only the amounts count as prizes. Words like {quoted(words)} do not.")
        if prizes.unit == "%" and sum(prizes.amounts) > 101:
            form.warn(f"The payouts add up to {number(sum(prizes.amounts))}%, more than the pool.")
        steps = enumerate(pairwise(prizes.amounts), 2)
        if place := next((place for place, (above, below) in steps if below > above), 0):
            form.warn(
                f"The payouts rise: place {place} gets more than place {place - 1}. "
                "They should run from first place down."
            )
        return prizes

    def describe(self, value: Prizes, _form: Form) -> str:
        total = sum(value.amounts, Fraction(0))
        paid = counted(len(value.amounts), "place")
        return f"{paid} paid, {value.short(total)} in all: {value.listed(value.amounts)}"

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)


def _by_place(rows: list[LobbyRow]) -> list[Fraction]:
    amounts: list[Fraction] = []
    if all(row.places for row in rows):
        rows = sorted(rows, key=lambda row: row.places[0])
    for size, _, places, _ in rows:
        if places and places[0] != len(amounts) + 1:
            raise InputError(
                f"Place {places[0]:,} stands where place {len(amounts) + 1:,} should. "
                "List every place once, from first down."
            )
        if len(amounts) + len(places) > MOST_PRIZES:
            raise InputError(f"At most {MOST_PRIZES:,} places can be paid.")
        amounts += [size.number * 100 if size.kind == "pot" else size.number] * (len(places) or 1)
    return amounts


PAYOUTS = Payouts(
    "payouts",
    "Payouts",
    "From first place down, as amounts or percentages. You can paste a lobby's rows.",
    presets=TYPICAL_PAYOUTS,
)
