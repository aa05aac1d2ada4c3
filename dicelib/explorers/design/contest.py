"""An opposed roll: the attacker's lead as bars, and what each rule for ties makes of it."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dicelib import DiceError, Die
from dicelib.display import Bars, Chart, Labels, Line, Plot, View, bold, chance_axis, table, totals_axis, true_minus
from dicelib.display.style import BLUE, GREY, ORANGE, PALE
from dicelib.engine import limits
from dicelib.engine.comparison import chances
from dicelib.engine.errors import TooLargeError
from dicelib.engine.formatting import percent
from dicelib.engine.spreadsheets import table_csv
from dicelib.engine.summary import bulk
from dicelib.explorers.design.bench import files, reading_of, rounded
from dicelib.parsing.pastes import name_and_notation
from dicelib.parsing.pools import read_dice
from dicelib.parsing.workbench import MOST_OUTCOMES, MOST_STEPS, read_roll
from dicelib.topics import design

BONUSES = range(-4, 5)
TOTALS, PAIRS, SURVIVORS = METHODS = ("totals", "dice in pairs", "best die after cancelling")
LEADS = {
    TOTALS: "attacker's total less defender's",
    PAIRS: "pairs won less pairs lost",
    SURVIVORS: "attacker's best die less defender's",
}
RULES = {
    TOTALS: "",
    PAIRS: "Highest meets highest, and so on down. Tied pairs and spare dice count for neither side, "
    "and the bonus is a number of pairs.",
    SURVIVORS: "Equal faces cancel one for one, and a side with no die left scores 0.",
}
TIE_COLOURS = dict(zip(design.TIE_RULES, (ORANGE, BLUE, PALE), strict=True))


class Contest(NamedTuple):
    leads: np.ndarray  # the attacker's roll less the defender's, without the thin tails
    heights: np.ndarray
    wins: dict[str, dict[int, Fraction]]  # by rule for ties, and then by bonus
    readings: tuple[str, str]


def _lead(attacker: str, defender: str, method: str) -> tuple[Die, tuple[str, str]]:
    """The attacker's lead, and both rolls in words."""
    if method == TOTALS:
        attack, defence = read_roll(attacker, "The attacker"), read_roll(defender, "The defender")
        return attack - defence, (reading_of(attack), reading_of(defence))
    (ours, our_words), (theirs, their_words) = read_dice(attacker, "The attacker"), read_dice(defender, "The defender")
    lead = design.lead_in_pairs if method == PAIRS else design.lead_after_cancelling
    return lead(ours, theirs), (our_words, their_words)


@lru_cache(maxsize=8)
def _contest(attacker: str, defender: str, method: str) -> Contest:
    try:
        with limits.budget(3 * MOST_STEPS):  # for each side, and for the contest
            lead, readings = _lead(attacker, defender, method)
            if len(lead.outcomes) > MOST_OUTCOMES:
                raise limits.too_large("has too many outcomes")
    except TooLargeError:
        raise DiceError("This contest is too heavy to work out as you type: use fewer dice or sides.") from None
    if any(result.denominator > 1 for result in lead.outcomes):
        raise DiceError("These rolls must give whole numbers: divide with // to round down.")
    if len(lead.outcomes) == 1:
        raise DiceError("Nothing is left to chance here: give at least one side some dice, such as 2d6.")
    with_bonus = {bonus: lead + bonus for bonus in BONUSES}
    wins = {rule: {b: design.contest(die, rule) for b, die in with_bonus.items()} for rule in design.TIE_RULES}
    shown = slice(*bulk(lead.counts, 2_000))
    return Contest(np.array(lead.outcomes[shown], float), np.array(chances(lead)[shown]), wins, readings)


def contest_view(attacker: str, defender: str, bonus: int, ties: str, method: str) -> View:
    leads, heights, wins, readings = _contest(name_and_notation(attacker)[1], name_and_notation(defender)[1], method)
    ahead, at_least_level, _ = (wins[rule][bonus] for rule in design.TIE_RULES)
    xs, level = leads + bonus, leads == -bonus
    low, high = min(leads[0] + BONUSES[0], -1), max(leads[-1] + BONUSES[-1], 1)
    width, up = max(0.8, (high - low) / 400), chance_axis(1.2 * heights.max())
    above = 1.08 * heights.max()  # where the tie's label is clear of every bar
    tie = percent(at_least_level - ahead)
    marks = [
        Bars(xs[xs < 0], heights[xs < 0], width, colour=ORANGE, label="defender wins"),
        Bars(xs[xs > 0], heights[xs > 0], width, colour=BLUE, label="attacker wins"),
        Bars(xs[level], heights[level], width, colour=TIE_COLOURS[ties]),
        Line([0, 0], [heights[level].sum(), above], colour=GREY, width=1),
        Labels([0], [above], [f"tie {tie}"], bold=True, valign="bottom", nudge=(0, 2)),
    ]
    chart = Chart(
        f"If ties {ties}, the attacker's chance is {percent(wins[ties][bonus])}",
        Plot(totals_axis(low, high, LEADS[method]), up, marks),
        alt=f"Attacker ahead {percent(ahead)}, tie {tie}, behind {percent(1 - at_least_level)}.",
        height=290,
    )
    rows = [
        [f"Ties {rule}", *(bold(rounded(p)) if (rule, b) == (ties, bonus) else rounded(p) for b, p in row.items())]
        for rule, row in wins.items()
    ]
    header = ["Attacker's bonus", *(true_minus(f"{b:+}") if b else "0" for b in BONUSES)]
    columns = [header[0], *(f"Ties {rule}" for rule in wins), "Attacker", "Defender", "Compared by"]
    lines: list[list[str | int | Fraction]] = [
        [b, *(row[b] for row in wins.values()), *readings, method] for b in BONUSES
    ]
    words = f"Attacker: {readings[0]}. Defender: {readings[1]}. {RULES[method]}"
    return View(
        chart,
        table(header, rows, lit=[design.TIE_RULES.index(ties)], left=[0]),
        note=f"The table gives the attacker's chance. {words}".strip(),
        downloads=files("contest", lambda: table_csv(columns, lines), chart),
    )
