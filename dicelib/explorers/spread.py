"""Chapter 18: spread and the bell."""

import math
from collections.abc import Container
from statistics import NormalDist

import numpy as np

from dicelib import Die, d
from dicelib.display import (
    Axis,
    Band,
    Bars,
    Buttons,
    Chart,
    Choice,
    Content,
    Diagram,
    Dots,
    Labels,
    Line,
    Lines,
    Mark,
    Plot,
    Polygons,
    Rule,
    Slider,
    Steps,
    View,
    box,
    counted,
    explorer,
    listed,
    side_by_side,
    signed,
    table,
    totals_axis,
    true_minus,
)
from dicelib.display.gestures import Drag, Gestures, Slide, Spot
from dicelib.display.style import BLUE, INK, ORANGE, RED, SKY, tint
from dicelib.engine.comparison import chances
from dicelib.engine.formatting import number, percent
from dicelib.topics.spread import STANDARD, area_between, matching_normal, poll_margin, within_one_sd

STEADY = [3, 3, 4, 4, 4, 6]
GIVERS = [0, 1, 0, 1, 2, 3, 4, 2, 3, 4, 2, 3, 4]  # the place of each face that gives a pip to the last, in turn
SCORES = {"Steady": Die(STEADY), "d6": d(6), "a coin: 1 for heads": Die([0, 1]), "1 for a six": Die({0: 5, 1: 1})}
APPLES = NormalDist(150, 20)
LIGHTEST, HEAVIEST = 50, 250  # the ends of the apples' axis, in grams
GRAMS = {f"{grams} g": grams for grams in range(70, 231, 2)}
TRUE_SHARE, POLLS = 0.52, 100
SIGMA_AXIS = Axis("total", -4, 4, {-2: "μ − 2σ", -1: "μ − σ", 0: "μ", 1: "μ + σ", 2: "μ + 2σ"})


def _decimal(value: float, places: int = 2) -> str:
    return signed(round(value, places), places + 1)


def _spread_marks(die: Die, top: float) -> list[Mark]:
    """A line at the mean, on a band that reaches one standard deviation each way."""
    mean = float(die.mean)
    return [
        Band([mean - die.sd, mean + die.sd], [0, 0], [top, top], colour=tint(ORANGE, 0.3), label="μ − σ to μ + σ"),
        Rule(x=mean, colour=INK, label="mean"),
    ]


def _chances_plot(die: Die, x: Axis, top: float, heading: str) -> Plot:
    bars = Bars(die.outcomes, chances(die))
    return Plot(x, Axis("chance", 0, top, percent=True), [*_spread_marks(die, top), bars], heading)


def _working(die: Die) -> Content:
    """The table from which a six-sided die's variance is added up. Its mean must be a whole number."""
    rows: list[list[object]] = []
    for x, ways in die.counts.items():
        deviation = x - int(die.mean)
        rows.append([x, f"{ways}/6", signed(deviation), deviation**2, f"{ways * deviation**2}/6"])
    rows.append(["total", 1, "", "", f"{die.variance * 6}/6"])
    return table(["x", "chance", "deviation", "squared", "× chance"], rows, "The second die", lit=[len(rows) - 1])


@explorer(moved=Slider("Pips moved", 0, len(GIVERS), 4))
def one_mean(moved: int) -> View:
    """Steady, beside a copy whose pips are moved one at a time to its highest face."""
    faces = STEADY.copy()
    for place in GIVERS[:moved]:
        faces[place] -= 1
        faces[-1] += 1
    die, x = Die(faces), Axis("score", -3, 20, [0, 4, 8, 12, 16, 20])
    chart = Chart(
        f"Both means are 4, and the second die has variance {_decimal(float(die.variance))} and σ = {_decimal(die.sd)}",
        _chances_plot(Die(STEADY), x, 0.9, f"Steady: {listed(STEADY)}"),
        _chances_plot(die, x, 0.9, "The second die"),
        alt=f"Steady has faces {listed(STEADY)} and σ = 1. The second die has faces {listed(sorted(faces))}.",
        height=280,
    )
    return View(chart, _working(die))


