"""Nothing that a reader types is lost, and a chapter starts without a stumble: in real JupyterLab."""

import json
import re
import shutil
import time

import nbformat
import pytest
from playwright.sync_api import expect

from dicelib.contents import CHAPTERS, NOTEBOOKS
from dicelib.exercises import problem_set
from tests.browser.lab import PATIENCE, Notebook, jupyter_lab

START, CONVOLUTION, LONG_RUN, DESIGN = (CHAPTERS[number].path.name for number in (0, 5, 11, 12))
RIGHT = problem_set(5).exercises["5.2"].make().answer.example
TO_EXPLAIN = next(number for number, e in problem_set(5).exercises.items() if e.make().answer is None)
TRACEBACK = '[data-mime-type="application/vnd.jupyter.stderr"], [data-mime-type="application/vnd.jupyter.error"]'

expect.set_options(timeout=PATIENCE / 2)


@pytest.fixture
def chapter(open_notebook):
    def open_chapter(name, run=True):
        notebook = open_notebook(name)
        if run:
            notebook.run_all()
        return notebook

    return open_chapter


def wait_until_written(path, text):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (path.exists() and text in path.read_text(encoding="utf-8")):
        assert time.monotonic() < deadline, f"{text} never reached {path.name}"
        time.sleep(0.1)


def answer_box(notebook, number):
    return notebook.cell(f'exercise("{number}")').get_by_label("Your answer")


def dismiss_the_kernels_obituary(notebook):
    notebook.page.locator(".jp-Dialog").get_by_role("button").last.click()
    notebook.wait_until_idle()


def test_answers_outlive_a_reload_and_a_dead_kernel(chapter, server, folder):
    notebook = chapter(CONVOLUTION)
    notebook.cell('predict("5a")').get_by_role("button", name="A", exact=True).click()
    answer_box(notebook, "5.1").fill("never checked")
    answer_box(notebook, TO_EXPLAIN).fill("Because <b>means</b> add.")
    for typed in ("99", RIGHT):
        answer_box(notebook, "5.2").fill(typed)
        answer_box(notebook, "5.2").press("Enter")
        expect(notebook.cell('exercise("5.2")')).to_contain_text("Right." if typed == RIGHT else "Not yet.")

    def all_is_back():
        expect(notebook.cell('predict("5a")').locator("button.mod-primary")).to_have_text("A")
        expect(answer_box(notebook, "5.1")).to_have_value("never checked")
        expect(answer_box(notebook, TO_EXPLAIN)).to_have_value("Because <b>means</b> add.")

    notebook.open(server, f"{folder.name}/{CONVOLUTION}")
    expect(notebook.page.get_by_text("Your work is kept, and shows when it runs")).to_be_visible()
    notebook.page.locator(".dicelib-banner button").click()
    all_is_back()
    exercise = notebook.cell('exercise("5.2")')
    expect(exercise).to_contain_text("Right.")
    expect(exercise).to_contain_text("also tried: 99")

    notebook.kill_kernel()
    dismiss_the_kernels_obituary(notebook)
    answer_box(notebook, "5.2").fill("123")
    expect(exercise).not_to_contain_text("Right.")
    notebook.run_all()
    all_is_back()
    expect(answer_box(notebook, "5.2")).to_have_value("123")
    expect(exercise).not_to_contain_text("Right.")
    wait_until_written(folder / "my-work.json", '"123"')


def test_the_tally_outlives_its_server(browser, tmp_path):
    shutil.copy(NOTEBOOKS / "class-tally.ipynb", tmp_path)
    with jupyter_lab(tmp_path) as server:
        notebook = Notebook(browser, server, "class-tally.ipynb")
        notebook.run_all()
        box = notebook.cell("class_tally").get_by_label("Results", exact=True)
        box.fill("Ana: 7 4 9")
        wait_until_written(tmp_path / "my-work.json", "Ana")
        server.process.kill()
        expect(notebook.page.get_by_text("What you type is kept in this browser")).to_be_visible()
        box.fill("Ana: 7 4 9\nBen: 6 6")
    with jupyter_lab(tmp_path, server.port) as server:
        notebook.open(server, "class-tally.ipynb")
        notebook.run_all()
        cell = notebook.cell("class_tally")
        expect(cell).to_contain_text("Ben: 2 rolls")
        cell.get_by_role("button", name="Start afresh").click()
        expect(box).to_have_value("")
        cell.get_by_role("button", name="Undo").click()
        expect(box).to_have_value("Ana: 7 4 9\nBen: 6 6")
        assert not notebook.page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('dicelib'))")
        notebook.close()


def test_two_tabs_keep_both_texts(chapter, folder):
    bench = nbformat.read(folder / DESIGN, as_version=4)
    bench.cells = [cell for cell in bench.cells if re.search(r"import design as show|show\.workbench\(\)", cell.source)]
    nbformat.write(bench, folder / "bench.ipynb")
    tabs = [chapter("bench.ipynb"), chapter("bench.ipynb")]
    boxes = [tab.cell("show.workbench").get_by_label("Rolls, one a line") for tab in tabs]
    for box, text in zip(boxes, ("Axe: d12+3", "Sword: 2d6+1"), strict=True):
        box.fill(text)
        wait_until_written(folder / "my-work.json", text)
    tabs[0].run_all()
    expect(boxes[0]).to_have_value("Sword: 2d6+1")
    cell = tabs[0].cell("show.workbench")
    cell.get_by_label("Earlier versions").select_option(index=0)
    expect(boxes[0]).to_have_value("Axe: d12+3")
    cell.get_by_role("button", name="Back to the example").click()
    expect(boxes[0]).to_have_value("d20\n2d10\n3d6")


