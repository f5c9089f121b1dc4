"""The names of the seats."""

import re

from potmath.errors import InputError, quoted
from potmath.numbers import tidy
from potmath.play._pots import TABLE_SIZES

_LATE = ("LJ", "HJ", "CO", "BTN", "SB", "BB")
_SPELLINGS = {
    "UTG": r"utg|under the gun|ep",
    "LJ": r"lj|lo[ -]?jack|low[ -]?jack",
    "HJ": r"hj|hi[ -]?jack|high[ -]?jack",
    "CO": r"co|cut[ -]?off",
    "BTN": r"btn|bu|button|dealer",
    "SB": r"sb|small[ -]?blind",
    "BB": r"bb|big[ -]?blind",
    "MP": r"mp|middle position",
}
# Any spelling of a seat's name, in lower case.
SEAT_NAME = "|".join([r"utg(?: ?\+ ?)?[1-3](?![\d.])", *_SPELLINGS.values()])


def seat_names(players: int) -> tuple[str, ...]:
    """The seats in the order that they act before the flop. Heads-up, BTN is the small blind.

    >>> seat_names(6), seat_names(2)
    (('UTG', 'HJ', 'CO', 'BTN', 'SB', 'BB'), ('BTN', 'BB'))
    >>> " ".join(seat_names(9))
    'UTG UTG+1 UTG+2 LJ HJ CO BTN SB BB'
    """
    if players not in TABLE_SIZES:
        raise InputError(
            f"Give {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} players, not {players}.", "players"
        )
    if players == 2:
        return "BTN", "BB"
    if players < len(_LATE):
        return _LATE[-players:]
    early = ("UTG", *(f"UTG+{later}" for later in range(1, players - len(_LATE))))
    return *early, *_LATE[len(early) - players :]


def read_seat(text: str, players: int) -> int:
    """The seat, counted from 0, that a name or a number from 1 stands for.

    >>> [read_seat(text, 6) for text in ("the button", "seat 1", "LJ", "MP")]
    [3, 0, 0, 1]
    """
    names = seat_names(players)
    plain = re.sub(r"^(the |(seat|player) ?#?)", "", tidy(text))
    seats = {str(seat + 1): seat for seat in range(players)}
    seats |= _other_names(players) | {name: seat for seat, name in enumerate(names)}
    name = next((name for name, way in _SPELLINGS.items() if re.fullmatch(way, plain)), plain)
    name = re.sub(r"utg[ +]*(?=\d$)", "UTG+", name)
    if name not in seats:
        raise InputError(
            f"{quoted(text)} is not a seat with {players} players. "
            f"Use {', '.join(names)}, or 1 to {players}."
        )
    return seats[name]


def _other_names(players: int) -> dict[str, int]:
    """Names that can mean only one seat at this table, though it goes by another."""
    if players == 2:
        return {"SB": 0}
    early = {f"UTG+{seat}": seat for seat in range(1, players - 3)}
    return {"UTG": 0, **early, **({"LJ": 0, "MP": 1} if players == 6 else {})}
