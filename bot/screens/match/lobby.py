"""A match's lobby: who is in, and menus for what they will play."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id
from bot.play.match.loaded import LoadedMatch
from bot.play.match.options import HOSTED, RACE, TEAMS, on_offer
from bot.play.match.rules import MOST_ROUNDS
from bot.play.start import GameProvider
from bot.play.times import duration, relative_time
from bot.screens.buttons import action_button, match_button, table_button
from bot.screens.match import stage
from bot.screens.match.names import match_title, player, title_of
from bot.screens.table_panel import match_rules
from games.core import Button, Menu, Message, Picture, Screen, Style, Text, TextList

LOBBY_OPTIONS = ("game", "list", "rounds", "teams")


def lobby(loaded: LoadedMatch, providers: Mapping[str, GameProvider]) -> Screen:
    match, session, table = loaded.match, loaded.session, loaded.table
    name = match_title(match)
    rounds = Text("match-rounds", count=match.rounds)
    everyone = TextList(tuple(player(table, seat) for seat in table.seats), " · ")
    begin = replace(match_button(session, "begin"), enabled=len(table.seats) >= loaded.fewest)
    secret = [match_button(session, "secret", Style.PLAIN)] if match.hosted else []
    buttons = [action_button(session, "join"), action_button(session, "leave"), begin, *secret, table_button(session)]
    return Screen(
        lines=[Text("match-title", game=name), TextList(tuple(_facts(loaded)), " · "), match_rules(loaded)],
        picture=Picture(
            Text("match-lobby-alt", count=len(table.seats)), partial(stage.lobby, name, rounds, table, None)
        ),
        notes=[*_prompt(loaded), *([everyone] if table.seats else [])],
        rows=[*_menus(loaded, providers), buttons],
    )


def _facts(loaded: LoadedMatch) -> Iterator[Message]:
    match, options = loaded.match, loaded.session.options
    if match.is_night:
        yield TextList(tuple(_part(game, len(list(rounds))) for game, rounds in groupby(match.games)), " → ")
    else:
        yield from [] if loaded.is_party else [Text("mode-hosted" if match.hosted else "mode-race")]
        yield Text("match-rounds", count=match.rounds)
    if match.teams:
        yield Text("match-teams", count=match.teams)
    if "difficulty" in options:
        yield Text(f"difficulty-{options['difficulty']}")
    if loaded.session.slow:
        yield Text("pace-slow")
    elif options.get("seconds", "").isdecimal():
        yield duration(int(options["seconds"]))


def _part(game: str, rounds: int) -> Message:
    return TextList((title_of(game), f"×{rounds}"), " ") if rounds > 1 else title_of(game)


def _prompt(loaded: LoadedMatch) -> Iterator[Message]:
    session, table = loaded.session, loaded.table
    if len(table.seats) < loaded.fewest:
        yield Text("match-lobby-join", fewest=loaded.fewest)
    elif loaded.match.is_scheduled:
        yield Text("match-lobby-anyone")
    elif session.seat_of(session.starter) is None:
        yield Text("match-lobby-moderator", who=table.who(table.seats[0]))
    else:
        yield Text("match-lobby-ready", who=table.who(session.seat_of(session.leader) or 0))
    if session.ends_at:
        yield Text("match-lobby-closes", ends=relative_time(session.ends_at))
    elif len(table.seats) == 1:
        yield Text("match-lobby-alone")


def _menus(loaded: LoadedMatch, providers: Mapping[str, GameProvider]) -> Iterator[Menu]:
    match, session = loaded.match, loaded.session

    def menu(option: str, current: Message, labels: Mapping[str, Message]) -> Menu:
        choices = [
            Button(label, custom_id(Route.MATCH, session.id, 0, f"set {option}={value}"))
            for value, label in labels.items()
        ]
        return Menu(Text(f"match-menu-of.{option}", value=current), choices)

    if games := on_offer(providers, HOSTED if match.hosted else RACE, loaded.place):
        yield menu("game", match_title(match), {name: title_of(name) for name in games})
    if match.lists:
        lists: dict[str, Message] = {"": Text("match-any-list"), **match.lists}
        yield menu("list", lists.get(session.options.get("list", ""), lists[""]), lists)
    key = "match-parts" if match.is_night else "match-rounds"
    parts = session.options.get("rounds") if match.is_night else str(match.rounds)
    counts = {str(count): Text(key, count=count) for count in range(1, MOST_ROUNDS + 1)}
    yield menu("rounds", counts.get(parts or "", Text("match-whole-night")), counts)
    if not match.hosted:
        teams = {"": Text("match-no-teams")} | {str(count): Text("match-teams", count=count) for count in TEAMS}
        yield menu("teams", teams[str(match.teams or "")], teams)
