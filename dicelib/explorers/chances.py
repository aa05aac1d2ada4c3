"""Chapter 1: what are the chances?"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product
from math import ceil

from dicelib import DiceError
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
    Text,
    Toggle,
    View,
    box,
    circle,
    counted,
    explorer,
    totals_axis,
)
from dicelib.display.diagrams import venn
from dicelib.display.gestures import Gestures, Spot
from dicelib.display.graphs import tiles
from dicelib.display.panels import QUARTERS
from dicelib.display.pips import pipped_faces
from dicelib.display.style import BLUE, GREY, INK, LIT, ORANGE, PALE, SKY, WHITE, tint
from dicelib.display.throws import CUBE, THROW_BUTTONS, Faces, Handful, pile_plot, piled, share_of, tray
from dicelib.engine.formatting import percent
from dicelib.parsing.odds import read_odds
from dicelib.topics import chances

FACES = range(1, 7)
ROLLS = list(product(FACES, FACES))
SHADE = tint(SKY, 0.45)  # One event is shaded and the other ringed, so that an outcome can be seen to be in both.
EVENTS: dict[str, Callable[[int, int], bool]] = {
    "the dice match": lambda first, second: first == second,
    "the first die is a 6": lambda first, second: first == 6,
    "the first die is even": lambda first, second: first % 2 == 0,
    "at least one die is a 6": lambda first, second: 6 in (first, second),
    "both dice are odd": lambda first, second: first % 2 == second % 2 == 1,
}
# What we hope for, and the number of equally likely rolls of which it is one.
HOPES = {
    "a six, with one die": ("six", 6),
    "a double six, with two": ("double six", 36),
    "a ten, with a d10": ("ten", 10),
}
MOST_ROLLS = 40
SIDES = range(6, 61)
MOST_HITS = 4  # in a wager: any more would have bars too small to see
MOST_TOKENS = 120
MOST_GAMES = 10**12  # in typed odds


SQUARE = [  # the lines of the square of 36 rolls, with a die's faces down the side and along the top
    Lines(
        [line for k in range(7) for line in ([(0.5, -0.5 - k), (6.5, -0.5 - k)], [(0.5 + k, -0.5), (0.5 + k, -6.5)])],
        colour=PALE,
        width=1,
    ),
    *pipped_faces([(0, -f, f) for f in FACES] + [(f, 0, f) for f in FACES], 0.62),
]


def one_die() -> Chart:
    """The six outcomes of a die, with an event picked out."""
    marks = pipped_faces([(face, 0, face) for face in FACES], 0.72, [LIT if face >= 5 else WHITE for face in FACES])
    marks += [
        Lines([[(4.6, -0.46), (4.6, -0.56), (6.4, -0.56), (6.4, -0.46)]], colour=INK, width=1.3),
        Labels([5.5], [-0.76], ["the event “5 or more”"]),
    ]
    return Chart(
        "Two of the six outcomes are 5 or more, so the chance is 2/6",
        Diagram((0.4, 6.6), (-0.95, 0.45), marks),
        alt="The six faces of a die in a row, with the 5 and the 6 shaded.",
        height=200,
    )


def pairs_deck() -> Chart:
    """The 55 cards of Pairs, with a hand of 9 and 10 taken out."""
    cards = [(rank, copy) for rank in range(1, 11) for copy in range(rank)]
    held = [(9, 8), (10, 9)]
    deck = [card for card in cards if card not in held]
    marks: list[Mark] = []
    for group, colour, label in (
        ([card for card in deck if card[0] < 9], WHITE, "36 safe cards"),
        ([card for card in deck if card[0] >= 9], LIT, "17 cards that make a pair"),
    ):
        marks += tiles({(1.5 * rank, copy): rank for rank, copy in group}, colour, (1.25, 0.82), GREY)
        marks.append(Labels([0.75 * (group[0][0] + group[-1][0])], [-1.1], [label], bold=colour == LIT))
    marks += tiles({(3.2, 7.6): 9, (4.7, 7.6): 10}, WHITE, (1.25, 0.82), INK, bold=True)
    marks.append(Labels([3.95], [8.6], ["your hand"], bold=True))
    return Chart(
        "Of the 53 cards that are left, 17 would give you a pair",
        Diagram((0, 17), (-1.6, 9.1), marks),
        alt="The cards in columns: one 1, two 2s and so on to eight 8s, then the eight 9s and nine 10s that are left.",
    )


def thirty_six_rolls() -> Chart:
    """Every roll of two dice, with the sevens picked out."""
    sevens = [box(2.9 * b + 0.5, -1.3 * a, 2.45, 1.24) for a, b in ROLLS if a + b == 7]
    marks = [
        Polygons(sevens, colour=ORANGE, label="a total of 7"),
        *pipped_faces([(2.9 * b, -1.3 * a, a) for a, b in ROLLS], 0.9, SHADE),
        *pipped_faces([(2.9 * b + 1, -1.3 * a, b) for a, b in ROLLS], 0.9),
    ]
    return Chart(
        "A blue die and a white die can fall in 36 ways, and six of them make 7",
        Diagram((2, 19.3), (-8.5, -0.6), marks),
        alt="Six rows of six pairs of dice. The sevens lie on a diagonal: 1+6, 2+5, 3+4, 4+3, 5+2 and 6+1.",
        height=400,
    )


def club_or_ace() -> Chart:
    """A deck laid out by suit and rank: a row and a column share one card."""
    ranks, suits = ["A", *map(str, range(2, 11)), "J", "Q", "K"], "♣♦♥♠"
    cards = list(product(range(13), range(4)))
    marks = [
        Polygons([box(x, -1.25 * y, 0.84, 1.08) for x, y in cards], edge=GREY, colour=WHITE),
        Polygons([box(x, 0, 0.84, 1.08) for x in range(13)], edge=GREY, colour=SHADE, label="13 clubs"),
        Lines([circle(0, -1.25 * y, 0.35) for y in range(4)], colour=ORANGE, width=2.5, label="4 aces"),
        Labels([x for x, _ in cards], [-1.25 * y for _, y in cards], [ranks[x] + suits[y] for x, y in cards]),
    ]
    return Chart(
        "13 clubs and 4 aces make only 16 cards, because one card is both",
        Diagram((-0.6, 12.6), (-4.4, 0.65), marks),
        alt="The 52 cards in four rows. The row of clubs and the column of aces meet at the ace of clubs.",
        height=330,
    )


def club_or_ace_venn() -> Chart:
    """The same deck, sorted into two circles."""
    regions = {"A": 12, "AB": 1, "B": 3, "": 36}
    return venn("Each of the 52 cards is in exactly one of four regions", ["clubs", "aces"], regions, lit=["AB"])


def _rings(rolls: Iterable[tuple[int, int]]) -> Mark:
    """A ring in each of these cells of the square."""
    rings = [circle(second, -first, 0.37)[::2] for first, second in rolls]
    return Lines(rings, colour=ORANGE, width=2.5)


def _two_circles(only_a: int, both: int, only_b: int, names: list[str]) -> Diagram:
    """A key, and the rolls sorted into two circles, which overlap unless the events are mutually exclusive."""
    centre = 0.9 if both else 1.62
    xs, counts = ([-1.5, 0, 1.5], [only_a, both, only_b]) if both else ([-centre, centre], [only_a, only_b])
    marks = [
        Polygons([box(0, 0, 6.7, 5.2)], edge=GREY, colour="none"),
        Polygons([circle(-centre, 0, 1.5), box(-3.05, 4.1, 0.6, 0.6)], colour=SHADE),
        Lines([circle(centre, 0, 1.5), circle(-3.05, 3.3, 0.26)], colour=ORANGE, width=2.5),
        Labels([-2.5] * 2, [4.1, 3.3], names, align="left"),
        Labels(xs, [0] * len(xs), counts, 16, bold=True),
        Labels([-centre, centre], [1.95] * 2, [f"A has {only_a + both}", f"B has {only_b + both}"]),
        Labels([0], [-2.1], [f"{36 - only_a - both - only_b} in neither"]),
    ]
    return Diagram((-3.4, 3.4), (-2.7, 4.5), marks)


@explorer(
    total=Slider("Event B: total", 2, 12, 10),
    or_more=Toggle("or more", True),
    event=Choice("Event A", list(EVENTS)),
)
def two_events(total: int, or_more: bool, event: str) -> View:
    """Two events shaded on the 36 rolls, with the count of each, of both and of either."""
    a = {roll for roll in ROLLS if EVENTS[event](*roll)}
    b = {roll for roll in ROLLS if sum(roll) == total or (or_more and sum(roll) > total)}
    both, either = len(a & b), len(a | b)
    b_words = f"the total is {total} or more" if or_more else f"the total is {total}"
    square = [
        Polygons([box(second, -first) for first, second in sorted(a)], colour=SHADE),
        *SQUARE,
        _rings(sorted(b)),
        Labels([y for _, y in ROLLS], [-x for x, _ in ROLLS], [sum(roll) for roll in ROLLS]),
        Labels([-1.1, 3.5], [-3.5, 0.7], ["first die", "second die"], 9),
    ]
    if both:
        title = f"A and B overlap, so “A or B” has {len(a)} + {len(b)} − {both} = {either} of the 36 rolls"
    else:
        title = f"A and B are mutually exclusive, so “A or B” has {len(a)} + {len(b)} = {either} of the 36 rolls"
    note = (
        f"P(A) = {len(a)}/36, P(B) = {len(b)}/36, P(A and B) = {both}/36, "
        f"and P(A or B) = {either}/36, or {percent(Fraction(either, 36))}."
    )
    names = [f"A: {event}", f"B: {b_words}"]
    taps = {Spot(second, -first): {"total": first + second} for first, second in ROLLS}
    gestures = Gestures("Tap a roll to make its total event B.", taps)
    panels = (
        Diagram((-1.7, 6.6), (-6.6, 1), square, share=1.2, gestures=gestures),
        _two_circles(len(a - b), both, len(b - a), names),
    )
    return View(Chart(title, *panels, alt=f"A: {event}. B: {b_words}. {note}", height=380), note=note)


def share_of_a_share() -> Chart:
    """Two independent events as strips across a square."""
    marks = [
        Polygons([box(3.5, -5.5, 6, 2)], colour=SHADE),
        *SQUARE,
        _rings(roll for roll in ROLLS if roll[1] >= 4),
        Polygons([box(5, -5.5, 3, 2)], edge=INK, width=2, colour="none"),
        Labels([-0.6, -0.6], [-5.25, -5.75], ["first die 5 or more:", "1/3 of the rows"], align="right"),
        Labels([6.8, 6.8], [-2.25, -2.75], ["second die 4 or more:", "1/2 of the columns"], align="left"),
        Labels([6.8, 6.8], [-5.25, -5.75], ["both: 6 of the 36 rolls,", "or 1/6"], align="left", bold=True),
    ]
    return Chart(
        "Half of a third is a sixth",
        Diagram((-4.5, 11.5), (-6.6, 0.5), marks),
        alt="Two of the six rows and three of the six columns cross in a block of six rolls.",
        height=320,
    )


@explorer(n=Slider("Rolls, n", 1, MOST_ROLLS, 4, pace=4), hope=Choice("Hoping for", HOPES))
def at_least_one(n: int, hope: tuple[str, int]) -> View:
    """The chance of at least one success as the rolls mount up, against the answer that adding gives."""
    name, s = hope
    rolls = range(1, MOST_ROLLS + 1)
    chance = chances.at_least_one(Fraction(1, s), n)
    marks = [
        Bars(rolls, [1 - (1 - 1 / s) ** k for k in rolls], colour=tint(BLUE, 0.3), label="the true chance"),
        Bars([n], [chance]),
        Rule(y=0.5, colour=INK, width=0.9, dash="dotted", label="an even chance"),
        Line([0, MOST_ROLLS], [0, MOST_ROLLS / s], colour=ORANGE, dash="dashed", label=f"adding 1/{s} for each roll"),
        Dots([n], [n / s], 8, colour=ORANGE),
    ]
    y = Axis(f"chance of at least one {name}", 0, 1.2, QUARTERS, percent=True)
    if n == 1:
        note = f"The roll misses with a chance of {percent(1 - chance)}, which leaves {percent(chance)}."
    else:
        note = f"The chance of {n} misses in a row is {percent(1 - chance)}, which leaves {percent(chance)}."
        note += f" Adding would say {n}/{s}, or {percent(Fraction(n, s))}" + (", which is absurd." if n >= s else ".")
    title = f"At least one {name} in {counted(n, 'roll')}: {percent(chance)}"
    return View(Chart(title, Plot(totals_axis(1, MOST_ROLLS, "number of rolls, n"), y, marks), alt=note), note=note)


def _sixes(faces: Faces) -> int:
    return faces.count(6)


def _double_sixes(faces: Faces) -> int:
    return min(list(zip(faces[::2], faces[1::2], strict=True)).count((6, 6)), MOST_HITS)


# Each wager's dice, and the roll that it hopes for.
WAGERS = {
    "a six in 4 rolls": (Handful((CUBE,) * 4, _sixes), (6,)),
    "a double six in 24 rolls": (Handful((CUBE,) * 48, _double_sixes), (6, 6)),
}


@explorer(wager=Choice("I bet on", list(WAGERS)), presses=THROW_BUTTONS)
def play_the_wagers(wager: str, presses: tuple[str, ...]) -> View:
    """De Méré's two wagers, played out."""
    dice, hope = WAGERS[wager]
    name, plural = ("six", "sixes") if len(hope) == 1 else ("double six", "double sixes")
    hits = chances.successes(len(dice.dice) // len(hope), Fraction(1, 6 ** len(hope))).clamp(high=MOST_HITS)
    pile, exact = piled(dice, presses), percent(hits.at_least(1))
    title, latest = f"I win if there is at least one {name}, which has a chance of {exact}", 0
    if pile.size:
        title = f"I have won {share_of(pile.size - pile.counts[0], pile)}, and my exact chance is {exact}"
        latest = pile.recent[-1]
    waiting = tuple(CUBE[5 * place % 6] for place in range(len(dice.dice)))
    table = tray(pile, waiting, "I win" if latest else "you win", len(hope), hope)
    plot, note = pile_plot(pile, hits, f"{plural} in a game", ["0: you win", 1, 2, 3, "4 or more"], 0.68, "game")
    alt = f"Bars for the number of {plural} in a game. The chance of none is {percent(hits.p(0))}. {pile.in_words}"
    return View(Chart(title, replace(table, share=1.8), plot, alt=alt, height=310), note=note)


@lru_cache
def _wins_by_size(ties_survive: bool) -> list[float]:
    return [float(chances.survival(s, 6, ties_survive)[-1]) for s in SIDES]


@explorer(s=Slider("Sides, s", SIDES[0], SIDES[-1], 10), ties_survive=Toggle("A tie survives"))
def roll_six_times(s: int, ties_survive: bool) -> View:
    """The players who are left after each turn, and the winners for every size of die."""
    left = chances.survival(s, 6, ties_survive)
    turns = range(1, 7)
    out = [before - after for before, after in pairwise([Fraction(1), *left])]
    thinning = [
        Bars(turns, out, base=left, colour=PALE, label="out on this turn"),
        Bars(turns, left, label="still in"),
        Labels(turns, left, [percent(p, 0) for p in left], 8.5, valign="bottom", nudge=(0, 3)),
    ]
    sizes = [
        Rule(y=0.5),
        Line(SIDES, _wins_by_size(ties_survive)),
        Dots([s], [left[-1]], 10, colour=ORANGE),
    ]
    steps = " × ".join(f"{faces}/{s}" for faces in chances.passing_faces(s, 6, ties_survive))
    note = f"The chance of winning is {steps}, or {percent(left[-1], 2)}."
    chart = Chart(
        f"With a d{s} you win Roll Six Times with a chance of {percent(left[-1])}",
        Plot(totals_axis(1, 6, "turn"), Axis("share of players", 0, 1.1, percent=True), thinning, "Who is still in"),
        Plot(Axis("sides, s", 0, 62), Axis("chance of winning", 0, 1.1, percent=True), sizes, "Bigger dice do better"),
        alt=note,
        height=360,
    )
    return View(chart, note=note)


def _tokens(wins: int, losses: int) -> list[Mark]:
    """A token for each game, or if there are too many, only the words."""
    games = wins + losses
    if games > MOST_TOKENS:
        return [Labels([0], [0], [f"{counted(wins, 'win')} for every {counted(losses, 'loss', 'losses')}"], 14)]
    across = min(games, 20 if games <= 40 else 30)  # Shorter rows leave a phone room for the letters.
    gap, rows = min(30 / across, 2.6), ceil(games / across)
    xs = [gap * (k % across - (across - 1) / 2) for k in range(games)]
    ys = [gap * ((rows - 1) / 2 - k // across) for k in range(games)]
    return [
        Dots(xs, ys, 14.5 * gap, colour=[BLUE] * wins + [PALE] * losses),
        Labels(xs, ys, "W" * wins + "L" * losses, round(6.5 * gap), colour=[WHITE] * wins + [INK] * losses),
    ]


@explorer(
    wins=Slider("Wins", 0, 20, 2),
    losses=Slider("Losses", 0, 20, 5),
    typed=Text("Or type one", placeholder="4:1 against, 15% or 1/6"),
)
def odds_converter(wins: int, losses: int, typed: str) -> View:
    """Odds as a row of won and lost games, and the same thing as a chance."""
    if typed.strip():
        wins, losses = chances.odds_for(chances.chance_from_odds(*read_odds(typed)))
    if wins + losses > MOST_GAMES:
        raise DiceError("Those odds have more than 12 digits, which is more than fit here.")
    chance = chances.chance_from_odds(wins, losses)
    top, bottom = chances.odds_for(chance)
    scale = [Bars([0], [1], colour=PALE, sideways=True, names=[]), Bars([0], [chance], sideways=True)]
    note = f"On average you win {counted(wins, 'game')} in {wins + losses:,}. "
    note += f"The odds are {top:,}:{bottom:,} in favour, which is the same as {bottom:,}:{top:,} against."
    chart = Chart(
        f"Odds of {wins:,}:{losses:,} mean a chance of {wins:,}/{wins + losses:,}, or {percent(chance)}",
        Diagram((-15.2, 15.2), (-2.1, 2.1), _tokens(wins, losses), share=1.25),
        Plot(Axis("chance of winning", 0, 1.04, QUARTERS, percent=True), Axis("", -0.4, 0.5, []), scale),
        alt=note,
        height=250,
        stacked=True,
    )
    if typed.strip():
        note += " Empty the box to use the sliders again."
    return View(chart, note=note)
