"""Answering, trying another and coming back to the practice page, in real JupyterLab."""

import shutil

from playwright.sync_api import expect

from dicelib.practice.conditional import trees
from tests.browser.lab import PATIENCE

expect.set_options(timeout=PATIENCE / 3)


def give(cell, text):
    box = cell.get_by_label("Your answer")
    box.fill(text)
    box.press("Enter")


def test_a_level_is_mastered_and_stays_so(open_notebook, folder):
    notebook = open_notebook("practice.ipynb", height=1400)
    notebook.run_all()
    cell = notebook.cell("practice()")
    cell.get_by_label("Skill").select_option(label="Tree diagrams")
    expect(cell).to_contain_text("Complete the tree diagram")
    expect(cell.locator("img[title*='A tree diagram']")).to_be_visible()

    wrong, reason = next(iter(trees.exercise(1, 1).make().answer.mistakes.items()))
    give(cell, str(wrong))
    expect(cell).to_contain_text(reason)
    cell.get_by_text("Solution", exact=True).click()
    expect(cell.locator("details[open] mjx-container")).to_be_visible()

    for count, standing in [(2, "1 of 3"), (3, "2 of 3"), (4, "✓ mastered")]:
        cell.get_by_role("button", name="Try another").click()
        expect(cell).to_contain_text(f"Question {count}.")
        expect(cell.get_by_label("Your answer")).to_have_value("")
        expect(cell.locator("details[open]")).to_have_count(0)
        give(cell, trees.exercise(1, count).make().answer.example)
        expect(cell).to_contain_text(f"This level: {standing}")

    shutil.copy(folder / "practice.ipynb", folder / "tomorrow.ipynb")  # JupyterLab can remember nothing of this name.
    notebook.turn_to(f"{folder.name}/tomorrow.ipynb")
    notebook.run_all()
    cell = notebook.cell("practice()")
    expect(cell).to_contain_text("Question 4.")
    expect(cell).to_contain_text("✓ Right.")
    expect(cell).to_contain_text("You have mastered 1 of the")
