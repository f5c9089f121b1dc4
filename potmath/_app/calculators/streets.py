"""The bluffs that a line of bets carries on each street."""

from collections.abc import Iterator

from potmath._app.common.plan import ASSUMPTION, FIRST_POT, VALUE_COMBOS, BarrelPlan
from potmath._app.forms.amounts import StreetBets, Wager
from potmath._app.forms.form import Form
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Note, Verdict, working
from potmath._app.views.controls import Option
from potmath._app.views.formats import counted, number
from potmath.errors import InputError

BETS = StreetBets(
    "bets",
    "Bets, ending with the river",
    "One to three, like 2 6.5 17 or 33% 66% 75%.",
    presets=(
        Option("⅓ ⅔ ¾", "1/3 2/3 3/4"),
        Option("½ ½ ½", "1/2 1/2 1/2"),
        Option("¾ ¾ ¾", "3/4 3/4 3/4"),
        Option("Pot ×3", "100% 100% 100%"),
    ),
)
STACK = Wager(
    "stack", "Effective stack", "Blank means the last bet is all-in.", optional=True, folded=True
)


def compute(form: Form) -> Answer:
    bets, stack = form[BETS], form.get(STACK)
    if stack is not None and sum(bets) > stack:
        cause = f"The bets come to {number(sum(bets))}, more than the stack of {number(stack)}."
        raise InputError(cause, BETS.name)
    plan = BarrelPlan(form[FIRST_POT], bets, form.get(VALUE_COMBOS), stack)

    def blocks() -> Iterator[Block]:
        carriers = "each value combo" if plan.value is None else counted(plan.value, "value combo")
        places = 2 if plan.value is None else 1
        later = " and ".join(
            f"{number(bluffs, places)} on the {name.lower()}"
            for bluffs, name in zip(plan.bluffs[1:], plan.names[1:], strict=True)
        )
        yield Verdict(
            f"Bet {counted(plan.bluffs[0], 'bluff', places)} on the {plan.names[0].lower()} "
            f"for {carriers}.",
            f"Keep {later}." if later else "With no street to come, that is the river ratio.",
        )
        yield plan.table()
        yield Note(ASSUMPTION)
        yield plan.range_chart()
        yield working(*plan.steps())

    return Answer(plan.values(), blocks)


CALCULATOR = Calculator(
    name="streets",
    title="Bluffs street by street",
    summary="The value and bluffs that each street needs, worked back from the river.",
    fields=(FIRST_POT, BETS, VALUE_COMBOS, STACK),
    example={"pot": "6", "bets": "2 6.5 17", "value_combos": "12"},
    compute=compute,
)
