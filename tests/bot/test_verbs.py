"""`parlour invite`, `doctor` and `--version`."""

import re
from urllib.parse import parse_qs, urlsplit

from discord import Permissions

from bot.chat.registration import command_paths
from tests.support.wire import APPLICATION, PARLOUR, TOKEN, Process


async def parlour(discord, folder, *arguments, **settings):
    async with Process(discord, folder, (*PARLOUR, *arguments), **settings) as process:
        status = await process.ended()
    assert TOKEN not in process.output
    assert "Traceback" not in process.output
    return status, process.output


def failures(output):
    return dict(re.findall(r"(?m)^FAIL ([\w ]+): (.*)", output))


async def test_the_version_is_shown(discord, tmp_path):
    status, output = await parlour(discord, tmp_path, "--version")
    assert (status, output[:7]) == (0, "Parlour")


async def test_the_invite_link_asks_for_five_permissions(discord, tmp_path):
    status, output = await parlour(discord, tmp_path, "invite")
    query = parse_qs(urlsplit(output.strip()).query)
    assert (status, query["client_id"], query["scope"]) == (0, [APPLICATION], ["bot applications.commands"])
    asked = {name for name, wanted in Permissions(int(query["permissions"][0])) if wanted}
    assert asked == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "attach_files",
        "create_public_threads",
    }


async def test_the_doctor_passes_a_running_bot_and_notices_a_lost_command(discord, tmp_path):
    async with Process(discord, tmp_path) as bot:
        await bot.connected()
        status, output = await parlour(discord, tmp_path, "doctor")
    assert (status, [line[:2] for line in output.splitlines()]) == (0, ["ok"] * 6)

    hangman = next(command for command in discord.commands if command["name"] == "hangman")
    hangman["options"] = [option for option in hangman["options"] if option["name"] != "guess"]
    status, output = await parlour(discord, tmp_path, "doctor")
    assert status == 1
    assert "/hangman guess. Restart the bot" in failures(output)["Commands"]

    async with Process(discord, tmp_path) as bot:
        await bot.connected()
    assert "/hangman guess" in command_paths(discord.commands)


async def test_the_doctor_names_every_fault_at_once(discord, tmp_path):
    (tmp_path / "parlour.db").write_text("a shopping list\n" * 50)
    nowhere = discord.gateway_url.replace("gateway", "nothing")
    status, output = await parlour(discord, tmp_path, "doctor", DISCORD_TOKEN="old", DISCORD_GATEWAY_URL=nowhere)
    found = failures(output)
    assert (status, list(found)) == (1, ["Database", "Connection", "Token"])
    assert "parlour restore" in found["Database"]
    assert "DISCORD_GATEWAY_URL" in found["Connection"]
    assert "Reset Token" in found["Token"]


async def test_the_doctor_changes_nothing_before_a_first_start(discord, tmp_path):
    discord.application["interactions_endpoint_url"] = discord.api_url
    _, output = await parlour(discord, tmp_path, "doctor", PARLOUR_DATA="new/data")
    assert "Interactions Endpoint URL" in failures(output)["Application"]
    assert "Start the bot" in failures(output)["Commands"]
    assert not (tmp_path / "new").exists()
    assert not discord.commands


async def test_an_address_that_is_not_discord_is_named(discord, tmp_path):
    status, output = await parlour(discord, tmp_path, "invite", DISCORD_API_URL=discord.api_url.removesuffix("/api"))
    assert status == 1
    assert "Check DISCORD_API_URL" in output
