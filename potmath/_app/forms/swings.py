"""The fields that the two variance calculators share."""

import re
from fractions import Fraction

from potmath._app.forms.form import Form
from potmath._app.forms.numbers import Count, Percentage
from potmath._app.views.actions import Actions, Button
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import read_number

BUY_INS = re.compile(r" ?(buy[- ]?ins?|bis?)$")
_RUNS = 12


def read_signed(digits: str, text: str, warn: Warn) -> Fraction | None:
    """As `read_number`, for a rate, which may be negative and has no thousands."""
    size = read_number(digits.removeprefix("-").strip(), text, warn, thousands=False)
    return -size if size and digits.startswith("-") else size


class _Risk(Percentage):
    def read(self, text: str, form: Form) -> Fraction:
        risk = super().read(text, form)
        if risk in (0, 1):
            raise InputError(f"No bankroll has a risk of {quoted(text)}. Give one like 5%.")
        return risk


RISK = _Risk("risk", "Risk of ruin you accept", default="5%", folded=True)
SEED = Count("seed", "Seed of the sample runs", least=1, most=10**9, default="1", hidden=True)


def run_seeds(seed: int) -> range:
    """One for each sample run on a chart."""
    return range(seed * _RUNS, (seed + 1) * _RUNS)


def other_runs(seed: int) -> Actions:
    return Actions("", [Button("Deal other runs", {SEED.name: str(seed % SEED.most + 1)})])
