"""The browser's Python has 32-bit integers and fewer libraries. It must still give what the native one gives."""

import base64
import io
import json
import re
from functools import cache
from urllib.parse import urlencode

import openpyxl
import pytest
from bs4 import BeautifulSoup

from dicelib import DiceError
from dicelib.contents import CHAPTERS
from dicelib.display.answers import Number, Options, Program
from dicelib.display.throws import THROW_BUTTONS
from dicelib.exercises import problem_set
from dicelib.work import store
from publishing.site.live.session import Session
from tests.web.visiting import PATIENCE, visit

PAGES = [f"{chapter.stem}.html" for chapter in CHAPTERS[1:]] + ["index.html", "class-tally.html"]
ASK_ALL = """async requests => {
    const replies = [];
    for (const request of JSON.parse(requests)) {
        replies.push(await dicelib.ask(request).catch(error => ({error: error.message})));
    }
    return JSON.stringify(replies);
}"""
LARGE_INPUT = {  # beyond 32 bits, in the counts or in their squares
    "explorer-workbench": ["100d20\n40d6kh20\nd6! + 3000000000", "1000d6", "20d10>=8\n4d6dl1 >= 15"],
    "explorer-your_own_rolls": ["face,count\n" + "\n".join(f"{k},{900_000_000 + 9000 * k}" for k in range(1, 7))],
}


class Pythons:
    """The two Pythons. Each is sent every request, so that their records of the reader's work stay alike."""

    def __init__(self, page):
        self.page, self.session = page, Session()

    def ask(self, requests):
        """For each request, the native reply and the browser's."""
        store.use(self.session.store)
        replies = [json.loads(self.session.handle(json.dumps(request))) for request in requests]
        native = [reply.get("result", {"error": reply.get("error")}) for reply in replies]
        return list(zip(native, json.loads(self.page.evaluate(ASK_ALL, json.dumps(requests))), strict=True))


@pytest.fixture(scope="module")
def pythons(browser, address):
    context = browser.new_context(base_url=address, service_workers="block")
    context.set_default_timeout(PATIENCE)
    page = context.new_page()
    visit(page, "workbench.html")
    yield Pythons(page)
    context.close()


def differences(here, there, where=""):
    """Places on a chart are rounded, so the last bit of a sine may move one by a ten-thousandth of the axis."""
    if isinstance(here, dict) and isinstance(there, dict) and here.keys() == there.keys():
        for key in here:
            yield from differences(here[key], there[key], f"{where}.{key}")
    elif isinstance(here, list) and isinstance(there, list) and len(here) == len(there):
        for one, other in zip(here, there, strict=True):
            yield from differences(one, other, where)
    elif isinstance(here, float) or (where.endswith((".xs", ".ys")) and here is not None):
        if there != pytest.approx(here, abs=1 if isinstance(here, int) else 1e-9):
            yield f"{where}: {here} natively, {there} in the browser"
    elif here != there:
        yield f"{where}: {here!r} natively, {there!r} in the browser"


def assert_same(pythons, requests):
    found = []
    for request, (here, there) in zip(requests, pythons.ask(requests), strict=True):
        where = " ".join(str(request.get(key, ""))[:40] for key in ("widget", "action", "name", "value"))
        assert "could not work this out" not in str(here)[:100], where
        found += list(differences(here, there, where))[:1]
    assert found == []


@cache
def parsed(file):
    return BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")


def data_in(site, page, selector):
    scripts = parsed(site / page).select(f"{selector} > script")
    return [(script.parent.get("id"), json.loads(script.string)) for script in scripts]


def moves(control):
    """Actions that take a control to each of its ends, and back."""
    name, start = control["name"], control["value"]
    match control["kind"]:
        case "slider":
            values = [control["low"], control["high"], start]
        case "steps":
            values = [0, len(control["options"]) - 1, start]
        case "choice":
            values = [*range(len(control["options"])), start]
        case "toggle":
            values = [not start, start]
        case "text":
            values = ["", start]
        case "buttons" if control["options"] == THROW_BUTTONS.names:  # A press draws its own luck, and a link fixes it.
            presses = [f"{button}#1" for button in reversed(control["options"])]
            return [{"action": "follow", "value": urlencode({name: presses}, doseq=True)}]
        case "buttons":
            return [{"action": "press", "name": name, "value": button} for button in control["options"] * 2]
        case _:
            values = []
    return [{"action": "set", "name": name, "value": value} for value in values]


def requests_to(name, widget, actions):
    return [{"method": "act", "widget": name, "recipe": widget["recipe"], **action} for action in actions]


