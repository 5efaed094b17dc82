import re

from bot.store import Result, Standings, results
from games.core import Ranking
from tests.support.hangman import secret_word, win


def entries(reply):
    return re.findall(r"`(\d+)\.` (.*)", reply.text)


async def test_a_leaderboard_has_each_players_best_and_recent_average(server, ann, bob):
    await win(bob, misses=1)
    await win(ann, misses=2)
    await win(ann, misses=1)
    await win(ann, misses=3)
    await win(ann, misses=0, difficulty="hard")
    server.guild.remove_member(bob.actor)
    table = await ann.slash("leaderboard", game="hangman", difficulty="Easy")
    assert entries(table) == [("1", "Bob · 1 miss · average 1"), ("2", "Ann · 1 miss · average 2 ◀")]
    assert entries(await ann.choose("Hard", table)) == [("1", "Ann · 0 misses · average 0 ◀")]


async def test_hosted_and_team_games_are_not_ranked(ann, bob):
    await ann.slash("hangman host")
    await ann.dm("otter")
    await bob.slash("hangman guess", text="otter")
    await ann.slash("hangman start")
    await ann.slash("hangman guess", text="qq")
    await bob.slash("hangman guess", text=await secret_word(bob))
    assert "Nobody is on this" in (await ann.slash("leaderboard", game="Hangman")).text


async def test_two_servers_never_see_each_others_scores(server, ann):
    await win(ann)
    stranger = server.another().member("Eve")
    assert "Ann" not in (await stranger.slash("leaderboard", game="Hangman", difficulty="Easy")).text
    assert "has no results" in (await stranger.slash("stats", player=ann.actor.user)).text


async def test_an_unknown_game_or_level_lists_those_that_exist(ann):
    assert "Hangman" in (await ann.slash("leaderboard", game="chess")).text
    assert "Easy, Medium, Hard" in (await ann.slash("leaderboard", game="hangman", difficulty="extreme")).text
    assert await ann.suggestions("leaderboard", "difficulty", "", game="hangman") == ["Easy", "Medium", "Hard"]


async def test_stats_sum_up_a_players_games(ann, bob):
    await win(ann, misses=2)
    await win(ann, misses=6)
    stats = await bob.slash("stats", player=ann.actor)
    assert stats.private
    assert "Hangman · 2 games · 1 win\n-# Easy: 2 misses" in stats.text
    assert "Games played: 2. Games won: 1." in stats.alt


async def record(bot, *games):
    def add_all(execute):
        for user, won, score in games:
            results.add(execute, Result(1, user, f"P{user}", "g", "v", won, score, True, "", 0))

    await bot.database.transact(add_all)


async def test_the_asker_is_shown_below_the_top_ten(bot):
    await record(bot, *((user, True, user) for user in range(1, 15)))
    table = await Standings(bot.database).table(1, "g", "v", Ranking(("v",)), asker=13)
    assert [(row.rank, row.user) for row in table] == [(n, n) for n in (*range(1, 11), 13)]


async def test_the_average_is_of_the_last_ten_games_and_a_loss_is_no_best(bot):
    await record(bot, (1, False, 0), (1, True, 1), *[(1, True, 5)] * 9, (1, False, 15))
    [row] = await Standings(bot.database).table(1, "g", "v", Ranking(("v",)), asker=1)
    assert (row.best, row.mean, row.played) == (1, 6, 12)


async def test_equal_wins_go_to_whoever_got_there_first(bot):
    await record(bot, *((user, True, None) for user in (1, 2, 3, 2, 1)), (4, False, None))
    table = await Standings(bot.database).table(1, "g", "v", Ranking(("v",), by="wins"), asker=4)
    assert [(row.user, row.wins) for row in table] == [(2, 2), (1, 2), (3, 1)]
