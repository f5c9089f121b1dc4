"""Finding a table's rows among its headings, titles and totals, however it is laid out."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from potmath._app.forms.pasted.pieces import SIGN, SPACED, Piece, count_up, pieces_of, role_of
from potmath.errors import InputError, quoted

_MOST_COLUMNS = 8
_LONGEST_QUOTED = 100_000  # The csv module takes no longer cell.
_ANY_DELIMITER = r"[\t|;]|,(?! )"
_GAP = r"(?<=[^\s,]) {2,}"
_ONE_NUMBER = r"\d+([.,]\d+)?|\d{1,3}(,\d\d\d?)*,\d{3}(\.\d+)?|\d{1,3}(\.\d{3})+(,\d+)?"
# A line of only these words sums up the table or the game. The fillers are not enough alone.
_SUMMARY = (
    r"(sub)?totals?|totale|sum|summe|suma|gesamt|average|avg|mean|median|(prize)?pool|guaranteed"
    r"|gtd|table|day|level|blinds|antes?|event|tournament|entries|entrants|players|paid|buy-?in"
)
_FILLER = r"grand|final|main|prizes?|payouts?|chips?|counts?|stacks?|in|of|play|left|remaining"


class PastedRow(NamedTuple):
    """It `is_parted` if something marks where its columns begin."""

    line: str
    pieces: list[Piece]
    is_parted: bool = False

    def of(self, kind: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind == kind]

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\W\d][\w-]*", " ".join(each.text for each in self.of("words")))


class PastedTable(NamedTuple):
    """`titles` has one for each column or, if nothing parts the columns, for each word."""

    rows: list[PastedRow]
    titles: list[str]
    left_out: list[str]


def find_table(text: str, *, falling: bool) -> PastedTable:
    """Where amounts are `falling`, as prizes are, `1,500` above `2,300` has a place in front."""
    # A spreadsheet quotes a cell that has a line end in it.
    text = re.sub(r'"[^"]{0,200}"', _on_one_line, text)
    lines = [
        re.sub(r"^ *([•·▪◦‣*>]+|[-\u2013](?= ))? *|\*\*", "", line).rstrip(" ")
        for line in text.splitlines()
        if re.search(r"\w", line) and not re.match(r'"?sep=', line)
    ]
    at = _title_line(lines)
    left_out, title, lines = lines[: max(at, 0)], lines[at] if at >= 0 else "", lines[at + 1 :]
    lines = [line for line in lines if line != title]
    gaps = {len(re.findall(_GAP, line)) for line in filter(None, [title, *lines])}
    if len(lines) > 1 and len(gaps) == 1 and not re.search(r"[\t|;]", text):  # lined up by spaces
        title, *lines = (re.sub(_GAP, "\t", line) for line in (title, *lines))
    delimiter = _delimiter(title, lines)
    if not delimiter:
        lines = _places_marked(lines, falling=falling, titled=" " in title)
    grid = [_cells(line, delimiter) for line in ([title, *lines] if title else lines)]
    if delimiter == "\t":
        _restore_first_cells(grid)
    if delimiter and _runs_across(grid):
        grid = [list(column) for column in zip(*grid, strict=True)]
        title = " ".join(grid[0]) if all(map(role_of, grid[0])) else ""
        lines = [" ".join(cells) for cells in grid[bool(title) :]]
    titles = grid.pop(0) if title else []
    if len(titles) == 1 and any(cells[1:] for cells in grid):
        titles = []  # One title over several columns is a heading.
    elif len(titles) == 1:
        titles = re.split(r"(?i)(?<!big)(?<!chip)[\s,]+", title)
    rows = _rows(lines, grid)
    rows, titles, above = _unfolded(rows, titles)
    body = _body(rows)
    kept = set(map(id, body))
    return PastedTable(body, titles, left_out + above + [r.line for r in rows if id(r) not in kept])


def _on_one_line(cell: re.Match[str]) -> str:
    before, after = cell.string[cell.start() - 1], cell.string[cell.end() : cell.end() + 1]
    is_cell = (cell.start() == 0 or before in ",;\t\r\n") and after in ",;\t\r\n"
    return " ".join(cell[0].splitlines()) if is_cell and cell[0] != cell.string else cell[0]


def _title_line(lines: Sequence[str]) -> int:
    """The line of column titles, or −1. It has more lines of figures below it than above."""
    figures = [bool(re.search(r"\d", line)) for line in lines]
    for at, line in enumerate(lines[: min(_MOST_COLUMNS, len(lines) - 1)]):
        cells = [cell for cell in re.split(_ANY_DELIMITER, line) if cell.strip()]
        words = cells if len(cells) > 1 or figures[at] else line.split()
        known = sum(
            bool(role_of(word)) and not re.match(r"(?i)\W*player \d", word) for word in words
        )
        if figures[at]:
            is_title = known > 1 and all(re.match(r"\W*[^\W\d]{2}|\W+$", cell) for cell in cells)
        else:
            # One title alone above words is the start of a table with a cell on each line.
            above_figures = figures[at + 1] and (len(words) > 1 or all(figures[at + 1 :]))
            is_title = above_figures and (2 * known >= len(words) or len(cells) > 1)
            is_title &= len(words) > 1 or not (at and role_of(lines[at - 1]))
        if is_title and sum(figures[:at]) < sum(figures[at + 1 :]):
            return at
    return -1


def _delimiter(title: str, lines: Sequence[str]) -> str:
    figures = [line for line in lines if re.search(r"\d", line)]
    for mark in "\t|;":
        if mark in title or 2 * sum(mark in line for line in figures) >= len(figures) > 0:
            return mark
    if "," in title:
        # With a cell too many, a comma groups thousands, and each line is read as it stands.
        width = len(_cells(title, ","))
        return "," if all(len(_cells(line, ",")) <= width for line in figures) else ""
    runs = (run for line in figures for run in re.findall(r"(?<![\w,.])\d[\d.]*,[\d.,]*\d", line))
    is_csv = any('","' in line for line in figures) or not all(
        re.fullmatch(_ONE_NUMBER, run) for run in runs
    )
    return "," if is_csv and len(figures) > 1 else ""


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line.strip("|").split(delimiter) if delimiter else [line]
    if delimiter and '"' in line and line.count('"') % 2 == 0 and len(line) < _LONGEST_QUOTED:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    if len(cells) > 1:  # A cell to itself cannot be a place and its amount.
        cells = [re.sub(r"^ *(\d+) [-\u2013] (\d+) *$", r"\1-\2", cell) for cell in cells]
    return [cell.replace("\t", "  ").strip() for cell in cells]


def _restore_first_cells(grid: list[list[str]]) -> None:
    """A field's text is trimmed, which takes any empty cells off the start of the first line."""
    if len(grid) < 2 or len(grid[0]) < 2 or role_of(grid[0][0]) == "place":
        return
    firsts = [cells[0] for cells in grid[1:] if cells[0]]
    if not firsts or (all(re.match(r"#?\d", cell) for cell in firsts) and count_up(firsts)):
        grid[0][:0] = [""] * (len(grid[1]) - len(grid[0]))


