"""A notebook as a page of MyST Markdown. Its cells are run, and the page holds all that they first show."""

import ast
import re
import warnings
from html import escape
from pathlib import Path
from typing import Any

import matplotlib
import nbformat

from dicelib.contents import CHAPTERS, FIRST_COURSE
from dicelib.display import Chart, Explorer
from dicelib.display.problems import Exercise, Prediction
from dicelib.display.skills import Practice
from dicelib.work import store
from publishing.cells import NOT_ON_THE_WEB, Cell, read_cells
from publishing.navigation import next_step
from publishing.running import Printed, run_cell
from publishing.site.live import markup
from publishing.site.live.marking import empty_page
from publishing.site.live.notebook import new_namespace
from publishing.site.live.outputs import output_html
from publishing.site.live.session import Live, recipe, widget_for, widget_html
from publishing.site.live.widgets import CodeBox, ExplorerWidget

SHOW_FENCE = re.compile(r"^```show\n(.*?)^```$", re.M | re.S)
SHOWN = re.compile(r"^show\.(\w+)\(", re.M)
MARKING = '<div class="marking"></div>'
ABOUT_CELLS = """\
Change the 7 to another total, and press **Run** or **Shift+Enter**. Python runs here in your browser, and any \
earlier cell that yours needs runs by itself. If something goes wrong, **Stop** ends it, and **Back to the example** \
brings back the book's code. Sliders also answer to the arrow keys, and **Tab** takes you from one to the next."""
ABOUT_WORK = """\
Your work stays in this browser and is sent nowhere. After one visit, the whole book also works with no internet. \
A private window or a guest account forgets everything when it closes, so save your file first. \
**On a shared computer,** save your file, and then clear your work away.

<p class="clearing"></p>"""
STORED_PICTURE = "This cell draws with matplotlib, which runs only in the notebook. Here is its stored picture."


def raw(html: str) -> str:
    return f"````{{raw}} html\n{html}\n````" if html else ""


def boxed(kind: str, *parts: str, anchor: str = "") -> str:
    attributes = f'class="{kind}" id="{anchor}"' if anchor else f'class="{kind}"'
    return "\n\n".join([raw(f"<div {attributes}>"), *parts, raw("</div>")])


def folded(summary: str, markdown: str, kind: str = "fold") -> str:
    return "\n\n".join([raw(f'<details class="{kind}"><summary>{summary}</summary>'), markdown, raw("</details>")])


def _statements(source: str) -> list[str]:
    return [ast.unparse(statement) for statement in ast.parse(source).body]


def _shown_code(cell: Cell) -> str:
    """A figure that is given numbers is shown as code too, so that a reader can try others."""
    if "figure" not in cell.tags:
        return cell.listing
    calls = [node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Call)]
    return cell.source if any(call.args or call.keywords for call in calls) else ""


