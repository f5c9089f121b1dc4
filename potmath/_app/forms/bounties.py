"""The field for the bounties in a knockout tournament."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath._app.forms.form import Field, Form
from potmath._app.forms.pasted import read_rows
from potmath._app.forms.payouts import PAYOUTS, Prizes
from potmath._app.forms.stakes import BIG_BLIND
from potmath._app.forms.tournament import Players, Stacks
from potmath._app.views import controls
from potmath._app.views.actions import Actions, Button
from potmath._app.views.controls import Control
from potmath._app.views.formats import counted
from potmath._app.views.markup import Html
from potmath.errors import InputError, blaming, quoted
from potmath.play import Size
from potmath.tournament import MOST_PLAYERS


class Heads(NamedTuple):
    sizes: list[Size]
    names: list[str]


class _Bounties(Field[Heads]):
    def read(self, text: str, form: Form) -> Heads:
        rows = read_rows(text, form.warn, MOST_PLAYERS, "bounty")
        if any(row.size.kind != "chips" for row in rows):
            raise InputError(f"{quoted(text)} is not a list of bounties, like $20 $35 $20.")
        if len({row.size.unit for row in rows} - {""}) > 1:
            raise InputError(f"{quoted(text)} mixes units. Write every bounty in the same one.")
        return Heads([row.size for row in rows], [row.name for row in rows])

    def describe(self, value: Heads, _form: Form) -> str:
        amounts, unit = [size.number for size in value.sizes], _unit(value)
        shown = Prizes(amounts, "" if unit == "bb" else unit).listed(amounts)
        each = " on every head" if len(amounts) == 1 else ""
        return f"{shown}{' big blinds' * (unit == 'bb')}{each}. A knockout pays half at once."

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)


BOUNTIES = _Bounties(
    "bounties",
    "Bounties",
    "The whole amount on each head, in the order of the stacks, or one for all. "
    "A knockout pays half at once.",
    optional=True,
    folded=True,
)


def _unit(heads: Heads) -> str:
    return max(size.unit for size in heads.sizes)


def _players(form: Form) -> list[Players]:
    found = (form.get(field) for field in form.fields.values() if isinstance(field, Stacks))
    return [players for players in found if players]


def bounties_of(form: Form) -> list[Fraction]:
    """One for each player, or none. They are in the prizes' unit or, with no prizes, in chips."""
    heads, names = form.get(BOUNTIES), [name for each in _players(form) for name in each.names]
    if heads is None:
        if _pasted(form):
            form.warn("The pasted rows have bounties. They count only if given under Bounties.")
        return []
    with blaming(BOUNTIES.name):
        amounts = _amounts(heads, form) if any(size.number for size in heads.sizes) else []
        return _in_order(amounts, heads.names, names) if amounts else []


def _amounts(heads: Heads, form: Form) -> list[Fraction]:
    prizes, unit = form.get(PAYOUTS), _unit(heads)
    if prizes is None and unit == "bb":
        return [size.number * form[BIG_BLIND] for size in heads.sizes]
    if prizes is None:
        cause = "The bounties count only once you give the payouts, or their worth like 8bb."
        if not form.on_page:
            raise InputError(cause)
        form.warn(cause)
        return []
    if prizes.unit == "%" or unit == "bb" or (unit and prizes.unit not in ("", unit)):
        raise InputError("Give the bounties and the payouts as amounts of the same money.")
    return [size.number for size in heads.sizes]


def _in_order(
    amounts: list[Fraction], heads: Sequence[str], names: Sequence[str]
) -> list[Fraction]:
    if len(amounts) == 1:
        return amounts * len(names)
    if len(amounts) != len(names):
        raise InputError(
            f"There are {counted(len(names), 'player')} and {len(amounts):,} bounties. "
            "Give one for each player, or one for all."
        )
    by_name = dict(zip(heads, amounts, strict=True))
    is_named = len(by_name) == len(names) and by_name.keys() == set(names)
    return [by_name[name] for name in names] if is_named else amounts


def _pasted(form: Form) -> str:
    bounties = [bounty for players in _players(form) for bounty in players.bounties]
    return "; ".join(bounty or "0" for bounty in bounties) if any(bounties) else ""


def bounty_offer(form: Form) -> Iterator[Actions]:
    """A button that copies the bounties out of pasted rows."""
    if (pasted := _pasted(form)) and pasted != form.text(BOUNTIES):
        yield Actions("", [Button("Count the pasted bounties", {BOUNTIES.name: pasted})])
