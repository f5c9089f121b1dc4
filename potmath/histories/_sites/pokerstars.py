"""PokerStars, and the apps whose converters copy its format."""

import re

from potmath.histories._phrases import (
    NAME,
    Meaning,
    Phrases,
    after_seat_numbers,
    button_in,
    lines_of,
    pattern,
    take_chairs,
    take_events,
    with_whole_heading,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, currency_in, time_in

NUMBER = re.compile(r"#(\w{1,30})")
_CAPPED = " and has reached the (?:{ignored} )?cap"
_FACE_DOWN = re.compile(r"\nDealt to [^\n\[]*+(?=\n)")
PLAYER: dict[str, Meaning] = {
    ": folds {cards}": (EventKind.SHOW, EventKind.FOLD),
    ": folds": EventKind.FOLD,
    ": checks": EventKind.CHECK,
    f": (?:calls|bets) {{amount}}{_CAPPED}": (EventKind.PAY, EventKind.CAP),
    f": raises {{ignored}} to {{amount}}{_CAPPED}": (EventKind.PAY_TO, EventKind.CAP),
    ": calls {amount}": EventKind.CALL,
    ": bets {amount}": EventKind.PAY,
    ": raises {ignored} to {amount}": EventKind.PAY_TO,
    ": posts (?:the )?ante {amount}": EventKind.ANTE,
    ": posts small blind {amount}": EventKind.SMALL_BLIND,
    ": posts big blind {amount}": EventKind.BIG_BLIND,
    ": posts small & big blinds {amount}": EventKind.ENTRY,
    ": (?:posts )?straddles? {amount}": EventKind.STRADDLE,
    ": shows {cards}": EventKind.SHOW,
    " collected {amount} from": EventKind.WIN,
    " cashed out the hand for {amount}": EventKind.SOLD,
}
STREETS: dict[str, Meaning] = {
    r"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER) \*\*\*.*{cards}": EventKind.STREET,
    r"\*\*\* SECOND (?:FLOP|TURN|RIVER) \*\*\*.*{cards}": EventKind.SECOND_RUN,
    r"\*\*\* THIRD (?:FLOP|TURN|RIVER) \*\*\*.*{cards}": EventKind.THIRD_RUN,
    "Dealt to (.+) {cards}$": (NAME, EventKind.DEALT),
    r"Uncalled bet \({amount}\) returned to (.+)": (EventKind.RETURN, NAME),
    "(?:Cash Drop|Escape|Hold-[Uu]p) to Pot ?: total {amount}": EventKind.ADDED,
}
SHOWN = Phrases({r"(?: \([a-z ]+\))* (?:mucked|showed) {cards}": EventKind.SHOW})

_PLAYER, _TABLE = Phrases(PLAYER), Phrases(STREETS)
_TOTALS = Phrases(
    {
        r"Total [Pp]ot:? {amount}[^|]*(?:\| (Rake:? .*\d.*))?$": (EventKind.TOTAL, EventKind.FEES),
        "Board:? {cards}": EventKind.BOARD,
    }
)
_CHAIR = pattern(r"Seat (\d{1,4}): (.*?) \({amount} in chips")
_GAME = re.compile(
    r"[HN](?<!6\+ .)(?<!Deck .)(?:old['’]?em,? (?:No Limit|NL)|(?<=: N)LHE?)\b(.*)", re.IGNORECASE
)


def read_layout(text: str, player: Phrases, table: Phrases) -> SiteRecord:
    """A hand laid out as PokerStars does it, in a site's own phrases."""
    play, marker, summary = _FACE_DOWN.sub("", text).rpartition("*** SUMMARY ***")
    lines = with_whole_heading(lines_of(play if marker else text))
    heading = lines[0]
    if "Hand cancelled" in lines:
        raise UnreadableError("It was cancelled.")
    if not (game := _GAME.search(heading)):
        raise not_this_game(heading)
    stakes = game[1].partition(")")[0]
    record = SiteRecord(
        number_in(heading, NUMBER),
        time_in(game[1]),
        tournament="Tournament #" in heading or "".join(lines[1:2]).startswith("Tournament"),
        currency=currency_in(stakes),
        blinds=blinds_in(stakes),
        button=button_in(lines[1:3]),
        needs_total=True,
    )
    take_events(record, take_chairs(record, lines, _CHAIR), player, table)
    if not marker:
        summary = "".join(text.partition("Total pot")[1:])
    telling = [line for line in summary.split("\n") if "[" in line or "Seat " not in line]
    take_events(record, after_seat_numbers(lines_of("\n".join(telling))), SHOWN, _TOTALS)
    return record


SITE = Site(
    "PokerStars",
    NUMBER,
    lambda text: read_layout(text, _PLAYER, _TABLE),
    start=r"PokerStars(?:\.\w{2,3})? (?:Zoom |Home |Home Game )?(?:Hand|Game) #\d{1,30}:"
    r"|P(?:okerMaster|okerBros|PPoker) (?:Hand|Game) #\d|UPoker (?:Hand|Game) #\d",
)
