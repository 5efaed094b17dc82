"""When the bot forgets a player, the playground deletes its own copies of what they wrote."""

import re

from bot.play.custom_ids import Route, custom_id
from bot.playground import components
from bot.playground.client import Client
from bot.playground.gateway import Gateway, Interaction
from bot.playground.room import Declined, Message, Player, Room

COMMAND = "privacy forget"
CONFIRM = custom_id(Route.PRIVACY, "forget")
ESCAPES = re.compile(r"\\(.)|[\u200b\u2066-\u2069]")  # what the bot adds to a name, so that it shows as it is


class Forgetting:
    def __init__(self, room: Room, gateway: Gateway) -> None:
        self._room = room
        self._gateway = gateway
        gateway.watchers.append(self._erase_if_forgotten)

    async def remove_player(self, player: Player) -> None:
        """Have the bot forget them first, which also takes them out of their games. Later nobody could ask it to."""
        client = Client(self._room, self._gateway, player).unseen
        question = (await client.run(player.dm, COMMAND, {})).answer_in(self._room)
        if not (question and self._has_forgotten(await client.press(question, CONFIRM, None))):
            raise Declined("not-forgotten", name=player.name)
        self._room.remove_player(player)

    def _has_forgotten(self, press: Interaction) -> bool:
        """The bot then puts its answer in place of the question. A refusal is a new message."""
        answer = press.answer_in(self._room)
        if press.control != CONFIRM or answer is None or answer.id != press.source:
            return False
        return not any(components.controls(answer.components))

    def _erase_if_forgotten(self, press: Interaction) -> None:
        if self._has_forgotten(press) and (player := self._room.players.get(press.player)):
            self._erase(player, press)

    def _erase(self, player: Player, press: Interaction) -> None:
        """A board that names them may hold their secret or their guesses. The bot posts an open game's again."""
        room = self._room
        names = {player.name, *player.former_names} - {each.name for each in room.players.values() if each != player}

        def is_theirs(message: Message) -> bool:
            return message.id != press.latest and (message.belongs_to(player) or _is_about(message, player.id, names))

        room.remove_where(is_theirs)
        for message in [each for each in room.messages.values() if each.asker == player.id and not each.only_for]:
            message.asker = None
            room.put(message)
        for interaction in [each for each in self._gateway.interactions.values() if each.player == player.id]:
            if interaction.id != press.id:
                self._gateway.interactions.remove(interaction.id)
        for thread in room.threads.values():
            for name in names:
                thread.name = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", thread.name)
        player.former_names.clear()
        room.save()


def _is_about(message: Message, id: str, names: set[str]) -> bool:
    """The bot writes a player's name in bold."""
    text = ESCAPES.sub(r"\1", components.text(message.components))
    return f"<@{id}>" in message.content + text or any(f"**{name}**" in text for name in names)
