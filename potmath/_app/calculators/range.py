"""The range explorer: what a range holds, how it hits, and what a card takes out of it."""

from collections.abc import Iterator

from potmath._app.forms.form import Form
from potmath._app.forms.holdem import ANY_BOARD, DEAD, CardsField, RangeField, deal_of
from potmath._app.forms.numbers import ChoiceField
from potmath._app.framework.calculator import Answer, Calculator
from potmath._app.views.actions import Actions, Button, Copy, Link
from potmath._app.views.blocks import Block, Figure, Figures, Note, Section, Verdict
from potmath._app.views.breakdown import Breakdown, BreakdownLine
from potmath._app.views.cards import symbols
from potmath._app.views.controls import Option
from potmath._app.views.formats import counted, fixed, number, percent
from potmath._app.views.grid import CardGrid, Cell, Grid, fullness
from potmath._app.views.table import Table
from potmath.cards import CARD_NAMES, COMBO_CARDS, Card, spell
from potmath.errors import InputError
from potmath.hands import CLASSES, HandClass, by_class, flop_hits
from potmath.ranges import HANDS, Range, deal

RANGE = RangeField("range", "Range", "Like 77+, AJs+, KQo, or 15%.")
HOLDING = CardsField(
    "holding", "Cards you hold", "See what they remove.", counts=(1, 2), optional=True
)
HIGHLIGHT = ChoiceField(
    "highlight",
    "Class to highlight",
    optional=True,
    hidden=True,
    options=[Option(each.label, each.name) for each in CLASSES],
)
_GROUPS = {"made": "Made hands", "draw": "Draws", "backdoor": "Backdoors"}


class _View:
    """The range that is left, and the same before the reader's own cards are taken out."""

    def __init__(self, form: Form) -> None:
        (self.before,), self.board, self.dead = deal_of(form, RANGE, allow_empty=True)
        self.whole = form[RANGE]
        self.holding = form.get(HOLDING) or ()
        for card in self.holding:
            if card in (*self.board, *self.dead, *(self.whole.hand or ())):
                raise InputError(f"{CARD_NAMES[card]} is given twice.", HOLDING.name)
        self.live = self.before.without(self.holding)
        deal([], self.board, self.dead + self.holding)
        self.classes = by_class(self.live, self.board) if self.board else {}


def compute(form: Form) -> Answer:
    view = _View(form)
    values = {
        "combos": view.live.combos,
        "text": view.live.text(),
        "classes": {each.name: part.combos for each, part in view.classes.items()},
    }
    return Answer(values, lambda: _blocks(view, form))


def _blocks(view: _View, form: Form) -> Iterator[Block]:
    yield _verdict(view)
    if not view.live:
        return
    yield from _grid(view, form.get(HIGHLIGHT))
    for kind, title in _GROUPS.items():
        parts = [
            BreakdownLine(each.label, part.weights, part.combos, part.combos / view.live.combos)
            for each, part in view.classes.items()
            if each.kind == kind
        ]
        if parts:
            yield Breakdown(title, parts)
    if len(view.board) in (3, 4):
        yield Note("Each combo is one made hand, and may be several draws besides.")
    if view.holding and view.board:
        yield _removed_by_holding(view)
    yield Section("What each card removes", [_removal_grid(view)], folded=not view.holding)
    yield Section("Over all flops", list(_all_flops(view)), folded=bool(view.board))
    # A whole hand is the opponent. One card can only be taken out of the deck.
    opponent, seen = (view.holding, ()) if len(view.holding) == 2 else ((), view.holding)
    spot = {
        "player": [form.text(RANGE), spell(opponent) or "random"],
        "board": spell(view.board),
        "dead": spell(view.dead + seen),
    }
    yield Actions(
        "", [Copy("Copy what is left", view.live.text()), Link("Its equity", "equity", spot)]
    )


def _verdict(view: _View) -> Verdict:
    left, whole = view.live.combos, view.whole.combos
    reason = f"That is {percent(whole / len(COMBO_CARDS))} of all starting hands."
    if left < whole:
        reason = f"The known cards remove {number(whole - left)} of its {number(whole)}."
    if view.holding and view.before:
        gone = view.before.combos - left
        reason += (
            f" Holding {symbols(view.holding, ' ')} takes out {number(gone)}, "
            f"{percent(gone / view.before.combos)} of what was left."
        )
    return Verdict(f"{counted(left, 'combo', 2)}.", reason)


def _grid(view: _View, highlight: str | None) -> Iterator[Block]:
    chosen = next((each for each in view.classes if each.name == highlight), None)
    held = fullness(view.live.weights)
    marked = fullness(view.classes[chosen].weights) if chosen else {}
    cells = {}
    for hand, share in held.items():
        combos, part = share * len(HANDS[hand]), marked.get(hand, 0) / share
        bands = (("bet0", part), ("held", 1 - part))
        cells[hand] = Cell(share, bands, value=number(combos, 1), detail=counted(combos, "combo"))
    yield Grid("Combos of each hand", cells, [("bet0", chosen.label)] if chosen else ())
    if view.classes:
        buttons = [
            Button(
                each.label, {HIGHLIGHT.name: "" if each is chosen else each.name}, each is chosen
            )
            for each in view.classes
        ]
        yield Section("Highlight a class", [Actions("", buttons)])


def _removed_by_holding(view: _View) -> Table:
    def row(each: HandClass, before: Range) -> list[str]:
        after = before.without(view.holding).combos
        removed = percent(1 - after / before.combos, 0)
        return [each.label, number(before.combos, 1), number(after, 1), removed]

    rows = [row(*entry) for entry in by_class(view.before, view.board).items()]
    title = f"What holding {symbols(view.holding, ' ')} removes"
    return Table(title, ["Class", "Before", "After", "Removed"], rows)


def _removal_grid(view: _View) -> CardGrid:
    removed: dict[Card, float] = {
        card: 0.0 for card in range(52) if card not in view.board + view.dead
    }
    for combo, weight in view.before.weights.items():
        for card in COMBO_CARDS[combo]:
            removed[card] += weight / view.before.combos

    most = max(removed.values())

    def cell(card: Card, share: float) -> Cell:
        others = [held for held in view.holding if held != card]
        toggled = others if card in view.holding else [*others[-1:], card]
        return Cell(
            share / most,
            value=fixed(100 * share, 0),
            detail=f"removes {percent(share)}",
            sets={HOLDING.name: spell(toggled, " ")},
        )

    cells = {card: cell(card, share) for card, share in removed.items()}
    return CardGrid("Share of the range holding the card, in %", cells, view.holding)


def _all_flops(view: _View) -> Iterator[Block]:
    hands = view.whole.without(view.dead + view.holding)
    hits = flop_hits(hands, view.dead + view.holding)
    yield Figures(
        [
            Figure("Pair or better", percent(hits.pair_or_better)),
            Figure("Top pair or better", percent(hits.top_pair_or_better)),
            Figure("That or a draw", percent(hits.top_pair_or_draw), "of eight outs or more"),
        ]
    )
    rows = [[each.label, percent(share, 2)] for each, share in hits.shares.items() if share]
    yield Table("How often it flops each class, exactly", ["Class", "Flops"], rows)


CALCULATOR = Calculator(
    name="range",
    title="Range explorer",
    summary="Count a range's combos, see how it hits a board, and what your cards block.",
    fields=(RANGE, ANY_BOARD, HOLDING, DEAD, HIGHLIGHT),
    example={
        "range": "22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 98s-54s, ATo+, KJo+",
        "board": "Kh 8h 4c",
    },
    compute=compute,
)
