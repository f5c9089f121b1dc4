"""What weakens the answer for one situation."""

from collections.abc import Iterator

from potmath._app.calculators.push_fold.fields import (
    FIXED_RANGE,
    STACKS,
    fixed_situation,
    names_of,
    situation_of,
)
from potmath._app.common.range_doubts import typical
from potmath._app.forms.form import Form
from potmath._app.forms.tournament import BIG_BLIND
from potmath._app.framework.doubts import Doubt, unfinished
from potmath._app.views.formats import number, percent
from potmath.tournament import PushFold

_RARE_SHARE = 0.005  # of a player's starting range
_DEEP = 15  # big blinds, as a rule of thumb
_IN_CHIPS = 100  # So many big blinds are more likely chips, with the blind left at 1.
_MOST_SHUT_OUT = 0.02
_MOST_DEVIATION = 0.02  # big blinds a hand


def doubts(form: Form, result: PushFold, *, finished: bool) -> Iterator[Doubt]:
    seats, held = situation_of(form), fixed_situation(form)
    if not finished:
        yield unfinished("Seats are solved from the blinds back, and the earlier ones are missing.")
    yield from _deep(form)
    for count in range(1, len(seats)):
        before = result.decisions.get(seats[:count])
        if before and before.share < _RARE_SHARE and seats[:count] != held:
            warning = f"{names_of(form, seats)[count - 1]} almost never goes all-in here."
            yield Doubt("rare-line", "Rare line.", warning)
            break
    if result.shut_out > _MOST_SHUT_OUT:
        yield Doubt(
            "shut-out",
            "Rough.",
            f"In {percent(result.shut_out)} of hands three players are all-in, and the model "
            "makes the rest fold.",
        )
    free = [gain for seat, gain in enumerate(result.deviations) if seat not in held[-1:]]
    if (most := max(free) / result.big_blind) > _MOST_DEVIATION:
        warning = f"A seat could still gain {number(most)} big blinds a hand by playing otherwise."
        yield Doubt("short-of-target", "Not settled.", warning)
    if held:
        yield Doubt("fixed-range", "With a fixed range.")
        yield from typical(form.text(FIXED_RANGE))


def _deep(form: Form) -> Iterator[Doubt]:
    """A reply to a fixed push is sound at any depth, as the push is given."""
    stacks, seats = form[STACKS].stacks, situation_of(form)
    pusher = seats[0]
    if len(seats) > 1 and fixed_situation(form) == (pusher,):
        return
    depth = min(stacks[pusher], max(stacks[pusher + 1 :])) / form[BIG_BLIND]
    if depth > _DEEP:
        advice = "Small raises and limps, which this model lacks, often win more."
        if depth > _IN_CHIPS and not form.text(BIG_BLIND):
            advice = "If the stacks are in chips, give the big blind."
        warning = f"{names_of(form, seats)[0]} risks {number(depth, 1)} big blinds. {advice}"
        yield Doubt("deep-stacks", "Deep for push or fold.", warning)
