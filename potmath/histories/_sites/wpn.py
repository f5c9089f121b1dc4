"""The Winning Poker Network's format since 2019. Only its summary always names the winners."""

import re

from potmath.histories._phrases import (
    Phrases,
    after_seat_numbers,
    button_in,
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
from potmath.histories._values import blinds_in, currency_in, time_in

_GAME = re.compile(r"- Hold'?em ?\(No Limit\)(.*)")
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount}(?:, [^()]*)?\)")
_PLAYER = Phrases(
    {
        " folds": EventKind.FOLD,
        " checks": EventKind.CHECK,
        " calls {amount}": EventKind.CALL,
        " bets {amount}": EventKind.PAY,
        " caps {amount}": (EventKind.PAY, EventKind.CAP),
        " raises {ignored} to {amount}": EventKind.PAY_TO,
        " posts (?:the )?ante {amount}": EventKind.ANTE,
        " posts the small blind {amount}": EventKind.SMALL_BLIND,
        " posts the big blind {amount}": EventKind.BIG_BLIND,
        " (?:posts (?:the )?)?straddles? {amount}": EventKind.STRADDLE,
        " posts (?:dead )?{amount}": EventKind.ENTRY,
        " shows {cards}": EventKind.SHOW,
    }
)
_TABLE = Phrases(pokerstars.STREETS)
_RESULTS = Phrases(
    {
        r"(?: \([a-z ]+\))* (?:showed {cards}|did not show) and won {amount}": (
            EventKind.SHOW,
            EventKind.WIN,
        ),
        r"(?: \([a-z ]+\))* (?:showed|mucked) {cards}": EventKind.SHOW,
    }
)
_TOTALS = Phrases(
    {
        "Total pot {amount}(.*)": (EventKind.TOTAL_WON, EventKind.FEES),
        "Board {cards}": EventKind.BOARD,
    }
)


def _read(text: str) -> SiteRecord:
    lines = with_whole_heading(lines_of(text))
    if not (game := _GAME.search(lines[0])):
        raise not_this_game(lines[0])
    record = SiteRecord(
        number_in(lines[0], pokerstars.NUMBER),
        time_in(game[1]),
        tournament="Tournament #" in lines[0],
        currency=currency_in(game[1].rpartition(" - ")[0]),
        blinds=blinds_in(game[1]),
        button=button_in(lines[1:3]),
        needs_total=True,
    )
    play, summary = split_at("*** SUMMARY ***", take_chairs(record, lines, _CHAIR))
    take_events(record, play, _PLAYER, _TABLE)
    record.unread = [line for line in record.unread if " collected " not in line]
    take_events(record, after_seat_numbers(summary), _RESULTS, _TOTALS)
    return record


SITE = Site(
    "WPN",
    pokerstars.NUMBER,
    _read,
    start=r"Game Hand #\d{1,30} - |Hand #\d{1,30} - (?=Hold'?em ?\(|Omaha|Tournament #)",
    line_start=r"Hand #\d+ - ",
)
