"""Gullrock Light and Wintermarch, held to what a written world must be."""

import re
from contextlib import suppress

import pytest
from msgspec.structs import replace

from bot.i18n import translator
from games.adventure import loading, outlook, wording
from games.adventure.rules import BADGES, WRITTEN
from games.adventure.scope import Scope
from games.adventure.state import Hero
from games.adventure.verbs import hints
from games.adventure.vocabulary import words
from games.adventure.world import FULL_HEALTH, Trigger
from games.core import Played, Refusal
from tests.games.adventure.places import steps, walked, walkthrough
from tests.support.rules import english

# Each ending, and what must change in the world's walkthrough to reach it.
ENDINGS = [
    ("gullrock", "The Seventh Keeper", {}),
    (
        "gullrock",
        "The Eighth Keeper",
        {
            "s, w, w, w, n": "s, w, w, put sovereign in machine, w, n",
            "give matches to Nell": "give ticket to Nell, light lamp with matches",
        },
    ),
    ("wintermarch", "The Tenth of February", {}),
    (
        "wintermarch",
        "The Ship That Did Not Sail",
        {
            "give list to Queen": "say I promise to Queen",
            "wind clock": "turn dial to 4",
        },
    ),
]
worlds = pytest.mark.parametrize("name", WRITTEN)


def route(name, changes):
    typed = walkthrough(name)
    for old, new in changes.items():
        assert old in typed
        typed = typed.replace(old, new)
    return typed


def badges(outcome):
    played = Played(bool(outcome.winners), outcome.variant, outcome.score, "solo", bool(outcome.ranked), outcome.detail)
    return [badge.name for badge in BADGES if badge.is_earned(played)]


def in_room(world, room, **changes):
    play = walked(world=world)
    play.state = replace(play.state, heroes=(Hero(room),), **changes)
    return play


@pytest.mark.parametrize(("name", "ending", "changes"), ENDINGS, ids=[ending for _, ending, _ in ENDINGS])
def test_a_transcript_wins_each_ending(name, ending, changes):
    play = walked(world=loading.written(name))
    for step in steps(route(name, changes)):
        play.do(step)
        assert not play.state.stuck, step
    assert play.outcome.winners == (0,)
    assert f"📖 {ending}" in play.text and "one of 2 endings" in play.text
    keeper = ["adventure-keeper"] * (ending == "The Eighth Keeper")
    assert badges(play.outcome) == ["adventure-unaided", "adventure-par", *keeper]


def test_the_sovereign_buys_the_balm_or_the_ticket_but_not_both():
    play = walked("e, e, punch, n, take all, s, w, s, give sovereign to seal, n, w", loading.written("gullrock"))
    assert "You have nothing like that" in play.refusal("put sovereign in machine")
    assert not play.state.stuck


def test_a_promise_to_the_queen_cannot_be_broken():
    play = walked(route("wintermarch", ENDINGS[3][2] | {"wind clock": "look"}), loading.written("wintermarch"))
    assert "A promise has got into the works" in english(*play.do("wind clock").private_reply.lines)


@worlds
def test_a_world_has_characters_and_puzzles_of_several_sorts(name):
    world = loading.written(name)
    triggers = [(rule, trigger) for rule in world.rules for trigger in rule.triggers]
    characters = {(rule.room, trigger.target) for rule, trigger in triggers if trigger.verb == "talk" and rule.label}
    puzzles = [rule for rule in world.rules if rule.hints]

    def sort(rule):
        trigger = rule.triggers[0]
        if trigger.verb == "say":
            return "code" if trigger.words[0].isdigit() else "riddle"
        if trigger.verb == "put":
            return "trade" if (rule.room, trigger.target) in characters else "tool"
        return "fixture"

    assert len(characters) >= 4 and len(puzzles) >= 8
    assert set(map(sort, puzzles)) == {"code", "riddle", "trade", "tool", "fixture"}


@worlds
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bare_hands_and_no_healing_cost_more_health_than_the_party_has(name, players):
    """So one player cannot win that way, and a party only by leaving some of its members fallen."""
    world = loading.written(name)
    quest = replace(walked(world=world).state, heroes=(Hero(0, has_moved=True),) * players)
    total = sum(quest.fight_cost(room.enemy, None) for room in world.rooms if room.enemy)
    assert total > players * FULL_HEALTH


