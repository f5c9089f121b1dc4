"""The classic errors, and the answer that each one leads to."""

from fractions import Fraction

from potmath import betting, bluffing, draws
from potmath._app.drills.marking import Mistake
from potmath._app.views.formats import number
from potmath.numbers import Chips, Combos

# These names are stored in readers' progress. Add to them, and never rename one.
LABELS = {
    "pot-after-bet": "Counting the pot after the bet",
    "call-left-out": "Leaving your call out of the final pot",
    "bet-over-pot": "Dividing the bet by the pot alone",
    "alpha-mdf": "Swapping alpha and MDF",
    "alpha-as-share": "Taking alpha for the bluff share",
    "share-of-value": "Applying the bluff share to the value combos",
    "value-share": "Giving the value share for the bluff share",
    "rule-of-4": "Using the rule of 4 on one card",
    "rule-of-4-high": "Trusting the rule of 4 with many outs",
    "one-card": "Counting one card when two are coming",
    "counted-twice": "Counting an out twice",
    "draw-missed": "Missing part of a draw",
    "blockers-ignored": "Forgetting to remove seen cards",
    "other-side": "Giving the opponent's equity",
    "blind-paid-twice": "Paying a posted blind again",
    "unmatched-kept": "Leaving unmatched chips in the pot",
    "pot-not-counted": "Asking later bets to pay what the pot already does",
    "loss-not-scaled": "Forgetting that only a hit is paid",
    "equity-ignored": "Treating a draw as a pure bluff",
    "bet-not-returned": "Leaving your bet out of the final pot",
    "folds-ignored": "Leaving out the times that they fold",
    "calls-not-weighted": "Counting a call as certain",
    "better-calls-ignored": "Forgetting the better hands that call",
    "raises-ignored": "Forgetting the raises",
    "pot-as-gain": "Counting a pot that you win either way",
    "caller-price": "Judging a value bet by the caller's price",
    "pot-not-grown": "Sizing as if the pot did not grow",
    "call-not-added": "Growing the pot by the bet without its call",
    "wrong-blocker": "Blocking the hands that you want them to hold",
}


def call_equity(pot: Chips, bet: Chips) -> list[Mistake]:
    final = number(pot + 2 * bet)
    return [
        Mistake(
            "pot-after-bet",
            betting.call_equity(pot + bet, bet),
            f"That takes the pot after the bet, {number(pot + bet)}, and adds the bet again. "
            f"The final pot is only {final}.",
        ),
        Mistake(
            "call-left-out",
            betting.alpha(pot, bet),
            f"That leaves your own call out of the final pot of {final}. It is alpha, the "
            "bluffer's number.",
        ),
        _bet_over_pot(pot, bet, f"the final pot of {final}"),
    ]


def alpha(pot: Chips, bet: Chips) -> list[Mistake]:
    return [
        Mistake(
            "pot-after-bet",
            betting.alpha(pot + bet, bet),
            "That counts the pot after the bet, and gives the equity a call needs. A bluff wins "
            f"only the {number(pot)} that was there before it.",
        ),
        Mistake(
            "alpha-mdf",
            betting.mdf(pot, bet),
            "That is MDF, how often they must continue. Alpha is the rest: how often they fold.",
        ),
        _bet_over_pot(pot, bet, f"the pot plus the bet, {number(pot + bet)}"),
    ]


def mdf(pot: Chips, bet: Chips) -> list[Mistake]:
    return [
        Mistake(
            "alpha-mdf",
            betting.alpha(pot, bet),
            "That is alpha, the most you can fold. MDF is the rest: how often you continue.",
        ),
        Mistake(
            "pot-after-bet",
            betting.mdf(pot + bet, bet),
            f"That counts the pot after the bet, {number(pot + bet)}. Their bluff wins only the "
            f"{number(pot)} that was there before it.",
        ),
    ]


