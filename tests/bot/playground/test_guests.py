"""Each guard of a shared playground, tried as a guest. Both listeners are on loopback."""

import asyncio

import aiohttp
import pytest
from aiohttp.test_utils import TestServer
from limits import RateLimitItemPerHour

from bot.errors import Fatal
from bot.playground import guest_server, guests, network
from bot.playground.gateway import Interaction
from bot.playground.guest_server import GuestServer
from bot.playground.room import ADMIN, CHANNEL, File, Message
from bot.playground.server import Playground
from tests.support.tab_socket import Device, ask, hear

BUTTON = [{"type": 1, "components": [{"type": 2, "custom_id": "go"}]}]


@pytest.fixture
async def device(botless, client):
    """Makes devices that call the guests' listener."""
    devices = []

    def device():
        devices.append(Device(botless.guests.origin))
        return devices[-1]

    async with TestServer(GuestServer(botless.actions).application()) as server:
        botless.guests.open_at(f"http://127.0.0.1:{server.port}")
        yield device
        for each in devices:
            await each.session.close()


@pytest.fixture
async def mia(botless, device):
    return await device().join(botless.guests.key, "Mia")


@pytest.fixture
async def leo(botless, device):
    return await device().join(botless.guests.key, "Leo")


def post(room, channel=CHANNEL, **fields):
    message = Message(id=room.new_id(), channel=channel, components=BUTTON, files=[File("a.png", b"a")], **fields)
    room.put(message)
    return message


async def news_so_far(tab):
    await tab.send_json({"request": "ping"})
    news = []
    await hear(tab, lambda each: news.append(each) or "answer" in each)
    return str(news)


async def is_dropped(tab):
    async with asyncio.timeout(30):
        async for _ in tab:
            pass
    return tab.closed


@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=é"])
async def test_without_the_key_there_is_nothing(botless, device, query):
    stranger = device()
    for path in ["/", "/main.js", "/tab", "/nowhere", post(botless.room).files[0].path]:
        assert await stranger.status(path + query) == 403


@pytest.mark.parametrize("headers", [{"Host": "localhost"}, {"Origin": "http://a.example"}, {"Origin": "null"}])
async def test_a_foreign_host_or_origin_is_refused_even_with_the_key(mia, headers):
    assert await mia.status("/") == 200
    assert await mia.status("/", headers=headers) == 403
    assert await mia.status("/tab", headers=headers) == 403


async def test_the_bots_routes_and_the_qr_code_are_not_on_the_network(botless, mia):
    as_bot = {"Authorization": f"Bot {botless.gateway.token}"}
    for path in ("/gateway", "/api/users/@me", "/invitation.svg"):
        assert await mia.status(path, headers=as_bot) == 404
    assert (await mia.session.post(f"/api/channels/{CHANNEL}/messages", json={}, headers=as_bot)).status == 404


async def test_until_it_has_a_name_a_device_sees_and_does_nothing(botless, device):
    public = post(botless.room, content="hello")
    visitor = await device().open(botless.guests.key, player=ADMIN)
    assert (visitor.state["me"], visitor.state["players"], visitor.state["messages"]) == (None, [], [])
    assert await visitor.status(public.files[0].path) == 404
    assert "declined" in await ask(visitor.tab, "say", channel=CHANNEL, text="hello")
    assert (await ask(visitor.tab, "join", name="ANN", locale="fr"))["declined"] == "name-taken"


async def test_a_guest_cannot_read_press_or_fetch_what_is_anothers(botless, mia, leo):
    room = botless.room
    leos = room.players[leo.player]
    hidden = [
        post(room, leos.dm, content="secret"),
        post(room, only_for=leos.id, content="secret"),
        post(room, only_for=ADMIN, window="window a", content="secret"),
    ]
    room.uploads["a"] = upload = File("words.csv", b"secret")
    assert "secret" not in await news_so_far(mia.tab)
    await mia.open(player=leos.id, window="a")
    assert (mia.state["me"], mia.state["messages"]) == (mia.player, [])
    assert botless.guests.key not in str(mia.state)
    for message in hidden:
        assert await mia.status(message.files[0].path) == 404
        assert (await ask(mia.tab, "press", message=message.id, control="go"))["declined"] == "message-gone"
        assert (await ask(mia.tab, "dismiss", message=message.id))["declined"] == "message-gone"
    assert await mia.status(upload.path) == 404
    assert await leo.status(hidden[0].files[0].path) == 200
    assert (await ask(mia.tab, "say", channel=leos.dm, text="hello"))["declined"] == "not-understood"
    assert (await ask(mia.tab, "run", channel=leos.dm, command="play"))["declined"] == "not-understood"


