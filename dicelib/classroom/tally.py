"""The class tally: every group's results, pooled and set against the exact chances."""

import csv
import io
import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from dicelib import DiceError, Die
from dicelib.display import Loaded
from dicelib.display.controls import Settings
from dicelib.engine.spreadsheets import text_cell
from dicelib.engine.wording import listed
from dicelib.explorers.fairness.roll_box import Choices, as_line, read_file
from dicelib.topics.rolls import UNNAMED, Rolls, die_to_read, group_key
from dicelib.topics.rolls.columns import SAVED_TALLY

RECOGNISABLE = 20  # Two groups hardly ever get the same counts from this many rolls.
MOST_NAMED = 20


@dataclass(frozen=True)
class Tally:
    """The dice that the class rolls, and the text that holds its results.

    >>> Tally("2d6", "Ana: 7 7 4\\nBen: 7=2 12=1").counts[7]
    4
    """

    dice: str = "2d6"
    text: str = ""
    choices: str = ""

    @cached_property
    def die(self) -> Die:
        return die_to_read(self.dice)

    @cached_property
    def rolls(self) -> Rolls:
        return Choices(self.choices).read(self.text, self.die, in_blocks=True)

    @cached_property
    def groups(self) -> dict[str, Counter[int]]:
        groups: dict[str, Counter[int]] = {}
        for name, counts in self.rolls.groups.items():
            groups.setdefault(name or UNNAMED, Counter()).update(counts)
        return groups

    @property
    def counts(self) -> dict[int, int]:
        return self.rolls.counts

    def gap(self, counts: Counter[int]) -> float:
        """The share of these rolls that would have to move to another bar to match the exact chances."""
        n, total = counts.total(), self.die.total
        return sum(abs(counts[face] / n - weight / total) for face, weight in self.die.counts.items()) / 2

    def gaps(self) -> list[tuple[int, float]]:
        """The number of rolls so far, and their gap, as each group joins the pool."""
        pool: Counter[int] = Counter()
        steps = []
        for counts in self.groups.values():
            pool.update(counts)
            steps.append((pool.total(), self.gap(pool)))
        return steps

    def usual_gap(self, rolls: float) -> float:
        """About how large the gap is, on average, after this many rolls of fair dice."""
        chances = [weight / self.die.total for weight in self.die.counts.values()]
        return sum(min(math.sqrt(p * (1 - p) / (2 * math.pi * rolls)), p * (1 - p)) for p in chances)

    def as_csv(self) -> str:
        """A row for each group and result. The byte-order mark keeps accents right in Excel."""
        out = io.StringIO()
        writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(SAVED_TALLY)
        for name, counts in self.groups.items():
            writer.writerows([text_cell(self.dice), text_cell(name), *item] for item in sorted(counts.items()))
        return "\ufeff" + out.getvalue()


def add_file(settings: Settings, file_name: str, content: bytes) -> Loaded:
    """Add a line for each group in a file. A bad file adds nothing, and a saved tally brings its own dice."""
    here = Tally(settings["dice"], settings["text"], settings["choices"])
    dice, text, rolls = read_file(content, here.dice)
    if dice != here.dice and here.text.strip():
        raise DiceError(f"That file has rolls of {dice}, not {here.dice}: press Start afresh to open it.")
    typed = here.text.rstrip("\n") + "\n" if here.text.strip() else ""
    if rolls.doubts:  # The table goes into the box as it is, where the tally will ask about it.
        return Loaded({"dice": dice, "text": f"{typed}{file_name}:\n{text}"}, "")
    rolls.check()
    in_box = {group_key(name): counts for name, counts in here.groups.items()} if typed else {}
    lines, repeated, changed = [], [], []
    for group, counts in rolls.groups.items():
        name = group or " ".join(PurePath(file_name).stem.split()) or "File"
        if rolls.is_saved_tally:  # Its groups are the ones in the box, though either may have moved on.
            known = in_box.get(group_key(name), Counter())
            is_renamed = counts.total() >= RECOGNISABLE and counts in in_box.values()
            if counts <= known or is_renamed:
                repeated.append(name)
            elif known <= counts:
                lines.append(as_line(name, counts - known))
            else:
                changed.append(name)
            continue
        label, copy = name, 1
        while in_box.get(group_key(label), counts) != counts:
            copy += 1
            label = f"{name} ({copy})"
        if group_key(label) in in_box:
            repeated.append(name)
        else:
            lines.append(as_line(label, counts))
    message = rolls.reading
    if repeated:
        message += f" Already here, and not counted again: {listed(repeated, last='and', most=MOST_NAMED)}."
    if changed:
        names = listed(changed, last="and", most=MOST_NAMED)
        message += f" Not added, because the box has other rolls under the same name: {names}."
        message += " To have both, change the name in the box and upload the file again."
    changes = {"dice": dice, "text": typed + "".join(lines)} if lines else {}
    return Loaded(changes, message, bool(changed or rolls.warnings))
