"""The playground without a browser: who it answers, and how it starts and ends."""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec
import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from bot import cli
from bot.errors import Fatal
from bot.playground import gateway, launch, rest, views
from bot.playground.commands import OptionResolver
from bot.playground.kids import find_commands
from bot.playground.room import ADMIN, CHANNEL, LOCALES, MOST_MESSAGES, Declined, Message, Player, Room
from bot.playground.server import Playground, serving
from tests.support.browser import SHARE_ADDRESS, parlour
from tests.support.tab_socket import ask, hear, status

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="finds the bot's process in /proc")


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path)


@asynccontextmanager
async def running(folder, **environment):
    """A real playground with its bot ready: its process, the bot's pid, and a tab."""
    with parlour(folder, "playground", "--port", "0", **environment) as process:
        try:
            address = re.search(r"http://\S+/", process.stdout.readline())[0]
            async with aiohttp.ClientSession() as session, session.ws_connect(f"{address}tab") as tab:
                await status(tab, "ready")
                yield process, child_of(process.pid), tab
        finally:
            process.terminate()


def child_of(parent):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                return int(stat.parent.name)
    raise AssertionError("there is no bot")


@pytest.mark.parametrize("path", ["/", "/tab", "/gateway", "/api/users/@me", "/files/a/b"])
@pytest.mark.parametrize("headers", [{"Host": "rebound.example"}, {"Origin": "http://a.example"}, {"Origin": "null"}])
async def test_a_foreign_host_or_origin_is_refused(client, path, headers):
    assert (await client.get(path, headers=headers)).status == 403


async def test_the_page_is_served_under_either_name_and_nothing_else_is(client):
    page = await client.get("/", headers={"Host": f"localhost:{client.port}"})
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert (await client.get("/..%2Fserver.py")).status == 404
    assert (await client.get("/api/users/@me")).status == 401


async def test_a_tab_is_told_why_it_cannot_do_something(client, botless):
    bob = list(botless.room.players.values())[1]
    botless.room.put(Message(id="1", channel=CHANNEL, only_for=bob.id))
    tab = await client.ws_connect("/tab")
    for request, details, reason in [
        ("fly", {}, "not-understood"),
        ("say", {"channel": bob.dm, "text": "hello"}, "not-understood"),
        ("say", {"channel": CHANNEL, "text": "a" * 2001}, "message-unfit"),
        ("say", {"channel": botless.room.players[ADMIN].dm, "text": "hello"}, "bot-away"),
        ("run", {"channel": CHANNEL, "command": "fly"}, "command-unknown"),
        ("press", {"message": "1", "control": "a"}, "message-gone"),
        ("name", {"player": None, "name": " \u200b", "locale": "fr"}, "name-unfit"),
    ]:
        assert (await ask(tab, request, **details))["declined"] == reason
        assert reason in views.words("en")


async def test_the_childrens_view_takes_no_commands_and_stays_while_the_bot_is_away(client, botless):
    botless.kids.enter()
    tab = await client.ws_connect("/tab?window=a")
    assert (await ask(tab, "run", channel=CHANNEL, command="teacher progress"))["declined"] == "kids-only"
    assert "declined" in await ask(tab, "leave")
    assert botless.kids.holds_computer


@pytest.mark.parametrize("slow", [False, True])
@pytest.mark.parametrize(
    ("part", "leaves"),
    [
        ({"type": 10, "content": "Storage is busy."}, False),
        ({"type": 2, "custom_id": find_commands().unlocked_button}, True),
    ],
)
async def test_the_childrens_view_ends_only_when_the_tools_are_open(client, botless, part, leaves, slow):
    botless.kids.enter()
    botless.room.commands = [
        {
            "id": "1",
            "name": "teacher",
            "description": "",
            "options": [{"name": "unlock", "type": 1, "description": ""}],
        },
        {"id": "2", "name": "learn", "description": "", "options": [{"name": "start", "type": 1, "description": ""}]},
    ]
    bot, tab = await client.ws_connect("/gateway"), await client.ws_connect("/tab?window=a")
    await bot.send_json({"op": gateway.IDENTIFY, "d": {"token": botless.gateway.token}})
    await status(tab, "ready")
    leaving = asyncio.create_task(ask(tab, "leave"))
    locking = (await hear(bot, lambda packet: packet.get("t") == "INTERACTION_CREATE"))["d"]["token"]
    await client.post(f"/api/interactions/1/{locking}/callback", json={"type": rest.MESSAGE})
    token = (await hear(bot, lambda packet: packet.get("t") == "INTERACTION_CREATE"))["d"]["token"]
    callback, answer = f"/api/interactions/1/{token}/callback", {"components": [part]}
    if slow:
        await client.post(callback, json={"type": rest.THINKING})
        await client.patch(f"/api/webhooks/1/{token}/messages/@original", json=answer)
    else:
        await client.post(callback, json={"type": rest.MESSAGE, "data": answer})
    assert (await leaving).get("declined") == (None if leaves else "kids-shut")
    assert botless.kids.holds_computer is not leaves


