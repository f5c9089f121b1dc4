"""The pickers of typical ranges: one range by its name, or a whole flop by its seats.

Either can give the solver's hands for the same action instead, which go into the field as text.

A saved range stands in for the typical one of its name. Its hands go into the field, and not the
name, so that a link means the same to everyone.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from potmath._app.forms.flop import Flop
from potmath._app.forms.form import Edited
from potmath._app.views import pickers
from potmath._app.views.actions import Texts, chips, setting
from potmath._app.views.formats import number
from potmath._app.views.markup import Content, Html, join, tag
from potmath.errors import InputError
from potmath.ranges import Range, is_name
from potmath.ranges.typical import (
    RANGE_NAMES,
    SEAT_LABELS,
    RangeName,
    TypicalPot,
    pots_between,
    read_name,
)

_SOURCE = "Model-written typical ranges for 100 bb cash games, not solver output."
_SOLVED = "Solved on this device. The preflop solver's own page takes any other game."
_SOURCES = {"typical": "Typical", "solved": "Solved"}
_NOBODY = "Nobody"

_Request = Mapping[str, Any]


def _name_in(text: str) -> tuple[RangeName, int] | None:
    with suppress(InputError):
        return read_name(text) if is_name(text) else None
    return None


def _own_ranges(request: _Request) -> dict[RangeName, str]:
    """The text of each saved range that has a typical range's name, in any spelling."""
    saved = request.get("saved", {})
    return {found[0]: text for label, text in saved.items() if (found := _name_in(label))}


def _chosen(request: _Request, key: str, options: Mapping[str, str], usual: str) -> str:
    """The reader's choice, unless another choice has since ruled it out."""
    return next(each for each in (str(request.get(key)), usual, *options) if each in options)


def _seats(players: int, but: str = "") -> dict[str, str]:
    return {seat: label for seat, label in SEAT_LABELS[players].items() if seat != but}


def _table(request: _Request, usual: int) -> tuple[int, Html]:
    options = {str(players): f"{players} players" for players in SEAT_LABELS}
    chosen = _chosen(request, "players", options, str(usual))
    return int(chosen), pickers.choices("Table", "players", options, chosen)


def _source(request: _Request, **also: str) -> tuple[bool, Html]:
    """Whether the ranges are to be solved, and the choice of that."""
    chosen = _chosen(request, "source", _SOURCES, "")
    return chosen == "solved", pickers.choices("Ranges", "source", _SOURCES, chosen, **also)


def edit_name(text: str, request: _Request) -> Edited:
    """A press sends a typical range's text as `use`, or a solved one's name as `solve`."""
    own = _own_ranges(request)
    text = request.get("use", text)
    held = _name_in(text) or next(((n, 6) for n, hands in own.items() if hands == text), None)
    name, players = held or (RangeName("BTN", "open"), 6)
    players, table = _table(request, players if set(name.seats) <= set(SEAT_LABELS[players]) else 9)
    seats = _seats(players)
    seat = _chosen(request, "seat", seats, name.seat)
    at_seat = [n for n in RANGE_NAMES if n.seat == seat and set(n.seats) <= seats.keys()]
    opponents = {_NOBODY: _NOBODY, **_seats(players, but=seat)}
    usual = name.opponent or ("BTN" if seat == "BB" else _NOBODY)
    opponent = _chosen(request, "opponent", opponents, usual)
    offered = [each for each in at_seat if (each.opponent or _NOBODY) == opponent]
    # A solved range has no name to tell the seats from, so they are kept with the choice.
    is_solved, source = _source(request, players=str(players), seat=seat)
    used, news, unfinished = name if held and name in offered else None, "", False
    presses = {each: {"use": own.get(each, each.text(players))} for each in offered}
    if is_solved:
        from potmath._app.forms import solved_picker

        presses = {
            n: {"solve": n.text(players)} for n in offered if dict(n.line).keys() <= {*seats}
        }
        own, used = {}, None
        if pressed := next((n for n in presses if n.text(players) == request.get("solve")), None):
            hands, news, unfinished = solved_picker.solved_range(request, pressed, players)
            text, used = (hands.text(), pressed) if hands else (text, None)
        source = join([source, solved_picker.game_choices(request)])
    buttons = [
        tag(
            "button",
            _action(each, players),
            tag("small", " (yours)") if each in own else None,
            type="button",
            data_edit=setting(press),
            aria_pressed=str(each == used).lower(),
        )
        for each, press in presses.items()
    ]
    panel = [
        source,
        table,
        pickers.choices("Seat", "seat", seats, seat),
        pickers.choices("Against", "opponent", opponents, opponent),
        tag(
            "div.pm-names",
            tag("p.pm-title", "In use" if used else "Press a range to use it"),
            tag("div.pm-chips", buttons, role="group", aria_label="Ranges"),
        ),
        tag("p.pm-note", news or (_SOLVED if is_solved else _SOURCE)),
        # Seats alone change nothing, so there is no Done until one of their ranges is pressed.
        pickers.closing(leave="Done" if used else "Cancel", sticky=False),
    ]
    return {"text": text, "html": join(panel), "unfinished": unfinished}


