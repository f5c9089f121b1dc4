"""The judge's decisions, in words, tables and values."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from potmath._app.framework.doubts import Doubt
from potmath._app.views.blocks import Tone
from potmath._app.views.formats import (
    fixed,
    percent,
    signed_fixed,
    with_any_unit,
)
from potmath._app.views.grades import grade_mark
from potmath._app.views.markup import Html, join, tag
from potmath._app.views.table import Table, TableCell
from potmath.play import Action, Betting
from potmath.review import Decision, Ground

_GERUNDS = {"bet": "betting", "raise": "raising"}
_ADVICE = {
    "not-narrowed": " After the action, name the hands that play so, like “: top pair+”, or write "
    "“: solver”."
}


def doubts_of(grounds: Iterable[Ground]) -> list[Doubt]:
    return [Doubt(name, label, why + _ADVICE.get(name, "")) for name, label, why in grounds]


def option(action: Action, betting: Betting | None, *, doing: bool = False, unit: str = "") -> str:
    """An action in words: `raise to 40`, or with `doing`, `raising to 40`.

    The `betting` that it met gives a call its amount.
    """
    words = _GERUNDS.get(action.kind, f"{action.kind}ing") if doing else action.kind
    if action.aggressive:
        words += f"{' to' if action.kind == 'raise' else ''} {with_any_unit(action.amount, unit)}"
    elif action.kind == "call" and betting:
        words += f" {with_any_unit(betting.to_call, unit)}"
    return f"{words} (all-in)" if action.all_in else words


def decision_values(decision: Decision) -> dict[str, Any]:
    """One that could not be judged has no `best` and no `loss`."""
    values: dict[str, Any] = {
        "street": decision.street,
        "action": str(decision.action),
        "best": str(decision.best) if decision.evs else None,
        "loss": decision.loss if decision.evs else None,
        "error": decision.error,
        "mistake": decision.mistake,
        "grade": decision.grade,
        "why": decision.why,
        "evs": {str(action): ev for action, ev in decision.evs.items()},
        "mix": {str(action): share for action, share in decision.mix.items()},
        "doubts": [ground.name for ground in decision.grounds],
    }
    if decision.called:
        values |= {"called": decision.called.share, "beaten": decision.called.beaten}
    return values


class _Played(NamedTuple):
    words: str
    grade: str

    def html(self) -> Html:
        return join([self.words, tag("span.pm-spoken", ", as played"), " ", grade_mark(self.grade)])

    def text(self) -> str:
        return f"{self.words}, as played"


def options_table(decision: Decision, unit: str) -> Table:
    betting, best, rows = decision.betting, max(decision.evs.values()), []
    for action, ev in decision.evs.items():
        words = option(action, betting).capitalize()
        if action.kind == "bet" and not action.all_in:
            words += f" ({percent(action.amount / betting.pot, 0)})"
        row: list[TableCell] = [
            _Played(words, decision.grade) if action == decision.action else words
        ]
        row += [signed_fixed(ev, 2), fixed(best - ev, 2)]
        rows.append([*row, percent(decision.mix.get(action, 0), 0)] if decision.mix else row)
    columns = ["Option", f"EV, {unit or 'chips'}", "Cost", *(["Solver"] if decision.mix else [])]
    marked = list(decision.evs).index(decision.action) if decision.action else None
    tone: Tone = "bad" if decision.mistake else "good"
    return Table("Your options", columns, rows, marked, quiet=True, tone=tone)
