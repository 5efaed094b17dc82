"""Every answer that a learner has given, and what is worked out from those: their memory, and their summary."""

import asyncio
from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from bot.store import Database, Execute, Key, Records, Result, Results, Session
from bot.store.retention import Retention
from games.core.folding import fold
from games.learn import progress
from games.learn.memory import Answer, Memory
from games.learn.progress import LessonLog, Summary
from games.learn.state import LessonState, Report

GAME = "learn"
MOST_OLD_RESULTS = 100_000  # of one account


def _part(learner: Key, part: object = "") -> Key:
    """The key of one of a learner's lessons or languages. No nickname holds a line break."""
    return learner._replace(name=f"{learner.name}\n{part}")


def _as_logs(results: Iterable[Result]) -> dict[Key, dict[int, LessonLog]]:
    """By learner, and then by session."""
    by_learner: dict[Key, dict[int, LessonLog]] = {}
    for result in results:
        if result.detail.answers:
            logs = by_learner.setdefault(Key(result.server, result.user, fold(result.detail.learner)), {})
            logs[result.session] = progress.log_of(result.detail, result.finished_at)
    return by_learner


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._logs = Records(database, "learn-log", LessonLog)  # by learner and session
        self._memories = Records(database, "learn-memory", Memory)  # by learner and language
        self._summaries = Records(database, "learn-summary", Summary)  # by learner
        self._upgraded = Records(database, "learn-history-upgraded", bool)  # by server
        self._results = Results(database)

    async def summaries(self, server: int) -> dict[Key, Summary]:
        await self._upgrade(server)
        return await self._summaries.all(server)

    async def summary(self, learner: Key) -> Summary:
        await self._upgrade(learner.server)
        return await self._summaries.get(learner) or Summary()

    async def memory(self, learner: Key, language: str) -> Memory:
        await self._upgrade(learner.server)
        return await self._memories.get(_part(learner, language)) or Memory()

    async def logs(self, learner: Key) -> list[LessonLog]:
        """Oldest first."""
        logs = await self._logs.of_user(*_part(learner))
        return sorted(logs.values(), key=lambda log: log.answers[0].at)

    def record_in(self, execute: Execute, session: Session, state: LessonState) -> None:
        """Keep those of a lesson's answers that are not kept yet."""
        lesson = state.lesson
        learner = Key(session.server, session.starter, session.profile or fold(lesson.learner))
        log_key = _part(learner, session.id)
        log = self._logs.get_in(execute, log_key) or progress.new_log(lesson)
        new = [Answer(item, right, session.moved_at) for item, right in state.answers[len(log.answers) :]]
        if not new:
            return
        log = replace(log, answers=(*log.answers, *new))
        memory_key = _part(learner, lesson.language)
        memory = self._memories.get_in(execute, memory_key) or Memory()
        summary = self._summaries.get_in(execute, learner) or Summary()
        summary, memory = progress.after(summary, memory, log, len(new))
        summary = replace(progress.with_assignment(summary, state), account=session.table.chairs[0].name)
        self._logs.put_in(execute, log_key, log)
        self._memories.put_in(execute, memory_key, memory)
        self._summaries.put_in(execute, learner, summary)

    async def erase(self, learner: Key) -> None:
        """Delete a learner's lessons, answers and results."""
        retention = Retention(self._database)
        for session in await retention.sessions_of(learner.user):
            name = session.profile or fold(session.options.get("learner", ""))
            if session.game == GAME and Key(session.server, session.starter, name) == learner:
                await retention.drop_session(session.id)

        def erase_in(execute: Execute) -> None:
            for key in self._logs.of_user_in(execute, *_part(learner)):
                self._results.delete_in(execute, learner.user, session=int(key.name.rpartition("\n")[2]))
                self._logs.put_in(execute, key, None)
            for key in self._memories.of_user_in(execute, *_part(learner)):
                self._memories.put_in(execute, key, None)
            self._summaries.put_in(execute, learner, None)

        await self._database.transact(erase_in)

    async def _upgrade(self, server: int) -> None:
        """Once for each server, take in the lessons that 1.0.0 kept as results alone. It can safely be done twice."""
        if await self._upgraded.get(Key(server)):
            return
        for user in await self._results.players(server, GAME):
            results = await self._results.recent(server, GAME, user=user, limit=MOST_OLD_RESULTS, detail=Report)
            for learner, logs in (await asyncio.to_thread(_as_logs, results)).items():
                await self._database.transact(partial(self._take_in, learner, results[0].name, logs))
        await self._upgraded.put(Key(server), True)

    def _take_in(self, learner: Key, account: str, old: Mapping[int, LessonLog], execute: Execute) -> None:
        kept = self._logs.of_user_in(execute, *_part(learner))
        missing = {key: log for session, log in old.items() if (key := _part(learner, session)) not in kept}
        if not missing:
            return
        for key, log in missing.items():
            self._logs.put_in(execute, key, log)
        summary, memories = progress.replayed(account, (kept | missing).values())
        self._summaries.put_in(execute, learner, summary)
        for language, memory in memories.items():
            self._memories.put_in(execute, _part(learner, language), memory)
