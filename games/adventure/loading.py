"""Where worlds come from. Each is proved before it is handed out, so these are slow."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from games.adventure import solver, worldfile
from games.adventure.world import World

FOLDER = Path(__file__).with_name("worlds")


def load(content: bytes) -> World:
    return solver.proved(worldfile.read(content))


@cache
def written(variant: str) -> World:
    return replace(load((FOLDER / f"{variant}.toml").read_bytes()), variant=variant)
