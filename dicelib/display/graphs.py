"""Shapes with words on them: tiles, and the discs and tags of a state diagram."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from dicelib.display.geometry import Point, box, circle
from dicelib.display.marks import Colours, Labels, Mark, Polygons
from dicelib.display.style import GREY, WHITE


def tiles(
    texts: Mapping[Any, object], fills: Colours, shape: Point = (1, 1), edge: str = "none", **lettering: Any
) -> list[Mark]:
    """A box of some width and height at each (x, y) in `texts`, with its text. `lettering` is for the Labels."""
    boxes = Polygons([box(x, y, *shape) for x, y in texts], edge, colour=fills)
    return [boxes, Labels([x for x, _ in texts], [y for _, y in texts], list(texts.values()), **lettering)]


def discs(
    places: Mapping[str, Point], fills: Sequence[str], radius: float, lift: float = 0, edge: str = GREY
) -> list[Mark]:
    """A named disc at each place. `lift` raises the names, in points, to leave room for a second line."""
    xs, ys = zip(*places.values(), strict=True)
    return [
        Polygons([circle(x, y, radius) for x, y in places.values()], edge=edge, colour=fills),
        Labels(xs, ys, list(places), 9.5, bold=True, nudge=(0, lift)),
    ]


def arrow_tags(paths: Sequence[np.ndarray], tags: Sequence[str], shape: Point, along: float = 0.5) -> list[Mark]:
    """Words on white patches of some width and height, to lie a part of the way along arrows."""
    spots = [tuple(path[int(len(path) * along)]) for path in paths]
    return tiles(dict(zip(spots, tags, strict=True)), WHITE, shape, size=9.5)
