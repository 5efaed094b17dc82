"""Fifty racers press at once. Linux only.

python -m tests.bench.race
"""

import asyncio
import statistics
import tempfile
from pathlib import Path

from tests.support.wire import Discord, Process, until

RACERS, ROUNDS = 50, 5


async def race(racers):
    """The waits of one round, in which all press "Play" together, and then each letter together."""
    board = await until(lambda: "Play" in racers[0].board.buttons and racers[0].board)
    presses = await asyncio.gather(*(racer.press("Play", board) for racer in racers))
    waits = [press.seconds for press in presses]
    for letter in "ETAOINSRHLDCUMPGFYWBVKXJQZ":
        cards = [press.messages[-1] for press in presses]
        if letter not in cards[0].buttons:
            break
        presses = await asyncio.gather(*(racer.press(letter, card) for racer, card in zip(racers, cards, strict=True)))
        waits += [press.seconds for press in presses]
        await asyncio.sleep(0.7)  # so that the public board is redrawn among the presses
    return waits


async def main(folder):
    async with Discord() as discord, Process(discord, folder) as bot:
        await bot.connected()
        starter, *others = racers = discord.people(*(f"Racer {number}" for number in range(RACERS)))
        await starter.slash("match start", rounds=ROUNDS)
        for racer in others:
            await racer.press("Join")
        waits = []
        for label in ["Begin"] + ["Next round"] * (ROUNDS - 1):
            await until(lambda label=label: label in starter.board.buttons)
            await starter.press(label, wait=False)
            waits += await race(racers)
        centiles = statistics.quantiles(waits, n=100)
        print(f"{len(waits)} presses: p50 {centiles[49] * 1000:.0f} ms, p99 {centiles[98] * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
