"""Chapter 9: Penney's game."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product

import numpy as np

from dicelib.display import (
    Axis,
    Bars,
    Buttons,
    Cell,
    Chart,
    Choice,
    Coin,
    Content,
    Diagram,
    Labels,
    LineBreak,
    Lines,
    Mark,
    Meter,
    Plot,
    Polygons,
    Slider,
    Text,
    View,
    bold,
    circle,
    counted,
    curve,
    explorer,
    grid,
    joined,
    listed,
    paragraph,
    table,
)
from dicelib.display.controls import Settings, game_start
from dicelib.display.geometry import Point
from dicelib.display.gestures import Gestures, Spot
from dicelib.display.graphs import arrow_tags, discs, tiles
from dicelib.display.style import BLUE, GREEN, GREY, INK, ORANGE, PALE, WHITE, tint
from dicelib.engine.formatting import extreme_percent, number, percent
from dicelib.parsing.coins import read_pattern, read_rivals
from dicelib.topics import penney
from dicelib.topics.penney_cards import card_races

GAMES = {"Flip once": 0, "Finish the game": 1, "Play 20 games": 20}
RESTART = "Start again"
MOST_COINS = 18  # in a row
LONGEST_PLAYED = 6  # Any game that can be played can also be scored by Conway's rule.
AS_CARDS = str.maketrans("HT", "RB")
RADIUS = 0.3  # of a state, when neighbours are a little over 1 apart


def _coins(flips: str, colour: str = GREY) -> Content:
    """A coin for each flip. Any colour but grey picks them out."""
    return joined(*(Coin(flip, colour, lit=colour != GREY) for flip in flips))


def _game_row(game: int, flips: str, yours: str, mine: str) -> tuple[int, str, Content]:
    """One game, with the winning pattern picked out."""
    winner = next((pattern for pattern in (yours, mine) if flips.endswith(pattern)), "")
    result, colour = {yours: ("you", ORANGE), mine: ("the book", BLUE), "": ("nobody yet", GREY)}[winner]
    before = flips[-MOST_COINS:].removesuffix(winner)
    return game, result, joined("… " if len(flips) > MOST_COINS else "", _coins(before), _coins(winner, colour))


def _still_needed(flips: str, yours: str, mine: str) -> str:
    """A sentence about the fewest flips with which each player could win from here."""
    moves, state = penney.moves([yours, mine]), ""
    for flip in flips:
        state = moves[state][flip]
    routes = {state: ""}
    for _ in moves:  # Each round reaches the states that are one more flip away.
        for start, route in list(routes.items()):
            for flip, end in moves.get(start, {}).items():
                routes.setdefault(end, route + flip)
    players = (("You", yours), ("The book", mine))
    return " ".join(
        f"{who} would win with {routes[pattern]} next." if pattern in routes else f"{who} can no longer win this game."
        for who, pattern in players
    )


@explorer(typed=Text("Your pattern", "HTH"), presses=Buttons([*GAMES, RESTART], start=("Play 20 games",)))
def play_the_book(typed: str, presses: tuple[str, ...]) -> View:
    """The reader names a pattern, the book replies, and the coin is flipped."""
    yours = read_pattern(typed, LONGEST_PLAYED)
    (mine, *_), chance = penney.best_replies(yours)
    finished: list[str] = []
    flips = ""
    for index in range(game_start(presses, RESTART), len(presses)):
        luck, goal = random.Random(f"{yours} {index} {presses[index]}"), len(finished) + GAMES[presses[index]]
        while True:
            flips += luck.choice("HT")
            if flips.endswith((yours, mine)):
                finished, flips = [*finished, flips], ""
            if len(finished) >= goal:
                break
    wins = [sum(game.endswith(pattern) for game in finished) for pattern in (yours, mine)]
    players = zip(("You", "The book"), (yours, mine), wins, (ORANGE, BLUE), strict=True)
    rows = [
        (who, _coins(pattern, colour), won, Meter(won / max(*wins, 10), colour, 300))
        for who, pattern, won, colour in players
    ]
    games = [(number, game) for number, game in enumerate([*finished, flips], 1) if game]
    latest = [_game_row(number, game, yours, mine) for number, game in games[:-6:-1]]
    history = table(["Game", "Winner", "Flips"], latest, left=[1, 2]) if games else paragraph("Press a button to flip.")
    scores = table(["Player", "Pattern", "Wins", ""], rows, left=[0, 1, 3])
    odds = f"{chance.numerator} : {chance.denominator - chance.numerator}"
    forecast = paragraph(f"In each game the odds for the book are {odds}, a chance of {percent(chance)}.")
    return View(content=joined(scores, forecast, history), note=_still_needed(flips, yours, mine))


def ambush() -> Content:
    """Four runs of flips up to the first HHH, and the THH that comes just before it."""
    runs = ["HHH", "THHH", "HTTHHH", "THTHTTHHH"]
    rows = []
    for run in runs:
        cells = [Cell(flip, faint=True) for flip in run]
        if "THH" in run:
            cells[-4:-1] = [Cell(flip, BLUE, 0.45, bold=True, ring=True) for flip in "THH"]
        else:
            cells = [Cell(flip, ORANGE, 0.5, bold=True) for flip in run]
        rows.append(cells)
    left = ["THH wins" if "THH" in run else "HHH wins" for run in runs]
    return grid(rows, left=left, title="Unless HHH comes at once, THH gets there a flip earlier", size=36)


def _clear_path(start: Point, end: Point, obstacles: Sequence[Point], bends: Sequence[float]) -> np.ndarray:
    """The arrow with the first of these bends that clears the obstacles, or else the one that does best."""

    def room(path: np.ndarray) -> float:
        gaps = [np.hypot(*(path - place).T).min() for place in obstacles if place not in (start, end)]
        return min([*gaps, RADIUS + 0.13]) - max(abs(path[:, 1]).max() - 1.55, 0)

    return max((curve(start, end, bend, RADIUS + 0.04) for bend in bends), key=room)


@lru_cache(64)
def _state_layout(*rivals: str) -> tuple[dict[str, Point], list[Mark]]:
    """Where each state goes, with the first pattern's own states above the second's, and the arrows between them."""
    moves = penney.moves(rivals)
    places = {}
    for state in [*moves, *rivals]:
        height = 0.8 if rivals[0].startswith(state) else -0.8
        is_shared = all(pattern.startswith(state) for pattern in rivals)
        places[state] = (1.5 * len(state), 0.0 if is_shared else height)
    outwards = {state: -1 if places[state][1] < 0 else 1 for state in moves if state in moves[state].values()}
    loops = {state: (places[state][0], places[state][1] + 0.45 * way) for state, way in outwards.items()}
    paths: dict[str, list[np.ndarray]] = {"H": [], "T": []}
    for state, targets in moves.items():
        for side, target in targets.items():
            if target == state:
                ring = np.roll(circle(0, 0, 0.22)[:-1], -36, axis=0)[7:-6] * (1, outwards[state])
                paths[side].append(ring + loops[state])
                continue
            bends = [0.0, -0.1, 0.1, -0.18, 0.18, -0.26, 0.26, -0.34, 0.34]
            if len(target) <= len(state) and state in moves.get(target, {}).values():  # There is an arrow back.
                bends = [0.25, -0.25] if places[state][1] <= 0 or len(target) == len(state) else [-0.25, 0.25]
            paths[side].append(_clear_path(places[state], places[target], [*places.values(), *loops.values()], bends))
    marks: list[Mark] = [
        Lines(paths["H"], True, colour=INK, width=1.3),
        Lines(paths["T"], True, colour=GREY, width=1.3),
    ]
    for side in "HT":
        marks += arrow_tags(paths[side], [side] * len(paths[side]), (0.17, 0.18), 0.4)
    return places, marks


def _named(places: Mapping[str, Point]) -> dict[str, Point]:
    return {state or "start": place for state, place in places.items()}


@explorer(
    flips=Slider("Flips so far", 0, 30, 6, pace=1.5), yours=Text("Your pattern", "HTH"), mine=Text("My pattern", "HHT")
)
def state_diagram(flips: int, yours: str, mine: str) -> View:
    """The chance of being in each state, flowing along the arrows as the coin is flipped."""
    yours, mine = read_rivals(yours, mine, 4)
    moves, (places, arrows) = penney.moves([mine, yours]), _state_layout(mine, yours)
    chances = dict.fromkeys(places, 0.0) | {"": 1.0}  # Halves of halves are exact as floats.
    for _ in range(flips):
        before, chances = chances, dict.fromkeys(places, 0.0)
        for state, side in product(places, "HT"):
            chances[moves[state][side] if state in moves else state] += before[state] / 2
    colours = {mine: BLUE, yours: ORANGE}
    fills = [tint(colours.get(state, GREY), 0.6 * chance**0.5) for state, chance in chances.items()]
    xs, ys = zip(*places.values(), strict=True)
    shown = [_whole_percent(chance) for chance in chances.values()]
    ends = [places[mine], places[yours]]
    marks = [
        *arrows,
        *discs(_named(places), fills, RADIUS, lift=6),
        Polygons([circle(x, y, RADIUS) for x, y in ends], edge=[BLUE, ORANGE], width=2.5, colour="none"),
        Labels(xs, ys, shown, 9, nudge=(0, -7)),
        Labels([x + 0.42 for x, _ in ends], [y for _, y in ends], ["I win", "you win"], align="left"),
    ]
    so_far = f"{percent(chances[mine])} of games and you have won {percent(chances[yours])}"
    final = penney.race(mine, yours)
    alt = "; ".join(f"{state or 'start'} holds {text}" for state, text in zip(places, shown, strict=True)) + "."
    picture = Diagram((-0.4, max(xs) + 1.1), (-1.6, 1.6), marks)
    return View(
        Chart(f"After {counted(flips, 'flip')}, I have won {so_far}", picture, alt=alt, height=370),
        note=f"In the end {mine} wins with a chance of {final.first}, and {yours} with a chance of {final.second}.",
    )


def two_waits() -> Chart:
    """The state diagrams for waiting for HT and for HH."""
    panels, waits = [], {pattern: penney.waiting_time(pattern) for pattern in ("HT", "HH")}
    for pattern, wait in waits.items():
        places, arrows = _state_layout(pattern)
        marks = [*arrows, *discs(_named(places), [WHITE, WHITE, tint(BLUE, 0.35)], RADIUS)]
        panels.append(Diagram((-0.45, 3.45), (-0.6, 0.8), marks, f"Waiting for {pattern}: {wait} flips on average"))
    alt = f"After a head, HT never goes back, but HH may. The mean waits are {waits['HT']} and {waits['HH']} flips."
    return Chart(
        "After the wrong flip, HT keeps its first head, but HH goes back to the start", *panels, alt=alt, height=220
    )


def gamblers() -> Content:
    """What each gambler holds after each flip of a wait for HTH."""
    pattern, flips = "HTH", "THHTH"
    rows = []
    for arrival in range(len(flips)):
        row = [Cell() for _ in flips]
        for bet, place in enumerate(range(arrival, min(arrival + len(pattern), len(flips)))):
            if flips[place] != pattern[bet]:
                row[place] = Cell("out", faint=True)
                break
            last = place == len(flips) - 1
            row[place] = Cell(2 ** (bet + 1), BLUE, 0.45 if last else 0.15, bold=last, ring=last)
        rows.append(row)
    left = [f"gambler {number}" for number in range(1, len(flips) + 1)]
    title = f"When {pattern} appears, the gamblers hold {penney.waiting_time(pattern)} tokens between them"
    return grid(rows, list(flips), left, "flip", title, size=40)


def _sliding(ending: str, beginning: str, steps: int, top: float) -> list[Mark]:
    """One pattern sliding to the right under another, a row for each step, with the overlaps that match lit."""
    letters = {(column, top - 1.1): letter for column, letter in enumerate(ending)}
    fills, inks = [PALE] * len(ending), [INK] * len(ending)
    shifts = range(max(len(ending) - len(beginning), 0), len(ending))[:steps]
    points = [2 ** (len(ending) - shift) if beginning.startswith(ending[shift:]) else 0 for shift in shifts]
    ys = [top - 2.1 - row for row in range(len(points))]
    for y, shift, point in zip(ys, shifts, points, strict=True):
        for column, letter in enumerate(beginning, shift):
            letters[column, y], under = letter, column < len(ending)
            fills.append(tint(GREEN, 0.45) if point and under else WHITE)
            inks.append(INK if under else GREY)
    done = steps >= min(len(ending), len(beginning))
    heading = f"S({ending}, {beginning})" + (f" = {sum(points)}" if done else f": {sum(points)} so far")
    margin = len(ending) + len(beginning) - 0.8
    scores = [f"scores {point}" if point else "no match" for point in points]
    return [
        *tiles(letters, fills, (0.92, 0.92), PALE, colour=inks),
        Labels([-0.45], [top], [heading], align="left", bold=True),
        Labels([margin] * len(ys), ys, scores, 9, "left", colour=[INK if point else GREY for point in points] or INK),
    ]


def _most_steps(settings: Settings) -> int:
    return max(len(read_pattern(settings[name], LONGEST_PLAYED)) for name in "ab")


@explorer(
    steps=Slider("Steps shown", 0, _most_steps, 3, stays_finished=True, pace=0.7),
    a=Text("Pattern A", "HTH"),
    b=Text("Pattern B", "HHT"),
)
def overlaps(steps: int, a: str, b: str) -> View:
    """Conway's four scores, found by sliding each pattern under itself and under the other."""
    a, b = read_rivals(a, b, LONGEST_PLAYED)
    longest = max(len(a), len(b))
    down = longest + 2.7
    panels = []
    for ending, rival in ((a, b), (b, a)):
        marks = [*_sliding(ending, ending, steps, 0), *_sliding(ending, rival, steps, -down)]
        panels.append(Diagram((-0.6, 2 * longest + 3), (1 - 2 * down, 0.5), marks))
    aa, ab, bb, ba = (penney.score(*pair) for pair in ((a, a), (a, b), (b, b), (b, a)))
    result = penney.race(a, b)
    if steps < longest:
        title = "Slide each pattern along, and score the overlaps that match"
        note = "Move the slider for the next step."
    elif a in b or b in a:
        short, long = sorted((a, b), key=len)
        title = f"{short} is inside {long}, so {long} can never finish first"
        note = f"{short} always finishes before {long} can."
        if result.tie:
            note = f"They finish on the same flip with a chance of {result.tie}. Otherwise {short} wins."
    else:
        title = f"The odds for {b} against {a} are {aa - ab} : {bb - ba}"
        note = f"B gets {aa} − {ab} = {aa - ab} and A gets {bb} − {ba} = {bb - ba}. "
        note += f"So {b} wins with a chance of {result.second}, or {percent(result.second)}."
    alt = f"With A = {a} and B = {b}, the scores are S(A, A) = {aa}, S(A, B) = {ab}, S(B, B) = {bb} and S(B, A) = {ba}."
    return View(Chart(title, *panels, alt=alt, height=max(380, 72 * longest)), note=note)


