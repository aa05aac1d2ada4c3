"""The book as a reader meets it, in real JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from dicelib.contents import CHAPTERS
from dicelib.jupyter.saving import WIDGET_VIEW
from publishing.refresh import METADATA
from tests.browser.lab import PATIENCE

MONSTER = CHAPTERS[4].path
TROUBLE = '[data-mime-type="application/vnd.jupyter.stderr"], .jupyter-widgets-error-widget, mjx-merror'

expect.set_options(timeout=PATIENCE / 3)


def test_read_run_answer_save_and_reopen(open_notebook, folder):
    notebook = open_notebook(MONSTER.name, height=1400)
    expect(notebook.cell("show.unfolding").locator("img")).to_be_visible()
    expect(notebook.cell('exercise("4.3")')).to_contain_text("What is the chance")

    notebook.run_all()
    explorer = notebook.cell("show.trimmed_triangle")
    picture = explorer.locator("img.widget-image")
    before = picture.get_attribute("src")
    explorer.get_by_role("slider").press("End")
    expect(picture).not_to_have_attribute("src", before)
    expect(explorer).to_contain_text("make 18 in 136 ways")

    prediction = notebook.cell('predict("4b")')
    expect(prediction).not_to_contain_text("25 rolls")
    prediction.get_by_role("button", name="C", exact=True).click()
    expect(prediction).to_contain_text("The answer is B")

    exercise = notebook.cell('exercise("4.3")')
    for typed, reply in [("9,7 %", "Right"), ("56/1296", "exactly 19"), ("<b>$x$", "“<b>$x$” is not a number")]:
        exercise.get_by_label("Your answer").fill(typed)
        exercise.get_by_role("button", name="Check").click()
        expect(exercise).to_contain_text(reply)

    notebook.command("docmanager:save")
    saved = (folder / MONSTER.name).read_text(encoding="utf-8")
    assert WIDGET_VIEW not in saved and saved != MONSTER.read_text(encoding="utf-8")

    (folder / "saved.ipynb").write_text(saved, encoding="utf-8")  # JupyterLab can remember nothing of this name.
    notebook.turn_to(f"{folder.name}/saved.ipynb")
    expect(notebook.cell("show.unfolding").locator("img")).to_be_visible()
    expect(notebook.page.locator(TROUBLE)).to_have_count(0)
    expect(notebook.page.get_by_text("model not found")).to_have_count(0)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.module)
def test_every_chapter_comes_alive(open_notebook, chapter):
    notebook = open_notebook(chapter.path.name, height=1400)
    notebook.run_all()
    expect(notebook.page.locator(".jupyter-widgets").first).to_be_attached()
    expect(notebook.page.locator(".jp-OutputArea").get_by_text("Run All Cells to")).to_have_count(0)
    expect(notebook.page.locator(TROUBLE)).to_have_count(0)


def test_the_monster_fills_and_stops_when_it_should(open_notebook):
    notebook = open_notebook(MONSTER.name, height=1400)
    notebook.run_all()
    explorer = notebook.cell("show.rectangle_filling")
    play, pause, step = (explorer.get_by_role("button", name=word) for word in ("Play", "Pause", "Step"))
    filled, dice, sides = (explorer.get_by_role("slider").nth(place) for place in range(3))
    filled.press("ArrowRight")
    play.press("Enter")
    expect(explorer).to_contain_text("make 27")
    expect(play).to_be_focused()

    # With the largest monster, reaching the end is not what stops it.
    dice.press("End")
    sides.press("End")
    expect(filled).to_have_attribute("aria-valuenow", "126.0")
    for interrupt in (pause.click, lambda: notebook.cell("show.work_race")):
        notebook.cell("show.rectangle_filling")
        play.click()
        expect(pause).to_be_visible()
        interrupt()
        expect(explorer.locator(".dicelib-play")).to_have_text("Play")
        expect(filled).not_to_have_attribute("aria-valuenow", "126.0")

    notebook.cell("show.rectangle_filling")
    notebook.page.emulate_media(reduced_motion="reduce")
    expect(play).to_be_hidden()
    filled.press("End")
    step.click()
    expect(explorer).to_contain_text("Only the edges")


SLOW_BUTTON = """
import os, time, ipywidgets
def wait(_):
    while not os.path.exists("finish"):
        time.sleep(0.05)
button = ipywidgets.Button(description="Begin")
button.on_click(wait)
button
"""
# What the status is just after the kernel has said that it is busy.
CLICK = """button => new Promise(done => {
    const session = jupyterapp.shell.currentWidget.sessionContext;
    session.iopubMessage.connect((_, { content, parent_header }) => {
        const isBusy = content.execution_state == "busy" && parent_header.msg_type == "comm_msg";
        if (isBusy) done(session.session.kernel.status);
    });
    button.click();
})"""


def test_a_widgets_work_shows_as_busy_only_when_it_lasts(open_notebook, folder):
    cells = [nbformat.v4.new_code_cell(SLOW_BUTTON)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=METADATA), folder / "slow.ipynb")
    notebook = open_notebook("slow.ipynb")
    notebook.run_all()
    assert notebook.page.get_by_role("button", name="Begin").evaluate(CLICK) == "idle"
    notebook.page.wait_for_function("jupyterapp.shell.currentWidget.sessionContext.session.kernel.status == 'busy'")
    (folder / "finish").touch()
    notebook.wait_until_idle()
