"""Settings, from the environment or else from `.env` in the working folder."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

from bot.errors import Fatal
from games.core.files import decode

RANDOM_ORG = "https://www.random.org"


@dataclass(frozen=True)
class Config:
    token: str = field(default="", repr=False)
    data: Path = Path("data")
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    api_url: str = ""
    gateway_url: str = ""
    random_org_url: str = RANDOM_ORG

    @property
    def database(self) -> Path:
        return self.data / "parlour.db"


def load() -> Config:
    return parse({**read_dotenv(Path(".env")), **os.environ})


def read_dotenv(path: Path) -> dict[str, str]:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {error.strerror}.") from None
    values = dotenv_values(stream=io.StringIO(decode(content)), interpolate=False)
    return {name.upper(): value for name, value in values.items() if value is not None}


def parse(values: Mapping[str, str]) -> Config:
    count, ids = _shards(values.get("SHARD_COUNT", "").strip(), values.get("SHARD_IDS", "").strip())
    return Config(
        token=_token(values.get("DISCORD_TOKEN", "")),
        data=Path(os.path.expanduser(values.get("PARLOUR_DATA", "").strip() or "data")),  # noqa: PTH111 (never raises)
        shard_count=count,
        shard_ids=ids,
        api_url=_url(values, "DISCORD_API_URL", "http"),
        gateway_url=_url(values, "DISCORD_GATEWAY_URL", "ws"),
        random_org_url=_url(values, "RANDOM_ORG_URL", "http", RANDOM_ORG),
    )


def _token(value: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", value.strip(" \t\r\n\"'“”‘’"))
    if not re.fullmatch(r"[\w.-]*", token, re.ASCII):
        raise Fatal("DISCORD_TOKEN has a space or a character that no token has. Copy it again from the Bot page.")
    return token


def _shards(count: str, ids: str) -> tuple[int | None, tuple[int, ...] | None]:
    if not count:
        if ids:
            raise Fatal("SHARD_IDS needs SHARD_COUNT, the number of shards in all.")
        return None, None
    if not re.fullmatch(r"[1-9][0-9]{0,4}", count):
        raise Fatal(f"SHARD_COUNT must be a whole number from 1 up, not {count!r}.")
    numbers = re.findall(r"[^,;\s]+", ids)
    if not all(re.fullmatch(r"[0-9]{1,5}", number) and int(number) < int(count) for number in numbers):
        raise Fatal(f"SHARD_IDS must be numbers from 0 to {int(count) - 1} with commas between them, not {ids!r}.")
    return int(count), tuple(sorted(set(map(int, numbers)))) or None


def _url(values: Mapping[str, str], name: str, scheme: str, default: str = "") -> str:
    url = values.get(name, default).strip().rstrip("/")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if url and not usable:
        raise Fatal(f"{name} must be an address that starts with {scheme}:// or {scheme}s://.")
    return url
