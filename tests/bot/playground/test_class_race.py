"""A class races on its tablets, which share the teacher's account."""

import asyncio
from contextlib import contextmanager
from threading import Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bot.playground import components
from tests.support.browser import playground
from tests.support.lessons import right_answers
from tests.support.tab_socket import Device

pytestmark = pytest.mark.slow

PAIRS = {"gato": "cat", "casa": "house", "agua": "water", "sol": "sun"}
NAMES = ["Mia", "Bob", *(f"Pupil {number}" for number in range(28))]  # the computer has a Bob too
TABLET = {"width": 820, "height": 1100}


class Child(Device):
    """At a tablet, through its socket."""

    async def listen(self):
        async for frame in self.tab:
            news = frame.json()
            self.state |= news.get("state", {})
            if news.get("message", {}).get("files"):  # and so no "One moment"
                self.card = news["message"]
            self.answer = news.get("answer", self.answer)

    async def until(self, is_so):
        for _ in range(1200):
            if is_so():
                return
            await asyncio.sleep(0.1)
        raise AssertionError((self.state["race"], self.answer, components.text(self.parts)))

    async def ask(self, request, **details):
        self.answer = None
        await self.tab.send_json({"request": request, **details})
        await self.until(lambda: self.answer is not None and self.card)
        assert "declined" not in self.answer, self.answer

    @property
    def parts(self):
        return list(components.walk(self.card.get("components", [])))

    @property
    def buttons(self):
        return {part["label"]: part["custom_id"] for part in self.parts if "label" in part}

    @property
    def alt(self):
        return "".join(item["description"] for part in self.parts for item in part.get("items", []))

    async def press(self, label):
        before = self.buttons
        await self.ask("press", message=self.card["id"], control=before[label], value=None)
        await self.until(lambda: self.buttons != before)

    async def join_race(self, key, name):
        self.card, self.answer = {}, None
        await self.open(key)
        self.listener = asyncio.create_task(self.listen())
        await self.ask("kids")
        while name not in self.buttons:
            await self.press("More names")
        await self.press(name)
        await self.until(lambda: self.state["race"] == "open")
        await self.ask("race")
        await self.until(lambda: self.state["race"] == "waiting")

    async def run_race(self, until_placed=False):
        await self.until(lambda: "Type it" in self.buttons)
        for _ in range(10):
            await self.press(*right_answers(SimpleNamespace(alt=self.alt), own=PAIRS))
        if until_placed:
            await self.until(lambda: "Place" in components.text(self.card["components"]))
        await self.session.close()
        return components.text(self.card["components"])


async def gather(jobs):
    return await asyncio.gather(*jobs)


async def join_all(invitation, names):
    origin, _, key = invitation.partition("/?key=")
    children = [Child(origin) for _ in names]
    for child, name in zip(children, names, strict=True):
        await child.join_race(key, name)
    return children


@contextmanager
def other_loop():
    """Gives a function that runs a coroutine. Playwright has this thread's loop."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    try:
        yield lambda job: asyncio.run_coroutine_threadsafe(job, loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def test_thirty_tablets_play_a_class_race(open_tab, tmp_path):
    with playground(tmp_path, "--share", "--kids") as address, other_loop() as run:
        teacher = open_tab(address)
        teacher.press("Grown-ups")
        teacher.send(f"/teacher learners names:{', '.join(NAMES)}")
        for word, meaning in PAIRS.items():
            teacher.send(f"/teacher add-word word:{word} meaning:{meaning} list:Week")
        teacher.send("/teacher pin")
        teacher.fill_in("2468", "2468")
        mia = open_tab(teacher.invitation, size=TABLET)
        mia.press("Mia")
        teacher.send("/teacher race list:Week")  # a lesson on a tablet has not locked the tools
        screen = open_tab(f"{address}#big-screen")
        mia.press("Join the race!")
        expect(mia.button("You are in. Get ready!")).to_be_disabled()
        children = run(join_all(teacher.invitation, NAMES[1:]))

        teacher.press("Begin")
        expect(mia.button("Type it")).to_be_visible()
        assert all("Score 10/10" in ending for ending in run(gather(child.run_race() for child in children)))
        expect(screen.page.locator("#big-board")).to_contain_text("Pupil")

        mia.press("Choose a lesson")
        mia.press("Join the race!")
        for _ in range(10):
            expect(mia.page.locator("#kids-card")).not_to_have_class("settling")
            mia.press("Type it")
            alt = mia.page.locator("#kids-card img").get_attribute("alt")
            mia.fill_in(*right_answers(SimpleNamespace(alt=alt), own=PAIRS))
        expect(mia.page.locator("#kids-card")).to_contain_text("Mia: 1 point")
        teacher.press("Rematch")
        mia.press("Choose a lesson")
        expect(mia.button("Join the race!")).to_be_hidden()  # the next child would race as Mia
        mia.press("Mia")
        expect(mia.button("Join the race!")).to_be_enabled()


def test_a_rematch_does_not_wait_for_the_teacher(open_tab, tmp_path):
    with playground(tmp_path, "--share", "--kids") as address, other_loop() as run:
        teacher = open_tab(address)
        teacher.press("Grown-ups")
        teacher.send("/teacher learners names:Mia, Leo")
        for word, meaning in PAIRS.items():
            teacher.send(f"/teacher add-word word:{word} meaning:{meaning} list:Week")
        teacher.send("/teacher race list:Week")

        def race():
            children = run(join_all(teacher.invitation, ["Mia", "Leo"]))
            teacher.press("Begin")
            endings = run(gather(child.run_race(until_placed=True) for child in children))
            assert any("🥇 Place 1" in ending for ending in endings)
            assert not any("The points come" in ending for ending in endings)
            expect(teacher.last).to_contain_text("The answers")
            expect(teacher.last).to_contain_text("Rematch")

        race()
        teacher.press("Rematch")
        expect(teacher.last).to_contain_text("It takes 2 to begin")
        race()
        expect(teacher.last).not_to_contain_text("Ann")


def test_a_child_races_under_their_name_after_a_restart_and_is_erased_with_their_results(open_tab, tmp_path):
    with playground(tmp_path, "--share", "--kids") as address:
        teacher = open_tab(address)
        teacher.press("Grown-ups")
        teacher.send("/teacher learners names:Zoë, Leo")
        teacher.send("/teacher add-word word:said list:Week")
        tablet = open_tab(teacher.invitation, size=TABLET)
        tablet.press("Zoë")
        tablet.press("Continue")
        expect(tablet.button("Next")).to_be_visible()
    with playground(tmp_path, "--share", "--kids", port=urlsplit(address).port):
        teacher.page.reload()
        teacher.wait_for("ready")
        expect(teacher.button("Leo")).to_be_visible()
        teacher.press("Grown-ups")
        teacher.send("/teacher race list:Week")
        tablet.button("Join the race!").dblclick()
        expect(tablet.button("You are in. Get ready!")).to_be_visible()
        assert sum('"race"' in frame for frame in tablet.sent) == 1
        players = teacher.page.locator("#players")
        expect(players).to_contain_text("Zoë")

        teacher.send("/teacher remove item:Zoë")
        teacher.press("Delete their results for good")
        expect(players).not_to_contain_text("Zoë")
