"""Chapter 11: the long run."""

import math
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dicelib import Die, d
from dicelib.display import (
    Axis,
    Band,
    Bars,
    Chart,
    Choice,
    Content,
    Dots,
    Labels,
    Line,
    Lines,
    Mark,
    Plot,
    Rule,
    Slider,
    Steps,
    Text,
    View,
    chance_axis,
    counted,
    explorer,
    listed,
    signed,
    table,
    true_minus,
)
from dicelib.display.panels import QUARTERS
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, SKY, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.parsing.bets import EXAMPLE, read_bet
from dicelib.topics import casino, long_run

RED = Fraction(18, 38)
EVEN_MONEY = {"red at roulette": RED, "the pass line": casino.pass_line().p(1), "a fair coin": Fraction(1, 2)}
BETS = {name: casino.wager(p) for name, p in EVEN_MONEY.items()} | {"one roulette number": casino.roulette(1)}
SYSTEMS = {"Always 1": long_run.FLAT, "Up 1, down 1": long_run.CLIMBING, "Doubling up": long_run.DOUBLING}
MEAN_OF_SEVEN = {"2d6": 2 @ d(6), "2d4 + 2": 2 @ d(4) + 2, "d13": d(13)}
STEADY, TURNS = [6, 6.5, 7, 7.5, 8], (1, 4, 9, 16)
OWN = "your own game"
LONGEST, EVERY = 2000, 10  # bets in a bankroll's path, and between the points that are drawn
STRIDE = 50  # bets between the positions of the slider
CROWD, PATHS = 500, 8  # players simulated, and those whose paths are drawn
BANKROLL, EVENING = 63, 60  # for the betting systems


def _ranges(edges: np.ndarray, unit: float = 1) -> list[str]:
    """The amounts between each edge and the next, in words."""
    return [f"{signed(low + unit / 2, 1)} to {signed(high - unit / 2, 1)}" for low, high in pairwise(edges)]


def _chance(p: float) -> str:
    """Floats cannot be trusted with the very ends."""
    if p < 1e-6:
        return "under 0.0001%"
    return "over 99.9999%" if p > 1 - 1e-6 else percent(round(p, 12))


def _chosen(name: str, own: str) -> tuple[Die, str]:
    """The bet in the menu, and a sentence about the reader's own if one is called for."""
    if name == OWN:
        bet = casino.one_roll(read_bet(own))
        return bet, f" Your bet has a house edge of {true_minus(percent(casino.edge(bet), 2))}."
    is_typed = own.strip() not in ("", EXAMPLE)
    return BETS[name], f" To play the bet that you typed, choose “{OWN}” in the menu." if is_typed else ""


@explorer(steady=Steps("Steady points", STEADY, 7), name=Choice("Dice player", list(MEAN_OF_SEVEN)))
def steady_or_dice(steady: float, name: str) -> View:
    """How far a player who rolls for points is ahead of one who scores a fixed number, as the turns go by."""
    roll, rows = MEAN_OF_SEVEN[name], -np.arange(len(TURNS))
    reach = 16 + 10 * roll.sd
    heaps, shares = [], []
    for row, turns in zip(rows, TURNS, strict=True):
        total = turns @ roll
        leads, ways = np.array(total.outcomes) - steady * turns, np.array([*total.counts.values()], float)
        seen = ways > ways.max() / 200
        heaps.append(np.array([leads, 0.8 * ways / ways.max(), row + 0 * leads, ways / ways.sum()])[:, seen])
        shares.append([percent(ways[side].sum() / ways.sum()) for side in (leads < 0, leads > 0)])
    leads, heights, bases, chances = np.hstack(heaps)
    sides = [("steady player ahead", leads < 0, ORANGE), ("level", leads == 0, INK), ("dice ahead", leads > 0, BLUE)]
    steady_shares, dice_shares = zip(*shares, strict=True)
    marks = [
        Rule(x=0, width=0.8),
        *(
            Bars(leads[s], heights[s], base=bases[s], chances=chances[s], colour=colour, label=label)
            for label, s, colour in sides
        ),
        Labels([-reach] * len(rows), rows + 0.66, [f"steady {share}" for share in steady_shares], align="left"),
        Labels([reach] * len(rows), rows + 0.66, [f"dice {share}" for share in dice_shares], align="right"),
    ]
    y = Axis("", rows[-1], 0.9, {-row: counted(turns, "turn") for row, turns in enumerate(TURNS)})
    motion = (
        "spreads, but stays centred" if steady == 7 else f"slides {'left' if steady > 7 else 'right'} as it spreads"
    )
    note = (
        f"The expected leads are {listed((signed((7 - steady) * turns, 1) for turns in TURNS), last='and')}, "
        f"with standard deviations of {listed((f'{roll.sd * turns**0.5:.1f}' for turns in TURNS), last='and')}. "
        "Each heap is drawn to the same height."
    )
    alt = f"After {listed(TURNS, last='and')} turns the dice are ahead with chances of {listed(dice_shares)}."
    plot = Plot(Axis("the dice player's lead, in points", -reach, reach), y, marks)
    return View(Chart(f"Against {steady:g} points a turn, the heap {motion}", plot, alt=alt, height=400), note=note)


