"""The text of a user's file, as people and their programs really save it."""

from collections.abc import Collection

import chardet

from games.core.languages import ENGLISH
from games.core.screen import Refusal
from games.core.text import Text

WESTERN = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
OTHER_ALPHABETS = ("cp1251", "cp1253")
OTHER_LATIN = ("cp1250", "mac-roman", "cp850")  # Central European, and Excel's "CSV (Macintosh)" and "CSV (MS-DOS)"


def encodings_for(languages: Collection[str]) -> tuple[str, ...]:
    """Those that a list may be in, given its language and its sender's.

    English has too few accents to tell the Latin code pages apart: "naïve" would be read as "naďve".
    """
    only_english = {language.partition("-")[0] for language in languages} == {ENGLISH}
    return (*WESTERN, *OTHER_ALPHABETS, *(() if only_english else OTHER_LATIN))


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(Text("file-too-large", size=-(-size // 1000), limit=limit // 1000))


def decode(content: bytes, encodings: Collection[str] = WESTERN) -> str:
    """The text of a file, with plain line ends. It never fails: what cannot be read becomes U+FFFD."""
    encoding = chardet.detect(content, include_encodings=encodings, max_bytes=len(content) + 1)["encoding"]
    return content.decode(encoding or "utf-8", "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_text(content: bytes, encodings: Collection[str] = WESTERN) -> str:
    """An uploaded file's text, or a `Refusal` if it has none."""
    text = decode(content, encodings)
    if text.startswith(("PK\x03\x04", "%PDF", "{\\rtf")) or "\0" in text:
        raise Refusal(Text("file-not-text"))
    if not text.strip():
        raise Refusal(Text("file-empty"))
    return text
