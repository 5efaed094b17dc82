"""One browser tab: it is sent only what its player may see, and it acts as that player."""

import asyncio
import secrets
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.playground import payloads, requests, views
from bot.playground.client import Client
from bot.playground.components import Json
from bot.playground.gateway import Gateway, Interaction
from bot.playground.kids import KidsView, PinNeeded
from bot.playground.room import ADMIN, Declined, Message, Player, Room
from bot.playground.runner import Runner

FOR_KIDS = (requests.Press, requests.Submit, requests.Restart, requests.Kids, requests.Leave)


class Tab:
    def __init__(self, room: Room, gateway: Gateway, runner: Runner, kids: KidsView) -> None:
        self._room = room
        self._gateway = gateway
        self._runner = runner
        self._kids = kids
        self._window = ""  # the same after a reload
        self._chosen = ADMIN
        self._viewpoint: tuple[str, bool] | None = None
        self._outbox = asyncio.Queue[Json]()

    @property
    def _in_kids_view(self) -> bool:
        return self._kids.holds(self._window)

    @property
    def _player(self) -> Player:
        players = self._room.players
        return players[self._chosen if self._chosen in players and not self._in_kids_view else ADMIN]

    @property
    def _client(self) -> Client:
        window = self._window if self._in_kids_view else ""
        return Client(self._room, self._gateway, self._player, window)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=3 * payloads.UPLOAD_LIMIT)
        await socket.prepare(request)
        self._chosen = request.query.get("player", ADMIN)
        self._window = "window " + request.query.get("window", secrets.token_hex())
        self._room.watchers.add(self._tell)
        self._tell(None)
        tasks = {asyncio.create_task(self._deliver(socket))}
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    tasks.add(task := asyncio.create_task(self._answer(frame.data)))
                    task.add_done_callback(tasks.discard)
        finally:
            self._room.watchers.discard(self._tell)
            for task in tasks:
                task.cancel()
        return socket

    async def _deliver(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_json(await self._outbox.get())

    def _sees(self, message: Message) -> bool:
        if self._in_kids_view:
            return message.window == self._window
        if message.only_for:
            return message.only_for == self._player.id and not message.window
        return self._room.is_shared(message.channel) or message.channel == self._player.dm

    def _tell(self, message: Message | None) -> None:
        room = self._room
        if message is None:
            state = views.state(room, self._player)
            state |= {"kids": self._in_kids_view, "hasKidsView": self._kids.commands is not None}
            viewpoint = (self._player.id, self._in_kids_view)
            if viewpoint != self._viewpoint:
                self._viewpoint = viewpoint
                state["messages"] = [views.message(each) for each in room.messages.values() if self._sees(each)]
            self._outbox.put_nowait({"state": state})
        elif self._sees(message):
            present = message.id in room.messages
            self._outbox.put_nowait({"message": views.message(message)} if present else {"gone": message.id})

    async def _answer(self, text: str) -> None:
        number = 0
        try:
            try:
                request = msgspec.json.decode(text, type=requests.AnyRequest)
            except msgspec.DecodeError:
                raise Declined("not-understood") from None
            number = request.number
            answer = await self._handle(request) or {}
        except Declined as declined:
            answer = {"declined": declined.key, "details": declined.details}
        self._outbox.put_nowait({"number": number, "answer": answer})

    async def _handle(self, request: requests.AnyRequest) -> Json | None:
        room = self._room
        client = self._client
        if self._in_kids_view and not isinstance(request, FOR_KIDS):
            raise Declined("kids-only")
        match request:
            case requests.Run():
                channel = self._channel(request.channel)
                return self._result(await client.run(channel, request.command, request.options, request.focus))
            case requests.Press():
                return self._result(await client.press(self._message(request.message), request.control, request.value))
            case requests.Submit():
                return await self._submit(request)
            case requests.Kids() if self._in_kids_view:
                return self._result(await self._kids.start(client))
            case requests.Kids():
                self._kids.enter(self._window)
            case requests.Leave() if self._in_kids_view:
                return self._ask_for_pin(await self._kids.leave(client))
            case requests.Name():
                player = Player(
                    request.player or room.new_id(), request.name, request.locale, request.role, request.admin
                )
                room.put_player(player)
                return {"player": player.id}
            case requests.Say():
                await client.say(self._channel(request.channel), request.text.strip())
            case requests.Switch():
                self._chosen = request.player
                self._tell(None)
            case requests.Dismiss():
                if (message := self._message(request.message)).only_for:
                    room.remove(message)
            case requests.Read():
                room.mark_read(self._player, request.channel)
            case requests.Restart():
                await self._runner.start()
        return None

    def _channel(self, id: str) -> str:
        if not self._room.is_shared(id) and id != self._player.dm:
            raise Declined("not-understood")
        return id

    def _message(self, id: str) -> Message:
        message = self._room.messages.get(id)
        if message is None or not self._sees(message):
            raise Declined("message-gone")
        return message

    async def _submit(self, request: requests.Submit) -> Json:
        client = self._client
        opener = self._gateway.interactions.get(request.form)
        if self._kids.is_pin_check(client, opener):
            return self._ask_for_pin(await self._kids.leave_with_pin(client, opener, request.answers))
        return self._result(await client.submit(opener, request.answers))

    def _ask_for_pin(self, needed: PinNeeded | None) -> Json:
        return self._result(needed.form) | {"reason": needed.reason} if needed else {}

    def _result(self, interaction: Interaction) -> Json:
        if form := interaction.form:
            return {"form": form | {"id": interaction.id}, "masked": self._kids.asks_for_pin(form)}
        if interaction.choices is not None:
            return {"choices": interaction.choices}
        return {"message": interaction.latest} if interaction.latest in self._room.messages else {}
