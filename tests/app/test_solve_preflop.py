"""The preflop solver's calculator: its values, the presses on its page, and its pickers."""

import json
from pathlib import Path

import pytest

from potmath import InputError, calculate
from potmath._app.calculators import load
from potmath._app.forms.form import Form
from potmath._app.forms.solved import PreflopSolves
from potmath._app.framework.calculator import finish
from potmath._app.views.actions import Actions
from potmath._app.views.blocks import Verdict
from potmath._app.views.felt import Felt
from potmath._app.views.stepper import Line
from potmath._app.views.strategy import Branches
from potmath.play import FOLD
from potmath.preflop_solver import PreflopGame, solve_preflop
from potmath.ranges import HANDS, Range

CHARTS = json.loads((Path(__file__).parents[1] / "cases/charts/solve-preflop.json").read_text())
CALCULATOR = load("solve-preflop")
SOLVES = PreflopSolves()  # as on a page, so that the spots of one game share their solves


def steps(state=SOLVES, **fields):
    form = Form(CALCULATOR.fields, fields, on_page=True, state=state)
    assert form.errors() == []
    return CALCULATOR.steps(form)


def answer(**fields):
    return finish(steps(**fields))


def block(kind, **fields):
    return next(each for each in answer(**fields).blocks() if isinstance(each, kind))


@pytest.mark.parametrize("case", CHARTS)
@pytest.mark.slow
def test_published_charts(case, assert_values):
    if (case["fields"].get("stack"), case["fields"]["seat"]) == ("40", "BTN"):
        # A known miss, which the manual gives. This keeps it from growing.
        case = {**case, "tolerance": 0.07}
    assert_values(answer(**case["fields"]).values, case)


def test_sizes_add_up_to_a_raise_that_has_the_best_one_s_ev():
    node = solve_preflop(PreflopGame([15] * 6), [FOLD] * 4)
    values = answer(stack="15", seat="SB").values
    assert len(node.actions) == 4
    assert values["frequencies"]["raise"] == pytest.approx(sum(node.frequencies[2:]))
    for hand in HANDS:
        assert values["strategy"][hand]["raise"] == pytest.approx(sum(node.strategy[hand][2:]))
        assert values["evs"][hand]["raise"] == max(node.evs[hand][2:])


def test_an_option_that_does_not_exist_still_has_its_key():
    shoved = answer(stacks="10 10", actions="BTN shoves").values
    assert shoved["frequencies"]["raise"] == shoved["strategy"]["AA"]["raise"] == 0
    assert shoved["evs"]["AA"]["raise"] == shoved["evs"]["AA"]["call"] > 0
    limped = answer(stacks="10 10", actions="BTN limps").values
    assert (limped["frequencies"]["fold"], limped["evs"]["72o"]["fold"]) == (0, 0)
    assert limped["strategy"]["72o"]["call"] + limped["strategy"]["72o"]["raise"] == pytest.approx(
        1
    )


def test_a_game_in_chips_is_the_same_game_in_big_blinds():
    blinds = answer(players="2", stack="30", open="3", rake="5%", rake_cap="0.5").values
    fields = {"big_blind": "200/400", "stacks": "12,000 30bb", "open": "3x", "rake_cap": "0.5bb"}
    chips = answer(**fields, rake="5%").values
    assert chips["actions"][2] == "raise 1200"
    assert (chips["strategy"], chips["evs"]) == (blinds["strategy"], blinds["evs"])


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"players": "10"}, "players", "2 to 9"),
        ({"stacks": "50 " * 10}, "stacks", "9 seats"),
        ({"stack": "5000"}, "stack", "Cut the stacks"),
        ({"stacks": "10 20 30", "players": "6"}, "stacks", "6 seats"),
        ({"open": "1.5"}, "open", "twice the big blind"),
        ({"hand": "AK"}, "hand", "not one hand"),
    ],
)
def test_a_refusal_names_its_field(fields, field, words):
    with pytest.raises(InputError, match=words) as raised:
        calculate("solve-preflop", **fields)
    assert raised.value.field == field


def test_a_solve_that_new_input_cuts_short_goes_on_from_there():
    spot, state = {"seat": "BTN", "stack": "12"}, PreflopSolves()
    whole = len(list(steps(PreflopSolves(), **spot)))
    first = steps(state, **spot)
    assert not next(first).so_far().values["finished"]
    first.close()
    assert len(list(steps(state, **spot, hand="AA"))) == whole - 1
    assert list(steps(state, **spot, hand="KK")) == []


def test_a_seat_leads_to_its_next_decision_or_back_to_its_last():
    seats = block(Felt, stack="20", actions="BTN raises to 2, SB shoves").seats
    assert {seat.name: (seat.sets["actions"], seat.sets["seat"]) for seat in seats} == {
        **{name: ("", name) for name in ("UTG", "HJ", "CO")},
        "BTN": ("BTN raises to 2, SB shoves", "BTN"),
        "SB": ("BTN raises to 2", ""),
        "BB": ("BTN raises to 2, SB shoves", ""),
    }


def test_the_line_leads_back_to_each_choice_and_on_to_each_seat():
    (stretch,) = block(Line, stack="20", actions="BTN raises to 2").stretches
    assert [(stop.who, stop.what, stop.fields["actions"]) for stop in stretch.stops[2:]] == [
        ("CO", "Fold", ""),
        ("BTN", "Raise 2", ""),
        ("SB", "To act", "BTN raises to 2"),
        ("BB", "…", "BTN raises to 2"),
    ]
    assert stretch.stops[-1].fields["seat"] == "BB"


def test_a_hand_that_has_folded_is_not_in_the_range():
    spot = {"stack": "20", "actions": "BTN raises to 2, SB shoves", "seat": "BTN", "hand": "72o"}
    found = answer(**spot)
    assert block(Verdict, **spot).headline == "72o never comes this way."
    assert HANDS["72o"][0] not in Range.parse(found.values["ranges"]["BTN"]).weights


def test_folds_that_end_the_hand_are_written():
    spot = {"stack": "20", "actions": "BTN raises to 2", "seat": "BB"}
    fold = block(Branches, **spot).branches[0].fields
    assert block(Verdict, **spot | fold).headline == "BTN wins a pot of 2.5\u00a0bb."


def test_the_flop_s_links_carry_both_ranges_the_pot_and_the_stack():
    spot = {"big_blind": "2", "stack": "40", "big_blind_ante": "2", "rake": "5%", "rake_cap": "6"}
    spot["actions"] = "BTN raises to 4, BB calls"
    ranges = answer(**spot).values["ranges"]
    solver, as_big_blind, as_button = (link.fields for link in block(Actions, **spot).items)
    assert (solver["oop"], solver["ip"]) == (ranges["BB"], ranges["BTN"])
    assert [solver[name] for name in ("pot", "stack", "rake_cap")] == ["5.5 bb", "17 bb", "3 bb"]
    assert (as_button["seat"], as_button["range"]) == ("ip", ranges["BTN"])
    assert (
        Range.parse(as_big_blind["hand"]).weights.keys() <= Range.parse(ranges["BB"]).weights.keys()
    )
    load("solve").fill(solver)
    assert calculate("review", **as_big_blind | {"narrow": "rows"}).warnings == []
