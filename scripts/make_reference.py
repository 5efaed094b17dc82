"""Write docs/commands.md from the command tree: python -m scripts.make_reference"""

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bot.app import offline_bot
from bot.chat.client import Parlour
from bot.chat.registration import SUBCOMMAND, Json, declared, localised
from bot.config import Config

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
HEAD = """\
# Commands

`python -m scripts.make_reference` writes this page from the command tree. Options in bold are required.
`/settings` is for servers only; everything else also works in a DM with the bot.
"""


def reference(bot: Parlour) -> str:
    commands = sorted(map(localised, declared(bot.tree)), key=lambda command: command["name"])
    groups = [command for command in commands if any(option["type"] == SUBCOMMAND for option in command["options"])]
    parts = [HEAD, "## General\n", *table("/", [command for command in commands if command not in groups])]
    for group in groups:
        parts += [
            f"## /{group['name']}\n",
            f"{group['description']}.\n",
            *table(f"/{group['name']} ", group["options"]),
        ]
    return "\n".join(parts)


def table(prefix: str, commands: list[Json]) -> Iterator[str]:
    yield "| command | what it does | options |\n|---|---|---|"
    for command in commands:
        options = "<br>".join(map(describe, command["options"]))
        yield f"| `{prefix}{command['name']}` | {command['description']} | {options} |"
    yield ""


def describe(option: Json) -> str:
    name = f"**`{option['name']}`**" if option.get("required") else f"`{option['name']}`"
    choices = ", ".join(choice["name"] for choice in option.get("choices", ()))
    return f"{name}: {option['description']}" + (f". One of: {choices}" if choices else "")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with offline_bot(Config(data=Path(folder), random_org_url="")) as bot:
            PAGE.write_text(reference(bot), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
