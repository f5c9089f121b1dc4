"""PokerNow's log: a CSV file that runs backwards, in which every amount is a street's total."""

import re
from collections import Counter
from collections.abc import Iterator

from potmath.histories._phrases import NAME, Phrases, pattern, take_events
from potmath.histories._record import OTHER_GAME, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import cards, time_in, units

_NUMBER = re.compile(r"-- starting hand #(\d{1,9})")
_CODE = re.compile(r"\(id: (\w{1,30})\)")
_LATER_COLUMNS = re.compile(
    r'[,;\t](?:("?)\d{1,20}\1[,;\t])? ?"?\d{4}-\d\d-\d\d[T ]\d\d:[^\n]{0,60}$'
)
# A spreadsheet may put the time, the order or a row's number before the entry.
_EARLIER_COLUMNS = r'(?:"?\d[\dTZ:.+ -]{0,40}+"?[,;\t]){1,3}+'
_MOVED = re.compile(f"({_EARLIER_COLUMNS})(.*)")
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:[\dZ:.+-]{1,30}")
_CHAIR = pattern(r'#(\d{1,4}) (".{1,100}? @ [\w-]+") \({amount}\)')
_SHOWS = re.compile(r'(".{1,100} @ [\w-]+") shows a (.*)')
_NEW_CODE = re.compile(r"changed the ID from ([\w-]+) to ([\w-]+)")
_STARTS, _STACKS, _DEALT = "-- starting hand #", "Player stacks:", "Your hand is "
_HERO = "You are "  # The log never says so. This row is added, for a hand to be read alone.
_HEADING = "entry,at,order"
_PLAYER = Phrases(
    {
        " folds": EventKind.FOLD,
        " checks": EventKind.CHECK,
        r" (?:posts a bet of|calls) {amount}.*\(bomb pot bet\)": EventKind.ANTE,
        " (?:calls|bets|raises)(?: to| with)? {amount}": EventKind.PAY_TO,
        " posts an ante of {amount}": EventKind.ANTE,
        " posts a small blind of {amount}": EventKind.SMALL_BLIND,
        " posts a big blind of {amount}": EventKind.BIG_BLIND,
        " posts a straddle of {amount}": EventKind.STRADDLE,
        " posts a miss(?:ing|ed) small blind of {amount}": EventKind.DEAD,
        " posts a miss(?:ing|ed) big blind of {amount}": EventKind.ENTRY,
        " shows a (.*)": EventKind.SHOW,
        " collected {amount} from pot": EventKind.WIN,
        " collected {amount} from .{0,20}bounty": EventKind.SIDE_WIN,
        " paid {amount} for .{0,20}bounty": EventKind.SIDE_LOSS,
        " (?:wins|gained) {amount}": EventKind.WIN,
    }
)
_TABLE = Phrases(
    {
        "(?i:flop|turn|river):.*{cards}": EventKind.STREET,
        r"(?i:flop|turn|river) \(second \w+\):.*{cards}": EventKind.SECOND_RUN,
        "Uncalled bet of {amount} returned to (.+)": (EventKind.RETURN, NAME),
    }
)


def _entry(row: str) -> str:
    entry = _LATER_COLUMNS.sub("", row.strip()[:2000])
    return entry[1:-1].replace('""', '"') if entry[:1] == entry[-1:] == '"' else entry


def _entry_first(row: str) -> str:
    if not (moved := _MOVED.match(row.lstrip())):
        return row
    time = _TIME.search(moved[1])
    return f"{moved[2]},{time[0]}" if time else moved[2]


def _forwards(rows: list[str]) -> list[str]:
    marks = (_STACKS in row for row in rows if _STACKS in row or _STARTS in row)
    return rows[::-1] if next(marks, True) else rows


def _hands(pieces: Iterator[str]) -> Iterator[str]:
    rows: list[str] = []
    for piece in pieces:
        if piece.lstrip('\n\t "').startswith("entry"):
            yield from _hands_of_log(rows)
            rows = []
        rows += map(_entry_first, filter(None, piece.split("\n")))
    yield from _hands_of_log(rows)


