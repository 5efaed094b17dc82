import codecs
import json
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.adventure import loading, solver, worldfile
from games.adventure.building import build
from games.adventure.search import Search
from games.adventure.state import Quest
from games.adventure.world import World
from games.core import Refusal
from tests.games.adventure.places import (
    FIRST_EDITION,
    MILL,
    OLD_GULLROCK,
    first_edition,
    largest,
    walked,
)
from tests.support.rules import english


def refusal(content):
    with pytest.raises(Refusal) as refused:
        loading.load(content if isinstance(content, bytes) else content.encode())
    return english(refused.value.reason)


def test_the_documented_example_loads():
    page = (Path(__file__).parents[3] / "docs/worlds.md").read_text("utf-8")
    world = loading.load(re.search(r"```toml\n(.*?)```", page, re.S)[1].encode())
    assert (world.name, len(world.rules), world.par) == ("The Old Mill", 2, 1)


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + MILL.replace("\n", "\r\n").encode(),
        MILL.encode("utf-16"),
        f"```toml\n{MILL}```\n".encode(),
        re.sub(r'"(.*?)"', r"“\1”", MILL).encode(),
        MILL.replace(" = ", "\u00a0= ").encode(),
        MILL.replace('north = "yard"', 'North = " YARD"').replace("power = 10", 'power = "10"').encode(),
        MILL.replace('"weapon"', '"Weapon"').replace('"garden"', '"GARDEN"').encode(),
        MILL.replace('"Shed"', '"The Shed"')
        .replace('"rat king"', '"a rat king"')
        .replace('"iron', '"the iron')
        .encode(),
        MILL.replace("hidden = true", 'hidden = "Yes"').replace("power = 20", "power = 20.0").encode(),
    ],
    ids=["notepad", "utf-16", "fenced", "curly quotes", "hard spaces", "loose fields", "capitals", "articles", "yes"],
)
def test_a_file_as_people_save_it_gives_the_same_world(saved):
    assert build(worldfile.read(saved)) == build(worldfile.read(MILL.encode()))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('start = "lane"', "start = lane", "not a valid TOML file: Invalid value (at line 4"),
        ('start = "lane"', "", "`start` is missing"),
        ('start = "lane"', 'start = "road"', '`start` is "road", and no room has that id'),
        ('start = "lane"', 'start = "wheel"', "Room `wheel`: the start cannot be locked"),
        ('start = "lane"', 'start = "yard"', "Room `loft`: no enemy may stand at the start, or next to it"),
        ('east = "shed"', 'east = "barn"', 'Room `lane`: `east` leads to "barn"'),
        ('east = "shed"', 'esat = "shed"', "Room `lane`: `esat` is not a field here. These are: name, text,"),
        ('east = "shed"', "", "Room `shed`: no exits lead there"),
        ('east = "shed"', 'east = "lane"', "Room `lane`: `east` does not fit the map"),
        ('name = "Shed"', 'name = "Shed"\nnorth = "office"', "does not fit the map"),
        ('name = "Shed"', f'name = "{"x" * 25}"', "Room `shed`: `name` has 25 characters, and the most is 24"),
        ('name = "Shed"', "name = 7", "Room `shed`: `name` must be text, in quotation marks"),
        ('name = "Shed"', 'name = " "', "Room `shed`: `name` is missing"),
        ('name = "last loaf"', "", "Room `office`: in `items`, number 2: `name` is missing"),
        ("strength = 30", "strength = 500", "Room `loft`: `enemy.strength` must be a whole number from 1 to 200"),
        pytest.param("power = 10", "power = 0x" + "f" * 5000, "`power` must be a whole number", id="endless number"),
        ("power = 10", "power = 2.5", "`power` must be a whole number from 1 to 100"),
        ("hidden = true", 'hidden = "very"', "`hidden` must be one of these: true"),
        ("[rooms.loft.enemy]", "[[rooms.loft.enemy]]", "Room `loft`: `enemy` must be a table"),
        ('"🐦"]', '"🐦", "🌳"]', "Room `lane`: `scenery` can list 2 at most"),
        ("[rooms.wheel]", "[rooms.Yard]", "Room `Yard`: another room has that id"),
        ('name = "Shed"', 'name = "Shed"\nkey = "iron key"', 'Room `wheel`: "iron key" already opens another room'),
        ('kind = "weapon"', 'kind = "sword"', "number 1: `kind` must be one of these: health, key"),
        ('look = "wood"', 'look = "brick"', "Room `shed`: `look` must be one of these: cave, garden"),
        ('name = "last loaf"', 'name = "Broom"', 'Room `office`: "Broom" cannot name this item'),
        ('key = "iron key"', 'key = "broom"', 'Room `wheel`: it is locked with "broom", and no key has that name'),
        ('weakness = "broom"', 'weakness = "cat"', 'Room `loft`: its enemy\'s weakness is "cat"'),
        ("rooms.loft.enemy", "rooms.office.enemy", "Room `office`: a room can have items, have an enemy or"),
        ('emoji = "🐀"', 'emoji = "rat"', 'Room `loft`: I have no picture for "rat"'),
        ('kind = "spell"', 'kind = "note"', 'Nobody could get into "Wheel House"'),
        ("strength = 30", "strength = 110", 'no way to win with 10 health to spare. It gave out at "Loft"'),
    ],
)
def test_a_faulty_world_is_refused_with_the_room_and_the_reason(old, new, reason):
    assert old in MILL
    assert reason in refusal(MILL.replace(old, new))


