"""A spot as the fields of another calculator, closely enough to give the same figures there."""

from fractions import Fraction

from potmath._app.common.combos import range_text
from potmath._app.forms.amounts import RAKE, RAKE_CAP
from potmath._app.forms.form import Form
from potmath.play import chips_text
from potmath.ranges import Range

_DIGITS = 8


def carried_range(hands: Range) -> str:
    return range_text(hands, _DIGITS)


def carried_rake(form: Form) -> dict[str, str]:
    return {field.name: form.text(field) for field in (RAKE, RAKE_CAP)}


def carried_wager(
    pot: Fraction, owed: Fraction, added: Fraction, behind: Fraction
) -> dict[str, str]:
    """The call picker's fields for a player who owed `owed` with `pot` in the middle, and put in
    `added`. The caller has `behind`. Of a re-raise, the chips already matched count as pot.
    """
    bet, total = chips_text(owed), chips_text(added)
    # From the rounded texts, so that an all-in stays exactly all-in.
    stack = Fraction(total) - Fraction(bet) + behind - (added - owed)
    wager = {"bet": bet, "raise_to": total} if owed else {"bet": total}
    return {"pot": chips_text(pot - owed), **wager, "stack": chips_text(stack)}
