"""Chapter 6: Sicherman dice."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil

import numpy as np

from dicelib import DiceError, Die, d
from dicelib.display import (
    Axis,
    Bars,
    Cell,
    Chart,
    Content,
    Diagram,
    Labels,
    Lines,
    Mark,
    Plot,
    Polygons,
    Rule,
    Slider,
    Text,
    View,
    box,
    counted,
    explorer,
    grid,
    listed,
    round_up,
    side_by_side,
    signed,
    table,
    totals_axis,
)
from dicelib.display.area import area_square
from dicelib.display.graphs import tiles
from dicelib.display.pips import pipped_faces, rounded_box
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, RED, SKY, WHITE, tint
from dicelib.display.throws import THROW_BUTTONS, Handful, pile_plot, piled, share_of, tray
from dicelib.engine.formatting import SUPERSCRIPTS, percent
from dicelib.parsing.numbers import read_integers
from dicelib.topics import factors, sicherman
from dicelib.topics.factors import Faces

TARGET = (2 @ d(6)).counts
HIGHEST_FACE = 12
CARDS = {"x": ("", WHITE), "A": ("1 + x", SKY), "B": ("1 + x + x²", GREEN), "C": ("1 − x + x²", ORANGE)}
SLOTS = "xAABBCC"  # the places for the cards of one hand


@lru_cache(32)
def _pairs(sides: int) -> list[tuple[Faces, ...]]:
    """The ordinary pair, and then all the others."""
    return [tuple(map(sicherman.faces, pair)) for pair in [(d(sides), d(sides)), *sicherman.relabelings(sides)]]


def _six_faces(text: str, name: str) -> list[int]:
    faces = sorted(read_integers(text, largest=HIGHEST_FACE))
    if len(faces) != 6:
        raise DiceError(f"The {name} die needs six faces, and you gave it {len(faces)}.")
    if faces[0] < 1:
        raise DiceError(f"Each face of the {name} die must be a number from 1 to {HIGHEST_FACE}.")
    return faces


def _sum_square(first: Sequence[int], second: Sequence[int], ways: dict[int, int]) -> Diagram:
    """The addition table, with the totals that come up too often picked out."""
    totals = {(column, -row): first[row] + second[column] for row, column in product(range(6), repeat=2)}
    fills = [tint(ORANGE, 0.45) if ways[total] > TARGET.get(total, 0) else WHITE for total in totals.values()]
    marks = [
        *tiles(totals, fills, edge=PALE),
        Labels([*[-1] * 7, *range(6)], [1, *range(0, -6, -1), *[1] * 6], ["+", *first, *second], bold=True),
    ]
    return Diagram((-1.5, 5.6), (-5.8, 1.4), marks)


@explorer(first=Text("First die", "1, 2, 2, 3, 4, 5"), second=Text("Second die", "1, 3, 4, 5, 5, 7"))
def chase(first: str, second: str) -> View:
    """Two dice to edit, with their totals against the outline of 2d6."""
    pair = _six_faces(first, "first"), _six_faces(second, "second")
    ways = (Die(pair[0]) + Die(pair[1])).counts
    fitting = [min(count, TARGET.get(total, 0)) for total, count in ways.items()]
    extra = [count - fits for count, fits in zip(ways.values(), fitting, strict=True)]
    marks = [
        Bars(ways, fitting, colour=SKY, label="your dice"),
        Bars(ways, extra, base=fitting, colour=ORANGE, label="too many"),
        Bars(TARGET, TARGET.values(), hollow=True, colour=INK, label="ordinary dice"),
    ]
    wrong = [total for total in sorted(ways | TARGET) if ways.get(total) != TARGET.get(total)]
    if wrong:
        title = f"Not yet: {sum(extra)} of the 36 rolls {'is' if sum(extra) == 1 else 'are'} in the wrong place"
        have, want = ways.get(wrong[0], 0), TARGET.get(wrong[0], 0)
        note = f"The lowest total that is wrong is {wrong[0]}. It has {counted(have, 'way')}, and should have {want}."
    elif pair[0] == pair[1]:
        title, note = "A perfect match, but these are the ordinary dice", "There is one other pair to find."
    else:
        title, note = "A perfect match: you have found Sicherman's dice", "Every total has the right number of ways."
    y = Axis("ways", 0, max(8, round_up(max(ways.values()))), whole=True)
    plot = Plot(totals_axis(2, max(14, *ways)), y, marks, share=1.7)
    alt = f"The totals {listed(ways)} have {listed(ways.values())} ways."
    return View(Chart(title, _sum_square(*pair, ways), plot, alt=alt), note=note)


def _two_squares(lit: Callable[[int, int], bool], noun: str) -> Content:
    squares = []
    for name, (first, second) in zip(("Ordinary", "Sicherman"), _pairs(6), strict=True):
        rows = [[Cell(a + b, ORANGE, bold=True) if lit(a, b) else a + b for b in second] for a in first]
        count = sum(lit(a, b) for a, b in product(first, second))
        squares.append(grid(rows, second, first, "+", title=f"{name} dice: {count} {noun}"))
    return side_by_side(*squares)


def sevens() -> Content:
    """The two addition tables, with the 7s lit."""
    return _two_squares(lambda a, b: a + b == 7, "ways to make 7")


def doubles() -> Content:
    """The two addition tables, with the doubles lit."""
    return _two_squares(lambda a, b: a == b, "doubles")


@explorer(presses=THROW_BUTTONS)
def wet_afternoon(presses: tuple[str, ...]) -> View:
    """Rolls of Sicherman's pair, piling up under the chances of ordinary dice."""
    ordinary, pile = 2 @ d(6), piled(Handful(((1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8))), presses)
    title = "The outlines are the chances of two ordinary dice"
    if pile.size:
        title = f"Sevens: {share_of(pile.counts[7], pile)}. Ordinary dice give {percent(ordinary.p(7))}"
    alt = f"Bars for the totals of two ordinary dice, from 2 to 12. {pile.in_words}"
    plot, note = pile_plot(pile, ordinary, "total")
    return View(Chart(title, tray(pile, (2, 8), f"total {sum(pile.faces)}"), plot, alt=alt, height=310), note=note)


