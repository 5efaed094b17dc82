"""Discord's gateway: it sends the bot what players do, and waits for the answers."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMsgType, web
from msgspec import Struct

from bot.playground import payloads, storage
from bot.playground.components import Json
from bot.playground.room import BOT, SERVER, Declined, Message, Room, created_at
from bot.tasks import Tasks

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
COMMAND, PRESS, AUTOCOMPLETE, FORM = 2, 3, 4, 5
HEARTBEAT_MS = 41250
# discord.py notes the time of a heartbeat after it has sent it. An instant answer would be taken for a very late one.
ACK_DELAY_SECONDS = 1
ANSWER_SECONDS = 10
DEFERRED_SECONDS = 5
TOKEN_SECONDS = 15 * 60


class Interaction(Struct, kw_only=True):
    """It is saved, because the bot may use its token after a restart."""

    id: str
    token: str
    kind: int
    player: str
    channel: str
    window: str = ""
    command: str = ""
    source: str | None = None  # the message that was pressed
    control: str = ""  # the custom id of what was pressed
    original: str | None = None  # the message that Discord calls this interaction's own
    latest: str | None = None  # the message that the bot last wrote through it
    form: Json | None = None
    choices: list[Json] | None = None

    def answer_in(self, room: Room) -> Message | None:
        return room.messages.get(self.latest or "")


@dataclass
class Waiter:
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    finished: asyncio.Event = field(default_factory=asyncio.Event)  # later, if the first answer was a deferral


class Gateway:
    def __init__(self, room: Room, folder: Path) -> None:
        self.token = secrets.token_hex()
        self.interactions = storage.Folder(folder / "interactions", Interaction)
        self.watchers: list[Callable[[Interaction], None]] = []  # told of each answer
        self._room = room
        self._waiters: dict[str, Waiter] = {}
        self._socket: web.WebSocketResponse | None = None
        self._sequence = 0

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}})
        acks = Tasks()
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    continue
                packet = frame.json()
                if packet["op"] == HEARTBEAT:
                    acks.start(_acknowledge(socket))
                else:
                    await self._receive(socket, packet, str(request.url))
        finally:
            acks.cancel()
            if socket is self._socket:
                self._socket = None
                if self._room.status == "ready":
                    self._room.set_status("starting")
        return socket

    async def _receive(self, socket: web.WebSocketResponse, packet: Json, url: str) -> None:
        if packet["op"] == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        elif packet["op"] == IDENTIFY and packet["d"]["token"] != self.token:
            await socket.close(code=4004)
        elif packet["op"] == IDENTIFY:
            self._socket = socket
            self._sequence = 0
            session = {"session_id": self._room.new_id(), "resume_gateway_url": url, "shard": [0, 1]}
            servers = [{"id": SERVER, "unavailable": True}]
            bot = {"user": payloads.BOT_USER, "application": {"id": BOT, "flags": 0}, "guilds": servers}
            await self.dispatch("READY", session | bot)
            self._room.set_status("ready")

    async def dispatch(self, event: str, data: Json) -> None:
        if self._socket is None or self._socket.closed:
            raise Declined("bot-away")
        self._sequence += 1
        await self._socket.send_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})

    async def interact(self, interaction: Interaction, payload: Json) -> None:
        """Send an interaction, and wait for the bot's answer. If that is a deferral, wait a while for the real one."""
        self._forget_expired()
        self.interactions.put(interaction.id, interaction)
        waiter = self._waiters[interaction.id] = Waiter()
        try:
            await self.dispatch("INTERACTION_CREATE", payload)
            await asyncio.wait_for(waiter.answered.wait(), ANSWER_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(waiter.finished.wait(), DEFERRED_SECONDS)
        except TimeoutError:
            raise Declined("bot-silent") from None
        finally:
            del self._waiters[interaction.id]

    def record_answer(self, interaction: Interaction, *, deferred: bool = False) -> None:
        self.interactions.put(interaction.id, interaction)
        for watcher in self.watchers:
            watcher(interaction)
        if waiter := self._waiters.get(interaction.id):
            waiter.answered.set()
            if not deferred:
                waiter.finished.set()

    def find(self, token: str) -> Interaction | None:
        interaction = self.interactions.get(token.partition("-")[0])
        return interaction if interaction and interaction.token == token else None

    def _forget_expired(self) -> None:
        while (oldest := next(iter(self.interactions), None)) and time.time() - created_at(oldest) > TOKEN_SECONDS:
            self.interactions.remove(oldest)


def new_token(id: str) -> str:
    return f"{id}-{secrets.token_hex()}"


async def _acknowledge(socket: web.WebSocketResponse) -> None:
    await asyncio.sleep(ACK_DELAY_SECONDS)
    with suppress(ConnectionError):
        await socket.send_json({"op": HEARTBEAT_ACK, "d": None})
