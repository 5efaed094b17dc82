"""Where worlds come from. Each is proved before it is handed out, so these are slow."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from games.adventure import solver, worldfile
from games.adventure.building import build
from games.adventure.plan import Plan
from games.adventure.rules import WRITTEN
from games.adventure.world import World

FOLDER = Path(__file__).with_name("worlds")


def load(content: bytes) -> World:
    return _proved(worldfile.read(content))


@cache
def written(name: str) -> World:
    plan = worldfile.parse((FOLDER / f"{name}.toml").read_text("utf-8"))
    return replace(_proved(plan), variant=WRITTEN[name])


def _proved(plan: Plan) -> World:
    return solver.proved(build(plan), plan.walkthrough)
