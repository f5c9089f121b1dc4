"""A call or a fold against two opponents or more, priced by equity."""

from collections.abc import Mapping
from dataclasses import replace
from math import hypot

from potmath.betting import Rake
from potmath.cards import combo_of
from potmath.equity import equity
from potmath.errors import InputError
from potmath.play import CALL, FOLD, Betting
from potmath.ranges import Range
from potmath.review import _grounds
from potmath.review._cost import range_doubt
from potmath.review._decision import Decision
from potmath.review._explain import price_of
from potmath.review._pools import Habits, after_flop, situation

_STDERR = 0.004
# By the size of the board: how far later bets may move a hand's winnings, as a rule of thumb.
_LATER_BETS = {3: 0.4, 4: 0.3, 5: 0.0}


def priced(decision: Decision, ranges: Mapping[int, Range], habits: Habits, rake: Rake) -> Decision:
    """`ranges` has every seat that is still in. The verdict is kept only if its margin is clear."""
    betting, board, seat = decision.betting, decision.board, decision.betting.player
    if not betting.to_call or decision.action not in (CALL, FOLD):
        reason = "With three players or more, only a call or a fold is priced."
        return decision._resting_on(_grounds.not_judged(reason))
    rivals = {each: hands for each, hands in ranges.items() if each != seat}
    behind = betting.waiting[1:]
    callers = {
        each: rivals[each].scaled(
            after_flop(
                habits, situation(rivals[each], [ranges[_bettor(betting)]], board, betting, CALL)
            )
        )
        for each in behind
    }
    # Those yet to act may all fold or all call, and the truth lies between.
    endings = [{each: hands for each, hands in rivals.items() if each not in behind}]
    endings += [rivals | callers] * bool(behind)
    try:
        shares, winnings = zip(*(_winnings(decision, each, rake) for each in endings), strict=True)
    except InputError:
        return decision._resting_on(_grounds.not_judged("The ranges need the same cards."))
    call, share, won = (
        float(betting.to_call),
        sum(shares) / len(shares),
        sum(winnings) / len(shares),
    )
    can_bet = betting.bets[seat] + betting.to_call < betting.effective_stack
    later = can_bet * _LATER_BETS[len(board)] * won
    doubt = range_doubt(decision, ranges[_bettor(betting)])
    # The two doubts are unrelated, so they seldom pull the same way in full.
    error = hypot(later, doubt) + (max(winnings) - min(winnings)) / 2
    error += 2 * _STDERR * float(betting.total_pot)
    if abs(won - call) <= error:
        is_close = abs(won - call) <= doubt or not (later or behind)
        why = "that is too close to judge" if is_close else "the play to come could close that gap"
        reason = (
            f"The call needs {price_of(betting):.0%} equity and has about {share:.0%}. With three "
            f"players or more, {why}."
        )
        return replace(decision, equity=share)._resting_on(_grounds.not_judged(reason))
    judged = replace(decision, evs={FOLD: 0.0, CALL: won - call}, error=error, equity=share)
    return judged._resting_on(_grounds.MULTIWAY)


def _bettor(betting: Betting) -> int:
    return max(betting.live, key=betting.bets.__getitem__)


def _winnings(decision: Decision, rivals: Mapping[int, Range], rake: Rake) -> tuple[float, float]:
    """The hand's equity against all the `rivals`, and what it takes of the pots that it is in."""
    betting, seat = decision.betting, decision.betting.player
    bets = tuple(
        min(betting.faced, betting.stacks[each]) if each in (seat, *rivals) else bet
        for each, bet in enumerate(betting.bets)
    )
    gone = frozenset(range(len(bets))) - {seat, *rivals}
    pots = betting._replace(bets=bets, folded=gone).settlement().pots
    hand, whole = Range({combo_of(*decision.hand): 1}), float(sum(pot.amount for pot in pots))
    shares = [
        equity(
            [hand, *(rivals[each] for each in pot.eligible if each != seat)],
            decision.board,
            stderr=_STDERR,
        ).equity[0]
        if len(pot.eligible) > 1
        else 1.0
        for pot in pots
        if seat in pot.eligible
    ]
    won = sum(share * float(pot.amount) for share, pot in zip(shares, pots, strict=False))
    return shares[0], won * float(rake.net(whole)) / whole
