"""The room in Discord's JSON, with only the fields that discord.py needs."""

from datetime import UTC, datetime

from bot.playground.room import ADMIN, BOT, CHANNEL, CHANNEL_NAME, ROLE, ROLE_NAME, SERVER, Json, Message, Player, Room

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
UPLOAD_LIMIT = 10 << 20
EVERY_PERMISSION = (1 << 51) - 1
MEMBER_PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 31 | 1 << 38  # view, send, attach, commands, threads

BOT_USER = {"id": BOT, "username": "Parlour", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": BOT,
    "name": "Parlour",
    "description": "",
    "icon": None,
    "flags": 0,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": BOT_USER,
    "verify_key": "",
}
TEXT_CHANNEL = {"id": CHANNEL, "type": 0, "name": CHANNEL_NAME, "position": 0, "guild_id": SERVER, "permissions": "0"}
THE_ROLE = {"id": ROLE, "name": ROLE_NAME, "permissions": "0", "position": 1, "colors": {"primary_color": 0}}


def user(player: Player) -> Json:
    return {"id": player.id, "username": player.name, "discriminator": "0", "avatar": None}


def member(player: Player) -> Json:
    return {
        "user": user(player),
        "roles": [ROLE] if player.has_role else [],
        "joined_at": None,
        "flags": 0,
        "permissions": str(EVERY_PERMISSION if player.admin else MEMBER_PERMISSIONS),
    }


def dm_channel(player: Player) -> Json:
    return {"id": player.dm, "type": 1, "recipients": [user(player)]}


def message(room: Room, sent: Message) -> Json:
    return {
        "id": sent.id,
        "channel_id": sent.channel,
        "author": BOT_USER if sent.author == BOT else user(room.players[sent.author]),
        "type": 0,
        "flags": (EPHEMERAL if sent.only_for else 0) | (COMPONENTS_V2 if sent.components else 0),
        "content": sent.content,
        "components": [],  # the bot never reads them back
        "embeds": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": datetime.fromtimestamp(sent.sent_at, UTC).isoformat(),
        "edited_timestamp": None,
    }


def channel_fields(room: Room, player: Player, channel: str) -> Json:
    """The part of an interaction that says who and where. The server speaks its admin's language."""
    common = {
        "application_id": BOT,
        "version": 1,
        "locale": player.locale,
        "channel_id": channel,
        "attachment_size_limit": UPLOAD_LIMIT,
        "app_permissions": str(MEMBER_PERMISSIONS),
    }
    if channel != CHANNEL:
        return common | {"context": 1, "user": user(player), "channel": dm_channel(player)}
    locale = room.players[ADMIN].locale
    return common | {
        "context": 0,
        "member": member(player),
        "channel": TEXT_CHANNEL,
        "guild_id": SERVER,
        "guild_locale": locale,
        "guild": {"id": SERVER, "locale": locale, "features": []},
    }
