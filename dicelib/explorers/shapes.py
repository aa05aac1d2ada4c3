"""Chapter 13: the shapes of dice."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

import numpy as np

from dicelib.display import (
    Chart,
    Choice,
    Diagram,
    Dots,
    Labels,
    Lines,
    Mark,
    Polygons,
    Slider,
    Steps,
    View,
    box,
    circle,
    counted,
    explorer,
    listed,
)
from dicelib.display.gestures import Gestures, Spot
from dicelib.display.solid import TILT, TURN, TURNING, TURNING_AND_TILTING, Sketch, stage, turntable
from dicelib.display.style import GREEN, GREY, INK, ORANGE, PALE, RED, SKY, WHITE, tint
from dicelib.topics import markings, shapes, symmetry
from dicelib.topics.markings import Numbering
from dicelib.topics.solids import Solid

CUBE = shapes.box(4, 4, 4)  # the size on which markings places its pips
NET = ((0, 1), (0, -1), (0, 0), (2, 0), (1, 0), (-1, 0))  # where each of markings.FACES lies in a cross
KINDS: dict[str, Callable[[Numbering], bool]] = {
    "opposites always make 7": lambda cube: markings.seven_pairs(cube) == 3,
    "just one pair makes 7": lambda cube: markings.seven_pairs(cube) == 1,
    "just two pairs make 7": lambda cube: markings.seven_pairs(cube) == 2,
    "opposites never make 7": lambda cube: markings.seven_pairs(cube) == 0,
    "2, 3 and 6 share a corner": lambda cube: markings.handedness(cube, (2, 3, 6)) != 0,
}


FOR_SALE = {
    "The wedge": shapes.disphenoid(3, 4, 7),
    "The gem": shapes.sixteen_triangles(),
    "The boulder": shapes.named("cuboctahedron"),
}


def shop_window() -> Chart:
    """The three dice of the opening puzzle."""
    panels = [stage([Sketch(die, 25, 15).faces()], name) for name, die in FOR_SALE.items()]
    alt = "A wedge of 4 lopsided triangles, a gem of 16 equilateral ones, and a boulder of 6 squares and 8 triangles."
    return Chart("Only one of these three dice comes with a guarantee", *panels, alt=alt, height=290)


def matchbox() -> Chart:
    """A numbered box, turned two ways under the outline of where its top began."""
    sizes = (3, 5, 2.2)
    turns = {
        "as it was": (sizes, (1, 6, 2, 5, 3, 4)),
        "half a turn: the same space": (sizes, (1, 6, 5, 2, 4, 3)),
        "a quarter turn: it sticks out": ((5, 3, 2.2), (1, 6, 4, 3, 2, 5)),
    }
    start = Sketch(shapes.box(*sizes), 35, 20)
    top = start.project(start.solid.corners(int(start.solid.normals[:, 2].argmax())))
    frame = Lines([top[[0, 1, 2, 3, 0]]], colour=RED, dash="dashed")
    panels = []
    for heading, (lengths, numbering) in turns.items():
        sketch = Sketch(shapes.box(*lengths), 35, 20)
        faces = (sketch.solid.normals @ np.transpose(markings.FACES)).argmax(axis=1)
        numbers = [numbering[face] for face in faces]
        xs, ys = sketch.project(sketch.solid.face_centres[sketch.front]).T
        labels = Labels(xs, ys, [numbers[face] for face in sketch.front], 13, bold=True)
        panels.append(Diagram((-1.04, 1.04), (-0.8, 0.8), [sketch.faces(), frame, labels], heading))
    alt = "Half a turn puts a box's 5 where its 2 was, and it still fits a dashed outline. A quarter turn does not."
    return Chart("Half a turn changes the numbers and nothing else", *panels, alt=alt, height=230)


def shop_window_sorted() -> Chart:
    """The same three, with faces lettered and coloured by family."""
    panels = []
    for name, die in FOR_SALE.items():
        families, sketch = symmetry.face_families(die), Sketch(die, 25, 15)
        letters = ["A" if family == 0 else "B" for family in families]
        marks = [sketch.faces([SKY if letter == "A" else ORANGE for letter in letters]), sketch.labels(letters)]
        panels.append(stage(marks, f"{name}: {counted(max(families) + 1, 'family', 'families')}"))
    alt = "The wedge's 4 faces are one family. The gem has families of 8 and 8, and the boulder of 6 and 8."
    return Chart("A symmetry can swap two faces only if they have the same letter", *panels, alt=alt, height=290)


def _spotted_cube(
    numbering: Numbering, at: tuple[float, float] = (0, 0), quarter_turned: Sequence[int] = ()
) -> list[Mark]:
    sketch, pips = Sketch(CUBE, 40, 30, at), []
    for face, number in zip(markings.FACES, numbering, strict=True):
        if sketch.camera[2] @ face > 0:
            disc = circle(0, 0, 0.36) @ np.delete(np.eye(3), np.abs(face).argmax(), axis=0)
            pips += [sketch.project(disc + pip) for pip in markings.pips_on(face, number, number in quarter_turned)]
    return [sketch.faces(tint(GREY, 0.2)), Polygons(pips, colour=INK)]


def two_hands() -> Chart:
    """The two cubes whose opposite faces add up to 7."""
    return Chart(
        "Two proper dice, and no amount of turning will make them match",
        stage(_spotted_cube((1, 6, 2, 5, 3, 4)), "1, 2, 3 run anticlockwise"),
        stage(_spotted_cube((1, 6, 3, 4, 2, 5)), "1, 2, 3 run clockwise"),
        alt="Both dice have 1 on top, with 2 and 3 below it. The 2 and the 3 have changed places.",
        height=240,
    )


@explorer(chosen=Slider("Cube", 1, 30, 29), kind=Choice("Light those where", list(KINDS)))
def thirty_cubes(chosen: int, kind: str) -> View:
    """Every numbered cube unfolded, with one of them folded up beside its mirror image."""
    cubes = markings.numberings()
    cube = cubes[chosen - 1]
    twin = markings.mirror_image(cube)
    homes = [(4.8 * (index % 6), -3.8 * (index // 6)) for index in range(len(cubes))]
    lit = [KINDS[kind](each) for each in cubes]
    xs, ys = np.transpose([(x + across, y + up) for x, y in homes for across, up in NET])
    fills = [tint(ORANGE, 0.65) if on else WHITE for on in lit for _ in NET]
    nets: list[Mark] = [
        Polygons(list(map(box, xs, ys)), colour=fills, edge=GREY, width=0.6),
        Labels(xs, ys, [number for each in cubes for number in each], 8),
    ]
    for each, dash in ((cube, "solid"), (twin, "dashed")):
        x, y = homes[cubes.index(each)]
        nets.append(Lines([box(x + 0.5, y, 4.6, 3.6)[[0, 1, 2, 3, 0]]], colour=INK, width=1.4, dash=dash))
    reflected = (*cube[:2], *cube[4:], *cube[2:4])  # the twin, turned to face the same way
    folded = [*_spotted_cube(cube, (0, 1.2)), *_spotted_cube(reflected, (0, -1.2))]
    folded.append(Labels([0, 0], [2.35, -0.05], [f"cube {chosen}", f"mirror image: cube {cubes.index(twin) + 1}"]))
    taps = {Spot(x + 0.5, y, 4.6, 3.6): {"chosen": number} for number, (x, y) in enumerate(homes, 1)}
    pairs = ", ".join(f"{cube[i]} and {cube[i + 1]}" for i in (0, 2, 4))
    note = f"Solid frame: cube {chosen}, with opposite faces {pairs}. Dashed frame: its mirror image."
    chart = Chart(
        f"On {sum(lit) or 'none'} of the {len(cubes)} cubes, {kind}",
        Diagram((-1.9, 26.9), (-17.1, 1.9), nets, share=2.7, gestures=Gestures("Tap a net to fold it up.", taps)),
        Diagram((-1.1, 1.1), (-2.3, 2.5), folded),
        alt=f"Thirty cross-shaped nets in five rows of six. {note}",
        height=400,
    )
    return View(chart, note=note)


def eight_ways() -> Chart:
    """One numbering, with the 2, the 3 and the 6 each drilled both ways round."""
    marks: list[Mark] = []
    for index, turned in enumerate(product((0, 6), (0, 2), (0, 3))):
        marks += _spotted_cube((6, 1, 2, 5, 3, 4), (2.4 * (index % 4), -2.15 * (index // 4)), turned)
    alt = "Eight dice show 6, 2 and 3 in the same places. Each of those three patterns lies one of two ways."
    return Chart(
        "The same numbers in the same places, eight ways", Diagram((-1, 8.2), (-3.2, 1), marks), alt=alt, height=290
    )


def _gallery(dice: Sequence[tuple[str, Solid]], columns: int, size: float) -> Diagram:
    """Solids in rows, each with its caption under it."""
    places = [(2.3 * (index % columns), -2.9 * (index // columns)) for index in range(len(dice))]
    marks: list[Mark] = [Sketch(die, 25, 15, at).faces() for (_, die), at in zip(dice, places, strict=True)]
    xs, ys = np.transpose(places)
    marks.append(Labels(xs, ys - 1.15, [caption for caption, _ in dice], size, valign="top"))
    return Diagram((-1.1, 2.3 * columns - 1.2), (places[-1][1] - 1.75, 1.05), marks)


def role_playing_set() -> Chart:
    """The six shapes in a set of role-playing dice."""
    dice = shapes.role_playing_set()
    faces = ["triangles", "squares", "triangles", "kites", "pentagons", "triangles"]
    captioned = [(f"{short}\n{kind}", die) for (short, die), kind in zip(dice.items(), faces, strict=True)]
    halves = [_gallery(captioned[:3], 3, 10), _gallery(captioned[3:], 3, 10)]  # so that a phone can stack them
    alt = f"The {listed(dice, last='and')}. The d10 has kites for faces."
    return Chart("Five regular solids, and one gatecrasher", *halves, alt=alt, height=210)


def catalan_solids() -> Chart:
    """All thirteen, with their numbers of faces."""
    dice = {name: shapes.named(name) for name in shapes.CATALAN}
    captioned = [(f"d{len(die.faces)}: " + name.replace(" ", "\n"), die) for name, die in dice.items()]
    alt = f"They have {listed(len(die.faces) for die in dice.values())} faces."
    return Chart("Thirteen more fair dice: the Catalan solids", _gallery(captioned, 4, 9), alt=alt, height=640)


@cache
def _with_dual(name: str) -> tuple[Solid, Solid]:
    die = shapes.named(name)
    return die, die.dual()


PLATONIC_DUALS = dict(
    zip(shapes.PLATONIC, ["tetrahedron", "octahedron", "cube", "icosahedron", "dodecahedron"], strict=True)
)


@explorer(turn=TURN, tilt=TILT, name=Choice("Die", [*shapes.PLATONIC, *shapes.CATALAN], "cube"))
def duals(turn: int, tilt: int, name: str) -> View:
    """A die with a dot on each face, the dots joined up inside it, and the solid that they make."""
    die, dual = _with_dual(name)
    outer, alone = Sketch(die, turn, tilt), Sketch(dual, turn, tilt)
    inner = Sketch(dual, turn, tilt, size=die.heights[0] / die.radius)
    size = 7 if len(die.faces) <= 30 else 4
    xs, ys = outer.project(die.normals[outer.front] * die.heights[0]).T
    dots = Dots(xs, ys, size, colour=INK)
    partner = (PLATONIC_DUALS | shapes.CATALAN)[name]
    counts = [f"{len(solid.faces)} faces, {len(solid.vertices)} vertices" for solid in (die, dual)]
    chart = Chart(
        f"The dual of the {name} is the {partner}",
        turntable([outer.faces(), dots], counts[0]),
        turntable([outer.edges(False), inner.faces(ORANGE), outer.edges(True), dots], "join the dots"),
        turntable([alone.faces(ORANGE)], counts[1]),
        alt=f"The {name} has {counts[0]}. Its dual has {counts[1]}. Each has {len(die.edges)} edges.",
        height=310,
    )
    return View(chart)


@explorer(n=Slider("Faces at a tip, n", 3, 16, 5), height=Steps("Height", [1, 1.5, 2, 2.5, 3], 2), turn=TURN, tilt=TILT)
def two_families(n: int, height: float, turn: int, tilt: int) -> View:
    """A bipyramid and a trapezohedron with the same number of faces."""
    panels = []
    for build, heading in ((shapes.bipyramid, "bipyramid: triangles"), (shapes.trapezohedron, "trapezohedron: kites")):
        die = build(n, height)
        colours = [SKY if normal[2] > 0 else tint(GREEN, 0.7) for normal in die.normals]
        panels.append(turntable([Sketch(die, turn, tilt).faces(colours)], heading))
    alt = f"Each has {n} faces round its top tip and {n} round its bottom tip."
    return View(Chart(f"Two ways to make a fair d{2 * n}", *panels, alt=alt, height=340))


@explorer(height=Slider("Box height", 1, 12, 7), width=Slider("Box width", 1, 12, 4), turn=TURN, tilt=TILT)
def stretched_disphenoid(height: int, width: int, turn: int, tilt: int) -> View:
    """A disphenoid in its box, and unfolded into one big triangle."""
    depth = 3
    cage, die = Sketch(shapes.box(depth, width, height), turn, tilt), shapes.disphenoid(depth, width, height)
    a, b, c = sorted(np.hypot([depth, depth, width], [width, height, height]))
    along = (c**2 + b**2 - a**2) / (2 * c)
    corners = np.array([(0, 0), (c, 0), (along, np.sqrt(b**2 - along**2))]) * 2 / c
    middles = (corners + np.roll(corners, -1, axis=0)) / 2
    triangles = [middles, *(np.array([corners[i], middles[i], middles[i - 1]]) for i in range(3))]
    lengths = [f"{side:.1f}" for side in (a, b, c)]
    xs, ys = np.transpose([middles[[0, 2]].mean(axis=0), middles[:2].mean(axis=0), middles[1:].mean(axis=0)])
    net = [
        Polygons(triangles, colour=[tint(SKY, 0.7), *[tint(SKY, 0.3)] * 3], edge=INK),
        Dots(xs, ys, 22, colour=WHITE),
        Labels(xs, ys, lengths, 9),
    ]
    sides = listed(lengths, last="and")
    # Each skewer leaves the die at the middle of an edge, which is the middle of a face of the box.
    stubs = [
        cage.project(np.outer([h, h + 0.3 * die.radius], way))
        for h, way in zip(cage.solid.heights, cage.solid.normals, strict=True)
    ]
    skewers = [
        Lines([stub for face, stub in enumerate(stubs) if (face in cage.front) == front], colour=RED, width=2.5)
        for front in (False, True)
    ]
    chart = Chart(
        f"Half turns on the three skewers swap four faces with sides {sides}",
        Diagram(
            (-1.2, 1.2),
            (-1.2, 1.2),
            [cage.edges(False), skewers[0], Sketch(die, turn, tilt).faces(), cage.edges(True), skewers[1]],
            f"in a {depth} × {width} × {height} box",
            gestures=TURNING_AND_TILTING,
        ),
        Diagram((-0.1, 2.1), (corners[2, 1] / 2 - 1, corners[2, 1] / 2 + 1), net, "unfolded"),
        alt=f"A tetrahedron on four corners of a box unfolds into four triangles with sides {sides}.",
    )
    return View(chart)


def sides_pair_off() -> Chart:
    """A d4 taken apart, with the same letter on the two sides that made each edge."""
    middle = np.exp(2j * np.pi * (np.arange(3) / 3 - 1 / 4))
    triangles, places, letters = [middle], [], []
    for i in range(3):
        start, end = middle[i], middle[(i + 1) % 3]
        outwards = start + end
        flap = np.array([start, end, 2 * outwards]) + 0.25 * outwards
        triangles.append(flap)
        middles = (flap + np.roll(flap, -1)) / 2
        places += [0.3 * outwards, *(0.6 * middles + 0.4 * flap.mean())]
        # Neighbouring flaps meet along the edge that rises from the corner that they share.
        letters += ["abc"[i], "abc"[i], "def"[(i + 1) % 3], "def"[i]]
    whole = Sketch(shapes.named("tetrahedron"), 25, 15)
    marks = [
        Polygons([np.column_stack([each.real, each.imag]) for each in triangles], colour=tint(SKY, 0.5), edge=INK),
        Labels(np.real(places), np.imag(places), letters, 11, bold=True),
    ]
    return Chart(
        "Every edge of a solid uses up two sides of its faces",
        stage([whole.faces(), whole.edges(False)], "a d4: 6 edges"),
        Diagram((-2.1, 2.1), (-1.3, 2.4), marks, "taken apart: 12 sides, in 6 pairs"),
        alt="The four triangles of a d4 have 12 sides. Each of the letters a to f marks two sides that join.",
        height=290,
    )


def shared_vertices() -> Chart:
    """One kite of a d10, and its share of each of its four vertices."""
    die = shapes.trapezohedron(5)
    sketch = Sketch(die, 36, 15, size=0.85)
    kite = int(sketch.facing.argmax())
    meeting = [sum(vertex in face for face in die.faces) for vertex in die.faces[kite]]
    xs, ys = sketch.project(die.corners(kite)).T
    colours = [ORANGE if face == kite else SKY for face in range(len(die.faces))]

    def at_the_corners(texts: Sequence[object]) -> list[Mark]:
        discs = Polygons([circle(x, y, 0.135) for x, y in zip(xs, ys, strict=True)], edge=INK, colour=WHITE)
        return [discs, Labels(xs, ys, texts, 10, bold=True)]

    alone = Polygons([np.column_stack([xs, ys])], colour=tint(ORANGE, 0.7), edge=INK)
    return Chart(
        "Each kite of a d10 gets one whole vertex, and a fifth to spare",
        stage([sketch.faces(colours), *at_the_corners(meeting)], "how many faces meet"),
        stage([alone, *at_the_corners([f"1/{faces}" for faces in meeting])], "the kite's share of each vertex"),
        alt="Five faces meet at the kite's tip and three at each other corner. Its shares are 1/5, 1/3, 1/3 and 1/3.",
        height=320,
    )


@explorer(
    cap=Steps("Cap height, c", [tenths / 10 for tenths in range(2, 21)], 1.2),
    half=Steps("Half-length, L", [0.5, 1, 1.5, 2, 2.5], 2),
    n=Slider("Long faces", 3, 8, 5),
    turn=TURN,
)
def spindle(cap: float, half: float, n: int, turn: int) -> View:
    """A spindle, and a slice through it as it tries to lie on a face of its cap."""
    die = shapes.spindle(n, half, cap)
    on_side = Solid(die.vertices[:, [1, 2, 0]], die.faces)
    colours = [SKY if stable else ORANGE for stable in die.stable]
    # The slice runs along the axis and down the middle of a long face. Opposite is a face or an edge.
    far = 1 / np.cos(np.pi / n) if n % 2 else 1
    outline = np.array([half - 1j, half + cap, half + far * 1j, -half + far * 1j, -half - cap, -half - 1j, 0])
    lying = (outline - outline[0]) * np.exp(-1j * np.arctan2(1, cap))
    points = np.column_stack([lying.real - lying.real[-1], lying.imag])
    (x, y), stays = points[-1], die.stable.all()
    cut = [
        Lines([[(-6, 0), (6, 0)]], colour=GREY, width=1),
        Polygons([points[:-1]], colour=PALE, edge=INK),
        Lines([points[:2]], colour=SKY if stays else ORANGE, width=5),
        Lines([[(x, y), (x, 0.05)]], colour=INK, width=1.3, arrows=True),
        Dots([x], [y], 8, colour=INK),
    ]
    if stays:
        verdict = f"can rest on a cap, so it will not do as a d{n}"
    elif half * cap == 1:
        verdict = "teeters on its shoulder, between resting and toppling"
    else:
        verdict = f"topples off its caps, so it is a fair d{n}"
    note = f"L × c = {half * cap:g}, and {die.stable.sum()} of the {3 * n} faces are stable."
    chart = Chart(
        f"This spindle {verdict}",
        stage([Sketch(on_side, turn, 35).faces(colours)], "the whole die", gestures=TURNING),
        Diagram((-4.2, 4.2), (-0.3, 5.8), cut, "sliced, and stood on a face of its cap"),
        alt=f"{note} An arrow points straight down from the centre of gravity.",
    )
    return View(chart, note=note)


def round_dice() -> Chart:
    """Two balls, each with a hollow and a weight inside."""
    panels = []
    for hollow, heading in ((shapes.named("octahedron"), "a round d6"), (shapes.disphenoid(4, 5, 6), "a round d4")):
        # Turn the hollow so that its first vertex points straight down.
        down = hollow.vertices[0] / hollow.radius
        across = np.cross(down, hollow.vertices[1] + hollow.vertices[2])
        across /= np.linalg.norm(across)
        upright = Solid(hollow.vertices @ np.array([across, np.cross(across, down), -down]).T, hollow.faces)
        sketch = Sketch(upright, 110, 12, size=0.85)
        ball, weight = Polygons([circle(0, 0, 1)], colour=PALE, edge=INK), circle(0, -0.55, 0.1)
        marks = [ball, sketch.faces(WHITE), sketch.edges(False), Polygons([weight], colour=ORANGE, edge=INK)]
        panels.append(stage([*marks, sketch.edges(True)], f"{heading}: {len(hollow.vertices)} pockets"))
    alt = "One ball hides an octahedron and the other a disphenoid. A weight lies in the lowest corner of each."
    return Chart("A round die stops with its weight in one corner of the hollow", *panels, alt=alt, height=280)
