"""Chapter 17: how long must I wait?"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from itertools import accumulate

from dicelib import Die
from dicelib.display import (
    Axis,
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
    Polygons,
    Rule,
    Slider,
    Steps,
    View,
    box,
    chance_axis,
    counted,
    explorer,
    listed,
    round_up,
    table,
    totals_axis,
)
from dicelib.display.diagrams import Branch, tree
from dicelib.display.panels import QUARTERS
from dicelib.display.pips import pipped_faces
from dicelib.display.style import BLUE, GREY, INK, ORANGE, PALE, WHITE, tint
from dicelib.engine.formatting import number, percent
from dicelib.topics import waiting

SIX = Fraction(1, 6)
MOST_WAITS, NEW_ROLLS = 300, "Roll afresh"
BUY_BUTTONS, FILL, NEW_ALBUM = {"Buy 1": 1, "Buy 5": 5}, "Fill it", "New album"
ALBUM_COLUMNS = {6: 3, 12: 4, 20: 5, 50: 10}
MOST_PEOPLE, NEW_ROOM = 80, "New room"
DATES = [date(2001, 1, 1) + timedelta(days) for days in range(waiting.DAYS)]  # any year but a leap year
# The chances that two people share a birthday, and that somebody shares yours, in rooms of each size.
ROOM_SIZES = range(1, MOST_PEOPLE + 1)
ANY_MATCH = [float(1 - waiting.all_different(people)) for people in ROOM_SIZES]
YOUR_MATCH = [float(1 - waiting.longer_than(people - 1, Fraction(1, waiting.DAYS))) for people in ROOM_SIZES]
TRIES = (5, 6, 8, 10, 15, 20, 30, 50, 100, 200, 500, 1000)
MOST_LISTED = 12  # earlier results, in a note
FILLED = tint(BLUE, 0.55)


def first_six() -> Chart:
    """A tree that grows only where the six has not come."""
    branches: list[Branch] = []
    for roll in (3, 2, 1):
        stop = Branch("six", SIX, end=waiting.geometric(roll, SIX), lit=True)
        go_on = Branch("no six", 1 - SIX, branches) if branches else Branch("no six", 1 - SIX, end="roll on")
        branches = [stop, go_on]
    return tree("Only one path stops at each roll", branches, ["roll 1", "roll 2", "roll 3", "path"])


def _roll_waits(sides: int, waits: int, seed: int) -> list[list[int]]:
    """The rolls of each wait for a die's highest face."""
    luck = random.Random(seed)
    finished = []
    for _ in range(waits):
        rolls: list[int] = []
        while sides not in rolls[-1:]:
            rolls.append(luck.randint(1, sides))
        finished.append(rolls)
    return finished


def _pile(lengths: Sequence[int], waits: int, sides: int) -> Plot:
    """The first few waits, on axes that have room for them all."""
    places = range(1, max(lengths) + 1)
    pile, latest = Counter(lengths[:waits]), lengths[waits - 1]
    p = Fraction(1, sides)
    expected = [waits * float(waiting.geometric(k, p)) for k in places]
    top = round_up(max(*Counter(lengths).values(), MOST_WAITS / sides))
    marks = [
        Bars(places, [pile[k] for k in places], colour=FILLED),
        Line(places, expected, colour=INK, width=1.3, label="expected frequency"),
        Dots([latest], [pile[latest] + 0.03 * top], 8, "v", colour=ORANGE, label="latest wait"),
    ]
    x = Axis("length of the wait, in rolls", 0, max(lengths) + 1, [1, *range(sides, places.stop, sides)])
    return Plot(x, Axis("waits", 0, top, whole=True), marks, "The pile", share=1.5)


