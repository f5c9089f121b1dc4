"""How many bluffs a river value range carries, and what missing that number costs."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from potmath._app.forms.amounts import BET, POT
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import VALUE_COMBOS
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, tone_of, working
from potmath._app.views.charts import Axis, LineChart, Mark, Series
from potmath._app.views.formats import counted, number, percent, ratio, signed
from potmath._app.views.table import Table
from potmath.betting import call_ev
from potmath.bluffing import bluff_combos, bluff_share, range_ev, value_to_bluff
from potmath.errors import InputError
from potmath.numbers import Combos


def compute(form: Form) -> Answer:
    pot, bet, value = form[POT], form[BET], form[VALUE_COMBOS]
    if value == 0:
        raise InputError("0 value combos carry no bluffs. Give more than 0.", VALUE_COMBOS.name)
    balanced = bluff_combos(pot, bet, value)

    def cost(bluffs: Combos) -> Combos:
        return range_ev(pot, bet, value, balanced) - range_ev(pot, bet, value, bluffs)

    def row(bluffs: Combos) -> list[str]:
        share = bluffs / (bluffs + value)
        ev = call_ev(pot, bet, share)
        reply = {"good": "Call", "bad": "Fold", "plain": "Either"}[tone_of(ev)]
        return [number(bluffs), percent(share), signed(ev), reply, number(cost(bluffs))]

    def blocks() -> Iterator[Block]:
        share = percent(bluff_share(pot, bet))
        yield Verdict(
            f"Add {counted(balanced, 'bluff')} to {counted(value, 'value combo', 2)}.",
            f"With {share} bluffs in the bet, a bluff-catcher gains nothing by calling or folding.",
        )
        yield Figures(
            [
                Figure("Bluff share", share, "of all the hands you bet"),
                Figure("Value : bluff", ratio(value_to_bluff(pot, bet)), "the pot odds you lay"),
                Figure("One too many", signed(-cost(balanced + 1)), "chips: they always call"),
                Figure(
                    "One too few" if balanced >= 1 else "No bluffs",
                    signed(-cost(max(balanced - 1, 0))),
                    "chips: they always fold",
                ),
            ]
        )
        yield Note(
            "This is a river bet: value always wins, bluffs always lose, and the caller knows "
            "your mix. Costs are summed over the whole range, one deal of each combo."
        )
        ends = (0, balanced, max(2 * balanced, balanced + 1))
        yield LineChart(
            "What the wrong number of bluffs costs",
            Axis("Bluff combos"),
            Axis("Chips lost to a perfect caller"),
            [Series("Cost", [(bluffs, cost(bluffs)) for bluffs in ends])],
            [Mark(balanced, 0, f"Balanced: {number(balanced, 1)}")],
        )
        near = sorted(
            {balanced, *map(Fraction, range(max(floor(balanced) - 1, 0), ceil(balanced) + 2))}
        )
        yield Table(
            "Against a perfect caller",
            ["Bluffs", "Share", "A call wins", "They", "You lose"],
            [row(bluffs) for bluffs in near],
            marked=near.index(balanced),
        )
        p, s = number(pot), number(bet)
        yield working(
            Sum(
                "Bluffs",
                "value × S / (P + S)",
                f"{number(value)} × {s} / ({p} + {s})",
                number(balanced),
            ),
            Sum("Bluff share", "S / (P + 2S)", f"{s} / ({p} + 2 × {s})", share),
        )

    values = {
        "bluff_combos": balanced,
        "bluff_share": bluff_share(pot, bet),
        "value_to_bluff": value_to_bluff(pot, bet),
        "cost_of_one_more": cost(balanced + 1),
        "cost_of_one_fewer": cost(max(balanced - 1, 0)),
    }
    return Answer(values, blocks)


CALCULATOR = Calculator(
    name="bluffs",
    title="Bluffs for a value range",
    summary="How many bluffs a river bet can hold, and what one more or fewer costs.",
    fields=(POT, BET, VALUE_COMBOS),
    example={"pot": "100", "bet": "75", "value_combos": "10"},
    compute=compute,
)
