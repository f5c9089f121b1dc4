"""Makes a hand of a site's record, or says why it cannot."""

from contextlib import suppress
from functools import lru_cache, partial

from potmath.histories._hand import Hand
from potmath.histories._keys import key_of
from potmath.histories._money import TABLE, BySeat, Stated, award, count
from potmath.histories._parts import Payment, Post, PostKind, Seat
from potmath.histories._playing import PlayedOut
from potmath.histories._record import (
    CUT_OFF,
    OTHER_GAME,
    Event,
    EventKind,
    SiteRecord,
    UnreadableError,
)
from potmath.histories._seating import Seating, seat
from potmath.histories._values import chips
from potmath.play import Stakes

_POSTS, _MOVES, _CARDS, _AMOUNTS = range(4)
_GROUPS = (
    dict.fromkeys(EventKind, _AMOUNTS)
    | dict.fromkeys(
        (EventKind.ANTE, EventKind.SMALL_BLIND, EventKind.BIG_BLIND, EventKind.STRADDLE), _POSTS
    )
    | dict.fromkeys((EventKind.ENTRY, EventKind.DEAD), _POSTS)
    | dict.fromkeys(
        (EventKind.FOLD, EventKind.CHECK, EventKind.CALL, EventKind.PAY, EventKind.PAY_TO), _MOVES
    )
    | dict.fromkeys((EventKind.MATCH, EventKind.CAP, EventKind.STREET), _MOVES)
    | dict.fromkeys(
        (
            EventKind.DEALT,
            EventKind.SHOW,
            EventKind.SECOND_RUN,
            EventKind.THIRD_RUN,
            EventKind.BOARD,
        ),
        _CARDS,
    )
)
_new_seat = partial(tuple.__new__, Seat)  # twice as quick as the class
_CASH_OUTS = {EventKind.CASH_OUT: 1, EventKind.SOLD: 1, EventKind.CASH_OUT_COST: -1}
_SIDE_BETS = {EventKind.SIDE_WIN: 1, EventKind.SIDE_LOSS: -1}


def hand_of(site: str, record: SiteRecord, text: str) -> Hand:
    """Raises `UnreadableError` unless the hand is whole and adds up."""
    try:
        return _hand_of(site, record, record.events, text)
    except UnreadableError:
        if record.other_reading:
            with suppress(UnreadableError):
                return _hand_of(site, record, record.other_reading, text)
        raise


def _hand_of(site: str, record: SiteRecord, events: list[Event], text: str) -> Hand:
    groups: tuple[list[Event], ...] = [], [], [], []
    for event in events:
        groups[_GROUPS[event[0]]].append(event)
    posts, moves, seen, amounts = groups
    if not amounts and not record.needs_award:
        raise UnreadableError(CUT_OFF)

    seating = seat(record, posts, moves)
    seats = {name: place for place, name in enumerate(seating.names)}
    stated = _stated(amounts, seats)
    added = stated.get(EventKind.ADDED, {}).get(TABLE, 0)
    cards = _hole_cards(seen, seats)
    play = PlayedOut(seating, moves, added, record.rounding)
    if cap := play.cap:
        seating = seating._replace(stacks=[min(stack, cap) for stack in seating.stacks])
        play = PlayedOut(seating, [move for move in moves if move[0] is not EventKind.CAP], added)
    runouts = _runouts(play, seen, cards)
    dead = [0] * len(seats)
    for place, kind, amount in seating.posts:
        dead[place] += amount if kind == "dead" else 0
    nets = [-paid - lost for paid, lost in zip(play.put_in, dead, strict=True)]

    if EventKind.FINISH in stated:
        ends = stated[EventKind.FINISH].items()
        stated[EventKind.WIN] = {
            s: end - seating.stacks[s] - nets[s] + play.overpaid[s] for s, end in ends
        }
    elif record.needs_award:
        stated[EventKind.WIN] = award(play, cards, stated.get(EventKind.MUCK, {}), runouts)
    money = count(record, play, stated)
    cash_outs, side_bets = _balances(stated, _CASH_OUTS), _balances(stated, _SIDE_BETS)
    for payments in money.returned, money.wins, cash_outs, side_bets:
        for place, amount in payments.items():
            nets[place] += amount

    names, stacks = seating.names, map(chips, seating.stacks)
    bounties = [record.bounties.get(name, 0) for name in names] if record.bounties else []
    columns = zip(names, stacks, cards, map(chips, nets), strict=True)
    live, places = play.betting.live, tuple(map(_new_seat, columns))
    number = record.id if record.numbered else ""
    return Hand(
        site=site,
        bounties=tuple(map(chips, bounties)) if any(bounties) else (),
        id=record.id,
        time=record.time,
        tournament=record.tournament,
        currency="" if record.tournament else record.currency,
        stakes=_stakes(seating, posts),
        seats=places,
        button=seating.button,
        hero=seats.get(record.hero or _dealt_to(seen)),
        posts=_posts(seating.posts),
        added=chips(added),
        streets=tuple(map(tuple, play.streets)),
        runouts=runouts,
        showdown=tuple(live) if len(live) > 1 else (),
        returned=next(iter(_payments(money.returned)), None),
        pot=chips(money.pot),
        rake=chips(money.rake),
        wins=_payments(money.wins),
        cash_outs=_payments(cash_outs),
        text=text,
        key=key_of(site, number, places, play.streets, runouts[0]),
        side_bets=_payments(side_bets),
    )


