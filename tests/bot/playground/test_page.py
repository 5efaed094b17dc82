"""The main view in Chromium. The tests share one playground, and each leaves the channel free."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from bot.playground.room import ADMIN
from tests.support.browser import PHONE, playground


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with playground(tmp_path_factory.mktemp("page")) as address:
        yield address


@pytest.fixture
def ann(open_tab, address):
    return open_tab(address)


@pytest.fixture
def bob(open_tab, address):
    """His tab is never Ann's, or it would be told what earlier tests left for her alone."""
    return open_tab(f"{address}?player={int(ADMIN) + 2}")


def test_bob_wins_anns_word_and_his_tab_is_never_told_it_early(ann, bob):
    ann.send("/hangman host")
    ann.last.get_by_role("link").click()
    ann.send("cabana")
    ann.last.get_by_role("link").click()
    expect(ann.last).to_contain_text("Hosted by Ann")

    expect(bob.last).to_contain_text("Hosted by Ann")
    bob.key("a")
    bob.press("N")
    expect(ann.last).to_contain_text("_ A _ A N A")
    early = " ".join(bob.received).lower()
    assert "cabana" not in early
    assert "dm me your secret" not in early

    bob.key("c")
    bob.key("b")
    expect(bob.last).to_contain_text("It was CABANA. Bob wins")
    expect(ann.last).to_contain_text("It was CABANA. Bob wins")


def test_each_game_starts_from_the_menu_by_pressing_alone_on_a_phone(open_tab, address):
    ann = open_tab(address, size=PHONE)
    for game in ("Hangman", "Mastermind", "Adventure", "Three Musketeers", "Lessons"):
        ann.press("All games")
        ann.click(ann.last.locator(f'.spot[aria-label="{game}"]'))
        count = len(ann.received)
        ann.click(ann.last.locator(".button.main").first)
        assert any('"custom_id": "move:' in frame for frame in ann.received[count:]), game
        expect(ann.last.locator(".picture img")).not_to_have_js_property("naturalWidth", 0)
        assert not ann.overflows(), game
        ann.send("/game stop")


def test_a_command_is_picked_and_filled_in_by_keyboard(ann):
    keyboard, suggestions = ann.page.keyboard, ann.page.locator("#suggestions li")
    keyboard.type("/hangman st")
    expect(suggestions.first).to_contain_text("/hangman startStart a game")
    keyboard.press("Enter")
    expect(suggestions).to_have_text(["Easy", "Medium", "Hard"])
    keyboard.type("ha")
    keyboard.press("Tab")
    keyboard.press("Tab")
    keyboard.type("anim")
    expect(suggestions).to_have_text(["Animals"])
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    ann.key("Enter")
    expect(ann.last).to_contain_text("Animals · Hard")

    keyboard.type("/hangman guess text:q")
    ann.key("Enter")
    expect(ann.last).to_contain_text("Ann tried Q")
    ann.press("Guess word")
    ann.fill_in("not this")
    expect(ann.messages.filter(has_text="Ann tried NOT THIS")).to_have_count(1)
    ann.send("/game stop")


def test_quick_keys_and_clicks_all_count_even_after_a_private_answer(ann):
    ann.send("/mastermind start difficulty:hard")
    ann.press("Hint (unranked)")
    ann.page.keyboard.type("1234")
    expect(ann.button("Erase")).to_be_enabled()
    expect(ann.page.locator("#feed")).to_contain_text("1 2 3 4 _")
    ann.button("Erase").click(click_count=4)
    expect(ann.button("Erase")).to_be_disabled()
    for key in ["1", "2", "9", "Backspace", "3", "4", "5", "Enter"]:
        ann.page.keyboard.press(key)
    expect(ann.page.locator("#feed")).to_contain_text("12345")
    expect(ann.button("Erase")).to_be_disabled()
    ann.send("/game stop")


