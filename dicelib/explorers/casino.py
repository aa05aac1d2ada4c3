"""Chapter 10: expected value and the house edge."""

from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np

from dicelib import DiceError, Die, d
from dicelib.display import (
    Axis,
    Bars,
    Cell,
    Chart,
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
    Steps,
    Text,
    View,
    box,
    counted,
    explorer,
    grid,
    joined,
    side_by_side,
    table,
)
from dicelib.display.gestures import Drag, Gestures, Slide, Spot
from dicelib.display.panels import QUARTERS
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, SKY, WHITE, tint
from dicelib.display.throws import CUBE, THROW_BUTTONS, Faces, Handful, pile_plot, piled, tray
from dicelib.engine.formatting import number, percent
from dicelib.parsing.bets import HIGHEST_PAYOUT, write_bet
from dicelib.parsing.numbers import read_integers
from dicelib.topics import casino

FACES = range(1, 7)
WAYS = casino.TWO_DICE.counts
LEFT, RIGHT = tint(SKY, 0.8), tint(ORANGE, 0.75)  # of the pivot
BEAM_DICE = {
    "Prize die: 1, 1, 1, 2, 3, 10": Die([1, 1, 1, 2, 3, 10]),
    "An ordinary die": d(6),
    "Two dice added": casino.TWO_DICE,
    "Jackpot die: 0, 0, 0, 0, 0, 12": Die({0: 5, 12: 1}),
    "Hollow die: 1, 1, 2, 9, 10, 10": Die([1, 1, 2, 9, 10, 10]),
}


def _halves(low: int, high: int) -> dict[str, Fraction]:
    """Slider positions from low / 2 to high / 2."""
    return {number(Fraction(k, 2)): Fraction(k, 2) for k in range(low, high + 1)}


PAYOUTS = _halves(1, 20) | {str(k): Fraction(k) for k in range(11, HIGHEST_PAYOUT + 1)}


def _verdict(edge: Fraction) -> str:
    if edge == 0:
        return "the bet is fair"
    return f"the {'house' if edge > 0 else 'player'} has an edge of {percent(abs(edge), 2)}"


def _pulls_end_to_end(left: list[Fraction], right: list[Fraction]) -> list[Mark]:
    """The blocks' pulls as two bars under the beam, drawn so that the longer fills the width."""
    unit = 10.4 / float(max(sum(left), sum(right)))
    marks: list[Mark] = []
    for y, side, pulls, colour in ((-1.65, "left", left, LEFT), (-2.25, "right", right, RIGHT)):
        widths = unit * np.array(pulls, float)
        middles = 2.1 + widths.cumsum() - widths / 2
        names = [number(pull) if width > 0.5 else "" for pull, width in zip(pulls, widths, strict=True)]
        marks += [
            Polygons([box(x, y, width, 0.48) for x, width in zip(middles, widths, strict=True)], WHITE, colour=colour),
            Labels([0.7, *middles], [y] * (len(pulls) + 1), [f"{side} pulls {number(sum(pulls))}", *names]),
        ]
    return marks


@explorer(pivot=Steps("Pivot", _halves(0, 24), Fraction(2)), die=Choice("Die", BEAM_DICE))
def balance_beam(pivot: Fraction, die: Die) -> View:
    """One block for each way, on a beam that tips unless the pivot is at the mean."""
    x, angle = float(pivot), 0.085 * np.tanh(float(pivot - die.mean))
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])

    def tipped(points: object) -> np.ndarray:
        return np.subtract(np.asarray(points), (x, 0)) @ turn + (x, 0)

    tall = min(0.9, 2.4 / max(die.counts.values()))
    blocks = [(value, 0.5 + tall * (k + 0.5)) for value, ways in die.counts.items() for k in range(ways)]
    pulls = [value - pivot for value, _ in blocks]
    left, right = [-pull for pull in pulls if pull < 0], [pull for pull in pulls if pull > 0]
    fills = [LEFT if pull < 0 else RIGHT if pull > 0 else PALE for pull in pulls]
    places, scale = tipped(blocks), tipped([(value, 0.25) for value in range(13)])
    marks = [
        Polygons([[(x, 0), (x - 0.45, -1.1), (x + 0.45, -1.1)], tipped(box(6, 0.25, 13, 0.5))], colour=[GREY, INK]),
        Lines([[(-0.5, -1.1), (12.5, -1.1)]], colour=GREY, width=1),
        Labels(scale[:, 0], scale[:, 1], range(13), bold=True, colour=WHITE),
        Polygons([tipped(box(value, y, 0.9, tall)) for value, y in blocks], WHITE, 1.5, colour=fills),
        Labels(places[:, 0], places[:, 1], [number(abs(pull)) for pull in pulls], 13 if tall > 0.6 else 9),
        *_pulls_end_to_end(left, right),
    ]
    title = f"The beam balances at {number(pivot)}, which is the expected value"
    if pivot != die.mean:
        title = f"With the pivot at {number(pivot)}, the beam tips to the {'left' if pivot > die.mean else 'right'}"
    alt = f"The pulls add up to {number(sum(left))} on the left and {number(sum(right))} on the right."
    drag = Drag(Spot(x, -0.5, 3, 2), Slide("pivot", 0.5), handle=(x, -0.7))
    gestures = Gestures("Drag the pivot along the beam.", drags=[drag])
    chart = Chart(title, Diagram((-0.65, 12.65), (-2.55, 3.25), marks, gestures=gestures), alt=alt, height=376)
    return View(chart, note="The number on each block is its pull, which is its distance from the pivot.")


