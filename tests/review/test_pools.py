"""The model of how people play after the flop, and the terms that it is fitted by."""

import random

import numpy as np
import pytest

from potmath.cards import parse_cards
from potmath.play import Betting
from potmath.ranges import Range
from potmath.review._pools import LEAST_LIKELY, after_flop, habits_of, situation
from scripts.players.samples import terms_of

HANDS = Range.parse("22+, A2s+, K8s+, Q9s+, JTs, T9s, 98s, 87s, 76s, A9o+, KTo+")
POOLS = ("low-stakes", "strong")
BET = Betting.postflop(10, [100, 100]).wager(7)


def seen(board, betting, action):
    hands = HANDS.without(board)
    return situation(hands, [hands] * (len(betting.live) - 1), board, betting, action)


@pytest.mark.parametrize("seed", range(12))
def test_the_figures_are_used_as_they_were_fitted(seed):
    shuffler = random.Random(seed)
    board, habits = shuffler.sample(range(52), 3 + seed % 3), habits_of(POOLS[seed % 2])
    betting = Betting.postflop(10, [200] * shuffler.randint(2, 5))
    if shuffler.random() < 0.5:
        betting = betting.after(betting.wager(shuffler.randint(2, 20)))
    action = shuffler.choice([*betting.passive(), betting.wager(betting.faced * 3 + 4)])
    now = seen(board, betting, action)
    found = after_flop(habits, now)
    logs = terms_of(now, list(found)) @ habits.weights[now.kind]
    fitted = np.maximum(np.exp(logs - logs.max()), LEAST_LIKELY)
    assert list(found.values()) == pytest.approx(fitted)


@pytest.mark.parametrize("pool", POOLS)
@pytest.mark.parametrize("board", ["Kc7c2d", "9h8h5s2c", "QdJs4h4c7s"])
def test_a_bet_into_more_players_is_a_stronger_hand(pool, board):
    def strength(players):
        betting = Betting.postflop(10, [100] * players)
        now = seen(parse_cards(board), betting, betting.wager(6))
        likely = after_flop(habits_of(pool), now)
        return sum(share * now.equities[c] for c, share in likely.items()) / sum(likely.values())

    assert strength(2) + 0.02 < strength(3) < strength(5)


@pytest.mark.parametrize("pool", POOLS)
def test_a_range_with_few_weak_hands_bluffs_the_river_with_more_of_them(pool):
    board, betting = parse_cards("Ks7h2d9c3s"), Betting.postflop(10, [100, 100])
    rival, air = Range.parse("KQ, KJ, QQ, A9s").without(board), Range.parse("65s, 54s, JTs")

    def bluffs(weight):
        own = Range.parse(f"AA, AK, 77, 99, 65s:{weight}, 54s:{weight}, JTs:{weight}")
        own = own.without(board)
        likely = after_flop(habits_of(pool), situation(own, [rival], board, betting, BET))
        bets = own.scaled(likely)
        return bets.only(air.weights).combos / bets.only(set(bets.weights) - {*air.weights}).combos

    assert 1 < bluffs(1) / bluffs(0.2) < 2.5  # It would be 5 if each were as likely to bet.
