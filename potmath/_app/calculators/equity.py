"""The odds calculator: two to ten hands or ranges."""

from collections.abc import Iterator
from functools import partial

from potmath._app.common.combos import by_hand, pressable, square_table
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import ANY_BOARD, DEAD, SQUARE, RangeField
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.framework.calculator import Answer, Calculator, Computation, Progress
from potmath._app.framework.doubts import unfinished
from potmath._app.state import State
from potmath._app.views.actions import Actions, Button, Link
from potmath._app.views.blocks import Block, Note, Section, Verdict
from potmath._app.views.cards import Faces, symbols
from potmath._app.views.charts import Axis, LineChart, Series
from potmath._app.views.controls import Option
from potmath._app.views.formats import fixed, number, percent, short_percent
from potmath._app.views.grid import CardGrid, Cell, Grid
from potmath._app.views.table import Table, TableCell
from potmath.cards import CARD_NAMES, spell
from potmath.equity import Equity, equity, equity_steps
from potmath.errors import blaming_instead
from potmath.ranges import Deal, deal

PLAYER = RangeField("player", "Player", "A hand like AhKh, or a range.", rows=range(2, 11))
PRECISION = ChoiceField(
    "precision",
    "Precision",
    default="normal",
    folded=True,
    options=(
        Option("Exact when quick, else ±0.05 points", "normal"),
        Option("Exact when quick, else ±0.01 points", "fine"),
        Option("Always exact, however slow", "exact"),
    ),
)
FOCUS = Count("focus", "Player to detail", default="1", least=1, most=10, hidden=True)
_STDERRS = {"normal": 0.0005, "fine": 0.0001, "exact": 0.0005}
_MOST_CURVES = 5
_UNFINISHED = unfinished("A full run is more precise.")


class _LastResult(State):
    question: tuple[Deal, str] | None = None
    result: Equity | None = None


def compute(form: Form) -> Computation:
    dealt = deal(form.rows(PLAYER), form.get(ANY_BOARD) or (), form.get(DEAD) or ())
    exact = True if form[PRECISION] == "exact" else None  # None is exact only when quick
    stderr = _STDERRS[form[PRECISION]]
    spot = (form.rows(PLAYER), dealt.board, dealt.dead)

    def answer(result: Equity) -> Answer:
        def blocks() -> Iterator[Block]:
            # The command learns only now that the details are wanted.
            short = not form.on_page and result.progress == 1
            full = equity(*spot, exact=exact, stderr=stderr, detail=True) if short else result
            return _blocks(form, dealt, full)

        keys = ("equity", "win", "tie", "stderr", "exact", "samples")
        values = {key: getattr(result, key) for key in keys} | {"finished": result.progress == 1}
        return Answer(values, blocks, [] if result.progress == 1 else [_UNFINISHED])

    last, question = form.recall(_LastResult), (dealt, form[PRECISION])
    if last.result is None or last.question != question:
        with blaming_instead({"exact": PRECISION.name}):
            for result in equity_steps(*spot, exact=exact, stderr=stderr, detail=form.on_page):
                if result.progress < 1:
                    status = f"±{fixed(100 * max(result.stderr), 2)} points"
                    yield Progress(result.progress, status, partial(answer, result))
        last.question, last.result = question, result
    return answer(last.result)


def _name(dealt: Deal, seat: int) -> str:
    hand = dealt.ranges[seat].hand
    return symbols(hand) if hand else f"Player {seat + 1}"


def _blocks(form: Form, dealt: Deal, result: Equity) -> Iterator[Block]:
    seats = range(len(dealt.ranges))
    seat = min(form[FOCUS], len(seats)) - 1
    yield Verdict(
        f"{_name(dealt, seat)} has {percent(result.equity[seat], 2)} equity.", _method(result, seat)
    )
    yield _table(dealt, result, seat)
    players = [Button(str(each + 1), {FOCUS.name: str(each + 1)}, each == seat) for each in seats]
    priced = {"pot": "100", "bet": "75", "equity": short_percent(result.equity[seat], 4)}
    yield Actions("Player", [*players, Link("Price a call with this equity", "bet", priced)])
    if not result.combos:
        return
    if not dealt.ranges[seat].hand:
        yield from _heat_map(form, dealt, result, seat)
    if result.next_cards:
        yield _next_cards(dealt, result, seat)
    if not all(hands.hand for hands in dealt.ranges):
        yield _distribution(dealt, result, seat)
    if not result.exact:
        yield Note(
            "Figures for one hand or card rest on part of the sample, so their error is larger."
        )


