"""The playground as a whole, and its listener on loopback: the page, its files, and Discord's gateway and API."""

import asyncio
import errno
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from io import BytesIO
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.typedefs import Handler
from filelock import FileLock, Timeout

from bot.errors import Fatal
from bot.playground import responses, views
from bot.playground.actions import Actions
from bot.playground.class_race import ClassRace
from bot.playground.forgetting import Forgetting
from bot.playground.gateway import Gateway
from bot.playground.guest_server import GuestServer
from bot.playground.guests import Guests
from bot.playground.kids import KidsView
from bot.playground.payloads import UPLOAD_LIMIT
from bot.playground.rest import Rest
from bot.playground.room import ADMIN, Room
from bot.playground.runner import Runner
from bot.playground.tab import Tab
from bot.playground.viewer import Host

LOOPBACK = "127.0.0.1"


class Playground:
    def __init__(self, folder: Path, *, kids: bool = False, backups: int = 0) -> None:
        self.room = Room(folder)
        self.gateway = Gateway(self.room, folder)
        self.kids = KidsView(self.room, folder, by_default=kids)
        self.guests = Guests(self.room, folder)
        self.runner = Runner(self.room, folder, self.gateway.token, backups)
        forgetting = Forgetting(self.room, self.gateway)
        race = ClassRace(self.room, self.gateway, self.kids.commands, folder)
        self.actions = Actions(self.room, self.gateway, self.runner, self.kids, self.guests, forgetting, race)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=2 * UPLOAD_LIMIT)
        app.add_routes(Rest(self.room, self.gateway).routes())
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_get("/tab", self._tab)
        app.router.add_get("/files/{key}/{name}", self._file)
        app.router.add_get("/clips/{name}", partial(responses.asset, among=self.kids.clips))
        app.router.add_get("/invitation.svg", self._qr_code)
        app.router.add_get("/{name:[^/]*}", responses.asset)
        return app

    def listen_on(self, port: int) -> None:
        self.room.origin = f"http://{LOOPBACK}:{port}"

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        responses.check_host(request, [self.room.origin, self.room.origin.replace(LOOPBACK, "localhost")])
        return await handler(request)

    async def _tab(self, request: web.Request) -> web.StreamResponse:
        self.room.greet(views.nearest_locale(request.query.get("locale", "")))
        window = request.query.get("window") or secrets.token_hex()
        host = Host(self.room, self.kids, window, chosen=request.query.get("player", ADMIN))
        return await Tab(host, self.actions).serve(request, size_limit=3 * UPLOAD_LIMIT)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        shown = [file for message in self.room.messages.values() for file in message.files]
        return responses.file_among([*shown, *self.room.uploads.values()], request)

    async def _qr_code(self, request: web.Request) -> web.StreamResponse:
        if not self.guests.origin:
            raise web.HTTPNotFound
        picture = BytesIO()
        segno.make_qr(self.guests.link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml", headers=responses.HEADERS)


@asynccontextmanager
async def serving(
    folder: Path, port: int, *, kids: bool = False, share_on: str = "", backups: int = 0
) -> AsyncIterator[Playground]:
    """The playground and its bot, with their data in `folder`. Port 0 is any free one. Guests call `share_on`."""
    async with AsyncExitStack() as stack:
        try:
            for private in (folder.parent, folder):  # the first will hold a real bot's database too
                await asyncio.to_thread(private.mkdir, mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "playground.lock", timeout=0, mode=0o600))
        except Timeout:  # two would overwrite each other's players and messages
            raise Fatal(f"A playground is already running on {folder}. Use its page, or stop it first.") from None
        except OSError as error:
            raise Fatal(f"Cannot make {folder}: {error.strerror}. Set PARLOUR_DATA to a folder of your own.") from None
        playground = Playground(folder, kids=kids, backups=backups)
        port = await stack.enter_async_context(_listening(playground.application(), LOOPBACK, port))
        playground.listen_on(port)
        if share_on:
            await stack.enter_async_context(_listening(GuestServer(playground.actions).application(), share_on, port))
            playground.guests.open_at(f"http://{share_on}:{port}")
        playground.runner.start()
        stack.push_async_callback(playground.runner.stop)
        yield playground


@asynccontextmanager
async def _listening(app: web.Application, address: str, port: int) -> AsyncIterator[int]:
    """Gives the port."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address, port).start()
        except OSError as error:
            raise Fatal(_why_not(error, address, port)) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


def _why_not(error: OSError, address: str, port: int) -> str:
    if error.errno in (errno.EADDRNOTAVAIL, None):  # newer Pythons give no number for it
        return f"Cannot listen on {address}: it is not an address of this computer."
    cause = "is taken, perhaps by another playground" if error.errno == errno.EADDRINUSE else "cannot be used"
    return f"Port {port} {cause}. Choose another with `parlour playground --port NUMBER`."