def test_one_cell_runs_in_a_fresh_kernel_and_edits_are_saved(chapter, folder):
    notebook = chapter(CONVOLUTION, run=False)
    starter = notebook.cell("def add_die")
    starter.get_by_text("Your code goes here").click()
    notebook.page.keyboard.press("End")
    notebook.page.keyboard.type("\nreturn 4242")
    wait_until_written(folder / CONVOLUTION, "return 4242")
    notebook.page.keyboard.press("Control+Enter")
    expect(starter).to_contain_text("not 4242")
    expect(starter).to_be_in_viewport()
    expect(notebook.page.locator(TRACEBACK)).to_have_count(0)
    assert "return 4242" in json.loads((folder / "my-work.json").read_text())["answers"]["5.11"][0]


def test_run_all_leaves_the_reader_in_place(chapter):
    notebook = chapter(CONVOLUTION, run=False)
    for place in (notebook.page.locator("h1", has_text="Convolution"), None):
        place = place or notebook.cell('exercise("5.4")')
        notebook.page.locator(".lm-MenuBar-itemLabel", has_text="Run").click()
        notebook.page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        expect(notebook.page.get_by_text("Finish add_die")).to_be_attached()
        notebook.wait_until_idle()
        notebook.page.wait_for_timeout(1500)  # for any late scrolling
        expect(place).to_be_in_viewport()


def test_the_keyboard_alone(chapter):
    notebook = chapter(LONG_RUN)
    keys, cell_types = notebook.page.keyboard, "jupyterapp.shell.currentWidget.content.widgets.map(c => c.model.type)"
    before = notebook.page.evaluate(cell_types)

    guess = notebook.cell('predict("11a")')
    guess.get_by_role("button", name="A", exact=True).focus()
    for key in ("d", "d", "a", "1", "Tab", "Enter"):
        keys.press(key)
    expect(guess.locator("button.mod-primary")).to_have_text("B")
    hint = notebook.cell('exercise("11.1")').locator("summary").first
    hint.focus()
    for key in ("d", "d", "Enter"):
        keys.press(key)
    expect(notebook.page.locator("details[open]")).to_have_count(1)

    ruin = notebook.cell("show.ruin")
    menu, picture = ruin.get_by_label("Bet on"), ruin.locator("img")
    menu.focus()
    keys.press("ArrowDown")
    expect(menu).to_be_focused()
    assert menu.evaluate("menu => menu.selectedIndex") == 1
    bankroll, goal = ruin.get_by_role("slider").nth(1), ruin.get_by_role("slider").nth(2)
    goal.press("Home")
    expect(picture).to_have_attribute("title", re.compile("From 9 to 10 "))
    goal.press("End")
    expect(picture).to_have_attribute("title", re.compile("From 50 to 100 "))
    expect(bankroll).to_have_attribute("aria-valuenow", "50.0")  # Its new range arrives after the picture.
    bankroll.press("End")
    expect(picture).to_have_attribute("title", re.compile("From 99 to 100 "))
    assert notebook.page.evaluate(cell_types) == before

    readout = ruin.locator(".widget-readout").nth(2)
    readout.fill("68")
    readout.press("Enter")
    expect(readout).to_have_text("70")
    expect(picture).to_have_attribute("title", re.compile("From 69 to 70 "))
    steps = notebook.page.locator(".dicelib-steps .widget-readout").first
    shown = steps.text_content()
    steps.click()
    keys.type("70%")
    expect(steps).to_have_text(shown)


def test_work_moves_to_another_computer(chapter, folder, tmp_path):
    notebook = chapter(START)
    answer_box(notebook, "0.1").fill("1/3")
    answer_box(notebook, "0.1").press("Enter")
    expect(notebook.cell('exercise("0.1")')).to_contain_text("Right.")
    progress = notebook.cell("progress()")
    with notebook.page.expect_download() as download:
        progress.get_by_role("button", name="Save my-work.json").click()
    download.value.save_as(tmp_path / "mine.json")
    assert json.loads((tmp_path / "mine.json").read_text())["answers"] == {"0.1": ["1/3"]}

    (tmp_path / "elsewhere.json").write_text(json.dumps({"format": 1, "answers": {"5.2": [RIGHT], "5.1": ["0"]}}))
    with notebook.page.expect_file_chooser() as chooser:
        progress.get_by_role("button", name="Load a saved file").click()
    chooser.value.set_files(tmp_path / "elsewhere.json")
    expect(progress.get_by_role("row", name="5. Convolution")).to_contain_text("5.1 ✗ 5.2 ✓")
    expect(progress.get_by_role("row", name="0. Start here")).to_contain_text("✓")


def test_a_terminal_finds_the_command(chapter, folder):
    notebook = chapter(START, run=False)
    typed = f"dicelib odds 2d6 > {folder}/odds.txt\r"
    notebook.page.evaluate(
        "async text => (await jupyterapp.serviceManager.terminals.startNew()).send({type: 'stdin', content: [text]})",
        typed,
    )
    wait_until_written(folder / "odds.txt", "16.67%")
