"""The adventure as a game. Its actions are the commands that `commands` reads."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.adventure import commands, screen
from games.adventure.available import AvailableActions, choice, look
from games.adventure.handler import CommandHandler
from games.adventure.state import Hero, Quest
from games.adventure.world import World
from games.core import Button, Game, Outcome, Ranking, Refusal, Screen, Seat, Step, Table, Text
from games.core.drawing.colours import RUST

WRITTEN = ("gullrock", "wintermarch")  # the first is the default
LARGEST_PARTY = 20


class Adventure(Game[World, Quest]):
    name = "adventure"
    state_type = Quest
    emoji = "🗺️"
    accent = RUST
    ranking = Ranking(WRITTEN)

    def start(self, setup: World, rng: Random) -> Step[Quest]:
        return Step(Quest.begin(setup))

    def seat(self, state: Quest, seat: Seat, *, present: bool) -> Quest:
        if present and sum(hero.present for hero in state.heroes) >= LARGEST_PARTY:
            raise Refusal(Text("adventure-party-full", most=LARGEST_PARTY))
        hero = state.heroes[seat] if seat < len(state.heroes) else Hero(state.world.start)
        return state.with_hero(seat, replace(hero, present=present))

    def can_move(self, state: Quest, seat: Seat) -> bool:
        return state.heroes[seat].standing

    def actions(self, state: Quest, seat: Seat, table: Table) -> Sequence[Button]:
        offers = AvailableActions(state, seat, table)
        return [
            *offers.for_verbs("attack", "go", "take", "use"),
            *map(look, ("map", "backpack", "look")),
            *offers.for_verbs("examine", "give", "drop", "pass", "give-up"),
            look("help"),
        ]

    def apply(self, state: Quest, seat: Seat, action: str, table: Table, rng: Random) -> Step[Quest]:
        turn = CommandHandler(state, seat, table)
        if command := commands.read(action):
            return turn.carry_out(command)
        likely = turn.for_verb(commands.nearest_verb(action) or "") or turn.for_verbs("attack", "take", "go")
        raise Refusal(Text("adventure-nonsense"), *choice([*likely[:5], look("help")]))

    def view(self, state: Quest, table: Table) -> Screen:
        return screen.board(state, table)

    def outcome(self, state: Quest) -> Outcome | None:
        if not (state.won or state.lost):
            return None
        party = tuple(seat for seat, hero in enumerate(state.heroes) if hero.present)
        return Outcome(
            winners=party if state.won else (),
            variant=state.world.variant,
            score=state.moves,
            ranked=party if len(state.heroes) == 1 and state.world.variant else (),
        )
