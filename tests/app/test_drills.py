"""Drill answers against the calculators and against brute force, and the marking of replies."""

import json
import re
from collections import Counter
from fractions import Fraction as F
from itertools import combinations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath._app.drills import checks, mistakes, progress
from potmath._app.drills.kinds import KINDS, deal
from potmath._app.drills.marking import POINT, Key, Mistake, mark
from potmath._app.views.cards import symbols
from potmath.cards import CARD_NAMES, combo_of, parse_cards
from potmath.ranges import Range

seeds = st.integers(0, 999_999)
few = settings(max_examples=40)
WORST_STRAIGHT = 1609  # phevaluator ranks hands from 1, a royal flush.


def question(kind, seed):
    return deal(f"{kind}-{seed}")[1]


def names(cards):
    return [CARD_NAMES[card] for card in cards]


def stub(scene):
    return [c for c in CARD_NAMES if c not in names([*scene.hand, *scene.board, *scene.versus])]


def pot_and_bet(scene):
    """As the reader sees them on the table."""
    (label, pot), (_, bet) = scene.figures[:2]
    return F(pot) - (F(bet) if label == "Pot with their bet" else 0), F(bet)


def brute_outs(scene):
    held = names([*scene.hand, *scene.board])
    return {card for card in stub(scene) if evaluate_cards(*held, card) <= WORST_STRAIGHT}


def brute_chance(scene, cards):
    outs, runouts = brute_outs(scene), list(combinations(stub(scene), cards))
    return F(sum(not outs.isdisjoint(runout) for runout in runouts), len(runouts))


def best_combo(worth):
    return symbols(parse_cards(max(worth, key=worth.get)))


def ask(**request):
    return json.loads(handle(json.dumps({"op": "drill", **request})))


@pytest.mark.parametrize("kind", KINDS)
@few
@given(seeds)
@pytest.mark.slow
def test_the_linked_calculator_gives_the_same_answer(kind, seed):
    asked = question(kind, seed)
    values = calculate(asked.calculator, **asked.fields).values
    read = {
        "price": lambda: values["call_equity"],
        "alpha": lambda: values["alpha"],
        "blind": lambda: values["call_equity"],
        "steal": lambda: values["alpha"],
        "sidepot": lambda: values["pots"][1],
        "mdf": lambda: values["mdf"],
        "bluffs": lambda: values["bluff_combos" if "How many" in asked.ask else "bluff_share"],
        "outs": lambda: values["outs"],
        "odds": lambda: values["by_river" if "by the river" in asked.ask else "next_card"],
        "equity": lambda: values["equity"][0],
        "combos": lambda: values["combos"],
        "opening": lambda: (
            "Open" if combo_of(*asked.scene.hand) in Range.parse(values["text"]).weights else "Fold"
        ),
        "bubble": lambda: "Call" if values["gain"] > 0 else "Fold",
        "push": lambda: "Push" if values["shares"][asked.fields["hand"]] == 1 else "Fold",
        "shove": lambda: "Call" if values["shares"][asked.fields["hand"]] == 1 else "Fold",
        "implied": lambda: (
            ("Call" if values["ev"] > 0 else "Fold") if "ev" in values else values["needed_later"]
        ),
        "semibluff": lambda: values.get("ev", values["break_even_fold"]),
        "sizing": lambda: values["fraction"] if "share" in asked.ask else sum(values["bets"]),
        "value": lambda: {
            "Bet or c": "Bet" if values["gain"] > 0 else "Check",
            "How much": values["gain"],
            "What sha": values["break_even_beaten"],
            "How ofte": values.get("matching_call"),
        }[asked.ask[:8]],
        "blockers": lambda: best_combo(
            values.get("call_ev") or {c: each["gain"] for c, each in values["candidates"].items()}
        ),
        "decision": lambda: "Call" if values["call_ev"] > 0 else "Fold",
    }
    assert asked.key.answer == pytest.approx(read[kind]())


