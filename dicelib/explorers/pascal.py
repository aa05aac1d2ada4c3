"""Chapter 3: Pascal's triangle."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from itertools import accumulate, count, pairwise
from math import ceil, comb
from random import Random

import numpy as np

from dicelib.display import (
    Axis,
    Bars,
    Chart,
    Diagram,
    Dots,
    Labels,
    Line,
    Lines,
    Mark,
    Plot,
    Polygons,
    Slider,
    Steps,
    View,
    chance_axis,
    counted,
    explorer,
    listed,
    split_bars,
    totals_axis,
)
from dicelib.display.controls import Settings
from dicelib.display.geometry import Point
from dicelib.display.gestures import Gestures, Spot
from dicelib.display.style import BLUE, GREY, INK, ORANGE, PALE, SKY, WHITE, tint
from dicelib.engine.formatting import SUPERSCRIPTS, percent
from dicelib.topics import pascal

Place = tuple[int, int]  # a row of the triangle, and a place in that row
LAST_ROW = 8  # of the triangle as it is drawn
BALLS = [0, 1, 2, 3, 4, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000]
MOST_PIN_ROWS = 12
MOST_DRAWN = 500  # More balls than this are too small to see, and are drawn as solid heaps.
MOST_FALLING = 300  # drawn at once
RESTING = 0.2  # of the time between one batch of balls and the next
BOARD_WIDTH, PINS_HEIGHT, BIN_DEPTH = 520, 178, 140  # in pixels, with the tops of the bins at height 0
FUNNEL, ON_TOP = (0, PINS_HEIGHT + 22), (0, 6)  # where a ball starts, and its centre above that of a pin
PIXEL = 0.72  # in points
CHANCES = [Fraction(text) for text in ("1/10", "1/6", "1/4", "1/3", "1/2", "2/3", "3/4", "5/6", "9/10")]
SIX = Fraction(1, 6)
HEADS = [counted(k, "head") for k in range(5)]


def _piles(n: int, captions: list[str], names: list[str], faces: str = "HT", extra: Iterable[Mark] = ()) -> Diagram:
    """Every way for n coins to fall, stacked by the number of heads. Each pile has a caption above and a name below."""
    columns = [5.6 * k for k in range(n + 1)]
    coins = [
        (columns[k] + toss - (n - 1) / 2, 1.15 * level, side == "H")
        for k in range(n + 1)
        for level, path in enumerate(pascal.paths(n, k))
        for toss, side in enumerate(path)
    ]
    xs, ys, heads = zip(*coins, strict=True)
    letters = [faces[0] if head else faces[1] for head in heads]
    tops = [1.15 * comb(n, k) for k in range(n + 1)]
    marks = [
        Dots(xs, ys, 18, colour=[BLUE if head else PALE for head in heads]),
        Labels(xs, ys, letters, 9, bold=True, colour=[WHITE if head else INK for head in heads]),
        Labels(columns, [-1.2] * (n + 1), names),
        Labels(columns, tops, captions, bold=True),
        *extra,
    ]
    middle = columns[-1] / 2
    return Diagram((middle - 13.6, middle + 13.6), (-1.7, max(tops) + 0.6), marks)


def four_coins() -> Chart:
    """The outcomes of four tosses, sorted."""
    return Chart(
        "Four tosses have 16 outcomes, and the middle pile is the tallest",
        _piles(4, [counted(comb(4, k), "way") for k in range(5)], HEADS),
        alt="There are 1, 4, 6, 4 and 1 ways to get 0, 1, 2, 3 and 4 heads.",
        height=300,
    )


def three_brackets() -> Chart:
    """The products in (a + b) cubed, sorted as if they were tosses."""
    return Chart(
        "Three brackets give 8 products, which fall into piles of 1, 3, 3 and 1",
        _piles(3, ["a³", "3a²b", "3ab²", "b³"], ["no b", "one b", "two b's", "three b's"], faces="ba"),
        alt="The piles are aaa; then aab, aba and baa; then abb, bab and bba; then bbb.",
        height=210,
    )


def four_more_tosses() -> Chart:
    """Fermat's answer to the problem of points, when heads needs two more and tails three."""
    captions = [f"{comb(4, k)} for {'Ada' if k >= 2 else 'Ben'}" for k in range(5)]
    cut = Line([8.4, 8.4], [-1.6, 7.4], colour=ORANGE, dash="dashed")
    return Chart(
        "Of the 16 ways that four more tosses could go, Ada wins 6 + 4 + 1 = 11",
        _piles(4, captions, HEADS, extra=[cut]),
        alt="Ben wins the 1 + 4 outcomes with fewer than two heads, and Ada wins the other 11.",
        height=300,
    )


