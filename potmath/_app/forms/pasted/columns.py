"""Choosing the wanted column of a table, and reading its amounts."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias
from unicodedata import normalize

from potmath._app.forms.pasted.figures import read_column, read_list, spelled_out
from potmath._app.forms.pasted.pieces import SIGN, Piece, count_up, places_in, role_of
from potmath._app.forms.pasted.rows import PastedRow, PastedTable, find_table
from potmath.errors import InputError, Warn, quoted
from potmath.numbers import short_enough
from potmath.play import Size

Wanted: TypeAlias = Literal["stack", "prize", "bounty"]

_ROOM_FOR_A_ROW, _SPARE_ROWS = 120, 30
_MOST_SEATS, _MOST_PIECES = 10, 20
_WIDEST_TABLE = 4  # Lines with more bare numbers are a list that has been wrapped.
# The roles that can stand for each kind of amount, from the best down. "" is a bare number.
_STAND_INS = {
    "stack": (("stack",), ("", "money"), ("bb",), ("%",)),
    "prize": (("prize",), ("money",), ("",), ("%",), ("bb", "stack")),
    "bounty": (("bounty",), ("money",), ("", "%")),
}


class LobbyRow(NamedTuple):
    """`places` is empty if the row gives none. `bounty` is as it was written."""

    size: Size
    name: str = ""
    places: range = range(0)
    bounty: str = ""


def read_rows(text: str, warn: Warn, most: int, wanted: Wanted = "stack") -> list[LobbyRow]:
    """Up to `most` rows, each with one amount. Lines that are left out get a warning.

    >>> [(row.name, int(row.size.number)) for row in read_rows("1 Al 5k\\n2 b52 3,000", print, 9)]
    [('Al', 5000), ('b52', 3000)]
    """
    text = short_enough(text, _ROOM_FOR_A_ROW * (most + _SPARE_ROWS))
    if re.fullmatch(r"(?!1 )[0-9][0-9 ]*", text):  # the commonest text, which has no table to find
        return list(map(LobbyRow, read_list(text, warn, most)))
    text = re.sub(r"[\uff01-\uff5e]", lambda wide: normalize("NFKC", wide[0]), text)
    text = re.sub(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f]", "", text)
    table = find_table(spelled_out(text, most), falling=wanted == "prize")
    if sum(len(row.pieces) for row in table.rows) > _MOST_PIECES * (most + 1):
        raise InputError(f"{quoted(text)} is too much for the limit of {most:,} rows.")
    if len(table.rows) > most + _SPARE_ROWS:
        raise InputError(f"{quoted(text)} has {len(table.rows):,} rows. The limit is {most:,}.")
    if _is_list(table):
        lines = "\n".join(row.line for row in table.rows)
        rows = list(map(LobbyRow, read_list(lines, warn, most)))
    else:
        rows = _entries(table, warn, wanted)
    if not rows:
        raise InputError(f"{quoted(text)} has no amounts. Write them like 5000 3000 2000.")
    if table.left_out:
        shown = ", ".join(quoted(line.strip(" \t,;|")) for line in table.left_out[:3])
        more = f" and {len(table.left_out) - 3:,} more" if table.left_out[3:] else ""
        warn(f"Not counted as a {wanted}: {shown}{more}.")
    return rows


def _is_list(table: PastedTable) -> bool:
    """Whether there are only amounts, on one line or wrapped over several."""
    rows = table.rows
    if any(row.words or row.of("place") for row in rows) or len(set(table.titles)) > 1 < len(rows):
        return False
    if len(rows) < 2:
        return len(table.titles) < 2 or not all(map(role_of, table.titles))
    if any(piece.role in ("bb", "%", "bounty") for row in rows for piece in row.pieces[1:]):
        return False
    counts = {len(row.pieces) for row in rows}
    return max(counts) > _WIDEST_TABLE or (len(counts) > 1 and not _counted(rows, 0))


def _entries(table: PastedTable, warn: Warn, wanted: Wanted) -> list[LobbyRow]:
    rows = _with_places([_with_roles(row, table.titles) for row in _apart(table.rows)], warn)
    if wanted == "prize" and all(row.words for row in rows):
        # A list of results goes on past the last prize.
        while len(rows) > 1 and not rows[-1].of("amount"):
            table.left_out.append(rows.pop().line)
    column = _column(rows, table.titles, wanted)
    sizes = read_column([_amount(row, column, wanted) for row in rows], warn)
    named = _name_column(rows, table.titles)
    entries = [
        LobbyRow(size, _name(row, named, column), _places(row), _bounty(row))
        for row, size in zip(rows, sizes, strict=True)
    ]
    *above, last = entries
    total = sum(each.size.number * (len(each.places) or 1) for each in above)
    if len(above) > 1 and last.size.number == total:
        lacks_name = all(each.name for each in above) and not last.name
        if lacks_name or (all(each.places for each in above) and not last.places):
            table.left_out.append(rows[-1].line)
            return above
        if len(above) > 2 and not last.places:
            warn(f"{quoted(rows[-1].line)} is the sum of the rest. If it is a total, delete it.")
    return entries


def _apart(rows: list[PastedRow]) -> Iterator[PastedRow]:
    """On a single line with no names, such as `900 3-5 100`, each amount ends a row."""
    if len(rows) > 1 or (rows[0].words and len(rows[0].of("amount")) < 2):
        yield from rows
        return
    line, pieces, _ = rows[0]
    if pieces[0].kind == "words" and role_of(pieces[0].text):  # as in Stacks: 5000 3000
        pieces = pieces[1:]
    if any(piece.kind == "words" for piece in pieces):
        word = next(piece.text for piece in pieces if piece.kind == "words")
        raise InputError(f"{quoted(word)} is not an amount. Give every amount a name, or none.")
    if pieces[-1].column and len(pieces) == 2:  # one row under its titles
        yield rows[0]
        return
    start = 0
    for end, piece in enumerate(pieces, 1):
        if piece.kind == "amount" or end == len(pieces):
            yield PastedRow(line, [each._replace(column=0) for each in pieces[start:end]])
            start = end


def _with_roles(row: PastedRow, titles: Sequence[str]) -> PastedRow:
    """Each amount takes the role of its column's title, unless its own words give one."""
    roles = [role_of(title) for title in titles]
    # With nothing to part the columns, titles can only be matched to figures by counting them.
    in_turn = [role for role in roles if role not in ("", "name", "other")]
    matched = iter(in_turn if len(in_turn) == len(row.pieces) - len(row.of("words")) else ())
    pieces: list[Piece] = []
    for piece in row.pieces:
        if row.is_parted:
            title = roles[piece.column] if piece.column < len(roles) else ""
        else:
            title = "" if piece.kind == "words" else next(matched, "")
        is_inner = pieces and pieces[-1].column == piece.column and title not in ("place", "to")
        if title in ("place", "to") and piece.is_whole:
            pieces.append(piece._replace(kind="place", role=title))
        elif title in ("name", "other") or (piece.kind == "place" and is_inner):
            pieces.append(piece._replace(kind="words"))
        else:
            money = "money" if re.search(SIGN, piece.text) else ""
            pieces.append(piece._replace(role=piece.role or title or money))
    return row._replace(pieces=pieces)


