"""Chapter 14: almost fair."""

import math
from dataclasses import replace
from functools import cache, lru_cache, partial

import numpy as np

from dicelib.display import (
    Axis,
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
    Steps,
    View,
    box,
    circle,
    counted,
    explorer,
)
from dicelib.display.controls import Settings
from dicelib.display.solid import TILT, TURN, Sketch, stage, turntable
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED, SKY, WHITE, tint
from dicelib.engine.formatting import percent
from dicelib.topics import almost_fair, bounce, mesohedra, shapes
from dicelib.topics.almost_fair import (
    CRITERIA,
    STEEL_LENGTHS,
    STEEL_SHARES,
    chance_of_an_end,
    fair_x,
    juryeonggu,
    ratio,
    solid_angle_model,
    thermal_model,
)
from dicelib.topics.recorded_landings import BOUNCES, RECTANGLES, REGULAR, THROWS
from dicelib.topics.solids import Array, Solid, from_points

LOOKS = {"area": (GREEN, "dotted"), "solid angle": (BLUE, "solid"), "height": (RED, "dashed")}


def _steps(values: list[float], special: list[float], places: int) -> dict[str, float]:
    """Positions for a slider: round values, with some solved ones slipped in among them."""
    return {f"{value:.{places}f}": value for value in sorted([*values, *special])}


def _squares_lit(die: Solid) -> list[str]:
    return [ORANGE if sides == 4 else SKY for sides in die.sides]


def _xy(points: bounce.Points) -> Array:
    return np.stack([points.real, points.imag], axis=-1)


def _points(xy: Array) -> bounce.Points:
    return xy[:, 0] + 1j * xy[:, 1]


def three_cuts() -> Chart:
    """An octahedron with its tips cut off by more and more."""
    cuts = {3: "a light cut: x = 3", 1: "regular hexagons: x = 1", 0.3: "the juryeonggu: x = 0.3"}
    panels = []
    for x, heading in cuts.items():
        die = juryeonggu(x)
        panels.append(stage([Sketch(die).faces(_squares_lit(die))], heading))
    alt = "Three solids with 6 squares and 8 hexagons. As x falls from 3 to 0.3, the squares take more of the surface."
    return Chart("The deeper we cut an octahedron's tips, the more the squares take over", *panels, alt=alt, height=290)


def angle_wedges() -> Chart:
    """A rectangle about to topple, with the angle that each side fills."""
    brick = bounce.rectangle(1.5)
    tipped = brick.corners * np.exp(0.55j)
    fills = [tint(SKY, 0.6), tint(ORANGE, 0.6)] * 2

    def wedges(corners: bounce.Points) -> Polygons:
        return Polygons([_xy(np.array([0, corners[i], corners[(i + 1) % 4]])) for i in range(4)], INK, colour=fills)

    middles = (brick.corners + np.roll(brick.corners, -1)) * 0.3
    degrees = [f"{360 * share:.0f}°" for share in brick.angle_shares]
    floor = tipped.imag.min()
    falling = [
        wedges(tipped),
        Lines([[(-1.4, floor), (1.4, floor)]], colour=GREY),
        Lines([[(0, 0), (0, floor + 0.03)]], colour=INK, arrows=True, width=1.5),
        Dots([0], [0], 8, colour=INK),
    ]
    return Chart(
        "With no bounce and no roll, a side's chance is its share of the angle",
        stage(falling, "it will fall on the side that the arrow crosses"),
        stage([wedges(brick.corners), Labels(middles.real, middles.imag, degrees)], "the four angles"),
        alt=f"A 3 by 2 rectangle. From its centre the long sides fill {degrees[0]} and the short sides {degrees[1]}.",
        height=280,
    )


def three_blocks() -> Chart:
    """Dice cut from one square bar, with their square ends picked out."""
    panels = []
    for length in (0.47, 1, 1.44):
        block = shapes.box(1, length, 1)
        colours = [ORANGE if abs(normal[1]) > 0.5 else SKY for normal in block.normals]
        sketch = Sketch(block, 40, size=block.radius)
        ends = sketch.labels(["end" if colour == ORANGE else "" for colour in colours])
        panels.append(stage([sketch.faces(colours), ends], f"length {length}"))
    alt = "A thin slice, a cube and a longer block. Each has two square ends of side 1."
    return Chart("Cut from a bar of width 1, every block has the same square ends", *panels, alt=alt, height=230)


