"""Marking, mostly through the command, as a teacher meets it."""

import csv
import io
import json
import re
import zipfile

import pytest
from bs4 import BeautifulSoup

from dicelib.classroom.assignment import Assignment
from dicelib.classroom.grading import files
from dicelib.classroom.grading.mistakes import commonest
from dicelib.classroom.grading.pile import Pile
from dicelib.classroom.questions import book_problem, find_question, in_chapter, practice_question, read_questions
from dicelib.cli import main
from dicelib.contents import CHAPTERS
from dicelib.display.answers import Judged, Number, Numbers, Options
from dicelib.display.plain import to_text
from dicelib.display.text import Prose
from dicelib.practice import SKILLS
from dicelib.work.marks import Mark, mark_attempt
from tests.classroom.made_up_class import made_up_class, names

EVERY_QUESTION = [question for chapter in CHAPTERS for question in in_chapter(chapter.number).values()]


def hand_in(name, answers, assignment=None, **more):
    if assignment:
        more["assignment"] = assignment.to_data()
    return json.dumps({"format": 1, "name": name, "answers": answers, **more}).encode()


def set_work(title, questions, **options):
    return Assignment(title, tuple(read_questions(questions)), **options)


def zipped(contents, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


ANA, BEN = hand_in("Ana", {"4.1": ["25", "13"], "4a": ["B"]}), hand_in("Ben", {"4.1": ["13", "25"]})


@pytest.fixture
def grade(tmp_path, capsys):
    """Adds files to a folder and marks it. The result is what was printed, and the notices."""

    def run(contents, *options, status=0):
        for name, content in contents.items():
            (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / name).write_bytes(content)
        assert main(["grade", str(tmp_path / "class"), *options]) == status
        return capsys.readouterr()

    return run


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def unwrapped(text):
    return " ".join(text.split())


def test_the_csv_marks_the_last_attempt_in_the_books_order(grade):
    practice = practice_question("trees", 1, 2).exercise.make().answer.example
    answers = {"10.1": ["lots"], "4.12": ["-1"], "4.2": [], "4.7": ["Why"], "Q4.1": ["1024"], "trees/1/2": [practice]}
    printed = grade({"b.json": BEN, "a.json": ANA, "c.json": hand_in("Ámy", answers | {"4a": ["c"]})}, "--csv")
    assert printed.out == "name,trees/1/2,4a,Q4.1,4.1,4.7,4.12,10.1\nÁmy,1,1,1,,,0,0\nAna,,0,,1,,,\nBen,,,,0,,,\n"
    assert printed.err == ""


@pytest.mark.parametrize("is_assignment", [False, True])
def test_a_class_gets_the_marks_that_it_was_made_to_earn(grade, is_assignment):
    work = set_work("Week 3", "1.5 1.15 4 4a Q4.2 trees/2x2 tests/2x2")
    contents, marks = made_up_class(30, work.questions, work if is_assignment else None)
    found = csv.DictReader(io.StringIO(grade(contents, "--csv").out))
    assert {row.pop("name"): row for row in found} == marks
    report = grade({}).out
    for name, row in marks.items():
        assert re.search(rf"^{name} +{list(row.values()).count('1')} ", report, re.M)


def test_marks_are_never_taken_from_the_file_and_code_is_never_run(grade, tmp_path):
    program = f"open({str(tmp_path / 'ran')!r}, 'w')\ndef monster(n, s):\n    return 1"
    claims = {"marks": {"4.1": 1}, "score": 100, "right": ["4.1"]}
    contents = {"a.json": hand_in("Ana", {"4.1": ["25"], "4.3": [program], "4.11": [program]}, **claims)}
    assert rows(grade(contents, "--csv").out)[1] == ["Ana", "0", "0", ""]
    assert "| def monster(n, s):\n    |     return 1" in grade({}).out
    assert not (tmp_path / "ran").exists()


def test_a_friends_file_earns_nothing_where_the_numbers_differ(grade):
    work = set_work("Copied", "binomial/2x3")
    answers = {question.name: [problem.answer.example] for question, problem in work.problems("Ana").items()}
    contents = {name: hand_in(name, answers, work) for name in (" ANA", "Ben")}
    assert rows(grade(contents, "--csv").out)[1:] == [["ANA", "1", "1", "1"], ["Ben", "0", "0", "0"]]


@pytest.mark.parametrize(
    "contents",
    [
        {"Ana_123_assignsubmission_file_/work.json": ANA, "Ben_456_assignsubmission_file_/work.json": BEN},
        {"submissions.zip": zipped({"ana_LATE_12_34_work-1.json": ANA, "ben_56_78_work.json.txt": BEN})},
        {"Work.ZIP": zipped({"Submitted files/": b"", "Ana\\Version 1\\w.json": ANA, "b.zip": zipped({"w": BEN})})},
        {"mac.zip": zipped({"a.json": ANA, "b.json": BEN, "__MACOSX/._a.json": b"\0", ".DS_Store": b"\0"})},
        {"a.json": ANA, "b.json": BEN, ".ipynb_checkpoints/a-checkpoint.json": ANA, "Thumbs.db": b"\0"},
        {"a.json": ANA.decode().encode("utf-8-sig"), "b (1).JSON": BEN.decode().encode("utf-16")},
    ],
)
def test_files_are_found_however_they_were_collected(grade, contents):
    assert grade(contents, "--csv") == ("name,4a,4.1\nAna,0,1\nBen,,0\n", "")


def test_files_and_zips_can_be_named_one_by_one(tmp_path, capsys):
    (tmp_path / "a.json").write_bytes(ANA)
    (tmp_path / "b.zip").write_bytes(zipped({"b.json": BEN}))
    assert main(["grade", str(tmp_path / "a.json"), "--csv", str(tmp_path / "b.zip")]) == 0
    assert capsys.readouterr().out == "name,4a,4.1\nAna,0,1\nBen,,0\n"
    assert main(["grade", str(tmp_path / "missing")]) == 2
    assert "There is no file or folder called" in capsys.readouterr().err


def test_a_report_is_never_written_over_a_hand_in(grade, tmp_path):
    assert ".html" in grade({"a.json": ANA}, "--html", str(tmp_path / "class" / "a.json"), status=2).err
    assert (tmp_path / "class" / "a.json").read_bytes() == ANA


def test_a_guess_in_an_assignment_may_be_changed(grade):
    assert "Who guessed what C: Ana" in unwrapped(
        grade({"a": hand_in("Ana", {"4a": ["A", "C"]}, set_work("W", "4a"))}).out
    )


def test_an_assignments_report_has_the_numbers_that_students_saw(grade):
    work = set_work("Work", "4.1 trees/1x2")
    report = unwrapped(grade({"a": hand_in("Ana", {"4.1": ["-1"], "trees/1/2": ["-1"]}, work)}).out)
    assert "Total (1) (2) (3) Name of 3 4.1 trees trees Ana 0 ✗ · ✗" in report
    assert "Question 1 · 4.1 How tall?" in report and "Questions 2 and 3 · Tree diagrams" in report
    assert grade({}, "--csv").out == "name,trees/1/1,trees/1/2,4.1\nAna,,0,0\n"


def with_password(content):
    start = content.index(b"PK\x01\x02") + 8
    return content[:start] + b"\x01" + content[start + 1 :]


BAD_FILES = {
    "cut.json": (BEN[:-5], "damaged"),
    "empty.json": (b"", "damaged"),
    "deep.json": (b"[" * 100_000, "damaged"),
    "photo.jpg": (b"\xff\xd8\xff", "not a file of work"),
    "notes.ipynb": (b'{"cells": []}', "not a file of work"),
    "numbers.json": (hand_in("Ben", {"4.1": [13]}), "damaged"),
    "newer.json": (b'{"format": 2}', "newer edition"),
    "my-work.json": (b'{"format": 1, "answers": {}}', "no student's name"),
    "blank.json": (hand_in(" \u200b", {}), "no student's name"),
    "long.json": (hand_in("B" * 101, {}), "more than 100 characters"),
    "big.json": (BEN + b" " * files.LARGEST_HAND_IN, "at most 5 MB"),
    "busy.json": (hand_in("Ben", {"4.1": ["1"] * 10_000}), "at most 10,000 entries"),
    "odd.json": (BEN[:-1] + b', "assignment": 3}', "assignment is damaged"),
    "later.json": (BEN[:-1] + b', "assignment": {"questions": ["4.99"]}}', "“4.99”, which this edition"),
    "cut.zip": (zipped({"b.json": BEN})[:-30], "cannot be unpacked"),
    "empty.zip": (zipped({}), "empty"),
    "spoilt.zip/b.json": (zipped({"b.json": BEN}, zipfile.ZIP_STORED).replace(b"13", b"14"), "cannot be unpacked"),
    "locked.zip/b.json": (with_password(zipped({"b.json": BEN})), "password"),
    "bzip.zip/b.json": (zipped({"b.json": BEN}, zipfile.ZIP_BZIP2), "unusual"),
    "bomb.zip/b.json": (zipped({"b.json": b" " * 2 * files.LARGEST_HAND_IN}), "at most 5 MB"),
    "1.zip/2.zip/3.zip/4.zip": (zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"b": BEN})})})}), "inside"),
}


