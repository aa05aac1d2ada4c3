"""Chapter 4: the monster rectangle."""

from itertools import product

from dicelib.display import (
    Axis,
    Bars,
    Cell,
    Chart,
    Chip,
    Content,
    Diagram,
    Dots,
    Labels,
    Line,
    LineBreak,
    Lines,
    Mark,
    Plot,
    Rule,
    Slider,
    View,
    counted,
    explorer,
    grid,
    joined,
    listed,
    round_up,
    side_by_side,
    signed,
    split_bars,
    totals_axis,
)
from dicelib.display.controls import Settings
from dicelib.display.graphs import tiles
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, SKY, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.topics import monster

SECONDS = {"years": 31_557_600, "days": 86_400, "hours": 3_600, "minutes": 60, "seconds": 1}


def two_dice_square() -> Content:
    """The 36 rolls of 2d6, with the 8s lit."""
    faces = range(1, 7)
    rows = [[Cell(a + b, ORANGE, bold=True) if a + b == 8 else a + b for b in faces] for a in faces]
    return grid(rows, faces, faces, "+", title="Five of the 36 rolls of two dice make 8", size=38)


def three_dice_layers() -> Content:
    """The 216 rolls of 3d6 as six squares, with the 10s lit."""
    faces = range(1, 7)
    layers = []
    for third in faces:
        totals = [[a + b + third for b in faces] for a in faces]
        rows = [[Cell(t, ORANGE, bold=True) if t == 10 else Cell(t, faint=True) for t in row] for row in totals]
        tens = sum(row.count(10) for row in totals)
        layers.append(grid(rows, title=f"Third die shows {third}: {tens} tens", size=22))
    return joined(side_by_side(*layers[:3]), LineBreak(), side_by_side(*layers[3:]))


def _monster_grid(n: int, s: int, filled: int, title: str = "") -> tuple[Content, Content | str]:
    """The rectangle with its edges and `filled` inner cells, and a sentence about the newest cell."""
    values = monster.rectangle(n, s)
    order = [(row, column) for row in range(1, len(values)) for column in reversed(range(n))]
    cells = [[Cell(signed(value)) for value in row] for row in values]
    for cell in [*cells[0], *(row[n] for row in cells)]:
        cell.colour, cell.strength = GREY, 0.2
    for row, column in order[filled:]:
        cells[row][column] = Cell()
    sentence: Content | str = "Only the edges are in place, and no cell is filled yet."
    if filled and not title:
        row, column = order[filled - 1]
        new, above, right = (cells[r][c].text for r, c in ((row, column), (row - 1, column), (row, column + 1)))
        cells[row][column] = Cell(new, ORANGE, 0.5, bold=True, ring=True)
        cells[row - 1][column], cells[row][column + 1] = Cell(above, SKY, 0.5), Cell(right, SKY, 0.5)
        sentence = joined(
            Chip(above, SKY), " above and ", Chip(right, SKY), " to the right make ", Chip(new, ORANGE), "."
        )
    totals = [f"total {n + row}" for row in range(len(values))]
    return grid(cells, left=totals, title=title, size=36), sentence


def _inner_cells(settings: Settings) -> int:
    return settings["n"] * (monster.height(settings["n"], settings["s"]) - 1)


def edges() -> Content:
    """The monster for 3d6 before it is filled."""
    return _monster_grid(3, 6, 0, title="The edges of the monster for 3d6")[0]


@explorer(
    filled=Slider("Cells filled", 0, _inner_cells, 18, stays_finished=True, pace=2.5),
    n=Slider("Dice, n", 1, 6, 3),
    s=Slider("Sides, s", 1, 8, 6),
)
def rectangle_filling(filled: int, n: int, s: int) -> View:
    """The rectangle cell by cell, with the newest cell's two parents lit."""
    picture, sentence = _monster_grid(n, s, filled)
    if monster.height(n, s) == 1:
        sentence = f"The monster for {n}d{s} has only one row, so there is nothing to fill."
    return View(content=picture, note=sentence)


@explorer(
    opened=Slider("Unfolded, %", 0, 100, 100, step=5, pace=8, glides=True),
    n=Slider("Dice, n", 1, 6, 3),
    s=Slider("Sides, s", 1, 10, 6),
)
def unfolding(opened: float, n: int, s: int) -> View:
    """The left column as bars, and its mirror image turning over like a page."""
    counts = monster.counts(n, s)
    middle = n * (s + 1) / 2
    lower = {total: ways for total, ways in counts.items() if total <= middle}
    copied = {total: ways for total, ways in lower.items() if total < middle}
    swing = 1 - opened / 50  # from 1, lying on the left half, to -1, lying on the right
    places = [middle + (total - middle) * swing for total in copied]
    marks: list[Mark] = [
        Bars(lower, lower.values(), label="the left column"),
        Bars(
            places,
            copied.values(),
            0.8 * max(abs(swing), 0.1),
            names=[*copied],
            colour=ORANGE,
            label="its mirror image",
        ),
    ]
    if len(counts) <= 26:
        shown = counts if opened == 100 else lower
        marks.append(Labels(shown, shown.values(), list(shown.values()), 9, valign="bottom", nudge=(0, 3)))
    if len(counts) % 2:
        title = f"{n}d{s} has an odd number of totals, so the middle bar is not copied"
    else:
        marks.append(Rule(x=middle))
        title = f"{n}d{s} has an even number of totals, so every bar is copied"
    plot = Plot(totals_axis(n, n * s), Axis("ways", 0, round_up(max(lower.values())), whole=True), marks)
    column = listed(lower.values())
    left, right = sum(lower.values()), sum(copied.values())
    return View(
        Chart(title, plot, alt=f"The left column is {column}, for the totals from {n} up."),
        note=f"The column adds up to {left:,} and its mirror image to {right:,}. "
        f"Together they make {left + right:,}, and {n}d{s} has {counted(s**n, 'roll')}.",
    )


