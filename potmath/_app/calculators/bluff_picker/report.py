"""What the bluff picker shows."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from potmath._app.calculators.bluff_picker.fields import HAND, RANGE, REALISED, VERSUS
from potmath._app.common.combos import pressable, range_text, square_table, stacked_cells
from potmath._app.forms.amounts import BET, POT, rake_of
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, SQUARE
from potmath._app.views.actions import Actions, Button, Copy
from potmath._app.views.blocks import Block, Figure, Figures, Note, Sum, Verdict, working
from potmath._app.views.cards import CardList, Faces, symbols
from potmath._app.views.formats import (
    counted,
    in_unit,
    number,
    percent,
    signed,
    signed_fixed,
    unsigned,
)
from potmath._app.views.grid import Grid
from potmath._app.views.table import Table
from potmath.betting import alpha
from potmath.cards import COMBO_CARDS, Combo, spell
from potmath.decisions import Barrels, Bluffs
from potmath.play import STREETS
from potmath.ranges import Range

_INDIFFERENT = 0.005  # of their folds, which is closer than any read
_LEGEND = (("bet2", "Value"), ("bet0", "Chosen bluff"), ("passive", "Check"))


class Picks(NamedTuple):
    """`listed` has one combo for each group of candidates that are alike, and the group's size."""

    bluffs: Bluffs
    spare: dict[Combo, float]
    listed: dict[Combo, int]
    barrels: Mapping[Combo, Barrels]
    hand: Combo | None


def blocks(form: Form, picks: Picks) -> Iterator[Block]:
    bluffs = picks.bluffs
    headline = (
        f"{counted(bluffs.value.combos, 'value combo').capitalize()} "
        f"{'carries' if bluffs.value.combos == 1 else 'carry'} {counted(bluffs.carried, 'bluff')}."
    )
    yield Verdict(headline, _reason(picks, form))
    yield _figures(form, picks)
    if picks.hand is not None:
        yield _ranking(form, picks)
        yield from _why(form, picks, picks.hand)
    yield from _grid(form, picks)
    yield Note(
        "This assumes that they never raise and nobody bets later, and that a check wins "
        f"{percent(form[REALISED], 0)} of a hand's equity. The count is for balance, and takes "
        "value hands to win and a draw to be part value. Against these exact calls, bet every hand "
        "that gains and no other."
    )
    betting = Range(
        {c: min(w + bluffs.value.weights.get(c, 0), 1) for c, w in bluffs.chosen.weights.items()}
    )
    whole = Range({**bluffs.value.weights, **betting.weights})
    copies = [
        Copy("Copy the bluffs", range_text(bluffs.chosen)),
        Copy("Copy the whole bet", range_text(whole)),
    ]
    yield Actions("", copies, kind="exports")


def _reason(picks: Picks, form: Form) -> str:
    if picks.hand is None:
        return "Every hand in your range is a value hand, so there is nothing to bluff with."
    ranked, name = picks.bluffs.candidates, symbols(COMBO_CARDS[picks.hand])
    gain = ranked[picks.hand].gain
    place = 1 + sum(folds > picks.spare[picks.hand] + 1e-9 for folds in picks.spare.values())
    rank = "is the best candidate" if place == 1 else f"ranks {place} of {len(ranked)} candidates"
    gap = f"{in_unit(unsigned(gain), form.unit)} {'less' if gain < 0 else 'more'}"
    worth = f"against these calls, a bet wins {gap} than a check"
    if abs(picks.spare[picks.hand]) <= _INDIFFERENT:
        return f"{name} {rank}: {worth}. It is indifferent, so either will do."
    if picks.hand not in picks.bluffs.chosen.weights:
        advice = "Check it unless you trust that read." if gain > 1e-9 else "Check it."
        return f"{name} {rank}, outside that count: {worth}. {advice}"
    advice = "Bet it." if gain > -1e-9 else "Check it if you trust that read."
    return f"{name} {rank}: {worth}. {advice}"


