"""The live page in Chromium, against `occlib serve`."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def server(browser, shop, serving, write_csv, hostile):
    """The pack's folder and the page's address."""
    pack = shop()
    rows = [["It arrived.", "joy"], ["It shattered.", "distress"], [hostile[0], ""]]
    file = write_csv(pack.parent / "reviews.csv", ["text", "gold"], *rows)
    with serving("--rules", pack, file) as url:
        yield pack, url


@pytest.fixture
def live(page, server):
    page.goto(server[1])
    expect(page.locator(".occ-text")).to_have_text("It arrived.")
    return page


def test_a_sentence_shows_its_trace_tree_and_firing_rows(live):
    live.keyboard.press("ControlOrMeta+A")
    live.keyboard.type("It never arrived.")
    expect(live.locator(".occ-text mark")).to_have_text(["never", "arrived"])
    expect(live.locator(".occ-verdict strong")).to_have_text("distress")
    expect(live.locator(".tree .word")).to_have_text(["It", "never", "arrived", "."])
    expect(live.locator("#tree li").first).to_have_text("It: PRP, nsubj of arrived")
    expect(live.locator(".fired td")).to_contain_text(["fired", "good", "plain", "bad"])
    live.get_by_role("combobox", name="Why not").select_option("joy")
    expect(live.locator("#answer")).to_contain_text("No rule fires for joy.")
    expect(live.locator(".route").first).to_contain_text("but news is bad")


def test_the_keyboard_picks_the_event_whose_rows_are_lit(live):
    live.fill("#text", "It arrived. It broke.")
    live.get_by_role("radio", name="broke").wait_for()
    expect(live.locator(".fired .output")).to_have_text("good")
    live.get_by_role("radio", name="arrived").press("ArrowRight")
    expect(live.locator(".fired .output")).to_have_text("bad")
    expect(live.get_by_role("radio", name="broke")).to_be_focused()


def test_hostile_texts_stay_text_and_fit_a_phone(live, hostile):
    live.set_viewport_size({"width": 360, "height": 700})
    live.select_option("#target", "joy")
    for text in hostile:
        live.fill("#text", text)
        expect(live.locator(".occ-text")).to_have_text(text)
        expect(live.locator("img, svg:not(.tree), .reason b, body script")).to_have_count(0)
        assert live.evaluate("document.documentElement.scrollWidth") == 360
    assert live.evaluate("window.ran") is None


def test_a_text_past_the_limit_is_refused_and_the_page_goes_on(live):
    live.fill("#text", "It broke. " * 10_001)
    expect(live.get_by_role("alert")).to_contain_text("too long")
    expect(live.locator(".occ-trace")).to_have_count(0)
    live.fill("#text", "It broke.")
    expect(live.locator(".occ-verdict strong")).to_have_text("distress")
    expect(live.get_by_role("alert")).to_have_count(0)


def test_an_edit_a_broken_edit_and_its_mending(live, server, edit, hostile):
    rules, words = server[0] / "rules.occ", server[0] / "lexicon/words.yaml"
    verdict = live.locator(".occ-verdict strong")
    live.fill("#text", "It shattered.")
    expect(verdict).to_have_text("neutral")
    expect(live.locator("#findings")).to_have_text("No problems found.")

    edit(words, "break, leak", "shatter, leak")
    expect(verdict).to_have_text("distress")
    expect(live.locator("#changes")).to_contain_text("2 of 3 rows")
    expect(live.locator("#changes")).to_contain_text("Right: 1 before, 2 now, of 2.")
    expect(live.locator(".changes li")).to_contain_text(["now right", hostile[0]])

    edit(rules, "news is bad -> distress", "news is bda -> distress  # <img src=x>")
    expect(live.locator("#status")).to_contain_text("last good rules")
    expect(live.locator(".findings .error mark")).to_have_text("bda")
    expect(live.locator(".findings .error")).to_contain_text("did you mean bad?")
    expect(live.locator(".findings .error")).to_contain_text("<img src=x>")
    live.fill("#text", "It leaked.")
    expect(live.locator(".occ-text")).to_have_text("It leaked.")
    expect(verdict).to_have_text("distress")

    edit(rules, "bda -> distress", "bad -> joy")
    expect(verdict).to_have_text("joy")
    expect(live.locator("#status")).to_contain_text("loaded at")
    expect(live.locator(".findings .warning")).to_contain_text("unproduced-emotion")
    live.locator(".changes button", has_text="now wrong").press("Enter")
    expect(live.locator(".occ-text")).to_have_text("It shattered.")

    edit(rules, "bad -> joy", "bad -> distress")
    edit(words, "shatter, leak", "break, leak")
    expect(verdict).to_have_text("neutral")
    expect(live.locator("#findings")).to_have_text("No problems found.")
