"""The trainer's form. A solve of the reader's own comes in the solver's fields, unseen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from potmath._app.calculators.solve import fields as solver
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import BOARD as SOLVED_BOARD
from potmath._app.forms.lines import Written, line_sizes
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.views.controls import Option
from potmath.play.notation import read_line

OWN = "own"

# Links and saved hands hold these names. Each gives who opened, who answered, and the kind of pot.
READY = {
    f"{opener}-{other}{suffix}".lower(): (opener, other, kind)
    for kind, suffix, pairs in (
        ("Single-raised", "", ("BTN BB", "CO BB", "UTG BB", "SB BB", "CO BTN")),
        ("3-bet", "-3bet", ("BTN BB", "BTN SB", "CO BTN", "SB BB")),
    )
    for opener, other in map(str.split, pairs)
}
# Six players' stacks and the big blind ante, in big blinds.
PREFLOP = {"preflop-100": (100, 0), "preflop-40": (40, 1), "preflop-20": (20, 1)}

SPOT = ChoiceField(
    "spot",
    "Spot",
    "Six players. After the flop, with 100 bb and typical ranges.",
    default="btn-bb",
    options=(
        *(
            Option(f"{opener} opens, {other} {'3-bets' if kind == '3-bet' else 'calls'}", name)
            for name, (opener, other, kind) in READY.items()
        ),
        *(
            Option(f"Before the flop, {stack} bb{' with an ante' if ante else ''}", name)
            for name, (stack, ante) in PREFLOP.items()
        ),
        Option("Your own, from the solver", OWN),
    ),
)
START = ChoiceField(
    "start",
    "Start on",
    "Your own spot starts where you left the solver.",
    default="turn",
    options=(
        Option("The turn", "turn"),
        Option("The river", "river"),
        Option("The flop", "flop"),
    ),
)
SEAT = ChoiceField(
    "seat",
    "Your seat",
    default="either",
    options=(
        Option("Either", "either"),
        Option("Out of position", "oop"),
        Option("In position", "ip"),
    ),
)
BOARD = replace(SOLVED_BOARD, hint="Blank for a random flop.", optional=True)
DEAL = Count(
    "deal",
    "Deal",
    "The same number gives the same cards and the same replies.",
    default="1",
    hidden=True,
    least=0,
    most=10**9 - 1,
)
MOVES = Written(
    "moves",
    "Your moves",
    "Only your own choices so far, like: check, call.",
    optional=True,
    hidden=True,
    reader=read_line,
    sizes=line_sizes,
)
MOVES_FOR = Count(
    "moves_for",
    "Hand of the moves",
    "The page sets this, so that a change of spot starts afresh.",
    optional=True,
    hidden=True,
    least=0,
    most=2**32,
)
AGAIN = Count(
    "again",
    "Return",
    "The page sets this when a costly hand comes back.",
    optional=True,
    hidden=True,
    least=0,
    most=2**53,
)
CHOICE = Count(
    "choice",
    "Choice to show",
    "Which of your choices to show the verdict on. Blank for the last.",
    optional=True,
    hidden=True,
    least=1,
    most=1000,
)
GAME = tuple(
    replace(field, default="", optional=True, hidden=True, folded=False)
    for field in (*solver.GAME, solver.LINE)
    if field.name != BOARD.name
)
FIELDS: Sequence[Field[Any]] = (
    SPOT,
    START,
    SEAT,
    BOARD,
    *GAME,
    DEAL,
    MOVES,
    MOVES_FOR,
    AGAIN,
    CHOICE,
)


def summary(form: Form) -> str:
    spot = form[SPOT]
    name = next(option.label for option in SPOT.options if option.text == spot)
    return f"{name} · {form[START]}" if spot in READY else name
