from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.adventure import commands, loading
from games.adventure.commands import Command
from games.core import Refusal
from tests.games.adventure.places import GULLROCK, MILL, steps, walked
from tests.support.rules import english

TWO_KEYS = """
[[rooms.lane.items]]
name = "rusty key"
kind = "key"
[[rooms.lane.items]]
name = "key to the city"
kind = "key"
"""


def labels(refusal):
    return [english(button.label) for row in refusal.rows for button in row]


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        *(
            (typed, Command("go", "north"))
            for typed in ("n", " NORTH. ", "go north", "Walk to the north", "ｎ", "go n")
        ),
        ("please go through the north door", Command("go", "north")),
        ("Go back", Command("back")),
        ("go back north", Command("go", "north")),
        ("pick up the rusty key", Command("take", "rusty key")),
        ("pick the key up, please", Command("take", "key")),
        ("I take all", Command("take", "all")),
        ("put the sword down", Command("drop", "sword")),
        ("x sword", Command("examine", "sword")),
        ("look at the sword", Command("examine", "sword")),
        ("l", Command("look")),
        ("i", Command("backpack")),
        ("check my inventory", Command("backpack")),
        ("look at map", Command("map")),
        ("attack troll with sword", Command("attack", "troll", "sword")),
        ("Attack with old sword (−12 health)", Command("attack", "", "old sword")),
        ("give\u00a0the key to @Ben", Command("give", "key", "ben")),
        ("?", Command("help")),
        ("dance with the moon", None),
        ("n" + " " * 300, None),
    ],
)
def test_commands_are_read_as_people_type_them(typed, command):
    assert commands.read(typed) == command


@pytest.mark.parametrize("typed", ["take rusty key", "Pick up the KEY", "get rusty", "take rus"])
def test_part_of_a_name_is_enough(typed):
    play = walked(f"e, e, punch, n, {typed}", loading.written("gullrock"))
    assert play.text.startswith("Ann took the 🗝️ rusty key.")


def test_two_matches_are_asked_about():
    play = walked(world=loading.load((MILL + TWO_KEYS).encode()))
    with pytest.raises(Refusal) as refused:
        play.do("take key")
    assert english(refused.value.reason) == "Which one?"
    assert labels(refused.value) == ["Take rusty key", "Take key to the city"]
    play.do("take key to the city")
    assert play.text.startswith("Ann took the 🔑 key to the city.")


def test_a_slip_of_the_finger_gets_the_commands_that_were_likely_meant():
    with pytest.raises(Refusal) as refused:
        walked("e").do("taek broom")
    assert labels(refused.value) == ["Take all", "Take broom", "Take finding spell", "Help"]


def test_every_suggestion_does_the_same_when_its_label_is_typed():
    play = walked(world=loading.written("gullrock"), players=2)
    for step in steps(GULLROCK):
        for button in play.game.actions(play.state, 0, play.table):
            pressed, typed = (
                play.game.apply(play.state, 0, action, play.table, play.rng)
                for action in (button.action, english(button.label))
            )
            assert (typed.state, typed.effect) == (pressed.state, pressed.effect), english(button.label)
        play.do(step, seat=0)


NOUNS = "n broom spell rat all bob ann me it door to with on and the #0 #1 #99 , ( 🙂"
VOCABULARY = [*commands.VERBS, *NOUNS.split()]
SCENES = [walked(route, players=2) for route in ("e", "e, take all, w", "e, take all, w, n, n")]


@given(st.text() | st.lists(st.sampled_from(VOCABULARY), max_size=6).map(" ".join))
def test_any_text_is_carried_out_or_refused(typed):
    for play in SCENES:
        with suppress(Refusal):
            after = play.game.apply(play.state, 0, typed, play.table, play.rng).state
            assert after.moves - play.state.moves in (0, 1)
