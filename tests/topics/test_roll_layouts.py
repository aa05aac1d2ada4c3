"""Random rolls, kept as teachers and gamers keep them. Each is read rightly, or a question offers the right reading."""

import random
import re
from collections import Counter

import pytest

from dicelib import DiceError
from dicelib.topics.rolls import read_rolls

LAYOUTS = {}


def layout(name, text, groups="a", may_ask=False):
    """`text` is a function of Ana's rolls, Ben's rolls and the faces. `groups` says whose rolls it holds."""
    LAYOUTS[name] = text, groups, may_ask


def log(header, row, groups="a", may_ask=False):
    """A row for each roll r: n numbers it within its group, and i within the file."""

    def text(a, b, faces):
        rolls = [("Ana", 1, n, r) for n, r in enumerate(a, 1)]
        if groups != "a":
            rolls += [("Ben", 2, n, r) for n, r in enumerate(b, 1)]
        rows = [
            row.format(
                r=r, n=n, i=i, z=i - 1, who=who, g=g, week=n // 9 + 1, total=r + 3, s=len(faces), other=b[n - 1],
                first=who if n == 1 else "", hit="hit" if r > 3 else "miss", minute=f"{i % 60:02}",
                skill=["Stealth", "Arcana"][n % 2],
            )
            for i, (who, g, n, r) in enumerate(rolls, 1)
        ]  # fmt: skip
        return "\n".join([header, *rows])

    layout(f"{header} / {row}", text, groups, may_ask)


def counts(header, row, groups="a", may_ask=False, footer=""):
    """A row for each face f, with Ana's count a and Ben's count b."""

    def text(a, b, faces):
        rows = [
            row.format(
                f=f, a=a.count(f), b=b.count(f), both=(a + b).count(f), share=a.count(f) / len(a), fx=f * a.count(f),
                marks="|" * a.count(f), upto=sum(r <= f for r in a), e=len(a) // len(faces),
            )
            for f in faces
        ]  # fmt: skip
        return "\n".join([header, *rows, footer.format(n=len(a), both=2 * len(a))])

    layout(f"{header} / {row} / {footer}", text, groups, may_ask)


def row(*cells, sep=","):
    return sep.join(str(x) for cell in cells for x in ([cell] if isinstance(cell, str | int) else cell)) + "\n"


def tally(rolls, faces):
    return [rolls.count(face) for face in faces]


def columns(header, *sets, sep=","):
    return header + "\n" + "".join(row(*cells, sep=sep) for cells in zip(*sets, strict=True))


