"""The call picker: every combo of a range against a bet."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from potmath._app.common.combos import (
    by_hand,
    pressable,
    range_text,
    square_table,
    stacked_cells,
)
from potmath._app.common.range_doubts import thin, typical
from potmath._app.forms.amounts import BET, POT, RAKE, RAKE_CAP, Amount, Raise, rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, SQUARE, CardsField, RangeField
from potmath._app.forms.seats import SeatedRange
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.framework.doubts import NO_LATER_BETS, Doubt
from potmath._app.views.actions import Actions, Button, Copy, Link
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, tone_of, working
from potmath._app.views.cards import Faces, symbols
from potmath._app.views.charts import Axis, LineChart, Mark, Series
from potmath._app.views.formats import (
    brief,
    counted,
    in_unit,
    number,
    percent,
    short_percent,
    signed,
    unit_name,
)
from potmath._app.views.grid import Grid
from potmath.betting import Spot
from potmath.cards import COMBO_CARDS, COMBO_NAMES, Combo, combo_of, spell
from potmath.decisions import (
    BluffsNeeded,
    Call,
    Calls,
    bluffs_needed,
    indifferent_calls,
    rank_calls,
)
from potmath.errors import InputError
from potmath.numbers import Chips
from potmath.ranges import Range

RANGE = SeatedRange(
    "range",
    "Your range",
    "The hands that you reach this bet with.",
    fills=lambda flop, _: {
        "range": flop.yours,
        "versus": flop.theirs,
        "pot": flop.pot,
        "stack": flop.stack,
    },
    afterwards="Then set the board and the bet, and take out the hands that they would check.",
)
VERSUS = RangeField("versus", "Their bets", "Only the hands that make this bet.")
HAND = CardsField("hand", "Your hand", "Optional. Like Kd 9d.", counts=(2,), optional=True)
RAISE_TO = Raise(
    "raise_to",
    "Raised to",
    "If the bet was yours and they raised: the total, or 3x.",
    optional=True,
    folded=True,
)
STACK = Amount("stack", "Your stack", "What you have behind.", optional=True, folded=True)
_NOT_NARROWED = Doubt(
    "not-narrowed",
    "Their range was never narrowed.",
    "This counts every hand that they saw the flop with, as if all would bet. Press Grid, and rub "
    "out those that would not.",
)
_LEGEND = (
    ("passive", "Wins, within MDF"),
    ("bet0", "Wins, beyond MDF"),
    ("bet3", "Indifferent"),
    ("bet2", "Within MDF, does not win"),
    ("fold", "Fold"),
)


class _Defence(NamedTuple):
    """`hand` is the reader's own, which may be outside their range, or else the marginal one."""

    spot: Spot
    calls: Calls
    hand: Combo
    call: Call
    tally: BluffsNeeded
    indifferent: Range
    hand_is_indifferent: bool

    @property
    def winners(self) -> Range:
        wins = self.calls.profitable
        return wins.only(combo for combo in wins.weights if combo not in self.indifferent.weights)


def compute(form: Form) -> Answer:
    spot = Spot(form[POT], form[BET], form.get(RAISE_TO), form.get(STACK), rake_of(form))
    bet, rake = spot.to_call, spot.rake
    pot = spot.final_pot - 2 * bet
    if spot.bluff_risk < (spot.raise_to or spot.bet):
        form.warn(f"You can call only {number(bet)}, so the rest of the bet does not count.")
    against = form[VERSUS], form[BOARD], pot, bet, rake
    calls = rank_calls(form[RANGE], *against, mdf=spot.mdf())
    cards = form.get(HAND)
    hand = combo_of(*cards) if cards else calls.marginal
    try:
        own = calls if hand in calls.combos else rank_calls(Range({hand: 1}), *against)
    except InputError as error:
        raise InputError(error.cause, HAND.name) from None
    call, tally = own.combos[hand], bluffs_needed(COMBO_CARDS[hand], *against)
    indifferent, with_hand = (indifferent_calls(each, pot, bet, rake) for each in (calls, own))
    defence = _Defence(spot, calls, hand, call, tally, indifferent, hand in with_hand.weights)
    values: dict[str, Any] = {
        "call_ev": {COMBO_NAMES[combo]: each.ev for combo, each in calls.combos.items()},
        "equity": {COMBO_NAMES[combo]: each.equity for combo, each in calls.combos.items()},
        "call_equity": spot.call_equity,
        "mdf": spot.mdf(),
        "within_mdf": {COMBO_NAMES[c]: weight for c, weight in calls.within_mdf.weights.items()},
        "profitable": {COMBO_NAMES[c]: weight for c, weight in calls.profitable.weights.items()},
        "indifferent": {COMBO_NAMES[c]: weight for c, weight in indifferent.weights.items()},
        "marginal": COMBO_NAMES[calls.marginal],
    }
    if cards:
        values |= {
            "hand_ev": call.ev,
            "value_combos": defence.tally.value,
            "split_combos": defence.tally.splits,
        }
        values |= {"bluff_combos": defence.tally.bluffs, "bluffs_needed": defence.tally.needed}
    return Answer(values, lambda: _blocks(form, defence), _doubts(form, spot))


