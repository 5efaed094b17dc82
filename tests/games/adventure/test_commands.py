from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import translator
from games.adventure import building, commands, loading, vocabulary, worldfile
from games.adventure.commands import Command
from games.core import Refusal, Screen
from tests.games.adventure.places import MILL, first_edition, labels, steps, walked, walkthrough
from tests.support.rules import english
from tests.support.screens import ShownMessage


def with_items(*names, kind="key"):
    """The mill, with more items at the start."""
    items = "".join(f'\n[[rooms.lane.items]]\nname = "{name}"\nkind = "{kind}"' for name in names)
    return loading.load((MILL + items).encode())


def gullrock(route="", players=1):
    return walked(route, loading.written("gullrock"), players)


def before(step):
    return walkthrough("gullrock").partition(step)[0]


def told(step):
    return english(*step.private_reply.lines, *step.private_reply.notes)


def carried(play, seat=0):
    return [play.state.world.items[item].name for item in play.state.heroes[seat].backpack]


NORTH = ("n", " NORTH. ", "go north", "Walk to the north", "ｎ", "go n", "nroth", "ve al norte", "va au nord")


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        *((typed, Command("go", ("north",))) for typed in NORTH),
        ("please go through the north door", Command("go", ("north",))),
        ("geh nach Süden", Command("go", ("south",))),
        ("va à l’ouest", Command("go", ("west",))),
        ("Go back", Command("back")),
        ("go back north", Command("go", ("north",))),
        ("pick up the rusty key", Command("take", ("rusty key",))),
        ("pick the key up, please", Command("take", ("key",))),
        ("I take all", Command("take", ("all",))),
        ("nimm alles", Command("take", ("all",))),
        ("prendre hook", Command("take", ("hook",))),
        ("take all but the letter", Command("take", ("all",), but=("letter",))),
        ("x sword", Command("examine", ("sword",))),
        ("look at the sword", Command("examine", ("sword",))),
        ("l", Command("look")),
        ("i", Command("backpack")),
        ("check my inventory", Command("backpack")),
        ("look at map", Command("map")),
        ("attack troll with sword", Command("attack", ("troll",), "sword")),
        ("Attack with old sword (−12 health)", Command("attack", (), "old sword")),
        ("give\u00a0the key to @Ben", Command("give", ("key",), "ben")),
        ("use key to open door", Command("use", ("key",), "door")),
        ("put the coin in the slot", Command("put", ("coin",), "slot")),
        ("ask the gull about Nell", Command("talk", ("gull",), "nell")),
        ("say 3, 1, 4", Command("say", ("3 1 4",))),
        ("?", Command("help")),
        ("dance with the moon", None),
    ],
)
def test_commands_are_read_as_people_type_them(typed, command):
    assert commands.Reader().first(commands.tokens(typed))[0] == command


def test_no_verb_or_direction_means_two_things_across_the_languages():
    meanings = {}
    for language in vocabulary.FILES.values():
        for meaning, phrases in (*language["ways"].items(), *language["verbs"].items()):
            for phrase in phrases.split(", "):
                assert meanings.setdefault(vocabulary.fold(phrase), meaning) == meaning, phrase


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_example_in_the_help_is_understood(language):
    text = ShownMessage.drawn(gullrock().do("help").private_reply, language).text
    for example in text.split("`")[3::2]:
        said = commands.tokens(example)
        while said:
            command, said = commands.Reader().first(said)
            assert command, example
            assert all(" " not in noun for noun in (*command.nouns, command.other)), example


@pytest.mark.parametrize("typed", ["take rusty key", "Pick up the KEY", "get rusty", "take rus", "taek rusti key"])
def test_part_of_a_name_is_enough_and_a_slip_is_forgiven(typed):
    play = walked(f"e, e, punch, n, {typed}", first_edition("gullrock"))
    assert play.text.startswith("Ann took the 🗝️ rusty key.")


@pytest.mark.parametrize("name", ["soup in a cup", "map", "salt and pepper", "north star", "key to the city", "Dr. No"])
def test_a_name_may_hold_words_of_the_grammar(name):
    play = walked(world=with_items(name, "pebble"))
    assert name[1:] in told(play.do(f"x {name}"))
    play.do(f"take {name}")
    assert carried(play) == [name]


@pytest.mark.parametrize("answer", ["blue", "the blue one", "Blue key!", "2", "two", "the second one"])
def test_two_matches_are_asked_about_and_the_answer_completes_the_command(answer):
    play = walked("take all", with_items("red key", "blue key"))
    question = play.do("drop key").private_reply
    assert english(*question.lines) == "Which one?"
    assert labels(question) == ["Drop red key", "Drop blue key"]
    play.do(answer)
    assert carried(play) == ["red key"]


