"""Lists of saved work, newest first: under a range field, in a calculator, and on their page."""

from collections.abc import Collection

from potmath._app.calculators import NAMES
from potmath._app.saved.names import shortened
from potmath._app.saved.work import COLLECTIONS, Change, SavedItem, SavedRow, SavedWork
from potmath._app.views.actions import address
from potmath._app.views.formats import counted
from potmath._app.views.markup import Content, Html, join, tag

_EXCERPT = 90
_DONE = {"delete": "Deleted", "rename": "Renamed", "replace": "Replaced", "reset": "Reset"}
_HOW_TO_SAVE = {
    "ranges": "None yet. Press Saved beside any range in a calculator.",
    "spots": "None yet. Press Spots at the top of any calculator.",
}


def listing(work: SavedWork, view: str, links: str, in_place: Collection[str] = ()) -> Html:
    """`view` is a collection to pick from, or "all". `links` is as for `address`.

    The deletions whose ids are `in_place` keep their rows, so that no other row moves.
    """
    if view == "all":
        sections = [_section(work, collection, links, in_place) for collection in COLLECTIONS]
        return join([sections, _scores(work), _recent(work, in_place)])
    rows = [
        tag("li", _pick(name, entry) if view == "ranges" else _link(name, entry, links))
        for name, entry in reversed(work.entries[view].items())
    ]
    return tag("ul", rows) if rows else tag("p.pm-note", f"You have no saved {view} yet.")


def _section(work: SavedWork, collection: str, links: str, in_place: Collection[str]) -> Content:
    rows = [
        _deleted(row.deletion) if row.deletion else _kept(row, collection, links)
        for row in reversed(work.rows(collection))
        if not row.deletion or row.deletion.id in in_place
    ]
    content = tag("ul", rows) if rows else tag("p.pm-note", _HOW_TO_SAVE[collection])
    return [tag("h2", collection.capitalize()), content]


def _scores(work: SavedWork) -> Content:
    lines = [f"Drill: {_answered(work.drill())}."] if work.progress else []
    if work.play.decisions:
        lines.append(f"Against the solver: {counted(work.play.decisions, 'decision')} made.")
    return [tag("h2", "Practice"), [tag("p", line) for line in lines]] if lines else None


def _answered(drill: SavedItem) -> str:
    asked = sum(max(0, record.get("asked", 0)) for record in drill["progress"].values())
    return f"{counted(asked, 'question')} answered"


def _kept(row: SavedRow, collection: str, links: str) -> Html:
    tools = [_tool(verb, shortened(row.name)) for verb in ("Rename", "Delete")]
    link = _link(row.name, row.entry, links)
    return tag("li", link, tools, data_collection=collection, data_name=row.name)


def _deleted(change: Change) -> Html:
    """Where Delete was, a second press finds a button that does nothing."""
    spent = tag("button", "Deleted", type="button", aria_disabled="true")
    label = tag("s.pm-past", _label(change.name, change.entry))
    return tag("li", label, _undo(change), spent, data_change=change.id)


def _recent(work: SavedWork, in_place: Collection[str]) -> Content:
    rows = [
        tag(
            "li",
            tag("span.pm-past", _account(change), " ", _excerpt(change.entry)),
            _undo(change),
            data_change=change.id,
        )
        for change in reversed(work.changes)
        if change.id not in in_place or change.action == "import"
    ]
    return [tag("h2", "Recent changes"), tag("ul", rows)] if rows else None


def _account(change: Change) -> str:
    if change.action == "import":
        return "Added from a file"
    outcome = f" to “{shortened(change.new_name)}”" if change.new_name else ""
    return f"{_DONE[change.action]} “{shortened(change.name)}”{outcome}"


def _undo(change: Change) -> Html:
    words = f"Undo: {_account(change)}"
    return tag("button", "Undo", type="button", value="undo", aria_label=words)


def _tool(verb: str, name: str) -> Html:
    return tag("button", verb, type="button", value=verb.lower(), aria_label=f"{verb} {name}")


def _pick(name: str, entry: SavedItem) -> Html:
    return tag("button.pm-kept", _label(name, entry), type="button", data_text=entry["text"])


def _link(name: str, entry: SavedItem, links: str) -> Html:
    """A spot opens on its calculator's page, where no field is hidden; a range in the explorer."""
    if "text" in entry:
        calculator, fields = "range", {"range": [entry["text"]]}
    else:
        calculator, fields = entry["calculator"], entry["fields"]
    if calculator not in NAMES:
        return tag("span.pm-kept", _label(name, entry))
    whole = {_whole(field): [_whole(text) for text in texts] for field, texts in fields.items()}
    href = address(links, calculator, whole, private=calculator == "history")
    return tag("a.pm-kept", _label(name, entry), href=href)


def _whole(text: str) -> str:
    """Half of a surrogate pair can be stored, but has no place in an address."""
    return text.encode(errors="replace").decode()


def _label(name: str, entry: SavedItem) -> Content:
    shown, full_name = shortened(name), entry.get("full_name", name)
    return [tag("b", shown, title=None if shown == full_name else full_name), " ", _excerpt(entry)]


def _excerpt(entry: SavedItem) -> Html:
    summary = _summary(entry)
    return tag("small", summary if len(summary) <= _EXCERPT else f"{summary[:_EXCERPT]}…")


def _summary(entry: SavedItem) -> str:
    if "text" in entry:
        return str(entry["text"])
    if "added" in entry:
        parts = [addition[0] for addition in entry["added"]]
        counts = (
            f"{counted(parts.count('ranges'), 'range')}, {counted(parts.count('spots'), 'spot')}"
        )
        return f"{counts} and any progress"
    if "progress" in entry:
        score = entry["progress"].get("play")
        return counted(score.get("asked", 0), "decision") if score else _answered(entry)
    filled = (
        f"{field.replace('_', ' ')} {' v '.join(texts)}"
        for field, texts in entry["fields"].items()
        if any(texts)
    )
    summary = f"{entry['calculator'].capitalize()}: {', '.join(filled)}"
    return summary if entry["calculator"] in NAMES else f"Not in this version. {summary}"
