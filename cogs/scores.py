"""`/leaderboard` and `/stats`."""

from datetime import timedelta
from typing import Any

import discord
from discord import app_commands

from bot.chat.callers import person
from bot.chat.cog import Choices, Cog, Interaction
from bot.chat.pickers import pick, suggest
from bot.chat.visit import Visit
from bot.play import daily
from bot.play.caller import Caller, Person
from bot.screens.leaderboard import leaderboard, variant_name
from bot.screens.stats import DAYS, Record, stats
from bot.store import Standings
from games.core import Game, Refusal, Screen, Text, Who, Words


class Scores(Cog):
    async def cog_load(self) -> None:
        self.standings = Standings(self.bot.database)
        self.bot.router.add("leaderboard", self.turn_leaderboard)
        self.bot.router.add("stats", lambda visit, _: self.show_stats(visit, visit.caller.person))

    @app_commands.command()
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, difficulty: str | None = None
    ) -> None:
        visit = Visit.of(interaction)
        name = "" if game is None else pick(visit, game, self.game_names())
        variant = "" if difficulty is None else pick(visit, difficulty, self.variant_names(name))
        await visit.send(await self.table(visit.caller, name, variant), private=False)

    @leaderboard.autocomplete("game")
    async def suggest_game(self, interaction: Interaction, typed: str) -> Choices:
        return suggest(Visit.of(interaction), typed, self.game_names())

    @leaderboard.autocomplete("difficulty")
    async def suggest_variant(self, interaction: Interaction, typed: str) -> Choices:
        visit = Visit.of(interaction)
        try:
            name = pick(visit, interaction.namespace.game or "", self.game_names())
        except Refusal:
            name = ""
        return suggest(visit, typed, self.variant_names(name))

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.show_stats(Visit.of(interaction), person(player or interaction.user))

    def ranked(self) -> list[Game[Any, Any]]:
        return [cog.game for cog in self.bot.games.values() if cog.game.ranking]

    def tables(self, name: str, variant: str = "") -> list[tuple[Game[Any, Any], str]]:
        """The leaderboards of a game and a variant, where an empty one stands for any."""
        every = [(game, each) for game in self.ranked() if game.ranking for each in game.ranking.variants]
        return [(game, each) for game, each in every if name in ("", game.name) and variant in ("", each)]

    def game_names(self) -> dict[str, Words]:
        return {game.name: Text(f"{game.name}-name") for game in self.ranked()}

    def variant_names(self, name: str) -> dict[str, Words]:
        return {variant: variant_name(game, variant) for game, variant in self.tables(name)}

    async def turn_leaderboard(self, visit: Visit, which: str) -> None:
        name, _, variant = which.partition(":")
        await visit.turn_to(await self.table(visit.caller, name, variant))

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

    async def show_stats(self, visit: Visit, player: Person) -> None:
        """Anyone can look anyone up, so private games are left out."""
        server, results, today = visit.caller.server, self.bot.results, daily.today(visit.caller)
        games = {name: cog.game for name, cog in self.bot.games.items() if not cog.game.private}
        totals, bests = await results.totals(server, player.id), await self.standings.of_player(server, player.id)
        own = player.id == visit.caller.user  # a streak counts other servers too, so it is for its owner alone
        records = [
            Record(
                game,
                totals[name],
                {variant: best for (of, variant), best in bests.items() if of == name},
                daily.streak(await results.dailies(player.id, name), today) if own else 0,
            )
            for name, game in games.items()
            if name in totals
        ]
        by_day = await results.by_day(server, player.id, games, daily.start_of(today - timedelta(days=DAYS - 1)))
        await visit.tell(stats(Who(player.name), records, by_day, today))
