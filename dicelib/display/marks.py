"""The things that a chart can show.

Numbers may be ints, floats, Fractions or NumPy arrays. A colour may be one colour, or one for each piece.
A mark with a label gets a place in the legend.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from dicelib.display.style import BLUE, GREY, INK, PALE, TEXT_SIZE

Values = Any  # a sequence or an array of numbers
Colours = str | Sequence[str]
MOST_BARS = 150  # Thinner bars would shimmer, so more than this are drawn without gaps.


def floats(values: Values) -> np.ndarray:
    return np.asarray(values if isinstance(values, np.ndarray) or np.isscalar(values) else [*values], float)


@dataclass
class Mark:
    _: KW_ONLY
    colour: Colours = BLUE
    label: str = ""

    @property
    def first_colour(self) -> str:
        return self.colour if isinstance(self.colour, str) else next(iter(self.colour), BLUE)


@dataclass
class Bars(Mark):
    """Bars centred on xs. Hollow ones make a good target for solid ones; a base stacks them.

    In a web page, pointing at a bar reads its place and height off the axes. Where those would mislead, give `names`
    for the places (an empty list if the bars have nothing to say) or the `chances` that the heights stand for.
    """

    xs: Values
    heights: Values
    width: float = 0.8
    base: Values = 0
    hollow: bool = False
    sideways: bool = False
    names: Sequence[object] | None = None
    chances: Values = None


@dataclass
class Dots(Mark):
    """A marker at each point: one of style.MARKERS. Its size is in points."""

    xs: Values
    ys: Values
    size: float = 6
    marker: str = "o"
    hollow: bool = False


@dataclass(kw_only=True)
class Stroke(Mark):
    """What all kinds of line have in common."""

    width: float = 2
    dash: str = "solid"
    opacity: float = 1


@dataclass
class Line(Stroke):
    """One line through the points, with a marker at each if one is named."""

    xs: Values
    ys: Values
    marker: str = ""


@dataclass
class Lines(Stroke):
    """Many lines, each a list of (x, y) points. With arrows=True each ends in an arrowhead."""

    paths: Sequence[Values]
    arrows: bool = False


@dataclass(kw_only=True)
class Rule(Stroke):
    """A line right across the plot: upright at x, or level at y."""

    x: Any = None
    y: Any = None
    colour: Colours = GREY
    width: float = 1.2
    dash: str = "dashed"


@dataclass
class Band(Mark):
    """The region between two curves."""

    xs: Values
    lows: Values
    highs: Values


@dataclass
class Polygons(Mark):
    """Filled shapes, each a list of (x, y) corners, drawn in order. The colour "none" leaves them empty."""

    shapes: Sequence[Values]
    edge: Colours = "none"
    width: float = 1


@dataclass
class Labels(Mark):
    """Plain text at each point. align is left, center or right; valign is top, center or bottom."""

    xs: Values
    ys: Values
    texts: Sequence[object]
    size: float = TEXT_SIZE
    align: str = "center"
    valign: str = "center"
    bold: bool = False
    nudge: tuple[float, float] = (0, 0)  # right and up, in points
    _: KW_ONLY
    colour: Colours = INK


def split_bars(xs: Values, heights: Values, cut: float, below: str, rest: str, colour: str = PALE) -> list[Mark]:
    """Bars that pick out the places from `cut` up. `below` and `rest` are the labels of the two parts."""
    xs, heights = floats(xs), floats(heights)
    low = xs < cut
    return [Bars(xs[low], heights[low], colour=colour, label=below), Bars(xs[~low], heights[~low], label=rest)]
