"""Both players' numbers for one bet or raise."""

from collections.abc import Iterator
from dataclasses import replace

from potmath._app.common.blinds import blind_doubts, blind_pointer
from potmath._app.forms.amounts import BET, POT, RAKE, RAKE_CAP, Raise, Wager, rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.numbers import PERCENT_SLIDER, Count, Percentage
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, tone_of, working
from potmath._app.views.charts import Axis, LineChart, Mark, curve, straight
from potmath._app.views.formats import (
    counted,
    number,
    percent,
    percents_apart,
    ratio,
    short_percent,
    signed,
    unsigned,
)
from potmath.betting import Spot
from potmath.errors import InputError
from potmath.numbers import Share
from potmath.play import Betting

EQUITY = Percentage("equity", "Your equity", "If you call.", optional=True, slider=PERCENT_SLIDER)
RAISE_TO = Raise(
    "raise_to", "Raised to", "If the bet was raised: the total, or 3x.", optional=True, folded=True
)
STACK = Wager("stack", "Caller's stack", "What the caller has behind.", optional=True, folded=True)
DEFENDERS = Count(
    "defenders", "Defenders", "Players facing the bet.", default="1", least=1, most=9, folded=True
)
CALLERS = Count(
    "callers", "Callers", "Who have called before you.", default="0", least=0, most=8, folded=True
)
REALISATION = Percentage(
    "realisation",
    "Equity realised",
    "Below 100% if later bets will push you out.",
    optional=True,
    folded=True,
    most=3,
)


def compute(form: Form) -> Answer:
    wager = form[POT], form[BET], form.get(RAISE_TO)
    spot = Spot(*wager, form.get(STACK), rake_of(form), form[CALLERS])
    if _is_short_raise(spot):
        form.warn("That is less than a minimum raise, so it is legal only as an all-in.")
    defenders, equity = form[DEFENDERS], _realised_equity(form)
    values = {
        "call_equity": spot.call_equity,
        "alpha": spot.alpha,
        "mdf": spot.mdf(defenders),
        "bluff_share": spot.bluff_share,
        "alpha_after_rake": spot.alpha_after_rake,
        "pot_odds": spot.pot_odds,
        "to_call": spot.to_call,
        "final_pot": spot.final_pot,
    }
    if equity is not None:
        values["call_ev"] = spot.call_ev(equity)
    realised = form.get(REALISATION) is not None
    return Answer(values, lambda: _blocks(spot, defenders, equity, realised), blind_doubts(spot))


def _is_short_raise(spot: Spot) -> bool:
    if spot.raise_to is None:
        return False
    deep = 2 * spot.raise_to
    start = Betting.postflop(spot.pot, [spot.bet + (spot.stack or deep), deep])
    return spot.raise_to < start.after(start.wager(spot.bet)).least_wager


def _realised_equity(form: Form) -> Share | None:
    equity, realisation = form.get(EQUITY), form.get(REALISATION)
    if realisation is None:
        return equity
    if equity is None:
        form.warn("Equity realised does nothing without an equity.")
        return None
    if equity * realisation > 1:
        cause = f"{short_percent(realisation)} of that equity is more than the whole pot."
        raise InputError(cause, REALISATION.name)
    return equity * realisation


def _blocks(spot: Spot, defenders: int, equity: Share | None, realised: bool) -> Iterator[Block]:
    yield _verdict(spot, equity, "realise" if realised else "have")
    yield from blind_pointer(spot)
    odds = f"{ratio(spot.pot_odds)} pot odds, win : risk"
    defence = "MDF" if defenders == 1 else f"MDF, each of {defenders}"
    yield Figures(
        [
            Figure("Call needs", percent(spot.call_equity), odds),
            Figure(defence, percent(spot.mdf(defenders)), "of hands must continue"),
            Figure("Alpha", percent(spot.alpha), "folds a pure bluff needs"),
            Figure("Bluff share", percent(spot.bluff_share), "of a balanced river bet"),
        ]
    )
    yield Note(" ".join(_assumptions(spot, defenders, equity is not None and not realised)))
    yield _size_chart(spot) if equity is None else _ev_chart(spot, equity)
    key = "P is the pot before the bet and S is the bet that can be called."
    if spot.raise_to is not None:
        key = "P is the pot before the first bet, S that bet, and R the raise that can be called."
    yield working(*_steps(spot, defenders, equity), key=key)


def _verdict(spot: Spot, equity: Share | None, verb: str) -> Verdict:
    if equity is None:
        return Verdict(
            f"A call needs {percent(spot.call_equity)} equity.",
            f"It costs {number(spot.to_call)} to play for a pot of "
            f"{number(spot.rake.net(spot.final_pot))}{' after rake' if spot.rake.rate else ''}.",
        )
    ev = spot.call_ev(equity)
    has, needs = percents_apart(equity, spot.call_equity)
    if ev == 0:
        return Verdict("Break-even.", f"You {verb} exactly the {needs} that a call needs.")
    return Verdict(
        "Call." if ev > 0 else "Fold.",
        f"You {verb} {has} and need {needs}, so calling {number(spot.to_call)} "
        f"{'wins' if ev > 0 else 'loses'} {unsigned(ev)} on average.",
        tone_of(ev),
    )


