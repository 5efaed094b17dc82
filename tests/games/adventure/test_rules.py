from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.adventure import generator, loading
from games.core import Refusal, TurnEffect
from games.core.table import Chair
from tests.games.adventure.places import (
    MILL,
    OLD_GULLROCK,
    OLD_WINTERMARCH,
    SQUANDERED,
    first_edition,
    steps,
    walked,
    walkthrough,
)
from tests.support.rules import english

MILL_WON = "e, take all, w, n, n, attack with broom, e, cast, take all, w, s, w"


def with_health(play, health, seat=0):
    play.state = play.state.with_hero(seat, replace(play.state.heroes[seat], health=health))
    return play


def carried(play, seat=0):
    return [play.state.world.items[item].name for item in play.state.heroes[seat].backpack]


def test_a_whole_game_reads_well():
    play = walked()
    assert play.text.startswith("## The Old Mill\nThe mill has stopped")
    for typed, news in [
        ("e", "Ann went east to the Shed."),
        ("take all", "Ann took the 🧹 broom and ✨ finding spell."),
        ("back", "Ann went back to the Muddy Lane."),
        ("go north", "Ann went north to the Yard."),
        ("n", "Ann went north to the Loft."),
        ("attack rat with broom", "Ann defeated the rat king with the 🧹 broom, and lost 10 health.\n> He abdicates."),
        ("e", "Ann went east to the Office."),
        ("cast spell", "Ann cast the ✨ finding spell, and out of thin air came the 🔑 iron key!"),
        ("get key, and the loaf", "Ann took the 🔑 iron key and 🍞 last loaf."),
        ("eat loaf", "Ann used the 🍞 last loaf, and gained 15 health."),
        ("go to the loft", "Ann went west to the Loft."),
        ("s", "Ann went south to the Yard."),
        ("w", "Ann unlocked the west door with the 🔑 iron key.\nAnn went west to the Wheel House."),
    ]:
        play.do(typed)
        assert play.text.startswith(news)
    assert "smells of toast.\n🎉 Ann wins in 9 moves!\nThat is par exactly." in play.text


@pytest.mark.parametrize(
    ("name", "route", "moves"), [("gullrock", OLD_GULLROCK, 29), ("wintermarch", OLD_WINTERMARCH, 35)]
)
def test_a_world_file_of_the_first_edition_plays_as_it_did(name, route, moves):
    outcome = walked(route, first_edition(name)).outcome
    assert (outcome.winners, outcome.score, first_edition(name).par) == ((0,), moves, moves)


def test_only_written_worlds_are_ranked():
    outcome = walked(walkthrough("gullrock"), loading.written("gullrock")).outcome
    assert (outcome.ranked, outcome.variant) == ((0,), "gullrock-2")
    assert walked(MILL_WON).outcome.ranked == ()


def test_the_end_compares_the_partys_moves_with_the_solvers():
    assert "wins in 11 moves!\nPar, for someone who knows the way, is 9." in walked("n, s, " + MILL_WON).text
    assert "You beat it!" in walked(MILL_WON, replace(walked().state.world, par=10)).text


def test_only_travel_a_fight_and_a_pass_end_the_turn():
    play = walked(players=2)
    costs = {
        "e": TurnEffect.ENDS, "x broom": TurnEffect.NONE, "take all": TurnEffect.KEEPS,
        "drop spell": TurnEffect.KEEPS, "i": TurnEffect.NONE,
        "back": TurnEffect.ENDS, "pass": TurnEffect.ENDS, "n": TurnEffect.ENDS,
        "north": TurnEffect.ENDS, "use broom": TurnEffect.ENDS,
    }  # fmt: skip
    assert {typed: play.do(typed, seat=0).effect for typed in costs} == costs


def test_an_enemy_bars_every_exit_but_the_way_back():
    play = walked("n, n")
    assert play.refusal("east") == "The rat king bars the way. Attack, or go back."
    for typed in ("south", "back", "back"):
        play.do(typed)
    assert play.text.startswith("Ann went back to the Yard.")


