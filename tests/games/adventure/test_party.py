import pytest
from msgspec.structs import replace

from games.adventure import loading
from games.core import TurnEffect
from games.core.table import Chair
from tests.games.adventure.places import SQUANDERED, labels, walked, walkthrough
from tests.support.rules import english


def healths(play):
    return [hero.health for hero in play.state.heroes]


def with_health(play, seat, health):
    play.state = play.state.with_hero(seat, replace(play.state.heroes[seat], health=health))


def followed(players=2, world=None):
    play = walked(world=world, players=players)
    for seat in range(1, players):
        play.do("follow Ann", seat=seat)
    return play


def test_a_follower_travels_at_the_usual_cost_and_never_has_the_turn():
    play = followed()
    play.do("n")
    assert play.text.startswith("Ann and Bob went north to the Yard.")
    assert (healths(play), play.table.turn, play.state.moves) == ([99, 99], 0, 1)


def test_a_follower_acts_out_of_turn_and_moving_alone_ends_the_following():
    play = followed()
    play.do("e")
    assert play.do("take broom", seat=1).effect is TurnEffect.NONE
    play.do("back", seat=1)
    play.do("w", seat=0)
    assert (play.table.turn, healths(play)) == (1, [98, 98])


def test_those_who_follow_share_a_fight():
    play = walked("n, n", players=3)
    play.do("n", seat=1)
    play.do("n", seat=1)
    assert 'press "Follow" to join the fight' in english(*play.do("look", seat=0).private_reply.notes)
    play.do("join fight", seat=1)
    play.do("punch", seat=0)
    assert healths(play) == [83, 83, 100]
    assert "Bob fought too, and lost 15 health." in play.text


def test_a_follower_is_never_felled_by_the_leader():
    play = followed()
    play.do("n, n")
    with_health(play, 1, 1)
    play.do("punch")
    play.do("e")
    assert healths(play) == [67, 1]
    assert "Bob is too weak to follow, and stays in the Loft." in play.text


def test_the_attacker_pays_what_a_weak_follower_cannot_spare():
    play = followed(3)
    play.do("n, n")
    with_health(play, 1, 9)
    play.do("punch")
    assert healths(play) == [85, 5, 85]


def test_the_board_says_which_friend_has_the_key_or_a_weapon():
    play = followed()
    play.do("e")
    play.do("take all", seat=1)
    play.do("w, n, n")
    assert "Friends here can attack instead: Bob with the 🧹 broom." in play.text
    assert play.refusal("use broom") == "You can only use what is in your backpack. Take the 🧹 broom first."
    play.do("use broom", seat=1)
    play.do("e")
    play.do("cast, take key", seat=1)
    play.do("w, s")
    assert "West: 🔒 Bob has the iron key" in play.text


def test_a_written_worlds_fights_cost_a_party_more():
    play = followed(4, loading.written("gullrock"))
    play.do("e, e, punch")
    assert healths(play) == [79, 80, 79, 79]


def test_the_board_tells_all_that_has_happened_since_its_readers_turn():
    play = walked("e, take all, w, n, n, attack with broom, e, take loaf, w, s, s", players=2)
    with_health(play, 1, 0)
    play.table = replace(play.table, turn=0)
    for typed in ("revive", "give spell to Bob", "n"):
        play.do(typed, seat=0)
    assert "revived Bob with the 🍞 last loaf!\n-# Ann gave the ✨ finding spell to Bob.\nAnn went north" in play.text


def test_a_follower_is_told_of_the_fight_that_cost_them_health_until_they_next_act():
    play = followed()
    for typed in ("n", "n", "punch", "e", "w"):
        play.do(typed)
    assert play.text.startswith("-# ⚔️ Fighting the rat king: Bob −15 health.\nAnn and Bob went west")
    play.do("e")
    play.do("take loaf", seat=1)
    assert "rat king" not in play.text


def test_the_warning_that_a_win_is_impossible_comes_first():
    play = walked(SQUANDERED, loading.written("wintermarch"), players=4)
    assert play.text.startswith("⚠️ A win has become impossible")


@pytest.mark.parametrize("route", ["", "take hook"])
@pytest.mark.parametrize("action", ["hint", "confirm hint", "undo", "confirm undo"])
def test_an_onlooker_cannot_unrank_a_game_by_a_hint_or_by_undo(route, action):
    play = walked(route, loading.written("gullrock"), players=2)
    assert play.refusal(action, seat=1)
    assert play.state.is_ranked


def test_an_onlookers_hint_in_an_unranked_world_is_no_move():
    play = walked("e", players=2)
    play.do("hint", seat=1)
    assert play.state.movers == [0]


