"""The adventure as players meet it. The numbered tests are the requirements that docs/requirements.md lists."""

import io
import re

import pytest
from PIL import Image, ImageChops

from games.adventure import generator, loading
from games.adventure.rules import WRITTEN
from games.core.drawing import Card
from tests.games.adventure.places import MILL, SQUANDERED, steps, walkthrough
from tests.support.rules import caller
from tests.support.scores import entries, record, result

WAYS = {"North": "South", "East": "West", "South": "North", "West": "East"}


async def do(player, route):
    """Type each command of a route, and return the last answer."""
    for command in steps(route):
        reply = await player.slash("adventure do", command=command)
    return reply


async def started(player, route="", **options):
    await player.slash("adventure start", **options)
    if route:
        await do(player, route)
    return player.board


async def add_world(admin, text=MILL, **options):
    return await admin.slash("settings add-world", file=("mill.toml", text.encode()), **options)


@pytest.fixture
def drawn(monkeypatch):
    """Every picture that is sent, in order."""
    pictures, encode = [], Card.png
    monkeypatch.setattr(Card, "png", lambda card: pictures.append(encode(card)) or pictures[-1])
    return pictures


@pytest.mark.parametrize("world", [*WRITTEN, "Random"])
async def test_1_at_least_twelve_rooms_are_joined_by_compass_exits(ann, world):
    board = await started(ann, world=world)
    assert int(re.search(r"explore (\d+) more rooms", board.text)[1]) + 1 >= 15
    way = next(way for way in WAYS if way in board.buttons)
    await ann.press(way)
    assert WAYS[way] in ann.board.buttons


@pytest.mark.parametrize("name", WRITTEN)
def test_2_each_room_is_of_one_of_four_kinds(name):
    world = loading.written(name)
    kinds = [(bool(r.items + r.hidden), bool(r.enemy), n == world.endpoint) for n, r in enumerate(world.rooms)]
    assert set(kinds) == {(True, False, False), (False, True, False), (False, False, True), (False, False, False)}


async def test_3_at_least_three_rooms_are_locked_until_a_player_has_their_key(ann):
    assert all(sum(room.key is not None for room in loading.written(name).rooms) >= 3 for name in WRITTEN)
    board = await started(ann, "n")
    assert "North: 🔒 needs the rusty key" in board.text
    assert "You need the rusty key" in (await do(ann, "n")).text
    await do(ann, "e, say 131, w, put biscuit on table")
    await ann.press("North")
    assert "went north to the Front Hall" in ann.board.text


async def test_4_at_least_six_rooms_hold_keys_swords_health_packs_and_a_spell_that_reveals(ann, admin):
    for world in map(loading.written, WRITTEN):
        assert sum(bool(room.items + room.hidden) for room in world.rooms) >= 6
        assert {item.kind for item in world.items} >= {"key", "weapon", "spell", "health"}
    await add_world(admin)
    board = await started(ann, "e, take spell, w, n, n, punch, e", world="mill")
    assert "The air shimmers" in board.text and "iron key" not in board.text
    await ann.choose("Use finding spell")
    assert "To take: 🍞 last loaf and 🔑 iron key." in ann.board.text


@pytest.mark.parametrize(("weapon", "cost"), [("bare hands", 30), ("sink plunger", 18), ("boat hook", 12)])
async def test_5_a_move_costs_one_health_and_a_fight_depends_on_the_enemy_and_the_weapon(ann, weapon, cost):
    assert "Health 100" in (await started(ann)).text
    await do(ann, "take hook, w, n, take plunger, s, e, e, e")
    assert "Health 94" in ann.board.text
    assert "18 with the sink plunger, 21 with the boat hook, 30 with bare hands" in ann.board.text
    await do(ann, f"attack with {weapon}")
    assert f"Health {94 - cost}" in ann.board.text