@pytest.mark.parametrize(
    ("written", "shown"),
    [("A Huge Spider", "huge spider"), ("An Old Friend", "old friend"), ("The Rat King", "Rat King")],
)
def test_an_enemys_own_article_is_dropped(written, shown):
    assert f"The {shown} bars the way" in walked("n, n", loading.load(MILL.replace("rat king", written).encode())).text


def test_the_a_of_a_wing_is_kept():
    assert loading.load(MILL.replace('"Shed"', '"A Wing"').encode()).rooms[1].name == "A Wing"


def test_a_world_that_is_too_hard_blames_the_fight_that_failed():
    text = (FIRST_EDITION / "gullrock.toml").read_text("utf-8")
    assert 'gave out at "Kitchen"' in refusal(text.replace("strength = 34", "strength = 150"))


def test_a_world_as_the_first_version_stored_it_is_still_won():
    release = Path(__file__).parents[2] / "releases/1.0.0/parlour.db"
    with closing(sqlite3.connect(f"{release.as_uri()}?immutable=1", uri=True)) as database:
        stored = json.loads(database.execute("SELECT * FROM sessions WHERE id = 1").fetchone()[-1])["state"]["world"]
    outcome = walked(OLD_GULLROCK, msgspec.convert(stored, World)).outcome
    assert (outcome.winners, outcome.variant) == ((0,), "gullrock")


def test_a_list_of_one_needs_no_brackets():
    world = loading.load(MILL.replace('["🌳", "🐦"]', '"🌳"').encode())
    assert world.rooms[0].scenery == ("🌳",)


def test_a_world_past_a_limit_is_refused():
    text = largest().decode()
    assert "past the limit of 32" in refusal(text + '\n[[rooms.0-0.items]]\nname = "straw"\nkind = "note"')
    assert "2 to 30" in refusal(text + '\n[rooms.more]\nname = "More"\ntext = "More"')
    road = "".join(f'[rooms.r{n}]\nname = "Road"\ntext = "On"\nwest = "r{n - 1}"\n' for n in range(1, 4))
    assert "Room `r3`: it falls off the map" in refusal(MILL + road.replace("r0", "shed"))


@pytest.mark.parametrize("content", ["a" + ".a" * 19_000 + " = 1", "a = " + "[" * 19_000], ids=["keys", "lists"])
def test_a_file_that_is_nested_without_end_is_refused(content):
    assert "nested too deeply" in refusal(content)


def test_the_solver_gives_up_on_a_huge_world_that_cannot_be_won():
    assert "no way to win" in refusal(largest(strength=40))


def searched(world):
    return Search(world).run(solver.begin(world))


@given(st.data())
def test_a_damaged_file_is_a_winnable_world_or_is_refused(data):
    lines = MILL.split("\n")
    values = st.sampled_from([line.partition(" = ")[2] for line in lines if " = " in line] + ["[]", "{}", "-1", '""'])
    for at in data.draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=2)):
        lines[at] = data.draw(values.map(f"{lines[at].partition(' = ')[0]} = {{}}".format) | st.text(max_size=3))
    with suppress(Refusal):
        world = loading.load("\n".join(lines).encode())
        assert searched(world).won


@pytest.mark.parametrize("name", ["gullrock", "wintermarch"])
def test_the_solver_wins_with_health_to_spare(name, monkeypatch):
    healths = []
    with_event = Quest.with_event

    def watched(quest, event):
        healths.append(quest.heroes[0].health)
        return with_event(quest, event)

    monkeypatch.setattr(Quest, "with_event", watched)
    assert searched(first_edition(name)).won and min(healths) >= 10


PROSE = MILL.replace("He abdicates.", "“Enough,” he says. “I abdicate.”")


@pytest.mark.parametrize(
    "saved",
    [
        PROSE.replace('name = "Shed"', 'name =\u00a0"Shed"'),
        re.sub(r'"(.*?)"', r"“\1”", PROSE),
        PROSE.replace('"Shed"', '"Shed”').replace('"Yard"', "„Yard“"),
        PROSE.replace('"Shed"', "“““\nShed”””"),
    ],
    ids=["hard space", "all curled", "some curled", "long string"],
)
def test_curly_quotes_in_prose_are_kept_whatever_else_was_typeset(saved):
    assert PROSE != MILL
    assert worldfile.read(saved.encode()) == worldfile.read(PROSE.encode())


def test_a_mistake_in_a_typeset_file_is_told_at_its_own_line():
    text = PROSE.replace(" = ", " =\u00a0") + "\nlook = stone"
    assert f"Invalid value (at line {text.count(chr(10)) + 1}," in refusal(text)
