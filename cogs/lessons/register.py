"""Who is in a server's class, and how far each has come with the assigned lists."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from bot.play.custom_ids import parse_fields, parse_id
from bot.play.place import Caller
from bot.store import Key
from cogs.lessons.history import History
from cogs.lessons.learners import LearnerStore
from games.core import Refusal, Text
from games.core.folding import fold
from games.learn import progress
from games.learn.learners import Learner
from games.learn.progress import LearnerProgress, LessonLog, ListProgress, Summary
from games.learn.word_lists import LessonList


def key_of(caller: Caller, reference: str) -> Key:
    user, name = parse_fields(reference, 2)
    return Key(caller.server, parse_id(user), name)


def _reference(key: Key) -> str:
    return f"{key.user}:{key.name}"


class Register:
    def __init__(self, learners: LearnerStore, history: History) -> None:
        self._learners = learners
        self._history = history

    async def everyone(self, caller: Caller) -> list[LearnerProgress]:
        """The server's learners, those who struggle first."""
        return sorted(await self._joined(caller), key=lambda learner: learner.need)

    async def learner(self, caller: Caller, key: Key) -> LearnerProgress:
        """One on the caller's account, who may have had no lesson yet."""
        return next(one for one in await self._joined(caller, key) if _reference(key) in one.references)

    async def find(self, caller: Caller, reference: str) -> LearnerProgress:
        for learner in await self._joined(caller):
            if reference in learner.references:
                return learner
        raise Refusal(Text("teacher-learner-gone"))

    async def stored(self, caller: Caller) -> list[LearnerProgress]:
        """Each account's learners apart, with those who were removed and still have results."""
        return list((await self._by_key(caller, with_removed=True)).values())

    async def logs(self, caller: Caller, learner: LearnerProgress) -> list[LessonLog]:
        return await self._history.logs(*(key_of(caller, reference) for reference in learner.references))

    async def progress_in(
        self, caller: Caller, lists: Sequence[LessonList], learners: Sequence[LearnerProgress]
    ) -> list[ListProgress]:
        """A teacher's own try is not counted, unless they were named or learn alone."""
        has_pupils = not all(one.is_teacher for one in learners)
        counts: dict[str, list[tuple[LearnerProgress, int]]] = {word_list.id: [] for word_list in lists}
        for learner in learners:
            is_a_try = learner.is_teacher and has_pupils
            given = [one for one in lists if learner.is_given(one) and (one.for_some or not is_a_try)]
            logs = await self.logs(caller, learner) if given else []
            for word_list in given:
                done = await asyncio.to_thread(progress.done_items, word_list, logs)
                counts[word_list.id].append((learner, len(done)))
        return [ListProgress(word_list, counts[word_list.id]) for word_list in lists]

    async def _joined(self, caller: Caller, *also: Key) -> list[LearnerProgress]:
        teachers = await self._learners.teachers(caller.server)
        return _join_namesakes(await self._by_key(caller, *also), teachers)

    async def _by_key(self, caller: Caller, *also: Key, with_removed: bool = False) -> dict[Key, LearnerProgress]:
        learners = await self._learners.everyone(caller.server)
        summaries = await self._history.summaries(caller.server)
        for key in (*also, *(key for key in summaries if with_removed or not key.name)):
            learners.setdefault(key, Learner(key.name))
        accounts = {key.user: summary.account for key, summary in summaries.items()} | {caller.user: caller.person.name}
        has_others = any(key.user != caller.user for key in learners)
        found = {}
        for key, learner in learners.items():
            account = accounts.get(key.user) or learner.account or str(key.user)
            summary = replace(summaries.get(key, Summary()), account=account)
            shows_account = bool(learner.nickname) and (has_others or fold(learner.nickname) == fold(account))
            found[key] = LearnerProgress(
                _reference(key), learner.nickname, summary, lists=learner.lists, shows_account=shows_account
            )
        return found


def _join_namesakes(learners: Mapping[Key, LearnerProgress], teachers: Set[int]) -> list[LearnerProgress]:
    """Someone on another account is a teacher's learner if they have the name of that one, and of no other."""
    enrolled = defaultdict[str, list[Key]](list)
    for key, learner in learners.items():
        if key.name and key.user in teachers:
            enrolled[fold(learner.name)].append(key)
    groups = {key: [learner] for key, learner in learners.items()}
    for key, learner in learners.items():
        if key.user not in teachers and len(namesakes := enrolled[fold(learner.name)]) == 1:
            groups[namesakes[0]] += groups.pop(key)
    return [
        replace(
            group[0],
            summary=replace(progress.joined([one.summary for one in group]), account=group[0].summary.account),
            also=tuple(one.reference for one in group[1:]),
            lists=frozenset(id for one in group for id in one.lists),
            is_teacher=not key.name and key.user in teachers,
        )
        for key, group in groups.items()
    ]
