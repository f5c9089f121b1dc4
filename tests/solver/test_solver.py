"""The solver, against closed forms and a plain best response that shares none of its code."""

import json
from fractions import Fraction as F
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest
from phevaluator import evaluate_cards

from potmath.betting import Rake
from potmath.cards import CARD_NAMES, COMBO_CARDS, COMBO_NAMES, parse_cards
from potmath.ranges import Range
from potmath.solver import Game, Lock, memory_needed, solve, solve_steps

pytestmark = pytest.mark.kernel


@cache
def pot_share(own, other, board):
    unseen = set(range(52)) - {*COMBO_CARDS[own], *COMBO_CARDS[other], *board}
    if len(board) < 5:
        runouts = combinations(unseen, 5 - len(board))
        return fmean(pot_share.__wrapped__(own, other, board + more) for more in runouts)
    mine, theirs = (
        evaluate_cards(*(CARD_NAMES[card] for card in COMBO_CARDS[combo] + board))
        for combo in (own, other)
    )
    return (mine < theirs) + (mine == theirs) / 2


class PlainPlayer:
    """Walks the tree a hand at a time. It reads only each node's actions and strategy."""

    def __init__(self, solution, locked=()):
        self.game, self.root, self.locked = solution.game, solution.node(), locked
        self.after = cache(lambda node, step: node.after(step))
        self.ranges = [
            Range.parse(text).without(self.game.board).weights
            for text in (self.game.oop, self.game.ip)
        ]

    @staticmethod
    def unblocked(hand, others):
        return {
            c: w for c, w in others.items() if set(COMBO_CARDS[c]).isdisjoint(COMBO_CARDS[hand])
        }

    def ev(self, seat, best):
        total = pairs = 0
        for hand, weight in self.ranges[seat].items():
            reach = self.unblocked(hand, self.ranges[1 - seat])
            total += weight * self.value(self.root, seat, hand, reach, [0, 0], 0, best)
            pairs += weight * sum(reach.values())
        return total / pairs

    def value(self, node, seat, hand, reach, paid, earlier, best):
        if node.kind == "card":
            total = 0
            for card in set(range(52)) - {*node.board, *COMBO_CARDS[hand]}:
                left = {c: w for c, w in reach.items() if card not in COMBO_CARDS[c]}
                total += self.value(self.after(node, card), seat, hand, left, paid, paid[0], best)
            return total / (52 - 4 - len(node.board))
        if not node.actions:
            prize = float(self.game.rake.net(self.game.pot + 2 * min(paid)))
            if node.kind == "fold":
                return sum(reach.values()) * (prize * (paid[seat] > paid[1 - seat]) - min(paid))
            return sum(
                w * (prize * pot_share(hand, c, node.board) - paid[0]) for c, w in reach.items()
            )
        values = []
        for index, action in enumerate(node.actions):
            now = list(paid)
            now[node.player] = {"call": max(paid), "bet": earlier + action.amount}.get(
                "bet" if action.aggressive else action.kind, paid[node.player]
            )
            going = reach
            if node.player != seat:
                going = {c: w * node.strategy[c][index] for c, w in reach.items()}
            values.append(
                self.value(self.after(node, action), seat, hand, going, now, earlier, best)
            )
        if node.player != seat:
            return sum(values)
        if best and node.line not in self.locked:
            return max(values)
        return sum(share * value for share, value in zip(node.strategy[hand], values, strict=True))


OOP, IP = "AsAh, KhQh:0.5, 7s7d, 6h5h, Th9h:0.2, AcKc", "AhKd, KhQh, 9s9d:0.7, QsJs, 8h6h, AcKc"
RIVER = Game("Ks7h2h9c3h", OOP, IP, 100, 400, "33% 100% 150% all-in", "3x all-in")
RAKED = Game("Ks7h2h9c3s", OOP, IP, 60, 200, "50%", "100%", rake=Rake(F(1, 10), cap=15))
TURN = Game(
    "Ks7h2h9c", OOP, IP, 100, 150, "50%; river ip: 25% 100%", "turn: all-in", rake=Rake(F(1, 20))
)
FLOP = Game(
    "Ks7h2h",
    "AsAh, 6h5h",
    "KhQh, 7s7d:0.2, 6h6d",
    100,
    100,
    "flop: 50%; turn oop: all-in",
    "all-in",
)
DEEP_FLOP = Game("Ks7h2h", "AsAh, 6h5h", "KdQh", 100, 100, "flop oop: 50%; river ip: 20%")
CHECKED = Game("Ks7h2h", OOP, IP, 100, 500, "75%", "3x", check_down=True)


