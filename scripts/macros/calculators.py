"""Calculators in Markdown."""

from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from potmath import calculate
from potmath._app.calculators import load
from potmath._app.framework.page import BLOCK_KINDS, Placement, element
from potmath._app.views.actions import address
from potmath._app.views.markup import tag
from scripts.macros.cache import cached
from scripts.macros.generator import Site

# A block is cached with these marks for its links, so that the desktop copy solves nothing again.
_BEFORE_NAME, _AFTER_NAME = "@before-name@", "@after-name@"
_ANY_LINKS = f"{_BEFORE_NAME}{{}}{_AFTER_NAME}"


@cached
def calc(name: str, /, **fields: str | Sequence[str]) -> dict[str, Any]:
    """A calculator's values, for figures in the prose."""
    return calculate(name, **fields).values


def example(name: str) -> dict[str, str | Sequence[str]]:
    """The fields that a calculator's own page starts with."""
    return dict(load(name).example)


class Calculators:
    """The macros that need to know which page they are on."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._ids: WeakKeyDictionary[object, set[str]] = WeakKeyDictionary()

    def embedded(
        self,
        name: str,
        /,
        *,
        id: str = "",  # noqa: A002
        show: str | None = None,
        hide: str = "",
        title: str = "",
        **fields: str | Sequence[str],
    ) -> str:
        """A calculator inside an article. `show` lists its fields and `hide` kinds of block."""
        shown = None if show is None else show.split()
        known = {field.name for field in load(name).fields}
        if unknown := (set(shown or ()) - known) | (set(hide.split()) - BLOCK_KINDS):
            raise ValueError(f"The {name} calculator has no {', '.join(sorted(unknown))}.")
        place = Placement(self._claim(id or name), _ANY_LINKS, shown, hide.split(), title=title)
        return self._placed(_block(name, fields, place))

    def own_page(self, name: str) -> str:
        place = Placement(self._claim(name), _ANY_LINKS, own_page=True)
        return self._placed(_block(name, load(name).example, place))

    def link(self, label: str, name: str, /, **fields: str | Sequence[str]) -> str:
        """A link that opens a spot in its calculator."""
        load(name).fill(fields)
        return tag("a", label, href=address(self._links(), name, fields))

    def _claim(self, identity: str) -> str:
        taken = self._ids.setdefault(self._site.page_key, set())
        if identity in taken:
            raise ValueError(f"Two calculators on this page are both {identity!r}: give one an id.")
        taken.add(identity)
        return identity

    def _placed(self, block: str) -> str:
        before, after = self._links().split("{}")
        return block.replace(_BEFORE_NAME, before).replace(_AFTER_NAME, after)

    def _links(self) -> str:
        return self._site.address("calculators/{}")


@cached
def _block(name: str, fields: Mapping[str, str | Sequence[str]], place: Placement) -> str:
    html = element(load(name), fields, place)
    # Markdown leaves a div alone, but would wrap a custom element in a paragraph.
    return f'\n<div class="pm-embed" data-search-exclude>{html}</div>\n'
