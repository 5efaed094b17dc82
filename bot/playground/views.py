"""The room as JSON for the page."""

import io
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from PIL import Image

from bot.playground import commands, payloads
from bot.playground.room import (
    CHANNEL,
    CHANNEL_NAME,
    LOCALES,
    ROLE,
    ROLE_NAME,
    File,
    Json,
    Message,
    Player,
    Room,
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
        "role": {"id": ROLE, "name": ROLE_NAME},
        "locales": {locale: LANGUAGES[code].name for locale, code in LOCALES.items()},
        "uploadLimit": payloads.UPLOAD_LIMIT,
        "commands": {channel: commands.listed(room, me, channel) for channel in (CHANNEL, me.dm)},
        "words": words(LOCALES[me.locale]),
    }


def message(sent: Message) -> Json:
    return {
        "id": sent.id,
        "channel": sent.channel,
        "author": sent.author,
        "asker": sent.asker,
        "command": sent.command,
        "private": sent.only_for is not None,
        "thinking": sent.thinking,
        "sentAt": sent.sent_at,
        "content": sent.content,
        "components": sent.components,
        "files": {f"attachment://{file.name}": _file(file) for file in sent.files},
    }


def _file(file: File) -> Json:
    facts = {"name": file.name, "url": file.path, "bytes": len(file.content)}
    try:
        picture = Image.open(io.BytesIO(file.content), formats=["PNG"])
    except OSError:
        return facts
    return facts | {"size": picture.size, "spots": json.loads(picture.info.get("spots", "{}"))}


def parts(components: list[Json]) -> Iterator[Json]:
    """Every component, however deep."""
    for part in components:
        yield part
        yield from parts(part.get("components", []))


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
