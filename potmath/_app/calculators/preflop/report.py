"""A decision before the flop, in words and figures."""

from collections.abc import Iterator

from potmath._app.calculators.pots import pot_name
from potmath._app.calculators.preflop.decision import PricedSpot, ends_betting
from potmath._app.calculators.preflop.table import table_blocks, usual_raises
from potmath._app.forms.amounts import rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import ActionSoFar
from potmath._app.framework.doubts import Doubt
from potmath._app.views.blocks import (
    Block,
    Figure,
    Figures,
    Note,
    Sum,
    Verdict,
    tone_of,
    working,
)
from potmath._app.views.formats import (
    number,
    percent,
    percents_apart,
    short_percent,
    signed_fixed,
    unsigned,
)
from potmath._app.views.table import Table
from potmath.numbers import Chips
from potmath.play import CALL
from potmath.preflop import RaisePrice, Shove, raise_price

_PLAYERS_BEHIND = Doubt("players-behind", "With no more callers.")
_ALL_IN_OPPONENT = Doubt(
    "all-in-opponent",
    "Not a pure bluff.",
    "An opponent is all-in and cannot fold, so folds alone do not win this pot.",
)


def verdict(decision: PricedSpot) -> tuple[Verdict, list[Doubt]]:
    """The headline is for the most particular thing that was asked."""
    moment, betting = decision.moment, decision.moment.betting
    typical = [decision.opponents.doubt] if decision.opponents.doubt else []
    if decision.shove:
        return _shove_verdict(decision.shove), typical
    if decision.raise_to is not None:
        stuck = not all(map(betting.behind, betting.live))
        return _raise_verdict(moment, decision.raise_to), [_ALL_IN_OPPONENT] if stuck else []
    if not decision.call.cost:
        reason = f"There is nothing to call, and {number(betting.total_pot)} in the pot."
        return Verdict(f"{moment.name} can check.", reason), []
    raises = usual_raises(moment.now)
    if not moment.now.entered and decision.equity is None and _can_steal(moment) and raises:
        return _raise_verdict(moment, raises[min(1, len(raises) - 1)].amount), []
    behind = [_PLAYERS_BEHIND] if len(betting.waiting) > 1 else []
    return _call_verdict(decision), typical + behind


def _can_steal(moment: ActionSoFar) -> bool:
    return all(map(moment.betting.behind, moment.betting.live))


def _call_verdict(decision: PricedSpot) -> Verdict:
    call, ev, name = decision.call, decision.call_ev, decision.moment.name
    realising = decision.realisation and f", realising {short_percent(decision.realisation)}"
    if decision.equity is None or ev is None:
        return Verdict(
            f"{name} needs {percent(decision.needed)} equity to call{realising or ''}.",
            f"It costs {number(call.cost)} to play for a pot of {number(call.pot)}.",
        )
    has, needs = percents_apart(decision.equity, decision.needed)
    if decision.stderr and abs(float(decision.equity - decision.needed)) < 2 * decision.stderr:
        return Verdict("Too close to tell.", f"{name} has about the {needs} that a call needs.")
    if ev > 0 and not decision.realisation and not ends_betting(decision.moment):
        return Verdict(
            f"A call must realise {percent(call.equity / decision.equity, 0)} of its equity.",
            f"{name} has {has} and the price is {needs}, with three streets still to play.",
        )
    if ev == 0:
        return Verdict("Break-even.", f"{name} has exactly the {needs} that a call needs.")
    return Verdict(
        "Call." if ev > 0 else "Fold.",
        f"{name} has {has} and needs {needs}{realising or ''}, so calling {number(call.cost)} "
        f"{'wins' if ev > 0 else 'loses'} {unsigned(ev)} on average.",
        tone_of(ev),
    )


def _raise_name(moment: ActionSoFar) -> str:
    raises, turns = moment.now.raises, moment.now.turns
    if raises == 1:
        since = turns[next(at for at, turn in enumerate(turns) if turn.action.aggressive) :]
        return "A squeeze" if any(turn.action == CALL for turn in since) else "A 3-bet"
    return "A raise" if not raises else "A re-raise" if raises > 4 else f"A {raises + 2}-bet"


def _raise_verdict(moment: ActionSoFar, total: Chips) -> Verdict:
    price = raise_price(moment.betting, total)
    each = f" That is {percent(price.folds_each)} from each of {price.opponents} players."
    return Verdict(
        f"{_raise_name(moment)} to {number(total)} needs {percent(price.folds)} folds.",
        f"{moment.name} risks {number(price.risk)} to win {number(price.reward)}, counting "
        f"nothing for the hand.{each if price.opponents > 1 else ''}",
    )


def _shove_verdict(shove: Shove) -> Verdict:
    outcome = "wins" if shove.ev >= 0 else "loses"
    return Verdict(
        f"A shove {outcome} {unsigned(shove.ev)} on average.",
        f"That is against folding, and everyone folds to it {percent(shove.folds)} of the time. "
        "A call or a smaller raise may do better.",
        tone_of(shove.ev),
    )