def squared_deviations() -> Chart:
    """The variance of a d6 as the average of six squares."""
    die = d(6)
    deviations = [face - float(die.mean) for face in die.outcomes]
    sides, xs = [*map(abs, deviations)], [2.7 * place for place in range(6)]
    captions = [f"face {face}\n{deviation:+}" for face, deviation in zip(die.outcomes, deviations, strict=True)]
    six = [
        Polygons([box(x, side / 2, side, side) for x, side in zip(xs, sides, strict=True)], INK, colour=tint(SKY, 0.6)),
        Labels(xs, sides, [f"area {side**2:.2f}" for side in sides], 9, valign="bottom", nudge=(0, 5)),
        Labels(xs, [-0.25] * 6, [*map(true_minus, captions)], 9, valign="top"),
    ]
    average = [
        Polygons([box(0, die.sd / 2, die.sd, die.sd)], INK, colour=tint(ORANGE, 0.75)),
        Labels([0], [die.sd], [f"area {die.sd**2:.2f}"], 9, valign="bottom", nudge=(0, 5)),
        Labels([0], [-0.25], [f"the average square\nside {die.sd:.2f}"], 9, valign="top"),
    ]
    return Chart(
        "The variance of a d6 is the average area of its six squared deviations",
        Diagram((-1.3, 14.8), (-1.2, 3.2), six, share=4),
        Diagram((-1.3, 1.3), (-1.2, 3.2), average),
        alt="The squares have areas 6.25, 2.25, 0.25, 0.25, 2.25 and 6.25. Their average is 2.92, with side 1.71.",
        height=210,
    )


def shift_and_scale() -> Chart:
    """Steady as it is, with 10 added to each face, and with each face trebled."""
    steady, x = Die(STEADY), Axis("score", 0, 20, range(0, 21, 2))
    dice = {"S": steady, "S + 10": steady + 10, "3S": 3 * steady}
    facts = {f"{name}: μ = {die.mean}, σ = {number(die.sd)}": die for name, die in dice.items()}
    panels = [_chances_plot(die, x, 0.6, heading) for heading, die in facts.items()]
    return Chart(
        "Adding slides the bars, and multiplying stretches them",
        *panels,
        alt="; ".join(facts) + ".",
        height=450,
        stacked=True,
    )


@explorer(n=Slider("Times, or rolls, n", 1, 4, 2))
def times_or_added(n: int) -> View:
    """One d6 multiplied by n, above the total of n separate d6."""
    times, added, x = n * d(6), n @ d(6), totals_axis(1, 24, "score")
    title = f"Both means are {number(added.mean)}, but σ is {times.sd:.2f} above and {added.sd:.2f} below"
    chart = Chart(
        title if n > 1 else "With one roll, the two are the same",
        _chances_plot(times, x, 0.2, "One roll, multiplied by n"),
        _chances_plot(added, x, 0.2, "n rolls, added up"),
        alt=f"One roll times {n} has six equal bars from {n} to {6 * n}. The total of {counted(n, 'roll')} has "
        f"the same range, and a standard deviation of {added.sd:.2f}.",
        height=400,
        stacked=True,
    )
    return View(chart)


def bell_marks(roll: Die, unit: float, width: float, colour: str, lit: Container[int] = ()) -> list[Mark]:
    """A roll's bars under its normal curve, in standard deviations, so that the axes hold still.

    Areas show chances, and a density of `unit` is drawn 1 high.
    """
    curve, zs = matching_normal(roll), np.linspace(-4, 4, 121)
    totals = [total for total in roll.outcomes if abs(curve.zscore(total)) < 4.5]
    areas = np.array([float(roll.p(total)) for total in totals])
    places, colours = [*map(curve.zscore, totals)], [ORANGE if total in lit else colour for total in totals]
    return [
        Bars(places, areas * roll.sd / unit, width / roll.sd, names=totals, chances=areas, colour=colours),
        Line(zs, [STANDARD.pdf(z) / unit for z in zs], colour=INK, width=1.6, label="normal curve"),
        Labels([-2, 0, 2], [1.09] * 3, [f"total {signed(curve.mean + z * roll.sd, 1)}" for z in (-2, 0, 2)], 9),
    ]


