import asyncio
from contextlib import aclosing, asynccontextmanager

import pytest

from bot.randomness import BATCH, LOW, RandomOrg
from tests.support.random_org import answer, hang_up, random_org, silence

DOWN = answer(b"Error: the server is too busy", 503)


@asynccontextmanager
async def filled(site, bounds=(10,)):
    """A pool that has been filled, and the rests that it took on the way."""
    rests = []

    async def rest(seconds):
        rests.append(seconds)

    async with aclosing(RandomOrg(site.url, bounds, rest)) as pool:
        pool.top_up()
        await pool.settled()
        yield pool, rests


async def test_each_bound_is_fetched_in_one_batch_as_the_api_asks():
    async with random_org() as site, filled(site, (8, 10)) as (pool, rests):
        queries = [dict(request.query) for request in site.requests if request.path == "/integers/"]
        plain = {"num": str(BATCH), "min": "0", "col": "1", "base": "10", "format": "plain", "rnd": "new"}
        assert queries == [plain | {"max": "7"}, plain | {"max": "9"}]
        assert "Parlour" in site.requests[0].headers["User-Agent"]
        assert sorted(pool.take(8, below=8)) == list(range(8))
        assert rests == []


async def test_no_number_is_given_twice():
    async with random_org() as site, filled(site, (1000,)) as (pool, _):
        taken = [number for _ in range(BATCH // 4) for number in pool.take(4, below=1000)]
        assert sorted(taken) == list(range(BATCH))
        assert pool.take(4, below=1000) is None


async def test_a_pool_is_refilled_once_when_it_runs_low_and_not_before():
    async with random_org() as site, filled(site) as (pool, _):
        pool.take(BATCH - LOW, below=10)
        await pool.settled()
        assert site.pages == ["quota", "integers"]
        for _ in range(5):
            pool.take(4, below=10)
        await pool.settled()
        assert site.pages == ["quota", "integers"] * 2


ERROR_MESSAGES = {
    "down": DOWN,
    "a web page": answer(b"<html>Checking your browser</html>"),
    "nothing": answer(b""),
    "too few": answer(b"1\n" * (BATCH - 1)),
    "too many": answer(b"1\n" * (BATCH + 1)),
    "too high": answer(b"10\n" * BATCH),
    "negative": answer(b"-1\n" * BATCH),
    "not text": answer(b"\xff\xb2\n" * BATCH),
    "a huge number": answer(b"1\n" * (BATCH - 1) + b"9" * 5000),
    "a flood": answer(b"1\n" * 100_000),
    "numbers with an error status": answer(b"1\n" * BATCH, 500),
    "a redirect": answer(b"", 302, Location="/quota/"),
    "cut off": hang_up,
}


@pytest.mark.parametrize("trouble", ERROR_MESSAGES)
async def test_a_bad_answer_is_thrown_away_whole_and_asked_again_later(trouble):
    async with random_org(ERROR_MESSAGES[trouble]) as site, filled(site) as (pool, rests):
        assert (rests, site.pages) == ([1], ["quota", "integers", "integers"])
        assert sorted(pool.take(BATCH, below=10)) == sorted(number % 10 for number in range(BATCH))
        assert pool.take(1, below=10) is None


async def test_silence_times_out(monkeypatch):
    monkeypatch.setattr("bot.randomness.TIMEOUT", 0.2)
    async with random_org(silence) as site, filled(site) as (pool, rests):
        assert rests[0] == 1
        assert pool.take(4, below=10)


async def test_the_rest_doubles_up_to_ten_minutes_with_one_warning(caplog):
    async with random_org(*[DOWN] * 12) as site, filled(site) as (_, rests):
        assert rests == [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]
        assert [record.levelname for record in caplog.records if record.name == "bot.randomness"] == ["WARNING"]


async def test_a_success_resets_the_rest():
    async with random_org(DOWN, DOWN, answer(b"1\r\n" * BATCH), DOWN) as site, filled(site, (8, 10)) as (_, rests):
        assert rests == [1, 2, 1]


async def test_no_numbers_are_asked_for_while_the_quota_is_negative():
    async with random_org() as site:
        site.balances = [-40, -40, "who knows"]
        async with filled(site) as (_, rests):
            assert (rests, site.pages) == ([600, 600], ["quota", "quota", "quota", "integers"])


async def test_an_error_about_the_quota_earns_ten_minutes_off():
    spent = answer(b"Error: You have used your quota of random bits for today.", 503)
    async with random_org(spent) as site, filled(site) as (_, rests):
        assert rests == [600]


async def test_taking_neither_waits_for_a_slow_answer_nor_asks_again():
    async with random_org(silence) as site, aclosing(RandomOrg(site.url, [10])) as pool:
        pool.top_up()
        await site.asked.wait()
        assert [pool.take(4, below=10) for _ in range(20)] == [None] * 20
        assert site.pages == ["quota", "integers"]


async def test_with_no_address_or_once_closed_nothing_is_started():
    async with random_org() as site:
        off, closed = RandomOrg("", [10]), RandomOrg(site.url, [10])
        await closed.aclose()
        before = asyncio.all_tasks()
        assert off.take(4, below=10) is closed.take(4, below=10) is None
        assert asyncio.all_tasks() == before


async def test_the_operators_contact_is_in_the_user_agent():
    async with random_org() as site, aclosing(RandomOrg(site.url, [10], contact="Zoë <zoe@example.org>")) as pool:
        pool.top_up()
        await pool.settled()
    assert site.requests[0].headers["User-Agent"] == "Parlour (a Discord bot) Zo%C3%AB <zoe@example.org>"
