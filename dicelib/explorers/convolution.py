"""Chapter 5: convolution."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from dicelib import Die, d
from dicelib.display import (
    Axis,
    Band,
    Bars,
    Chart,
    Choice,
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
    View,
    box,
    chance_axis,
    counted,
    explorer,
    listed,
    split_bars,
    totals_axis,
)
from dicelib.display.area import strips
from dicelib.display.controls import Settings
from dicelib.display.gestures import Drag, Gestures, Slide, Spot
from dicelib.display.graphs import tiles
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, SKY, WHITE, tint
from dicelib.engine.comparison import chances
from dicelib.engine.formatting import number, percent
from dicelib.explorers.spread import SIGMA_AXIS, bell_marks, squared_deviations
from dicelib.topics.convolution import Counts, diagonal, normal_at_least
from dicelib.topics.spread import STANDARD, matching_normal, within_one_sd

LOW, ODD = "1, 1, 1, 2, 2, 3", "1, 2, 2, 2, 3, 4"
LOADED = "d6 with a triple 6"
DICE = {
    LOW: Die([1, 1, 1, 2, 2, 3]),
    ODD: Die([1, 2, 2, 2, 3, 4]),
    "d4": d(4),
    "d6": d(6),
    LOADED: Die([1, 2, 3, 4, 5, 6, 6, 6]),
}
ROLLS = DICE | {"2d6": 2 @ d(6)}
MIXED_BAG = d(4) + d(6) + d(8) + d(12) + d(20)
TAILS = {
    "10d6": 10 @ d(6),
    "3d6": 3 @ d(6),
    "the mixed bag": MIXED_BAG,
    "sixes in 18 dice": 18 @ Die({0: 5, 1: 1}),
}
HEAVIEST, FIRST_WEIGHTS = 9, (6, 2, 1, 0, 1, 4)  # of the faces of a die that the reader loads
RESTING = 0.65  # of the time that a sliding strip takes over each total
squared_misses = squared_deviations  # Readers' copies of the first edition show chapter 18's figure by this name.


def _highest_total(settings: Settings) -> int:
    return ROLLS[settings["first"]].outcomes[-1] + ROLLS[settings["second"]].outcomes[-1]


def _sum_of_products(first: Counts, second: Counts, total: int) -> str:
    pairs = diagonal(first, second, total).values()
    if not pairs:
        return f"No pair makes {total}"
    products = " + ".join(f"{a}×{b}" for a, b in pairs)
    return f"A total of {total} has {products} = {counted(sum(a * b for a, b in pairs), 'way')}"


def _ways_plot(ways: Counts, shown: Counts, total: int, share: float = 1) -> Plot:
    """Bars for the totals that are shown, with one picked out, on axes that would hold them all."""
    marks = [
        Bars(ways, ways.values(), colour=tint(PALE, 0.6)),
        Bars(shown, shown.values(), colour=[ORANGE if t == total else BLUE for t in shown]),
        Labels(shown, shown.values(), list(shown.values()), 9, valign="bottom", nudge=(0, 3)),
    ]
    y = Axis("ways", 0, 1.25 * max(ways.values()), whole=True)
    return Plot(totals_axis(min(ways), max(ways)), y, marks, share=share)


@explorer(
    total=Slider("Total, t", 2, _highest_total, 4),
    first=Choice("First die", list(DICE), LOW),
    second=Choice("Second die", list(DICE), ODD),
)
def product_grid(total: int, first: str, second: str) -> View:
    """Every roll of two dice as a small square, gathered into blocks, with one total's diagonal lit."""
    down, across = DICE[first].counts, DICE[second].counts
    rows, columns = strips(down), strips(across)
    pairs = [(a, b) for a in down for b in across]
    spots = [Spot(columns[b][0], -rows[a][0], columns[b][1], rows[a][1]) for a, b in pairs]
    blocks = [box(*spot) for spot in spots]
    tall, wide = DICE[first].total, DICE[second].total
    mesh = [[(0, -i / tall), (1, -i / tall)] for i in range(tall)] + [
        [(i / wide, 0), (i / wide, -1)] for i in range(wide)
    ]
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    fills = [tint(ORANGE, 0.75) if a + b == total else tint(SKY, 0.2) for a, b in pairs]
    marks = [
        Polygons(blocks, colour=fills),
        Lines(mesh, colour=WHITE, width=1),
        Polygons(blocks, edge=INK, colour="none"),
        Dots(xs, ys, 15, colour=fills),
        Labels(xs, ys, [down[a] * across[b] for a, b in pairs], 11),
        Labels([x for x, _ in columns.values()], [0.05] * len(across), list(across), bold=True),
        Labels([-0.05] * len(down), [-y for y, _ in rows.values()], list(down), bold=True),
        Labels([0.5, -0.2], [0.14, -0.5], ["second die", "first\ndie"]),
    ]
    ways, title = (DICE[first] + DICE[second]).counts, _sum_of_products(down, across, total)
    alt = f"The totals from 2 to {max(ways)} have {listed(ways.values())} ways."
    taps = {spot: {"total": a + b} for spot, (a, b) in zip(spots, pairs, strict=True)}
    square = Diagram((-0.3, 1.02), (-1.02, 0.19), marks, gestures=Gestures("Tap a block to light its diagonal.", taps))
    return View(Chart(title, square, _ways_plot(ways, ways, total), alt=alt))


