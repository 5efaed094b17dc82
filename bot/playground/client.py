"""What Discord's app does for a player: it turns commands, presses and forms into events for the bot."""

from dataclasses import dataclass

from bot.playground import payloads
from bot.playground.commands import OptionResolver
from bot.playground.gateway import AUTOCOMPLETE, COMMAND, FORM, PRESS, Gateway, Interaction
from bot.playground.room import CHANNEL, Declined, Json, Message, Player, Room

SAY_LIMIT = 2000


@dataclass
class Client:
    room: Room
    gateway: Gateway
    origin: str
    player: Player
    window: str = ""  # set only in the children's view, where each window has its own messages

    async def say(self, channel: str, text: str) -> None:
        if not 0 < len(text) <= SAY_LIMIT:
            raise Declined("message-unfit", limit=SAY_LIMIT)
        message = Message(id=self.room.new_id(), channel=channel, author=self.player.id, content=text)
        if channel != CHANNEL:  # the bot has not asked Discord for a server's messages
            await self.gateway.dispatch("MESSAGE_CREATE", payloads.message(self.room, message))
        self.room.put(message)

    async def run(self, channel: str, command: str, options: Json, focus: str | None = None) -> Interaction:
        data = OptionResolver(self.room, self.player, channel, self.origin).data(command, options, focus)
        kind = AUTOCOMPLETE if focus else COMMAND
        return await self.gateway.interact(Interaction(kind, self.player, channel, self.window, command), data)

    async def press(self, message: Message, control: str, value: str | None) -> Interaction:
        data: Json = {"custom_id": control, "component_type": 2}
        if value is not None:
            data |= {"component_type": 3, "values": [value]}
        press = Interaction(PRESS, self.player, message.channel, self.window, source=message)
        return await self.gateway.interact(press, data)

    async def submit(self, opener: Interaction, answers: list[str]) -> Interaction:
        """Answer the form that the bot opened for `opener`."""
        form = opener.answer["data"]
        fields = [
            {"type": label["type"], "component": label["component"] | {"value": answer}}
            for label, answer in zip(form["components"], answers, strict=False)
        ]
        submission = Interaction(FORM, self.player, opener.channel, opener.window, opener.command, opener.source)
        return await self.gateway.interact(submission, {"custom_id": form["custom_id"], "components": fields})
