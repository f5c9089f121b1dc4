"""Which hands make the session, and which part of it is on show. Buttons set them all."""

from typing import Any

from potmath._app.forms.form import Field, Form
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.views.actions import Actions, Button
from potmath._app.views.controls import Option
from potmath.errors import InputError, quoted
from potmath.histories import MOST_HANDS
from potmath.ranges import Range

MOST_PLAYERS = 10


class _StakesFilter(Field[str]):
    def read(self, text: str, _form: Form) -> str:
        if not text[0].isdigit():
            raise InputError(f"{quoted(text)} is not a big blind. Write it like 0.05 USD.")
        return text


class _RangeText(Field[str]):
    """The text is kept, since the buttons are matched against it."""

    def read(self, text: str, form: Form) -> str:
        Range.parse(text, form.warn)
        return text


def _choice(name: str, label: str, options: dict[str, str]) -> ChoiceField:
    hint = f"One of: {', '.join(options)}."
    listed = [Option(words, text) for text, words in options.items()]
    return ChoiceField(name, label, hint, optional=True, hidden=True, options=listed)


def _count(name: str, label: str, hint: str, most: int = MOST_HANDS) -> Count:
    return Count(name, label, hint, optional=True, hidden=True, least=1, most=most)


GAME = _choice("game", "Game", {"cash": "Cash", "tournament": "Tournaments", "play": "No currency"})
STAKES = _StakesFilter(
    "stakes", "Stakes", "A big blind, like 0.05 USD.", optional=True, hidden=True
)
PLAYER = _count(
    "player", "You", "Where a file does not say: 1 is its most frequent player.", MOST_PLAYERS
)
VIEW = _choice(
    "view",
    "View",
    {"results": "Results", "hands": "Hands", "pool": "Their play", "reader": "Your play"},
)

POSITION = _choice(
    "position",
    "Seat",
    {"early": "Early", "hj": "HJ", "co": "CO", "btn": "BTN", "sb": "SB", "bb": "BB"},
)
REACHED = _choice(
    "reached",
    "Reached",
    {"flop": "Flop", "turn": "Turn", "river": "River", "showdown": "Showdown", "all-in": "All-in"},
)
RESULT = _choice("result", "Result", {"won": "Won", "lost": "Lost"})
LEAST_POT = _count("least_pot", "Pot", "The smallest to list, in big blinds.")
CARDS = _RangeText("cards", "Cards", "A range to list, like JJ+, AK.", optional=True, hidden=True)
FILTERS: tuple[Field[Any], ...] = (REACHED, POSITION, RESULT, LEAST_POT, CARDS)

SORT = _choice(
    "sort",
    "First",
    {
        "newest": "Newest",
        "oldest": "Oldest",
        "pot": "Big pots",
        "wins": "Wins",
        "losses": "Losses",
    },
)
PAGE = _count("page", "Page of the list", "Counted from 1.")
OPENED = _count("opened", "Hand to mark", "The one that was last opened from the list.")

FIELDS: tuple[Field[Any], ...] = (GAME, STAKES, PLAYER, VIEW, *FILTERS, SORT, PAGE, OPENED)


def chooser(field: Field[Any], options: list[Option], chosen: str, *resets: Field[Any]) -> Actions:
    """A row of buttons for a field. The list starts again, as it may now hold other hands."""
    blank = {each.name: "" for each in (PAGE, *resets)}
    buttons = [Button(label, blank | {field.name: text}, text == chosen) for label, text in options]
    return Actions(field.label, buttons)
