"""Generated worlds, proved and timed, and the cost of a move: `python -m tests.bench.worlds [WORLDS]`."""

import asyncio
import statistics
import sys
import time
from contextlib import suppress

import msgspec

from bot.chat.layout import Layout
from bot.i18n import translator
from games.adventure import generator, loading, solver
from games.adventure.rules import WRITTEN
from games.adventure.state import Quest
from games.core import Refusal
from tests.games.adventure.places import GULLROCK, largest, meets_requirements, steps, walked


def cpu(job, *args):
    began = time.thread_time()
    return job(*args), time.thread_time() - began


def spread(seconds):
    return f"median {statistics.median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"


def generated(count):
    worlds, seconds = zip(*(cpu(generator.generate, str(seed)) for seed in range(count)), strict=True)
    quests = [solver.replay(world, solver.solve(world)) for world in worlds]
    sound, won = sum(map(meets_requirements, worlds)), sum(quest.won for quest in quests)
    pars, sizes = [world.par for world in worlds], [len(world.rooms) for world in worlds]
    print(f"{count} worlds: {sound} meet requirements 1 to 4, {won} are won by replaying the solver's moves")
    print(f"  {min(sizes)} to {max(sizes)} rooms, {min(pars)} to {max(pars)} moves")
    print("  generated and proved:", spread(seconds))
    return sound == won == count


def hardest_file(strength):
    with suppress(Refusal):
        loading.load(largest(strength))


def move(play, typed):
    """All that the game does for a move: load, apply, save, and make the message with its picture."""
    play.state = msgspec.json.decode(msgspec.json.encode(play.state), type=Quest)
    Layout(play.do(typed).private_reply or play.screen, translator("en"))


async def main(count):
    for name in WRITTEN:
        world, seconds = cpu(loading.written, name)
        print(f"{world.name}: {len(world.rooms)} rooms, {world.par} moves, proved in {seconds * 1000:.0f} ms")
    print("The largest file, proved or refused:", spread([cpu(hardest_file, n)[1] for n in (1, 5, 10, 15, 20, 40)]))
    for label in ("A move, in the first game after start-up:", "A move, in the second:"):
        play = walked(world=loading.written("gullrock"))
        print(label, spread([cpu(move, play, typed)[1] for typed in steps(GULLROCK)]))
    print("The whole map:", spread([cpu(move, play, "map")[1] for _ in range(20)]))
    return generated(count)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1000)))
