"""What tells one hand from all others. Links and stored hands hold it, so it must never change."""

import re
import zlib
from collections.abc import Sequence

from potmath.histories._parts import Move, Seat

_UNFIT = re.compile(r"\W", re.ASCII)


def key_of(
    site: str, number: str, seats: Sequence[Seat], streets: Sequence[Sequence[Move]], board: str
) -> str:
    """With no `number` that can be trusted, all that happened in the hand stands for one."""
    if number:  # Some sites use a number again, at another table or in another year.
        facts = ["{}/{}".format(*seat.stack.as_integer_ratio()) for seat in seats]
    else:
        facts = [f"{seat.name} {seat.stack} {seat.cards}" for seat in seats]
        facts += (f"{m.seat} {m.action.kind} {m.paid}" for moves in streets for m in moves)
        facts.append(board)
    mark = digest(" ".join([number, *facts]))
    parts = (site, number[-40:], mark[:8] if number else mark)
    return "-".join([_fit(part) for part in parts if part])


def _fit(part: str) -> str:
    return part if part.isascii() and part.isalnum() else _UNFIT.sub("", part)


def digest(text: str) -> str:
    data = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