async def test_6_a_player_falls_at_no_health_and_the_game_is_lost_with_the_last(ann, bob, admin):
    await add_world(admin, MILL.replace("strength = 30", "strength = 100"))
    await started(ann, "n, n", world="mill")
    await bob.slash("game join")
    assert "you would fall" in (await ann.press("Attack")).messages[-1].menus[0]["options"][0]["label"]
    await do(ann, "punch")
    assert "Ann has fallen!" in ann.board.text and "Ann: Health 0" in ann.board.text
    await do(bob, ", ".join(["n, s"] * 50))
    assert "The quest is lost" in bob.board.text
    assert bob.board.buttons == ["Play again"]


async def test_7_only_what_is_in_ones_own_backpack_can_be_used_and_use_removes_it(ann, bob):
    await started(ann)
    assert "Take the 🪝 boat hook first" in (await do(ann, "use hook")).text
    await do(ann, "take hook")
    assert "Ann has the 🪝 boat hook" in (await do(bob, "use hook")).text
    await do(ann, "e, e, use hook")
    assert "Nothing but crumbs" in (await ann.press("Backpack")).text


async def test_8_what_is_put_down_stays_where_it_was_put(server, ann):
    await started(ann, "take hook, n, drop hook, s")
    assert "boat hook" not in ann.board.text
    await server.restart()
    await ann.press("North")
    assert "To take: 🪝 boat hook." in ann.board.text


async def test_9_a_thing_can_be_examined_before_it_is_taken(ann):
    await started(ann)
    card = await ann.choose("Examine boat hook")
    assert card.private and "brass beak" in card.text and "Saves 9 health" in card.text
    await ann.press("Take boat hook", on=card)
    assert [board.text.split("\n")[0] for board in ann.sees] == ["Ann took the 🪝 boat hook."]


async def test_10_the_backpack_can_be_reviewed_privately_out_of_turn(ann, bob):
    await started(ann, "take all")
    await bob.slash("game join")
    await ann.press("North")
    for reply in (await ann.press("Backpack", on=await ann.press("More")), await do(ann, "i")):
        assert reply.private and "soggy letter" in reply.text and "boat hook" in reply.text


async def test_11_spells_weapons_and_health_packs_are_used(ann, admin):
    await add_world(admin)
    await started(ann, "e, take all, w, n, n", world="mill")
    await ann.choose("Attack with broom (−10 health)", on=await ann.press("Use"))
    await do(ann, "e, take loaf")
    await ann.choose("Use last loaf (+15 health)", on=await ann.press("Use"))
    assert "Health 100" in ann.board.text
    await ann.press("Use finding spell", on=await ann.press("Use"))
    assert "out of thin air came the 🔑 iron key" in ann.board.text


async def test_12_a_win_needs_every_room_every_enemy_and_the_endpoint(ann, admin):
    await add_world(admin, MILL.replace('key = "iron key"', ""))
    board = await started(ann, "n, w", world="mill")
    assert "To win: explore 3 more rooms, defeat 1 enemy and reach the Wheel House." in board.text
    await do(ann, "e, s, e, w, n, n, punch, e")
    assert "To win: reach the Wheel House." in ann.board.text
    await do(ann, "w, s, w")
    assert "Ann wins in 13 moves!" in ann.board.text


async def test_12_the_board_says_when_a_win_has_become_impossible(ann):
    assert "A win has become impossible" in (await started(ann, SQUANDERED, world="wintermarch")).text
    await ann.press("End the story", on=await ann.press("Give up"))
    assert ann.board.buttons == ["Play again"]


async def test_13_back_retraces_ones_own_trail(ann, bob):
    await started(ann, "w, n, e")
    await do(bob, "e")
    await bob.slash("game leave")
    for room in ("Walled Garden", "Boat Shed", "Jetty"):
        await ann.press("Back")
        assert ann.board.text.startswith(f"Ann went back to the {room}.")
    assert "Back" not in ann.board.buttons


async def test_14_the_map_grows_as_rooms_are_explored(ann, drawn):
    await started(ann)
    assert (await ann.press("Map")).alt.endswith("Explored so far: Jetty.")
    first = drawn[-1]
    await ann.press("North")
    chart = await ann.press("Map")
    assert chart.private and chart.alt.endswith("Explored so far: Jetty and Windy Yard.")
    assert drawn[-1] != first


