"""Value bets on the river: whether to bet, what it gains, and how large."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from potmath import betting, value_betting
from potmath._app.drills import bets
from potmath._app.drills.marking import POINT, Key, Mistake
from potmath._app.drills.question import Question, Scene, pot_and_bet
from potmath._app.views.blocks import Sum, Working
from potmath._app.views.formats import percent, short_percent, signed

_LETTERS = "S is the bet. The hands that fold are worse, so a check beats them too."


class _Replies(NamedTuple):
    """Shares of the opponent's range. Only better hands raise, and only worse ones fold."""

    worse: Fraction
    better: Fraction
    raised: Fraction

    @property
    def call(self) -> Fraction:
        return self.worse + self.better

    @property
    def edge(self) -> Fraction:
        return self.worse - self.better - self.raised

    def gain(self, pot: Fraction, bet: Fraction) -> Sum:
        gain = value_betting.gain_over_check(
            pot, bet, self.call, self.worse / self.call, raised=self.raised
        )
        numbers = f"{bet} × ({' − '.join(map(short_percent, self))})"
        return Sum("Gain over a check", "S × (worse − better − raises)", numbers, signed(gain))

    def fields(self) -> dict[str, str]:
        call, raised = short_percent(self.call), short_percent(self.raised)
        beaten = f"{self.worse / POINT}/{self.call / POINT}"
        return {"call": call, "beaten": beaten, "raised": raised}


def value_bet(rng: Random) -> Question:
    deal = rng.choice((_bet_or_check, _gain, _calls_to_beat, _larger))
    return deal(rng, *pot_and_bet(rng))


def _replies(rng: Random, least: int, most: int) -> _Replies:
    """Replies whose `edge` is within these points."""
    while True:
        points = rng.randrange(10, 55, 5), rng.randrange(5, 30, 5), rng.choice((5, 5, 10, 15))
        replies = _Replies(*(each * POINT for each in points))
        if least <= replies.edge / POINT <= most and sum(points) <= 80:
            return replies


def _bet_or_check(rng: Random, pot: Fraction, bet: Fraction) -> Question:
    answer = rng.choice(("Bet", "Check"))
    worse, *better = _replies(rng, 5, 10) if answer == "Bet" else _replies(rng, -10, -5)
    replies = _Replies(worse, sum(better, Fraction(0)), Fraction(0))
    ahead, lost = 1 - replies.better, replies.better
    figures = [
        ("You are ahead", short_percent(ahead)),
        ("Worse hands call", short_percent(replies.worse)),
    ]
    return Question(
        Scene([*bets.chips(pot, bet, "Your"), *figures]),
        "Both are shares of their river range. All the better hands call.",
        "Bet or check?",
        Key(
            "choice",
            answer,
            options=("Bet", "Check"),
            reason=f"You win an extra bet {short_percent(replies.worse)} of the time, and lose "
            f"one {short_percent(lost)} of the time.",
        ),
        [Working([replies.gain(pot, bet)], _LETTERS)],
        "value-bet",
        bets.spot(pot, bet) | replies.fields(),
    )


def _gain(rng: Random, pot: Fraction, bet: Fraction) -> Question:
    replies = _replies(rng, 10, 40)
    worse, better, raised = map(short_percent, replies)
    answer, ahead = bet * replies.edge, 1 - replies.better - replies.raised
    errors = [
        Mistake(
            "better-calls-ignored",
            bet * replies.worse,
            "That counts only the calls that you beat. Each better hand costs you the bet.",
        ),
        Mistake(
            "raises-ignored",
            answer + bet * replies.raised,
            "That leaves out the raises. Each one costs you the bet.",
        ),
        Mistake(
            "pot-as-gain",
            answer + ahead * pot,
            "That is all that the bet wins. A check wins the pot from the same hands.",
        ),
    ]
    return Question(
        Scene(
            [
                ("Your bet", str(bet)),
                ("Worse hands call", worse),
                ("Better hands call", better),
                ("Better hands raise", raised),
            ]
        ),
        f"The pot is {pot} on the river. Their other hands fold.",
        "How much more does a bet win than a check?",
        Key("amount", answer, max(Fraction(1, 10), Fraction(round(bet / 5), 10)), errors),
        [Working([replies.gain(pot, bet)], _LETTERS)],
        "value-bet",
        bets.spot(pot, bet) | replies.fields(),
    )


def _calls_to_beat(rng: Random, pot: Fraction, bet: Fraction) -> Question:
    call, raised = (
        rng.choice((20, 25, 30, 40, 50)) * POINT,
        rng.choice((0, 5, 5, 10, 10, 15)) * POINT,
    )
    answer = value_betting.break_even_beaten(pot, bet, call, raised=raised)
    errors = [
        Mistake("raises-ignored", Fraction(1, 2), "Half is enough only if they never raise."),
        Mistake(
            "caller-price",
            betting.call_equity(pot, bet),
            "That is the equity that their call needs. A check already wins you the pot, so "
            "your bet is an even-money wager.",
        ),
    ]
    calls, raises = short_percent(call), short_percent(raised)
    numbers = f"({calls} + {raises}) / (2 × {calls})"
    step = Sum("Calls to beat", "(calls + raises) / (2 × calls)", numbers, percent(answer))
    return Question(
        Scene([*bets.chips(pot, bet, "Your"), ("They call", calls), ("They raise", raises)]),
        "On the river, only better hands raise, and only worse ones fold.",
        "What share of calls must you beat?",
        Key("percentage", answer, 2 * POINT, errors),
        [Working([step], "The pot and the size of the bet play no part.")],
        "value-bet",
        bets.spot(pot, bet) | {"call": calls, "beaten": percent(answer), "raised": raises},
    )


def _larger(rng: Random, pot: Fraction, small: Fraction) -> Question:
    while small > pot * 2 / 3:
        pot, small = pot_and_bet(rng)
    large, call = small * rng.choice((2, 3, 4)), rng.randrange(30, 90, 10) * POINT
    answer = value_betting.matching_call(pot, small, call, 1, large)
    whole_pot = Mistake(
        "pot-as-gain",
        call * (pot + small) / (pot + large),
        "That counts the pot as won only when they call. You win it either way.",
    )
    numbers = f"{short_percent(call)} × {small} / {large}"
    step = Sum("Calls needed", "calls × small bet / large bet", numbers, percent(answer))
    return Question(
        Scene([("Pot before the bet", str(pot)), (f"They call {small}", short_percent(call))]),
        "You have the nuts on the river.",
        f"How often must they call {large} for it to win as much?",
        Key("percentage", answer, POINT, [whole_pot]),
        [Working([step], "You win the pot with either bet, so only the calls count.")],
        "value-bet",
        bets.spot(pot, small)
        | {"call": short_percent(call), "beaten": "100%", "other_bet": str(large)},
    )
