"""Typing in the workbench and saving its files, in real JupyterLab."""

import csv
from xml.etree import ElementTree

import nbformat
import pytest
from playwright.sync_api import expect

from dicelib.contents import find_chapter
from tests.browser.lab import PATIENCE

expect.set_options(timeout=PATIENCE / 3)


def saved(cell, name, folder):
    with cell.page.expect_download() as download:
        cell.get_by_role("button", name=f"Save {name}").click()
    assert download.value.suggested_filename == name
    download.value.save_as(folder / name)
    return (folder / name).read_text(encoding="utf-8-sig")


def test_a_designer_types_mistypes_and_saves(open_notebook, folder, tmp_path):
    chapter = nbformat.read(find_chapter(12).path, as_version=4)
    del chapter.cells[[cell.source for cell in chapter.cells].index("show.workbench()") + 1 :]
    nbformat.write(chapter, folder / "bench.ipynb")

    notebook = open_notebook("bench.ipynb", width=1280, height=720)
    notebook.run_all()
    cell = notebook.cell("show.workbench")
    box, picture = cell.get_by_label("Rolls, one a line"), cell.locator("img.widget-image")
    expect(picture).to_be_visible()
    box.evaluate("box => box.scrollIntoView({block: 'start'})")
    for part in (picture, cell.get_by_role("row").filter(has_text="three d6")):
        expect(part).to_be_in_viewport(ratio=0.99)
    box.fill("")
    box.press_sequentially("Épée: 2d6+3\n2d6+*\nWild: d6!\n10000d6", delay=20)
    expect(cell).to_contain_text("Line 4, “10000d6”: This is too heavy")
    expect(cell).to_contain_text("Line 2, “2d6+*”")
    expect(cell).to_contain_text("two d6 plus 3")
    expect(cell).to_contain_text("rolling another die on 6 (approximate)")
    expect(picture).to_have_attribute(
        "title",
        "The chance of each result. Épée (two d6 plus 3) has mean 10. "
        "Wild (one d6, rolling another die on 6) has mean 4.2.",
    )
    expect(picture).to_have_css("opacity", "1")

    cell.get_by_label("Show").select_option("at least")
    cell.get_by_label("Target", exact=True).fill("10")
    expect(cell).to_contain_text("At least 10")
    expect(cell.get_by_role("row").filter(has_text="two d6 plus 3")).to_contain_text("16.7%58.3%58.3%")

    rows = list(csv.DictReader(saved(cell, "dice.csv", tmp_path).splitlines()))
    assert {row["dice"] for row in rows} == {"Épée: 2d6+3", "Wild: d6!"}
    assert (rows[5]["outcome"], float(rows[5]["at_least"])) == ("10", pytest.approx(21 / 36))
    drawing = saved(cell, "dice.svg", tmp_path)
    assert ElementTree.fromstring(drawing).tag.endswith("svg") and "Épée" in drawing

    box.fill("d4")
    expect(cell).not_to_contain_text("Line 2")
    assert len(saved(cell, "dice.csv", tmp_path).splitlines()) == 5
