"""Settings, from the environment or else from `.env` in the working folder."""

import codecs
import difflib
import io
import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import chardet
from dotenv.parser import Binding, parse_stream

from bot.errors import Fatal

RANDOM_ORG = "https://www.random.org"
DOTENVS = (Path(".env"), Path(".env.txt"))  # Notepad adds the .txt, and Explorer hides it
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
NAMES = {
    *("DISCORD_TOKEN", "DISCORD_API_URL", "DISCORD_GATEWAY_URL", "RANDOM_ORG_URL", "SHARD_COUNT", "SHARD_IDS"),
    *(f"PARLOUR_{name}" for name in ("DATA", "BACKUPS", "METRICS", "CONTACT", "POLICY_URL", "SHARE_ADDRESS")),
}
QUOTES = "\"'“”„‘’"  # `docker --env-file` and cmd's `set` leave them on
LONGEST_CONTACT = 200
LONGEST_LINK = 512  # Discord's limit for a button
BACKUPS_KEPT = 7
PORTAL = "https://discord.com/developers/applications"
HOW_TO_GET_A_TOKEN = f"Make one at {PORTAL} (your application, Bot, Reset Token), and run `parlour setup`."


@dataclass(frozen=True)
class Config:
    token: str = field(default="", repr=False)
    data: Path = Path("data")
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    api_url: str = ""
    gateway_url: str = ""
    random_org_url: str = RANDOM_ORG
    share_address: str = ""
    contact: str = ""  # how to reach the operator
    policy_url: str = ""  # the operator's privacy policy
    backups: int = BACKUPS_KEPT
    metrics: tuple[str, int] | None = None  # the host and port to listen on

    @property
    def database(self) -> Path:
        return self.data / "parlour.db"

    @property
    def playground(self) -> Path:
        """The playground's own data folder."""
        return self.data / "playground"

    def require_token(self) -> None:
        if not self.token:
            raise Fatal(f"DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")


def load() -> Config:
    saved = saved_values()
    given = {**saved, **os.environ}
    for name in saved.keys() - NAMES:  # a misspelt PARLOUR_DATA would start the bot on an empty database
        for meant in difflib.get_close_matches(name, NAMES - given.keys(), n=1, cutoff=0.85):
            raise Fatal(f"{dotenv_path()} has {name}, which is no setting. Write {meant}, or put # before it.")
    return parse(given)


def dotenv_path() -> Path:
    return next(filter(os.path.lexists, DOTENVS), DOTENVS[0])


def saved_values() -> dict[str, str]:
    return read_dotenv(_dotenv_content())


def _dotenv_content() -> bytes:
    path = dotenv_path()
    try:
        return path.read_bytes() if os.path.lexists(path) else b""
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {error.strerror}.") from None


def read_dotenv(content: bytes) -> dict[str, str]:
    return {name: (line.value or "").replace("\0", "\\") for name, line in _lines(content) if name}


def _lines(content: bytes) -> list[tuple[str, Binding]]:
    """Each line as python-dotenv reads it, with its setting's name, if it has one.

    That library takes a backslash for an escape, and here it is part of a Windows path, so a NUL stands in for it.
    """
    if not content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.replace(b"\0", b"")  # PowerShell's `>>` adds UTF-16 to a file of any encoding
    encoding = chardet.detect(content, include_encodings=ENCODINGS)["encoding"]
    text = content.decode(encoding or "utf-8", "replace").replace("\0", "")
    lines = []
    for line in parse_stream(io.StringIO(text.replace("\\", "\0"), newline=None)):
        name = _unquoted(line.key or "").upper()
        is_setting = name.isascii() and name.isidentifier() and line.value is not None and "\n" not in line.value
        if line.error or (name and not is_setting):
            blank = line.original.string.removesuffix(line.original.string.lstrip())
            number = line.original.line + blank.count("\n")  # the line itself may hold the token
            raise Fatal(f"Line {number} of .env is not NAME=value. Mend it, or put # before it.")
        lines.append((name, line))
    return lines


def save(values: Mapping[str, str]) -> None:
    """Put these settings into `.env`, whose other lines stay. Only its owner can read the file."""
    lines = _lines(_dotenv_content())
    new = {name: f"{name}={_quoted(value)}\n" for name, value in values.items()}
    text = "".join(new.get(name, line.original.string) for name, line in lines).replace("\0", "\\")
    added = "".join(line for name, line in new.items() if name not in dict(lines))
    text = f"{text.rstrip()}\n{added}".lstrip()
    path = dotenv_path().resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".env.", dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.touch(0o600)
            draft.write_text(text, "utf-8")
            draft.replace(path)
    except OSError as error:
        raise Fatal(f"Cannot write {path}: {error.strerror}.") from None


