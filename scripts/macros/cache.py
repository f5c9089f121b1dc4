"""Slow figures, kept on disk so that an unchanged rebuild takes seconds.

Deleting `.cache/figures/` is always safe.
"""

import contextlib
import functools
import hashlib
import inspect
import json
import pickle
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar

import potmath
from scripts.site.files import write_atomically

P = ParamSpec("P")
T = TypeVar("T")

PACKAGE = Path(potmath.__file__).parent
STORE = Path(__file__).parents[2] / ".cache/figures"
_KEPT_FOR_SECONDS = 24 * 60 * 60


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Reuse a result until the arguments, the function's file or the package change.

    The arguments must be JSON, whose text is the same in every process. The function must depend
    on nothing else.
    """
    source = _digest(Path(inspect.getfile(function)).read_bytes())

    @functools.wraps(function)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> T:
        key = json.dumps([source, function.__qualname__, args, kwargs], sort_keys=True)
        path = _folder() / _digest(key.encode())
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
            stored: T = pickle.loads(path.read_bytes())
            return stored
        result = function(*args, **kwargs)
        with contextlib.suppress(OSError):  # A read-only checkout still builds.
            write_atomically(path, pickle.dumps(result))
        return result

    return lookup


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


@functools.cache
def _folder() -> Path:
    """One folder for each state of the package. Those of old states are swept away."""
    sources = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".c", ".h"))
    state = [(str(path.relative_to(PACKAGE)), _digest(path.read_bytes())) for path in sources]
    folder = STORE / _digest(json.dumps([sys.version, state]).encode())
    for other in STORE.glob("*"):
        with contextlib.suppress(OSError):
            if other != folder and time.time() - other.stat().st_mtime > _KEPT_FOR_SECONDS:
                shutil.rmtree(other)
    return folder
