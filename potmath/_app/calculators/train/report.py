"""What the trainer shows after the flop. The table leads, so nothing above its buttons moves."""

from collections.abc import Iterator, Sequence

from potmath._app.calculators.solve.node import held_at, strategy_grid
from potmath._app.calculators.solve.words import line_to
from potmath._app.calculators.train import feedback, words
from potmath._app.calculators.train.hand import Attempt, DealtHand
from potmath._app.calculators.train.scoring import choosing, new_board, new_hand, next_hand
from potmath._app.calculators.train.spots import TrainingSpot
from potmath._app.common.games import carried_game
from potmath._app.record import Record
from potmath._app.views.actions import Button, Link
from potmath._app.views.blocks import Block, Verdict
from potmath._app.views.felt import Felt
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.grid import Cell, Grid, fullness
from potmath._app.views.playing import Playing
from potmath._app.views.seats import DrawnSeat
from potmath._app.views.stepper import Line, Stop, Stretch
from potmath._app.views.strategy import Branch, action_colours
from potmath.cards import COMBO_CARDS, COMBO_HANDS, COMBO_NAMES, Card
from potmath.hands import classes_of
from potmath.play import STREETS
from potmath.solver import Node

ANSWERS = ("deal",)


def waiting(*, stopped: bool) -> tuple[str, list[Branch]]:
    """The status and the choices while a solve is awaited."""
    return ("Stopped.", [Branch("Keep solving", "", "held", {})]) if stopped else ("Solving…", [])


def _table(
    spot: TrainingSpot, node: Node, board: Sequence[Card], hand: DealtHand | None = None
) -> Felt:
    betting, hero = node.betting, hand.hero if hand else 0

    def seat(at: int) -> DrawnSeat:
        stake = betting.bets[at] if node.kind in ("decision", "fold") else 0
        plain = DrawnSeat(spot.seats[at], betting.behind(at), stake)
        if not hand:
            return plain
        if at == node.player and node.kind in ("decision", "fold"):
            plain = plain._replace(state="acting" if node.actions else "folded")
        shown = at == hero or hand.over
        return plain._replace(
            cards=sorted(COMBO_CARDS[hand.holes[at]], reverse=True) if shown else ()
        )

    dealer = spot.seats.index("BTN") if "BTN" in spot.seats else None
    return Felt([seat(0), seat(1)], node.pot, board, hero, dealer, spot.unit, answers=ANSWERS)


def _line(hand: DealtHand, shown: int) -> Line:
    places = {id(each.node): place for place, each in enumerate(hand.attempts)}
    streets: dict[str, list[Stop]] = {}
    for node, action in hand.acts:
        what = words.label(node, action).replace(" to ", " ")
        stop = Stop("You" if node.player == hand.hero else hand.spot.seats[node.player], what, {})
        if (place := places.get(id(node))) is not None:
            stop = feedback.own_stop(what, hand.attempts[place].decision, place, shown)
        streets.setdefault(STREETS[len(node.board)].capitalize(), []).append(stop)
    return Line([Stretch(*each) for each in streets.items()])


def dealing(spot: TrainingSpot, node: Node, *, stopped: bool) -> list[Block]:
    playing = Playing(Line([]), "", *waiting(stopped=stopped))
    return [_table(spot, node, node.board), playing, NEXT_PANE]


def turn_to_act(hand: DealtHand, record: Record, *, again: bool) -> tuple[str, list[Branch]]:
    node, made = hand.node, [each.decision for each in hand.attempts]
    if hand.over:
        return words.ending(hand), [Branch("Next hand", "", "held", next_hand(hand.spot, record))]
    choices = [
        Branch(words.label(node, a), words.size(node, a), colour, choosing(hand.spot, made, a))
        for a, colour in zip(node.actions, action_colours(node.actions), strict=True)
    ]
    held = classes_of(COMBO_CARDS[hand.holes[hand.hero]], node.board)
    names = ", ".join(each.label.lower() for each in held[:2] if each.kind != "backdoor")
    return f"{'Second try' if again else 'Your move'}: {names}.", choices


def blocks(
    hand: DealtHand, record: Record, shown: int, status: str, choices: Sequence[Branch]
) -> Iterator[Block]:
    spot, square = hand.spot, COMBO_HANDS[hand.holes[hand.hero]]
    items: list[Block] = [Button("New hand", new_hand(spot, record), leaves=True)]
    if spot.ready:
        items.append(Button("New board", new_board(spot, record), leaves=True))
    yield _table(spot, hand.node, hand.board, hand)
    yield Playing(_line(hand, shown), words.news(hand), status, choices)
    yield NEXT_PANE
    if hand.attempts:
        attempt = hand.attempts[shown]
        yield from feedback.judged(attempt.decision, spot.unit)
        yield from _strategy(attempt.node, square)
        items.append(_in_solver(hand, attempt))
    elif hand.over:
        yield Verdict("You had no choice to make.", "Deal the next hand.")
    else:
        yield feedback.CHOOSE
        held = fullness(hand.node.ranges[hand.hero].weights)
        yield Grid("Your range here", {h: Cell(share) for h, share in held.items()}, chosen=square)
    yield NEXT_PANE
    yield from feedback.onward(items, record)


def _strategy(node: Node, square: str) -> Iterator[Grid]:
    if node.weights:
        grid = strategy_grid(node, held_at(node))
        cells = {hand: cell._replace(sets=None) for hand, cell in grid.cells.items()}
        yield Grid("How your whole range plays", cells, grid.legend, square)


def _in_solver(hand: DealtHand, attempt: Attempt) -> Link:
    node = {"line": line_to(attempt.node), "hand": COMBO_NAMES[hand.holes[hand.hero]]}
    question = attempt.run.question
    is_first = question == hand.spot.question
    game = hand.spot.texts if is_first else carried_game(question.game, question.target)
    return Link("Open in the solver", "solve", game | node)
