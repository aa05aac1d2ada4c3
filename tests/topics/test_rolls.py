import io
import random
import re
import zipfile
from collections import Counter

import openpyxl
import pytest

from dicelib import DiceError
from dicelib.contents import PACKAGE
from dicelib.topics.rolls import read_rolls

D6, TWO_D6 = range(1, 7), range(2, 13)
COUNTS = {1: 12, 2: 8, 3: 0, 4: 11, 5: 10, 6: 19}
ROLLS = [3, 5, 1, 1, 6, 3, 3, 2]


def workbook(*sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def table(form, header="", footer=""):
    return header + "".join(form.format(face, times) for face, times in COUNTS.items()) + footer


def column(form, header=""):
    return header + "".join(form.format(roll, i) for i, roll in enumerate(ROLLS, start=1))


@pytest.mark.parametrize(
    "source",
    [
        "3 5 1 1 6 3 3 2",
        "3,5,1,1,6,3,3,2,",
        "3, 5, 1, 1\n\n6; 3; 3\t\n2",
        "3 5 1, 1 6 3, 3 2",
        "[3, 5, 1, 1, 6, 3, 3, 2]",
        "3,0 5,0 1,0 1,0 6,0 3,0 3,0 2,0",
        "Rolls: 3 5 1 1 6 3 3 2",
        "My red die\n3 5 1 1\n6 3 3 2",
        "Experiment 3\n3 5 1 1\n6 3 3 2",
        "Class: 4\n3 5 1 1 6 3 3 2",
        "Dice experiment\n3 5\n1 1\n6 3\n3 2",
        "8 rolls of my die\n3 5 1 1 6 3 3 2",
        "Date: 2026-05-04\nMade: 4 May 2026\n3 5 1 1 6 3 3 2",
        "# from Tuesday\n３ 5 1 1 6 3 3 2",
        column("{}\r\n", "\ufeffRoll\r\n"),
        column("{}.0\r"),
        column("{}.00E+00\n"),
        column("{},0\n", "Wurf\n"),
        column('"{},00"\n'),
        column("{1},{0}\n"),
        column("{1}. {0}\n"),
        column("{1};{0}\n", "Roll;Result\n"),
        column("{1},{0},ok\n", "Trial,Roll,Notes\n"),
        column("2026-05-04 10:3{1}:00,{0}\n", "Timestamp,Value\n"),
        column("{}\n", "Result\n") + "Total,24\nMean,3",
        "Roll,1,2,3,4,5,6,7,8\nResult,3,5,1,1,6,3,3,2",
        workbook([["Rolls"], *([float(roll)] for roll in ROLLS)]),
    ],
)
def test_lists(source):
    assert read_rolls(source, D6).counts == {1: 2, 2: 1, 3: 3, 4: 0, 5: 1, 6: 1}


@pytest.mark.parametrize(
    "source",
    [
        table("{},{}\n"),
        table("{} {}\n", "Face Count\n"),
        table("{}: {}\n"),
        table("{}={}, "),
        table("Face {}: {}\n"),
        table("{}s,{}\n", "Face,Count\n"),
        table("{};{},0;\n", "sep=;\nMy die;;\n;;\nAugenzahl;Anzahl;\n", "Summe;60;"),
        table("{}\t{}\n", "FACE\tFrequency\n", "\t60"),
        table("{1},{0}\n", "Count,Face\n"),
        table("{},||||,{},10,16.7%\n", "Score,Tally,Frequency,Expected,Percent\n"),
        table(",{},{}\n", ",,\n,Roll,Times rolled\n"),
        table("{1}\n", "Count\n"),
        "12 8 0 11 10 19",
        "1,12\n2,8\n4,11\n5,10\n6,19",
        "6 19\n1 12\n4 11\n5 10\n2 8",
        "Face,Count\n1,12\n2,8\n3,\n4,11\n5,10\n6,19\n7,0",
        "1 2 3 4 5 6\n12 8 0 11 10 19",
        "Face: 1 2 3 4 5 6\nCount: 12 8 0 11 10 19",
        "Face,1,2,3,4,5,6,Total\nCount,12,8,,11,10,19,60",
        "Ones,Twos,Threes,Fours,Fives,Sixes\n12,8,0,11,10,19",
        table("{};{}\n", "Würfel;Anzahl\n").encode("utf-16"),
        workbook([["Notes"]], [["Title"], [], [None, "Face", "Count"], *([None, *x] for x in COUNTS.items())]),
    ],
)
def test_tables_of_counts(source):
    assert read_rolls(source, D6).counts == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        "Zoë: 1 1 2 6\nJosé M: 3 3 5",
        "Zoë: 1=2 2 6\nJosé M: 3 3 5",
        "Zoë: 1\nJosé M: 3\nZoë: 1 2 6\nJosé M: 3 5",
        "Zoë 1 1 2 6\nJosé M 3 3 5",
        "Period 2\nExperiment 3\nZoë 1 1 2 6\nJosé M 3 3 5",
        "Zoë: 1 1\nJosé M: 3 3 5\nzoë: 2, 6",
        "Class 7B,\nZoë,José M\n1,3\n1,3\n2,5\n6,",
        "1,2,3,4,5,6,Group\n2,1,0,0,0,1,Zoë\n0,0,2,0,1,0,José M",
        "Zoë:\n1 2\n1 6\nJosé M:\n3 3 5",
        "Zoë: 1=2 2=1 6=1\nJosé M: 3 3 5",
        "Zoë;1;1;2;6\nJosé M;3;3;5;",
        "Zoë,José M\n1,3\n1,3\n2,5\n6,",
        "Name,Roll 1,Roll 2,Roll 3,Roll 4,Total\nZoë,1,1,2,6,10\nJosé M,3,3,5,,11",
        'Name,Rolls\nZoë,"1, 1, 2, 6"\nJosé M,3 3 5',
        "Group,Roll\nZoë,1\nZoë,1\nJosé M,3\nJosé M,3\nJosé M,5\nZoë,2\nZoë,6",
        "Group,Face,Count\nZoë,1,2\nZoë,2,1\nZoë,6,1\nJosé M,3,2\nJosé M,5,1",
        "Face;Zoë;José M;Total\n1;2;0;2\n2;1;0;1\n3;0;2;2\n4;0;0;0\n5;0;1;1\n6;1;0;1\nTotal;4;3;7",
        "Class 7B\n\nGroup,1,2,3,4,5,6\nZoë,2,1,,,,1\nJosé M,0,0,2,0,1,0\n,2,1,2,0,1,1",
        "1 2 3 4 5 6\nZoë 2 1 0 0 0 1\nJosé M 0 0 2 0 1 0",
        "counts\nZoë: 2 1 0 0 0 1\nJosé M: 0 0 2 0 1 0",
        "José M: 3 3 5\nFace\tCount\tGroup\n1\t2\tZoë\n2\t1\tZoë\n6\t1\tZoë",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_groups(text, encoding):
    assert read_rolls(text.encode(encoding), D6).groups == {"Zoë": {1: 2, 2: 1, 6: 1}, "José M": {3: 2, 5: 1}}


@pytest.mark.parametrize(
    "text",
    [
        "Group 1 7 7 4\nGroup 2 12 9",
        "Group 1: 7 7 4\nGroup 2:12 9",
        "1: 7 7 4\n2: 12 9",
        "Group,A,B,C\n1,7,7,4\n2,12,9",
    ],
)
def test_a_group_number_is_not_a_roll(text):
    assert list(read_rolls(text, TWO_D6).groups.values()) == [{7: 2, 4: 1}, {12: 1, 9: 1}]


def test_two_dice_written_with_their_total():
    assert read_rolls("Die 1,Die 2,Total\n3,4,7\n2,2,4\n5,2,7", TWO_D6).groups == {"": {7: 2, 4: 1}}


@pytest.mark.parametrize(
    "text", ["1;3,246\n2;3'449", '1,"3,246"\n2,3449', "1 3,246\n2 3,449", "1\t3\u00a0246\n2\t3449"]
)
def test_thousands(text):
    assert read_rolls(text, [1, 2]).counts == {1: 3246, 2: 3449}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("3 4 5\n\n2 7 1 1", "Line 3: “7” cannot be a roll, because the dice give 1 to 6"),
        ("n/a\n3\n4", "Line 1: “n/a” cannot be a roll"),
        ("? 3 4", "Line 1: “.” cannot be a roll"),
        ("Ana,Ben\nNA,NA\n3,4", "Line 2: “NA” cannot be a roll"),
        ("Ana,Ben\nx,3\ny,4\n3,5", "Line 2: “x” cannot be a roll"),
        ("Name,Roll\nAna,absent\nBen,4", "Line 2: “absent” cannot be a roll"),
        ("Week,Roll\n1,3\n4\n2,2", "Line 3: a cell is missing"),
        ("Test 3\nAna 4 5 6", "Line 1: “Test” could be a title or a name"),
        ("Ana: 3 5\nBen 6\nCy: 4", "Line 2: “Ben” could be a title or a name"),
        ("Red roll Blue roll\n3 4\n5 1", "Line 1: put “# ” before a title, or use commas"),
        ("Roll\nn/a\n3\n4", "Line 2: “n/a”"),
        ("Roll\nabout 3\n3\n4", "Line 2: “about 3”"),
        ("Face;Ana;Ben\n1;1.037;9\n2;1.002;8", "could be 1.037 or 1037"),
        ("Group,x,2,3,4,5,6\nAna,9,9,9,9,9,9", "“x” cannot be a roll"),
        ("Roll\n3\nx\n4", "Line 3: “x”"),
        ("3\n#DIV/0!\n4", "Line 2: “#DIV/0!”"),
        ("3 4 2\n3.5 1", "Line 2: “3.5”"),
        ("3 4 2 O 1", "Line 1: “O”"),
        ("Roll\n1\nabout 3\n4", "Line 3: “about”"),
        ("Face,Count\n1,\n2,\n3,", "no rolls"),
        ("Group,1,2,x,4,5,6\nAna,9,9,9,9,9,9", "“x” cannot be a roll"),
        ("Ana: 3-4-5", "Line 1: “3-4-5”"),
        ("3 516 2", "put spaces between"),
        ("Face;Count\n1;16.667\n2;83.333", "could be 16.667 or 16667"),
        ("side,p\n1,0.1\n2,0.1\n3,0.1\n4,0.1\n5,0.1\n6,0.5", "counts themselves, not “p”"),
        ("Face,Percent\n1,10\n2,20\n3,10\n4,20\n5,10\n6,30", "counts themselves, not “Percent”"),
        ("Face,Tally\n1,||||\n2,||", "cannot be a count"),
        ("die,roll\nd20,3\nd8,4", "only of d20 and d8"),
        (workbook([["Face", "Count"], [1, 5], [2, "=COUNTIF(C:C,2)"], [3, 4]]), "Line 3: a formula has no saved value"),
        (workbook([["Roll"], [1], [5], ["=A2+1"]]), "Line 4: a formula has no saved value"),
        ("Face,Count\n1,5\n7,2", "Line 3: “7”"),
        ("Face,Count\n1,5\n2,-2", "Line 3: “-2” cannot be a count"),
        ("Face,Count\n1,5\n,2\n3,4", "Line 3: a count has no face"),
        ("Face;Count\n1;1.000\n2;998", "Line 2: “1.000” could be 1 or 1000"),
        ("Face 1 2 3 4 5 6\nAna 9 9 9 9 9", "Line 2: a count is missing"),
        ("counts\n9 9 9 9 9", "give all 6 in order"),
        ("", "no rolls"),
        (b"", "no rolls"),
        ("Face,Count\n", "no rolls"),
        (b"PK\x03\x04 broken", "cannot be opened"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0\x81", "neither text nor"),
        (workbook([[1, 2, 2]], [[3, 3, 4]]), "both hold numbers"),
        (workbook([["Face", "Count"], [1, 2.125], [2, 4], [3, 4]]), "Line 2: “2.1250” cannot be a count"),
        pytest.param("1\n" * 2_000_001, "more than 2,000,000 lines", id="many lines"),
    ],
)
def test_bad_input_is_named(source, message):
    with pytest.raises(DiceError, match=message):
        read_rolls(source, D6)