@explorer(n=Steps("Rolls added, n", [1, 2, 3, 4, 5, 10, 20, 50, 100], 20), name=Choice("Each roll", list(SCORES)))
def bars_to_bell(n: int, name: str) -> View:
    """The total of n rolls as bars whose areas are chances, with the middle ones set against the curve."""
    roll = n @ SCORES[name]
    curve, middle = matching_normal(roll), within_one_sd(roll)
    low, high = middle[0], middle[-1]
    marks = bell_marks(roll, unit=0.5, width=0.95, colour=tint(SKY, 0.6), lit=middle)
    exact, estimate = percent(roll.p(middle)), percent(area_between(curve, low - 0.5, high + 0.5))
    which = f"a total of {low}" if low == high else f"the totals {low} to {high}"
    note = (
        f"Here μ = {_decimal(curve.mean)} and σ = {_decimal(roll.sd)}. Orange is for {which}, within σ of the mean. "
        f"The area under the curve is taken from {_decimal(low - 0.5)} to {_decimal(high + 0.5)}."
    )
    title = f"{counted(n, 'roll')}: the orange area is {exact}, and the curve makes it {estimate}"
    return View(Chart(title, Plot(SIGMA_AXIS, Axis("area shows chance", 0, 1.16, []), marks), alt=note), note=note)


def _apples_plot(curve: NormalDist, low: float, high: float, top: float) -> Plot:
    """A normal curve of weights, shaded from low to high, with z-scores along the top."""
    grams = np.linspace(LIGHTEST, HEAVIEST, 161)
    shaded = np.linspace(max(low, LIGHTEST), min(high, HEAVIEST), 121)
    places = [curve.mean + z * curve.stdev for z in range(-3, 4)]
    marks: list[Mark] = [
        Band(shaded, np.zeros_like(shaded), [curve.pdf(x) for x in shaded], colour=tint(ORANGE, 0.7)),
        Line(grams, [curve.pdf(x) for x in grams], colour=INK, width=1.6),
        Lines([[(x, 0), (x, 0.88 * top)] for x in (low, high) if math.isfinite(x)], colour=BLUE, width=1.6),
        Labels(places, [0.94 * top] * 7, [signed(z) for z in range(-3, 4)], 9),
        Labels([LIGHTEST + 2], [0.94 * top], ["z"], 9, "left", bold=True),
    ]
    x = Axis("weight in grams", LIGHTEST, HEAVIEST, range(70, 231, 20))
    return Plot(x, Axis("area shows chance", 0, top, []), marks)


@explorer(
    start=Steps("From", {"no limit": LIGHTEST} | GRAMS, 140),
    end=Steps("To", GRAMS | {"no limit": HEAVIEST}, 180),
    mean=Slider("Mean, μ", 140, 160, 150, step=2),
    sd=Slider("Spread, σ", 10, 25, 20, step=5),
)
def shade_the_bell(start: int, end: int, mean: int, sd: int) -> View:
    """The share of apples between two weights, with the working in z-scores."""
    curve = NormalDist(mean, sd)
    low, high = sorted([-math.inf if start == LIGHTEST else start, math.inf if end == HEAVIEST else end])
    share = area_between(curve, low, high)
    rows = [
        [f"{x} g", f"({x} − {mean})/{sd} = {_decimal(curve.zscore(x))}", f"{curve.cdf(x):.4f}"]
        for x in (low, high)
        if math.isfinite(x)
    ]
    if not rows:
        title = "The whole area under the curve is 1"
    elif low == high:
        title = f"A single weight, exactly {low} g, has no area"
    elif math.isinf(low):
        title = f"{percent(share)} of the apples weigh less than {high} g"
    elif math.isinf(high):
        title = f"{percent(share)} of the apples weigh more than {low} g"
    else:
        title = f"{percent(share)} of the apples weigh between {low} g and {high} g"
    alt = f"A normal curve with mean {mean} g and standard deviation {sd} g. The shaded area is {share:.4f}."
    plot = _apples_plot(curve, low, high, 0.046)
    edges = {"start": max(start, 68), "end": min(end, 232)}  # “No limit” is one step beyond the weights.
    drags = [Drag(Spot(x, 0.023, 30, 0.046), Slide(name, 2), handle=(x, 0.03)) for name, x in edges.items()]
    plot.gestures = Gestures("Drag either edge of the shading.", drags=drags)
    chart = Chart(title, plot, alt=alt, height=320)
    return View(chart, table(["weight", "z-score", "area to its left"], rows) if rows else None)


