"""A game as the solver's fields, so that a link opens the same tree."""

from potmath._app.common.carrying import carried_range
from potmath._app.views.formats import short_percent
from potmath.cards import parse_board, spell
from potmath.play import chips_text
from potmath.ranges import Range
from potmath.solver import Game


def carried_game(game: Game, target: float) -> dict[str, str]:
    """All but its rake, which a page has as it was typed."""
    oop, ip = (carried_range(r) if isinstance(r, Range) else r for r in (game.oop, game.ip))
    return {
        "board": spell(parse_board(game.board), " "),
        "oop": oop,
        "ip": ip,
        "pot": chips_text(game.pot),
        "stack": chips_text(game.stack),
        "bets": str(game.bets),
        "raises": str(game.raises),
        "most_raises": str(game.most_raises or ""),
        "leads": "" if game.leads else "no",
        "later": "" if game.later == "bet" else game.later,
        "target": short_percent(target, 2),
    }
