"""Lay out all of a chart but its marks: title, legend and axes. Lengths are in screen pixels.

Matplotlib's own axes and legend take 20 ms to draw, and some sliders change them at every move. So they are made
here from the same lines and labels as the rest of the chart.
"""

from itertools import pairwise

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.ticker import LogLocator, MaxNLocator
from matplotlib.transforms import Affine2D, Bbox

from dicelib.display import Axis, Chart, Diagram, Labels, Lines, Mark, Plot
from dicelib.display.panels import Panel
from dicelib.display.style import GREY, INK, PALE, TEXT_SIZE, WIDTH
from dicelib.drawing.artists import artists_for
from dicelib.drawing.legend import legend
from dicelib.drawing.lettering import outline, width
from dicelib.drawing.regions import PIXELS_PER_INCH, POINT, Region

MARGIN, TITLE_ROW, HEADING_ROW, X_AXIS_ROW, TICK = 14, 40, 22, 48, 5
TITLE_SIZE, TICK_SIZE = 11, TEXT_SIZE - 0.5  # points
ROUNDING = 1e-10  # A tick this near to the end of its axis is at the end.


def description(chart: Chart) -> object:
    """All that a frame's background depends on. Charts with equal descriptions can share one."""
    return chart.height, chart.stacked, _legend(chart), [(p.x, p.y, p.share, bool(p.heading)) for p in chart.panels]


class Frame:
    """A region of a figure for each of a chart's panels, and the `background` of legend and empty axes."""

    def __init__(self, chart: Chart, figure: Figure):
        figure.set_size_inches(WIDTH / PIXELS_PER_INCH, chart.height / PIXELS_PER_INCH)
        pixels = Axis("", 0, WIDTH), Axis("", 0, chart.height)
        self.page = Region(figure, Bbox.from_bounds(0, 0, WIDTH, chart.height), *pixels)
        marks, legend_height = _legend(chart)
        self.background = artists_for(marks, self.page)
        self.regions: list[Region] = []
        for panel, room in zip(chart.panels, _rooms(chart, chart.height - TITLE_ROW - legend_height), strict=True):
            region = _region(panel, room, figure)
            self.regions.append(region)
            if isinstance(panel, Plot):
                self.background += artists_for(_axes(panel, region), self.page)
                self.background += self._axis_labels(panel, region.box, room)

    def foreground(self, chart: Chart) -> list[Artist]:
        """The marks, the title and the panels' headings."""
        artists: list[Artist] = []
        words = [self._written(chart.title, TITLE_SIZE, MARGIN, chart.height - 26, WIDTH - 2 * MARGIN, title=True)]
        for panel, region in zip(chart.panels, self.regions, strict=True):
            artists += artists_for(panel.marks, region)
            if panel.heading:
                box = region.box
                words.append(self._written(panel.heading, TEXT_SIZE, box.x0 + box.width / 2, box.y1 + 9, box.width))
        return artists + words

    def _axis_labels(self, plot: Plot, box: Bbox, room: Bbox) -> list[Artist]:
        x, y = box.x0 + box.width / 2, box.y0 + box.height / 2
        return [
            self._written(plot.x.label, TEXT_SIZE, x, box.y0 - 38, room.width),
            self._written(plot.y.label, TEXT_SIZE, room.x0 + MARGIN + 10, y, room.height, angle=90),
        ]

    def _written(
        self, text: str, size: float, x: float, y: float, room: float, title: bool = False, angle: float = 0
    ) -> Artist:
        """Text that is shrunk if it would not fit. A title starts at the point, and other text is centred on it."""
        shape = outline(text, size, bold=title)
        placing = Affine2D()
        if not title:
            placing.translate(-width(shape) / 2, 0)
        placing.scale(min(POINT, room / max(width(shape), 1))).rotate_deg(angle).translate(x, y)
        return PathPatch(shape, transform=placing + self.page.transform, color=INK, linewidth=0, snap=False)


def _legend(chart: Chart) -> tuple[list[Mark], float]:
    return legend(chart, MARGIN, chart.height - TITLE_ROW - 4, WIDTH - 2 * MARGIN)