def _counted(rows: Sequence[PastedRow], at: int, span: int = 1) -> bool:
    """Whether these pieces of the rows count up or down, beside some other figure."""
    found = [row.pieces[at : at + span] for row in rows if len(row.pieces) > span]
    if len(found) < max(len(rows) - 1, 2) or not all(
        len(pieces) == span and all(piece.is_whole for piece in pieces) for pieces in found
    ):
        return False
    places = ["-".join(piece.text for piece in pieces) for pieces in found]
    return count_up(places) or count_up(places[::-1])


def _with_places(rows: list[PastedRow], warn: Warn) -> list[PastedRow]:
    """Bare numbers are places if they count up, or if they stand before a name and an amount."""
    if all(row.of("place") for row in rows):
        return rows
    spots: Sequence[int] = ()
    if sum(len(row.of("amount")) > 1 for row in rows) > 1 or any(row.of("place") for row in rows):
        tries = [(0, 2), *((at, 1) for at in range(len(rows[0].pieces)))]
        spots = next((range(at, at + n) for at, n in tries if _counted(rows, at, n)), ())
    if spots and all(len(row.pieces) == 2 and not row.words for row in rows):
        warn("The numbers that count up were read as places, and the others as amounts.")

    # Ranks rise down a list, and a seat's number is small.
    firsts = [
        int(p.text) for row in rows for p in row.pieces[:1] if p.is_whole and p.kind != "place"
    ]
    may_lead = firsts == sorted(firsts) or max(firsts) <= _MOST_SEATS

    def marked(row: PastedRow) -> PastedRow:
        rest = row.pieces[1:]
        leads = may_lead and rest and (rest[0].kind == "words" or rest[0].role == "money")
        own = spots or ([0] if leads and len(row.of("amount")) > 1 else [])
        pieces = [
            piece._replace(kind="place", role="to" if at > own[0] else "place")
            if at in own and piece.is_whole and rest
            else piece
            for at, piece in enumerate(row.pieces)
        ]
        return row._replace(pieces=pieces)

    return [marked(row) if row.pieces else row for row in rows]


