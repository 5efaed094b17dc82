"""Game night, teams, and the lobby's menus."""

import re

import pytest

from bot.play.match.rules import MOST_RACERS
from bot.screens.match.names import MASCOTS
from bot.screens.match.totals import bars
from games.core.drawing.assets import has_sprite
from games.core.table import piece
from tests.support.matches import answer, begin, forget, loaded_match, party_state, race, totals


@pytest.fixture
def four(server, ann, bob):
    return ann, bob, server.member("Cy"), server.member("Dee")


async def play_round(people):
    """The first of them does best. Returns the game's name."""
    first, board = people[0], people[0].board
    name = re.search(r"Round \d+ of \d+ · (\w+)", board.text)[1]
    if name == "Hangman":
        for misses, person in enumerate(people):
            await race(person, misses)
    elif name == "Mastermind":
        code = await answer(first)
        for seconds, person in enumerate(people):
            await person.press("Play")
            await first.server.wait(seconds)
            await person.slash("mastermind guess", code=code)
    elif name == "Quiz":
        for _ in range(5):
            letter = (await party_state(first)).question.right_letter
            for person in people:
                await person.press(letter)
            await first.server.wait(6)
    else:
        for person in people:
            await person.dm(f"lie {person.id}")
        state = await party_state(first)
        for seat, person in enumerate(people):
            if seat != state.subject:
                await person.press(str(state.truth_index + 1))
    await first.server.wait(3)
    return name


async def play_night(people):
    played = [await play_round(people)]
    while "Next round" in people[0].board.buttons:
        await people[-1].press("Next round")
        played.append(await play_round(people))
    return played


async def test_three_presses_lead_from_play_to_a_night_with_one_total(four, server, ann):
    await ann.press("Game night", await ann.press("Start a match", await ann.slash("play")))
    for person in four[1:]:
        await person.press("Join")
    assert "Hangman → Quiz → Bluff ×2 → Mastermind → Quiz" in ann.board.text
    await ann.press("Begin")
    assert await play_night(four) == ["Hangman", "Quiz", "Bluff", "Bluff", "Mastermind", "Quiz"]
    assert totals(ann.board) == [("Ann", 5 + 10 + 4 + 5 + 20), ("Bob", 3 + 5 + 2 + 3 + 10), ("Cy", 23), ("Dee", 21)]
    assert "rating" not in ann.board.text
    assert re.search(r"Hangman · Quiz · Bluff · Mastermind\nAnn: 1\d{3}\? \(\+", (await ann.press("Ratings")).text)
    assert re.search("(?s)Matches.*Ann · 44 points", (await ann.slash("leaderboard")).text)


async def test_two_players_get_a_quiz_in_place_of_bluff(ann, bob):
    await begin(ann, bob, game="night", rounds=4)
    assert await play_night((ann, bob)) == ["Hangman", "Quiz", "Quiz", "Quiz"]


@pytest.mark.parametrize(
    ("rounds", "off", "playlist"),
    [
        (2, None, "Hangman → Quiz"),
        (6, None, "Hangman → Quiz → Bluff ×2 → Mastermind → Hangman → Quiz"),
        (None, "Quiz", "Hangman → Bluff ×2 → Mastermind"),
    ],
)
async def test_the_playlist_is_cut_or_repeated_and_leaves_out_games_that_are_off(ann, admin, rounds, off, playlist):
    if off:
        await admin.slash("settings game", game=off, on=False)
    await ann.slash("match start", game="night", **({"rounds": rounds} if rounds else {}))
    assert f"\n{playlist}\n" in ann.board.text


async def test_a_list_is_for_the_games_that_it_fits(ann, bob):
    await begin(ann, bob, game="night", list="Odd words")
    assert "Hangman" in ann.board.text


async def test_the_starter_changes_the_match_from_its_lobby(four, ann, bob):
    await ann.slash("match start")
    await bob.press("Join")
    assert "Only whoever started" in (await bob.choose("Quiz")).text
    for choice in ("Quiz", "Space", "1 round", "3 teams"):
        await ann.choose(choice)
    assert "Begin" not in ann.board.buttons
    await ann.choose("2 teams")
    assert "1 round · 2 teams" in ann.board.text
    await ann.press("Begin")
    assert (await party_state(ann)).question.category == "space"
    assert "Round 1 of 1" in ann.board.text


async def test_teams_are_even_score_their_mean_and_are_rated_together(four, server, ann, bob):
    await begin(*four, rounds=1)
    await play_round(four)
    await begin(*four, rounds=1, teams=2)
    await play_round(four)
    assert "Team Fox wins the match" in ann.board.text
    assert "Team Fox: 3 points · Ann and Dee" in ann.board.text
    assert "Team Owl: 2.5 points · Bob and Cy" in ann.board.text
    assert re.findall(r"(\w+): \d+\? \(\+", (await ann.press("Ratings")).text) == ["Ann", "Dee"]


