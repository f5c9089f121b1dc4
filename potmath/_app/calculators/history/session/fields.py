"""Which hands make the session, and which part of it is on show. Buttons set them all."""

from typing import Any

from potmath._app.calculators.history.fields import GAME, POSITION, hidden_choice, hidden_count
from potmath._app.forms.form import Field, Form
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


STAKES = _StakesFilter(
    "stakes", "Stakes", "A big blind, like 0.05 USD.", optional=True, hidden=True
)
PLAYER = hidden_count(
    "player", "You", "Where a file does not say: 1 is its most frequent player.", MOST_PLAYERS
)
VIEW = hidden_choice(
    "view",
    "View",
    {"results": "Results", "hands": "Hands", "pool": "Their play", "reader": "Your play"},
)

REACHED = hidden_choice(
    "reached",
    "Reached",
    {"flop": "Flop", "turn": "Turn", "river": "River", "showdown": "Showdown", "all-in": "All-in"},
)
RESULT = hidden_choice("result", "Result", {"won": "Won", "lost": "Lost"})
LEAST_POT = hidden_count("least_pot", "Pot", "The smallest to list, in big blinds.", MOST_HANDS)
CARDS = _RangeText("cards", "Cards", "A range to list, like JJ+, AK.", optional=True, hidden=True)
FILTERS: tuple[Field[Any], ...] = (REACHED, POSITION, RESULT, LEAST_POT, CARDS)

SORT = hidden_choice(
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
PAGE = hidden_count("page", "Page of the list", "Counted from 1.", MOST_HANDS)
OPENED = hidden_count(
    "opened", "Hand to mark", "The one that was last opened from the list.", MOST_HANDS
)

FIELDS: tuple[Field[Any], ...] = (GAME, STAKES, PLAYER, VIEW, *FILTERS, SORT, PAGE, OPENED)


def chooser(field: Field[Any], options: list[Option], chosen: str, *resets: Field[Any]) -> Actions:
    """A row of buttons for a field. The list starts again, as it may now hold other hands."""
    blank = {each.name: "" for each in (PAGE, *resets)}
    buttons = [Button(label, blank | {field.name: text}, text == chosen) for label, text in options]
    return Actions(field.label, buttons)
