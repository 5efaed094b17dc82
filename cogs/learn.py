"""`/learn`."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import app_commands

from bot.chat.cog import Choices, GameCog, Interaction, Preset, choices
from bot.chat.options import suggest
from bot.chat.responder import Responder
from bot.i18n import content_language
from bot.play.caller import Caller
from bot.play.custom_ids import parse_id
from bot.play.start import StartRequest
from cogs.school.lock import Lock
from cogs.school.register import NAME_LIMIT, Register, read_nickname
from cogs.school.syllabus import Syllabus
from games.core import Button, Refusal, Screen, Style, Text
from games.core.languages import LANGUAGES
from games.learn import lessons, lobby
from games.learn.rules import Learn
from games.learn.state import LESSONS, LEVELS, Lesson


class Wish(NamedTuple):
    """What has been chosen so far. It travels in the buttons' addresses, and ends as a lesson's options."""

    game: str = ""
    level: str = ""
    language: str = ""
    learner: str = ""  # last, since a nickname may hold a colon

    def address(self, page: int = 0) -> str:
        return f"learn:{page}:{':'.join(self)}"

    @property
    def options(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}


class LearnCog(GameCog, name="learn"):
    game = Learn()

    async def cog_load(self) -> None:
        self.register, self.syllabus = Register(self.bot.database), Syllabus(self.bot.database)
        self.lock = Lock(self.bot.database, self.bot.workers)
        self.bot.router.add("learn", self.chosen)
        self.bot.router.add("learn-lobby", self.back_to_lobby)

    @app_commands.command()
    @choices("level", "learn-level", LEVELS)
    @choices("language", "language", LANGUAGES)
    async def start(
        self,
        interaction: Interaction,
        game: str | None = None,
        level: str = "",
        learner: app_commands.Range[str, 1, NAME_LIMIT] | None = None,
        language: str = "",
    ) -> None:
        responder = Responder.of(interaction)
        caller = responder.caller
        await self.lock.close(caller)  # even if the lesson is refused, a child is now at this account
        caller.check_allowed(self.game.name)
        lesson = "" if game is None else await self.syllabus.read_lesson(responder, game)
        nickname = "" if learner is None else read_nickname(learner)
        if nickname:
            await self.register.enrol(caller.server, caller.user, [nickname])
        await self.go_on(responder, Wish(lesson, level, language, nickname))

    @start.autocomplete("game")
    async def suggest_lesson(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return suggest(responder, typed, await self.syllabus.titles(responder.caller.server))

    @start.autocomplete("learner")
    async def suggest_learner(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        learners = await self.register.on_account(responder.caller.server, responder.caller.user)
        return suggest(responder, typed, {learner.nickname: learner.nickname for learner in learners})

    @app_commands.command()
    async def answer(self, interaction: Interaction, text: str) -> None:
        await self.play(interaction, f"answer {text}")

    async def chosen(self, responder: Responder, rest: str) -> None:
        page, *fields = rest.split(":", len(Wish._fields))
        wish = Wish(*fields)
        if wish.game not in ("", *LESSONS) or wish.level not in ("", *LEVELS):
            raise Refusal(Text("button-unknown"))
        await self.go_on(responder, wish, parse_id(page))

    async def back_to_lobby(self, responder: Responder, id: str) -> None:
        last = await self.bot.service.by_id(responder.caller, parse_id(id))
        await self.go_on(responder, Wish(**last.options)._replace(game=""))

    async def go_on(self, responder: Responder, wish: Wish, page: int = 0) -> None:
        """Start the lesson, or ask for what is still to be chosen."""
        if wish.game:
            answer = await self.bot.service.start(self.game.name, StartRequest(responder.caller, wish.options))
            await self.bot.boards.show(responder, answer, in_place=responder.pressed_message_is(private=True))
        else:
            await self.lock.close(responder.caller)
            await responder.edit_or_send_private(await self.lobby(responder.caller, wish, page))

    async def lobby(self, caller: Caller, wish: Wish, page: int) -> Screen:
        learners = await self.register.on_account(caller.server, caller.user)
        learner = await self.register.find(caller.server, caller.user, wish.learner)
        if learners and learner not in learners:
            names = [
                Button(one.nickname, wish._replace(learner=one.nickname).address(), emoji=one.badge) for one in learners
            ]
            if len(names) > lobby.NAMES_SHOWN:
                size = lobby.NAMES_SHOWN - 1
                first = page * size if page * size < len(names) else 0
                more = Button(Text("learn-more-names"), wish.address(first // size + 1), emoji="➡️", style=Style.MAIN)
                names = [*names[first : first + size], more]
            return lobby.names(names)
        tiles = {
            lesson: Button(title, wish._replace(game=lesson).address(), style=Style.MAIN)
            for lesson, title in (await self.syllabus.titles(caller.server)).items()
        }
        back = None
        if learner and learner.nickname:
            back = Button(learner.nickname, wish._replace(learner="").address(), emoji=learner.badge)
        if level := await self.register.level_set_for(caller.server, learner):
            return lobby.lessons(tiles, back, level)
        level, other = reversed(LEVELS) if wish.level == "hard" else LEVELS
        switch = Button(Text(f"learn-switch-to.{other}"), wish._replace(level=other).address())
        return lobby.lessons(tiles, back, level, switch)

    async def typed_action(self, caller: Caller, text: str) -> str:
        return f"answer {text}"

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        return [
            Preset(title, {"game": lesson}) for lesson, title in (await self.syllabus.titles(caller.server)).items()
        ]

    async def prepare(self, request: StartRequest) -> Lesson:
        caller, wish = request.caller, Wish(**request.options)
        server, name = caller.server, wish.game or LESSONS[0]
        language = content_language(wish.language or caller.language)
        await self.lock.close(caller)
        learner = await self.register.find(server, caller.user, wish.learner)
        if wish.learner and not learner:
            raise Refusal(Text("learn-learner-gone", name=wish.learner))
        nickname = learner.nickname if learner else ""
        level = await self.register.level_set_for(server, learner) or wish.level or LEVELS[0]
        past, entries = await self.register.past(server, caller.user, nickname), await self.syllabus.entries(server)
        questions = lessons.compose(name, level, language, entries, past, request.rng)
        title = (await self.syllabus.given_titles(server)).get(name, "")
        photos = await self.syllabus.photos(server, lessons.photos_in(questions))
        return Lesson(name, level, language.code, questions, nickname, title, photos)