def test_each_bad_file_is_named_and_the_rest_are_marked(grade):
    contents = {name.partition("/")[0]: content for name, (content, _) in BAD_FILES.items()}
    assert "There is no hand-in to mark" in grade(contents, status=2).err
    printed = grade({"a.json": ANA}, "--csv")
    assert printed.out == "name,4a,4.1\nAna,0,1\n"
    notices = dict(line.split(" is not marked. ") for line in printed.err.splitlines())
    assert notices.keys() == BAD_FILES.keys()
    report = grade({}).out
    for name, (_, cause) in BAD_FILES.items():
        assert cause in notices[name] and name in report


def test_a_zip_shares_its_limits_with_all_that_is_in_it(grade, monkeypatch):
    monkeypatch.setattr(files, "MOST_UNPACKED", 2_000)
    monkeypatch.setattr(files, "MOST_IN_A_ZIP", 3)
    full = zipped({"a.json": ANA, "padding": b" " * 2_000, "b.json": BEN})
    printed = grade({"full.zip": full, "many.zip": zipped({"a": b"", "b.zip": zipped({"c": b"", "d": b""})})}, "--csv")
    assert "full.zip/b.json is not marked. Its zip holds more" in printed.err
    assert "many.zip/b.zip is not marked. A zip can hold at most 3 files" in printed.err
    assert "Ana" in printed.out


