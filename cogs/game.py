"""`/game`: the channel's shared game, whichever it is."""

from collections.abc import Callable

from discord import app_commands

from bot.chat.cog import GroupCog, Interaction
from bot.chat.responder import Responder
from bot.chat.router import number
from bot.play.caller import Person
from bot.play.loaded_game import LoadedGame
from bot.play.service import Update
from bot.play.start import StartRequest
from bot.store import Session
from bot.store.sessions import NOBODY
from games.core import Text


class SharedGame(GroupCog, name="game"):
    async def cog_load(self) -> None:
        self.bot.router.add("again", self.play_again)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        responder = Responder.of(interaction)
        await self.bot.boards.show(responder, Update(await self.bot.service.current(responder.caller), changed=False))

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self.manage(interaction, LoadedGame.join)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self.manage(interaction, LoadedGame.leave)

    @app_commands.command()
    async def close(self, interaction: Interaction) -> None:
        await self.manage(interaction, LoadedGame.close)

    @app_commands.command()
    async def skip(self, interaction: Interaction) -> None:
        await self.manage(interaction, LoadedGame.skip)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await self.manage(interaction, LoadedGame.stop)

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        responder = Responder.of(interaction)
        await self.bot.boards.show(responder, await self.bot.service.resume(responder.caller))

    async def manage(self, interaction: Interaction, change: Callable[[LoadedGame], Text]) -> None:
        responder, service = Responder.of(interaction), self.bot.service
        session = await service.current(responder.caller)
        await self.bot.boards.show(responder, await service.manage(responder.caller, session, change))

    async def play_again(self, responder: Responder, id: str) -> None:
        service = self.bot.service
        last = await service.by_id(responder.caller, number(id))
        game = service.open(last, responder.caller).game.name
        if last.table.host is not None:
            await self.bot.hosting.ask_secret(responder, game, last.options)
            return
        request = StartRequest(responder.caller, last.options, rematch_guests(last, responder.caller.user))
        await self.bot.boards.show(responder, await service.start(game, request))


def rematch_guests(last: Session, user: int) -> tuple[Person, ...]:
    """After a game by invitation, any of its players invites the others."""
    party = last.users[: last.guests + 1]
    if user not in party:
        return ()
    return tuple(Person(id, last.table.chairs[seat].name) for seat, id in enumerate(party) if id not in (user, NOBODY))
