"""The pages of the web edition as they are built, before anything is done on them."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pypdf import PdfReader

from dicelib import DiceError
from dicelib.classroom.papers import PAPERS
from dicelib.classroom.questions import Kind, read_questions
from dicelib.contents import CHAPTERS, NOTEBOOKS, find_chapter
from dicelib.exercises import problem_set
from publishing.site import cells, vendor
from publishing.site.build import with_buttons
from publishing.site.links import ROOT, STANDALONE, Repository, page_name, relinked
from tests.book.test_teaching import PLANS, named_in
from tests.web.visiting import DESKTOP, PHONE, settle, visit, write_code

UNFOLD_AND_TYPESET = """async () => {
    document.querySelectorAll("details").forEach(fold => fold.open = true);
    await window.MathJax?.startup?.promise;
    await document.fonts.ready;
}"""
# The page measures what scrolls 150 ms after the frame in which it last changed.
SETTLE = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    await new Promise(done => setTimeout(done, 200));
}"""
UNRENDERED = r"""() => {
    const article = document.querySelector("article").cloneNode(true);
    const failed = [...article.querySelectorAll(".math:not(:has(mjx-container)), mjx-merror")];
    const found = failed.map(formula => formula.textContent);
    article.querySelectorAll("pre, code, script, .cm-editor, mjx-container").forEach(part => part.remove());
    return [...found, ...article.textContent.match(/.{0,20}(\$|\\[a-z([]).{0,20}/g) ?? []];
}"""
SERIOUS_FINDINGS = """async options => {
    const slight = axe._audit.rules.filter(rule => ["minor", "moderate"].includes(rule.impact));
    const rules = {...Object.fromEntries(slight.map(rule => [rule.id, {enabled: false}])), ...options.rules};
    const {violations} = await axe.run(
        {exclude: [".drawn-chart > svg > *", "mjx-math"]},  // A screen reader does not look inside these.
        {...options, rules, resultTypes: ["violations"]},
    );
    return violations.map(finding => `${finding.id}: ${finding.nodes[0].html.slice(0, 200)}`);
}"""


@pytest.fixture(scope="module")
def pages(site):
    return {path: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser") for path in site.rglob("*.html")}


def chapter_page(chapter, site, pages):
    return pages[site / f"{page_name(chapter.path)}.html"]


def test_every_link_anchor_and_picture_is_there(site, pages):
    anchors = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    broken = []
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag.get("src"))
            if link.scheme or link.netloc:
                assert tag.name == "a" or link.scheme == "data", f"{path.name} loads {link.geturl()}"
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            found = target.is_file() and target.is_relative_to(site)
            is_anchor = link.fragment and target.name != "set-homework.html"  # Its fragment lists questions.
            if not found or (is_anchor and unquote(link.fragment) not in anchors[target]):
                broken.append(f"{path.name}: {link.geturl()}")
    assert not broken


def test_the_whole_book_is_in_the_sidebar(site, pages):
    listed = {link["href"] for link in pages[site / "index.html"].select(".sidebar-tree a")}
    files = [
        *NOTEBOOKS.glob("*.ipynb"),
        *NOTEBOOKS.glob("*.md"),
        *NOTEBOOKS.glob("teaching/*.md"),
        *STANDALONE.iterdir(),
    ]
    wanted = {f"{page_name(file)}.html" for file in files} - {"index.html"}
    assert listed >= wanted | {"teaching/index.html", "glossary.html", "docs/reference.html", "docs/cookbook.html"}
    printed = {link["href"] for link in pages[site / "printables.html"].select("article a")}
    for paper in ("a4", "letter"):
        names = [f"{chapter.stem}-{kind}" for chapter in CHAPTERS[1:] for kind in ("worksheet", "key")]
        names += [f"{name}{kind}-{letter}" for name in PAPERS for kind in ("", "-mark-scheme") for letter in "ABCD"]
        names += ["lesson-week-1-review-worksheet", "lesson-02-cards-remember-2-key"]
        assert printed >= {f"print/{paper}/{name}.pdf" for name in [*names, "sicherman-net", "juryeonggu-net"]}


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.stem)
def test_a_chapter_has_its_content_and_none_of_its_plumbing(chapter, site, pages):
    article = chapter_page(chapter, site, pages).article
    problems = problem_set(chapter.number)
    exercises = problems.exercises | problems.quick_checks
    assert len(article.select(".exercise details:not([open])")) == 2 * len(exercises)
    assert len(article.select(".exercise > :is(.widget, .cell)")) == len(exercises)
    assert len(article.select(".prediction > .widget")) == len(problems.predictions)
    tags = [tag for cell in nbformat.read(chapter.path, 4).cells for tag in cell.metadata.get("tags", [])]
    assert len(article.select(".explorer > .widget")) == tags.count("explorer") + 2 * tags.count("progress")
    assert not re.findall(r'\bshow\.\w+\(\)|\b(?:exercise|predict|check)\("|← .* · ', article.text)


