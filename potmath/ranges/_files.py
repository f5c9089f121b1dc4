"""Finding the ranges in a file that may hold several, so that they are never merged."""

import re
from collections.abc import Sequence
from itertools import combinations

from potmath.cards._reading import plain
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import visible
from potmath.ranges._charts import chart_ranges

_PIO_TREE = re.compile(r"^[ \t]*#Range([01])#(.*)$", re.MULTILINE | re.IGNORECASE)
_TEXAS_SOLVER = re.compile(r"^ ?set_range_(ip|oop) (.*)$", re.MULTILINE | re.IGNORECASE)
# A hand, and on the next line its weight and perhaps an EV.
_MONKER = re.compile(
    r"^(\w{2,4})\n([01](?:[.,]\d+)?|\d[.,]\d+e-\d+)(?: ?; ?(?:[-+\d.,e]*|nan))?$",
    re.MULTILINE | re.IGNORECASE,
)
_BRACES = re.compile(r"\{[^{}]*\}")
_CHART_LINE = re.compile(r"\s*[\d.,]+ ?%[ ,;]+\w")
_LABELLED_LINE = re.compile(r"\s*([^\W\d][^:=,;]{0,40})[:=]\s*(?![\d.,]+\s*%?\s*(?:$|[,;]))(\S.*)")
_LONG_LINE = 8  # entries
_MOST_LINES_COMPARED = 40
_MOST_RANGES = 2_000
_LONGEST_LABEL = 60
_UNNAMED = "chart"  # a JSON file's hands that stand under no key
_MOST_LABELS = 5  # in one name


class SeveralRangesError(InputError):
    """The text holds several ranges. `ranges` has each one's text by its name."""

    def __init__(self, ranges: dict[str, str]) -> None:
        names = ", ".join(map(quoted, list(ranges)[:3])) + (", …" if len(ranges) > 3 else "")
        super().__init__(f"This holds {len(ranges)} ranges ({names}). Choose one of them.")
        self.ranges = ranges


def only_range(text: str, warn: Warn) -> str:
    """The text of the one range in a paste or a file, with no run of spaces in it."""
    found = ranges_in(text)
    if len(found) > 1:
        raise SeveralRangesError(found)
    for name, body in found.items():
        if name != _UNNAMED and body != _tidied(text):
            warn(f"Only the range {quoted(name)} was read. The text around it was taken as labels.")
        return body
    return _tidied(text)


def ranges_in(text: str) -> dict[str, str]:
    """The text of each range in a file of several, by name. Empty if it is simply a range."""
    if chart := chart_ranges(visible(text)):
        return _named([(_name(path) or _UNNAMED, _tidied(body)) for path, body in chart])
    text = _tidied(text)
    if "#" in text and (tree := _PIO_TREE.findall(text)):
        return _named([(("OOP", "IP")[int(seat)], body) for seat, body in tree])
    if commands := _TEXAS_SOLVER.findall(text):
        return _named([(seat.upper(), body) for seat, body in commands])
    if "{" in text:
        return _library(text)
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) < 2:
        return {}
    labelled = [match for line in lines if (match := _LABELLED_LINE.fullmatch(line))]
    if len(labelled) == len(lines) and not any(_is_hand(match[1]) for match in labelled):
        return _named([(match[1].strip(), match[2]) for match in labelled])
    if sum(bool(_CHART_LINE.match(line)) for line in lines) > 1 or _lines_repeat(lines):
        return _named([(f"line {number}", line) for number, line in enumerate(lines, 1)])
    return {}


def _tidied(text: str) -> str:
    """Plain text, with MonkerSolver's weights beside their hands.

    Single spaces and no blank lines are what keep every later pattern linear.
    """
    lines = (" ".join(line.split()) for line in plain(text).splitlines())
    joined = "\n".join(filter(None, lines))
    return _MONKER.sub(lambda found: f"{found[1]}:{found[2].replace(',', '.')}", joined)


def _name(labels: Sequence[str]) -> str:
    """Short, since a label is repeated in the name of every range under it."""
    return " / ".join(label[:_LONGEST_LABEL] for label in labels[-_MOST_LABELS:] if label)


def _library(text: str) -> dict[str, str]:
    """Power-Equilab's file: a line's leading dots are its depth in a tree of folders."""
    path: list[str] = []
    found = []
    for line in text.splitlines():
        label = line.partition("{")[0].strip()
        depth = len(label) - len(label.lstrip("."))
        if label or "{" in line:
            path[depth:] = [label.strip(".,;:= \t")]
        name = _name(path[max(1, len(path) - 3) :] or path) or "range"
        found += [(name, body) for body in _BRACES.findall(line)]
    # Beside a lone group, hands are more of the same range and not its name.
    around = re.split(r"[\s,;:]+", _BRACES.sub(" ", text))
    lone_group = len(found) == 1 and "." not in text[:1] and any(map(_is_hand, around))
    return {} if lone_group else _named(found)


def _is_hand(word: str) -> bool:
    return bool(re.fullmatch(r"[2-9tjqka][2-9tjqkashdcox+\- ]+", word.strip(), re.IGNORECASE))


def _lines_repeat(lines: list[str]) -> bool:
    """One range wrapped over lines names each hand once. Two long lines that agree are two."""
    entries = (set(re.findall(r"(?<![\w.:@])[2-9tjqka][\w+-]+", line.lower())) for line in lines)
    long_lines = [line for line in entries if len(line) >= _LONG_LINE][:_MOST_LINES_COMPARED]
    return any(2 * len(a & b) > min(len(a), len(b)) for a, b in combinations(long_lines, 2))


def _named(found: list[tuple[str, str]]) -> dict[str, str]:
    if len(found) > _MOST_RANGES:
        raise InputError(f"It has more than the limit of {_MOST_RANGES:,} ranges.")
    named: dict[str, str] = {}
    for number, (name, body) in enumerate(found, 1):
        unused = name
        while unused in named:
            unused += f" {number}"
        named[unused] = body.strip()
    return named