async def test_a_guest_can_use_only_the_controls_and_forms_that_it_was_shown(botless, mia, leo):
    board = post(botless.room)
    form = {"custom_id": "form", "components": [{"type": 18, "label": "Word", "component": {"max_length": 5}}]}
    opener = Interaction(id=botless.room.new_id(), token="", kind=3, player=leo.player, channel=CHANNEL, form=form)
    botless.gateway.interactions.put(opener.id, opener)
    for tab, request, details, reason in [
        (mia.tab, "press", {"message": board.id, "control": "go"}, "bot-away"),
        (mia.tab, "press", {"message": board.id, "control": "made up"}, "message-gone"),
        (mia.tab, "press", {"message": board.id, "control": "go", "value": "made up"}, "message-gone"),
        (mia.tab, "submit", {"form": opener.id, "answers": ["a"]}, "message-gone"),
        (leo.tab, "submit", {"form": opener.id, "answers": ["a" * 6]}, "option-length"),
        (leo.tab, "submit", {"form": opener.id, "answers": []}, "not-understood"),
    ]:
        assert (await ask(tab, request, **details))["declined"] == reason


async def test_a_guest_cannot_be_another_or_an_admin(botless, mia):
    botless.room.commands = [{"id": "1", "name": "settings", "description": "", "default_member_permissions": "32"}]
    for request, details in [
        ("switch", {"player": ADMIN}),
        ("name", {"player": mia.player, "name": "Mia", "locale": "fr", "admin": True}),
        ("removeplayer", {"player": ADMIN}),
        ("removetablet", {"device": ""}),
        ("handback", {"player": mia.player, "device": "", "allow": True}),
        *((request, {}) for request in ("changekey", "kids", "leave", "restart")),
    ]:
        assert (await ask(mia.tab, request, **details))["declined"] == "host-only"
    assert (await ask(mia.tab, "run", channel=CHANNEL, command="settings"))["declined"] == "command-unknown"
    await ask(mia.tab, "join", name="Mimi", locale="fr", admin=True, role=True, player=ADMIN)
    renamed = botless.room.players[mia.player]
    assert (renamed.name, renamed.admin, renamed.has_role) == ("Mimi", False, False)


async def test_the_computer_cannot_play_as_a_guest_or_make_one_an_admin(client, mia):
    host = await client.ws_connect(f"/tab?player={mia.player}")
    assert (await host.receive_json())["state"]["me"] is None
    assert "declined" in await ask(host, "name", player=mia.player, name="Mia", locale="fr", admin=True)


async def test_a_tablet_is_a_childrens_view_with_no_rights_and_no_way_out(botless, device):
    botless.kids.by_default = True
    one, other = [await device().open(botless.guests.key) for _ in range(2)]
    assert one.state["kids"]
    assert [player["admin"] for player in one.state["players"]] == [False]
    for request, details in [("leave", {}), ("run", {"channel": CHANNEL, "command": "play"}), ("restart", {})]:
        assert (await ask(one.tab, request, **details))["declined"] == "kids-only"
    first = next(iter(botless.guests.devices))
    lesson = post(botless.room, only_for=ADMIN, window=f"device {first}").files[0].path
    teachers = post(botless.room, only_for=ADMIN).files[0].path
    assert [await one.status(lesson), await other.status(lesson), await one.status(teachers)] == [200, 404, 404]


async def test_a_new_key_shuts_out_only_those_who_have_not_joined(botless, client, device, mia):
    old_key = botless.guests.key
    waiting = await device().open(old_key)
    await ask(await client.ws_connect("/tab"), "changekey")
    assert await is_dropped(waiting.tab)
    assert await device().status(f"/?key={old_key}") == 403
    assert (await mia.open(old_key)).state["me"] == mia.player


async def test_a_removed_guest_is_out_at_once_even_if_the_bot_cannot_forget_them_yet(botless, client, mia, leo):
    assert "declined" in await ask(await client.ws_connect("/tab"), "removeplayer", player=mia.player)
    assert await is_dropped(mia.tab)
    assert await mia.status("/") == 403
    assert mia.player in botless.room.players
    assert await ask(leo.tab, "ping") == {}