def _settled_rolls(pays: dict[int, int]) -> Diagram:
    """The grid of 36 rolls, each with its total and the counters that lie there once the bet is settled."""
    cells = [(1.8 * a, -b, a + b) for a, b in product(FACES, repeat=2)]
    stakes, winners = np.array([(x - 0.1, y) for x, y, _ in cells]), np.array([total in pays for *_, total in cells])
    kept, lost = stakes[winners], stakes[~winners]
    paid = [
        # A big payout is a fan of overlapping counters.
        (x + 0.28 + k * min(0.34, 0.42 / max(pays[total] - 1, 1)), y)
        for x, y, total in cells
        for k in range(pays.get(total, 0))
    ]
    fills = [tint(SKY, 0.22) if total in pays else WHITE for *_, total in cells]
    marks = [
        Polygons([box(x, y, 1.8, 1) for x, y, _ in cells], PALE, colour=fills),
        Labels([x - 0.58 for x, *_ in cells], [y for _, y, _ in cells], [total for *_, total in cells]),
        Dots(lost[:, 0], lost[:, 1], 9, hollow=True, colour=GREY, label="stake lost"),
        Dots(kept[:, 0], kept[:, 1], 10, label="stake given back"),
        Polygons([box(x, y, 0.32, 0.36) for x, y in paid], WHITE, colour=ORANGE, label="paid by the house"),
    ]
    return Diagram((0.85, 11.75), (-6.55, -0.45), marks, share=1.9)