log("Week,Roll", "{week},{r}")
log("Week,Face", "{week},{r}")
log("Woche,Wurf", "{week},{r}")
log("Roll,Lesson", "{r},{week}")
log("Roll,Result", "{i},{r}")
log("Throw,Score", "{i},{r}")
log("Roll #,Number rolled", "{i},{r}")
log("Result,Roll", "{r},{i}")
log("No.,Die", "{i},{r}")
log("n,x", "{i},{r}", may_ask=True)
log("Lesson,Lucky", "{week},{r}", may_ask=True)
log("Sitting,Lucky", "{week},{r}", may_ask=True)
log("Count,Roll", "{i},{r}", may_ask=True)
log(",roll", "{z},{r}")
log('"","x"', '"{i}",{r}')
log("", "{i}) {r}")
log("", "Roll {i}: {r}")
log("", "Trial {i}: {r}")
log("", "Roll {i},{r}")
log("", "10:{minute},{r}")
log("", "2026-05-04 10:{minute}:00;{r}")
log("Date,Roll", "4/5/2026,{r}")
log("When,Roll", '"May 4, 2026",{r}')
log("Timestamp,What did you roll?", "5/4/2026 10:{minute}:07,{r}")
log("Timestamp,Your name,What did you roll?", "5/4/2026 10:{minute}:07,{who},{r}", "ab")
log("set,die,result,obs", "green,d{s},{r},{i}")
log("sides,result", "{s},{r}")
log("Die,Roll", "{s},{r}")
log("Die,Roll", "{g},{r}", "ab")
log("Die Roll", "{g} {r}", "ab")
log("Die,Roll", "D{g},{r}", "ab")
log("Die,Roll", "d{g},{r}", "ab")
log("", "D{g}: {r}", "ab")
log("Dice,Roll", "1d{s},{r}")
log("Character,Natural,Modifier,Total", "{who},{r},3,{total}", "ab")
log("Player,Skill,Roll,Bonus,Total,Outcome", "{who},{skill},{r},+3,{total},{hit}", "ab")
log("Roll,Hit?", "{r},{hit}", may_ask=True)
log("Outcome,Roll", "{hit},{r}")
log("Roll,Damage", "{r},{other}")
log("Roll,Score", "{r},{other}", may_ask=True)
log("Roll,Notes", '{r},"off the table, again; oops: 3"')
log("What happened,Roll", "note {i} of many,{r}", may_ask=True)
log("Roll,What happened", "{r},note {i} of many")
log("Roll;Notes", "{r};fine, really")
log("Name,Time,Roll", "{who},10:{minute},{r}", "ab")
log("dice_id,roll_num,result", "{who},{n},{r}", "ab")
log("Name,Roll,Result", "{who},{n},{r}", "ab")
log("Group,Roll", "{g},{r}", "ab")
log("Group,Roll", "{first},{r}", "ab")
log("Roll,Colour", "{r},{who}", "ab")
log("Maker,Roll", "{who},{r}", "ab")
log("Roll,Maker", "{r},{who}", "ab", may_ask=True)
log("Die number,Roll", "{g},{r}", "ab")
log("Class,Name,Roll", "7,{who},{r}", "ab")
log("Dice lab\nTeacher: Ms Lee\n\nStudent\tTrial\tValue", "{who}\t{n}\t{r}", "ab")
log("Year,2026\nName,Roll", "{who},{r}", "ab")
log("Name,Roll\n(first),(number)", "{who},{r}", "ab")
log("", "{who},{r}", "ab")
log("", "{who} {r}", "ab")
log("", "{who}: {r}", "ab")
log("Dice lab 3", "{who}: {r}", "ab")
log("Dice lab 3", "{who},{r}", "ab")
log("", "{r},{who}", "ab", may_ask=True)
log("| Name | Roll |\n|---|---|", "| {who} | {r} |", "ab", may_ask=True)

counts("x,f,fx", "{f},{a},{fx}")
counts("x,n,nx", "{f},{a},{fx}")
counts("Score,Tally,Frequency", "{f},111,{a}")
counts("Face,Predicted,Actual", "{f},{e},{a}")
counts("Face,Guess,Count", "{f},{b},{a}")
counts("Ana,Ben,Face", "{a},{b},{f}", "ab")
counts("Face,No.", "{f},{a}")
counts("Face,Rolls", "{f},{a}", may_ask=True)
counts("Number,Total", "{f},{a}", footer="Total,{n}")
counts("Cara,Frecuencia", "{f},{a}")
counts("Oczka;Liczba", "{f};{a}", may_ask=True, footer="Razem;{n}")
counts("Die,Frequency", "{f},{a}")
counts("Score,Tally,Frequency,Relative frequency", "{f},{marks},{a},{share:.3f}", footer="Total,,{n},1")
counts("Score,Frequency,Cumulative frequency", "{f},{a},{upto}")
counts("Roll,Observed,Expected,O-E", "{f},{a},{e},-1")
counts("Face,Ana,Share", "{f},{a},{share:.3f}")
counts("Face,Ana,Ben,Together", "{f},{a},{b},{both}", "ab", footer="All,{n},{n},{both}")
counts("Face,Ana count,Ben count,Total count", "{f},{a},{b},{both}", "ab")
counts("Face,Ana,Ana %,Ben,Ben %", "{f},{a},{share:.0%},{b},{share:.0%}", "ab")
counts("Sum,Ana,Ben", "{f},{a},{b}", "ab", may_ask=True)
counts("", "{f},{a},{b}", "ab", may_ask=True)
counts("My red die\nMade: 3/4/2021\nTallies:", "{f}: {a}", footer="Total: {n}")
counts("", "{f} = {a}")
counts("", "{f}s: {a}")
counts("", "{f} - {a}", may_ask=True)

