"""Unibet, whose hands have started with either of two headings."""

import re

from potmath.histories._phrases import (
    NAME,
    Phrases,
    lines_of,
    pattern,
    split_at,
    take_chairs,
    take_events,
    with_whole_heading,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import EventKind, SiteRecord
from potmath.histories._sites import pokerstars
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, currency_in, time_of

_GAME = re.compile(r"([^ ]*) - No Limit Hold['’]?em", re.IGNORECASE)
_TIME = re.compile(r"(\d\d?):(\d\d):(\d\d) (\d{4})/(\d\d)/(\d\d)")
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount}(?:, [^()]*)?\)")
_ACCOUNT = re.compile(r"\[Unibet_\w{1,40}\]")  # follows the hero's name
_HERO = re.compile(rf"Seat \d+: ([^\n]{{1,60}}?){_ACCOUNT.pattern}")
_PLAYER = Phrases(
    {
        " folds": EventKind.FOLD,
        " checks": EventKind.CHECK,
        " calls {amount}": EventKind.CALL,
        " bets {amount}": EventKind.PAY,
        " raises {ignored} to {amount}": EventKind.PAY_TO,
        " posts (?:the )?ante {amount}": EventKind.ANTE,
        " posts small blind {amount}": EventKind.SMALL_BLIND,
        " posts big blind {amount}": EventKind.BIG_BLIND,
        " (?:shows|mucks) {cards}": EventKind.SHOW,
        " wins {amount}(?:$| from .*pot)": EventKind.WIN,
        r" wins (?:main|side) pot(?: #\d+)?, {amount}": EventKind.WIN,
    }
)
_TABLE = Phrases(
    {
        r"\*\*\* (?:Flop|Turn|River) \*\*\*.*{cards}": EventKind.STREET,
        "Dealt to (.+) {cards}$": (NAME, EventKind.DEALT),
        "Uncalled bet returned to (.+): {amount}": (NAME, EventKind.RETURN),
        r"Total pot {amount}(?:.* (Rake .*\d.*))?": (EventKind.TOTAL, EventKind.FEES),
    }
)


def _read(text: str) -> SiteRecord:
    lines = with_whole_heading(lines_of(_ACCOUNT.sub("", text)))
    if not (game := _GAME.search(lines[0])):
        raise not_this_game(lines[0])
    time, hero = _TIME.search(lines[0]), _HERO.search(text)
    record = SiteRecord(
        number_in(lines[0], pokerstars.NUMBER),
        time and time_of(*time.group(4, 5, 6, 1, 2, 3)),
        tournament="Tournament #" in lines[0],
        blinds=blinds_in(game[1]),
        hero=hero[1] if hero else None,
        needs_total=True,
    )
    rest = take_chairs(record, lines, _CHAIR)
    record.currency = currency_in(lines[-len(rest) - 1].rpartition("(")[2])
    buttons = (number for number, name, _ in record.chairs if f"{name} has the button" in rest)
    record.button = next(buttons, None)
    play, summary = split_at("*** Summary ***", rest)
    take_events(record, play + summary[:1], _PLAYER, _TABLE)
    return record


SITE = Site(
    "Unibet",
    pokerstars.NUMBER,
    _read,
    # Other sites' hands start with "Game #" too, but put the date before the time.
    start=r"Unibet Hand #\d|Game #\d{1,30}[:,] (?=[^\n]{0,200}\d:\d\d:\d\d \d{4}/)",
)
