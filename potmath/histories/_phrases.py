"""Turns the lines of a hand into events, by a site's table of phrases."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, TypeAlias

from potmath.histories._reasons import not_understood
from potmath.histories._record import CUT_OFF, Event, EventKind, SiteRecord, UnreadableError
from potmath.histories._values import AMOUNT, only_cards, sum_of_units, units

LONGEST_LINE = 400  # Only chat is longer. The cut bounds what a pattern can cost.
NAME = None  # among a phrase's meanings: this group is the player

Meaning: TypeAlias = EventKind | tuple[EventKind | None, ...]

_CARD_KINDS = (
    EventKind.STREET,
    EventKind.DEALT,
    EventKind.SHOW,
    EventKind.SECOND_RUN,
    EventKind.THIRD_RUN,
    EventKind.BOARD,
)
_READERS: dict[EventKind, Callable[[str], Any]] = dict.fromkeys(_CARD_KINDS, only_cards)
_READERS[EventKind.FEES] = sum_of_units


def pattern(phrase: str) -> re.Pattern[str]:
    """`{amount}` is a group for a number in any currency, and `{cards}` one in square brackets."""
    spelt = phrase.replace("{amount}", AMOUNT).replace("{cards}", r"\[([^\[\]]*)\]")
    spelt = spelt.replace("{ignored}", AMOUNT.replace(r"(\d", r"(?:\d"))
    return re.compile(spelt, re.ASCII)


class Phrases:
    """Patterns for the start of a text, each with the kind of event that each group is."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._by_group: dict[
            int, tuple[int, list[tuple[EventKind, int, Callable[[str], Any]]]]
        ] = {}
        self._meanings = meanings
        self.cached = lru_cache(1 << 13)(self._events)

    @cached_property
    def _match(self) -> Callable[[str], re.Match[str] | None]:
        """Compiled at first use, since a page should not wait for every site's patterns."""
        first = 1
        for phrase, meaning in self._meanings.items():
            end = first + 1 + pattern(phrase).groups
            kinds = meaning if isinstance(meaning, tuple) else (meaning,)
            groups = {kind: n if n < end else 0 for n, kind in enumerate(kinds, first + 1)}
            values = [(kind, n, _READERS.get(kind, units)) for kind, n in groups.items() if kind]
            self._by_group[first] = groups.get(NAME, 0), values
            first = end
        return pattern("|".join(f"({phrase})" for phrase in self._meanings)).match

    def _events(self, text: str) -> tuple[Event, ...]:
        found = self._match(text)
        if not found or not (first := found.lastindex):
            return ()
        named, values = self._by_group[first]
        name = found[named] if named else ""
        events = []
        for kind, group, read in values:
            part = found[group] if group else "0"  # A fold, say, has no group.
            if part is not None:
                events.append((kind, name, read(part)))
        return tuple(events)


def lines_of(text: str) -> list[str]:
    return [line[:LONGEST_LINE] for line in map(str.strip, text.split("\n")) if line]


def with_whole_heading(lines: list[str]) -> list[str]:
    """Mail and forums wrap a long first line. It runs up to the table, the seats or a marker."""
    for end, line in enumerate(lines[1:4], 1):
        if line.startswith(("Table", "Seat ", "**")) or " is the button" in line:
            return lines if end == 1 else [" ".join(lines[:end]), *lines[end:]]
    return lines


def take_chairs(record: SiteRecord, lines: list[str], chair: re.Pattern[str]) -> list[str]:
    """Seats the first run of lines that give a number, a name and a stack. Returns the rest."""
    end, chairs, match = 0, record.chairs, chair.match
    for place, line in enumerate(lines):
        if found := match(line):
            number, name, stack = found.groups()
            chairs.append((int(number), name, units(stack)))
            end = place + 1
            if record.tournament and (bounty := _BOUNTY.search(line, found.end(2))):
                record.bounties[name] = units(bounty[1] or bounty[2])
        elif line.startswith("Seat "):
            record.unread.append(line)
        elif end:
            break
    if not end:
        if seat := next((line for line in record.unread if ": " in line), None):
            raise not_understood(seat)
        raise UnreadableError(CUT_OFF if len(lines) < 5 else "Its seats cannot be read.")
    return lines[end:]


def take_events(record: SiteRecord, lines: Iterable[str], player: Phrases, table: Phrases) -> None:
    """A line is a seated name and then a `player` phrase, or a `table` phrase, or `unread`.

    A name can look like anything, so the longest that fits is tried first.
    """
    names = _by_first_word(*[chair[1] for chair in record.chairs])
    events, said, announced = record.events, player.cached, table.cached
    for line in lines:
        for name in names.get(line.partition(" ")[0], ()):
            if line.startswith(name) and (found := said(line[len(name) :])):
                for kind, _, value in found:
                    events.append((kind, name, value))
                break
        else:
            if found := announced(line):
                events += found
            else:
                record.unread.append(line)


@lru_cache(1)  # A hand's summary has the same names as its play.
def _by_first_word(*seated: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in sorted(seated, key=len, reverse=True):
        word = name.partition(" ")[0]
        names.setdefault(word, []).append(name)
        names.setdefault(word + ":", []).append(name)
    return names


def after_seat_numbers(lines: Iterable[str]) -> list[str]:
    """A summary's lines, with each seat's starting at its name."""
    return [line.partition(": ")[2] if line.startswith("Seat ") else line for line in lines]


def split_at(marker: str, lines: list[str]) -> tuple[list[str], list[str]]:
    place = lines.index(marker) if marker in lines else len(lines)
    return lines[:place], lines[place + 1 :]


def button_in(lines: Iterable[str]) -> int | None:
    found = _BUTTON.search("\n".join(lines))
    return int(found[1]) if found else None


_BOUNTY = pattern(r", (?:{amount} [Bb]ounty|[Bb]ounty:? {amount})")
_BUTTON = re.compile(r"Seat #?(\d{1,4}) is the button")
