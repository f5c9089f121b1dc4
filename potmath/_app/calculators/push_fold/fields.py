"""The form, and the situation that it asks about."""

import re
from dataclasses import replace
from typing import TypeAlias

from potmath._app.forms.bounties import BOUNTIES
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import RangeField
from potmath._app.forms.payouts import PAYOUTS as _PAYOUTS
from potmath._app.forms.stakes import stakes_of
from potmath._app.forms.tournament import HAND, SEATING, STAKES, SeatedStacks
from potmath._app.views.controls import Option
from potmath.errors import InputError, quoted
from potmath.play import Betting, read_seat, seat_names
from potmath.tournament import MOST_ALL_IN, MOST_SEATS

Situation: TypeAlias = tuple[int, ...]  # the seats that are all-in, and then the one to act

STACKS = SeatedStacks("stacks", "Stacks", SEATING, counts=range(2, MOST_SEATS + 1))
PAYOUTS = replace(
    _PAYOUTS,
    hint="From first place down. Leave it blank to count chips.",
    optional=True,
    presets=(Option("Chips only", ""), *_PAYOUTS.presets[1:]),
)


class _SituationField(Field[Situation]):
    def read(self, text: str, form: Form) -> Situation:
        count, words = len(form[STACKS].stacks), re.split(r"[\s,;]+", text, maxsplit=MOST_ALL_IN)
        # A page has no box for this, and a change of stacks can take a named seat away.
        gone = [word for word in words if word not in seat_names(count)]
        if form.on_page and gone and set(words) <= {*seat_names(MOST_SEATS)}:
            return _nearest(words, gone[0], form)
        seats = tuple(read_seat(word, count) for word in words)
        if list(seats) != sorted(set(seats)) or seats[0] == count - 1 or len(seats) > MOST_ALL_IN:
            raise InputError(
                f"{quoted(text)} is not a situation. Name one to three seats in the order that "
                "they act, like BTN BB. The big blind is never first in."
            )
        return seats


def _nearest(words: list[str], gone: str, form: Form) -> Situation:
    """The reader keeps their seat if they can. The first seat stands in for any that has gone."""
    names = seat_names(len(form[STACKS].stacks))
    form.warn(f"With {len(names)} players there is no {gone}, so {names[0]} takes its place.")
    *all_in, own = (names.index(word) if word in names else 0 for word in words)
    before = sorted({seat for seat in all_in if seat < own})
    return *(before or ([0] if own == len(names) - 1 else [])), own


SITUATION = _SituationField(
    "situation",
    "Situation",
    "The seats that are all-in, and then yours, like BTN BB. The first seat if blank.",
    optional=True,
    hidden=True,
)
FIXED_RANGE = RangeField(
    "fixed_range",
    "Fix a range",
    "Holds the seat on show to these hands. The others then reply to it.",
    optional=True,
)
FIXED_IN = _SituationField(
    "fixed_in",
    "Situation to fix",
    "Where the fixed range is played. The situation on show if blank.",
    optional=True,
    hidden=True,
)
FIELDS = (STACKS, PAYOUTS, *STAKES, HAND, FIXED_RANGE, BOUNTIES, SITUATION, FIXED_IN)


def situation_of(form: Form) -> Situation:
    """With any earlier seat that its blind or ante puts all-in, since that one cannot fold."""
    seats, stacks, stakes = form.get(SITUATION) or (0,), form[STACKS].stacks, stakes_of(form)
    if not 0 < min(stacks) <= stakes.big_blind + stakes.ante:
        return seats
    start = Betting.preflop(stacks, stakes)
    whole = sorted({*seats, *(seat for seat in range(seats[-1]) if not start.behind(seat))})
    return tuple(whole) if len(whole) <= MOST_ALL_IN else seats


def fixed_situation(form: Form) -> Situation:
    """It is empty unless a range is fixed."""
    if form.get(FIXED_RANGE) is None:
        return ()
    return form.get(FIXED_IN) or situation_of(form)


def names_of(form: Form, seats: Situation) -> list[str]:
    names = seat_names(len(form[STACKS].stacks))
    return [names[seat] for seat in seats]


def showing(form: Form, seats: Situation) -> dict[str, str]:
    """The fields that show a situation, and keep any fixed range where it is."""
    places = {SITUATION: seats, FIXED_IN: fixed_situation(form)}
    return {field.name: " ".join(names_of(form, each)) for field, each in places.items()}


def described(form: Form, seats: Situation) -> str:
    *all_in, own = names_of(form, seats)
    if not all_in:
        return f"{own} first in"
    return f"{own} facing {all_in[0]}'s push" + "".join(f" and {n}'s call" for n in all_in[1:])
