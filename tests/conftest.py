from functools import cache

import pytest
from hypothesis import settings

from potmath import calculate
from potmath._app.calculators import load

# Seeded, so that a failure repeats; no deadline, because speed belongs to the benchmarks.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def example_result():
    """The result of a calculator's example, computed once."""
    return cache(lambda name: calculate(name, **load(name).example))


@pytest.fixture(scope="session")
def assert_values():
    """Checks a calculator's values against a case's, but for the keys that the case leaves out."""

    def compare(found, expected, tolerance):
        if isinstance(expected, dict):
            for key in expected:
                compare(found[key], expected[key], tolerance)
        elif isinstance(expected, list):
            for pair in zip(found, expected, strict=True):
                compare(*pair, tolerance)
        else:
            assert found == pytest.approx(expected, abs=tolerance, rel=0)

    return lambda values, case: compare(values, case["values"], case.get("tolerance", 1e-9))
