"""The options that a seat has. Amounts are whole hundredths of a big blind, which are quick."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, cast

from potmath.play import CALL, CHECK, FOLD, Action, Betting

BLIND = 100

_SHOVE_OR_FOLD, _SHORT, _MIDDLE = 8 * BLIND, 25 * BLIND, 50 * BLIND
_COMMITTED = (
    0.4  # of the stack. A raise this large becomes all-in, and a call of it is no cold call
)
_DEEPEST_SHOVE = 12  # pots
_CROWD = 3  # players who have put chips in by choice


class Turn(NamedTuple):
    """A moment in the betting, with what the actions so far add to it.

    Attributes:
        entered: The seats that have put chips in by choice.
        callers: How many have called the last raise, or limped.
        raiser: The seat that raised last, or -1.
    """

    betting: Betting
    entered: frozenset[int] = frozenset()
    raises: int = 0
    callers: int = 0
    raiser: int = -1

    def after(self, action: Action) -> "Turn":
        before, entered, raises, callers, raiser = self
        betting = before._played(action)
        if action.kind in ("fold", "check"):
            return Turn(betting, entered, raises, callers, raiser)
        if action.kind == "call":
            return Turn(betting, entered | {before.player}, raises, callers + 1, raiser)
        return Turn(betting, entered | {before.player}, raises + 1, 0, before.player)


def rescaled(betting: Betting, convert: Callable[[Fraction], int]) -> Betting:
    """The same moment in other units. A seat that has chips behind keeps some."""
    new = cast("Callable[[Fraction], Fraction]", convert)
    seats = zip(betting.stacks, betting.bets, strict=True)
    return betting._replace(
        pot=new(betting.pot),
        stacks=tuple(max(new(stack), new(bet) + (stack > bet)) for stack, bet in seats),
        bets=tuple(map(new, betting.bets)),
        paid=tuple(map(new, betting.paid)),
        faced=new(betting.faced),
        last_raise=new(betting.last_raise),
        answered=tuple(total and new(total) for total in betting.answered),
        least_bet=new(betting.least_bet),
    )


def place_after_flop(betting: Betting, seat: int) -> int:
    return (seat - betting.opener) % len(betting.stacks)


def every_option(turn: Turn, total: int | None) -> list[Action]:
    """With a raise to `total` in place of the usual one, if it is given."""
    betting = turn.betting
    if not betting.may_wager:
        return list(betting.passive())
    stack, usual = int(betting.effective_stack), _usual_raise(turn)
    totals = [usual] if turn.raises < 3 and usual < _COMMITTED * stack else []
    if total is not None and total < stack:
        totals = [max(total, int(betting.least_wager))]
    is_shallow = stack <= max(_DEEPEST_SHOVE * int(betting.total_pot), _SHORT)
    if not totals or is_shallow or (total or 0) >= stack:
        totals = [*(each for each in totals if each < stack), stack]
    raises = (Action("raise", cast("Fraction", each), each == stack) for each in totals)
    return [FOLD, *raises] if shuns_limp(turn) else [*betting.passive(), *raises]


def shuns_limp(turn: Turn) -> bool:
    """First in, only the small blind and a short button may limp.

    From other seats a limp is at best as good as a raise to within the model's error.
    """
    betting = turn.betting
    if turn.entered or betting.bets[betting.player] == betting.faced or not betting.may_wager:
        return False
    return len(betting.live) > 2 + (_SHOVE_OR_FOLD < betting.effective_stack <= _SHORT)


def usual_options(turn: Turn, first: Turn, opening: int | None) -> list[Action]:
    """Those at a later decision of a tree that starts at `first`. Rare ones are left out."""
    betting, seat = turn.betting, turn.betting.player
    is_new = seat not in turn.entered and betting.bets[seat] != betting.faced
    if is_new and len(turn.entered) >= max(_CROWD, len(first.entered) + 2):
        return [FOLD]
    options = every_option(turn, None if turn.raises or turn.callers else opening)
    if is_new and not _may_call_cold(turn):
        options = [action for action in options if action != CALL or options[-1] == CALL]
    is_crowded = len(turn.entered) > _CROWD and turn.raises > first.raises
    if is_crowded and (turn.callers or turn.raises > first.raises + 1):
        options = [action for action in options if action in (FOLD, CHECK, CALL)]
    return options


def _may_call_cold(turn: Turn) -> bool:
    betting, blinds = turn.betting, len(turn.betting.stacks) - 2
    is_shove = turn.raises and betting.faced == betting.stacks[turn.raiser]
    if is_shove or betting.faced >= _COMMITTED * betting.effective_stack:
        return True
    return turn.raises < 2 and (not turn.callers or betting.player >= blinds + turn.raises)


def _usual_raise(turn: Turn) -> int:
    """Sizes that are common at the tables: larger when deep, out of position or after calls."""
    betting, seat = turn.betting, turn.betting.player
    faced, stack = int(betting.faced), betting.effective_stack
    depth = (stack > _SHORT) + (stack > _MIDDLE)
    rivals = turn.entered.intersection(betting.live) - {seat} or {len(betting.stacks) - 1}
    place = place_after_flop(betting, seat)
    is_first = any(place < place_after_flop(betting, rival) for rival in rivals)
    if turn.raises > 1:
        times = (2.2, 2.5)[is_first] + turn.callers / 2
    elif turn.raises:
        times = ((2.5, 2.75, 3), (3, 3.6, 4.4))[is_first][depth] + turn.callers
    elif turn.callers:
        times = (2, 2.5, 3)[depth] + turn.callers + is_first / 2
    elif is_first and len(betting.live) == 2:
        times = (2.5, 3, 3)[depth]
    else:
        times = (2, 2.2, 2.2 if betting.pot else 2.5)[depth]
    grain = BLIND // 10 if faced * times < 5 * BLIND else BLIND // 2
    return max(round(faced * times / grain) * grain, int(betting.least_wager))
