"""Chapter 8: dice that beat each other."""

import cmath
import random
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations

from dicelib import DiceError, Die
from dicelib.display import (
    Axis,
    Buttons,
    Cell,
    Chart,
    Chip,
    Choice,
    Content,
    Diagram,
    Dots,
    Labels,
    Line,
    LineBreak,
    Lines,
    Mark,
    Plot,
    Polygons,
    Rule,
    Slider,
    Text,
    View,
    counted,
    curve,
    explorer,
    grid,
    joined,
    listed,
    paragraph,
    round_up,
    side_by_side,
    signed,
    table,
)
from dicelib.display.controls import game_start
from dicelib.display.geometry import Point
from dicelib.display.graphs import arrow_tags, discs, tiles
from dicelib.display.pips import pipped_faces, rounded_box
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, PURPLE, RED, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.parsing.numbers import read_integers
from dicelib.topics import nontransitive
from dicelib.topics.nontransitive import SETS, Duel, links

SET_NAMES = {"Hellerstein's three": "hellerstein", "Efron's four": "efron"}
SET_NAMES |= {"Grime's five": "grime", "Grime's three": "grime3"}
PAINT = {"red": RED, "yellow": "#f0e442", "blue": BLUE, "olive": GREEN, "magenta": PURPLE}
GAMES = {"Play once": 1, "Play 10": 10, "Play 100": 100}
RESTART = "Start again"


def _spaced(faces: Sequence[int]) -> str:
    return " ".join(map(signed, faces))


def _fill(name: str) -> str:
    return tint(PAINT.get(name, GREY), 0.4)


def faces(key: str) -> Chart:
    """A famous set, with each die's six faces in a row."""
    dice = SETS[key]
    texts = {(x, -y): face for y, die in enumerate(dice.values()) for x, face in enumerate(die)}
    rows, means = [-row for row in range(len(dice))], [number(Fraction(sum(die), 6), 2) for die in dice.values()]
    fills = [_fill(name) for name in dice for _ in range(6)]
    marks = [
        *tiles(texts, fills, (0.84, 0.84), INK, size=13),
        Labels([-0.9] * len(dice), rows, list(dice), 11, "right", bold=True),
        Labels([5.9] * len(dice), rows, [f"mean {mean}" for mean in means], align="left"),
    ]
    owner = next(name for name, value in SET_NAMES.items() if value == key)
    point = f"each has a mean of {means[0]}" if len(set(means)) == 1 else "each beats the next, and the last the first"
    alt = "; ".join(f"{name} has {_spaced(die)}" for name, die in dice.items()) + "."
    picture = Diagram((-2.5, 7.5), (0.5 - len(dice), 0.5), marks)
    return Chart(f"{owner} dice: {point}", picture, alt=alt, height=56 + 46 * len(dice))


