"""Discord's gateway: what players do, on its way to the bot."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from bot.playground import payloads
from bot.playground.room import BOT, Declined, Json, Message, Player, Room

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
COMMAND, PRESS, AUTOCOMPLETE, FORM = 2, 3, 4, 5
ANSWER_SECONDS, DEFERRED_SECONDS, TOKEN_SECONDS = 10, 15, 15 * 60


@dataclass
class Interaction:
    kind: int
    player: Player
    channel: str
    window: str
    command: str = ""
    source: Message | None = None  # the message that was pressed
    original: Message | None = None  # the message that Discord calls this interaction's own
    answer: Json = field(default_factory=dict)  # the bot's first
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    finished: asyncio.Event = field(default_factory=asyncio.Event)  # later, if the first answer was a deferral
    began: float = field(default_factory=time.monotonic)


class Gateway:
    def __init__(self, room: Room) -> None:
        self.token = secrets.token_hex()
        self.interactions: dict[str, Interaction] = {}  # by their own tokens
        self._room = room
        self._socket: web.WebSocketResponse | None = None
        self._sequence = 0

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json(), str(request.url))
        finally:
            if socket is self._socket:
                self._socket = None
                if self._room.status == "ready":
                    self._room.set_status("starting")
        return socket

    async def _receive(self, socket: web.WebSocketResponse, packet: Json, url: str) -> None:
        if packet["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK, "d": None})
        elif packet["op"] == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        elif packet["op"] == IDENTIFY and packet["d"]["token"] != self.token:
            await socket.close(code=4004)
        elif packet["op"] == IDENTIFY:
            self._socket, self._sequence = socket, 0
            session = {"session_id": self._room.new_id(), "resume_gateway_url": url, "shard": [0, 1]}
            bot = {"user": payloads.BOT_USER, "application": {"id": BOT, "flags": 0}, "guilds": []}
            await self.dispatch("READY", session | bot)
            self._room.set_status("ready")

    async def dispatch(self, event: str, data: Json) -> None:
        if self._socket is None or self._socket.closed:
            raise Declined("bot-away")
        self._sequence += 1
        await self._socket.send_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def interact(self, interaction: Interaction, data: Json) -> Interaction:
        """Send an interaction, and wait for the bot's answer. If that is a deferral, wait a while for the real one."""
        room, token, oldest = self._room, secrets.token_hex(), interaction.began - TOKEN_SECONDS
        self.interactions = {key: live for key, live in self.interactions.items() if live.began > oldest}
        self.interactions[token] = interaction
        payload = payloads.channel_fields(room, interaction.player, interaction.channel)
        payload |= {"id": room.new_id(), "type": interaction.kind, "token": token, "data": data}
        if interaction.source:
            payload["message"] = payloads.message(room, interaction.source)
        await self.dispatch("INTERACTION_CREATE", payload)
        try:
            await asyncio.wait_for(interaction.answered.wait(), ANSWER_SECONDS)
        except TimeoutError:
            raise Declined("bot-silent") from None
        with suppress(TimeoutError):
            await asyncio.wait_for(interaction.finished.wait(), DEFERRED_SECONDS)
        return interaction
