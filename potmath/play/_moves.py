"""From an action as it was written to the one that it means."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from potmath.errors import InputError, quoted
from potmath.play._actions import CALL, CHECK, FOLD, Action, chips_text
from potmath.play._betting import Betting
from potmath.play._sizes import Size

_NEAR = Fraction(1, 200)  # so that an amount rounded for display still names its action
_PASSIVE = {"fold": FOLD, "check": CHECK, "call": CALL}


class WrittenMove(NamedTuple):
    """An action as it was written. An all-in has no `kind` until the betting is known.

    `after_check` marks a check-raise, check-call or check-fold. `by` is the 4 of `raises 4 to 6`.
    """

    kind: str
    size: Size | None
    text: str
    after_check: bool = False
    by: Size | None = None


def legal_action(move: WrittenMove, betting: Betting) -> Action:
    """What the move means here. Raises InputError, quoting it, if that is illegal."""
    action = _meant(move, betting)
    objection = betting.objection(action) or _misdescription(move, betting)
    if action == CALL and not objection and not _names_the_call(move, betting):
        objection = f"does not match the {chips_text(betting.to_call)} that there is to call."
    if objection:
        raise InputError(f"{quoted(move.text)} {objection}")
    return action


def chosen_action(move: WrittenMove, betting: Betting, choices: Sequence[Action]) -> Action | None:
    """The one of `choices` that the move names. A lone size need not be spelt out."""
    if objection := _misdescription(move, betting):
        raise InputError(f"{quoted(move.text)} {objection}")
    found = [each for each in choices if each.kind == move.kind or (each.all_in and not move.kind)]
    if move.size and move.kind != "call":
        total = betting.wager(betting.total_of(move.size)).amount
        nearest = sorted(found, key=lambda action: abs(action.amount - total))[:1]
        found = [action for action in nearest if _near(action.amount, total)]
    return found[0] if len(found) == 1 else None


def _meant(move: WrittenMove, betting: Betting) -> Action:
    if move.kind in _PASSIVE:
        return _PASSIVE[move.kind]
    is_raise = move.kind == "raise" if move.kind else bool(betting.faced)
    if move.size is None:
        example = "raise 3x" if is_raise else "bet 75%"
        raise InputError(f"{quoted(move.text)} needs an amount, like “{example}”.")
    if move.size.kind == "all-in" and move.kind != "bet" and _can_only_call(betting):
        return CALL
    total, stack = betting.total_of(move.size), betting.stacks[betting.player]
    if total > stack and _near(total, stack):
        total = stack
    return Action("raise" if is_raise else "bet", total, all_in=total == stack)


def _misdescription(move: WrittenMove, betting: Betting) -> str | None:
    """What the move's words get wrong about the betting, as the rest of a sentence about it."""
    if move.after_check and betting.answered[betting.player] != 0:
        return f"needs this player to have just checked. Write the check first, or “{move.kind}”."
    if move.by and move.size:
        total = betting.total_of(move.size)
        # Some rooms give what the raise adds to the bet, and others what the player puts in.
        added = total - betting.faced, total - betting.bets[betting.player]
        if move.by.kind != "chips" or not any(_near(move.by.number, each) for each in added):
            return f"does not add up, as the bet is {chips_text(betting.faced)}."
    return None


def _can_only_call(betting: Betting) -> bool:
    return bool(betting.faced) and betting.effective_stack <= betting.faced


def _names_the_call(move: WrittenMove, betting: Betting) -> bool:
    """A call's amount may be what it adds, or the total that it comes to."""
    if move.size is None or move.size.kind != "chips":
        return True
    total = betting.bets[betting.player] + betting.to_call
    return _near(move.size.number, betting.to_call) or _near(move.size.number, total)


def _near(amount: Fraction, wanted: Fraction) -> bool:
    return abs(amount - wanted) <= _NEAR * wanted
