"""A filled form, as both questions read it."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from potmath._app.calculators.variance.fields import BANKROLL, BUY_IN, HANDS, SD, WIN_RATE
from potmath._app.forms.form import Form
from potmath._app.forms.swings import RISK, SEED
from potmath._app.views.formats import counted
from potmath.numbers import Number
from potmath.variance import CashGame


class Stretch(NamedTuple):
    """So many hands of one game."""

    game: CashGame
    hands: int
    bankroll: Fraction | None
    risk: Fraction
    buy_in: Fraction
    seed: int

    @classmethod
    def of(cls, form: Form) -> "Stretch":
        game = CashGame(form[WIN_RATE], form[SD])
        return cls(game, form[HANDS], form.get(BANKROLL), form[RISK], form[BUY_IN], form[SEED])

    @property
    def true_rates(self) -> tuple[float, float]:
        """The 95% interval of the true win rate, if the form's was observed."""
        margin = self.game.rate_margin(self.hands)
        return self.game.win_rate - margin, self.game.win_rate + margin

    @property
    def settled(self) -> bool:
        low, high = self.true_rates
        return not low <= 0 <= high

    def buy_ins(self, big_blinds: Number) -> str:
        return counted(big_blinds / self.buy_in, "buy-in")

    def needed_at(self, win_rate: Number) -> str:
        """The bankroll for the chosen risk, in whole buy-ins."""
        if win_rate <= 0:
            return "None is enough"
        needed = CashGame(win_rate, self.game.sd).bankroll_needed(self.risk)
        return counted(ceil(needed / self.buy_in), "buy-in")