async def test_15_a_button_is_active_only_when_its_command_is_allowed(ann, bob):
    always = {"Backpack", "Map", "Type", "More", "Table"}
    more = {"Hint", "Look", "Backpack", "Map", "Story", "Help"}
    assert set((await started(ann)).buttons) == {"North", "East", "West", "Take", "Examine", *always}
    assert set((await ann.press("More")).buttons) == more
    await do(ann, "take all, e, e")
    assert set(ann.board.buttons) == {"West", "Back", "Use", "Attack", "Examine", "Talk", *always}
    assert set((await ann.press("More")).buttons) == {"Drop", "Give", "Undo", *more}
    for label in ("North", "East", "South", "Take", "Follow", "Pass"):
        assert (await do(ann, label)).refused
    await do(ann, "back, back")
    await bob.slash("game join")
    assert {"Give", "Pass", "Follow"} <= set((await ann.press("More")).buttons)


async def test_type_opens_a_form_for_a_command(ann):
    await started(ann)
    await ann.fill(await ann.press("Type"), "take all then go north")
    assert "Ann went north to the Windy Yard" in ann.board.text
    assert (await ann.fill(await ann.press("Type"), "dance")).refused


async def test_undo_asks_before_it_unranks_and_outlives_a_restart(server, ann):
    await started(ann, "take all, e, e, punch")
    await server.restart()
    question = await ann.press("Undo", on=await ann.press("More"))
    assert "off the leaderboard" in question.text
    await ann.press("Undo", on=question)
    assert "Health 98" in ann.board.text and "unranked: a move was undone" in ann.board.text


async def test_a_channel_does_not_soon_meet_a_random_worlds_story_or_puzzles_again(ann):
    met = []
    for _ in range(3):
        board = await started(ann, world="Random")
        met += set(generator.parts_of(re.search(r"seed `(\w+)`", board.text)[1]))
        await ann.slash("game stop")
    assert len(met) == len(set(met))


async def test_16_the_picture_shows_doors_locks_items_the_enemy_and_the_players(ann, bob, drawn):
    await started(ann, "e, e")
    assert ann.board.alt == (
        "Sea Cave, with Ann in it. Doors: North and West. Things on the floor: 0. The giant crab bars the way."
    )

    async def changes(player, route, area):
        """Each picture has a palette of its own, so colours may shift a little."""
        before = Image.open(io.BytesIO(drawn[-1])).convert("L").crop(area)
        await (do(player, route) if route else player.slash("game join"))
        after = Image.open(io.BytesIO(drawn[-1])).convert("L").crop(area)
        return ImageChops.difference(before, after).getextrema()[1] > 64

    enemy, north_door = (400, 160, 530, 290), (300, 156, 340, 224)
    floor, players = (380, 296, 600, 352), (120, 274, 180, 324)
    assert await changes(ann, "punch", enemy)
    await do(ann, "n")
    assert await changes(ann, "take sovereign", floor)
    assert not await changes(ann, "take cocoa", north_door)
    await do(ann, "s, w, w, n, e, say 131, w, put biscuit on table")
    assert await changes(ann, "unlock door", north_door)
    await do(ann, "s")
    assert await changes(bob, "", players)


async def test_17_players_take_turns_give_things_and_revive_the_fallen(ann, bob, admin):
    await add_world(admin, MILL.replace("strength = 30", "strength = 100"))
    await started(ann, "n, n", world="mill")
    await bob.slash("game join")
    assert "It is Ann's turn" in (await bob.press("Pass", on=await bob.press("More"))).text
    await do(ann, "punch")
    await do(bob, "e, take all, w, n, n, e, take loaf, w")
    await bob.choose("Revive Ann with last loaf (+20)", on=await bob.press("Use"))
    await bob.press("Give broom", on=await bob.press("Give", on=await bob.press("More")))
    assert "Ann: Health 20 · Loft · Backpack 🧹\n❤️ Bob: Health 94 · Loft · Backpack ✨" in bob.board.text
    await bob.press("Pass", on=await bob.press("More"))
    assert "Ann to move" in bob.board.text


