"""A game that checks nothing for itself, so that a test shows what the framework alone promises."""

from msgspec import Struct

from bot.chat.cog import GameCog
from games.core import Game, Outcome, Progress, Ranking, Screen, Step


class Count(Struct, frozen=True):
    moves: int = 0
    winner: int | None = None


class Toy(Game):
    """Any action is a move. `win` ends the game, with the number of moves as its score."""

    name = "toy"
    state_type = Count
    emoji = "🧸"
    accent = "#000000"
    ranking = Ranking(("only",))

    def start(self, setup, rng):
        return Step(Count())

    def actions(self, state, seat, table):
        return []

    def apply(self, state, seat, action, table, rng):
        return Step(Count(state.moves + 1, seat if action == "win" else None))

    def view(self, state, table):
        return Screen([str(state.moves)])

    def outcome(self, state):
        return None if state.winner is None else Outcome((state.winner,), "only", state.moves, (state.winner,))

    def progress(self, state):
        return Progress(state.moves / 10)


class ToyCog(GameCog, name="toy"):
    async def prepare(self, request):
        return None


def add_toy(bot, **flags):
    """Give the bot the toy game, with these attributes of `Game`."""
    type("Cog", (ToyCog,), {"game": type("Flagged", (Toy,), flags)()}, name="toy")(bot)