@explorer(
    waits=Slider("Waits", 1, MOST_WAITS, MOST_WAITS, pace=12),
    sides=Choice("Waiting for", {f"a {sides} on a d{sides}": sides for sides in (4, 6, 10, 20)}, 6),
    presses=Buttons([NEW_ROLLS], keep=True),
)
def waits_pile_up(waits: int, sides: int, presses: tuple[str, ...]) -> View:
    """Many waits for one face, sorted by length, beside their mean so far."""
    rolls = _roll_waits(sides, MOST_WAITS, seed=1 + len(presses))
    lengths = [len(wait) for wait in rolls]
    so_far = lengths[:waits]
    means = [total / done for done, total in enumerate(accumulate(lengths), 1)]
    marks = [
        Rule(y=sides),
        Line(range(1, waits + 1), means[:waits]),
        Dots([waits], [means[waits - 1]], colour=BLUE),
    ]
    y = Axis("rolls for each wait", 0, round_up(max(*means, 1.5 * sides)))
    average = Plot(Axis("waits so far", -6, MOST_WAITS + 6, whole=True), y, marks, "The mean so far")
    title = f"After {counted(waits, 'wait')} for a {sides}, the mean is {number(means[waits - 1], 2)}"
    note = (
        f"The rolls of the latest wait: {listed(rolls[waits - 1])}. The longest wait so far took "
        f"{counted(max(so_far), 'roll')}, and {counted(so_far.count(1), 'wait')} took only one."
    )
    return View(Chart(title, _pile(lengths, waits, sides), average, alt=f"{title}. {note}"), note=note)


def cut_at_the_sixes() -> Chart:
    """One run of rolls, with a new line begun after every six."""
    waits = _roll_waits(6, 5, seed=11)
    lengths, rows = [len(wait) for wait in waits], range(0, -len(waits), -1)
    faces = [(place, row, face) for row, wait in zip(rows, waits, strict=True) for place, face in enumerate(wait)]
    marks = [
        *pipped_faces(faces, 0.85, [tint(ORANGE, 0.6) if face == 6 else WHITE for _, _, face in faces]),
        Labels([-0.8] * len(waits), rows, [counted(length, "roll") for length in lengths], align="right"),
    ]
    title = f"{sum(lengths)} rolls with {len(waits)} sixes make {len(waits)} waits"
    alt = f"Rows of dice, each ending in its only six. Their lengths are {listed(lengths, last='and')}."
    return Chart(title, Diagram((-2.4, max(lengths)), (0.4 - len(waits), 0.6), marks), alt=alt, height=260)


def no_memory() -> Chart:
    """The waits that outlast three rolls have the same shape as all the waits."""
    failed, rolls = 3, range(1, 16)
    chances = [waiting.geometric(k, SIX) for k in rolls]
    before = [
        Bars(rolls[:failed], chances[:failed], hollow=True, colour=GREY),
        Labels(rolls[:failed], [chance / 2 for chance in chances[:failed]], ["×"] * failed, 14),
        Bars(rolls[failed:], chances[failed:]),
    ]
    after = [Bars(rolls[failed:], [chance / waiting.longer_than(failed, SIX) for chance in chances[failed:]])]
    x = Axis("roll that brings the first six", 0.3, rolls[-1] + 0.7, rolls[::failed])
    return Chart(
        "After three failures, the same staircase starts again from roll 4",
        Plot(x, chance_axis(1 / 6), before, "Cross out three rolls"),
        Plot(x, chance_axis(1 / 6, "chance, given three failures"), after, "Scale up what is left"),
        alt=f"At first, rolls 1, 2 and 3 have chances of {listed(map(percent, chances[:failed]), last='and')}. Given "
        "that those three fail, rolls 4, 5 and 6 have the very same chances.",
        height=300,
    )


@dataclass
class Album:
    kinds: int
    bought: list[int] = field(default_factory=list)
    copies: Counter[int] = field(default_factory=Counter)
    waits: list[int] = field(default_factory=list)  # the packets that each new sticker took

    @property
    def is_full(self) -> bool:
        return len(self.copies) == self.kinds

    @property
    def swaps_in_a_row(self) -> int:
        return len(self.bought) - sum(self.waits)

    def buy(self, luck: random.Random) -> None:
        sticker = luck.randint(1, self.kinds)
        if sticker not in self.copies:
            self.waits.append(self.swaps_in_a_row + 1)
        self.bought.append(sticker)
        self.copies[sticker] += 1


def _collect(kinds: int, presses: Sequence[str]) -> list[Album]:
    """Every album that has been begun. Nobody buys stickers for a full one."""
    luck = random.Random(32)  # With this seed the reader begins one sticker short, as the chapter says.
    albums = [Album(kinds)]
    for press in presses:
        album = albums[-1]
        if press == NEW_ALBUM:
            albums.append(Album(kinds))
        elif press == FILL:
            while not album.is_full:
                album.buy(luck)
        else:
            for _ in range(BUY_BUTTONS[press]):
                if not album.is_full:
                    album.buy(luck)
    return albums