@given(seeds)
def test_each_threshold_makes_its_player_indifferent(seed):
    asked = question("price", seed)
    (pot, bet), equity = pot_and_bet(asked.scene), asked.key.answer
    assert equity * (pot + bet) == (1 - equity) * bet

    for kind in ("alpha", "mdf"):
        asked = question(kind, seed)
        pot, bet = pot_and_bet(asked.scene)
        folds = asked.key.answer if kind == "alpha" else 1 - asked.key.answer
        assert folds * pot == (1 - folds) * bet

    asked = question("bluffs", seed)
    (pot, bet), bluffs = pot_and_bet(asked.scene), asked.key.answer
    value = F(dict(asked.scene.figures).get("Value combos", 1 - bluffs))
    assert bluffs * (pot + bet) == value * bet


@few
@given(seeds)
@example(153)  # The first flush draw that this deals is a made straight.
def test_outs_and_their_odds_match_brute_force(seed):
    asked = question("outs", seed)
    assert asked.key.answer == len(brute_outs(asked.scene)) > 0

    asked = question("odds", seed)
    assert f"You have {len(brute_outs(asked.scene))} outs" in asked.story
    assert asked.key.answer == brute_chance(asked.scene, 2 if "all-in" in asked.story else 1)


@few
@given(seeds)
def test_equity_matches_brute_force(seed):
    asked = question("equity", seed)
    hand, board, versus = map(names, asked.scene[1:])
    shares = []
    for runout in combinations(stub(asked.scene), 5 - len(board)):
        mine, theirs = (evaluate_cards(*hole, *board, *runout) for hole in (hand, versus))
        shares.append(((mine < theirs) + (mine <= theirs)) / 2)
    assert asked.key.answer == pytest.approx(sum(shares) / len(shares))


@given(seeds)
def test_combos_and_their_working_match_brute_force(seed):
    asked = question("combos", seed)
    words = re.fullmatch(r"How many combos of (\w+)(.*) are left\?", asked.ask)
    sets = [card[0] * 2 for card in names(asked.scene.board)]
    wanted = [sorted(ranks) for ranks in (sets if words[1] == "sets" else [words[1]])]
    count = sum(
        sorted(one[0] + two[0]) in wanted and (one[1] == two[1] or "suited" not in words[2])
        for one, two in combinations(stub(asked.scene), 2)
    )
    assert asked.key.answer == count
    assert asked.working[0].steps[-1].result == str(count)


@given(seeds)
def test_a_decision_follows_from_what_is_on_the_table_and_is_never_a_toss_up(seed):
    asked = question("decision", seed)
    pot, bet = pot_and_bet(asked.scene)
    if asked.scene.hand:
        equity = brute_chance(asked.scene, 2 if "all-in on the flop" in asked.story else 1)
    else:
        value, bluffs = (int(text) for _, text in asked.scene.figures[2:])
        equity = F(bluffs, value + bluffs)
    ev = equity * (pot + bet) - (1 - equity) * bet
    assert asked.key.answer == ("Call" if ev > 0 else "Fold")
    assert abs(ev) >= 2 * POINT * (pot + 2 * bet)


@pytest.mark.parametrize("kind", KINDS)
@few
@given(seeds)
def test_the_printed_answer_is_right_and_every_mistake_has_a_label(kind, seed):
    key = question(kind, seed).key
    assert mark(key, key.shown).right
    assert {mistake.name for mistake in key.mistakes} <= mistakes.LABELS.keys()
    assert question(kind, seed).key == key


PRICE = Key("percentage", F(3, 10), POINT, mistakes.call_equity(F(100), F(75)))
SHARE = Key("percentage", F(1, 3), POINT, mistakes.bluff_share(F(100), F(100)))
ONE_CARD = Key("percentage", F(9, 47), 2 * POINT, mistakes.hit_chance(9, 47))
LOSS = Key("amount", F(-5, 2), F(1, 10))