def _places_marked(lines: list[str], *, falling: bool, titled: bool) -> list[str]:
    """Puts a colon after each first number, where those count up and so are places."""
    start = r"^(\d{1,6}(?:-\d{1,6})?)[ ,](?=\W?\d)"
    numbered = [line for line in lines if line[:1].isdecimal()]
    places = [found[1] for line in numbered if (found := re.match(start, line))]
    if len(places) < len(numbered) or not count_up(places) or not re.match(r"1\b", places[0]):
        return lines
    if not titled and all(re.fullmatch(rf"{SPACED} ?{SIGN}?", line) for line in numbered):
        raise InputError(
            f"{quoted(numbered[0])} could be one amount, or a place and an amount. "
            "Leave out the space, or write the place like 1st."
        )
    if not falling and all(re.fullmatch(r"\d+,\d{1,3}", line) for line in numbered):
        return lines
    return [re.sub(start, r"\1: ", line) for line in lines]


def _runs_across(grid: Sequence[Sequence[str]]) -> bool:
    """Whether the places or names are along the top, with their amounts underneath."""
    if not 2 <= len(grid) <= 3 or len({len(cells) for cells in grid}) > 1 or len(grid[0]) < 2:
        return False
    if len(grid[0]) > 2 and len({role_of(cells[0]) for cells in grid} - {""}) == len(grid):
        return True
    top, below = ([[p.kind for p in pieces_of(c, spaced=True)] for c in row] for row in grid[:2])
    is_labels = all(kinds in (["place"], ["words"]) for kinds in top)
    is_labels &= len({role_of(cell) for cell in grid[0]} - {"", "place", "name"}) == 0
    is_labels |= len(grid[0]) > 2 and list(grid[0]) == [str(at + 1) for at in range(len(top))]
    return len(grid) == 2 and is_labels and all(kinds == ["amount"] for kinds in below)


def _rows(lines: Sequence[str], grid: Sequence[Sequence[str]]) -> list[PastedRow]:
    text = "\n".join(lines)
    # Spaces group thousands if they must, or if no amount is written in another way.
    spaced = len(lines) > 1 and bool(
        re.search(r"\d 0\d\d\b", text) or not re.search(r"\b\d{4}|\d,\d{3}", text)
    )
    rows = []
    for line, cells in zip(lines, grid, strict=True):
        pieces = [
            piece
            for column, cell in enumerate(cells)
            for piece in pieces_of(cell, column, spaced=spaced or len(cells) > 1 < len(lines))
        ]
        rows.append(PastedRow(line, pieces, len(cells) > 1))
    return rows