@pytest.mark.parametrize(
    ("route", "typed", "reason"),
    [
        ("", "west", "There is no door to the west. The doors here: North, East."),
        ("", "pass", "Nobody else is waiting"),
        ("", "give up", "Take heart"),
        ("", "open door", "no such locked door"),
        ("n", "unlock the west door", "You need the iron key"),
        ("e", "use broom", "Take the 🧹 broom first"),
        ("e, take all", "cast spell", "Nothing is hidden here"),
        ("e, take all", "use broom", "There is no enemy here"),
        ("e, take all", "give broom", "a friend or a character in the same room"),
        ("e, take all, w, n, n", "attack with spell", "is no weapon"),
        ("e, take all, w, n, n", "eat broom", "You think better of it"),
        ("e, take all, w, n, n", "attack Bob", "Your only enemy here is the rat king"),
        ("n, n, punch, e", "take iron key", "You see nothing like that"),
        ("n, n, punch, e", "x #2", "You see nothing like that"),
        ("e, take all, w, n, n, punch, e, cast, take key", "use key", "fits no door here"),
        ("n", "east", "The doors here: North, South, West."),
        ("", "cast", "You carry no spell"),
        ("", "heal", "That takes a health pack"),
        ("", "x footprints", "no more to that than you can see"),
        ("e", "take the miller", "no more to that than you can see"),
        ("", "go to the office", "Which way?"),
        ("n", "return the key", "I did not understand"),
    ],
)
def test_what_cannot_work_is_refused_with_its_reason(route, typed, reason):
    assert reason in walked(route).refusal(typed)


@pytest.mark.parametrize("typed", ["use key", "unlock the east door", "east"])
def test_a_key_does_not_open_a_door_that_is_barred(typed):
    text = MILL.replace('name = "Office"', 'name = "Office"\nkey = "tin key"')
    play = walked(
        "take key, n, n", loading.load(f'{text}\n[[rooms.lane.items]]\nname = "tin key"\nkind = "key"'.encode())
    )
    assert "The rat king bars the way" in play.refusal(typed)
    play.do("punch")
    play.do(typed)
    assert carried(play) == []


def test_a_health_pack_is_kept_at_full_health():
    play = with_health(walked("n, n, punch, e, take loaf"), 100)
    assert "you keep it" in play.refusal("eat loaf")


def test_a_door_stays_open_for_everyone():
    play = walked("e, take all, w, n, n, punch, e, cast, take key, w, s, unlock door", players=2)
    play.do("n", seat=1)
    play.do("w", seat=1)
    assert play.outcome.winners == (0, 1)


def test_a_fatal_fight_is_announced_and_still_defeats_the_enemy():
    play = with_health(walked("e, take spell, w, n, n", players=2), 30)
    assert "you would fall" in english(play.game.actions(play.state, 0, play.table)[0].label)
    assert play.do("attack", seat=0).private_reply, "it asks first"
    play.do("attack with hands", seat=0)
    assert "Ann has fallen!" in play.text
    assert (play.state.enemies_left, play.table.turn, play.outcome, carried(play)) == (0, 1, None, [])
    assert "You have fallen" in play.refusal("back", seat=0)
    assert "finding spell" in english(*play.do("look", seat=0).private_reply.notes)


def test_the_cheapest_fight_is_offered_first():
    play = walked("w, take cutlass, e, take hook, e, e", first_edition("gullrock"))
    assert "boat hook" in english(play.game.actions(play.state, 0, play.table)[0].label)


def test_a_hero_about_to_fall_is_warned():
    assert "⚠️" not in with_health(walked("n"), 6).text
    assert "close to falling" in with_health(walked("n"), 5).text
    assert "One more journey, and you fall" in with_health(walked("n"), 1).text


def test_going_back_to_a_named_room_goes_there_and_not_along_the_trail():
    assert walked("e, w, n, s, go back to the shed").text.startswith("Ann went east to the Shed.")


