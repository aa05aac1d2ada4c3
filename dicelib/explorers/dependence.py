"""Chapter 2: cards remember, dice don't."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, groupby

import numpy as np

from dicelib import Deck, Die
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
    Lines,
    Mark,
    Plot,
    Polygons,
    Rule,
    Slider,
    Steps,
    Text,
    View,
    box,
    chance_axis,
    counted,
    explorer,
    grid,
    joined,
    listed,
    paragraph,
    side_by_side,
    signed,
    split_bars,
)
from dicelib.display.diagrams import Branch, tree, tree_panel
from dicelib.display.graphs import tiles
from dicelib.display.style import BLUE, GREY, INK, ORANGE, PALE, WHITE, tint
from dicelib.engine.formatting import percent
from dicelib.parsing.coins import read_tosses
from dicelib.topics import dependence, streaks
from dicelib.topics.chances import at_least_one
from dicelib.topics.experiments import KERRICH

SIMULATED_COINS = 20
HEAD_START, MOST_ROUNDS, SIMULATED_GAMES = 10, 30, 15
GAPS = range(-28, 47)  # the leads that are drawn
MOST_SPELLED = 120  # tosses that are written out under the judge's verdict
FAKE = "HTHHT THTHH TTHTH HHTTH THTTH HTHTT HHTHT TTHHT HTHHT THTHT HHTTH THHTT"


def small_deck() -> Content:
    """Two draws from five cards, with the first card put back and with it kept out."""
    cards = ["A♠", "A♥", "K♠", "Q♠", "J♠"]

    def square(put_back: bool, title: str) -> Content:
        def cell(first: str, second: str) -> Cell:
            if first == second and not put_back:
                return Cell("×", faint=True)
            if first[0] == second[0] == "A":
                return Cell("AA", ORANGE, 0.6, bold=True)
            return Cell(first[0] + second[0], BLUE if first[0] == "A" else None, 0.2)

        return grid([[cell(a, b) for b in cards] for a in cards], cards, cards, title=title, size=40)

    return side_by_side(square(True, "Put back: 4 of 25 are two aces"), square(False, "Kept out: 2 of 20 are two aces"))


def _two_draws(kinds: dict[str, int], put_back: bool, written: Callable[[Fraction], str]) -> list[Branch]:
    """A tree whose fractions are not cancelled. The first kind is lit, and each path ends in its chance."""
    wanted, cards = next(iter(kinds)), sum(kinds.values())
    branches = []
    for first, count in kinds.items():
        left = kinds if put_back else kinds | {first: count - 1}
        remaining = sum(left.values())
        twigs = []
        for second, ways in left.items():
            chance = Fraction(count, cards) * Fraction(ways, remaining)
            twigs.append(Branch(second, f"{ways}/{remaining}", end=written(chance), lit=second == wanted))
        branches.append(Branch(first, f"{count}/{cards}", twigs, lit=first == wanted))
    return branches


def two_sweets() -> Chart:
    """A tree as it would be drawn by hand."""
    forks = _two_draws({"red": 4, "green": 3}, put_back=False, written=lambda chance: f"{42 * chance}/42")
    return tree("Two sweets from 4 red and 3 green: multiply along each path", forks, ["first sweet", "second", "path"])


@explorer(
    cards=Slider("Cards", 2, 52, 52),
    aces=Slider("Aces", 1, lambda settings: min(settings["cards"] - 1, 13), 4),
)
def two_trees(cards: int, aces: int) -> View:
    """The tree for two draws, with the first card kept out and with it put back."""
    kinds, stages = {"ace": aces, "other": cards - aces}, ["first card", "second", "path"]
    back, kept = (_two_draws(kinds, put_back, lambda chance: percent(chance, 2)) for put_back in (True, False))
    note = (
        f"At least one ace: {percent(at_least_one(Fraction(aces, cards), 2))} if the first card is put back, "
        f"and {percent(Deck(kinds).deal(2).count('ace').at_least(1))} if it is kept out."
    )
    chart = Chart(
        f"{counted(aces, 'ace')} in {cards} cards: only the second tree remembers",
        replace(tree_panel(back, stages), heading="With replacement: the card is put back"),
        replace(tree_panel(kept, stages), heading="Without replacement: it is kept out"),
        alt=f"Kept out, the four paths have chances {listed(tip.end for fork in kept for tip in fork.then)}. {note}",
        height=320,
    )
    return View(chart, note=note)


def memory() -> Chart:
    """The chance that a streak goes on, for red cards and for heads."""
    seen = range(27)
    marks = [
        Line(seen, [0.5] * 27, "s", colour=ORANGE, label="a coin: another head"),
        Line(seen, [Fraction(26 - k, 52 - k) for k in seen], "o", label="a deck: another red card"),
    ]
    return Chart(
        "A deck runs out of red cards, but a coin never runs out of heads",
        Plot(
            Axis("length of the streak so far", -0.5, 26.5), Axis("chance of one more", -0.02, 0.6, percent=True), marks
        ),
        alt="The coin stays at 50%. The deck falls from 50% to 38.1% after 10 red cards, and to 0% after 26.",
        height=310,
    )


@lru_cache(maxsize=32)
def _simulated(seed: int) -> list[dict[int, int]]:
    return [dependence.like_kerrich(f"{seed} {coin}") for coin in range(SIMULATED_COINS)]


@explorer(tosses=Steps("Tosses", {f"{n:,}": n for n in KERRICH}, 10_000, pace=3), seed=Slider("Seed", 1, 20, 1))
def long_run(tosses: int, seed: int) -> View:
    """Kerrich's coin among simulated ones: the share of heads settles while the surplus wanders."""
    stops = [n for n in KERRICH if n <= tosses]
    coins = [KERRICH, *_simulated(seed)]
    shares = [[(n, coin[n] / n) for n in stops] for coin in coins]
    surpluses = [[(n, 2.0 * coin[n] - n) for n in stops] for coin in coins]

    def panel(paths: list[list[tuple[int, float]]], level: float, y: Axis, heading: str) -> Plot:
        marks = [
            Lines(paths[1:], colour=tint(GREY, 0.6), width=0.9, label=f"{SIMULATED_COINS} simulated coins"),
            Dots([tosses] * SIMULATED_COINS, [path[-1][1] for path in paths[1:]], 3, colour=GREY),
            Rule(y=level, colour=INK, width=0.9),
            Lines(paths[:1], width=2.4, label="Kerrich's coin"),
            Dots([tosses], [paths[0][-1][1]], 8),
        ]
        return Plot(Axis("tosses", 8, 15_000, [10, 100, 1000, 10_000], log=True), y, marks, heading)

    heads = KERRICH[tosses]
    note = f"Kerrich had {heads:,} heads and {tosses - heads:,} tails."
    chart = Chart(
        f"After {tosses:,} tosses: {percent(Fraction(heads, tosses))} heads, a surplus of {signed(2 * heads - tosses)}",
        panel(shares, 0.5, Axis("relative frequency of heads", 0, 1, percent=True), "The share settles down"),
        panel(surpluses, 0, Axis("heads minus tails", -350, 350), "The surplus spreads out"),
        alt=note,
        height=380,
    )
    return View(chart, note=note)


