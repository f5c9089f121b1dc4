"""What is to be played: a ready spot, or the reader's own from the solver."""

import json
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias
from zlib import crc32

from potmath._app.calculators.solve import fields as solver
from potmath._app.calculators.solve.run import SolveRequest, question_of
from potmath._app.calculators.solve.seats import seat_names
from potmath._app.calculators.train import fields
from potmath._app.calculators.train.dealing import shuffled
from potmath._app.common.carrying import carried_range
from potmath._app.common.games import carried_game
from potmath._app.common.range_doubts import typical
from potmath._app.forms.form import Form
from potmath._app.framework.doubts import Doubt
from potmath.cards import Card, spell
from potmath.errors import InputError
from potmath.play import STREETS, SizePlan
from potmath.ranges import Range, as_range
from potmath.ranges.typical import pots_between
from potmath.solver import Game, Node

DEALS_A_BOARD = 5  # which so share one solve of the flop, and one of the turn

_TARGET = 0.005
# Each street is solved again as it comes, with its own choice of sizes and a raise. Until then one
# size stands for them, since every size on a later street multiplies the wait.
_FLOP_RAISES = "flop: 4x"
_RAISER_IN_POSITION = "75%; flop ip: 33% 75%; flop oop: none"
_RAISER_OUT_OF_POSITION = "75%; flop: 33% 75%"
_LATER_BETS = {"turn": "75%; turn: 33% 75%", "river": "33% 75% 150%"}


class TrainingSpot(NamedTuple):
    """A ready spot or the reader's own, with one deal of it.

    Attributes:
        settings: The trainer's fields that stay the same from hand to hand.
        question: The first solve.
        texts: The same as the solver's fields.
        cards: For a ready spot, how many are on the board when the reader takes over.
        seats: Their names, out of position first.
    """

    settings: dict[str, str]
    deal: int
    question: SolveRequest
    texts: dict[str, str]
    doubts: list[Doubt]
    unit: str
    cards: int = 0
    seats: tuple[str, str] = ("OOP", "IP")

    @property
    def ready(self) -> bool:
        return bool(self.cards)

    @property
    def big_blind(self) -> float:
        """By which mistakes are graded. Where it is not known, it is as a review takes it."""
        return 1.0 if self.unit == "bb" else float(self.question.game.pot) / 6

    @property
    def key(self) -> int:
        """Tells this hand from any other."""
        return checksum(self.settings, self.deal)

    def chance(self, purpose: str) -> Random:
        return Random(f"{self.deal} {purpose}")

    def board_chance(self, purpose: str) -> Random:
        """For what comes before the reader takes over."""
        return _board_chance(self.deal, purpose)


class PreflopSpot(NamedTuple):
    """One deal of a game before the flop. Its parts are as in `TrainingSpot`."""

    settings: dict[str, str]
    deal: int
    ready: bool = True

    @property
    def key(self) -> int:
        return checksum(self.settings, self.deal)


AnySpot: TypeAlias = TrainingSpot | PreflopSpot


def _board_chance(deal: int, purpose: str) -> Random:
    return Random(f"board {deal // DEALS_A_BOARD} {purpose}")


def checksum(*parts: object) -> int:
    return crc32(json.dumps(parts, sort_keys=True).encode())


def spot_of(form: Form) -> AnySpot:
    if form[fields.SPOT] in fields.PREFLOP:
        return PreflopSpot({"spot": form[fields.SPOT], "board": ""}, form[fields.DEAL])
    return _own(form) if form[fields.SPOT] == fields.OWN else _ready(form)


def _own(form: Form) -> TrainingSpot:
    if missing := [f.name for f in solver.GAME if f.required and form.get(f) is None]:
        raise InputError(
            f"Your own spot lacks {', '.join(missing)}. Open the solver, and press Play this spot.",
            fields.SPOT.name,
        )
    game = {field.name: form.text(field) for field in solver.GAME if form.text(field)}
    settings = {"spot": fields.OWN, "seat": form[fields.SEAT], "line": form.text(solver.LINE)}
    return TrainingSpot(
        settings | game,
        form[fields.DEAL],
        question_of(form),
        game,
        typical(game["oop"], game["ip"]),
        form.unit,
        seats=seat_names(game["oop"], game["ip"]),
    )


def _ready(form: Form) -> TrainingSpot:
    deal, start = form[fields.DEAL], form[fields.START]
    opener, other, kind = fields.READY[form[fields.SPOT]]
    pot = pots_between(opener, other)[kind]
    ip, raiser = pot.in_position, other if kind == "3-bet" else opener
    oop = opener if ip == other else other
    given = form.get(fields.BOARD) or ()
    if len(given) > 3:
        form.warn("A ready spot takes only the board's flop, and deals the rest.")
    dealt = sorted(shuffled(_board_chance(deal, "flop"), ())[:3], reverse=True)
    flop = tuple(given[:3] or dealt)
    names = {"oop": pot.names[oop].text(6), "ip": pot.names[ip].text(6)}
    first, second = map(Range.parse, names.values())
    bets = SizePlan.parse(_RAISER_IN_POSITION if raiser == ip else _RAISER_OUT_OF_POSITION)
    raises = SizePlan.parse(_FLOP_RAISES)
    game = Game(flop, first, second, pot.size, pot.stack, bets, raises, most_raises=1, leads=False)
    game = game.with_later("sketch")
    settings = {field.name: form[field] for field in (fields.SPOT, fields.START, fields.SEAT)}
    # From the flop, one solve has enough in it for any number of hands.
    settings["board"] = spell(flop, " ") if given or start == "flop" else ""
    return TrainingSpot(
        settings,
        deal,
        SolveRequest(game, _TARGET, []),
        carried_game(game, _TARGET) | names,
        typical(*names.values()),
        "bb",
        next(cards for cards, street in STREETS.items() if street == start),
        (oop, ip),
    )


def ready_street(node: Node, card: Card) -> SolveRequest:
    """The game that follows the end of a ready spot's flop or turn."""
    game = node.next_game(card)
    assert isinstance(game.bets, SizePlan)
    street = STREETS[len(node.board) + 1]
    bets = SizePlan.parse(_LATER_BETS[street])
    if not game.bets.sizes(street, "oop"):
        bets = bets.but([], street=street, position="oop")
    # Rounded as a link rounds them, so that the solver's page shows this very solve.
    oop, ip = (Range.parse(carried_range(as_range(hands))) for hands in (game.oop, game.ip))
    return SolveRequest(
        replace(game, oop=oop, ip=ip, bets=bets, raises=SizePlan.parse("3x"), leads=True),
        _TARGET,
        [],
    )
