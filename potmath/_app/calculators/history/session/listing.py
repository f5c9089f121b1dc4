"""A page of the list of hands, whose rows open the replay."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from potmath._app.calculators.history.fields import HAND, POSITION, SEAT, opening
from potmath._app.calculators.history.session import fields
from potmath._app.calculators.history.session.counting import ScopeCount
from potmath._app.calculators.history.session.fields import FILTERS, OPENED, PAGE, SORT, chooser
from potmath._app.calculators.history.session.filters import Filter
from potmath._app.forms.form import Field, Form
from potmath._app.views.actions import Actions, Button
from potmath._app.views.blocks import Block, Section, Sentence
from potmath._app.views.cards import Faces
from potmath._app.views.controls import Option
from potmath._app.views.formats import counted, number, signed_fixed
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.cards import parse_cards

_Offers: TypeAlias = dict[Field[Any], Sequence[Option]]

_ROWS = 10
_OPTIONS: _Offers = {
    fields.REACHED: fields.REACHED.options,
    fields.LEAST_POT: [Option(f"{size}+ bb", str(size)) for size in (10, 30, 100)],
}
_OWN_OPTIONS: _Offers = {
    POSITION: POSITION.options,
    fields.RESULT: fields.RESULT.options,
    fields.CARDS: [
        Option("JJ+", "JJ+"),
        Option("22 to TT", "22-TT"),
        Option("AK, AQ", "AQ+"),
        Option("Other aces", "A2-AJ"),
        Option("Other broadway", "KT+,QT+,JT"),
        Option("Suited connectors", "T9s-54s"),
    ],
}


class Page(NamedTuple):
    """`indexes` point into the tally's hands."""

    number: int
    pages: int
    matches: int
    indexes: list[int]

    @classmethod
    def of(cls, form: Form, tally: ScopeCount) -> "Page":
        listed = tally.listed(Filter.of(form))
        pages = max(-(-len(listed) // _ROWS), 1)
        page = min(form.get(PAGE) or 1, pages)
        return cls(page, pages, len(listed), listed[(page - 1) * _ROWS : page * _ROWS])

    def values(self, tally: ScopeCount) -> dict[str, object]:
        listed = [tally.places[index] + 1 for index in self.indexes]
        return {"matches": self.matches, "listed": listed}


def blocks(form: Form, tally: ScopeCount, page: Page) -> Iterator[Block]:
    own, matches = bool(tally.session.won.hands), page.matches
    filtered = any(form.get(field) for field in FILTERS)
    if form.on_page:
        yield from _choices(form, own=own, filtered=filtered)
    if not matches:
        yield Sentence("No hand fits all of those filters.")
        return
    places = [tally.places[index] + 1 for index in page.indexes]
    listed, first = tally.listed(Filter.of(form)), (page.number - 1) * _ROWS
    rows = [
        _row(tally, listed, row, own=own, numbered=not form.on_page)
        for row in range(first, first + len(page.indexes))
    ]
    opened = form.get(OPENED)
    paged = f", page {number(page.number)} of {number(page.pages)}" if page.pages > 1 else ""
    yield Table(
        f"{counted(matches, 'hand')}{paged}",
        ["Hand", "Board", "Won, bb" if own else "Pot, bb"],
        rows,
        marked=places.index(opened) if opened in places else None,
        prose_columns=[1],
        answers=[HAND.name],
    )
    if page.pages > 1:
        # Every button stays at either end, so that none moves from under a finger.
        turns = {"First": 1, "Previous": page.number - 1, "Next": page.number + 1}
        targets = {label: min(max(to, 1), page.pages) for label, to in turns.items()}
        targets["Last"] = page.pages
        yield Actions("", [Button(label, {PAGE.name: str(to)}) for label, to in targets.items()])


def _choices(form: Form, *, own: bool, filtered: bool) -> Iterator[Block]:
    offered = _OPTIONS | _OWN_OPTIONS if own else _OPTIONS
    rows, chosen = [], []
    for field, options in offered.items():
        text = str(form.get(field) or "")
        rows.append(chooser(field, [Option("Any", ""), *options], text))
        if text:
            chosen.append(next((label for label, each in options if each == text), text))
    if filtered:
        cleared = {field.name: "" for field in (*FILTERS, PAGE)}
        rows.append(Actions("", [Button("Clear the filters", cleared)]))
    yield Section(f"Filter: {', '.join(chosen)}" if chosen else "Filter", rows)
    orders = [each for each in SORT.options if own or each.text not in ("wins", "losses")]
    yield chooser(SORT, orders, form.get(SORT) or "newest")._replace(label="")


def opening_row(
    tally: ScopeCount, listed: list[int], row: int, player: str | None
) -> dict[str, str]:
    """The fields that open a row of the list from this player's seat, and keep the list's place."""
    hand, place = tally.hands[listed[row]], tally.places[listed[row]]
    seat = None if hand.has_hero else hand.own(player)
    return opening(hand.key) | {
        SEAT.name: str(seat.seat + 1) if seat else "",
        OPENED.name: str(place + 1),
        PAGE.name: str(row // _ROWS + 1) if row >= _ROWS else "",
    }


def _row(
    tally: ScopeCount, listed: list[int], row: int, *, own: bool, numbered: bool
) -> list[TableCell]:
    hand, player = tally.hands[listed[row]], tally.scope.player
    seat, called = hand.own(player), f"Hand {tally.places[listed[row]] + 1}"
    name: TableCell = Faces(parse_cards(seat.cards), seat.position) if seat else called
    when = f"{hand.time.day} {hand.time:%b %H:%M}" if hand.time else ""
    pot = number(hand.pot, 1 if hand.pot < 10 else 0)
    result = Glossed(signed_fixed(seat.won) if seat else "", f"pot {pot}")
    luck = f"adjusted {signed_fixed(seat.adjusted)}" if seat and seat.all_in == "adjusted" else ""
    label = Glossed(name, called.lower() if numbered and seat else when)
    return [
        Button(label, opening_row(tally, listed, row, player), leaves=True),
        Glossed(Faces(parse_cards(hand.board)), luck),
        result if own else pot,
    ]
