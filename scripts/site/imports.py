"""Reads sources for the imports that running the examples may never reach."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from scripts.site.files import Files

# The host's `ast` may be too old for the runtime's library, so that is read a line at a time.
_DEFINITION_OR_IMPORT = re.compile(
    r"^ *(?:def|class) (\w+)|^ +(?:from|import) (\w[\w.]*)", re.MULTILINE
)


def modules(package: Files) -> Iterator[str]:
    """Each module of the package, and each that it imports anywhere."""
    for path in map(PurePosixPath, package):
        if path.suffix == ".py":
            yield ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for node in _nodes(package):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def late(names: Iterable[str], package: Files, library: Files) -> Iterator[str]:
    """What these modules import inside the functions that the package mentions by name.

    `Counter.most_common`, for one, imports heapq only when it is given a count.
    """
    mentioned = {getattr(node, "attr", None) or getattr(node, "id", "") for node in _nodes(package)}
    for name in names:
        path = name.replace(".", "/")
        source = library.get(f"{path}.py") or library.get(f"{path}/__init__.py") or b""
        inside = None
        for defined, imported in _DEFINITION_OR_IMPORT.findall(source.decode()):
            inside = defined or inside
            if imported and inside in mentioned:
                yield imported


def _nodes(package: Files) -> Iterator[ast.AST]:
    for name, source in package.items():
        if name.endswith(".py"):
            yield from ast.walk(ast.parse(source))
