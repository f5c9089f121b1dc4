"""The panels that open under a field of cards or a range. `data-edit` names what a press does."""

from collections.abc import Collection, Mapping
from typing import Literal

from potmath._app.views.actions import Copy, chips, setting
from potmath._app.views.cards import SUIT_SYMBOLS, SUIT_WORDS, faces, spoken, symbols
from potmath._app.views.formats import short_percent
from potmath._app.views.grid import DECK_ROWS, Cell, combos_by_hand, fullness, square, thumbnail
from potmath._app.views.markup import Content, Html, join, tag
from potmath.cards import CARD_NAMES, COMBO_CARDS, COMBO_NAMES, Card, Combo
from potmath.ranges import HANDS, Range

_EXPORTS: dict[str, Literal["potmath", "pokerstove", "pio", "gto+"]] = {
    "PokerStove": "pokerstove",
    "Pio": "pio",
    "GTO+": "gto+",
}


def _pressed(state: bool) -> str:
    return str(state).lower()


def _tool(label: str) -> Html:
    return tag("button", label, type="button", data_tool=label.lower())


def closing(*, part: bool = False, leave: str = "Done", sticky: bool = True) -> Html:
    """A panel whose choices must all be seen is not `sticky`, as the row would cover the last."""
    asking = tag("button", "Clear", type="button", data_edit=setting({"clear": "yes"}))
    done = tag("button", leave, type="button", data_tool="done")
    row = chips("", [asking if part else _tool("Clear"), _tool("Undo"), done])
    return tag("div.pm-closing", row) if sticky else row


def choices(label: str, key: str, options: Mapping[str, str], chosen: str, **also: str) -> Html:
    """A press sets `key`, and any `also`, in the panel's later requests. `options` has labels."""
    buttons = (
        tag(
            "button",
            text,
            type="button",
            data_choose=setting({key: value, **also}),
            aria_pressed=_pressed(value == chosen),
        )
        for value, text in options.items()
    )
    group = tag("div.pm-chips", buttons, role="group", aria_label=label)
    return tag("div.pm-choices", tag("span", label, aria_hidden="true"), group)


def preview(title: Content, hands: Range) -> Html:
    share = short_percent(hands.combos / len(COMBO_CARDS), 0)
    return tag("p.pm-preview", thumbnail(hands.weights), tag("span", title, f", {share} of hands"))


def card_picker(chosen: Collection[Card], taken: Mapping[Card, str], focus: str) -> Html:
    """`taken` has the label of the field that holds each card. Such a card can still be picked,
    since the other field may hold only the example.
    """
    focus = focus or CARD_NAMES[DECK_ROWS[0]]

    def button(card: Card) -> Html:
        name = CARD_NAMES[card]
        face = symbols([card])
        is_taken = card in taken and card not in chosen
        return tag(
            f"button.pm-{name[1]}{'.pm-taken' if is_taken else ''}",
            face[0],
            tag("small", face[1] + "\ufe0e"),
            type="button",
            data_edit=setting({"card": name}),
            aria_label=f"{spoken(card)}, in {taken[card]}" if is_taken else spoken(card),
            aria_pressed=_pressed(card in chosen),
            tabindex=0 if name == focus else -1,
        )

    buttons = map(button, DECK_ROWS)
    deck = tag("div.pm-grid.pm-picker", buttons, role="group", aria_label="Cards")
    holders = " or ".join(f"“{label}”" for label in dict.fromkeys(taken.values()))
    reason = f"A grey card is in {holders}. If you pick one, change it there next."
    return join([deck, tag("p.pm-note", reason) if taken else None, closing()])


def unreadable() -> Html:
    return join([tag("p.pm-note", "Correct the text, or clear it, to edit it here."), closing()])


def unready() -> Html:
    note = tag(
        "p.pm-note",
        "The grid needs this text, and the fields that it builds on, to be right. "
        "It also waits for any solve to finish.",
        data_unready=True,
    )
    return join([note, chips("", _tool("Done"))])


def range_editor(
    weights: Mapping[Combo, float],
    focus: str,
    brush: int,
    suit: str,
    whole: Collection[Combo] | None = None,
) -> Html:
    """With `whole`, the weights are a part of those combos, and no others can be painted."""
    offered = combos_by_hand(whole)
    held = fullness(weights, offered)
    cells = (
        square(
            hand,
            Cell(held[hand]) if hand in held else None,
            "button",
            type="button",
            data_hand=hand,
            title=f"{hand}: {short_percent(held.get(hand, 0), 0)}",
            aria_pressed="mixed" if 0 < held.get(hand, 0) < 1 else _pressed(hand in held),
            aria_disabled=None if hand in offered else "true",
            tabindex=0 if hand == (focus or "AA") else -1,
        )
        for hand in HANDS
    )
    combos = [
        tag(
            "button",
            faces(COMBO_CARDS[combo]),
            type="button",
            data_edit=setting({"combo": COMBO_NAMES[combo]}),
            aria_pressed=_pressed(combo in weights),
        )
        for combo in offered.get(focus, ())
    ]
    suits = (
        tag(
            "button",
            symbol,
            type="button",
            data_choose=setting({"suit": letter}),
            aria_label=words,
            aria_pressed=_pressed(letter == suit),
        )
        for symbol, letter, words in zip(
            ("All", *(f"{each}\ufe0e" for each in SUIT_SYMBOLS)),
            ("", *"shdc"),
            ("All suits", *SUIT_WORDS),
            strict=True,
        )
    )
    top = round(100 * sum(weights.values()) / len(COMBO_NAMES))
    hands = Range(weights)
    exports = (Copy(tool, hands.text(style)).html() for tool, style in _EXPORTS.items())
    weighted = any(weight < 1 for weight in weights.values())
    return join(
        [
            tag("div.pm-grid.pm-paint", cells, role="group", aria_label="Starting hands"),
            tag("p.pm-note.pm-for-touch", "Tap a hand, or start a drag sideways to paint several."),
            _slider(f"Top {top}%", "top", top, step=1),
            _slider(f"Paint at {brush}%", "brush", brush, step=5),
            chips("Paint suit", suits),
            tag("div.pm-combos", combos or tag("p.pm-note", "Press a hand to see its combos.")),
            chips("Copy for", exports),
            tag(
                "p.pm-note",
                "PokerStove has no weights: it gets those of 50% or more.",
                hidden=not weighted,
            ),
            closing(part=whole is not None),
        ]
    )


def _slider(label: str, tool: str, value: int, step: int) -> Html:
    track = tag("input", type="range", min=step, max=100, step=step, value=value, data_slide=tool)
    return tag("label.pm-slide", tag("span", label), track)
