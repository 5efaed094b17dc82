"""One browser tab's socket: it sends the tab what its viewer may see, and takes the tab's requests."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.playground import requests, views
from bot.playground.actions import Actions
from bot.playground.components import Json
from bot.playground.room import Declined, Message
from bot.playground.viewer import Viewer
from bot.tasks import Tasks

HEARTBEAT_SECONDS = 30
MOST_UNSENT = 1000  # a tab that falls this far behind is dropped, and catches up when it connects again


class Tab:
    def __init__(self, viewer: Viewer, actions: Actions, rate_limit: Callable[[], bool] = lambda: True) -> None:
        """A tab is dropped if it sends a request that `rate_limit` does not allow."""
        self._viewer = viewer
        self._actions = actions
        self._rate_limit = rate_limit
        self._locale = ""  # the browser's, until there is a player
        self._state: Json = {}  # as the page has it
        self._outbox = asyncio.Queue[Json]()
        self._closing = asyncio.Event()

    async def serve(self, request: web.Request, size_limit: int) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=size_limit, heartbeat=HEARTBEAT_SECONDS)
        await socket.prepare(request)
        self._locale = views.nearest_locale(request.query.get("locale", ""))
        watchers = self._viewer.room.watchers
        watchers.add(self._tell)
        self._tell(None)
        jobs = [asyncio.create_task(job) for job in (self._receive(socket), self._send(socket), self._closing.wait())]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        finally:
            watchers.discard(self._tell)
            for job in jobs:
                job.cancel()
        await socket.close(drain=False)
        return socket

    def close(self) -> None:
        self._closing.set()

    async def _receive(self, socket: web.WebSocketResponse) -> None:
        answers = Tasks()
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT or not self._rate_limit():
                    return
                answers.start(self._answer(frame.data))
        finally:
            answers.cancel()

    async def _send(self, socket: web.WebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_json(await self._outbox.get())

    def _queue(self, news: Json) -> None:
        if self._outbox.qsize() >= MOST_UNSENT:
            self.close()
        else:
            self._outbox.put_nowait(news)

    def _tell(self, message: Message | None) -> None:
        if not self._viewer.is_admitted:
            self.close()
        elif message is None:
            self._tell_state()
        elif self._viewer.sees(message):
            is_present = message.id in self._viewer.room.messages
            self._queue({"message": views.message(message)} if is_present else {"gone": message.id})

    def _tell_state(self) -> None:
        """Send what has changed. A new player or view gets all of its messages too."""
        viewer = self._viewer
        state = views.state(viewer, self._actions.guests, self._locale)
        state["race"] = self._actions.race.status(viewer.window) if viewer.in_kids_view else ""
        changes = {key: value for key, value in state.items() if key not in self._state or self._state[key] != value}
        self._state = state
        if "me" in changes or "kids" in changes:
            changes["messages"] = [views.message(each) for each in viewer.room.messages.values() if viewer.sees(each)]
        if changes:
            self._queue({"state": changes})

    async def _answer(self, text: str) -> None:
        number = 0
        try:
            request = _parse(text)
            number = request.number
            answer = await self._actions.perform(self._viewer, request)
        except Declined as declined:
            answer = {"declined": declined.key, "details": declined.details}
        self._queue({"number": number, "answer": answer})


def _parse(text: str) -> requests.AnyRequest:
    try:
        request: requests.AnyRequest = msgspec.json.decode(text, type=requests.AnyRequest)
    except (msgspec.DecodeError, RecursionError):
        raise Declined("not-understood") from None
    return request
