"""Play in a real playground, and save pictures of it in docs/images: python -m scripts.screenshots

The computer needs an emoji font, such as Debian's fonts-noto-color-emoji.
"""

import io
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import msgspec
from PIL import Image, ImageDraw

from games.bluff.state import Round as BluffRound
from games.quiz.state import LETTERS
from games.quiz.state import Round as QuizRound
from tests.support.browser import ROOT, Tab, chromium, playground

IMAGES = ROOT / "docs" / "images"
GAP, BEZEL = 28, 10
BACKGROUND, CASE = "#232B52", "#0E1226"
PHONE = {"width": 370, "height": 740}
BIG_SCREEN = {"width": 1240, "height": PHONE["height"]}
SETTLE_MS = 1000  # for pictures to load
REDRAW_MS = 2500  # a match's board is redrawn at most once in 2 s
PLAYERS = ("Mia", "Leo", "Zoë", "Grandpa")


def shot(tab):
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("document.fonts.ready")
    tab.page.wait_for_timeout(SETTLE_MS)
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def rounded(size, radius):
    """A mask with smooth corners."""
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * radius, fill=255)
    return mask.reduce(4)


def in_a_case(picture):
    device = Image.new("RGB", (picture.width + 2 * BEZEL, picture.height + 2 * BEZEL), BACKGROUND)
    device.paste(CASE, mask=rounded(device.size, 24))
    device.paste(picture, (BEZEL, BEZEL), rounded(picture.size, 24 - BEZEL))
    return device


def save(name, *shots):
    """Side by side, each in a device's case, in 256 colours."""
    devices = [in_a_case(each) for each in shots]
    size = (GAP + sum(device.width + GAP for device in devices), devices[0].height + 2 * GAP)
    sheet = Image.new("RGB", size, BACKGROUND)
    left = GAP
    for device in devices:
        sheet.paste(device, (left, GAP))
        left += device.width + GAP
    path = IMAGES / f"{name}.png"
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def hangman(browser, address, folder):
    size = {"width": 1200, "height": 640}
    ann = Tab(browser, address, size)
    bob = Tab(browser, address, size)
    bob.play_as("Bob")
    ann.send("/hangman host clue:It lights the way")
    ann.press("Enter word")
    ann.fill_in("lantern")
    for letter in "esaoni":
        bob.key(letter)
    bob.page.evaluate("scroller.scrollTop = scroller.scrollHeight")
    save("playground", shot(bob))


def night(browser, address, folder):
    """A Quiz question on the big screen, Bluff's reveal on a phone, and the podium."""
    screen = Tab(browser, f"{address}#big-screen", BIG_SCREEN)
    phones = [Tab(browser, screen.invitation, PHONE) for _ in PLAYERS]
    for phone, name in zip(phones, PLAYERS, strict=True):
        phone.join(name)
    begin(phones, "game:bluff rounds:2 list:odd-words")
    mia = phones[0]
    bluff(phones, folder)
    mia.button("Next round").wait_for()
    reveal = shot(mia)
    mia.press("Next round")
    bluff(phones, folder)
    mia.button("Rematch").wait_for()
    podium = shot(mia)
    begin(phones, "game:quiz list:animals seconds:45")
    save("match", quiz(phones, screen, folder), reveal, podium)


def begin(phones, options):
    starter, *others = phones
    starter.send(f"/match start {options}")
    for phone in others:
        phone.press("Join")
    starter.press("Begin")


def party_round(folder, kind):
    """The newest round of the Quiz or Bluff."""
    with closing(sqlite3.connect(Path(folder, "data", "playground", "parlour.db"))) as database:
        [snapshot] = database.execute("SELECT snapshot FROM sessions ORDER BY id DESC LIMIT 1").fetchone()
    return msgspec.json.decode(msgspec.json.encode(json.loads(snapshot)["state"]), type=kind)


def quiz(phones, screen, folder):
    """Returns the big screen at the second question, when there are scores."""
    right = party_round(folder, QuizRound).question.right_letter
    for phone, letter in zip(phones, (right, right, LETTERS.replace(right, "")[0], right), strict=True):
        phone.press(letter)
    screen.page.get_by_text("Previous question").wait_for()
    phones[1].press("A")
    screen.page.wait_for_timeout(REDRAW_MS)
    return shot(screen)


def bluff(phones, folder):
    """Mia finds the truth, and her lie fools most of the others."""
    for phone in phones:
        phone.press("Lie for me")
    state = party_round(folder, BluffRound)
    by_author = {seat: index for index, choice in enumerate(state.choices) for seat in choice.authors}
    votes = [state.truth_index, *[by_author[0]] * (len(phones) - 2), by_author[1]]
    for phone, vote in zip(phones, votes, strict=True):
        phone.press(str(vote + 1))


def on_a_phone(browser, address, scheme, *steps):
    """Each step is a command or a button's label."""
    tab = Tab(browser, address, PHONE, color_scheme=scheme)
    for step in steps:
        (tab.send if step.startswith("/") else tab.press)(step)
    picture = shot(tab)
    tab.send("/game stop")
    tab.page.close()
    return picture


def phones(browser, address, folder):
    guesses = [f"/mastermind guess {code}" for code in ("0123", "4567", "8901")]
    save(
        "phones",
        on_a_phone(browser, address, "light", "/play"),
        on_a_phone(browser, address, "dark", "/mastermind start", *guesses),
        on_a_phone(browser, address, "light", "/adventure start", "North"),
        on_a_phone(browser, address, "dark", "/musketeers start", "C3 up"),
    )


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser:
        for scene in (hangman, phones, night):  # each in a new playground, so that no earlier board shows
            with tempfile.TemporaryDirectory() as folder, playground(folder, "--share") as address:
                scene(browser, address, folder)