def _method(result: Equity, seat: int) -> str:
    if result.exact:
        return "That is exact: every possible deal was counted."
    error = f"The standard error is {number(100 * result.stderr[seat], 3)} points"
    if result.progress < 1:
        return f"This is an estimate from {percent(result.progress, 0)} of the work. {error}."
    return f"This is an estimate from {result.samples:,} samples. {error}."


def _table(dealt: Deal, result: Equity, chosen: int) -> Table:
    columns = ["Player", "Equity", "Error", "Wins", "Ties"]
    if result.exact:
        columns.remove("Error")
    rows = []
    for seat, hands in enumerate(dealt.ranges):
        cells: dict[str, TableCell] = {
            "Player": Faces(hands.hand) if hands.hand else f"Player {seat + 1}",
            "Equity": percent(result.equity[seat], 2),
            "Error": f"±{fixed(100 * result.stderr[seat], 2)}",
            "Wins": percent(result.win[seat], 2),
            "Ties": percent(result.tie[seat], 2),
        }
        rows.append([cells[column] for column in columns])
    return Table("At showdown", columns, rows, marked=chosen)


def _with_error(share: float, stderr: float) -> str:
    return percent(share) + (f" ±{fixed(100 * stderr)}" if stderr else "")


def _heat_map(form: Form, dealt: Deal, result: Equity, seat: int) -> Iterator[Block]:
    combos, square = result.combos[seat], form.get(SQUARE)
    means = by_hand(
        {combo: each.equity for combo, each in combos.items()},
        {combo: each.weight for combo, each in combos.items()},
    )
    cells = {
        hand: Cell(heat=mean, value=fixed(100 * mean, 0), detail=f"{percent(mean)} equity")
        for hand, mean in means.items()
    }
    title = f"Equity of each of player {seat + 1}'s hands, in %"
    yield Grid(title, pressable(cells, dealt.ranges[seat]), chosen=square or "")
    yield from square_table(
        square,
        combos,
        ["Equity", "Dealt"],
        lambda c: [_with_error(combos[c].equity, combos[c].stderr), percent(combos[c].weight, 2)],
    )


def _next_cards(dealt: Deal, result: Equity, seat: int) -> CardGrid:
    cells = {
        card: Cell(
            heat=each.equity[seat],
            value=fixed(100 * each.equity[seat], 0),
            detail=f"{_with_error(each.equity[seat], each.stderr[seat])} equity",
            sets={ANY_BOARD.name: f"{spell(dealt.board, ' ')} {CARD_NAMES[card]}"},
        )
        for card, each in result.next_cards.items()
    }
    street = "turn" if len(dealt.board) == 3 else "river"
    return CardGrid(f"{_name(dealt, seat)}'s equity on each {street}, in %", cells)


def _distribution(dealt: Deal, result: Equity, chosen: int) -> Block:
    def curve(seat: int) -> Series:
        points: list[tuple[float, float]] = []
        reached = 0.0
        for each in sorted(result.combos[seat].values(), key=lambda combo: combo.equity):
            # Steps too small to see are merged, which keeps a full range's line short.
            if not points or each.equity - points[-1][1] > 0.004:
                if points:
                    points.append((reached, points[-1][1]))
                points.append((reached, each.equity))
            reached += each.weight
        return Series(_name(dealt, seat), [*points, (1.0, points[-1][1])])

    others = [seat for seat in range(len(dealt.ranges)) if seat != chosen]
    seats = [chosen, *others][:_MOST_CURVES]
    chart = LineChart(
        "Each range's combos, weakest first",
        Axis("Share of the range", short_percent),
        Axis("Equity", short_percent),
        [curve(seat) for seat in seats if result.combos[seat]],
    )
    return Section("Equity distribution", [chart], folded=False)


CALCULATOR = Calculator(
    name="equity",
    title="Equity",
    summary="Each player's equity, for two to ten hands or weighted ranges on any board.",
    fields=(PLAYER, ANY_BOARD, DEAD, PRECISION, FOCUS, SQUARE),
    example={
        "player": ["77+, A9s+, KTs+, QTs+, JTs, AJo+, KQo", "22-JJ, A2s-AQs, K9s+, T9s-54s, KJo+"],
        "board": "Kh 8h 4c",
    },
    compute=compute,
)