@pytest.mark.parametrize("text", ["3 4 2 5 3 3", "1,3\n2,4\n3,2\n4,5\n5,3\n6,3", "1: 3\n2: 4\n3: 2\n4: 5\n5: 3\n6: 3"])
def test_what_could_be_either_is_not_guessed(text):
    with pytest.raises(DiceError, match="could be rolls in .*, or counts in"):
        read_rolls(text, D6)
    for kind, total in [("rolls", 6), ("counts", 20)]:
        assert read_rolls(f"{kind}\n{text}", D6).total == read_rolls(text, D6, kind).total == total


@pytest.mark.parametrize("form", ["{}\nRoll,Ana,Ben\n", "Roll,Ana,Ben\n{}\n"])
def test_the_word_that_settles_a_doubt_can_go_either_side_of_a_header(form):
    rows = "".join(f"{face},2,3\n" for face in D6)
    assert read_rolls(form.format("rolls") + rows, D6).groups == {"Ana": {2: 6}, "Ben": {3: 6}}
    assert read_rolls(form.format("counts") + rows, D6).total == 30


@pytest.mark.parametrize("text", ["2: 7", "2:7\n3: 4", "2: 7\n1: 4\n3: 1", "Ana: 5 5\n2: 7"])
def test_a_number_and_a_colon_may_be_a_group_or_a_face(text):
    with pytest.raises(DiceError, match="could be rolls in column 2 for the groups in column 1, or counts"):
        read_rolls(text, TWO_D6)
    assert read_rolls(text, TWO_D6, strict=False).counts[2] == 0


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("1: 5 5\n2: 7", {"1": {5: 2}, "2": {7: 1}}),
        ("2: 7\n2: 7 4", {"2": {7: 2, 4: 1}}),
        ("3: 5=2\n2: 7", {"3": {5: 2}, "2": {7: 1}}),
        ("1: 5\n2: 7", {"1": {5: 1}, "2": {7: 1}}),
        ("rolls\n2: 7", {"2": {7: 1}}),
        ("Group: Result\n2: 7", {"2": {7: 1}}),
        ("Group 2: 7", {"Group 2": {7: 1}}),
        ("counts\n2: 7", {"": {2: 7}}),
        ("Roll: Frequency\n2: 7", {"": {2: 7}}),
        ("2: 7\n3: 15", {"": {2: 7, 3: 15}}),
        ("2: 7, 3: 4", {"": {2: 7, 3: 4}}),
        ("2=7", {"": {2: 7}}),
    ],
)
def test_context_tells_a_group_from_a_face(text, groups):
    assert read_rolls(text, TWO_D6).groups == groups


