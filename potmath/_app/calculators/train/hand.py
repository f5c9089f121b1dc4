"""One hand, dealt and then played as far as the reader's moves go."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from potmath._app.calculators.solve.run import Run
from potmath._app.calculators.solve.shelf import Shelf
from potmath._app.calculators.train import dealing
from potmath._app.calculators.train.solving import Solving, finished, unfinished
from potmath._app.calculators.train.spots import TrainingSpot, ready_street
from potmath.cards import CARD_NAMES, COMBO_CARDS, Card, Combo
from potmath.errors import InputError, blaming_instead, quoted
from potmath.play.notation import WrittenMove
from potmath.review import Decision, judge
from potmath.solver import Action, Node


class Attempt(NamedTuple):
    """One of the reader's choices, where it was made, and the verdict on it."""

    run: Run
    node: Node
    action: Action
    decision: Decision

    @property
    def scored(self) -> bool:
        return all(ground.name != "rare-line" for ground in self.decision.grounds)


@dataclass
class DealtHand:
    """It changes only between waits, so new input can take it up where the last left off.

    Attributes:
        acts: Every action so far, with the node that it left.
        holes: Out of position first. Like `deck`, they are dealt where the reader takes over.
        moves: The reader's, as they were written. Each has its attempt.
    """

    spot: TrainingSpot
    run: Run
    node: Node
    hero: int
    acts: list[tuple[Node, Action]] = field(default_factory=list)
    holes: Sequence[Combo] = ()
    deck: Sequence[Card] = ()
    moves: list[WrittenMove | Card] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return self.node.kind in ("fold", "showdown") and bool(self.holes)

    @property
    def board(self) -> Sequence[Card]:
        """With the card that is being waited for, or all five at a showdown."""
        seen = len(self.node.board)
        wanted = {"card": seen + 1, "showdown": 5}.get(self.node.kind, seen)
        to_come = [card for card in self.deck if card not in self.node.board]
        return [*self.node.board, *to_come][:wanted]

    def follows(self, spot: TrainingSpot, moves: Sequence[WrittenMove | Card]) -> bool:
        same = (self.spot.settings, self.spot.deal) == (spot.settings, spot.deal)
        return same and self.moves == list(moves[: len(self.moves)])

    def take(self, action: Action) -> None:
        self.acts.append((self.node, action))
        self.node = self.node.after(action)


def begun(spot: TrainingSpot, shelf: Shelf) -> Solving[DealtHand]:
    """The hand at the solver's node, before any cards are dealt to the players."""
    run = yield from finished(shelf, spot.question)
    line = spot.settings.get("line", "")
    yield from unfinished(run.main.solution.steps_to(line))
    node = run.main.solution.node(line)
    if not node.actions:
        raise InputError("Nobody is to act there, so there is nothing to play.", "line")
    acts = [(earlier, step) for earlier, step in node.history if isinstance(step, Action)]
    return DealtHand(spot, run, node, _seat(spot, run, node), acts)


def _seat(spot: TrainingSpot, run: Run, node: Node) -> int:
    """Given the choice, the reader plays against a lock, or else acts at the node they chose."""
    if (seat := spot.settings["seat"]) != "either":
        return int(seat == "ip")
    locked = {run.main.solution.node(lock.line).player for lock in run.question.locks}
    if len(locked) == 1:
        return 1 - locked.pop()
    return node.player if node.history else int(spot.chance("seat").random() < 0.5)


def deal(hand: DealtHand, shelf: Shelf) -> Solving[None]:
    """The ranges play the streets before the reader's, and the cards come from what is left."""
    while len(hand.node.board) < hand.spot.cards:
        chance = hand.spot.board_chance(f"{len(hand.acts)} {len(hand.node.board)}")
        if hand.node.actions:
            for action in dealing.usual_line(chance, hand.node):
                hand.take(action)
        else:
            yield from _next_street(hand, dealing.shuffled(chance, hand.node.board)[0], shelf)
    if not hand.holes:
        chance = hand.spot.chance("cards")
        hand.holes = dealing.hole_cards(chance, hand.node)
        held = [card for combo in hand.holes for card in COMBO_CARDS[combo]]
        hand.deck = dealing.shuffled(chance, [*hand.node.board, *held])[:2]


def play(hand: DealtHand, moves: Sequence[WrittenMove | Card], shelf: Shelf) -> Solving[None]:
    while not hand.over:
        node = hand.node
        if node.kind == "card":
            yield from _next_street(hand, hand.board[-1], shelf)
        elif len(node.actions) == 1:
            hand.take(node.actions[0])
        elif node.player != hand.hero:
            chance = hand.spot.chance(f"{len(hand.acts)} reply")
            hand.take(dealing.reply(chance, node, hand.holes[node.player]))
        elif len(hand.moves) < len(moves):
            _move(hand, moves[len(hand.moves)])
        else:
            return
    if len(moves) > len(hand.moves):
        raise InputError("The hand is over before the last of these moves.", "moves")


def _move(hand: DealtHand, move: WrittenMove | Card) -> None:
    if isinstance(move, int):
        cause = f"{quoted(CARD_NAMES[move])} is a card. Give only your own actions."
        raise InputError(cause, "moves")
    with blaming_instead({"line": "moves"}):
        _, action = next(hand.node.along([move])).history[-1]
    assert isinstance(action, Action)
    last = hand.attempts[-1].decision if hand.attempts else None
    decision = judge(hand.node, COMBO_CARDS[hand.holes[hand.hero]], action, after=last)
    decision = replace(decision, big_blind=hand.spot.big_blind)
    hand.attempts.append(Attempt(hand.run, hand.node, action, decision))
    hand.moves.append(move)
    hand.take(action)


def _next_street(hand: DealtHand, card: Card, shelf: Shelf) -> Solving[None]:
    node = hand.node
    if hand.spot.ready:
        hand.run = yield from finished(
            shelf, ready_street(node, card), shelf.find(hand.spot.question)
        )
        hand.node = hand.run.main.solution.node()
    else:
        yield from unfinished(hand.run.main.solution.steps_to(f"{node.line}, {CARD_NAMES[card]}"))
        hand.node = node.after(card)
