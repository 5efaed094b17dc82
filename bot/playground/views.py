"""The room as JSON for the page."""

import io
import json
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from PIL import Image

from bot.playground import commands, payloads
from bot.playground.components import Json
from bot.playground.room import (
    CHANNEL,
    CHANNEL_NAME,
    LOCALES,
    ROLE,
    ROLE_NAME,
    File,
    Message,
    Player,
    Room,
    created_at,
)
from games.core.languages import LANGUAGES


def state(room: Room, me: Player) -> Json:
    return {
        "status": room.status,
        "me": me.id,
        "players": [
            {"id": p.id, "name": p.name, "locale": p.locale, "hasRole": p.has_role, "admin": p.admin, "dm": p.dm}
            for p in room.players.values()
        ],
        "channel": {"id": CHANNEL, "name": CHANNEL_NAME},
        "threads": [{"id": thread.id, "name": thread.name} for thread in room.threads.values()],
        "pings": _pings(room),
        "role": {"id": ROLE, "name": ROLE_NAME},
        "locales": {locale: LANGUAGES[code].name for locale, code in LOCALES.items()},
        "uploadLimit": payloads.UPLOAD_LIMIT,
        "commands": {channel: commands.listed(room, me, channel) for channel in (CHANNEL, me.dm)},
        "words": words(LOCALES[me.locale]),
    }


def _pings(room: Room) -> list[Json]:
    return [{"player": id, "channel": sent.channel} for sent in room.messages.values() for id in sent.pings]


def message(sent: Message) -> Json:
    return {
        "id": sent.id,
        "channel": sent.channel,
        "author": sent.author,
        "asker": sent.asker,
        "command": sent.command,
        "private": sent.only_for is not None,
        "thinking": sent.thinking,
        "sentAt": created_at(sent.id),
        "content": sent.content,
        "components": sent.components,
        "files": {file.name: _file(file) for file in sent.files},
    }


def _file(file: File) -> Json:
    facts = {"name": file.name, "url": file.path, "bytes": len(file.content)}
    try:
        picture = Image.open(io.BytesIO(file.content), formats=["PNG"])
    except OSError:
        return facts
    return facts | {"size": picture.size, "spots": json.loads(picture.info.get("spots", "{}"))}


@cache
def words(language: str) -> dict[str, str]:
    """The page's own words. The page fills in each `{variable}`, so they use no other part of Fluent."""
    source = (Path(__file__).with_name("locales") / language / "playground.ftl").read_text("utf-8-sig")
    return {
        entry.id.name.removeprefix("playground-"): "".join(map(_piece, entry.value.elements))
        for entry in FluentParser(with_spans=False).parse(source).body
        if isinstance(entry, ast.Message) and entry.value
    }


def _piece(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.TextElement):
        return element.value
    assert isinstance(element.expression, ast.VariableReference)
    return f"{{{element.expression.id.name}}}"
