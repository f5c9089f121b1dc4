"""A bet with equity, against giving up and against checking."""

from collections.abc import Iterator
from typing import NamedTuple

from potmath._app.forms.amounts import BET, POT
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import PERCENT_SLIDER, Percentage
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Sum, Verdict, working
from potmath._app.views.charts import Axis, LineChart, Mark, straight
from potmath._app.views.formats import number, percent, short_percent, signed, unsigned
from potmath._app.views.table import Table
from potmath.betting import alpha
from potmath.bluffing import break_even_fold, semi_bluff_ev
from potmath.numbers import Chips, Share

EQUITY = Percentage("equity", "Equity when called", slider=PERCENT_SLIDER)
FOLD = Percentage("fold", "They fold", "Your estimate.", optional=True, slider=PERCENT_SLIDER)
CHECK_EQUITY = Percentage(
    "check_equity",
    "Pot won by checking",
    "The share a check wins. Blank means the same equity.",
    optional=True,
    folded=True,
)


class _SemiBluff(NamedTuple):
    pot: Chips
    bet: Chips
    equity: Share
    check_equity: Share

    def ev(self, fold: Share) -> Chips:
        return semi_bluff_ev(self.pot, self.bet, self.equity, fold)

    @property
    def check_ev(self) -> Chips:
        return self.check_equity * self.pot

    @property
    def to_break_even(self) -> Share:
        return break_even_fold(self.pot, self.bet, self.equity)

    @property
    def to_beat_check(self) -> Share:
        return break_even_fold(*self)


def compute(form: Form) -> Answer:
    equity, check_equity, fold = form[EQUITY], form.get(CHECK_EQUITY), form.get(FOLD)
    bluff = _SemiBluff(
        form[POT], form[BET], equity, equity if check_equity is None else check_equity
    )
    values = {
        "break_even_fold": bluff.to_break_even,
        "break_even_fold_vs_check": bluff.to_beat_check,
        "check_ev": bluff.check_ev,
    }
    if fold is not None:
        values["ev"] = bluff.ev(fold)
    return Answer(values, lambda: _blocks(bluff, fold))


def _blocks(bluff: _SemiBluff, fold: Share | None) -> Iterator[Block]:
    yield _verdict(bluff, fold)
    yield Figures(
        [
            Figure("To beat giving up", percent(bluff.to_break_even), "folds needed"),
            Figure("To beat checking", percent(bluff.to_beat_check), "folds needed"),
            Figure("With no equity", percent(alpha(bluff.pot, bluff.bet)), "folds needed (alpha)"),
            Figure("When called", signed(bluff.ev(0)), "chips on average"),
        ]
    )
    yield Note(
        "This assumes no raise and no later betting, and that a check wins "
        f"{short_percent(bluff.check_equity)} of the pot."
    )
    at = bluff.to_beat_check if fold is None else fold
    label = f"Beats a check from {percent(at)}" if fold is None else f"You: {signed(bluff.ev(at))}"
    yield LineChart(
        "Betting against checking",
        Axis("How often they fold", short_percent),
        Axis("EV in chips (giving up is 0)"),
        [straight("Bet", bluff.ev, 0, 1), straight("Check", lambda _: bluff.check_ev, 0, 1)],
        [Mark(at, bluff.ev(at), label)],
    )
    yield working(
        *_steps(bluff, fold),
        key="P is the pot before the bet, S the bet, e the equity, f the fold rate, "
        "and C the EV when called.",
    )
    yield Section("Other equities and fold rates", [_grid(bluff)])


def _verdict(bluff: _SemiBluff, fold: Share | None) -> Verdict:
    if fold is None:
        return Verdict(
            f"The bet needs {percent(bluff.to_break_even)} folds.",
            f"That beats giving up. To beat checking it needs {percent(bluff.to_beat_check)}.",
        )
    ev, gain = bluff.ev(fold), bluff.ev(fold) - bluff.check_ev
    reason = (
        f"Betting {'loses' if ev < 0 else 'wins'} {unsigned(ev)} on average, "
        f"and checking wins {number(bluff.check_ev)}."
    )
    if gain == 0:
        return Verdict("Break-even.", reason)
    return Verdict("Bet.", reason, "good") if gain > 0 else Verdict("Check.", reason, "bad")


def _steps(bluff: _SemiBluff, fold: Share | None) -> Iterator[Sum]:
    pot, bet, if_called = number(bluff.pot), number(bluff.bet), bluff.ev(0)
    called = f"({number(if_called)})" if if_called < 0 else number(if_called)
    numbers = f"{short_percent(bluff.equity, 2)} × ({pot} + 2 × {bet}) − {bet}"
    yield Sum("When called", "e(P + 2S) − S", numbers, signed(if_called))
    if fold is not None:
        numbers = f"{short_percent(fold, 2)} × {pot} + {short_percent(1 - fold, 2)} × {called}"
        yield Sum("EV of the bet", "fP + (1 − f)C", numbers, signed(bluff.ev(fold)))
    if bluff.to_break_even:
        numbers = f"{number(-if_called)} / ({pot} − {called})"
        yield Sum("To beat giving up", "−C / (P − C)", numbers, percent(bluff.to_break_even))
    if bluff.to_beat_check:
        numbers = f"({number(bluff.check_ev)} − {called}) / ({pot} − {called})"
        yield Sum(
            "To beat checking", "(check − C) / (P − C)", numbers, percent(bluff.to_beat_check)
        )


def _grid(bluff: _SemiBluff) -> Table:
    folds = (0, 0.2, 0.4, 0.6)
    equities = sorted({0, 0.1, 0.2, 0.3, 0.4, 0.5, float(bluff.equity)})
    rows = [
        [short_percent(equity), *(signed(bluff._replace(equity=equity).ev(f), 1) for f in folds)]
        for equity in equities
    ]
    columns = ["Equity", *(f"{short_percent(fold)} fold" for fold in folds)]
    return Table("EV of the bet, in chips", columns, rows, equities.index(float(bluff.equity)))


CALCULATOR = Calculator(
    name="semi-bluff",
    title="Semi-bluff",
    summary="The folds a bet with equity needs, against giving up and against checking.",
    fields=(POT, BET, EQUITY, FOLD, CHECK_EQUITY),
    example={"pot": "100", "bet": "75", "equity": "20%", "fold": "40%"},
    compute=compute,
)
