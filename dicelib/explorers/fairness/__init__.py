"""Chapter 15: is this die fair?"""

import math
from fractions import Fraction
from functools import cache, lru_cache

import numpy as np

from dicelib import Die, d
from dicelib.display import (
    Axis,
    Band,
    Bars,
    Buttons,
    Chart,
    Choice,
    Diagram,
    Dots,
    Labels,
    Line,
    Mark,
    Plot,
    Rule,
    Slider,
    Steps,
    Text,
    Toggle,
    View,
    chance_axis,
    counted,
    explorer,
    listed,
    round_up,
)
from dicelib.display.style import BLUE, INK, ORANGE, PALE, tint
from dicelib.engine.formatting import percent
from dicelib.explorers.fairness.figures import (
    FACES,
    fair_crowd,
    five_sided_die,
    squared_gaps,
    tossed_coins,
    weldon,
    wolf_and_labby,
)
from dicelib.explorers.fairness.own_rolls import replace_box, view_of_verdicts
from dicelib.explorers.fairness.roll_box import roll_box
from dicelib.topics import fairness, tails

# With the explorers below, these are what the chapter shows.
__all__ = ["fair_crowd", "five_sided_die", "squared_gaps", "tossed_coins", "weldon", "wolf_and_labby"]

SIZES = {f"{n:,}": n for n in (30, 60, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000, 30_000)}
LETTERS = "ABCD"
NEW_DICE = "New dice"
EXAMPLE = "6 3 1 6 2 5 6 4 3 6\n1 3 6 5 2 6 3 1 4 6\n5 6 3 2 6 1 4 3 5 6"


@lru_cache
def _fair_scores() -> np.ndarray:
    return fairness.simulated_scores(d(6), 60).round(6)


@explorer(
    score=Slider("Score to match", 1, 20, 6),
    tests=Steps(
        "Fair dice tested", {f"{n:,}": n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 3000, 10_000)}, 1000
    ),
    curve=Toggle("Show Pearson's curve", True),
)
def pile_of_scores(score: int, tests: int, curve: bool) -> View:
    """The scores of fair dice, piling up on either side of the suspect's."""
    scores = _fair_scores()[:tests]
    places = np.minimum(scores, 24).astype(int)
    piles = np.bincount(places, minlength=25)
    high = int((scores >= score).sum())
    top = round_up(max(piles.max(), 0.17 * tests, 9))
    marks: list[Mark] = []
    for lit, colour, label in ((False, BLUE, "a lower score"), (True, ORANGE, "this score or more")):
        bins = [place for place in range(25) if (place >= score) == lit]
        if tests <= 100:  # Few enough to show every die as a brick.
            bricks = [(place + 0.5, level) for place in bins for level in range(piles[place])]
            xs, levels = [x for x, _ in bricks], [level for _, level in bricks]
            marks.append(Bars(xs, [0.88] * len(xs), 0.9, levels, names=[], colour=colour, label=label))
        else:
            ranges = [f"{place} to under {place + 1}" if place < 24 else "24 or more" for place in bins]
            marks.append(Bars(np.add(bins, 0.5), piles[bins], 0.9, names=ranges, colour=colour, label=label))
    marks.append(Rule(x=score, colour=INK))
    note = f"That is {percent(high / tests)} of them."
    if curve:
        along = np.linspace(0, 25, 150)
        marks.append(Line(along, tests * tails.chi_square_height(along, 5), colour=INK, label="Pearson's curve"))
        note += f" Pearson's curve has {percent(tails.chi_square_above(score, 5))} of its area beyond {score}."
    title = f"{high:,} of {counted(tests, 'fair die', 'fair dice')} scored {score} or more"
    plot = Plot(Axis("chi-square score in 60 rolls", 0, 25), Axis("number of dice", 0, top, whole=True), marks)
    return View(Chart(title, plot, alt=f"The scores average {scores.mean():.1f}. {note}", height=320), note=note)


