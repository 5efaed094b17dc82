"""What a move costs in each game, beside the yardstick. Linux only.

python -m tests.bench.moves
"""

import asyncio
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tests.support.wire import Discord, Process

AT_ONCE, PRESSES, ROUNDS, WARM_UP = 20, 8, 20, 2
STARTS = {
    "hangman": {},
    "mastermind": {},
    "adventure": {},
    "musketeers": {"level": "easy"},
    "learn": {"game": "Word to picture"},
}
MOVES = {"adventure": {"North", "East", "South", "West", "Back"}}
NOT_MOVES = {"Guess word", "Guess", "Hint (unranked)", "Resign", "Type it", "Stop", "Play again", "Table"}


@asynccontextmanager
async def running(discord, folder, *command):
    async with Process(discord, folder, *command) as process:
        await process.connected()
        yield process


def moves_on(board, game):
    if "Play again" in board.buttons:
        return []
    return [label for label in board.buttons if label in MOVES.get(game, [label]) and label not in NOT_MOVES]


@dataclass
class Cost:
    cpu: float = 0
    seconds: float = 0
    presses: list = field(default_factory=list)

    async def add_round(self, discord, process, game, chance):
        """Twenty games at once, pressed at random. Starting them is not counted."""
        players = [discord.people("Ann")[0] for _ in range(AT_ONCE)]
        boards = [(await player.slash(f"{game} start", **STARTS[game])).messages[0] for player in players]
        await asyncio.sleep(0.05)

        async def play(player, board):
            for _ in range(PRESSES):
                if moves := moves_on(board, game):
                    press = await player.press(chance.choice(moves), board)
                    if press.messages[0].source["id"] == board.source["id"]:  # and so no refusal
                        board = press.messages[0]
                        self.presses.append((press.seconds, press.uploaded))

        cpu, began = process.cpu_seconds(), time.perf_counter()
        await asyncio.gather(*map(play, players, boards))
        self.seconds += time.perf_counter() - began
        await asyncio.sleep(0.05)
        self.cpu += process.cpu_seconds() - cpu

    @property
    def ms(self):
        return 1000 * self.cpu / len(self.presses)

    def __str__(self):
        waits, sizes = zip(*self.presses, strict=True)
        centiles = statistics.quantiles(waits, n=100)
        return (
            f"{self.ms:5.2f} ms CPU  {len(waits) / self.seconds:4.0f} moves/s  p50 {centiles[49] * 1000:3.0f} ms  "
            f"p99 {centiles[98] * 1000:3.0f} ms  {statistics.mean(sizes) / 1000:3.0f} kB"
        )


async def compare(contenders, rounds=ROUNDS):
    """The cost of each (discord, process, game). They take turns, so that a busy machine slows them all alike."""
    chance, costs = Random(0), {name: Cost() for name in contenders}
    for round in range(WARM_UP + rounds):
        for name, contender in contenders.items():
            await (Cost() if round < WARM_UP else costs[name]).add_round(*contender, chance)
    return costs


async def main(folder):
    async with (
        Discord() as discord,
        Discord() as plain,
        running(discord, folder) as bot,
        running(plain, folder, (sys.executable, "-m", "tests.bench.floor")) as floor,
    ):
        games = {game: (discord, bot, game) for game in STARTS}
        costs = await compare({"yardstick": (plain, floor, "hangman"), **games})
        for name, cost in costs.items():
            print(f"{name:11} {cost}  {cost.ms / costs['yardstick'].ms:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
