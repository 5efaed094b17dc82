"""The playground's one address: the page, its files, and Discord's two ends. It answers this computer only."""

import asyncio
import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.errors import Fatal
from bot.playground.gateway import Gateway
from bot.playground.kids import KidsView
from bot.playground.payloads import UPLOAD_LIMIT
from bot.playground.rest import Rest
from bot.playground.room import Room
from bot.playground.runner import Runner
from bot.playground.tab import Tab
from games.core.drawing.assets import ART

LOOPBACK = "127.0.0.1"
ASSETS = {path.name: path for path in (*Path(__file__).with_name("page").iterdir(), ART / "Nunito.ttf")}
# Not left to `mimetypes`: on Windows it asks the registry, which may call JavaScript plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Playground:
    def __init__(self, folder: Path, *, kids: bool = False) -> None:
        self.room = Room(folder)
        self.gateway = Gateway(self.room, folder)
        self.kids = KidsView(self.room, by_default=kids)
        self.runner = Runner(self.room, folder, self.gateway.token)
        self._hosts: set[str] = set()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=2 * UPLOAD_LIMIT)
        app.add_routes(Rest(self.room, self.gateway).routes())
        app.router.add_get("/gateway{slash:/?}", self.gateway.serve)
        app.router.add_get("/tab", self._tab)
        app.router.add_get("/files/{key}/{name}", self._file)
        app.router.add_get("/{name:[^/]*}", self._asset)
        return app

    def listen_on(self, port: int) -> None:
        self.room.origin = f"http://{LOOPBACK}:{port}"
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any site can make a browser call loopback, but not under our Host and Origin."""
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text=f"The playground answers only its own page, at {self.room.origin}/")
        return await handler(request)

    async def _tab(self, request: web.Request) -> web.StreamResponse:
        return await Tab(self.room, self.gateway, self.runner, self.kids).serve(request)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        key = request.match_info["key"]
        shown = (file for message in self.room.messages.values() for file in message.files if file.key == key)
        if (file := next(shown, self.room.uploads.get(key))) is None:
            raise web.HTTPNotFound
        kind = "image/png" if file.content.startswith(b"\x89PNG") else "application/octet-stream"
        download = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"}
        return web.Response(body=file.content, content_type=kind, headers=HEADERS | download)

    async def _asset(self, request: web.Request) -> web.StreamResponse:
        path = ASSETS.get(request.match_info["name"] or "index.html")
        if path is None or path.suffix not in TYPES:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers=HEADERS | {"Content-Type": TYPES[path.suffix]})


@asynccontextmanager
async def serving(folder: Path, port: int, *, kids: bool = False) -> AsyncIterator[Playground]:
    """The playground and its bot, with their data in `folder`. Port 0 is any free one."""
    try:
        for private in (folder.parent, folder):  # the first will hold a real bot's database too
            await asyncio.to_thread(private.mkdir, mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Fatal(f"Cannot make {folder}: {error.strerror}. Set PARLOUR_DATA to a folder of your own.") from None
    playground = Playground(folder, kids=kids)
    site = web.AppRunner(playground.application(), access_log=None, shutdown_timeout=0.1)
    await site.setup()
    try:
        await _listen(site, port)
        playground.listen_on(site.addresses[0][1])
        await playground.runner.start()
        yield playground
    finally:
        await playground.runner.stop()
        await site.cleanup()


async def _listen(site: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(site, LOOPBACK, port).start()
    except OSError as error:
        cause = "is taken, perhaps by another playground" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise Fatal(f"Port {port} {cause}. Choose another with `parlour playground --port NUMBER`.") from None