def _house_accounts(lost: int, paid: int) -> Diagram:
    """A ring for each stake that the house collects, filled by each counter that it pays out."""
    xs, ys = np.arange(max(lost, paid)) % 5, -(np.arange(max(lost, paid)) // 5)
    result = f"It keeps {lost - paid}" if lost > paid else f"It is {paid - lost} short"
    if lost == paid:
        result = "It is level"
    marks = [
        Dots(xs[:lost], ys[:lost], 24, hollow=True, colour=GREY),
        Dots(xs[:paid], ys[:paid], 13, "s", colour=ORANGE),
        Labels([2], [1.3], [f"The house collects {lost}\nand pays out {paid}"]),
        Labels([2], [ys[-1] - 0.95], [result], bold=True),
    ]
    return Diagram((-0.6, 4.6), (-5.2, 1.8), marks)


@explorer(twelve=Slider("The 12 pays", 1, 5, 2), two=Slider("The 2 pays", 1, 5, 2))
def field_bet(twelve: int, two: int) -> View:
    """What the field bet returns on each of the 36 rolls, as counters and as a table."""
    pays = casino.field_pays(two, twelve)
    returns = {total: pays.get(total, -1) + 1 for total in WAYS}
    won, back = sum(WAYS[total] for total in pays), sum(WAYS[total] * returns[total] for total in WAYS)
    rows: list[list[object]] = [
        [*WAYS.values(), Cell(36, bold=True)],
        [*(pays.get(total, Cell("loses", faint=True)) for total in WAYS), ""],
        [*returns.values(), ""],
        [*(Cell(WAYS[t] * returns[t], SKY if t in pays else None) for t in WAYS), Cell(back, bold=True, ring=True)],
    ]
    title = f"Stake 36 counters and get back {back}: {_verdict(casino.edge(casino.field(two, twelve)))}"
    alt = f"{36 - won} rolls lose. The other {won} give back their stakes and pay {back - won} more counters."
    sums = grid(rows, [*WAYS, "sum"], ["ways", "pays", "returns", "ways × returns"], "total", size=34)
    return View(Chart(title, _settled_rolls(pays), _house_accounts(36 - won, back - won), alt=alt, height=330), sums)


def _field_gain(faces: Faces) -> int:
    return casino.field_pays().get(sum(faces), -1)


def _standing(gain: int) -> str:
    return f"{counted(abs(gain), 'counter')} {'up' if gain > 0 else 'down'}" if gain else "level"


@explorer(presses=THROW_BUTTONS)
def play_the_field(presses: tuple[str, ...]) -> View:
    """A counter on the field at every roll, with the 2 and the 12 paying double."""
    bet, pile = casino.field(), piled(Handful((CUBE, CUBE), _field_gain), presses)
    names = {-1: "lose 1", 1: "win 1", 2: "win 2"}
    title = f"You win {percent(bet.at_least(1))} of your bets on the field"
    plot, note = pile_plot(pile, bet, "result of a bet, in counters", list(names.values()), noun="bet")
    caption = ""
    if pile.size:
        gain = sum(result * times for result, times in pile.counts.items())
        title = f"After {counted(pile.size, 'bet')} you are {_standing(gain)}"
        caption = f"{sum(pile.faces)}: you {names[pile.recent[-1]]}"
        note = f"The expected loss on {counted(pile.size, 'bet')} is {number(-bet.mean * pile.size, 2)}. {note}"
    alt = ", ".join(f"{name}: {percent(bet.p(result))}" for result, name in names.items())
    panels = tray(pile, (4, 5), caption), plot
    return View(Chart(title, *panels, alt=f"The chances are {alt}. {pile.in_words}", height=310), note=note)


def chuck_a_luck_rolls() -> Content:
    """The 216 rolls of three dice, with what each pays a bet on the 6."""
    looks = [Cell(), Cell(1, SKY), Cell(2, ORANGE, 0.55, bold=True), Cell(3, ORANGE, 0.9, bold=True, ring=True)]
    layers = []
    for third in FACES:
        sixes = [[(a, b, third).count(6) for b in FACES] for a in FACES]
        wins = sum(count > 0 for row in sixes for count in row)
        layers.append(
            grid([[looks[n] for n in row] for row in sixes], title=f"Third die is {third}: {wins} wins", size=22)
        )
    return joined(side_by_side(*layers[:3]), LineBreak(), side_by_side(*layers[3:]))


def odds_and_payouts() -> Content:
    """Four one-roll bets, each paid a little less than its true odds."""
    bets = {"7": ([7], 4), "2, 3 or 12": ([2, 3, 12], 7), "11": ([11], 15), "12": ([12], 30)}
    rows = []
    for name, (totals, pays) in bets.items():
        p = casino.TWO_DICE.p(totals)
        edge = casino.edge(casino.wager(p, pays))
        rows.append(
            [name, f"{36 * p} of 36", f"{casino.true_odds(p)}:1", f"{pays}:1", f"{edge * 36}/36", percent(edge)]
        )
    header = ["Wins on", "Ways", "True odds against", "Pays", "House keeps", "Edge"]
    return table(header, rows, "Every payout falls short of the true odds", left=[0])


def pass_line_square() -> Chart:
    """A column for each first roll, as wide as its chance, and shaded up to the chance of winning from there."""
    wins = [casino.pass_after(total).p(1) for total in WAYS]
    widths = list(WAYS.values())
    middles = (np.cumsum(widths) - np.divide(widths, 2)).tolist()
    columns = list(zip(middles, widths, map(float, wins), strict=True))
    inside = [(x, p / 2, str(win)) for (x, _, p), win in zip(columns, wins, strict=True) if win]
    xs, ys, texts = zip(*inside, strict=True)
    marks = [
        Polygons([box(x, p / 2, width, p) for x, width, p in columns], WHITE, 1.5, label="the pass line wins"),
        Polygons([box(x, (1 + p) / 2, w, 1 - p) for x, w, p in columns], WHITE, 1.5, colour=PALE, label="it loses"),
        Labels(xs, ys, texts, 11, bold=True, colour=WHITE),
    ]
    x = Axis("first roll (each column is as wide as its ways)", 0, 36, dict(zip(middles, map(str, WAYS), strict=True)))
    chance = casino.pass_line().p(1)
    return Chart(
        f"The pass line wins on {percent(chance, 2)} of the area: just under half",
        Plot(x, Axis("chance of winning from there", 0, 1, QUARTERS, percent=True), marks),
        alt=f"After first rolls of 2 to 12 the chances are {', '.join(map(str, wins))}. In all, {chance}.",
    )


def waiting_bets() -> Content:
    """Craps bets that stay on the table until they are settled, each paid a little less than its true odds."""
    bets = {f"Place {n} or {14 - n}": (WAYS[n], casino.place(n)) for n in (6, 5, 4)}
    bets |= {f"Hard {n} or {14 - n}": (1, casino.hardway(n)) for n in (6, 4)}
    rows = []
    for name, (wins, bet) in bets.items():
        pays = Fraction(bet.outcomes[-1])
        fair = casino.true_odds(bet.p(pays))
        ratios = [f"{odds.numerator}:{odds.denominator}" for odds in (fair, pays)]
        rows.append([name, wins, wins * fair, *ratios, percent(casino.edge(bet), 2)])
    header = ["Bet", "Rolls that win", "Rolls that lose", "True odds against", "Pays", "Edge"]
    return table(header, rows, "Count only the rolls that settle a bet, and you have its true odds", left=[0])


@cache
def _edges() -> list[tuple[str, str, Fraction]]:
    """The game, name and edge of each bet, from the highest edge down."""
    games = {
        "craps": {
            "Pass line": casino.pass_line(),
            "Don't pass": casino.dont_pass(),
            **{f"Place {n} or {14 - n}": casino.place(n) for n in (4, 5, 6)},
            **{f"Hard {n} or {14 - n}": casino.hardway(n) for n in (4, 6)},
            "Field": casino.field(),
            "Field, 12 pays 3": casino.field(twelve=3),
            "Next roll is 7": casino.one_roll({7: 4}),
            "Next roll is 2, 3 or 12": casino.one_roll({2: 7, 3: 7, 12: 7}),
            "Next roll is 11": casino.one_roll({11: 15}),
            "Next roll is 12": casino.one_roll({12: 30}),
        },
        "three dice": {
            "Chuck-a-luck": casino.chuck_a_luck(),
            "Sic bo, small or big": casino.sic_bo_small(),
            "Sic bo, a named triple": casino.wager(Fraction(1, 216), 180),
        },
        "roulette": {
            "Roulette, one zero": casino.roulette(zeros=1),
            "Roulette, two zeros": casino.roulette(),
            "Roulette, five pockets": casino.roulette(5),
        },
    }
    bets = [(game, name, casino.edge(bet)) for game, named in games.items() for name, bet in named.items()]
    return sorted(bets, key=lambda row: -row[2])


@explorer(
    multiple=Slider("Odds, × line bet", 1, 10, 2),
    game=Choice("Pick out", {"every game": "", "craps": "craps", "three dice": "three dice", "roulette": "roulette"}),
)
def league_table(multiple: int, game: str) -> View:
    """Every bet of the chapter, ranked by its edge."""
    backed = {"Pass line with odds": False, "Don't pass with odds": True}
    bets = _edges() + [("craps", name, casino.edge_with_odds(multiple, dont)) for name, dont in backed.items()]
    games, names, edges = zip(*bets, strict=True)
    picked = [row for row, own in enumerate(games) if game in ("", own)]
    rows = range(len(bets))
    colours = [PALE] * len(bets)
    for row in picked:
        colours[row] = ORANGE if names[row] in backed else BLUE
    marks = [
        Bars(rows, [0.185] * len(bets), 0.74, sideways=True, names=[], colour=tint(PALE, 0.35)),
        Bars(rows, edges, 0.74, sideways=True, colour=colours),
        Labels(edges, rows, [percent(edge, 2) for edge in edges], 9, "left", nudge=(4, 0)),
    ]
    x = Axis("house edge: the expected loss, as a share of the stake", 0, 0.185, [0, 0.05, 0.1, 0.15], percent=True)
    plot = Plot(x, Axis("", -0.7, len(bets) - 0.3, dict(enumerate(names))), marks)
    worst, best = picked[0], picked[-1]
    title = f"The house keeps from {percent(edges[best], 2)} to {percent(edges[worst], 2)} of these stakes"
    note = (
        f"A pass line bet of 100 counters loses {number(100 * casino.edge(casino.pass_line()), 2)} on average. "
        f"With {100 * multiple:,} more on the odds it loses just the same, out of a larger stake."
    )
    alt = "; ".join(f"{names[row]}: {percent(edges[row], 2)}" for row in reversed(picked)) + "."
    return View(Chart(title, plot, alt=alt, height=450), note=note)


def _edge_by_payout(won: int, lost: int, pays: Fraction, aim: Fraction) -> Plot:
    """The edge at each payout, for a bet that wins and loses on so many rolls."""
    # The axis reaches past the true odds, and so holds still while the payout moves.
    reach = next(end for end in (8.5, 20.5, HIGHEST_PAYOUT + 0.5) if end > lost / won + 1)
    payouts = np.array([payout for payout in PAYOUTS.values() if payout < reach], float)
    edge = float(lost - won * pays) / 36
    x, y = min(float(pays), reach - 0.5), min(max(edge, -0.28), 0.38)
    marker = "o"
    if y != edge:  # Off the chart, the dot becomes an arrowhead.
        marker = "^" if edge > 0 else "v"
    elif x != pays:
        marker = "v"
    band = box(reach / 2, float(aim), reach, 0.02)
    marks = [
        Polygons([band], colour=tint(GREEN, 0.45), label="within 1 point of the target"),
        Rule(y=0, dash="solid"),
        Line([0, reach], [lost / 36, (lost - reach * won) / 36], colour=GREY, width=1.3),
        Dots(payouts, (lost - payouts * won) / 36, 5, hollow=True, colour=GREY),
        Dots([x], [y], 10, marker, colour=INK),
    ]
    edges = Axis("house edge", -0.3, 0.4, [-0.2, 0, 0.2, 0.4], percent=True)
    return Plot(Axis("pays, to 1", 0, reach), edges, marks, share=1.7)


@explorer(
    pays=Steps("Pays, to 1", PAYOUTS, Fraction(3)),
    target=Slider("Target edge, %", 0, 20, 5),
    wins=Text("Wins on", "5, 9"),
    pushes=Text("Stake back on", "", placeholder="no totals"),
)
def bet_designer(pays: Fraction, target: int, wins: str, pushes: str) -> View:
    """A one-roll bet of the reader's own, against a target edge."""
    winning = set(read_integers(wins, "winning total"))
    pushing = set(read_integers(pushes, "total")) if pushes.strip() else set()
    if winning & pushing:
        raise DiceError(f"The total {min(winning & pushing)} is in both boxes: take it out of one.")
    payouts = dict.fromkeys(pushing, Fraction(0)) | dict.fromkeys(winning, pays)
    edge = casino.edge(casino.one_roll(payouts))
    won, pushed = (sum(WAYS[total] for total in totals) for totals in (winning, pushing))
    lost, aim = 36 - won - pushed, Fraction(target, 100)

    rolls = list(product(FACES, repeat=2))
    squares: list[Mark] = []
    looks = [("wins", winning, SKY), ("stake back", pushing, tint(ORANGE, 0.4))]
    for label, totals, colour in [*looks, ("", set(WAYS) - winning - pushing, WHITE)]:
        shapes = [box(a, -b) for a, b in rolls if a + b in totals]
        squares.append(Polygons(shapes, PALE, colour=colour, label=label))
    squares.append(Labels([a for a, _ in rolls], [-b for _, b in rolls], [a + b for a, b in rolls]))
    sums = (
        f"In 36 rolls the house collects {counted(lost, 'stake')} and pays out {won} × {number(pays)} = "
        f"{number(won * pays)}."
    )
    advice = "That is on target."
    if abs(edge - aim) > Fraction(1, 100):
        advice = f"To reach {target}%, be {'more' if edge > aim else 'less'} generous."
    title = f"Paying {number(pays)} to 1 on {counted(won, 'roll')}, {_verdict(edge)}"
    chart = Chart(title, Diagram((0.4, 6.6), (-6.6, -0.4), squares), _edge_by_payout(won, lost, pays, aim), alt=sums)
    return View(chart, note=f"{sums} {advice} To play it in chapter 11, copy this: {write_bet(payouts)}")
