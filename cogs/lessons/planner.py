"""Gathering what is stored about a learner and their class, to make the lesson that they have chosen."""

import asyncio
from typing import NamedTuple

from msgspec.structs import replace

from bot.play.place import Caller
from bot.play.start import StartRequest
from bot.store import Key
from cogs.lessons.choice import NEXT, LessonChoice
from cogs.lessons.content import ContentStore
from cogs.lessons.history import History
from cogs.lessons.learners import LearnerStore
from cogs.lessons.register import Register
from games.core import Refusal, Text
from games.core.lists import WordList
from games.learn import learners, lessons, path, progress
from games.learn.entries import language_of_pairs, lesson_entries
from games.learn.memory import Chooser
from games.learn.state import LEVELS, LIST, PATH, Item, Lesson
from games.learn.word_lists import LessonList


class Assignment(NamedTuple):
    word_list: LessonList
    done: set[Item]


class Planner:
    """Questions are made in a thread, since a server can have thousands of words."""

    def __init__(self, learners: LearnerStore, content: ContentStore, history: History) -> None:
        self._learners = learners
        self._content = content
        self._history = history
        self._register = Register(learners, history)

    async def learner(self, caller: Caller, nickname: str) -> tuple[Key, str]:
        """A learner's key, and their nickname as it is kept."""
        if not nickname:
            return Key(caller.server, caller.user), ""
        account = await self._learners.on_account(caller)
        name = learners.find(account, nickname)
        if name is None:
            raise Refusal(Text("learn-learner-gone", name=nickname))
        return Key(caller.server, caller.user, name), account[name].nickname

    async def open_assignment(self, caller: Caller, learner: Key) -> Assignment | None:
        if assigned := await self._content.assigned(caller):
            pupil = await self._register.learner(caller, learner)
            logs = await self._register.logs(caller, pupil)
            for word_list in filter(pupil.is_given, assigned):
                done = await asyncio.to_thread(progress.done_items, word_list, logs)
                if len(done) < len(word_list.entries):
                    return Assignment(word_list, done)
        return None

    async def quiz(self, request: StartRequest, named: WordList | None) -> Lesson:
        server = request.caller.server
        if named:
            taught = await asyncio.to_thread(lesson_entries, named)
            lesson = await asyncio.to_thread(lessons.quiz_on, taught, named.language, request.rng)
            return await self._with_photos(server, replace(lesson, title=named.name))
        entries = await self._content.entries(server)
        difficulty = request.options.get("difficulty", "medium")
        lesson = await asyncio.to_thread(lessons.quiz, difficulty, request.language.code, entries, request.rng)
        return await self._with_photos(server, lesson)

    async def lesson(self, request: StartRequest) -> Lesson:
        caller = request.caller
        choice = LessonChoice(**request.options)
        learner, nickname = await self.learner(caller, choice.learner)
        goes_on = choice.lesson in ("", NEXT)
        if goes_on and (assignment := await self.open_assignment(caller, learner)):
            lesson = await self._from_list(request, choice, learner, assignment)
        elif goes_on or choice.lesson == PATH:
            language = choice.learnt_or(caller.language)
            chooser = await self._chooser(request, learner, language)
            lesson = await asyncio.to_thread(path.next_lesson, language, chooser)
        elif choice.lesson == LIST:
            lesson = await self._from_list(request, choice, learner, await self._chosen_list(caller, choice, learner))
        else:
            lesson = await self._by_name(request, choice, learner)
        return await self._with_photos(caller.server, replace(lesson, learner=nickname))

    async def _chosen_list(self, caller: Caller, choice: LessonChoice, learner: Key) -> Assignment:
        word_list = await self._content.get(learner.server, choice.list_id)
        if not (word_list and word_list.entries):
            raise Refusal(Text("learn-list-gone"))
        logs = await self._register.logs(caller, await self._register.learner(caller, learner))
        return Assignment(word_list, await asyncio.to_thread(progress.done_items, word_list, logs))

    async def _from_list(self, request: StartRequest, choice: LessonChoice, learner: Key, work: Assignment) -> Lesson:
        chooser = await self._chooser(request, learner, work.word_list.language)
        other = choice.known_or(request.caller.language)
        return await asyncio.to_thread(lessons.from_list, work.word_list, work.done, chooser, other)

    async def _by_name(self, request: StartRequest, choice: LessonChoice, learner: Key) -> Lesson:
        name = choice.lesson
        entries = await self._content.entries(learner.server)
        other = choice.known_or(request.caller.language)
        usual = request.caller.language
        if name == "meanings":
            usual = language_of_pairs(entries) or lessons.other_than(other)
        language = choice.learnt_or(usual)
        level = await self._learners.level_set_for(learner) or choice.level or LEVELS[0]
        chooser = await self._chooser(request, learner, language)
        lesson = await asyncio.to_thread(lessons.by_name, name, level, language, entries, chooser, other)
        return replace(lesson, title=(await self._content.given_titles(learner.server)).get(name, ""))

    async def _chooser(self, request: StartRequest, learner: Key, language: str) -> Chooser:
        return Chooser(await self._history.memory(learner, language), request.caller.now, request.rng)

    async def _with_photos(self, server: int, lesson: Lesson) -> Lesson:
        return replace(lesson, photos=await self._content.store.photos(server, lessons.photos_in(lesson.questions)))