def chances_of_being_ahead() -> Chart:
    """The chance of a profit after each odd number of even-money bets."""
    marks: list[Mark] = []
    ends = []
    sizes = range(1, LONGEST + 2, 2 * EVERY)
    for (name, p), colour, dash in zip(
        EVEN_MONEY.items(), (ORANGE, BLUE, GREY), ("solid", "dashed", "dotted"), strict=True
    ):
        every = [chances[gains > 0].sum() for gains, chances in long_run.distributions(casino.wager(p), sizes[-1])]
        ends.append(f"{percent(every[-1])} on {name}")
        marks.append(Line(sizes, [every[n] for n in sizes], colour=colour, dash=dash, label=name))
        marks.append(Labels([sizes[-1]], [every[-1]], [percent(every[-1])], align="left", nudge=(5, 2)))
    return Chart(
        "With any house edge, the chance of being ahead drains away",
        Plot(Axis("number of bets (odd, so no ties)", 0, 2300), chance_axis(0.5, "chance of being ahead"), marks),
        alt=f"After {sizes[-1]:,} bets it is {', '.join(ends)}.",
        height=320,
    )


class Spreads(NamedTuple):
    """Where a bet's players may be, as the bets go by."""

    bands: np.ndarray  # the ends of the middle 90% and 50%, at each point that is drawn
    edges: np.ndarray  # of the bars
    bars: dict[int, np.ndarray]  # their chances, by the number of bets
    ahead: dict[int, float]


def _bar_edges(bet: Die) -> np.ndarray:
    """Each bar gathers the same number of possible gains, and none mixes gains with losses."""
    drift, luck = float(LONGEST * bet.mean), bet.sd * LONGEST**0.5
    low, high = min(drift - 2.6 * luck, -1.8 * luck, -1), max(drift + 2.6 * luck, 1.8 * luck)
    step = long_run.spacing(bet).numerator
    width = step * math.ceil((high - low) / 26 / step)
    return width * np.arange(math.floor(low / width), math.ceil(high / width) + 1) + float(long_run.unit(bet)) / 2


@lru_cache(maxsize=16)
def _spreads(bet: Die) -> Spreads:
    edges, bands, bars, ahead = _bar_edges(bet), [], {}, {}
    for n, (gains, chances) in enumerate(long_run.distributions(bet, LONGEST)):
        if n % EVERY == 0:
            bands.append(gains[np.searchsorted(chances.cumsum(), [0.05, 0.25, 0.75, 0.95])])
            bars[n], ahead[n] = np.histogram(gains, edges, weights=chances)[0], chances[gains > 0].sum()
    return Spreads(np.array(bands).T, edges, bars, ahead)


@lru_cache(maxsize=8)
def _crowd(bet: Die, seed: int) -> np.ndarray:
    return long_run.simulate(bet, LONGEST, CROWD, seed)[::EVERY].copy()


