"""Chapter 19: playing well."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import compress

from dicelib.display import (
    Buttons,
    Chart,
    Choice,
    Diagram,
    Labels,
    Meter,
    Slider,
    Text,
    Toggle,
    View,
    bold,
    counted,
    explorer,
    listed,
    table,
)
from dicelib.display.controls import game_start
from dicelib.display.gestures import Gestures, Spot
from dicelib.display.pips import pipped_faces
from dicelib.display.style import BLUE, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.explorers.playing import pig_table
from dicelib.explorers.playing.boards import board_panel, short_board, turns_panel
from dicelib.explorers.playing.figures import insure_or_not, short_chain, three_rolls, utility_curve, when_to_hold
from dicelib.parsing.boards import read_hand, read_jumps
from dicelib.topics.playing import ladders, yahtzee
from dicelib.topics.playing.pig_match import Match

__all__ = ["edit_the_board", "play_pig", "which_to_keep"]
__all__ += ["insure_or_not", "short_board", "short_chain", "three_rolls", "utility_curve", "when_to_hold"]

BEST_FEW = 6
LETTERS = "ABCDE"  # of the five dice, from lowest to highest
KEEPS = {f"keep_{letter}": Toggle(f"Keep {letter}", letter in "ABD", compact=True) for letter in LETTERS}
ROLL, HOLD, NEW_GAME = "Roll", "Hold", "New game"


def _keep_in_words(kept: yahtzee.Hand) -> str:
    if len(kept) == yahtzee.DICE:
        return "all five"
    return listed(kept) or "nothing"


def _hand_panel(hand: yahtzee.Hand, keeping: Sequence[bool]) -> Diagram:
    """The dice in a row, with those that the reader keeps raised and shaded."""
    xs = [1.3 * place for place in range(len(hand))]
    faces = [(x, 0.2 if keep else 0, face) for x, keep, face in zip(xs, keeping, hand, strict=True)]
    captions = [f"{letter}: {'keep' if keep else 'roll'}" for letter, keep in zip(LETTERS, keeping, strict=True)]
    marks = [
        *pipped_faces(faces, 1, [tint(BLUE, 0.35) if keep else WHITE for keep in keeping]),
        Labels(xs, [-0.8] * len(hand), captions),
    ]
    taps = {Spot(x, -0.1, 1.24, 1.8): {name: not keep} for x, name, keep in zip(xs, KEEPS, keeping, strict=True)}
    return Diagram((-0.65, 5.85), (-1, 0.8), marks, gestures=Gestures("Tap a die to keep it, or to let it go.", taps))


@explorer(
    dice=Text("Your five dice", "1, 2, 2, 3, 6"),
    aim=Choice("You want", list(yahtzee.AIMS)),
    rerolls=Slider("Rerolls left", 1, 2, 2),
    every=Toggle("Show every choice"),
    **KEEPS,
)
def which_to_keep(dice: str, aim: str, rerolls: int, every: bool, **keeps: bool) -> View:
    """The reader's choice of dice to keep, among all the choices, ranked by what each is worth."""
    hand, keeping = read_hand(dice, yahtzee.DICE), [keeps[name] for name in KEEPS]
    yours = tuple(compress(hand, keeping))
    worths = dict(yahtzee.ranked_keeps(hand, rerolls, aim))
    best, top = next(iter(worths.items()))
    is_chance = aim != yahtzee.HIGH_TOTAL

    def written(worth: Fraction) -> str:
        return percent(worth) if is_chance else f"{float(worth):.2f}"

    def row(keep: yahtzee.Hand) -> list[object]:
        name = _keep_in_words(keep)
        meter = Meter(float(worths[keep] / top))
        return [bold(f"{name} (yours)") if keep == yours else name, written(worths[keep]), meter]

    shown = [keep for rank, keep in enumerate(worths) if every or rank < BEST_FEW or keep == yours]
    lit = [place for place, keep in enumerate(shown) if worths[keep] == top]
    measure = "chance" if is_chance else "expected total"
    if len(shown) == len(worths):
        caption = f"All {len(worths)} choices"
    else:
        caption = f"The best {BEST_FEW} of {len(worths)}" + (", and yours" if len(shown) > BEST_FEW else "")
    title = f"For {aim}, keeping {_keep_in_words(yours)} is worth {written(worths[yours])}"
    if worths[yours] == top:
        title += ", and nothing does better"
    else:
        title += f", but keeping {_keep_in_words(best)} is worth {written(top)}"
    alt = f"The dice A to E show {listed(hand)}, with {counted(rerolls, 'reroll')} left."
    note = f"Before the first roll of a turn, the {measure} is {written(yahtzee.plan(aim).value)}."
    if len(lit) > 1:
        note = f"The highlighted choices are equally good. {note}"
    chart = Chart(title, _hand_panel(hand, keeping), alt=alt, height=175)
    return View(chart, table(["keep", measure, ""], map(row, shown), caption, lit=lit, left=[0, 2]), note)