def test_the_signposts_follow_the_first_course_that_start_here_lists(site, pages):
    steps = [link["href"] for link in pages[site / "index.html"].select("#four-ways-in table a")]
    signposts = [pages[site / step].select_one(".signpost a")["href"] for step in steps]
    assert len(steps) == 9 and signposts == [*steps[1:], "practice.html"]


def test_no_page_for_readers_tells_of_jupyters_menus(site, pages):
    for path in site.glob("*.html"):
        assert not re.findall(r"(?:Run|Kernel) ▸|Ctrl\+Enter|Saving the notebook", pages[path].article.text), path.name


@pytest.mark.parametrize("plan", sorted(NOTEBOOKS.glob("teaching/[0-9]*.md")), ids=lambda plan: plan.stem)
def test_a_lesson_plan_links_to_its_chapter_explorer_and_worksheet(plan, site, pages):
    links = {link["href"] for link in pages[site / f"teaching/{plan.stem}.html"].select("article a")}
    chapter = find_chapter(plan.stem[:2]).stem
    assert links >= {f"../{chapter}.html", f"../print/letter/lesson-{plan.stem}-worksheet.pdf"}
    projected = {link.split("-")[-1] for link in links if "?projected#" in link}
    lesson = PLANS[plan.stem]
    asked = [question.name for question in named_in(lesson.teaching) if question.kind is not Kind.EXERCISE]
    assert projected >= {*re.findall(r"`(\w+)`", lesson.part("Project")), *asked}


def test_running_a_class_links_to_the_pages_that_only_the_web_has(site, pages):
    links = {link["href"] for link in pages[site / "teaching/running-a-class.html"].select("article a")}
    assert links >= {"../set-homework.html", "../mark.html", "../docs/homework.html"}


def test_a_plan_puts_its_pictures_on_a_projector(computer):
    plan = computer(viewport={"width": 1280, "height": 720}).new_page()
    plan.goto("teaching/01-what-are-the-chances.html")
    with plan.expect_popup() as opened:
        plan.get_by_role("link", name="two_events").first.click()
    screen = opened.value
    shown = screen.locator(".projected")
    shown.get_by_role("checkbox", name="or more").uncheck()
    expect(shown.locator("svg")).not_to_contain_text("or more")
    for part in (".controls", "svg", ".words:not(:empty)"):
        expect(shown.locator(part)).to_be_in_viewport(ratio=0.99)
    assert shown.locator("svg").evaluate("picture => picture.getScreenCTM().a") > 1.3

    plan.get_by_role("link", name="Q1.2").click()
    expect(shown).to_contain_text("What is the chance of a total of 5?")
    screen.keyboard.press("Escape")
    expect(shown).to_have_count(0)
    screen.get_by_role("button", name="Enlarge").first.click()
    screen.get_by_role("button", name="Back to the page").click()
    expect(shown).to_have_count(0)


def test_every_plan_opens_the_setting_page_with_its_homework(site, pages):
    for plan in PLANS.values():
        link = pages[site / f"teaching/{plan.name}.html"].find("a", string="Set this homework")
        page, _, fragment = link["href"].partition("#")
        assert page == "../set-homework.html"
        assert read_questions(dict(parse_qsl(fragment))["questions"]) == plan.listed_for("assign")


def test_the_courses_link_to_every_paper(site, pages):
    links = {link["href"] for link in pages[site / "teaching/courses.html"].select("article a")}
    assert links >= {f"../printables.html#{name}" for name in PAPERS}


def test_each_lessons_sheet_is_one_sheet(site):
    sheets = list(site.glob("print/*/lesson-*-worksheet.pdf"))
    assert len(sheets) > 60 and {len(PdfReader(sheet).pages) for sheet in sheets} <= {1, 2}


def test_a_cell_that_needs_matplotlib_shows_its_stored_picture(tmp_path):
    picture = nbformat.v4.new_output("display_data", {"image/png": "UElDVFVSRQ=="})
    cell = nbformat.v4.new_code_cell("import matplotlib.pyplot as plt\nplt.close()", outputs=[picture])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "plots.ipynb")
    page = cells.notebook_page(tmp_path / "plots.ipynb")
    assert 'src="data:image/png;base64,UElDVFVSRQ=="' in page and "runs only in the notebook" in page


