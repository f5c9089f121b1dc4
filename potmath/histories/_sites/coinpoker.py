"""CoinPoker, which has PokerStars' layout and some words of its own."""

import re

from potmath.histories._phrases import Phrases
from potmath.histories._record import EventKind, SiteRecord, UnreadableError
from potmath.histories._sites import pokerstars
from potmath.histories._sites.site import Site
from potmath.histories._values import units

_PLAYER = Phrases(
    pokerstars.PLAYER
    | {
        ": ALLIN {amount}": EventKind.PAY,
        ": RETURN {amount}": EventKind.RETURN,
        ": STRADDLE {amount}": EventKind.STRADDLE,
        ": (?:posts auto big blind|AUTOBB) {amount}": EventKind.ENTRY,
    }
)
_TABLE = Phrases(pokerstars.STREETS | {"(?:MEGA )?SPLASH dropped {amount}": EventKind.ADDED})
_AUTO_BLIND = re.compile(r"\n[ \t]*+([^\n]{1,60}): AUTOBB \D{0,3}(\d[\d.,]*)")


def _read(text: str) -> SiteRecord:
    record = pokerstars.read_layout(text, _PLAYER, _TABLE)
    if "Hand was run with two boards" in record.unread:
        raise UnreadableError("It is played on two boards at once.")
    record.wins_omit_added = True
    if "AUTOBB" in text:
        _add_to_raises(record, {name: units(paid) for name, paid in _AUTO_BLIND.findall(text)})
    return record


def _add_to_raises(record: SiteRecord, blinds: dict[str, int]) -> None:
    """Before the flop, a raise's total leaves out a blind that was posted as `AUTOBB`."""
    for place, (kind, name, amount) in enumerate(record.events):
        if kind is EventKind.STREET:
            return
        if kind is EventKind.PAY_TO:
            record.events[place] = kind, name, amount + blinds.get(name, 0)


SITE = Site("CoinPoker", pokerstars.NUMBER, _read, start=r"CoinPoker Hand #\d")
