"""The iPoker network's XML, whether its file is named .xml or .txt.

A player's `bet` counts a raise's total on top of their earlier chips, so it is not used.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element, ParseError, fromstring

from potmath.histories._record import (
    CUT_OFF,
    OTHER_GAME,
    Event,
    EventKind,
    SiteRecord,
    UnreadableError,
)
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import blinds_in, cards, currency_in, time_in, time_of, units

_NUMBER = re.compile(r'gamecode="(\w{1,30})')
_SETTING = re.compile(
    r"<(client_version|uncalled_bet_enabled|mode|gametype|tablecurrency|currency|nickname"
    r"|tournamentname|tournamentcode|place)>([^<]{0,200})</\1>"
)
# "No limit" is shortened in the language of the player's program.
_GAME = re.compile(r"(?:Hold'?em )?(?:NL|SL|БЛ|No [Ll]imit)\b")
_TIME = re.compile(r"(\d\d?)[-/.](\w{1,3})[-/.](\d{4}) (\d\d?):(\d\d):?(\d\d)?")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\w{1,8});)")
_ACTIONS = {
    "0": EventKind.FOLD,
    "1": EventKind.SMALL_BLIND,
    "2": EventKind.BIG_BLIND,
    "3": EventKind.CALL,
    "4": EventKind.CHECK,
    "5": EventKind.PAY,
    "6": EventKind.PAY,
    "7": EventKind.PAY,
    "15": EventKind.ANTE,
    "23": EventKind.PAY_TO,
}


def _hands(pieces: Iterator[str]) -> Iterator[str]:
    """Each game, in a session of its own that keeps the settings which reading it needs."""
    settings = ""
    for piece in pieces:
        if piece.startswith("<session"):
            settings = "".join({f[1]: f[0] for f in _SETTING.finditer(piece)}.values())
        else:
            game = "".join(piece.partition("</game>")[:2])
            yield f'<session sessioncode="">\n<general>{settings}</general>\n{game}\n</session>'


def _read(text: str) -> SiteRecord:
    try:
        general, game = fromstring(_BARE_AMPERSAND.sub("&amp;", text))
    except (ParseError, ValueError):
        raise UnreadableError("Its XML is damaged." if "</game>" in text else CUT_OFF) from None
    settings = {setting.tag: (setting.text or "").strip() for setting in general}
    if "gametype" not in settings:
        raise UnreadableError("The top of its file, which names the game, is missing.")
    if not _GAME.match(settings["gametype"]):
        raise UnreadableError(OTHER_GAME)
    level = f"{game.findtext('general/smallblind')}/{game.findtext('general/bigblind')}"
    money = settings.get("tablecurrency") or settings.get("currency", "")
    version = settings.get("client_version", "").partition(".")[0]
    recent = len(version) == 2 and version >= "20"
    record = SiteRecord(
        number_in(text, _NUMBER),
        _time(game.findtext("general/startdate", "")),
        tournament=bool(settings.keys() & {"tournamentname", "tournamentcode", "place"}),
        currency=currency_in(settings["gametype"]) or currency_in(money),
        blinds=max(blinds_in(level), blinds_in(settings["gametype"])),
        hero=settings.get("nickname"),
        wins_hold_returns=not recent and settings.get("uncalled_bet_enabled") != "true",
    )
    for player in (player for player in game.iter("player") if player.get("name")):
        name, number = player.get("name", ""), units(player.get("seat", ""))
        record.chairs.append((number, name, units(player.get("chips", ""))))
        record.button = number if player.get("dealer") == "1" else record.button
        record.events.append((EventKind.WIN, name, units(player.get("win") or "0")))
    for street in sorted(game.iter("round"), key=_place):
        record.events += _events(street)
    return record


def _events(street: Element) -> Iterator[Event]:
    for dealt in street.iter("cards"):
        spelt = (dealt.text or "").split()
        known = cards(" ".join(card[1:] + card[0] for card in spelt))
        if dealt.get("type") != "Pocket":
            yield EventKind.STREET, "", known
        elif len(spelt) > 2:
            raise UnreadableError(OTHER_GAME)
        else:
            yield EventKind.SHOW, dealt.get("player", ""), known
    for action in sorted(street.iter("action"), key=_place):
        if kind := _ACTIONS.get(action.get("type", "")):
            yield kind, action.get("player", ""), units(action.get("sum") or "0")


def _place(element: Element) -> int:
    return units(element.get("no", ""))


def _time(text: str) -> datetime | None:
    found = _TIME.match(text)
    return time_of(*found.group(3, 2, 1, 4, 5), found[6] or "0") if found else time_in(text)


SITE = Site("iPoker", _NUMBER, _read, _hands, start="<session sessioncode=|<game gamecode=")
