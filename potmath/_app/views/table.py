"""Tables of text that has already been formatted."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from potmath._app.views.blocks import Block, Tone
from potmath._app.views.markup import Html, join, tag

TableCell: TypeAlias = str | Block


class Glossed(NamedTuple):
    """A cell with a line of small print under it."""

    cell: TableCell
    gloss: str

    def html(self) -> Html:
        main = self.cell if isinstance(self.cell, str) else self.cell.html()
        return join([main, " ", self.gloss and tag("small.pm-gloss", self.gloss)])

    def text(self) -> str:
        main = self.cell if isinstance(self.cell, str) else self.cell.text()
        return f"{main} ({self.gloss})".strip() if self.gloss else main


class Table(NamedTuple):
    """The first cell of a row is its heading. `marked` is the reader's own row, in that `tone`.

    A `quiet` table follows a heading of its own, so only a screen reader gets its caption.
    `answers` is as in `Verdict`.
    """

    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[TableCell]]
    marked: int | None = None
    prose_columns: Sequence[int] = ()
    quiet: bool = False
    answers: Sequence[str] = ()
    tone: Tone = "plain"

    def html(self) -> Html:
        titles = [self._cell("th", at, title, "col") for at, title in enumerate(self.columns)]
        head = tag("tr", titles)
        body = [self._row(row, marked=at == self.marked) for at, row in enumerate(self.rows)]
        caption = None if self.quiet else tag("caption", self.caption)
        table = tag("table.pm-data", caption, tag("thead", head), tag("tbody", body))
        # A table too wide for a phone scrolls inside this box, so the keyboard must reach it.
        return tag(
            "div.pm-table",
            table,
            tabindex=0,
            role="group",
            aria_label=self.caption,
            data_answers=" ".join(self.answers) or None,
        )

    def _row(self, row: Sequence[TableCell], *, marked: bool) -> Html:
        name = self._cell("th", 0, row[0], "row")
        cells = [self._cell("td", column, row[column]) for column in range(1, len(row))]
        if marked:
            return tag(f"tr.pm-{self.tone}", name, cells, aria_current="true")
        return tag("tr", name, cells)

    def _cell(self, element: str, column: int, cell: TableCell, scope: str | None = None) -> Html:
        style = ".pm-prose" if column in self.prose_columns else ""
        return tag(element + style, cell if isinstance(cell, str) else cell.html(), scope=scope)

    def plain_rows(self) -> list[list[str]]:
        return [
            [cell if isinstance(cell, str) else cell.text() for cell in row]
            for row in (self.columns, *self.rows)
        ]

    def text(self) -> str:
        rows = self.plain_rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [] if self.quiet else [self.caption]
        for row in rows:
            cells = [self._padded(column, cell, widths[column]) for column, cell in enumerate(row)]
            lines.append(f"  {'  '.join(cells)}".rstrip())
        return "\n".join(lines)

    def _padded(self, column: int, text: str, width: int) -> str:
        is_words = column == 0 or column in self.prose_columns
        return text.ljust(width) if is_words else text.rjust(width)
