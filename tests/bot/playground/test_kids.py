"""The children's view in Chromium."""

import io
import json
import re
import time
from functools import partial

import numpy as np
import pytest
from PIL import Image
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
TABLET, PHONE_ON_ITS_SIDE = {"width": 1024, "height": 768}, {"width": 640, "height": 360}
GREEN, INK = (30, 127, 70), (34, 40, 58)


def alt(tab):
    return tab.page.locator("#kids-card img").get_attribute("alt")


class NonReader:
    """Sees pixels and hears speech. It reads no text, label or alt text of the page."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.page.evaluate(
            "(rule) => document.styleSheets[0].insertRule(rule, document.styleSheets[0].cssRules.length)",
            "#kids .text, #kids .row, #kids nav, #toast, .cheer { visibility: hidden }",
        )

    def heard(self):
        return self.page.evaluate("said.at(-1)[1]")

    def look(self):
        self.page.wait_for_selector("#kids-card:not(.settling)")
        self.page.locator("#kids-card img").evaluate("(image) => image.decode()")
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")).astype(int)

    def touch_the_best(self, merit):
        """Touch the tile whose pixels have most `merit`."""
        screen = self.look()
        boxes = self.page.locator(".spot").evaluate_all("(all) => all.map((spot) => spot.getBoundingClientRect())")
        box = max(
            boxes,
            key=lambda b: merit(screen[round(b["top"]) : round(b["bottom"]), round(b["left"]) : round(b["right"])]),
        )
        with self.tab.answered():
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def coloured(pixels, colour):
    return np.abs(pixels - colour).sum(axis=2) < 60


def likeness(tile, remembered):
    """How well the ink on a tile fits some part of a card that was seen before, from 0 to 1."""
    rows, columns = np.nonzero(coloured(tile, INK))
    shape = np.pad(coloured(tile, INK)[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1], 12)
    seen = coloured(remembered, INK)
    fits = np.fft.irfft2(np.fft.rfft2(seen) * np.conj(np.fft.rfft2(shape * 2.0 - 1, seen.shape)), seen.shape)
    return fits.max() / shape.sum()


def test_a_child_who_cannot_read_finishes_a_stage_by_pictures_and_speech(open_tab, tmp_path):
    with playground(tmp_path) as address:
        tab = open_tab(address, before=VOICES)
        tab.send("/teacher learners names:Leo, Mia, Zoe")  # a fox, a panda and a frog
        tab.press("Children's view")
        tab.page.set_viewport_size(PHONE)
        child = NonReader(tab)
        child.look()
        assert child.heard() == "Who are you?"
        child.touch_the_best(lambda tile: coloured(tile, (119, 178, 85)).sum())  # the frog's green
        assert child.heard().startswith("Hello, Zoe!")
        shown, stars = {}, 0
        while "Stage finished!" not in (heard := child.heard()):
            assert "Try again" not in heard
            if new := re.search(r"This is the letter (\w)", heard):
                shown[new[1]] = child.look()
            if "Touch the green arrow" in heard:
                child.touch_the_best(lambda tile: coloured(tile, GREEN).sum())
                continue
            letter = re.search(r"Find the letter (\w)$", heard)[1]
            expect(tab.page.locator(".listen")).to_be_visible()
            child.touch_the_best(partial(likeness, remembered=shown[letter]))
            assert tab.page.evaluate("said.at(-2)") == ["local", letter]
            stars += 1
        assert (list(shown), stars) == (list("SATPIN"), 20)
        assert tab.page.locator(".cheer").count() > 20


def test_with_no_voice_a_lesson_is_done_by_sight_with_keys_and_pictures(open_tab, tmp_path):
    with playground(tmp_path, "--kids") as address:
        child = open_tab(address, before="speechSynthesis.getVoices = () => [];")
        card = child.page.locator("#kids-card")
        expect(card).to_contain_text("Pick a lesson!")
        expect(child.page.get_by_role("combobox")).to_have_count(0)
        expect(child.page.get_by_role("link")).to_have_count(0)
        child.press("Continue")
        child.press("Next")
        expect(card).to_contain_text("Find this letter.")
        expect(child.page.get_by_role("button", name="Read aloud")).to_have_count(0)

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
        child = open_tab(address, size=PHONE, before=VOICES)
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
            with child.answered():
                spots.first.click()
        count = len(child.sent)
        with child.answered():  # both at once, or a busy machine could take too long over the second
            child.page.evaluate(
                "(keys) => [...keys].map((key) => dispatchEvent(new KeyboardEvent('keydown', { key })))", large[0]
            )
        assert [json.loads(request)["control"].split()[-1] for request in child.sent[count:]] == [large[0]]
