"""888poker and its network. It prints no totals, and its numbers follow the player's country."""

import re

from potmath.histories._phrases import (
    NAME,
    Meaning,
    Phrases,
    button_in,
    lines_of,
    pattern,
    split_at,
    take_chairs,
    take_events,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import EventKind, SiteRecord
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, currency_in, time_of

NUMBER = re.compile(r"Game #?(\w{1,40})")
CHAIR = pattern(r"[Ss]eat (\d{1,4}): (.*?) ?\( ?{amount} ?\)(?: - VPIP.*)?$")
PAID = r" +[\[(] ?{amount} ?[\])]"
PLAYER: dict[str, Meaning] = {
    " folds": EventKind.FOLD,
    " checks": EventKind.CHECK,
    f" calls{PAID}": EventKind.CALL,
    f" (?:bets|raises|is all-[Ii]n){PAID}": EventKind.PAY,
    f" posts ante{PAID}": EventKind.ANTE,
    f" posts small blind{PAID}": EventKind.SMALL_BLIND,
    f" posts big blind{PAID}": EventKind.BIG_BLIND,
    f" posts straddle{PAID}": EventKind.STRADDLE,
    " (?:shows|mucks|doesn't show) ?{cards}": EventKind.SHOW,
}
TABLE: dict[str, Meaning] = {
    r"\*\* Dealing (?i:flop|turn|river) \*\*[ :]*{cards}": EventKind.STREET,
    "Dealt to (.+?) +{cards}$": (NAME, EventKind.DEALT),
}

_PLAYER = Phrases(
    PLAYER
    | {
        r" posts dead blind \[{amount} ?\+ ?{amount}\]": (EventKind.DEAD, EventKind.ENTRY),
        f" posts dead blind{PAID}": EventKind.ENTRY,
        f" collected{PAID}": EventKind.WIN,
    }
)
_TABLE = Phrases(TABLE)
_GAME = re.compile(r"No Limit Hold'?em", re.IGNORECASE)
_TIME = re.compile(r"(\d\d) (\d\d) (\d{4}) (\d\d?):(\d\d):(\d\d)")
_DEAL = "** Dealing down cards **"

# Cards follow the language of the player's program: German, Dutch, Swedish or Russian.
_SUITS = {"Pik": "s", "Herz": "h", "Karo": "d", "Kreuz": "c"}
_RANKS = {"B": "J", "D": "Q", "V": "Q", "H": "K", "Kn": "J", "E": "A"}
_RANKS |= dict(zip("\u0412\u0414\u041a\u0422", "JQKA", strict=True))
_CARD = re.compile(rf"(?<=[\[,] )(10|Kn|\w)({'|'.join(_SUITS)}|[shdc])(?=,| ?\])")


def _in_english(card: re.Match[str]) -> str:
    return _RANKS.get(card[1], card[1]) + _SUITS.get(card[2], card[2])


def _read(text: str) -> SiteRecord:
    lines = lines_of(_CARD.sub(_in_english, text))
    game, table = [*lines, "", ""][1:3]
    if table and not _GAME.search(game):
        raise not_this_game(game)
    time = _TIME.search(game)
    record = SiteRecord(
        number_in(lines[0], NUMBER),
        time and time_of(*time.group(3, 2, 1, 4, 5, 6)),
        tournament=table.startswith("Tournament"),
        currency="" if "Practice" in table else currency_in(game.partition("Blinds")[0]),
        blinds=blinds_in(game),
        button=button_in(lines[2:5]),
    )
    posts, play = split_at(_DEAL, take_chairs(record, lines, CHAIR))
    take_events(record, posts, _PLAYER, _TABLE)
    if play:  # One who declines to post is said to fold, and is not dealt in.
        posted = {name for kind, name, _ in record.events if kind is not EventKind.FOLD}
        record.events = [event for event in record.events if event[1] in posted]
    take_events(record, play, _PLAYER, _TABLE)
    return record


SITE = Site(
    "888poker",
    NUMBER,
    _read,
    start=r"\*\*\*\*\* (?!Hand )[\w. -]{1,40}? Hand History for Game",
)