def _against_the_steel_dice(*predictions: Mark) -> Plot:
    return Plot(
        Axis("length of the block, for a width of 1", 0.3, 2.8),
        Axis("share of throws on an end", -0.03, 1.03, percent=True),
        [*predictions, Dots(STEEL_LENGTHS, STEEL_SHARES, 7, colour=INK, label="real throws")],
    )


def _solid_angle_curve() -> Line:
    chances = [chance_of_an_end(length, solid_angle_model) for length in STEEL_LENGTHS]
    return Line(STEEL_LENGTHS, chances, label="solid-angle model")


def steel_dice() -> Chart:
    """What the solid-angle model predicts for fifteen real dice, and what they did."""
    return Chart(
        "Real blocks are more lopsided in their chances than the model says",
        _against_the_steel_dice(_solid_angle_curve()),
        alt="At length 0.47 the model gives the ends 61.1% and the throws gave 91.6%. At length 1.44 the model gives "
        "21.1% and the throws gave 5.2%. They are closest near length 1.",
    )


@explorer(shaking=Steps("Shaking", [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1], 1))
def fit_the_shaking(shaking: float) -> View:
    """The thermal model beside the fifteen real dice."""
    chances = [chance_of_an_end(length, partial(thermal_model, shaking=shaking)) for length in STEEL_LENGTHS]
    rows = list(zip(STEEL_LENGTHS, chances, STEEL_SHARES, strict=True))
    worst = max(abs(chance - share) for _, chance, share in rows)
    plot = _against_the_steel_dice(
        Lines([[(length, chance), (length, share)] for length, chance, share in rows], colour=GREY, width=1),
        replace(_solid_angle_curve(), width=1),
        Line(STEEL_LENGTHS, chances, colour=RED, dash="dashed", label="thermal model"),
    )
    title = f"With shaking {shaking:g} the thermal model is out by up to {100 * worst:.0f} percentage points"
    alt = f"At length 1.44 the thermal model gives the ends {percent(chances[8])}, and the throws gave 5.2%."
    return View(Chart(title, plot, alt=alt, height=340))


SHAKINGS = [0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05, 0.07, 0.1, 0.2, 0.5, 1]
ROWS, COLUMNS = 7, 10  # of dice on the tray


@cache
def _hexagon_shares(criterion: str) -> list[float]:
    die = juryeonggu(fair_x(criterion))
    return [thermal_model(die, shaking)[die.sides == 6].sum() for shaking in SHAKINGS]


@cache
def _from_above(criterion: str, sides: int) -> tuple[bounce.Points, bounce.Points]:
    """The outline and the top face of a die that lies on a square or a hexagon. Opposite faces are alike."""
    die = juryeonggu(fair_x(criterion))
    top = list(die.sides).index(sides)
    x, y, z = die.normals[top].round(12) + 0.0  # Rounding error or a −0 would turn a level face at random.
    flat = Sketch(die, np.degrees(np.arctan2(y, x)), np.degrees(np.arcsin(z)), size=0.46).project(die.vertices)
    tent = from_points([*((x, y, 0) for x, y in flat), (0, 0, 1)])  # whose floor is the die's shadow
    outline = tent.corners(int(tent.sides.argmax()))[:, :2]
    return _points(outline), _points(flat[list(die.faces[top])])