@pytest.mark.parametrize("title", ["Experiment 3", "Dice lab 3", "Test,3", "Experiment: 3"])
def test_a_title_with_a_number_is_not_a_group(title):
    rolls = read_rolls(f"{title}\nAna: 3 5 1\nBen: 6 6 2", D6)
    assert rolls.reading == "Read 6 rolls in 2 groups from a list. Line 1 left out as words."


def test_an_unknown_word_above_a_column_is_mentioned():
    assert read_rolls("oops\n3\n4", D6).reading.endswith("“oops” is read as a heading, not as a roll.")


def test_as_many_groups_as_faces():
    assert read_rolls("".join(f"{name}: 3\n" for name in "ABCDEF"), D6).counts[3] == 6


@pytest.mark.parametrize(
    ("form", "right", "actual"),
    [
        (table("{},{}\n", "Face,Count\n", "Total,{}"), 60, "its numbers add up to 60"),
        (table("{}: {}\n", "", "Total: {}"), 60, "its numbers add up to 60"),
        (table("{},{},17\n", "Face,Count,Percent\n", "Total,{},100"), 60, "its numbers add up to 60"),
        (table("{},{},10\n", "Face,Ana,Ben\n", "Total,60,{}"), 60, "its numbers add up to 60"),
        ("Group,1,2,3,4,5,6,Total\nAna,9,7,12,7,9,16,{}", 60, "its numbers add up to 60"),
    ],
)
def test_a_total_that_disagrees_is_mentioned(form, right, actual):
    good, bad = (read_rolls(form.format(total), D6) for total in (right, 61))
    assert good.warnings == []
    assert bad.counts == good.counts
    assert bad.reading.endswith(f"gives a total of 61, but {actual}.")