BY_BUTTONS = """
Take > Take all | East | South | Talk > Answer… > =anchor | North | East | Attack > Attack with boat hook | North
Take > Take all | South | West | West | West | North | Take > Take all | East | East
Examine > Examine sea chest > Answer… > =131 | West | Use > Use ship's biscuit > Use ship's biscuit on tea table
North | West | Attack > Attack with sink plunger | West | Take > Take all | East | East | South | South | East | South
Examine > Examine pool > Use jam jar on pool | North | West | North | North | East | Talk > Answer… > =Marigold
Attack > Attack with cutlass | East | Use > Use jar of moonlight | Take > Take all | West | West | North | East
Take > Take all | Examine > Examine cat > Use cardboard box on cat | West | South | South | East
Examine > Examine iron wheel > Use tin of sardines on iron wheel | Examine > Examine iron wheel > Push or pull
Talk > Use postcard on cockerel | West | North | North | West | Take | East | North | Attack > Attack with bellows
East | Talk > Answer… > =3 1 4 | Talk > Use box of matches on Aunt Nell > End the story
"""


async def pick(player, label, on):
    """Press the button with a label, or else choose the menu's entry that begins so."""
    if label in on.buttons:
        return await player.press(label, on=on)
    menus = on.menus if hasattr(on, "menus") else on.messages[-1].menus
    entries = (option["label"] for menu in menus for option in menu["options"])
    return await player.choose(next(entry for entry in entries if entry.startswith(label)), on=on)


async def test_a_party_of_four_wins_the_default_world_by_buttons_alone_and_nobody_passes(server, ann, bob, monkeypatch):
    monkeypatch.setattr(Card, "png", lambda card: b"")
    await started(ann)
    for friend in (bob, server.member("Cy"), server.member("Dee")):
        await friend.slash("game join")
        await friend.press("Follow")
    for line in BY_BUTTONS.strip().split("\n"):
        for presses in line.split(" | "):
            shown = ann.board
            for label in presses.split(" > "):
                shown = await (ann.fill(shown, label[1:]) if label[0] == "=" else pick(ann, label, shown))
    assert "The Seventh Keeper" in ann.board.text and "Ann, Bob, Cy and Dee win" in ann.board.text


async def test_a_partys_board_shows_one_room_in_its_picture_and_its_text(ann, bob):
    await started(ann)
    await bob.slash("game join")
    await ann.press("North")
    assert ann.board.text.startswith("Ann went north to the Windy Yard.\nJetty, as Bob finds it")
    assert ann.board.alt.startswith("Jetty")


async def test_a_solo_win_reaches_the_leaderboard(ann):
    await started(ann, walkthrough("gullrock"))
    assert re.search(r"Ann.*43 moves", (await ann.slash("leaderboard", game="adventure")).text)


async def test_a_score_of_the_first_edition_keeps_its_own_leaderboard(bot, ann, bob):
    await record(bot, result(bob, game="adventure", variant="gullrock", score=33))
    await started(ann, walkthrough("gullrock"))
    table = await ann.slash("leaderboard", game="adventure")
    assert "Bob" not in table.text
    old = await ann.choose("Gullrock Light (first edition)", table)
    assert [entry for _, entry in entries(old)] == ["Bob · 33 moves · average 33"]


async def test_several_things_can_be_taken_from_one_private_choice(ann):
    await started(ann)
    choice = await ann.press("Take")
    await ann.press("Take boat hook", on=choice)
    await ann.press("Take soggy letter", on=choice)
    assert "Backpack 🪝✉️" in ann.board.text


async def test_autocomplete_offers_what_is_possible_now(ann):
    await started(ann)
    assert await ann.suggestions("adventure do", "command", "take") == [
        "Take all", "Take soggy letter", "Take boat hook",
    ]  # fmt: skip
    assert await ann.suggestions("adventure do", "command", "south") == []


async def test_nonsense_gets_a_private_suggestion_and_costs_nothing(ann):
    await started(ann)
    reply = await do(ann, "onrth")
    assert reply.refused and "Health 100" in ann.board.text
    await ann.press("North", on=reply)
    assert "Health 99" in ann.board.text


