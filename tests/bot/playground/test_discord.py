"""The playground as Discord, with the test in the bot's place."""

import asyncio
import json

import aiohttp
import pytest

from bot.playground import gateway, rest
from bot.playground.room import ADMIN, CHANNEL, Message
from tests.support.tab_socket import ask, hear, status

PRIVATE = {"flags": 64}
BUTTON = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Go", "custom_id": "go"}]}
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://picture-1.png"}}]}


class Bot:
    def __init__(self, client, socket, tab, token):
        self.client = client
        self.socket = socket
        self.tab = tab
        self.headers = {"Authorization": f"Bot {token}"}

    async def call(self, method, path, body=None, **how):
        response = await self.client.request(method, f"/api/{path}", json=body, headers=self.headers, **how)
        return await response.json() if response.status != 204 else None

    async def post(self, **body):
        return await self.call("POST", f"channels/{CHANNEL}/messages", body)

    async def pressed(self, message, kind, data=None):
        """The page presses, and the bot answers. Gives the event, the callback's result and the page's task."""
        answer = asyncio.create_task(ask(self.tab, "press", message=message["id"], control="go"))
        event = (await hear(self.socket, lambda packet: packet.get("t") == "INTERACTION_CREATE"))["d"]
        callback = f"interactions/{event['id']}/{event['token']}/callback"
        return event, await self.call("POST", callback, {"type": kind, "data": data}), answer


@pytest.fixture
async def bot(client, botless):
    socket = await client.ws_connect("/gateway")
    tab = await client.ws_connect("/tab")
    await socket.send_json({"op": gateway.IDENTIFY, "d": {"token": botless.gateway.token}})
    await status(tab, "ready")
    return Bot(client, socket, tab, botless.gateway.token)


async def test_an_edit_without_attachments_keeps_the_picture_and_a_press_tells_its_address(bot, client):
    form = aiohttp.FormData({"payload_json": json.dumps({"components": [GALLERY, BUTTON]})})
    form.add_field("files[0]", b"picture", filename="picture-1.png")
    board = await bot.call("POST", f"channels/{CHANNEL}/messages", data=form)
    event, _, answer = await bot.pressed(board, rest.UPDATE, {"components": [GALLERY]})
    await answer
    url = event["message"]["components"][0]["items"][0]["media"]["url"]
    assert url.endswith("/picture-1.png")
    assert await (await client.session.get(url)).read() == b"picture"


async def test_a_private_message_is_reached_only_through_a_token(bot, botless):
    event, result, answer = await bot.pressed(await bot.post(components=[BUTTON]), rest.MESSAGE, PRIVATE)
    id = (await answer)["message"]
    assert result["interaction"]["response_message_ephemeral"]
    assert (await bot.call("DELETE", f"channels/{CHANNEL}/messages/{id}"))["code"] == rest.UNKNOWN_MESSAGE
    original = f"webhooks/1/{event['token']}/messages/@original"
    assert (await bot.call("PATCH", original, {"content": "later"}))["content"] == "later"
    await bot.call("DELETE", original)
    assert id not in botless.room.messages


async def test_a_deferred_press_leads_the_page_to_its_follow_up(bot):
    event, _, answer = await bot.pressed(await bot.post(components=[BUTTON]), rest.DEFERRED_UPDATE)
    follow_up = await bot.call("POST", f"webhooks/1/{event['token']}", PRIVATE | {"content": "yours"})
    assert await answer == {"message": follow_up["id"]}


async def test_a_thread_can_be_looked_up_and_an_unknown_channel_cannot(bot):
    thread = await bot.call("POST", f"channels/{CHANNEL}/threads", {"name": "Hangman", "type": 11})
    assert await bot.call("GET", f"channels/{thread['id']}") == thread
    assert (await bot.call("GET", "channels/7"))["code"] == rest.UNKNOWN_CHANNEL
    assert (await bot.call("POST", "channels/7/messages", {}))["code"] == rest.UNKNOWN_CHANNEL


async def test_a_nonce_is_sent_once(bot):
    sent = [await bot.post(content="hello", nonce=nonce, enforce_nonce=True) for nonce in (7, 7, 8)]
    assert sent[0]["id"] == sent[1]["id"] != sent[2]["id"]


async def test_a_ping_lasts_until_it_is_read_or_deleted(bot):
    async def pings():
        return (await hear(bot.tab, lambda news: "pings" in news.get("state", {})))["state"]["pings"]

    await bot.post(content=f"<@{ADMIN}>", allowed_mentions={"parse": []})
    await bot.post(content=f"<@{ADMIN}>", allowed_mentions={"parse": [], "users": [int(ADMIN)]})
    assert await pings() == [{"player": ADMIN, "channel": CHANNEL}]
    await bot.tab.send_json({"request": "read", "channel": CHANNEL})
    assert await pings() == []
    ping = await bot.post(content=f"<@{ADMIN}>")
    assert len(await pings()) == 1
    await bot.call("DELETE", f"channels/{CHANNEL}/messages/{ping['id']}")
    assert await pings() == []


async def test_a_refusal_goes_with_the_next_answer_or_when_its_board_changes(bot, botless, monkeypatch):
    monkeypatch.setattr(rest, "NOTICE_SECONDS", 3600)
    room = botless.room
    board = await bot.post(components=[BUTTON])
    for text in ("first", "second"):
        *_, answer = await bot.pressed(board, rest.MESSAGE, PRIVATE | {"content": text})
        await answer
    room.put(Message(id="2", channel=CHANNEL, only_for=ADMIN, reply_to=board["id"], content="read long ago"))
    await bot.call("PATCH", f"channels/{CHANNEL}/messages/{board['id']}", {"content": "board"})
    assert [message.content for message in room.messages.values()] == ["board", "second"]