def _point(n: int, k: int) -> Point:
    return 1.4 * (k - n / 2), -n


def _route(turns: Iterable[int]) -> list[Point]:
    """The points on a path from the top, where 1 is a step to the right and 0 a step to the left."""
    return [_point(n, k) for n, k in enumerate(accumulate(turns, initial=0))]


def _numbered_triangle(fills: Mapping[Place, str], under: list[Mark]) -> Diagram:
    """Rows 0 to 8 as discs, some of them coloured, drawn over other marks."""
    rows = range(LAST_ROW + 1)
    places = [(n, k) for n in rows for k in range(n + 1)]
    xs, ys = zip(*(_point(*place) for place in places), strict=True)
    marks = [
        *under,
        Dots(xs, ys, 22, colour=[fills.get(place, tint(PALE, 0.5)) for place in places]),
        Labels(xs, ys, [comb(*place) for place in places]),
        Labels([-7.3] * len(rows), [-n for n in rows], [f"row {n}" for n in rows], 9, colour=GREY),
    ]
    return Diagram((-8, 8), (-LAST_ROW - 0.5, 0.5), marks)


CHOOSING_A_PLACE = Gestures(
    "Tap a number to see the paths that lead to it.",
    {Spot(*_point(n, k), 1.1, 1): {"n": n, "k": k} for n in range(1, LAST_ROW + 1) for k in range(n + 1)},
)


def _path_count(settings: Settings) -> int:
    return comb(settings["n"], min(settings["k"], settings["n"]))


@explorer(
    path=Slider("Path number", 1, _path_count, 3),
    n=Slider("Row, n", 1, LAST_ROW, 5),
    k=Slider("Heads, k", 0, lambda settings: settings["n"], 2),
)
def paths_and_parents(path: int, n: int, k: int) -> View:
    """One number of the triangle, with its parents and all the paths that lead to it."""
    every = pascal.paths(n, k)
    tosses = every[path - 1]
    routes = [_route(side == "H" for side in each) for each in every]
    steps = sorted({(route[row], route[row + 1]) for route in routes for row in range(n)})
    parents = [(n - 1, place) for place in (k - 1, k) if 0 <= place < n]
    under: list[Mark] = [
        Lines(steps, colour=tint(BLUE, 0.45), width=1.3, label="all paths to the orange disc"),
        Lines([routes[path - 1]], colour=INK, width=4, label="the chosen path (H is right, T is left)"),
    ]
    fills = dict.fromkeys(parents, tint(SKY, 0.7)) | {(n, k): ORANGE}
    goal = f"{counted(k, 'head')} in {counted(n, 'toss', 'tosses')}"
    if len(parents) == 2:
        title = f"{comb(*parents[0])} + {comb(*parents[1])} = {len(every)} paths lead to {goal}"
    else:
        title = f"On the edge there is one parent, and only one path leads to {goal}"
    side = "left" if tosses[-1] == "H" else "right"
    note = f"Path {path} of {len(every)} is {tosses}. It ends in {tosses[-1]}, so it arrives from the {side}."
    triangle = _numbered_triangle(fills, under)
    triangle.gestures = CHOOSING_A_PLACE
    return View(Chart(title, triangle, alt=note, height=420), note=note)


def hockey_stick() -> Chart:
    """A diagonal of the triangle, and its sum."""
    handle = [(n, 2) for n in range(2, 7)]
    xs, ys = zip(*(_point(*place) for place in [*handle, (7, 3)]), strict=True)
    fills = dict.fromkeys(handle, tint(SKY, 0.7)) | {(7, 3): ORANGE}
    return Chart(
        "The handle adds up to the blade: 1 + 3 + 6 + 10 + 15 = 35",
        _numbered_triangle(fills, [Line(xs, ys, colour=BLUE, width=9)]),
        alt="A diagonal runs down and left from the last 1 of row 2 to the 15 in row 6, then turns right to 35.",
        height=398,
    )


@cache
def _bounces() -> np.ndarray:
    """A random number for each ball at each row of pins. The same balls fall every time."""
    chance = Random(3)
    return np.array([[chance.random() for _ in range(MOST_PIN_ROWS)] for _ in range(BALLS[-1])])


