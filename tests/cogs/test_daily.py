from datetime import date, timedelta

import pytest

from bot.app import offline_bot
from bot.config import Config
from bot.play import daily
from bot.store.sessions import SELECT
from tests.support.hangman import secret_word
from tests.support.rules import caller

DAY = 86400


async def open_daily(person):
    card = await person.slash("daily", game="hangman")
    bot = person.server.bot
    [session] = bot.service.store.from_rows(await bot.database.read(f"{SELECT} ORDER BY id DESC LIMIT 1"))
    return card, await secret_word(person, session)


async def solve(person):
    card, word = await open_daily(person)
    return await person.fill(await person.press("Guess word", card), word), word


async def test_everyone_gets_the_same_puzzle_privately(server, ann):
    card, word = await open_daily(ann)
    _, elsewhere = await open_daily(server.another().member("Eve"))
    assert card.private
    assert word == elsewhere
    assert not (await ann.slash("hangman start")).refused


async def test_a_daily_is_played_once(ann):
    card, _ = await open_daily(ann)
    await ann.press("Q", card)
    assert "Q" not in (await ann.slash("daily", game="hangman")).buttons
    await solve(ann)
    assert "Share my result" in (await ann.slash("daily", game="hangman")).buttons
    assert "Nobody is on this" in (await ann.slash("leaderboard", game="hangman")).text


async def test_a_shared_result_has_the_streak_and_no_spoiler(server, ann, bob):
    await solve(ann)
    await server.wait(DAY)
    card, word = await solve(ann)
    await ann.press("Share my result", card)
    assert "Solved: 0 misses · 🔥 2 days in a row" in bob.board.text
    assert word not in bob.board.text
    assert (await bob.press("Try today's")).private
    assert "solved ✅ · 🔥 2" in (await ann.slash("daily")).text


async def test_the_puzzle_depends_on_the_day_and_on_a_key_of_the_installation(bot, tmp_path):
    async def draw(bot, at):
        return (await daily.request(bot.database, caller(at=at), "hangman")).rng.random()

    async with offline_bot(Config(data=tmp_path / "other", random_org_url="")) as other:
        assert len({await draw(bot, 0), await draw(bot, 1), await draw(bot, DAY), await draw(other, 0)}) == 3


@pytest.mark.parametrize(("days", "length"), [("WWW", 3), ("WW-", 2), ("WWL", 0), ("W-W", 1), ("WLW", 1), ("W--", 0)])
def test_a_streak_is_of_days_won_in_a_row(days, length):
    today = date(2027, 1, 1)
    won = {today - timedelta(days=ago): mark == "W" for ago, mark in enumerate(reversed(days)) if mark != "-"}
    assert daily.streak(won, today) == length


@pytest.mark.parametrize("shared", [None, "mastermind start"])
async def test_a_typed_guess_goes_to_the_open_daily(ann, shared):
    assert "daily" not in (await ann.slash("hangman guess", text="e")).text
    await open_daily(ann)
    if shared:
        await ann.slash(shared)
    card = await ann.slash("hangman guess", text="e")
    assert card.private
    assert "Ann tried E" in card.text
