"""The game in one line, and the buttons that change it."""

from collections.abc import Sequence
from fractions import Fraction

from potmath._app.calculators.solve_preflop.walk import Walk
from potmath._app.forms.form import Form
from potmath._app.forms.preflop import STACKS, worth_saying
from potmath._app.forms.solved import DEPTHS, HIGH_STAKES_RAKE, LOW_STAKES_RAKE
from potmath._app.forms.stakes import BIG_BLIND
from potmath._app.views.actions import Actions, Button
from potmath._app.views.formats import number, short_percent
from potmath._app.views.frame import Shortcuts
from potmath.betting import Rake
from potmath.numbers import exact
from potmath.play import chips_text, seat_names
from potmath.preflop_solver import PreflopGame

_TABLES = (2, 3, 4, 5, 6, 7, 8, 9)
_LARGEST_OPEN = 5  # big blinds. A line that has gone higher may not fit another depth


def _depths(game: PreflopGame) -> Sequence[Fraction]:
    return sorted({exact(stack) / exact(game.stakes.big_blind) for stack in game.stacks})


def _antes(game: PreflopGame) -> Fraction:
    """All of them, in big blinds."""
    stakes = game.stakes
    posted = exact(stakes.ante) * len(game.stacks) + exact(stakes.big_blind_ante)
    return posted / exact(stakes.big_blind)


def game_in_words(game: PreflopGame) -> str:
    depths, antes, rate = _depths(game), _antes(game), game.rake.rate
    parts = (
        f"{len(game.stacks)} players",
        f"{'–'.join(dict.fromkeys(number(depths[at], 1) for at in (0, -1)))} bb",
        f"{number(antes)} bb ante" if antes else "",
        "straddle" if game.stakes.straddle else "",
        f"{short_percent(rate)} rake" if rate else "" if antes else "no rake",
    )
    return " · ".join(filter(None, parts))


def game_choices(form: Form, walk: Walk) -> Shortcuts:
    """The common games. The form takes any other."""
    game, big = walk.game, form[BIG_BLIND]
    depths, antes = _depths(game), _antes(game)
    rake = Rake(game.rake.rate, None if game.rake.cap is None else exact(game.rake.cap) / big)
    first = walk.moment.names[
        next((s for s, _ in worth_saying(walk.turns)), walk.moment.betting.player)
    ]
    afresh = {"actions": "", "seat": first}
    same_line = {} if walk.moment.betting.faced <= _LARGEST_OPEN * big else afresh

    def at_table(players: int) -> dict[str, str]:
        names, stack = seat_names(players), chips_text(max(game.stacks))
        seat = first if first in names[:-1] else names[0]
        alike = {"stack": stack, "stacks": ""} if len(depths) > 1 or form.text(STACKS) else {}
        return {"players": str(players), "actions": "", "seat": seat, **alike}

    def at_depth(depth: int) -> dict[str, str]:
        return {"players": str(len(game.stacks)), "stack": f"{depth}bb", "stacks": "", **same_line}

    def with_ante(blinds: int) -> dict[str, str]:
        return {"ante": "0", "big_blind_ante": f"{blinds}bb"}

    def raked(each: Rake) -> Button:
        texts = {"rake": short_percent(each.rate), "rake_cap": f"{number(each.cap or 0)}bb"}
        return Button(_rake_words(each), texts, each == rake)

    rows = {
        "Players": [Button(str(n), at_table(n), n == len(game.stacks)) for n in _TABLES],
        "Stacks, in bb": [Button(str(d), at_depth(d), set(depths) == {d}) for d in DEPTHS],
        "Ante": [
            Button(name, with_ante(blinds), antes == blinds)
            for blinds, name in enumerate(("None", "Big blind ante"))
        ],
        "Rake": [
            Button("None", {"rake": "", "rake_cap": ""}, not rake.rate),
            *map(raked, (LOW_STAKES_RAKE, HIGH_STAKES_RAKE)),
        ],
    }
    return Shortcuts([Actions(*row) for row in rows.items()])


def _rake_words(rake: Rake) -> str:
    return f"{short_percent(rake.rate)}, cap {number(rake.cap or 0)} bb"
