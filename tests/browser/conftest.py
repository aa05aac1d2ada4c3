"""JupyterLab takes longer to load than most tests take to run, so they share a tab. Each has its own kernel."""

import shutil
import tempfile
from pathlib import Path

import pytest

from dicelib.contents import NOTEBOOKS
from tests.browser.lab import Notebook, chromium_for_tests, jupyter_lab


@pytest.fixture(scope="package")
def browser():
    with chromium_for_tests() as browser:
        yield browser


@pytest.fixture(scope="package")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("readers")


@pytest.fixture(scope="package")
def server(browser, root):
    with jupyter_lab(root) as server:
        yield server


@pytest.fixture
def folder(root):
    """A new reader's copy of the book."""
    return shutil.copytree(NOTEBOOKS, Path(tempfile.mkdtemp(dir=root)), dirs_exist_ok=True)


@pytest.fixture(scope="package")
def spare_tabs():
    return []


@pytest.fixture
def open_notebook(browser, server, folder, spare_tabs, request):
    """Opens a notebook from the test's folder in a tab of its own, which has nothing stored."""
    opened = []
    if getattr(request.node, "execution_count", 1) > 1:  # A second try trusts no tab that the first has used.
        while spare_tabs:
            spare_tabs.pop().page.close()

    def open_in_a_tab(name, width=1100, height=800):
        path = f"{folder.name}/{name}"
        if spare_tabs:
            opened.append(spare_tabs.pop())
            opened[-1].page.set_viewport_size({"width": width, "height": height})
            opened[-1].turn_to(path)
        else:
            opened.append(Notebook(browser, server, path, width, height))
        return opened[-1]

    yield open_in_a_tab
    for notebook in opened[1:]:
        notebook.close()
    if opened:
        opened[0].put_away()
        spare_tabs.append(opened[0])
