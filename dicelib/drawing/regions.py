"""The parts of a figure that marks are drawn in. Lengths are in screen pixels, from the bottom left corner."""

from matplotlib.figure import Figure
from matplotlib.scale import LogTransform
from matplotlib.transforms import (
    Affine2D,
    Bbox,
    BboxTransform,
    IdentityTransform,
    Transform,
    TransformedBbox,
    blended_transform_factory,
)

from dicelib.display import Axis

PIXELS_PER_INCH = 100
POINT = PIXELS_PER_INCH / 72


class Region:
    """A box with a scale along each side. It does for marks what matplotlib's Axes would, at far less cost."""

    def __init__(self, figure: Figure, box: Bbox, x: Axis, y: Axis):
        self.figure, self.box = figure, box
        self.x_limits, self.y_limits = _limits(x), _limits(y)
        scales: Transform = IdentityTransform()
        if x.log or y.log:
            scales = blended_transform_factory(*(LogTransform(10) if axis.log else scales for axis in (x, y)))
        corners = scales.transform(list(zip(self.x_limits, self.y_limits, strict=True)))
        self.to_pixels = scales + BboxTransform(Bbox(corners), box)
        to_device = Affine2D().scale(1 / PIXELS_PER_INCH) + figure.dpi_scale_trans
        self.transform = self.to_pixels + to_device
        self.clip_box = TransformedBbox(box, to_device)


def _limits(axis: Axis) -> tuple[float, float]:
    low, high = float(axis.low), float(axis.high)
    return (low, low + 1) if low == high else (low, high)
