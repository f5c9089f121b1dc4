"""The Poker Hand History format: TOML, with one hand in a .phh file and many in a .phhs."""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from potmath.errors import quoted
from potmath.histories._record import OTHER_GAME, Event, EventKind, SiteRecord, UnreadableError
from potmath.histories._sites.site import Site, number_in
from potmath.histories._values import cards, currency_in, time_of, units_of_field

_KEYS = (
    "variant|ante_trimming_status|antes|blinds_or_straddles|min_bet|starting_stacks|actions"
    "|players|finishing_stacks|winnings|hand|level|currency|year|month|day|time"
)
_HEADING = r"\[[\w.\"' -]{1,80}\](?=\s{1,9}\w{1,40} ?=)"
_NUMBER = re.compile(r"^ *hand *= *['\"]?([\w-]{1,40})", re.MULTILINE)
_VARIANT = re.compile(r"[FPN][A-Z\d/]{1,5}")
_ACTION = re.compile(r"(?:d (db)|(?:d (dh) )?p(\d\d?)(?: (f|cc|cbr|sm))?)(?: (\S{1,40}))?")


def _hands(pieces: Iterator[str]) -> Iterator[str]:
    """The text is cut at each field. A heading, or a field met again, starts a new hand."""
    fields: dict[str, str] = {}
    for piece in pieces:
        key = piece.partition("=")[0].strip()
        if fields and (key.startswith("[") or key in fields):
            yield "".join(fields.values())
            fields = {}
        fields[key] = piece
    yield "".join(fields.values())


def _read(text: str) -> SiteRecord:
    try:
        fields = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise UnreadableError("Its TOML is damaged or cut off.") from None
    while len(fields) == 1 and isinstance(inner := next(iter(fields.values())), dict):
        fields = inner
    if (variant := str(fields.get("variant", "NT")).strip().upper()) != "NT":
        strange = f"The variant {quoted(variant)} is not understood."
        raise UnreadableError(OTHER_GAME if _VARIANT.fullmatch(variant) else strange)
    if "variant" not in fields or not isinstance(actions := fields.get("actions"), list):
        raise UnreadableError("It lacks its variant or its actions.")
    stacks = _amounts(fields, "starting_stacks")
    names = [str(name) for name in _each(fields, "players", len(stacks))]
    names = [name or f"p{n}" for n, name in enumerate(names or [""] * len(stacks), 1)]
    day = [str(fields.get(key)) for key in ("year", "month", "day")]
    clock = [*str(fields.get("time", "")).partition(".")[0].split(":"), "", ""][:3]
    record = SiteRecord(
        number_in(text, _NUMBER),
        time_of(*day, *clock),
        tournament="level" in fields,
        currency=currency_in(f"{fields.get('currency')} {fields.get('currency_symbol')}"),
        button=len(stacks),
        chairs=list(zip(range(1, len(stacks) + 1), names, stacks, strict=True)),
        numbered=False,
    )
    antes, blinds = _amounts(fields, "antes"), _amounts(fields, "blinds_or_straddles")
    _post(record, antes, blinds, trimmed=fields.get("ante_trimming_status") is True)
    record.events += _events(actions, names)
    finishes, wins = (_amounts(fields, k, len(stacks)) for k in ("finishing_stacks", "winnings"))
    kind, results = (EventKind.FINISH, finishes) if finishes else (EventKind.WIN, wins)
    record.events += [(kind, name, result) for name, result in zip(names, results, strict=False)]
    record.wins_hold_returns, record.needs_award = bool(finishes), not any(results)
    return record


def _each(fields: dict[str, Any], key: str, players: int | None) -> list[Any]:
    """A field's list. It must be there unless `players` says how long it is."""
    values = fields.get(key, [] if players else None)
    if not isinstance(values, list) or len(values) not in (
        (0, players) if players else range(1, 11)
    ):
        raise UnreadableError(f"Its {key} is not a list with an entry for each player.")
    return values


def _amounts(fields: dict[str, Any], key: str, players: int | None = None) -> list[int]:
    return [units_of_field(value, key) for value in _each(fields, key, players)]


def _post(record: SiteRecord, antes: list[int], blinds: list[int], *, trimmed: bool) -> None:
    """Trimmed antes are matched, as bets are. Otherwise a short stack can win them all."""
    chairs = record.chairs[::-1] if len(record.chairs) == 2 else record.chairs
    if not 2 <= len(chairs) == len(antes) == len(blinds) or min(antes) < 0:
        raise UnreadableError("Its antes and blinds do not match its players.")
    antes = [min(ante, stack) for ante, (_, _, stack) in zip(antes, chairs, strict=True)]
    most = sorted(antes)[-2 if trimmed else -1]
    record.dead_antes = not trimmed and min(antes) < most
    posted = []
    for place, ((_, name, stack), ante, blind) in enumerate(
        zip(chairs, antes, blinds, strict=True)
    ):
        kind = (EventKind.SMALL_BLIND, EventKind.BIG_BLIND, EventKind.STRADDLE)[min(place, 2)]
        paid = min(ante, most)
        posted.append(min(abs(blind), stack - paid))
        posts = (
            (EventKind.ANTE, name, paid),
            (EventKind.ENTRY if blind < 0 else kind, name, posted[-1]),
        )
        record.events += [post for post in posts if post[2]]
    # In this format, a short big blind is called for no more than the most that was posted.
    record.blinds = blinds[0], max(posted[:2])


def _events(actions: list[Any], names: list[str]) -> Iterator[Event]:
    board = 0
    for action in actions:
        if not (words := " ".join(str(action).partition("#")[0].split())):
            continue
        found = _ACTION.fullmatch(words)
        if not found or not 1 <= int(found[3] or 1) <= len(names):
            raise UnreadableError(f"{quoted(words)} is not an action in no-limit hold'em.")
        name, verb, value = names[int(found[3] or 1) - 1], found[2] or found[4], found[5] or ""
        if found[1]:
            yield EventKind.STREET if board < 10 else EventKind.SECOND_RUN, "", cards(value)
            board += len(value)
        elif verb == "cbr":
            yield EventKind.PAY_TO, name, units_of_field(value, "actions")
        elif verb in ("f", "cc"):
            yield EventKind.FOLD if verb == "f" else EventKind.MATCH, name, 0
        else:
            yield (EventKind.SHOW, name, cards(value)) if value else (EventKind.MUCK, name, 0)


SITE = Site(
    "PHH",
    _NUMBER,
    _read,
    _hands,
    start=r"""variant(?<!_variant) ?= ?["']""",
    line_start=rf"""(?:{_KEYS}) *+= *+[\["'\dtf]|{_HEADING}""",
)