def tail(n: int, s: int, target: int) -> Chart:
    """The counts for n dice, with the totals of at least `target` picked out."""
    counts = monster.counts(n, s)
    high = {total: ways for total, ways in counts.items() if total >= target}
    good = sum(high.values())
    marks = [
        *split_bars(counts, counts.values(), target, f"less than {target}", f"at least {target}"),
        Labels(high, high.values(), list(high.values()), valign="bottom", nudge=(0, 3)),
    ]
    return Chart(
        f"{good} of the {s**n} rolls of {n}d{s} make at least {target}: a chance of {percent(good / s**n)}",
        Plot(totals_axis(n, n * s), Axis("ways", 0, round_up(max(counts.values())), whole=True), marks),
        alt=f"The totals from {target} up have {listed(high.values())} ways.",
        height=300,
    )


@explorer(
    sums=Slider("Running sums", 0, lambda settings: settings["n"], 2, stays_finished=True, pace=0.6),
    n=Slider("Dice, n", 1, 3, 2),
)
def running_sums(sums: int, n: int) -> View:
    """The columns of the monster for six-sided dice, each laid on its side and carried on past the middle."""
    rows = 6 * n + 2
    every = monster.columns(n, 6, rows)
    pitch, room = 640 / rows, 350 / (n + 1)
    xs = [95 + pitch * (row + 0.5) for row in range(rows)]
    marks: list[Mark] = [Labels([50, *xs], [-366] * (rows + 1), ["row", *range(rows)], 9)]
    for done, column in enumerate(every[: sums + 1]):
        scale = (room - 46) / max(max(column) - min(column), 3)  # Each column is scaled to fill its own shelf.
        floor = -room * (done + 1) + 23 - scale * min(column)
        colours = [tint(BLUE if value >= 0 else ORANGE, 1 if done == sums else 0.45) for value in column]
        places = [floor + scale * value + (13 if value >= 0 else -14) for value in column]
        marks += [
            Lines([[(95, floor), (735, floor)]], colour=GREY, width=1),
            Bars(xs, [scale * value for value in column], 0.8 * pitch, floor, colour=colours),
            Labels(xs, places, [*map(signed, column)], 9),
            Labels([85], [floor], [f"sum {done}" if done else "right\nedge"], 9, align="right"),
        ]
    waiting = range(sums + 1, n + 1)
    marks.append(
        Labels(
            [415] * len(waiting),
            [-room * (k + 0.5) for k in waiting],
            [f"sum {k} goes here" for k in waiting],
            colour=GREY,
        )
    )
    if sums == 0:
        title = f"The right edge: row {n} of Pascal's triangle, signed and spread out"
    elif sums < n:
        title = f"After {counted(sums, 'running sum')} of {n}, some numbers are still negative"
    else:
        title = f"After {counted(sums, 'running sum')} the negatives are gone, and this is {n}d6"
    alt = f"The column reads {listed(every[sums])}."
    return View(Chart(title, Diagram((10, 740), (-374, 0), marks), alt=alt, height=431))


