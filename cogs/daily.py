"""`/daily`, and the daily post."""

import logging
from datetime import date
from typing import Any

import discord
from discord import app_commands

from bot.chat.cog import Choices, Cog, Interaction
from bot.chat.errors import SEND_ERRORS, safe_error_text
from bot.chat.options import pick, suggest
from bot.chat.responder import Responder
from bot.i18n import content_language
from bot.play.custom_ids import Route, parse_id
from bot.play.daily_post import DAILY_POST
from bot.play.place import Caller, Place
from bot.play.times import DAY
from bot.screens import daily as screens
from bot.store import Key, Records
from bot.store.dailies import ONE_DAY
from bot.store.retention import CLOSED_DAYS
from games.core import Game, Message, Refusal, Screen, Text

log = logging.getLogger(__name__)


class Daily(Cog):
    async def cog_load(self) -> None:
        self.shared = Records(self.engine.database, "daily-shared", bool)  # by server, user and puzzle
        self.bot.router.add(Route.DAILY, self.open)
        self.bot.router.add(Route.SHARE, self.share)
        self.engine.deadlines.add(DAILY_POST, self.engine.daily_posts.due_in, self.post)

    @app_commands.command()
    async def daily(self, interaction: Interaction, game: str | None = None) -> None:
        responder = Responder.of(interaction)
        await self.open(responder, "" if game is None else pick(responder, game, self.names(responder.caller)))

    @daily.autocomplete("game")
    async def suggest_game(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        here = {game: name for game, name in self.names(responder.caller).items() if responder.caller.allows(game)}
        return suggest(responder, typed, here)

    def games(self, place: Place) -> list[Game[Any, Any]]:
        return [
            cog.game
            for name, cog in self.engine.games.items()
            if cog.has_daily and name not in place.settings.games_off
        ]

    def names(self, place: Place) -> dict[str, Message]:
        return {game.name: Text(f"{game.name}-name") for game in self.games(place)}

    async def open(self, responder: Responder, name: str) -> None:
        if not name:
            await responder.edit_or_send_private(await self.overview(responder.caller))
            return
        request = await self.engine.dailies.request(responder.caller, self.bot.game_named(name).game.name)
        await self.bot.boards.show(responder, await self.engine.start(name, request))

    async def overview(self, caller: Caller) -> Screen:
        puzzles = [
            screens.TodaysPuzzle(
                game,
                await self.engine.scores.dailies.of_player(caller.user, game.name),
                await self.engine.scores.dailies.table(
                    caller.server, game.name, caller.today, content_language(caller.language).code, screens.LEADERS
                ),
            )
            for game in self.games(caller)
            if caller.allows(game.name)
        ]
        if not puzzles:
            raise Refusal(Text("daily-none"))
        return screens.overview(puzzles, caller)

    async def share(self, responder: Responder, id: str) -> None:
        """Post a result, once in each server."""
        caller = responder.caller
        loaded = self.engine.load_game(await self.engine.find.by_id(caller, parse_id(id)), caller)
        game, day = loaded.game, loaded.session.daily
        outcome = game.outcome(loaded.state)
        if outcome is None or not day:
            raise Refusal(Text("button-unknown"))
        won = await self.engine.scores.dailies.of_player(caller.user, game.name)
        key = Key(caller.server, caller.user, f"{game.name} {day}")
        await self.shared.update(key, _first_share, expires_at=caller.now + CLOSED_DAYS * DAY)
        try:
            screen = screens.shared_result(caller.who, game, date.fromisoformat(day), outcome, won)
            await responder.send(screen, private=False)
        except SEND_ERRORS:
            await self.shared.put(key, None)
            raise

    async def post(self, place: Place) -> None:
        """A channel that refuses is not tried again. After any other failure, tomorrow's post is."""
        games = self.games(place)
        if not games:
            return
        yesterday = place.today - ONE_DAY
        puzzles = [
            screens.YesterdaysPuzzle(
                game,
                await self.engine.dailies.answer(game.name, place, yesterday),
                await self.engine.scores.dailies.table(
                    place.server, game.name, yesterday, content_language(place.shared_language).code, screens.LEADERS
                ),
            )
            for game in games
        ]
        streaks = await self.engine.scores.dailies.longest_streaks(
            place.server, self.names(place), yesterday, screens.STREAKS
        )
        try:
            await self.bot.channels.post(place, screens.post(puzzles, streaks, place))
        except (discord.Forbidden, discord.NotFound):
            await self.engine.daily_posts.drop(place)
        except SEND_ERRORS as error:
            log.warning("Discord did not take the daily post of server %d: %s", place.server, safe_error_text(error))


def _first_share(shared: bool | None) -> bool:
    if shared:
        raise Refusal(Text("daily-shared-already"))
    return True