layout("names that are words", lambda a, b, f: columns("Ana,Cara", a, b), "ab")
layout("a pupil called Tally", lambda a, b, f: columns("Ana,Tally", a, b), "ab", True)
layout(
    "counts of each group",
    lambda a, b, f: columns("Group,Face,n", ["Ana"] * len(f) + ["Ben"] * len(f), [*f, *f], tally(a, f) + tally(b, f)),
    "ab",
)
layout(
    "each group named once",
    lambda a, b, f: columns(
        "Group,Face,n", ["Ana", *[""] * (len(f) - 1), "Ben", *[""] * (len(f) - 1)], [*f, *f], tally(a, f) + tally(b, f)
    ),
    "ab",
)
layout(
    "an absent pupil",
    lambda a, b, f: (
        row("Group", f) + row("Ana", tally(a, f)) + "Cy\n" + row("Di", ["-"] * len(f)) + row("Ben", tally(b, f))
    ),
    "ab",
    True,
)
layout("sides", lambda a, b, f: f"Sides: {len(f)}\n{tuple(a)}")
layout("under a date", lambda a, b, f: columns("Date,2026-05-04\nName,Ms Lee\nAna,Ben", a, b), "ab")
layout(
    "a column of sums",
    lambda a, b, f: row("Group", f, "All") + row("Ana", tally(a, f), len(a)) + row("Ben", tally(b, f), len(b)),
    "ab",
    True,
)
layout("teams", lambda a, b, f: columns("Probability Pros,Total Chaos", a, b), "ab")
layout("two dice", lambda a, b, f: columns("Die 1\tDie 2", a, b, sep="\t"), "ab")
layout("numbered dice", lambda a, b, f: columns("d1,d2", a, b), "ab")
layout("numbered dice, spaced", lambda a, b, f: columns("d1 d2", a, b, sep=" "), "ab")
layout("two spaced", lambda a, b, f: columns("Group 1 Group 2", a, b, sep=" "), "ab")
layout("red and blue", lambda a, b, f: columns("Red roll,Blue roll", a, b), "ab", True)
layout("numbered", lambda a, b, f: columns("Roll,Ana,Ben", range(1, len(a) + 1), a, b), "ab", True)
layout(
    "with sums", lambda a, b, f: columns("Trial,Ana,Ben", range(1, len(a) + 1), a, b) + row("Sum", sum(a), sum(b)), "ab"
)
layout("bare sums", lambda a, b, f: columns("Ana,Ben", a, b) + row(sum(a), sum(b)), "ab")
layout("with a mean", lambda a, b, f: columns("Roll", a) + "Average,3.4")
layout("typed teams", lambda a, b, f: f"Probability Pros: {row(a, sep=' ')}Total: {row(b, sep=', ')}", "ab")
layout("typed words", lambda a, b, f: f"Date: {row(a, sep=' ')}Count: {row(b)}", "ab")
layout("under names", lambda a, b, f: f"Red die\n{row(a, sep=' ')}\nBlue die\n{row(b, sep=' ')}", "ab")
layout("rows of rolls", lambda a, b, f: row("Ana", a) + row("Ben", b), "ab")
layout("rows under Rolls", lambda a, b, f: "Name,Rolls\n" + row("Ana", a) + row("Ben", b), "ab", True)
layout(
    "tries along the top", lambda a, b, f: row("Name", range(1, len(a) + 1)) + row("Ana", a) + row("Ben", b), "ab", True
)
layout(
    "a row of sums",
    lambda a, b, f: (
        row("Group", f) + row("Ana", tally(a, f)) + row("Ben", tally(b, f)) + row("Overall", tally(a + b, f))
    ),
    "ab",
    True,
)
layout("sideways", lambda a, b, f: row("Face", f) + row("Observed", tally(a, f)) + row("Expected", [5] * len(f)))
layout(
    "sideways, from column B",
    lambda a, b, f: row("", "Face", f) + row("", "Observed", tally(a, f)) + row("", "Expected", [5] * len(f)),
)
layout(
    "a form",
    lambda a, b, f: (
        row("Timestamp", "Name", [f"{x}s" for x in f])
        + row("5/4/2026 9:10", "Ana", tally(a, f))
        + row("5/4/2026 9:11", "Ben", tally(b, f))
    ),
    "ab",
    True,
)
layout(
    "two tables",
    lambda a, b, f: columns("Red\nFace,Count", f, tally(a, f)) + columns("Blue\nFace,Count", f, tally(b, f)),
    "ab",
)
layout(
    "two untitled", lambda a, b, f: columns("Face,Count", f, tally(a, f)) + columns("Face,Count", f, tally(b, f)), "ab"
)
layout(
    "counts, then rolls", lambda a, b, f: columns("Face\tCount", f, tally(a, f), sep="\t") + columns("", b)[1:], "ab"
)
layout(
    "a summary beside",
    lambda a, b, f: columns(
        "Roll,,Face,Count", a, [""] * len(a), *([*c, *[""] * (len(a) - len(f))] for c in (f, tally(a, f)))
    ),
    may_ask=True,
)
layout(
    "other sizes", lambda a, b, f: columns("die,result", ["d3"] * len(b) + [f"d{len(f)}"] * len(a), [1] * len(b) + a)
)
layout("a column for each size", lambda a, b, f: columns(f"d3,d{len(f)}", [x % 3 + 1 for x in b], a))
layout("a line for each size", lambda a, b, f: f"d3: 1 2 2\nd{len(f)}: {row(a, sep=' ')}")
layout("in tens", lambda a, b, f: "".join(row(a[i : i + 10], sep=" ") for i in range(0, len(a), 10)))


