"""What every calculator owes its reader, and the verdicts of the bet maths."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potmath import InputError, calculate
from potmath._app.browser import handle
from potmath._app.calculators import NAMES, load
from potmath.cli import main

FORMULA_CALCULATORS = ["bet", "implied", "bluffs", "semi-bluff", "streets", "geometric", "exploit"]
EDGES = ["", "0", "1", "2", "3", "0.001", "50%", "100%", "1e12", "1e-12", "1/3", "99.99"]


def reply(name, fields):
    answer = json.loads(
        handle(json.dumps({"op": "start", "job": "a", "name": name, "fields": fields}))
    )
    while not answer["done"]:
        answer = json.loads(handle(json.dumps({"op": "advance", "job": "a"})))
    return answer


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_command_prints_the_values_of_calculate(name, capsys, example_result):
    example = load(name).example
    options = [
        f"--{field.replace('_', '-')}={text}"
        for field, texts in example.items()
        for text in ([texts] if isinstance(texts, str) else texts)
    ]
    result = example_result(name)
    assert main([name, *options, "--json"]) == 0
    report = {"values": result.values, "warnings": result.warnings}
    assert json.loads(capsys.readouterr().out) == report
    assert len(result.warnings) == (name == "exploit")  # its example is a small sample
    if name in FORMULA_CALCULATORS:  # Every calculator is printed by the same line.
        assert main([name, *options]) == 0
        assert capsys.readouterr().out == f"{result}\n"


@pytest.mark.parametrize("bet", ["abc", "-5%", "-$5"])
def test_command_exits_with_2_and_one_line(bet, capsys):
    assert main(["bet", "--pot", "100", "--bet", bet]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "--bet" in err
    assert bet in err


@pytest.mark.parametrize("name", NAMES)
def test_markup_in_any_field_stays_text(name):
    for field in load(name).fields:
        answer = reply(name, {**load(name).example, field.name: "<img>"})
        assert answer["errors"]
        assert "<img" not in json.dumps(answer["fields"])


@pytest.mark.parametrize("name", FORMULA_CALCULATORS)
@given(data=st.data())
def test_extreme_input_gives_a_whole_result_or_a_message(name, data):
    names = [field.name for field in load(name).fields]
    changes = data.draw(st.dictionaries(st.sampled_from(names), st.sampled_from(EDGES), max_size=4))
    answer = reply(name, {**load(name).example, **changes})
    if answer["errors"]:
        assert "html" not in answer
        labels = {field.label for field in load(name).fields}
        for error in answer["errors"]:
            label, _, cause = error.partition(": ")
            assert label in labels
            assert cause.endswith((".", "?"))
            assert not re.search(r"\b(nan|inf|None|Fraction)\b", cause)
        assert changes
    else:
        html = answer["html"].replace(" open>", ">")
        assert ElementTree.fromstring(f"<div>{html}</div>").find(".//svg") is not None
        assert "nan" not in html


def test_every_bad_field_is_reported_at_once():
    answer = reply("bet", {"pot": "100", "bet": "x", "equity": "120"})
    assert [error.split(":")[0] for error in answer["errors"]] == ["Bet", "Your equity"]


@pytest.mark.parametrize(
    ("name", "fields", "named"),
    [
        ("bet", {"pot": "100"}, "bet"),
        ("bet", {"pot": "100", "bet": "5", "equty": "5"}, "equty"),
        ("bet", {"pot": "100", "bet": ["5", "6"]}, "more than once"),
        ("bet", {"pot": "100", "bet": "5", "rake": "100%"}, "rake"),
        ("bets", {}, "bets"),
        ("exploit", {"pot": "9", "bet": "5", "seen": "11", "sample": "10"}, "seen"),
        ("streets", {"pot": "6", "bets": "2 6.5 17", "stack": "20"}, "stack of 20"),
        (
            "implied",
            {"pot": "9", "bet": "5", "hit": "9", "stack": "9", "win_later": "5"},
            "win_later",
        ),
    ],
)
def test_refusals(name, fields, named):
    with pytest.raises(InputError, match=named):
        calculate(name, **fields)


@pytest.mark.parametrize(
    ("name", "changes", "verdict"),
    [
        ("bet", {"bet": "100", "equity": "33%"}, "Fold. You have 33.0% and need 33.3%"),
        ("bet", {"bet": "100", "equity": "33.33%"}, "Fold. You have 33.330% and need 33.333%"),
        ("bet", {"bet": "100", "equity": "1/3"}, "Break-even."),
        ("bet", {"bet": "100", "equity": "34"}, "Call."),
        ("bet", {"equity": "35", "realisation": "80"}, "Fold. You realise 28.0%"),
        ("semi-bluff", {"fold": "30%"}, "Check."),
        ("semi-bluff", {"fold": "36%"}, "Break-even."),
        ("semi-bluff", {"fold": "30%", "check_equity": "0"}, "Bet."),
        ("implied", {"win_later": "", "stack": "100"}, "Fold."),
        ("exploit", {}, "Too few hands"),
        ("exploit", {"bet": "50"}, "They fold too much."),
        ("exploit", {"read": "bluffs", "seen": "2", "sample": "40"}, "They bluff too little."),
    ],
)
def test_verdicts(name, changes, verdict):
    assert reply(name, {**load(name).example, **changes})["spoken"].startswith(verdict)
