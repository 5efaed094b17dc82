"""`/game`: the channel's shared game, whichever it is."""

from collections.abc import Callable

from discord import app_commands

from bot.chat.cog import GroupCog, Interaction
from bot.chat.router import number
from bot.chat.visit import Visit
from bot.play.caller import Person
from bot.play.offer import Request
from bot.play.sessions import Answer
from bot.play.sitting import Sitting
from bot.store import Session
from bot.store.sessions import NOBODY
from games.core import Text


class SharedGame(GroupCog, name="game"):
    async def cog_load(self) -> None:
        self.bot.router.add("again", self.play_again)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        visit = Visit.of(interaction)
        await self.bot.boards.show(visit, Answer(await self.bot.sessions.current(visit.caller), changed=False))

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        await self.manage(interaction, Sitting.join)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        await self.manage(interaction, Sitting.leave)

    @app_commands.command()
    async def close(self, interaction: Interaction) -> None:
        await self.manage(interaction, Sitting.close)

    @app_commands.command()
    async def skip(self, interaction: Interaction) -> None:
        await self.manage(interaction, Sitting.skip)

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        await self.manage(interaction, Sitting.stop)

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        visit = Visit.of(interaction)
        await self.bot.boards.show(visit, await self.bot.sessions.resume(visit.caller))

    async def manage(self, interaction: Interaction, change: Callable[[Sitting], Text]) -> None:
        visit, sessions = Visit.of(interaction), self.bot.sessions
        session = await sessions.current(visit.caller)
        await self.bot.boards.show(visit, await sessions.manage(visit.caller, session, change))

    async def play_again(self, visit: Visit, id: str) -> None:
        sessions = self.bot.sessions
        last = await sessions.by_id(visit.caller, number(id))
        game = sessions.open(last, visit.caller).game.name
        if last.table.host is not None:
            await self.bot.hosting.ask_secret(visit, game, last.options)
            return
        request = Request(visit.caller, last.options, rematch_guests(last, visit.caller.user))
        await self.bot.boards.show(visit, await sessions.start(game, request))


def rematch_guests(last: Session, user: int) -> tuple[Person, ...]:
    """After a game by invitation, any of its players invites the others."""
    party = last.users[: last.guests + 1]
    if user not in party:
        return ()
    return tuple(Person(id, last.table.chairs[seat].name) for seat, id in enumerate(party) if id not in (user, NOBODY))