def _coefficient_bars(polynomial: Sequence[int]) -> list[Mark]:
    """A numbered bar for each coefficient. Negative ones hang below the line."""
    marks: list[Mark] = [Rule(y=0, dash="solid")]
    for sign, colour, valign in ((1, BLUE, "bottom"), (-1, ORANGE, "top")):
        shown = {power: count for power, count in enumerate(polynomial) if sign * count > 0}
        texts = [signed(count) for count in shown.values()]
        marks.append(Bars(shown, shown.values(), colour=colour))
        marks.append(Labels(shown, shown.values(), texts, valign=valign, nudge=(0, 3 * sign)))
    return marks


def three_factors() -> Chart:
    """The factors A, B and C as bars."""
    headings = [f"{name} = {CARDS[name][0]}" for name in "ABC"]
    x, y = totals_axis(0, 2, "face (the power of x)"), Axis("how many", -1.7, 1.7, [-1, 0, 1])
    parts = zip(factors.cyclotomic_factors(6), headings, strict=True)
    return Chart(
        "A is a coin and B is a three-sided die, but C is no die at all",
        *(Plot(x, y, _coefficient_bars(factor), heading) for factor, heading in parts),
        alt="A has the coefficients 1, 1. B has 1, 1, 1. C has 1, −1, 1.",
        height=260,
    )


