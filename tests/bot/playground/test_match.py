"""A whole match in a living room: one big screen, and three phones."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, playground, race_puzzle


def press_in_view(phone, label):
    """Nobody has to scroll to find the next thing to press."""
    expect(phone.button(label)).to_be_in_viewport(ratio=0.9)
    phone.press(label)


def guess(phone, word, misses=0):
    for letter in [letter for letter in "QZXJVKW" if letter not in word][:misses]:
        press_in_view(phone, letter)
    press_in_view(phone, "Guess word")
    phone.fill_in(word)


def clipped_texts(phone):
    texts = phone.last.locator(".text")
    return texts.evaluate_all(
        "(all) => all.filter((text) => text.scrollHeight > text.clientHeight + 1).map((text) => text.innerText)"
    )


def test_a_phone_shows_all_of_the_menu_and_of_a_nights_lobby(open_tab, tmp_path):
    with playground(tmp_path) as address:
        phone = open_tab(address, size=PHONE)
        phone.send("/play")
        expect(phone.button("Help")).to_be_in_viewport()
        assert not clipped_texts(phone)
        assert phone.last.locator(".row").evaluate_all(
            "(rows) => rows.every((row) => row.firstChild.offsetTop === row.lastChild.offsetTop)"
        )
        press_in_view(phone, "Start a match")
        phone.press("Game night")
        expect(phone.page.get_by_text("Press Join to play")).to_be_in_viewport(ratio=1)
        assert not clipped_texts(phone)


def test_three_phones_race_to_the_podium_on_the_big_screen(open_tab, tmp_path):
    with playground(tmp_path, "--share") as address:
        screen = open_tab(f"{address}#big-screen")
        board = screen.page.locator("#big-board")
        expect(screen.page.locator("#big-screen .qr")).to_be_in_viewport()
        mia, leo, zoe = phones = [open_tab(screen.invitation, size=PHONE) for _ in range(3)]
        for phone, name in zip(phones, ["Mia", "Leo", "Zoë"], strict=True):
            phone.join(name)
        mia.send("/match start rounds:2")
        press_in_view(leo, "Join")
        press_in_view(zoe, "Join")
        press_in_view(mia, "Begin")

        for phone in phones:
            press_in_view(phone, "Play")
        word = race_puzzle(tmp_path)["puzzle"]["word"]
        guess(mia, word)
        expect(board).to_contain_text("Solved: Mia")
        expect(leo.page.locator("#news")).to_contain_text("Solved: Mia")
        expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"^([12]:)?\d\d$"))
        for tab in (screen, leo):
            assert word not in " ".join(tab.received)
        guess(leo, word, misses=1)
        guess(zoe, word, misses=2)
        expect(board).to_contain_text(f"The answer was {word}")
        press_in_view(leo, "Next round")

        for phone in phones:
            press_in_view(phone, "Play")
        leo.page.reload()
        word = race_puzzle(tmp_path)["puzzle"]["word"]
        guess(leo, word)
        guess(zoe, word, misses=1)
        guess(mia, word, misses=2)

        for line in ("Leo wins the match", "Leo: 8 points", "Mia: 7 points", "Zoë: 5 points"):
            expect(board.locator(".text > *", has_text=line)).to_be_in_viewport()
        expect(board.get_by_alt_text("podium")).to_be_in_viewport(ratio=0.9)
        for phone in phones:
            expect(phone.last.get_by_alt_text("podium")).to_be_in_viewport(ratio=0.9)
            expect(phone.button("Rematch")).to_be_in_viewport()
            assert not phone.overflows()


def test_a_lie_typed_on_a_phone_goes_to_the_bot_alone_and_the_vote_is_under_the_thumb(open_tab, tmp_path):
    with playground(tmp_path, "--share") as address:
        screen = open_tab(f"{address}#big-screen")
        mia, leo, zoe = phones = [open_tab(screen.invitation, size=PHONE) for _ in range(3)]
        for phone, name in zip(phones, ["Mia", "Leo", "Zoë"], strict=True):
            phone.join(name)
        mia.send("/match start game:Bluff rounds:1")
        press_in_view(leo, "Join")
        press_in_view(zoe, "Join")
        press_in_view(mia, "Begin")

        expect(leo.button("Write")).to_be_in_viewport()
        leo.page.locator("#line").fill("a hat for goats")
        leo.page.keyboard.press("Enter")
        leo.press("Send it to Parlour alone")
        expect(leo.toast).to_contain_text("a hat for goats")
        assert leo.page.locator("#menu .unread").count() == 0
        assert "goats" not in " ".join(mia.received + screen.received)
        for phone in (mia, zoe):
            press_in_view(phone, "Write")
            phone.fill_in("a small boat")

        expect(screen.page.locator("#big-board")).to_contain_text("a hat for goats")
        for phone in phones:
            expect(phone.button("4")).to_be_in_viewport(ratio=0.9)
