"""Main and side pots, and what each seat's hand is worth in them."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import shorten
from typing import Any

from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import ANY_BOARD, DEAD, RangeField
from potmath._app.forms.lists import Amounts
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import unfinished
from potmath._app.views.actions import Actions, Button
from potmath._app.views.blocks import Block, Note, Verdict
from potmath._app.views.cards import symbols
from potmath._app.views.controls import Feedback
from potmath._app.views.formats import counted, number, percent, signed_fixed
from potmath._app.views.markup import join, tag
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.errors import InputError, quoted
from potmath.numbers import short_enough
from potmath.play import TABLE_SIZES, Settlement, read_seat, settle
from potmath.ranges import Range
from potmath.showdown import Showdown, showdown_steps


class _SeatList(Field[list[int]]):
    def read(self, text: str, form: Form) -> list[int]:
        words = re.sub(r"(?i)\b(seats?|and|none)\b|[,;&]", " ", short_enough(text, 200)).split()
        seats = sorted(read_seat(word, len(form[PUT_IN])) for word in words)
        if len(set(seats)) < len(seats):
            raise InputError(f"{quoted(text)} names a seat twice.")
        return seats

    def describe(self, value: list[int], _form: Form) -> str:
        return _seats(value).capitalize() if value else "Nobody"


class _Holding(RangeField):
    filler = ""

    def remark(self, row: int, form: Form) -> Feedback | None:
        """Names the seat that the hand goes to, which a fold can change."""
        try:
            seats = {at: seat for seat, at in _rows_by_seat(form).items()}
            hands, put_in = form.get(self, row), form[PUT_IN]
        except InputError:
            return None
        if hands is None or row not in seats:
            return None
        state = "folded" if seats[row] in (form.get(FOLDED) or ()) else "in"
        seat = f"Seat {seats[row] + 1}, {state} for {number(put_in[seats[row]])} "
        return Feedback(join([tag("b", seat), self.show(hands, form)]))


PUT_IN = Amounts(
    "put_in",
    "Put in",
    "Each seat's total for the hand, like 50 200 200.",
    counts=TABLE_SIZES,
    noun="seat",
)
FOLDED = _SeatList("folded", "Folded", "Seat numbers, like 2 5.", optional=True)
PLAYER = _Holding(
    "player",
    "Hand",
    "A hand or range for each seat still in, in order.",
    rows=range(1, 11),
    optional=True,
)
_UNFINISHED = unfinished("A full run is more precise.")


def compute(form: Form) -> Computation:
    put_in, folded = form[PUT_IN], form.get(FOLDED) or []
    if not any(put_in):
        raise InputError("Nobody has put anything in.", PUT_IN.name)
    settled = settle(put_in, folded)
    live = [seat for seat in range(len(put_in)) if seat not in folded]
    if max(put_in[seat] for seat in live) < max(put_in):
        form.warn("A seat that folded put in more than any seat still in. Check the seat numbers.")

    def answer(result: Showdown | None) -> Answer:
        values: dict[str, Any] = {
            "pots": [pot.amount for pot in settled.pots],
            "eligible": [[seat + 1 for seat in pot.eligible] for pot in settled.pots],
            "returned": settled.returned,
        }
        if result is None:
            return Answer(values, lambda: _split(settled, form))
        seats, finished = range(len(put_in)), result.progress == 1
        ev = [result.winnings.get(s, 0) + float(settled.returned[s] - put_in[s]) for s in seats]
        values |= {
            "equity": [[shares.get(seat, 0.0) for seat in seats] for shares in result.equity],
            "ev": ev,
            "stderr": [result.stderr.get(seat, 0.0) for seat in seats],
            "exact": result.exact,
            "finished": finished,
        }
        return Answer(
            values,
            lambda: [*_split(settled, form), *_worth(form, players, result, ev)],
            [] if finished else [_UNFINISHED],
        )

    players, rows = _players(form, live)
    if not players:
        return answer(None)
    try:
        board, dead = form.get(ANY_BOARD) or (), form.get(DEAD) or ()
        for result in showdown_steps(settled.pots, players, board, dead):
            if result.progress < 1:
                status = f"±{number(max(result.stderr.values()))} {_unit(form)}"
                yield Progress(result.progress, status, partial(answer, result))
    except InputError as error:
        error.row = None if error.row is None else rows[error.row]
        raise
    return answer(result)


def _unit(form: Form) -> str:
    unit = min(form.units, default="chips")
    return "big blinds" if unit == "bb" else unit


def _rows_by_seat(form: Form) -> dict[int, int]:
    """There is a row for each seat, or a hand for each seat still in. Otherwise it is empty."""
    seats, rows = range(len(form[PUT_IN])), range(len(form.entries(PLAYER)))
    live = [seat for seat in seats if seat not in (form.get(FOLDED) or ())]
    given = [row for row in rows if form.get(PLAYER, row) is not None]
    if len(rows) == len(seats) and set(given) >= set(live):
        return {row: row for row in given}
    return dict(zip(live, given, strict=True)) if len(given) == len(live) else {}


def _players(form: Form, live: Sequence[int]) -> tuple[dict[int, Range], list[int]]:
    """The ranges by seat, and their rows."""
    entries = [form.get(PLAYER, row) for row in range(len(form.entries(PLAYER)))]
    given = {row: hands for row, hands in enumerate(entries) if hands is not None}
    rows = _rows_by_seat(form)
    if rows or not given:
        return {seat: given[row] for seat, row in rows.items()}, list(rows.values())
    cause = (
        f"Give a hand or range for each seat still in ({_seats(live)}): "
        f"that is {len(live)}, not {len(given)}."
    )
    if not form.on_page:
        raise InputError(cause, PLAYER.name)
    form.warn(cause)
    return {}, []


def pot_name(place: int) -> str:
    return f"Side {place}" if place else "Main"


def _seats(seats: Sequence[int]) -> str:
    *others, last = (str(seat + 1) for seat in seats)
    return f"seats {', '.join(others)} and {last}" if others else f"seat {last}"


def _split(settled: Settlement, form: Form) -> Iterator[Block]:
    returned = [
        f"Seat {seat + 1} takes back {number(chips)} that nobody matched."
        for seat, chips in enumerate(settled.returned)
        if chips
    ]
    if not settled.pots:
        yield Verdict("There is no pot.", " ".join(returned))
        return
    main, *sides = settled.pots
    if not sides:
        headline = f"One pot of {number(main.amount)}."
    elif len(sides) == 1:
        headline = (
            f"A main pot of {number(main.amount)} and a side pot of {number(sides[0].amount)}."
        )
    else:
        headline = f"A main pot of {number(main.amount)} and {counted(len(sides), 'side pot')}."
    total = f"That is {number(sum(pot.amount for pot in settled.pots))} in all."
    reason = total if sides else f"Only {_seats(main.eligible)} can win it."
    yield Verdict(headline, " ".join([reason, *returned]))
    rows = [
        [pot_name(place), number(pot.amount), _seats(pot.eligible).capitalize()]
        for place, pot in enumerate(settled.pots)
    ]
    yield Table("The pots", ["Pot", _unit(form).capitalize(), "Can win it"], rows)


def _worth(
    form: Form, players: dict[int, Range], result: Showdown, ev: Sequence[float]
) -> Iterator[Block]:
    rows: list[list[TableCell]] = []
    folded = form.get(FOLDED) or ()
    for seat in range(len(ev)):
        hand = players[seat].hand if seat in players else None
        held = (
            shorten(form.source(PLAYER, players[seat]), 16, placeholder="…")
            if seat in players
            else ""
        )
        gloss = "folded" if seat in folded else "" if hand else held
        label = Glossed(f"{seat + 1}\u00a0{symbols(hand or ())}", gloss)
        shares = [percent(pot[seat]) if seat in pot else "–" for pot in result.equity]
        error = f" ±{number(stderr)}" if (stderr := result.stderr.get(seat)) else ""
        rows.append([label, *shares, signed_fixed(ev[seat], 2) + error])
    columns = ["Seat", *map(pot_name, range(len(result.equity))), "EV"]
    yield Table(f"Equity in each pot, and EV in {_unit(form)}", columns, rows)
    yield Actions("", [Button("Clear the hands", {PLAYER.name: [""]})])
    method = "Every deal was counted." if result.exact else "± is the standard error of a sample."
    yield Note(
        f"EV is a seat's average result for the hand, with no more betting and no rake. {method}"
    )


CALCULATOR = Calculator(
    name="pots",
    title="Side pots",
    summary="Main and side pots, who can win each, and each hand's equity and EV in them.",
    fields=(PUT_IN, FOLDED, PLAYER, ANY_BOARD, DEAD),
    example={"put_in": "50 200 200", "player": ["AsKs", "QhQd", "JcTc"]},
    compute=compute,
)