def _cards(counts: Counts, places: Sequence[float], y: float, lit: set[int], colour: str, side: int) -> list[Mark]:
    """A strip of paper with a box for each count, and its face written above (side 1) or below (side -1)."""
    fills = [tint(colour, 0.6 if place in lit else 0.12) for place in places]
    boxes = {(place, y): count for place, count in zip(places, counts.values(), strict=True)}
    faces = Labels(places, [y + 0.85 * side] * len(places), list(counts), 9)
    return [*tiles(boxes, fills, edge=INK, size=11, bold=True), faces]


@explorer(
    total=Slider("Total, t", 2, _highest_total, 9, pace=0.8, glides=True),
    first=Choice("Fixed strip", list(ROLLS), "2d6"),
    second=Choice("Sliding strip", list(DICE), LOADED),
)
def flip_and_slide(total: float, first: str, second: str) -> View:
    """One die's counts, reversed, sliding past another's. In play it rests at each total, and then slides on."""
    total, sliding_for = int(total), max(0, (total % 1 - RESTING) / (1 - RESTING))
    slid = (1 - math.cos(math.pi * sliding_for)) / 2  # It starts and stops gently.
    fixed, sliding = ROLLS[first].counts, DICE[second].counts
    meeting = {} if slid else diagonal(fixed, sliding, total)
    ways = (ROLLS[first] + DICE[second]).counts
    left, right = 1.4 - max(sliding), max(ways) - 0.4
    strip = Spot(total + slid - (1 + max(sliding)) / 2, -1.3, len(sliding) + 0.4, 2.5)
    # Its captions go on the side that has more room, which leaves a phone's whole width for the sliding.
    side, align = (-1, "right") if 2 * total > 2 + max(ways) else (1, "left")
    marks = [
        Lines([[(left, -1.5), (right, -1.5)]], colour=PALE, width=1.5),  # the rail that it slides on
        *_cards(fixed, list(fixed), 0, set(meeting), SKY, 1),
        *_cards(sliding, [total + slid - b for b in sliding], -1, set(meeting), GREEN, -1),
        Polygons([box(a, -2.8, 0.9, 0.9) for a in meeting], colour=tint(ORANGE, 0.75)),
        Labels(meeting, [-2.8] * len(meeting), [a * b for a, b in meeting.values()], 11, bold=True),
        Labels([min(fixed) - 0.7] * 3, [0.85, 0, -2.8], ["rolled", "ways", "products"], 9, "right"),
        Labels([strip.x + side * strip.width / 2] * 2, [-1, -1.85], ["ways", "rolled"], 9, align),
    ]
    so_far = {t: count for t, count in ways.items() if t <= total}
    where = f"between totals of {total} and {total + 1}" if slid else f"so that the numbers rolled add to {total}"
    gestures = Gestures("Drag the lower strip along.", drags=[Drag(strip, Slide("total"))])
    chart = Chart(
        _sum_of_products(fixed, sliding, total),
        Diagram((left, right), (-3.4, 1.3), marks, gestures=gestures),
        _ways_plot(ways, so_far, total, 1.15),
        alt=f"The counts of {second}, reversed, lie under those of {first} {where}.",
        height=410,
        stacked=True,
    )
    return View(chart)


