"""The children's view in Chromium."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from bot.i18n import translator
from games.core import Text
from tests.support.browser import PHONE, playground

TABLET, PHONE_ON_ITS_SIDE = {"width": 1024, "height": 768}, {"width": 640, "height": 360}


def alt(tab):
    return tab.page.locator("#kids-card img").get_attribute("alt")


def test_with_no_voice_a_lesson_is_done_by_sight_with_keys_and_pictures(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address, before="speechSynthesis.getVoices = () => [];")
        card = child.page.locator("#kids-card")
        expect(card).to_contain_text("Pick a lesson!")
        expect(child.page.get_by_role("combobox")).to_have_count(0)
        expect(child.page.get_by_role("link")).to_have_count(0)
        child.press("Continue")
        child.press("Next")
        expect(card).to_contain_text("Which sound is missing?")

        child.press("Choose a lesson")
        child.press("Alphabet")
        for question in range(10):
            letter = re.search(r"letter (\w),", alt(child))[1]
            child.key(letter.lower()) if question % 5 else child.press(letter)
        expect(card).to_contain_text("Score 10/10")
        child.press("More lessons")
        expect(card).to_contain_text("Pick a lesson!")
        child.press("Grown-ups")
        expect(child.page.locator("#line")).to_be_visible()


def test_a_second_tap_does_not_answer_the_next_question(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address)
        child.press("Word to picture")
        child.button("1").hover()
        child.page.clock.install()
        child.page.clock.pause_at(time.time() + 60)
        child.press("1")
        box, sent = child.page.locator("#kids-card img").bounding_box(), len(child.sent)
        child.page.mouse.click(box["x"] + box["width"] * 0.85, box["y"] + box["height"] * 0.6)
        child.page.clock.resume()
        child.press("4")
        assert len(child.sent) == sent + 1


def assert_fit_for_a_finger(child):
    """On each screen the card is large, and every control is in view, has a picture, and is at least 44 px."""
    for size in (TABLET, PHONE_ON_ITS_SIDE, PHONE):
        child.page.set_viewport_size(size)
        child.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        buttons = child.page.locator("#kids button:visible").evaluate_all(
            """(all) => all.map((each) => [
              each.getBoundingClientRect(),
              each.matches(".spot, .big-keys *") ? "drawn" : getComputedStyle(each, "::before").content + each.innerText
            ])"""
        )
        for box, face in buttons:
            assert min(box["width"], box["height"]) >= 44, (size, face)
            assert 0 <= box["top"] < box["bottom"] <= size["height"], (size, face)
            assert face == "drawn" or not face.isascii()
        picture = child.page.locator("#kids-card img").bounding_box()
        assert max(picture["width"] / size["width"], picture["height"] / size["height"]) > 0.78


def test_every_control_is_fit_for_a_finger_and_the_picture_keeps_still_after_a_miss(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address, size=PHONE)
        for label in ("Make it harder", "Spelling", "Stop", "More lessons", "Make it easier", "Picture to word"):
            child.press(label)
            assert_fit_for_a_finger(child)
        child.press("Choose a lesson")
        child.press("Alphabet")
        assert_fit_for_a_finger(child)
        picture = child.page.locator("#kids-card img")
        before = picture.bounding_box()
        child.press("B" if "letter A," in alt(child) else "A")
        expect(child.page.locator("#kids-card")).to_contain_text("Try again")
        assert picture.bounding_box() == pytest.approx(before, abs=1)


def test_a_number_over_nine_takes_two_keys(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address)
        expect(child.button("Counting")).to_be_visible()
        child.press("Make it harder")
        child.press("Counting")
        spots = child.page.locator(".spot")
        while not (large := [n for n in spots.evaluate_all("all => all.map((spot) => spot.ariaLabel)") if n[1:]]):
            child.click(spots.first)
        count = len(child.sent)
        with child.answered():  # both at once, or a busy machine could take too long over the second
            child.page.evaluate(
                "(keys) => [...keys].map((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))", large[0]
            )
        assert [json.loads(request)["control"].split()[-1] for request in child.sent[count:]] == [large[0]]


def test_a_child_is_not_told_to_type_a_command(open_tab, tmp_path):
    text = {"type": 10, "content": translator("en").plain(Text("game-gone"))}
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address)
        expect(child.toast).to_contain_text("No PIN guards this view")  # or it could come after the notice
        child.page.evaluate(
            "async (notice) => (await import('./room.js')).emit('message', notice)",
            {"id": "notice", "files": {}, "components": [text]},
        )
        expect(child.toast).to_have_text("That game is no longer kept. Touch 🏠 to start again.")
