"""`/daily`."""

from datetime import date

from discord import app_commands

from bot.chat.cog import Choices, Cog, Interaction
from bot.chat.options import pick, suggest
from bot.chat.responder import Responder
from bot.play import daily
from bot.play.caller import Caller
from bot.play.custom_ids import parse_id
from bot.play.times import relative_time
from games.core import Button, Code, Message, Refusal, Screen, Style, Text, TextList, in_rows
from games.core.drawing.colours import GOLD


class Daily(Cog):
    async def cog_load(self) -> None:
        self.bot.router.add("daily", self.open)
        self.bot.router.add("share", self.share)

    @app_commands.command()
    async def daily(self, interaction: Interaction, game: str | None = None) -> None:
        responder = Responder.of(interaction)
        await self.open(responder, "" if game is None else pick(responder, game, self.games(responder.caller)))

    @daily.autocomplete("game")
    async def suggest_game(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return suggest(responder, typed, self.games(responder.caller))

    def games(self, caller: Caller) -> dict[str, Message]:
        on = (name for name, cog in self.bot.games.items() if cog.has_daily and name not in caller.settings.games_off)
        return {name: Text(f"{name}-name") for name in on}

    async def open(self, responder: Responder, name: str) -> None:
        if not name:
            await responder.edit_or_send_private(await self.overview(responder.caller))
            return
        request = await daily.request(self.bot.database, responder.caller, self.bot.game_named(name).game.name)
        await self.bot.boards.show(responder, await self.bot.service.start(name, request))

    async def overview(self, caller: Caller) -> Screen:
        today, lines, buttons = caller.today, list[Message](), list[Button]()
        for name, label in self.games(caller).items():
            emoji, won = self.bot.games[name].game.emoji, await self.bot.results.dailies(caller.user, name)
            status = Text({True: "daily-won", False: "daily-lost", None: "daily-waiting"}[won.get(today)])
            facts = TextList((status, *_streak(won, today)), " · ")
            lines.append(Text("stats-game", emoji=emoji, game=label, facts=facts))
            buttons.append(
                Button(label, f"daily:{name}", style=Style.PLAIN if today in won else Style.MAIN, emoji=emoji)
            )
        if not lines:
            raise Refusal(Text("daily-none"))
        following = Text("daily-next", when=relative_time(daily.start_of(today + daily.DAY)))
        return Screen([Text("daily-title"), *lines, following], rows=in_rows(buttons), accent=GOLD)

    async def share(self, responder: Responder, id: str) -> None:
        caller, service = responder.caller, self.bot.service
        loaded = service.open(await service.by_id(caller, parse_id(id)), caller)
        game, day = loaded.game, loaded.session.daily
        outcome = game.outcome(loaded.state)
        if outcome is None or not day:
            raise Refusal(Text("button-unknown"))
        score = Text(f"{game.name}-score", score=outcome.score or 0)
        won = await self.bot.results.dailies(caller.user, game.name)
        facts = [Text("daily-solved", score=score) if outcome.winners else Text("daily-unsolved")]
        lines: list[Message] = [
            Text("daily-shared", who=caller.who, game=Text(f"{game.name}-name"), date=Code(day)),
            TextList((*facts, *_streak(won, date.fromisoformat(day))), " · "),
            *outcome.recap.splitlines(),
        ]
        invitation = Button(Text("daily-try"), f"daily:{game.name}", emoji=game.emoji)
        await responder.send(Screen(lines, rows=[[invitation]], accent=game.accent), private=False)


def _streak(won: dict[date, bool], day: date) -> list[Text]:
    days = daily.streak(won, day)
    return [Text("daily-streak", days=days)] if days else []