def _why(start: int, end: int, jumps: ladders.Jumps, turns: Mapping[int, float]) -> str:
    """What the reader's jump changes, given the board without it."""
    if start == end:
        return "Your jump starts and ends on the same square, so the board is unchanged."
    words = []
    if start in jumps:
        words.append(f"Your jump takes the place of the one from {start} to {jumps[start]}.")
    elif start in turns and end in turns:
        here, there = number(turns[start], 1), number(turns[end], 1)
        words.append(f"Without it, you expect {here} more turns from square {start}, and {there} from square {end}.")
    if end in jumps:
        words.append(f"A counter takes only one jump in a turn, so yours leaves it on {end}.")
    return " ".join(words)


@explorer(
    start=Slider("Your jump starts on", 1, ladders.FINISH - 1, 79),
    end=Slider("and ends on", 0, ladders.FINISH, 81),
    board=Text("The other jumps", ", ".join(f"{start}-{end}" for start, end in ladders.BOARD.items()), rows=2),
)
def edit_the_board(start: int, end: int, board: str) -> View:
    """Any board, and what one more snake or ladder does to the length of its game."""
    jumps = read_jumps(board, ladders.FINISH)
    extra = {} if start == end else {start: end}
    turns = ladders.turns_to_go(jumps)
    before, after = turns[0], ladders.turns_to_go(jumps | extra)[0]
    jump = f"{'ladder' if end > start else 'snake'} from {start} to {end}"
    if not extra:
        title = f"On this board a game lasts {before:,.2f} turns on average"
    elif f"{before:.2f}" == f"{after:.2f}":
        title = f"With your {jump}, the average game stays at {before:,.2f} turns"
    else:
        effect = "lengthens" if after > before else "shortens"
        title = f"Your {jump} {effect} the average game from {before:,.2f} to {after:,.2f} turns"
    note = _why(start, end, jumps, turns)
    alt = (
        f"A board with {counted(len(jumps | extra), 'jump')}, beside the expected turns to go from each square. {note}"
    )
    panels = board_panel(jumps, start, end), turns_panel(turns, extra)
    return View(Chart(title, *panels, alt=alt.strip(), height=440), note=note)


@explorer(
    goal=Choice("First to", [100, 50, 30]),
    presses=Buttons([ROLL, HOLD, NEW_GAME], start=(ROLL, ROLL, HOLD, ROLL)),
)
def play_pig(goal: int, presses: tuple[str, ...]) -> View:
    """The reader plays Pig against the best strategy, and each of their choices is judged."""
    start = game_start(presses, NEW_GAME)
    match = Match(goal, seed=f"pig {goal} {start - 1}" if start else f"pig {goal}")
    for press in presses[start:]:
        match.move(hold=press == HOLD)
    panels = pig_table.scores_panel(match), pig_table.history_panel(match)
    chart = Chart(pig_table.headline(match), *panels, alt=pig_table.in_words(match), height=320)
    return View(chart, pig_table.verdicts(match), pig_table.report(match))