@worlds
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_walkthrough_fails_with_bare_hands_and_no_healing(name, players):
    play = walked(world=loading.written(name), players=players)
    for seat in range(1, players):
        play.do("follow Ann", seat=seat)
    with suppress(Refusal):
        for step in steps(re.sub(r"attack [^,]+", "punch", walkthrough(name))):
            if not re.match("eat|drink|use kit", step):
                play.do(step, seat=0)
    assert not play.state.won and play.state.heroes[0].health == 0


@worlds
def test_a_party_of_four_wins_with_no_pass(name):
    play = walked(world=loading.written(name), players=4)
    for seat in (1, 2, 3):
        play.do("follow Ann", seat=seat)
    for step in steps(walkthrough(name)):
        assert play.table.turn == 0
        play.do(step)
    assert (play.outcome.winners, play.outcome.ranked) == ((0, 1, 2, 3), ())
    assert "adventure-party" in badges(play.outcome)
    assert all(hero.health < 30 for hero in play.state.heroes[1:])


DETERMINER = r"the|an?|your|his|her|its|every|one|\w+'s"
LINK = r"of|in|on|at|to|for|with|by|from|and|that|is|has|like|over|under|through|round"
NAMED = re.compile(rf"\b(?:{DETERMINER})((?: (?!(?:{DETERMINER}|{LINK})\b)[\w-]+){{1,3}})", re.I)
FIGURES_OF_SPEECH = re.compile(r" (west|east|way|same|size|time|reason|station)\b")


@worlds
def test_everything_that_a_rooms_text_names_can_be_examined(name):
    world = loading.written(name)
    unanswered = []
    for number, room in enumerate(world.rooms):
        looks = [rule for rule in world.rules if rule.room == number and Trigger("look") in rule.triggers]
        for text, flags in [(room.text, ()), *((rule.says, rule.when.needs) for rule in looks)]:
            play = in_room(world, number, flags=frozenset(flags))
            at = Scope(play.state, 0, play.table)
            known = {word for thing in at.everything for each in world.names(thing, number) for word in words(each)}
            for phrase in NAMED.findall(text):
                nouns = [word for word in words(phrase) if {word, word + "s"} & known]
                if nouns:
                    assert english(*play.do(f"x {nouns[-1]}").private_reply.lines).startswith("###")
                elif not FIGURES_OF_SPEECH.match(phrase):
                    unanswered.append((room.name, phrase))
    assert not unanswered, str(unanswered)


@worlds
def test_examining_an_enemy_gives_a_clue_and_not_the_answer(name):
    world = loading.written(name)
    weapons = tuple(number for number, item in enumerate(world.items) if item.kind == "weapon")
    for number, room in enumerate(world.rooms):
        if not room.enemy:
            continue
        play = in_room(world, number)
        told = english(*play.do("x enemy").private_reply.lines)
        assert room.enemy.clue in told and world.items[room.enemy.weakness].name not in told
        at = Scope(play.state.with_hero(0, Hero(number, backpack=weapons)), 0, play.table)
        assert all(at.cost(weapon) == room.enemy.strength - world.items[weapon].power for weapon in weapons)


@worlds
def test_there_is_a_hint_at_every_step(name):
    play = walked(world=loading.written(name))
    for step in steps(walkthrough(name)):
        assert "Examine everything" not in english(*hints.give(Scope(play.state, 0, play.table)).screen.lines), step
        play.do(step)


@worlds
def test_a_world_can_be_won_from_its_start(name):
    assert outlook.dead_end(walked(world=loading.written(name)).state) is None


@worlds
def test_each_room_has_a_picture_of_its_own_of_at_most_45_kb(name):
    world = loading.written(name)
    skies = set()
    for number in range(len(world.rooms)):
        play = walked(world=world, players=4)
        crowded = replace(play.state, heroes=(Hero(number, backpack=tuple(range(12))),) * 4)
        card = wording.picture(Scope(crowded, 0, play.table)).draw(translator("en").plain)
        assert len(card.png()) <= 45_000
        skies.add(card.image.convert("RGB").crop((10, 60, 630, 150)).resize((4, 1)).tobytes())
    assert len(skies) == len(world.rooms)
