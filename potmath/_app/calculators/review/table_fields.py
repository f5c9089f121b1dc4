"""The fields of a whole hand, from the deal on. Taps fill them in, and they can be typed."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from potmath._app.forms.form import Field, Form
from potmath._app.forms.holdem import CardsField
from potmath._app.forms.numbers import ChoiceField, Count
from potmath._app.forms.stakes import BIG_BLIND, chips_of, in_chips, stakes_of
from potmath._app.views import controls
from potmath._app.views.actions import Texts
from potmath._app.views.controls import Control, Option
from potmath._app.views.markup import Html
from potmath.cards import CARD_NAMES, spell
from potmath.errors import InputError, blaming, blaming_instead, quoted
from potmath.histories import EnteredHand, Move
from potmath.play import FOLD, Size, chips_text, read_amounts, read_seat, seat_names
from potmath.play.notation import (
    PreflopEntry,
    WrittenMove,
    legal_action,
    play_entries,
    read_entries,
    read_line,
)

_DEEP = 100  # big blinds


class _Position(Field[int]):
    def read(self, text: str, form: Form) -> int:
        return read_seat(text, form[PLAYERS])


class _Stacks(Field[list[Fraction]]):
    def read(self, text: str, form: Form) -> list[Fraction]:
        stacks = [chips_of(size, form) for size in read_amounts(text, form.warn, PLAYERS.most)]
        if len(stacks) not in (1, form[PLAYERS]) or not all(stacks):
            raise InputError(
                f"Give one stack for everyone, or one for each of {form[PLAYERS]} seats."
            )
        return stacks


def _in_chips(move: WrittenMove, form: Form) -> WrittenMove:
    def converted(size: Size | None) -> Size | None:
        return size and in_chips(size, form)

    return move._replace(size=converted(move.size), by=converted(move.by))


class _Preflop(Field[list[PreflopEntry]]):
    def read(self, text: str, form: Form) -> list[PreflopEntry]:
        entries = read_entries(text, form[PLAYERS], form.get(POSITION), form.warn)
        if stated := next((entry.move.text for entry in entries if entry.stake), ""):
            raise InputError(f"{quoted(stated)} gives a stack. Put that under Stacks instead.")
        return [entry._replace(move=_in_chips(entry.move, form)) for entry in entries]

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, ())


class _Postflop(Field[list[WrittenMove]]):
    def read(self, text: str, form: Form) -> list[WrittenMove]:
        moves = []
        for step in read_line(text, form.warn):
            if not isinstance(step, WrittenMove):
                raise InputError(f"{CARD_NAMES[step]} is a card. Put it on the board instead.")
            moves.append(_in_chips(step, form))
        return moves

    def control(self, control: Control) -> Html:
        return controls.lines_box(control, ())


ENTRY = ChoiceField(
    "entry",
    "Start from",
    "From the deal, a hand needs no ranges.",
    optional=True,
    options=(Option("Two ranges, after the flop", ""), Option("The deal", "deal")),
)
PLAYERS = Count("players", "Players", default="6", least=2, most=9)
POSITION = _Position("position", "Your seat", "Like BTN.", optional=True)
HOLE_CARDS = CardsField("hole_cards", "Your cards", "Like Ah Kh.", counts=(1, 2), optional=True)
PREFLOP = _Preflop(
    "preflop", "Before the flop", "Like CO opens 2.5, BB calls. Seats left out fold.", optional=True
)
RUNOUT = CardsField(
    "runout", "Cards dealt", "Like Ks 7h 2d.", counts=range(1, 6), ordered=True, optional=True
)
POSTFLOP = _Postflop("postflop", "After the flop", "Like check, bet 50%, call.", optional=True)
STACKS = _Stacks(
    "stacks", "Stacks", f"One for all, or one a seat. {_DEEP} bb if blank.", optional=True
)
BLINDS = replace(
    BIG_BLIND, label="Blinds", hint="Like 1/2, to give amounts in money.", folded=False
)
FIELDS: Sequence[Field[Any]] = (
    *(PLAYERS, POSITION, BLINDS, STACKS),
    *(HOLE_CARDS, PREFLOP, RUNOUT, POSTFLOP),
)
NEW_HAND: Texts = {
    ENTRY.name: "deal",
    **{each.name: "" for each in (POSITION, HOLE_CARDS, PREFLOP, RUNOUT, POSTFLOP)},
    "step": "",
}


def given_stacks(form: Form) -> list[Fraction]:
    """One for everyone, or one a seat."""
    return form.get(STACKS) or [_DEEP * form[BLINDS]]


def entered_of(form: Form) -> EnteredHand:
    """Until a seat is chosen, the hero is the button."""
    count, position = form[PLAYERS], form.get(POSITION)
    given = given_stacks(form)
    with blaming_instead({"board": RUNOUT.name}):
        hand = EnteredHand.dealt(
            given * (count // len(given)),
            max(count - 3, 0) if position is None else position,
            form.get(HOLE_CARDS) or (),
            form.get(RUNOUT) or (),
            stakes_of(form),
        )
    later = form.get(POSTFLOP) or []
    with blaming(PREFLOP.name):
        played = play_entries(hand.betting, form.get(PREFLOP) or [], form.warn)
        for turn in played.every_turn(hand.betting):
            hand = hand.after(turn.action)
        # With a flop to come, the blinds who were left out have folded too.
        while later and len(hand.streets) == 1 and hand.betting.waiting and hand.betting.to_call:
            hand = hand.after(FOLD)
    with blaming(POSTFLOP.name):
        for move in later:
            if len(hand.streets) == 1 or not hand.betting.waiting:
                raise InputError(f"{quoted(move.text)} cannot be played: {_why_not(hand)}.")
            hand = hand.after(legal_action(move, hand.betting))
    return hand


def _why_not(hand: EnteredHand) -> str:
    if hand.betting.waiting:
        return f"{seat_names(len(hand.stacks))[hand.betting.player]} has yet to act before the flop"
    return "the next street's cards are missing" if hand.cards_wanted else "the betting is over"


def fields_of(hand: EnteredHand, streets: Sequence[Sequence[Move]] | None = None) -> Texts:
    """The hand as these fields have it, or as they would with other `streets`."""
    names, (first, *later) = seat_names(len(hand.stacks)), streets or hand.streets

    def said(move: Move) -> str:
        action = move.action
        deed = f"raises to {chips_text(action.amount)}" if action.aggressive else f"{action.kind}s"
        return f"{names[move.seat]} {'shoves' if action.all_in else deed}"

    moves = (move.action for street in later for move in street)
    return {
        HOLE_CARDS.name: spell(hand.cards, " "),
        PREFLOP.name: ", ".join(map(said, first)),
        RUNOUT.name: spell(hand.board, " "),
        POSTFLOP.name: ", ".join("all-in" if each.all_in else str(each) for each in moves),
        "step": "",
    }
