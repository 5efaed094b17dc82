"""What the largest and oddest word lists cost: `python -m tests.bench.word_lists`. Linux only.

It fails if one holds the event loop for 50 ms, or takes the process past 300 MB.
"""

import asyncio
import json
import resource
import sys
import time
from contextlib import suppress
from itertools import islice, product

from bot.check_file import libraries
from bot.process import tune_interpreter
from games.core import Refusal
from games.core.languages import LANGUAGES
from games.core.lists.formats import MOST_TEXT_BYTES
from games.core.lists.reading import MOST_ENTRIES
from tests.bench.watched import TICK, clocks, held
from tests.support.lists import document, workbook

LONGEST_HOLD, MOST_MEGABYTES = 0.05, 300


def word_list(letters, size):
    """Rows of a word and a clue, which take about `size` bytes at one byte a letter."""
    words = islice(map("".join, product(letters, repeat=4)), MOST_ENTRIES * size // MOST_TEXT_BYTES)
    return [(word * 3, (word + " ") * 4) for word in words]


def files(size):
    def filled(piece, start=""):
        return (start + piece * ((size - len(start)) // len(piece.encode()))).encode()

    latin = word_list("bcdéfghjklmn", size)
    russian = word_list("абвгдежзиклм", size)
    return {
        "a full list, CSV": "\n".join(map(",".join, latin)).encode(),
        "a full list, JSON": json.dumps(dict(latin), ensure_ascii=False).encode(),
        "a full list, Windows-1251": "\n".join(map(";".join, russian)).encode("cp1251"),
        "one cell of accents": filled("\u0301\u0316", "a"),
        "cells of accents": filled("a" + "\u0301\u0316" * 990 + "\n"),
        "cells of ligatures": filled("ﷺ" * 100 + "\n"),
        "cells of open tags": filled("<br " * 490 + "\n"),
        "cells of open clozes": filled("{{c1::" * 300 + "\n"),
        "cells of open brackets": filled("a (" * 600 + "\n"),
        "short rows": filled("abcd\n"),
        "one row of cards": filled("ab - cd;"),
        "one row of dashes": filled(" - ", "a\n"),
        "table rules": filled("-", "|"),
        "quotation marks": filled('"abc"'),
        "spaces": filled(" ", "a"),
        "fences": filled("```\nabcdef\n"),
        "JSON, nested": filled("["),
        "JSON, many records": filled('{"word":"a"},', "[")[:-1] + b"]",
        "every byte": bytes(range(1, 256)) * (size // 255),
        "UTF-16 with no mark": ("abcdefghijkl\n" * (size // 26)).encode("utf-16-le"),
    }


def packed(size):
    rows = word_list("bcdéfghjklmn", size)
    return {
        "a full list, .xlsx": workbook(Words=rows),
        "a full list, .docx": document(map("\t".join, rows)),
        "a full list, YAML": "".join(f"{clue}?:\n- {word}\n" for word, clue in rows).encode(),
    }


def cpu_time():
    """This thread's, and that of the processes that read workbooks."""
    return time.thread_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def read(check, content):
    """The CPU time that it takes."""
    began = cpu_time()
    with suppress(Refusal):
        check.report(content, LANGUAGES["en"])
    return cpu_time() - began


async def longest_hold(job):
    longest = 0
    while not job.done():
        before = clocks()
        await asyncio.sleep(TICK)
        longest = max(longest, held(before, clocks()))
    return longest


async def main():
    check, *_ = await libraries()
    tune_interpreter()
    small = files(MOST_TEXT_BYTES // 10) | packed(MOST_TEXT_BYTES // 10)
    holds = []
    print(f"{'file':28} CPU at a tenth   at the limit      loop held")
    for name, content in (files(MOST_TEXT_BYTES) | packed(MOST_TEXT_BYTES)).items():
        job = asyncio.create_task(asyncio.to_thread(read, check, content))
        holds.append(await longest_hold(job))
        figures = (read(check, small[name]), job.result(), holds[-1])
        print(f"{name:28}", *(f"{seconds * 1000:11.0f} ms" for seconds in figures))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Peak memory: {megabytes:.0f} MB")
    return max(holds) < LONGEST_HOLD and megabytes < MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