def _pattern_count(settings: Settings) -> int:
    return 2 ** settings["length"]


def _whole_percent(p: Fraction | float) -> str:
    return extreme_percent(p, 0) or percent(p, 0)


def _race_cell(result: penney.Race | None, best: Fraction) -> Cell:
    if result is None or result.tie:
        return Cell("–" if result else "", faint=True)
    p, is_best = result.first, result.first == best > 0
    text = _whole_percent(p).removesuffix("%")
    return Cell(text, BLUE if p > 0.5 else ORANGE, 1.3 * abs(float(p) - 0.5), bold=is_best, ring=is_best)


def _one_game(yours: str, mine: str, result: penney.Race | None, p_heads: Fraction) -> Content:
    """One cell of the table in words, with Conway's working."""
    players = bold(f"Your {yours} against my {mine}. ")
    if result is None:
        return paragraph(players, "We may not choose the same pattern.")
    if result.tie:
        return paragraph(players, "Neither can appear with this coin, so the game never ends.")
    if p_heads in (0, 1):
        return paragraph(players, f"Only {mine if result.first else yours} can appear with this coin, so it wins.")
    pairs = (yours, yours), (yours, mine), (mine, mine), (mine, yours)
    aa, ab, bb, ba = (number(penney.score(*pair, p_heads), 2) for pair in pairs)
    are = "are" if p_heads == penney.FAIR else "are about"
    odds = f"By Conway's rule the odds for me {are} ({aa} − {ab}) : ({bb} − {ba}), "
    return paragraph(players, f"{odds}so I win {percent(result.first)} of games.")