def test_an_unclear_it_spends_nothing():
    play = walked("n, n, punch, e, take loaf, w, s, s, e, take broom, x spell, w, use it")
    assert carried(play) == ["last loaf", "broom"]


def test_falling_into_the_endpoint_is_no_win():
    play = with_health(walked(MILL_WON.removesuffix(", w")), 1)
    play.do("w")
    assert play.outcome.winners == ()


def test_a_leaver_drops_their_backpack_and_returns_no_healthier():
    play = walked("e, take all", players=2)
    play.state = play.game.seat(play.game.seat(play.state, 0, present=False), 0, present=True)
    assert (carried(play), play.state.heroes[0].health) == ([], 99)
    play.do("take broom", seat=0)
    assert carried(play) == ["broom"]


def test_only_a_player_who_is_away_can_be_relieved_of_their_backpack():
    play = walked("e, take all", players=2)
    play.do("e", seat=1)
    assert "Ann has the 🧹 broom" in play.refusal("take broom from Ann", seat=1)
    play.table = play.table.with_chair(0, Chair("Ann", away=True))
    assert "💤 Ann: Health 99" in play.text
    assert "from whoever is away: 🧹 broom" in english(*play.do("look", seat=1).private_reply.notes)
    play.do("take broom from Ann", seat=1)
    assert (carried(play), carried(play, 1)) == (["finding spell"], ["broom"])


@pytest.mark.parametrize("typed", ["give broom to Bob", "hand bob the broom", "pass the broom to b", "give broom"])
def test_a_gift_can_be_worded_in_several_ways(typed):
    play = walked("e, take all, w", players=2)
    play.do(typed, seat=0)
    assert carried(play, 1) == ["broom"]


def test_a_friend_can_be_examined():
    play = walked("e, take broom, w", players=2)
    assert english(*play.do("look at Ann", seat=1).private_reply.lines) == "Ann: Health 98\nBackpack 🧹 broom"


def test_a_gift_in_a_crowd_asks_who_it_is_for():
    play = walked("e, take all, w", players=3)
    (row,) = play.do("give broom", seat=0).private_reply.rows
    assert [english(button.label) for button in row] == ["Give broom to Bob", "Give broom to Cy"]


def test_a_party_stops_at_twenty():
    play = walked()
    for seat in range(1, 20):
        play.state = play.game.seat(play.state, seat, present=True)
    with pytest.raises(Refusal):
        play.game.seat(play.state, 20, present=True)


def test_one_spell_can_be_spared_in_wintermarch_but_not_two():
    *route, last = steps(SQUANDERED)
    play = walked(",".join(route), loading.written("wintermarch"))
    assert not play.state.stuck
    play.do(last)
    assert play.state.stuck


@settings(max_examples=12)
@given(seed=st.integers(0, 5), players=st.integers(1, 3), dice=st.integers())
def test_any_offered_action_works_and_no_item_is_ever_copied_or_lost(seed, players, dice):
    play, rng, used = walked("", generator.generate(str(seed)), players), Random(dice), set()
    world = play.state.world
    for _ in range(150):
        if play.outcome:
            break
        play.do(rng.choice(play.game.actions(play.state, play.table.turn, play.table)).action)
        quest = play.state
        for event in quest.log:
            if event.kind not in ("took", "took-from", "dropped", "gave", "spilled"):
                used |= set(event.items)
        rules = {world.rules[number] for number in quest.used_rules}
        used |= {item for rule in rules for item in world.items_used_up(rule.triggers[0])}
        to_be_given = [item for rule in world.rules if rule not in rules for item in rule.gives]
        hidden = [
            item for number, room in enumerate(world.rooms) if quest.has_hidden_items(number) for item in room.hidden
        ]
        held = [item for place in (*quest.room_items, *(hero.backpack for hero in quest.heroes)) for item in place]
        assert sorted([*held, *hidden, *used, *to_be_given]) == list(range(len(world.items)))
        assert all(0 <= hero.health <= 100 for hero in quest.heroes)
        assert not quest.stuck
