"""A flop-to-river plan, as `streets` and `geometric` both show it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from potmath._app.forms import numbers
from potmath._app.forms.amounts import POT
from potmath._app.views.blocks import Sum
from potmath._app.views.charts import Axis, BarChart, Bars
from potmath._app.views.formats import number, percent, ratio, short_percent
from potmath._app.views.table import Table
from potmath.bluffing import bluffs_per_value, value_shares
from potmath.numbers import Chips, Combos, Number
from potmath.sizing import pots_before

FIRST_POT = replace(POT, label="Pot before the first bet")
VALUE_COMBOS = replace(
    numbers.VALUE_COMBOS, hint="Hands that bet every street and win.", optional=True
)
ASSUMPTION = (
    "Every bet is called, value hands always win, and bluffs never improve. "
    "Bluffs with equity allow more early on; value that can be outdrawn allows fewer."
)


class BarrelPlan:
    def __init__(
        self, pot: Chips, bets: Sequence[Chips], value: Combos | None, stack: Chips | None
    ) -> None:
        self.bets, self.value = bets, value
        self.names = ("Flop", "Turn", "River")[-len(bets) :]
        self.pots = pots_before(pot, bets)
        self.final_pot = pot + 2 * sum(bets)
        self.stack = sum(bets) if stack is None else stack
        self.shares = value_shares(pot, bets)
        self.ratios = bluffs_per_value(pot, bets)
        self.bluffs = [each * (1 if value is None else value) for each in self.ratios]
        self.fractions = [bet / pot for bet, pot in zip(bets, self.pots, strict=True)]

    def values(self) -> dict[str, Number | Sequence[Number]]:
        combos = {} if self.value is None else {"bluff_combos": self.bluffs}
        return {
            "pots": self.pots,
            "bets": self.bets,
            "bluffs_per_value": self.ratios,
            "final_pot": self.final_pot,
            **combos,
        }

    def table(self) -> Table:
        behind = [max(self.stack - spent, 0) for spent in accumulate(self.bets)]
        rows = [
            ["Pot before", *map(number, self.pots)],
            ["Bet", *map(number, self.bets)],
            ["Share of the pot", *map(short_percent, self.fractions)],
            ["Stack after", *map(number, behind)],
            ["Bluffs : value", *(ratio(each, 2) for each in self.ratios)],
            ["Bluff share", *(percent(1 - share) for share in self.shares)],
        ]
        if self.value is not None:
            dropped = (now - then for now, then in zip(self.bluffs, self.bluffs[1:], strict=False))
            rows += [
                ["Value combos", *(number(self.value, 1) for _ in self.bets)],
                ["Bluff combos", *(number(bluffs, 1) for bluffs in self.bluffs)],
                ["Bluffs given up", "", *(number(bluffs, 1) for bluffs in dropped)],
            ]
        return Table("The plan", ["Street", *self.names], rows)

    def range_chart(self) -> BarChart:
        value = 1 if self.value is None else self.value
        return BarChart(
            "The betting range on each street",
            Axis("Street", names=self.names),
            Axis("Combos for each value combo" if self.value is None else "Combos"),
            [Bars("Value", [value] * len(self.bets)), Bars("Bluffs", self.bluffs)],
            [f"{number(bluffs, 1 if self.value else 2)} bluffs" for bluffs in self.bluffs],
        )

    def steps(self) -> Iterator[Sum]:
        for street in reversed(range(len(self.bets))):
            pot, bet = number(self.pots[street]), number(self.bets[street])
            formula, numbers = "(P + S) / (P + 2S)", f"({pot} + {bet}) / ({pot} + 2 × {bet})"
            if street + 1 < len(self.bets):
                formula += f" × {self.names[street + 1].lower()} share"
                numbers += f" × {percent(self.shares[street + 1])}"
            name = f"{self.names[street]} value share"
            yield Sum(name, formula, numbers, percent(self.shares[street]))
