import discord
import pytest

from bot.chat.uploads import NAME_LIMIT
from bot.i18n import NAMES, translator
from bot.play.place import Settings
from bot.screens.menu import menu
from bot.store import Key
from cogs.settings import MOST_CHANNELS
from games.core import Text
from games.core.drawing import Card
from tests.support.discord import Member
from tests.support.screens import ShownMessage


async def test_every_game_starts_from_the_menu_by_pressing(server, ann):
    for name in server.bot.engine.games:
        player = ann.at(server.guild.create_text_channel(name))
        page = await player.press(translator("en").plain(Text(f"{name}-name")), await player.slash("play"))
        assert "All games" in page.buttons
        reply = await player.press(page.buttons[0], page)
        assert (reply if server.bot.engine.games[name].game.private else player.board).alt
    assert len(await server.bot.engine.database.read("SELECT id FROM sessions")) == len(server.bot.engine.games)


@pytest.mark.parametrize("language", NAMES)
async def test_the_menus_picture_cuts_no_games_name(bot, language, monkeypatch):
    drawn = []
    monkeypatch.setattr(Card, "text", lambda card, x, y, text, *_, **__: drawn.append(text))
    games, say = [provider.game for provider in bot.engine.games.values()], translator(language).plain
    menu(games, [], in_company=True).picture.draw(say)
    assert " ".join(drawn).endswith(" ".join(say(Text(f"{game.name}-name")) for game in games))


@pytest.mark.parametrize("language", NAMES)
async def test_every_page_of_the_menu_fits(ann, language):
    await ann.slash("language", language=language)
    for command in ("play", "help"):
        for label in (await ann.slash(command)).buttons:
            page = await ann.press(label, await ann.slash(command))
            page.assert_fits()


async def test_a_new_server_is_welcomed(server):
    await server.env.settle()
    guild = server.bot.get_guild(server.guild.id)
    await server.bot.get_cog("Menu").on_guild_join(guild)
    assert "I am Parlour" in ShownMessage.of(server.channel.last_message).text


async def test_boards_follow_the_server_and_private_replies_the_player(ann, admin):
    await admin.slash("settings language", language="es")
    await ann.slash("language", language="de")
    await ann.slash("hangman start")
    assert "Ñ" in ann.board.buttons
    assert translator("es").plain(Text("hangman-guess-word")) in ann.board.buttons
    assert (await ann.slash("game join")).text == translator("de").markdown(Text("already-seated"))
    await ann.slash("language", language="auto")
    assert "already in this game" in (await ann.slash("game join")).text


async def test_a_game_that_is_off_cannot_be_started_in_any_way(server, ann, admin):
    await admin.slash("settings game", game="hangman", on=False)
    for command, options in (("hangman start", {}), ("hangman host", {})):
        assert "turned off" in (await ann.slash(command, **options)).text
    assert (await ann.slash("daily", game="hangman")).refused
    assert "Hangman" not in (await ann.slash("play")).buttons
    assert not (await server.another().member("Eve").slash("hangman start")).refused
    await admin.slash("settings game", game="hangman", on=True)
    assert not (await ann.slash("hangman start")).refused


async def test_a_game_is_kept_to_its_channels_and_their_threads(server, ann, admin):
    other = ann.at(server.guild.create_text_channel("other"))
    await admin.slash("settings channels", game="hangman", add=server.channel)
    assert f"<#{server.channel.id}>" in (await other.slash("hangman start")).text
    assert not (await ann.slash("hangman start")).refused
    await server.bot.get_channel(server.channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await server.env.settle()
    assert not (await Member(server, ann.actor, server.channel.threads[0]).slash("hangman start")).refused
    await admin.slash("settings channels", everywhere=True)
    assert not (await other.slash("hangman start")).refused


async def test_settings_are_shown_as_they_were_set(server, admin):
    role = server.guild.create_role("Teachers")
    await admin.slash("settings turn-time", seconds=45)
    await admin.slash("settings teacher-role", role=role)
    await server.restart()
    shown = await admin.slash("settings show")
    assert shown.private
    assert "45 seconds" in shown.text
    assert f"<@&{role.id}>" in shown.text


async def test_settings_need_manage_server_even_if_discord_offers_them(server, ann):
    [settings] = [command for command in await server.bot.tree.fetch_commands() if command.name == "settings"]
    server.guild.set_command_permissions(settings, {ann.actor: True})
    assert "Manage Server" in (await ann.slash("settings turn-time", seconds=10)).text
    assert "Manage Server" in (await ann.slash("settings show")).text


async def test_a_missing_permission_is_named(server, ann):
    denied = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    here = ann.at(server.guild.create_text_channel("bare", overwrites=denied))
    assert "I lack Attach Files" in (await here.slash("play")).text


async def test_the_fullest_settings_are_shown_whole(server, admin):
    channels = frozenset(range(10**18, 10**18 + MOST_CHANNELS))
    full = Settings(channels=dict.fromkeys(server.bot.engine.games, channels))
    await server.bot.engine.places.settings.put(Key(server.guild.id), full)
    libraries = [cog.library for cog in server.bot.engine.games.values() if cog.library]
    for library in libraries:
        names = (f"list{number:02}".ljust(NAME_LIMIT, "*") for number in range(library.MOST))
        await library._records.put_all({Key(server.guild.id, name=name): "" for name in names})
    pages = (await admin.slash("settings show")).messages
    for page in pages:
        page.assert_fits()
    assert sum(page.text.count("<#") for page in pages) == MOST_CHANNELS * len(server.bot.engine.games)
    assert sum(page.text.count("list19") for page in pages) == len(libraries)


async def test_a_channel_is_taken_off_whichever_games_have_a_list(server, admin):
    other = server.guild.create_text_channel("other")
    assert "no list" in (await admin.slash("settings channels", remove=other)).text
    for channel in (server.channel, other):
        await admin.slash("settings channels", game="hangman", add=channel)
    shown = await admin.slash("settings channels", remove=other)
    assert f"Hangman: <#{server.channel.id}>\n" in shown.text


async def test_options_to_be_typed_are_not_put_into_pig_latin(admin):
    await admin.slash("language", language="pig-latin")
    assert "`everywhere`" in (await admin.slash("settings channels")).text
    assert "A otay E" in translator("pig-latin").plain(Text("musketeers-no-such-cell", cell="F9"))
