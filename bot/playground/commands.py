"""The bot's slash commands: the list that a player sees, and the checking of their options."""

import base64
import mimetypes
from collections.abc import Iterator
from typing import Any

from bot.playground import payloads
from bot.playground.components import Json
from bot.playground.payloads import IN_DM, IN_SERVER
from bot.playground.room import CHANNEL, ROLE, Declined, File, Player, Room

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, TEXT_CHANNEL, A_ROLE, ATTACHMENT = 1, 2, 3, 4, 5, 6, 7, 8, 11
KINDS = {
    INTEGER: "integer",
    BOOLEAN: "boolean",
    USER: "user",
    TEXT_CHANNEL: "channel",
    A_ROLE: "role",
    ATTACHMENT: "file",
}
TEXT_LIMIT = 6000
LARGEST_INTEGER = 2**53
MOST_UPLOADS = 8


def offered(room: Room, player: Player, channel: str) -> dict[str, list[Json]]:
    """Each command that Discord would show here, by its full name, as the chain from its group down to itself."""
    context = IN_SERVER if room.is_shared(channel) else IN_DM
    allowed = (
        command
        for command in room.commands
        if context in (command.get("contexts") or [context])
        and (player.admin or context == IN_DM or command.get("default_member_permissions") is None)
    )
    return {" ".join(level["name"] for level in chain): chain for command in allowed for chain in _chains(command)}


def _chains(node: Json) -> Iterator[list[Json]]:
    branches = [option for option in node.get("options", ()) if option["type"] in (SUBCOMMAND, GROUP)]
    if not branches:
        yield [node]
    for branch in branches:
        yield from ([node, *chain] for chain in _chains(branch))


def listed(room: Room, player: Player, channel: str) -> list[Json]:
    """The commands for the page, in the player's language."""

    def local(node: Json, field: str) -> str:
        return str((node.get(f"{field}_localizations") or {}).get(player.locale, node[field]))

    def described(option: Json) -> Json:
        return {
            "name": option["name"],
            "label": local(option, "name"),
            "description": local(option, "description"),
            "kind": KINDS.get(option["type"], "text"),
            "required": option.get("required", False),
            "autocomplete": option.get("autocomplete", False),
            "choices": [{"name": local(each, "name"), "value": each["value"]} for each in option.get("choices", ())],
        }

    return [
        {
            "name": name,
            "description": local(chain[-1], "description"),
            "about": local(chain[0], "description"),
            "options": [described(option) for option in chain[-1].get("options", ())],
        }
        for name, chain in sorted(offered(room, player, channel).items())
    ]


class OptionResolver:
    """One use of a command. It checks the options as Discord does, since the bot counts on that."""

    def __init__(self, room: Room, player: Player, channel: str) -> None:
        self._room = room
        self._player = player
        self._channel = channel
        self._resolved: dict[str, Json] = {}

    def data(self, name: str, given: Json, focus: str | None = None) -> Json:
        """An interaction's data. With a `focus` it is for autocomplete, and leaves out what is not yet right."""
        chain = offered(self._room, self._player, self._channel).get(name)
        if chain is None:
            raise Declined("command-unknown", name=name)
        options = []
        for option in chain[-1].get("options", ()):
            named = {"name": option["name"], "type": option["type"]}
            value = given.get(option["name"], "")
            try:
                if option["name"] == focus:
                    options.append(named | {"value": str(value), "focused": True})
                elif value != "":
                    options.append(named | {"value": self._value(option, value)})
                elif option.get("required"):
                    raise Declined("option-missing", option=option["name"])
            except Declined:
                if focus is None:
                    raise
        for level in reversed(chain[1:]):
            options = [{"name": level["name"], "type": level["type"], "options": options}]
        top = chain[0]
        return {"id": top["id"], "name": top["name"], "type": 1, "options": options, "resolved": self._resolved}

    def _value(self, option: Json, value: Any) -> Any:
        kind = option["type"]
        name = option["name"]
        if kind == ATTACHMENT:
            return self._upload(name, value)
        if option.get("choices"):
            known = any(choice["value"] == value for choice in option["choices"])
        elif kind == STRING:
            least = option.get("min_length") or 1
            most = option.get("max_length") or TEXT_LIMIT
            if not least <= len(str(value)) <= most:
                raise Declined("option-length", option=name, least=least, most=most)
            return str(value)
        elif kind == INTEGER:
            return _integer(option, value)
        else:
            known = isinstance(value, bool) if kind == BOOLEAN else self._resolve(kind, str(value))
        if not known:
            raise Declined("option-unlisted", option=name)
        return value

    def _resolve(self, kind: int, id: str) -> bool:
        in_server = self._room.is_shared(self._channel)
        if kind == USER and (player := self._room.players.get(id)):
            found = {"users": payloads.user(player)}
            if in_server:
                found["members"] = payloads.member(player)
        elif in_server and (kind, id) == (TEXT_CHANNEL, CHANNEL):
            found = {"channels": payloads.TEXT_CHANNEL}
        elif in_server and (kind, id) == (A_ROLE, ROLE):
            found = {"roles": payloads.THE_ROLE}
        else:
            return False
        for table, entry in found.items():
            self._resolved.setdefault(table, {})[id] = entry
        return True

    def _upload(self, option: str, value: Any) -> str:
        try:
            file = File(str(value["name"]), base64.b64decode(value["content"]))
        except (TypeError, KeyError, ValueError):
            raise Declined("option-missing", option=option) from None
        if len(file.content) > payloads.UPLOAD_LIMIT:
            raise Declined("file-too-large", limit=payloads.UPLOAD_LIMIT >> 20)
        room = self._room
        id = room.new_id()
        url = room.origin + file.path
        room.uploads = dict([*room.uploads.items(), (file.key, file)][-MOST_UPLOADS:])
        self._resolved.setdefault("attachments", {})[id] = {
            "id": id,
            "filename": file.name,
            "size": len(file.content),
            "content_type": mimetypes.guess_type(file.name)[0],
            "url": url,
            "proxy_url": url,
        }
        return id


def _integer(option: Json, value: Any) -> int:
    try:
        number = int(str(value))
    except ValueError:
        raise Declined("option-number", option=option["name"]) from None
    if number < (least := option.get("min_value", -LARGEST_INTEGER)):
        raise Declined("option-small", option=option["name"], least=least)
    if number > (most := option.get("max_value", LARGEST_INTEGER)):
        raise Declined("option-large", option=option["name"], most=most)
    return number
