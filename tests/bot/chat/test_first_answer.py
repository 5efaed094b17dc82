"""The three seconds, on a slow uplink and with a Discord that loses its replies."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.chat import first_answer
from bot.chat.errors import ALREADY_ANSWERED
from bot.chat.first_answer import FirstAnswer


class Press:
    """An interaction that takes one answer. `calls` holds all that was sent."""

    type, message = discord.InteractionType.component, object()

    def __init__(self):
        self.response, self.calls = self, []

    async def answer(self, call="answer"):
        self.calls.append(call)
        if len(self.calls) > 1:
            raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": ALREADY_ANSWERED})

    async def defer(self, **_):
        await self.answer("defer")


async def endless():
    await asyncio.Event().wait()


@pytest.fixture
def press(monkeypatch):
    monkeypatch.setattr(first_answer, "DEFER_AFTER", 0)
    monkeypatch.setattr(first_answer, "ABANDON_UPLOAD_AFTER", 0)
    return Press()


async def test_a_quick_answer_is_the_only_call(press):
    assert await FirstAnswer(press).give(press.answer, uploads=True)
    await asyncio.sleep(0.01)
    assert press.calls == ["answer"]


async def test_an_answer_that_is_slow_to_begin_follows_a_deferral(press):
    first = FirstAnswer(press)
    await asyncio.sleep(0.01)
    assert not await first.give(press.answer)
    assert press.calls == ["defer"]


async def test_a_slow_upload_is_abandoned_for_a_deferral(press):
    assert not await FirstAnswer(press).give(endless, uploads=True)
    assert press.calls == ["defer"]


async def test_an_upload_that_arrives_as_it_is_abandoned_is_not_sent_again(press):
    async def arrives():
        await press.answer()
        await endless()

    assert await FirstAnswer(press).give(arrives, uploads=True)