def _pin(n: int, rows: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Where pins are, on a board with n rows. Row n is the mouths of the bins."""
    return np.column_stack([(places - rows / 2) * BOARD_WIDTH / (n + 1), PINS_HEIGHT * (1 - rows / n)])


def _arc(start: np.ndarray, end: np.ndarray, time: np.ndarray, rise: float | np.ndarray = 20) -> np.ndarray:
    """Where a ball is as time goes from 0 to 1. It moves sideways steadily, and rises a little before it falls."""
    lift = np.column_stack([0 * time, rise * time * (1 - time)])
    return start + (end - start) * np.column_stack([time, time**2]) + lift


def _tracks(n: int, turns: np.ndarray) -> Lines:
    """Every hop that these balls made, the darker the more of them made it. A turn of 1 is to the right."""
    places = turns.cumsum(axis=1) - turns  # of the pin that each ball meets in each row
    hops = 2 * (n * np.arange(n) + places) + turns
    traffic = np.bincount(hops.ravel(), minlength=2 * n * n).reshape(n, n, 2)
    row, place, turn = traffic.nonzero()
    start, end = _pin(n, row, place) + ON_TOP, _pin(n, row + 1, place + turn) + ON_TOP
    shades = [tint(BLUE, 0.1 + share**0.7 * 0.9) for share in traffic[row, place, turn] / max(len(turns), 10)]
    return Lines(list(_arc(start[:, None], end[:, None], np.linspace(0, 1, 10))), colour=shades, width=1.6)


def _in_flight(n: int, turns: np.ndarray, rests: np.ndarray, fallen: np.ndarray) -> np.ndarray:
    """Where balls are when they have fallen some share of the way: from the funnel, over n pins, to their rests."""
    leg = np.minimum(fallen * (n + 2), n + 1).astype(int)
    rights, balls = np.pad(turns.cumsum(axis=1), ((0, 0), (1, 1))), np.arange(len(turns))
    start = _pin(n, leg - 1, rights[balls, leg - 1]) + ON_TOP
    end = _pin(n, leg, rights[balls, leg]) + ON_TOP
    entering, landing = leg == 0, leg == n + 1
    start[entering], end[landing] = FUNNEL, rests[landing]
    return _arc(start, end, fallen * (n + 2) - leg, np.where(entering | landing, 0, 20))


def _fallen(balls: float) -> np.ndarray:
    """How much of the way each ball has fallen. Between two of the slider's positions, a batch streams through."""
    if balls in BALLS:
        return np.ones(int(balls))
    before, after = next(pair for pair in pairwise(BALLS) if balls < pair[1])
    time = ((balls - before) / (after - before) - RESTING) / (1 - RESTING)
    if time <= 0:
        return np.ones(before)
    flight = 1 if after - before == 1 else 0.55
    releases = np.linspace(0, 1 - flight, after - before)
    return np.concatenate([np.ones(before), np.clip((time - releases) / flight, 0, 1)])


def _board(n: int) -> list[Mark]:
    """The back of the board, and the walls of its bins."""
    half, top = BOARD_WIDTH / 2, PINS_HEIGHT + 14
    side = [(13, top + 8), (13, top), (0.9 * BOARD_WIDTH / (n + 1), top - 4), (half, 22), (half, -BIN_DEPTH)]
    outline = [*side, *((-x, y) for x, y in reversed(side))]
    walls = [[(x, -BIN_DEPTH), (x, 0)] for x in np.linspace(-half, half, n + 2)[1:-1]]
    return [Polygons([outline], colour=tint(ORANGE, 0.09)), Lines([outline, *walls], colour=GREY, width=1.6)]


def _heaps(bins: np.ndarray, ends: np.ndarray, down: int, chances: np.ndarray) -> tuple[list[Mark], np.ndarray, float]:
    """The heaps that the first balls make, where every ball will rest, and their size, which is as large as will fit.

    `ends` has the bin of each ball, and `down` of them have landed.
    """
    pitch, floor = BOARD_WIDTH / len(bins), 1 - BIN_DEPTH
    totals = np.bincount(ends, minlength=len(bins))
    fullest = max(totals.max(), len(ends) * chances.max())
    sizes = ((across, min((pitch - 4) / across, 15)) for across in count(1))
    across, size = next((across, size) for across, size in sizes if ceil(fullest / across) * size < BIN_DEPTH - 4)
    ranks = np.empty_like(ends)  # how many balls are in its bin before each
    ranks[ends.argsort(kind="stable")] = np.concatenate([np.arange(total) for total in totals])
    xs, ys = bins[ends] + size * (ranks % across - (across - 1) / 2), floor + size * (ranks // across + 0.5)
    if len(ends) <= MOST_DRAWN:
        heaps: Mark = Dots(xs[:down], ys[:down], 0.94 * PIXEL * size)
    else:
        heaps = Bars(bins, size * np.bincount(ends[:down], minlength=len(bins)) / across, pitch - 4, floor)
    edges = np.column_stack([bins - pitch / 2, bins + pitch / 2]).ravel()
    predicted = np.repeat(floor + size * down * chances / across, 2)
    return [heaps, Line(edges, predicted, colour=INK, width=1.5, label="predicted")], np.column_stack([xs, ys]), size


def _latest_ball(n: int, turns: np.ndarray, rests: np.ndarray, fallen: np.ndarray, size: float) -> list[Mark]:
    """The last ball that is dropped, with its path and its tosses so far."""
    # The tosses run down the board's sloping side, where even a phone has room between them.
    heights = _pin(n, np.arange(n), np.arange(n))[:, 1]
    beside = 34 + np.interp(heights, [22, PINS_HEIGHT + 10], [BOARD_WIDTH / 2, 0.9 * BOARD_WIDTH / (n + 1)])
    heading = Labels(beside[:1], [FUNNEL[1]], ["its tosses"], 9)
    if not fallen.size or not fallen[-1]:
        return [heading, Lines([], colour=ORANGE, width=2.4, label="the latest ball")]
    moments = np.linspace(0, 1, 9 * (n + 2) + 1).clip(max=fallen[-1])
    last = np.full(len(moments), -1)
    route = _in_flight(n, turns[last], rests[last], moments)
    tosses = ["H" if turn else "T" for turn in turns[-1, : int(fallen[-1] * (n + 2))]]
    return [
        heading,
        Labels(beside[: len(tosses)], heights[: len(tosses)], tosses, 9),
        Lines([route], colour=ORANGE, width=2.4, label="the latest ball"),
        Dots(route[-1:, 0], route[-1:, 1], PIXEL * max(size, 9), colour=ORANGE),
    ]


@explorer(
    balls=Steps("Balls dropped", BALLS, 200, pace=0.4, glides=True),
    n=Slider("Rows of pins, n", 1, MOST_PIN_ROWS, 8),
    p=Steps("Chance of right", CHANCES, pascal.HALF),
)
def galton_board(balls: float, n: int, p: Fraction) -> View:
    """Balls bouncing down through pins into bins, beside the heap that the triangle predicts."""
    fallen = _fallen(balls)
    turns = (_bounces()[: len(fallen), :n] < float(p)).astype(int)
    ends, down, dropped = turns.sum(axis=1), int((fallen == 1).sum()), int((fallen > 0).sum())
    bins = _pin(n, np.full(n + 1, n), np.arange(n + 1))[:, 0]
    heaps, rests, size = _heaps(bins, ends, down, np.array(pascal.binomial(n, p), float))
    # The same balls stand for the stream in every frame, so that each can be followed.
    falling = np.arange(down, dropped)
    falling = falling[falling % (1 + len(fallen) // MOST_FALLING) == 0]
    flying = _in_flight(n, turns[falling], rests[falling], fallen[falling])
    landed, under = np.bincount(ends[:down], minlength=n + 1), [-BIN_DEPTH - 14, -BIN_DEPTH - 36]
    pins = _pin(n, *np.tril_indices(n))
    marks = [
        *_board(n),
        _tracks(n, turns[:down]),
        Dots(pins[:, 0], pins[:, 1], 5, colour=INK),
        *heaps,
        Dots(flying[:, 0], flying[:, 1], 0.94 * PIXEL * max(size, 6)),
        *_latest_ball(n, turns, rests, fallen, size),
        Labels(bins, [under[0]] * (n + 1), range(n + 1), bold=True),
        Labels(bins, [under[1]] * (n + 1), [f"{total:,}" for total in landed], 8.5),
        Labels([-BOARD_WIDTH / 2 - 10] * 2, under, ["bin", "balls"], 9, align="right"),
    ]
    if down < len(fallen):
        title = f"{counted(down, 'ball')} in the bins, and {dropped - down:,} on the way down"
    elif down:
        title = f"Ball {down:,} made {counted(int(ends[-1]), 'bounce')} to the right, so it landed in bin {ends[-1]}"
    else:
        title = "The bins are empty, and every ball will start from the top pin"
    board = Diagram((-316, 316), (-BIN_DEPTH - 44, PINS_HEIGHT + 24), marks)
    return View(Chart(title, board, alt=f"Bins 0 to {n} hold {listed(landed, last='and')} balls.", height=462))


@explorer(
    k=Slider("Successes, k", 0, lambda settings: settings["n"], 2),
    n=Slider("Tries, n", 1, 20, 6),
    p=Steps("Chance, p", CHANCES, SIX),
)
def binomial_bars(k: int, n: int, p: Fraction) -> View:
    """The binomial distribution as a product: how many paths, times the chance of each."""
    places = range(n + 1)
    ways, chances = [comb(n, j) for j in places], pascal.binomial(n, p)
    each = [chance / paths for chance, paths in zip(chances, ways, strict=True)]
    step = 2 if n < 13 else 5
    x = Axis("successes", -0.7, n + 0.7, places if n < 9 else places[::step])

    def panel(heading: str, heights: list[int] | list[Fraction], y: Axis) -> Plot:
        bars = Bars(places, heights, colour=[ORANGE if j == k else BLUE for j in places])
        pointer = Dots([k], [heights[k] + 0.04 * y.high], 7, "v", colour=INK)
        taps = {Spot(j, y.high / 2, 1, y.high): {"k": j} for j in places}
        return Plot(x, y, [bars, pointer], heading, gestures=Gestures("Tap a bar to work out its chance.", taps))

    formula = f"{ways[k]:,} × ({p}){str(k).translate(SUPERSCRIPTS)} × ({1 - p}){str(n - k).translate(SUPERSCRIPTS)}"
    equals = "=" if (1000 * chances[k]).denominator == 1 else "≈"
    event = f"{counted(k, 'success', 'successes')} in {counted(n, 'try', 'tries')}"
    note = (
        f"Exactly {event}: {counted(ways[k], 'path')} × {percent(each[k], 2)} per path. "
        f"The chance of {k} or more is {percent(sum(chances[k:]))}."
    )
    chart = Chart(
        f"P({event}) = {formula} {equals} {percent(chances[k])}",
        panel("number of paths", ways, Axis("paths", 0, 1.12 * max(ways), whole=True)),
        panel("× chance of one path", each, chance_axis(float(max(each)))),
        panel("= the distribution", chances, chance_axis(float(max(chances)))),
        alt=note,
    )
    return View(chart, note=note)


def pepys() -> Chart:
    """The number of sixes for each of Pepys's three players."""
    panels, wins = [], []
    for needed in (1, 2, 3):
        chances = pascal.binomial(6 * needed, SIX)[:10]
        wins.append(percent(pascal.at_least(needed, 6 * needed, SIX)))
        marks = split_bars(range(len(chances)), chances, needed, "too few sixes", "enough sixes")
        heading = f"{6 * needed} dice: {wins[-1]}"
        panels.append(Plot(totals_axis(0, 9, "sixes"), Axis("chance", 0, 0.45, percent=True), marks, heading))
    return Chart(
        "The player with the fewest dice has the best chance",
        *panels,
        alt=f"With 6, 12 and 18 dice the chances of enough sixes are {listed(wins, last='and')}.",
        height=310,
    )


@explorer(m=Slider("Divide by, m", 2, 12, 2), rows=Steps("Rows", [8, 9, 16, 25, 27, 32, 49, 64], 32))
def remainders(m: int, rows: int) -> View:
    """The triangle with the multiples of m left grey."""
    cells = np.array(
        [(n, k, value % m) for n, row in enumerate(pascal.triangle(rows - 1)) for k, value in enumerate(row)]
    )
    ns, ks, left = cells.T
    xs, ys, size, solid = ks - ns / 2, -0.866 * ns, 238 / (rows + 1), left > 0
    reach, floor = rows / 2 + 0.55, -0.866 * rows + 0.2
    marks: list[Mark] = [
        Polygons([[(0, 1.15), (reach, floor), (-reach, floor)]], colour=PALE, label="divides exactly"),
        Dots(xs[solid], ys[solid], size, "h", label="leaves a remainder"),
    ]
    if rows <= 16:
        marks.append(Labels(xs, ys, left.tolist(), size / 2.2, colour=[WHITE if value else INK for value in left]))
    multiples = len(cells) - int(solid.sum())
    title = f"Multiples of {m} in rows 0 to {rows - 1}: {multiples:,} of the {len(cells):,} numbers"
    alt = f"A triangle of {rows} rows, with the multiples of {m} grey and the other {solid.sum()} numbers blue."
    return View(Chart(title, Diagram((-rows / 2, rows / 2), (floor, 1.15), marks), alt=alt, height=340))