def dragon() -> Chart:
    """The two bags of dice, with the totals that slay the dragon."""
    panels, slays = [], []
    for name, roll in (("Plain bag", 8 @ d(6)), ("Mixed bag", MIXED_BAG)):
        slays.append(percent(roll.at_least(40)))
        marks = [
            *split_bars(roll.outcomes, chances(roll), 40, "less than 40", "at least 40", tint(GREY, 0.5)),
            Rule(x=39.5),
            Labels([45.5], [0.025], [slays[-1]], bold=True),
        ]
        panels.append(Plot(totals_axis(4, 51), Axis("chance", 0, 0.09, percent=True), marks, name))
    alt = f"The plain bag reaches 40 with a chance of {slays[0]}, and the mixed bag with {slays[1]}."
    return Chart("The mixed bag is more spread out, so more of it reaches 40", *panels, alt=alt, height=320)


def difference() -> Chart:
    """A sum and a difference of two dice, side by side."""
    panels = []
    for name, label, roll in (("d6 + d6", "total", d(6) + d(6)), ("d6 − d6", "difference", d(6) - d(6))):
        x = totals_axis(roll.outcomes[0], roll.outcomes[-1], label)
        panels.append(Plot(x, Axis("ways", 0, 7, whole=True), [Bars(roll.outcomes, roll.counts.values())], name))
    alt = "Both have 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1 ways: the sum from 2 to 12, and the difference from −5 to 5."
    return Chart("Subtracting a d6 gives the same shape as adding one", *panels, alt=alt, height=270)


def _weights_plot(weights: list[int]) -> Plot:
    """A bar for each face's weight. They lie sideways, so that a finger can drag them without scrolling the page."""
    faces, whole = range(1, 7), sum(weights) or 1
    rows = [-face for face in faces]
    bars = Bars(rows, weights, 0.7, sideways=True, names=faces, chances=[weight / whole for weight in weights])
    drags = [
        Drag(Spot(HEAVIEST / 2, -face, HEAVIEST), Slide(f"w{face}"), handle=(weight, -face))
        for face, weight in zip(faces, weights, strict=True)
    ]
    x = Axis("weight", -0.5, HEAVIEST + 0.5, range(0, HEAVIEST + 1, 3))
    y = Axis("face", -6.6, -0.4, {-face: str(face) for face in faces})
    return Plot(x, y, [bars], "one die", gestures=Gestures("Drag the bars of the one die to load it.", drags=drags))


