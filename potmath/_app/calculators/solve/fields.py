"""The solver's form, and the ready spots that fill it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from potmath._app.calculators.solve.seats import quick_flop
from potmath._app.forms.amounts import RAKE, RAKE_CAP, Amount
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import BOARD, HAND, SQUARE, RangeField
from potmath._app.forms.lines import Written, line_sizes, plan_sizes
from potmath._app.forms.numbers import ChoiceField, Count, Percentage
from potmath._app.forms.seats import SeatedRange
from potmath._app.views.controls import Option
from potmath.errors import ignore
from potmath.play import SizePlan
from potmath.play.notation import read_line
from potmath.solver import read_locks

OOP = SeatedRange(
    "oop",
    "Out of position",
    "The range that acts first.",
    fills=quick_flop,
    afterwards="It also cuts the board to its flop, and sets bet sizes for a quick flop.",
)
IP = RangeField("ip", "In position", "The range that acts second.")
POT = Amount("pot", "Pot", "As the street begins.")
STACK = Amount("stack", "Stack", "What the shorter stack has behind.")
BETS = Written(
    "bets",
    "Bet sizes",
    "Like 50% 100% all-in. For one street or player: 75%; flop: 33%; river oop: none.",
    reader=SizePlan.parse,
    sizes=plan_sizes,
)
RAISES = Written(
    "raises",
    "Raise sizes",
    "Like 3x all-in. Blank for none.",
    optional=True,
    reader=SizePlan.parse,
    sizes=plan_sizes,
)
LATER = ChoiceField(
    "later",
    "Later streets",
    default="bet",
    folded=True,
    options=(
        Option("Solved in full", "bet"),
        Option("Quick flop (an estimate)", "quick"),
        Option("Sketch (a rougher estimate)", "sketch"),
        Option("Checked down", "check"),
    ),
)
OWN_HAND = replace(HAND, hint="Like Ah Kh, to see how it plays.", optional=True)
MOST_RAISES = Count(
    "most_raises",
    "Most raises",
    "On each street. Blank for no limit.",
    optional=True,
    folded=True,
    least=0,
    most=100,
)
NEAR_ALL_IN = Percentage(
    "near_all_in",
    "Near all-in",
    "A bet or raise of this share of the stack, or more, becomes all-in.",
    optional=True,
    folded=True,
)
LEADS = ChoiceField(
    "leads",
    "Leads",
    "Whether out of position may bet first after calling on the last street.",
    default="yes",
    folded=True,
    options=(Option("Allowed", "yes"), Option("Not allowed", "no")),
)
THREADS = Count(
    "threads",
    "Threads",
    "Blank for one a processor, up to eight. The answer is the same for any number.",
    optional=True,
    hidden=True,
    least=1,
    most=64,
)
TARGET = Percentage(
    "target",
    "Target",
    "Stop at this exploitability, as a share of the pot.",
    default="0.2%",
    folded=True,
)
LOCKS = Written(
    "locks",
    "Locks",
    "Like “check, bet 75: fold 60%”. Lock fold, call or bluff, with semicolons between locks.",
    optional=True,
    folded=True,
    reader=read_locks,
    sizes=lambda locks: line_sizes(step for lock in locks for step in read_line(lock.line, ignore)),
)
LINE = Written(
    "line",
    "Node to show",
    "Like: check, bet 75, call, 9c.",
    optional=True,
    hidden=True,
    reader=read_line,
    sizes=line_sizes,
)
VIEW = ChoiceField(
    "view",
    "Grid",
    "strategy, equity or ev.",
    default="strategy",
    hidden=True,
    options=(Option("Strategy", "strategy"), Option("Equity", "equity"), Option("EV", "ev")),
)
EXPORT = ChoiceField(
    "export",
    "Export",
    "With yes, the values hold each combo's strategy on the line's streets.",
    default="no",
    hidden=True,
    options=(Option("No", "no"), Option("Yes", "yes")),
)
RESUME = Count(
    "resume",
    "Presses of Solve",
    "The page sets this. A new number starts or resumes a long solve.",
    optional=True,
    hidden=True,
    least=0,
    most=10**6,
)
GAME: Sequence[Field[Any]] = (
    *(BOARD, OOP, IP, POT, STACK, BETS, RAISES),
    *(LATER, MOST_RAISES, NEAR_ALL_IN, LEADS, TARGET, RAKE, RAKE_CAP, LOCKS),
)
FIELDS = (*GAME, OWN_HAND, LINE, VIEW, SQUARE, EXPORT, THREADS, RESUME)


def go_ahead(form: Form) -> dict[str, str]:
    """What a button sets to start work without being asked again."""
    return {RESUME.name: str((form.get(RESUME) or 0) % RESUME.most + 1)}


_WIDE = {"oop": "BB call vs BTN", "ip": "BTN open"}
EXAMPLES = {
    "Single-raised pot, 100 bb": {
        **_WIDE,
        "board": "Kh 8h 4c",
        "pot": "5.5 bb",
        "stack": "97.5 bb",
        "bets": "75%; flop: 33% 75%",
        "raises": "flop: 4x",
        "later": "quick",
        "target": "0.5%",
    },
    "3-bet pot, 100 bb": {
        "board": "Qs 8h 3d",
        "oop": "SB 3-bet vs BTN",
        "ip": "BTN call vs SB 3-bet",
        "pot": "23 bb",
        "stack": "89 bb",
        "bets": "33% 75%",
        "raises": "3x all-in",
        "later": "quick",
        "target": "0.5%",
    },
    "Turn, flush draw out": {
        **_WIDE,
        "board": "Kh 8h 4c 2s",
        "pot": "5.5 bb",
        "stack": "97.5 bb",
        "bets": "75%",
    },
    "River, wide ranges": {
        **_WIDE,
        "board": "Kh 8h 4c 2s Jd",
        "pot": "5.5 bb",
        "stack": "97.5 bb",
        "bets": "50% 100%",
        "raises": "3x",
    },
    "Nuts or air": {
        "board": "Ks 7h 2d 9c 3s",
        "oop": "AA, 65s, 54s",
        "ip": "QQ",
        "pot": "100",
        "stack": "100",
        "bets": "100%",
        "target": "0.01%",
    },
}
