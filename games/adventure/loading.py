"""Where worlds come from. Each is proved before it is handed out, so these are slow."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from games.adventure import solver, worldfile
from games.adventure.building import build
from games.adventure.rules import WRITTEN
from games.adventure.world import World

FOLDER = Path(__file__).with_name("worlds")


def load(content: bytes) -> World:
    plan = worldfile.read(content)
    return solver.proved(build(plan), plan.walkthrough)


@cache
def written(name: str) -> World:
    return replace(load((FOLDER / f"{name}.toml").read_bytes()), variant=WRITTEN[name])
