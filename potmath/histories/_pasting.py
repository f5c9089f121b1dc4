"""Undoes what mail, forums and editors do to a history."""

import re
from collections.abc import Iterable, Iterator

_LONGEST_HELD = 1000  # characters of an unfinished line

# A screen name can start with > or hold a backslash, so each is undone only once it is seen to be
# the whole text's habit.
_QUOTED_RUN = re.compile(r"\n[ \t]*+>(?:[^\n]*+\n[ \t]*+>){5}")
_QUOTE = re.compile(r"^[ \t]*+(?:>[ \t]?)+", re.MULTILINE)
_ESCAPED_STARS = r"\*\*"
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_DRESSING = re.compile(r"\x1b\[[\d;]{0,20}m|^```\w{0,10}$", re.MULTILINE)  # colours, code fences
_LOG_HEADING = "entry,at,order"  # PokerNow's, which as a pattern would slow the search of any text


def tidied(blocks: Iterable[str]) -> Iterator[str]:
    """The text without quoting, Markdown, a word processor's marks, or those that take no room."""
    quoted = escaped = False
    for block in _whole_lines(blocks):
        text = block.replace("\ufeff", "").replace("\0", "").replace("\xa0", " ")
        text = text.replace(" \u2013 ", " - ").replace("Hold’em", "Hold'em")
        text = _DRESSING.sub("", text) if "\x1b" in text or "`" in text else text
        quoted = quoted or (">" in text and bool(_QUOTED_RUN.search(text)))
        escaped = escaped or ("\\" in text and _ESCAPED_STARS in text)
        text = _QUOTE.sub("", text) if quoted else text
        text = _ESCAPE.sub(r"\1", text) if escaped else text
        yield text.replace(_LOG_HEADING, f"\n{_LOG_HEADING}")


def _whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    held = ""
    for block in blocks:
        text = held + block
        end = text.rfind("\n") + 1
        end = end if len(text) - end <= _LONGEST_HELD else len(text)
        held = text[end:]
        yield text[:end]
    yield held
