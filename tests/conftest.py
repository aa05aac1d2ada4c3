import pytest

from dicelib.work import store
from tests.browser.lab import chromium_for_tests

# The slowest come first, so that no worker is left with a long test at the end. One worker builds the site while
# another is in JupyterLab, so that none waits for it.
SLOWEST = ["tests/web/test_pages.py", "tests/browser/", "tests/web/"]


def turn_of(item):
    return next((turn for turn, start in enumerate(SLOWEST) if item.nodeid.startswith(start)), len(SLOWEST))


def pytest_collection_modifyitems(items):
    items.sort(key=turn_of)
    # A real browser on a busy machine can stumble once. The summary names each test that needed its second try.
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def empty_store():
    store.use(store.Store())


@pytest.fixture(scope="module")
def browser():
    with chromium_for_tests() as browser:
        yield browser
