"""Winamax, which pays an unmatched bet back as a win, and states the pot after rake."""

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
from potmath.histories._values import blinds_in, time_in

_NUMBER = re.compile(r"HandId: #([\d-]{1,60})")
_GAME = re.compile(r" - Hold'?em no limit \(([^()]*)\)(.*)", re.IGNORECASE)
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount}(?:, [^()]*)?\)")
_PLAYER = Phrases(
    {
        " folds": EventKind.FOLD,
        " checks": EventKind.CHECK,
        " calls {amount}": EventKind.CALL,
        " bets {amount}": EventKind.PAY,
        " raises (?:{ignored} )?to {amount}": EventKind.PAY_TO,
        " posts ante {amount}": EventKind.ANTE,
        " posts small blind {amount} out of position": EventKind.DEAD,
        " posts big blind {amount} out of position": EventKind.ENTRY,
        " posts small blind {amount}": EventKind.SMALL_BLIND,
        " posts big blind {amount}": EventKind.BIG_BLIND,
        " (?:posts )?straddles? {amount}": EventKind.STRADDLE,
        " shows {cards}": EventKind.SHOW,
        " collected {amount}": EventKind.WIN,
    }
)
_TABLE = Phrases(pokerstars.STREETS)
_TOTALS = Phrases(
    {
        r"Total pot {amount} \| (No rake|Rake .*\d.*)": (EventKind.TOTAL_WON, EventKind.FEES),
        r"Total pot {ignored}[kKM] \| (No rake|Rake .*\d.*)": EventKind.FEES,  # It is rounded.
        "Board: {cards}": EventKind.BOARD,
    }
)


def _read(text: str) -> SiteRecord:
    lines = with_whole_heading(lines_of(text))
    if not (game := _GAME.search(lines[0])):
        raise not_this_game(lines[0])
    record = SiteRecord(
        number_in(lines[0], _NUMBER),
        time_in(game[2]),
        tournament="- Tournament" in lines[0],
        currency="EUR" if "(real money)" in text else "",
        blinds=blinds_in("/".join(game[1].split("/")[-2:])),  # An ante comes first.
        button=button_in(lines[1:3]),
        wins_hold_returns=True,
        needs_total=True,
    )
    play, summary = split_at("*** SUMMARY ***", take_chairs(record, lines, _CHAIR))
    take_events(record, play, _PLAYER, _TABLE)
    telling = [line for line in summary if "[" in line or not line.startswith("Seat ")]
    take_events(record, after_seat_numbers(telling), pokerstars.SHOWN, _TOTALS)
    return record


SITE = Site(
    "Winamax", _NUMBER, _read, start=r"Winamax Poker - (?=[^\n]{0,300}\n?[^\n]{0,80}HandId)"
)
