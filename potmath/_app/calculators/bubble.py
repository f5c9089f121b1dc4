"""The price of calling a shove in a tournament, and the hands that can pay it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from potmath._app.common.all_in import hand_cell, table_facing
from potmath._app.common.range_doubts import typical
from potmath._app.forms.bounties import BOUNTIES, bounties_of, bounty_offer
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import RangeField
from potmath._app.forms.payouts import PAYOUTS
from potmath._app.forms.stakes import stakes_of
from potmath._app.forms.tournament import HAND, SEATING, STAKES, SeatedStacks, Stacks
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import Doubt
from potmath._app.views.actions import Actions, Copy, Link
from potmath._app.views.blocks import (
    Block,
    Figure,
    Figures,
    Note,
    Sentence,
    Sum,
    Verdict,
    tone_of,
    working,
)
from potmath._app.views.controls import Option
from potmath._app.views.formats import fixed, number, percent, signed_fixed
from potmath._app.views.grid import Grid
from potmath.errors import blaming_instead
from potmath.play import read_seat, seat_names
from potmath.ranges import HANDS, Range
from potmath.tournament import FINAL_TABLE, MOST_PLAYERS, MOST_SEATS, Bubble, bubble

STACKS = SeatedStacks("stacks", "Stacks", SEATING, counts=range(2, FINAL_TABLE + 1))
ELSEWHERE = Stacks(
    "other_stacks",
    "Other tables",
    "The stacks of everyone else who is left.",
    counts=range(1, MOST_PLAYERS - FINAL_TABLE + 1),
    optional=True,
    folded=True,
)


class _BubbleSeat(Field[int]):
    def read(self, text: str, form: Form) -> int:
        return read_seat(text, len(form[STACKS].stacks))

    def describe(self, value: int, form: Form) -> str:
        stacks = form[STACKS].stacks
        return f"{seat_names(len(stacks))[value]}, with {number(stacks[value])}"


SHOVER = _BubbleSeat("shover", "Who shoves", "A seat like BTN, or its number in the list.")
CALLER = _BubbleSeat("caller", "Your seat", "A seat like BB, or its number in the list.")
SHOVES = RangeField(
    "range",
    "They shove",
    "Their range, to see which hands call.",
    optional=True,
    presets=(
        Option("Any two", "random"),
        Option("Wide", "22+, A2+, K2s+, K8o+, Q6s+, Q9o+, J7s+, J9o+, T7s+, T9o, 97s+, 86s+, 76s"),
        Option("Tight", "66+, A9s+, AJo+, KQs"),
    ),
)
_CallPrices = Mapping[str, tuple[float, float]]


def compute(form: Form) -> Answer:
    others = form.get(ELSEWHERE)
    spot = (form[STACKS].stacks, stakes_of(form), form[PAYOUTS].amounts)
    elsewhere, bounties = others.stacks if others else (), bounties_of(form)
    call = bubble(*spot, form[SHOVER], form[CALLER], elsewhere=elsewhere, bounties=bounties)
    keys = ("call_equity", "call_equity_chips", "risk_premium", "bubble_factor")
    values: dict[str, Any] = {key: getattr(call, key) for key in keys}
    values["outcomes"] = {key: getattr(call, key) for key in ("fold", "lose", "tie", "win")}
    calls: _CallPrices = {}
    if (shoves := form.get(SHOVES)) is not None:
        with blaming_instead({"shoves": SHOVES.name}):
            calls = call.against(shoves)
        calling = _calling(calls)
        values |= {"calling_range": calling.text(), "call": calling.combos / 1326}
        if hand := form.get(HAND):
            values["equity"], values["gain"] = calls[hand]
    return Answer(values, lambda: _blocks(form, call, calls), list(_doubts(form, call)))


def _calling(calls: _CallPrices) -> Range:
    return Range({c: 1 for hand, (_, gain) in calls.items() if gain > 0 for c in HANDS[hand]})


def _doubts(form: Form, call: Bubble) -> Iterator[Doubt]:
    stacks, shover, caller = form[STACKS].stacks, form[SHOVER], form[CALLER]
    names = seat_names(len(stacks))
    if call.others_in:
        yield Doubt(
            "all-in-opponent",
            "With a third hand.",
            f"{' and '.join(names[seat] for seat in call.others_in)} will not fold, having nothing "
            "to call. The equity needed is a rough guide, as it takes every hand to be as good.",
        )
    if caller < shover:
        yield Doubt(
            "out-of-turn",
            "Out of turn.",
            f"{names[caller]} acts before {names[shover]}, and any limp or raise is left out.",
        )
    elif set(range(caller + 1, len(stacks))) - set(call.others_in):
        yield Doubt("players-behind", "If the rest fold.")
    yield from typical(form.text(SHOVES))


def _blocks(form: Form, call: Bubble, calls: _CallPrices) -> Iterator[Block]:
    stacks, money = form[STACKS].stacks, form[PAYOUTS].money
    yield _verdict(form, call, calls)
    yield from bounty_offer(form)
    factor = "–" if call.bubble_factor is None else fixed(call.bubble_factor, 2)
    yield Figures(
        [
            Figure("In money", percent(call.call_equity), "equity needed"),
            Figure("In chips", percent(call.call_equity_chips), "by pot odds"),
            Figure("Risk premium", signed_fixed(100 * call.risk_premium), "points"),
            Figure("Bubble factor", factor, "risked for 1 won"),
        ]
    )
    later = {seat: {CALLER.name: name} for seat, name in enumerate(seat_names(len(stacks)))}
    presses = {seat: fields for seat, fields in later.items() if seat > form[SHOVER]}
    yield table_facing(stacks, stakes_of(form), [form[SHOVER]], form[CALLER], presses)
    if calls:
        yield from _hands(form, call, calls)
    elif form.get(HAND):
        yield Sentence("Give the range that they shove, to judge your hand.")
    fold, lose, win = (money(each, 2) for each in (call.fold, call.lose, call.win))
    heads = ", with bounties won and to come" if form.get(BOUNTIES) else ""
    numbers = f"({fold} − {lose}) / ({win} − {lose})"
    yield working(
        Sum("Call needs", "(fold − lose) / (win − lose)", numbers, percent(call.call_equity)),
        key=f"Each is your stack's worth by ICM after that ending{heads}. Ties are left out.",
    )
    if len(stacks) <= MOST_SEATS and not form.get(ELSEWHERE) and form[SHOVER] < form[CALLER]:
        names = seat_names(len(stacks))
        carried = (STACKS, PAYOUTS, *STAKES, HAND, BOUNTIES)
        fields = {field.name: form.text(field) for field in carried}
        fields["situation"] = f"{names[form[SHOVER]]} {names[form[CALLER]]}"
        yield Actions("", [Link("Solve for both ranges", "push-fold", fields)])


def _verdict(form: Form, call: Bubble, calls: _CallPrices) -> Verdict:
    names = seat_names(len(form[STACKS].stacks))
    own, shove = names[form[CALLER]], f"{names[form[SHOVER]]}'s shove"
    needs, in_chips = percent(call.call_equity), percent(call.call_equity_chips)
    if not (calls and (hand := form.get(HAND))):
        headline = f"{own} needs {needs} equity to call {shove}."
        if not 0 < call.call_equity < 1:
            headline = f"{own} can call {shove} with {'no' if call.call_equity else 'any'} hand."
        return Verdict(headline, f"In chips it would need {in_chips}.")
    equity, gain = calls[hand]
    result = f"{'gains' if gain > 0 else 'loses'} {form[PAYOUTS].named(abs(gain))}"
    tipped = ""
    if (equity > call.call_equity) != (gain > 0):
        tipped = " The third hand tips it." if call.others_in else " Split pots tip it."
    return Verdict(
        f"{own}: call {shove} with {hand}." if gain > 0 else f"{own}: fold {hand} to {shove}.",
        f"It has {percent(equity)} against that range, and needs {needs}, or {in_chips} in chips. "
        f"Calling {result} on average.{tipped}",
        tone_of(gain),
        answers=[HAND.name],
    )


def _hands(form: Form, call: Bubble, calls: _CallPrices) -> Iterator[Block]:
    cells, in_chips, calling = {}, 0, _calling(calls)
    for hand, (equity, gain) in calls.items():
        only_chips = gain <= 0 and equity > call.call_equity_chips
        in_chips += only_chips * len(HANDS[hand])
        parts = [("passive", float(gain > 0)), ("bet0", float(only_chips))]
        detail = f"{percent(equity)} equity, {form[PAYOUTS].named(gain)} over folding"
        cells[hand] = hand_cell(hand, parts, fixed(100 * equity, 0), detail)
    legend = [
        ("passive", f"Call: {percent(calling.combos / 1326)} of hands"),
        ("bet0", f"Fold, but a call in chips: {percent(in_chips / 1326)}"),
    ]
    yield Grid("Each hand's equity against the shove, in %", cells, legend, form.get(HAND) or "")
    method = "samples the third hand" if call.others_in else "is exact"
    yield Note(f"The grid {method}, counts split pots, and averages each hand over its suits.")
    if calling:
        yield Actions("", [Copy("Copy the calling range", calling.text())], "exports")


CALCULATOR = Calculator(
    name="bubble",
    title="Bubble calls",
    summary="The equity that a call of a shove needs under ICM, and the hands that have it.",
    fields=(
        *(STACKS, PAYOUTS, replace(STAKES[0], default=""), *STAKES[1:]),
        *(SHOVER, CALLER, SHOVES, HAND, ELSEWHERE, BOUNTIES),
    ),
    example={
        "stacks": "1,500 2,500 5,500 4,000",
        "payouts": "$500 $300 $200",
        "big_blind": "400",
        "shover": "SB",
        "caller": "BB",
        "range": "random",
    },
    compute=compute,
)
