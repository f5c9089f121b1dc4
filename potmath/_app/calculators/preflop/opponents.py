"""The ranges of the players who are in the pot by choice."""

from typing import NamedTuple

from potmath._app.calculators.preflop.fields import CALLING, HAND, VERSUS
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import ActionSoFar
from potmath._app.forms.stakes import BIG_BLIND
from potmath._app.framework.doubts import Doubt
from potmath.ranges import Range, typical

_LEAST_DEEP = 60  # big blinds
_LARGEST_OPEN = 5  # big blinds


class Opponents(NamedTuple):
    """Their ranges by seat. `names` and `doubt` are for typical ones, used when none was given."""

    ranges: dict[int, Range]
    names: tuple[str, ...] = ()
    doubt: Doubt | None = None


def opponents_of(form: Form, moment: ActionSoFar) -> Opponents:
    hand, versus = form.get(HAND), form.get(VERSUS)
    seats = [seat for seat in moment.now.entered if seat != moment.betting.player]
    if versus is not None and (hand is None or not seats):
        form.warn("Their range needs your hand, and an opponent who has entered the pot.")
    if hand is not None and not seats and form.get(CALLING) is None:
        form.warn("Nobody has entered the pot, so your hand counts only with “Calls a shove”.")
    if hand is None or not seats:
        return Opponents({})
    if versus is not None:
        if len(seats) > 1:
            form.warn(f"Each of the {len(seats)} opponents in the pot is given their range.")
        return Opponents(dict.fromkeys(seats, versus))
    actions = [
        (seat + 1, "raise" if action.kind == "bet" else action.kind)
        for seat, action in moment.now.turns
    ]
    found = {seat: typical.for_action(seat + 1, actions, len(moment.names)) for seat in seats}
    caveats = [each.caveat for each in found.values() if each.caveat] + _misfits(form, moment)
    warning = " ".join([*dict.fromkeys(caveats), "Give their range instead."]) if caveats else ""
    return Opponents(
        {seat: each.range for seat, each in found.items()},
        tuple(each.name for each in found.values()),
        Doubt("typical-ranges", "Against typical ranges.", warning),
    )


def _misfits(form: Form, moment: ActionSoFar) -> list[str]:
    betting, big = moment.betting, form[BIG_BLIND]
    raises = [action for _, action in moment.now.turns if action.aggressive]
    deep = all(betting.stacks[seat] >= _LEAST_DEEP * big for seat in moment.now.entered)
    usual = not any(action.all_in for action in raises) and (
        not raises or raises[0].amount <= _LARGEST_OPEN * big
    )
    if deep and usual and betting.effective_stack >= _LEAST_DEEP * big and not betting.pot:
        return []
    return ["Those ranges are for 100 big blinds, usual sizes and no antes, which this is not."]
