"""Every figure that the form asks for, for the seat that is to act."""

from typing import NamedTuple

from potmath._app.calculators.preflop.fields import (
    CALLING,
    EQUITY,
    HAND,
    RAISE_TO,
    REALISATION,
    VERSUS,
    raise_total,
)
from potmath._app.calculators.preflop.opponents import Opponents, opponents_of
from potmath._app.forms.amounts import rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import ActionSoFar
from potmath._app.views.formats import short_percent
from potmath.errors import InputError, blaming, blaming_instead
from potmath.numbers import Chips, Share
from potmath.preflop import CallPrice, RaisePrice, Shove, call_price, raise_price, shove
from potmath.ranges import Range
from potmath.showdown import showdown

_STDERR = 0.002  # finer than anyone knows a range, and quick enough to need no progress bar


class PricedSpot(NamedTuple):
    moment: ActionSoFar
    opponents: Opponents
    call: CallPrice
    realisation: Share | None
    equity: Share | None
    stderr: float
    raise_to: Chips | None
    raised: RaisePrice | None
    shove: Shove | None

    @property
    def needed(self) -> Share:
        """The equity that a call needs before any of it is lost to later betting."""
        return self.call.equity / (self.realisation or 1)

    @property
    def call_ev(self) -> Chips | None:
        if self.equity is None:
            return None
        return self.equity * (self.realisation or 1) * self.call.pot - self.call.cost


def decision_of(form: Form, moment: ActionSoFar) -> PricedSpot:
    betting, total = moment.betting, raise_total(form, moment.betting)
    with blaming(RAISE_TO.name):
        raised = None if total is None else raise_price(betting, total)
    if raised and not raised.opponents:
        raise InputError("Nobody is left who could fold to a raise.", RAISE_TO.name)
    theirs, realisation = opponents_of(form, moment), _realisation(form, moment)
    share, stderr = _share(form, moment, theirs)
    if share and realisation and share * realisation > 1:
        cause = f"{short_percent(realisation)} of that equity is more than the whole pot."
        raise InputError(cause, REALISATION.name)
    price = call_price(betting, rake_of(form))
    shoved = _shove(form, moment, theirs)
    used = theirs if shoved or form.get(EQUITY) is None else Opponents({})
    return PricedSpot(moment, used, price, realisation, share, stderr, total, raised, shoved)


def ends_betting(moment: ActionSoFar) -> bool:
    """Whether a call goes to showdown with no more betting, if those behind fold."""
    betting = moment.betting
    rivals = [seat for seat in betting.live if seat != betting.player]
    matched = [seat for seat in rivals if betting.bets[seat] == betting.faced]
    is_all_in = betting.to_call == betting.behind(betting.player)
    return is_all_in or not any(betting.behind(seat) for seat in matched or rivals)


def _realisation(form: Form, moment: ActionSoFar) -> Share | None:
    realisation = form.get(REALISATION)
    if realisation == 0:
        raise InputError("A hand that realises nothing can never call.", REALISATION.name)
    if realisation is not None and ends_betting(moment):
        form.warn("Equity realised is left out, as no betting follows this call.")
        return None
    return realisation


def _share(form: Form, moment: ActionSoFar, theirs: Opponents) -> tuple[Share | None, float]:
    """The equity as given, or else the hand's share of the pots after a call, and its error."""
    hand, seat = form.get(HAND), moment.betting.player
    if hand is None or not theirs.ranges or form.get(EQUITY) is not None:
        return form.get(EQUITY), 0
    # As in the price, nobody behind puts more in.
    betting = moment.betting.after(moment.betting.passive()[-1])
    while betting.waiting:
        betting = betting.after(betting.passive()[0])
    anything = Range.parse("random")
    players = {each: theirs.ranges.get(each, anything) for each in betting.live} | {seat: hand}
    pots = [pot for pot in betting.settlement().pots if seat in pot.eligible]
    try:
        result = showdown(pots, players, stderr=_STDERR)
    except InputError as error:
        raise InputError(error.cause, (VERSUS if hand else HAND).name) from None
    chips = float(sum(pot.amount for pot in pots))
    return result.winnings[seat] / chips, result.stderr[seat] / chips


def _shove(form: Form, moment: ActionSoFar, theirs: Opponents) -> Shove | None:
    hand, calling = form.get(HAND), form.get(CALLING)
    if calling is None:
        return None
    if hand is None:
        raise InputError("A shove's EV needs your hand.", HAND.name)
    betting = moment.betting
    if not betting.may_wager or not all(map(betting.behind, betting.live)):
        form.warn(
            "The shove is left out, as "
            + ("an opponent is all-in already." if betting.may_wager else "no raise is legal here.")
        )
        return None
    with blaming_instead({"held": VERSUS.name}):
        return shove(betting, hand, calling, theirs.ranges, rake_of(form))