@explorer(
    bets=Slider("Bets of 1 counter", STRIDE, LONGEST, 1000, step=STRIDE, pace=3.5, glides=True),
    name=Choice("Bet on", [*BETS, OWN]),
    seed=Slider("Crowd (seed)", 1, 20, 1),
    own=Text("Your own bet", EXAMPLE),
)
def bankroll_paths(bets: float, name: str, seed: int, own: str) -> View:
    """Simulated players inside the exact bands, beside the exact distribution of where they end."""
    (bet, remark), now = _chosen(name, own), int(bets // EVERY)
    bets = now * EVERY
    (bands, edges, bars, ahead), crowd = _spreads(bet), _crowd(bet, seed)
    xs = np.arange(0, LONGEST + 1, EVERY)
    paths = [np.column_stack([xs, path])[: now + 1] for path in crowd.T[:PATHS]]
    history = [
        Band(xs, bands[0], bands[3], colour=tint(SKY, 0.25), label="middle 90%"),
        Band(xs, bands[1], bands[2], colour=tint(SKY, 0.55), label="middle 50%"),
        Rule(y=0, dash="solid", colour=INK, width=1),
        Rule(x=bets),
        Lines(paths, colour=INK, width=0.8, opacity=0.7, label="simulated"),
        Dots([bets] * PATHS, crowd[now, :PATHS], 4, colour=INK),
        Line([0, LONGEST], [0, LONGEST * bet.mean], colour=ORANGE, dash="dashed", label="expected gain"),
    ]
    width, names = edges[1] - edges[0], _ranges(edges, float(long_run.unit(bet)))
    middles, simulated = edges[1:] - width / 2, np.histogram(crowd[now], edges)[0] / CROWD
    longest = bars[bets].max()  # The heap flattens so much that one scale would not do for both early and late.
    ending = [
        Bars(middles, bars[bets] / longest, 0.85 * width, sideways=True, names=names, chances=bars[bets], colour=SKY),
        Rule(y=0, dash="solid", colour=INK, width=1),
        Dots(simulated[simulated > 0] / longest, middles[simulated > 0], 4, colour=INK),
        Labels([1.45], [edges[-1]], [f"longest bar: {percent(longest)}"], 9, align="right", valign="top"),
    ]
    note = (
        f"The expected gain is {signed(bets * bet.mean, 1)} counters, with a standard deviation of "
        f"{bet.sd * bets**0.5:.1f}. The middle 90% runs from {signed(bands[0][now], 1)} to "
        f"{signed(bands[3][now], 1)}. Of {CROWD} simulated players, the number ahead is {(crowd[now] > 0).sum()}."
    )
    chart = Chart(
        f"After {bets:,} bets on {name}, the chance of being ahead is {_chance(ahead[bets])}",
        Plot(
            Axis("number of bets", 0, LONGEST + 2 * EVERY),
            Axis("gain, in counters", edges[0], edges[-1]),
            history,
            share=2,
        ),
        Plot(Axis("chance, scaled to fit", 0, 1.5, [0]), Axis("gain so far", edges[0], edges[-1]), ending),
        alt=note,
        height=380,
    )
    return View(chart, note=note + remark)


def walks_to_the_wall() -> Chart:
    """A few players who bet on red from 10 counters until they have 0 or 20."""
    walks = 10 + long_run.simulate(BETS["red at roulette"], 1000, 4, seed=12).T
    paths = [list(enumerate(walk[: np.argmax(walk % 20 == 0) + 1])) for walk in walks]
    marks: list[Mark] = [Rule(y=wall, dash="solid", colour=INK) for wall in (0, 20)]
    for path, colour in zip(paths, (BLUE, ORANGE, GREEN, GREY), strict=True):
        bets, end = path[-1]
        marks += [Lines([path], colour=colour, width=1.5), Dots([bets], [end], 9, "o" if end else "X", colour=colour)]
    endings = [f"{'reaches 20' if path[-1][1] else 'is ruined'} after {path[-1][0]} bets" for path in paths]
    x = Axis("number of bets", 0, max(map(len, paths)) + 4)
    return Chart(
        "Four simulated players bet on red until they hit one wall or the other",
        Plot(x, Axis("bankroll", -1, 21, {0: "ruin: 0", 5: "5", 10: "start: 10", 15: "15", 20: "goal: 20"}), marks),
        alt="One " + "; one ".join(endings) + ".",
        height=300,
    )


def staircases() -> Chart:
    """The chance of the goal from each bankroll in three games, with each step's rise picked out."""
    games = {"Fair coin: r = 1": (10, Fraction(1, 2)), "One in three: r = 2": (3, Fraction(1, 3))}
    games["Red: r = 20/18"] = (20, RED)
    plots: list[Plot] = []
    for heading, (goal, p) in games.items():
        stairs = [casino.reach_goal(bankroll, goal, p) for bankroll in range(goal + 1)]
        rises, places = np.diff(np.array(stairs, float)), range(1, goal + 1)
        marks: list[Mark] = [
            Bars(places, stairs[:-1], 1, names=[], colour=tint(SKY, 0.4)),
            Bars(places, rises, 1, stairs[:-1], chances=rises, label="the step up from one counter fewer"),
        ]
        if goal == 3:
            steps = [high - low for low, high in pairwise(stairs)]
            marks.append(Labels(places, np.cumsum(rises) - rises / 2, steps, 9, bold=True, colour=WHITE))
        x = Axis("bankroll", -0.5, goal + 0.5, range(0, goal + 1, 5 if goal > 3 else 1))
        y = Axis("" if plots else "chance of the goal", 0, 1, [0, 0.5, 1], percent=True)
        plots.append(Plot(x, y, marks, heading))
    alt = "A fair coin has ten equal steps. With r = 2 the steps are 1/7, 2/7 and 4/7. On red, 10 of 20 is 25.9% up."
    return Chart("Against the odds, most of the climb is at the top of the stairs", *plots, alt=alt, height=310)


@explorer(
    stake=Slider("Stake", 1, lambda settings: settings["goal"] // 2, 1),
    bankroll=Slider("Bankroll", 1, lambda settings: settings["goal"] - 1, 50),
    goal=Slider("Goal", 10, 100, 100, step=10),
    name=Choice("Bet on", [*BETS, OWN]),
    own=Text("Your own bet", EXAMPLE),
)
def ruin(stake: int, bankroll: int, goal: int, name: str, own: str) -> View:
    """The chance of reaching a goal from each bankroll, at a chosen stake."""
    bet, remark = _chosen(name, own)
    chances, lengths = long_run.goal_curve(goal, bet, stake)
    chance, length = chances[bankroll], round(lengths[bankroll], 9)
    marks = [
        Line([0, goal], [0, 1], colour=GREY, dash="dotted", width=1.5, label="a fair coin, at any stake"),
        Line(range(goal + 1), chances, label="this game, at this stake"),
        Dots([bankroll], [chance], 10, colour=ORANGE, label="you"),
    ]
    staking = f"up to {stake}" if stake > 1 else "1"
    title = f"From {bankroll} to {goal} on {name}, staking {staking}: a chance of {_chance(chance)}"
    note = (
        f"Miss the goal, and you are ruined. A fair coin would give you {percent(Fraction(bankroll, goal))}. "
        f"The average number of bets is {number(length, 1)}. You never stake more than you have, or than you need."
    )
    if bet.outcomes[-1] != 1 or long_run.unit(bet) < 1:
        note += " Stakes are whole counters, and passing the goal counts as reaching it."
    x = Axis("starting bankroll", 0, goal * 1.01, whole=True)
    y = Axis("chance of reaching the goal", -0.03, 1.03, QUARTERS, percent=True)
    return View(Chart(title, Plot(x, y, marks), alt=note), note=note + remark)


def timid_to_bold() -> Content:
    """Doubling 50 counters on red, at five sizes of stake."""
    rows = []
    for stake in (1, 5, 10, 25, 50):
        game = (50 // stake, 100 // stake, RED)
        chance, bets = casino.reach_goal(*game), casino.expected_bets(*game)
        rows.append([stake, percent(chance), *(f"{float(x):.1f}" for x in (bets, stake * bets, 50 - 100 * chance))])
    header = ["Stake", "Chance of 100", "Average bets", "Average total staked", "Expected loss"]
    return table(header, rows, "From 50 counters to 100 on red: the fewer the bets, the better the chance")


def doubling_ladder() -> Content:
    """One round of doubling up with 63 counters."""
    rows = [[f"wins spin {k + 1}", 2**k - 1, 2**k, "+1", percent((1 - RED) ** k * RED)] for k in range(6)]
    rows.append(["loses all six", BANKROLL, "nothing left", signed(-BANKROLL), percent((1 - RED) ** 6)])
    header = ["The round", "Lost so far", "Next stake", "Gain", "Chance"]
    return table(header, rows, "Six ways to win 1 counter, and one way to lose 63", lit=[6], left=[0])


@cache
def _evenings(name: str, system: str) -> tuple[list[tuple[Die, Fraction]], np.ndarray]:
    """A system's exact history, and a simulated crowd's. Every system meets the same spins."""
    game = (SYSTEMS[system], BANKROLL, EVENING, EVEN_MONEY[name])
    return long_run.follow(*game), long_run.simulate_system(*game, CROWD, seed=11)


@explorer(bets=Slider("Bets", 20, EVENING, 40, pace=4), name=Choice("Bet on", list(EVEN_MONEY)))
def systems(bets: int, name: str) -> View:
    """Three betting systems side by side: different shapes, and the same share of the stakes lost."""
    # The first bar is for ruin alone, and an edge falls between the starting bankroll and a profit.
    edges = np.r_[-4, 1, 4:125:4] - 0.5
    middles = np.r_[-2.5, edges[2:] - 2]
    endings = [("ruined", middles < 0, INK), ("not ahead", (middles > 0) & (middles < BANKROLL), ORANGE)]
    endings.append(("ahead", middles > BANKROLL, SKY))
    bars, dots, rows = [], [], []
    for system in SYSTEMS:
        history, crowd = _evenings(name, system)
        end, staked = history[bets]
        bars.append(np.histogram(end.outcomes, edges, weights=[ways / end.total for ways in end.counts.values()])[0])
        dots.append(np.histogram(crowd[bets], edges)[0] / CROWD)
        loss = BANKROLL - end.mean
        chances = [percent(end.beats(BANKROLL)), percent(end.p(0))]
        heading = system.replace(" 1", "\N{NO-BREAK SPACE}1")
        rows.append([heading, *chances, f"{float(staked):.1f}", f"{float(loss):.2f}", percent(loss / staked, 2)])
    exact, simulated = np.array(bars), np.array(dots)
    scale = 0.92 / max(exact.max(), simulated.max())
    xs, floors = np.meshgrid(middles, -np.arange(len(SYSTEMS)))
    seen = simulated > 0
    bankrolls = np.tile(["0", *_ranges(edges[1:])], (len(SYSTEMS), 1))
    marks: list[Mark] = [Rule(x=BANKROLL + 0.5)]
    for label, at, colour in endings:
        places, chance, floor, names = (grid[:, at].ravel() for grid in (xs, exact, floors, bankrolls))
        marks.append(
            Bars(places, scale * chance, 3.4, floor, names=[*names], chances=chance, colour=colour, label=label)
        )
    players = f"{CROWD} simulated players"
    marks.append(Dots(xs[seen], (floors + scale * simulated)[seen], 4, hollow=True, colour=INK, label=players))
    x = Axis(f"bankroll, from a start of {BANKROLL}", -6, 108, [0, 20, 40, BANKROLL, 80, 100])
    plot = Plot(x, Axis("", -2.05, 1, {-row: system for row, system in enumerate(SYSTEMS)}), marks)
    edge = casino.edge(BETS[name])
    title = f"After {bets} bets, every system expects to lose {percent(edge, 2)} of what it staked"
    figures = ["", "Ahead", "Ruined", "Average total staked", "Expected loss", "Loss ÷ staked"]
    header, *lines = zip(figures, *rows, strict=True)  # A column for each system, so that it fits a phone.
    alt = "; ".join(f"{system}: ahead {ahead}, ruined {ruined}" for system, ahead, ruined, *_ in rows) + "."
    return View(Chart(title, plot, alt=alt, height=340), table(header, lines, left=[0]))