def _album_page(album: Album) -> Diagram:
    columns, stickers = ALBUM_COLUMNS[album.kinds], range(1, album.kinds + 1)
    xs = [(sticker - 1) % columns for sticker in stickers]
    ys = [-1.3 * ((sticker - 1) // columns) for sticker in stickers]
    copies = [album.copies[sticker] for sticker in stickers]
    colours = [FILLED if held else WHITE for held in copies]
    if album.bought:
        colours[album.bought[-1] - 1] = ORANGE
    size = 8 + 18 / columns
    marks = [
        Polygons([box(x, y, 0.88, 1.18) for x, y in zip(xs, ys, strict=True)], edge=GREY, colour=colours),
        Labels(xs, [y + 0.22 for y in ys], stickers, size, bold=True),
        Labels(xs, [y - 0.28 for y in ys], [f"×{held}" if held else "" for held in copies], size - 2.5),
    ]
    return Diagram((-0.55, columns - 0.45), (ys[-1] - 0.7, 0.7), marks, "Your album, with the copies of each")


def _album_waits(album: Album) -> Plot:
    places, means = range(1, album.kinds + 1), waiting.sticker_waits(album.kinds)
    found = len(album.waits)
    marks: list[Mark] = [Bars(places[:found], album.waits, colour=FILLED, label="your wait")]
    if album.swaps_in_a_row:
        marks.append(Bars([found + 1], [album.swaps_in_a_row], colour=PALE, label="still waiting"))
    marks.append(Dots(places, means, 6 if album.kinds <= 20 else 3, colour=INK, label="mean wait"))
    y = Axis("packets", 0, round_up(max(album.kinds, album.swaps_in_a_row, *album.waits)), whole=True)
    ticks = places if album.kinds <= 12 else None
    x = Axis("new stickers, in the order found", 0.3, album.kinds + 0.7, ticks, whole=True)
    return Plot(x, y, marks, "The wait for each new sticker")


@explorer(
    kinds=Choice("Album", {f"{kinds} stickers": kinds for kinds in ALBUM_COLUMNS}),
    presses=Buttons([*BUY_BUTTONS, FILL, NEW_ALBUM], start=("Buy 5", "Buy 5")),
)
def sticker_album(kinds: int, presses: tuple[str, ...]) -> View:
    """The reader buys packets of one sticker, and the wait for each new one is set beside its mean."""
    albums = _collect(kinds, presses)
    album = albums[-1]
    packets, missing = counted(len(album.bought), "packet"), kinds - len(album.copies)
    if album.is_full:
        title = f"The album is full after {packets}"
        note = f"On average, an album of this size takes {number(sum(waiting.sticker_waits(kinds)), 1)} packets."
    else:
        title = f"After {packets}, you have {len(album.copies)} of the {kinds} stickers"
        note = f"The next packet holds a new sticker with a chance of {missing}/{kinds}."
    if album.bought:
        note = f"The latest sticker was number {album.bought[-1]}. {note}"
    totals = [len(each.bought) for each in albums if each.is_full]
    if len(totals) > 1:
        note += (
            f" Your {len(totals)} full albums took from {min(totals)} to {max(totals)} packets, "
            f"with a mean of {number(Fraction(sum(totals), len(totals)), 1)}."
        )
    alt = f"{title}. {note}"
    if album.waits:
        alt += f" The waits for new stickers were {listed(album.waits)}."
    return View(Chart(title, _album_page(album), _album_waits(album), alt=alt), note=note)


def _birthdays(room: int) -> list[date]:
    """The birthday of everyone in the queue for a room. It is long enough to be sure of a match."""
    return random.Random(14 + room).choices(DATES, k=waiting.DAYS + 1)


def _calendar(birthdays: Sequence[date]) -> Plot:
    people = Counter(birthdays)

    def places(dates: Sequence[date]) -> tuple[list[int], list[int]]:
        return [each.day for each in dates], [-each.month for each in dates]

    marks = [
        Dots(*places(DATES), 2.5, colour=tint(GREY, 0.6)),
        Dots(*places([day for day in people if people[day] == 1]), 6, label="one birthday"),
        Dots(*places([day for day in people if people[day] > 1]), 13, "*", colour=ORANGE, label="shared"),
    ]
    months = Axis("", -12.7, -0.3, {-first.month: f"{first:%b}" for first in DATES if first.day == 1})
    return Plot(Axis("day of the month", 0, 32, (1, 10, 20, 31)), months, marks, "This room", share=1.2)


@explorer(people=Slider("People", 1, MOST_PEOPLE, 30, pace=3), presses=Buttons([NEW_ROOM], keep=True))
def birthday_room(people: int, presses: tuple[str, ...]) -> View:
    """A room fills one person at a time, beside the chance of a match in any room of its size."""
    birthdays = _birthdays(len(presses))[:people]
    match = waiting.first_repeat(birthdays)
    if match:
        shared = birthdays[match - 1]
        note = f"In this room, person {match} made the first match, on {shared.day} {shared:%B}."
    else:
        note = "In this room there is no match yet."
    note += f" There {'is' if people == 2 else 'are'} {counted(math.comb(people, 2), 'pair')} of people."
    earlier = [waiting.first_repeat(_birthdays(room)) for room in range(len(presses))[-MOST_LISTED:]]
    if earlier:
        note += f" People needed for a match in earlier rooms: {listed(earlier)}."
    marks = [
        Line(ROOM_SIZES, ANY_MATCH, colour=INK, label="any two share"),
        Line(ROOM_SIZES, YOUR_MATCH, colour=GREY, dash="dashed", label="someone shares yours"),
        Dots([people] * 2, [ANY_MATCH[people - 1], YOUR_MATCH[people - 1]], 7, "D", colour=INK),
    ]
    y = Axis("chance", -0.03, 1.03, QUARTERS, percent=True)
    curve = Plot(
        Axis("people, counting you", -1, MOST_PEOPLE + 2, range(0, MOST_PEOPLE + 1, 20)), y, marks, "All rooms"
    )
    chance = percent(ANY_MATCH[people - 1])
    title = f"With {counted(people, 'person', 'people')}, the chance of a shared birthday is {chance}"
    return View(Chart(title, _calendar(birthdays), curve, alt=f"{title}. {note}", height=370), note=note)


@explorer(
    tries=Steps("Tries", TRIES, 6),
    mean=Choice("Mean successes", {number(mean): mean for mean in (0.5, 1, 2, 3, 4)}, 1),
)
def rare_events(tries: int, mean: float) -> View:
    """More and more tries, each less likely to succeed, turn the binomial distribution into Poisson's."""

    def binomial(k: int, n: int) -> float:
        return math.comb(n, k) * (mean / n) ** k * (1 - mean / n) ** (n - k)

    counts = range(int(5 + 2 * mean))
    exact = [binomial(k, tries) for k in counts]
    limit = [waiting.poisson(k, mean) for k in counts]
    marks = [
        Bars(counts, exact, colour=FILLED, label="binomial"),
        Dots(counts, limit, 7, colour=INK, label="Poisson"),
    ]
    tallest = max(*limit, *(binomial(k, TRIES[0]) for k in counts))
    plot = Plot(
        totals_axis(0, counts[-1], "number of successes"), Axis("chance", 0, 1.12 * tallest, percent=True), marks
    )
    difference = max(abs(a - b) for a, b in zip(exact, limit, strict=True))
    note = f"The largest difference between a bar and its dot is {number(100 * difference, 2)} percentage points."
    rows = [["binomial", *map(percent, exact[:5])], ["Poisson", *map(percent, limit[:5])]]
    title = f"{tries:,} tries, each with a chance of {Fraction(mean) / tries}"
    alt = f"{title}. The chances of 0 to 4 successes are {listed(rows[0][1:], last='and')}. {note}"
    return View(Chart(title, plot, alt=alt, height=300), table(["successes", *range(5)], rows, left=[0]), note)


def horse_kicks() -> Chart:
    """Real counts beside the frequencies that Poisson's law expects."""
    records = waiting.HORSE_KICKS
    deaths, mean = range(len(records)), Die(dict(enumerate(records))).mean
    expected = [sum(records) * waiting.poisson(k, mean) for k in deaths]
    tops = [max(pair) for pair in zip(records, expected, strict=True)]
    marks = [
        Bars(deaths, records, 0.6, colour=FILLED, label="counted"),
        Dots(deaths, expected, 7, colour=INK, label="expected by Poisson's law"),
        Labels(deaths, tops, records, valign="bottom", nudge=(0, 6), colour=BLUE, bold=True),
    ]
    plot = Plot(totals_axis(0, deaths[-1], "deaths in one corps in one year"), Axis("records", 0, 130), marks)
    alt = (
        f"From 0 to {deaths[-1]} deaths were recorded {listed(records, last='and')} times. Poisson's law expects "
        f"{listed((number(times, 1) for times in expected), last='and')}."
    )
    return Chart("Deaths by horse kick follow Poisson's law closely", plot, alt=alt, height=300)