@explorer(
    heads=Slider("Heads, %", 0, 100, 50, step=5),
    length=Slider("Pattern length", 2, 4, 3),
    row=Slider("Your row", 1, _pattern_count, 3),
    column=Slider("My column", 1, _pattern_count, 2),
)
def heat_map(heads: int, length: int, row: int, column: int) -> View:
    """Every reply's chance against every opening, with the best in each row ringed, and one game worked out."""
    p_heads = Fraction(heads, 100)
    races, names = penney.table(length, p_heads), penney.patterns(length)
    bests = {opening: penney.strongest(replies)[1] for opening, replies in races.items()}
    rows = [[_race_cell(replies.get(reply), bests[opening]) for reply in names] for opening, replies in races.items()]
    rows[row - 1][column - 1].chosen = True
    yours, mine = names[row - 1], names[column - 1]
    openings, risk = penney.safest(races)
    are = "openings are" if len(openings) > 1 else "opening is"
    note = f"The best replies in each row are ringed. Your safest {are} {listed(openings, last='and')}, "
    note += f"where my best reply wins {percent(risk)} of games."
    if heads in (0, 100):
        note += " A dash marks a game that never ends."
    # Four flips across the top of 16 columns would be too wide, so they are written in two lines.
    top = [joined(name[:2], LineBreak(), name[2:]) if length == 4 else name for name in races]
    title = "My chance of winning, in %, with your pattern down the side and mine along the top"
    taps = {Spot(x, y): {"row": y + 1, "column": x + 1} for y, x in product(range(len(names)), repeat=2)}
    gestures = Gestures("Tap a cell to see that game worked out.", taps)
    games = grid(rows, top, names, title=title, size=44 if length < 4 else 24, gestures=gestures)
    return View(content=games, note=joined(_one_game(yours, mine, races[yours].get(mine), p_heads), note))


