"""A stand-in for Random.org, on loopback."""

import asyncio
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer


class StandIn:
    """It counts upwards, unless it has `troubles` left: each answers one request for integers."""

    def __init__(self, *troubles):
        self.url, self.requests, self.troubles, self.balances = "", [], list(troubles), []
        self.asked = asyncio.Event()

    @property
    def pages(self):
        return [request.path.strip("/") for request in self.requests]

    async def quota(self, request):
        self.requests.append(request)
        return web.Response(text=f"{self.balances.pop(0) if self.balances else 1_000_000}\n")

    async def integers(self, request):
        self.requests.append(request)
        self.asked.set()
        if self.troubles:
            return await self.troubles.pop(0)(request)
        count, bound = int(request.query["num"]), int(request.query["max"]) + 1
        return web.Response(text="".join(f"{number % bound}\n" for number in range(count)))


def answer(body, status=200, **headers):
    async def trouble(request):
        return web.Response(body=body, status=status, headers=headers)

    return trouble


async def silence(request):
    await asyncio.Event().wait()


async def hang_up(request):
    reply = web.StreamResponse(headers={"Content-Length": "600"})
    await reply.prepare(request)
    await reply.write(b"1\n2\n")
    request.transport.close()
    return reply


@asynccontextmanager
async def random_org(*troubles):
    site, app = StandIn(*troubles), web.Application()
    app.add_routes([web.get("/quota/", site.quota), web.get("/integers/", site.integers)])
    async with TestServer(app, host="127.0.0.1") as server:
        site.url = f"http://127.0.0.1:{server.port}"
        yield site