async def test_a_label_can_be_typed_in_the_language_that_it_is_shown_in(ann):
    await ann.slash("language", language="de")
    await started(ann, "boat hook nehmen, o, ZURUCK")
    assert ann.board.text.startswith("Ann went back to the Jetty.")
    assert "Backpack 🪝" in ann.board.text


async def test_a_random_world_can_be_shared_by_its_seed(server, ann):
    board = await started(ann, world="Random")
    seed = re.search(r"seed (`\w+`)", board.text)[1]
    elsewhere = ann.at(server.guild.create_text_channel("other"))
    assert (await started(elsewhere, seed=seed)).text == board.text


async def test_a_seed_is_refused_for_a_written_world(ann):
    assert "A seed makes a Random world" in (await ann.slash("adventure start", world="gullrock", seed="7")).text


async def test_a_world_of_one_move_is_not_said_to_take_1_moves(admin):
    rooms = '[rooms.a]\nname = "A"\ntext = "A"\nnorth = "b"\n[rooms.b]\nname = "B"\ntext = "B"'
    text = f'name = "Step"\nintro = "In"\nending = "Out"\nstart = "a"\nendpoint = "b"\n{rooms}'
    assert "It can be won in 1 move." in (await add_world(admin, text)).text


async def test_a_servers_own_world_is_its_alone_and_outlives_its_removal_in_a_game(server, ann, admin):
    assert "It can be won in 9 moves" in (await add_world(admin)).text
    assert await ann.suggestions("adventure start", "world", "mill") == ["The Old Mill"]
    assert await server.another().member("Eve").suggestions("adventure start", "world", "mill") == []
    await started(ann, world="the old mill")
    await admin.slash("settings remove-world", name="The Old Mill")
    await do(ann, "e, take all, w, n, n, use broom, e, cast, take all, w, s, w")
    assert "That world has been removed" in (await ann.press("Play again")).text


async def test_a_built_in_world_can_be_picked_beside_a_servers_own_of_its_name(ann, admin):
    await add_world(admin, MILL.replace("The Old Mill", "Wintermarch"))
    assert await ann.suggestions("adventure start", "world", "winter") == ["Wintermarch (this server's)", "Wintermarch"]
    await started(ann, world="wintermarch")
    assert "18 more rooms" in ann.board.text


@pytest.mark.parametrize("name", ["Random", "ZUFALL"])
async def test_a_world_cannot_be_named_random(admin, name):
    assert "Give yours another `name`" in (await add_world(admin, MILL.replace("The Old Mill", name))).text


async def test_an_invalid_world_is_refused_with_the_room_and_the_reason(admin):
    reply = await add_world(admin, MILL.replace('east = "shed"', 'east = "@everyone"'))
    assert reply.text == 'Room `lane`: `east` leads to "@\u200beveryone", and no room has that id.'
    assert await admin.suggestions("adventure start", "world", "mill") == []


async def test_a_game_that_everyone_has_left_can_be_taken_up_by_button(ann, bob):
    await started(ann, "take hook")
    await ann.slash("game leave")
    await bob.choose("Take boat hook")
    assert "Bob: Health 100 · Backpack 🪝" in bob.board.text


@pytest.mark.parametrize(("own", "servers", "way"), [("de", "fr", "east"), ("fr", "de", "west")])
async def test_a_letter_that_two_languages_share_is_read_in_the_players_own(bot, own, servers, way):
    player = caller(language=own, shared_language=servers)
    assert await bot.engine.games["adventure"].typed_action(player, "o") == way


async def test_a_typed_number_answers_a_pressed_question(ann):
    await started(ann)
    await ann.press("Take")
    await do(ann, "2")
    assert "Ann took the" in ann.board.text and "To take: 🪝 boat hook." in ann.board.text


async def test_a_leader_takes_from_a_silent_follower_by_button(ann, bob):
    await started(ann)
    await ann.slash("game join")
    await do(bob, "follow Ann")
    await do(bob, "take hook")
    await do(ann, "e")
    await ann.press("Take boat hook from Bob", on=await ann.press("Take"))
    assert "from Bob's backpack" in ann.board.text