def test_typed_lines_keep_their_order_and_names():
    text = "Ana, Ben: 2 3 4 5\nCy: 7=2\nDi: 7 7 8 9"
    assert list(read_rolls(text, TWO_D6).groups) == ["Ana, Ben", "Cy", "Di"]


def test_a_lenient_reading_keeps_the_good_values():
    rolls = read_rolls("Ana: 3 9 4\nBen: 5 five", D6, strict=False)
    assert rolls.groups == {"Ana": {3: 1, 4: 1}, "Ben": {5: 1}}
    assert [problem[:6] for problem in rolls.problems] == ["Line 1", "Line 2"]


def test_random_lists_are_read_rightly_or_refused():
    pick, refused = random.Random(1), 0
    for _ in range(1500):
        faces = pick.choice([D6, TWO_D6, range(1, 21), range(1, 5)])
        grid = [pick.choices(faces, k=width) for width in [pick.randint(1, 12)] * pick.randint(1, 12)]
        separator = pick.choice([" ", ",", ", ", ";", "\t"])
        try:
            rolls = read_rolls("\n".join(separator.join(map(str, row)) for row in grid), faces)
        except DiceError as error:
            assert "could be" in str(error)
            refused += 1
        else:
            assert rolls.groups == {"": Counter(roll for row in grid for roll in row)}, grid
    assert refused < 100