def _stated(amounts: list[Event], seats: dict[str, int]) -> Stated:
    stated: Stated = {}
    for kind, name, amount in amounts:
        if name and name not in seats:
            if amount:
                raise UnreadableError("A player who was not dealt in is paid.")
            continue
        by_seat, place = stated.setdefault(kind, {}), seats.get(name, TABLE)
        by_seat[place] = by_seat.get(place, 0) + amount
    return stated


def _hole_cards(seen: list[Event], seats: dict[str, int]) -> list[str]:
    cards = [""] * len(seats)
    for _, name, shown in seen:
        if name in seats:
            if len(shown) > 4:
                raise UnreadableError(OTHER_GAME)
            known = cards[seats[name]]
            known += "".join([card for card in (shown[:2], shown[2:]) if card not in known])
            if len(known) > 4:
                raise UnreadableError("A player shows other cards than they were dealt.")
            cards[seats[name]] = known
    return cards


def _dealt_to(seen: list[Event]) -> str:
    names = {name for kind, name, cards in seen if kind is EventKind.DEALT and cards}
    return names.pop() if len(names) == 1 else "Hero" if "Hero" in names else ""


def _runouts(play: PlayedOut, seen: list[Event], cards: list[str]) -> tuple[str, ...]:
    later: dict[EventKind, str] = {}
    for kind, _, dealt in seen:
        if kind is EventKind.BOARD:
            play.run_out(dealt)
        elif kind is EventKind.SECOND_RUN or kind is EventKind.THIRD_RUN:
            later[kind] = later.get(kind, "") + dealt
    board = play.board
    if len(board) < 10 and len(play.betting.live) > 1:
        raise UnreadableError(CUT_OFF)
    for dealt in later.values():
        if len(dealt) not in (2, 4, 10) or len(board) < 10:
            raise UnreadableError("Its second board cannot be read.")
        if any(play.streets[-min(len(dealt) // 2, 3) :]):
            raise UnreadableError("It is played on two boards at once.")
    every = "".join((board, *cards, *later.values()))
    if len(set(zip(every[::2], every[1::2], strict=True))) * 2 < len(every):
        raise UnreadableError("A card is dealt twice.")
    return board, *[board[: 10 - len(dealt)] + dealt for dealt in later.values()]


def _balances(stated: Stated, signs: dict[EventKind, int]) -> BySeat:
    paid: BySeat = {}
    for kind, sign in signs.items():
        if kind in stated:
            for place, amount in stated[kind].items():
                paid[place] = paid.get(place, 0) + sign * amount
    return paid


def _payments(amounts: BySeat) -> tuple[Payment, ...]:
    return tuple(map(_payment, amounts.items())) if amounts else ()


@lru_cache(1 << 14)
def _payment(paid: tuple[int, int]) -> Payment:
    return Payment(paid[0], chips(paid[1]))


def _stakes(seating: Seating, posts: list[Event]) -> Stakes:
    antes = [amount for kind, _, amount in posts if kind is EventKind.ANTE]
    straddles = [amount for _, kind, amount in seating.posts if kind == "straddle"]
    ante, big_blind_ante = (0, antes[0]) if len(antes) == 1 else (max(antes, default=0), 0)
    forced = ante, big_blind_ante, max(straddles, default=0)
    return _shared_stakes(seating.small_blind, seating.big_blind, *forced)


@lru_cache(1 << 10)
def _shared_stakes(*amounts: int) -> Stakes:
    return Stakes(*map(chips, amounts))


@lru_cache(1 << 10)
def _posts(posts: tuple[tuple[int, PostKind, int], ...]) -> tuple[Post, ...]:
    return tuple(Post(place, kind, chips(amount)) for place, kind, amount in posts)