async def test_a_form_that_gets_no_reply_closes_at_once(client, botless, monkeypatch):
    monkeypatch.setattr(gateway, "DEFERRED_SECONDS", 3600)
    form = {"custom_id": "form", "components": []}
    opener = gateway.Interaction(id=botless.room.new_id(), token="", kind=3, player=ADMIN, channel=CHANNEL, form=form)
    botless.gateway.interactions.put(opener.id, opener)
    bot, tab = await client.ws_connect("/gateway"), await client.ws_connect("/tab")
    await bot.send_json({"op": gateway.IDENTIFY, "d": {"token": botless.gateway.token}})
    await status(tab, "ready")
    submitting = asyncio.create_task(ask(tab, "submit", form=opener.id, answers=[]))
    token = (await hear(bot, lambda packet: packet.get("t") == "INTERACTION_CREATE"))["d"]["token"]
    await client.post(f"/api/interactions/1/{token}/callback", json={"type": rest.DEFERRED_UPDATE})
    assert await submitting == {}


@given(
    st.sampled_from([3, 4, 5, 6, 7, 8, 11]),
    st.text() | st.integers() | st.none() | st.dictionaries(st.text(), st.text()),
)
def test_any_value_for_an_option_is_of_its_type_or_declined(kind, value):
    room = Room(Path("no such room"))
    room.commands = [{"id": "1", "name": "go", "options": [{"name": "it", "type": kind, "required": True}]}]
    try:
        [option] = OptionResolver(room, room.players[ADMIN], CHANNEL).data("go", {"it": value})["options"]
    except Declined as declined:
        assert declined.key in views.words("en")
    else:
        assert type(option["value"]) is {4: int, 5: bool}.get(kind, str)


def test_players_and_the_latest_messages_are_kept(room, tmp_path):
    room.put_player(Player(room.new_id(), "  Zoë ", "fr"))
    for number in range(MOST_MESSAGES + 5):
        room.put(Message(id=room.new_id(), channel=CHANNEL, content=str(number)))
    room.put(Message(id=room.new_id(), channel=CHANNEL, content="private", only_for=ADMIN))
    later = Room(tmp_path)
    assert [player.name for player in later.players.values()] == ["Ann", "Bob", "Zoë"]
    assert [message.content for message in later.messages.values()] == [
        *map(str, range(5, MOST_MESSAGES + 5)),
        "private",
    ]


async def test_only_the_first_browser_sets_the_language(client, tmp_path):
    for locale in ("fr-CA", "de"):
        tab = await client.ws_connect(f"/tab?locale={locale}")
        assert (await tab.receive_json())["state"]["locale"] == "fr"
    later = Room(tmp_path)
    later.greet("de")
    assert later.players[ADMIN].locale == "fr"


@pytest.mark.parametrize(("wanted", "given"), [("DE-at", "de"), ("it-IT", "en-US"), ("", "en-US")])
def test_a_browser_gets_its_language_or_else_english(wanted, given):
    assert views.nearest_locale(wanted) == given


def test_a_room_from_1_0_0_opens(tmp_path):
    message = {"id": "7", "channel": CHANNEL, "tab": "ab12", "files": [{"name": "a.png", "content": b"a", "key": "k"}]}
    saved = {"players": [{"id": ADMIN, "name": "Zoë", "admin": True}], "messages": [message], "commands": []}
    (tmp_path / "room.msgpack").write_bytes(msgspec.msgpack.encode(saved))
    for _ in range(2):
        room = Room(tmp_path)
        assert room.players[ADMIN].name == "Zoë"
        assert room.messages["7"].files[0].content == b"a"


def test_a_folder_from_1_1_0_opens(tmp_path):
    mia = {"id": "9", "name": "Mia", "locale": "fr", "has_role": False, "admin": False, "guest": True}
    files = {
        "room": {"players": [mia], "commands": [], "threads": [], "messages": []},
        "guests": {"key": "k", "devices": {"phone": "9", "tablet": None}},
        "interactions/7": {"id": "7", "token": "7-t", "kind": 3, "player": "9", "channel": CHANNEL},
    }
    (tmp_path / "interactions").mkdir()
    for name, content in files.items():
        (tmp_path / f"{name}.msgpack").write_bytes(msgspec.msgpack.encode(content))
    playground = Playground(tmp_path)
    assert (playground.guests.key, playground.guests.player("phone").name) == ("k", "Mia")
    assert playground.gateway.find("7-t")
    assert not playground.kids.holds_computer


