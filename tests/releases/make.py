"""Save this version's database and buttons, for later versions to open: python -m tests.releases.make VERSION"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from bot.app import offline_bot
from bot.config import Config
from bot.play import daily
from bot.play.loaded_game import LoadedGame
from bot.play.settings import Settings
from bot.play.start import StartRequest
from bot.store import Key
from games.core import Menu, TurnEffect
from tests.support.rules import SERVER, caller


def addresses(screen):
    rows = (row.choices if isinstance(row, Menu) else row for row in screen.rows)
    return [button.action for row in rows for button in row if button.enabled]


async def one_move_in(bot, who, session):
    loaded = bot.service.load_game(session, who)
    game, state, table = loaded.game, loaded.state, loaded.table
    for button in game.actions(state, 0, table):
        if game.apply(state, 0, button.action, table, Random(0)).effect is not TurnEffect.NONE:
            return (await bot.service.move(who, session, button.action)).session
    return session


async def play(bot):
    """An open game of every kind, a hosted one, a daily, a shelved one and a finished one."""
    sessions, played = bot.service, []
    await bot.places.settings.put(Key(SERVER), Settings(language="fr", turn_seconds=60, channels={"x": frozenset({1})}))
    for channel, name in enumerate(bot.games, start=1):
        ann = caller(channel=channel)
        session = (await sessions.start(name, StartRequest(ann, rng=Random(channel)))).session
        played.append(("Ann", await one_move_in(bot, ann, session)))

    played.append(
        ("Bob", (await sessions.start("hangman", StartRequest(caller(channel=20), secret="CAFÉ", clue="hot"))).session)
    )
    played.append(
        (
            "Ann",
            (
                await sessions.start("mastermind", await daily.request(bot.database, caller(channel=21), "mastermind"))
            ).session,
        )
    )
    ann = caller(channel=22)
    stopped = (await sessions.start("hangman", StartRequest(ann))).session
    played.append(("Ann", (await sessions.manage(ann, stopped, LoadedGame.stop)).session))
    ann = replace(ann, channel=23)
    won = (await sessions.start("hangman", StartRequest(ann))).session
    played.append(
        ("Ann", (await sessions.move(ann, won, f"guess {sessions.open(won, ann).state.puzzle.word}")).session)
    )
    return [
        {"game": s.game, "id": s.id, "channel": s.channel, "player": name, "status": s.status.value}
        | {"custom_ids": addresses(await bot.screens.board(caller(name, channel=s.channel), s))}
        for name, s in played
    ]


async def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        config = Config(data=Path(scratch), random_org_url="")
        async with offline_bot(config) as bot:
            (folder / "boards.json").write_text(json.dumps(await play(bot), indent=1) + "\n")
        with closing(sqlite3.connect(config.database)) as database:
            database.execute("VACUUM INTO ?", (str(folder / "parlour.db"),))


if __name__ == "__main__":
    asyncio.run(main(Path(__file__).with_name(sys.argv[1])))
