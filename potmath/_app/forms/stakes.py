"""Fields for the blinds and antes. A form that has them can take amounts in big blinds."""

import re
from fractions import Fraction

from potmath._app.forms.amounts import Amount, note_unit
from potmath._app.forms.form import Field, Form
from potmath._app.views.formats import counted, number
from potmath.errors import InputError, quoted
from potmath.numbers import tidy
from potmath.play import Size, Stakes, read_size


def in_chips(size: Size, form: Form) -> Size:
    """Big blinds as chips, since this form knows what one is."""
    if size.unit == "bb":
        return Size.chips(size.number * form[BIG_BLIND])
    note_unit(size, form)
    return size


def chips_of(size: Size, form: Form) -> Fraction:
    if size.kind != "chips":
        raise InputError(f"{quoted(str(size))} is not an amount. Write it like 20 or 20bb.")
    return in_chips(size, form).number


def _level(text: str, form: Form) -> list[Fraction]:
    """The blinds and any ante in `200/400`, `200/400/50` or `200/400 (50)`. Otherwise nothing."""
    found = re.fullmatch(
        r"([^/]+)/([^/(]+?)(?:(?:/|,? ante:? | ?\((?:ante )?)([^/()]+)\)?)?", tidy(text)
    )
    if not found or re.search("chip|pot", found[0]):
        return []
    level = []
    for part in filter(None, found.groups()):
        size = read_size(part, form.warn)
        if size.kind != "chips":
            raise InputError(f"{quoted(text)} is not a level. Write it like 200/400.")
        note_unit(size, form)
        level.append(size.number)
    if not level[1] >= level[0] > 0:
        raise InputError(f"{quoted(text)} is not a level. The small blind comes first: 200/400.")
    return level


class _BigBlind(Amount):
    """One amount, or a level as a lobby writes it."""

    def read(self, text: str, form: Form) -> Fraction:
        level = _level(text, form)
        return level[1] if level else super().read(text, form)

    def describe(self, value: Fraction, form: Form) -> str:
        if not (level := _level_stakes(form)):
            return super().describe(value, form)
        antes = {"an ante": level.ante, "a big blind ante": level.big_blind_ante}
        extra = "".join(f", {name} of {number(chips)}" for name, chips in antes.items() if chips)
        return f"Blinds of {number(level.small_blind)} and {number(value)}{extra}"


class _Forced(Field[Fraction]):
    """Chips, or a share of the big blind."""

    def read(self, text: str, form: Form) -> Fraction:
        if re.fullmatch(r"\d ?/ ?\d\d?", tidy(text)) or not (level := _level(text, form)):
            size = read_size(text, form.warn)
            is_share = size.kind == "pot" and "pot" not in text.lower()
            return size.number * form[BIG_BLIND] if is_share else chips_of(size, form)
        if self.name != SMALL_BLIND.name or level[1:] != [form[BIG_BLIND]]:
            raise InputError(f"{quoted(text)} is a whole level. Write it under Big blind.")
        return level[0]

    def describe(self, value: Fraction, _form: Form) -> str:
        return counted(value, "chip", 3)


BIG_BLIND = _BigBlind("big_blind", "Big blind", "Or both, like 200/400.", default="1", folded=True)
SMALL_BLIND = _Forced(
    "small_blind", "Small blind", "Half the big blind if blank.", optional=True, folded=True
)
ANTE = _Forced(
    "ante", "Ante", "From every seat, like 50, or 10% of the big blind.", optional=True, folded=True
)
BIG_BLIND_ANTE = _Forced(
    "big_blind_ante", "Big blind ante", "One for the table.", optional=True, folded=True
)
STRADDLE = _Forced("straddle", "Straddle", "From the first seat.", optional=True, folded=True)


def _level_stakes(form: Form) -> Stakes | None:
    if not (level := _level(form.text(BIG_BLIND).strip(), form)):
        return None
    small, big, ante, *_ = *level, Fraction(0)
    # Nobody takes a whole big blind from every seat.
    return Stakes(small, big, ante) if ante < big else Stakes(small, big, big_blind_ante=ante)


def stakes_of(form: Form) -> Stakes:
    """A field of its own overrules a level's small blind or ante."""
    big = form[BIG_BLIND]
    level = _level_stakes(form) or Stakes(big / 2, big)
    fields = (SMALL_BLIND, ANTE, BIG_BLIND_ANTE, STRADDLE)
    return level._replace(**{f.name: chips for f in fields if (chips := form.get(f)) is not None})
