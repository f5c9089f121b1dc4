"""One situation's grid, the buttons that choose another, and how each seat fares."""

from collections.abc import Iterator

from potmath._app.calculators.push_fold.fields import (
    FIXED_IN,
    FIXED_RANGE,
    PAYOUTS,
    STACKS,
    Situation,
    described,
    fixed_situation,
    names_of,
    showing,
    situation_of,
)
from potmath._app.common.all_in import hand_cell, short_gain, table_facing
from potmath._app.common.combos import range_text
from potmath._app.forms.bounties import BOUNTIES, bounty_offer
from potmath._app.forms.form import Form
from potmath._app.forms.stakes import stakes_of
from potmath._app.forms.tournament import HAND
from potmath._app.views.actions import Actions, Button, Copy
from potmath._app.views.blocks import Block, Note, Section, Sentence, Verdict
from potmath._app.views.formats import fixed, number, percent, signed_fixed
from potmath._app.views.grid import Grid
from potmath._app.views.table import Table
from potmath.tournament import Decision, PushFold

_NO_CHOICE = {
    "forced": "It has nothing more to put in, so every hand sees the showdown.",
    "barred": "It would be a fourth player all-in, which this model leaves out.",
}
_TOSS_UP, _LEAST_ERROR = 0.02, 0.005  # big blinds


def blocks(form: Form, result: PushFold, *, finished: bool, stopped: bool) -> Iterator[Block]:
    seats = situation_of(form)
    decision = result.decisions.get(seats)
    yield _verdict(form, result, decision)
    if stopped:
        yield Actions("", [Button("Go on solving", {})], "sentence")
    yield from bounty_offer(form)
    yield from _choosers(form, seats)
    if decision is None:
        yield Grid(described(form, seats), {})
    elif decision.freedom not in _NO_CHOICE:
        yield from _hands(form, result, decision)
    yield from _fixing(form, decision)
    presses = {seat: showing(form, _moved(form, seat)) for seat in range(len(result.evs))}
    yield table_facing(form[STACKS].stacks, stakes_of(form), seats[:-1], seats[-1], presses)
    if finished:
        yield Section("Every seat", list(_seats(form, result)), folded=False)
    last = " and skill" if form.get(BOUNTIES) else ", skill and bounties"
    yield Note(
        "Left out: limps and small raises, the cards that were folded, a fourth player all-in, "
        f"later hands, other tables{last}."
    )


def _verb(form: Form) -> str:
    return "call" if situation_of(form)[1:] else "push"


def _unit(form: Form) -> str:
    return "big blinds' worth of prizes" if form.get(PAYOUTS) else "big blinds"


def _verdict(form: Form, result: PushFold, decision: Decision | None) -> Verdict:
    seats, verb = situation_of(form), _verb(form)
    spot = described(form, seats)
    if decision is None:
        return Verdict(f"No answer yet for {spot}.", "")
    if decision.freedom in _NO_CHOICE:
        return Verdict(f"{spot} has no choice.", _NO_CHOICE[decision.freedom])
    plays = f"{'pushes' if verb == 'push' else 'calls with'} {percent(decision.share)} of hands"
    if not (hand := form.get(HAND)):
        basis = "prize money by ICM" if form.get(PAYOUTS) else "chips"
        if decision.freedom == "fixed":
            return Verdict(f"{spot} {plays}.", "Choose another seat to see its best reply.")
        return Verdict(f"{spot} {plays}.", f"Every seat goes all-in or folds, playing for {basis}.")
    gain, error = decision.gains[hand] / result.big_blind, decision.error / result.big_blind
    amount = fixed(abs(gain), 2) + (f" ±{fixed(error, 2)}" if error >= _LEAST_ERROR else "")
    prizes = form.get(PAYOUTS)
    money = f", which is {prizes.named(abs(decision.gains[hand]))}" if prizes else ""
    reason = (
        f"Against folding, a {verb} {'gains' if gain > 0 else 'loses'} {amount} {_unit(form)}"
        f"{money}. {spot} {plays}."
    )
    if abs(gain) < max(2 * error, _TOSS_UP):
        return Verdict(f"{hand} is a toss-up.", reason, answers=[HAND.name])
    action = "Fold" if gain < 0 else "Push" if verb == "push" else "Call with"
    return Verdict(f"{action} {hand}.", reason, "good" if gain > 0 else "bad", [HAND.name])


