"""The histories, and which part of their report is on show. Buttons set all but the first."""

import re
from datetime import date
from typing import Any

from potmath._app.calculators.history.fields import (
    GAME,
    HAND,
    POSITION,
    READ_ON,
    STEP,
    hidden_choice,
    hidden_count,
)
from potmath._app.forms.documents import Document
from potmath._app.forms.form import Field, Form
from potmath.errors import InputError, quoted

_MOST = 10**6


class _Day(Field[str]):
    def read(self, text: str, _form: Form) -> str:
        try:
            return date.fromisoformat(text).isoformat()
        except ValueError:
            raise InputError(f"{quoted(text)} is not a date. Write it like 2025-03-01.") from None


class _Habit(Field[str]):
    def read(self, text: str, _form: Form) -> str:
        if not re.fullmatch(r"[\w-]+/\w*/[012]", text, re.ASCII):
            raise InputError(f"{quoted(text)} is not a habit's name, which is like open/SB/1.")
        return text


class _Decisions(Field[list[tuple[str, int]]]):
    """Each is a hand's key and a move. A drill holds its own, since the report may yet change."""

    def read(self, text: str, _form: Form) -> list[tuple[str, int]]:
        found = [re.fullmatch(r"([\w-]+)\.(\d{1,4})", each, re.ASCII) for each in text.split()]
        if not all(found):
            raise InputError(f"{quoted(text)} is not a list of decisions.")
        return [(each[1], int(each[2])) for each in found if each]


class _Answers(Field[list[int | None]]):
    """`0-2-` has two answers, and has moved on to the third question."""

    def read(self, text: str, _form: Form) -> list[int | None]:
        if not re.fullmatch(r"(\d-)*\d?", text, re.ASCII):
            raise InputError(f"{quoted(text)} is not a list of answers, like 0-2-1.")
        return [int(each) if each else None for each in text.split("-")]


THREADS = hidden_count(
    "threads", "Processes", "Blank for one a processor. The answer is the same.", most=256
)
VIEW = hidden_choice("view", "View", {"leaks": "Leaks", "decisions": "Decisions", "stats": "Stats"})
HABIT = _Habit("habit", "Habit", "Lists its decisions. Like open/SB/1.", optional=True, hidden=True)
POT = hidden_choice(
    "pot",
    "Pot",
    {"unraised": "Unraised", "single-raised": "Raised", "3-bet": "3-bet", "4-bet": "4-bet"},
)
STREET = hidden_choice(
    "street", "Street", {"preflop": "Preflop", "flop": "Flop", "turn": "Turn", "river": "River"}
)
SINCE = _Day("since", "Date", "The first day to list, like 2025-03-01.", optional=True, hidden=True)
STUDIED = hidden_choice("studied", "Studied", {"no": "Not yet", "yes": "Studied"})
PAGE = hidden_count("page", "Page of the list", "Counted from 1.", _MOST)
MOVE = hidden_count(
    "move", "Decision to open", "Among the hand's actions, from 0.", least=0, most=9999
)
DRILL = _Decisions("drill", "Drill", "The page's questions.", optional=True, hidden=True)
ANSWERS = _Answers("answers", "Answers", "To the page's drill.", optional=True, hidden=True)
ROUND = hidden_count("round", "Round", "Of the page's drill.", _MOST)

FILTERS: tuple[Field[Any], ...] = (HABIT, POSITION, POT, STREET, SINCE, STUDIED)
_OPENED: tuple[Field[Any], ...] = (HAND, MOVE, STEP, DRILL, ANSWERS, ROUND)
_PLACE: tuple[Field[Any], ...] = (VIEW, *FILTERS, PAGE, *_OPENED)

TEXT = Document(
    "text",
    "Hand histories",
    "Paste hands, or add or drop files or a zip. They are kept on this device, and never sent.",
    clears=[field.name for field in (*_PLACE, GAME, READ_ON)],
)
FIELDS: tuple[Field[Any], ...] = (TEXT, THREADS, GAME, *_PLACE, READ_ON)

CLOSED = {field.name: "" for field in _OPENED}
"""Goes back from a hand or a drill to the view that opened it."""
UNFILTERED = {field.name: "" for field in FILTERS}


def showing(view: str) -> dict[str, str]:
    """A view with no filter."""
    return {field.name: "" for field in _PLACE} | {VIEW.name: view}


def opening(key: str, move: int) -> dict[str, str]:
    return CLOSED | {HAND.name: key, MOVE.name: str(move)}