@pytest.mark.parametrize(
    ("key", "text", "right", "mistake"),
    [
        *((PRICE, text, True, None) for text in ("30", " 30 % ", "3/10", "29", "31", "30,4")),
        (PRICE, "31.1", False, None),
        (PRICE, "23", False, "pot-after-bet"),
        (PRICE, "43", False, "call-left-out"),
        (SHARE, "50", False, "alpha-as-share"),
        (ONE_CARD, "18", True, None),
        (ONE_CARD, "36", False, "rule-of-4"),
        (LOSS, "−2.5 chips", True, None),
        (LOSS, "2.5", False, None),
        *((LOSS, text, True, None) for text in ("-$2.50", "$-2.5", "−2,5 €", "-2.5bb", "-2.536")),
        (Key("amount", 1250), "$1,250", True, None),
        (Key("amount", 9, 0, [Mistake("a", 8, ""), Mistake("b", 8, "")]), "8", False, None),
    ],
)
def test_marking(key, text, right, mistake):
    for each in (key, checks.read_key(checks.write_key(key))):
        marked = mark(each, text)
        assert (marked.right, marked.mistake and marked.mistake.name) == (right, mistake)


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        (PRICE, " ", "Type a number"),
        (PRICE, "lots", "“lots” is not a percentage"),
        (PRICE, "0.3", "If you meant 30%"),
        (PRICE, "300", "more than 100%"),
        (LOSS, "--2", "negative"),
        (LOSS, "two", "“two” is not a number"),
        (Key("choice", "Call", options=["Call", "Fold"]), "Raise", "not one of: Call, Fold"),
    ],
)
def test_an_unreadable_answer_is_sent_back_unmarked(key, text, message):
    with pytest.raises(InputError, match=message):
        mark(key, text)


def test_a_wrong_choice_is_put_down_to_no_mistake():
    for seed in range(30):
        key = question("decision", seed).key
        assert [mark(key, option).mistake for option in key.options] == [None, None]
    assert progress.commonest_mistakes({"decision": {"asked": 9, "mistake:rule-of-4": 9}}) == []


def test_a_missed_kind_comes_back_more_often_until_it_is_learnt():
    def share(record):
        known = {kind: {"asked": 5, "right": 5, "streak": 5} for kind in KINDS} | {"mdf": record}
        rng = Random(0)
        return Counter(progress.next_kind(known, rng) for _ in range(1000))["mdf"] / 1000

    records = [progress.after({"asked": 9, "right": 9, "streak": 9}, mark(PRICE, "90"))]
    for _ in range(3):
        records.append(progress.after(records[-1], mark(PRICE, "30")))
    shares = [share(record) for record in records]
    assert shares == sorted(shares, reverse=True)
    assert shares[0] > 5 / len(KINDS)
    assert shares[-1] == pytest.approx(1 / len(KINDS), abs=0.03)


def test_a_mark_updates_the_record_and_keeps_counters_it_does_not_know():
    stored = {"price": {"asked": 2, "right": 2, "streak": 2, "later": 7}, "unknown": {"asked": -1}}
    patterns = {"calculators": "../calculators/{}/", "articles": "../course/{}/"}
    reply = ask(do="mark", deal="price-0", answer="25", progress=stored, **patterns)
    assert reply["record"] == {
        "asked": 3,
        "right": 2,
        "streak": 0,
        "later": 7,
        "mistake:pot-after-bet": 1,
    }
    assert 'href="../calculators/bet/?pot=90&amp;bet=90"' in reply["html"]
    scores = ask(do="scores", progress=stored | {"price": reply["record"]})["html"]
    assert "2 of 3" in scores
    assert "Counting the pot after the bet: 1 time" in scores


@pytest.mark.parametrize(
    ("link", "error"),
    [
        ({"topic": "poker"}, "There is no topic “poker”."),
        ({"topic": "mixed", "deal": "outs-x"}, "There is no question “outs-x”."),
    ],
)
def test_a_damaged_link_gets_a_message(link, error):
    assert ask(do="deal", seed=1, progress={}, **link) == {"error": error}
