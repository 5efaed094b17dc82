"""Play in a real playground, and save pictures of it in docs/images: python -m scripts.screenshots"""

import io
import tempfile

from PIL import Image, ImageDraw

from tests.support.browser import ROOT, Tab, chromium, playground, race_puzzle

IMAGES = ROOT / "docs" / "images"
GAP, BEZEL = 28, 10
BACKGROUND, CASE = "#232B52", "#0E1226"
PHONE = {"width": 370, "height": 740}
BIG_SCREEN = {"width": 1240, "height": PHONE["height"]}
SETTLE_MS = 1000  # for pictures to load
REDRAW_MS = 2500  # a race's board is redrawn at most once in 2 s
# The share of the letters that each has found, and their misses, when the picture is taken.
RACERS = {"Mia": (0.7, 3), "Leo": (1, 1), "Zoë": (0.85, 5), "Grandpa": (0.35, 2)}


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


def hangman(browser, address):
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
    bob.send("/hangman guess lantern")


def match(browser, address, folder):
    """The big screen in mid-race, a racer's card, and the podium."""
    screen = Tab(browser, f"{address}#big-screen", BIG_SCREEN)
    phones = [Tab(browser, screen.invitation, PHONE) for _ in RACERS]
    for phone, name in zip(phones, RACERS, strict=True):
        phone.join(name)
    mia, leo, *others = phones
    mia.send("/match start rounds:2")
    for phone in (leo, *others):
        phone.press("Join")
    mia.press("Begin")
    word = open_cards(phones, folder)
    for misses, phone in enumerate(phones):
        try_letters(phone, word, 0, misses)
    solve(phones, word)
    mia.press("Next round")
    word = open_cards(phones, folder)
    for phone, name in zip(phones, RACERS, strict=True):
        try_letters(phone, word, *RACERS[name])
    screen.page.wait_for_timeout(REDRAW_MS)
    race = [shot(screen), shot(mia)]
    solve([mia, *others], word)
    leo.button("Rematch").wait_for()
    save("match", *race, shot(leo))


def open_cards(phones, folder):
    """Returns the round's word."""
    for phone in phones:
        phone.press("Play")
    return race_puzzle(folder)["puzzle"]["word"]


def solve(phones, word):
    for phone in phones:
        phone.send(f"/hangman guess {word}")


def try_letters(phone, word, share, missed):
    hits = list(dict.fromkeys(filter(str.isalpha, word)))
    misses = [letter for letter in "ESTAORINLDCUMPHGBFYWK" if letter not in word]
    for letter in misses[:missed] + hits[: int(share * len(hits))]:
        phone.press(letter)


def on_a_phone(browser, address, scheme, *steps):
    """Each step is a command or a button's label."""
    tab = Tab(browser, address, PHONE, color_scheme=scheme)
    for step in steps:
        (tab.send if step.startswith("/") else tab.press)(step)
    picture = shot(tab)
    tab.send("/game stop")
    tab.page.close()
    return picture


def phones(browser, address):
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
    with tempfile.TemporaryDirectory() as folder, playground(folder, "--share") as address, chromium() as browser:
        hangman(browser, address)
        phones(browser, address)
        match(browser, address, folder)
