"""Semi-bluffs: the folds that a bet with equity needs, and what it wins."""

from fractions import Fraction
from random import Random

from potmath import betting, bluffing
from potmath._app.drills import bets
from potmath._app.drills.marking import POINT, Key, Mistake
from potmath._app.drills.question import Question, Scene, pot_and_bet
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import number, percent, short_percent, signed

_LETTERS = "P is the pot before the bet, S the bet, e your equity and f how often they fold."


def semi_bluff(rng: Random) -> Question:
    while True:
        (pot, bet), equity = pot_and_bet(rng), rng.choice((10, 15, 20, 20, 25, 30)) * POINT
        if bluffing.break_even_fold(pot, bet, equity) >= 8 * POINT:
            return rng.choice((_folds_needed, _worth))(rng, pot, bet, equity)


def _figures(pot: Fraction, bet: Fraction, equity: Fraction) -> list[tuple[str, str]]:
    return [*bets.chips(pot, bet, "Your"), ("Equity if called", short_percent(equity))]


def _called_step(pot: Fraction, bet: Fraction, equity: Fraction) -> Sum:
    numbers = f"{short_percent(equity)} × {pot + 2 * bet} − {bet}"
    return Sum(
        "When called, C", "e(P + 2S) − S", numbers, signed(betting.call_ev(pot, bet, equity))
    )


def _bet_not_returned(answer: Fraction, pot: Fraction, bet: Fraction) -> Mistake:
    reason = f"That leaves your own bet out of the final pot of {pot + 2 * bet}."
    return Mistake("bet-not-returned", answer, reason)


def _folds_needed(_rng: Random, pot: Fraction, bet: Fraction, equity: Fraction) -> Question:
    answer, loss = bluffing.break_even_fold(pot, bet, equity), bet - equity * (pot + 2 * bet)
    overstated = loss + equity * bet
    errors = [
        Mistake(
            "equity-ignored",
            betting.alpha(pot, bet),
            f"That is alpha, for a bluff that never wins. Your equity cuts the risk from {bet} "
            f"to {number(loss)}.",
        ),
        _bet_not_returned(overstated / (pot + overstated), pot, bet),
        Mistake(
            "alpha-mdf", 1 - answer, "That is how often they may call. The folds are the rest."
        ),
    ]
    numbers = f"{number(loss)} / ({pot} + {number(loss)})"
    folds = Sum("Folds needed", "−C / (P − C)", numbers, percent(answer))
    return Question(
        Scene(_figures(pot, bet, equity)),
        "You shove a draw. Giving up would win nothing.",
        "How often must they fold?",
        Key("percentage", answer, 2 * POINT, errors),
        [Working([_called_step(pot, bet, equity), folds], _LETTERS)],
        "semi-bluff",
        bets.spot(pot, bet) | {"equity": short_percent(equity)},
    )


def _worth(rng: Random, pot: Fraction, bet: Fraction, equity: Fraction) -> Question:
    """The bet always wins, as a box that took a minus sign would give a loss away."""
    least = bluffing.break_even_fold(pot, bet, equity) + 5 * POINT
    fold = rng.choice([each * POINT for each in range(20, 90, 10) if each * POINT >= least][:3])
    answer, called = (
        bluffing.semi_bluff_ev(pot, bet, equity, fold),
        betting.call_ev(pot, bet, equity),
    )
    errors = [
        Mistake(
            "equity-ignored",
            bluffing.semi_bluff_ev(pot, bet, 0, fold),
            f"That loses the whole {bet} to every call, but sometimes your draw comes in.",
        ),
        _bet_not_returned(fold * pot + (1 - fold) * (equity * (pot + bet) - bet), pot, bet),
        Mistake("folds-ignored", called, "That is the result when called. Add the folds."),
        Mistake(
            "calls-not-weighted",
            fold * pot + called,
            f"That charges you for a call every time. They call only {short_percent(1 - fold)}.",
        ),
    ]
    numbers = f"{short_percent(fold)} × {pot} + {short_percent(1 - fold)} × ({number(called)})"
    worth = Sum("EV of the bet", "fP + (1 − f)C", numbers, signed(answer))
    return Question(
        Scene([*_figures(pot, bet, equity), ("They fold", short_percent(fold))]),
        "You shove a draw.",
        "How many chips does the bet win on average?",
        Key("amount", answer, round(pot / 50) or Fraction(1, 2), errors),
        [Working([_called_step(pot, bet, equity), worth], _LETTERS)],
        "semi-bluff",
        bets.spot(pot, bet) | {"equity": short_percent(equity), "fold": short_percent(fold)},
    )
