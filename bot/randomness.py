"""Numbers from Random.org, fetched ahead of need so that no game waits for them."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterable

import aiohttp

from bot import network

log = logging.getLogger(__name__)

BATCH, LOW = 300, 60  # numbers fetched at once, and how few may be left before the next batch
FIRST_REST, LONGEST_REST = 1.0, 600.0  # seconds; Random.org asks for ten minutes off when the quota is spent
TIMEOUT = 120.0  # long, as it also asks: an abandoned request still uses the quota
LONGEST_ANSWER = 16_384
USER_AGENT = "Parlour (a Discord bot)"


class BadAnswer(Exception):
    """Random.org answered, but not with what was asked for."""


class QuotaSpent(BadAnswer):
    """This address has had its share of bits for now."""


FAULTS = (BadAnswer, aiohttp.ClientError, OSError, ValueError)  # TimeoutError is an OSError


class RandomOrg:
    """A pool of integers from 0 up to each of some bounds. With an empty `url`, the pools stay empty."""

    def __init__(
        self,
        url: str,
        bounds: Iterable[int],
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
        *,
        contact: str = "",
    ) -> None:
        self._url = url
        self._sleep = sleep
        self._contact = contact  # Random.org asks for one
        self._pools: dict[int, list[int]] = {bound: [] for bound in sorted(bounds)}
        self._filling: asyncio.Task[None] | None = None

    def take(self, count: int, *, below: int) -> list[int] | None:
        """Numbers that nobody else gets, at once. None means that there are too few: use other randomness."""
        pool = self._pools[below]
        numbers = [pool.pop() for _ in range(count)] if len(pool) >= count else None
        self.top_up()
        return numbers

    def top_up(self) -> None:
        """Fill the pools that are low, in the background, one request at a time."""
        if self._url and self._low() and (self._filling is None or self._filling.done()):
            self._filling = asyncio.create_task(self._fill(), name="random.org")

    async def settled(self) -> None:
        """Wait until the pools are full, or closed."""
        if self._filling:
            await asyncio.wait([self._filling])

    async def aclose(self) -> None:
        self._url = ""
        if self._filling:
            self._filling.cancel()
        await self.settled()

    def _low(self) -> list[int]:
        return [bound for bound, pool in self._pools.items() if len(pool) < LOW]

    async def _fill(self) -> None:
        rest = 0.0
        async with network.session(USER_AGENT, self._contact, TIMEOUT) as http:
            while low := self._low():
                try:
                    if rest in (0, LONGEST_REST):  # a quick retry need not ask again
                        await self._check_quota(http)
                    self._pools[low[0]] += await self._fetch(http, low[0])
                    rest = 0
                except FAULTS as fault:
                    if not rest:
                        log.warning("Random.org failed (%s). Local randomness stands in meanwhile.", _describe(fault))
                    doubled = min(LONGEST_REST, 2 * rest or FIRST_REST)
                    rest = LONGEST_REST if isinstance(fault, QuotaSpent) else doubled
                    await self._sleep(rest)

    async def _check_quota(self, http: aiohttp.ClientSession) -> None:
        """Only a negative balance stops us: if the quota cannot be read, the numbers may still come."""
        _, balance = await self._get(http, "quota")
        if re.fullmatch(rb"-[0-9]+", balance.strip()):
            raise QuotaSpent("the quota is spent")

    async def _fetch(self, http: aiohttp.ClientSession, bound: int) -> list[int]:
        status, body = await self._get(http, "integers", num=BATCH, min=0, max=bound - 1, col=1, base=10, rnd="new")
        if body.startswith(b"Error:") and b"quota" in body.lower():
            raise QuotaSpent("the quota is spent")
        if status != 200:
            raise BadAnswer(f"status {status}")
        words = body.split()
        if len(words) != BATCH or not all(word.isdigit() and int(word) < bound for word in words):
            raise BadAnswer("not the numbers that were asked for")
        return list(map(int, words))

    async def _get(self, http: aiohttp.ClientSession, page: str, **query: str | int) -> tuple[int, bytes]:
        async with http.get(f"{self._url}/{page}/", params=query | {"format": "plain"}, allow_redirects=False) as reply:
            body = b""
            async for chunk in reply.content.iter_any():
                body += chunk
                if len(body) > LONGEST_ANSWER:
                    raise BadAnswer("too long an answer")
            return reply.status, body


def _describe(fault: Exception) -> str:
    """For the log. Another error's own text may hold the address, and a proxy's password in it."""
    return str(fault) if isinstance(fault, BadAnswer) else type(fault).__name__