def _quoted(value: str) -> str:
    """Without quotes, a # would start a comment."""
    return '"' + value.replace('"', "'") + '"' if "#" in value else value


def _unquoted(text: str) -> str:
    """Also without the invisible marks that copying from a web page adds."""
    return re.sub("[\u200b\ufeff]", "", text).strip().strip(QUOTES).strip()


def parse(given: Mapping[str, str]) -> Config:
    values = {name: _unquoted(value) for name, value in given.items()}
    count, ids = _shards(values.get("SHARD_COUNT", ""), values.get("SHARD_IDS", ""))
    return Config(
        token=_token(values.get("DISCORD_TOKEN", "")),
        data=_folder(values.get("PARLOUR_DATA") or "data"),
        shard_count=count,
        shard_ids=ids,
        api_url=_url(values, "DISCORD_API_URL", "http"),
        gateway_url=_url(values, "DISCORD_GATEWAY_URL", "ws"),
        random_org_url=_url(values, "RANDOM_ORG_URL", "http", RANDOM_ORG),
        share_address=values.get("PARLOUR_SHARE_ADDRESS", ""),
        contact=_one_line(values, "PARLOUR_CONTACT", LONGEST_CONTACT),
        policy_url=_policy_url(values),
        backups=_backups(values.get("PARLOUR_BACKUPS", "")),
        metrics=_address(values.get("PARLOUR_METRICS", "")),
    )


def _token(value: str) -> str:
    token = re.sub(rf"(?i)^(DISCORD_TOKEN\s*=\s*)?[{QUOTES}]*(bot\s+)?", "", value).strip(QUOTES)
    if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
        raise Fatal("DISCORD_TOKEN has a space or a character that no token has. Copy it again from the Bot page.")
    return token


def _folder(value: str) -> Path:
    try:
        os.fsencode(value)
        return Path(value).expanduser()
    except (UnicodeError, RuntimeError):
        raise Fatal("PARLOUR_DATA is no path on this computer. Write it out in full, in plain letters.") from None


def _shards(count: str, ids: str) -> tuple[int | None, tuple[int, ...] | None]:
    if not count:
        if ids:
            raise Fatal("SHARD_IDS needs SHARD_COUNT, the number of shards in all.")
        return None, None
    if not re.fullmatch(r"[1-9][0-9]{0,4}", count):
        raise Fatal("SHARD_COUNT must be a whole number from 1 up.")
    numbers = re.findall(r"[^,;\s]+", ids)
    if not all(re.fullmatch(r"[0-9]{1,5}", number) and int(number) < int(count) for number in numbers):
        raise Fatal(f"SHARD_IDS must be numbers from 0 to {int(count) - 1} with commas between them.")
    return int(count), tuple(sorted(set(map(int, numbers)))) or None


def _backups(count: str) -> int:
    if not re.fullmatch(r"[0-9]{0,4}", count):
        raise Fatal("PARLOUR_BACKUPS must be the number of daily backups to keep, or 0 for none.")
    return int(count or BACKUPS_KEPT)


def _address(value: str) -> tuple[str, int] | None:
    """A port alone is on this computer only."""
    if not value:
        return None
    found = re.fullmatch(r"(?:http://)?(?:([\w.-]+):|\[([0-9a-fA-F:]+)\]:)?([0-9]{1,5})/?", value, re.ASCII)
    if not found or not 0 < int(found[3]) <= 65535:
        raise Fatal("PARLOUR_METRICS must be an address and a port, as in 127.0.0.1:9464.")
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def _one_line(values: Mapping[str, str], name: str, limit: int) -> str:
    line = " ".join(values.get(name, "").split())
    if len(line) > limit or not line.isprintable():
        raise Fatal(f"{name} must be one line of plain text, with at most {limit} characters.")
    return line


def _policy_url(values: Mapping[str, str]) -> str:
    """It goes on a button, and Discord refuses the whole message if a button's address is bad."""
    url = _one_line(values, "PARLOUR_POLICY_URL", LONGEST_LINK)
    if url and not re.fullmatch(r"https?://[\w-]+(\.[\w-]+)+(:[0-9]+)?([/?#]\S*)?", url):
        raise Fatal("PARLOUR_POLICY_URL must be a public address that starts with https://, and has no spaces.")
    return url


def _url(values: Mapping[str, str], name: str, scheme: str, default: str = "") -> str:
    url = values.get(name, default).rstrip("/")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if url and not usable:
        raise Fatal(f"{name} must be an address that starts with {scheme}:// or {scheme}s://.")
    return url
