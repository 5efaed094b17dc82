"""The playground's own files. Each change is written before it is shown, so killing the playground loses nothing."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

log = logging.getLogger(__name__)

T = TypeVar("T")


def read(path: Path, kind: type[T]) -> T | None:
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError):
        log.warning("Cannot read %s, so the playground goes on without it. The games are kept elsewhere.", path)
        return None


def write(path: Path, value: object) -> None:
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(exist_ok=True)
        draft.write_bytes(msgspec.msgpack.encode(value))
        draft.replace(path)
    except OSError as error:
        log.warning("Cannot save %s: %s.", path, error.strerror)


class Folder(Mapping[str, T]):
    """A dictionary that keeps each value in a file of its own. Values load in the order of their keys."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        self._path = path
        self._values: dict[str, T] = {}
        for file in sorted(path.glob("*.msgpack")):
            if (value := read(file, kind)) is not None:
                self._values[file.stem] = value

    def __getitem__(self, key: str) -> T:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def put(self, key: str, value: T) -> None:
        self._values[key] = value
        write(self._path / f"{key}.msgpack", value)

    def remove(self, key: str) -> None:
        self._values.pop(key, None)
        with suppress(OSError):
            (self._path / f"{key}.msgpack").unlink()