def advised(error):
    return re.findall(r'columns="([a-z,]+)"', str(error))


def counts_read(text, faces, columns=""):
    return list(read_rolls(text, faces, columns=columns).groups.values())


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_read_rightly_or_the_advice_leads_there(name):
    write, groups, may_ask = LAYOUTS[name]
    pick = random.Random(name)
    for sides, size in [(6, 24), (6, 60), (20, 30), (20, 100), (4, 12)]:
        faces = range(1, sides + 1)
        a, b = pick.choices(faces, k=size), pick.choices(faces, k=size)
        text, right = write(a, b, faces), [Counter(a), Counter(b)][: len(groups)]
        try:
            assert counts_read(text, faces) == right, text
        except DiceError as error:
            assert may_ask and advised(error), (error, text)
            followed = [read_rolls(text, faces, strict=False, columns=roles) for roles in advised(error)]
            assert right in [list(rolls.groups.values()) for rolls in followed if not rolls.problems], (error, text)


@pytest.mark.parametrize("labels", ["112", "3344", "1111", "112233", "33221", "113355", "1212121", "1231231"])
def test_a_short_column_of_labels_is_not_taken_for_rolls(labels):
    rolls = [4, 2, 6, 1, 5, 1, 1][: len(labels)]
    for text, right in [
        (columns("Sitting,Lucky", labels, rolls), "skip,rolls"),
        (columns("Lucky,Sitting", rolls, labels), "rolls,skip"),
    ]:
        with pytest.raises(DiceError) as error:
            read_rolls(text, range(1, 7))
        assert right in advised(error.value)
        assert counts_read(text, range(1, 7), right) == [Counter(rolls)]


