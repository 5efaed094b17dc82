"""A real playground in a real Chromium, used as a person would use it."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
SHARE_ADDRESS = "127.0.0.2"  # tests share on loopback only
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        found = [shutil.which("chromium"), shutil.which("chromium-browser"), playwright.chromium.executable_path]
        path = next((path for path in found if path and Path(path).exists()), None)
        if path is None:
            reason = "no Chromium: install it, or run `playwright install chromium`"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield playwright.chromium.launch(executable_path=path)


def parlour(folder, *arguments, **environment):
    """The `parlour` command, run in `folder` with its data there."""
    return subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PARLOUR_DATA": "data", "DISCORD_TOKEN": ""} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


@contextmanager
def playground(folder, *arguments, port=0, kill=False):
    """Gives its address. A traceback from it or its bot is a failure."""
    with parlour(folder, "playground", "--port", str(port), *arguments, PARLOUR_SHARE_ADDRESS=SHARE_ADDRESS) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield address[0]
        finally:
            process.kill() if kill else process.terminate()
            errors = process.communicate()[1]
        assert "Traceback" not in errors, errors


class Tab:
    def __init__(self, browser, address, size=DESKTOP, before="", **settings):
        self.page = page = browser.new_page(viewport=size, **settings)
        self.sent, self.received, self.requested, self.errors = [], [], [], []
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(before)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.received.append(frame)))
        page.on("websocket", lambda socket: socket.on("framesent", self._note_sent))
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(address)
        self.wait_for("ready")

    def _note_sent(self, frame):
        """Leave out what the page sends by itself, at any time."""
        if json.loads(frame)["request"] not in ("ping", "read"):
            self.sent.append(frame)

    def wait_for(self, status):
        expect(self.page.locator("body")).to_have_attribute("data-status", status)

    @property
    def messages(self):
        return self.page.locator("article")

    @property
    def last(self):
        return self.messages.last

    @property
    def toast(self):
        return self.page.locator("#toast")

    @contextmanager
    def answered(self):
        """Wait until the playground has answered what is done inside."""
        sent, received = len(self.sent), len(self.received)
        yield
        for _ in range(PATIENCE_MS // 20):
            self.page.wait_for_timeout(20)
            asked = {request["number"] for request in map(json.loads, self.sent[sent:]) if not request.get("focus")}
            if asked and asked <= {json.loads(frame).get("number") for frame in self.received[received:]}:
                return
        raise AssertionError("the playground did not answer")

    def send(self, text):
        """Paste a message, or a command with its options, and send it."""
        self.page.locator("#line").fill(text)
        with self.answered():
            self.page.locator("#composer > .button").click()

    def press(self, label):
        self.click(self.button(label))

    def click(self, button):
        """Scroll only if it is out of view. Left to itself, Playwright also scrolls when a button moves by a pixel.

        Its own `scroll_into_view_if_needed` fails if a redraw replaces the button.
        """
        button.evaluate("(node) => node.scrollIntoViewIfNeeded()")
        with self.answered():
            button.click(scroll="none")

    def button(self, label):
        """The newest one with this label, whatever its emoji."""
        return self.page.get_by_role("button", name=re.compile(rf"^(\W+ )?{re.escape(label)}$")).last

    def key(self, key):
        with self.answered():
            self.page.keyboard.press(key)

    def fill_in(self, *answers):
        fields = self.page.locator("dialog").last.locator("input, textarea")
        for number, answer in enumerate(answers):
            fields.nth(number).fill(answer)
        self.press("OK")

    def play_as(self, name):
        self.page.get_by_role("link", name=name).click()
        expect(self.page).to_have_title(f"{name} · Parlour")

    def join(self, name):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.press("Come in")
        expect(self.page).to_have_title(f"{name} · Parlour")

    @property
    def invitation(self):
        """The address for guests, as the computer's page was last told it."""
        states = [json.loads(frame).get("state", {}) for frame in self.received]
        return [state["sharing"]["link"] for state in states if state.get("sharing")][-1]

    def overflows(self):
        return self.page.evaluate("[document.body, scroller].some((node) => node.scrollWidth > node.clientWidth)")


def race_puzzle(folder):
    """The state that every racer starts from in the open match, read from the database of a playground."""
    with closing(sqlite3.connect(Path(folder, "data", "playground", "parlour.db"))) as database:
        snapshots = [json.loads(row[0]) for row in database.execute("SELECT snapshot FROM sessions ORDER BY id")]
    match = [snapshot for snapshot in snapshots if snapshot["game"] == "match"][-1]
    return match["state"]["latest"]["puzzle"]["state"]