def _written(polynomial: Sequence[int]) -> str:
    """A polynomial whose first coefficient is that of x, with up to six terms on a line.

    >>> _written([1, -2, 0, 1])
    'x − 2x² + x⁴'
    """
    terms = []
    for power, count in enumerate(polynomial, 1):
        if count:
            exponent = str(power).translate(SUPERSCRIPTS) if power > 1 else ""
            terms.append(f"{'−' if count < 0 else '+'} {abs(count) if abs(count) > 1 else ''}x{exponent}")
    lines = [" ".join(terms[start : start + 6]) for start in range(0, len(terms), 6)]
    return "\n".join(lines).removeprefix("+ ")


def _cards(held: Sequence[bool]) -> list[Mark]:
    """One hand, with an empty place for each card that the other die holds. Lengths are about a pixel."""
    xs = [14, *range(55, 340, 52)]
    shapes = [rounded_box(x, -34, 24 if name == "x" else 50, 64) for x, name in zip(xs, SLOTS, strict=True)]
    fills = [tint(CARDS[name][1], 0.45) if has else WHITE for name, has in zip(SLOTS, held, strict=True)]
    cards = {x: name for x, name, has in zip(xs, SLOTS, held, strict=True) if has}
    return [
        Polygons(shapes, edge=[INK if has else PALE for has in held], colour=fills),
        Labels(cards, [-26] * len(cards), list(cards.values()), 18, bold=True),
        Labels(cards, [-53] * len(cards), [CARDS[name][0].replace(" ", "") for name in cards.values()], 8.5),
    ]