@pytest.mark.parametrize("asked", ["take", "~take"])
def test_a_name_answers_what_will_you_take(asked):
    play = walked(world=with_items("blanket", "pebble"))
    assert told(play.do(asked)) == "What will you take?"
    play.do("blanket")
    assert carried(play) == ["blanket"]


def test_a_name_answers_who_gets_a_gift_even_for_a_follower():
    play = gullrock(players=3)
    for line in ("follow Ann", "take hook", "give hook", "to Cy"):
        play.do(line, seat=1)
    assert carried(play, 2) == ["boat hook"]


def test_a_question_lapses_with_the_next_command_and_never_swallows_one():
    play = walked("take, n, s", with_items("note of hand", "pebble"))
    assert (play.state.moves, carried(play)) == (2, [])
    assert "I did not understand" in play.refusal("2")


@pytest.mark.parametrize(
    "typed", ["take the rope off the hook", "take rope from hook", "get rope out of the bucket", "take rope on hook"]
)
def test_where_a_thing_is_taken_from_does_not_matter(typed):
    assert carried(walked(typed, with_items("rope", "pebble"))) == ["rope"]


@pytest.mark.parametrize("typed", ["drop box and letter", "drop all", "put down letter and box"])
def test_a_rule_notices_a_thing_that_is_dropped_with_others(typed):
    play = gullrock(before("use box on cat"))
    play.do(typed)
    assert "brass key" in carried(play) and "soggy letter" not in carried(play)


@pytest.mark.parametrize("typed", ["say 3, 1 and 4", "three, one and four", "say 3 then 1 and then 4", "3 1 4."])
def test_the_parts_of_an_answer_can_be_joined_as_in_speech(typed):
    play = gullrock(before("say 314"))
    play.do(typed)
    assert "box of matches" in carried(play)


@pytest.mark.parametrize("typed", ["admire lamp", "admire lamp with matches", "admire matches on lamp"])
def test_an_unknown_verb_never_ends_a_story(typed):
    route = walkthrough("gullrock").replace("s, w, w, w, n", "s, w, w, put sovereign in machine, w, n")
    play = gullrock(route.replace("give matches to Nell", "give ticket to Nell"))
    assert told(play.do(typed)) == "Do you mean this?"
    assert play.outcome is None and "box of matches" in carried(play)


def test_an_unknown_verb_asks_before_it_uses_a_thing_up():
    play = gullrock(before("use sardines on wheel"))
    assert labels(play.do("oil wheel").private_reply) == ["Use tin of sardines on iron wheel"]
    assert "tin of sardines" in carried(play)
    play.do("yes")
    assert "You pour half a pint" in play.text


def test_nonsense_gets_the_commands_that_were_likely_meant():
    with pytest.raises(Refusal) as refused:
        walked("e").do("tke")
    assert labels(refused.value) == ["Take all", "Take broom", "Take finding spell", "Help"]


@pytest.mark.parametrize(
    ("typed", "room", "backpack"),
    [
        ("go west then north", "Walled Garden", []),
        ("take letter. go north", "Windy Yard", ["soggy letter"]),
        ("e e", "Sea Cave", []),
        ("e, again", "Sea Cave", []),
        ("x letter then take it", "Jetty", ["soggy letter"]),
        ("take all but letter", "Jetty", ["boat hook"]),
        ("take letter and hook and go east", "Shingle Beach", ["soggy letter", "boat hook"]),
        ("n, e, say 131, w, put biscut on plate, use key to open door, n", "Front Hall", ["cutlass"]),
    ],
)
def test_a_line_may_hold_several_commands(typed, room, backpack):
    play = gullrock()
    play.do(typed)
    assert (play.state.room_of(0).name, carried(play)) == (room, backpack)


@pytest.mark.parametrize(
    ("route", "typed", "news"),
    [
        ("w, n, take jar, s, e, e, s, anchor", "scoop moon with jar", "now has the 🌕 jar of moonlight"),
        ("take hook, e, e", "flip crab with hook", "defeated the giant crab"),
        ("n, e, 131", "wear jersey", "You pull it on"),
        ("w, n, take jar, s, e, e, s, anchor", "catch moon with jar", "now has the 🌕 jar of moonlight"),
        ("n, e, 131, w", "set biscuit on plate", "like a burst umbrella"),
        (before("turn wheel"), "aim horn at tower", "The wheel spins"),
        (before("use box on cat"), "drop box", "pours himself in"),
        (before("use box on cat"), "put box next to cat", "pours himself in"),
        ("take hook", "put the hook down", "put down the 🪝 boat hook"),
    ],
)
def test_no_verb_has_to_be_guessed(route, typed, news):
    assert news in gullrock(f"{route}, {typed}").text


