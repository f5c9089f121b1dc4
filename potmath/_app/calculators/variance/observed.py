"""What an observed win rate says about the true one."""

from collections.abc import Iterator
from math import ceil

from potmath._app.calculators.variance.fields import RATE_IS
from potmath._app.calculators.variance.stretch import Stretch
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Actions, Button
from potmath._app.views.blocks import (
    Block,
    Figure,
    Figures,
    Note,
    Section,
    Sum,
    Verdict,
    Working,
    tone_of,
)
from potmath._app.views.charts import Axis, LineChart, Mark, Series, curve, straight
from potmath._app.views.formats import chance, counted, number, signed, span
from potmath._app.views.table import Table
from potmath.variance import CashGame

UNSETTLED = Doubt(
    "small-sample", "Too few hands to tell.", "A winner or a loser could have these results."
)


def blocks(stretch: Stretch) -> Iterator[Block]:
    game, hands = stretch.game, stretch.hands
    yield _verdict(stretch)
    luck = CashGame(abs(float(game.win_rate)), game.sd).chance_of_loss(hands)
    how = "badly" if game.win_rate < 0 else "well"
    figures = [
        Figure("Margin of error", f"±{number(game.rate_margin(hands), 1)}", "bb per 100, at 95%"),
        Figure("By luck alone", chance(luck), f"of break-even players do this {how}"),
    ]
    if game.win_rate:
        needed = number(ceil(game.hands_to_settle()))
        figures.append(Figure("Hands to settle it", needed, "in all, if this rate holds"))
    yield Figures(figures)
    yield _chart(stretch)
    yield _bankrolls(stretch)
    if bankroll := stretch.bankroll:
        worst, best = (CashGame(rate, game.sd).ruin_ever(bankroll) for rate in stretch.true_rates)
        yield Note(
            f"With your {stretch.buy_ins(bankroll)}, the risk of ruin is {chance(worst)} at the "
            f"low end and {chance(best)} at the high end."
        )
    yield Note(
        "Count every hand, and do not stop the count on a good day. Rake makes the average player "
        "a loser, so a high win rate over few hands is more likely to fall than to rise."
    )
    yield Actions("", [Button("See the swings at this rate", {RATE_IS.name: "assumed"})])
    margin = Sum(
        "Margin of error",
        "1.96 × s / √(n / 100)",
        f"1.96 × {number(game.sd)} / √({number(hands)} / 100)",
        number(game.rate_margin(hands), 1),
    )
    yield Section("The working", [Working([margin], "s is the deviation and n the hands.")])


def _verdict(stretch: Stretch) -> Verdict:
    rate, rates = stretch.game.win_rate, span(*stretch.true_rates, 1)
    sample = f"{signed(rate)} over {counted(stretch.hands, 'hand')}"
    if not stretch.settled:
        headline = f"Your true win rate could be {rates} bb per 100."
        return Verdict(headline, f"That is the 95% interval of {sample}.", answers=[RATE_IS.name])
    return Verdict(
        f"These results point to a {'winner' if rate > 0 else 'loser'}.",
        f"The 95% interval of {sample} is {rates} bb per 100, which leaves out break-even.",
        tone_of(rate),
        [RATE_IS.name],
    )


def _chart(stretch: Stretch) -> LineChart:
    game, hands, rate = stretch.game, stretch.hands, stretch.game.win_rate
    end = max(2 * hands, min(1.25 * game.hands_to_settle(), 20 * hands))
    margins = curve("", game.rate_margin, hands, end).points
    band = [(at, rate - margin) for at, margin in reversed(margins)]
    band += [(at, rate + margin) for at, margin in margins]
    return LineChart(
        "How the interval narrows, if this rate holds",
        Axis("Hands"),
        Axis("bb per 100"),
        [straight("Observed", lambda _: rate, hands, end), Series("95% interval", band)],
        [Mark(hands, rate, "Now")],
    )


def _bankrolls(stretch: Stretch) -> Table:
    low, high = stretch.true_rates
    rates = {"Low end": low, "Observed": stretch.game.win_rate, "High end": high}
    rows = [[name, signed(rate, 1), stretch.needed_at(rate)] for name, rate in rates.items()]
    caption = f"The bankroll for a {number(100 * stretch.risk)}% risk of ruin"
    return Table(caption, ["True rate", "bb per 100", "Bankroll"], rows)
