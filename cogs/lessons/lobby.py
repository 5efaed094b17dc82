"""The screens before a lesson: who is learning, and what."""

from bot.play.place import Caller
from bot.store import Key, Session, SessionStore
from bot.store.session import private_slot
from cogs.lessons.choice import MAP, NEXT, LessonChoice
from cogs.lessons.content import ContentStore
from cogs.lessons.history import GAME, History
from cogs.lessons.learners import LearnerStore
from cogs.lessons.planner import Planner
from games.core import Button, Screen, Style, Text
from games.core.languages import LANGUAGES
from games.learn import learners, lobby, path, path_map
from games.learn.entries import language_of_pairs
from games.learn.state import LEVELS, PATH


class LobbyScreens:
    def __init__(
        self, learners: LearnerStore, content: ContentStore, history: History, planner: Planner, sessions: SessionStore
    ) -> None:
        self._learners = learners
        self._content = content
        self._history = history
        self._planner = planner
        self._sessions = sessions

    async def open_lesson(self, learner: Key, choice: LessonChoice) -> Session | None:
        slot = private_slot(learner.server, learner.user, GAME, learner.name)
        session = await self._sessions.in_slot(slot)
        return session if session and LessonChoice(**session.options).language == choice.language else None

    async def question_for(self, caller: Caller, choice: LessonChoice, page: int) -> Screen | None:
        """None if there is nothing left to choose."""
        if choice.game == MAP:
            return await self._map(caller, choice)
        if choice.game == "meanings" and not choice.learnt_language:
            return await self._languages(caller, choice)
        if choice.game:
            return None
        account = await self._learners.on_account(caller)
        name = learners.find(account, choice.learner)
        if account and name is None:
            names = [
                Button(one.nickname, choice.address(learner=one.nickname), emoji=one.badge) for one in account.values()
            ]
            return lobby.names(names, page, choice.address)
        return await self._lobby(caller, choice, name or "", account.get(name or "", learners.Learner()))

    async def _languages(self, caller: Caller, choice: LessonChoice) -> Screen | None:
        """The languages to learn, unless the teacher has pairs of their own."""
        if language_of_pairs(await self._content.entries(caller.server)):
            return None
        known = choice.known_or(caller.language)
        buttons = [
            Button(language.name, choice.address(game=f"meanings/{code}"), emoji=lobby.LANGUAGE_EMOJI[code])
            for code, language in LANGUAGES.items()
            if code != known
        ]
        return lobby.tiles(Text("learn-which-language"), buttons)

    async def _map(self, caller: Caller, choice: LessonChoice) -> Screen:
        learner, _ = await self._planner.learner(caller, choice.learner)
        language = choice.learnt_or(caller.language)
        go_on = Button(Text("learn-continue"), choice.address(game=PATH), style=Style.GOOD, emoji="▶️")
        back = Button(Text("learn-lobby"), choice.address(game=""), emoji="🏠")
        return path_map.screen(await self._history.memory(learner, language), language, go_on, back)

    async def _lobby(self, caller: Caller, choice: LessonChoice, name: str, learner: learners.Learner) -> Screen:
        key = Key(caller.server, caller.user, name)
        choice = choice._replace(learner=learner.nickname)
        set_level = await self._learners.level_set_for(key)
        level = set_level or choice.level or LEVELS[0]
        not_me = Button(Text("learn-not-me", name=learner.nickname), choice.address(learner=""), emoji=learner.badge)
        other, emoji = ("hard", "🐘") if level == "easy" else ("easy", "🐭")
        switch = Button(Text(f"learn-switch-to.{other}"), choice.address(level=other), emoji=emoji)
        titles = await self._content.titles(caller.server)
        next_up, next_emoji = await self._next_up(caller, key, choice)
        return lobby.lessons(
            lobby.Lobby(
                go_on=Button(Text("learn-continue"), choice.address(game=NEXT), style=Style.GOOD, emoji="▶️"),
                next_up=next_up,
                next_emoji=next_emoji,
                lessons={
                    one: Button(title, choice.address(game=one), style=Style.MAIN) for one, title in titles.items()
                },
                path=Button(Text("learn-lesson-path"), choice.address(game=MAP), emoji="🗺️"),
                level=level,
                learner=learner.nickname,
                not_me=not_me if name else None,
                others=[] if set_level else [switch],
            )
        )

    async def _next_up(self, caller: Caller, learner: Key, choice: LessonChoice) -> tuple[Text, str]:
        """What "Continue" leads to, in words and as an emoji."""
        if await self.open_lesson(learner, choice):
            return Text("learn-open-lesson"), "🔖"
        if assignment := await self._planner.open_assignment(caller, learner):
            assigned = assignment.word_list
            return Text("learn-assigned", list=assigned.name, due=str(assigned.due)), "📝"
        language = choice.learnt_or(caller.language)
        at = path.position(await self._history.memory(learner, language), language)
        return path_map.stage_name(at, language), path.emoji(at, language)
