"""The tournament calculators, as a page uses them."""

import html
import json
import re

import pytest

from potmath import InputError, calculate
from potmath._app import browser
from potmath._app.calculators import load, push_fold

BUBBLE = load("bubble").example


def ask(op, fields=None):
    request = {"op": op, "job": "t", "name": "push-fold", "fields": fields, "values": True}
    return json.loads(browser.handle(json.dumps(request)))


def shown(fields):
    reply = ask("start", fields)
    while not reply["done"]:
        reply = ask("advance")
    return reply


def pressed(reply, fields, label):
    settings = re.search(rf'data-set="([^"]*)"[^>]*>{label}<', reply["html"])[1]
    return fields | json.loads(html.unescape(settings))


@pytest.fixture
def solves(monkeypatch):
    started, real = [], push_fold.push_fold_steps
    monkeypatch.setattr(push_fold, "push_fold_steps", lambda *a: started.append(a) or real(*a))
    ask("drop")
    return started


def test_pressing_a_seat_or_a_hand_solves_nothing_again(solves):
    fields = {"stacks": "10 8 12"}
    reply = shown(pressed(shown(fields), fields, "BB"))
    assert reply["spoken"].startswith("BB facing BTN's push calls")
    reply = shown(fields | {"situation": "BTN SB BB", "hand": "AhAd"})
    assert reply["spoken"].startswith("Call with AA.")
    assert "±" in reply["spoken"]
    assert len(solves) == 1


def test_a_stopped_solve_says_so_and_goes_on_from_where_it_was(solves, monkeypatch):
    fields = {"stacks": "10 8 12"}
    monkeypatch.setattr(browser, "_SLICE_SECONDS", 0)
    ask("start", fields)
    stopped = ask("stop")
    assert stopped["spoken"].startswith("Unfinished. No answer yet")
    assert stopped["values"] == {"finished": False, "doubts": ["unfinished"]}
    resumed = shown(pressed(stopped, fields, "Go on solving"))["values"]
    assert len(solves) == 1
    assert resumed == calculate("push-fold", **fields).values


def test_a_fixed_range_stays_with_its_seat():
    fields = {"stacks": "10 10", "situation": "BTN BB", "fixed_range": "AA"}
    values = shown(pressed(shown(fields), fields, "BTN"))["values"]
    assert values["call"] == pytest.approx([6 / 1326])
    assert values["share"] == 1
    assert values["doubts"] == ["fixed-range"]


def test_a_seat_that_has_left_the_table_is_dropped_only_on_a_page():
    fields = {"stacks": "10 10", "situation": "CO BB"}
    assert shown(fields)["spoken"].startswith("BB facing BTN's push")
    assert "there is no CO" in shown(fields)["html"]
    with pytest.raises(InputError, match="situation"):
        calculate("push-fold", **fields)


@pytest.mark.parametrize(
    ("name", "fields", "doubts"),
    [
        ("push-fold", {"stacks": "40 15"}, []),
        ("push-fold", {"stacks": "40 16"}, ["deep-stacks"]),
        ("push-fold", {"stacks": "8bb 4000", "big_blind": "400"}, []),
        ("push-fold", {"stacks": "2 2 2 2", "ante": "0.5"}, ["shut-out"]),
        ("bubble", BUBBLE | {"shover": "CO", "caller": "BTN"}, ["players-behind"]),
        ("bubble", BUBBLE | {"shover": "BB", "caller": "SB"}, ["out-of-turn"]),
        ("bubble", BUBBLE | {"shover": "CO", "stacks": "900 900 100 900"}, ["all-in-opponent"]),
    ],
)
def test_weak_grounds_are_named(name, fields, doubts):
    assert calculate(name, **fields).values["doubts"] == doubts


@pytest.mark.parametrize(
    ("name", "fields", "field"),
    [
        ("icm", {"stacks": "5 " * 1001, "payouts": "1"}, "stacks"),
        ("icm", {"stacks": "5 5", "payouts": "1", "player": "3"}, "player"),
        ("bubble", BUBBLE | {"caller": "3"}, "caller"),
        ("bubble", BUBBLE | {"payouts": "5 5 5 5"}, "payouts"),
        ("push-fold", {"stacks": "5 " * 10}, "stacks"),
        ("bubble", BUBBLE | {"big_blind": "400/200"}, "big_blind"),
        ("bubble", BUBBLE | {"small_blind": "100/200"}, "small_blind"),
        ("bubble", BUBBLE | {"bounties": "5 5"}, "bounties"),
        ("bubble", BUBBLE | {"bounties": "€5"}, "bounties"),
        ("icm", {"stacks": "5 5", "payouts": "65% 35%", "bounties": "$5"}, "bounties"),
        ("push-fold", {"stacks": "5 5", "bounties": "$5"}, "bounties"),
        ("push-fold", {"stacks": "0 0"}, "stacks"),
        ("push-fold", {"stacks": "5 5", "hand": "AK"}, "hand"),
        ("push-fold", {"stacks": "5 1", "fixed_range": "AA", "situation": "1 2"}, "fixed_range"),
    ],
)
def test_bad_input_names_its_field(name, fields, field):
    with pytest.raises(InputError) as raised:
        calculate(name, **fields)
    assert raised.value.field == field