def test_any_jumble_gives_a_reading_or_a_sentence():
    pick = random.Random(2)
    pieces = [
        *'1234567,,;; \t\n\n\n:="',
        "Face",
        "Count",
        "Total",
        "Ana",
        "Roll",
        "Group",
        "1 2 3 4 5 6",
        "%",
    ]
    for _ in range(4000):
        text = "".join(pick.choices(pieces, k=pick.randint(1, 25)))
        rolls = read_rolls(text, D6, strict=False)
        assert sum(rolls.counts.values()) == rolls.total


def test_every_layout_in_the_manual_is_read():
    manual = (PACKAGE.parent / "docs" / "rolls.md").read_text(encoding="utf-8")
    rows = manual.split("## Layouts")[1].split("## The rules")[0].split("|---|---|")[1].strip().splitlines()
    totals = [
        read_rolls(example.replace(" / ", "\n"), TWO_D6 if "2d6" in row else D6).total
        for row in rows
        for example in re.findall("`(.*?)`", row.split("|")[2])
    ]
    assert totals == [5, 2, 6, 4, 2, 1, 1, 1, 32, 8, 16, 36, 60, 60]


def test_a_formula_is_read_by_its_saved_value_and_may_be_unsaved_where_it_is_not_needed():
    sheet = workbook([["Face", "Count", "Percent"], [1, "=2+3", "=B2/B4"], [2, 4, "=B3/B4"], ["Total", "=B2+B3"]])
    source, out = zipfile.ZipFile(io.BytesIO(sheet)), io.BytesIO()
    with zipfile.ZipFile(out, "w") as saved:
        for name in source.namelist():
            saved.writestr(name, re.sub(rb"(2\+3</f>)<v ?(/>|></v>)", rb"\1<v>5</v>", source.read(name)))
    assert read_rolls(out.getvalue(), [1, 2]).counts == {1: 5, 2: 4}