@lru_cache(maxsize=16)
def _line_up(game: int, chance: Fraction) -> tuple[int, int, dict[int, np.ndarray]]:
    """Which die is loaded, on which face, and all four dice's counts after each number of rolls."""
    random = np.random.default_rng([game, 15])
    culprit, face = int(random.integers(4)), int(random.integers(6))
    chances = np.full((4, 6), 1 / 6)
    chances[culprit] = float(1 - chance) / 5
    chances[culprit, face] = float(chance)
    sizes = list(SIZES.values())
    batches = [random.multinomial(more, chances) for more in np.diff([0, *sizes])]
    return culprit, face + 1, dict(zip(sizes, np.cumsum(batches, axis=0), strict=True))


@explorer(
    rolls=Steps("Rolls of each", SIZES, 60),
    chance=Choice("Loaded face", {f"comes up 1 time in {n}": Fraction(1, n) for n in (3, 4, 5)}, Fraction(1, 4)),
    presses=Buttons([*(f"Accuse {letter}" for letter in LETTERS), NEW_DICE], keep=True),
)
def spot_the_loaded_die(rolls: int, chance: Fraction, presses: tuple[str, ...]) -> View:
    """Three fair dice and a loaded one, which is named when the reader has accused somebody."""
    culprit, face, history = _line_up(presses.count(NEW_DICE), chance)
    accused = presses[-1][-1] if presses and presses[-1] != NEW_DICE else ""
    tallies, xs = history[rolls], np.add.outer(7.5 * np.arange(4), FACES)
    colours = [ORANGE if accused and (i, f) == (culprit, face) else BLUE for i in range(4) for f in FACES]
    names, scored = [f"die {letter}" for letter in LETTERS], [""] * 4
    note = "One of these four dice is loaded. Are there enough rolls to be sure which?"
    title = f"Which die is loaded? Each has had {rolls:,} rolls"
    if accused:
        scores = [fairness.chi_square(dict(zip(FACES, counts, strict=True)), d(6)) for counts in tallies.tolist()]
        scored = [f"score {float(score):,.1f}" for score in scores]
        outcome = "Right" if accused == LETTERS[culprit] else f"Die {accused} is innocent"
        title = f"{outcome}: die {LETTERS[culprit]} is loaded, in favour of {face}"
        caught = "catches it" if scores[culprit] > fairness.critical_score(5) else "lets it pass"
        note = f"A score above 11.07 fails the test, so with {rolls:,} rolls the test {caught}."
    top = max(counts.max() / size for size, counts in history.items()) + 0.06  # fixed while the rolls mount up
    marks = [
        Bars(xs.ravel(), tallies.ravel() / rolls, colour=colours),
        Rule(y=1 / 6, colour=INK),
        Labels(xs.mean(axis=1), [top] * 4, names, bold=True, valign="top"),
        Labels(xs.mean(axis=1), [top] * 4, scored, valign="top", nudge=(0, -12)),
    ]
    x = Axis("face", 0, 29.5, {place: str(i % 6 + 1) for i, place in enumerate(xs.ravel().tolist())})
    alt = " ".join(f"{letter}: {listed(counts)}." for letter, counts in zip(LETTERS, tallies, strict=True))
    return View(Chart(title, Plot(x, Axis("share of rolls", 0, top, percent=True), marks), alt=alt), note=note)


@lru_cache
def _favoured(sides: int, extra: int) -> tuple[Die, int]:
    """A die whose top face comes up `extra` percent too often, and the rolls needed to catch it."""
    die = fairness.loaded(sides, Fraction(100 + extra, 100 * sides))
    return die, fairness.rolls_needed(die, d(sides))


