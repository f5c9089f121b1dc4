"""GGPoker and its network, which add a few phrases to PokerStars' layout."""

from potmath.histories._phrases import Phrases
from potmath.histories._record import EventKind
from potmath.histories._sites import pokerstars
from potmath.histories._sites.site import Site

_PLAYER = Phrases(
    pokerstars.PLAYER
    | {
        ": posts missed blind {amount}": EventKind.DEAD,
        r": Receives Cashout \({amount}\)": EventKind.CASH_OUT,
        r": Pays Cashout Risk \({amount}\)": EventKind.CASH_OUT_COST,
        r": pay premium of all-in insurance \({amount}\)": EventKind.CASH_OUT_COST,
        r": get [a-z ]*compensation of all-in insurance \({amount}\)": EventKind.CASH_OUT,
    }
)
_TABLE = Phrases(pokerstars.STREETS)

SITE = Site(
    "GGPoker",
    pokerstars.NUMBER,
    lambda text: pokerstars.read_layout(text, _PLAYER, _TABLE),
    # With no letters before its number, it may be the end of another site's name.
    start=r"Poker Hand #(?:[A-Za-z_]{1,10}\d\w{0,30}:|(?<![A-Za-z ]Poker Hand #)\d)",
    line_start=r"Poker Hand #\d",
)
