"""SVG charts, drawn for a phone's width. Dashes and fills tell series apart without colour."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, floor, log10
from typing import NamedTuple, TypeAlias

from potmath._app.views.formats import number
from potmath._app.views.markup import Content, Html, tag
from potmath.numbers import Number

Coordinates: TypeAlias = tuple[Number, Number]

_WIDTH, _HEIGHT = 340, 214
_LEFT, _RIGHT, _TOP, _BOTTOM = 44.0, 324.0, 26.0, 176.0
_LETTER_WIDTH = 6.4


class Axis(NamedTuple):
    """With `names`, the axis counts 0, 1, 2… and shows those instead."""

    label: str
    format: Callable[[Number], str] = number
    names: Sequence[str] = ()


class Series(NamedTuple):
    label: str
    points: Sequence[Coordinates]


class Mark(NamedTuple):
    """The reader's spot on a chart."""

    x: Number
    y: Number
    label: str = ""


def curve(label: str, function: Callable[[float], Number], start: Number, end: Number) -> Series:
    """A smooth function as a series."""
    places = [float(start + (end - start) * step / 32) for step in range(33)]
    return Series(label, [(x, function(x)) for x in places])


def straight(
    label: str, function: Callable[[Number], Number], start: Number, end: Number
) -> Series:
    """A linear function as a series."""
    return Series(label, [(x, function(x)) for x in (start, end)])


class _Scale:
    """Round-numbered ticks that cover some values and zero, and where a value falls in pixels."""

    def __init__(self, axis: Axis, values: Iterable[Number], start: float, end: float) -> None:
        numbers = [0.0, *map(float, values)]
        low, high = min(numbers), max(numbers)
        rough = (high - low) / 5 or 0.2
        power = 10.0 ** floor(log10(rough))
        step = next(power * each for each in (1, 2, 2.5, 5, 10) if power * each >= rough * 0.999)
        first = floor(low / step + 1e-9)
        last = max(ceil(high / step - 1e-9), first + 1)
        self.ticks = [(at * step, _short(axis, at * step)) for at in range(first, last + 1)]
        self._low, self._high = first * step, last * step
        if axis.names:
            self.ticks = list(enumerate(axis.names))
            self._low, self._high = -0.5, len(axis.names) - 0.5
        self._start, self._end = start, end

    def __call__(self, value: Number) -> float:
        along = (float(value) - self._low) / (self._high - self._low)
        return self._start + along * (self._end - self._start)


def _short(axis: Axis, value: float) -> str:
    if axis.format is number:
        for size, suffix in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
            if abs(value) >= size:
                return number(value / size) + suffix
    return axis.format(value)


def _frame(x_axis: Axis, y_axis: Axis, x: _Scale, y: _Scale) -> Iterator[Html]:
    for value, label in y.ticks:
        rule = "line.pm-zero" if value == 0 else "line.pm-rule"
        yield tag(rule, x1=_LEFT, x2=_RIGHT, y1=y(value), y2=y(value))
        yield tag("text", label, x=_LEFT - 6, y=y(value) + 4, text_anchor="end")
    for value, label in x.ticks:
        yield tag("text", label, x=x(value), y=_BOTTOM + 16, text_anchor="middle")
    middle = (_LEFT + _RIGHT) / 2
    yield tag("text.pm-axis", x_axis.label, x=middle, y=_HEIGHT - 4, text_anchor="middle")
    yield tag("text.pm-axis", y_axis.label, x=2, y=12)


def _figure(title: str, spoken: str, drawing: Content, legend: Content) -> Html:
    svg = tag("svg", drawing, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=spoken)
    return tag("figure.pm-chart", tag("figcaption", title), svg, tag("p.pm-legend", legend))


def _legend_entry(label: str, sample: Html) -> Html:
    return tag("span", tag("svg", sample, viewBox="0 0 24 10", aria_hidden="true"), label)