@explorer(
    n=Slider("Dice added, n", 1, 30, 12, pace=2),
    **{f"w{face}": Slider(f"Weight of {face}", 0, HEAVIEST, start) for face, start in enumerate(FIRST_WEIGHTS, 1)},
)
def loaded_sums(n: int, **weights: int) -> View:
    """A die with any weights, and the total of n of them under its normal curve."""
    faces = {face: weights[f"w{face}"] for face in range(1, 7) if weights[f"w{face}"]}
    one = _weights_plot([faces.get(face, 0) for face in range(1, 7)])
    many = Plot(SIGMA_AXIS, Axis("chance, scaled to fit", 0, 1.16, [0]), [], "the total", 2)
    alt = f"The faces 1 to 6 have weights {listed(weights.values())}."
    if len(faces) < 2:  # The die stays in view, as the reader may be in the middle of loading it.
        title = "Give at least two faces some weight, or nothing is left to chance"
        return View(Chart(title, many, one, alt=alt, height=350))
    roll = n @ Die(faces)
    mean, sd = float(roll.mean), roll.sd
    band = Band([-1, 1], [0, 0], [2, 2], colour=tint(ORANGE, 0.25), label="within σ of the mean")
    many.marks = [band, *bell_marks(roll, unit=max(sd * max(chances(roll)), STANDARD.pdf(0)), width=0.8, colour=SKY)]
    within = roll.p(within_one_sd(roll))
    title = f"{counted(n, 'die', 'dice')}: μ = {number(mean, 2)}, σ = {number(sd, 2)}"
    title += f", and {percent(within)} of rolls are within σ of the mean"
    return View(Chart(title, many, one, alt=alt, height=350))


@cache
def _tails(name: str) -> tuple[list[float], list[float]]:
    """The chance of at least 1, at least 2, and so on to the top: exactly, and by the normal curve."""
    roll = TAILS[name]
    targets = range(1, roll.outcomes[-1] + 1)
    return [float(roll.at_least(t)) for t in targets], [normal_at_least(roll, t) for t in targets]


@explorer(
    target=Slider("Target", 1, lambda settings: TAILS[settings["name"]].outcomes[-1], 56),
    name=Choice("Roll", list(TAILS)),
)
def exact_against_normal(target: int, name: str) -> View:
    """The normal curve beside the truth, on an ordinary scale and on one that magnifies the tail."""
    roll, (exact, estimates) = TAILS[name], _tails(name)
    top, heights = roll.outcomes[-1], chances(roll)
    truth, estimate = exact[target - 1], estimates[target - 1]
    x = Axis("total", -0.7, top + 1, whole=True)
    places = np.linspace(x.low, x.high, 120).tolist()
    bell = Line(places, [*map(matching_normal(roll).pdf, places)], colour=INK, width=1.6, label="normal curve")
    bars = Bars(roll.outcomes, heights, colour=[BLUE if t >= target else tint(SKY, 0.6) for t in roll.outcomes])
    whole = Plot(x, chance_axis(max(heights)), [bars, bell, Rule(x=target - 0.5)], "from a distance")
    high = whole.y.high
    line = Drag(Spot(target - 0.5, high / 2, top / 6, high), Slide("target"), handle=(target - 0.5, 0.9 * high))
    whole.gestures = Gestures("Drag the dashed line to move the target.", drags=[line])
    start = int(roll.mean) if target >= roll.mean else 1  # Show the tail alone, unless the target is not in it.
    targets = range(start, top + 1)
    marks = [
        Rule(x=target),
        Dots(targets, exact[start - 1 :], 4.5, label="exact"),
        Line(targets, estimates[start - 1 :], colour=INK, width=1.6),
        Dots([target] * 2, [truth, estimate], 8, colour=ORANGE),
    ]
    y = Axis("chance of at least the target", min(exact[-1], estimates[-1]) / 5, 3, log=True)
    tail = Plot(Axis("target", start - 1, top + 1, whole=True), y, marks, "with the tail magnified")
    ratio = max(truth, estimate) / min(truth, estimate)
    if ratio < 1.1:
        verdict = "within 10% of the truth"
    else:
        verdict = f"{number(float(f'{ratio:.2g}'))} times too {'high' if estimate > truth else 'low'}"
    note = f"The exact chance of at least {target} is {_rarity(truth)}. The normal curve says {_rarity(estimate)}."
    return View(
        Chart(f"For at least {target}, the curve's estimate is {verdict}", whole, tail, alt=note, height=370), note=note
    )


def _rarity(chance: float) -> str:
    return percent(chance) if chance >= 0.01 else f"about 1 in {number(float(f'{1 / chance:.3g}'))}"