def _tray(criterion: str, hexagons: int, shaking: float) -> Diagram:
    """Dice seen from above. They turn over in a fixed order, so that only a few change with each step."""
    random = np.random.default_rng(14)
    order, angles, jolts = random.permutation(ROWS * COLUMNS), *random.random((2, ROWS * COLUMNS))
    homes = order % COLUMNS + 1j * (order // COLUMNS) + 0.06 * np.exp(2j * np.pi * jolts)
    spins = np.exp(1j * (2 * np.pi * angles + (jolts - 0.5) * np.log(shaking)))
    marks = [
        Polygons([box((COLUMNS - 1) / 2, (ROWS - 1) / 2, COLUMNS + 0.3, ROWS + 0.3)], GREY, colour=tint(GREEN, 0.12))
    ]
    for sides, colour, which in ((6, SKY, slice(hexagons)), (4, ORANGE, slice(hexagons, None))):
        outlines, tops = (_xy(homes[which, None] + spins[which, None] * part) for part in _from_above(criterion, sides))
        marks += [Polygons(list(outlines), GREY, 0.7, colour=WHITE), Polygons(list(tops), INK, 0.5, colour=colour)]
    heading = f"{counted(len(order) - hexagons, 'square')}, {counted(hexagons, 'hexagon')}"
    return Diagram((-0.7, COLUMNS - 0.3), (-0.7, ROWS - 0.3), marks, heading)


@explorer(shaking=Steps("Shaking", SHAKINGS, 0.02), criterion=Choice("Cut for equal", list(CRITERIA)))
def shaking_table(shaking: float, criterion: str) -> View:
    """A tray of dice in the thermal model, and how the hexagons' share depends on the shaking."""
    share = _hexagon_shares(criterion)[SHAKINGS.index(shaking)]
    marks: list[Mark] = [Rule(x=shaking)]
    for name, (colour, dash) in LOOKS.items():
        width = 3 if name == criterion else 1.3
        marks.append(
            Line(SHAKINGS, _hexagon_shares(name), colour=colour, dash=dash, width=width, label=f"equal {name}s")
        )
    marks += [
        Labels([1], [8 / 14], ["fair"], align="right", valign="bottom", nudge=(-6, 9)),
        Dots([shaking], [share], 10, colour=LOOKS[criterion][0]),
    ]
    excess = ratio(juryeonggu(fair_x(criterion)), "height") - 1
    note = f"With x = {fair_x(criterion):.3f}, the centre sits " + (
        "at the same height on every face." if criterion == "height" else f"{percent(excess)} higher on a hexagon."
    )
    if criterion != "height":
        factor = ((1 - share) / 6) / (share / 8)
        places = 2 if factor < 10 else 0
        note += f" At this shaking, each square is {factor:,.{places}f} times as likely as each hexagon."
    x = Axis("shaking, from gentle to violent", 0.0017, 1.2, [0.002, 0.02, 0.2, 1], log=True)
    chart = Chart(
        f"With shaking {shaking:g} the hexagons get {percent(share)}, and their fair share is 57.1%",
        _tray(criterion, round(ROWS * COLUMNS * share), shaking),
        Plot(x, Axis("chance of a hexagon", -0.03, 0.68, [0, 0.2, 0.4, 0.6], percent=True), marks),
        alt=f"As the shaking dies away, the hexagons' share falls to nothing unless the heights are equal. {note}",
        height=350,
    )
    return View(chart, note=note)


X_STEPS = _steps([hundredths / 100 for hundredths in range(20, 51)], [fair_x(name) for name in CRITERIA], 3)


@cache
def _ratio_curves() -> dict[str, list[float]]:
    dice = [juryeonggu(x) for x in X_STEPS.values()]
    return {criterion: [ratio(die, criterion) for die in dice] for criterion in CRITERIA}


@explorer(x=Steps("Short edge, x", X_STEPS, fair_x("area")), turn=TURN, tilt=TILT)
def morph(x: float, turn: int, tilt: int) -> View:
    """The juryeonggu, and how its hexagons compare with its squares in three ways."""
    die = juryeonggu(x)
    marks: list[Mark] = [Rule(y=1, dash="solid"), Rule(x=x)]
    for criterion, (colour, dash) in LOOKS.items():
        marks.append(Line(X_STEPS.values(), _ratio_curves()[criterion], colour=colour, dash=dash, label=criterion))
        marks.append(Dots([fair_x(criterion)], [1], 7, hollow=True, colour=colour))
        marks.append(Dots([x], [ratio(die, criterion)], 6, colour=colour))
    equal = [criterion for criterion in CRITERIA if x == fair_x(criterion)]
    verdict = (
        f"the {equal[0]}s agree, but nothing else does" if equal else "hexagons and squares differ in all three ways"
    )
    note = "Hexagon ÷ square: " + ", ".join(f"{name} {ratio(die, name):.3f}" for name in CRITERIA) + "."
    plot = Plot(Axis("short edge, x", 0.19, 0.51), Axis("hexagon ÷ square", 0.72, 1.45), marks, share=1.6)
    sketch = turntable([Sketch(die, turn, tilt).faces(_squares_lit(die))])
    return View(Chart(f"At x = {x:.3f} {verdict}", sketch, plot, alt=note, height=370), note=note)


@explorer(
    throws=Steps("Throws of each", {f"{n:,}": n for n in (700, 1400, 2800, 7000, 14_000, 28_000, 70_000, 700_000)})
)
def two_trials(throws: int) -> View:
    """Twenty people find the fair x by interpolation, on a table that follows the solid-angle model."""
    xs, target = (0.25, 0.40), 8 / 14
    chances = [solid_angle_model(die)[die.sides == 6].sum() for die in map(juryeonggu, xs)]
    shares = np.random.default_rng(throws).binomial(throws, chances, (20, 2)) / throws
    found = [almost_fair.interpolate(xs[0], low, xs[1], high, target) for low, high in shares if low != high]
    marks = [
        Rule(y=target, colour=INK, label="fair: 8 in 14"),
        Lines([np.column_stack([xs, pair]) for pair in shares], width=1, opacity=0.5, label="one person's two trials"),
        Dots(np.tile(xs, 20), shares.ravel(), 4),
        Dots(found, [target] * len(found), 8, "^", colour=ORANGE, label="that person's answer"),
    ]
    title = f"With {throws:,} throws of each die, twenty answers run from {min(found):.3f} to {max(found):.3f}"
    plot = Plot(Axis("short edge, x", 0.2, 0.45), Axis("share of throws on a hexagon", 0.48, 0.67, percent=True), marks)
    note = f"On this simulated table the fair value is {fair_x('solid angle'):.3f}."
    return View(Chart(title, plot, alt=f"Twenty straight lines cross the fair level. {note}", height=360), note=note)


HEIGHTS = _steps(
    [tenths / 10 for tenths in range(2, 41)], [almost_fair.fair_pyramid_height(c) for c in ("height", "solid angle")], 2
)


@cache
def _base_chances(height: float) -> tuple[float, float]:
    die = almost_fair.pyramid(height)
    base = die.sides.argmax()
    return solid_angle_model(die)[base], thermal_model(die, 0.2)[base]


@explorer(
    height=Steps("Height", HEIGHTS, almost_fair.fair_pyramid_height("solid angle")),
    turn=TURN,
    tilt=replace(TILT, start=-20),
)
def pyramid(height: float, turn: int, tilt: int) -> View:
    """A square pyramid, and its chance of landing on its base in both models."""
    die = almost_fair.pyramid(height)
    sticky, shaken = zip(*map(_base_chances, HEIGHTS.values()), strict=True)
    here = _base_chances(height)
    marks = [
        Rule(y=1 / 5, dash="solid", label="fair: 1 in 5"),
        Rule(x=height),
        Line(HEIGHTS.values(), sticky, label="solid-angle model"),
        Line(HEIGHTS.values(), shaken, colour=RED, dash="dashed", label="thermal model, shaking 0.2"),
        Dots([height] * 2, here, 7, colour=[BLUE, RED]),
    ]
    title = f"At height {height:.2f} the base has {percent(here[0])} in one model and {percent(here[1])} in the other"
    plot = Plot(
        Axis("height, on a base of side 1", 0, 4.1), Axis("chance of the base", 0, 1, percent=True), marks, share=1.6
    )
    sketch = Sketch(die, turn, tilt, size=min(1, die.radius / 1.3))
    alt = "Both curves fall as the pyramid grows. They cross 20% at heights 1.41 (thermal) and 1.67 (solid angle)."
    return View(Chart(title, turntable([sketch.faces(_squares_lit(die))]), plot, alt=alt, height=370))


def ten_faced() -> Chart:
    """The ten-faced mesohedron, and a slice that shows the ball inside it."""
    die = mesohedra.ten_faced(mesohedra.ten_faced_tilt())
    top, waist = np.sqrt(die.areas.min()), np.ptp(die.vertices[:, 0])
    right = np.array([(top / 2, -1), (waist / 2, 0), (top / 2, 1)])
    sizes = ["1", f"{waist / top:.3f}", f"{2 / top:.3f}"]
    cut = [
        Polygons([np.vstack([right, -right])], colour=tint(SKY, 0.4), edge=INK),
        Polygons([circle(0, 0, 1)], colour=WHITE, edge=GREY),
        Lines([[(-waist / 2, 0), (waist / 2, 0)], [(1.25, -1), (1.25, 1)]], colour=GREY, width=1, dash="dashed"),
        Labels([0, 0, 1.55], [1.12, 0.12, 0], sizes),
    ]
    return Chart(
        "Ten faces of two kinds, all with the same height and the same solid angle",
        stage([Sketch(die, 30).faces([ORANGE if abs(z) > 0.99 else SKY for z in die.normals[:, 2]])], "the whole die"),
        Diagram((-1.3, 1.8), (-1.1, 1.25), cut, "a slice: one ball touches every face"),
        alt=f"Two squares and eight trapezia. The top is {sizes[0]} wide, the waist {sizes[1]}, the height {sizes[2]}.",
        height=300,
    )


TWISTS = _steps(list(range(0, 61, 4)), [mesohedra.balancing_twist()], 1)


@explorer(twist=Steps("Twist, degrees", TWISTS, mesohedra.balancing_twist()), turn=replace(TURN, start=70), tilt=TILT)
def seven_faced(twist: float, turn: int, tilt: int) -> View:
    """The seven-faced mesohedra, and how far each is from balancing."""
    die = mesohedra.seven_faced_mesohedron(twist)
    rise = die.centroid[2]
    marks = [
        Rule(y=0, dash="solid"),
        Line(TWISTS.values(), [mesohedra.seven_faced_mesohedron(each).centroid[2] for each in TWISTS.values()]),
        Dots([twist], [rise], 9, colour=ORANGE),
    ]
    where = "too high" if rise > 0 else "too low"
    if abs(rise) < 1e-8:
        where = "exactly at the ball's centre"
    colours = [ORANGE if z > 0.99 else SKY if z > 0 else tint(GREEN, 0.7) for z in die.normals[:, 2]]
    y = Axis("error, as a share of the ball's radius", -0.012, 0.032, percent=True)
    chart = Chart(
        f"With a twist of {twist:.1f}° the centre of gravity is {where}",
        turntable([Sketch(die, turn, tilt).faces(colours)]),
        Plot(Axis("twist, degrees", -2, 62), y, marks, share=1.4),
        alt="The centre of gravity is 0.9% of the ball's radius too low with no twist, and 3.0% too high at 60°.",
        height=360,
    )
    return View(chart)


def scalene_and_dual() -> Chart:
    """A lopsided cousin of the juryeonggu, and the fair die that is its dual."""
    solid = shapes.scalene_tetradecahedron(1, 2, 3)
    colours = [
        ORANGE if sides == 4 else SKY if area == solid.areas.max().round(6) else PALE
        for sides, area in zip(solid.sides, solid.areas.round(6), strict=True)
    ]
    return Chart(
        "All 24 vertices of this solid are alike, so all 24 faces of its dual are alike",
        stage([Sketch(solid, 50, 20).faces(colours)], "14 faces of three kinds"),
        stage([Sketch(solid.dual(), 50, 20).faces()], "its dual: a fair d24"),
        alt="Six rectangles, four large hexagons and four small, with edges 1, 2 and 3. The dual has 24 triangles.",
        height=280,
    )


_rectangle, _regular = cache(bounce.rectangle), cache(bounce.regular)
LONGEST_THROW = 100  # Every throw is over by this time, so a slider that starts here starts at its end.


@lru_cache(maxsize=128)
def _film(shape: bounce.Polygon, springiness: float) -> bounce.Motion:
    start = bounce.Motion(np.array([2.5j]), np.array([0.6 + 0j]), np.array([0.2]), np.array([-0.6]))
    return bounce.film(shape, start, springiness)


def _throws(springiness: float, length: float, sides: int) -> list[tuple[bounce.Polygon, bounce.Motion]]:
    """The rectangle and the regular polygon, each with the film of its throw, far enough apart that they never meet."""
    brick, wheel = _film(_rectangle(length), springiness), _film(_regular(sides), springiness)
    apart = max(6, brick.place.real.max() - wheel.place.real.min() + 2.2)
    return [(_rectangle(length), brick), (_regular(sides), wheel._replace(place=wheel.place + apart))]


def _time_to_rest(settings: Settings) -> int:
    throws = _throws(settings["springiness"], settings["length"], settings["sides"])
    return math.ceil(max(len(film.angle) for _, film in throws) / bounce.FRAMES)


def _exposure(shape: bounce.Polygon, film: bounce.Motion, time: float, colour: str) -> list[Mark]:
    """A throw at a moment, with faint outlines of where it has been."""
    so_far = bounce.Motion._make(part[: int(time * bounce.FRAMES) + 1] for part in film)
    path = so_far.place
    outlines = _xy((path + bounce.arms(shape, so_far)).T)
    return [
        Polygons(list(outlines[np.unique(path.real // 0.5, return_index=True)[1]]), GREY, 0.6, colour="none"),
        Polygons([outlines[-1]], INK, colour=tint(colour, 0.7)),
        Line(path.real, path.imag, colour=INK, width=1),
        Dots([path[-1].real], [path[-1].imag], 4, colour=INK),
    ]


@explorer(
    time=Slider("Time", 0, _time_to_rest, LONGEST_THROW, stays_finished=True, pace=3, glides=True),
    springiness=Steps("Bounce", BOUNCES, 0.8),
    length=Steps("Rectangle length", list(RECTANGLES), 1.5),
    sides=Slider("Polygon's sides", min(REGULAR), max(REGULAR), 5),
)
def drop(time: float, springiness: float, length: float, sides: int) -> View:
    """A rectangle and a regular polygon thrown on the same floor."""
    floor = BOUNCES.index(springiness)
    brick, wheel = np.array(RECTANGLES[length][floor]) / THROWS, np.array(REGULAR[sides][floor]) / THROWS
    brick_angles, wheel_angles = _rectangle(length).angle_shares, _regular(sides).angle_shares
    throws = _throws(springiness, length, sides)
    brick_film, wheel_film = _exposure(*throws[0], time, ORANGE), _exposure(*throws[1], time, SKY)
    across = np.concatenate([film.place.real for _, film in throws])
    left, right = across.min() - 1.2, max(14, across.max() + 1.2)
    moving = sum(time * bounce.FRAMES < len(film.angle) - 1 for _, film in throws)
    moment = {0: "Both dice have come to rest.", 1: "One die is still moving.", 2: "Both dice are moving."}[moving]
    shares = f"The regular polygon's {sides} sides take from {percent(wheel.min())} to {percent(wheel.max())} each."
    places = [*range(4), *range(5, 5 + sides)]
    names = ["long", "short"] * 2 if length > 1 else ["1", "2", "3", "4"]
    ticks = dict(zip(places, [*names, *map(str, range(1, sides + 1))], strict=True))
    tops = np.maximum([*brick, *wheel], [*brick_angles, *wheel_angles])
    bars = [
        Bars(places[:4], brick, colour=tint(ORANGE, 0.7), label="rectangle"),
        Bars(places[4:], wheel, colour=tint(SKY, 0.7), label="regular polygon"),
        Bars(places, [*brick_angles, *wheel_angles], hollow=True, colour=INK, label="share of the angle"),
        Labels(places, tops, [round(share * THROWS) for share in (*brick, *wheel)], valign="bottom", nudge=(0, 3)),
    ]
    pair = "The long sides take" if length > 1 else "Sides 1 and 3 take"
    title = (
        f"{pair} {percent(brick[::2].sum())} of {THROWS:,} throws, and {percent(brick_angles[::2].sum())} of the angle"
    )
    chart = Chart(
        title,
        Diagram((left, right), (-0.1, 3.6), [Lines([[(left, 0), (right, 0)]], colour=GREY), *brick_film, *wheel_film]),
        Plot(
            Axis("side underneath", -0.7, 4.7 + sides, ticks),
            Axis("share of throws", 0, 0.58, percent=True),
            bars,
            share=1.1,
        ),
        alt=f"{moment} {shares}",
        height=470,
        stacked=True,
    )
    return View(chart)
