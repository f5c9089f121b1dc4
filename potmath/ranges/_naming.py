"""Telling a range's name from a list of hands, without loading the library of typical ranges."""

import re
from collections.abc import Sequence

from potmath.errors import InputError
from potmath.numbers import visible

_LONGEST_NAME = 80
_NAMING_WORD = re.compile(
    r"(?<![a-z])(?:utg|under|lj|hj|mp|ep|co|btn|bu|button|dealer|sb|bb|blind|(?:lo|low|hi|high).?jack"
    r"|cut.?off|open|rfi|call|limp|squeeze|[345].?bet)(?![a-z])",
    re.IGNORECASE,
)


class UnknownNameError(InputError):
    """The text is nearly a range's name. `names` has those that it may mean."""

    def __init__(self, cause: str, names: Sequence[str]) -> None:
        super().__init__(f"{cause} Try {' or '.join(f'“{name}”' for name in names)}.")
        self.names = tuple(names)


def is_name(text: str) -> bool:
    """Whether the text sets out to name a range. In a file, such words are only labels."""
    if len(text) > _LONGEST_NAME:
        return False
    line = visible(text).strip()
    return bool(_NAMING_WORD.search(line)) and not re.search(r"[:={\[\n]", line)