def _die(polynomial: Sequence[int]) -> list[Mark]:
    """The faces that a hand makes: pips for a cube, and otherwise numbers. Faces that it owes are red."""
    faces = [face if count > 0 else -face for face, count in enumerate(polynomial, 1) for _ in range(abs(count))]
    if len(faces) == 6 and min(faces) > 0:
        return pipped_faces([(46 + 50 * place, -172, face) for place, face in enumerate(faces)], 45)
    across, pitch = (7, 44) if len(faces) <= 14 else (12, 28)
    left = 171 - pitch * min(across, len(faces)) / 2
    xs = [left + pitch * (place % across + 0.5) for place in range(len(faces))]
    ys = [-148 - pitch * (place // across + 0.5) for place in range(len(faces))]
    shapes = [rounded_box(*centre, pitch - 4, pitch - 4) for centre in zip(xs, ys, strict=True)]
    fills = [WHITE if face > 0 else tint(RED, 0.45) for face in faces]
    texts = [face if face > 0 else f"owes\n{-face}" for face in faces]
    return [Polygons(shapes, edge=INK, colour=fills), Labels(xs, ys, texts, 10)]


@explorer(
    c=Slider("Cs to first die", 0, 2, 1), a=Slider("As to first die", 0, 2, 1), b=Slider("Bs to first die", 0, 2, 1)
)
def deal(c: int, a: int, b: int) -> View:
    """Deal two cards each of A, B and C to two dice, and see the faces that each hand makes."""
    to_first = [copy < dealt for dealt in (a, b, c) for copy in (0, 1)]
    hands = [("First", (a, b, c), to_first), ("Second", (2 - a, 2 - b, 2 - c), [not has for has in to_first])]
    panels, sentences, sizes = [], [], []
    for name, hand, held in hands:
        polynomial = factors.multiplied(factors.cyclotomic_factors(6), hand)
        if owed := [face for face, count in enumerate(polynomial, 1) if count < 0]:
            verdict = "not a die"
            sentences.append(f"{name} die: impossible, as the count is negative for {listed(owed, last='and')}.")
        else:
            sizes.append(sum(polynomial))
            verdict = counted(sizes[-1], "face")
            sentences.append(f"{name} die: {listed(factors.faces_of(polynomial, 1))}.")
        marks = [
            *_cards([True, *held]),
            Labels([171], [-94], [f"= {_written(polynomial)}"], 10.5),
            Labels([171], [-134], [verdict], bold=True),
            *_die(polynomial),
        ]
        panels.append(Diagram((0, 342), (-238, 0), marks, f"{name} die's cards"))
    if len(sizes) < 2:
        title = "No good: a die cannot have a negative number of faces"
    elif sizes != [6, 6]:
        title = f"The totals are right, but the dice have {counted(sizes[0], 'face')} and {counted(sizes[1], 'face')}"
    else:
        title = f"Six faces each: this deal makes {'the ordinary' if c == 1 else 'the Sicherman'} dice"
    note = " ".join(sentences)
    return View(Chart(title, *panels, alt=note, height=320), note=note)


def divisors() -> Content:
    """The divisors of (7 × 43 × 31)² up to its square root, read as dice in base six."""
    whole = int("111111", 6)
    found = [divisor for divisor in range(1, whole + 1) if whole**2 % divisor == 0]
    digits = [np.base_repr(divisor, 6) for divisor in found]
    rows = [(signed(n), text, sum(map(int, text))) for n, text in zip(found, digits, strict=True)]
    halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    header = ["Divisor", "In base six", "Digit sum"]
    return side_by_side(*(table(header, half, lit=[i for i, row in enumerate(half) if row[2] == 6]) for half in halves))


def unequal_pairs() -> Content:
    """The pairs of different sizes that match 2d6."""
    pairs = [pair for pair in sicherman.pairs_of_any_size(6) if 1 < pair[0].total < 6]
    rows = [[f"{a.total} and {b.total}", listed(sicherman.faces(a)), listed(sicherman.faces(b))] for a, b in pairs]
    title = f"{len(pairs)} pairs of unequal dice have the totals of 2d6"
    return table(["Faces", "Smaller die", "Larger die"], rows, title, left=[0, 1, 2])


def _shelves(pairs: Sequence[tuple[Faces, ...]], picked: int) -> Diagram:
    """Each pair on its own shelf, with a brick for every face. All is scaled to fit, so the frame never changes."""
    tallies = [[Counter(die) for die in pair] for pair in pairs]
    highest = [max(pair[side][-1] for pair in pairs) for side in (0, 1)]
    width, gap = min(60 / sum(highest), 4), min(34 / len(pairs), 9)
    brick = min(0.85 * gap / max(max(tally.values()) for pair in tallies for tally in pair), 2.5)
    starts = [9, 12 + width * highest[0]]
    xs, bases, colours = [], [], []
    for shelf, pair in enumerate(tallies):
        for start, tally, colour in zip(starts, pair, (BLUE, ORANGE), strict=True):
            xs += [start + width * (face - 0.5) for face in tally.elements()]
            bases += [level * brick - gap * (shelf + 1) for count in tally.values() for level in range(count)]
            faded = tint(colour, 0.5) if shelf else GREY
            colours += [colour if shelf == picked else faded] * tally.total()
    floors = [-gap * (shelf + 1) for shelf in range(len(pairs))]
    ends = [(start, start + width * top) for start, top in zip(starts, highest, strict=True)]
    step = ceil(4 / width)  # Closer numbers would be too small to read on a phone.
    ticks = {
        start + width * (face - 0.5): face
        for start, top in zip(starts, highest, strict=True)
        for face in range(1, top + 1, step)
    }
    names = ["ordinary", *(f"pair {shelf}" for shelf in range(1, len(pairs))), "face"]
    marks = [
        Lines([[(left, y), (right, y)] for left, right in ends for y in floors], colour=PALE, width=1),
        Polygons(box(0, 0.45 * brick, 0.85 * width, 0.85 * brick) + np.transpose([xs, bases])[:, None], colour=colours),
        Labels([7.5] * len(names), [*(y + 0.6 for y in floors), floors[-1] - 2.4], names, align="right"),
        Labels(ticks, [floors[-1] - 2.4] * len(ticks), list(ticks.values())),
    ]
    if len(pairs) == 1:
        marks.append(Labels([36.5], [-24], ["There is no other way to deal the cards."], 13, colour=GREY))
    return Diagram((0, 73), (-37.5, 0), marks)


@explorer(
    s=Slider("Sides, s", 2, 20, 12),
    number=Slider("Pair to list", 1, lambda settings: len(_pairs(settings["s"])) - 1, 1),
)
def gallery(s: int, number: int) -> View:
    """Every pair of dice with s sides that has the totals of the ordinary pair."""
    pairs = _pairs(s)
    if len(pairs) == 1:
        title = f"Only the ordinary pair has the totals of 2d{s}"
        note = f"As {s} is prime, there is only one factor besides x, and each die must take a copy."
    else:
        title = f"{counted(len(pairs) - 1, 'other pair')} of {s}-sided dice can stand in for 2d{s}"
        note = f"Pair {number} is {' with '.join(map(listed, pairs[number]))}."
    return View(Chart(title, _shelves(pairs, number), alt=note, height=420), note=note)


def nets() -> Chart:
    """The two dice unfolded, with opposite faces in the same shade."""
    places = [(0, 0), (1, 0), (1, 1), (1, -1), (3, 0), (2, 0)]  # The first is opposite the last, and so on inwards.
    shades = [tint(BLUE, 0.45), tint(ORANGE, 0.45), WHITE]
    xs, ys = zip(*places, strict=True)
    panels, totals = [], []
    for faces in _pairs(6)[1]:
        totals.append(faces[0] + faces[-1])
        marks = pipped_faces(zip(xs, ys, faces, strict=True), 1, shades + shades[::-1])
        panels.append(Diagram((-0.6, 3.6), (-1.6, 1.6), marks, f"Opposite faces add up to {totals[-1]}"))
    alt = f"Two cubes unfolded: {' and '.join(map(listed, _pairs(6)[1]))}. Opposite faces make {listed(totals)}."
    return Chart("Fold these up, and faces of the same shade end up opposite", *panels, alt=alt, height=270)


def _loaded(one: int, six: int) -> dict[int, float]:
    """The chances of a die whose 1 and 6 have these percentages. Its other faces share what is left."""
    return {1: one / 100, **dict.fromkeys(range(2, 6), (100 - one - six) / 400), 6: six / 100}


@explorer(
    one=Slider("First die's 1, %", 0, 50, 30, step=2),
    six=Slider("First die's 6, %", 0, 50, 30, step=2),
    other_one=Slider("Second die's 1, %", 0, 50, 30, step=2),
    other_six=Slider("Second die's 6, %", 0, 50, 30, step=2),
)
def loading(one: int, six: int, other_one: int, other_six: int) -> View:
    """Load two dice, and try to level their totals."""
    first, second = _loaded(one, six), _loaded(other_one, other_six)
    chances = dict(enumerate(np.convolve(list(first.values()), list(second.values())).round(9).tolist(), 2))
    looks = {(str(face), str(7 - face)): (tint(ORANGE, 0.6), "7") for face in first}
    looks |= {("1", "1"): (tint(BLUE, 0.45), "2"), ("6", "6"): (tint(BLUE, 0.45), "12")}
    down, across = ({str(face): chance for face, chance in die.items()} for die in (first, second))
    colours = [{2: BLUE, 7: ORANGE, 12: BLUE}.get(total, PALE) for total in chances]
    marks = [Bars(chances, chances.values(), colour=colours), Rule(y=1 / 11, colour=INK, label="the goal: 1/11 each")]
    top = 0.3 if max(chances.values()) <= 0.3 else 0.52
    plot = Plot(totals_axis(2, 12), Axis("chance", 0, top, percent=True), marks, share=1.5)
    two, seven, twelve = (percent(chances[total]) for total in (2, 7, 12))
    title = f"The 2 has a chance of {two} and the 12 has {twelve}, while the 7 has {seven}"
    alt = "The totals from 2 to 12 have the chances " + listed(map(percent, chances.values())) + "."
    return View(Chart(title, area_square(down, across, looks), plot, alt=alt))