@pytest.mark.parametrize(
    ("route", "typed", "answer"),
    [
        ("take all", "throw hook", "How, or with what?"),
        ("take all, n, e", "grease axle", "How, or with what?"),
        ("take all, n", "feed gull", "What will you give?"),
        ("take all, n", "read letter to gull", "Can't eat it"),
        ("n, e, w", "enter house", "The door is to the north"),
        ("n, e", "blow into horn", "a sort of moo"),
    ],
)
def test_unclear_words_get_a_useful_answer_and_do_nothing(route, typed, answer):
    play = gullrock(route)
    log = play.state.log
    assert answer in told(play.do(typed))
    assert play.state.log == log


def test_an_unknown_verb_spends_nothing_and_is_no_guess_at_a_code():
    assert carried(walked("n, n, punch, e, take loaf, admire loaf")) == ["last loaf"]
    assert "a sort of moo" in told(gullrock("n, e").do("blow horn"))


def test_it_and_again_reach_back_to_the_line_before():
    play = gullrock("x letter, take it, e, again")
    assert (play.state.room_of(0).name, carried(play)) == ("Sea Cave", ["soggy letter"])


@pytest.mark.parametrize(
    ("typed", "players", "left"),
    [
        ("n, n, take all", 1, "Not done: `n, take all`. The north door is locked."),
        ("take hook then dance", 1, "Not done: `dance`. I did not understand"),
        ("go west then north", 2, "Not done: `north`. Your turn has ended."),
        ("take, n", 1, "Not done: `n`. Answer the question first."),
        ("n s " * 11, 1, "Not done: `n s`. That is as much as one line can do."),
    ],
)
def test_what_is_left_of_a_line_is_told_with_the_reason(typed, players, left):
    assert left in told(gullrock(players=players).do(typed))


@pytest.mark.parametrize("typed", ["give all to Bob", "give letter and hook to Bob", "gib alles an Bob"])
def test_several_things_can_be_given_at_once(typed):
    play = gullrock("take all", players=2)
    play.do(typed, seat=0)
    assert carried(play, 1) == ["soggy letter", "boat hook"]


@pytest.mark.parametrize("typed", ["say 131", "enter 131", "1 3 1", "open chest with 131", "set dials to 1-3-1"])
def test_a_code_can_be_given_in_several_ways(typed):
    assert "cutlass" in carried(gullrock(f"n, e, {typed}"))


@pytest.mark.parametrize("typed", ["anchor", "say an ANCHOR!", "tell seal anchor", "answer is it an ancor?"])
def test_a_riddle_can_be_answered_in_several_ways(typed):
    assert "riddled" in gullrock(f"e, s, {typed}").state.flags


@pytest.mark.parametrize("typed", ["say 130 131 132", "say 1310", "say 13"])
def test_a_code_must_be_exact(typed):
    assert carried(gullrock(f"n, e, {typed}")) == []


def test_every_suggestion_does_the_same_when_its_label_is_typed():
    play = gullrock(players=2)
    for step in steps(walkthrough("gullrock"))[:30]:
        for button in play.game.actions(play.state, 0, play.table):
            label = translator("en").plain(button.label)
            pressed, typed = (
                play.game.apply(play.state, 0, action, play.table, play.rng) for action in (button.action, label)
            )
            assert (typed.state.log, typed.effect) == (pressed.state.log, pressed.effect), label
            assert typed.private_reply == pressed.private_reply or pressed.private_reply.picture, label
        play.do(step, seat=0)


NOUNS = "n hook gull chest crab all but bob ann me it door to with on about and then the 131 #0 #1 #999 #1010 , . ( 🙂"
VOCABULARY = st.sampled_from(sorted(vocabulary.ENGLISH_VERBS))
PHRASES = st.tuples(VOCABULARY, st.lists(st.sampled_from(NOUNS.split()), max_size=5).map(" ".join)).map(" ".join)
SCENES = [gullrock(route, players=2) for route in ("take all", "take all, n, e, say 131, w", "take all, e, e")]


@given(st.text() | st.lists(PHRASES, min_size=1, max_size=3).map(" ".join))
def test_any_text_is_carried_out_or_refused(typed):
    for play in SCENES:
        with suppress(Refusal):
            step = play.game.apply(play.state, 0, typed, play.table, play.rng)
            assert step.state.moves - play.state.moves in (0, 1)
            if isinstance(step.private_reply, Screen):
                assert told(step) or step.private_reply.picture


