"""Every parser reads or refuses any text, with work and a reply in proportion to it."""

import json
import random
import subprocess
import sys
from contextlib import suppress

import pytest

from potmath import InputError
from potmath._app.browser import handle
from potmath.ranges import Range
from potmath.ranges._files import SeveralRangesError
from scripts.bench.parsers import PARSERS, PIECES, SAMPLES, SLOW_SHAPES, stretched


def mutated(text, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        text = text[:start] + rng.choice(PIECES) + text[start + rng.choice((0, 0, 1, 5)) :]
    return text


def is_read(name, text):
    """A refusal must be a short sentence, however long or strange the text."""
    try:
        PARSERS[name](text)
    except InputError as error:
        cause = error.cause
    else:
        return True
    assert 10 < len(cause) < 300
    assert cause.endswith((".", "?"))
    assert cause.isprintable()
    return False


@pytest.mark.parametrize("name", PARSERS)
def test_every_sample_is_read(name):
    for text in SAMPLES[name]:
        with suppress(SeveralRangesError):  # The file was read, and one range must be chosen.
            PARSERS[name](text)


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_text_is_sometimes_read_and_sometimes_refused(name):
    rng = random.Random(name)
    texts = {mutated(rng.choice(SAMPLES[name]), rng) for _ in range(600)} - set(SAMPLES[name])
    assert {is_read(name, text) for text in texts} == {True, False}


@pytest.mark.parametrize("name", PARSERS)
def test_stretched_text_is_refused_briefly(name):
    rng = random.Random(name)
    read = [is_read(name, stretched(SAMPLES[name], rng, 20_000)) for _ in range(15)]
    assert not all(read)


def test_runs_at_the_limit_are_not_read_in_quadratic_time():
    """Such a parser needs minutes for each. Only another process can be stopped inside `re`."""
    script = "from scripts.bench.parsers import read_slow_shapes; print(read_slow_shapes())"
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=True
    )
    assert int(ended.stdout) == len(SLOW_SHAPES)


@pytest.mark.parametrize(
    "text",
    [
        "x" * 100_000 + "{AA}" * 500,
        ".a\n.." + "x" * 100_000 + "\n" + "...b {AA}\n" * 500,
        json.dumps({"x" * 100_000: {f"n{number}": ["AA"] for number in range(500)}}),
        json.dumps([{"hand": "AA" + " " * 100_000} | {f"n{number}": 1 for number in range(500)}]),
    ],
    ids=["label", "folder", "key", "hand"],
)
def test_a_long_label_is_not_repeated_for_each_range(text):
    request = {"op": "start", "job": "long", "name": "range", "fields": {"range": [text]}}
    reply = handle(json.dumps(request))
    assert "500 ranges" in reply
    assert len(reply) < 2 * len(text)


def test_warnings_do_not_grow_with_the_text():
    warnings = []
    Range.parse(",".join(f"AA@0.{number:04}" for number in range(1, 2000)), warnings.append)
    assert len(warnings) == 10
