"""What choosing two seats puts into the solver's form, and what the seats are then called."""

from potmath._app.forms.editing import places
from potmath._app.forms.flop import Flop
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import BOARD, seat_in
from potmath.cards import spell

# Few enough sizes for the widest ranges and the deepest stacks to fit in a phone's memory.
_TREE = {
    "bets": "75%; flop: 33% 75%",
    "raises": "flop: 4x",
    "later": "quick",
    "target": "0.5%",
    # These name nodes of the tree that is replaced.
    "locks": "",
    "line": "",
}


def quick_flop(flop: Flop, form: Form) -> dict[str, str]:
    oop, ip = (flop.theirs, flop.yours) if flop.in_position else (flop.yours, flop.theirs)
    texts = {"oop": oop, "ip": ip, "pot": flop.pot, "stack": flop.stack, **_TREE}
    cards = [card for card in places(form.text(BOARD)) if card is not None]
    return texts | {BOARD.name: spell(cards[:3], " ")} if len(cards) > 3 else texts


def seat_names(oop: str, ip: str) -> tuple[str, str]:
    """From the text of two ranges. Typical ones say whose they are.

    >>> seat_names("BB call vs BTN", "button open"), seat_names("AA", "BTN open")
    (('BB', 'BTN'), ('OOP', 'IP'))
    """
    first, second = seat_in(oop), seat_in(ip)
    return (first, second) if first and second and first != second else ("OOP", "IP")