def _unfolded(
    rows: list[PastedRow], titles: list[str]
) -> tuple[list[PastedRow], list[str], list[str]]:
    """Rows that were pasted on one line, or with a cell on each. Also titles, and the rest."""
    if len(rows) == 1:
        cells = [[piece] for piece in rows[0].pieces]
    elif all(len({piece.column for piece in row.pieces}) == 1 for row in rows):
        cells = [_as_cell(row) for row in rows]
        if 2 * sum(len(cell) > 1 for cell in cells) >= len(cells):
            return rows, titles, []
    else:
        return rows, titles, []
    texts = [" ".join(piece.text for piece in cell) for cell in cells]
    ends = range(max(len(cells) - _MOST_COLUMNS, 1), len(cells))
    end = next((at for at in ends if _is_summary(PastedRow("", cells[at]))), len(cells))
    cells, texts, below = cells[:end], texts[:end], [" ".join(texts[end:])] * (end < len(cells))
    for start in range(min(_MOST_COLUMNS + 2, len(cells))):
        for width in range(2, _MOST_COLUMNS + 1):
            if _repeats(cells[start:], width):
                above = texts[:start]
                if start >= width and any(map(role_of, above[-width:])):
                    above, titles = above[:-width], above[-width:]
                return _cut(cells[start:], texts[start:], width), titles, above + below
        if cells[start][0].kind != "words":
            break
    return rows, titles, []


def _as_cell(row: PastedRow) -> list[Piece]:
    is_span = re.fullmatch(r"\d{1,6} [-\u2013] \d{1,6}", row.line)
    return [Piece("place", row.line)] if is_span else row.pieces


def _repeats(cells: Sequence[Sequence[Piece]], width: int) -> bool:
    """Whether cells of the same kinds come round at this width, with a name or place each time."""
    if len(cells) % width or len(cells) < 2 * width:
        return False
    columns = [[cell[0] for cell in cells[at::width]] for at in range(width)]
    worded = [{piece.kind == "words" for piece in column} for column in columns]
    if any(len(kinds) > 1 for kinds in worded) or {False} not in worded:
        return False
    if {True} in worded or all(piece.kind == "place" for piece in columns[0]):
        return True
    places = [piece.text for piece in columns[0] if piece.is_whole]
    return len(places) == len(columns[0]) and places[0] == "1" and count_up(places)


def _cut(cells: Sequence[Sequence[Piece]], texts: Sequence[str], width: int) -> list[PastedRow]:
    return [
        PastedRow(
            " ".join(texts[at : at + width]),
            [
                piece._replace(column=column)
                for column, cell in enumerate(cells[at : at + width])
                for piece in cell
            ],
            is_parted=True,
        )
        for at in range(0, len(cells), width)
    ]


def _body(rows: list[PastedRow]) -> list[PastedRow]:
    """Without summaries, and without lines at either end that lack the shape of a row."""
    if len(rows) < 2:
        return rows
    rows = [row for row in rows if not _is_summary(row)]
    placed = [row for row in rows if _is_placed(row)]
    parted = sum(bool(row.pieces and row.pieces[-1].column) for row in rows)

    def is_outside(row: PastedRow, *, top: bool) -> bool:
        if not row.words or (_is_placed(row) and row.of("amount")):
            return False
        if not row.of("amount"):
            return not (row.of("place") or _is_placed(row))
        if 2 * parted > len(rows):
            return not row.pieces[-1].column
        is_plain = [piece.kind for piece in row.pieces] == ["words", "amount"]
        if len(placed) > 1:
            from_first = re.fullmatch(r"\D*1(\D.*)?", placed[0].pieces[0].text)
            return not is_plain or bool(top and from_first)
        return (
            top and len(row.words) > 2 and any(re.fullmatch(_SUMMARY, w.lower()) for w in row.words)
        )

    first = next((at for at, row in enumerate(rows) if not is_outside(row, top=True)), len(rows))
    rows = rows[first:]
    if len(rows) > 2 and _is_heading(rows[0], rows[1:]):
        del rows[0]
    while rows and is_outside(rows[-1], top=False):
        rows.pop()
    return rows


def _is_heading(row: PastedRow, others: Sequence[PastedRow]) -> bool:
    """Whether a first line of several words has a figure unlike the rest, as a buy-in is."""
    if len(row.words) < 2 or row.is_parted or _is_placed(row) or len(row.of("amount")) != 1:
        return False
    figure = row.of("amount")[0].text
    if re.fullmatch(r"20[1-4]\d", figure):
        raise InputError(
            f"{quoted(row.line)} could be a heading with its year, or a row. "
            f"Delete it, or write the amount as {int(figure):,}."
        )
    return bool(re.search(SIGN, figure)) and not any(re.search(SIGN, o.line) for o in others)


def _is_placed(row: PastedRow) -> bool:
    """Whether it starts with a place, or with a number that is not its only figure."""
    first = row.pieces[0] if row.pieces else None
    return bool(first and (first.kind == "place" or (first.is_whole and row.of("amount")[1:])))


def _is_summary(row: PastedRow) -> bool:
    words = [word.lower() for word in row.words]
    if not words or row.pieces[0].kind == "place" or (_is_placed(row) and len(words) == 1):
        return False
    named = [word for word in words if not re.fullmatch(_FILLER, word)]
    return bool(named) and all(re.fullmatch(_SUMMARY, word) for word in named)
