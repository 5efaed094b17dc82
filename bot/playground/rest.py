"""Discord's HTTP API: the calls that the bot makes, and what they do to the room."""

import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from aiohttp import web

from bot.playground import payloads
from bot.playground.gateway import Gateway, Interaction
from bot.playground.room import BOT, File, Json, Message, Room

MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
UNKNOWN_MESSAGE, UNKNOWN_USER, UNKNOWN_WEBHOOK = 10008, 10013, 10015

Call: TypeAlias = Callable[[web.Request, Any, list[File]], Any]


class Unknown(Exception):
    """Discord's 404, with its error code."""


class Rest:
    def __init__(self, room: Room, gateway: Gateway) -> None:
        self._room, self._gateway = room, gateway

    def routes(self) -> list[web.RouteDef]:
        calls: list[tuple[str, str, Call]] = [
            ("GET", "users/@me", lambda *_: payloads.BOT_USER),
            ("GET", "{oauth:(?:oauth2/)?}applications/@me", lambda *_: payloads.APPLICATION),
            ("GET", "applications/{app}/commands", lambda *_: self._room.commands),
            ("PUT", "applications/{app}/commands", self._register),
            ("POST", "users/@me/channels", self._open_dm),
            ("POST", "interactions/{id}/{token}/callback", self._answer),
            ("POST", "webhooks/{app}/{token}", self._follow_up),
            ("*", "webhooks/{app}/{token}/messages/{message}", self._message),
            ("POST", "channels/{channel}/messages", self._post),
            ("*", "channels/{channel}/messages/{message}", self._message),
        ]
        return [web.route(method, f"/api/{path}", self._handler(call)) for method, path, call in calls]

    def _handler(self, call: Call) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            if (
                "token" not in request.match_info
                and request.headers.get("Authorization") != f"Bot {self._gateway.token}"
            ):
                return _reply({"code": 0, "message": "Unauthorized"}, 401)
            try:
                result = call(request, *await _read(request))
            except Unknown as unknown:
                return _reply({"code": unknown.args[0], "message": "Unknown"}, 404)
            return web.Response(status=204) if result is None else _reply(result)

        return handle

    def _register(self, request: web.Request, commands: list[Json], files: list[File]) -> list[Json]:
        self._room.commands = [command | {"id": self._room.new_id(), "application_id": BOT} for command in commands]
        self._room.changed()
        return self._room.commands

    def _open_dm(self, request: web.Request, body: Json, files: list[File]) -> Json:
        if player := self._room.players.get(str(body["recipient_id"])):
            return payloads.dm_channel(player)
        raise Unknown(UNKNOWN_USER)

    def _answer(self, request: web.Request, body: Json, files: list[File]) -> Json:
        interaction, kind, data = self._interaction(request), body["type"], body.get("data") or {}
        result: Json = {"interaction": {"id": request.match_info["id"], "type": interaction.kind}}
        if kind in (MESSAGE, THINKING):
            interaction.original = self._blank(interaction, data)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            interaction.original = self._existing(interaction.source.id if interaction.source else "")
        if interaction.original and kind != DEFERRED_UPDATE:
            self._write(interaction.original, data, files, thinking=kind == THINKING)
            result["interaction"]["response_message_id"] = interaction.original.id
        interaction.answer = body
        interaction.answered.set()
        if kind not in (THINKING, DEFERRED_UPDATE):
            interaction.finished.set()
        return result

    def _follow_up(self, request: web.Request, body: Json, files: list[File]) -> Json:
        interaction = self._interaction(request)
        interaction.finished.set()
        return self._write(self._blank(interaction, body), body, files)

    def _post(self, request: web.Request, body: Json, files: list[File]) -> Json:
        return self._write(Message(id=self._room.new_id(), channel=request.match_info["channel"]), body, files)

    def _message(self, request: web.Request, body: Json, files: list[File]) -> Json | None:
        id = request.match_info["message"]
        if "token" in request.match_info:
            interaction = self._interaction(request)
            id = interaction.original.id if interaction.original and id == "@original" else id
            if request.method == "PATCH":
                interaction.finished.set()
        message = self._existing(id)
        if request.method == "DELETE":
            self._room.remove(message)
            return None
        return self._write(message, body, files) if request.method == "PATCH" else payloads.message(self._room, message)

    def _interaction(self, request: web.Request) -> Interaction:
        if interaction := self._gateway.interactions.get(request.match_info["token"]):
            return interaction
        raise Unknown(UNKNOWN_WEBHOOK)

    def _existing(self, id: str) -> Message:
        if message := self._room.messages.get(id):
            return message
        raise Unknown(UNKNOWN_MESSAGE)

    def _blank(self, cause: Interaction, body: Json) -> Message:
        return Message(
            id=self._room.new_id(),
            channel=cause.channel,
            only_for=cause.player.id if (body.get("flags") or 0) & payloads.EPHEMERAL else None,
            asker=cause.player.id,
            command=cause.command,
            window=cause.window,
        )

    def _write(self, message: Message, body: Json, files: list[File], *, thinking: bool = False) -> Json:
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components) or []
        message.files = files if "attachments" in body else message.files + files
        message.thinking = thinking
        self._room.put(message)
        return payloads.message(self._room, message)


async def _read(request: web.Request) -> tuple[Any, list[File]]:
    if request.content_type == "application/json":
        return await request.json(), []
    body, files = {}, []
    for part in (await request.post()).values():
        if isinstance(part, web.FileField):
            with part.file:
                files.append(File(part.filename, part.file.read()))
        else:
            body = json.loads(part)
    return body, files


def _reply(body: Any, status: int = 200) -> web.Response:
    # discord.py parses a body as JSON only under exactly this content type, with no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")
