"""Fields for a table and its action before the flop, and the moment that they describe."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from potmath._app.forms.form import Field, Form
from potmath._app.forms.numbers import Count
from potmath._app.forms.stakes import (
    BIG_BLIND,
    chips_of,
    in_chips,
    stakes_of,
)
from potmath._app.views import controls
from potmath._app.views.actions import Button, MendableError
from potmath._app.views.controls import Control
from potmath._app.views.formats import counted, in_unit, number
from potmath._app.views.markup import Content, Html
from potmath.errors import InputError, blaming, quoted
from potmath.numbers import within_limit
from potmath.play import (
    FOLD,
    Action,
    Betting,
    Size,
    Stakes,
    chips_text,
    read_amounts,
    read_seat,
    read_size,
    seat_names,
)
from potmath.play.notation import (
    PreflopEntry,
    PreflopPlay,
    SeatAction,
    play_entries,
    reach_seat,
    read_entries,
)

_Place: TypeAlias = tuple[int, int]

_DEEP = 100  # big blinds


def _read_stacks(text: str, form: Form) -> list[Fraction]:
    stacks = [chips_of(size, form) for size in read_amounts(text, form.warn, PLAYERS.most)]
    if not all(stacks):
        raise InputError(f"{quoted(text)} leaves a seat with no chips.")
    if not stacks:
        raise InputError(f"{quoted(text)} is not a stack. Write it like 100 or 40bb.")
    return stacks


class _StacksField(Field[list[Fraction]]):
    def read(self, text: str, form: Form) -> list[Fraction]:
        stacks = _read_stacks(text, form)
        if len(stacks) not in (1, form[PLAYERS]):
            raise InputError(
                f"{quoted(text)} is {counted(len(stacks), 'stack')}. "
                f"Give one for everyone, or one for each of the {form[PLAYERS]} seats."
            )
        return stacks

    def describe(self, value: list[Fraction], form: Form) -> str:
        if len(value) == 1:
            return f"{counted(value[0] / form[BIG_BLIND], 'big blind')} each"
        named = zip(seat_names(len(value)), value, strict=True)
        return ", ".join(f"{name} {number(stack)}" for name, stack in named)

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)


class _EachStack(_StacksField):
    """Unless the players are given, there are as many as there are stacks."""

    def read(self, text: str, form: Form) -> list[Fraction]:
        if form.text(PLAYERS).strip():
            return super().read(text, form)
        return _read_stacks(text, form)


class _Cap(Field[Fraction]):
    def read(self, text: str, form: Form) -> Fraction:
        return within_limit(chips_of(read_size(text, form.warn), form), text)

    def describe(self, value: Fraction, form: Form) -> str:
        return in_unit(number(value), form.unit)


class _SeatField(Field[int]):
    def read(self, text: str, form: Form) -> int:
        return read_seat(text, form[PLAYERS])

    def describe(self, value: int, form: Form) -> str:
        return f"{seat_names(form[PLAYERS])[value]}, seat {value + 1} of {form[PLAYERS]}"


class _Entries(Field[list[PreflopEntry]]):
    def read(self, text: str, form: Form) -> list[PreflopEntry]:
        def converted(size: Size | None) -> Size | None:
            return size and in_chips(size, form)

        return [
            entry._replace(
                move=entry.move._replace(
                    size=converted(entry.move.size), by=converted(entry.move.by)
                ),
                stake=converted(entry.stake),
            )
            for entry in read_entries(text, form[PLAYERS], form.get(SEAT), form.warn)
        ]

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, self.presets)


class RaiseSize(Field[Size]):
    def read(self, text: str, form: Form) -> Size:
        return in_chips(read_size(text, form.warn), form)


class _PlayerCount(Count):
    def read(self, text: str, form: Form) -> int:
        listed = 0 if form.text(self).strip() else len(form.get(STACKS) or ())
        return listed if listed > 1 else super().read(text, form)

    def show(self, value: int, _form: Form) -> Content:
        return " ".join(seat_names(value))


ACTIONS = _Entries(
    "actions",
    "Action so far",
    "Like CO opens 2.5, BTN calls. Seats left out fold.",
    optional=True,
)
SEAT = _SeatField("seat", "Your seat", "Blank for the next to act.", optional=True)
PLAYERS = _PlayerCount("players", "Players", default="6", least=2, most=10, folded=True)
STACK = _StacksField(
    "stack",
    "Stacks",
    f"Before blinds and antes: one for all, or one a seat. {_DEEP} big blinds if blank.",
    optional=True,
    folded=True,
)
STACKS = _EachStack(
    "stacks", "Each seat's stack", "From the first to act.", optional=True, folded=True
)
RAKE_CAP = _Cap("rake_cap", "Rake cap", "Like 3 or 4bb.", optional=True, folded=True)


class ActionSoFar(NamedTuple):
    """`written` is where the actions end, and `now` where the folds after them reach the seat.

    `stated` holds the amount of each shove that was written with one, by its `_places`.
    """

    names: tuple[str, ...]
    stacks: list[Fraction]
    stated: dict[_Place, Fraction]
    written: PreflopPlay
    now: PreflopPlay

    @property
    def betting(self) -> Betting:
        return self.now.betting

    @property
    def name(self) -> str:
        return self.names[self.betting.player]

    def spelt(self, turns: Sequence[SeatAction]) -> str:
        """Turns at this table, as the text of the actions."""
        return spelt(turns, self.names, self.stated)


def moment_of(form: Form) -> ActionSoFar:
    stakes = stakes_of(form)
    entries, names = form.get(ACTIONS) or [], seat_names(form[PLAYERS])
    with blaming(ACTIONS.name):
        stacks = _stacks(form, stakes, entries)
        written = play_entries(Betting.preflop(stacks, stakes), entries, form.warn)
    placed = zip(_places(written.turns), entries, strict=True)
    stated = {place: entry.stake.number for place, entry in placed if entry.stake}
    if (seat := form.get(SEAT)) is None:
        return ActionSoFar(names, stacks, stated, written, written)
    try:
        return ActionSoFar(names, stacks, stated, written, reach_seat(written, seat, "", form.warn))
    except InputError as error:
        betting = written.betting
        label = f"Go to {names[betting.player]}" if betting.waiting else "Show the pot"
        raise MendableError(error.cause, SEAT.name, Button(label, {SEAT.name: ""})) from None


def _stacks(form: Form, stakes: Stakes, entries: list[PreflopEntry]) -> list[Fraction]:
    """Unless each seat has its own, a shove with an amount gives that seat's stack."""
    if form.get(STACKS) and form.get(STACK):
        form.warn("The stack for everyone is left out, as each seat's is given.")
    given = form.get(STACKS) or form.get(STACK) or [_DEEP * form[BIG_BLIND]]
    stacks = given * (form[PLAYERS] // len(given))
    for entry in entries:
        if entry.stake is None:
            continue
        said = quoted(entry.move.text)
        if entry.seat is None or not (stake := chips_of(entry.stake, form)):
            raise InputError(f"{said} needs a seat and some chips, like “BTN shoves 20”.")
        is_big_blind = entry.seat == len(stacks) - 1
        whole = stake + Fraction(stakes.ante + is_big_blind * stakes.big_blind_ante)
        if len(given) == 1 and stacks[entry.seat] != stake:
            stacks[entry.seat] = whole
        elif stacks[entry.seat] not in (stake, whole):
            raise InputError(f"{said} does not match its stack of {number(stacks[entry.seat])}.")
    return stacks


def worth_saying(turns: Sequence[SeatAction]) -> list[SeatAction]:
    """Without the folds of seats that never entered the pot."""
    entered = {seat for seat, action in turns if action != FOLD}
    return [turn for turn in turns if turn.seat in entered]


def _places(turns: Sequence[SeatAction]) -> list[_Place]:
    """Each turn's seat, and its count of turns before. Leaving out folds changes neither."""
    seats = [turn.seat for turn in turns]
    return [(seat, seats[:at].count(seat)) for at, seat in enumerate(seats)]


def spelt(
    turns: Sequence[SeatAction], names: Sequence[str], stated: Mapping[_Place, Fraction] = {}
) -> str:
    return ", ".join(
        f"{names[seat]} {_said(action, stated.get(place))}"
        for place, (seat, action) in zip(_places(turns), turns, strict=True)
    )


def _said(action: Action, stake: Fraction | None) -> str:
    """A shove keeps an amount only if it was written with one. Others follow the stacks."""
    if stake or action.all_in:
        return f"shoves {chips_text(stake)}" if stake else "shoves"
    return f"raises to {chips_text(action.amount)}" if action.aggressive else f"{action.kind}s"
