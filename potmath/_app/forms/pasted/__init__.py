"""Reading stacks, prizes or bounties, typed as a list or pasted as any kind of table.

`pieces` says what each part of a cell is, `rows` finds the rows, and `columns` the wanted column.
"""

from potmath._app.forms.pasted.columns import LobbyRow, read_rows

__all__ = ["LobbyRow", "read_rows"]
