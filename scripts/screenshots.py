"""Play in a real playground, and save pictures of it in docs/images: python -m scripts.screenshots"""

import io
import tempfile

from PIL import Image

from tests.support.browser import PHONE, ROOT, Tab, chromium, playground, race_puzzle

IMAGES = ROOT / "docs" / "images"
GAP = 24
BIG_SCREEN = {"width": 1140, "height": PHONE["height"]}
ROUNDS = 3
SETTLE_MS = 1000  # for pictures to load
REDRAW_MS = 2500  # a race's board is redrawn at most once in 2 s
# The share of the letters that each has found, and their misses, when the picture is taken.
RACERS = {"Mia": (0.7, 3), "Leo": (1, 1), "Zoë": (0.85, 5), "Grandpa": (0.3, 0), "Sam": (0.5, 2)}


def shot(tab):
    tab.page.mouse.move(0, 0)
    tab.page.evaluate("document.fonts.ready")
    tab.page.wait_for_timeout(SETTLE_MS)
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


def kids(browser, address):
    tab = Tab(browser, address)
    tab.send("/teacher learners names:Mia")
    tab.send("/teacher pin")
    tab.fill_in("2468", "2468")
    tab.press("Children's view")
    tab.page.set_viewport_size({"width": 720, "height": 600})
    tab.press("Mia")
    lessons = shot(tab)
    tab.press("Word to picture")
    save("kids", lessons, shot(tab))


def match(browser, address, folder):
    """Save the big screen in mid-race, beside a racer's phone. Returns a phone that shows the podium."""
    screen = Tab(browser, f"{address}#big-screen", BIG_SCREEN)
    phones = []
    for name in RACERS:
        phones.append(Tab(browser, screen.invitation, PHONE))
        phones[-1].join(name)
    phones[0].send("/match start difficulty:hard")
    for phone in phones[1:]:
        phone.press("Join")
    phones[0].press("Begin")
    for number in range(ROUNDS):
        order = phones[number:] + phones[:number]
        for phone in order:
            phone.press("Play")
        word = race_puzzle(folder)["puzzle"]["word"]
        if number == ROUNDS - 1:
            race_halfway(phones, word)
            screen.page.wait_for_timeout(REDRAW_MS)
            save("match", shot(screen), shot(phones[0]))
            order.remove(phones[1])
        for phone in order:
            phone.send(f"/hangman guess {word}")
        if number < ROUNDS - 1:
            phones[0].press("Next round")
    phones[0].button("Rematch").wait_for()
    return shot(phones[0])


def race_halfway(phones, word):
    hits = list(dict.fromkeys(filter(str.isalpha, word)))
    misses = [letter for letter in "ESTAORINLDCUMPHGBFYWK" if letter not in word]
    for phone, (share, missed) in zip(phones, RACERS.values(), strict=True):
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


def phones(browser, address, podium):
    guesses = [f"/mastermind guess {code}" for code in ("0123", "4567", "8901")]
    save(
        "phones",
        podium,
        on_a_phone(browser, address, "dark", "/mastermind start", *guesses),
        on_a_phone(browser, address, "light", "/adventure start", "North"),
        on_a_phone(browser, address, "dark", "/musketeers start", "C3 up"),
    )


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, playground(folder, "--share") as address, chromium() as browser:
        hangman(browser, address)
        kids(browser, address)
        phones(browser, address, podium=match(browser, address, folder))
