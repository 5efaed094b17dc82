"""Worlds and routes that several tests use."""

from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import mean

from games.adventure import loading, worldfile
from games.adventure.generator import plot
from games.adventure.rules import Adventure
from tests.support.rules import Play, english

FIRST_EDITION = Path(__file__).with_name("first_edition")  # world files as version 1.0.0 had them
MILL = (FIRST_EDITION / "mill.toml").read_text("utf-8")

OLD_GULLROCK = """
read the letter, pick up the boat hook, e, go east, x crab, attack crab with hook, n, take all, back, back, back,
west, take cutlass and biscuit, north, get the spell, east, unlock the door, n, w, fight octopus with the cutlass,
w, take everything, eat pie, e, e, e, kill the captain with silver sword, e, cast moonlight, take all, w, w, n,
e, grab kit, use first-aid kit, w, w, take brass key, e, n, use harpoon on fog king, e
"""
OLD_WINTERMARCH = """
e, e, take all, n, punch the sergeant, w, take all, eat orange, e, s, w, w, w, take icicle, w,
attack wolf with pruning sword, n, cast thaw spell, take ember sword, s, e, e, n, w, take bread, e, n,
hit the dancer with icicle, w, take candle spell, w, use spell, take silver key, e, e, e, e, take sword, w, n,
attack bear with king's sword, e, take all, drink cordial, w, w, slay dragon with ember sword, go west
"""
# Both spells are spent, and neither in the Nursery.
SQUANDERED = """
e, e, take all, n, say 801, w, take all, e, s, give mitten to swallow, take nest, w, w, w, say tomorrow, w, punch, n,
use shears on flames, cast, s, e, use flame on fountain, e, n, w, use second on pancake, e, n, use pancake on tuba,
punch, w, give ending to owl, e, s, w, cast
"""


@cache
def mill():
    return loading.load(MILL.encode())


@cache
def first_edition(name):
    return loading.load((FIRST_EDITION / f"{name}.toml").read_bytes())


@cache
def walkthrough(name):
    return ", ".join(worldfile.read((loading.FOLDER / f"{name}.toml").read_bytes()).walkthrough)


def steps(route):
    return [step.strip() for step in route.split(",") if step.strip()]


def walked(route="", world=None, players=1):
    """The mill, or another world, after Ann has gone some way."""
    play = Play(Adventure(), world or mill(), players=players)
    for step in steps(route):
        play.do(step, seat=0)
    return play


def labels(reply):
    return [english(button.label) for row in reply.rows for button in getattr(row, "choices", row)]


def meets_requirements(world):
    """Requirements 1 to 4."""
    rooms, numbers = world.rooms, range(len(world.rooms))
    opposite = {"north": "south", "east": "west", "south": "north", "west": "east"}
    return (
        len(rooms) >= 12
        and all(rooms[n].exits for n in numbers)
        and all(rooms[other].exits[opposite[way]] == n for n in numbers for way, other in rooms[n].exits.items())
        and all(bool(r.items + r.hidden) + bool(r.enemy) + (n == world.endpoint) <= 1 for n, r in enumerate(rooms))
        and sum(room.key is not None for room in rooms) >= 3
        and sum(bool(room.items + room.hidden) for room in rooms) >= 6
        and {item.kind for item in world.items} >= {"key", "weapon", "spell", "health"}
        and any(room.hidden for room in rooms)
    )


def plot_of(seed):
    return plot.draw(Random(seed))


def shared_puzzles(seeds):
    """The share of its puzzles that one of these seeds has in common with another, on average."""
    puzzles = [{node.puzzle.name for node in plot_of(seed).nodes} for seed in seeds]
    return mean(len(one & other) / len(one) for one, other in combinations(puzzles, 2))


def largest(strength=3, letter="W"):
    """A file at every limit, with every wall a door, and all its text made of one character."""
    lines = [f'name = "{letter * 40}"', 'start = "0-0"', 'endpoint = "4-5"']
    lines += [f'{field} = "{letter * 400}"' for field in ("intro", "ending")]
    for x in range(5):
        for y in range(6):
            lines += [f"[rooms.{x}-{y}]", f'name = "{letter * 24}"', f'text = "{letter * 240}"']
            lines += [f'east = "{x + 1}-{y}"'] * (x < 4) + [f'south = "{x}-{y + 1}"'] * (y < 5)
            if x + y > 1 and (x, y) != (4, 5):
                lines += [f"[rooms.{x}-{y}.enemy]", f'name = "{letter * 24}"', f"strength = {strength}"]
                lines += [f'{field} = "{letter * 160}"' for field in ("text", "defeat")]
    for number in range(32):
        lines += ["[[rooms.0-0.items]]", f'name = "{number:02}{letter * 22}"', f"power = {number + 1}"]
        lines.append(f'kind = "{"weapon" if number % 3 else "health"}"')
    return "\n".join(lines).encode()


def most_rules(letter="w"):
    """A file with the most things, items and rules that one room can have, and the most steps in its walkthrough."""

    def name(*numbers):
        return " ".join(f"{letter * 3}{number}" for number in numbers)[:24]

    pacing = f"{'n s ' * 9}. use {name(0, 0, 0)}"
    lines = ['name = "Crowded"', 'intro = "In"', 'ending = "Out"', 'start = "a"', 'endpoint = "c"']
    lines.append(f"walkthrough = {['take all', *[pacing] * 48, 'n n']}")
    for room in "abc":
        lines += [f"[rooms.{room}]", f'name = "{letter * 24}"', f'text = "{letter * 240}"']
        lines += {"a": ['north = "b"'], "b": ['north = "c"'], "c": []}[room]
    for thing in range(6):
        others = [name(thing, other, 1) for other in range(6)]
        lines += ["[[rooms.a.things]]", f'name = "{name(thing, 0, 0)}"', f"also = {others}", 'emoji = "🪨"']
        lines.append(f'text = "{letter * 400}"')
    lines.append("[rooms.a.details]")
    lines += [f'"{", ".join(name(10 + detail, other) for other in range(6))}" = "Dull"' for detail in range(10)]
    for item in range(32):
        lines += ["[[rooms.a.items]]", f'name = "{name(20 + item, 7, 7, 7)}"', 'kind = "tool"']
    lines += ["[[rooms.a.rules]]", f'on = "use {name(0, 0, 0)}"', "heals = 100", f'says = "{letter * 400}"']
    for rule in range(39):
        triggers = [f"say {rule} {word} to {name(1, 0, 0)}" for word in range(8)]
        label = [f'on = "talk to {name(2, 0, 0)}"', f'label = "{letter * 38}"'] if rule % 2 else [f"on = {triggers}"]
        lines += ["[[rooms.a.rules]]", *label, f'sets = "{rule}"', f'says = "{letter * 400}"']
    for rule in range(40):
        triggers = [f"use {name(20 + (rule + step) % 32, 7, 7, 7)} on {name(20, 7, 7, 7)}" for step in range(8)]
        lines += ["[[rules]]", f"on = {triggers}", f'sets = "x{rule}"', 'says = "Gone"']
    return "\n".join(lines).encode()
