"""The Winning Poker Network's format until 2019, which never names the kind of limit."""

import re

from potmath.histories._phrases import (
    NAME,
    Phrases,
    button_in,
    lines_of,
    pattern,
    take_chairs,
    take_events,
)
from potmath.histories._record import OTHER_GAME, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, time_in

_NUMBER = re.compile(r"Game ID: (\d{1,30})")
_TOURNAMENT = re.compile(r", Table \d+ ")
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount}\)")
_PREFIX = re.compile(r"\A\*?Player ")
_PAID = r" \({amount}\)"
_PLAYER = Phrases(
    {
        " folds": EventKind.FOLD,
        " checks": EventKind.CHECK,
        f" calls{_PAID}": EventKind.CALL,
        f" (?:bets|raises|allin){_PAID}": EventKind.PAY,
        f" caps{_PAID}": (EventKind.PAY, EventKind.CAP),
        f" (?:posts )?ante{_PAID}": EventKind.ANTE,
        f" has small blind{_PAID}": EventKind.SMALL_BLIND,
        f" has big blind{_PAID}": EventKind.BIG_BLIND,
        f" straddles?{_PAID}": EventKind.STRADDLE,
        f" posts{_PAID} as a dead bet": EventKind.DEAD,
        f" posts{_PAID}": EventKind.ENTRY,
        " received card: {cards}": EventKind.DEALT,
        r" shows.*{cards}\. ?Bets: .* Collects: {amount}\. ": (EventKind.SHOW, EventKind.WIN),
        r" (?:does not show|doesn't show|mucks).*Bets: .* Collects: {amount}\. ": EventKind.WIN,
    }
)
_TABLE = Phrases(
    {
        r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\*.*{cards}": EventKind.STREET,
        r"Uncalled bet \({amount}\) returned to (.+)": (EventKind.RETURN, NAME),
        r"Pot: {amount}(?:\. Rake|\.?$)": EventKind.TOTAL_WON,  # Not every fee is printed.
        "Board: {cards}": EventKind.BOARD,
    }
)


def _read(text: str) -> SiteRecord:
    lines = lines_of(text)
    game = " ".join(lines[1:2])
    if len(lines) > 2 and "(Hold'em)" not in game:
        raise UnreadableError(OTHER_GAME)
    record = SiteRecord(
        number_in(game, _NUMBER),
        time_in(lines[0]),
        tournament=bool(_TOURNAMENT.search(game)),
        currency="USD",
        blinds=blinds_in(_NUMBER.sub("", game)),
        button=button_in(lines[2:4]),
        needs_total=True,
    )
    rest = [_PREFIX.sub("", line) for line in take_chairs(record, lines, _CHAIR)]
    take_events(record, rest, _PLAYER, _TABLE)
    # A fixed-limit table is named for its bets, of which the smaller is the big blind.
    posted = {kind: amount for kind, _, amount in reversed(record.events)}
    small, big = record.blinds
    if posted.get(EventKind.SMALL_BLIND, 0) < small == posted.get(EventKind.BIG_BLIND, 0) < big:
        raise UnreadableError(OTHER_GAME)
    return record


SITE = Site("WPN", _NUMBER, _read, start="Game started at: ")