def _figures(form: Form, picks: Picks) -> Figures:
    bluffs, versus = picks.bluffs, form[VERSUS].without(form[BOARD])
    folds = max(1 - bluffs.calls.combos / versus.combos, 0)
    needed = percent(alpha(form[POT], form[BET]))
    figures = [Figure("They fold", percent(folds), f"alpha is {needed}")]
    if picks.hand is not None:
        each, held = bluffs.candidates[picks.hand], f"by {symbols(COMBO_CARDS[picks.hand])}"
        figures += [
            Figure("Calls blocked", percent(each.calls_blocked), held),
            Figure("Folds blocked", percent(1 - each.folds_unblocked), held),
        ]
    return Figures(figures)


def _button(combo: Combo, words: str = "") -> Button:
    return Button(Faces(COMBO_CARDS[combo], words), {HAND.name: spell(COMBO_CARDS[combo], " ")})


_COLUMNS = ("Spare folds", "Gain", "Check wins", "Equity if called")


def _row(picks: Picks, combo: Combo) -> list[str]:
    each, spare = picks.bluffs.candidates[combo], signed_fixed(100 * picks.spare[combo], 0)
    equity = "–" if each.equity_called is None else percent(each.equity_called, 0)
    return [f"{spare}%", signed(each.gain), number(each.check_ev), equity]


def _ranking(form: Form, picks: Picks) -> Table:
    early = len(form[BOARD]) < 5
    rows = []
    for combo, alike in picks.listed.items():
        name = _button(combo, f"×{alike}" if alike > 1 else "")
        row: list[str | Block] = [name, *_row(picks, combo)]
        if early:
            row.append(str(sum(len(cards) for cards in picks.barrels[combo])))
        rows.append(row)
    marked = list(picks.listed).index(picks.hand) if picks.hand in picks.listed else None
    columns = ["Hand", *_COLUMNS]
    if early:
        columns.append("Next cards")
    return Table("The best candidates", columns, rows, marked)


def _why(form: Form, picks: Picks, hand: Combo) -> Iterator[Block]:
    each, name, rake = picks.bluffs.candidates[hand], symbols(COMBO_CARDS[hand]), rake_of(form)
    if len(form[BOARD]) < 5:
        street, (ahead, drawing) = STREETS[len(form[BOARD]) + 1].capitalize(), picks.barrels[hand]
        if ahead:
            yield CardList(f"{street}s that put {name} ahead of their calls", ahead)
        if drawing:
            yield CardList(f"{street}s that leave {name} a strong draw", drawing)
    small, large = number(rake.net(form[POT])), number(rake.net(form[POT] + 2 * form[BET]))
    called = f"({percent(each.equity_called or 0)} × {large} − {number(form[BET])})"
    share = each.check_ev / float(rake.net(form[POT]))
    yield working(
        Sum(
            f"Betting {name}",
            "fP + (1 − f)(e(P + 2S) − S)",
            f"{percent(each.folds)} × {small} + {percent(1 - each.folds)} × {called}",
            signed(each.bet_ev),
        ),
        Sum(
            f"Checking {name}",
            "equity kept × P",
            f"{percent(share)} × {small}",
            signed(each.check_ev),
        ),
        key="f is how often they fold to this hand, and e its equity when called. P is the pot "
        "before the bet and S is the bet. Pots are after any rake.",
    )


def _grid(form: Form, picks: Picks) -> Iterator[Block]:
    bluffs = picks.bluffs
    hands, square = form[RANGE].without(form[BOARD]), form.get(SQUARE)

    def parts(combo: Combo, weight: float) -> list[float]:
        value, chosen = (
            part.weights.get(combo, 0) / weight for part in (bluffs.value, bluffs.chosen)
        )
        return [value, chosen, max(1 - value - chosen, 0)]

    shares = {combo: parts(combo, weight) for combo, weight in hands.weights.items()}
    cells = pressable(stacked_cells(shares, hands.weights, _LEGEND), hands)
    yield Grid("Your range, with the best bluffs up to the count", cells, _LEGEND, square or "")
    yield from square_table(
        square,
        bluffs.candidates.keys() | bluffs.value.weights.keys(),
        _COLUMNS,
        lambda c: _row(picks, c) if c in bluffs.candidates else ["Value", "", "", ""],
        lambda c: _button(c) if c in bluffs.candidates else Faces(COMBO_CARDS[c]),
    )
