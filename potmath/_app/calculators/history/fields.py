"""The histories, and the place in them that is on show."""

import re

from potmath._app.forms.documents import Document
from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import CardsField
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.views.controls import Option
from potmath.histories import MOST_HANDS
from potmath.play import TABLE_SIZES


def _hidden_count(name: str, label: str, hint: str, most: int) -> Count:
    return Count(name, label, hint, optional=True, hidden=True, least=1, most=most)


class _WhichHand(Field[int | str]):
    """A place in the list suits a person. A link holds the key, which no other import changes."""

    def read(self, text: str, form: Form) -> int | str:
        is_key = re.fullmatch(r"\w*[a-z]\w*-[\w-]{1,100}", text, re.ASCII | re.IGNORECASE)
        return text if is_key else _hidden_count(self.name, "", "", MOST_HANDS).read(text, form)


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
STEP = _hidden_count(
    "step",
    "Step to show",
    "Counted from 1. If blank, the costliest decision, or else the end.",
    9999,
)
SEAT = _hidden_count(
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
READ_ON = _hidden_count("read_on", "Read on", "Undoes the page's Stop of this number.", 9999)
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
