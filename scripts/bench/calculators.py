"""The heavier calculators at their slowest, such as every hand against every hand."""

from functools import partial
from statistics import median

from potmath._app.calculators import load
from potmath._app.framework import page
from potmath._app.framework.calculator import finish
from potmath._app.views.actions import Texts
from scripts.bench.measure import ROUNDS, cpu_seconds, heading, milliseconds, row

_FULL = {"range": "random", "versus": "random", "pot": "6"}
_FLOP, _RIVER = _FULL | {"board": "Kh8h4c"}, _FULL | {"board": "Kh8h4c2sJd"}
_BLUFFS = {"bet": "4", "calls": "weak pair+, flush draw"}
_HAND = _RIVER | {"hand": "Kd9d", "stack": "97"}
_LINE = ("check", "bet 2", "call", "check", "bet 6.5", "call", "check", "bet 17")
_FIELD = {"cost": "22", "payouts": "typical", "roi": "20%", "bankroll": "2200"}
_WORKLOADS: tuple[tuple[str, str, Texts], ...] = (
    ("defend", "flop", _FLOP | {"bet": "4"}),
    ("defend", "river", _RIVER | {"bet": "4"}),
    ("bluff-picker", "flop", _FLOP | _BLUFFS),
    ("bluff-picker", "river", _RIVER | _BLUFFS),
    ("review", "by class", {**_HAND, "action": [f"{a}: ace high+, flush draw" for a in _LINE]}),
    ("review", "every decision", {**_HAND, "action": list(_LINE), "narrow": "solver"}),
    ("review", "by solver", {**_HAND, "action": [f"{action}: solver" for action in _LINE]}),
    ("variance", "example", load("variance").example),
    ("tournament-variance", "large", _FIELD | {"entrants": "10000", "tournaments": "5000"}),
    ("tournament-variance", "limits", _FIELD | {"entrants": "100000", "tournaments": "100000"}),
)


def _draw(name: str, fields: Texts) -> None:
    calculator = load(name)
    form = calculator.fill(fields, on_page=True)
    page.shown(form, finish(calculator.steps(form)), (), "{}")


def run() -> None:
    heading("Calculator", "Values", "With its markup")
    for name, variant, fields in _WORKLOADS:
        works = partial(load(name).run, fields), partial(_draw, name, fields)
        times = (median(cpu_seconds(work) for _ in range(ROUNDS)) for work in works)
        row(f"`{name}`, {variant}", *map(milliseconds, times))