@lru_cache
def _games(bonus: int) -> tuple[list[Die], np.ndarray]:
    """My lead after each round: its exact chances, and its course in some simulated games."""
    games = [dependence.one_game(HEAD_START, MOST_ROUNDS, bonus, seed) for seed in range(SIMULATED_GAMES)]
    return dependence.leads(HEAD_START, MOST_ROUNDS, bonus), np.array([list(enumerate(game)) for game in games])


def _race(rounds: int, bonus: int, heading: str) -> tuple[Plot, str]:
    """Simulated games that end at a sideways heap of exact chances, and your chance of leading."""
    leads, games = _games(bonus)
    lead, foot = leads[rounds], rounds + 0.4
    counts = lead.counts
    tallest = max(counts.values())

    def heap(gaps: range) -> list[tuple[float, float]]:
        tips = [(foot + 9 * counts.get(gap, 0) / tallest, gap + side) for gap in gaps for side in (-0.5, 0.5)]
        return [(foot, gaps[0] - 0.5), *tips, (foot, gaps[-1] + 0.5)]

    yours = percent(lead.at_most(-1))
    marks = [
        Rule(y=0, colour=INK, width=1, dash="solid"),
        Lines(
            list(games[:, : rounds + 1]), colour=tint(GREY, 0.75), width=0.9, label=f"{SIMULATED_GAMES} simulated games"
        ),
        Polygons([heap(range(1, GAPS.stop))], colour=tint(BLUE, 0.8), label="I lead"),
        Polygons([heap(range(1))], colour=INK, label="level"),
        Polygons([heap(range(GAPS.start, 0))], colour=ORANGE, label="you lead"),
        Rule(y=HEAD_START, colour=INK, width=1, label="where we began"),
        Labels([foot + 1], [-24.5], [yours], align="left", bold=True),
    ]
    x = Axis("more rounds", 0, MOST_ROUNDS + 10, range(0, MOST_ROUNDS + 1, 10))
    return Plot(x, Axis("my score minus yours", GAPS[0], GAPS[-1], range(-20, 41, 10)), marks, heading), yours