def _doubts(form: Form, spot: Spot) -> Iterator[Doubt]:
    yield from typical(form.text(RANGE), form.text(VERSUS))
    if typical(form.text(VERSUS)):
        yield _NOT_NARROWED
    yield from thin(form[VERSUS].without(form[BOARD]))
    if len(form[BOARD]) < 5 and spot.to_call != spot.stack:
        yield NO_LATER_BETS


def _blocks(form: Form, defence: _Defence) -> Iterator[Block]:
    calls, price = defence.calls, defence.spot.call_equity
    winners, needed = defence.winners, defence.spot.mdf()
    winning, level = (part.combos / calls.hands.combos for part in (winners, defence.indifferent))
    if form.get(HAND) or len(calls.combos) == 1:
        yield _hand_verdict(defence, price, form.unit)
    elif level:
        yield Verdict(
            f"{percent(winning)} of your range wins by calling, and {percent(level)} is "
            "indifferent.",
            "Indifferent hands are within half a point of the price, so a solver calls with some "
            f"and folds the rest. MDF asks for {percent(needed)}. {_count_sentence(defence)}",
        )
    else:
        yield Verdict(
            f"{percent(winning)} of your range wins by calling.",
            f"MDF asks for {percent(needed)}. {_count_sentence(defence)}",
        )
    marginal = calls.combos[calls.marginal]
    yield Figures(
        [
            Figure("A call needs", percent(price), "equity"),
            Figure("MDF", percent(needed), counted(calls.within_mdf.combos, "combo")),
            Figure("Calls that win", percent(winning), counted(winners.combos, "combo")),
            Figure(
                "Marginal hand",
                symbols(COMBO_CARDS[calls.marginal]),
                f"last within MDF, EV {signed(marginal.ev)}",
            ),
        ]
    )
    yield from _grid(form, defence)
    yield _chart(defence, float(needed))
    pot = defence.spot.rake.net(defence.spot.final_pot)
    yield working(
        Sum(
            f"Calling with {symbols(COMBO_CARDS[defence.hand])}",
            "e × final pot − S",
            f"{percent(defence.call.equity, 2)} × {number(pot)} − {number(defence.spot.to_call)}",
            signed(defence.call.ev),
        ),
        key="e is its equity and S the amount to call. The final pot is after any rake.",
    )
    if len(form[BOARD]) < 5:
        yield Note(
            "This assumes that a call sees the river with no more betting. Weak pairs usually "
            "do worse than that, and strong draws can do better."
        )
    players = {
        "player": [COMBO_NAMES[defence.hand], form.text(VERSUS)],
        "board": spell(form[BOARD]),
    }
    exports: list[Block] = [
        Copy("Copy the MDF range", range_text(calls.within_mdf)),
        Copy("Copy the winning calls", range_text(winners)),
        Link("Open this hand in the equity calculator", "equity", players),
    ]
    yield Actions("", exports, kind="exports")


def _hand_verdict(defence: _Defence, price: Chips, unit: str) -> Verdict:
    name, ev = symbols(COMBO_CARDS[defence.hand]), defence.call.ev
    tone = "plain" if defence.hand_is_indifferent else tone_of(ev)
    action = {"good": "Call", "bad": "Fold", "plain": "Indifferent"}[tone]
    return Verdict(
        f"{action} with {name}: a call is worth {in_unit(signed(ev), unit)}.",
        f"It has {percent(defence.call.equity)} equity and needs {percent(price)}. "
        + _count_sentence(defence, "It"),
        tone,
    )


