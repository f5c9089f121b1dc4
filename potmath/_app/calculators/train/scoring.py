"""The running score, and which hand comes next."""

from collections.abc import Container, Iterator, Mapping, Sequence

from potmath._app.calculators.train import fields
from potmath._app.calculators.train.hand import DealtHand
from potmath._app.calculators.train.spots import DEALS_A_BOARD, AnySpot, checksum
from potmath._app.calculators.train.words import choice
from potmath._app.record import PARTS_OF_A_POT, Costly, Record, Scored
from potmath._app.views.cards import symbols
from potmath._app.views.formats import percent
from potmath.cards import Card
from potmath.play.notation import WrittenMove
from potmath.review import Decision
from potmath.solver import Action

_BOARDS = 10**6
_NO_MOVES = {
    field.name: "" for field in (fields.MOVES, fields.MOVES_FOR, fields.AGAIN, fields.CHOICE)
}
_OF_A_HAND = (fields.DEAL.name, *_NO_MOVES)


def decision_id(spot: AnySpot, again: int, moves: Sequence[WrittenMove | Card]) -> str:
    """Of the decision that follows these moves."""
    written = [move.text if isinstance(move, WrittenMove) else move for move in moves]
    return f"{spot.key:08x}{checksum(again, written):08x}"


def choosing(spot: AnySpot, made: Sequence[Decision], action: Action) -> dict[str, str]:
    """What the button of an action fills in."""
    earlier = [each.action for each in made if each.action]
    return moves_in(spot, [*earlier, action]) | {fields.CHOICE.name: ""}


def moves_in(spot: AnySpot, actions: Sequence[Action]) -> dict[str, str]:
    return {"moves": ", ".join(map(str, actions)), "moves_for": str(spot.key)}


def scored(
    spot: AnySpot, identity: str, again: int, made: Sequence[Decision], chosen: str
) -> Scored:
    """For the last of a hand's decisions so far, whose action `chosen` puts in words."""
    *earlier, decision = made
    share = decision.loss / float(decision.betting.total_pot)
    lost = max(round(PARTS_OF_A_POT * share), 1) if decision.mistake else 0
    cards = " on ".join(map(symbols, filter(None, (decision.hand, decision.board))))
    label = f"{cards}: {chosen[0].lower()}{chosen[1:]} lost {percent(share, 0)} pot"
    moves = moves_in(spot, [each.action for each in earlier if each.action])
    texts = spot.settings | {"deal": str(spot.deal)} | moves
    return Scored(identity, lost, again, f"{spot.key:08x}", label, texts)


def scored_decisions(hand: DealtHand, again: int, offered: Container[str]) -> Iterator[Scored]:
    """Only those that this page `offered`: moves that came in a link are someone else's."""
    spot = hand.spot
    for made, each in enumerate(hand.attempts):
        if each.scored and (identity := decision_id(spot, again, hand.moves[:made])) in offered:
            decisions = [attempt.decision for attempt in hand.attempts[: made + 1]]
            yield scored(spot, identity, again, decisions, choice(each))


def new_board(spot: AnySpot, record: Record) -> dict[str, str]:
    """The score stirs the deal, so that another visit does not bring the same run of hands."""
    board = checksum(spot.key, record.decisions, record.counted[-1:]) % _BOARDS
    return {"board": "", "deal": str(board * DEALS_A_BOARD), **_NO_MOVES}


def new_hand(spot: AnySpot, record: Record) -> dict[str, str]:
    """On this board while it has deals that the reader has not played."""
    texts = new_board(spot, record) | {"board": spot.settings["board"]}
    for deal in range(spot.deal + 1, spot.deal + DEALS_A_BOARD - spot.deal % DEALS_A_BOARD):
        if decision_id(spot._replace(deal=deal), 0, []) not in record.counted:
            return texts | {"deal": str(deal)}
    return texts


def next_hand(spot: AnySpot, record: Record) -> dict[str, str]:
    return _due_hand(spot, record, but=f"{spot.key:08x}") or new_hand(spot, record)


def first_hand(spot: AnySpot, record: Record) -> dict[str, str]:
    """In place of the example's, for a reader who has played before."""
    fresh = new_board(spot, record) | {"board": spot.settings["board"]}
    return _due_hand(spot, record) or fresh


def _due_hand(spot: AnySpot, record: Record, but: str = "") -> dict[str, str] | None:
    """A costly hand of this spot. A ready spot is the same one whatever its board."""
    apart = (*_OF_A_HAND, "board") if spot.ready else _OF_A_HAND

    def essentials(texts: Mapping[str, str]) -> dict[str, str]:
        return {name: text for name, text in texts.items() if name not in apart}

    for costly in record.costly:
        is_due = costly.due <= record.decisions and costly.hand != but
        if is_due and essentials(costly.fields) == essentials(spot.settings):
            return returning(costly)
    return None


def returning(costly: Costly) -> dict[str, str]:
    texts = {field.name: costly.fields.get(field.name, "") for field in fields.FIELDS}
    return texts | {"again": str(costly.due)}
