"""What the trainer shows of a hand before the flop."""

from collections.abc import Iterator, Sequence
from typing import Any

from potmath._app.calculators.train import feedback, report
from potmath._app.calculators.train.preflop_hand import HAND_OF, NAMES, PreflopHand
from potmath._app.calculators.train.scoring import choosing, new_hand, next_hand
from potmath._app.common.decisions import decision_values
from potmath._app.common.preflop import label, strategy_grid
from potmath._app.forms.preflop import spelt, worth_saying
from potmath._app.record import Record
from potmath._app.views.actions import Button, Link
from potmath._app.views.blocks import Block, Verdict
from potmath._app.views.felt import Felt
from potmath._app.views.frame import NEXT_PANE
from potmath._app.views.playing import Playing
from potmath._app.views.seats import DrawnSeat
from potmath._app.views.stepper import Line, Stop, Stretch
from potmath._app.views.strategy import Branch, action_colours
from potmath.cards import COMBO_CARDS, COMBO_NAMES


def values(hand: PreflopHand) -> dict[str, Any]:
    return {
        "finished": True,
        "seat": NAMES[hand.hero],
        "hand": COMBO_NAMES[hand.holes[hand.hero]],
        "board": "",
        "pot": hand.played.betting.total_pot,
        "actions": [str(action) for action in hand.node.actions] if hand.node else [],
        "decisions": [decision_values(decision) for _, decision in hand.attempts],
    }


def _table(hand: PreflopHand) -> Felt:
    betting = hand.played.betting

    def seat(at: int) -> DrawnSeat:
        drawn = DrawnSeat(NAMES[at], betting.behind(at), betting.bets[at])
        if hand.is_dealt and (at == hand.hero or (hand.over and at in hand.played.entered)):
            drawn = drawn._replace(cards=sorted(COMBO_CARDS[hand.holes[at]], reverse=True))
        if at in betting.folded:
            return drawn._replace(state="folded")
        return drawn._replace(state="acting") if at == betting.player and not hand.over else drawn

    seats, dealer = [seat(at) for at in range(len(NAMES))], NAMES.index("BTN")
    return Felt(seats, betting.total_pot, (), hand.hero, dealer, "bb", answers=report.ANSWERS)


def _line(hand: PreflopHand, shown: int) -> Line:
    stops, betting, place = [], hand.game.start, 0
    for seat, action in hand.played.turns:
        what = label(action, betting).replace(" to ", " ")
        if seat == hand.hero:
            stops.append(feedback.own_stop(what, hand.attempts[place][1], place, shown))
            place += 1
        else:
            stops.append(Stop(NAMES[seat], what, {}))
        betting = betting.after(action)
    return Line([Stretch("Preflop", stops)] if stops else [])


def _playing(hand: PreflopHand, shown: int, status: str, choices: Sequence[Branch]) -> list[Block]:
    story = spelt(worth_saying(hand.played.turns), NAMES) or "Nobody has entered the pot"
    return [_table(hand), Playing(_line(hand, shown), f"{story}.", status, choices), NEXT_PANE]


def waiting(hand: PreflopHand, *, stopped: bool) -> list[Block]:
    wait = Verdict("The others are acting.", "A line that is new takes a few seconds.")
    return [*_playing(hand, -1, *report.waiting(stopped=stopped)), wait]


def _turn_to_act(hand: PreflopHand, record: Record, *, again: bool) -> tuple[str, list[Branch]]:
    if node := hand.node:
        made = [decision for _, decision in hand.attempts]
        choices = [
            Branch(label(action, node.betting), "", colour, choosing(hand.spot, made, action))
            for action, colour in zip(node.actions, action_colours(node.actions), strict=True)
        ]
        return "Second try." if again else "Your move.", choices
    betting = hand.played.betting
    end = "You see the flop." if betting.state == "closed" else "You win the pot."
    onward = Branch("Next hand", "", "held", next_hand(hand.spot, record))
    return "You fold." if hand.hero in betting.folded else end, [onward]


def blocks(hand: PreflopHand, record: Record, shown: int, *, again: bool) -> Iterator[Block]:
    yield from _playing(hand, shown, *_turn_to_act(hand, record, again=again))
    items: list[Block] = [Button("New hand", new_hand(hand.spot, record), leaves=True)]
    if hand.attempts:
        node, decision = hand.attempts[shown]
        yield from feedback.judged(decision, "bb")
        names = (label(action, node.betting) for action in node.actions)
        legend = list(zip(action_colours(node.actions), names, strict=True))
        grid = strategy_grid(node, HAND_OF[hand.holes[hand.hero]])
        yield grid._replace(title="How your whole range plays", legend=legend)
        items.append(_in_solver(hand, shown))
    else:
        yield feedback.CHOOSE
    yield NEXT_PANE
    yield from feedback.onward(items, record)


def _in_solver(hand: PreflopHand, shown: int) -> Link:
    turns = hand.played.turns
    own = [place for place, turn in enumerate(turns) if turn.seat == hand.hero]
    spot = {
        "actions": spelt(worth_saying(turns[: own[shown]]), NAMES),
        "seat": NAMES[hand.hero],
        "hand": HAND_OF[hand.holes[hand.hero]],
        "stack": str(hand.game.stacks[0]),
        "big_blind_ante": str(hand.game.stakes.big_blind_ante or ""),
    }
    return Link("Open in the solver", "solve-preflop", spot)
