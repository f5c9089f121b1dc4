"""Typical ranges in a form: how a name is read, and what the two pickers fill in."""

import html
import json
import re
from itertools import permutations

import pytest

from potmath import calculate
from potmath._app.browser import handle
from potmath._app.calculators import load
from potmath._app.calculators.solve.run import question_of
from potmath.ranges import Range
from potmath.ranges.typical import RANGE_NAMES, names, read_name
from potmath.solver import MEMORY_LIMIT, memory_needed

SEATS = ["LJ", "HJ", "CO", "BTN", "SB", "BB"]


def ask(**request):
    return json.loads(handle(json.dumps(request)))


def saved(name, text):
    entry = {"collection": "ranges", "name": name, "entry": {"text": text}}
    return ask(op="saved", stored="", do="save", **entry)["stored"]


def edit(name, picker, text="", **choices):
    field = "oop" if name == "solve" else "range"
    fields = load(name).example
    return ask(
        op="edit", name=name, fields=fields, field=field, text=text, picker=picker, **choices
    )


def settings(reply, attribute):
    found = re.findall(f'data-{attribute}="([^"]*)"', reply["html"])
    return [json.loads(html.unescape(each)) for each in found]


def filled(name, **choices):
    return settings(edit(name, "seats", **choices), "set")[0]


def test_each_row_says_which_name_it_read():
    text = str(
        calculate("equity", player=["button rfi", "AA", "bb 3bet v btn"], board="Kh8h4c2sJd")
    )
    assert "Typical BTN open: 552 combos" in text
    assert "Typical BB 3-bet vs BTN: 190 combos" in text
    assert text.count("Typical") == 2


def test_seats_alone_do_not_offer_done():
    def leaving(**choices):
        return re.search('data-tool="done">(.*?)<', edit("range", "typical", **choices)["html"])[1]

    assert leaving(text="BTN open", seat="CO") == leaving(text="AA") == "Cancel"
    assert leaving(text="BTN open", seat="CO", use="CO open") == "Done"


def test_a_near_miss_has_buttons():
    reply = ask(op="start", job="near", name="range", fields={"range": "BB vs BTN"})
    assert 'data-text="BB call vs BTN"' in reply["fields"]["range"][0]["html"]


@pytest.mark.parametrize(
    ("seat", "opponent", "kind", "oop", "ip", "pot", "stack"),
    [
        ("BTN", "BB", "Single-raised", "BB call vs BTN", "BTN open", "5.5", "97.5"),
        ("CO", "BTN", "Single-raised", "CO open", "BTN call vs CO", "6.5", "97.5"),
        ("BB", "SB", "Single-raised", "SB open", "BB call vs SB", "6", "97"),
        ("BTN", "SB", "3-bet", "SB 3-bet vs BTN", "BTN call vs SB 3-bet", "23", "89"),
        ("LJ", "CO", "4-bet", "UTG 4-bet vs CO 3-bet", "CO call vs UTG 4-bet", "45.5", "78"),
        ("SB", "BB", "Limped", "SB limp", "BB check vs SB limp", "2", "99"),
    ],
)
def test_two_seats_fill_the_solver_and_the_review(seat, opponent, kind, oop, ip, pot, stack):
    pot, stack = f"{pot} bb", f"{stack} bb"
    solver, review = (
        filled(n, seat=seat, opponent=opponent, kind=kind) for n in ("solve", "review")
    )
    assert [solver[key] for key in ("oop", "ip", "pot", "stack")] == [oop, ip, pot, stack]
    assert (review["range"], review["pot"], review["stack"]) == (solver[review["seat"]], pot, stack)
    assert review["range"].startswith(seat.replace("LJ", "UTG"))


def test_the_widest_pots_leave_a_flop_that_fits():
    solver = load("solve")
    for seat, kind in [("BTN", "Single-raised"), ("SB", "Single-raised"), ("SB", "Limped")]:
        form = solver.fill({**solver.example, **filled("solve", seat=seat, kind=kind)})
        assert len(form.text(form.fields["board"]).split()) == 3
        assert memory_needed(*question_of(form)) <= MEMORY_LIMIT


@pytest.mark.parametrize("name", ["review", "defend", "bluff-picker"])
def test_a_verdict_on_typical_ranges_says_so(name):
    example = load(name).example
    if name == "review":  # whose example has typical ranges, and solves
        example = example | {"range": "KK+, KQ", "versus": "88+", "narrow": "rows"}
    assert "typical-ranges" not in calculate(name, **example).values["doubts"]
    result = calculate(name, **{**example, **filled(name)})
    assert "typical-ranges" in result.values["doubts"]
    assert "With typical ranges." in str(result)


def test_the_picker_offers_every_name():
    offered = {
        setting["use"]
        for seat, opponent in permutations([*SEATS, "Nobody"], 2)
        for setting in settings(edit("range", "typical", seat=seat, opponent=opponent), "edit")
    }
    assert offered == set(names())


def test_a_saved_range_stands_in_by_its_hands():
    stored = saved("button RFI", "22+, Ax")
    assert filled("solve", stored=stored)["ip"] == "22+, Ax"
    assert filled("solve", stored=stored)["oop"] == "BB call vs BTN"
    assert {"use": "22+, Ax"} in settings(edit("range", "typical", stored=stored), "edit")


def test_saved_work_that_cannot_be_read_does_not_stop_a_picker():
    assert filled("solve", stored="{")["ip"] == "BTN open"
    assert "cannot be read" in edit("solve", "seats", stored=saved("BTN open", "AKx9"))["html"]


def solved(name, picker, **choices):
    """Asks again, as the page does, until the solve is finished."""
    while (reply := edit(name, picker, "AA", source="solved", **choices))["unfinished"]:
        assert reply["text"] == "AA"
    return reply


def test_every_name_s_line_ends_with_its_own_action():
    assert read_name("UTG call vs BTN 5-bet")[0].line == [
        *[("LJ", True), ("BTN", True)] * 2,
        ("LJ", False),
    ]
    for name in RANGE_NAMES:
        bets = 1 + sum(raises for _, raises in name.line)
        assert name.line[-1][0] == name.seat
        if name.action in ("3-bet", "4-bet", "5-bet", "cold 4-bet"):
            assert f"{bets}-bet" in name.action


def test_a_solved_range_and_pot_are_the_preflop_solver_s():
    game, spot = {"depth": "20", "game": "ante"}, {"stack": "20", "big_blind_ante": "1"}
    line = "SB raises to 2.5, BB calls"
    ranges = calculate("solve-preflop", **spot, actions=line).values["ranges"]
    flop = settings(solved("solve", "seats", **game, seat="BB", opponent="SB"), "set")[0]
    assert (flop["oop"], flop["ip"]) == (ranges["SB"], ranges["BB"])
    assert (flop["pot"], flop["stack"]) == ("6 bb", "16.5 bb")
    reply = solved("range", "typical", **game, seat="BB", opponent="SB", solve="BB call vs SB")
    assert Range.parse(reply["text"]).combos == pytest.approx(
        Range.parse(ranges["BB"]).combos, 0.02
    )


def test_a_pot_that_short_stacks_cannot_reach_is_not_offered():
    reply = solved("solve", "seats", depth="10", seat="SB", kind="4-bet")
    assert "too short" in reply["html"]
    assert settings(reply, "set") == []
