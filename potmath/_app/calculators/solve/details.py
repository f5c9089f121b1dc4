"""What a node offers beyond its strategy, each folded until it is wanted."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum

from potmath._app.calculators.solve.fields import LOCKS
from potmath._app.calculators.solve.links import picker_links
from potmath._app.calculators.solve.run import Sight
from potmath._app.calculators.solve.words import ev_text, label, labels, line_to
from potmath._app.common.combos import range_text, square_table, weighted_mean
from potmath._app.forms.form import Form
from potmath._app.views.actions import Actions, Button, Copy, Download
from potmath._app.views.blocks import Block, Note, Section
from potmath._app.views.formats import number, percent, short_percent, signed_fixed
from potmath._app.views.table import Glossed, Table, TableCell
from potmath.betting import alpha, call_equity
from potmath.cards import Combo
from potmath.hands import by_class
from potmath.ranges import Range
from potmath.solver import Action, Lock, Node

NO_LOCKS = Button("Remove all locks", {LOCKS.name: ""})

_RARE = 0.0005


def _share(node: Node, action: Action) -> float:
    return node.frequencies[node.actions.index(action)]


def _ev_column(unit: str) -> str:
    return f"EV, {unit or 'chips'}"


def combos(node: Node, square: str, held: Range, unit: str) -> Iterator[Block]:
    """Each combo's mix, with the EV of each action under its share."""

    def row(combo: Combo) -> list[TableCell]:
        shares = [percent(share, 0) for share in node.strategy[combo]]
        evs = [f"EV\u00a0{ev_text(ev)}" for ev in node.best_evs.get(combo, ())]
        return [*(map(Glossed, shares, evs) if evs else shares), *_equity_and_ev(node, {combo: 1})]

    yield from square_table(square, held.weights, [*labels(node), "Equity", _ev_column(unit)], row)


def _equity_and_ev(node: Node, weights: Mapping[Combo, float]) -> list[str]:
    equity, ev = weighted_mean(node.equity, weights), weighted_mean(node.evs, weights)
    return ["–" if equity is None else percent(equity), "–" if ev is None else ev_text(ev, 1)]


def formulas(node: Node) -> Iterator[Block]:
    wagers = [(node, a) for a in node.actions if a.aggressive and _share(node, a) >= _RARE]
    if node.to_call:
        earlier, faced = node.history[-1]
        assert isinstance(faced, Action)
        wagers.insert(0, (earlier, faced))
    rows = [row for bettor, action in wagers for row in _formula_rows(bettor, action)]
    if rows:
        title = "Beside the formulas"
        table = Table(title, ["", "Solver", "Formula", "Gap"], rows, None, [0], quiet=True)
        early = " Both formulas are for the river." if len(node.board) < 5 else ""
        note = Note(
            "Folds are set against alpha, S/(P+S), and bluffs against S/(P+2S). A raise uses the "
            "chips it adds. A bluff here is a hand with under 50% equity. "
            f"Gaps are in points.{early}"
        )
        yield Section(title, [table, note], key="pm-formulas")


def _formula_rows(bettor: Node, action: Action) -> Iterator[list[str]]:
    facing = bettor.after(action)
    price = facing.to_call
    for name, measured, formula in (
        ("Folds to", facing.frequencies[0], alpha(bettor.pot, facing.pot - bettor.pot)),
        ("Bluffs in", bettor.bluff_share(action), call_equity(facing.pot - price, price)),
    ):
        if measured is not None and facing.weights:
            gap = signed_fixed(100 * (measured - float(formula)))
            wager = label(bettor, action).lower()
            yield [f"{name} {wager}", percent(measured), percent(formula), gap]


def classes(node: Node, unit: str) -> Section:
    hands = node.ranges[node.player]

    def row(name: str, combos: Mapping[Combo, float]) -> list[str]:
        weights = {combo: node.weights[combo] for combo in combos if combo in node.weights}
        shares = (
            weighted_mean({combo: node.strategy[combo][index] for combo in weights}, weights) or 0
            for index in range(len(node.actions))
        )
        count = number(fsum(combos.values()), 1)
        return [name, count, *(percent(s, 0) for s in shares), *_equity_and_ev(node, weights)]

    parts = by_class(hands, node.board).items()
    rows = [row(kind.label, part.weights) for kind, part in parts if part.combos >= 0.05]
    columns = ["Class", "Combos", *labels(node), "Equity", _ev_column(unit)]
    table = Table(
        "A draw is also in its made class", columns, [row("All", hands.weights), *rows], 0
    )
    return Section("By hand class", [table], key="pm-classes")


def locking(sight: Sight, locks: Sequence[Lock]) -> Iterator[Block]:
    solution, node = sight.solution, sight.node

    def spelt(line: str, action: str, share: float) -> str:
        return f"{line}: {action} {short_percent(share, 4)}".removeprefix(": ")

    others = [
        spelt(lock.line, lock.action, lock.share)
        for lock in locks
        if solution.node(lock.line).line != node.line
    ]
    wagers = (a for a in node.actions if a.aggressive and _share(node, a) > 0.01)
    if node.actions and (node.to_call or any(wagers)) and not sight.turn:
        action, shares = ("fold", (20, 40, 60, 80)) if node.to_call else ("bluff", (0, 15, 30, 45))
        texts = {n: "; ".join([*others, spelt(line_to(node), action, n / 100)]) for n in shares}
        buttons = [Button(f"{n}%", {LOCKS.name: text}) for n, text in texts.items()]
        row = Actions(f"Lock {action}s here, and see the best reply:", buttons)
        yield Section("Exploit a read", [row], key="pm-locks")


def exports(form: Form, node: Node) -> Section:
    texts = [range_text(hands) for hands in node.ranges]
    items: list[Block] = [
        Copy(f"Copy {name} range", text)
        for name, text in zip(("OOP", "IP"), texts, strict=True)
        if text
    ]
    items += [Download("Download JSON", "potmath-solution.json"), *picker_links(form, node)]
    return Section("Export", [Actions("", items, kind="exports")], key="pm-exports")
