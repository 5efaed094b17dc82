"""One browser tab: it is sent only what its player may see, and it acts as that player."""

import asyncio
import secrets
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.playground import payloads, rest, views, wishes
from bot.playground.commands import Filling
from bot.playground.gateway import AUTOCOMPLETE, COMMAND, FORM, PRESS, Gateway, Interaction
from bot.playground.room import ADMIN, CHANNEL, Declined, Json, Message, Player, Room
from bot.playground.runner import Runner

SAY_LIMIT = 2000
# All that the children's view knows of the bot: two commands, of which the first also locks the teacher's tools,
# and a button that the second offers only when they are open.
LESSONS, UNLOCK, ONCE_OPEN = "learn start", "teacher unlock", "teacher:class:0"
FOR_KIDS = (wishes.Press, wishes.Submit, wishes.Restart, wishes.Kids, wishes.Leave)


class Tab:
    """The children's view holds for the whole room, so that neither a reload nor another tab gets round the PIN."""

    def __init__(self, room: Room, gateway: Gateway, runner: Runner, origin: str) -> None:
        self._room, self._gateway, self._runner, self._origin = room, gateway, runner, origin
        self._id = secrets.token_hex(8)
        self._chosen = ADMIN
        self._viewpoint: tuple[str, bool] | None = None
        self._form: Interaction | None = None
        self._outbox = asyncio.Queue[Json]()

    @property
    def _player(self) -> Player:
        players = self._room.players
        return players[self._chosen if self._chosen in players and not self._room.kids else ADMIN]

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=3 * payloads.UPLOAD_LIMIT)
        await socket.prepare(request)
        self._chosen = request.query.get("player", ADMIN)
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
        if self._room.kids:
            return message.tab == self._id and message.command != UNLOCK
        return message.is_for(self._player)

    def _tell(self, message: Message | None) -> None:
        room = self._room
        if message is None:
            news = {"state": views.state(room, self._player)}
            if self._viewpoint != (viewpoint := (self._player.id, room.kids)):
                self._viewpoint, self._form = viewpoint, None
                self._id = secrets.token_hex(8)  # so that a child is not shown what an adult asked for in this tab
                news["state"]["messages"] = [views.message(each) for each in room.messages.values() if self._sees(each)]
            self._outbox.put_nowait(news)
        elif self._sees(message):
            present = message.id in room.messages
            self._outbox.put_nowait({"message": views.message(message)} if present else {"gone": message.id})

    async def _answer(self, text: str) -> None:
        number = 0
        try:
            try:
                wish = msgspec.json.decode(text, type=wishes.AnyWish)
            except msgspec.DecodeError:
                raise Declined("not-understood") from None
            number = wish.number
            answer = await self._grant(wish) or {}
        except Declined as declined:
            answer = {"declined": declined.key, "details": declined.details}
        self._outbox.put_nowait({"number": number, "answer": answer})

    async def _grant(self, wish: wishes.AnyWish) -> Json | None:
        room = self._room
        if room.kids and not isinstance(wish, FOR_KIDS):
            raise Declined("kids-only")
        match wish:
            case wishes.Run():
                return self._result(await self._run(wish))
            case wishes.Press():
                return self._result(await self._press(wish))
            case wishes.Submit():
                return await self._submit(wish.answers)
            case wishes.Kids():
                return await self._show_lessons()
            case wishes.Leave():
                return await self._leave()
            case wishes.Name():
                player = room.set_player(wish.player, wish.name, wish.locale, has_role=wish.role, admin=wish.admin)
                return {"player": player.id}
            case wishes.Say():
                await self._say(self._channel(wish.channel), wish.text.strip())
            case wishes.Switch():
                self._chosen = wish.player
                self._tell(None)
            case wishes.Dismiss():
                if (message := self._message(wish.message)).only_for:
                    room.remove(message)
            case wishes.Restart():
                await self._runner.start()
        return None

    def _channel(self, id: str) -> str:
        if id not in (CHANNEL, self._player.dm):
            raise Declined("not-understood")
        return id

    def _message(self, id: str) -> Message:
        message = self._room.messages.get(id)
        if message is None or not self._sees(message):
            raise Declined("message-gone")
        return message

    async def _say(self, channel: str, text: str) -> None:
        if not 0 < len(text) <= SAY_LIMIT:
            raise Declined("message-unfit", limit=SAY_LIMIT)
        message = Message(id=self._room.new_id(), channel=channel, author=self._player.id, content=text)
        if channel != CHANNEL:  # the bot has not asked Discord for a server's messages
            await self._gateway.dispatch("MESSAGE_CREATE", payloads.message(self._room, message))
        self._room.put(message)

    async def _run(self, wish: wishes.Run) -> Interaction:
        channel, kind = self._channel(wish.channel), AUTOCOMPLETE if wish.focus else COMMAND
        data = Filling(self._room, self._player, channel, self._origin).data(wish.command, wish.options, wish.focus)
        return await self._gateway.interact(Interaction(kind, self._player, channel, self._id, wish.command), data)

    async def _press(self, wish: wishes.Press) -> Interaction:
        message = self._message(wish.message)
        # A board may have moved on since the page drew it. Discord sends such a press too, and the bot explains.
        data: Json = {"custom_id": wish.control, "component_type": 2}
        if wish.value is not None:
            data |= {"component_type": 3, "values": [wish.value]}
        press = Interaction(PRESS, self._player, message.channel, self._id, source=message)
        return await self._gateway.interact(press, data)

    async def _submit(self, answers: list[str]) -> Json:
        if (opener := self._form) is None:
            raise Declined("message-gone")
        form = opener.answer["data"]
        fields = [
            {"type": label["type"], "component": label["component"] | {"value": answer}}
            for label, answer in zip(form["components"], answers, strict=False)
        ]
        submission = Interaction(FORM, opener.player, opener.channel, self._id, opener.command, opener.source)
        await self._gateway.interact(submission, {"custom_id": form["custom_id"], "components": fields})
        if self._room.kids and opener.command == UNLOCK:
            answer = self._take_answer(submission)
            reason = "\n".join(part["content"] for part in answer if "content" in part)
            return {} if self._leave_if_open(answer) else await self._leave() | {"reason": reason}
        return self._result(submission)

    def _result(self, interaction: Interaction) -> Json:
        kind, data = interaction.answer["type"], interaction.answer.get("data")
        if kind == rest.MODAL:
            self._form = interaction
            return {"form": data}
        if kind == rest.CHOICES:
            return dict(data or {})
        original = interaction.original  # a deferral is deleted when a public answer follows it
        return {"message": original.id} if original and original.id in self._room.messages else {}

    async def _show_lessons(self) -> Json:
        if not self._room.kids:
            self._room.kids = True
            self._room.changed()
            return {}  # every page now asks for its own first card
        return self._result(await self._run(wishes.Run(CHANNEL, LESSONS)))

    async def _leave(self) -> Json:
        """The bot opens a form for as long as it wants a PIN."""
        attempt = await self._run(wishes.Run(CHANNEL, UNLOCK))
        if attempt.answer["type"] == rest.MODAL:
            return self._result(attempt)
        if not self._leave_if_open(self._take_answer(attempt)):
            raise Declined("kids-shut")
        return {}

    def _leave_if_open(self, answer: list[Json]) -> bool:
        if is_open := any(part.get("custom_id") == ONCE_OPEN for part in answer):
            self._room.kids = False
            self._room.changed()
        return is_open

    def _take_answer(self, interaction: Interaction) -> list[Json]:
        """Remove the bot's answer from the channel, and return its components."""
        if interaction.original is None:
            return []
        self._room.remove(interaction.original)
        return list(views.parts(interaction.original.components))