@explorer(rounds=Slider("More rounds", 1, MOST_ROUNDS, MOST_ROUNDS, pace=2), bonus=Slider("Bonus if behind", 1, 3, 1))
def comeback(rounds: int, bonus: int) -> View:
    """What becomes of a ten-point lead when both players roll on, without and with a bonus for being behind."""
    plain, unhelped = _race(rounds, 0, "Dice alone")
    kind, helped = _race(rounds, bonus, f"The same rolls, with a bonus of {bonus}")
    title = f"After {counted(rounds, 'more round')}, your chance of leading is {unhelped}, or {helped} with the bonus"
    alt = f"With dice alone the heap of leads stays centred on {HEAD_START}. With the bonus it moves towards 0."
    level = [percent(_games(each)[0][rounds].p(0)) for each in (0, bonus)]
    note = f"We are level with a chance of {level[0]}, or {level[1]} with the bonus."
    return View(Chart(title, plain, kind, alt=alt, height=420), note=note)


def _strip(tosses: str, top: float) -> list[Mark]:
    """Tosses as rows of 25 squares, with the first of the longest streaks outlined."""
    lengths = streaks.streak_lengths(tosses)
    end = list(accumulate(lengths))[lengths.index(max(lengths))]
    squares = {(k % 25, top - 1.1 * (k // 25)): toss for k, toss in enumerate(tosses)}
    outline = Polygons([box(x, y, 1.25, 1.25) for x, y in list(squares)[end - max(lengths) : end]], colour=ORANGE)
    fills = [BLUE if toss == "H" else PALE for toss in tosses]
    inks = [WHITE if toss == "H" else INK for toss in tosses]
    return [outline, *tiles(squares, fills, (0.88, 0.88), size=9, colour=inks)]


def real_streaks() -> Chart:
    """Five simulated sets of 100 tosses, each with its longest streak picked out."""
    sets = ["".join(Die("HT").roll(100, seed=seed)) for seed in range(1, 6)]
    longest = [max(streaks.streak_lengths(tosses)) for tosses in sets]
    marks = [mark for k, tosses in enumerate(sets) for mark in _strip(tosses, -5.3 * k)]
    marks.append(Labels([25.8] * 5, [-5.3 * k - 1.65 for k in range(5)], longest, 12, bold=True))
    return Chart(
        f"Five sets of 100 fair tosses: the longest streaks run from {min(longest)} to {max(longest)}",
        Diagram((-0.8, 26.6), (-25.2, 0.7), marks),
        alt=f"The longest streaks have {listed(longest, last='and')} tosses.",
        height=520,
    )


def _longest_axis(last: int, step: int = 1) -> Axis:
    ticks = {k: f"{k}+" if k == last else str(k) for k in range(last, 0, -step)}
    return Axis("longest streak", 0.3, last + 0.7, ticks)


@explorer(n=Slider("Tosses", 5, 250, 100, step=5), k=Slider("Streak of", 2, 12, 6))
def longest_streak(n: int, k: int) -> View:
    """The exact chance of each length of the longest streak."""
    found = streaks.longest_chances(n, 15)
    marks = split_bars(found, found.values(), k, f"less than {k}", f"{k} or more")
    title = f"The chance of a streak of {k} or more in {n} tosses is {percent(1 - streaks.longest_at_most(n, k - 1))}"
    likeliest = max(found, key=lambda length: found[length])
    note = f"The likeliest length for the longest streak is {likeliest}, with a chance of {percent(found[likeliest])}."
    return View(
        Chart(title, Plot(_longest_axis(15), Axis("chance", 0, 0.45, percent=True), marks), alt=note), note=note
    )


def _evidence(found: dict[int, float], usual: range, yours: int, x: Axis) -> Plot:
    """A fair coin's chances for one measure, with the judge's limits and the reader's value."""
    y = chance_axis(1.15 * max(found.values()), "fair coin's chance")
    width = 0.8 if len(found) <= 60 else 1  # Narrow gaps would shimmer.
    passes = {value: chance for value, chance in found.items() if value in usual}
    fails = {value: chance for value, chance in found.items() if value not in usual}
    marks = [
        Bars(passes, passes.values(), width, colour=tint(BLUE, 0.7), label="the judge accepts these"),
        Bars(fails, fails.values(), width, colour=ORANGE, label="and suspects these"),
        Rule(x=yours, colour=INK, width=1.6, label="your tosses"),
    ]
    return Plot(x, y, marks)


def _how_rare(value: int, at_most: Fraction, at_least: Fraction) -> str:
    if at_most < at_least:
        return f"{value}, and a fair coin gives that or less with a chance of {percent(at_most)}"
    return f"{value}, and a fair coin gives that or more with a chance of {percent(at_least)}"


def _in_streaks(tosses: str) -> Content:
    """Tosses with a gap at every switch."""
    chips = [Chip("".join(streak), BLUE if face == "H" else GREY) for face, streak in groupby(tosses)]
    return paragraph(*(joined(each, " ") for each in chips))


@explorer(typed=Text("Your tosses", FAKE, rows=2, placeholder="H and T, with or without spaces"))
def coin_judge(typed: str) -> View:
    """Typed tosses set against a fair coin's switches and longest streak."""
    tosses, switches, longest, complaints = streaks.judge(read_tosses(typed))
    n = len(tosses)
    usual, ways, every = streaks.standards(n), streaks.switch_ways(n), 2 ** (n - 1)
    reach = min(len(usual.switches), usual.switches[0])
    low, high = min(usual.switches[0] - reach // 2, switches), max(usual.switches[-1] + reach // 2, switches)
    last = usual.longest[-1] + 3
    by_switches = {k: ways[k] / every for k in range(low, high + 1)}
    by_longest = {k: float(chance) for k, chance in streaks.longest_chances(n, last).items()}
    on_switches = _how_rare(switches, Fraction(sum(ways[: switches + 1]), every), Fraction(sum(ways[switches:]), every))
    on_longest = _how_rare(longest, streaks.longest_at_most(n, longest), 1 - streaks.longest_at_most(n, longest - 1))
    findings = f"Switches: {on_switches}.", f"Longest streak: {on_longest}."
    caution = (
        f"This is not proof: the judge also suspects {percent(usual.false_alarm)} of honest sets of {n:,} tosses."
        if complaints
        else "That does not make them real: the judge looks at these two numbers and at nothing else."
    )
    chart = Chart(
        f"These {n:,} tosses look suspicious: {' and '.join(complaints)}" if complaints else f"These {n:,} tosses pass",
        _evidence(by_switches, usual.switches, switches, Axis("switches", low - 1.5, high + 1.5, whole=True)),
        _evidence(by_longest, usual.longest, min(longest, last), _longest_axis(last, 2)),
        alt=" ".join(findings),
        height=290,
    )
    spelled = _in_streaks(tosses) if n <= MOST_SPELLED else ""
    return View(chart, content=joined(spelled, *map(paragraph, findings)), note=caution)
