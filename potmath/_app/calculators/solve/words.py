"""A solve's actions and lines, in the reader's own terms."""

from collections.abc import Sequence

from potmath._app.views.formats import number, percent, signed
from potmath.cards import CARD_NAMES
from potmath.play import Size, chips_text
from potmath.solver import Action, Node

LEAST_NAMED = 0.005


def label(node: Node, action: Action) -> str:
    """With its size as it was typed. A size that the rules changed is given in chips."""
    if not action.aggressive:
        return action.kind.capitalize()
    size = node.size_of(action)
    if not action.all_in:
        return _sized(action, size or Size.chips(action.amount))
    return f"{_sized(action, size)} (all-in)" if size else f"All-in {number(action.amount)}"


def _sized(action: Action, size: Size) -> str:
    if size.kind != "chips":
        return f"{action.kind.capitalize()} {size}{' pot' if size.kind == 'pot' else ''}"
    chips = number(action.amount)
    amount = f"{chips}bb" if size.unit == "bb" else f"{size.unit}{chips}"
    return f"Raise to {amount}" if action.kind == "raise" else f"Bet {amount}"


def ev_text(ev: float, places: int = 2) -> str:
    return signed(ev, places).removeprefix("+")


def labels(node: Node) -> list[str]:
    return [label(node, action) for action in node.actions]


def verbs(node: Node) -> list[str]:
    """The labels, as they read in a sentence."""
    return [name.lower().replace("all-in ", "go all-in for ") for name in labels(node)]


def listed(parts: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def advice(node: Node) -> str:
    """What the range does here, commonest first."""
    ranked = sorted(zip(node.frequencies, verbs(node), strict=True), reverse=True)
    (most, first), *others = ranked
    parts = [f"{first} with {percent(most, 0)} of hands"]
    parts += (f"{name} with {percent(f, 0)}" for f, name in others if f >= LEAST_NAMED)
    return f"{listed(parts)}."


def line_to(node: Node) -> str:
    """The way to a node, in words that still lead there once the pot or a lone size is edited."""
    words = []
    for earlier, step in node.history:
        if isinstance(step, int):
            words.append(CARD_NAMES[step])
        elif sum(action.kind == step.kind for action in earlier.actions) == 1:
            words.append(step.kind)
        elif step.all_in:
            words.append("all-in")
        else:
            words.append(
                str(step)
                if earlier.to_call
                else f"bet {chips_text(100 * step.amount / earlier.pot)}%"
            )
    return ", ".join(words)
