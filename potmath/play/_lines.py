"""A line of play, like `check, bet 75%, call, 9c`."""

import re

from potmath.cards._deck import Card
from potmath.cards._reading import read_cards
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import short_enough
from potmath.play._amounts import read_size
from potmath.play._moves import WrittenMove
from potmath.play._sizes import ALL_IN, Size

LONGEST_LINE = 600

_KINDS = {"x": "check", "f": "fold", "c": "call", "b": "bet", "r": "raise"}
_STEP = re.compile(
    r"""(?<![^\s,;/>-])(?:
      (?P<card>(?:10|[2-9tjqka])[shdc♠♥♦♣]\ufe0f?)(?![^\s,;/>-])
    | (?P<shove>all[ -]?in|jams?|shoves?)\b
    | (?P<checked>check[ /-]?(?=raise|call)|check-(?=fold)|x[/-]?(?=[rc](?![a-z])))?
      (?:
        (?:(?<!-)c-?(?=bet)|re-?(?=raise))?(?P<word>check|fold|call|bet|raise)s?(?![a-z])
      | (?P<letter>[xfc](?![^\s,;/>-])|[br](?![a-z]))
      )
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_GAP = " \t\r\n,;/>-"


def read_line(text: str, warn: Warn) -> list[WrittenMove | Card]:
    """Actions and cards, in order.

    >>> [step.kind for step in read_line("x b 2/3 raises to 3x, call", print)]
    ['check', 'bet', 'raise', 'call']
    """
    text = short_enough(text, LONGEST_LINE)
    starts = list(_STEP.finditer(text))
    if lead := text[: starts[0].start() if starts else None].strip(_GAP):
        raise _unknown(lead)
    steps: list[WrittenMove | Card] = []
    joinable = False
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        end = following.start() if following else len(text)
        whole, rest = text[start.start() : end].strip(_GAP), text[start.end() : end]
        amount = re.sub(r"^(?i:to)\b ?", "", rest.strip().rstrip(_GAP))
        kind = (start["word"] or _KINDS.get((start["letter"] or "").lower(), "")).lower()
        if amount and kind not in ("bet", "raise", "call"):
            raise _unknown(amount.strip(_GAP))
        if start["card"]:
            steps += read_cards(start["card"])
        elif start["shove"] and joinable and isinstance(last := steps[-1], WrittenMove):
            steps[-1] = last._replace(size=ALL_IN, text=f"{last.text} {whole}")
        else:
            by, size = _sizes("all-in" if start["shove"] else amount, kind, warn)
            steps.append(WrittenMove(kind, size, whole, bool(start["checked"]), by))
        joinable = kind in ("bet", "raise", "call") and rest.strip().lower() in ("", "to")
    return steps


def _sizes(amount: str, kind: str, warn: Warn) -> tuple[Size | None, Size | None]:
    """What a raise adds, if that is given too, and the action's size."""
    by, _, total = amount.lower().partition(" to ")
    if kind == "raise" and total:
        return read_size(by, warn), read_size(total, warn)
    return None, read_size(amount, warn) if amount else None


def _unknown(text: str) -> InputError:
    return InputError(f"{quoted(text)} is not an action. Write them like: check, bet 75%, call.")