def _moved(form: Form, seat: int) -> Situation:
    """The same all-ins, as far as they come before this seat."""
    shown = situation_of(form)
    all_in = tuple(each for each in shown[:-1] if each < seat)
    if not all_in and (seat == len(form[STACKS].stacks) - 1 or shown == fixed_situation(form)):
        all_in = shown[:1] if shown[0] < seat else ()
    return *all_in, seat


def _choosers(form: Form, seats: Situation) -> Iterator[Block]:
    *all_in, own = seats
    names = names_of(form, tuple(range(len(form[STACKS].stacks))))

    def button(label: str, target: Situation, pressed: bool) -> Button:
        return Button(label, showing(form, target), pressed)

    def row(label: str, buttons: list[Button]) -> Actions:
        return Actions(label, buttons, "seats")

    yield row("You", [button(name, _moved(form, s), s == own) for s, name in enumerate(names)])
    nobody = [button("Nobody", (own,), not all_in)] if own < len(names) - 1 else []
    pushers = [button(names[s], (s, own), all_in[:1] == [s]) for s in range(own)]
    yield row("Pushed", [*nobody, *pushers])
    if all_in and (between := range(all_in[0] + 1, own)):
        callers = [button(names[s], (all_in[0], s, own), all_in[1:] == [s]) for s in between]
        yield row("Called", [button("Nobody", (all_in[0], own), not all_in[1:]), *callers])


def _hands(form: Form, result: PushFold, decision: Decision) -> Iterator[Block]:
    verb, error = _verb(form), decision.error / result.big_blind
    colour, cells = "bet1" if verb == "push" else "passive", {}
    for hand, share in decision.shares.items():
        gain = decision.gains[hand] / result.big_blind
        detail = f"{verb} {percent(share, 0)}, {signed_fixed(gain, 2)} bb over folding"
        cells[hand] = hand_cell(hand, [(colour, share)], short_gain(gain), detail)
    legend = [(colour, f"{verb.capitalize()}: {percent(decision.share)} of hands")]
    title = f"Gain from a {verb} over folding, in {_unit(form)}"
    yield Grid(title, cells, legend, form.get(HAND) or "")
    precision = "No three-way showdown was sampled for these gains."
    if error:
        precision = (
            f"Three-way showdowns are sampled: a typical gain's standard error is "
            f"{number(error, 3)} big blinds."
        )
    if prizes := form.get(PAYOUTS):
        precision += f" A big blind is worth {prizes.named(result.big_blind)}."
    yield Note(precision)


def _fixing(form: Form, decision: Decision | None) -> Iterator[Block]:
    seats, held = situation_of(form), fixed_situation(form)
    items: list[Block] = []
    if held:
        yield Sentence(f"The fixed range belongs to {described(form, held)}.")
        items.append(Button("Release it", {FIXED_RANGE.name: "", FIXED_IN.name: ""}))
    if decision and decision.freedom == "free" and decision.share:
        text, here = range_text(decision.range), " ".join(names_of(form, seats))
        items.append(
            Button("Fix and edit this range", {FIXED_RANGE.name: text, FIXED_IN.name: here})
        )
        items.append(Copy("Copy this range", text))
    if items:
        yield Actions("", items, "exports")


def _seats(form: Form, result: PushFold) -> Iterator[Block]:
    last, rows = len(result.evs) - 1, []

    def share(*seats: int) -> str:
        return "–" if seats[0] == last else percent(result.decisions[seats].share)

    for seat, name in enumerate(names_of(form, tuple(range(last + 1)))):
        ev, gain = result.evs[seat] / result.big_blind, result.deviations[seat] / result.big_blind
        rows.append([name, share(seat), share(seat, last), signed_fixed(ev, 2), fixed(gain, 3)])
    columns = ["Seat", "Pushes", "BB calls", "EV, bb", "Could gain"]
    yield Table("Every seat", columns, rows, marked=situation_of(form)[-1], quiet=True)
    yield Note(
        f"EV is a seat's mean result for the hand, in {_unit(form)}. Could gain is what it would "
        "add by changing its own play alone, which is 0 at an exact equilibrium."
    )