async def test_a_heartbeat_is_answered_after_the_bot_has_noted_its_time(client, monkeypatch):
    monkeypatch.setattr(gateway, "ACK_DELAY_SECONDS", 0.05)
    bot = await client.ws_connect("/gateway")
    await bot.receive_json()
    await bot.send_json({"op": gateway.HEARTBEAT, "d": None})
    await bot.send_json({"op": gateway.RESUME, "d": None})
    assert [(await bot.receive_json())["op"] for _ in range(2)] == [gateway.INVALID_SESSION, gateway.HEARTBEAT_ACK]


def test_a_damaged_room_starts_afresh_and_says_so(tmp_path, caplog):
    (tmp_path / "room.msgpack").write_bytes(b"\x83damaged")
    assert len(Room(tmp_path).players) == 2
    assert "goes on without it" in caplog.text


@pytest.mark.parametrize("language", LOCALES.values())
def test_the_page_has_the_same_words_in_every_language(language):
    def variables(language):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in views.words(language).items()}

    assert variables(language) == variables("en")


def test_with_no_token_and_no_verb_it_opens_and_says_how_to_get_one(tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setattr(launch, "run", lambda config, port, **how: opened.append((port, how)))
    arguments = cli.parser().parse_args([])
    arguments.verb(arguments)
    assert opened == [(8765, {"kids": False, "share": False, "browser": True})]
    assert "discord.com/developers" in capsys.readouterr().out


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = parlour(tmp_path, "playground", "--port", str(port))
        [line] = process.communicate()[1].splitlines()
    assert process.returncode == 1
    assert f"Port {port} is taken" in line


async def test_a_second_playground_on_one_folder_is_refused(tmp_path):
    async with serving(tmp_path / "playground", 0):
        with pytest.raises(Fatal, match="already running"):
            async with serving(tmp_path / "playground", 0):
                pass


@needs_proc
async def test_it_uses_none_of_a_real_bots_settings_and_even_killed_leaves_no_bot(tmp_path):
    real = {"DISCORD_TOKEN": "real.token", "SHARD_COUNT": "4", "SHARD_IDS": "3"}
    async with running(tmp_path, **real) as (process, _, tab):
        assert "message" in await ask(tab, "run", channel=CHANNEL, command="mastermind start")
        process.kill()
        # The bot shares this pipe, so it ends only when the bot has.
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["playground"]


@needs_proc
async def test_a_stopped_bot_is_reported_and_can_be_started_again(tmp_path):
    async with running(tmp_path) as (process, bot, tab):
        os.kill(bot, signal.SIGKILL)
        await status(tab, "stopped")
        assert (await ask(tab, "run", channel=CHANNEL, command="play"))["declined"] == "bot-away"
        await ask(tab, "restart")
        await status(tab, "ready")
        assert "message" in await ask(tab, "run", channel=CHANNEL, command="play")
        process.send_signal(signal.SIGINT)
        assert "The bot has stopped" in process.communicate(timeout=30)[1]
        assert process.returncode == 0


@pytest.mark.parametrize("shared", [[], [SHARE_ADDRESS]])
async def test_it_listens_beyond_loopback_only_where_it_is_shared(tmp_path, monkeypatch, shared):
    addresses = []
    site = web.TCPSite
    monkeypatch.setattr(web, "TCPSite", lambda runner, host, port: addresses.append(host) or site(runner, host, port))
    async with serving(tmp_path / "playground", 0, share_on="".join(shared)):
        assert addresses == ["127.0.0.1", *shared]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
async def test_the_data_folder_that_the_playground_makes_is_private(tmp_path):
    async with serving(tmp_path / "data" / "playground", 0):
        assert (tmp_path / "data").stat().st_mode & 0o077 == 0


async def test_a_clip_is_served_in_parts_as_safari_asks_for_it(client):
    index = await (await client.get("/clips/index.json")).json()
    clip = await client.get(f"/clips/{index['en']['sat']}", headers={"Range": "bytes=0-1"})
    assert (clip.status, clip.content_type, len(await clip.read())) == (206, "audio/mpeg", 2)
    assert (await client.get("/clips/missing.mp3")).status == 404