def bluff_share(pot: Chips, bet: Chips) -> list[Mistake]:
    return [
        Mistake(
            "alpha-as-share",
            betting.alpha(pot, bet),
            "That is alpha, which is bluffs for each value combo. As a share of all your bets, "
            "bluffs are fewer.",
        ),
        Mistake(
            "value-share",
            1 - bluffing.bluff_share(pot, bet),
            "That is the share that is value. The bluffs are the rest.",
        ),
        Mistake(
            "pot-after-bet",
            bluffing.bluff_share(pot + bet, bet),
            f"That takes the pot after the bet, {number(pot + bet)}, and adds the bet again.",
        ),
    ]


def bluff_combos(pot: Chips, bet: Chips, value: Combos) -> list[Mistake]:
    share = betting.alpha(pot, bet)
    return [
        Mistake(
            "alpha-as-share",
            value * share / (1 - share),
            "That makes alpha the share of all your bets that are bluffs. Alpha is bluffs for "
            "each value combo.",
        ),
        Mistake(
            "share-of-value",
            value * bluffing.bluff_share(pot, bet),
            "That multiplies the value combos by the bluff share, which is a share of all your "
            "bets. Multiply them by alpha.",
        ),
    ]


def two_draws(flush: int, straight: int) -> list[Mistake]:
    """For a hand with both draws, given the outs that each would have alone."""
    return [
        Mistake(
            "counted-twice",
            flush + straight,
            "That counts a card twice when it fills both the straight and the flush.",
        ),
        Mistake("draw-missed", flush, "You have a straight draw as well."),
        Mistake("draw-missed", straight, "You have a flush draw as well."),
    ]


def hit_chance(outs: int, unseen: int, cards: int = 1) -> list[Mistake]:
    if cards == 1:
        reason = "That is the rule of 4, which prices two cards. For one card, double the outs."
        both = (draws.rule_of_thumb(outs, 2), draws.hit_chance(outs, unseen, 2))
        return [Mistake("rule-of-4", answer, reason) for answer in both]
    return [
        Mistake(
            "one-card",
            draws.hit_chance(outs, unseen),
            "That is the chance for one card, and here you see two.",
        ),
        Mistake(
            "rule-of-4-high",
            draws.rule_of_thumb(outs, 2),
            "That is the rule of 4, which runs high with many outs: it counts the runouts that "
            "hit both times twice.",
        ),
    ]


def _bet_over_pot(pot: Chips, bet: Chips, divisor: str) -> Mistake:
    return Mistake(
        "bet-over-pot",
        Fraction(bet) / Fraction(pot),
        f"That is the bet as a share of the pot. Divide it by {divisor}.",
    )


def blind_call(middle: Chips, to_call: Chips, posted: Chips) -> list[Mistake]:
    """`middle` is everything in the pot, the raise and the caller's blind included."""
    final = middle + to_call
    return [
        Mistake(
            "blind-paid-twice",
            (to_call + posted) / (final + posted),
            f"That pays the whole raise. Your blind is already in, so you add {number(to_call)}.",
        ),
        Mistake(
            "call-left-out",
            to_call / middle,
            f"That leaves your own call out of the final pot of {number(final)}.",
        ),
    ]


def blind_raise(middle: Chips, total: Chips, posted: Chips) -> list[Mistake]:
    twice = Mistake(
        "blind-paid-twice",
        betting.alpha(middle, total),
        f"That risks the whole raise. Your blind is in, so you add {number(total - posted)}.",
    )
    swapped = Mistake(
        "alpha-mdf",
        betting.mdf(middle, total - posted),
        "That is how often someone must continue. The folds that you need are the rest.",
    )
    return [twice, swapped] if posted else [swapped]


def side_pot(short: Chips, middle: Chips, deep: Chips) -> list[Mistake]:
    return [
        Mistake(
            "unmatched-kept",
            middle + deep - 2 * short,
            f"That includes {number(deep - middle)} that nobody matched, which goes back.",
        )
    ]
