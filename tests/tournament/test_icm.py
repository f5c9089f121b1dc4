import random
from fractions import Fraction as F
from itertools import permutations
from math import fsum

import numpy as np
import pytest
from pokerkit import calculate_icm

from potmath import InputError
from potmath.tournament import icm, place_chances


def chances_by_every_order(stacks):
    chances = [[F(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chance, left = F(1), sum(stacks)
        for player in order:
            chance, left = chance * stacks[player] / left, left - stacks[player]
        for place, player in enumerate(order):
            chances[player][place] += chance
    return chances


@pytest.mark.parametrize("seed", range(20))
def test_it_agrees_with_every_finishing_order_in_fractions(seed):
    rng = random.Random(seed)
    stacks = [rng.randint(1, 10 ** rng.randint(1, 9)) for _ in range(rng.randint(2, 5))]
    payouts = [rng.randint(1, 1000) for _ in range(rng.randint(1, 6))]
    chances = chances_by_every_order(stacks)
    exact = [sum(c * p for c, p in zip(row, payouts, strict=False)) for row in chances]
    assert icm(stacks, payouts) == pytest.approx(list(map(float, exact)), rel=1e-11)
    assert np.array(place_chances(stacks)) == pytest.approx(np.array(chances, float), abs=1e-12)


def test_it_agrees_with_pokerkit():
    stacks, payouts = [42, 31, 25, 18, 12, 9, 7], [30, 20, 14, 10]
    assert icm(stacks, payouts) == pytest.approx(calculate_icm(payouts, stacks), rel=1e-11)


@pytest.mark.parametrize(("paid", "spread"), [(1, 1), (150, 1), (999, 0.1), (1000, 4)])
def test_a_thousand_players_share_exactly_the_prizes(paid, spread):
    rng = random.Random(paid)
    stacks = sorted(rng.lognormvariate(9, spread) for _ in range(1000))
    payouts = [1 / place for place in range(1, paid + 1)]
    equities = icm(stacks, payouts)
    assert fsum(equities) == pytest.approx(fsum(payouts), rel=1e-11)
    assert list(equities) == sorted(equities)


def test_one_large_stack_among_equals_has_a_closed_form():
    # With 299 stacks of 1 and one of 50, it misses the top 100 only if each goes to another.
    missed = np.prod([(299 - place) / (349 - place) for place in range(100)])
    assert 1 - icm([50] + [1] * 299, [1] * 100)[0] == pytest.approx(missed, abs=1e-12)


def test_empty_stacks_share_the_last_places():
    assert icm(np.array([0, 7, 0]), np.array([50, 30, 10, 5])) == pytest.approx([20, 50, 20])


@pytest.mark.parametrize(
    ("stacks", "payouts", "field"),
    [
        ([5], [1], "stacks"),
        ([1] * 1001, [1], "stacks"),
        ([5, -1], [1], "stacks"),
        ([0, 0], [1], "stacks"),
        ([5, float("nan")], [1], "stacks"),
        ([1, 1e-300], [1], "stacks"),
        ([5, 10**400], [1], "stacks"),
        ([5, 5], [], "payouts"),
        ([5, 5], [0, 0, 9], "payouts"),
        ([5, 5], [3, -1], "payouts"),
    ],
)
def test_bad_input_names_its_field(stacks, payouts, field):
    with pytest.raises(InputError) as error:
        icm(stacks, payouts)
    assert error.value.field == field