async def test_a_latecomer_joins_the_smallest_team_and_a_leavers_points_stay_in_its_mean(four, server, ann, bob):
    await begin(*four, rounds=2, teams=2)
    await play_round(four)
    await ann.slash("game leave")
    eve = server.member("Eve")
    await eve.press("Join")
    await bob.press("Next round")
    await play_round((eve, *four[1:]))
    assert "Team Fox: 4 points · Dee and Eve" in bob.board.text  # of Ann's 5, Dee's 2 and Eve's 5
    assert totals(bob.board)[-1] == ("Ann", 5)


async def test_fooling_a_teammate_scores_nothing(four, server, ann, bob):
    await begin(*four, game="bluff", rounds=2, teams=2)
    for person in four:
        await person.dm(f"lie {person.id}")
    anns = next(n for n, choice in enumerate((await party_state(ann)).choices, start=1) if choice.authors == (0,))
    for person in four[1:]:
        await person.press(str(anns))
    await server.wait(45)
    assert ("Ann", 2) in totals(ann.board)


async def test_there_are_no_teams_when_taking_turns_to_host(ann):
    assert "no teams" in (await ann.slash("match start", mode="hosted", teams=2)).text


async def test_the_starter_can_remove_someone_from_the_lobby_or_who_let_a_round_pass(four, server, ann, bob):
    await ann.slash("match start")
    for person in four[1:]:
        await person.press("Join")
    await ann.choose("Remove Dee", await ann.press("Table"))
    await ann.press("Begin")
    assert not (await ann.press("Table")).menus
    await race(ann)
    await race(bob)
    await server.wait(31)
    assert [option["label"] for option in (await ann.press("Table")).menus[0]["options"]] == ["Remove Cy"]


async def test_help_fits_one_phone_screen(ann):
    assert len((await ann.slash("help")).text) < 450


async def test_a_latecomer_cannot_sink_a_team_by_joining_it(four, server, ann):
    await begin(*four, rounds=1, teams=2)
    await server.member("Eve").press("Play")
    await play_round(four)
    await server.wait(31)
    assert sorted(re.findall(r"Team \w+: ([\d.]+) points", ann.board.text)) == ["2.5", "3"]


async def test_the_last_round_is_double_whichever_game_it_is(ann, bob, admin):
    await admin.slash("settings game", game="quiz", on=False)
    await begin(ann, bob, game="night", rounds=1)
    assert await play_round((ann, bob)) == "Mastermind"
    assert totals(ann.board) == [("Ann", 10), ("Bob", 6)]


@pytest.mark.parametrize(
    ("command", "options"), [("game leave", {}), ("game show", {}), ("hangman guess", {"text": "e"})]
)
async def test_a_command_during_a_pause_offers_to_resume(ann, bob, command, options):
    await begin(ann, bob)
    await ann.slash("game stop")
    await bob.press("Resume", await bob.slash(command, **options))
    assert "Play" in ann.board.buttons


async def test_the_scoreboard_of_a_team_match_has_a_bar_for_each_team(four, ann):
    await begin(*four, rounds=3, teams=2)
    await play_round(four)
    await ann.press("Next round")
    await play_round(four)
    assert [(bar.emoji, bar.points, bar.gain) for bar in bars(await loaded_match(ann))] == [
        ("🦊", 6, 3),
        ("🦉", 5, 2.5),
    ]


async def test_a_round_names_the_teams(four, ann):
    await begin(*four, teams=2)
    assert "Team Fox: Ann and Dee" in ann.board.text


async def test_a_forgotten_player_is_someone_in_the_standings(four, ann):
    await begin(*four)
    await play_round(four)
    await forget(four[1])
    assert ("Someone", 3) in totals(ann.board)


async def test_a_list_names_its_last_player_rather_than_say_one_more(four, server, ann):
    await begin(*four, server.member("Eve"), server.member("Fay"), game="quiz")
    assert "Eve and Fay" in ann.board.text


@pytest.mark.parametrize("leavers", [("Bob",), ("Bob", "Cy"), ("Dee",)])
async def test_leaving_a_team_softens_nobodys_loss(four, server, ann, leavers):
    people = dict(zip(("Ann", "Bob", "Cy", "Dee"), four, strict=True))
    await begin(*four, rounds=2, teams=2)
    await play_round(four)
    for name in leavers:
        await people.pop(name).slash("game leave")
    if "Next round" in ann.board.buttons:
        await ann.press("Next round")
        await play_round(list(people.values()))
    changes = dict(re.findall(r"(\w+): \d+\? \((.\d+)\)", (await ann.press("Ratings")).text))
    assert changes == {"Ann": "+63", "Bob": "-63", "Cy": "-63", "Dee": "-63" if "Dee" in leavers else "+63"}


async def test_a_team_that_has_left_is_listed_last(four, ann, bob):
    await begin(*four, rounds=2, teams=2)
    await play_round(four)
    for person in (ann, four[3]):
        await person.slash("game leave")
    assert "Team Owl: 2.5 points · Bob and Cy\n🟧 Team Fox: 3 points · left" in bob.board.text


def test_every_player_has_a_piece_of_their_own_that_is_no_teams_mascot():
    pieces = set(filter(has_sprite, map(piece, range(MOST_RACERS))))
    assert len(pieces - set(MASCOTS)) == MOST_RACERS