def _count_sentence(defence: _Defence, subject: str = "") -> str:
    subject = subject or f"The marginal hand, {symbols(COMBO_CARDS[defence.hand])},"
    # A solver's range has traces of many hands, which are not worth a mention.
    value, splits, bluffs = (round(count, 2) for count in defence.tally[:3])
    needed = defence.tally.needed
    if needed is None:
        return f"{subject} cannot pay for this call, however many bluffs they have."
    if not needed:
        return f"{subject} can call even if they never bluff."
    level = f" and {number(splits, 1)} that split the pot" if splits else ""
    return (
        f"{subject} needs {counted(needed, 'bluff')} beside their "
        f"{counted(value, 'value combo')}{level}, and they have {number(bluffs, 1)}."
    )


def _grid(form: Form, defence: _Defence) -> Iterator[Block]:
    calls = defence.calls

    def parts(combo: Combo) -> list[float]:
        if combo in defence.indifferent.weights:
            return [0, 0, 1, 0, 0]
        inside = calls.within_mdf.weights.get(combo, 0) / calls.hands.weights[combo]
        if calls.combos[combo].ev > 0:
            return [inside, 1 - inside, 0, 0, 0]
        return [0, 0, 0, inside, 1 - inside]

    weights, square = calls.hands.weights, form.get(SQUARE)
    evs = by_hand({combo: each.ev for combo, each in calls.combos.items()}, weights)
    places = 1 if max(map(abs, evs.values())) < 10 else 0
    cells = stacked_cells({combo: parts(combo) for combo in weights}, weights, _LEGEND)
    for hand, cell in cells.items():
        detail = f"EV {signed(evs[hand])}. {cell.detail}"
        cells[hand] = cell._replace(value=brief(evs[hand], places), detail=detail)
    title = f"What each call is worth, in {unit_name(form.unit)}"
    yield Grid(title, pressable(cells, calls.hands), _LEGEND, square or "")

    def row(combo: Combo) -> list[str]:
        each = calls.combos[combo]
        return [percent(each.equity), signed(each.ev), percent(each.blocked)]

    yield from square_table(
        square,
        calls.combos,
        ["Equity", "Call EV", "Bets blocked"],
        row,
        lambda combo: Button(
            Faces(COMBO_CARDS[combo]), {HAND.name: spell(COMBO_CARDS[combo], " ")}
        ),
    )


def _chart(defence: _Defence, needed: float) -> LineChart:
    calls, points, reached = defence.calls, [], 0.0
    total, step = calls.hands.combos, float(defence.spot.final_pot) / 300
    level = next(iter(calls.combos.values())).ev
    for combo, each in calls.combos.items():
        if level - each.ev > step:  # smaller steps are too small to see
            points += [(reached, level), (reached, each.ev)]
            level = each.ev
        reached += calls.hands.weights[combo] / total
    first = (0.0, next(iter(calls.combos.values())).ev)
    return LineChart(
        "Your range, best call first",
        Axis("Share of your range", short_percent),
        Axis("Call EV"),
        [Series("Call EV", [first, *points, (1.0, level)])],
        [Mark(needed, calls.combos[calls.marginal].ev, "MDF")],
    )


CALCULATOR = Calculator(
    name="defend",
    title="Call picker",
    summary="Which combos call a bet: each one's equity and EV, beside the ones that MDF asks for.",
    fields=(BOARD, RANGE, VERSUS, POT, BET, HAND, RAISE_TO, STACK, RAKE, RAKE_CAP, SQUARE),
    example={
        "board": "Kh 8h 4c 2s Jd",
        "range": "KQ, KJ, KT, K9, K8s-K5s, J8s, 99-TT, A8s, Q8s, T8s, 98s, 87s, AhTh, Ah9h, Qh9h",
        "versus": "AA, KK, JJ, 88, 44, AK, KQ, KJ, QTs, Th9h, 9h7h, 76s, 65s, Ah5h, Ah3h",
        "pot": "23",
        "bet": "17",
    },
    compute=compute,
)
