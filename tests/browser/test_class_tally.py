"""Typing, uploading, saving and loading the class tally, in real JupyterLab."""

import re

import openpyxl
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE

expect.set_options(timeout=PATIENCE / 3)


def upload(cell, path):
    with cell.page.expect_file_chooser() as chooser:
        cell.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files(path)


def test_nothing_typed_is_lost(open_notebook, tmp_path):
    book = openpyxl.Workbook()
    for row in [["Total", "Zoë", "=Ben"], [3, 2, 0], [10, 5, 4], [18, 0, 1]]:
        book.active.append(row)
    book.active["C1"].data_type = "s"
    book.save(tmp_path / "groups.xlsx")
    (tmp_path / "bad.csv").write_text("Roll\n7\n70\n")

    notebook = open_notebook("class-tally.ipynb", 1280, 720)
    notebook.run_all()
    cell = notebook.cell("class_tally")
    box, dice = cell.get_by_label("Results", exact=True), cell.get_by_label("Dice", exact=True)
    dice.fill("3d6")
    box.fill("Ana: 7 12 2 9")
    expect(cell).to_contain_text("Line 1 (Ana): “2” cannot be a roll")

    upload(cell, tmp_path / "bad.csv")
    expect(cell).to_contain_text("The file was not added. Line 3")
    upload(cell, tmp_path / "groups.xlsx")
    everything = "Ana: 7 12 2 9\nZoë: 3=2 10=5\n=Ben: 10=4 18=1\n"
    expect(box).to_have_value(everything)
    expect(cell).to_contain_text("Read 12 rolls in 2 groups")

    notebook.run_all()
    cell = notebook.cell("class_tally")
    expect(cell).not_to_contain_text("Read 12 rolls")
    expect(box).to_have_value(everything)

    with notebook.page.expect_download() as download:
        cell.get_by_role("button", name="Save tally.csv").click()
    download.value.save_as(tmp_path / "tally.csv")
    for _ in range(2):  # The second time, it is the very file that was chosen last.
        box.fill("")
        dice.fill("2d6")
        expect(cell).not_to_contain_text("Zoë: 7 rolls")
        upload(cell, tmp_path / "tally.csv")
        expect(box).to_have_value("Ana: 7=1 9=1 12=1\nZoë: 3=2 10=5\n=Ben: 10=4 18=1\n")
        expect(dice).to_have_value("3d6")

    box.fill("".join(f"Pair number {n}: 7 12 9\n" for n in range(30)) + "Red,Blue,Green\n3,4,3\n5,3,6")
    cell.get_by_label("The table holds").select_option(index=0)
    expect(cell).to_contain_text("Unnamed: 2")
    last_words = cell.get_by_text(re.compile(r"and \d+ more")).last.bounding_box()
    assert last_words["y"] + last_words["height"] <= notebook.page.locator("#jp-main-statusbar").bounding_box()["y"]
