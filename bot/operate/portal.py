"""The application's settings in Discord's Developer Portal: what is wrong with them, and what they should be.

A check returns what it found, or raises a `Drawback` or a `Fatal`.
"""

import base64
import io
from typing import Any

import discord
from PIL import Image, ImageDraw

from bot.chat import permissions
from bot.chat.registration import SERVER_INSTALL, USER_INSTALL, Json
from bot.checklist import Drawback
from bot.config import PORTAL
from bot.errors import Fatal

COMMANDS_SCOPE = "applications.commands"
DESCRIPTION = "Games to play with friends, in a channel or a DM. Type /play to begin."


def page(application: Json, name: str) -> str:
    return f"{PORTAL}/{application['id']}/{name}"


def check_application(application: Json) -> str:
    if application.get("interactions_endpoint_url"):
        raise Fatal(
            "Discord sends its commands elsewhere. "
            "Empty the Interactions Endpoint URL (Developer Portal, General Information)."
        )
    if application["bot_require_code_grant"]:
        raise Fatal("Its invite link cannot work. Turn off Requires OAuth2 Code Grant (Developer Portal, Bot).")
    return f"{'Anyone' if application['bot_public'] else 'Only its owner'} can add it to a server: `parlour invite`."


def check_server_install(application: Json) -> str:
    """The portal has a link of its own, behind "Add App" on the bot's profile."""
    if SERVER_INSTALL not in _installs(application):
        raise Fatal("No server can add it. Run `parlour setup`, which turns on Guild Install.")
    link = _link(application, SERVER_INSTALL)
    if not link or application.get("custom_install_url"):
        return "The portal has no install link of its own, so hand out the one from `parlour invite`."
    if "bot" not in link["scopes"]:
        raise Drawback('"Add App" adds no bot, and so no threads, pings or daily post. Run `parlour setup`.')
    if missing := permissions.lacking(discord.Permissions(int(link["permissions"]))):
        raise Drawback(f'"Add App" does not ask for {", ".join(missing)}. Run `parlour setup`.')
    return '"Add App" adds the bot, with every permission that it needs.'


def check_user_install(application: Json) -> str:
    if USER_INSTALL not in _installs(application):
        raise Drawback(
            "Nobody can add it to their own account, to play in a friend's DM. "
            "Run `parlour setup`, and restart the bot."
        )
    return "People can add it to their own account."


def _installs(application: Json) -> dict[int, Any]:
    """An application from before user installs has only the other kind."""
    installs = application.get("integration_types_config") or {SERVER_INSTALL: {}}
    return {int(kind): settings for kind, settings in installs.items()}


def _link(application: Json, kind: int) -> Json:
    """The scopes and permissions that "Add App" asks for."""
    own = (_installs(application).get(kind) or {}).get("oauth2_install_params")
    return own or (kind == SERVER_INSTALL and application.get("install_params")) or {}


def install_changes(application: Json) -> Json:
    """Both install types, with what Parlour needs added to what they ask for now. Empty if they have it all."""
    needed = {
        SERVER_INSTALL: (["bot", COMMANDS_SCOPE], permissions.PERMISSIONS.value),
        USER_INSTALL: ([COMMANDS_SCOPE], 0),
    }
    installs, is_enough = {}, True
    for kind, (scopes, bits) in needed.items():
        link = _link(application, kind)
        has = sorted(link.get("scopes", ())), int(link.get("permissions", 0))
        wanted = sorted({*has[0], *scopes}), has[1] | bits
        installs[str(kind)] = {"oauth2_install_params": {"scopes": wanted[0], "permissions": str(wanted[1])}}
        is_enough &= has == wanted and kind in _installs(application)
    return {} if is_enough else {"integration_types_config": installs}


def profile_changes(application: Json) -> Json:
    """A description and an icon, where it has none."""
    changes = {}
    if not application.get("description"):
        changes["description"] = DESCRIPTION
    if not application.get("icon"):
        changes["icon"] = f"data:image/png;base64,{base64.b64encode(icon()).decode()}"
    return changes


def icon() -> bytes:
    """The playground's die, with its pips well inside the circle that Discord crops to."""
    size, radius = 2048, 170
    image = Image.new("RGB", (size, size), "#14746f")
    for across, down in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        x, y = (size // 2 + 380 * step for step in (across, down))
        ImageDraw.Draw(image).circle((x, y), radius, "#fff8ea" if across else "#ffc53d")
    file = io.BytesIO()
    image.reduce(4).save(file, "PNG")
    return file.getvalue()
