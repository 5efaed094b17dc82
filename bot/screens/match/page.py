"""The page of `/play` that starts a match."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id
from bot.play.match.night import NIGHT
from bot.play.match.options import HOSTED, MODES, RACE, on_offer
from bot.play.place import Place
from bot.play.start import HERE, PACES, THREAD, GameProvider, Preset
from bot.screens.buttons import ALL_GAMES
from bot.screens.match.names import ACCENT, EMOJI, game_key
from bot.screens.menu import option_menus, start_button
from bot.store.session import MATCH
from games.core import Screen, Style, Text, in_rows


def match_page(providers: Mapping[str, GameProvider], place: Place, picked: Mapping[str, str]) -> Screen:
    mode = HOSTED if picked.get("mode") == HOSTED else RACE
    starts = {
        choice: start_button(MATCH, Preset(Text(game_key(choice)), {"game": choice}), picked)
        for choice in on_offer(providers, mode, place)
    }
    night = [[replace(starts.pop(NIGHT), style=Style.GOOD, emoji="🎉")]] if NIGHT in starts else []
    options = {"mode": MODES, "where": [HERE, *[THREAD] * place.can_make_threads], "pace": PACES}
    return Screen(
        lines=[
            Text("menu-game", emoji=EMOJI, game=Text("match-name")),
            Text("match-rules.night" if night else f"match-rules.{mode}"),
            Text("match-pick"),
        ],
        rows=[
            *night,
            *in_rows(list(starts.values()), 3),
            *option_menus(custom_id(Route.MENU, MATCH), options, picked),
            [ALL_GAMES],
        ],
        accent=ACCENT,
    )