def best_reply_circle() -> Chart:
    """An arrow to each pattern of three flips from its best reply."""
    places: dict[str, Point] = {"THH": (-1, 1), "HHT": (1, 1), "HTT": (1, -1), "TTH": (-1, -1)}
    places |= {"HHH": (-3, 1), "HTH": (3, 1), "TTT": (3, -1), "THT": (-3, -1)}
    replies = {pattern: penney.best_replies(pattern) for pattern in places}
    paths = [curve(places[best[0]], places[pattern], gap=0.42) for pattern, (best, _) in replies.items()]
    marks = [
        Lines(paths[:4], True, width=2.6),
        Lines(paths[4:], True, colour=GREY, width=1.5),
        *arrow_tags(paths, [str(chance) for _, chance in replies.values()], (0.4, 0.26), 0.45),
        *discs(places, [tint(BLUE, 0.3)] * 4 + [WHITE] * 4, 0.36),
    ]
    alt = "; ".join(f"{best[0]} beats {pattern} with chance {p}" for pattern, (best, p) in replies.items()) + "."
    title = "Every pattern is beaten, and four of them beat each other in a circle"
    return Chart(title, Diagram((-3.5, 3.5), (-1.45, 1.45), marks), alt=alt, height=290)


@lru_cache(16)
def _every_pack(mine: str, yours: str, tricks: bool) -> list[penney.Race]:
    return card_races(mine, yours, 26, tricks)