@pytest.mark.parametrize("page", PAGES)
def test_every_explorer_at_its_start_and_its_ends(pythons, site, page):
    requests = []
    for name, widget in data_in(site, page, ".explorer > .widget"):
        controls = widget["state"]["controls"]
        actions = [{"action": "state"}, *(move for control in controls for move in moves(control))]
        actions += [{"action": "download", "name": file} for file in widget["state"]["downloads"] if ".csv" in file]
        for text in LARGE_INPUT.get(name, []):
            box = next(control["name"] for control in controls if control.get("rows", 1) > 1)
            actions.append({"action": "set", "name": box, "value": text})
        requests += requests_to(f"{page} {name}", widget, actions)
    assert requests
    assert_same(pythons, requests)


@pytest.mark.parametrize("page", PAGES)
def test_every_code_cell_prints_the_same(pythons, site, page):
    cells, requests = [], []
    for _, cell in data_in(site, page, ".cell"):
        cells += [*cell["hidden"], {"id": cell["id"], "source": cell["source"]}]
        if not cell["then"] and "plt" not in cell["source"]:
            requests.append({"method": "run", "cells": [*cells]})

    for here, there in pythons.ask(requests):
        assert printed(here) == printed(there)


def printed(reply):
    """What the last cell shows, with long decimals rounded and with no chart data or random widget names."""
    shown = re.sub(r"<script.*?</script>|output-\w+", "", list(reply["outputs"].values())[-1], flags=re.DOTALL)
    return re.sub(r"\d+\.\d{12,}", lambda decimal: f"{float(decimal[0]):.11g}", shown)


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_files_of_rolls_are_read_the_same(pythons, site):
    rolls = [1, 2, 3, 4, 5, 6, 6] * 9
    text = "Résultat du dé\n" + "\n".join(map(str, rolls))
    files = {f"{encoding}.csv": text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")}
    files["rolls.xlsx"] = workbook([["roll"], *([roll] for roll in rolls)])
    [(_, widget)] = data_in(site, "test-a-die.html", "#explorer-your_own_rolls")
    upload = next(control["name"] for control in widget["state"]["controls"] if control["kind"] == "upload")
    actions = [
        {"action": "upload", "name": upload, "value": name, "content": base64.b64encode(content).decode()}
        for name, content in files.items()
    ]
    for here, there in pythons.ask(requests_to("uploads", widget, actions)):
        assert "63 rolls" in there["message"] + there["words"]
        assert list(differences(here["chart"], there["chart"])) == []


def wrong_answer(answer):
    """One that is read without complaint, and is marked wrong natively."""
    if isinstance(answer, Options):
        return next(letter for letter in answer.lettered if letter != answer.right)
    if isinstance(answer, Number):
        return "987654"
    example = answer.example
    digits = ("1", "7", "2", "10")
    guesses = [re.sub(r"\d+", digit, example, count=count) for count in (0, 1) for digit in digits]
    guesses += [example[::-1], "HHH", "TTT", "A", "B"]
    for guess in guesses:
        try:
            if not answer.check(guess).right:
                return guess
        except DiceError:
            continue
    raise AssertionError(f"Think of a wrong answer that looks like {example}.")


def trials(exercise):
    """Requests that hand in a right answer and then a wrong one."""
    problem, number = exercise.make(), exercise.number
    if isinstance(problem.answer, Program):
        name = problem.answer.name
        solution = "\n".join(re.findall(r"```python\n(.*?)```", problem.solution, re.DOTALL))
        then = f"from dicelib.exercises import check; check({number!r}, {name})"
        sources = [solution, f"def {name}(*given): return 987654"]
        return [{"method": "run", "cells": [{"id": number, "source": source}], "then": then} for source in sources]
    recipe = {"before": [], "source": f"from dicelib.exercises import exercise; exercise({number!r})", "place": 0}
    texts = [problem.answer.example, wrong_answer(problem.answer)]
    return requests_to(number, {"recipe": recipe}, [{"action": "check", "name": "answer", "value": t} for t in texts])


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.stem)
def test_every_exercise_accepts_its_answer_and_rejects_a_wrong_one(pythons, chapter):
    problems = problem_set(chapter.number)
    for number, exercise in (problems.exercises | problems.quick_checks).items():
        if exercise.make().answer is not None:
            right, wrong = (str(there) for _, there in pythons.ask(trials(exercise)))
            assert "✓ Right." in right and "✗ Not yet." in wrong, number


STUDENTS_NUMBERS = """
from dicelib.classroom.assignment import Assignment
from dicelib.classroom.questions import SKILL_NAMED, read_questions
for question in read_questions("0-19 " + " ".join(f"{skill}/1x2 {skill}/2x2" for skill in SKILL_NAMED)):
    if question.varies:
        print(question.name, Assignment("Week 1", (question,)).problem(question, "Zoë Straße").answer.example)
"""


def test_a_student_has_the_same_numbers(pythons):
    [(here, there)] = pythons.ask([{"method": "run", "cells": [{"id": "numbers", "source": STUDENTS_NUMBERS}]}])
    assert here == there and "decisions/2/2" in here["outputs"]["numbers"]
