"""Betclic's own format. Until it had one, it was part of iPoker."""

import re

from potmath.histories._phrases import (
    Phrases,
    lines_of,
    pattern,
    split_at,
    take_chairs,
    take_events,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import CUT_OFF, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, currency_in, time_in, units

_NUMBER = re.compile(r"Hand ID: (\w{1,40})")
_GAME = re.compile(r"(?:NL|No Limit) (?:Texas )?Hold['’]?em$", re.IGNORECASE)
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount}(?:, [^()]*)?\)(?: \[[\w ]*\])?$")
_CLOCK = re.compile(r"\A\d\d:\d\d:\d\d - ")
_TOTALS = {"Total Pot": EventKind.TOTAL, "Rake": EventKind.FEES}
_PLAYER = Phrases(
    {
        ": Folds": EventKind.FOLD,
        ": Checks": EventKind.CHECK,
        ": Calls {amount}": EventKind.CALL,
        ": Bets {amount}": EventKind.PAY,
        ": Raises to {amount}": EventKind.PAY_TO,
        ": Posts Ante {amount}": EventKind.ANTE,
        ": Posts SB {amount}": EventKind.SMALL_BLIND,
        ": Posts BB {amount}": EventKind.BIG_BLIND,
        "(?::| shows) {cards}": EventKind.SHOW,
        r" wins [\w ]{0,20}pot[\w #]{0,5}? of {amount}": EventKind.WIN,
    }
)
_TABLE = Phrases(
    {
        r"\*\*\* FLOP \*\*\* {cards}": EventKind.STREET,
        r"\*\*\* (?:TURN|RIVER) \*\*\* \[.* (\w+)\]": EventKind.STREET,
    }
)


def _read(text: str) -> SiteRecord:
    heading, lines = split_at("*** PLAYERS ***", lines_of(text))
    if not lines:
        raise UnreadableError(CUT_OFF)
    fields = dict(line.partition(": ")[::2] for line in heading)
    if not _GAME.match(game := fields.get("Game Type", "")):
        raise not_this_game(f"Game Type: {game}")
    record = SiteRecord(
        number_in(text, _NUMBER),
        time_in(fields.get("Date & Time", "")),
        tournament="Buy In" in fields or fields.get("Game Mode") in ("Tournament", "Spin"),
        currency=currency_in(fields.get("Blinds", "")),
        blinds=blinds_in(fields.get("Blinds", "")),
        events=[(kind, "", units(fields[key])) for key, kind in _TOTALS.items() if key in fields],
        needs_total=True,
    )
    rest = take_chairs(record, lines, _CHAIR)
    for seat in filter(None, map(_CHAIR.match, lines[: len(lines) - len(rest)])):
        tags = seat[0].rpartition(")")[2]
        record.button = int(seat[1]) if "BTN" in tags else record.button
        record.hero = seat[2] if "Hero" in tags else record.hero
    take_events(record, [_CLOCK.sub("", line) for line in rest], _PLAYER, _TABLE)
    return record


SITE = Site("Betclic", _NUMBER, _read, start=r"\*\*\* HEADER \*\*\*")