@explorer(
    cards=Slider("Cards in the pack", 4, 52, 52, step=2),
    yours=Choice("Your colours", {name.translate(AS_CARDS): name for name in penney.patterns(3)}, "HHT"),
)
def cards_against_coin(cards: int, yours: str) -> View:
    """The same two patterns with a coin, with cards to the first trick, and with cards to the end of the pack."""
    mine = penney.best_replies(yours)[0][0]
    games = {
        "a coin": penney.race(mine, yours),
        "cards, first trick": _every_pack(mine, yours, False)[cards // 2],
        "cards, most tricks": _every_pack(mine, yours, True)[cards // 2],
    }
    rows = np.array([2, 1, 0])
    wins, losses, ties = np.array([*games.values()], float).T
    parts = [("I win", wins, 0 * wins, BLUE), ("a tie", ties, wins, PALE), ("you win", losses, wins + ties, ORANGE)]
    marks: list[Mark] = [
        Bars(rows, widths, 0.5, base, sideways=True, colour=colour, label=label)
        for label, widths, base, colour in parts
    ]
    words = [
        f"I win {percent(game.first)}, tie {percent(game.tie) if not 0 < game.tie < 1e-4 else 'under 0.01%'}, "
        f"you win {percent(game.second)}"
        for game in games.values()
    ]
    marks.append(Labels([0] * 3, rows + 0.42, words, 9.5, "left"))
    y = Axis("", -0.4, 2.7, dict(zip([2, 1, 0], games, strict=True)))
    pair = f"{mine.translate(AS_CARDS)} takes more tricks than your {yours.translate(AS_CARDS)}"
    title = f"With {cards} cards, my {pair} in {percent(wins[2])} of games"
    alt = " ".join(f"With {name}: {text}." for name, text in zip(games, words, strict=True))
    return View(Chart(title, Plot(Axis("chance", 0, 1.02, percent=True), y, marks), alt=alt, height=330))
