"""Chapter 7: dice that count evenly."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

import numpy as np

from dicelib.display import (
    Axis,
    Bars,
    Cell,
    Chart,
    Chip,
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
    View,
    bold,
    box,
    circle,
    counted,
    curve,
    explorer,
    grid,
    joined,
    listed,
    table,
    totals_axis,
)
from dicelib.display.area import area_square
from dicelib.display.graphs import tiles
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.topics import uniform
from dicelib.topics.factors import Faces

HUES = (SKY, ORANGE, GREEN, PURPLE, GREY, BLUE)
DIE_COLOURS = [tint(hue, 0.5) for hue in HUES]
SIZES = [(10, 10), (6, 6), (4, 5), (2, 2, 2, 2), (2, 3, 4), (3, 2, 4), (4, 3, 2)]
TILINGS = [pair for m in (6, 8, 12) for pair in uniform.all_sets(m) if len(pair) == 2]
TILINGS += [((0, 1, 3), (0, 2, 6, 8)), ((0, 2, 3), (0, 1, 5, 8))]  # two that fail, for contrast
MOST_WANTED = 60


@explorer(
    step=Slider("Second die's step", 1, 12, 1),
    first=Slider("First die's sides", 2, 10, 10),
    second=Slider("Second die's sides", 2, 10, 10),
)
def build_a_pair(step: int, first: int, second: int) -> View:
    """Spread out the faces of the second die, until no two rolls have the same total."""
    small, large = range(first), range(0, step * second, step)
    ways = Counter(a + b for a, b in product(small, large))
    highest, rolls = max(ways), first * second
    shared = {total: count for total, count in ways.items() if count > 1}
    alone = [total for total in ways if total not in shared]
    gaps = [total for total in range(highest) if total not in ways]
    if shared:
        title = f"Rolls collide: {rolls} rolls make only {len(ways)} different totals"
    elif gaps:
        title = f"No rolls collide, but nothing makes {gaps[0]}"
    elif first == second == 10:
        title = "You have built percentile dice: one way for each total from 0 to 99"
    else:
        title = f"A perfect fit: one way for each total from 0 to {highest}"
    marks = [
        Bars(alone, [1] * len(alone), label="one way"),
        Bars(shared, shared.values(), colour=ORANGE, label="rolls collide"),
        Dots(gaps, [0.5] * len(gaps), 4, hollow=True, colour=INK, label="no way"),
    ]
    widest = first - 1 + 12 * (second - 1)  # The axis holds still while the step changes.
    plot = Plot(totals_axis(0, widest), Axis("ways", 0, min(first, second) + 0.5, whole=True), marks)
    note = f"The first die is marked {listed(small)}. The second is marked {listed(large)}."
    return View(Chart(title, plot, alt=f"{note} The most ways for any total is {max(ways.values())}."), note=note)


def percentile_square() -> Content:
    """The 100 rolls of the percentile dice."""
    units, tens = uniform.place_value_dice([10, 10])
    rows = [[Cell(a + b, ORANGE, bold=True) if a + b == 47 else a + b for b in units] for a in tens]
    title = "Percentile dice make each total in exactly one way"
    return grid(rows, units, [f"{face:02}" for face in tens], "+", title=title)


def _wheels(dice: Sequence[Faces], roll: Faces) -> list[Mark]:
    """Each die as a wheel, turned so that its roll is under the pointer, biggest steps first. Lengths are pixels."""
    pitch = min(660 / len(dice), 280)
    radius = 0.38 * pitch
    middle = 126
    centres = [335 + pitch * ((len(dice) - 1) / 2 - index) for index in range(len(dice))]
    shapes, fills, spokes, spots = [], [], [], []
    for centre, die, showing, hue in zip(centres, dice, roll, HUES, strict=False):
        hub = np.array([centre, middle])
        shapes.append(circle(centre, middle, radius))
        fills.append(tint(hue, 0.1))
        reach = 0.74 if len(die) > 6 else 0.58  # Thin slices have more room near the rim.
        for place, face in enumerate(die):
            angles = 2 * np.pi * (place - die.index(showing) + np.linspace(-0.5, 0.5, 17)) / len(die)
            arc = radius * np.column_stack([np.sin(angles), np.cos(angles)])
            spokes.append([hub, hub + arc[0]])
            spots.append((*(hub + reach * arc[8]), face))
            if face == showing:
                shapes.append(np.vstack([hub + arc, hub]))
                fills.append(tint(hue, 0.7))
    xs, ys, faces = zip(*spots, strict=True)
    signs = [centre + pitch / 2 for centre in centres]
    pointer = np.array([(0, -6), (-8, 11), (8, 11)])
    return [
        Polygons(shapes, edge=GREY, colour=fills),
        Lines(spokes, colour=GREY, width=1),
        Polygons([pointer + np.array([centre, middle + radius]) for centre in centres], colour=INK),
        Labels(xs, ys, faces, 13),
        Labels([*signs, signs[0] + 42], [middle] * (len(dice) + 1), ["=", *"+" * (len(dice) - 1), sum(roll)], 20),
    ]


def _ruler(dice: Sequence[Faces], roll: Faces) -> list[Mark]:
    """A row for each die, which cuts the blocks above it into smaller ones, and the totals underneath."""
    m, total, tall = prod(map(len, dice)), sum(roll), 124 / len(dice)
    unit = 644 / m
    ys = [8 - tall * (len(dice) - index - 0.5) for index in range(len(dice))]
    blocks, fills, spots = [], [], []
    for y, die, hue in zip(ys, dice, HUES, strict=False):
        step = die[1]
        for start in range(0, m, step):
            x = 88 + unit * (start + step / 2)
            blocks.append(box(x, y, unit * step - 2, tall - 2))
            fills.append(tint(hue, 0.9 if start <= total < start + step else 0.13))
            if unit * step > 24:  # In a narrower block, a number would be too small to read on a phone.
                spots.append((x, y, die[start // step % len(die)]))
    xs, levels, faces = zip(*spots, strict=True)
    ticks = [tick for tick in range(0, m, dice[1][1]) if unit * abs(tick - total) > 44]
    return [
        Polygons(blocks, colour=fills),
        Labels(xs, levels, faces, 10),
        Labels([88 + unit * (tick + 0.5) for tick in ticks], [-132] * len(ticks), ticks, colour=GREY),
        Labels([88 + unit * (total + 0.5)], [-132], [total], 12, bold=True),
        Labels([72] * (len(dice) + 1), [*ys, -132], [*(f"steps of {die[1]}" for die in dice), "total"], align="right"),
    ]


@explorer(
    total=Slider("Total, t", 0, lambda settings: prod(settings["sizes"]) - 1, 17),
    sizes=Choice("Sizes of the dice", {" × ".join(map(str, s)): s for s in SIZES}, (3, 2, 4)),
)
def odometer(total: int, sizes: tuple[int, ...]) -> View:
    """Place-value dice as the wheels of a counter, and as a ruler on which each total has one place."""
    dice, roll = uniform.place_value_dice(sizes), uniform.faces_for(total, sizes)
    spent = next((index for index, die in enumerate(dice) if roll[index] != die[-1]), len(dice))
    if spent == len(dice):
        note = f"Every wheel is at its last face, so {total} is the highest total."
    else:
        note = f"To make {total + 1}, the wheel with steps of {dice[spent][1]} moves on."
        if spent:
            note += f" The {'wheels to its right go' if spent > 1 else 'wheel to its right goes'} back to 0."
    title = f"The only way to make {total} is {listed(roll[::-1], ' + ')}"
    picture = Diagram((-8, 734), (-146, 246), _wheels(dice, roll) + _ruler(dice, roll))
    return View(Chart(title, picture, alt=f"The dice are {listed(map(listed, dice), '; ')}.", height=440), note=note)


@explorer(
    laid=Slider("Copies laid", 1, lambda settings: len(settings["pair"][1]), 3, stays_finished=True),
    pair=Choice("Dice", {" with ".join(map(listed, p)): p for p in TILINGS}, ((0, 1, 6, 7), (0, 2, 4))),
)
def tiling(laid: int, pair: tuple[Faces, Faces]) -> View:
    """The first die as a tile, with a copy moved along by each face of the second."""
    tile, shifts = pair
    m = len(tile) * len(shifts)
    covers: dict[int, list[int]] = {total: [] for total in range(m)}  # which copies land on each total
    marks: list[Mark] = []
    for row, shift in enumerate(shifts[:laid]):
        totals = [face + shift for face in tile]
        marks.append(Lines([[(totals[0], -row), (totals[-1], -row)]], colour=GREY, width=3))
        marks += tiles({(total, -row): total for total in totals}, DIE_COLOURS[row], (0.9, 0.9), GREY, size=11)
        marks.append(Labels([-0.9], [-row], [f"add {shift}"], align="right"))
        for total in totals:
            covers[total].append(row)
    floor = -len(shifts) - 0.5
    landed = {total: DIE_COLOURS[rows[0]] if len(rows) == 1 else GREY for total, rows in covers.items() if rows}
    fills = [landed.get(total, WHITE) for total in covers]
    marks += tiles({(total, floor): len(rows) for total, rows in covers.items()}, fills, (0.9, 0.9), GREY, size=11)
    marks.append(Labels([-0.9], [floor], ["ways"], align="right", bold=True))
    marks.append(Labels([-0.9], [floor - 0.85], ["total"], align="right"))
    marks.append(Labels(range(m), [floor - 0.85] * m, range(m)))
    gaps, twice = ([total for total, rows in covers.items() if len(rows) == ways] for ways in (0, 2))
    if twice:
        title = f"These copies collide at {listed(twice, last='and')}, so the totals are not uniform"
    elif gaps:
        title = f"The lowest gap is at {gaps[0]}, so the next copy must start there"
    else:
        title = f"{laid} copies of the tile cover 0 to {m - 1}, with no gap and no overlap"
    alt = f"The tile {listed(tile)} is moved along by {listed(shifts[:laid])}."
    return View(Chart(title, Diagram((-2.6, m - 0.4), (floor - 1.2, 0.6), marks), alt=alt, height=340))


@lru_cache(32)
def _sets(m: int) -> list[tuple[tuple[Faces, ...], bool]]:
    """Every set, and whether place value misses it. Those that it misses come last."""
    missed = uniform.missed_sets(m)
    return sorted(((dice, dice in missed) for dice in uniform.all_sets(m)), key=lambda entry: entry[1])


@explorer(m=Slider("Totals, M", 2, 23, 12))
def every_set(m: int) -> View:
    """Every set of dice that counts evenly from 0 to m − 1."""
    sets = _sets(m)
    rows = [
        [
            joined(*(joined(" + " if index else "", Chip(listed(die), HUES[index])) for index, die in enumerate(dice))),
            bold("missed") if missed else listed(map(len, dice), " × "),
        ]
        for dice, missed in sets
    ]
    misses = sum(missed for _, missed in sets)
    title = f"{counted(len(sets), 'set')} for the totals 0 to {m - 1}: place value misses {misses or 'none'}"
    return View(content=table(["The dice", "By place value"], rows, title, left=[0, 1]))


def one_step() -> Chart:
    """Rerolling sixes, as a loop."""
    marks = [
        Polygons([box(0, 0, 3.9, 1.5), box(8, 0, 3.9, 1.5)], edge=INK, colour=[tint(SKY, 0.4), WHITE]),
        Labels([0, 8], [0.27, 0.27], ["About to roll", "Finished"], 11, bold=True),
        Labels([0, 8], [-0.3, -0.3], ["N rolls to go, on average", "no rolls to go"]),
        Lines([[(2.05, 0), (5.95, 0)]], arrows=True, colour=BLUE),
        Lines([curve((0.8, 0.82), (-0.8, 0.87), -0.8)], arrows=True, colour=ORANGE),
        Labels([4], [0.35], ["1 to 5, with chance 5/6"]),
        Labels([0.95], [1.8], ["a 6, with chance 1/6: back where we began"], align="left"),
    ]
    alt = "One roll leads to the finish with chance 5/6, and back to the start with chance 1/6."
    title = "Each arrow costs one roll, and a 6 leaves the whole wait still to come"
    return Chart(title, Diagram((-2.2, 10.2), (-1, 2.4), marks), alt=alt, height=240)


@lru_cache(8)
def _costs(sides: int) -> dict[int, float]:
    return {m: float(uniform.imitate(m, sides).average_rolls) for m in range(2, MOST_WANTED + 1)}


def _shared_out(plan: uniform.Plan, wanted: int) -> Plot:
    """A try's outcomes as a strip: a block for each result, and then the spare ones."""
    block = plan.share / plan.outcomes
    starts = [result * block for result in range(wanted)]
    shades = [tint(BLUE, 0.25 + 0.25 * (result % 2)) for result in range(wanted)]
    marks: list[Mark] = [
        Bars([0] * wanted, [block] * wanted, 1, starts, sideways=True, colour=shades, label="a result"),
        Bars([0], [1 - wanted * block], 1, [wanted * block], sideways=True, colour=ORANGE, label="try again"),
    ]
    if block >= 1 / 40:
        marks.append(Labels([start + block / 2 for start in starts], [0] * wanted, range(1, wanted + 1), 8))
    return Plot(Axis("share of the tries", 0, 1.01, percent=True), Axis("", -0.5, 0.5, []), marks)


