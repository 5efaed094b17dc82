"""The text of a user's file, as people and their programs really save it."""

from collections.abc import Collection

import chardet

from games.core.screen import Refusal
from games.core.text import Text

WESTERN = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# The last two are Excel's "CSV (Macintosh)" and "CSV (MS-DOS)".
ENCODINGS = (*WESTERN, "cp1250", "cp1251", "cp1253", "mac-roman", "cp850")


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(Text("file-too-large", size=-(-size // 1000), limit=limit // 1000))


def read_text(content: bytes, encodings: Collection[str] = WESTERN) -> str:
    """An uploaded file's text, with plain line ends, or a `Refusal` if it has none."""
    encoding = chardet.detect(content, include_encodings=encodings, max_bytes=len(content) + 1)["encoding"]
    text = content.decode(encoding or "utf-8", "replace").replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith(("PK\x03\x04", "%PDF", "{\\rtf")) or "\0" in text:
        raise Refusal(Text("file-not-text"))
    if not text.strip():
        raise Refusal(Text("file-empty"))
    return text
