"""What each release stored still opens, and the buttons on its boards still work."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.app import offline_bot
from bot.config import Config
from bot.store import Key, Standings
from tests.support.responders import PlainResponder
from tests.support.rules import SERVER, caller

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("releases/*/parlour.db"))
BOARDS = [
    pytest.param(release, board, id=f"{release.name}-{board['id']}-{board['game']}")
    for release in RELEASES
    for board in json.loads((release / "boards.json").read_text())
]


@asynccontextmanager
async def opened(release, folder):
    folder.mkdir()
    shutil.copy(release / "parlour.db", folder)
    async with offline_bot(Config(data=folder, random_org_url="")) as bot:
        yield bot


@pytest.mark.parametrize(("release", "board"), BOARDS)
async def test_every_button_of_an_old_board_works(release, board, tmp_path):
    who, changed = caller(board["player"], channel=board["channel"], at=60), 0
    for number, address in enumerate(board["custom_ids"]):
        async with opened(release, tmp_path / str(number)) as bot:
            before = await bot.database.read("SELECT id, revision FROM sessions")
            responder = PlainResponder(who, on_private=(await bot.service.by_id(who, board["id"])).private)
            await responder.press(bot, address)
            assert responder.shown, address
            changed += await bot.database.read("SELECT id, revision FROM sessions") != before
    assert changed


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_settings_and_scores_are_kept(release, tmp_path):
    async with opened(release, tmp_path / "data") as bot:
        assert (await bot.places.settings.get(Key(SERVER))).turn_seconds == 60
        assert await Standings(bot.database).of_player(SERVER, caller().user) == {("hangman", "medium"): (1, 0)}