@explorer(
    rolls=Steps("Rolls", SIZES, 150),
    extra=Steps("One face gets", {f"+{n}%": n for n in (5, 10, 20, 30, 50, 75, 100)}, 50),
    sides=Choice("Die", {f"d{s}": s for s in (4, 6, 8, 10, 12, 20)}, 6),
)
def power_of_the_test(rolls: int, extra: int, sides: int) -> View:
    """A loaded die's scores sliding away from a fair die's, beside the chance of catching it."""
    (die, needed), fair = _favoured(sides, extra), d(sides)
    line, power = fairness.critical_score(sides - 1), fairness.power(die, fair, rolls)
    edges = np.linspace(0, 4 * line, 121)
    middles = (edges[1:] + edges[:-1]) / 2
    heights = -np.diff(fairness.chance_above(edges, die, fair, rolls)) / edges[1]
    usual = tails.chi_square_height(middles, sides - 1)
    beyond = np.r_[line, middles[middles > line]]
    scores: list[Mark] = [
        Band(beyond, 0 * beyond, np.interp(beyond, middles, heights), colour=tint(ORANGE, 0.45), label="caught"),
        Line(middles, usual, dash="dashed", label="fair die"),
        Line(middles, heights, colour=ORANGE, label="loaded die"),
        Rule(x=line, colour=INK, dash="solid"),
    ]
    if heights.max() < 0.02 * usual.max() and power > 0.5:
        scores.append(Labels([3.9 * line], [usual.max() / 4], ["the loaded die is off the chart →"], 9, "right"))
    sizes = np.geomspace(30, 30_000, 60)
    growth = [
        Rule(y=0.8),
        Line(sizes, fairness.chance_above(line, die, fair, sizes), colour=INK),
        Dots([rolls], [power], 9, colour=ORANGE),
    ]
    often = "more than 99% of the time" if power > 0.99 else f"{power:.0%} of the time"
    note = (
        f"This die shows {sides} with a chance of {percent(die.p(sides))} instead of {percent(1 / sides)}. "
        f"To catch it four times in five takes about {float(f'{needed:.2g}'):,.0f} rolls."
    )
    if rolls < fairness.LEAST_EXPECTED * sides:
        note += " With so few rolls for each face, the curves are rough."
    chart = Chart(
        f"With {rolls:,} rolls, this loaded d{sides} is caught {often}",
        Plot(Axis("chi-square score", 0, 4 * line), Axis("how common", 0, 1.2 * usual.max(), []), scores, share=1.3),
        Plot(Axis("rolls", 25, 36_000, [100, 1000, 10_000], log=True), chance_axis(1, "power"), growth),
        alt=note,
        height=320,
    )
    return View(chart, note=note)


@cache
def _share_caught(rolls: int) -> float:
    return fairness.power(_favoured(6, 100)[0], d(6), rolls)


@explorer(
    loaded=Slider("Loaded dice", 0, 500, 20, step=10), rolls=Steps("Rolls of each", dict(list(SIZES.items())[:6]), 60)
)
def crate_of_dice(loaded: int, rolls: int) -> View:
    """A thousand dice, a few of them loaded, and which of them fail the test on average."""
    caught = round(loaded * _share_caught(rolls))
    wronged = round((1000 - loaded) * fairness.LEVEL)
    kinds = [
        (caught, "loaded, and fails", ORANGE, "s", False),
        (wronged, "fair, but fails", BLUE, "o", False),
        (loaded - caught, "loaded, but passes", ORANGE, "s", True),
        (1000 - loaded - wronged, "fair, and passes", PALE, "o", False),
    ]
    marks: list[Mark] = []
    first = 0
    for index, (size, label, colour, marker, hollow) in enumerate(kinds):
        places = np.arange(first, first + size)
        marks.append(
            Dots(places // 20, -(places % 20), 5.2 if hollow else 6.2, marker, hollow, colour=colour, label=label)
        )
        first += size
        if index == 1:
            first = 20 * (math.ceil(first / 20) + 2)  # a gap between those that fail and those that pass
            marks.append(Labels([-0.5, first / 20 - 0.5], [1.3, 1.3], ["fail", "pass"], align="left", bold=True))
    failed = caught + wronged
    title = f"{failed} of the 1,000 dice fail the test, and {wronged} of those are fair"
    note = f"A die that fails is loaded {caught} times in {failed}, which is {percent(caught / failed, 0)}."
    return View(Chart(title, Diagram((-1, 53), (-19.7, 2.2), marks), alt=note, height=300), note=note)


@roll_box("d6", Text("Your rolls", EXAMPLE, rows=4), replace_box)
def your_own_rolls(text: str, dice: str, choices: str) -> View:
    """The verdict on any rolls, with each count set against the range that luck accounts for."""
    return view_of_verdicts(text, dice, choices)