def test_every_page_is_typeset_accessible_and_fits_a_phone(tab, site, pages):
    axe = vendor.node_modules() / "axe-core" / "axe.min.js"
    faults = []
    tab.add_init_script("delete window.Worker")  # What a page first shows needs no Python.
    names = sorted(path.relative_to(site).as_posix() for path in pages)
    like_the_first_plan = [name for name in names if re.match(r"teaching/(\d|week-)", name)][1:]
    for name in names:
        tab.set_viewport_size(PHONE)
        tab.emulate_media(color_scheme="light")
        tab.goto(name)
        tab.evaluate(UNFOLD_AND_TYPESET)
        tab.evaluate(SETTLE)
        faults += [f"{name}: {formula}" for formula in tab.evaluate(UNRENDERED)]
        if (width := tab.evaluate("document.documentElement.scrollWidth")) > PHONE["width"]:
            faults.append(f"{name}: {width} pixels wide")
        if name in like_the_first_plan:
            continue
        tab.add_script_tag(path=axe)
        found = tab.evaluate(SERIOUS_FINDINGS, {})
        tab.set_viewport_size(DESKTOP)
        tab.emulate_media(color_scheme="dark")
        tab.evaluate(SETTLE)
        tab.evaluate("document.getAnimations().forEach(animation => animation.finish())")
        found += tab.evaluate(SERIOUS_FINDINGS, {"runOnly": ["color-contrast", "link-in-text-block"]})
        faults += [f"{name}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_page_in_use_is_accessible(computer, theme):
    tab = computer(viewport=PHONE, color_scheme=theme).new_page()
    visit(tab, "index.html")
    tab.get_by_role("button", name="Share a link").click()
    tab.get_by_role("button", name="A", exact=True).click()
    tab.get_by_label("Your answer").fill("1/2")
    tab.keyboard.press("Enter")
    write_code(tab.locator(".cell"), "print('a', 1) # and then a fault\nif True: d(0)")
    tab.get_by_role("button", name="Run").click()
    tab.get_by_role("button", name="Update").click()
    settle(tab)
    tab.evaluate(SETTLE)
    tab.add_script_tag(path=vendor.node_modules() / "axe-core" / "axe.min.js")
    assert tab.evaluate(SERIOUS_FINDINGS, {}) == []


def test_a_link_to_an_explorer_lands_on_it(tab):
    visit(tab, "04-monster-rectangle.html#explorer-running_sums")
    expect(tab.locator("#explorer-running_sums .controls")).to_be_in_viewport()


def test_from_a_disk_the_pictures_show_and_typing_is_kept(tab, site):
    tab.goto((site / "index.html").as_uri())
    expect(tab.get_by_role("img", name="With 2 dice, the best bet is 7")).to_be_visible()
    expect(tab.locator(".status")).to_contain_text("cannot start from a disk")
    expect(tab.locator(".prediction summary")).to_be_visible()
    tab.get_by_role("button", name="Run").click()
    expect(tab.locator(".cell .output")).to_contain_text("This needs Python")
    tab.get_by_label("Your answer").fill("2/6")
    tab.reload()
    expect(tab.get_by_label("Your answer")).to_have_value("2/6")


def test_with_a_repository_a_chapter_links_to_binder():
    page = with_buttons("# Title\n\nWords.", CHAPTERS[4].path, Repository.at("https://github.com/owner/name"))
    assert "https://mybinder.org/v2/gh/owner/name/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F04-monster-rect" in page


def test_without_a_repository_there_is_no_address():
    chapter = CHAPTERS[4].path
    assert with_buttons("# Title\n\nWords.", chapter, None) == "# Title\n\nWords."
    text = "[Start](00-start-here.ipynb#Three-ways-in), [the list](../requirements.txt)"
    assert relinked(text, chapter, [CHAPTERS[0].path], None) == "[Start](index.md#three-ways-in), the list"


@pytest.mark.parametrize("typed", ["https://github.com/a/b.c/", "GitHub.com/a/b.c.git", "git@github.com:a/b.c.git"])
def test_a_repository_is_read_as_people_copy_it(typed):
    assert Repository.at(typed).file(ROOT / "LICENSE") == "https://github.com/a/b.c/blob/HEAD/LICENSE"


@pytest.mark.parametrize("typed", ["dice", "https://github.com/a", 'https://github.com/a/b"c'])
def test_another_address_is_refused(typed):
    with pytest.raises(DiceError, match="an address like"):
        Repository.at(typed)