def _best(amounts: Sequence[Piece], wanted: Wanted) -> list[Piece]:
    ranked = ([each for each in amounts if each.role in roles] for roles in _STAND_INS[wanted])
    return next(filter(None, ranked), [])


def _column(rows: Sequence[PastedRow], titles: Sequence[str], wanted: Wanted) -> int:
    best = _best([piece for row in rows for piece in row.of("amount")], wanted)
    if not best and wanted == "bounty":
        raise InputError(f"{quoted(rows[0].line)} has no bounty. Write them like $20 $35 $20.")
    columns = {piece.column for piece in best}
    # A number among words is part of a name, if another column has only numbers.
    worded = [piece.column for row in rows for piece in row.of("words")]
    plain = sorted({at for at in columns if 2 * worded.count(at) < len(rows)} or columns)
    if len(plain) > 1:
        first, second = (
            titles[at] if at < len(titles) else next(p.text for p in best if p.column == at)
            for at in plain[:2]
        )
        raise InputError(
            f"The columns with {quoted(first)} and {quoted(second)} could each be the {wanted}. "
            f"Delete one, or give only the right one the title {wanted.capitalize()}."
        )
    return plain[0] if plain else 0


def _amount(row: PastedRow, column: int, wanted: Wanted) -> str:
    amounts = [piece for piece in row.of("amount") if piece.column == column]
    best = _best(amounts, wanted)
    if wanted == "bounty" and not best and row.of("amount"):
        return "0"
    if len(best) != 1:
        cause = f"has several numbers, and any could be the {wanted}" if best else "has no amount"
        raise InputError(f"The row {quoted(row.line)} {cause}. Keep one amount on each row.")
    text, role = best[0].text, best[0].role
    return text + role if role in ("bb", "%") and text[-1].isdecimal() else text


def _name_column(rows: Sequence[PastedRow], titles: Sequence[str]) -> int:
    words = (piece for row in rows for piece in row.of("words"))
    worded = {piece.column for piece in words if re.search(r"\w", piece.text)}
    titled = [at for at, title in enumerate(titles) if role_of(title) == "name" and at in worded]
    return min(titled or worded, default=0)


def _name(row: PastedRow, column: int, amounts: int) -> str:
    pieces = [p for p in row.pieces if p.column == column and p.kind != "place"]
    if column == amounts:
        pieces = [piece for piece in pieces if piece.kind == "words"][:1]
    return " ".join(" ".join(piece.text for piece in pieces).partition(" (")[0].split())


def _places(row: PastedRow) -> range:
    found = row.of("place")
    if not found:
        return range(0)
    places = places_in("-".join([found[0].text, *(p.text for p in found if p.role == "to")]))
    if not places:
        raise InputError(f"The places in {quoted(row.line)} run backwards.")
    return places


def _bounty(row: PastedRow) -> str:
    return next((piece.text for piece in row.of("amount") if piece.role == "bounty"), "")