def test_every_kind_of_option_reaches_the_bot(ann):
    ann.send("/settings teacher-role role:@helpers")
    expect(ann.last).to_contain_text("@Helpers")
    ann.send("/settings channels game:adventure add:#games")
    expect(ann.last).to_contain_text("#games")
    ann.send("/settings game game:hangman on:no")
    ann.send("/hangman start")
    expect(ann.last).to_contain_text("off")
    tiles = ann.page.locator(".tile", has_text=re.compile("^(Hangman|Mastermind|Lessons|Match)"))
    expect(tiles).to_have_count(3)
    ann.send("/settings game game:hangman on:yes")
    expect(tiles).to_have_count(4)
    ann.send("/teacher pin reset:bob")
    expect(ann.last).to_contain_text("That person has no PIN")
    ann.send("/settings turn-time seconds:5")
    expect(ann.toast).to_have_text("“seconds” must be at least 10.")
    ann.page.keyboard.type("0")
    ann.key("Enter")
    expect(ann.last).to_contain_text("50 seconds")


def test_a_file_goes_up_and_another_comes_down(ann):
    ann.page.locator("#line").fill("/teacher import ")
    words = {"name": "wörter.csv", "mimeType": "text/csv", "buffer": "puppy,🐶\n".encode()}
    ann.page.locator("input[type=file]").set_input_files(words)
    ann.press("Send")
    expect(ann.last).to_contain_text("I read one entry")

    ann.send("/learn start game:counting learner:Mia")
    for _ in range(2):
        ann.click(ann.last.locator(".spot").first)
    ann.press("Stop")
    ann.send("/teacher progress")
    ann.press("Download CSV")
    with ann.page.expect_download() as download:
        ann.last.get_by_role("link").click()
    assert download.value.suggested_filename.endswith(".csv")
    assert "Learner" in download.value.path().read_text("utf-8-sig")


def test_a_menu_makes_its_choice(ann):
    ann.send("/leaderboard game:hangman difficulty:easy")
    expect(ann.last).to_contain_text("Hangman · Easy")
    ann.last.get_by_role("combobox").first.select_option(label="Hard")
    expect(ann.last).to_contain_text("Hangman · Hard")


def test_a_new_player_has_their_own_language_and_their_name_stays_text(ann):
    name = "<img src=x> **Zoë**"
    ann.button("Add a player").click()
    ann.fill_in("bob")
    expect(ann.page.get_by_role("dialog")).to_contain_text("There is a player called bob already")
    ann.page.get_by_role("dialog").get_by_label("Language").select_option("de")
    ann.fill_in(name)
    expect(ann.page).to_have_title(f"{name} · Parlour")
    ann.page.reload()
    ann.button("Direktnachrichten").click()
    ann.send("<b>hallo</b>")
    expect(ann.messages.first).to_contain_text("<b>hallo</b>")
    ann.send("/hangman start")
    ann.key("e")
    expect(ann.last.locator(".text strong").first).to_have_text(name)
    expect(ann.last.locator(".text").first).not_to_contain_text("tried")


@pytest.mark.parametrize("game", ["hangman", "mastermind", "musketeers"])
def test_on_a_phone_the_news_the_picture_and_every_button_are_in_view_together(ann, game):
    ann.page.set_viewport_size(PHONE)
    ann.send(f"/{game} start")
    board = ann.page.locator("article:not(.private)").last
    for _ in range(2):
        for part in (board.locator(".text > *").first, board.locator(".picture"), board.locator(".row > *").last):
            expect(part).to_be_in_viewport(ratio=0.9)
        ann.click(board.locator(".button:enabled").first)
    ann.send("/game stop")


def test_a_phone_on_its_side_shows_a_whole_board(ann):
    ann.page.set_viewport_size({"width": 844, "height": 390})
    ann.send("/hangman start")
    for part in (ann.last.locator(".picture"), ann.button("A"), ann.button("Guess word")):
        expect(part).to_be_in_viewport(ratio=0.9)
    ann.send("/game stop")