def test_namesakes_have_a_row_each_and_a_copy_is_counted_once(grade):
    later = hand_in("ana  LEE", {"4.1": ["13"]}, times={"4.1": [1_800_000_009_000]})
    earlier = hand_in("Ana Lee", {"4.1": ["25"]}, times={"4.1": [1_800_000_000_000]})
    printed = grade({"a.json": later, "b.json": earlier, "z.zip": zipped({"a.json": later})}, "--csv")
    assert printed.out == "name,4.1\nAna Lee,0\nana LEE,1\n"
    assert "[1] b.json and [2] a.json. The latest work is in [2]." in printed.err
    assert "already here is counted once: z.zip/a.json." in printed.err
    assert "1 not yet right: Ana Lee [1]" in grade({}).out


def test_two_pieces_of_work_never_share_a_column(grade):
    first, again = set_work("Week 1", "4.1"), set_work("Week 1", "4.1", seed=2)
    contents = {"a.json": ANA}
    for name, work in [("Ben", first), ("Cy", first), ("Di", again)]:
        [problem] = work.problems(name).values()
        contents[name] = hand_in(name, {"4.1": [problem.answer.example], "4.2": ["1"]}, work)
    printed = grade(contents, "--csv")
    assert printed.out == "name,Week 1: 4.1,4a,4.1,Week 1 [2]: 4.1\nBen,1,,,\nCy,1,,,\nAna,,0,1,\nDi,,,,1\n"
    assert "3 pieces of work" in printed.err and "“Week 1 [2]” (Di)" in printed.err
    assert "Di (Di) answers questions that its assignment does not have: “4.2”." in printed.err
    assert grade({}, "--csv", "--assignment", "week 1").out == "name,4.1\nBen,1\nCy,1\n"
    assert "choose “Week 1”, “Work in the chapters” or" in grade({}, "--assignment", "Week 2", status=2).err


def test_unknown_questions_are_named_and_unchecked_text_counts(grade):
    def box(text):
        return [{"changed": 1_800_000_000_000, "started": 1, "text": text}]

    boxes = {"4.1": box("13"), "4.7": box("It chops."), "design.workbench.rolls": box("2d6")}
    answers = {"4.1": ["25"], "4.99": ["1"], "99.1": ["1"], "trees/3/1": ["1"], "assignment/a/b/4.1": ["1"]}
    printed = grade({"a.json": hand_in("Ana", answers, boxes=boxes)}, "--csv")
    assert printed.out == "name,4.1,4.7\nAna,1,\n"
    assert (
        printed.err == "a.json (Ana) answers questions that the book does not have: “4.99”, “99.1” and “trees/3/1”.\n"
    )
    assert grade({}, "--csv", "--questions", "4.1-4.2").out == "name,4.1,4.2\nAna,1,\n"