def test_a_few_totals_with_their_counts():
    assert counts_read("Total,Ana,Ben\n3,2,0\n10,5,4\n18,0,1", range(3, 19)) == [{3: 2, 10: 5}, {10: 4, 18: 1}]


def test_a_short_log_is_not_taken_for_counts():
    log = "Character,Natural,Modifier,Total\nAna,2,3,5\nAna,6,3,9\nAna,4,3,7"
    assert counts_read(log, range(1, 7)) == [{2: 1, 4: 1, 6: 1}]
    eleven_pairs = columns("Red,Blue", "31415162535", "21416261626")
    with pytest.raises(DiceError, match="could be dice to add"):
        read_rolls(eleven_pairs, range(2, 13))


def test_sixty_even_rolls_under_week_and_roll():
    text = columns("Week,Roll", [n // 10 + 1 for n in range(60)], [n % 6 + 1 for n in range(60)])
    assert counts_read(text, range(1, 7)) == [dict.fromkeys(range(1, 7), 10)]


@pytest.mark.parametrize(
    ("text", "sides"), [("Roll\n0\n3\n0", 10), ("Ana: 00 03 00", 100), ("Face,Count\n0,2\n3,1", 10)]
)
def test_zero_is_the_top_face(text, sides):
    assert counts_read(text, range(1, sides + 1)) == [{sides: 2, 3: 1}]


def test_zero_is_zero_on_other_dice():
    assert counts_read("0 3 0", range(10)) == [{0: 2, 3: 1}]
    with pytest.raises(DiceError, match="“0” cannot be a roll"):
        read_rolls("0 3 0", range(1, 21))


@pytest.mark.parametrize(
    "text",
    [
        "Die 1,Die 2\n3,4\n2,2\n5,2",
        "Red,Blue\n1,6\n2,2\n5,2",
        "Red,Blue,Sum\n3,4,7\n2,2,4\n5,2,7",
        "Roll,Die 1,Die 2\n1,3,4\n2,2,2\n3,5,2",
        "Roll 1,Roll 2,Total\n3,4,7\n2,2,4\n5,2,7",
        "First die,Second die,Score\n3,4,7\n2,2,4\n5,2,7",
        "Name,Die A,Die B\nAna,3,4\nAna,2,2\nAna,5,2",
        "6 1\n2 2\n5 2",
    ],
)
def test_the_dice_of_2d6_are_added(text):
    assert counts_read(text, range(2, 13)) == [{7: 2, 4: 1}]


def test_small_numbers_may_be_single_dice_or_two_groups():
    text = "Red,Blue\n3,4\n2,2\n5,2"
    with pytest.raises(DiceError, match="dice to add up in “Red” and “Blue”, or rolls in") as error:
        read_rolls(text, range(2, 13))
    assert [read_rolls(text, range(2, 13), columns=roles).total for roles in advised(error.value)] == [3, 6]


@pytest.mark.parametrize("slip", ["3,", "3,x", "3,12", "3,9", "0,4"])
def test_a_slip_in_one_die_is_not_added(slip):
    rolls = read_rolls(f"Die 1,Die 2\n3,4\n{slip}\n5,2", range(2, 13), strict=False)
    assert rolls.total == 2 and rolls.problems[0].startswith("Line 3")


def test_a_long_log_of_many_dice():
    pick = random.Random(1)
    rolls = [(f"die {i % 68}", pick.randint(1, 20)) for i in range(75_000)]
    text = "dice_id,roll_num,result,date\n" + "".join(
        f"{d},{i // 68 + 1},{r},2021-03-04\n" for i, (d, r) in enumerate(rolls)
    )
    groups = read_rolls(text.encode(), range(1, 21)).groups
    assert {(name, face): times for name in groups for face, times in groups[name].items()} == Counter(rolls)


@pytest.mark.parametrize("form", ["{}", "Ana: {}", "Ana {}"])
def test_a_very_long_line(form):
    assert counts_read(form.format("3 5 " * 60_000), range(1, 7)) == [{3: 60_000, 5: 60_000}]