async def test_guests_and_the_key_outlive_a_restart(botless, mia, tmp_path):
    later = Playground(tmp_path).guests
    assert later.key == botless.guests.key
    assert [later.player(device).name for device in later.devices] == ["Mia"]


async def test_the_number_of_guests_and_of_their_tabs_is_limited(botless, device, mia, monkeypatch):
    monkeypatch.setattr(guests, "MOST_GUESTS", 1)
    late = await device().open(botless.guests.key)
    assert (await ask(late.tab, "join", name="Leo", locale="fr"))["declined"] == "guests-full"
    tabs = [mia.tab, *[(await mia.open()).tab for _ in range(guest_server.MOST_TABS)]]
    assert await is_dropped(tabs[0])
    assert await ask(mia.tab, "ping") == {}


async def close(device, playground):
    """The room changes when the playground has noted that the device is gone."""
    noted = asyncio.Event()
    playground.room.watchers.add(lambda _: noted.set())
    await device.tab.close()
    await asyncio.wait_for(noted.wait(), 30)


async def test_a_tablet_gets_the_place_of_one_that_is_not_in_use(botless, device, monkeypatch):
    monkeypatch.setattr(guests, "MOST_GUESTS", 2)
    botless.kids.by_default = True
    busy, idle, late = [await device().open(botless.guests.key) for _ in range(3)]
    assert not late.state["kids"]
    await close(idle, botless)
    assert (await late.open()).state["kids"]
    assert (await busy.open()).state["kids"]


async def test_a_guests_place_lapses_only_after_hours_and_their_player_stays(botless, device, mia, monkeypatch):
    monkeypatch.setattr(guests, "MOST_GUESTS", 1)
    await close(mia, botless)
    late = await device().open(botless.guests.key)
    assert (await ask(late.tab, "join", name="Leo", locale="fr"))["declined"] == "guests-full"
    monkeypatch.setattr(guests, "LAPSE_SECONDS", 0)
    assert await ask(late.tab, "join", name="Leo", locale="fr") == {}
    assert mia.player in botless.room.players


@pytest.mark.parametrize("allow", [True, False])
async def test_a_player_goes_to_a_new_device_only_if_the_computer_hands_it_back(botless, client, device, mia, allow):
    new = await device().open(botless.guests.key)
    assert (await ask(new.tab, "join", name=" mia", locale="fr"))["declined"] == "name-claimed"
    assert (await new.open()).state["me"] is None
    host = await client.ws_connect("/tab")
    asker = (await host.receive_json())["state"]["sharing"]["claims"][mia.player]
    assert (await ask(host, "handback", player=ADMIN, device=asker, allow=True))["declined"] == "claim-gone"
    await ask(host, "handback", player=mia.player, device=asker, allow=allow)
    owners = [(await each.open()).state["me"] for each in (new, mia)]
    assert owners == ([mia.player, None] if allow else [None, mia.player])
    assert botless.guests.claims == {}


async def test_a_guest_who_sends_too_much_is_dropped_and_the_others_play_on(mia, leo, monkeypatch):
    await mia.tab.send_str("a" * (guest_server.SIZE_LIMIT + 1))
    assert await is_dropped(mia.tab)
    await mia.open()
    monkeypatch.setattr(guest_server, "RATE", RateLimitItemPerHour(5 * guest_server.MESSAGE_COST))
    for _ in range(6):
        await mia.tab.send_json({"request": "ping"})
    assert await is_dropped(mia.tab)
    assert 429 in [await mia.status("/") for _ in range(20)]
    assert await ask(leo.tab, "ping") == {}


async def test_a_socket_needs_the_pages_cookie(botless, device):
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await device().session.ws_connect(f"/tab?key={botless.guests.key}")


def test_the_home_networks_address_is_preferred_and_a_public_one_never_chosen():
    useless = [("lo", "127.0.0.1"), ("eth1", "203.0.113.7")]
    assert network.best_address([*useless, ("virbr0", "192.168.122.1"), ("wlan0", "10.0.0.5")]) == "10.0.0.5"
    with pytest.raises(Fatal, match="no home network"):
        network.best_address(useless)


@pytest.mark.parametrize("text", ["0.0.0.0", "127.0.0.1", "laptop"])
def test_a_chosen_address_must_be_one_that_guests_could_call(text):
    with pytest.raises(Fatal, match=network.SETTING):
        network.share_address(text)
