"""Fields for a tournament's stacks, seats and hands."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from potmath._app.forms import stakes
from potmath._app.forms.amounts import note_unit
from potmath._app.forms.form import Field, Form
from potmath._app.forms.pasted import read_rows
from potmath._app.views import controls
from potmath._app.views.controls import Control
from potmath._app.views.formats import counted, number, shortened
from potmath._app.views.grid import fullness
from potmath._app.views.markup import Html
from potmath.errors import InputError, quoted
from potmath.play import seat_names
from potmath.ranges import Range


class Players(NamedTuple):
    """Names and bounties are as they were pasted, and otherwise blank."""

    stacks: list[Fraction]
    names: list[str]
    bounties: list[str]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Stacks(Field[Players]):
    """A list, or a lobby's rows. On a form with blinds, a stack may be in big blinds."""

    counts: range

    def read(self, text: str, form: Form) -> Players:
        rows, stacks = read_rows(text, form.warn, self.counts[-1]), []
        for size, _, places, _ in rows:
            if size.kind != "chips" or len(places) > 1:
                raise InputError(f"{quoted(text)} is not a list of stacks, like 5000 3000 2000.")
            if BIG_BLIND.name in form.fields:
                stacks.append(stakes.chips_of(size, form))
            else:
                note_unit(size, form)
                stacks.append(size.number)
        if len(stacks) not in self.counts:
            raise InputError(
                f"{quoted(text)} is {counted(len(stacks), 'stack')}. "
                f"Give {self.counts[0]} to {self.counts[-1]:,}, with spaces between them."
            )
        return Players(stacks, [row.name for row in rows], [row.bounty for row in rows])

    def describe(self, value: Players, _form: Form) -> str:
        stacks, names, _ = value
        each = shortened(range(len(stacks)), lambda at: f"{names[at]} {number(stacks[at])}".strip())
        return f"{counted(len(stacks), 'player')}, {number(sum(stacks))} in all: {each}"

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)


class SeatedStacks(Stacks):
    """The stacks at one table, in the order that they act."""

    def read(self, text: str, form: Form) -> Players:
        players = super().read(text, form)
        form[BIG_BLIND]  # The description needs it, so any fault in it must come up here.
        if any(players.names):
            form.warn("Pasted rows are seated in their order, so the last two post the blinds.")
        return players

    def describe(self, value: Players, form: Form) -> str:
        seats = zip(seat_names(len(value.stacks)), value.names, value.stacks, strict=True)
        depths = (
            f"{seat}{name and f' ({name})'} {number(stack / form[BIG_BLIND], 1)}"
            for seat, name, stack in seats
        )
        return f"In big blinds: {', '.join(depths)}"


class StartingHand(Field[str]):
    def read(self, text: str, form: Form) -> str:
        hands = list(fullness(Range.parse(text, form.warn).weights))
        if len(hands) != 1:
            raise InputError(f"{quoted(text)} is not one hand. Write it like A5s, KQo, 77 or AhKd.")
        return hands[0]

    def describe(self, value: str, _form: Form) -> str:
        return value


SEATING = "In the order that they act, ending with the small and big blinds, before they post."
BIG_BLIND = replace(stakes.BIG_BLIND, folded=False)
STAKES = (BIG_BLIND, stakes.SMALL_BLIND, stakes.ANTE, stakes.BIG_BLIND_ANTE)
HAND = StartingHand("hand", "Your hand", "Like A5s, or press the grid.", optional=True)
