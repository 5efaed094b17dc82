"""What a move costs in each game, beside the yardstick. Linux only.

python -m tests.bench.moves [GAME...]
"""

import asyncio
import itertools
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from scripts.environment import GLIBC_TUNABLES
from tests.support.wire import Discord, Process, until

AT_ONCE, PRESSES, ROUNDS, WARM_UP = 20, 8, 20, 2
STARTS = {
    "hangman": {},
    "mastermind": {},
    "adventure": {},
    "musketeers": {"level": "easy"},
    "learn": {"game": "Word to picture"},
    "quiz": {},
    "bluff": {},
}
PARTY_GAMES, PARTY = ("quiz", "bluff"), 4
NUMBERS = itertools.count()
MOVES = {"adventure": {"North", "East", "South", "West", "Back"}}
NOT_MOVES = {"Guess word", "Guess", "Hint (unranked)", "Resign", "Type it", "Stop", "Play again", "Table", "Write"}


@asynccontextmanager
async def running(discord, folder, *command):
    """As scripts/start runs it, but with no daily backup to fall into a measurement."""
    async with Process(discord, folder, *command, GLIBC_TUNABLES=GLIBC_TUNABLES, PARLOUR_BACKUPS="0") as process:
        await process.connected()
        yield process


def moves_on(board, game):
    if "Play again" in board.buttons:
        return []
    return [label for label in board.buttons if label in MOVES.get(game, [label]) and label not in NOT_MOVES]


def people(discord, count):
    """No two have one name, or their games would share pictures that real games do not."""
    return discord.people(*(f"Ann {next(NUMBERS)}" for _ in range(count)))


async def begin(discord, game, count):
    """The players of a new party game, once its first board is up."""
    starter, *others = players = people(discord, count)
    await starter.slash(f"{game} start")
    for player in others:
        await acknowledged(player.press("Join", wait=False))
    await until(lambda: "Begin" in starter.board.buttons)
    await starter.press("Begin", wait=False)
    await until(lambda: starter.sees and "Join" not in starter.board.buttons)
    return players


async def acknowledged(sending):
    """In a party game, a press can be answered by no message of its own."""
    exchange = await sending
    await until(lambda: exchange.acknowledged)
    return exchange


async def answer(player, board, label):
    """Press a button, and fill in its form if it has one."""
    press = await acknowledged(player.press(label, board, wait=False))
    return await acknowledged(player.fill(press, "7", wait=False)) if press.form else press


class Alone:
    """One player, who presses at random."""

    async def start(self, discord, game):
        [self.player], self.game = people(discord, 1), game
        self.board = (await self.player.slash(f"{game} start", **STARTS[game])).messages[0]

    async def play(self, chance):
        for _ in range(PRESSES):
            if moves := moves_on(self.board, self.game):
                press = await self.player.press(chance.choice(moves), self.board, wait=False)
                shown = await until(partial(self.shown_after, press))
                if shown.source["id"] == self.board.source["id"]:  # and so no refusal
                    self.board = shown
                    yield press

    def shown_after(self, press):
        """A press that comes during an edit is only acknowledged, and is shown by the next edit."""
        if press.messages:
            return press.messages[0]
        latest = press.acknowledged and self.player.discord.read(self.board.source)
        return latest and latest.components != self.board.components and latest

    async def stop(self):
        pass


class Party:
    """Four players, who answer two questions of the Quiz, or lie and vote in one round of Bluff."""

    async def start(self, discord, game):
        self.players, self.game = await begin(discord, game, PARTY), game

    async def play(self, chance):
        starter, lies = self.players[0], {}
        for _ in range(2):
            board = starter.board
            for player in self.players:
                labels = [
                    label
                    for label in moves_on(board, self.game)
                    if f"{label}. {lies.get(player)}\n" not in board.text + "\n"
                ]
                press = await answer(player, board, label := chance.choice(labels))
                if label == "Lie for me":
                    told = await until(lambda press=press: re.search(r"Your lie: (.*)\. Before", press.text))
                    lies[player] = told[1]
                yield press
            await until(lambda board=board: starter.sees and starter.board.buttons != board.buttons)
            if "Next question" in starter.board.buttons:
                yield await answer(starter, starter.board, "Next question")
                await until(lambda: "Next question" not in starter.board.buttons)

    async def stop(self):
        """Or its timers would run while other games are measured. The Quiz stops once its question is answered."""
        await self.players[0].slash("game stop")
        board = self.players[0].board
        for player in self.players if "Resume" not in board.buttons else ():
            await answer(player, board, board.buttons[0])


def most_stored(database, since):
    """The bytes that a move rewrites, at most: a game's snapshot, and that of its match."""
    if not database.exists():
        return 0
    with closing(sqlite3.connect(database)) as connection:
        sizes = "SELECT sum(length(CAST(snapshot AS BLOB))) AS size FROM sessions WHERE channel > ? GROUP BY channel"
        return connection.execute(f"SELECT coalesce(max(size), 0) FROM ({sizes})", (since,)).fetchone()[0]


@dataclass
class Cost:
    cpu: float = 0
    seconds: float = 0
    stored: int = 0
    presses: list = field(default_factory=list)

    async def add_round(self, discord, process, game, chance):
        """Twenty games at once. Starting and stopping them is not counted."""
        since = int(discord.new_id())
        tables = [Party() if game in PARTY_GAMES else Alone() for _ in range(AT_ONCE)]
        await asyncio.gather(*(table.start(discord, game) for table in tables))
        await asyncio.sleep(0.05)

        async def play(table):
            async for press in table.play(chance):
                self.presses.append((press.seconds or press.acknowledged_after, press.uploaded))

        cpu, began = process.cpu_seconds(), time.perf_counter()
        await asyncio.gather(*map(play, tables))
        self.seconds += time.perf_counter() - began
        await asyncio.sleep(0.05)
        self.cpu += process.cpu_seconds() - cpu
        self.stored = max(self.stored, most_stored(process.database, since))
        await asyncio.gather(*(table.stop() for table in tables))

    @property
    def ms(self):
        return 1000 * self.cpu / len(self.presses)

    def __str__(self):
        waits, sizes = zip(*self.presses, strict=True)
        centiles = statistics.quantiles(waits, n=100)
        return (
            f"{self.ms:5.2f} ms CPU  {len(waits) / self.seconds:4.0f} moves/s  p50 {centiles[49] * 1000:3.0f} ms  "
            f"p99 {centiles[98] * 1000:3.0f} ms  uploads {statistics.mean(sizes) / 1000:2.0f} kB, "
            f"at most {max(sizes) / 1000:4.1f}  stores {self.stored / 1000:4.1f} kB"
        )


async def compare(contenders, rounds=ROUNDS):
    """The cost of each (discord, process, game). They take turns, so that a busy machine slows them all alike."""
    chance, costs = Random(0), {name: Cost() for name in contenders}
    for round in range(WARM_UP + rounds):
        for name, contender in contenders.items():
            await (Cost() if round < WARM_UP else costs[name]).add_round(*contender, chance)
    return costs


async def main(folder, names):
    async with (
        Discord() as discord,
        Discord() as plain,
        running(discord, folder) as bot,
        running(plain, folder, (sys.executable, "-m", "tests.bench.floor")) as floor,
    ):
        games = {game: (discord, bot, game) for game in names}
        costs = await compare({"yardstick": (plain, floor, "hangman"), **games})
        for name, cost in costs.items():
            print(f"{name:11} {cost}  {cost.ms / costs['yardstick'].ms:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), sys.argv[1:] or STARTS))
