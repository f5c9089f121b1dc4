"""Who was dealt in, in what order, and what each post counts as."""

from functools import lru_cache
from typing import NamedTuple

from potmath.histories._parts import PostKind
from potmath.histories._record import Event, EventKind, SiteRecord, UnreadableError
from potmath.play._pots import TABLE_SIZES


class Seating(NamedTuple):
    """The table before the deal, in units, with the big blind last."""

    names: list[str]
    stacks: list[int]
    button: int
    posts: tuple[tuple[int, PostKind, int], ...]
    small_blind: int
    big_blind: int


def seat(record: SiteRecord, posts: list[Event], moves: list[Event]) -> Seating:
    stacks = {name: stack for _, name, stack in record.chairs}
    if len(stacks) < len(record.chairs) or "" in stacks:
        raise UnreadableError("Its players cannot be told apart by name.")
    # Sites mark those who sit out in many ways, but all who are dealt in post or act.
    playing = {event[1] for event in posts + moves} - {""}
    if not playing <= stacks.keys():
        raise UnreadableError("A player who has no seat takes part.")
    ring = [name for _, name, stack in record.from_button() if name in playing and stack > 0]
    if len(ring) not in TABLE_SIZES:
        raise UnreadableError(
            f"It needs {TABLE_SIZES[0]} to {TABLE_SIZES[-1]} players, and has {len(ring)}."
        )

    smalls = {name: amount for kind, name, amount in posts if kind is EventKind.SMALL_BLIND}
    last = ring.index(_big_blind(ring, posts, smalls))
    names = ring[last + 1 :] + ring[: last + 1]
    small, big = _blinds(record, names, stacks, posts, moves)
    # With a dead small blind, the button is next to the big blind.
    dead_small = names[-2] not in smalls and names[-2] == ring[-1]
    button = len(names) - (2 if dead_small or len(names) == 2 else 3)
    try:
        places = tuple([(kind, names.index(name), amount) for kind, name, amount in posts])
    except ValueError:
        raise UnreadableError("A player with no chips posts a blind.") from None
    counted = _counted(places, len(names), big, dead_antes=record.dead_antes)
    return Seating(names, [stacks[name] for name in names], button, counted, small, big)


def _big_blind(ring: list[str], posts: list[Event], smalls: dict[str, int]) -> str:
    """Newcomers and straddlers can post one too, and a seat all-in for its ante posts none."""
    bigs = [name for kind, name, _ in posts if kind is EventKind.BIG_BLIND and name in ring]
    after_small = [ring[(ring.index(name) + 1) % len(ring)] for name in smalls if name in ring]
    likeliest = [name for name in after_small if name in bigs] or sorted(bigs, key=ring.index)
    return (likeliest or after_small or [ring[len(ring) > 2]])[0]


def _blinds(
    record: SiteRecord,
    names: list[str],
    stacks: dict[str, int],
    posts: list[Event],
    moves: list[Event],
) -> tuple[int, int]:
    """What was posted, unless a seat was short: then what the heading or the first call says."""
    small = big = put_in = 0
    for kind, name, amount in posts:
        put_in += amount if name == names[-1] else 0
        if kind is EventKind.SMALL_BLIND and name == names[-2]:
            small = amount
        elif kind is EventKind.BIG_BLIND and name == names[-1]:
            big = amount
    if not big or put_in >= stacks[names[-1]]:
        big = max(big, record.blinds[1] or _first_call(moves, names[-2], small) or 2 * small)
    if not (big := big or max((amount for _, _, amount in posts), default=0)):
        raise UnreadableError("It has no blinds or antes.")
    return min(record.blinds[0] if big == record.blinds[1] else small or big // 2, big), big


def _first_call(moves: list[Event], small_blind: str, small: int) -> int:
    kind, name, amount = next((m for m in moves if m[0] is not EventKind.FOLD), (None, "", 0))
    return amount + small * (name == small_blind) if kind is EventKind.CALL else 0


@lru_cache(1 << 10)  # Most hands of a session have the same posts.
def _counted(
    posts: tuple[tuple[EventKind, int, int], ...], seats: int, big: int, *, dead_antes: bool
) -> tuple[tuple[int, PostKind, int], ...]:
    antes = sum(kind is EventKind.ANTE for kind, _, _ in posts)
    live = [0] * seats
    counted: list[tuple[int, PostKind, int]] = []
    for kind, place, amount in posts:
        parts: list[tuple[PostKind, int]]
        if kind is EventKind.ANTE:
            parts = [("ante" if antes > 1 and not dead_antes else "dead", amount)]
        elif kind is EventKind.SMALL_BLIND and place == seats - 2:
            parts = [("small blind", amount)]
        elif kind is EventKind.BIG_BLIND and place == seats - 1:
            parts = [("big blind", amount)]
        elif kind is EventKind.STRADDLE or (kind is EventKind.BIG_BLIND and amount >= 2 * big):
            parts = [("straddle", amount - live[place])]
        elif kind is EventKind.BIG_BLIND or (kind is EventKind.ENTRY and amount >= big):
            parts = [("live", min(amount, big)), ("dead", amount - big)]
        else:
            parts = [("dead", amount)]
        for part, paid in parts:
            if paid > 0:
                counted.append((place, part, paid))
                live[place] += 0 if part in ("ante", "dead") else paid
    return tuple(counted)
