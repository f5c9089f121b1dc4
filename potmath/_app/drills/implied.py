"""Implied odds: a draw on the turn that the pot alone does not pay for."""

from fractions import Fraction
from random import Random

from potmath import betting, draws, implied
from potmath._app.drills import bets, dealer
from potmath._app.drills.dealer import Draw
from potmath._app.drills.marking import Key, Mistake
from potmath._app.drills.outs import chance_step
from potmath._app.drills.question import Question, Scene, pot_and_bet
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import number

_PAID = {"half the time": Fraction(1, 2), "a third of the time": Fraction(1, 3)}
_ASSUMED = "P is the pot before the bet and S is the bet. A hit always wins, and a miss gives up."


def implied_odds(rng: Random) -> Question:
    # The most that it may need, in river pots: no more than a bet there could bring in.
    ask, most = rng.choice(((_needed, 2), (_needed, 2), (_call_or_fold, 2 / 3)))
    while True:
        draw, (pot, bet) = dealer.draw(rng, 4), pot_and_bet(rng)
        hit = draws.hit_chance(draw.outs, draw.unseen)
        if 1 / 4 <= implied.needed_later(pot, bet, hit) / (pot + 2 * bet) <= most:
            return ask(rng, draw, pot, bet)


def _steps(draw: Draw, pot: Fraction, bet: Fraction) -> list[Sum]:
    needed = implied.needed_later(pot, bet, Fraction(draw.outs, draw.unseen))
    numbers = f"{bet} × {draw.unseen} / {draw.outs} − {pot + 2 * bet}"
    later = Sum("Must win later", "S / hit − (P + 2S)", numbers, number(needed))
    return [chance_step(draw.outs, draw.unseen, 1), later]


def _spot(draw: Draw, pot: Fraction, bet: Fraction) -> dict[str, str]:
    return bets.spot(pot, bet) | {"hit": f"{draw.outs}/{draw.unseen}"}


def _needed(_rng: Random, draw: Draw, pot: Fraction, bet: Fraction) -> Question:
    hit, final = Fraction(draw.outs, draw.unseen), pot + 2 * bet
    needed = implied.needed_later(pot, bet, hit)
    errors = [
        Mistake(
            "pot-not-counted",
            needed + final,
            f"That is all that a hit must collect. The pot already gives {final} of it.",
        ),
        Mistake(
            "call-left-out",
            needed + bet,
            f"That leaves your own call out of the final pot of {final}.",
        ),
        Mistake(
            "pot-after-bet",
            needed - bet,
            f"That takes the pot after the bet, {pot + bet}, and adds the bet again.",
        ),
        Mistake(
            "loss-not-scaled",
            -betting.call_ev(pot, bet, hit),
            "That is what the call loses on average. Only your hits can win it back, so divide "
            "it by the chance of one.",
        ),
    ]
    # Wide enough for odds learnt by heart, such as one in five for nine outs.
    margin = max(1, round(bet / hit / 20))
    return Question(
        Scene(bets.chips(pot, bet), draw.hand, draw.board),
        f"Your {draw.outs} outs always win.",
        "To call, how much more must you win on the river when you hit?",
        Key("amount", needed, margin, errors),
        [Working(_steps(draw, pot, bet), _ASSUMED)],
        "implied",
        _spot(draw, pot, bet),
    )


def _call_or_fold(rng: Random, draw: Draw, pot: Fraction, bet: Fraction) -> Question:
    """The stack always covers what is needed, so only the chance of being paid decides."""
    needed = implied.needed_later(pot, bet, Fraction(draw.outs, draw.unseen))
    how_often, paid = rng.choice(list(_PAID.items()))
    cover = rng.choice((0.6, 0.7, 1.35, 1.5))
    behind = 6 * round(float(needed / paid) * cover / 6)
    won = behind * paid
    payoff = Sum("Won later", "stack × how often paid", f"{behind} × {paid}", number(won))
    return Question(
        Scene(bets.chips(pot, bet), draw.hand, draw.board),
        f"Your {draw.outs} outs always win. If you hit, they pay their last {behind} {how_often}.",
        "Call or fold?",
        Key(
            "choice",
            "Call" if won > needed else "Fold",
            options=("Call", "Fold"),
            reason=f"A hit wins {number(won)} more on average, and must win {number(needed, 0)}.",
        ),
        [Working([*_steps(draw, pot, bet), payoff], _ASSUMED)],
        "implied",
        _spot(draw, pot, bet) | {"win_later": str(won), "stack": str(bet + behind)},
    )