def test_the_report_says_who_made_each_mistake_and_who_put_it_right(grade):
    wrong, reason = next(iter(book_problem(find_question("4.1")).answer.mistakes.items()))
    answers = {
        "Ana": {"4.1": [str(wrong), "13"], "4a": ["A", "C"], "4.7": ["It chops.\nSo it is short."]},
        "Ben": {"4.1": [f"{wrong} rows"], "4a": ["A"], "4.3": ["0.9"]},
        "Cy": {"4.1": ["lots"], "4a": ["C"], "4.3": ["0.9"]},
    }
    report = unwrapped(grade({name: hand_in(name, given) for name, given in answers.items()}).out)
    assert "Ana 2 ✓2 ✓2 · ✎ Ben 0 ✗ ✗ ✗ · Cy 1 ✓ ? ✗ · Number right 2 1 0" in report
    assert f"4.1 How tall? (2 students) {reason} Still wrong: Ben Put right later: Ana" in report
    assert f"Ana answered “{wrong}”. The answer: 13" in report
    assert "They answered “0.9”, for which the checker knows no reason. Still wrong: Ben, Cy" in report
    assert "Cy, 4.1: “lots”. “lots” is not a number" in report
    assert "Under half right, of those tried: Ben (0 of 2), Cy (0 of 2)" in report
    assert "4.1 How tall? (chapter 4). 2 not yet right: Ben, Cy" in report
    assert "Who guessed what A: Ana, Ben C: Cy" in report
    assert "Ana | It chops. | So it is short." in report
    paper = unwrapped(grade({}, "--student", "ana").out)
    assert f"✗ “{wrong}” {reason} ✓ “13” The answer: 13" in paper and "Ben" not in paper


@pytest.mark.parametrize(("name", "count"), [("4.3", 3), ("16.1", 3), ("replacement/1/1", 2), ("binomial/1/2", 2)])
def test_one_mistake_is_one_group_whatever_the_numbers_and_the_setting(name, count):
    work, pile, expected = set_work("Work", name), Pile(), {}
    for place, student in enumerate(names(30)):
        [problem] = work.problems(student).values()
        if len(problem.answer.mistakes) < count:  # Two wrong methods happen to give one value.
            continue
        wrong = list(problem.answer.mistakes)[place % count]
        pile.add([files.File(student, hand_in(student, {name: [str(wrong)]}, work))])
        expected.setdefault(place % count, set()).add(student)
    [book] = pile.markbooks()
    groups = [{hand_in.name for hand_in in mistake.made} for mistake in commonest(book)]
    assert sorted(map(sorted, groups)) == sorted(map(sorted, expected.values()))


def test_what_students_wrote_stays_text(grade, tmp_path):
    nasty = "<img src=x onerror=alert(1)> **b** \\(x\\) $y$ \x1b[2J\x9b\r\u202e\ud800"
    answers = {"4.1": [nasty], "4.7": [nasty], "4.11": [nasty], "4a": [nasty], nasty: ["1"]}
    contents = {"\x1b[2J<i>.zip": zipped({"a\nb": hand_in(nasty, answers, None)}), "b": hand_in("=1+1", {})}
    contents["c"] = hand_in('\t@"Cy", Jr', {}, set_work("=<b>", "4.1"))
    for options in [[], ["--csv"], ["--student", nasty], ["--html", str(tmp_path / "report.html")]]:
        assert not re.search("[\x1b\x9b\r\u202e]", "".join(grade(contents, *options)))
    table = rows(grade({}, "--csv").out)
    assert table[0][-1] == "'=<b>: 4.1" and {"'=1+1", '\'@"Cy", Jr'} < {row[0] for row in table}
    page = BeautifulSoup((tmp_path / "report.html").read_text("utf-8"), "html.parser")
    assert not page.select("img, i, b, script")
    assert page.select_one("pre").text.startswith("<img src=x onerror=alert(1)> **b** \\(x\\) $y$ \ufffd[2J")


HUGE = ["9^9^9^9", "1000!^1000!", "1e999", "(" * 999, "9" * 4_999, "1," * 50_000, "100000d1000kh50000", "99d99"]
HUGE += [", ".join(["9" * 20] * count) for count in (2, 3, 4, 6)]


def test_no_answer_is_too_much_for_a_checker():
    answers = [book_problem(question).answer for question in EVERY_QUESTION]
    one_of_each = {type(answer): answer for answer in answers if isinstance(answer, Number | Numbers | Options)}
    for answer in [*one_of_each.values(), *(answer for answer in answers if isinstance(answer, Judged))]:
        for text in HUGE:
            assert mark_attempt(answer, text)[0] in (Mark.WRONG, Mark.UNREADABLE)


def test_work_from_many_chapters_is_summed_by_chapter(grade):
    contents, marks = made_up_class(2, read_questions("1-4"))
    report = unwrapped(grade(contents).out)
    for name, row in marks.items():
        right = [number.partition(".")[0] for number, mark in row.items() if mark == "1"]
        assert f"{name} {len(right)} {' '.join(str(right.count(chapter)) for chapter in '1234')} " in report


def test_a_terminal_can_show_every_formula_of_the_book():
    practice = [practice_question(skill.name, level, 1 + n) for skill in SKILLS for level in (1, 2) for n in range(3)]
    for question in [*EVERY_QUESTION, *practice]:
        problem = book_problem(question)
        for source in [problem.statement, problem.solution, *getattr(problem.answer, "mistakes", {}).values()]:
            assert not re.search(r"[\\$]|frac(?!tion)|binom(?!ial)|sqrt(?!\()", to_text(Prose(source))), question.name
