"""Reading a range's name as players write it."""

import re

from potmath.cards._reading import plain
from potmath.errors import quoted
from potmath.ranges._naming import UnknownNameError
from potmath.ranges.typical._library import LIBRARY, SEATS, TABLES, RangeName, seat_name

_MOST_OFFERED = 3
_EXAMPLES = ("BTN open", "BB call vs BTN")
_FILLER = "vs?|versus|against|facing|to|of|over|and|from|in|on|the|an?|range|100 ?bb|s"
# Each word of a name, and its spellings. The first that fits wins.
_SPELLINGS = {
    "UTG+1": r"utg ?\+? ?1",
    "UTG+2": r"utg ?\+? ?2",
    "UTG": "utg|under the gun",
    "LJ": "lj|low? ?jack",
    "HJ": "hj|hi(?:gh)? ?jack",
    "MP": "mp",
    "CO": "co|cut ?off",
    "BTN": "btn|bu|button|dealer",
    "SB": "sb|small blind",
    "BB": "bb|big blind",
    "6-max": "(?:6|six) ?(?:max|handed)",
    "9-max": "(?:9|nine) ?(?:max|handed)|full ring",
    "cold-call 3-bet": "cold ?call (?:vs? )?(?:a )?3 ?bet",
    "cold 4-bet": "cold (?:4|four) ?bet",
    "limp": "(?:open ?|over ?)?limp(?:s|er|ing)?|completes?",
    "open": "open(?:s|ing)?(?: raise)?|rfi|raise first in|steals?",
    "overcall": "over ?calls?",
    "call": "(?:cold ?|flat )?call(?:s|ing)?|flats?",
    "check": "checks?",
    "3-bet": "(?:3|three) ?b(?:ets?|etting)?",
    "4-bet": "(?:4|four) ?b(?:ets?|etting)?",
    "5-bet": "(?:5|five) ?b(?:ets?|etting)?",
    "squeeze": "squeezes?|sqz",
    "raise": "iso(?:lates?| raise)?|raises?",
    "": _FILLER,
}
_WORD = re.compile(
    "|".join(rf"({spellings})(?!\w)" for spellings in _SPELLINGS.values()) + r"|\S+", re.IGNORECASE
)
_SEAT_WORDS = {*SEATS, "MP"}
_ONLY_AT_NINE = {"9-max", "UTG+1", "UTG+2", "LJ"}


def read_name(text: str) -> tuple[RangeName, int]:
    """The name, and the size of the table that it speaks of."""
    words, unknown = _words(text)
    players = 9 if "6-max" not in words and _ONLY_AT_NINE & set(words) else 6
    aliases = {"UTG": "LJ", "MP": "HJ"} if players == 6 else {}
    seats = [aliases.get(word, word) for word in words if word in _SEAT_WORDS]
    actions = [word for word in words if word not in _SEAT_WORDS and not word.endswith("-max")]
    if unknown:
        cause = f"{quoted(unknown[0])} is not part of a range's name, and a name stands alone."
    elif absent := [seat for seat in seats if seat not in TABLES[players]]:
        table = ", ".join(seat_name(seat, players) for seat in TABLES[players])
        cause = f"A table of {players} has {table}, and no {absent[0]}."
    elif (name := _spelt(seats, actions)) in LIBRARY and not _is_reordered(words):
        return name, players
    else:
        cause = f"No typical range is called {quoted(text.strip())}."
    offered = [name.text(players) for name in _nearest(seats, actions, players)]
    raise UnknownNameError(cause, offered or _EXAMPLES)


def _words(text: str) -> tuple[list[str], list[str]]:
    """The words that have a meaning, in our spelling, and those that have none."""
    meanings = list(_SPELLINGS)
    found = list(_WORD.finditer(" ".join(re.sub(r"[-_.,;()/&'’\"]", " ", plain(text)).split())))
    known = [meanings[word.lastindex - 1] for word in found if word.lastindex]
    return list(filter(None, known)), [word[0] for word in found if not word.lastindex]


def _is_reordered(words: list[str]) -> bool:
    """In `BTN vs SB 3-bet` or `SB vs BTN 3-bet`, the action could be either player's."""
    return all(word in _SEAT_WORDS for word in [w for w in words if not w.endswith("-max")][:2])


def _spelt(seats: list[str], actions: list[str]) -> RangeName:
    if len(seats) == 1 == len(actions):
        return RangeName(seats[0], "open" if actions == ["raise"] else actions[0])
    if len(seats) == 2 and len(actions) in (1, 2):
        action, faced = [*actions, {"4-bet": "3-bet", "5-bet": "4-bet"}.get(actions[0], "open")][:2]
        if faced == "raise" and SEATS.index(seats[1]) < SEATS.index(seats[0]):
            faced = "open"
        if (action, faced) == ("limp", "limp"):
            action = "call"
        return RangeName(seats[0], action, seats[1], faced)
    if len(seats) == 3 and actions in (["call", "squeeze"], ["call", "open", "squeeze"]):
        return RangeName(seats[0], "call", seats[2], "squeeze", seats[1])
    # `BB squeeze vs CO and BTN` names the caller, whose seat makes no difference.
    if len(seats) == 3 and SEATS.index(seats[1]) < SEATS.index(seats[2]) < SEATS.index(seats[0]):
        for action, spellings in (("squeeze", "3-bet"), ("overcall", "call")):
            if actions[:1] in ([action], [spellings]) and actions[1:] in ([], ["open", "call"]):
                return RangeName(seats[0], action, seats[1], "open")
    return RangeName("", "")


def _nearest(seats: list[str], actions: list[str], players: int) -> list[RangeName]:
    """The names that share most with what was typed. Of equals, the commoner pots come first."""

    def likeness(name: RangeName) -> int:
        return len({*seats, *actions} & set(name))

    def rarity(name: RangeName) -> tuple[bool, bool]:
        return name.faced not in ("", "open", "3-bet", *actions), name.seat not in seats[:1]

    at_table = [name for name in LIBRARY if set(name.seats) <= set(TABLES[players])]
    best = max(map(likeness, at_table))
    alike = [name for name in at_table if best and likeness(name) == best]
    return sorted(alike, key=rarity)[:_MOST_OFFERED]
