"""Text, files and zips, as streams of text within the limits."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, NamedTuple

from potmath.errors import InputError
from potmath.numbers import encoding_of

MOST_BYTES = 3 * 10**9
"""The most that is read, as given or once unpacked: about 2.5 million hands."""
MOST_FILES = 200_000
_BLOCK = 1 << 17
_ZIP_FAULTS = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError
_ZIP_ADVICE = (
    "The zip is damaged, locked or packed in an unusual way. Unpack it and give its files."
)


class File(NamedTuple):
    """`blocks` gives the text a part at a time, each with the bytes used so far."""

    name: str
    size: int
    blocks: Callable[[], Iterator[tuple[str, int]]]


def files_in(data: str | bytes, name: str) -> list[File]:
    """Only a zip's list of contents is read here, so what is too large is refused at once."""
    require_room(len(data), 1)
    if isinstance(data, str):
        return [File(name, len(data), partial(_text_blocks, data))]
    if data[:4] not in (b"PK\3\4", b"PK\5\6"):
        return [File(name, len(data), partial(_decoded, partial(io.BytesIO, data)))]
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (*_ZIP_FAULTS, OverflowError):
        raise InputError(_ZIP_ADVICE) from None
    return [
        File(member.filename, member.file_size, partial(_unpacked, archive, member))
        for member in archive.infolist()
        if member.file_size and not _is_junk(member.filename)
    ]


def require_room(size: int, files: int) -> None:
    if size > MOST_BYTES:
        raise InputError(
            f"The histories come to {size / 1e6:,.0f} MB unpacked, and the limit is "
            f"{MOST_BYTES / 1e6:,.0f} MB. Give fewer at a time."
        )
    if files > MOST_FILES:
        raise InputError(f"There are {files:,} files, and the limit is {MOST_FILES:,}.")


def _is_junk(path: str) -> bool:
    *folders, name = path.lower().replace("\\", "/").split("/")
    return "__macosx" in folders or name.startswith(".") or name in ("thumbs.db", "desktop.ini")


def _text_blocks(text: str) -> Iterator[tuple[str, int]]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for end in range(_BLOCK, len(text) + _BLOCK, _BLOCK):
        yield newlines.decode(text[end - _BLOCK : end], end >= len(text)), min(end, len(text))


def _decoded(opened: Callable[[], IO[bytes]]) -> Iterator[tuple[str, int]]:
    with opened() as stream:
        encoding = encoding_of(stream.read(2))
        stream.seek(0)
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        while block := text.read(_BLOCK):
            yield block, stream.tell()


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[tuple[str, int]]:
    # The other methods unpack without a bound on memory, and the browser lacks them.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(_ZIP_ADVICE)
    try:
        yield from _decoded(partial(archive.open, member))
    except (*_ZIP_FAULTS, OverflowError):
        raise InputError(_ZIP_ADVICE) from None
