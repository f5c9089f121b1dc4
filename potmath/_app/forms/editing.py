"""What a press on the grid or the card picker does to a field's text."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from potmath._app.views import pickers
from potmath._app.views.grid import combos_by_hand
from potmath.cards import CARD_NAMES, COMBO_CARDS, SUITS, Card, Combo, combo_of, parse_cards
from potmath.errors import InputError
from potmath.ranges import HANDS, Range

GAP = "?"  # the place of a card that was taken off


def places(text: str) -> list[Card | None]:
    """The cards in a field's text, with None for each gap. Other text holds none."""
    found: list[Card | None] = []
    try:
        for run in text.split(GAP):
            found += [*parse_cards(run), None]
    except InputError:
        return []
    return found[:-1]


def edit_cards(
    text: str,
    request: Mapping[str, Any],
    most: int,
    taken: Mapping[Card, str],
    *,
    ordered: bool = False,
) -> dict[str, str]:
    """Toggle `card`. Past the most that the field holds, a new card replaces the last.

    If the cards are `ordered`, one taken off leaves a gap, which the next one fills.
    """
    chosen = places(text)
    for card in parse_cards(request.get("card", "")):
        if card in chosen:
            chosen[chosen.index(card)] = None
        elif None in chosen:
            chosen[chosen.index(None)] = card
        else:
            chosen = [*chosen[: most - 1], card]
        if not ordered:
            chosen = [each for each in chosen if each is not None]
        text = " ".join(GAP if each is None else CARD_NAMES[each] for each in chosen)
        text = text.rstrip(f"{GAP} ")
    pressed = [card for card in chosen if card is not None]
    return {"text": text, "html": pickers.card_picker(pressed, taken, request.get("card", ""))}


def edit_range(
    text: str, request: Mapping[str, Any], whole: Collection[Combo] | None = None
) -> dict[str, str]:
    """Paint `hands` or one `combo` with the brush, or take the `top` share.

    If the range is a part of the combos in `whole`, the others count for nothing.
    """
    if "top" in request:
        text = f"{request['top']}%"
    try:
        weights = dict(Range.parse(text).weights)
    except InputError:
        return {"text": text, "html": pickers.unreadable()}
    offered = combos_by_hand(whole)
    brush, suit = int(request.get("brush", 100)), request.get("suit", "")
    squares = [_of_suit(offered.get(hand, ()), suit) for hand in request.get("hands", ())]
    if "combo" in request:
        squares = [[combo_of(*parse_cards(request["combo"]))]]
    if stroke := [combos for combos in squares if combos]:
        # A stroke that starts on what it would paint rubs out instead.
        rubbing = all(weights.get(combo) == brush / 100 for combo in stroke[0])
        for combos in stroke:
            weights |= dict.fromkeys(combos, 0 if rubbing else brush / 100)
        painted = Range(_in_whole_hands(weights, offered))
        text, weights = painted.text(), dict(painted.weights)
    focus = request.get("focus", "")
    return {"text": text, "html": pickers.range_editor(weights, focus, brush, suit, whole)}


def _in_whole_hands(
    weights: Mapping[Combo, float], offered: Mapping[str, Sequence[Combo]]
) -> dict[Combo, float]:
    """A hand whose offered combos are all alike is written as `AKs`, not as three of its four."""
    filled = dict(weights)
    for hand, combos in offered.items():
        if len(alike := {weights.get(combo, 0) for combo in combos}) == 1:
            filled |= dict.fromkeys(HANDS[hand], alike.pop())
    return filled


def _of_suit(combos: Sequence[Combo], suit: str) -> list[Combo]:
    return [
        combo
        for combo in combos
        if not suit or any(SUITS[card % 4] == suit for card in COMBO_CARDS[combo])
    ]
