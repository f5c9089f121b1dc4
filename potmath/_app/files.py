"""Files for the command line: a range's text, or a file taken whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from potmath._app.forms.form import Attachment
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import NOT_UTF_8, encoding_of, is_garbled
from potmath.ranges import LONGEST_TEXT, ranges_in

_MOST_BYTES = 4 * LONGEST_TEXT


def read_file(argument: str, warn: Warn) -> str:
    """The text of `FILE`, or of one range in it: `FILE#NAME` or `FILE#2`."""
    path, wanted = argument, ""
    # Unlike Path.exists, this says no to a name that is too long.
    if "#" in argument and not os.path.exists(argument):  # noqa: PTH110
        path, _, wanted = argument.rpartition("#")
    text = _text_of(path)
    if is_garbled(text):
        warn(NOT_UTF_8)
    ranges = ranges_in(text)
    if not wanted and len(ranges) < 2:
        return text
    for number, (name, body) in enumerate(ranges.items(), 1):
        if wanted.lower() in (name.lower(), str(number)):
            return body
    listing = "; ".join(f"{number}: {quoted(name)}" for number, name in enumerate(ranges, 1))
    if not ranges:
        raise InputError(f"The file {path} holds no named ranges. Leave out #{wanted}.")
    raise InputError(
        f"The file {path} holds {len(ranges)} ranges. Choose one by name or number, "
        f"as in @{path}#1. {listing}."
    )


def attach_file(path: str) -> Attachment:
    """Its bytes wait until the calculator has seen its size."""

    def files() -> list[tuple[str, bytes]]:
        with _opening(path) as found:
            return [(found.name, found.read_bytes())]

    attachment = Attachment(path)
    with _opening(path) as found:
        attachment.files, attachment.size = files, found.stat().st_size
    return attachment


@contextmanager
def _opening(path: str) -> Iterator[Path]:
    try:
        yield Path(path).expanduser()
    except OSError as error:
        raise InputError(f"The file {path} cannot be read: {error.strerror}.") from error
    except RuntimeError as error:
        raise InputError(f"The file {path} cannot be read: no such home folder.") from error


def _text_of(path: str) -> str:
    with _opening(path) as found, found.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    text = data.decode(encoding_of(data), errors="replace")
    if len(data) > _MOST_BYTES or len(text) > LONGEST_TEXT:
        raise InputError(f"The file {path} is past the limit of {LONGEST_TEXT:,} characters.")
    if not text.strip():
        raise InputError(f"The file {path} is empty.")
    return text
