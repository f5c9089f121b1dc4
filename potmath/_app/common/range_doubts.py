"""Doubts about ranges. They stand apart so that a formula's page loads no cards."""

from potmath._app.framework.doubts import Doubt
from potmath._app.views.formats import number
from potmath.ranges import Range, is_name


def thin(theirs: Range) -> list[Doubt]:
    """A sliver of a range is most often what a solver leaves on a line that it hardly plays."""
    if theirs.combos >= 1:
        return []
    warning = f"Their range adds up to {number(theirs.combos)} of a combo, so trace weights decide."
    return [Doubt("thin-range", "Against less than one combo.", warning)]


def typical(*texts: str) -> list[Doubt]:
    """Given the text of each range that a verdict rests on."""
    return [Doubt("typical-ranges", "With typical ranges.")] if any(map(is_name, texts)) else []
