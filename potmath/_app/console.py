"""Writing to a console, which obeys escape codes and may lack some signs that results use."""

import codecs
import io
import re
import sys

_HANDLER = "potmath-ascii"
_SIGNS = "− – × · “ ” ‘ ’ ♠ ♥ ♦ ♣ ± … ≈ ÷ → α ¼ ⅓ ½ ⅔ ¾"
_SPELLINGS = """- - x - " " ' ' s h d c +/- ... ~ / -> alpha 1/4 1/3 1/2 2/3 3/4"""
_IN_ASCII = str.maketrans(dict(zip(_SIGNS.split(), _SPELLINGS.split(), strict=True)))
_IN_ASCII[ord("\N{NO-BREAK SPACE}")] = " "


def inert(text: str) -> str:
    """Text that a terminal shows and does not obey, since some of it came from a user's files."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "\ufffd", text)


def spell_missing_signs() -> None:
    """Have both streams write a sign that they lack in ASCII, so that −50 stays a loss."""
    codecs.register_error(_HANDLER, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return missing.translate(_IN_ASCII).encode("ascii", "backslashreplace"), error.end