BAIT = """
[[rooms.lane.things]]
name = "big flytrap"
emoji = "🪴"
text = "A gold coin lies on its tongue."
[[rooms.lane.items]]
name = "flytrap gum"
kind = "tool"
[[items]]
name = "gold coin"
kind = "tool"
[[rooms.lane.rules]]
on = "use flytrap gum on big flytrap"
gives = ["gold coin"]
says = "It chews."
[[rooms.lane.rules]]
on = "take big flytrap"
says = "SNAP."
"""


def baited(more="", prize="gold coin"):
    return building.build(worldfile.read((MILL + BAIT.replace("gold coin", prize) + more).encode()))


def test_what_a_thing_is_seen_to_hold_stands_for_it():
    play = walked("take gum", baited())
    assert "SNAP" in told(play.do("take coin"))
    assert "Do you mean this?" in told(play.do("swap gum for coin"))
    play.do("yes")
    assert carried(play) == ["gold coin"]


@pytest.mark.parametrize("typed", ["hook the crab", "give him the hook"])
def test_a_weapon_offered_to_an_enemy_asks_for_the_fight(typed):
    play = walked("take hook, e, e", first_edition("gullrock"))
    assert "Do you mean this?" in told(play.do(typed))
    assert carried(play) == ["boat hook"]
    play.do("yes")
    assert not carried(play)


def test_nothing_to_take_does_not_stop_a_line():
    play = gullrock("take all")
    play.do("take all, e")
    assert play.state.moves == 1


def test_a_line_that_fails_at_once_says_that_none_of_it_was_done():
    with pytest.raises(Refusal) as refused:
        gullrock().do("take piano, e")
    assert "Not done: `take piano, e`." in english(refused.value.reason)


def test_an_enemy_that_is_being_examined_does_not_ask_to_be():
    play = gullrock("e, e")
    assert "Examine it for a clue" in play.text
    assert "Examine it for a clue" not in told(play.do("x enemy"))


def test_a_thing_is_not_confused_with_an_item_that_is_named_after_it():
    assert "on its tongue" in told(walked("take gum", baited()).do("x flytrap"))


def test_a_choice_can_be_typed_out():
    chat = '[[rooms.lane.rules]]\non = "talk to big flytrap"\nlabel = "Water it, and then run"\nsays = "It gargles."'
    assert "It gargles" in told(walked("", baited(chat)).do("water it and then run"))


@pytest.mark.parametrize("typed", ["swap gum for ring", "let flytrap sniff gum", "make the big flytrap chew my gum"])
def test_two_things_at_hand_are_tried_on_each_other_whatever_the_words_around_them(typed):
    play = walked("take gum", baited(prize="gold ring"))
    assert labels(play.do(typed).private_reply) == ["Use flytrap gum on big flytrap"]


def test_a_thing_can_be_traded_for_what_another_holds():
    assert carried(walked("take gum, trade gum for ring", baited(prize="gold ring"))) == ["gold ring"]


@pytest.mark.parametrize("typed", ["pat flytrap on the back", "tickle flytrap under the jaw"])
def test_where_a_thing_is_touched_does_not_matter(typed):
    push = '[[rooms.lane.rules]]\non = "push big flytrap"\nsets = "burped"\nsays = "It burps."'
    assert walked(typed, baited(push)).text.startswith("Ann: Push or pull (big flytrap)")


@pytest.mark.parametrize("typed", ["ask gull for help", "ask for a hint", "pregunta a gull por ayuda"])
def test_a_character_who_is_asked_for_help_talks(typed):
    play = gullrock("n")
    assert told(play.do(typed)) == told(play.do("talk to gull"))


@pytest.mark.parametrize("answer", ["2", "the second one"])
def test_a_pressed_question_can_be_answered_by_number(answer):
    play = walked("take all", with_items("red key", "blue key"))
    for action in ("~examine", "~drop", answer):
        play.do(action)
    assert carried(play) == ["blue key"]


def test_the_question_before_an_ending_can_be_answered_with_yes():
    *route, last = steps(walkthrough("gullrock"))
    play = gullrock(", ".join(route))
    assert "Are you ready?" in told(play.do(f"~{last}"))
    play.do("yes")
    assert play.outcome.winners == (0,)


def test_going_to_a_far_room_walks_there_and_is_told_in_one_line():
    play = walked("e, w, n, n, go back to the shed, take broom")
    assert (play.state.moves, carried(play)) == (7, ["broom"])
    play.do("go to the loft")
    assert play.text.startswith("Ann went north to the Loft.")


def test_only_an_item_that_opens_has_a_button_for_it():
    play = gullrock("w, n, take jar, s, e, take all")
    assert "Open jam jar" in labels(play.do("x jar").private_reply)
    assert "Open flytrap gum" not in labels(walked("take gum", baited()).do("x gum").private_reply)