def _rooms(chart: Chart, top: float) -> list[Bbox]:
    """Share out the figure among the panels, up to some height."""
    ends = np.cumsum([0, *(float(panel.share) for panel in chart.panels)])
    spans = pairwise(ends / ends[-1])
    if chart.stacked:
        return [Bbox.from_extents(0, top * (1 - end), WIDTH, top * (1 - start)) for start, end in spans]
    return [Bbox.from_extents(WIDTH * start, 0, WIDTH * end, top) for start, end in spans]


def _region(panel: Panel, room: Bbox, figure: Figure) -> Region:
    """What is left of a panel's room for its marks."""
    top = room.y1 - 6 - (HEADING_ROW if panel.heading else 0)
    if not isinstance(panel, Diagram):
        box = Bbox.from_extents(room.x0 + _y_axis_room(panel.y), room.y0 + X_AXIS_ROW, room.x1 - 24, top)
        return Region(figure, box, panel.x, panel.y)
    box = Bbox.from_extents(room.x0 + MARGIN, room.y0 + 8, room.x1 - MARGIN, top)
    (x0, x1), (y0, y1) = panel.x, panel.y
    scale = max((x1 - x0) / box.width, (y1 - y0) / box.height) / 2
    x = Axis("", (x0 + x1) / 2 - scale * box.width, (x0 + x1) / 2 + scale * box.width)
    y = Axis("", (y0 + y1) / 2 - scale * box.height, (y0 + y1) / 2 + scale * box.height)
    return Region(figure, box, x, y)


def _y_axis_room(axis: Axis) -> float:
    places = [round(axis.low), round(axis.high)] if axis.ticks is None else axis.ticks
    names = [] if axis.log else [axis.tick_name(place) for place in places]
    widest = max((width(outline(name, TICK_SIZE)) * POINT for name in names), default=0)
    return MARGIN + (22 if axis.label else 0) + max(widest + 10, 48)


def _axes(plot: Plot, region: Region) -> list[Mark]:
    """The grid, the line along the bottom, and the ticks with their names."""
    box = region.box
    digits = len(plot.x.tick_name(round(plot.x.high))) if plot.x.ticks is None else 0
    x_ticks = _ticks(plot.x, region.x_limits, box.width / max(65, 14 * digits))
    y_ticks = _ticks(plot.y, region.y_limits, box.height / 45)
    xs = region.to_pixels.transform(np.column_stack([x_ticks, np.ones(len(x_ticks))]).astype(float))[:, 0]
    ys = region.to_pixels.transform(np.column_stack([np.ones(len(y_ticks)), y_ticks]).astype(float))[:, 1]
    x_names, y_names = map(plot.x.tick_name, x_ticks), map(plot.y.tick_name, y_ticks)
    ruler = [[(box.x0, box.y0), (box.x1, box.y0)], *([(x, box.y0), (x, box.y0 - TICK)] for x in xs)]
    return [
        Lines([[(box.x0, y), (box.x1, y)] for y in ys], colour=PALE, width=0.8),
        Lines(ruler, colour=GREY, width=0.8),
        Labels(xs, [box.y0 - 2 * TICK] * len(xs), list(x_names), TICK_SIZE, valign="top"),
        Labels([box.x0 - 2 * TICK] * len(ys), ys, list(y_names), TICK_SIZE, align="right"),
    ]


def _ticks(axis: Axis, limits: tuple[float, float], room_for: float) -> list[float]:
    """The places of the ticks that are in view."""
    low, high = sorted(limits)
    count = max(2, int(room_for))
    if axis.ticks is not None:
        places = list(axis.ticks)
    elif axis.log:
        places = list(LogLocator(numticks=count + 2).tick_values(low, high))
    else:
        locator = MaxNLocator(count + 1, steps=[1, 2, 5, 10], integer=axis.whole, min_n_ticks=1)
        places = list(locator.tick_values(low, high))
    if axis.log:
        return [place for place in places if low / (1 + ROUNDING) <= place <= high * (1 + ROUNDING)]
    return [place for place in places if -ROUNDING <= (place - low) / (high - low) <= 1 + ROUNDING]
