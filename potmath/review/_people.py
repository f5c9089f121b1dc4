"""A wager wins no more than real players' folds and calls would give it.

The solver's opponent knows the bettor's range. It lays down good hands to one that holds few
bluffs, and calls an overbet with weak ones if it has no better. People do neither, so against the
solver alone almost any bluff would look right, and so would a shove with a middling hand.
"""

from collections.abc import Sequence
from dataclasses import replace

from potmath.betting import Rake
from potmath.cards import combo_of
from potmath.equity._heads_up import equities
from potmath.play import CHECK, Action
from potmath.ranges import Range
from potmath.review import _grounds
from potmath.review._decision import Decision
from potmath.review._explain import BLUFF, Called
from potmath.review._pools import Habits, river_folds

_FOLDS_DOUBT = 0.05  # How far one player's folds may be from the pool's, as a rule of thumb.
_PAYOFF_DOUBT = 1 / 3  # The same for what their worse hands pay a good one on the river.
_AHEAD = 0.5  # equity


def against_people(
    decision: Decision, ranges: Sequence[Range], rake: Rake, habits: Habits
) -> Decision:
    """Takes the solver's verdict. Its mix leaves a wager that does clearly worse with people."""
    if decision.equity is None:
        return decision
    betting, is_bluff = decision.betting, decision.equity < BLUFF
    # A check to the opponent is worth what the solver bets into it, so keep the solver's value bet.
    is_open = betting.after(betting.passive()[-1]).state == "open"
    if len(decision.board) < 5 or (is_open and not is_bluff):
        return _with_doubt(decision, decision.equity)
    evs, calls = dict(decision.evs), dict[Action | None, Called | None]()
    solvers = {decision.best: decision.best_called, decision.action: decision.called}
    for action in (each for each in evs if each.aggressive):
        ev, calls[action] = _wager(decision, action, ranges, rake, habits)
        if ev < evs[action] - decision.error:
            evs[action] = ev
        elif action in solvers:
            calls[action] = solvers[action]
    if not (lowered := [action for action in evs if evs[action] < decision.evs[action]]):
        return _with_doubt(decision, decision.equity)
    best, mix = max(evs, key=evs.__getitem__), dict(decision.mix)
    for action in (each for each in lowered if each != best):
        mix[action], mix[best] = 0.0, mix.get(best, 0) + mix[action]
    # More folds move every wager at once, so only the difference from the best option is in doubt.
    swings = {a: float(betting.total_pot + a.amount) if a.aggressive else 0 for a in evs}
    at_stake = max(abs(swing - swings[best]) for swing in swings.values())
    found = replace(
        decision,
        evs=evs,
        mix=mix,
        error=max(decision.error, _FOLDS_DOUBT * at_stake),
        called=calls.get(decision.action),
        best_called=calls.get(best),
    )._resting_on(_grounds.PEOPLE_CALL if is_bluff else _grounds.PEOPLE_FOLD)
    return replace(found, error=found.error + _PAYOFF_DOUBT * _payoff(found, decision.equity))


def _with_doubt(decision: Decision, equity: float) -> Decision:
    """People may fold more or less to a bluff, and may not bet when a good hand checks."""
    best, betting, at_stake = decision.best, decision.betting, 0.0
    if best and best.aggressive and equity < (_AHEAD if betting.to_call else BLUFF):
        at_stake = (1 - equity) * float(betting.total_pot + best.amount)
    elif best == CHECK and equity < BLUFF and len(decision.board) == 5:
        at_stake = float(betting.total_pot + max(each.amount for each in decision.evs))
    elif best == CHECK and equity > _AHEAD:
        is_last = len(decision.board) == 5 and betting.after(CHECK).state != "open"
        at_stake = 0 if is_last else float(betting.total_pot)
    doubt = max(_FOLDS_DOUBT * at_stake, _PAYOFF_DOUBT * _payoff(decision, equity))
    return replace(decision, error=decision.error + doubt)


def _payoff(decision: Decision, equity: float) -> float:
    """What the best option on the river counts on worse hands to put in."""
    best, betting, called = decision.best, decision.betting, decision.best_called
    if not best or len(decision.board) < 5 or equity < _AHEAD:
        return 0.0
    if best == CHECK:
        return max(decision.evs[best] - equity * float(betting.total_pot), 0)
    if not called:
        return 0.0
    more = min(best.amount, betting.effective_stack) - betting.faced
    return called.share * called.beaten * float(more)


def _wager(
    decision: Decision, action: Action, ranges: Sequence[Range], rake: Rake, habits: Habits
) -> tuple[float, Called]:
    """Its EV against a pool that folds or calls."""
    betting, hand, board = decision.betting, combo_of(*decision.hand), decision.board
    seat, facing = betting.player, betting.after(action)
    theirs = ranges[1 - seat].without(decision.hand)
    folds = river_folds(habits, theirs, ranges[seat], board, facing)
    calling = theirs.scaled({combo: 1 - share for combo, share in folds.items()})
    share, beaten = calling.combos / theirs.combos, equities([hand], calling.weights, board)[hand]
    matched = min(action.amount, betting.effective_stack)
    folded, shown = (float(rake.net(betting.pot + 2 * total)) for total in (betting.faced, matched))
    evened, risked = (float(total - betting.bets[seat]) for total in (betting.faced, matched))
    ev = (1 - share) * (folded - evened) + share * (beaten * shown - risked)
    return ev, Called(share, min(beaten, 1))
