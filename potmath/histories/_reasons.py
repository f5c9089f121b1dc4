"""Names the line that is not understood, so that a new wording is never taken for damage."""

import re
from collections.abc import Iterator
from functools import lru_cache

from potmath.errors import quoted
from potmath.histories._record import CUT_OFF, OTHER_GAME, SiteRecord, UnreadableError

LONGEST_QUOTE = 120  # characters: a heading names its game only after its numbers

_PLAYER = "[player]"  # Stands for the name, so that hands with the same fault share a reason.
_NO_ACCOUNT = (
    r"(?i)^\W*$|said, \"|^\*+ ?(?:hole cards|(?:first |second |third )?show ?down|summary"
    r"|pre-?flop|dealing down cards|ante/blinds|blinds and button)|^-+ (?:summary|\w+ing hand)"
    r"|^(?:dealt (?:in|to) [^\[]*(?:\[player\])?$|game ended|game #\w+ end|hand was run"
    r"|(?:first |second |third )board|board:? ?(?:\[\W*\])?$|(?:creating )?(?:main|side) pot"
    r"|player stacks:|your hand is|you are |the (?:player|admin|game's) |undealt|trny:|blinds"
    r"|player info|seating info|dead small blind|entry,at)"
    r"|\b(?:sits? (?:out|in|down)|sitting out|(?:dis|re)?connect(?:ed)?|time[ds]? ?(?:out|bank)"
    r"|join(?:s|ed)?|leaves?|has left|has returned|stand|enter|table deposit|set dealer|the button"
    r"|mucks?|(?:does ?n[o']t|did ?n[o']t) show|showdown ?[\[(]|received a card"
    r"|folded|lost|finished|ranking|eliminating|re-?buys?|chooses to|waits? for|was removed"
    r"|respond in time|seconds)\b"
    r"|^\[player\](?: \([a-z ]+\))* (?:balance|is all-in\.?$|(?:collected|won) \()"
)
_OTHER_GAMES = (
    r"(?i)omaha|\bPLO|stud|razz|draw|badu[cg]|courchevel|irish|horse|\d-game|6\+|short ?deck"
    r"|(?<!no[ -])limit|\b[FP]L\b"
)
_SUMMARY = r"(?i)[*-] summary [*-]"
_AMOUNT = r"\d[\d.,]*"


def not_understood(line: str) -> UnreadableError:
    return UnreadableError(f"The line {quoted(line, LONGEST_QUOTE)} is not understood.")


def not_this_game(heading: str) -> UnreadableError:
    """For a heading in which no-limit hold'em was not found."""
    other = re.search(_OTHER_GAMES, heading)
    return UnreadableError(OTHER_GAME) if other else not_understood(heading)


def explained(fault: UnreadableError, record: SiteRecord, text: str) -> UnreadableError:
    """The ledger's fault, or the line that probably caused it."""
    if not all(name for _, name, _ in record.chairs):
        return UnreadableError("It has a player with no name.")
    if line := next(_strange_lines(record), None):
        blame = not_understood(line)
        return blame if str(fault) == CUT_OFF else UnreadableError(f"{blame} {fault}")
    if str(fault) == CUT_OFF and re.search(_SUMMARY, text):
        return UnreadableError("A line that it needs is missing.")
    return fault


def unread_amount(record: SiteRecord) -> str:
    """The wording of a player's line with an amount that was left out, as a side bet would be."""
    if record.tournament or all(map(_is_of_no_account, record.unread)):
        return ""  # A tournament's prizes are no part of a hand's result.
    lines = (line for line in _strange_lines(record) if line.startswith(_PLAYER))
    return next((re.sub(_AMOUNT, "#", line) for line in lines if re.search(_AMOUNT, line)), "")


def _strange_lines(record: SiteRecord) -> Iterator[str]:
    names = sorted((name for _, name, _ in record.chairs if name), key=len, reverse=True)
    for line in record.unread:
        if not _is_of_no_account(line):
            name = next((name for name in names if line.startswith(name)), None)
            unnamed = _PLAYER + line.removeprefix(name) if name else line
            is_chat = record.colon_is_chat and unnamed.startswith(f"{_PLAYER}:")
            if not (is_chat or _is_of_no_account(unnamed)):
                yield unnamed


@lru_cache(1 << 10)
def _is_of_no_account(line: str) -> bool:
    return bool(re.search(_NO_ACCOUNT, line))
