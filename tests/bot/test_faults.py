"""The real process under faults: a shown move is never lost, none is made twice, and the player is told the truth."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store import backup
from tests.support.wire import Discord, Process, until

PANGRAM = "the quick brown fox jumps over the lazy dog"
IMPATIENT = (
    sys.executable,
    "-c",
    "from bot.store import files; files.BUSY_SECONDS = 2; from bot.chat import responder; responder.API_TIMEOUT = 2\n"
    "from bot.cli import main; main(['run'])",
)


@pytest.fixture
async def bot(discord, tmp_path):
    """The bot, with shorter time-outs."""
    async with Process(discord, tmp_path, IMPATIENT) as bot:
        await bot.connected()
        yield bot
    assert "Traceback" not in bot.output
    assert not any(token in bot.output for token in discord.exchanges)


async def guesser(discord, secret="otter", shard=0):
    host, player = discord.people("Ann", "Bob", shard=shard)
    await host.slash("hangman host")
    await host.dm(secret)
    return player


async def saved(player):
    """The board, drawn afresh."""
    return (await player.slash("game show")).messages[0]


def letters(board):
    return [label for label in board.buttons if len(label) == 1]


async def test_no_shown_move_is_lost_to_kill_9(discord, tmp_path):
    async def play(player):
        for letter in letters(player.board)[:-1]:
            await player.press(letter)

    players = []
    for moves in (3, 20, 41, 0):
        async with Process(discord, tmp_path) as bot:
            await bot.connected()
            players = players or [await guesser(discord, PANGRAM) for _ in range(4)]
            for player in players:
                shown, kept = set(letters(player.board)), set(letters(await saved(player)))
                assert kept <= shown
                assert len(shown - kept) <= 1  # the move that was on its way
            fatal, games = discord.calls + moves, [asyncio.create_task(play(player)) for player in players]
            await until(lambda fatal=fatal: discord.calls >= fatal)
        for game in games:
            game.cancel()
        await asyncio.gather(*games, return_exceptions=True)
    assert sum(26 - len(letters(player.board)) for player in players) > 40
    assert backup.inspect(tmp_path / "parlour.db").open_games == 4


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
async def test_a_full_disk_refuses_moves_until_there_is_room(discord, bot):
    from resource import RLIMIT_FSIZE, prlimit

    bob = await guesser(discord)
    await bob.press("T")
    room = prlimit(bot.child.pid, RLIMIT_FSIZE)
    prlimit(bot.child.pid, RLIMIT_FSIZE, (0, room[1]))
    assert "nothing has changed. My disk may be full" in (await bob.press("Z")).text
    assert "disk may be full" in (await bob.slash("hangman guess", text="otter")).text
    assert "`_ T T _ _`\nMisses 0/6" in (await saved(bob)).text
    prlimit(bot.child.pid, RLIMIT_FSIZE, room)
    assert "Bob wins in 1 try" in (await bob.slash("hangman guess", text="otter")).text


async def test_a_move_waits_for_another_process_but_not_for_ever(discord, bot, tmp_path):
    bob = await guesser(discord)
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(1, other.rollback)
        assert "`_ T T _ _`" in (await bob.press("T")).text

        other.execute("BEGIN IMMEDIATE")
        [refusal] = (await bob.press("Z")).messages
        assert refusal.private
        assert "busy, so nothing has changed" in refusal.text
    assert "Misses 0/6" in (await saved(bob)).text


async def test_a_move_is_made_once_and_shown_whatever_discord_answers(discord, bot):
    bob = await guesser(discord)
    for misses, (letter, mishap) in enumerate(zip("ABCDF", [429, 500, 404, "silence", "cut"], strict=True), start=1):
        discord.mishaps.append(mishap)
        await bob.press(letter)
        assert f"Misses {misses}/6" in bob.board.text, mishap
    assert "Misses 5/6" in (await saved(bob)).text


async def test_a_502_after_a_board_was_delivered_leaves_one_board(discord, bot):
    ann, bob = discord.people("Ann", "Bob")
    await ann.slash("hangman host")
    discord.mishaps.append("late 502")  # of a post in the channel
    await ann.dm("otter")
    [first] = bob.sees
    discord.mishaps.append("late 502")  # of an answer
    await bob.slash("hangman guess", text="t")
    await until(lambda: first.source["id"] not in discord.messages)
    assert ["`_ T T _ _`" in board.text for board in bob.sees] == [True]


async def test_a_move_that_cannot_be_shown_is_said_to_be_saved(discord, bot):
    bob = await guesser(discord)
    discord.mishaps += [403, 403]
    assert "That was saved" in (await bob.slash("hangman guess", text="z")).text
    assert "Misses 0/6" in bob.board.text
    await bob.press("Z")
    assert "Misses 1/6" in (await saved(bob)).text


async def test_an_interaction_that_has_expired_leaves_no_traceback(discord, bot):
    bob = await guesser(discord)
    discord.refusals["POST /interactions/.*"] = (404, 10062)
    await bob.slash("hangman start", category="an", typing_in="category", wait=False)
    await bob.slash("stats", wait=False)
    await bob.press("T", wait=False)
    await until(lambda: bot.output.count("WARNING") >= 3 and "`_ T T _ _`" in bob.board.text)


async def test_a_host_is_told_when_the_board_could_not_be_posted(discord, bot):
    ann, bob = discord.people("Ann", "Bob")
    await ann.slash("hangman host")
    discord.mishaps += ["silence", 403]
    assert "The game is on, but" in (await ann.dm("otter")).text
    assert "`_ _ _ _ _`" in (await saved(bob)).text


async def test_a_game_goes_on_after_the_gateway_drops(discord, bot):
    bob = await guesser(discord)
    await bob.press("T")
    await discord.shards[0].close(code=4000)
    await until(lambda: discord.connections == 2)
    assert "`_ T T E _`" in (await bob.press("E")).text


async def test_two_processes_share_one_database_and_a_secret_crosses_between_them(tmp_path):
    async with (
        Discord(shard_count=2) as discord,
        Process(discord, tmp_path, SHARD_COUNT="2", SHARD_IDS="0") as first,
        Process(discord, tmp_path, SHARD_COUNT="2", SHARD_IDS="1") as second,
    ):
        await until(lambda: len(discord.shards) == 2)
        players = [await guesser(discord, shard=shard) for shard in (0, 1, 0, 1)]  # every DM goes to shard 0
        for letter in "OTER":
            await asyncio.gather(*(player.press(letter) for player in players))
        assert all("Bob wins in 4 tries" in player.board.text for player in players)
    assert backup.inspect(tmp_path / "parlour.db") == (0, 8)
    assert "Traceback" not in first.output + second.output
