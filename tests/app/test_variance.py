"""The two variance calculators, as a player fills them in."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath._app.calculators import load

CASH = {"win_rate": "2.5", "sd": "100", "hands": "100000", "bankroll": "3000"}
SIT_AND_GO = {
    "entrants": "9",
    "cost": "10",
    "payouts": "40.5 24.3 16.2",
    "roi": "10%",
    "tournaments": "20",
    "bankroll": "200",
}
FORMS = {"variance": CASH, "tournament-variance": SIT_AND_GO}
EDGES = ["", "0", "1", "2", "-1", "0.001", "50%", "100%", "1e12", "1e-12", "-1e-12", "99.99", "170"]


def run(name, **changes):
    return calculate(name, **FORMS[name] | changes)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("variance", {"win_rate": "+2,5 bb/100", "sd": "100bb", "hands": "100k hands"}),
        ("variance", {"hands": "0.1M", "bankroll": "30 buy-ins"}),
        ("variance", {"win_rate": 2.5, "bankroll": "3,000 BB"}),
        ("tournament-variance", {"payouts": "50% 30% 20%", "bankroll": "20 BI"}),
        ("tournament-variance", {"cost": "$9+$1", "roi": "+10"}),
    ],
)
def test_spellings(name, changes):
    result = run(name, **changes)
    assert (result.values, result.warnings) == (run(name).values, [])


@pytest.mark.parametrize(
    ("name", "changes", "headline"),
    [
        ("variance", {}, "Assumes a win rate that most players do not have. You need 60 buy-ins."),
        ("variance", {"buy_in": "50"}, "You need 120 buy-ins."),
        ("variance", {"win_rate": "−3"}, "No bankroll is enough."),
        ("variance", {"hands": "200"}, "Rough."),
        ("variance", {"rate_is": "observed"}, "Too few hands to tell."),
        ("variance", {"rate_is": "observed", "win_rate": "7"}, "point to a winner."),
        ("variance", {"rate_is": "observed", "win_rate": "-7"}, "point to a loser."),
        ("tournament-variance", {}, "Assumes an ROI that most players do not have."),
        ("tournament-variance", {"roi": "−5%"}, "No bankroll is enough."),
        ("tournament-variance", {"payouts": "top 30%"}, "With typical payouts."),
    ],
)
def test_headlines(name, changes, headline):
    assert headline in " ".join(str(run(name, **changes)).split())


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("variance", {"sd": "-5"}, "^sd: .*always vary"),
        ("variance", {"hands": "2000m"}, "^hands: .*1,000,000,000"),
        ("variance", {"bankroll": "$500"}, "^bankroll: .*Divide money by the big blind"),
        ("variance", {"risk": "0"}, "^risk: "),
        ("tournament-variance", {"roi": "171%"}, "^roi: .*170.0%"),
        ("tournament-variance", {"roi": "-100%"}, "^roi: .*never cashing"),
        ("tournament-variance", {"entrants": "2"}, "^payouts: 3 places .* 2 entrants"),
        ("tournament-variance", {"payouts": "top 60%"}, "^payouts: .*at most 50%"),
        ("tournament-variance", {"tournaments": "100001"}, "^tournaments: .*100,000"),
        ("tournament-variance", {"bankroll": "5"}, "^bankroll: .*less than one entry"),
    ],
)
def test_refusals(name, changes, message):
    with pytest.raises(InputError, match=message):
        run(name, **changes)


@pytest.mark.parametrize(
    ("name", "changes", "warning"),
    [
        ("variance", {"bankroll": "30"}, "read in big blinds"),
        ("tournament-variance", {"payouts": "16 24 40"}, "payouts rise"),
        ("tournament-variance", {"entrants": "45"}, "List every paid place"),
        ("tournament-variance", {"cost": "$10", "payouts": "€50 €30"}, "not converted"),
    ],
)
def test_warnings(name, changes, warning):
    assert warning in " ".join(run(name, **changes).warnings)


@pytest.mark.parametrize("name", FORMS)
@settings(max_examples=60, deadline=None)
@given(data=st.data())
def test_extreme_input_gives_plain_json_or_a_message(name, data):
    fields = st.sampled_from([field.name for field in load(name).fields])
    changes = data.draw(st.dictionaries(fields, st.sampled_from(EDGES), max_size=3))
    with suppress(InputError):
        result = run(name, **changes)
        assert 0 <= json.loads(json.dumps(result.values, allow_nan=False))["chance_of_loss"] <= 1
        assert "nan" not in str(result)


def test_a_fee_in_the_cost_sets_the_pool():
    shares = {"payouts": "50% 30% 20%", "bankroll": ""}
    written = run("tournament-variance", cost="100+2", **shares).values
    assert written == run("tournament-variance", cost="102", fee="2/102", **shares).values
    assert written["cash_chance"] == pytest.approx(1.1 * 102 / 300)


def test_ruin_in_the_run_is_within_ruin_ever():
    fields = load("tournament-variance").example | {"tournaments": "10000"}
    values = calculate("tournament-variance", **fields).values
    assert 0.95 * values["ruin_ever"] < values["ruin_within"] <= values["ruin_ever"]


def test_a_stopped_run_says_so_and_keeps_its_bankroll():
    fields = SIT_AND_GO | {"tournaments": "100000"}
    request = {"job": "stop", "name": "tournament-variance", "fields": fields, "values": True}
    assert not json.loads(handle(json.dumps({"op": "start", **request})))["done"]
    values = json.loads(handle(json.dumps({"op": "stop", "job": "stop"})))["values"]
    assert "unfinished" in values["doubts"]
    assert values["bankroll_needed"] == run("tournament-variance").values["bankroll_needed"]
