"""What must be won later to justify a call, and what later losses do to it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from potmath._app.forms.amounts import BET, POT, Amount
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import PERCENT_SLIDER, Percentage
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, tone_of, working
from potmath._app.views.charts import Axis, LineChart, Mark, curve
from potmath._app.views.formats import number, percent, short_percent, signed, unsigned
from potmath.betting import call_equity
from potmath.errors import InputError
from potmath.implied import implied_ev, needed_later
from potmath.numbers import Chips, Share

HIT = Percentage("hit", "Chance to hit", "On the cards this call buys.", slider=PERCENT_SLIDER)
WIN_LATER = Amount(
    "win_later",
    "Won later",
    "Your average extra win when you hit.",
    optional=True,
    zero=True,
    stack_after=(BET,),
)
BEATEN = Percentage(
    "beaten", "Beaten when you hit", "How often a hit still loses.", default="0%", folded=True
)
LOSE_LATER = Amount(
    "lose_later",
    "Lost later",
    "Your extra loss when beaten.",
    default="0",
    zero=True,
    folded=True,
    stack_after=(BET,),
)
STACK = Amount(
    "stack", "Effective stack", "The smaller stack, before the bet.", optional=True, folded=True
)


class _ImpliedCall(NamedTuple):
    pot: Chips
    bet: Chips
    hit: Share
    beaten: Share = 0
    loss: Chips = 0

    def ev(self, win: Chips) -> Chips:
        return implied_ev(
            self.pot, self.bet, self.hit, win, beaten=self.beaten, lose_later=self.loss
        )

    @property
    def needed(self) -> Chips:
        return needed_later(self.pot, self.bet, self.hit, beaten=self.beaten, lose_later=self.loss)

    @property
    def never_beaten(self) -> "_ImpliedCall":
        return _ImpliedCall(self.pot, self.bet, self.hit)


def compute(form: Form) -> Answer:
    bet, stack, win = form[BET], form.get(STACK), form.get(WIN_LATER)
    if stack is not None and stack < bet:
        form.warn(f"The stack covers only {number(stack)} of the bet, so the call is all-in.")
        bet = stack
    behind = None if stack is None else stack - bet
    for field in (WIN_LATER, LOSE_LATER):
        later = form.get(field) or Fraction()
        if behind is not None and later > behind:
            cause = f"{number(later)} is more than the {number(behind)} left after the call."
            raise InputError(cause, field.name)
    draw = _ImpliedCall(form[POT], bet, form[HIT], form[BEATEN], form[LOSE_LATER])
    if draw.loss and not draw.beaten:
        form.warn("The later loss does nothing until you say how often a hit is beaten.")
    values = {
        "needed_later": draw.needed,
        "call_equity": call_equity(draw.pot, bet),
        "ev_now": draw._replace(loss=0).ev(0),
    }
    if win is not None:
        values["ev"] = draw.ev(win)
    return Answer(values, lambda: _blocks(draw, win, behind))


def _blocks(draw: _ImpliedCall, win: Chips | None, behind: Chips | None) -> Iterator[Block]:
    yield _verdict(draw, win, behind)
    next_pot = draw.pot + 2 * draw.bet
    figures = [
        Figure(
            "Must win later",
            number(draw.needed),
            f"{short_percent(draw.needed / next_pot)} of the next pot",
        ),
        Figure("Pot odds alone need", percent(call_equity(draw.pot, draw.bet)), "equity"),
    ]
    if draw.beaten:
        figures += [
            Figure("If never beaten", number(draw.never_beaten.needed), "would be enough"),
            Figure("Hit and win", percent(draw.hit * (1 - draw.beaten)), "of the time"),
        ]
    yield Figures(figures)
    yield Note(
        "This assumes that you give up when you miss. The later win is an average over all your "
        "winning hits, counting the times you are not paid."
    )
    end = max(draw.needed * 1.5, win or 0, next_pot)
    lines = [curve("Your call", draw.ev, 0, end)]
    if draw.beaten:
        lines.append(curve("If never beaten", draw.never_beaten.ev, 0, end))
    at = draw.needed if win is None else win
    label = f"Needs {number(at)}" if win is None else f"You: {signed(draw.ev(at))}"
    yield LineChart(
        "What the call wins as the payoff grows",
        Axis("Chips won later when you hit"),
        Axis("EV of calling, in chips"),
        lines,
        [Mark(at, draw.ev(at), label)],
    )
    yield working(
        *_steps(draw, win),
        key="P is the pot before the bet, S the bet, and w how often you hit and win."
        + (" b is how often you hit and lose, and L the later loss." if draw.beaten else ""),
    )


def _verdict(draw: _ImpliedCall, win: Chips | None, behind: Chips | None) -> Verdict:
    needed = number(draw.needed)
    if draw.needed == 0:
        return Verdict("Call.", "The pot already pays for it, with nothing won later.", "good")
    if behind is not None and draw.needed > behind:
        reason = f"You must win {needed} more when you hit, and only {number(behind)} is left."
        return Verdict("Fold.", reason, "bad")
    if win is None:
        return Verdict(f"You must win {needed} more when you hit.", "With less, the call loses.")
    ev = draw.ev(win)
    if ev == 0:
        return Verdict("Break-even.", f"You expect exactly the {needed} that the call needs.")
    return Verdict(
        "Call." if ev > 0 else "Fold.",
        f"You need {needed} more when you hit and expect {number(win)}, so the call "
        f"{'wins' if ev > 0 else 'loses'} {unsigned(ev)} on average.",
        tone_of(ev),
    )


def _steps(draw: _ImpliedCall, win: Chips | None) -> Iterator[Sum]:
    pot, bet = number(draw.pot), number(draw.bet)
    wins = short_percent(draw.hit * (1 - draw.beaten), 2)
    cost, paid = "S", bet
    if draw.beaten:
        lost = f"{short_percent(draw.hit * draw.beaten, 2)} × {number(draw.loss)}"
        cost, paid = "(S + bL)", f"({bet} + {lost})"
    formula, numbers = f"{cost} / w − (P + 2S)", f"{paid} / {wins} − ({pot} + 2 × {bet})"
    yield Sum(
        "Must win later", formula, numbers, number(draw.needed) if draw.needed else "0 or less"
    )
    if win is not None:
        numbers = f"{wins} × ({pot} + 2 × {bet} + {number(win)}) − {paid}"
        yield Sum("EV", f"w(P + 2S + won later) − {cost}", numbers, signed(draw.ev(win)))


CALCULATOR = Calculator(
    name="implied",
    title="Implied odds",
    summary="What a draw must win later to justify a call, and what later losses do to it.",
    fields=(POT, BET, HIT, WIN_LATER, BEATEN, LOSE_LATER, STACK),
    example={"pot": "100", "bet": "75", "hit": "9/46", "win_later": "150"},
    compute=compute,
)
