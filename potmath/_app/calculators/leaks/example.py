"""A made-up session between made-up players. Its hands share a few spots, so it is judged soon."""

from collections.abc import Iterator

_NAMES = ("heron", "otter_77", "stoat", "RiverVole", "newt", "badger")
_BUTTON, _BIG_BLIND = 3, 5

_HAND = """\
PokerStars Hand #{number}: Hold'em No Limit ($0.50/$1 USD) - 2025/03/01 20:{minute:02}:00 ET
Table 'Example' 6-max Seat #4 is the button
{seats}
{sb}: posts small blind $0.50
{bb}: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [{cards}]
heron: folds
otter_77: folds
stoat: folds
"""

_FOLDS_BUTTON = """\
Hero: folds
newt: folds
Uncalled bet ($0.50) returned to badger
badger collected $1 from pot
*** SUMMARY ***
Total pot $1 | Rake $0"""

_STEALS = """\
Hero: raises $1.50 to $2.50
newt: folds
badger: folds
Uncalled bet ($1.50) returned to Hero
Hero collected $2.50 from pot
*** SUMMARY ***
Total pot $2.50 | Rake $0"""

_FOLDS_BLIND = """\
RiverVole: raises $1.50 to $2.50
newt: folds
Hero: folds
Uncalled bet ($1.50) returned to RiverVole
RiverVole collected $2.50 from pot
*** SUMMARY ***
Total pot $2.50 | Rake $0"""

_THREE_BETS = """\
RiverVole: raises $1.50 to $2.50
newt: folds
Hero: raises $8.50 to $11
RiverVole: folds
Uncalled bet ($8.50) returned to Hero
Hero collected $5.50 from pot
*** SUMMARY ***
Total pot $5.50 | Rake $0"""

_FOLDS_RIVER = """\
Hero: raises $1.50 to $2.50
newt: calls $2
badger: calls $1.50
*** FLOP *** [Kh 8h 4c]
newt: bets $3
badger: calls $3
Hero: calls $3
*** TURN *** [Kh 8h 4c] [2s]
newt: checks
badger: bets $8
Hero: calls $8
newt: folds
*** RIVER *** [Kh 8h 4c 2s] [7d]
badger: bets $12
Hero: folds
Uncalled bet ($12) returned to badger
badger collected $30.90 from pot
*** SUMMARY ***
Total pot $32.50 | Rake $1.60
Board [Kh 8h 4c 2s 7d]"""

# The hero's seat, what happened, and the hero's cards each time that it did.
_LINES = (
    (_BUTTON, _FOLDS_BUTTON, "As8d KcTh QdTs Ks8s Qh9h Jc9c Td9d 4s4h Ac3c JsTh Ad7c 9h8h"),
    (_BUTTON, _FOLDS_BUTTON, "8c3d Th4s"),
    (_BUTTON, _STEALS, "AhQc 9d9c"),
    (_BIG_BLIND, _FOLDS_BLIND, "Kd9d Qs9s Jh9h Tc8c Ah9c KsTd QcJd 6s6d 5h5c Ad5d 8s7s KhJc"),
    (_BIG_BLIND, _FOLDS_BLIND, "7c2d Js3h 9d4c Qh2s"),
    (_BIG_BLIND, _THREE_BETS, "AsKd QhQd"),
    (_BUTTON, _FOLDS_RIVER, "QhJh Th9h AsKc"),
)


def _hands() -> Iterator[str]:
    dealt = ((seat, line, cards) for seat, line, held in _LINES for cards in held.split())
    for minute, (seat, line, cards) in enumerate(dealt):
        names = ["Hero" if at == seat else name for at, name in enumerate(_NAMES)]
        seats = "\n".join(f"Seat {at}: {name} ($100 in chips)" for at, name in enumerate(names, 1))
        start = _HAND.format(
            number=2001 + minute,
            minute=minute,
            seats=seats,
            sb=names[-2],
            bb=names[-1],
            cards=f"{cards[:2]} {cards[2:]}",
        )
        yield start + line


EXAMPLE = "\n\n\n".join(_hands())
