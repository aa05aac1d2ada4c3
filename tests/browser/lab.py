"""A real JupyterLab in Chromium, for the browser tests and the slider benchmark."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PATIENCE = 90_000  # milliseconds
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
# Optimising the WebAssembly that starts Python costs as much as running it, so only what runs for long is optimised.
THRIFTY = ["--js-flags=--wasm-tiering-budget=1000000000"]


Server = namedtuple("Server", "address token port process")


def chromium_path():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(path=None, options=()):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path or chromium_path(), args=[*QUIET, *options])
        yield browser
        browser.close()


def chromium_for_tests():
    """The benchmarks time Chromium as readers have it. The tests prefer its shell, which draws no toolbars."""
    path = shutil.which(os.environ.get("CHROMIUM", "chromium-headless-shell")) or chromium_path()
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not installed, so the browser tests cannot run. Install it, or set CHROMIUM to its path.")
    return chromium(path, THRIFTY)


@contextmanager
def jupyter_lab(folder, port=0):
    """Serve a folder with settings of its own."""
    token = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as home:
        private = {f"JUPYTER_{name}_DIR": f"{home}/{name}" for name in ("CONFIG", "DATA", "RUNTIME")}
        options = ["--no-browser", "--allow-root", "--expose-app-in-browser", f"--port={port}", "--ip=127.0.0.1"]
        options.append("--LabApp.extension_manager=readonly")  # or it would ask PyPI for a list
        options.append("--LanguageServerManager.autodetect=False")  # This search, and the next, would start Node.
        options.append('--ServerApp.tornado_settings={"page_config_data": {"buildCheck": False}}')
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options, str(folder)],
            env=os.environ | private | {"JUPYTER_TOKEN": token, "DICELIB_WORK": "", "PATH": os.defpath},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            about = wait_until_listening(Path(home, "RUNTIME"), server)
            yield Server(about["url"], token, about["port"], server)
        finally:
            server.terminate()
            server.wait()


def wait_until_listening(runtime, server):
    """Return what a server says about itself. It writes that down a moment before it starts to listen."""
    deadline = time.monotonic() + PATIENCE / 1000
    while server.poll() is None and time.monotonic() < deadline:
        time.sleep(0.05)
        if list(runtime.glob("jpserver-*-open.html")):
            about = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", about["port"])):
                return about
    raise RuntimeError("JupyterLab did not start.")


class Notebook:
    """One notebook, open in a browser tab."""

    def __init__(self, browser, server, name, width=1100, height=1400):
        self.page = browser.new_page(viewport={"width": width, "height": height})
        self.page.set_default_timeout(PATIENCE)
        self.page.on("dialog", lambda dialog: dialog.accept())  # Leave the page, although it has unsaved outputs.
        self.open(server, name)

    def open(self, server, name):
        self.page.goto(f"{server.address}doc/workspaces/{secrets.token_hex(4)}/tree/{name}?token={server.token}")
        self.page.wait_for_selector(".jp-Notebook .jp-Cell")
        self.wait_until_idle()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def put_away(self):
        """Close the notebook and its kernel, and leave the tab as it was when JupyterLab was first loaded."""
        self.page.evaluate(
            """async () => {
                for (const panel of [...jupyterapp.shell.widgets("main")].filter(panel => panel.sessionContext)) {
                    await panel.sessionContext.shutdown();
                    panel.dispose();
                }
                localStorage.clear();
            }"""
        )
        self.page.emulate_media(reduced_motion="no-preference")
        self.page.mouse.move(0, 0)

    def turn_to(self, name):
        """Open another notebook in the same tab, which is far quicker than loading JupyterLab again."""
        self.put_away()
        self.page.evaluate(
            """async path => {
                const panel = await jupyterapp.commands.execute("docmanager:open", {path});
                await panel.context.ready;
            }""",
            name,
        )
        self.page.wait_for_function("path => jupyterapp.shell.currentWidget?.context?.path == path", arg=name)
        self.wait_until_idle()

    def wait_until_idle(self):
        self.page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def kill_kernel(self):
        """End the kernel with no warning, as running out of memory would."""
        self.page.evaluate(
            "code => { jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({code}) }",
            "import os; os._exit(1)",
        )

    def cell(self, source):
        """The code cell that contains some source text, scrolled into view."""
        index = self.page.evaluate(
            """async text => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const index = notebook.widgets.findIndex(
                    cell => cell.model.type == "code" && cell.model.sharedModel.getSource().includes(text));
                window.dispatchEvent(new Event("wheel"));  // The reader moves on, so the page lets go of their place.
                await notebook.scrollToItem(index, "start");
                return index;
            }""",
            source,
        )
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def close(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.close()
