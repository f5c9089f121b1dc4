"""What the preflop solver shows. Above the grid, every part keeps its place from press to press."""

from collections.abc import Iterator, Mapping

from potmath._app.calculators.solve_preflop.fields import HAND
from potmath._app.calculators.solve_preflop.games import game_choices
from potmath._app.calculators.solve_preflop.links import onward
from potmath._app.calculators.solve_preflop.walk import Walk, line, table
from potmath._app.common.combos import range_text
from potmath._app.common.preflop import is_held, label, strategy_grid
from potmath._app.forms.form import Form
from potmath._app.forms.solved import brought, taking
from potmath._app.forms.stakes import BIG_BLIND
from potmath._app.views.actions import Actions, Copy
from potmath._app.views.blocks import Block, Note, Section, Verdict
from potmath._app.views.formats import fixed, in_unit, number, percent, signed_fixed, unsigned
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.grid import Cell, Grid, fullness
from potmath._app.views.strategy import Branch, Branches, Grids, action_colours
from potmath._app.views.table import Table
from potmath.cards import COMBO_CARDS
from potmath.play import FOLD, Action, Betting
from potmath.preflop_solver import PreflopNode
from potmath.ranges import Range

_LEAST_NAMED = 0.005
_MOVED = ("actions",)


def _unit(form: Form) -> str:
    return "bb" if form[BIG_BLIND] == 1 else ""


def _scene(form: Form, walk: Walk, commonest: Action | None = None) -> Iterator[Block]:
    yield game_choices(form, walk)
    yield table(walk, _unit(form))
    yield line(walk, commonest)


def waiting(form: Form, walk: Walk, *, stopped: bool) -> Iterator[Block]:
    """The table can be pressed meanwhile, and so can a fold or a call."""
    betting, name = walk.moment.betting, walk.moment.name
    passive = betting.passive() if betting.waiting else ()
    branches = [
        Branch(label(action, betting), "…", colour, walk.taking(action))
        for action, colour in zip(passive, action_colours(passive), strict=True)
    ]
    branches.append(Branch("Keep solving" if stopped else "Solving", "…", "panel", {}))
    yield from _scene(form, walk)
    headline = f"{name} is to act." if betting.waiting else "The betting is over."
    yield Verdict(headline, "" if stopped else "Early seats take a few seconds.", answers=_MOVED)
    yield Branches(f"{name}'s actions", branches)
    yield NEXT_PANE
    yield Grid("Not solved yet", {}, quiet=True)


def decision(form: Form, walk: Walk, node: PreflopNode) -> Iterator[Block]:
    hand, name = form.get(HAND) or "", walk.moment.name
    branches = zip(node.actions, node.frequencies, action_colours(node.actions), strict=True)
    yield from _scene(form, walk, node.actions[node.frequencies.index(max(node.frequencies))])
    yield _hand_verdict(node, hand) if hand else _range_verdict(node, name, _unit(form))
    yield Branches(
        f"{name}'s actions",
        [Branch(label(a, node.betting), percent(f), c, walk.taking(a)) for a, f, c in branches],
    )
    yield NEXT_PANE
    grid = strategy_grid(node, hand, lambda each: {HAND.name: "" if each == hand else each})
    yield grid._replace(quiet=True)
    yield NEXT_PANE
    yield _hand_table(node, hand, name) if hand else Note("Choose a square for that hand's EVs.")
    accuracy = Note(
        f"EVs are in big blinds against folding, and a gap under {_error(node)} is within "
        f"the error. Flops are valued by a model. In that game, no seat could gain more than "
        f"{unsigned(node.deviation, 3)} bb a hand."
    )
    yield Section("Accuracy", [accuracy], key="pm-accuracy")
    played = [action for action in node.actions if action != FOLD]
    yield _as_text({label(a, node.betting): taking(node, [a]) for a in played})


def _error(node: PreflopNode) -> str:
    return fixed(max(node.error, 0.01), 2)  # no finer than the EVs are shown


def _verb(action: Action, betting: Betting) -> str:
    return "shove" if action.all_in else label(action, betting).split()[0].lower()


