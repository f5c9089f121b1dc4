"""Call or fold: a price set against a draw, or against the bluffs in a range."""

from fractions import Fraction
from random import Random

from potmath import betting, draws
from potmath._app.drills import bets, dealer
from potmath._app.drills.marking import POINT, Key
from potmath._app.drills.outs import chance_step, out_lists
from potmath._app.drills.question import Question, Scene, pot_and_bet
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import percent, signed
from potmath.numbers import Share

# Near enough to need working out, and never so near that mental arithmetic cannot tell.
_NEAREST, _FURTHEST = 2 * POINT, 12 * POINT
_WINS = "A straight or a flush wins, and nothing else does."
_DRAW_SPOTS = (
    (3, 2, f"Your opponent is all-in on the flop. {_WINS}"),
    (3, 1, f"A call buys only the turn, and you will win no more if you hit. {_WINS}"),
    (4, 1, f"Your opponent is all-in on the turn. {_WINS}"),
)


def call_or_fold(rng: Random) -> Question:
    """The answer is chosen first, so that neither button is the better guess."""
    answer = rng.choice(("Call", "Fold"))
    deal = rng.choice((_with_a_draw, _with_a_draw, _with_a_bluff_catcher))
    while (question := deal(rng, answer)) is None:
        pass
    return question


def _decision(equity: Share, needed: Share) -> str:
    return "Call" if equity > needed else "Fold"


def _bet_for(rng: Random, equity: Share, answer: str) -> tuple[Fraction, Fraction] | None:
    """A pot and a bet that lead to this answer, if a few tries find them."""
    for _ in range(20):
        pot, bet = pot_and_bet(rng)
        needed = betting.call_equity(pot, bet)
        if (
            _decision(equity, needed) == answer
            and _NEAREST <= abs(float(equity - needed)) <= _FURTHEST
        ):
            return pot, bet
    return None


def _key(pot: Fraction, bet: Fraction, equity: Share) -> Key:
    """A wrong choice could have any cause, so it names no mistake."""
    needed = betting.call_equity(pot, bet)
    reason = f"You win {percent(equity)} of the time, and need {percent(needed)}."
    return Key("choice", _decision(equity, needed), options=("Call", "Fold"), reason=reason)


def _steps(pot: Fraction, bet: Fraction, equity: Share, chance: Sum) -> Working:
    numbers = f"{percent(equity)} × {pot + 2 * bet} − {bet}"
    ev = signed(betting.call_ev(pot, bet, equity), 1)
    worth = Sum("EV of a call", "equity × (P + 2S) − S", numbers, ev)
    return Working([chance, bets.price_step(pot, bet), worth])


def _with_a_draw(rng: Random, answer: str) -> Question | None:
    size, cards, story = rng.choice(_DRAW_SPOTS)
    draw = dealer.draw(rng, size)
    equity = draws.hit_chance(draw.outs, draw.unseen, cards)
    if (found := _bet_for(rng, equity, answer)) is None:
        return None
    pot, bet = found
    chance = chance_step(draw.outs, draw.unseen, cards)
    return Question(
        Scene(bets.chips(pot, bet), draw.hand, draw.board),
        story + (" Leave out backdoors." if cards == 2 else ""),
        "Call or fold?",
        _key(pot, bet, equity),
        [*out_lists(draw), _steps(pot, bet, equity, chance)],
        "bet",
        bets.spot(pot, bet) | {"equity": str(equity)},
    )


def _with_a_bluff_catcher(rng: Random, answer: str) -> Question | None:
    value, bluffs = rng.randint(6, 24), rng.randint(2, 12)
    equity = Fraction(bluffs, value + bluffs)
    if (found := _bet_for(rng, equity, answer)) is None:
        return None
    pot, bet = found
    share = f"{bluffs} / {value + bluffs}"
    chance = Sum("Your equity", "bluffs / all bets", share, percent(equity))
    return Question(
        Scene([*bets.chips(pot, bet), ("Value combos", str(value)), ("Bluffs", str(bluffs))]),
        f"On the river you lose to all {value} of their value combos and beat all {bluffs} bluffs.",
        "Call or fold?",
        _key(pot, bet, equity),
        [_steps(pot, bet, equity, chance)],
        "bet",
        bets.spot(pot, bet) | {"equity": f"{bluffs}/{value + bluffs}"},
    )
