"""The one bet size that gets a stack in over the streets that are left."""

from collections.abc import Iterator

from potmath._app.common.plan import ASSUMPTION, FIRST_POT, VALUE_COMBOS, BarrelPlan
from potmath._app.forms.amounts import Wager
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import Count
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Note, Sum, Verdict, working
from potmath._app.views.charts import Axis, LineChart, Mark, curve
from potmath._app.views.controls import Option, Slider
from potmath._app.views.formats import number, percent, short_percent
from potmath.sizing import geometric_bets, geometric_fraction

STACK = Wager(
    "stack", "Effective stack", "The smaller stack.", slider=Slider(25, 2000, 25, suffix="%")
)
STREETS = Count(
    "streets",
    "Streets left",
    "Counting this one.",
    least=1,
    most=3,
    presets=(Option("Flop", "3"), Option("Turn", "2"), Option("River", "1")),
)


def compute(form: Form) -> Answer:
    pot, stack, streets = form[FIRST_POT], form[STACK], form[STREETS]
    fraction = geometric_fraction(pot, stack, streets)
    plan = BarrelPlan(pot, geometric_bets(pot, stack, streets), form.get(VALUE_COMBOS), stack)

    def blocks() -> Iterator[Block]:
        yield Verdict(
            f"Bet {percent(fraction)} of the pot{' on each street' if streets > 1 else ''}.",
            f"Betting {', then '.join(map(number, plan.bets))} is all-in on the river, "
            f"for a final pot of {number(plan.final_pot)}.",
        )
        yield plan.table()
        yield Note(ASSUMPTION)
        depth = float(stack / pot)
        size = curve(
            "Size", lambda spr: geometric_fraction(1, spr, streets) if spr else 0, 0, max(depth, 10)
        )
        yield LineChart(
            "The geometric size at each depth",
            Axis("Stack-to-pot ratio"),
            Axis("Bet, as a share of the pot", short_percent),
            [size],
            [Mark(depth, fraction, f"You: {percent(fraction)}")],
        )
        numbers = f"((1 + 2 × {number(stack)} / {number(pot)})^(1/{streets}) − 1) / 2"
        yield working(
            Sum("Size", "((1 + 2B / P)^(1/n) − 1) / 2", numbers, percent(fraction)),
            *plan.steps(),
            key="P is the pot before a bet, S that bet, B the stack and n the streets left.",
        )

    return Answer({"fraction": fraction, **plan.values()}, blocks)


CALCULATOR = Calculator(
    name="geometric",
    title="Geometric sizing",
    summary="The one share of the pot that, bet on every street, is all-in on the river.",
    fields=(FIRST_POT, STACK, STREETS, VALUE_COMBOS),
    example={"pot": "6", "stack": "25.5", "streets": "3", "value_combos": "12"},
    compute=compute,
)