def test_the_board_tells_where_a_backpack_fell_and_whose_was_emptied():
    play = walked("e, take all", players=2)
    play.table = play.table.with_chair(0, Chair("Ann", away=True))
    play.do("e", seat=1)
    play.do("take all", seat=1)
    assert "Bob took the 🧹 broom and ✨ finding spell from Ann's backpack." in play.text
    with_health(play, 1, 1)
    play.do("w", seat=1)
    assert "Bob has fallen!" in play.text and "Bob's backpack lies in the Muddy Lane" in play.text


def test_reviving_a_friend_in_another_room_is_refused_and_says_where_they_are():
    play = walked("n, n, punch, e, take loaf", players=2)
    with_health(play, 1, 0)
    reason = "Bob is not here, but in the Muddy Lane. The way there: West, South, South."
    assert play.refusal("revive", seat=0) == reason


def test_a_press_asks_before_a_last_step():
    play = walked()
    with_health(play, 0, 1)
    asked = play.do(play.screen.rows[0][0].action).private_reply
    assert "One more journey, and you fall" in english(*asked.lines) and healths(play) == [1]
    play.do(asked.rows[0][-1].action)
    assert (play.outcome.winners, play.outcome.score) == ((), None)


def test_a_line_stops_before_a_fall():
    play = walked()
    with_health(play, 0, 3)
    assert "would make you fall" in english(*play.do("n s n s").private_reply.notes)
    assert healths(play) == [1]


def test_a_stranger_who_joins_looks_and_leaves_does_not_unrank_a_game():
    play = walked(world=loading.written("gullrock"), players=2)
    play.do("x boat", seat=1)
    play.state = play.game.seat(play.state, 1, present=False)
    play.table = play.table.with_chair(1, Chair("Bob", present=False))
    assert "unranked" not in play.text
    for line in walkthrough("gullrock").split(", "):
        play.do(line, seat=0)
    assert play.outcome.ranked == (0,)


def test_anothers_move_unranks_a_game_and_the_board_says_so():
    play = walked("take letter", loading.written("gullrock"), players=2)
    play.do("take hook", seat=1)
    assert "a party game, so unranked" in play.text


def test_a_silent_follower_cannot_keep_what_the_party_needs():
    play = followed()
    play.do("e")
    play.do("take all", seat=1)
    assert play.refusal("take all") == "There is nothing here to take."
    offered = play.do("~take").private_reply
    assert labels(offered) == ["Take broom from Bob", "Take finding spell from Bob"]
    play.do(offered.rows[0][1].action)
    assert "Ann took the ✨ finding spell from Bob's backpack." in play.text


def test_a_leaders_backpack_is_safe_until_their_turn_lapses():
    play = followed()
    play.do("e, take all")
    assert "If they let their turn lapse, you can take it" in play.refusal("take spell", seat=1)
    play.table = play.table.lapsed_to(1)
    play.do("take spell", seat=1)
    assert "Bob took the ✨ finding spell from Ann's backpack." in play.text


def test_the_party_is_told_where_a_silent_player_has_taken_a_key():
    play = walked("e, take all, w, n, n, punch, e, cast, take all", players=2)
    play.do("n", seat=1)
    play.table = play.table.with_away([0])
    assert "West: 🔒 Ann has the iron key" in english(*play.do("look", seat=1).private_reply.notes)
    assert play.refusal("use key", seat=1) == "Ann has the 🔑 iron key, in the Office. You can take it there."
    assert "Office → 🧹 broom" in english(*play.do("map", seat=1).private_reply.notes)


@pytest.mark.parametrize("action", ["follow ann", "follow", "~follow #0"])
def test_a_friend_who_has_just_left_can_be_followed(action):
    play = walked("n", players=2)
    assert play.do(action, seat=1).effect is TurnEffect.NONE
    play.do("n")
    assert play.text.count("Ann and Bob went north") == 1 and healths(play) == [98, 98]


def test_catching_up_never_fells_a_follower_or_skips_a_room():
    play = walked("n", players=2)
    with_health(play, 1, 1)
    assert "One more journey, and you fall" in play.refusal("follow Ann", seat=1)
    play.do("n", seat=0)
    assert "The way there: North, North." in play.refusal("follow Ann", seat=1)


def test_a_silent_followers_share_of_a_fight_is_not_told_for_ever():
    play = followed()
    for typed in ("n", "n", "punch", "e", "w", "s", "s", "e"):
        play.do(typed)
    assert "rat king" not in play.text


def test_asking_a_friend_for_a_thing_takes_it_from_a_follower_and_not_from_a_leader():
    play = followed()
    play.do("e, take spell")
    play.do("take broom", seat=1)
    assert "Ann has the ✨ finding spell" in play.refusal("ask Ann for the spell", seat=1)
    play.do("ask Bob for the broom")
    assert "from Bob's backpack" in play.text


def test_a_follower_or_an_onlooker_who_presses_for_a_question_outdates_nobodys_buttons():
    play = followed(3)
    play.do("e")
    before = play.state
    play.do("~take", seat=1)
    assert play.state is before
