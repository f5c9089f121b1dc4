"""Questions about a pot and a bet."""

from fractions import Fraction
from random import Random

from potmath import betting, bluffing
from potmath._app.drills import mistakes
from potmath._app.drills.marking import POINT, Key
from potmath._app.drills.question import Question, Scene, pot_and_bet
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import number, percent


def chips(pot: Fraction, bet: Fraction, whose: str = "Their") -> list[tuple[str, str]]:
    return [("Pot before the bet", str(pot)), (f"{whose} bet", str(bet))]


def spot(pot: Fraction, bet: Fraction) -> dict[str, str]:
    return {"pot": str(pot), "bet": str(bet)}


def price_step(pot: Fraction, bet: Fraction, name: str = "Call needs") -> Sum:
    needed = percent(betting.call_equity(pot, bet))
    return Sum(name, "S / (P + 2S)", f"{bet} / {pot + 2 * bet}", needed)


def _alpha_step(pot: Fraction, bet: Fraction) -> Sum:
    return Sum("Alpha", "S / (P + S)", f"{bet} / {pot + bet}", percent(betting.alpha(pot, bet)))


def price(rng: Random) -> Question:
    pot, bet = pot_and_bet(rng)
    figures, steps = chips(pot, bet), [price_step(pot, bet)]
    story = f"Your opponent bets {bet} into {pot} on the river."
    # Many poker clients show the pot this way, which is where the commonest error starts.
    if rng.random() < 1 / 3:
        figures[0] = ("Pot with their bet", str(pot + bet))
        story = f"Your opponent bets {bet} on the river, and the pot now shows {pot + bet}."
        steps.insert(0, Sum("Pot before the bet", "P", f"{pot + bet} − {bet}", str(pot)))
    return Question(
        Scene(figures),
        story,
        "What equity does a call need?",
        Key("percentage", betting.call_equity(pot, bet), POINT, mistakes.call_equity(pot, bet)),
        [Working(steps)],
        "bet",
        spot(pot, bet),
    )


def alpha(rng: Random) -> Question:
    pot, bet = pot_and_bet(rng)
    return Question(
        Scene(chips(pot, bet, "Your")),
        f"You bluff {bet} into {pot} on the river, and never win when called.",
        "How often must they fold for you to break even?",
        Key("percentage", betting.alpha(pot, bet), POINT, mistakes.alpha(pot, bet)),
        [Working([_alpha_step(pot, bet)])],
        "bet",
        spot(pot, bet),
    )


def mdf(rng: Random) -> Question:
    pot, bet = pot_and_bet(rng)
    answer = betting.mdf(pot, bet)
    return Question(
        Scene(chips(pot, bet)),
        f"Your opponent bets {bet} into {pot} on the river.",
        "How often must you continue, so that a pure bluff cannot profit?",
        Key("percentage", answer, POINT, mistakes.mdf(pot, bet)),
        [Working([Sum("MDF", "P / (P + S)", f"{pot} / {pot + bet}", percent(answer))])],
        "bet",
        spot(pot, bet),
    )


def bluffs(rng: Random) -> Question:
    pot, bet = pot_and_bet(rng)
    value = rng.choice((9, 10, 12, 15, 16, 18, 20, 24, 30))
    figures = chips(pot, bet, "Your")
    if rng.random() < 1 / 2:
        answer = bluffing.bluff_combos(pot, bet, value)
        figures.append(("Value combos", str(value)))
        story = f"You bet {bet} into {pot} on the river with {value} value combos."
        ask = "How many bluff combos balance the bet?"
        key = Key("amount", answer, Fraction(1, 2), mistakes.bluff_combos(pot, bet, value))
        count = Sum("Bluffs", "value × alpha", f"{value} × {bet} / {pot + bet}", number(answer))
        steps = [_alpha_step(pot, bet), count]
    else:
        story = f"You bet {bet} into {pot} on the river with a polarised range."
        ask = "What share of your bets should be bluffs?"
        answer = bluffing.bluff_share(pot, bet)
        key = Key("percentage", answer, POINT, mistakes.bluff_share(pot, bet))
        steps = [price_step(pot, bet, "Bluff share, which is the equity their call needs")]
    fields = spot(pot, bet) | {"value_combos": str(value)}
    return Question(Scene(figures), story, ask, key, [Working(steps)], "bluffs", fields)