@explorer(total=Slider("Total, t", 3, 18, 10))
def trimmed_triangle(total: int) -> View:
    """All the ways for three bottomless dice to make a total, with those that need a face above 6 marked."""
    rolls = [(a, b, total - a - b) for a, b in product(range(1, total), repeat=2) if a + b < total]
    gap = 15 / max(total - 3, 7)  # between dots, so that the triangle fills the picture
    groups: list[list[tuple[float, float]]] = [[], [], []]  # by how many dice are too big
    for a, b, c in rolls:
        groups[sum(face > 6 for face in (a, b, c))].append((gap * (b - a) / 2, gap * (c - total / 3) * 0.866))
    looks = [
        ("a real roll", BLUE, "o", False),
        ("one die above 6", ORANGE, "o", True),
        ("two dice above 6", INK, "X", False),
    ]
    marks: list[Mark] = [
        Dots([x for x, _ in places], [y for _, y in places], 10 * gap, marker, hollow, colour=colour, label=label)
        for places, (label, colour, marker, hollow) in zip(groups, looks, strict=True)
    ]
    if total > 3:
        side, big = gap * (total - 3), total - 2
        names = [f"{big} + 1 + 1", f"1 + {big} + 1", f"1 + 1 + {big}"]
        low, high = -side * 0.866 / 3, side * 0.866 * 2 / 3
        marks.append(Labels([-side / 2 - 3, side / 2 + 3, 0], [low, low, high + 1.4], names))
    terms = [*monster.terms(3, 6, total), 0, 0]
    sentence = f"Bottomless dice make {total} in {counted(terms[0], 'way')}."
    if terms[1]:
        sentence += f" Each of the three corners holds {-terms[1] // 3}, so we take away {-terms[1]}."
    if terms[2]:
        sentence += f" That takes away the {terms[2]} crosses twice, so we put {terms[2]} back."
    sums = signed(terms[0]) + "".join(f" {'−' if term < 0 else '+'} {abs(term)}" for term in terms[1:] if term)
    answer = counted(len(groups[0]), "way")
    title = f"3d6 makes {total} in {sums} = {answer}" if terms[1] else f"3d6 makes {total} in {answer}: nothing to trim"
    return View(Chart(title, Diagram((-12, 12), (-5.2, 10.6), marks), alt=sentence, height=390), note=sentence)


def _duration(seconds: float) -> str:
    if seconds < 1:
        return "less than a second"
    unit = next(unit for unit, length in SECONDS.items() if seconds >= 2 * length or length == 1)
    amount = round(float(f"{seconds / SECONDS[unit]:.2g}"))
    return f"about {number(amount).replace('00 ×', ' ×')} {unit if amount > 1 else unit[:-1]}"


@explorer(n=Slider("Dice, n", 1, 30, 10), s=Slider("Sides, s", 2, 20, 6))
def work_race(n: int, s: int) -> View:
    """The steps that each method takes, as the number of dice grows."""
    methods = {
        "list": ("listing every roll", ORANGE, "solid"),
        "monster": ("filling the monster", BLUE, "dashed"),
        "formula": ("the formula, for one total", GREEN, "dotted"),
    }
    sizes = range(1, 31)
    works = [monster.work(size, s) for size in sizes]
    here = works[n - 1]
    marks: list[Mark] = [Rule(x=n)]
    for key, (label, colour, dash) in methods.items():
        marks.append(Line(sizes, [work[key] for work in works], colour=colour, dash=dash, label=label))
        marks.append(Dots([n], [here[key]], 8, colour=colour))
    ticks = [10.0**k for k in range(0, 25 if s <= 6 else 43, 3)]
    y = Axis("steps (each line is 1,000 times more)", 0.3, ticks[-1], ticks, log=True)
    title = f"{n}d{s}: {number(here['list'])} rolls to list, or {here['monster']:,} cells to fill"
    note = (
        f"At a million steps a second, listing the rolls takes {_duration(here['list'] / 1e6)}. The monster takes "
        f"{_duration(here['monster'] / 1e6)}. The middle total needs {counted(here['formula'], 'term')} of the formula."
    )
    return View(Chart(title, Plot(Axis("number of dice, n", 0, 31), y, marks), alt=note, height=380), note=note)


def three_acts() -> Chart:
    """The whole method for 3d6 in one picture."""
    row, values, counts = monster.signed_row(3), monster.rectangle(3, 6), monster.counts(3, 6)
    triangle = [(k - n / 2, -n, monster.signed_row(n)[k]) for n in range(4) for k in range(n + 1)]
    xs, ys, numbers = zip(*triangle, strict=True)
    first = [
        Labels(xs, ys, [abs(value) for value in numbers]),
        Lines([[(0, -3.6), (0, -4.7)]], arrows=True, colour=GREY, width=1.3),
        *tiles({(k - 1.5, -5.5): signed(value) for k, value in enumerate(row)}, tint(ORANGE, 0.45), (0.95, 0.9)),
    ]
    cells = {(x, -y): signed(value) for y, line in enumerate(values) for x, value in enumerate(line)}
    lit = {(0, y): tint(BLUE, 0.3) for _, y in cells} | dict.fromkeys([(3, 0), (3, -6)], tint(ORANGE, 0.45))
    second = tiles(cells, [lit.get(place, WHITE) for place in cells], edge=PALE)
    bars = Bars(counts, counts.values(), colour=[BLUE if total <= 10 else PALE for total in counts])
    return Chart(
        "From a row of Pascal's triangle to the counts for 3d6, in three acts",
        Diagram((-2.2, 2.2), (-6.8, 1.2), first, "1. Borrow a row"),
        Diagram((-0.6, 3.6), (-7.6, 0.6), second, "2. Fill the rectangle"),
        Plot(
            Axis("total", 2, 19, [3, 6, 9, 12, 15, 18]),
            Axis("ways", 0, 30),
            [bars],
            "3. Unfold the left column",
            2,
        ),
        alt="The row 1, −3, 3, −1 starts a rectangle whose left column is 1, 3, 6, 10, 15, 21, 25, 27.",
    )
