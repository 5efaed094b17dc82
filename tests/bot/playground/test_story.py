"""The adventure's board on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, playground

pytestmark = pytest.mark.slow

SCROLLS_INSIDE = "(board) => [board, ...board.children].some((part) => part.scrollHeight > part.clientHeight + 4)"


def test_a_party_of_fours_board_is_read_whole_on_a_phone(open_tab, tmp_path):
    with playground(tmp_path) as address:
        tab = open_tab(address)
        tab.send("/adventure start")
        for name in ("Cy", "Dee"):
            tab.button("Add a player").click()
            tab.fill_in(name)
            expect(tab.page).to_have_title(f"{name} · Parlour")
        for name in ("Bob", "Cy", "Dee"):
            tab.play_as(name)
            tab.send("/adventure do command:follow Ann")
        tab.play_as("Ann")
        tab.page.set_viewport_size(PHONE)
        board = tab.page.locator("article:not(.private) .board").last
        for command in ("take all", "e", "s", "say anchor", "n", "e", "attack with hook", "n"):
            tab.send(f"/adventure do command:{command}")
            assert not board.evaluate(SCROLLS_INSIDE), command
            last_button = board.get_by_role("button").last
            for part in (board.locator(".text").first, board.locator(".picture"), last_button):
                expect(part).to_be_in_viewport(ratio=0.99)
