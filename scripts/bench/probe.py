"""Times one call, and the part of it spent in the kernel. It runs natively and in Pyodide alike."""

import json
import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

from potmath import calculate
from potmath._kernel import loader
from potmath.equity import equity

_LEAST_SECONDS = 0.1
_in_kernel = [0.0]


class _TimedFunction:
    def __init__(self, function: Any) -> None:
        self.__dict__["function"] = function

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.function, name, value)

    def __call__(self, *arguments: object) -> object:
        function, start = self.function, perf_counter()
        result = function(*arguments)
        _in_kernel[0] += perf_counter() - start
        return result

    function: Any


def install() -> None:
    """Call this before anything has used the kernel."""
    library = loader._library()

    class Timed:
        def __getitem__(self, name: str) -> _TimedFunction:
            return _TimedFunction(library[name])

    loader._library = Timed  # type: ignore[assignment]


def measure(request: str) -> str:
    """From a workload to the seconds of one call: in the kernel, and in all."""
    name, arguments = json.loads(request)
    work: Callable[[], object] = lambda: (  # noqa: E731
        equity(**arguments) if name == "equity" else calculate(name, **arguments)
    )
    _in_kernel[0], calls, start = 0.0, 0, perf_counter()
    while not calls or perf_counter() - start < _LEAST_SECONDS:
        work()
        calls += 1
    return json.dumps([_in_kernel[0] / calls, (perf_counter() - start) / calls])


if __name__ == "__main__":
    install()
    for line in sys.stdin:
        print(measure(line), flush=True)