def _action(name: RangeName, players: int) -> str:
    """What is left of a name once its seats are chosen."""
    faced = "" if name.faced in ("", "open") else f" v {name.faced}"
    earlier = f", after calling {SEAT_LABELS[players][name.opener]}" if name.opener else ""
    return name.action.capitalize() + faced + earlier


def edit_seats(
    text: str, request: _Request, fills: Callable[[Flop], Texts], afterwards: str
) -> Edited:
    """Nothing changes until the last button is pressed."""
    players, table = _table(request, 6)
    seats = _seats(players)
    seat = _chosen(request, "seat", seats, "BTN")
    opponents = _seats(players, but=seat)
    opponent = _chosen(request, "opponent", opponents, "BTN" if seat == "BB" else "BB")
    pots = pots_between(seat, opponent)
    kinds = {kind: kind for kind in pots}
    kind = _chosen(request, "kind", kinds, "")
    is_solved, source = _source(request)
    if is_solved:
        from potmath._app.forms import solved_picker

        source = join([source, solved_picker.game_choices(request)])
        flop, shown, unfinished = solved_picker.solved_pot(request, pots[kind], seat, players)
    else:
        (flop, shown), unfinished = _typical_pot(request, pots[kind], seat, players), False
    tools = [tag("button", "Cancel", type="button", data_tool="done")]
    if flop:
        summary = (
            f"Pot {flop.pot} and stacks {flop.stack} as the flop is dealt. "
            f"{seats[pots[kind].in_position]} has position. {afterwards}"
        )
        shown = [shown, tag("p", summary), tag("p.pm-note", _SOLVED if is_solved else _SOURCE)]
        use = {"data_set": setting(fills(flop)), "data_tool": "done"}
        tools.insert(0, tag("button.pm-main", "Use this pot", type="button", **use))
    panel = [
        source,
        table,
        pickers.choices("You", "seat", seats, seat),
        pickers.choices("Against", "opponent", opponents, opponent),
        pickers.choices("Pot", "kind", kinds, kind),
        shown,
        chips("", tools),
    ]
    return {"text": text, "html": join(panel), "unfinished": unfinished}


def _typical_pot(
    request: _Request, pot: TypicalPot, seat: str, players: int
) -> tuple[Flop, Content]:
    own = _own_ranges(request)
    names = sorted(pot.names.values(), key=lambda name: name.seat != seat)
    yours, theirs = (own.get(name, name.text(players)) for name in names)
    size, stack = (f"{number(blinds)} bb" for blinds in (pot.size, pot.stack))
    previews = [_preview(name, players, own.get(name)) for name in pot.names.values()]
    return Flop(yours, theirs, size, stack, pot.in_position == seat), previews


def _preview(name: RangeName, players: int, own: str | None) -> Html:
    title = tag("b", name.text(players))
    try:
        hands = name.hands() if own is None else Range.parse(own)
    except InputError as error:
        return tag("p", title, f", as you saved it, cannot be read. {error.cause}")
    return pickers.preview([title, "" if own is None else " (your saved range)"], hands)