class Page:
    """The cells of one page, which must be added in order."""

    def __init__(self, name: str, pictures: dict[str, str]):
        self.name, self.pictures = name, pictures
        self.store = store.Store()
        store.use(self.store)
        self.namespace = new_namespace()
        self.earlier: list[str] = []  # every statement so far
        self.hidden: list[dict[str, Any]] = []  # those since the last editor that are in none
        self.anchors: set[str] = set()

    def add(self, cell: Cell, starter: Cell | None = None, name: str = "") -> str:
        """A code cell's Markdown. A programming exercise has its starter inside it, kept under the exercise's name."""
        name = name or f"{self.name}.{cell.id}"
        outputs = run_cell(cell.source, self.namespace)
        statements, code = _statements(cell.source), _shown_code(cell)
        unseen = [statement for statement in statements if statement not in _statements(code)]
        then = unseen.pop() if "starter" in cell.tags else ""
        self.hidden += [{"id": f"{cell.id}-{place}", "source": source} for place, source in enumerate(unseen)]
        live = [output for output in outputs if isinstance(output, Live)]
        recipes = [recipe(self.earlier, cell.source, place) for place in range(len(live))]
        self.earlier += statements
        parts = [
            self._live(output, recipes.pop(0), starter) if isinstance(output, Live) else raw(output_html(output))
            for output in outputs
        ]
        if "figure" in cell.tags and (shown := SHOWN.search(cell.source)):  # so that a lesson plan can link to it
            anchor = self._unused(f"figure-{shown[1]}")
            parts[0] = parts[0].replace("<div", f'<div id="{anchor}"', 1)
        if not code:
            return "\n\n".join(parts)
        if cell.id in self.pictures and not any(isinstance(output, Chart | Explorer) for output in outputs):
            printed = [raw(output_html(output)) for output in outputs if isinstance(output, Printed)]
            stored = raw(f'<div class="stored"><p>{STORED_PICTURE}</p>{self.pictures[cell.id]}</div>')
            return self._editor(cell, name, code, then, printed, stored)
        editor = self._editor(cell, name, code, then, parts)
        return folded("Python set-up", editor, "set-up") if "setup" in cell.tags else editor

    def _editor(self, cell: Cell, name: str, code: str, then: str, outputs: list[str], below: str = "") -> str:
        data = markup.data_script({"id": name, "source": code, "hidden": self.hidden, "then": then})
        self.hidden = []
        box = ExplorerWidget(CodeBox(name, code), self.store)
        widget = widget_html(f"code-{cell.id}", {"cell": name, "source": code}, box)
        return boxed("cell", raw(data), f"````python\n{code}\n````", raw(widget), boxed("output", *outputs), below)

    def _unused(self, anchor: str) -> str:
        while anchor in self.anchors:
            anchor += "-again"
        self.anchors.add(anchor)
        return anchor

    def _live(self, thing: Live, recipe: dict[str, Any], starter: Cell | None) -> str:
        widget = widget_for(thing, self.store)

        def placed(anchor: str, shareable: bool = False) -> str:
            return raw(widget_html(self._unused(anchor), recipe, widget, shareable)) if widget else ""

        if isinstance(thing, Prediction):
            answer = folded("The answer", thing.explanation, "without-python")
            parts = [thing.statement, placed(f"guess-{thing.name}"), answer]
            return boxed("prediction", *parts, anchor=self._unused(f"prediction-{thing.name}"))
        if isinstance(thing, Exercise):
            problem = thing.make()
            title = f"```{{rubric}} {thing.heading}\n:heading-level: 3\n```"
            answer = self.add(starter, name=f"exercise.{thing.number}") if starter else placed(f"answer-{thing.number}")
            figure = raw(markup.figure(problem.figure))
            folds = [folded("Hint", problem.hint), folded("Solution", problem.solution)]
            parts = [title, problem.statement, figure, answer, *folds]
            return boxed("exercise", *parts, anchor=self._unused(f"exercise-{thing.number}"))
        if isinstance(thing, Practice):
            return boxed("practice", placed("practising"))
        is_content = thing.name.startswith(("dicelib.explorers", "dicelib.classroom"))  # and not a reader's own work
        return boxed("explorer", placed(f"explorer-{thing.function.__name__}", shareable=is_content))


def _stored_pictures(notebook: Path) -> dict[str, str]:
    pictures: dict[str, str] = {}
    for cell in nbformat.read(notebook, as_version=4).cells:
        for output in cell.get("outputs", []):
            if png := output.get("data", {}).get("image/png"):
                alt = cell.metadata.get("alt", "The picture that the code above draws")
                image = f'<img src="data:image/png;base64,{escape(png)}" alt="{escape(alt)}">'
                pictures[cell.id] = pictures.get(cell.id, "") + image
    return pictures


def notebook_page(notebook: Path) -> str:
    matplotlib.use("agg")  # so that a cell's plt.show() opens no window
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    page = Page(notebook.stem, _stored_pictures(notebook))
    cells = read_cells(notebook, NOT_ON_THE_WEB)
    to_introduce = notebook == CHAPTERS[0].path
    parts = []
    while cells:
        cell = cells.pop(0)
        starter = cells.pop(0) if "exercise" in cell.tags and cells and "starter" in cells[0].tags else None
        parts.append(page.add(cell, starter) if cell.is_code else cell.source)
        if to_introduce and cell.listing:
            parts.append(ABOUT_CELLS)
            to_introduce = False
        if "progress" in cell.tags:
            parts.append(ABOUT_WORK)
    parts += [boxed("signpost", next_step(chapter)) for chapter in FIRST_COURSE if chapter.path == notebook]
    return "\n\n".join(filter(None, parts))


def markdown_page(file: Path) -> str:
    """In Markdown, the code in a fence marked `show` is run, and what it shows takes its place."""
    page = Page(file.stem, {})
    markdown = file.read_text("utf-8").replace(MARKING, boxed("marking", raw(empty_page())))
    return SHOW_FENCE.sub(lambda fence: page.add(Cell("show", True, {"explorer"}, fence[1])), markdown)
