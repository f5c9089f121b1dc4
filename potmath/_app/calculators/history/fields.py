"""The histories, and the place in them that is on show."""

import re

from potmath._app.forms.documents import Document
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import CardsField
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.views.controls import Option
from potmath.histories import MOST_HANDS
from potmath.play import TABLE_SIZES


def hidden_choice(name: str, label: str, options: dict[str, str]) -> ChoiceField:
    hint = f"One of: {', '.join(options)}."
    listed = [Option(words, text) for text, words in options.items()]
    return ChoiceField(name, label, hint, optional=True, hidden=True, options=listed)


def hidden_count(name: str, label: str, hint: str, most: int, *, least: int = 1) -> Count:
    return Count(name, label, hint, optional=True, hidden=True, least=least, most=most)


class _WhichHand(Field[int | str]):
    """A place in the list suits a person. A link holds the key, which no other import changes."""

    def read(self, text: str, form: Form) -> int | str:
        is_key = re.fullmatch(r"\w*[a-z]\w*-[\w-]{1,100}", text, re.ASCII | re.IGNORECASE)
        return text if is_key else hidden_count(self.name, "", "", MOST_HANDS).read(text, form)


HAND = _WhichHand(
    "hand",
    "Hand to replay",
    "Counted from 1 in the order read, or its key.",
    optional=True,
    hidden=True,
)
JUDGE = ChoiceField(
    "judge",
    "Judge the hand",
    "With yes, each decision of the hand gets a verdict. A page does so unless told no.",
    optional=True,
    hidden=True,
    options=(Option("No", "no"), Option("Yes", "yes")),
)
STEP = hidden_count(
    "step",
    "Step to show",
    "Counted from 1. If blank, the costliest decision, or else the end.",
    9999,
)
SEAT = hidden_count(
    "seat",
    "Your seat",
    "Counted from the first to act. The history's own if blank.",
    TABLE_SIZES[-1],
)
HOLE_CARDS = CardsField(
    "hole_cards",
    "Hole cards",
    "For the seat that you follow, if the history hides them. Like Ah Kh.",
    counts=(2,),
    optional=True,
    folded=True,
)
READ_ON = hidden_count("read_on", "Read on", "Undoes the page's Stop of this number.", 9999)
_VIEW = "view"  # the session's field
TEXT = Document(
    "text",
    "Hand histories",
    "Paste hands, or add files or a zip. Nothing is sent.",
    clears=(HAND.name, STEP.name, SEAT.name, HOLE_CARDS.name, JUDGE.name, READ_ON.name, _VIEW),
)


def opening(key: str) -> dict[str, str]:
    """The fields that open a hand, or with no key go back to the list."""
    return dict.fromkeys(TEXT.clears, "") | {HAND.name: key, _VIEW: "hands"}


def following(seat: int) -> dict[str, str]:
    """The fields that follow another seat, counted from 0."""
    return {SEAT.name: str(seat + 1), HOLE_CARDS.name: ""}


# Filters that a session and its leaks share.
GAME = hidden_choice(
    "game", "Game", {"cash": "Cash", "tournament": "Tournaments", "play": "No currency"}
)
POSITION = hidden_choice(
    "position",
    "Seat",
    {"early": "Early", "hj": "HJ", "co": "CO", "btn": "BTN", "sb": "SB", "bb": "BB"},
)
