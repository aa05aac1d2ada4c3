"""Just enough of WebDriver BiDi to drive an ordinary Firefox, which Playwright cannot."""

import json
import shutil
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from websocket import create_connection

from tests.web.visiting import PATIENCE

PATH = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER, END = "\ue007", "\ue010"
PREFERENCES = """
user_pref("network.dns.disabled", true);  // With no names to look up, it can reach only the test's own server.
user_pref("javascript.options.wasm_optimizingjit", false);  // Optimising Python would take longer than the test.
"""


class Tab:
    def __init__(self, socket):
        self.socket, self.numbers = socket, count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **parameters):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": parameters}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, address):
        self.send("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def evaluate(self, expression):
        outcome = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=True
        )
        assert outcome["type"] == "success", outcome
        return outcome["result"].get("value")

    def press(self, selector, keys):
        self.evaluate(f"document.querySelector({selector!r}).focus()")
        strokes = [{"type": move, "value": key} for key in keys for move in ("keyDown", "keyUp")]
        actions = [{"type": "key", "id": "keyboard", "actions": strokes}]
        self.send("input.performActions", context=self.context, actions=actions)

    def wait_for_text(self, selector, text):
        deadline = time.monotonic() + PATIENCE / 1000
        while text not in (found := self.evaluate(f"document.querySelector({selector!r})?.textContent ?? ''")):
            assert time.monotonic() < deadline, f"{selector} says {found!r}, not {text!r}"
            time.sleep(0.1)


@contextmanager
def firefox():
    with tempfile.TemporaryDirectory() as profile:
        Path(profile, "user.js").write_text(PREFERENCES)
        command = [PATH, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
            try:
                address = next(line.split()[-1] for line in process.stderr if "BiDi listening on" in line)
                with closing(create_connection(f"{address}/session", PATIENCE / 1000, suppress_origin=True)) as socket:
                    yield Tab(socket)
            finally:
                process.terminate()
