"""The action before the flop, as players write it: `CO opens 2.5, BTN calls, BB 3-bets to 12`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from potmath.errors import InputError, Warn, quoted
from potmath.numbers import short_enough
from potmath.play._actions import FOLD, Action
from potmath.play._amounts import read_size
from potmath.play._betting import Betting
from potmath.play._lines import LONGEST_LINE
from potmath.play._moves import WrittenMove, legal_action
from potmath.play._seats import SEAT_NAME, read_seat, seat_names
from potmath.play._sizes import ALL_IN, Size

_ENDING = r"(?:e?s|e?d|ing)?"
_SHOVE = r"(?:open[ -]?|re-?)?(?:shove?|jamm?|push|shipp?|ripp?)" + _ENDING
_ALL_IN = r"(?:(?:and )?(?:is|goes|went|moves) )?all[ -]?in"
_VERBS = {
    "shove": rf"(?:[3-6][ -]?b(?:ets?)? )?{_SHOVE}|{_ALL_IN}",
    "fold": rf"(?:fold|muck|pass){_ENDING}|f",
    "check": rf"check{_ENDING}|x",
    "limp": rf"(?:open[ -]?|over[ -]?)?(?:limp|complete?){_ENDING}(?: in| behind)?",
    "call": rf"(?:(?:cold|flat|over)[ -]?)?call{_ENDING}|flatt?{_ENDING}|defend{_ENDING}|c",
    "least": rf"min[ -]?(?:raise?|open){_ENDING}",
    "open": rf"(?:open(?:[ -]?raise?)?|steal|iso(?:late?)?){_ENDING}|rfi",
    "reraise": rf"(?:[3-6]|three|four|five)[ -]?b(?:ets?)?|(?:re-?raise?|squeeze?){_ENDING}",
    "raise": rf"raise?{_ENDING}|bets?|ma[kd]es? it|r",
    "post": rf"(?:post|straddle?|ante?){_ENDING}",
}
_VERB = rf"(?:{'|'.join(_VERBS.values())})(?![a-z])"
_SEAT = rf"(?:(?:the )?(?:{SEAT_NAME})|hero|i|(?:seat|player) ?#?\d+)(?![a-z])"
_BREAK = re.compile(
    rf"[;\n>→]|(?<!\d),|,(?!\d)|,(?=\d+ {_VERB})|\.(?!\d)| - | / | then "
    rf"|(?<!the)(?<!and)(?<!folds to)(?<!folded to)"
    rf" (?:and )?(?={_SEAT}:? (?:and {_SEAT} )*{_VERB})"
    rf"|(?<=[\dx]) (?={_SEAT} \d)",
    re.IGNORECASE,
)
_ENTRY = re.compile(
    rf"(?:(?P<seat>{_SEAT}|(?!{_VERB})\d+(?=:? ?{_VERB})):? ?(?:who )?)?"
    rf"(?P<verb>{_VERB})? ?(?P<rest>.*)",
    re.IGNORECASE,
)
_FOLDS_ROUND = re.compile(
    r"(?i)(?:it )?fold(?:s|ed) (?:a?round )?to (?:me\b)?"
    r"|(?:everyone else|all|the rest|others) folds?"
)
_BETS = {"3": 3, "4": 4, "5": 5, "6": 6, "th": 3, "fo": 4, "fi": 5}


class PreflopEntry(NamedTuple):
    """One written action. With no `seat` it is the next player's.

    `verb` is fold, check, limp, call, open, raise, least (a min-raise), shove, or 3-bet to 6-bet.
    `stake` is the 20 of `shoves 20`, which tells of a stack.
    """

    seat: int | None
    verb: str
    move: WrittenMove
    stake: Size | None = None


class SeatAction(NamedTuple):
    """An action, and the seat that took it."""

    seat: int
    action: Action


class PreflopPlay(NamedTuple):
    """The moment that some turns lead to. Seats that were passed over have no turn."""

    betting: Betting
    turns: tuple[SeatAction, ...] = ()

    @property
    def raises(self) -> int:
        """How many raises there have been."""
        return sum(turn.action.aggressive for turn in self.turns)

    @property
    def entered(self) -> list[int]:
        """The seats still in that have put chips in by choice."""
        chose = {seat for seat, action in self.turns if action.kind in ("call", "raise")}
        return [seat for seat in self.betting.live if seat in chose]

    def after(self, action: Action) -> "PreflopPlay":
        """The moment once the player to act has done this."""
        return PreflopPlay(
            self.betting.after(action), (*self.turns, SeatAction(self.betting.player, action))
        )

    def every_turn(self, start: Betting) -> list[SeatAction]:
        """The turns since `start`, with a fold for each seat that was passed over."""
        betting, left, turns = start, list(self.turns), []
        while left or betting.folded != self.betting.folded:
            is_next = left and left[0].seat == betting.player
            turns.append(left.pop(0) if is_next else SeatAction(betting.player, FOLD))
            betting = betting.after(turns[-1].action)
        return turns

    def folded_to(self, seat: int) -> "PreflopPlay | None":
        """The moment when `seat` is to act, once those before it fold. None if it never comes."""
        betting = self.betting
        while betting.waiting and betting.player != seat:
            betting = betting.after(FOLD)
        return self._replace(betting=betting) if betting.waiting else None


def read_entries(text: str, players: int, own: int | None, warn: Warn) -> list[PreflopEntry]:
    """The actions in order. `own` is the seat that `I` and `hero` stand for.

    >>> [(e.seat, e.verb) for e in read_entries("CO 2.5x BTN flats, BB jams", 6, None, print)]
    [(2, 'raise'), (3, 'call'), (5, 'shove')]
    """
    plain = re.sub(r"[^\S\n]+", " ", short_enough(text, LONGEST_LINE))
    entries = []
    for piece in _pieces(plain.replace("\u2011", "-").replace("->", ">")):
        match = _ENTRY.fullmatch(piece)
        if not match or not (match["verb"] or match["rest"]):
            raise _unknown(piece)
        seat = _seat(match["seat"], players, own)
        entries.append(_entry(seat, match["verb"] or "", match["rest"], piece, warn))
    return entries


def _pieces(text: str) -> Iterator[str]:
    """A piece for each action. Seats that share a verb each get it."""
    sharing: list[str] = []
    for part in _BREAK.split(text):
        piece = re.sub(r"(?i)^(?:and |then )+", "", _FOLDS_ROUND.sub("", part).strip(' "“”'))
        *names, piece = re.split(rf"(?i) and (?={_SEAT})", piece)
        if re.fullmatch(_SEAT, piece, re.IGNORECASE):
            # A name alone is only where the folds reached, or else it waits for its verb.
            sharing += [] if _FOLDS_ROUND.search(part) else [*names, piece]
        elif piece:
            deed = re.sub(rf"(?i)^{_SEAT}:? ?", "", piece)
            yield from (f"{name} {deed}" for name in [*sharing, *names])
            yield piece
            sharing = []
    yield from sharing


def _seat(name: str | None, players: int, own: int | None) -> int | None:
    if name is None:
        return None
    if name.lower() not in ("i", "hero"):
        return read_seat(name, players)
    if own is None:
        raise InputError(f"{quoted(name)} could be any seat. Give your seat, or write its name.")
    return own


def _entry(seat: int | None, word: str, rest: str, text: str, warn: Warn) -> PreflopEntry:
    verb = next((v for v, way in _VERBS.items() if re.fullmatch(way, word.lower())), "raise")
    if verb == "post":
        raise InputError(f"{quoted(text)} is a forced bet. Those have fields of their own.")
    rest, shoves = re.subn(rf"(?i){_ALL_IN}|\b{_SHOVE}", "", re.sub(r"[()\[\]]", "", rest))
    amount = re.sub(
        r"(?i)^(?:it )?(?:to|for|with)\b|(?<=x) ?(?:the )?(?:bb|big blind)$", "", rest.strip()
    ).strip()
    if (verb in ("fold", "check") and amount) or not (word or re.match(r"\W?\d|pot", amount)):
        raise _unknown(text)
    by, _, total = amount.lower().rpartition(" to ")
    size = read_size(total, warn) if total else None
    kind = {"fold": "fold", "check": "check", "call": "call", "limp": "call"}.get(verb, "raise")
    if kind == "raise" and (shoves or verb == "shove"):
        return PreflopEntry(seat, "shove", WrittenMove("", ALL_IN, text), size)
    move = WrittenMove(kind, size, text, by=read_size(by, warn) if by else None)
    bets = next((count for start, count in _BETS.items() if word.lower().startswith(start)), 3)
    return PreflopEntry(seat, f"{bets}-bet" if verb == "reraise" else verb, move)


def _unknown(text: str) -> InputError:
    return InputError(
        f"{quoted(text)} is not an action. Write them like: CO opens 2.5, BTN calls, SB shoves."
    )


def play_entries(start: Betting, entries: Sequence[PreflopEntry], warn: Warn) -> PreflopPlay:
    """The moment that the entries lead to. Raises InputError, quoting any that is illegal."""
    played = PreflopPlay(start)
    for entry in entries:
        move = entry.move
        if entry.seat is not None:
            played = reach_seat(played, entry.seat, f"{quoted(move.text)} cannot be played: ", warn)
        if objection := _misnaming(entry.verb, played.raises):
            raise InputError(f"{quoted(move.text)} {objection}")
        if entry.verb == "least" and not move.size:
            move = move._replace(size=Size.chips(played.betting.least_wager))
        played = played.after(legal_action(move, played.betting))
    return played


def _misnaming(verb: str, raises: int) -> str | None:
    if verb in ("limp", "open") and raises:
        return f"follows a raise. Write “{'calls' if verb == 'limp' else 'raises'}”."
    if verb.endswith("-bet") and raises < int(verb[0]) - 2:
        return f"needs {'a raise' if verb[0] == '3' else f'a {int(verb[0]) - 1}-bet'} before it."
    return None


def reach_seat(played: PreflopPlay, seat: int, lead: str, warn: Warn) -> PreflopPlay:
    """`folded_to`, or an InputError that starts with `lead` and says why the turn never comes."""
    betting, names = played.betting, seat_names(len(played.betting.stacks))
    if reached := played.folded_to(seat):
        for gone in set(played.entered) - set(reached.entered):
            warn(f"{names[gone]} has no reply to the raise, and is taken to fold.")
        return reached
    if seat in betting.folded:
        why = "has folded. Seats act in order, and one that is passed over folds"
    elif not betting.behind(seat):
        why = "is all-in"
    elif seat in betting.waiting:
        why = "has no decision if all the others fold"
    elif betting.waiting:
        why = f"has acted, and {names[betting.player]} is next"
    else:
        why = "has no decision, as the betting is over"
    raise InputError(f"{lead}{names[seat]} {why}.")
