"""Process-wide settings that make a move cheaper. None changes what the bot does."""

import gc
import json
import secrets
import sys
from typing import IO, Any
from urllib.parse import quote

import aiohttp
import discord
import msgspec


def apply() -> None:
    """Call this once everything is loaded."""
    # Parlour never reads a message's components, which discord.py would parse twice for every press.
    discord.Message._handle_components = lambda self, data: None  # type: ignore[method-assign]
    discord.utils._from_json, discord.utils._to_json = from_json, to_json
    aiohttp.FormData = WholeForm  # type: ignore[misc, assignment]
    # A thread that is thinking holds the interpreter for this long each time the event loop wants it back.
    sys.setswitchinterval(0.0005)
    # What is loaded by now stays, and a move leaves thousands of short-lived objects, few of them in cycles.
    gc.freeze()
    gc.set_threshold(10_000)


def from_json(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except ValueError:  # half of a surrogate pair, which only the slower library lets through
        return json.loads(text)


def to_json(obj: Any) -> str:
    try:
        return msgspec.json.encode(obj).decode()
    except ValueError:
        return json.dumps(obj)


class WholeForm(aiohttp.FormData):
    """An upload as one buffer. aiohttp's own form makes several writes to the socket for each part."""

    def __init__(self, **_: object) -> None:
        self._boundary = secrets.token_hex()
        self._pieces: list[bytes] = []

    def add_field(  # type: ignore[override]
        self, name: str, value: str | IO[bytes], content_type: str = "application/json", filename: str | None = None
    ) -> None:
        file = f'; filename="{quote(filename)}"' if filename else ""
        head = f'--{self._boundary}\r\nContent-Disposition: form-data; name="{name}"{file}\r\n'
        head += f"Content-Type: {content_type}\r\n\r\n"
        self._pieces += [head.encode(), value.encode() if isinstance(value, str) else value.read(), b"\r\n"]

    def __call__(self) -> aiohttp.Payload:
        body = b"".join([*self._pieces, f"--{self._boundary}--\r\n".encode()])
        kind = f"multipart/form-data; boundary={self._boundary}"
        return aiohttp.BytesPayload(body, content_type=kind)
