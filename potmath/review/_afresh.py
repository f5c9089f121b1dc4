"""One heads-up decision, solved from that very moment with the ranges that really arrive.

A solve of the whole street would put the solver's own range behind each bet so far, and would not
train the lines that it shuns.
"""

from collections.abc import Generator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from potmath.betting import Rake
from potmath.cards import COMBO_CARDS, Card, Combo
from potmath.errors import InputError
from potmath.play import ALL_IN, Action, Betting, Size, SizePlan
from potmath.play._actions import STREETS
from potmath.play._plan import POSITIONS
from potmath.ranges import Range
from potmath.review import _grounds
from potmath.review._cost import equity_of, range_doubt, weighed, with_reasons
from potmath.review._decision import Decision
from potmath.review._thinning import thinned
from potmath.review._trees import spread
from potmath.solver import MEMORY_LIMIT, Game, Later
from potmath.solver._solution import begin_tree
from potmath.solver._tree import Tree, Tuning

_SMALL, _HALF, _USUAL, _OVERBET = (Size.of_pot(Fraction(n, 100)) for n in (33, 50, 75, 150))
_BETS = {3: [_HALF], 4: [_USUAL], 5: [_SMALL, _USUAL, _OVERBET]}
_TARGETS = {3: 0.01, 4: 0.005, 5: 0.001}
_MOST_ITERATIONS = 400
_SKETCHED_COMBOS, _COMBOS = 200, 400  # that stand for a range before the river
_MONSTER = 0.85  # equity
# Of what a flopped hand wins beyond the pot, which hangs on later sizes. A rule of thumb.
_LATER_SIZES = 0.2
_TRACE = 0.001
_SURE = 2.5  # errors. A sketch's mistake that is smaller is confirmed by a quick flop


class ToJudge(NamedTuple):
    """Two players' `betting` and `ranges`, out of position first, with the judged one to act."""

    hand: Combo
    board: tuple[Card, ...]
    betting: Betting
    ranges: tuple[Range, ...]
    rake: Rake
    action: Action | None


def solved_afresh(moment: ToJudge, later: Later) -> Generator[float, None, Decision]:
    decision = yield from _solved(moment, later)
    is_sketch = later == "sketch" and len(moment.board) == 3
    if is_sketch and decision.mistake and decision.loss < _SURE * decision.error:
        decision = yield from _solved(moment, "quick")
    return decision


def _solved(moment: ToJudge, later: Later) -> Generator[float, None, Decision]:
    cards, start = len(moment.board), moment.betting
    game, target = _game(moment, later).with_later(later if cards == 3 else "bet"), _TARGETS[cards]
    tree = Tree(game, target, (), Tuning(), start)
    if tree.layout.memory > MEMORY_LIMIT:
        raise InputError("A full flop is too large for these ranges. Use a quick flop.")
    solution = begin_tree(tree, target, 1)
    for _ in solution._run(()):
        if solution.iterations >= _MOST_ITERATIONS:
            break
        yield solution.progress
    node, action = solution.node(), moment.action
    decision = weighed(node, moment.hand, action, solution.accuracy)
    if not decision.evs:
        return decision._resting_on(_grounds.not_judged("Your cards block all of their range."))
    versus = moment.ranges[1 - start.player]
    beyond_pot = max(max(decision.evs.values()) - float(start.total_pot), 0) if cards == 3 else 0
    doubts = range_doubt(decision, versus) + _LATER_SIZES * beyond_pot
    decision = replace(decision, error=decision.error + doubts)
    return with_reasons(decision, node, versus)._resting_on(*_grounds.how_solved(game, cards))


def _game(moment: ToJudge, later: Later) -> Game:
    """The judged player has the size played and a usual one, and each wager can be raised once."""
    start, action, cards = moment.betting, moment.action, len(moment.board)
    seat, street = start.player, STREETS[cards]
    played = []
    if action and action.aggressive:
        played = [ALL_IN if action.all_in else Size.chips(action.amount)]
    usual = [_HALF] if start.faced else _BETS[cards]
    # On the flop a second size would double the work, and changes a verdict little.
    is_usual = action is not None and action.amount <= 2 * start.total_of(_HALF)
    own = played if played and cards == 3 and is_usual else spread(start, played, usual)
    bets = SizePlan([_USUAL]).but([_HALF if cards == 3 else _USUAL], street=street)
    raises = SizePlan().but([_HALF], street=street)
    if cards < 5 and equity_of(moment.hand, moment.ranges[1 - seat], moment.board) > _MONSTER:
        # Without later raises, a slow play could never win a large pot.
        raises = SizePlan([_USUAL]).but([_HALF], street=street)
    if start.faced:
        raises = raises.but(own, street=street, position=POSITIONS[seat])
    else:
        bets = bets.but(own, street=street, position=POSITIONS[seat])
    oop, ip = (_trimmed(moment, each, later) for each in (0, 1))
    game = Game(moment.board, oop, ip, start.pot, start.effective_stack, bets, raises)
    return replace(game, rake=moment.rake, most_raises=1)


def _trimmed(moment: ToJudge, seat: int, later: Later) -> Range:
    """With the likeliest combo at 1, and a trace at least of the one that is really held."""
    hands, held, cards = moment.ranges[seat], COMBO_CARDS[moment.hand], len(moment.board)
    if cards == 4 or (cards == 3 and later != "bet"):
        most = _SKETCHED_COMBOS if cards == 3 and later == "sketch" else _COMBOS
        hands = thinned(hands, most, moment.board, held)
    most_likely = max(hands.weights.values())
    kept = {combo: weight / most_likely for combo, weight in hands.weights.items()}
    if seat == moment.betting.player:
        kept[moment.hand] = max(kept.get(moment.hand, 0), _TRACE)
    return Range(kept)
