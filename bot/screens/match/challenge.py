"""A challenge's post: the table of all who have tried the secret."""

from collections.abc import Iterator
from functools import partial

from bot.play.match import rules
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase
from bot.screens.buttons import ALL_GAMES, match_button
from bot.screens.match import lanes
from bot.screens.match.card import ends
from bot.screens.match.names import player, title_of
from bot.screens.match.story import result, the_answer
from games.core import Message, Picture, Screen, Style, Text


def challenge_post(loaded: LoadedMatch) -> Screen:
    session, table = loaded.session, loaded.table
    name = title_of(loaded.latest.puzzle.game)
    if loaded.match.phase is Phase.OVER:
        lines = [Text("challenge-over", who=table.who(0), game=name), *the_answer(loaded)]
        button = ALL_GAMES
    else:
        lines = [Text("challenge-title", who=table.who(0), game=name), Text("challenge-how", ends=ends(loaded))]
        button = match_button(session, "play", Style.GOOD)
    draw = partial(lanes.track, name, Text("challenge-name"), table, loaded.latest.runs)
    return Screen(lines, Picture(Text("challenge-alt"), draw), list(_table(loaded)), rows=[[button]])


def _table(loaded: LoadedMatch) -> Iterator[Message]:
    runs = loaded.latest.runs
    high_score_wins = loaded.rules_of(loaded.latest.puzzle.game).high_score_wins
    for seat in dict.fromkeys([*rules.race_order(runs, high_score_wins=high_score_wins), *runs]):
        run = runs[seat]
        is_playing = not run.finished and loaded.match.phase is Phase.PLAYING
        told = result(loaded, run) if run.solved else Text("challenge-playing" if is_playing else "challenge-unsolved")
        yield Text("match-total", who=player(loaded.table, seat), points=told)
