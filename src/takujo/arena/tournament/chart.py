"""Ratings as a chart: a dot for each bot, on a line that is its interval."""

from collections.abc import Sequence
from math import ceil, floor
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rich.cells import cell_len

from takujo.arena.statistics import Interval

Mark = tuple[str, float, Interval]
"""A bot's name, its rating and its interval."""

_PLOT_WIDTH, _ROW_HEIGHT, _TOP, _PAD, _CELL = 440, 32, 64, 20, 8
_INK, _FAINT, _GRID, _BLUE = "#1f2328", "#59636e", "#d8dee4", "#0b62c4"


def ticks(marks: Sequence[Mark], most: int) -> range:
    """Up to so many round numbers, which span every interval."""
    low, high = min(mark[2][0] for mark in marks), max(mark[2][1] for mark in marks)
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    spans = (range(floor(low / s) * s, max(ceil(high / s), 1) * s + 1, s) for s in steps)
    return next(span for span in spans if len(span) <= max(most, 3))


def signed(rating: float) -> str:
    return f"{round(rating):+}" if round(rating) else "0"


def signed_range(interval: Interval) -> str:
    return "[{}, {}]".format(*map(signed, interval))


def svg_chart(title: str, note: str, marks: Sequence[Mark]) -> str:
    scale = ticks(marks, 9)
    figures = [f"{signed(rating)} {signed_range(interval)}" for _name, rating, interval in marks]
    left = 2 * _PAD + _CELL * max(cell_len(name) for name, *_rest in marks)
    right, bottom = left + _PLOT_WIDTH, _TOP + _ROW_HEIGHT * len(marks)
    width, height = right + 2 * _PAD + _CELL * max(map(len, figures)), bottom + 2 * _PAD
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    svg.attrib |= {"font-family": "sans-serif", "font-size": "13", "fill": _INK}

    def add(tag: str, text: str | None = None, **attributes: object) -> None:
        named = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
        SubElement(svg, tag, named).text = text

    def x_of(rating: float) -> float:
        return round(left + _PLOT_WIDTH * (rating - scale[0]) / (scale[-1] - scale[0]), 1)

    add("title", title)
    add("rect", width=width, height=height, fill="white")
    add("text", title, x=_PAD, y=28, font_size=16, font_weight="bold")
    add("text", note, x=_PAD, y=48, fill=_FAINT)
    for tick in scale:
        x = x_of(tick)
        add("line", x1=x, x2=x, y1=_TOP, y2=bottom, stroke=_GRID if tick else _FAINT)
        add("text", signed(tick), x=x, y=bottom + _PAD, text_anchor="middle", fill=_FAINT)
    for row, (name, rating, (low, high)) in enumerate(marks):
        y = _TOP + _ROW_HEIGHT * row + _ROW_HEIGHT // 2
        add("text", name, x=left - _PAD, y=y + 4, text_anchor="end")
        add("line", x1=x_of(low), x2=x_of(high), y1=y, y2=y, stroke=_BLUE, stroke_width=2)
        add("circle", cx=x_of(rating), cy=y, r=5, fill=_BLUE)
        add("text", figures[row], x=right + _PAD, y=y + 4)
    indent(svg)
    return tostring(svg, "unicode") + "\n"