def test_a_slow_game_in_a_thread_pings_the_player_who_has_gone_elsewhere(ann, bob):
    ann.send("/hangman start where:new thread pace:slow")
    ann.last.get_by_role("link", name="Go to the game").click()
    bob.button("Hangman with Ann new messages").click()
    bob.press("E")
    expect(ann.page.locator(".my-turn")).to_be_visible()
    expect(bob.page.locator(".my-turn")).to_have_count(0)
    ann.press("A")
    ann.button("games").click()
    bob.press("I")
    expect(ann.page).to_have_title("(1) Ann · Parlour")
    expect(bob.page.get_by_role("link", name="Ann").locator(".badge")).to_have_text("1")
    ann.button("Hangman with Ann 1").click()
    expect(ann.page).to_have_title("Ann · Parlour")
    expect(ann.page.locator("article.ping")).to_contain_text("@Ann")
    ann.press("O")
    expect(ann.page.locator("article.ping")).to_have_count(0)
    ann.send("/game stop")


def test_a_private_card_reaches_only_its_player_and_outlives_a_reload(ann, bob):
    bob.send("/mastermind start where:just me")
    bob.page.reload()
    expect(bob.last).to_contain_text("Only you can see this")
    bob.key("7")
    expect(bob.last).to_contain_text("7 _ _ _")
    assert bob.last.get_attribute("id").removeprefix("message-") not in " ".join(ann.received)
    bob.send("/game stop")
    for _ in range(2):  # the card too, or Bob's keys would go to it in a later test
        bob.press("Dismiss")


def test_a_key_goes_to_the_board_that_its_player_last_touched(ann, bob):
    ann.send("/mastermind start where:just me")
    bob.send("/mastermind start")
    bob.press("1")
    for digit in "78":
        ann.page.evaluate("document.activeElement.blur()")
        ann.key(digit)
        ann.page.reload()
        expect(ann.last).to_contain_text("1 _ _ _")
    expect(ann.page.locator("article.private").last).to_contain_text("7 8 _ _")
    bob.send("/game stop")
    ann.send("/game stop")


def test_refusals_do_not_pile_up(ann):
    ann.send("/hangman start")
    for _ in range(3):
        ann.send("/hangman guess text:???")
    notices = ann.page.locator("article.private:not(:has(.card))")
    expect(notices).to_have_count(1)
    ann.key("e")
    expect(notices).to_have_count(0)
    ann.send("/game stop")


def test_a_group_of_commands_runs_none_of_them(ann):
    ann.page.keyboard.type("/game")
    ann.page.keyboard.press("Enter")
    expect(ann.toast).to_have_text("Pick a command from the list.")
    assert not any('"run"' in frame for frame in ann.sent)


def test_the_page_asks_before_everyone_sees_a_secret_and_the_next_player_finds_none_of_it(ann, bob):
    ann.send("/hangman host")  # with a word that is not Parlour's, so that no earlier board can have shown it
    for text, choice in [("one sec", "Say it to everyone"), ("quayside", "Send it to Parlour alone")]:
        ann.page.locator("#line").fill(text)
        ann.page.keyboard.press("Enter")
        ann.press(choice)
    expect(bob.last).to_contain_text("Hosted by Ann")
    expect(ann.page.locator("#announcer")).to_contain_text("quayside", ignore_case=True)
    assert "quayside" not in " ".join(bob.received).lower()
    ann.send("haha that is hard")
    expect(bob.last).to_contain_text("haha that is hard")
    ann.play_as("Bob")
    assert "quayside" not in ann.page.content().lower()
    bob.send("/hangman guess quayside")


def test_an_unknown_player_gets_a_choice_and_a_game_is_one_press_away(open_tab, address):
    tab = open_tab(f"{address}?player=1")
    expect(tab.page.locator("#line")).to_be_hidden()
    tab.play_as("Bob")
    expect(tab.page.locator("#welcome")).to_contain_text("--share")
    tab.click(tab.page.locator(".tile", has_text="Hangman"))
    expect(tab.button("E")).to_be_in_viewport()
    tab.send("/game stop")


def test_on_a_phone_a_key_stays_under_the_finger(ann):
    ann.page.set_viewport_size(PHONE)
    ann.send("/mastermind start difficulty:hard")
    ann.page.evaluate("scroller.scrollTop = scroller.scrollHeight")
    before = ann.button("8").bounding_box()
    ann.press("8")
    assert ann.button("8").bounding_box() == pytest.approx(before, abs=2)
    ann.send("/game stop")


