"""The children's view holds for one window at a time."""

from playwright.sync_api import expect

from tests.support.browser import playground


def test_each_window_keeps_its_lesson_and_needs_the_pin_to_leave(open_tab, tmp_path):
    with playground(tmp_path) as address:
        mia = open_tab(address)
        leo = open_tab(address)
        mia.send("/teacher learners names:Mia, Leo")
        mia.send("/teacher pin")
        expect(mia.page.locator("dialog input[type=password]")).to_have_count(2)
        mia.fill_in("2468", "2468")
        for tab, name in [(mia, "Mia"), (leo, "Leo")]:
            expect(tab.page.locator("#line")).to_be_visible()
            tab.press("Children's view")
            tab.press(name)
        mia.press("Alphabet")
        picture = mia.page.locator("#kids-card img")
        question = picture.get_attribute("src")
        mia.page.reload()
        expect(picture).to_have_attribute("src", question)

        leo.press("Grown-ups")
        leo.fill_in("1111")
        expect(leo.page.get_by_role("dialog")).to_contain_text("That is not the PIN.")
        leo.fill_in("2468")
        expect(leo.page.locator("#line")).to_be_visible()
        expect(leo.page.locator("#feed img[src^='/files']")).to_have_count(0)

        mia.press("Grown-ups")
        expect(mia.page.locator("dialog input[type=password]")).to_be_visible()
        mia.button("Cancel").click()
        expect(picture).to_have_attribute("src", question)
        expect(mia.page.locator("#line")).to_be_hidden()