def _seat(x: float, player: str, name: str, die: Sequence[int], rolled: int | None, result: str) -> list[Mark]:
    """One player's die: the face that was rolled, large, above all six. `rolled` is that face's place on the die."""
    small = [(x + 1.2 * (place % 3 - 1), 1.8 - 1.2 * (place // 3), face) for place, face in enumerate(die)]
    marks = [
        Labels([x, x], [7.7, 3.1], [f"{player}: {name}", result], bold=True),
        *pipped_faces([(x, 5.4, 0 if rolled is None else die[rolled])], 3.3, _fill(name)),
        *pipped_faces(small, 1, _fill(name)),
    ]
    if rolled is None:
        return [*marks, Labels([x], [5.4], ["?"], 30)]
    return [*marks, Polygons([rounded_box(*small[rolled][:2], 1.06, 1.06)], INK, 2.4, colour="none")]


def _lead_plot(leads: Sequence[int], drift: float) -> Plot:
    """The book's lead after each game, beside the line that it follows on average."""
    span = round_up(0.925 * max(len(leads) - 1, 20))
    top = round_up(max(*leads, drift * span, 5))
    bottom = -round_up(max(-min(leads), top / 4))
    marks = [
        Rule(y=0, dash="solid"),
        Line([0, span], [0, drift * span], colour=ORANGE, dash="dashed"),
        Labels([span], [drift * span], ["on average"], 9, "right", "bottom", nudge=(0, 5)),
        Line(range(len(leads)), leads),
        Dots([len(leads) - 1], leads[-1:], 7),
    ]
    x, y = Axis("games played", 0, span * 1.02, whole=True), Axis("the book's lead", bottom, top, whole=True)
    return Plot(x, y, marks, share=1.45)


@explorer(
    yours=Choice(
        "Your die", {f"{name} ({title})": (key, name) for title, key in SET_NAMES.items() for name in SETS[key]}
    ),
    presses=Buttons([*GAMES, RESTART], start=("Play 100",)),
)
def play_the_book(yours: tuple[str, str], presses: tuple[str, ...]) -> View:
    """The reader picks a die, the book picks another, and they roll."""
    key, name = yours
    reply = nontransitive.best_reply(SETS[key], name)
    your_die, my_die = SETS[key][name], SETS[key][reply]
    games: list[tuple[int, int]] = []  # the places of the two faces that were rolled
    for index in range(game_start(presses, RESTART), len(presses)):
        luck = random.Random(f"{key} {name} {index} {presses[index]}")
        games += [(luck.randrange(6), luck.randrange(6)) for _ in range(GAMES[presses[index]])]
    rolls = [(your_die[i], my_die[j]) for i, j in games]
    leads = [0, *accumulate(1 if b > a else -1 for a, b in rolls)]  # No two dice of a set share a number.
    won, chance = (len(games) + leads[-1]) // 2, nontransitive.duel(my_die, your_die).win

    title, results = "Press a button to roll", ["", ""]
    if games:
        title = f"After {counted(len(games), 'game')}, the book has won {won:,} and you have won {len(games) - won:,}"
        results = [f"{'wins' if face == max(rolls[-1]) else 'loses'} with {face}" for face in rolls[-1]]
    places = games[-1] if games else (None, None)
    seats = [
        *_seat(0, "You", name, your_die, places[0], results[0]),
        *_seat(4.4, "Book", reply, my_die, places[1], results[1]),
    ]
    note = f"You hold {name} ({listed(your_die)}), so the book takes {reply} ({listed(my_die)})."
    alt = f"{note} The book's lead is {signed(leads[-1])}."
    panels = Diagram((-2, 6.4), (0, 8.1), seats), _lead_plot(leads, float(2 * chance - 1))
    return View(Chart(title, *panels, alt=alt), note=f"{note} The latest roll is shown large." if games else note)


def _win_grid(first: Sequence[int], second: Sequence[int], title: str = "", size: int = 32) -> Content:
    """Every pair of faces, marked by whether the die down the side wins (W), loses (L) or ties."""
    win, lose, tie = Cell("W", BLUE, 0.45, bold=True), Cell("L", ORANGE, 0.2), Cell("=")
    rows = [[win if a > b else lose if a < b else tie for b in second] for a in first]
    return grid(rows, [*map(signed, second)], [*map(signed, first)], title=title, size=size)


def _tally(first: Sequence[int], second: Sequence[int]) -> tuple[int, int, int]:
    """The cells in which the first die wins, ties and loses."""
    win, tie, lose = (int(chance * len(first) * len(second)) for chance in nontransitive.duel(first, second))
    return win, tie, lose


def three_duels() -> Content:
    """Hellerstein's dice, two at a time, with each number shown once."""
    dice = {name: die[::2] for name, die in SETS["hellerstein"].items()}
    grids = [
        _win_grid(dice[a], dice[b], f"{a.title()} beats {b}: {_tally(dice[a], dice[b])[0]} of 9", 42)
        for a, b in links(list(dice))
    ]
    return joined(side_by_side(*grids), paragraph("The first-named die is down the side. It wins at W and loses at L."))


def _read_die(text: str, name: str, most: int) -> list[int]:
    try:
        return sorted(read_integers(text, most=most, largest=999))
    except DiceError as error:
        raise DiceError(f"{name}: {error}") from None


@explorer(
    first=Text("Die A, at the side", "0, 0, 4, 4, 4, 4"),
    second=Text("Die B, on top", "3, 3, 3, 3, 3, 3"),
    bonus=Slider("Add to A's faces", -6, 6, 0),
)
def win_grid(first: str, second: str, bonus: int) -> View:
    """Any two dice, face against face."""
    a, b = [face + bonus for face in _read_die(first, "Die A", 20)], _read_die(second, "Die B", 20)
    win, tie, lose = _tally(a, b)
    cells = len(a) * len(b)
    verdict = "A beats B" if win > lose else "B beats A" if lose > win else "Neither die beats the other"
    results = [(Chip("W: A wins"), win), (Chip("L: A loses", ORANGE), lose), ("=: a tie", tie)]
    counts = [(name, count, percent(Fraction(count, cells))) for name, count in results]
    means = f"A has a mean of {signed(Fraction(sum(a), len(a)))}, and B of {signed(Fraction(sum(b), len(b)))}."
    summary = joined(table(["", "cells", "chance"], counts, verdict, left=[0]), paragraph(means))
    return View(content=side_by_side(_win_grid(a, b, size=38 if max(len(a), len(b)) <= 8 else 20), summary))


def _ring(names: Sequence[str]) -> dict[str, Point]:
    """Places clockwise from the top, on a ring that is wider than it is tall."""
    turns = [1j * cmath.exp(-2j * cmath.pi * index / len(names)) for index in range(len(names))]
    middle = (1 + min(turn.imag for turn in turns)) / 2
    return {name: (1.6 * z.real, (z.imag - middle) / (1 - middle)) for name, z in zip(names, turns, strict=True)}


def _share(duel: Duel) -> str:
    """The winner's share of the games that are not tied, with digits enough to show that it is over half."""
    share = duel.win / (duel.win + duel.lose)
    texts = (percent(share, digits) for digits in range(20))
    return next(text for text in texts if float(text.strip("%>")) > 50)


@lru_cache(256)
def _arrows(key: str, rolls: int) -> dict[tuple[str, str], Duel]:
    return nontransitive.arrows(SETS[key], rolls)


@explorer(rolls=Slider("Rolls added up", 1, 20, 2), key=Choice("Set", SET_NAMES, "grime"))
def who_beats_whom(rolls: int, key: str) -> View:
    """An arrow from each die to those that it beats, when both players add up several rolls."""
    names, arrows = list(SETS[key]), _arrows(key, rolls)
    places = _ring(names)
    paths = {pair: curve(places[pair[0]], places[pair[1]], gap=0.33) for pair in arrows}
    turned = [pair for pair in arrows if pair[::-1] in _arrows(key, 1)]
    marks: list[Mark] = [
        Lines([paths[pair] for pair in arrows if pair not in turned], True, label="from winner to loser"),
        Lines(
            [paths[pair] for pair in turned], True, colour=ORANGE, width=3.2, label="opposite to the arrow for one roll"
        ),
        *arrow_tags([*paths.values()], [*map(_share, arrows.values())], (0.4, 0.15), 0.3 if len(names) == 4 else 0.5),
        *discs(places, [*map(_fill, names)], 0.29, edge=INK),
    ]
    loop = nontransitive.longest_circle(arrows)
    unbeaten = [name for name in names if all(loser != name for _, loser in arrows)]
    if unbeaten:
        title = f"With {counted(rolls, 'roll')} each, nothing beats {listed(unbeaten, last='or')}"
    else:
        title = f"With {counted(rolls, 'roll')} each, every die is beaten by another"
    note = f"One circle: {' beats '.join([*loop, loop[0]])}." if loop else "There is no circle."
    for a, b in combinations(names, 2):
        if (a, b) not in arrows and (b, a) not in arrows:
            note += f" {a.title()} and {b} are evenly matched."
    alt = "; ".join(f"{a} beats {b}, {_share(duel)}" for (a, b), duel in arrows.items()) + "."
    chart = Chart(title, Diagram((-2, 2), (-1.31, 1.31), marks), alt=alt, height=410)
    return View(chart, note=note + " Each percentage is the winner's share of the games that are not tied.")


def doubled_duel() -> Content:
    """Two rolls of Grime's olive die against two of the red."""
    olive, red = ((2 @ Die(SETS["grime"][colour])).counts for colour in ("olive", "red"))

    def cell(a: int, b: int) -> Cell:
        ways = olive[a] * red[b]
        return Cell(ways, BLUE, 0.45, bold=True, ring=True) if a > b else Cell(ways, ORANGE, 0.2)

    def heading(name: str, total: int, ways: int) -> Content:
        return joined(f"{name} {total}", LineBreak(), f"({counted(ways, 'way')})")

    rows = [[cell(a, b) for b in red] for a in olive]
    top = [heading("red", total, ways) for total, ways in red.items()]
    left = [heading("olive", total, ways) for total, ways in olive.items()]
    return grid(rows, top, left, title="With two rolls each, olive wins only in the ringed cell", size=50)


def five_sets() -> Chart:
    """The numbers from 1 to 9 in a row, dealt to three dice in every way that makes a circle."""
    found = nontransitive.search(3)
    owners = {(face, -row): "ABC"[die] for row, dice in enumerate(found) for die in range(3) for face in dice[die]}
    fills = {"A": tint(BLUE, 0.5), "B": tint(ORANGE, 0.5), "C": WHITE}
    wins = ["     ".join(f"{_tally(dice[die], dice[(die + 1) % 3])[0]} of 9" for die in range(3)) for dice in found]
    marks = [
        *tiles(owners, [fills[owner] for owner in owners.values()], (0.9, 0.8), PALE, size=11),
        Labels([*range(1, 10), 12.4], [0.9] * 10, [*range(1, 10), "A v B     B v C     C v A"], bold=True, colour=INK),
        Labels([12.4] * len(found), [-row for row in range(len(found))], wins),
    ]
    alt = "; ".join(", ".join(map(_spaced, dice)) for dice in found) + "."
    title = "Only five ways of dealing 1 to 9 to three dice make a circle"
    return Chart(title, Diagram((0.4, 14.8), (-4.5, 1.3), marks), alt=alt, height=300)


@explorer(
    a=Text("Die A", "1, 2, 9, 14, 15, 16"),
    b=Text("Die B", "6, 7, 8, 11, 12, 13"),
    c=Text("Die C", "3, 4, 5, 10, 17, 18"),
)
def workshop(a: str, b: str, c: str) -> View:
    """Three dice of the reader's own, and whether they make a circle."""
    dice = {name: _read_die(text, f"Die {name}", 12) for name, text in zip("ABC", (a, b, c), strict=True)}
    loop = nontransitive.longest_circle(nontransitive.arrows(dice))
    grids = []
    for first, second in links(loop or "ABC"):
        win, _, lose = _tally(dice[first], dice[second])
        verb = "beats" if win > lose else "loses to" if win < lose else "is level with"
        grids.append(_win_grid(dice[first], dice[second], f"{first} {verb} {second}, {win} to {lose}", 21))
    note = "These dice do not make a circle."
    if loop:
        weakest = nontransitive.weakest_link([dice[name] for name in loop])
        note = f"A circle! Its weakest link wins with a chance of {weakest}, or {percent(weakest)}."
    return View(content=side_by_side(*grids), note=note + " The first-named die is down the side.")


def ballots() -> Content:
    """Three voters whose majorities go round in a circle, beside the three bands of Hellerstein's numbers."""
    meals = {"red": "pizza", "yellow": "curry", "blue": "noodles"}
    owners = {face: name for name, die in SETS["hellerstein"].items() for face in die}
    bands = [(3, 2, 1), (6, 5, 4), (9, 8, 7)]
    votes = [[Cell(meals[owners[face]], PAINT[owners[face]]) for face in band] for band in bands]
    numbers = [[Cell(f"{owners[face]} {face}", PAINT[owners[face]]) for face in band] for band in bands]
    ranks = ["first", "second", "last"]
    return side_by_side(
        grid(votes, ranks, ["Ann", "Ben", "Cat"], title="Three voters rank three meals", size=44),
        grid(numbers, ranks, ["low", "middle", "high"], title="Three bands of numbers rank three dice", size=44),
    )
