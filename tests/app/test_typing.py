"""A page answers every keystroke, so no prefix of a valid input may crash a calculator."""

from contextlib import suppress

import pytest

from potmath import InputError
from potmath._app.calculators import NAMES, load
from potmath._app.forms.form import Form
from potmath._app.forms.holdem import CardsField, RangeField
from potmath._app.forms.numbers import ChoiceField
from potmath._app.framework import page
from potmath._app.state import State
from tests.histories.tables import fold

# On the way to these stand zeros, ones, bare signs and half-written fractions.
NUMBERS = ["0.01%", "100%", "-0.5", "1/3", ".5", "$0.5", "0.5x", "1,000"]
TEXTS = {
    "bets": ["0.5x pot; flop: 33% all-in"],
    "raises": ["2.5x all-in"],
    "locks": ["bet: fold 0.5%", "bluff 10%"],
    "line": ["check, bet 100%, call"],
    "hand": ["Qs Qd"],
}
RANGES = ["AA:0.5", "0.5%", "BTN open"]
# Examples that are slow for their size alone give way to small ones.
SMALL_RIVER = {"board": "Ks 7h 2d 9c 3s", "oop": "AA, 65s", "ip": "QQ", "pot": "100"}
SMALL_RIVER |= {"stack": "100", "bets": "100%"}
SMALL = {
    "solve": SMALL_RIVER,
    "solve-preflop": {"seat": "BB", "actions": "SB shoves", "stack": "10"},
    "train": SMALL_RIVER | {"spot": "own"},
    "review": {"range": "K9s, 88", "versus": "AK, QTs", "action": ["check, bet 2: AK", "call"]},
    "leaks": {"text": fold(1)},
    "defend": {"range": "KQ, 99", "versus": "AA, 76s"},
    "bluff-picker": {"board": "Kh 8h 4c 2s Jd", "range": "AA, 76s", "versus": "KQ, 99"},
}
# Past this many characters, a prefix is read but only now and then worked out.
ALWAYS_RUN, THEN_EVERY = 12, 17


def valid_texts(field, spot):
    given = spot.get(field.name, "")
    texts = [*([given] if isinstance(given, str) else given), field.default]
    texts += [option.text for option in field.presets] + TEXTS.get(field.name, [])
    if isinstance(field, RangeField):
        return texts + RANGES
    return texts if isinstance(field, CardsField | ChoiceField) else texts + NUMBERS


def first_step(calculator, form):
    """Long work is stopped after one step, and what it has so far is shown."""
    steps = calculator.steps(form)
    try:
        progress = next(steps)
    except StopIteration as end:
        return end.value
    steps.close()
    (form.state or State()).stop()
    return progress.so_far()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_no_prefix_of_a_valid_input_crashes(name):
    calculator = load(name)
    spot, answered, crashes = {**calculator.example, **SMALL.get(name, {})}, 0, []
    state = None  # as on a page, where each keystroke meets what the last one left
    for field in calculator.fields:
        prefixes = {text[:end] for text in valid_texts(field, spot) for end in range(len(text) + 1)}
        others = list(spot.get(field.name, ())[1:]) if field.rows else []
        seen = []
        for prefix in sorted(prefixes):
            texts = spot | {field.name: [prefix, *others]}
            form = Form(calculator.fields, texts, on_page=True, state=state)
            try:
                with suppress(InputError):
                    if (value := form.get(field)) in seen:
                        continue
                    seen.append(value)
                    if len(prefix) > ALWAYS_RUN and len(prefix) % THEN_EVERY:
                        continue
                    errors = form.errors()
                    page.feedback(form, errors)
                    if not errors:
                        first_step(calculator, form).blocks()
                        answered += 1
            except Exception as error:  # noqa: BLE001
                crashes.append(f"{field.name}={prefix!r}: {error!r}")
            state = form.state
    assert crashes == []
    assert answered > len(calculator.fields)
