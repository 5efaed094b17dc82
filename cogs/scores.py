"""`/leaderboard` and `/stats`."""

from datetime import timedelta
from typing import Any

import discord
from discord import app_commands

from bot.chat.callers import person
from bot.chat.cog import Choices, Cog, Interaction
from bot.chat.options import pick, suggest
from bot.chat.responder import Responder
from bot.play import daily
from bot.play.caller import Caller, Person
from bot.screens.leaderboard import leaderboard, variant_name
from bot.screens.stats import DAYS, GameStats, stats
from bot.store import Standings
from games.core import Game, Message, PlayerName, Refusal, Screen, Text


class Scores(Cog):
    async def cog_load(self) -> None:
        self.standings = Standings(self.bot.database)
        self.bot.router.add("leaderboard", self.turn_leaderboard)
        self.bot.router.add("stats", lambda responder, _: self.show_stats(responder, responder.caller.person))

    @app_commands.command()
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, difficulty: str | None = None
    ) -> None:
        responder = Responder.of(interaction)
        name = "" if game is None else pick(responder, game, self.game_names())
        variant = "" if difficulty is None else pick(responder, difficulty, self.variant_names(name))
        await responder.send(await self.table(responder.caller, name, variant), private=False)

    @leaderboard.autocomplete("game")
    async def suggest_game(self, interaction: Interaction, typed: str) -> Choices:
        return suggest(Responder.of(interaction), typed, self.game_names())

    @leaderboard.autocomplete("difficulty")
    async def suggest_variant(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        try:
            name = pick(responder, interaction.namespace.game or "", self.game_names())
        except Refusal:
            name = ""
        return suggest(responder, typed, self.variant_names(name))

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.show_stats(Responder.of(interaction), person(player or interaction.user))

    def ranked(self) -> list[Game[Any, Any]]:
        return [cog.game for cog in self.bot.games.values() if cog.game.ranking]

    def tables(self, name: str, variant: str = "") -> list[tuple[Game[Any, Any], str]]:
        """The leaderboards of a game and a variant, where an empty one stands for any."""
        every = [(game, each) for game in self.ranked() if game.ranking for each in game.ranking.variants]
        return [(game, each) for game, each in every if name in ("", game.name) and variant in ("", each)]

    def game_names(self) -> dict[str, Message]:
        return {game.name: Text(f"{game.name}-name") for game in self.ranked()}

    def variant_names(self, name: str) -> dict[str, Message]:
        return {variant: variant_name(game, variant) for game, variant in self.tables(name)}

    async def turn_leaderboard(self, responder: Responder, which: str) -> None:
        name, _, variant = which.partition(":")
        await responder.edit_or_send_private(await self.table(responder.caller, name, variant))

    async def table(self, caller: Caller, name: str, variant: str) -> Screen:
        game, variant = await self.likeliest(caller, self.tables(name, variant))
        assert game.ranking
        table = await self.standings.table(caller.server, game.name, variant, game.ranking, caller.user)
        return leaderboard(game, variant, table, caller, self.ranked())

    async def likeliest(self, caller: Caller, tables: list[tuple[Game[Any, Any], str]]) -> tuple[Game[Any, Any], str]:
        """The one that the caller has played most, or else the first that has anyone on it."""
        if not tables:
            raise Refusal(Text("button-unknown"))
        named = {(game.name, variant): (game, variant) for game, variant in tables}
        for own in await self.standings.of_player(caller.server, caller.user):
            if own in named:
                return named[own]
        for which, table in named.items():
            if await self.standings.has_any(caller.server, *which):
                return table
        return tables[0]

    async def show_stats(self, responder: Responder, player: Person) -> None:
        """Anyone can look anyone up, so private games are left out."""
        server, results, today = responder.caller.server, self.bot.results, responder.caller.today
        games = {name: cog.game for name, cog in self.bot.games.items() if not cog.game.private}
        totals, bests = await results.totals(server, player.id), await self.standings.of_player(server, player.id)
        own = player.id == responder.caller.user  # a streak counts other servers too, so it is for its owner alone
        records = [
            GameStats(
                game,
                totals[name],
                {variant: best for (of, variant), best in bests.items() if of == name},
                daily.streak(await results.dailies(player.id, name), today) if own else 0,
            )
            for name, game in games.items()
            if name in totals
        ]
        by_day = await results.by_day(server, player.id, games, daily.start_of(today - timedelta(days=DAYS - 1)))
        await responder.send_private(stats(PlayerName(player.name), records, by_day, today))