def _hands_of_log(rows: list[str]) -> Iterator[str]:
    hands: list[list[str]] = [[]]
    heroes: Counter[str] = Counter()
    dealt: list[str] = []
    for row in _forwards(rows):
        if _STARTS in row[:24]:
            hands.append([])
            dealt = []
        elif _DEALT in row[:20]:
            dealt = sorted(cards(_entry(row)))
        elif dealt and " shows a " in row and (shown := _SHOWS.match(_entry(row))):
            heroes.update([shown[1]] if sorted(cards(shown[2])) == dealt else [])
        hands[-1].append(row)
    hero = [_HERO + max(heroes, key=heroes.__getitem__)] if heroes else []
    for hand in hands:
        if hand is not hands[0] or any("-- ending hand" in row for row in hand):
            # Without a heading, the rows above "ending hand" would be lost when it is read alone.
            own = [row for row in hand if row != _HEADING and row not in hero]
            yield "\n".join([_HEADING, *hero, *reversed(own)])


def _read(text: str) -> SiteRecord:
    rows = _forwards(text.split("\n"))
    entries = _with_first_codes(list(map(_entry, rows)))
    if not entries[0].startswith(_STARTS):
        raise UnreadableError("Its start is missing.")
    game, _, dealer = entries[0].partition("(dealer: ")
    if "No Limit Texas Hold'em" not in game and ("Limit" in game or "Omaha" in game):
        raise UnreadableError(OTHER_GAME)
    if not any(entry.startswith("-- ending hand") for entry in entries):
        raise UnreadableError("It lacks its last row, “-- ending hand”.")
    time = time_in(rows[0][-60:])
    # Every game counts its hands from 1.
    number = number_in(game, _NUMBER) + (f"-{time:%Y%m%d%H%M%S}" if time else "")
    record = SiteRecord(number_in(game, _CODE) or number, time, events=[(EventKind.FEES, "", 0)])
    stacks = next((entry for entry in entries if entry.startswith(_STACKS)), "")
    record.chairs = [(int(n), name, units(stack)) for n, name, stack in _CHAIR.findall(stacks)]
    record.button = next((n for n, name, _ in record.chairs if dealer.startswith(name)), None)
    take_events(record, [entry[:400] for entry in entries], _PLAYER, _TABLE)
    hero = next((entry.removeprefix(_HERO) for entry in entries if entry.startswith(_HERO)), "")
    hero = _seated_as(hero, record)
    record.events += [(EventKind.DEALT, hero, cards(e)) for e in entries if e.startswith(_DEALT)]
    _shorten_names(record)
    return record


def _with_first_codes(entries: list[str]) -> list[str]:
    """A player who logs in during a hand gets a new code after their name."""
    changes = [_NEW_CODE.search(entry) for entry in entries if entry.startswith("The player ")]
    for change in filter(None, reversed(changes[:20])):
        entries = [entry.replace(f' @ {change[2]}"', f' @ {change[1]}"') for entry in entries]
    return entries


def _seated_as(hero: str, record: SiteRecord) -> str:
    """In other hands of the log, the hero may have another code."""
    name = hero.rpartition(" @ ")[0]
    alike = [seated for _, seated, _ in record.chairs if seated.rpartition(" @ ")[0] == name]
    return alike[0] if len(alike) == 1 else hero


def _shorten_names(record: SiteRecord) -> None:
    """Drops the quotes and the code, which stays only where two players share a name."""
    short = {name: name[1:].rpartition(" @ ")[0] for _, name, _ in record.chairs}
    uses = Counter(short.values())
    names = {name: brief if uses[brief] == 1 else name[1:-1] for name, brief in short.items()}
    record.chairs = [(number, names[name], stack) for number, name, stack in record.chairs]
    record.events = [(kind, names.get(name, name), value) for kind, name, value in record.events]
    for name, brief in names.items():
        record.unread = [line.replace(name, brief) for line in record.unread]


_ROW = r'(?:entry"?[,;\t]"?at\b|-- starting hand #|-- ending hand #)'
SITE = Site(
    "PokerNow",
    _NUMBER,
    _read,
    _hands,
    start='"-- ending hand #',
    line_start=f'"{_ROW}|{_ROW}|{_EARLIER_COLUMNS}"?{_ROW}',
)
