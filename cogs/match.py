"""`/match`."""

from discord import app_commands

from bot.chat.cog import Choices, GroupCog, Interaction, add_where_and_pace, choices, start_options
from bot.chat.errors import SEND_ERRORS
from bot.chat.options import pick_list, suggest
from bot.chat.responder import Responder
from bot.play.custom_ids import Route, parse_fields, parse_id
from bot.play.match.night import NIGHT
from bot.play.match.options import MODES, TEAMS, lists_on_offer, playable
from bot.play.match.rules import MOST_ROUNDS
from bot.play.start import SECONDS, StartRequest
from bot.play.time_of_day import read_time
from bot.play.times import WEEKDAYS
from bot.screens.match.names import game_key
from bot.screens.match.schedule import schedule_post
from bot.store import PlaceKind
from bot.store.session import MATCH
from games.core import Refusal, Screen, Text

DEFAULT_GAME = "hangman"


class MatchCog(GroupCog, name="match"):
    async def cog_load(self) -> None:
        games = [app_commands.Choice(name=game_key(game), value=game) for game in playable(self.engine.games)]
        app_commands.choices(game=games)(self.start)
        app_commands.choices(game=games)(self.schedule)
        self.bot.router.add(Route.SCHEDULE, self.schedule_pressed)
        self.bot.router.add(Route.CHALLENGE, self.challenge_pressed)
        add_where_and_pace(self.start, needs_company=True)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @choices("mode", "mode", MODES)
    @choices("difficulty", "difficulty", ("easy", "medium", "hard"))
    async def start(
        self,
        interaction: Interaction,
        game: str = DEFAULT_GAME,
        mode: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        difficulty: str | None = None,
        list_name: str | None = None,
        seconds: app_commands.Range[int, SECONDS.start, SECONDS.stop - 1] | None = None,
        teams: app_commands.Range[int, TEAMS.start, TEAMS.stop - 1] | None = None,
    ) -> None:
        responder = Responder.of(interaction)
        numbers = {"rounds": rounds, "seconds": seconds, "teams": teams}
        given = {name: str(number) for name, number in numbers.items() if number}
        options = start_options(interaction, {"game": game, "mode": mode, "difficulty": difficulty, **given})
        if list_name is not None:
            offered = await lists_on_offer(responder.caller, options, self.engine.games)
            options["list"] = await pick_list(responder, list_name, offered)
        await self.bot.starter.begin(responder, MATCH, StartRequest(responder.caller, options))

    @start.autocomplete("list_name")
    async def suggest_list(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        options = {"game": interaction.namespace.game or DEFAULT_GAME, "mode": interaction.namespace.mode or ""}
        try:
            return suggest(responder, typed, await lists_on_offer(responder.caller, options, self.engine.games))
        except Refusal:
            return []

    @app_commands.command()
    @choices("day", "weekday", WEEKDAYS)
    async def schedule(
        self,
        interaction: Interaction,
        day: str,
        time: app_commands.Range[str, 1, 30],
        weekly: bool = False,
        game: str = NIGHT,
    ) -> None:
        responder = Responder.of(interaction)
        caller = responder.caller
        check_may_schedule(responder)
        if not caller.can_post:
            raise Refusal(Text("schedule-needs-bot"))
        schedules = self.engine.schedules
        at, days_later = read_time(time)
        weekday = (WEEKDAYS.index(day) + days_later) % len(WEEKDAYS)
        notice = await schedules.add(caller, interaction.id, weekday, at, {"game": game}, weekly=weekly)
        try:
            await schedules.note_post(notice.schedule, await responder.send(schedule_post(notice), private=False))
        except SEND_ERRORS:  # nobody could sign up for it, or cancel it
            await schedules.cancel(caller.server, notice.schedule.id)
            raise

    async def schedule_pressed(self, responder: Responder, rest: str) -> None:
        caller = responder.caller
        id, day, action = parse_fields(rest, 3)
        if action == "cancel":
            check_may_schedule(responder)
            await self.engine.schedules.cancel(caller.server, parse_id(id))
            await responder.replace(Screen([Text("schedule-cancelled", who=caller.who)]), private=False)
            return
        notice = await self.engine.schedules.sign_up(caller, parse_id(id), day, is_in=action == "in")
        await responder.replace(schedule_post(notice), private=False)

    async def challenge_pressed(self, responder: Responder, id: str) -> None:
        played = await self.engine.find.by_id(responder.caller, parse_id(id))
        await self.bot.boards.show(responder, await self.engine.challenge(responder.caller, played))


def check_may_schedule(responder: Responder) -> None:
    caller = responder.caller
    if caller.kind is not PlaceKind.SERVER:
        raise Refusal(Text("schedule-needs-bot"))
    if not (caller.manager or responder.interaction.permissions.manage_events):
        raise Refusal(Text("schedule-forbidden"))