def blocks(form: Form, decision: PricedSpot, headline: Verdict) -> Iterator[Block]:
    moment = decision.moment
    yield headline
    yield from table_blocks(form, moment)
    if figures := list(_figures(decision)):
        yield Figures(figures)
    if decision.shove:
        yield _shove_table(moment, decision.shove)
    elif moment.betting.may_wager and _can_steal(moment):
        yield _sizes(decision)
    if notes := " ".join(_assumptions(form, decision)):
        yield Note(notes)
    if steps := list(_steps(decision)):
        yield working(*steps, key="Chips already posted are in the pot, and out of the price.")


def _figures(decision: PricedSpot) -> Iterator[Figure]:
    call, raised = decision.call, decision.raised
    if call.cost:
        yield Figure("To call", number(call.cost), f"for a pot of {number(call.pot)}")
        yield Figure("Call needs", percent(call.equity), "equity, all realised")
    if call.cost and decision.realisation:
        realised = f"if {short_percent(decision.realisation)} is realised"
        yield Figure("Equity needed", percent(decision.needed), realised)
    if decision.equity is not None:
        error = f"standard error {number(100 * decision.stderr)} points"
        yield Figure("Your equity", percent(decision.equity), error if decision.stderr else "")
    if raised:
        yield Figure("Raise needs", percent(raised.folds), "folds from everyone")


def _sizes(decision: PricedSpot) -> Table:
    betting = decision.moment.betting
    totals: set[Chips] = {action.amount for action in usual_raises(decision.moment.now)}
    listed = sorted(totals | {decision.raise_to} if decision.raise_to else totals)
    prices = [raise_price(betting, total) for total in listed]
    columns = ["Raise to", "Risks", "Folds needed", f"From each of {prices[0].opponents}"]
    width = 3 + (prices[0].opponents > 1)
    rows = [
        [number(total), number(price.risk), percent(price.folds), percent(price.folds_each)][:width]
        for total, price in zip(listed, prices, strict=True)
    ]
    marked = listed.index(decision.raise_to) if decision.raise_to else None
    return Table("What a raise needs to win at once", columns[:width], rows, marked)


def _shove_table(moment: ActionSoFar, shove: Shove) -> Table:
    rows = [["All fold", percent(shove.folds), "", signed_fixed(moment.betting.total_pot, 2)]]
    rows += [
        [f"{moment.names[seat]} calls", percent(chance), percent(share), signed_fixed(ev, 2)]
        for seat, chance, share, ev in shove.callers
        if chance
    ]
    return Table("After a shove", ["Outcome", "Chance", "Your equity", "EV"], rows)


def _assumptions(form: Form, decision: PricedSpot) -> Iterator[str]:
    betting = decision.moment.betting
    own = betting.bets[betting.player] + betting.to_call
    if names := decision.opponents.names:
        yield f"The typical ranges are model-written, not solved: {'; '.join(names)}."
    if any(bet > own for bet in betting.bets):
        yield "Chips beyond your stack are left out of the pot that a call plays for."
    if any(not betting.behind(seat) and betting.bets[seat] < own for seat in betting.live):
        yield "A call makes a side pot, so equity here means your share of all the pots together."
    if rake_of(form).rate:
        yield "A called pot is raked, and one that ends before the flop is not."
    if decision.shove:
        yield "The first player with a calling hand calls, and the rest fold. EV is in chips."
    elif betting.may_wager and len(betting.live) > 2 and _can_steal(decision.moment):
        yield "Opponents are taken to fold equally often, and independently."


def _steps(decision: PricedSpot) -> Iterator[Sum]:
    call = decision.call
    if call.cost:
        numbers = f"{number(call.cost)} / {number(call.pot)}"
        yield Sum("Call needs", "call / pot after the call", numbers, percent(call.equity))
    if call.cost and decision.realisation:
        numbers = f"{percent(call.equity)} / {short_percent(decision.realisation)}"
        yield Sum("Equity needed", "price / realisation", numbers, percent(decision.needed))
    if decision.raised:
        yield from raise_steps(decision.raised)


def raise_steps(price: RaisePrice) -> Iterator[Sum]:
    risk, folds, count = number(price.risk), percent(price.folds), price.opponents
    numbers = f"{risk} / ({risk} + {number(price.reward)})"
    yield Sum("Folds needed", "risk / (risk + pot)", numbers, folds)
    if count > 1:
        yield Sum("From each", "folds^(1/n)", f"{folds}^(1/{count})", percent(price.folds_each))


def ending(form: Form, moment: ActionSoFar) -> Iterator[Block]:
    betting = moment.betting
    pots = betting.settlement().pots
    pot, left = number(sum(each.amount for each in pots)), [moment.names[s] for s in betting.live]
    if len(left) == 1:
        yield Verdict(f"{left[0]} wins a pot of {pot}.", "Everyone else has folded.")
    else:
        who = f"{', '.join(left[:-1])} and {left[-1]}"
        behind = sorted(betting.next_street().stacks[seat] for seat in betting.live)[-2]
        stacks = (
            f"with an effective stack of {number(behind)}" if behind else "with no more betting"
        )
        yield Verdict(f"The pot is {pot} on the flop.", f"{who} are in, {stacks}.")
    yield from table_blocks(form, moment)
    if len(pots) > 1:
        rows = [
            [pot_name(at), number(amount), " ".join(moment.names[seat] for seat in eligible)]
            for at, (amount, eligible) in enumerate(pots)
        ]
        yield Table("The pots", ["Pot", "Chips", "Can win it"], rows)
