"""Finding the name that best describes what a seat did before the flop."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from potmath.ranges.typical._library import LIBRARY, SEATS, RangeName

# By the number of raises so far and which of them was the seat's own: what the seat now faces,
# what its raise is called, and which raiser the library has it play against.
_USUAL_REPLIES = {
    (1, None): ("raise", "3-bet", 0),
    (2, None): ("squeeze", "4-bet", 1),
    (2, 0): ("3-bet", "4-bet", 1),
    (3, 1): ("4-bet", "5-bet", 0),
    (4, 0): ("5-bet", "call", 1),
}


class VoluntaryAction(NamedTuple):
    """A check, call or raise, with the library's name for the seat and its number."""

    seat: str
    raises: bool
    number: int


class NearestName(NamedTuple):
    """`caveat` says how the action differed from the named one, if it did."""

    name: RangeName
    caveat: str = ""


def library_seats(players: int, in_pot: Collection[int]) -> list[str]:
    """A seat plays as the one with as many players behind it. Heads-up, the button has position.

    Of ten, the first to fold is passed over, so that the others have a name each.
    """
    seats = ["BTN", "BB"] if players == 2 else list(SEATS[-players:])
    if players > len(SEATS):
        spare = next((place for place in range(len(SEATS) - 2) if place + 1 not in in_pot), 0)
        seats.insert(spare, seats[spare])
    return seats


def fit(number: int, steps: Sequence[VoluntaryAction]) -> NearestName | None:
    """The name for the seat's last action, or failing that for an earlier one."""
    found = None
    for count, step in enumerate(steps):
        if step.number != number:
            continue
        latest = _fit_step(step, steps[:count], found)
        if latest and latest.name in LIBRARY:
            found = latest
        elif found:
            found = NearestName(found.name, "The player's later actions did not narrow it.")
        else:
            first_in = RangeName(step.seat, "open" if step.raises else "limp")
            found = NearestName(first_in, "It ignores the players who had acted before.")
    return found if found and found.name in LIBRARY else None


def _fit_step(
    step: VoluntaryAction, before: Sequence[VoluntaryAction], shown: NearestName | None
) -> NearestName | None:
    if shown:
        return _reply(step, before, shown)
    raisers = [each.seat for each in before if each.raises]
    callers = [each.seat for each in before if not each.raises]
    if not raisers:
        return _unraised(step, callers)
    if len(raisers) > 1:
        name = RangeName(step.seat, "cold 4-bet" if step.raises else "cold-call 3-bet")
        return NearestName(name, "The player faced more than a 3-bet." if len(raisers) > 2 else "")
    caveat = "" if before[0].raises else "The raise came after a limp."
    if before[-1].raises:
        return NearestName(
            RangeName(step.seat, "3-bet" if step.raises else "call", raisers[0], "open"), caveat
        )
    name = RangeName(step.seat, "squeeze" if step.raises else "overcall", raisers[0], "open")
    return NearestName(name, caveat or ("More than one player had called." if callers[1:] else ""))


def _unraised(step: VoluntaryAction, limpers: Sequence[str]) -> NearestName:
    if not limpers:
        return NearestName(RangeName(step.seat, "open" if step.raises else "limp"))
    action = "raise" if step.raises else "check" if step.seat == "BB" else "call"
    caveat = "More than one player had limped." if limpers[1:] else ""
    return NearestName(RangeName(step.seat, action, limpers[0], "limp"), caveat)


def _reply(
    step: VoluntaryAction, before: Sequence[VoluntaryAction], shown: NearestName
) -> NearestName | None:
    """The seat has acted already, and somebody has raised since."""
    raisers = [each.seat for each in before if each.raises]
    seat = step.seat
    usual = _USUAL_REPLIES.get((len(raisers), raisers.index(seat) if seat in raisers else None))
    if usual is None:
        # Among several raisers, only the top of a range goes on.
        top = RangeName(seat, "4-bet", raisers[1], "3-bet") if seat in raisers[:-1][:1] else None
        return top and NearestName(top, "The player faced more than one re-raise.")
    faced, reraise, rival = usual
    name = RangeName(seat, reraise if step.raises else "call", raisers[rival], faced)
    first_raise = next(count for count, each in enumerate(before) if each.raises)
    if faced == "3-bet" and not before[first_raise + 1].raises:
        squeezed = name._replace(faced="squeeze")
        name = squeezed if squeezed in LIBRARY else name
    elif faced == "squeeze":
        name = name._replace(opener=raisers[0])
    if name not in LIBRARY:
        return None
    # The reply is the library's own only if it continues the range that the seat had shown.
    expected = LIBRARY[name].before == shown.name and len(set(raisers)) <= 2
    others = {each.seat for each in before} - set(name.seats)
    if expected and len(others) <= (name.faced == "squeeze" and not name.opener):
        return NearestName(name, shown.caveat)
    return NearestName(name, shown.caveat or "Other players were in the pot too.")
