"""A review's rows, like `bet 17: top pair+, flush draw`."""

from typing import NamedTuple

from potmath.cards import CARD_NAMES
from potmath.errors import InputError, Warn, quoted
from potmath.hands import read_selection
from potmath.play.notation import WrittenMove, read_line
from potmath.review import Keep


class RowAction(NamedTuple):
    """One action, and the hands that its player keeps. With no `keep`, they all stay."""

    move: WrittenMove
    keep: Keep = None
    keep_text: str = ""

    def text(self) -> str:
        return f"{self.move.text}: {self.keep_text}" if self.keep_text else self.move.text


def read_row(text: str, warn: Warn) -> list[RowAction]:
    """One or more actions. What follows a colon narrows the range of the last."""
    line, _, kept = (part.strip() for part in text.partition(":"))
    entries = []
    for step in read_line(line, warn):
        if not isinstance(step, WrittenMove):
            raise InputError(f"{CARD_NAMES[step]} is a card. Put it on the board instead.")
        entries.append(RowAction(step))
    if not entries:
        raise InputError(f"{quoted(text)} has no action. Write it like “bet 17: top pair+”.")
    if kept:
        keep: Keep = "solver" if kept.lower() == "solver" else read_selection(kept, warn)
        entries[-1] = RowAction(entries[-1].move, keep, kept)
    return entries
