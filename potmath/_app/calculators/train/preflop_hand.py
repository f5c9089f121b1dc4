"""One hand before the flop, dealt and then played as far as the reader's moves go."""

from collections.abc import Container, Generator, Iterator, Sequence
from random import Random

from potmath._app.calculators.train import fields
from potmath._app.calculators.train.dealing import drawn, shuffled
from potmath._app.calculators.train.scoring import decision_id, scored
from potmath._app.calculators.train.spots import PreflopSpot
from potmath._app.common.preflop import is_held, label
from potmath._app.forms.solved import PreflopSolves
from potmath._app.record import Scored
from potmath.cards import COMBO_CARDS, Card, Combo, combo_of
from potmath.errors import InputError, blaming
from potmath.play import FOLD, Action, Stakes, seat_names
from potmath.play.notation import PreflopPlay, WrittenMove, chosen_action
from potmath.preflop_solver import PreflopGame, PreflopNode
from potmath.ranges import HANDS
from potmath.review import Decision

NAMES = seat_names(6)
HAND_OF = {combo: hand for hand, combos in HANDS.items() for combo in combos}

_FOLDS_KEPT = 0.25  # of the hands that would only fold, which are most of them


class PreflopHand:
    """The same deal and moves always give the same hand.

    Attributes:
        node: The reader's decision, while they are to act.
        holes: Every seat's. The reader's are settled at their first decision.
        attempts: Each of the reader's choices, after the node where it was made.
    """

    def __init__(self, spot: PreflopSpot) -> None:
        stack, ante = fields.PREFLOP[spot.settings["spot"]]
        self.spot, self.game = spot, PreflopGame([stack] * len(NAMES), Stakes(big_blind_ante=ante))
        self._chance = Random(f"preflop {spot.deal}")
        self.hero = int(self._chance.random() * len(NAMES))
        self.played, self.is_dealt = PreflopPlay(self.game.start), False
        self.node: PreflopNode | None = None
        self.holes: list[Combo] = []
        self.attempts: list[tuple[PreflopNode, Decision]] = []
        self._moves: list[WrittenMove | Card] = []

    @property
    def over(self) -> bool:
        return not self.played.betting.waiting or self.hero in self.played.betting.folded

    def play(self, moves: Sequence[WrittenMove | Card], solves: PreflopSolves) -> Iterator[float]:
        while not self.is_dealt:  # again, if everyone folds to the reader's big blind
            deck = shuffled(self._chance, ())
            pairs = [combo_of(*deck[at : at + 2]) for at in range(0, len(deck), 2)]
            self.played, self.holes = PreflopPlay(self.game.start), pairs[: len(NAMES)]
            if node := (yield from self._others_act(solves)):
                self.holes[self.hero] = self._worth_playing(node, pairs[len(NAMES) :])
                self.is_dealt = True
        for move in moves:
            with blaming(fields.MOVES.name):
                self._take(move)
            yield from self._others_act(solves)

    def _others_act(self, solves: PreflopSolves) -> Generator[float, None, PreflopNode | None]:
        self.node = None
        while not self.over:
            node = yield from solves.node(self.game, [turn.action for turn in self.played.turns])
            if (seat := node.betting.player) == self.hero:
                self.node = node
                break
            mix = dict(zip(node.actions, node.strategy[HAND_OF[self.holes[seat]]], strict=True))
            self.played = self.played.after(drawn(self._chance, mix))
        return self.node

    def _worth_playing(self, node: PreflopNode, spare: Sequence[Combo]) -> Combo:
        for combo in spare:
            only_folds = node.actions[0] == FOLD and node.strategy[HAND_OF[combo]][0] == 1
            if not only_folds or self._chance.random() < _FOLDS_KEPT:
                break
        return combo

    def _take(self, move: WrittenMove | Card) -> None:
        if (node := self.node) is None:
            raise InputError("The hand is over before the last of these moves.")
        action = None if isinstance(move, int) else chosen_action(move, node.betting, node.actions)
        if action is None:
            raise InputError(f"A move is not one of: {', '.join(map(str, node.actions))}.")
        self.attempts.append((node, _judged(node, self.holes[self.hero], action)))
        self._moves.append(move)
        self.played = self.played.after(action)

    def scored_decisions(self, again: int, offered: Container[str]) -> Iterator[Scored]:
        decisions = [decision for _, decision in self.attempts]
        for made, (node, decision) in enumerate(self.attempts):
            identity = decision_id(self.spot, again, self._moves[:made])
            if identity in offered and not node.rare:
                yield scored(self.spot, identity, again, decisions[: made + 1], choice(decision))


def _judged(node: PreflopNode, combo: Combo, action: Action) -> Decision:
    """The mix of a hand that the solver never brings here excuses nothing."""
    hand, cards = HAND_OF[combo], tuple(sorted(COMBO_CARDS[combo], reverse=True))
    evs, mix, frequencies = (
        dict(zip(node.actions, figures, strict=True))
        for figures in (node.evs[hand], node.strategy[hand], node.frequencies)
    )
    mix = mix if is_held(node, hand) else {}
    return Decision(cards, (), node.betting, action, evs, mix, frequencies, node.error)


def choice(decision: Decision) -> str:
    assert decision.action
    return f"{label(decision.action, decision.betting)} from {NAMES[decision.betting.player]}"
