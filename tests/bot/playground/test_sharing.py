"""A shared playground in Chromium: the computer's screen, and phones."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, playground

# Lets a test cut the page's socket, and keep it from connecting again.
SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.socket = this;
    if (window.isCut) this.close();
  }
};
"""


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with playground(tmp_path_factory.mktemp("sharing"), "--share") as address:
        yield address


def test_a_phone_comes_back_as_the_same_player_in_the_same_place_until_it_is_removed(open_tab, address):
    host = open_tab(address)
    expect(host.page.locator("#welcome .qr")).not_to_have_js_property("naturalWidth", 0)
    phone = open_tab(host.invitation, size=PHONE, before=SOCKETS)
    phone.join("Zoë")
    phone.button("Conversations and players").click()
    phone.button("Direct messages").click()
    phone.send("/hangman start")
    phone.page.reload()
    expect(phone.page).to_have_title("Zoë · Parlour")
    phone.press("Guess word")

    phone.page.evaluate("window.isCut = true; socket.close()")
    phone.wait_for("unreachable")
    phone.page.evaluate("window.isCut = false")
    phone.wait_for("ready")
    phone.fill_in("not this")
    expect(phone.last).to_contain_text("NOT THIS")
    assert "NOT THIS" not in " ".join(host.received)

    old_link = host.invitation
    latecomer = open_tab(old_link, size=PHONE)
    host.button("Bring friends").click()
    host.press("Change the key")
    expect(host.page.get_by_role("dialog").locator(".address")).not_to_have_text(old_link)
    expect(latecomer.page.get_by_role("status")).to_contain_text("scan the QR code")
    phone.page.reload()
    expect(phone.last).to_contain_text("NOT THIS")

    host.button("Remove Zoë").click()
    host.press("Remove")
    expect(phone.page.get_by_role("status")).to_contain_text("scan the QR code")
    expect(phone.messages).to_have_count(0)


def test_a_guest_in_another_browser_is_handed_their_player_back(open_tab, address):
    screen = open_tab(f"{address}#big-screen")
    old, new = (open_tab(screen.invitation, size=PHONE) for _ in range(2))
    old.join("Kim")
    new.page.get_by_label("Name", exact=True).fill("kim")
    new.press("Come in")
    expect(new.page.locator(".problem")).to_contain_text("ask the person at the computer")
    screen.press("Hand back")
    expect(new.page).to_have_title("Kim · Parlour")
    expect(old.button("Come in")).to_be_visible()


def test_with_kids_each_tablet_is_a_childrens_view_of_its_own(open_tab, tmp_path):
    with playground(tmp_path, "--share", "--kids") as address:
        host = open_tab(address)
        expect(host.toast).to_contain_text("No PIN guards this view")
        host.press("Grown-ups")
        tablet = open_tab(host.invitation)
        expect(tablet.page.locator("#kids-card img")).not_to_have_js_property("naturalWidth", 0)
        expect(tablet.page.locator("#kids-leave")).to_be_hidden()
        host.button("Bring friends").click()
        expect(host.page.get_by_role("dialog")).to_contain_text("Tablet 1")
