"""The one public message of a match, in each of its phases."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bot.play.engine import Engine
from bot.play.loaded_game import LoadedGame
from bot.play.match import rules
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase
from bot.play.times import idle_at, relative_time
from bot.screens.buttons import action_button, match_button, table_button, with_buttons
from bot.screens.game_board import step_buttons, turn_lines
from bot.screens.match import lanes, stage, totals
from bot.screens.match.card import ends, how_far, round_heading, round_view
from bot.screens.match.challenge import challenge_post
from bot.screens.match.lobby import lobby
from bot.screens.match.names import ACCENT, match_title, players, title_of, with_short_names
from bot.screens.match.podium import podium
from bot.screens.match.story import story
from games.core import Button, Message, Picture, Screen, Seat, Style, Text, TextList

Loaded = TypeVar("Loaded", LoadedGame, LoadedMatch)


def match_board(engine: Engine, loaded: LoadedMatch, news: Message | None = None) -> Screen:
    loaded = _with_short_names(loaded)
    screen = challenge_post(loaded) if loaded.session.challenge else _in_phase(engine, loaded)
    return replace(screen, lines=[*filter(None, [news]), *screen.lines], accent=screen.accent or ACCENT)


def _with_short_names(loaded: Loaded) -> Loaded:
    loaded = copy(loaded)
    loaded.change(table=with_short_names(loaded.table))
    return loaded


def _in_phase(engine: Engine, loaded: LoadedMatch) -> Screen:
    match loaded.match.phase:
        case Phase.LOBBY:
            return lobby(loaded, engine.games)
        case Phase.WAITING:
            return _waiting(loaded)
        case Phase.PLAYING:
            return (_hosted_game if loaded.match.hosted else _party if loaded.child else _race)(loaded)
        case Phase.BETWEEN | Phase.FINALE if loaded.last_game:
            return _reveal(loaded, loaded.last_game)
    told = story(loaded, engine.matches.cards(loaded.session, loaded.place)) if loaded.match.scores else []
    return podium(loaded, told) if loaded.match.phase is Phase.OVER else _between(loaded, told)


def _waiting(loaded: LoadedMatch) -> Screen:
    table, name, status = loaded.table, match_title(loaded.match), how_far(loaded)
    due = loaded.awaited_seats()
    ready = [seat for seat in table.seats if seat not in due]
    return Screen(
        lines=[Text("match-heading", round=status, game=name), Text("match-give-secret")],
        picture=Picture(
            Text("match-lobby-alt", count=len(table.seats)), partial(stage.lobby, name, status, table, ready)
        ),
        notes=[Text("match-waiting-for", players=_hosts(loaded, due), ends=ends(loaded))],
        rows=[[match_button(loaded.session, "secret"), *_late_join(loaded), table_button(loaded.session)]],
    )


def _late_join(loaded: LoadedMatch) -> list[Button]:
    can_join = not loaded.table.closed or loaded.away
    return [replace(action_button(loaded.session, "join"), style=Style.PLAIN)] if can_join else []


def _hosts(loaded: LoadedMatch, seats: Sequence[Seat]) -> Message:
    """In a match of several games, each with the game that they are to host."""
    if len(loaded.games) == 1:
        return players(loaded.table, seats)
    games = {seat: Text(f"{rules.game_to_host(loaded.match, seat)}-name") for seat in seats}
    return TextList(tuple(Text("match-host-of", who=loaded.table.who(seat), game=game) for seat, game in games.items()))


def _secret_wanted(loaded: LoadedMatch) -> tuple[list[Message], list[Button]]:
    """A line and a button, if anyone could give their secret ahead."""
    owing = [seat for seat in loaded.table.seats if rules.owes_secret(loaded.match, seat)]
    if not owing:
        return [], []
    button = match_button(loaded.session, "secret", Style.PLAIN)
    return [Text("match-secrets-wanted", players=_hosts(loaded, owing))], [button]


def _hosted_game(loaded: LoadedMatch) -> Screen:
    game = loaded.child
    if game is None:  # its row could not be read
        return Screen([Text("game-damaged")], rows=[[table_button(loaded.session)]])
    view = round_view(game)
    wanted, buttons = _secret_wanted(loaded)
    notes = [*view.notes, *turn_lines(game), *wanted]
    if len(game.table.seats) == 1:  # so nobody can take the turn instead
        notes.append(Text("match-host-can-claim", opens=relative_time(idle_at(game.session, game.place.settings))))
    screen = replace(view, lines=[round_heading(loaded), *view.lines], notes=notes)
    return with_buttons(screen, [table_button(loaded.session), *buttons])


def _party(loaded: LoadedMatch) -> Screen:
    assert loaded.child
    game = _with_short_names(loaded.child)
    view = round_view(game)
    screen = replace(
        view,
        lines=[_party_heading(loaded, game), *view.lines],
        notes=[*view.notes, *turn_lines(game), *totals.who_is_with_whom(loaded)],
    )
    return with_buttons(screen, [*step_buttons(game, loaded.session), table_button(loaded.session)])


def _reveal(loaded: LoadedMatch, game: LoadedGame) -> Screen:
    """A party round's last picture stays on the board until the next round begins."""
    session = loaded.session
    view = round_view(_with_short_names(game))
    heading = _party_heading(loaded, game)
    notes: list[Message]
    if loaded.match.phase is Phase.FINALE:
        podium = replace(match_button(session, "next"), label=Text("match-button.podium"))
        notes, buttons = [Text("match-podium-next", ends=ends(loaded))], [podium]
    else:
        notes = [*totals.in_short(loaded), *_press_next(loaded)]
        buttons = [match_button(session, "next"), *_late_join(loaded)]
    return replace(
        view, lines=[heading, *view.lines], notes=[*view.notes, *notes], rows=[[*buttons, table_button(session)]]
    )


