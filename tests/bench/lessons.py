"""The lessons at their limits: reports on a large class, a long list, the pictures' sizes, and uploaded photos.

python -m tests.bench.lessons [PHOTO...]

A photo that is named, such as a HEIC from a phone, is measured beside the made ones. Linux only.
"""

import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

from PIL import Image

from bot.app import offline_bot
from bot.config import Config
from bot.i18n import translator
from bot.play.start import StartRequest
from bot.store import Result, results
from cogs.lessons.history import History
from cogs.migrations.m006_lessons_of_each_learner import migrate
from games.core import Text
from games.core.languages import LANGUAGES, nouns
from games.core.lists.model import list_id
from games.learn import path, screen
from games.learn.course import course
from games.learn.memory import Chooser, Memory
from games.learn.state import LESSONS, LEVELS, Item, LessonState, Report
from tests.support.lessons import lesson
from tests.support.responders import PlainResponder
from tests.support.rules import NOON, SERVER, caller

ACCOUNTS, ON_ACCOUNT, RESULTS = 10, 30, 50_000
MADE_PHOTOS = {
    "5000x5000.png": ("RGBA", (5000, 5000), {}),
    "1x25000000.png": ("1", (1, 25_000_000), {}),
    "8000x6000.jpg": ("RGB", (8000, 6000), {}),
    "progressive.jpg": ("RGB", (8000, 6000), {"progressive": True}),
    "3200x2500.webp": ("RGBA", (3200, 2500), {}),
}
READ_FOUR_AT_ONCE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from bot.app import find_cogs
from games.learn.photos import read_photo
find_cogs()
content = open(sys.argv[1], "rb").read()
with ThreadPoolExecutor(4) as pool:
    refused = [job.exception() for job in [pool.submit(read_photo, content) for _ in range(4)]]
peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(f"{int(peak) // 1024} MB at most in the process", "(refused)" if any(refused) else "")
"""


class Teacher(PlainResponder):
    translator = translator("en")


async def measure(name, job, times=5):
    """CPU time on the event loop's thread: in all, and in the longest stretch with no pause."""
    totals, stretches = [], []

    async def watch():
        while True:
            before = time.thread_time()
            await asyncio.sleep(0.002)
            stretches.append(time.thread_time() - before)

    for _ in range(times):
        watcher = asyncio.create_task(watch())
        await asyncio.sleep(0)
        began = time.thread_time()
        await job()
        totals.append(time.thread_time() - began)
        await asyncio.sleep(0.005)
        watcher.cancel()
    print(f"{name}: {1000 * statistics.median(totals):.0f} ms in all, {1000 * max(stretches):.0f} ms at a stretch")


def add_old_results(execute, teachers):
    chance, words = Random(0), [noun.word for noun in nouns("en")]
    for number in range(RESULTS):
        who = teachers[number % ACCOUNTS]
        answers = tuple((Item("word", word), chance.random() < 0.8) for word in chance.sample(words, 10))
        report = Report("picture-to-word", "easy", "en", f"Pupil {chance.randrange(ON_ACCOUNT)}", answers)
        at = NOON - 300 * (RESULTS - number)
        results.add(
            execute, Result(SERVER, who.user, "T", "learn", "easy", True, 8, False, "", at, report, session=-number)
        )


async def one_learner(cog, teacher):
    await cog.reports.of_learner(Teacher(teacher), await cog.register.find(teacher, f"{teacher.user}:pupil 1"))


async def large_class(bot):
    cog = bot.get_cog("teacher")
    teachers = [caller(f"T{number}", manager=True) for number in range(ACCOUNTS)]
    for teacher in teachers:
        await cog.learner_store.enrol(teacher, [f"Pupil {number}" for number in range(ON_ACCOUNT)])
    await bot.engine.database.transact(lambda execute: add_old_results(execute, teachers))
    teacher, began = teachers[0], time.perf_counter()
    await bot.engine.database.transact(migrate)
    await History(bot.engine.database).rebuild_if_asked()
    print(f"Upgrading {RESULTS:,} lessons: {time.perf_counter() - began:.0f} s")
    await measure("Class report", lambda: cog.reports.of_class(Teacher(teacher)))
    await measure("One learner", lambda: one_learner(cog, teacher))
    await measure("Learners for autocomplete", lambda: cog.register.everyone(teacher))
    asker = Teacher(teachers[1])
    await measure("The class's CSV", lambda: cog.reports.download(asker, ""), times=1)
    print("  which came as", *(f"{one.download.name} ({len(one.download.content) // 1000} kB)" for one in asker.shown))


async def long_list(bot):
    teacher = caller("T0", manager=True)
    for deck in "ab":
        content = "".join(f"слово{deck}{number}\tthe sense {deck}{number}\n" for number in range(2500)).encode()
        began = time.process_time()
        file = SimpleNamespace(size=len(content), filename="Deck.txt", read=partial(asyncio.sleep, 0, content))
        await bot.get_cog("teacher").uploads.begin(PlainResponder(caller(deck, manager=True)), file, "", "en")
    print(f"Importing 2500 pairs: {1000 * (time.process_time() - began):.0f} ms of CPU, in threads")
    for game in ("meanings", f"list/{list_id('Deck')}", "path"):
        request = StartRequest(teacher, {"game": game, "learner": "Pupil 1"}, profile="pupil 1")
        await measure(f"Starting {game} among 5,000 pairs", lambda request=request: bot.engine.start("learn", request))


def picture_sizes():
    made = [lesson(name, level, code) for name in LESSONS for level in LEVELS for code in LANGUAGES]
    for at in range(len(course("en").stages)):
        memory = Memory(stars={stage.name: 1 for stage in course("en").stages[:at]})
        made.append(path.next_lesson("en", Chooser(memory, NOON, Random(at))))
    states = [LessonState(one, (0,) * at) for one in made for at in range(11)]
    screens = [screen.ending(state) if state.over else screen.card(state) for state in states]
    sizes = [len(one.picture.draw(translator("en").plain).png()) / 1000 for one in screens]
    print(f"{len(sizes)} pictures: median {statistics.median(sizes):.1f} kB, largest {max(sizes):.1f} kB")


def photos(folder):
    for name, (mode, size, how) in MADE_PHOTOS.items():
        Image.new(mode, size).save(folder / name, **how)
    for photo in [*(folder / name for name in MADE_PHOTOS), *map(Path, sys.argv[1:])]:
        print(f"Four of {photo.name}: ", end="", flush=True)
        subprocess.run([sys.executable, "-c", READ_FOUR_AT_ONCE, photo], check=True)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        photos(Path(folder))
        picture_sizes()
        async with offline_bot(Config(data=Path(folder), random_org_url="")) as bot:
            translator("en").plain(Text("learn-name"))  # as a running bot has read its messages
            gc.freeze()
            await large_class(bot)
            await long_list(bot)


if __name__ == "__main__":
    asyncio.run(main())
