"""Fields for cards and ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from potmath._app.forms.editing import GAP, edit_cards, edit_range, places
from potmath._app.forms.form import Edited, Field, Form
from potmath._app.views import controls
from potmath._app.views.cards import faces
from potmath._app.views.controls import Control, Option
from potmath._app.views.formats import counted, percent
from potmath._app.views.grid import thumbnail
from potmath._app.views.markup import Content, Html, tag
from potmath.cards import COMBO_CARDS, Card, parse_cards, spell
from potmath.errors import InputError
from potmath.ranges import HANDS, Deal, Range, SeveralRangesError, UnknownNameError, deal, is_name


def seat_in(text: str) -> str:
    """The seat that a typical range is named for, or "" for any other range.

    >>> seat_in("button open"), seat_in("AA")
    ('BTN', '')
    """
    if not is_name(text):
        return ""
    from potmath.ranges.typical import named

    return named(text).name.split()[0]


def _cards_elsewhere(form: Form, own: str, request: Mapping[str, Any]) -> dict[Card, str]:
    """Cards that other entries hold, even while those are only half picked, and their labels."""
    held: dict[Card, str] = {}
    for field in form.fields.values():
        if not isinstance(field, CardsField | RangeField):
            continue
        for row, text in enumerate(form.entries(field)):
            cards = [card for card in places(text) if card is not None]
            is_own = (field.name, row) == (own, request.get("row", 0))
            # More than a hand is a list of combos, and the player holds only one of them.
            is_range = isinstance(field, RangeField) and len(cards) > 2
            if not (is_own or is_range):
                held |= dict.fromkeys(cards, form.label(field.name, row))
    return held


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class CardsField(Field[tuple[Card, ...]]):
    counts: Sequence[int]
    ordered: bool = False

    def read(self, text: str, _form: Form) -> tuple[Card, ...]:
        if None in places(text):
            raise InputError(f"A card is missing at “{GAP}”. Pick or type the one that goes there.")
        cards = parse_cards(text)
        if len(cards) not in self.counts:
            wanted = self._wanted()
            raise InputError(f"{spell(cards)} is {counted(len(cards), 'card')}. Give {wanted}.")
        return cards

    def _wanted(self) -> str:
        counts = [str(count) for count in self.counts]
        if len(counts) == 1:
            return counts[0]
        if len(counts) > 4:
            return f"at most {counts[-1]}"
        return f"{', '.join(counts[:-1])} or {counts[-1]}"

    def describe(self, value: tuple[Card, ...], _form: Form) -> str:
        return spell(value, " ")

    def show(self, value: tuple[Card, ...], _form: Form) -> Content:
        return faces(value)

    def control(self, control: Control) -> Html:
        return controls.with_pickers(control, {"cards": "Pick"}, self.presets)

    def edit(self, text: str, request: Mapping[str, Any], form: Form) -> dict[str, str]:
        taken = _cards_elsewhere(form, self.name, request)
        return edit_cards(text, request, self.counts[-1], taken, ordered=self.ordered)


class RangeField(Field[Range]):
    """A range, a typical range's name, or a single hand."""

    from_file = True
    leading_pickers: ClassVar[Sequence[tuple[str, str]]] = ()

    def read(self, text: str, form: Form) -> Range:
        return Range.parse(text, form.warn)

    def describe(self, value: Range, form: Form) -> str:
        if value.hand:
            return spell(value.hand, " ")
        share = percent(value.combos / len(COMBO_CARDS))
        size = f"{counted(value.combos, 'combo', 2)}, {share} of hands"
        if not is_name(text := form.source(self, value)):
            return size
        from potmath.ranges.typical import named

        return f"Typical {named(text).name}: {size}"

    def show(self, value: Range, form: Form) -> Content:
        if value.hand:
            return faces(value.hand)
        return [thumbnail(value.weights), tag("span", self.describe(value, form))]

    def explain(self, error: InputError) -> Content:
        if isinstance(error, SeveralRangesError):
            choices = [Option(*named) for named in error.ranges.items()]
            return [error.cause, controls.preset_buttons("Ranges in the file", choices)]
        if isinstance(error, UnknownNameError):
            choices = [Option(name, name) for name in error.names]
            return [error.cause, controls.preset_buttons("Typical ranges", choices)]
        return error.cause

    def control(self, control: Control) -> Html:
        pickers = {
            kind: kind.capitalize() for kind in ("typical", "grid", "cards", "file", "saved")
        }
        leading = self.leading_pickers
        return controls.with_pickers(control, pickers, self.presets, lines=True, leading=leading)

    def edit(self, text: str, request: Mapping[str, Any], form: Form) -> Edited:
        if request["picker"] == "cards":
            return edit_cards(text, request, 2, _cards_elsewhere(form, self.name, request))
        if request["picker"] == "typical":
            from potmath._app.forms.typical import edit_name

            return edit_name(text, request)
        return edit_range(text, request)


class GridSquare(Field[str]):
    """The starting hand whose combos a result shows. Pressing the result's grid sets it."""

    def read(self, text: str, _form: Form) -> str:
        hand = text[:2].upper() + text[2:].lower()
        if hand not in HANDS:
            raise InputError("It must be one starting hand, like AKs, AKo or 77.")
        return hand


BOARD = CardsField("board", "Board", "Like Ks 7h 2d.", counts=(3, 4, 5), ordered=True)
ANY_BOARD = CardsField(
    "board", "Board", "Blank before the flop.", counts=(3, 4, 5), ordered=True, optional=True
)
HAND = CardsField("hand", "Your hand", "Like Ah Kh.", counts=(2,))
DEAD = CardsField(
    "dead", "Dead cards", "Seen, and out of play.", counts=range(1, 44), optional=True, folded=True
)
SQUARE = GridSquare("square", "Hand to list", "Like AKs.", optional=True, hidden=True)


def deal_of(form: Form, *players: Field[Range], allow_empty: bool = False) -> Deal:
    """The form's board, dead cards and these ranges, checked against one another."""
    return deal(
        [form[player] for player in players],
        form.get(BOARD) or (),
        form.get(DEAD) or (),
        [player.name for player in players],
        allow_empty=allow_empty,
    )
