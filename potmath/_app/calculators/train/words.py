"""A hand's actions and its ending, in words."""

from potmath._app.calculators.train.hand import Attempt, DealtHand
from potmath._app.views.formats import in_unit, number, percent
from potmath.cards import COMBO_CARDS
from potmath.evaluator import category, strength
from potmath.play import CALL, STREETS
from potmath.solver import Action, Node


def label(node: Node, action: Action) -> str:
    if action.aggressive:
        verb = "All-in" if action.all_in else "Bet" if action.kind == "bet" else "Raise to"
        return f"{verb} {number(action.amount)}"
    return f"Call {number(node.to_call)}" if action == CALL else action.kind.capitalize()


def size(node: Node, action: Action) -> str:
    if action.kind == "raise":
        return f"{number(action.amount / node.betting.faced, 1)}x"
    return f"{percent(action.amount / node.pot, 0)} pot" if action.aggressive else ""


def choice(attempt: Attempt) -> str:
    node = attempt.node
    return f"{label(node, attempt.action)} on the {STREETS[len(node.board)]}"


def news(hand: DealtHand) -> str:
    """The opponent's last action, if the reader has not acted since."""
    if not hand.acts or (node := hand.acts[-1][0]).player == hand.hero:
        return ""
    return f"{hand.spot.seats[node.player]}: {label(node, hand.acts[-1][1]).lower()}."


def ending(hand: DealtHand) -> str:
    node, game = hand.node, hand.node.game
    won = game.rake.net(sum(each.amount for each in node.betting.settlement().pots))
    pot = in_unit(number(won), hand.spot.unit)
    them = f"{hand.spot.seats[1 - hand.hero]} wins"
    if node.kind == "fold":
        return f"{them if node.player == hand.hero else 'You win'} {pot}."
    ranks = [strength([*COMBO_CARDS[combo], *hand.board]) for combo in hand.holes]
    winner = "You win" if ranks[hand.hero] == max(ranks) else them
    outcome = "You split" if ranks[0] == ranks[1] else winner
    return f"{outcome} {pot}: {category(max(ranks))}."
