"""Ignition, Bovada and Bodog, where a player's only name is their position."""

import re

from potmath.histories._phrases import (
    Phrases,
    lines_of,
    pattern,
    split_at,
    take_chairs,
    take_events,
    with_whole_heading,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import Event, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites import pokerstars
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, time_in

_GAME = re.compile(r"HOLDEM(?:ZonePoker)? (?:No Limit|Tournament(?!.*\b(?:Fixed|Pot) Limit))")
_STAKES = re.compile(r"Level \d+ \(([^()]*)\)|Stakes: ([^\s-]+-\S+)")
_HERO = re.compile(r"Seat \d+: ([^\n\[]{1,30}?) +\[ME\]")
_ME = re.compile(r"(?<! ) +\[ME\]")
_CHAIR = pattern(r"Seat (\d{1,4}): (.*) \({amount} in chips")
_WHY = r" ?(?:\([A-Za-z /-]+\))? ?"  # such as a timeout
_PLAYER = Phrases(
    {
        " : Fold": EventKind.FOLD,
        " : Check": EventKind.CHECK,
        f" : Calls?{_WHY}{{amount}}": EventKind.CALL,
        f" : (?:Raises|All-in){_WHY}{{ignored}} to {{amount}}": EventKind.PAY_TO,
        f" : (?:Bets|Raises|All-in){_WHY}{{amount}}": EventKind.PAY,
        f" : Ante chip{_WHY}{{amount}}": EventKind.ANTE,
        f" : (?:Ante/)?Small [Bb]lind{_WHY}{{amount}}": EventKind.SMALL_BLIND,
        f" : Big [Bb]lind(?:/Bring in)?{_WHY}{{amount}}": EventKind.BIG_BLIND,
        " : Posts (?:dead )?chip {amount}": EventKind.ENTRY,
        " : Card dealt to a spot {cards}": EventKind.SHOW,
        " : Return uncalled (?:portion of bet|blind) {amount}": EventKind.RETURN,
        " : Hand [Rr]esult(?:-Side [Pp]ot)? {amount}": EventKind.WIN,
    }
)
_TABLE = Phrases(
    pokerstars.STREETS
    | {r"Total Pot ?\({amount}\)": EventKind.TOTAL, "Board {cards}": EventKind.BOARD}
)


def _read(text: str) -> SiteRecord:
    lines = with_whole_heading(lines_of(_ME.sub("", text)))
    if not _GAME.search(lines[0]):
        raise not_this_game(lines[0])
    if lines.count("*** HOLE CARDS ***") > 1:
        raise UnreadableError("It runs into another hand.")
    stakes, hero = _STAKES.search(" ".join(lines[:2])), _HERO.search(text)
    record = SiteRecord(
        number_in(lines[0], pokerstars.NUMBER),
        time_in(lines[0].rpartition(" - ")[2]),
        tournament="Tournament" in lines[0],
        currency="USD" if "($" in text else "",
        blinds=blinds_in((stakes[1] or stakes[2] or "").replace("-", "/")) if stakes else (0, 0),
        hero=hero[1] if hero else None,
        needs_total="*** SUMMARY ***" not in lines,  # Zone Poker often leaves its summary empty.
    )
    posts, play = split_at("*** HOLE CARDS ***", take_chairs(record, lines, _CHAIR))
    # In a tournament the number is the entrant's, and only the order of the lines is the table's.
    record.chairs = [(place, *chair[1:]) for place, chair in enumerate(record.chairs, 1)]
    places = {name: place for place, name, _ in record.chairs}
    record.button = places.get("Dealer", places.get("Small Blind", places.get("Big Blind", 1)) - 1)
    take_events(record, posts, _PLAYER, _TABLE)
    record.events = _with_all_ins_named(record.events, heads_up=len(places) == 2)
    play = [line for line in play if not line.startswith(("Seat+", "Seat "))]
    take_events(record, play, _PLAYER, _TABLE)
    return record


def _with_all_ins_named(posts: list[Event], *, heads_up: bool) -> list[Event]:
    """A post that takes a player's last chip is printed only as an all-in."""
    anted = {name for kind, name, _ in posts if kind is EventKind.ANTE}
    blinds = {"Small Blind": EventKind.SMALL_BLIND, "Big Blind": EventKind.BIG_BLIND}
    blinds |= {"Dealer": EventKind.SMALL_BLIND} if heads_up else {}

    def kind_of(name: str) -> EventKind:
        return EventKind.ANTE if anted and name not in anted else blinds.get(name, EventKind.ENTRY)

    return [
        (kind_of(name) if kind is EventKind.PAY else kind, name, paid) for kind, name, paid in posts
    ]


SITE = Site(
    "Ignition",
    pokerstars.NUMBER,
    _read,
    start=r"Ignition[\w. ]{0,12} Hand #\w|Bo(?:vada|dog)[\w. ]{0,12} Hand #\w",
)