def _range_verdict(node: PreflopNode, name: str, unit: str) -> Verdict:
    shares = zip(node.frequencies, node.actions, strict=True)
    played = sorted(((f, a) for f, a in shares if a != FOLD and f >= _LEAST_NAMED), reverse=True)
    parts = [f"{_verb(a, node.betting)}s {percent(f, 0)}" for f, a in played[:2]]
    headline = f"{name} {', '.join(parts) or 'folds every hand'}."
    pot, owed = in_unit(number(node.betting.total_pot), unit), node.betting.to_call
    reason = f"Pot {pot}, {number(owed)} to call." if owed else f"Pot {pot}."
    return Verdict(headline, reason, answers=_MOVED)


def _hand_verdict(node: PreflopNode, hand: str) -> Verdict:
    """The mix of a hand that never comes this way means nothing, but its EVs hold."""
    evs, betting = dict(zip(node.actions, node.evs[hand], strict=True)), node.betting
    # An action that no hand takes, like most limps, is not worth a comparison.
    is_used = dict(zip(node.actions, (f >= _LEAST_NAMED for f in node.frequencies), strict=True))
    ranked = sorted(evs, key=lambda action: (is_used[action], evs[action]), reverse=True)
    best, second = sorted(ranked[:2], key=evs.__getitem__, reverse=True)
    if not is_held(node, hand):
        advice = f"If it does, {_verb(best, betting)}."
        return Verdict(f"{hand} never comes this way.", advice, answers=_MOVED)
    mix = sorted(zip(node.strategy[hand], node.actions, strict=True), reverse=True)
    parts = [f"{_verb(action, betting)} {percent(share, 0)}" for share, action in mix[:2] if share]
    if len(parts) == 1:
        parts = [label(mix[0][1], betting).lower()]
    gap = evs[best] - evs[second]
    reason = f"A {_verb(second, betting)} loses {fixed(gap, 2)} ± {_error(node)} bb."
    if gap <= node.error:
        reason = (
            f"{_verb(best, betting).capitalize()} and {_verb(second, betting)} are about equal."
        )
    return Verdict(f"{hand}: {', '.join(parts)}.", reason, answers=_MOVED)


def _hand_table(node: PreflopNode, hand: str, name: str) -> Table:
    evs, held = node.evs[hand], is_held(node, hand)
    rows = [
        [label(action, node.betting), percent(share, 0) if held else "–", signed_fixed(ev, 2)]
        for action, share, ev in zip(node.actions, node.strategy[hand], evs, strict=True)
    ]
    columns = [f"{name} with {hand}", "How often", f"EV, ± {_error(node)} bb"]
    ranking = node.strategy[hand] if held else evs
    best = ranking.index(max(ranking))
    return Table(columns[0], columns, rows, best, quiet=True, answers=[HAND.name], tone="good")


def _as_text(ranges: Mapping[str, Range]) -> Section:
    texts = {name: range_text(hands) for name, hands in ranges.items() if hands.weights}
    blocks: list[Block] = [Note(f"{name}: {text}") for name, text in texts.items()]
    copies = Actions("Copy", [Copy(name, text) for name, text in texts.items()])
    return Section("The ranges as text", [*blocks, copies], key="pm-range-texts")


def ending(form: Form, walk: Walk, node: PreflopNode) -> Iterator[Block]:
    betting, names = node.betting, walk.moment.names
    pot = in_unit(number(sum(each.amount for each in betting.settlement().pots)), _unit(form))
    ranges = {names[seat]: brought(node, seat) for seat in betting.live}
    *others, last = ranges
    yield from _scene(form, walk)
    if not others:
        yield Verdict(f"{last} wins a pot of {pot}.", "Everyone else has folded.", answers=_MOVED)
    else:
        behind = sorted(betting.next_street().stacks[seat] for seat in betting.live)[-2]
        stacks = f"with {number(behind)} behind" if behind else "with no more betting"
        who = f"{', '.join(others)} and {last}"
        yield Verdict(f"{who} see the flop.", f"The pot is {pot}, {stacks}.", answers=_MOVED)
        yield Actions("", list(onward(form, node, names)))
    yield NEXT_PANE
    yield Grids([_range_grid(name, hands) for name, hands in ranges.items()])
    yield NEXT_PANE
    yield _as_text(ranges)


def _range_grid(name: str, hands: Range) -> Grid:
    held = fullness(hands.weights)
    cells = {hand: Cell(share, detail=percent(share, 0)) for hand, share in held.items()}
    return Grid(f"{name}: {percent(hands.combos / len(COMBO_CARDS), 0)} of hands", cells)
