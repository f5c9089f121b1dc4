"""A river bet with a made hand, against checking it back."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from potmath import value_betting
from potmath._app.forms.amounts import BET, POT, RAKE, RAKE_CAP, Wager, rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import PERCENT_SLIDER, Percentage
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import Doubt
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, tone_of, working
from potmath._app.views.formats import (
    number,
    percent,
    percents_apart,
    short_percent,
    signed,
    unsigned,
)
from potmath._app.views.table import Table
from potmath.betting import Rake
from potmath.numbers import Chips, Share

CALL = Percentage("call", "They call", "Of all their hands.", slider=PERCENT_SLIDER)
BEATEN = Percentage("beaten", "Calls that you beat", "A tie is half.", slider=PERCENT_SLIDER)
RAISED = Percentage("raised", "They raise", "Of all their hands. You fold.", default="0%")
BLUFFED = Percentage("bluffed", "Raises that you beat", "Their bluffs.", default="0%", folded=True)
OTHER_BET = Wager(
    "other_bet", "Another size", "A bet to compare yours with.", optional=True, folded=True
)
_SIZES = (Fraction(1, 3), Fraction(1, 2), Fraction(3, 4), Fraction(1), Fraction(3, 2))
_NEVER_CALLED = Doubt(
    "no-calls", "They never call.", "A bet that no worse hand calls is not a value bet."
)


class _ValueBet(NamedTuple):
    pot: Chips
    bet: Chips
    call: Share
    beaten: Share
    raised: Share
    bluffed: Share
    rake: Rake

    @property
    def ev(self) -> Chips:
        return value_betting.bet_ev(*self[:4], raised=self.raised, rake=self.rake)

    @property
    def gain(self) -> Chips:
        return value_betting.gain_over_check(
            *self[:4], raised=self.raised, bluffed=self.bluffed, rake=self.rake
        )

    @property
    def needed(self) -> Share:
        return value_betting.break_even_beaten(
            *self[:3], raised=self.raised, bluffed=self.bluffed, rake=self.rake
        )

    def matching_call(self, other_bet: Chips) -> Share:
        return value_betting.matching_call(*self[:4], other_bet, raised=self.raised, rake=self.rake)


def compute(form: Form) -> Answer:
    spot = _ValueBet(
        form[POT], form[BET], form[CALL], form[BEATEN], form[RAISED], form[BLUFFED], rake_of(form)
    )
    if spot.bluffed and not spot.raised:
        form.warn("Their bluffs do nothing until you say how often they raise.")
    values = {"gain": spot.gain, "bet_ev": spot.ev, "check_ev": spot.ev - spot.gain}
    if spot.call:
        values["break_even_beaten"] = spot.needed
    if (other_bet := form.get(OTHER_BET)) is not None:
        values["matching_call"] = spot.matching_call(other_bet)
    return Answer(values, lambda: _blocks(spot, other_bet), [] if spot.call else [_NEVER_CALLED])


def _blocks(spot: _ValueBet, other_bet: Chips | None) -> Iterator[Block]:
    yield _verdict(spot)
    yield Figures(
        [
            Figure("Worse hands call", percent(spot.call * spot.beaten), "of their range"),
            Figure("Better hands call", percent(spot.call * (1 - spot.beaten)), "of their range"),
            Figure("A bet wins", number(spot.ev), "chips on average"),
            Figure("A check wins", number(spot.ev - spot.gain), "chips on average"),
        ]
    )
    if spot.gain > 0 or other_bet is not None:
        yield _other_sizes(spot, other_bet)
    yield Note(
        "This assumes that a check ends the hand, that only worse hands fold, and that you fold "
        "to a raise. At another size, the same better hands call and the same hands raise."
    )
    yield working(
        *_steps(spot),
        key="P is the pot before the bet and S the bet. w and b are the worse and the better "
        "hands that call, r the raises and x the bluffs among them, as shares of their range.",
    )


def _verdict(spot: _ValueBet) -> Verdict:
    if not spot.call:
        reason = ""
    elif spot.needed > 1:
        reason = "It would lose even if you beat every call."
    else:
        beaten, needed = percents_apart(spot.beaten, spot.needed)
        reason = f"You beat {beaten} of the calls, and need {needed}."
    if spot.gain == 0:
        return Verdict("Break-even.", f"A bet wins as much as a check. {reason}".strip())
    result = f"A bet wins {unsigned(spot.gain)} {'more' if spot.gain > 0 else 'less'} than a check."
    return Verdict(
        "Bet." if spot.gain > 0 else "Check.", f"{result} {reason}".strip(), tone_of(spot.gain)
    )


def _other_sizes(spot: _ValueBet, other_bet: Chips | None) -> Table:
    bets = sorted({spot.bet, other_bet or spot.bet, *(size * spot.pot for size in _SIZES)})
    calls = (spot.matching_call(bet) for bet in bets)
    rows = [
        [
            number(bet),
            short_percent(bet / spot.pot, 0),
            percent(call) if call + spot.raised <= 1 else "Out of reach",
        ]
        for bet, call in zip(bets, calls, strict=True)
    ]
    columns = ["Bet", "Of the pot", "They must call"]
    return Table("To win as much with another size", columns, rows, bets.index(spot.bet))


def _steps(spot: _ValueBet) -> Iterator[Sum]:
    worse, bluffs = spot.call * spot.beaten, spot.raised * spot.bluffed
    shares = " − ".join(short_percent(each, 2) for each in (worse, spot.call - worse, spot.raised))
    formula, numbers = "S(w − b − r)", f"{number(spot.bet)} × ({shares})"
    if bluffs:
        formula += " − xP"
        numbers += f" − {short_percent(bluffs, 2)} × {number(spot.pot)}"
    unraked = spot._replace(rake=Rake()).gain
    yield Sum("Gain over a check", formula, numbers, signed(unraked))
    if extra := unraked - spot.gain:
        numbers = f"{number(unraked)} {'−' if extra > 0 else '+'} {unsigned(extra)}"
        yield Sum("After rake", "gain − extra rake", numbers, signed(spot.gain))


CALCULATOR = Calculator(
    name="value-bet",
    title="Value bet",
    summary="Whether a river bet beats a check, and how often another size must be called.",
    fields=(POT, BET, CALL, BEATEN, RAISED, BLUFFED, OTHER_BET, RAKE, RAKE_CAP),
    example={"pot": "100", "bet": "50", "call": "40%", "beaten": "70%", "raised": "5%"},
    compute=compute,
)
