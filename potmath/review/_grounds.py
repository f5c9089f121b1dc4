"""What a verdict rests on."""

from typing import NamedTuple

from potmath.betting import Rake
from potmath.solver import Game


class Ground(NamedTuple):
    """One thing that a verdict rests on.

    Attributes:
        name: For programs, like `rare-line`.
        label: A few words for a person.
        warning: Why it weakens the verdict. A mere assumption has none.
    """

    name: str
    label: str
    warning: str = ""


RARE_LINE = Ground(
    "rare-line",
    "Rare line.",
    "The solver almost never comes this way, so its play here is unreliable.",
)
RARE_ACTION = Ground(
    "rare-action",
    "Rare play.",
    "The solver hardly makes it with any hand, so the reply to it is rough, and so is its cost.",
)
OUTSIDE_RANGE = Ground(
    "outside-range",
    "Your hand is outside your range.",
    "The solver's opponent never expects it. Add it to your range if you play it this way.",
)
UNREACHED_HAND = Ground(
    "unreached-hand",
    "Your hand is not expected here.",
    "An earlier action dropped it from your range, so the solver's mix for it is untrained, and "
    "only the EVs count.",
)
LOCKED = Ground("locked", "Your seat is locked here.", "Its mix is forced, so only the EVs count.")
READ_UNUSED = Ground(
    "read-unused",
    "Against the solver, not your read.",
    "These EVs use the solver's play on this street, and not the hands that you named for them.",
)
CUT_SHORT = Ground(
    "short-of-target",
    "Rough solve.",
    "This betting is slow to solve, so the solve stopped short, and its error is wider.",
)
MIXED = Ground("mixed", "The solver mixes.")
WITHIN_ERROR = Ground("within-error", "A close choice.")
NO_LATER_BETS = Ground("no-later-bets", "Assumes no later bets.")
MULTIWAY = Ground("multiway", "Priced by equity against every range. A raise is not valued.")
PEOPLE_CALL = Ground("people-call", "A bluff gets no more folds than real players give.")
PEOPLE_FOLD = Ground("people-fold", "A value bet gets no more calls than real players give.")
IN_CHIPS = Ground("in-chips", "Judged in chips, not prize money.")

_QUICK_FLOP = Ground("quick-flop", "Estimate, from a quick flop.")
_SKETCH = Ground("sketch", "Estimate, from a sketch of the flop.")
_FLOP_CHECKED_DOWN = Ground("checked-down", "Flop solved with later streets checked down.")
_CHECKED_DOWN = Ground("checked-down", "Solved with later streets checked down.")


def not_judged(reason: str) -> Ground:
    return Ground("not-judged", "Not judged.", reason)


def like_pool(pool: str) -> Ground:
    return Ground("real-ranges", f"Against ranges like those of {pool} players.")


def preflop(rake: Rake) -> Ground:
    raked = f", with {rake.rate:.0%} rake up to {rake.cap:g} bb" if rake.rate else ""
    return Ground("preflop-solver", f"Against the preflop solver's ranges{raked}.")


def how_solved(game: Game, cards: int) -> list[Ground]:
    """What the solve of a game leaves out, for a decision with this many `cards` on the board."""
    if game.later == "check" and cards < 5:
        return [_FLOP_CHECKED_DOWN if cards == 3 else _CHECKED_DOWN]
    return {"quick": [_QUICK_FLOP], "sketch": [_SKETCH]}.get(game.later, []) if cards == 3 else []
