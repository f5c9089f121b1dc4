"""partypoker and its network, in the older format and in the one that ends with balances."""

import re
from datetime import datetime

from potmath.histories._phrases import (
    Phrases,
    button_in,
    lines_of,
    pattern,
    split_at,
    take_chairs,
    take_events,
)
from potmath.histories._reasons import not_this_game
from potmath.histories._record import EventKind, SiteRecord
from potmath.histories._sites import eights
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import UNITS, blinds_in, currency_in, time_of

_GAME = re.compile(r"\bNL (?:Texas )?Hold ?'?em|Texas Hold ?'?em Game Table \(NL\)", re.IGNORECASE)
_TIME = re.compile(r"([A-Z][a-z]+) (\d\d?),? (\d\d?):(\d\d):(\d\d) \S+ (\d{4})")
# A win is the last line, so its amount counts only where something shows that it is whole.
_WHOLE = r"(?:\)| chips| from| with|(?<=[^\d.,])\.?$|(?<=[.,]\d\d)\.?$)"
_PLAYER = Phrases(
    {
        r" raises [\[(]?{ignored}[\])]? to {amount}": EventKind.PAY_TO,
        " calls {amount}": EventKind.CALL,
        rf" posts big blind ?\+ ?dead{eights.PAID}": EventKind.ENTRY,
        rf" wins \(?{{amount}}{_WHOLE}": EventKind.WIN,
    }
    | eights.PLAYER
)
_TABLE = Phrases(eights.TABLE)
_BALANCE = r" balance [^\[]*?collected {amount}, [^\[]*(?:{cards})?"
_BALANCES = Phrases(
    {
        f" Cashed out +{_BALANCE[1:]}": (EventKind.SOLD, EventKind.SHOW),
        _BALANCE: (EventKind.WIN, EventKind.SHOW),
        r" balance [^\[]*{cards}": EventKind.SHOW,
    }
)
_TOTALS = Phrases({"Main Pot.* Rake: (.*)": EventKind.FEES, "Board: {cards}": EventKind.BOARD})
_JOINED = pattern(r"(.+) (?:posts (?:small|big) blind|folds$)")
_EXACT_CHIPS = 2**24  # The site prints chips from 32-bit floats, which round anything larger.
_POSTS = EventKind.ANTE, EventKind.SMALL_BLIND, EventKind.BIG_BLIND


def _read(text: str) -> SiteRecord:
    lines = lines_of(text.replace(" is sitting out", " is sitting out\n"))  # A Mac omits the break.
    game = " ".join(lines[1:2])
    if len(lines) > 2 and not _GAME.search(game):
        raise not_this_game(game)
    tournament = "Trny" in game or "Tourn" in game
    record = SiteRecord(
        number_in(lines[0], eights.NUMBER),
        _time(game),
        tournament,
        blinds=blinds_in(game.partition("Blinds")[2] or game),
        button=button_in(lines[2:5]),
        wins_hold_returns=True,
        colon_is_chat=True,
    )
    rest = take_chairs(record, lines, eights.CHAIR)
    record.currency = currency_in(game.partition(" - ")[0]) or currency_in(
        lines[-len(rest) - 1][-12:]
    )
    play, summary = split_at("** Summary **", rest)
    seated = {chair[1] for chair in record.chairs}
    joined = {found[1] for line in play if (found := _JOINED.match(line)) and ": " not in line}
    newcomers = sorted(name for name in joined - seated if f"{name} has joined the table." in play)
    record.chairs += [(0, name, 0) for name in newcomers]
    take_events(record, play, _PLAYER, _TABLE)
    paid = any(event[0] is EventKind.WIN for event in record.events)
    take_events(record, () if paid else summary, _BALANCES, _TOTALS)
    if tournament:
        _post_unprinted_blinds(record, dead_small="There is no Small Blind" in text)
        if (chips := sum(stack for _, _, stack in record.chairs)) > _EXACT_CHIPS * UNITS:
            record.rounding = 4 * chips // _EXACT_CHIPS
    else:
        _seat_newcomers(record)
    return record


def _time(game: str) -> datetime | None:
    found = _TIME.search(game)
    return found and time_of(*found.group(6, 1, 2, 3, 4, 5))


def _post_unprinted_blinds(record: SiteRecord, *, dead_small: bool) -> None:
    if any(event[0] in _POSTS[1:] for event in record.events):
        return
    antes = {name: amount for kind, name, amount in record.events if kind is EventKind.ANTE}
    ring = [chair for chair in record.from_button() if chair[2]]
    posters = ring[::-1] if len(ring) == 2 else ring
    blinds = list(zip(_POSTS[1:], record.blinds, strict=True))
    for (kind, blind), (_, name, stack) in zip(
        blinds[dead_small:], ring if dead_small else posters, strict=False
    ):
        record.events.append((kind, name, min(blind, stack - antes.get(name, 0))))


def _seat_newcomers(record: SiteRecord) -> None:
    """One who joins as the hand starts has no chair or no stack, and is given the deepest."""
    deepest = max(chair[2] for chair in record.chairs)
    acts = EventKind.FOLD, EventKind.CHECK, EventKind.CALL, EventKind.PAY, EventKind.PAY_TO
    turns = list(dict.fromkeys(name for kind, name, _ in record.events if kind in acts))
    turns += [name for kind, name, _ in record.events if kind in _POSTS and name not in turns]
    numbers = {name: 2 * number for number, name, _ in record.chairs}
    for before, name in zip(turns[-1:] + turns, turns, strict=False):
        numbers[name] = numbers.get(name) or numbers.get(before, 0) + 1
    record.chairs = [(numbers[name], name, stack or deepest) for _, name, stack in record.chairs]
    record.button = record.button and 2 * record.button


SITE = Site(
    "partypoker",
    eights.NUMBER,
    _read,
    start=r"\*\*\*\*\* Hand History [Ff]or Game",
)
