"""A forgotten player leaves nothing in the playground's own files."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import playground

pytestmark = pytest.mark.slow


def kept(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*.msgpack")).decode(errors="replace").lower()


def rename(tab, name):
    tab.button("Name and language").click()
    tab.fill_in(name)
    expect(tab.page).to_have_title(f"{name} · Parlour")


def test_privacy_forget_takes_their_dm_export_chat_and_old_boards(open_tab, tmp_path):
    with playground(tmp_path) as address:
        ann, bob = open_tab(address), open_tab(address)
        bob.play_as("Bob")
        rename(bob, "Zeb_edee")
        ann.send("good evening")
        bob.send("my address is quayside")
        bob.send("/hangman start where:new thread")
        bob.send("/hangman host clue:tusked")
        bob.last.get_by_role("link").click()
        bob.send("walrus")
        expect(ann.last).to_contain_text("Hosted by Zeb_edee")
        ann.send("/hangman guess walrus")
        bob.send("/privacy export")
        rename(bob, "Bob")
        traces = ["edee", "quayside", "tusked", "walrus", "parlour-data"]
        assert [trace for trace in traces if trace in kept(tmp_path)] == traces

        bob.send("/privacy forget")
        bob.click(bob.last.locator(".button.plain"))
        assert "walrus" in kept(tmp_path)
        bob.send("/privacy forget")
        bob.click(bob.last.locator(".button.bad"))
        expect(bob.messages).to_have_count(1)
        assert [trace for trace in traces if trace in kept(tmp_path)] == []
        expect(ann.messages.first).to_contain_text("good evening")


def test_a_removed_player_leaves_their_match_and_the_tables(open_tab, tmp_path):
    with playground(tmp_path) as address:
        ann, bob = open_tab(address), open_tab(address)
        bob.play_as("Bob")
        ann.send("/hangman host")
        ann.last.get_by_role("link").click()
        ann.send("banana")
        ann.last.get_by_role("link").click()
        expect(bob.last).to_contain_text("Hosted by Ann")
        bob.send("/hangman guess banana")
        ann.send("/match start")
        bob.press("Join")
        expect(ann.last).to_contain_text("Bob")

        bob.button("Name and language").click()
        bob.button("Remove Bob").click()
        bob.press("Remove")
        expect(ann.page.locator("#players")).not_to_contain_text("Bob")
        expect(ann.button("Begin")).to_be_visible()
        ann.send("/leaderboard game:hangman")
        expect(ann.page.locator("#feed")).not_to_contain_text("Bob")
