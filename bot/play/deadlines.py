"""Serving deadlines when they fall due. Nothing runs, and nothing is held in memory, while none is due."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from bot.store import Database, Deadline, DeadlineStore, Execute, StoreUnavailable
from bot.store.deadlines import Shards
from bot.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")
Effect: TypeAlias = Callable[[Execute, Deadline, float], T | None]

PER_SECOND = 30  # in all processes together; Discord allows a bot 50 calls a second
PATIENT_PER_SECOND = 15  # thousands of daily posts fall due at once, and on a busy machine their calls bunch up
BATCH = 6
MOST_ANNOUNCING = 60  # if Discord is slow, the rest wait as rows
RETRY_SECONDS = 5
AFTER_FAULT_SECONDS = 600
LONGEST_SLEEP = 300  # in case the clock jumps


class Handler(NamedTuple):
    effect: Effect[Any]
    announce: Callable[[Any], Awaitable[object]] | None


class DeadlineRunner:
    """A deadline's effect is saved in the transaction that removes it, and is announced afterwards.

    So it takes effect exactly once. A kill may lose the announcement, but never repeats it.
    """

    def __init__(self, database: Database, store: DeadlineStore, clock: Callable[[], float]) -> None:
        self._database = database
        self._store = store
        self._clock = clock
        self._handlers: dict[str, Handler] = {}
        self._shards = Shards()
        self.up_since = 0.0  # when the bot last came up
        self._running = False
        self._stopped = False
        self._wake_at = math.inf
        self._timer: asyncio.TimerHandle | None = None
        self._serving: asyncio.Task[None] | None = None
        self._announcing = Tasks()

    def add(self, kind: str, effect: Effect[T], announce: Callable[[T], Awaitable[object]] | None = None) -> None:
        """`effect(execute, deadline, now)` runs in the transaction. What it returns, unless None, is announced."""
        self._handlers[kind] = Handler(effect, announce)

    def start(self, shards: Shards) -> None:
        """Call it whenever the bot connects."""
        self.up_since = self._clock()
        if self._running or self._stopped:
            return
        loop = asyncio.get_running_loop()
        self._shards = shards
        self._running = True
        self._store.on_set = lambda due_at: loop.call_soon_threadsafe(self._wake_by, due_at)
        self._wake_by(self._clock())

    async def stop(self) -> None:
        """Serve no more, and finish what has begun."""
        self._running = False
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        if self._serving:
            await self._serving
        await self.announced()

    async def announced(self) -> None:
        await self._announcing.wait()

    async def serve_due(self) -> float:
        """Serve a few of the deadlines that are due, and return when the next one is."""
        waiting = await self._store.earliest(self._shards, limit=BATCH + 1, since=self.up_since)
        now = self._clock()
        due = [deadline for deadline in waiting if deadline.due_at <= now][:BATCH]
        await asyncio.gather(*(self._serve(deadline, now) for deadline in due))
        if self._running:
            seconds = sum(1 / (PATIENT_PER_SECOND if deadline.patient else PER_SECOND) for deadline in due)
            await asyncio.sleep(seconds / self._shards.share)
        return min((deadline.due_at for deadline in waiting if deadline not in due), default=math.inf)

    def _wake_by(self, due_at: float) -> None:
        if not self._running or due_at >= self._wake_at:
            return
        self._wake_at = due_at
        if self._serving is None:
            self._set_timer()

    def _set_timer(self) -> None:
        # Another process may set one of our deadlines, and cannot wake us.
        longest = LONGEST_SLEEP if self._shards.share == 1 else RETRY_SECONDS
        if self._timer:
            self._timer.cancel()
        delay = min(self._wake_at - self._clock(), longest)
        self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._wake_at = math.inf
        self._serving = asyncio.create_task(self._serve_and_sleep())

    async def _serve_and_sleep(self) -> None:
        next_at = self._clock() + RETRY_SECONDS
        try:
            if len(self._announcing) < MOST_ANNOUNCING:
                next_at = await self.serve_due()
        except StoreUnavailable:
            pass  # the database has logged it
        except Exception:
            log.exception("Deadlines could not be served")
        self._serving = None
        self._wake_at = min(self._wake_at, next_at)
        if self._running:
            self._set_timer()

    async def _serve(self, deadline: Deadline, now: float) -> None:
        def take_effect(execute: Execute) -> Any:
            claimed = self._store.claim_in(execute, deadline)
            return self._handlers[deadline.kind].effect(execute, deadline, now) if claimed else None

        def postpone(execute: Execute) -> None:
            """To drop it would leave a round with no end, or end a weekly night for good."""
            if self._store.claim_in(execute, deadline):
                self._store.set_in(execute, deadline._replace(due_at=now + AFTER_FAULT_SECONDS))

        try:
            news = await self._database.transact(take_effect)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("A %s deadline of %d failed, and will be tried again", deadline.kind, deadline.subject)
            await self._database.transact(postpone)
            return
        if news is not None:
            self._announcing.start(self._announce(deadline, news))

    async def _announce(self, deadline: Deadline, news: object) -> None:
        try:
            if announce := self._handlers[deadline.kind].announce:
                await announce(news)
        except StoreUnavailable:
            pass
        except Exception:
            log.exception("A %s deadline of %d could not be announced", deadline.kind, deadline.subject)
