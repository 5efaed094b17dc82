"""A page's socket to the playground, used without a browser."""

import asyncio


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