def _party_heading(loaded: LoadedMatch, game: LoadedGame) -> Message:
    parts = [how_far(loaded), title_of(game.game.name), *[Text("match-double")] * (game.table.multiplier > 1)]
    return Text("small", text=TextList(tuple(parts), " · "))


def _press_next(loaded: LoadedMatch) -> list[Message]:
    away = [Text("match-away", players=players(loaded.table, loaded.away))] if loaded.away else []
    if not loaded.match.is_night:
        return [*away, Text("match-press-next")]
    key = "match-up-next.double" if rules.multiplier(loaded.upcoming) > 1 else "match-up-next"
    game = rules.current_game(loaded.upcoming)
    return [*away, Text(key, game=title_of(game), about=Text(f"{game}-about"))]


def _race(loaded: LoadedMatch) -> Screen:
    table = loaded.table
    runs = loaded.latest.runs
    groups: dict[str, list[Seat]] = {"solved": [], "out": [], "playing": [], "not-started": []}
    for seat in table.seats:
        run = runs.get(seat)
        group = "not-started" if run is None else "solved" if run.solved else "out" if run.finished else "playing"
        groups[group].append(seat)
    ahead = sorted(runs.keys() & set(table.seats), key=lambda seat: -runs[seat].progress.done)
    name = title_of(loaded.latest.puzzle.game)
    alt = Text("match-track-alt", players=players(table, ahead)) if ahead else Text("match-track-empty-alt")
    return Screen(
        lines=[
            round_heading(loaded),
            Text("match-press-play.closed" if table.closed else "match-press-play", ends=ends(loaded)),
        ],
        picture=Picture(alt, partial(lanes.track, name, how_far(loaded), table, runs)),
        notes=[
            *(Text(f"match-racers.{group}", players=players(table, seats)) for group, seats in groups.items() if seats),
            *totals.who_is_with_whom(loaded),
        ],
        rows=[[match_button(loaded.session, "play", Style.GOOD), table_button(loaded.session)]],
    )


def _between(loaded: LoadedMatch, told: list[Message]) -> Screen:
    session = loaded.session
    draw = partial(lanes.scoreboard, Text("match-scores"), how_far(loaded), totals.bars(loaded))
    wanted, buttons = _secret_wanted(loaded)
    return Screen(
        lines=[round_heading(loaded), *told],
        picture=Picture(Text("match-scores-alt"), draw),
        notes=[*totals.in_full(loaded), *_press_next(loaded), *wanted],
        rows=[[match_button(session, "next"), *buttons, *_late_join(loaded), table_button(session)]],
    )