def test_a_chip_deal_above_first_prize_is_called_out():
    def text(stacks):
        return " ".join(str(calculate("icm", stacks=stacks, payouts="$50 $30 $20")).split())

    assert "would pay Al $52.00. That is more than the $50.00" in text("Al 8000, Bo 1000, Cy 1000")
    assert "would pay" not in text("5000 3000 2000")


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ({"big_blind": "150/400"}, {"small_blind": "150"}),
        ({"big_blind": "200 / 400 ante 50"}, {"ante": "50"}),
        ({"big_blind": "200/400 (400)"}, {"big_blind_ante": "400"}),
        ({"big_blind": "200/400/50", "ante": "25"}, {"ante": "25"}),
        ({"small_blind": "150/400"}, {"small_blind": "150"}),
        ({"ante": "10%"}, {"ante": "40"}),
        ({"ante": "1/8"}, {"ante": "50"}),
    ],
)
def test_a_level_reads_as_its_blinds_and_antes(written, plain):
    spot = BUBBLE | {"shover": "BTN", "range": ""}
    expected = calculate("bubble", **spot | plain).values
    assert calculate("bubble", **spot | written).values == expected
    assert expected != calculate("bubble", **spot).values


def test_a_hand_that_clearly_loses_is_a_fold_with_no_sliver_in_the_range():
    result = calculate("push-fold", stacks="6x10", situation="UTG BTN", hand="ATo")
    assert "Fold ATo." in str(result)
    shares, gains = result.values["shares"], result.values["gains"]
    assert all(shares[hand] == (gain > 0) for hand, gain in gains.items() if abs(gain) > 0.1)


def test_both_pages_keep_an_all_in_blind_in_the_hand():
    spot = {"stacks": "5000 3000 150 2500", "payouts": "$500 $300 $200", "big_blind": "200/400"}
    spot["hand"] = "AQo"
    call = calculate("bubble", **spot, shover="CO", caller="BB", range="random")
    solved = calculate("push-fold", **spot, situation="CO BB", fixed_range="random", fixed_in="CO")
    assert "BB facing CO's push and SB's call" in " ".join(str(solved).split())
    assert call.values["gain"] == pytest.approx(solved.values["gain"], abs=3)
    assert "BB: call CO's shove with AQo." in str(call)


def test_a_deal_adds_up_to_the_pool():
    text = str(calculate("icm", stacks="1000 2000 4000", payouts="$10,000 $6,000 $4,000"))
    rows = re.findall(r"Player \d \(.*?\) +\$([\d,]+) +\$([\d,]+)", text)
    totals = [sum(int(x.replace(",", "")) for x in column) for column in zip(*rows, strict=True)]
    assert totals == [20_000, 20_000]


def test_pasted_bounties_count_once_they_are_asked_for():
    seats = "Seat 1: vole (9 in chips, $12.50 bounty)\nSeat 3: wren (6 in chips, $40 bounty)"
    fields = {"stacks": seats, "payouts": "$65 $35"}
    typed = calculate("push-fold", **fields, bounties="12.5 40").values
    assert shown(fields)["values"]["ev"] != typed["ev"]
    assert shown(pressed(shown(fields), fields, "Count the pasted bounties"))["values"] == typed
    reversed_seats = "\n".join(reversed(seats.splitlines()))
    assert calculate("push-fold", **fields, bounties=reversed_seats).values == typed


def test_each_hand_of_a_side_pot_names_its_seat():
    fields = {"put_in": "20 50 200 200", "folded": "1", "player": ["AsKs", "QQ+", "JcTc"]}
    request = {"op": "start", "job": "seats", "name": "pots", "fields": fields}
    readings = json.loads(browser.handle(json.dumps(request)))["fields"]["player"]
    assert [re.search(r"Seat (\d)", each["html"])[1] for each in readings] == ["2", "3", "4"]


def test_with_no_payouts_only_bounties_in_big_blinds_count():
    fields = {"stacks": "2000 5000", "big_blind": "200", "situation": "BTN BB"}
    plain, in_money = shown(fields), shown(fields | {"bounties": "10"})
    assert in_money["values"] == plain["values"]
    assert "once you give the payouts" in in_money["html"]
    assert shown(fields | {"bounties": "8bb"})["values"]["share"] > plain["values"]["share"]