def _assumptions(spot: Spot, defenders: int, raw_equity: bool) -> Iterator[str]:
    if spot.raise_to is not None:
        yield f"The caller is the first bettor, who owes {number(spot.to_call)} more."
    if spot.to_call < replace(spot, stack=None).to_call:
        yield f"The caller is all-in for {number(spot.to_call)}, and the rest of the bet goes back."
    if raw_equity:
        yield "The verdict assumes that you reach showdown with no more betting."
    if spot.rake.rate:
        yield (
            f"The call's figures are after a rake of {number(spot.rake.taken(spot.final_pot))}. "
            f"The rest are before rake: with it, a bluff needs {percent(spot.alpha_after_rake)} "
            f"folds, and a river bet can be {percent(replace(spot, callers=0).call_equity)} bluffs."
        )
    if spot.callers:
        yield (
            f"The pot has {counted(spot.callers, 'other call')} in it, so your equity must be "
            f"against all {spot.callers + 1} opponents. The bluffing figures leave those calls out."
        )
    if defenders > 1:
        yield "Defenders are taken as equal and independent, and nobody behind you calls."
    yield "MDF and the bluff share assume bluffs with no equity."


def _ev_chart(spot: Spot, equity: Share) -> LineChart:
    return LineChart(
        "What a call wins at each equity",
        Axis("Equity", short_percent),
        Axis("EV of calling, in chips"),
        [straight("Call", spot.call_ev, 0, 1)],
        [Mark(equity, spot.call_ev(equity), f"You: {signed(spot.call_ev(equity))}")],
    )


def _size_chart(spot: Spot) -> LineChart:
    if spot.raise_to is None:
        name, unit, start = "Bet, as a share of the pot", spot.pot, 0.0
    else:
        name, unit, start = "Raise, as a multiple of the bet", spot.bet, 1.0

    def sized(size: float) -> Spot:
        chips = max(size, start + 1e-6) * unit
        if spot.raise_to is None:
            return Spot(spot.pot, chips, rake=spot.rake, callers=spot.callers)
        return Spot(spot.pot, spot.bet, chips, rake=spot.rake, callers=spot.callers)

    size = spot.bluff_risk / unit
    end = max(size, 5 if start else 2)
    return LineChart(
        "How the size moves both numbers",
        Axis(name, number if start else short_percent),
        Axis("Break-even point", short_percent),
        [
            curve("Equity a call needs", lambda x: sized(x).call_equity, start, end),
            curve("Folds a bluff needs", lambda x: sized(x).alpha, start, end),
        ],
        [
            Mark(size, spot.alpha, f"Bluff: {percent(spot.alpha)}"),
            Mark(size, spot.call_equity, f"Call: {percent(spot.call_equity)}"),
        ],
    )


def _steps(spot: Spot, defenders: int, equity: Share | None) -> Iterator[Sum]:
    pot, risk, first = number(spot.pot), number(spot.bluff_risk), number(spot.invested)
    bets = 2 + spot.callers
    if spot.raise_to is None:
        cost, final, paid = "S", f"P + {bets}S", risk
        bluff = "S / (P + S)", f"{risk} / ({pot} + {risk})"
    else:
        cost, final, paid = "(R − S)", f"P + {bets}R", f"({risk} − {first})"
        bluff = "R / (P + S + R)", f"{risk} / ({pot} + {first} + {risk})"
    total = f"{pot} + {bets} × {risk}"
    if spot.rake.rate:
        final, total = f"{final} − rake", f"{total} − {number(spot.rake.taken(spot.final_pot))}"
    yield Sum("Call needs", f"{cost} / ({final})", f"{paid} / ({total})", percent(spot.call_equity))
    if equity is not None:
        numbers = f"{short_percent(equity, 2)} × ({total}) − {paid}"
        yield Sum("EV", f"equity × ({final}) − {cost}", numbers, signed(spot.call_ev(equity)))
    yield Sum("Alpha", *bluff, percent(spot.alpha))
    root = "" if defenders == 1 else f"^(1/{defenders})"
    defence = percent(spot.mdf(defenders))
    yield Sum("MDF", f"1 − alpha{root}", f"1 − {percent(spot.alpha)}{root}", defence)


CALCULATOR = Calculator(
    name="bet",
    title="Pot odds and MDF",
    summary="The equity a call needs, the folds a bluff needs, and whether to call.",
    fields=(POT, BET, EQUITY, CALLERS, RAISE_TO, STACK, RAKE, RAKE_CAP, DEFENDERS, REALISATION),
    example={"pot": "100", "bet": "75", "equity": "35%"},
    compute=compute,
)