@explorer(share=Slider("Area to the left, %", 1, 99, 90))
def cut_the_bell(share: int) -> View:
    """The weight below which a given share of the apples lie."""
    cut = APPLES.inv_cdf(share / 100)
    z = STANDARD.inv_cdf(share / 100)
    sign = "−" if z < 0 else "+"
    note = f"An area of {share}% lies to the left of z = {_decimal(z, 3)}, "
    note += f"and 150 {sign} {_decimal(abs(z), 3)} × 20 is about {cut:.1f}."
    title = f"{share}% of the apples weigh less than {cut:.1f} g, and {100 - share}% weigh more"
    return View(Chart(title, _apples_plot(APPLES, -math.inf, cut, 0.024), alt=note, height=280), note=note)


def normal_table() -> Content:
    """A short table of the area to the left of z."""
    rows = [[f".{tenth}", *(f"{STANDARD.cdf(whole + tenth / 10):.4f}" for whole in range(4))] for tenth in range(10)]
    areas = table(["z", "0", "1", "2", "3"], rows, "From z to the area on its left")
    shares = (0.75, 0.8, 0.9, 0.95, 0.975, 0.99, 0.995)
    cuts = table(["area", "z"], [[share, f"{STANDARD.inv_cdf(share):.3f}"] for share in shares], "From the area to z")
    return side_by_side(areas, cuts)


@explorer(
    n=Steps("People asked, n", [250, 500, 1000, 2000, 4000], 1000),
    level=Steps("Confidence level", {f"{level}%": level for level in (50, 80, 90, 95, 99)}, 95),
    presses=Buttons(["Take 100 new polls"], keep=True),
)
def hundred_polls(n: int, level: int, presses: tuple[str, ...]) -> View:
    """A hundred polls of one city, each with its confidence interval."""
    shares = np.random.default_rng([18, len(presses)]).binomial(n, TRUE_SHARE, POLLS) / n
    margins = np.array([poll_margin(share, n, level / 100) for share in shares])
    caught = abs(shares - TRUE_SHARE) <= margins
    numbers = np.arange(1, POLLS + 1, dtype=np.int64)
    marks: list[Mark] = [Rule(y=TRUE_SHARE, colour=INK, label="the truth, 52%")]
    for chosen, colour, width, marker, label in (
        (caught, SKY, 1.5, "o", "catches it"),
        (~caught, RED, 2.5, "s", "fails"),
    ):
        polls = zip(numbers[chosen], shares[chosen], margins[chosen], strict=True)
        intervals = [[(poll, share - margin), (poll, share + margin)] for poll, share, margin in polls]
        marks.append(Lines(intervals, colour=colour, width=width))
        marks.append(Dots(numbers[chosen], shares[chosen], 4, marker, colour=colour, label=label))
    plot = Plot(Axis("poll", 0, POLLS + 1, whole=True), Axis("share who say yes", 0.35, 0.69, percent=True), marks)
    note = f"Each interval reaches about {100 * margins.mean():.1f} percentage points either side of its poll's result."
    alt = f"The polls' results run from {percent(shares.min())} to {percent(shares.max())}. {note}"
    return View(
        Chart(f"{caught.sum()} of these {POLLS} intervals catch the truth", plot, alt=alt, height=420), note=note
    )
