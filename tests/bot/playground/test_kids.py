"""The children's view in Chromium."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, playground

# Headless Chromium has no voices, so these stand in for the browser's.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "cloud", lang: "en-US", localService: false, default: true },
  { name: "local", lang: "en-GB", localService: true },
];
speechSynthesis.speak = ({ voice, text }) => said.push([voice.name, text]);
"""


def alt(tab):
    return tab.page.locator("#kids-card img").get_attribute("alt")


def test_a_child_finishes_a_lesson_with_keys_and_pictures_and_hears_it(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address, before=VOICES)
        card = child.page.locator("#kids-card")
        expect(card).to_contain_text("Pick a lesson!")
        expect(child.page.get_by_role("combobox")).to_have_count(0)
        expect(child.page.get_by_role("link")).to_have_count(0)

        child.button("Read aloud").click()
        child.press("Alphabet")
        assert child.page.evaluate("said") == [["local", "Pick a lesson!"], ["local", "Find this letter."]]
        for question in range(10):
            letter = re.search(r"letter (\w),", alt(child))[1]
            child.key(letter.lower()) if question % 2 else child.press(letter)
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


def test_on_a_phone_the_picture_fills_the_width_and_keeps_still_after_a_miss(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address, size=PHONE)
        child.press("Alphabet")
        picture = child.page.locator("#kids-card img")
        before = picture.bounding_box()
        child.key("b" if "letter A," in alt(child) else "a")
        expect(child.page.locator("#kids-card .button")).to_have_text(["⌨️ Type it", "🛑 Stop"])
        assert picture.bounding_box() == pytest.approx(before, abs=1)
        assert before["width"] > 0.9 * PHONE["width"]


def test_a_number_over_nine_takes_two_keys(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address)
        expect(child.button("Counting")).to_be_visible()
        child.press("Make it harder")
        child.press("Counting")
        spots = child.page.locator(".spot")
        while not (large := [n for n in spots.evaluate_all("all => all.map((spot) => spot.ariaLabel)") if n[1:]]):
            with child.answered():
                spots.first.click()
        count = len(child.sent)
        with child.answered():  # both at once, or a busy machine could take too long over the second
            child.page.evaluate(
                "(keys) => [...keys].map((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))", large[0]
            )
        assert [json.loads(request)["control"].split()[-1] for request in child.sent[count:]] == [large[0]]