@pytest.mark.parametrize(
    ("game", "locks", "locked"),
    [
        *((game, [], []) for game in (RIVER, RAKED, TURN, FLOP, DEEP_FLOP, CHECKED)),
        (RAKED, [Lock("bet", "fold", 0.8)], ["bet 30"]),
        (
            RAKED,
            [Lock("x b", "call", 0.9), Lock("x", "bluff", 0.1)],
            ["", "check", "check, bet 30"],
        ),
        (
            TURN,
            [Lock("x x 3s b", "fold", 0.1)],
            ["check", "check, check, 3s, bet 50"],
        ),
    ],
)
@pytest.mark.slow
def test_a_plain_best_response_confirms_the_exploitability(game, locks, locked):
    # A loose target leaves enough to exploit that a wrong figure would show.
    solution = solve(game, 0.03, locks)
    plain = PlainPlayer(solution, locked)
    evs = [plain.ev(seat, best=False) for seat in (0, 1)]
    gains = [plain.ev(seat, best=True) - evs[seat] for seat in (0, 1)]
    assert solution.evs == pytest.approx(evs, abs=1e-3)
    assert solution.exploitability == pytest.approx(fmean(gains) / game.pot, abs=2e-6)
    assert 2e-5 < solution.exploitability <= 0.03


def test_each_combo_s_ev_is_what_playing_on_gives():
    solution = solve(TURN, 0.01)
    plain, node = PlainPlayer(solution), solution.node("bet 50, call, 3s, check")
    for hand, ev in node.evs.items():
        reach = plain.unblocked(hand, node.ranges[0].weights)
        value = plain.value(node, 1, hand, reach, [50, 50], 50, best=False)
        assert ev == pytest.approx(value / sum(reach.values()) + 50, abs=0.02)
        shares = [pot_share(hand, combo, node.board) for combo in reach]
        assert node.equity[hand] == pytest.approx(fmean(shares, list(reach.values())))
    assert len(node.evs) == 6


def nuts_or_air(bet):
    return Game("Ks7h2d9c3s", "AA, 65s, 54s", "QQ", 100, 1000, f"oop: {bet}")


@pytest.mark.parametrize("bet", [25, 50, 100, 300])
def test_nuts_or_air_lands_on_the_closed_form(bet):
    solution, alpha = solve(nuts_or_air(bet), 1e-4), bet / (100 + bet)
    root = solution.node()
    assert solution.evs[0] == pytest.approx(100 * 6 * (1 + alpha) / 14, abs=0.02)
    assert root.bluff_share(root.actions[1]) == pytest.approx(bet / (100 + 2 * bet), abs=0.005)
    assert solution.node("bet").frequencies[0] == pytest.approx(alpha, abs=0.005)


@pytest.mark.parametrize(("turn", "river"), [(1, 1), (0.5, 0.75)])
def test_two_streets_land_on_the_closed_form(turn, river):
    # Quads or air against aces, so no river changes who wins. But 2 of the 44 rivers are cards of
    # the hand that the bettor does not hold, and those give the game away.
    bets = f"turn oop: {100 * turn}%; river oop: {100 * river}%"
    game = Game("KsKh2d2c", "KdKc:0.25, 4s3h", "AsAh", 100, 1000, bets)
    solution = solve(game, 1e-4)
    root = solution.node()
    carried = (1 + 42 / 44 * river / (1 + river)) * (1 + turn / (1 + turn))
    value_share = 1 / carried
    assert solution.evs[0] == pytest.approx(100 * 0.2 * carried, abs=0.02)
    assert 1 - root.bluff_share(root.actions[1]) == pytest.approx(value_share, abs=0.005)
    assert solution.node("bet").frequencies[0] == pytest.approx(turn / (1 + turn), abs=0.01)


