"""Play in a real playground, and save pictures of it in docs/images: python -m scripts.screenshots"""

import io
import tempfile

from PIL import Image

from tests.support.browser import PHONE, ROOT, Tab, chromium, playground

IMAGES = ROOT / "docs" / "images"
GAP = 24


def shot(tab):
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])")
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def save(name, *shots):
    """Side by side, in 256 colours."""
    sheet = Image.new("RGB", (sum(each.width + GAP for each in shots) - GAP, shots[0].height), "white")
    for number, each in enumerate(shots):
        sheet.paste(each, (number * (each.width + GAP), 0))
    path = IMAGES / f"{name}.png"
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def hangman(browser, address):
    size = {"width": 1200, "height": 580}
    ann, bob = Tab(browser, address, size), Tab(browser, address, size)
    bob.play_as("Bob")
    ann.send("/hangman host clue:It lights the way")
    ann.press("Enter word")
    ann.fill_in("lantern")
    for letter in "esaoni":
        bob.key(letter)
    bob.page.evaluate("scroller.scrollTop = scroller.scrollHeight")
    save("playground", shot(bob))
    bob.send("/hangman guess lantern")


def phones(browser, address):
    shots = []
    for scheme, command, keys, presses in [
        ("light", "/play", "", []),
        ("dark", "/mastermind start", "001122334567", []),
        ("light", "/adventure start", "", ["North"]),
        ("dark", "/musketeers start", "", ["C3 up"]),
    ]:
        tab = Tab(browser, address, PHONE, color_scheme=scheme)
        tab.send(command)
        for number, key in enumerate(keys, start=1):
            tab.key(key)
            if number % 4 == 0:
                tab.press(f"Guess {keys[number - 4 : number]}")
        for label in presses:
            tab.press(label)
        tab.last.evaluate("(message) => message.scrollIntoView()")
        shots.append(shot(tab))
        tab.send("/game stop")
        tab.page.close()
    save("phones", *shots)


def kids(browser, address):
    tab = Tab(browser, address, {"width": 720, "height": 600})
    tab.send("/teacher learners names:Mia")
    tab.press("Children's view")
    tab.press("Mia")
    lessons = shot(tab)
    tab.press("Word to picture")
    save("kids", lessons, shot(tab))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, playground(folder) as address, chromium() as browser:
        for scene in (hangman, phones, kids):
            scene(browser, address)