def test_plain_text_to_an_adventure_is_a_command_after_one_question(ann):
    ann.send("/adventure start")
    board = ann.page.locator("article:not(.private)").last
    ann.page.locator("#line").fill("north")
    ann.page.locator("#line").press("Enter")
    ann.press("Send it to the game")
    expect(board).not_to_contain_text("Your boat tugs")
    expect(ann.page.locator("#line")).to_have_value("")
    ann.page.keyboard.type("south")
    ann.key("Enter")
    expect(board).to_contain_text("Jetty")
    expect(ann.page.locator("#line")).to_have_value("")
    ann.send("/game stop")


def test_a_double_click_is_one_journey(ann):
    ann.send("/adventure start")
    ann.press("North")
    ann.press("West")
    ann.press("Back")
    ann.button("Back").dispatch_event("click", {"detail": 2})  # as the browser marks the second click of a pair
    ann.send("/game stop")
    assert sum('"press"' in frame for frame in ann.sent) == 3


def test_a_button_on_a_pale_accent_has_dark_lettering(ann):
    ann.send("/play")
    expect(ann.last.locator(".button.main").first).to_have_css("color", "rgb(255, 255, 255)")
    ann.send("/daily")
    expect(ann.last.locator(".button.main").first).to_have_css("color", "rgb(34, 40, 58)")


def test_only_an_admin_is_offered_the_settings(bob):
    bob.page.keyboard.type("/settings")
    expect(bob.page.locator("#popup")).to_contain_text("There is no /settings for you here")
    bob.button("Name and language").click()
    bob.page.get_by_label("Is an admin too").check()
    bob.press("OK")
    bob.send("/settings teacher-role role:Helpers")
    expect(bob.last).to_contain_text("@Helpers")


def test_markdown_is_drawn_as_discord_draws_it(ann):
    drawn = {
        "**a *b* c** __d__ ~~e~~": "<p><strong>a <em>b</em> c</strong> <u>d</u> <s>e</s></p>",
        r"**\*\*a\\** \<b\> snake_case_name": r"<p><strong>**a\</strong> &lt;b&gt; snake_case_name</p>",
        "## `_ * _`\n-# small": '<p class="heading h2"><code>_ * _</code></p><p class="subtext">small</p>',
        "```\n<i> *a*\n```": "<pre>&lt;i&gt; *a*</pre>",
        r"https\://a.example [b](javascript:c) 2 * 3 **": "<p>https://a.example [b](javascript:c) 2 * 3 **</p>",
    }
    draw = """async (text) => (await import("./markdown.js")).markdown(text).map((node) => node.outerHTML).join("")"""
    assert {text: ann.page.evaluate(draw, text) for text in drawn} == drawn
    assert re.search(r">\d+ years ago</time>", ann.page.evaluate(draw, "<t:0:R>"))


def test_whatever_was_shown_outlives_a_kill(open_tab, tmp_path):
    with playground(tmp_path, kill=True) as address:
        ann = open_tab(address)
        ann.send("/hangman host")
    expect(ann.page.get_by_role("status")).to_contain_text("The playground is not running")

    @contextmanager
    def started_again():
        with playground(tmp_path, port=address.rstrip("/").rpartition(":")[2], kill=True):
            ann.wait_for("ready")
            yield

    with started_again():
        ann.last.get_by_role("link").click()
        ann.send("banana")
        ann.last.get_by_role("link").click()
        ann.button("Add a player").click()
        ann.fill_in("Cy")
        expect(ann.page).to_have_title("Cy · Parlour")
    with started_again():
        expect(ann.page).to_have_title("Cy · Parlour")
        expect(ann.last).to_contain_text("Hosted by Ann")
        ann.press("A")
    with started_again():
        expect(ann.last).to_contain_text("_ A _ A _ A")
        ann.send("/hangman guess n")
    with started_again():
        expect(ann.last).to_contain_text("_ A N A N A")
        ann.key("b")
        expect(ann.last).to_contain_text("It was BANANA")
        ann.send("/mastermind start")
    with started_again():
        ann.press("7")
        expect(ann.last).to_contain_text("7 _ _ _")
