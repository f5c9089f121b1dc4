"""Kept verdicts in words."""

from potmath._app.views.formats import fixed, in_unit, number
from potmath.cards import Card, parse_cards
from potmath.leaks import Entry, Verdict

_DOING = {"bet": "betting", "raise": "raising to"}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"


def blinds(amount: float) -> str:
    """A loss, to the places that its error can bear."""
    return in_unit(fixed(amount, 2 if amount < 1 else 1), "bb")


def per_100(rate: float) -> str:
    return fixed(rate, 2 if rate < 1 else 1)


def action(text: str, *, doing: bool = False) -> str:
    """`raise to 7.5`, or with `doing`, `raising to 7.5`."""
    kind, _, amount = text.partition(" ")
    verb = _DOING.get(kind, f"{kind}ing") if doing else kind.replace("raise", "raise to")
    return f"{verb} {number(float(amount), 1)}" if amount else verb


def when(verdict: Verdict) -> str:
    return "before the flop" if verdict.street == "preflop" else f"on the {verdict.street}"


def cost(verdict: Verdict) -> str:
    done = action(verdict.action, doing=True).capitalize()
    return f"{done} {when(verdict)} cost {blinds(verdict.loss)}."


def cards(entry: Entry) -> list[Card]:
    return sorted(parse_cards(entry.hand.cards), reverse=True)


def day(time: str) -> str:
    """From ISO 8601.

    >>> day("2025-03-01T20:15:00")
    '1 Mar 2025'
    """
    return time and f"{int(time[8:10])} {_MONTHS.split()[int(time[5:7]) - 1]} {time[:4]}"
