"""A page's socket to the playground, used without a browser."""

import asyncio

import aiohttp


async def hear(socket, wanted):
    async with asyncio.timeout(30):
        while not wanted(news := await socket.receive_json()):
            pass
    return news


async def ask(tab, request, **details):
    await tab.send_json({"request": request, **details})
    return (await hear(tab, lambda news: "answer" in news))["answer"]


async def status(tab, wanted):
    await hear(tab, lambda news: news.get("state", {}).get("status") == wanted)


class Device:
    """A guest's phone or tablet, with its cookies."""

    def __init__(self, origin):
        self.session = aiohttp.ClientSession(origin, cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def status(self, path, **how):
        async with self.session.get(path, **how) as response:
            return response.status

    async def open(self, key="", **query):
        assert await self.status(f"/?key={key}") == 200
        self.tab = await self.session.ws_connect("/tab", params=query)
        self.state = (await self.tab.receive_json())["state"]
        return self

    async def join(self, key, name):
        await self.open(key)
        await self.tab.send_json({"request": "join", "name": name, "locale": "en-US"})
        self.player = (await hear(self.tab, lambda news: news.get("state", {}).get("me")))["state"]["me"]
        await hear(self.tab, lambda news: "answer" in news)
        return self