def _path(points: Iterable[Coordinates], x: _Scale, y: _Scale) -> str:
    return " ".join(f"{x(across):.1f},{y(up):.1f}" for across, up in points)


class LineChart(NamedTuple):
    """`samples` are drawn faintly behind the series."""

    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    marks: Sequence[Mark] = ()
    samples: Sequence[Sequence[Coordinates]] = ()

    def html(self) -> Html:
        points = [point for series in self.series for point in series.points]
        points += [(mark.x, mark.y) for mark in self.marks]
        points += [point for sample in self.samples for point in sample]
        x = _Scale(self.x, (point[0] for point in points), _LEFT, _RIGHT)
        y = _Scale(self.y, (point[1] for point in points), _BOTTOM, _TOP)
        lines = [tag("polyline.pm-sample", points=_path(each, x, y)) for each in self.samples]
        legend = []
        for index, series in enumerate(self.series):
            line = f"polyline.pm-line.pm-series-{index % 5}"
            lines.append(tag(line, points=_path(series.points, x, y)))
            legend.append(_legend_entry(series.label, tag(line, points="1,5 23,5")))
        spoken = ". ".join([self.title, *(mark.label for mark in self.marks if mark.label)])
        drawing = [_frame(self.x, self.y, x, y), lines, self._marks(x, y)]
        return _figure(self.title, spoken, drawing, legend if len(legend) > 1 else None)

    def _marks(self, x: _Scale, y: _Scale) -> Iterator[Html]:
        taken: list[tuple[float, float, float]] = []
        for mark in self.marks:
            across, up = x(mark.x), y(mark.y)
            yield tag("line.pm-drop", x1=across, x2=across, y1=up, y2=_BOTTOM)
            yield tag("circle.pm-mark", cx=across, cy=up, r=4.5)
            if mark.label:
                width = len(mark.label) * _LETTER_WIDTH
                left = min(max(across - width / 2, _LEFT + 2), _WIDTH - width - 2)
                rows = [row for row in (up - 11, up + 20, up - 25) if _TOP - 4 < row < _BOTTOM]
                free = [
                    row
                    for row in rows
                    if all(abs(row - at) > 13 or left > b or left + width < a for a, b, at in taken)
                ]
                row = (free or rows)[0]
                taken.append((left, left + width, row))
                yield tag("text.pm-callout", mark.label, x=left, y=row)

    def text(self) -> str:
        return ""


class Bars(NamedTuple):
    label: str
    heights: Sequence[Number]


class BarChart(NamedTuple):
    """Stacked bars, one for each name on the x axis, with `tops` written above them."""

    title: str
    x: Axis
    y: Axis
    layers: Sequence[Bars]
    tops: Sequence[str]

    def html(self) -> Html:
        stacks = list(zip(*(layer.heights for layer in self.layers), strict=True))
        x = _Scale(self.x, (), _LEFT, _RIGHT)
        y = _Scale(self.y, (sum(stack) * 1.1 for stack in stacks), _BOTTOM, _TOP)
        width = min(56.0, (x(1) - x(0)) * 0.7)
        drawing = list(_frame(self.x, self.y, x, y))
        for place, (stack, top) in enumerate(zip(stacks, self.tops, strict=True)):
            level: Number = 0
            for index, height in enumerate(stack):
                upper, lower = y(level + height), y(level)
                bar = f"rect.pm-bar-{index}"
                left = x(place) - width / 2
                drawing.append(tag(bar, x=left, y=upper, width=width, height=lower - upper))
                level += height
            drawing.append(
                tag("text.pm-callout", top, x=x(place), y=y(level) - 6, text_anchor="middle")
            )
        legend = [
            _legend_entry(layer.label, tag(f"rect.pm-bar-{index}", x=4, y=1, width=16, height=8))
            for index, layer in enumerate(self.layers)
        ]
        readings = (f"{name}: {top}" for name, top in zip(self.x.names, self.tops, strict=True))
        return _figure(self.title, ". ".join([self.title, *readings]), drawing, legend)

    def text(self) -> str:
        return ""