@explorer(
    wanted=Slider("Sides wanted, M", 2, MOST_WANTED, 10),
    s=Choice("What you have", {"a coin": 2} | {f"a d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}, 6),
)
def reroll_cost(wanted: int, s: int) -> View:
    """How one die is shared out to imitate another, and what that costs."""
    plan, costs = uniform.imitate(wanted, s), _costs(s)
    have, roll = ("a coin", "flip") if s == 2 else (f"a d{s}", "roll")
    marks = [
        Line(costs, costs.values(), "o", width=1, colour=GREY),
        Rule(x=wanted),
        Dots([wanted], [costs[wanted]], 10, colour=BLUE),
    ]
    y = Axis(f"average {roll}s", 0, 1.1 * max(costs.values()), whole=True)
    plot = Plot(Axis("sides wanted, M", 0, MOST_WANTED + 1), y, marks, share=2.6)
    average = number(plan.average_rolls, 2)
    title = f"A d{wanted} from {have} takes {average} {roll if average == '1' else roll + 's'} on average"
    note = (
        f"A try is {counted(plan.rolls, roll)}, with {plan.outcomes:,} outcomes. Each of the {wanted} results gets "
        f"{plan.share}, which leaves {plan.spare or 'none'} spare."
    )
    return View(Chart(title, _shared_out(plan, wanted), plot, alt=note, height=410, stacked=True), note=note)


@explorer(heads=Slider("Heads, %", 5, 95, 70, step=5))
def bent_coin(heads: int) -> View:
    """Two flips of a bent coin, and the cost of waiting for them to differ."""
    p = Fraction(heads, 100)
    coin = {"H": float(p), "T": float(1 - p)}
    fills = {("H", "T"): tint(BLUE, 0.45), ("T", "H"): tint(ORANGE, 0.6)}
    looks = {(a, b): (fills.get((a, b), WHITE), a + b) for a, b in product(coin, repeat=2)}
    costs = {k / 100: float(uniform.flips_for_a_fair_one(Fraction(k, 100))) for k in range(5, 96)}
    marks = [Line(costs, costs.values(), colour=GREY), Rule(x=p), Dots([p], [costs[heads / 100]], 10)]
    plot = Plot(Axis("chance of heads", 0, 1.03, percent=True), Axis("average flips", 0, 22), marks, share=1.3)
    each = percent(p * (1 - p), 2 if heads % 10 else 0)
    note = f"A fair result takes {number(costs[heads / 100], 2)} flips on average."
    title = f"With {heads}% heads, HT has a chance of {each}, and so has TH"
    return View(Chart(title, area_square(coin, coin, looks), plot, alt=note), note=note)
