"""Thirty children's views on a shared playground, each in a lesson of its own.

python -m tests.bench.classroom

A tablet is a socket and its downloads, with no browser: thirty browsers would measure this machine instead.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from random import Random
from urllib.parse import parse_qs, urlsplit

import aiohttp

from bot.playground import components
from bot.playground.room import CHANNEL
from tests.support.browser import playground
from tests.support.tab_socket import Device, ask, hear, status

CHILDREN, PRESSES = 30, 40
PAUSE_SECONDS = 0.5  # between an answer and the next press; the page takes no quicker tap
AVOIDED = {"Stop", "Type it"}


class Child:
    def __init__(self, tablet, name):
        self.tablet = tablet
        self.name = name
        self.chance = Random(name)
        self.card = None
        self.waits = []
        self.moves = 0

    async def request(self, request, **details):
        """The wait ends when the new card and its picture have both arrived."""
        started = time.perf_counter()
        await self.tablet.tab.send_json({"request": request, **details})
        while "answer" not in (news := await self.tablet.tab.receive_json()):
            self.card = news.get("message", self.card)
        assert news["answer"] == {"message": self.card["id"]}, news
        assert not self.card["notice"], self.card
        for file in self.card["files"].values():
            async with self.tablet.session.get(file["url"], raise_for_status=True) as response:
                await response.read()
        self.waits.append(time.perf_counter() - started)

    def choices(self):
        """Each label, with the control and the value that it stands for."""
        found = {}
        for part in components.walk(self.card["components"]):
            for choice in part.get("options", [part]):
                if "custom_id" in part and not part.get("disabled"):
                    found[choice.get("label")] = {"control": part["custom_id"], "value": choice.get("value")}
        return found

    async def play(self):
        await self.request("kids")
        for _ in range(PRESSES):
            await asyncio.sleep(PAUSE_SECONDS)
            choices = self.choices()
            moves = [
                label for label in choices if label not in AVOIDED and choices[label]["control"].startswith("move:")
            ]
            if moves:
                label = self.chance.choice(moves)
                self.moves += 1
            else:
                label = next(label for label in (self.name, "More names", "Continue") if label in choices)
            await self.request("press", message=self.card["id"], **choices[label])


async def enrol(address, names):
    """The teacher leaves the children's view and adds the class. Gives the link for the tablets."""
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{address}tab") as tab:
        await status(tab, "ready")
        await tab.send_json({"request": "leave"})
        state = (await hear(tab, lambda news: news.get("state", {}).get("sharing")))["state"]
        await hear(tab, lambda news: "answer" in news)
        await ask(tab, "run", channel=CHANNEL, command="teacher learners", options={"names": ", ".join(names)})
    return urlsplit(state["sharing"]["link"])


async def main(address):
    names = [f"Child {number}" for number in range(1, CHILDREN + 1)]
    link = await enrol(address, names)
    async with AsyncExitStack() as stack:
        children = []
        for name in names:
            tablet = Device(f"http://{link.netloc}")
            stack.push_async_callback(tablet.session.close)
            children.append(Child(await tablet.open(parse_qs(link.query)["key"][0]), name))
        await asyncio.gather(*(child.play() for child in children))
    waits = [1000 * wait for child in children for wait in child.waits]
    cuts = statistics.quantiles(waits, n=100)
    print(f"{len(waits)} presses: p50 {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, worst {max(waits):.0f} ms")
    print(f"Moves in lessons: {sum(child.moves for child in children)}")
    print(f"Over 1 s: {sum(wait > 1000 for wait in waits)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, playground(folder, "--share", "--kids") as address:
        asyncio.run(main(address))