@pytest.mark.parametrize(
    ("lock", "oop_ev"),
    [
        # Against too many folds all 8 bluffs bet, and against too few none does.
        (Lock("bet", "fold", 0.7), (6 * 130 + 8 * 40) / 14),
        (Lock("bet", "call", 0.8), 6 * 180 / 14),
        # One bluff in 7 is always folded to, and 6 in 12 are always called.
        (Lock("", "bluff", 1 / 7), 7 * 100 / 14),
        (Lock("", "bluff", 0.5), (6 * 200 - 6 * 100) / 14),
    ],
)
def test_the_best_reply_to_a_lock(lock, oop_ev):
    solution = solve(nuts_or_air(100), 1e-4, [lock])
    assert solution.evs[0] == pytest.approx(oop_ev, abs=0.05)
    assert solution.unlocked_evs[0] == pytest.approx(900 / 14, abs=0.02)


def test_a_lock_folds_the_weakest_hands_first():
    game = Game("Ks7h2d9c3s", "AA, KJ, 65s, 54s", "QQ, JJ, KQ", 100, 100, "oop: 100%")
    node = solve(game, 0.001, [Lock("bet", "fold", 0.99)]).node("bet")
    held = node.ranges[1].weights
    assert fmean([node.strategy[c][0] for c in held], list(held.values())) == pytest.approx(0.99)
    assert {COMBO_NAMES[c][::2] for c in held if node.strategy[c][1] > 1e-6} == {"KQ"}
    game = Game("Ks7h2d9c3s", "AA, TT, 65s", "QQ, 44", 100, 100, "oop: 100%")
    node = solve(game, 0.001, [Lock("bet", "fold", 0.5)]).node("bet")
    folds = {COMBO_NAMES[c][::2]: shares[0] for c, shares in node.strategy.items()}
    assert folds["44"] > folds["QQ"]


def test_the_tree_has_exactly_the_sizes_given():
    bets = "30 50% 2x all-in; ip: 1/4; river oop: none"
    solution = next(solve_steps(Game("Ks7h2d9c", "AA", "QQ", 100, 180, bets, "1.5x 100%"), 1))

    def actions(line):
        return ", ".join(map(str, solution.node(line).actions))

    assert actions("") == "check, bet 30, bet 50, bet 180"
    assert actions("check") == "check, bet 25"
    assert actions("check, bet") == "fold, call, raise 50, raise 175"
    assert actions("check, bet, raise 175") == "fold, call, raise 180"
    assert actions("all-in") == "fold, call"
    assert actions("b30 c 3s") == "check"
    assert actions("b30 c 3s x") == "check, bet 40"
    assert solution.node("all-in, call").kind == "showdown"
    assert "minimum raise" in solution.warnings[0]


def test_stopping_early_keeps_a_measured_strategy():
    game = Game("Ks7h2d9c", "22+, A2+", "55+, K9+", 100, 300, "50% 100%", "3x")
    steps = solve_steps(game, 1e-5)
    early = next(steps).exploitability
    *_, solution = (next(steps) for _ in range(10))
    assert 0 < solution.progress < 1
    assert 1e-5 < solution.exploitability < early
    assert solution.memory == memory_needed(game)


def test_the_export_holds_the_streets_of_its_line():
    solution = solve(TURN, 0.01)
    export = json.loads(json.dumps(solution.export("bet, call, 3s")))
    nodes = {node["line"]: node for node in export["nodes"]}
    assert (export["format"], export["version"]) == ("potmath-solution", 1)
    assert {"", "check, bet 50, raise 150", "bet 50, call, 3s, check"} <= set(nodes)
    assert all(parse_cards(line.split(", ")[2]) == (4,) for line in nodes if "call" in line)
    exported = nodes["check"]["combos"]["AhKd"]["strategy"]
    shown = solution.node("check").strategy[COMBO_NAMES.index("AhKd")]
    assert exported == pytest.approx(shown, abs=1e-4)
    assert Range.parse(export["game"]["oop"]) == Range.parse(OOP)
