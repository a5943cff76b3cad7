"""The report, opened from disk in Chromium."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def report(browser, run, shop, write_csv, tmp_path_factory):
    def write(rows, *options):
        folder = tmp_path_factory.mktemp("report")
        file, out = write_csv(folder / "<i>reviews.csv", *rows), folder / "report.html"
        run("report", file, "-o", out, "--rules", shop(), *options, status=0)
        return out

    return write


@pytest.fixture(scope="module")
def reviews(report):
    rows = [
        ["text", "gold", "product"],
        ["The kettle arrived.", "joy", "kettle"],
        ["The café’s kettle broke.", "distress", "kettle"],
        ["The lamp never arrived.", "joy", "lamp"],
        [f"The lamp {'h' * 300}ums.", "neutral", "lamp"],
    ]
    return report(rows, "--by", "product").as_uri()


def expect_rows(page, *numbers):
    expect(page.locator(".row .where")).to_have_text(list(map(str, numbers)))


def test_search_and_filters_need_no_other_file(page, reviews):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(reviews)
    expect_rows(page, 2, 3, 4, 5)
    page.get_by_label("Search").fill("BROKE cafe's")
    expect_rows(page, 3)
    page.get_by_label("Search").fill("lamp")
    page.get_by_label("Emotion", exact=True).select_option("distress")
    expect_rows(page, 4)
    expect(page.locator("#found")).to_have_text("1 of 4 texts")
    page.get_by_role("button", name="Clear filters").click()
    page.get_by_label("Status").select_option("no-known-words")
    expect_rows(page, 5)
    page.locator(".row").click()
    expect(page.locator(".occ-verdict")).to_contain_text("the pack knows none of these words")
    assert requests == [reviews]


def test_every_count_leads_to_that_many_texts(page, reviews):
    page.goto(reviews)
    pairs = page.evaluate(
        """[...document.querySelectorAll("[data-count]")].map((lead) => {
            lead.click();
            return [Number(lead.dataset.count), document.querySelectorAll(".row").length];
        })"""
    )
    assert len(pairs) > 15
    assert all(counted == listed for counted, listed in pairs)


def test_the_keyboard_goes_from_a_cell_to_a_trace(page, reviews):
    page.goto(reviews)
    page.get_by_role("button", name="1 with gold joy labelled distress").press("Enter")
    expect_rows(page, 4)
    expect(page.locator("#texts-title")).to_be_focused()
    for _ in range(page.locator("#filters .field").count() + 2):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".occ-text mark")).to_have_text(["never", "arrived"])
    expect(page.locator(".row button")).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Space")
    expect(page.locator(".occ-trace")).to_have_count(0)


def test_it_fits_a_phone(page, reviews):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(reviews)
    for row in page.locator(".row").all():
        row.click()
    expect(page.locator(".occ-trace")).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_hostile_texts_stay_text(page, report, hostile):
    rows = [["text", "<img src=x>"], *([text, text[9:60]] for text in hostile)]
    page.goto(report(rows, "--by", "2").as_uri())
    expect(page.locator(".words")).to_have_text(hostile)
    for row in page.locator(".row").all():
        row.click()
    expect(page.locator(".occ-text")).to_have_text(hostile)
    expect(page.locator("h1")).to_have_text("Emotions in <i>reviews.csv")
    expect(page.locator("#groups tbody th")).to_have_text(sorted(t[9:60] for t in hostile))
    expect(page.locator("img, i, svg:not(.bar), .occ-reason b")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_more_than_ten_thousand_rows(page, report):
    rows = (
        [f"Parcel {number} {'arrived' if number % 2 else 'broke'}."] for number in range(10_020)
    )
    file = report([["text"], *rows])
    assert file.stat().st_size < 2_000_000
    page.goto(file.as_uri())
    expect(page.locator("#texts-title")).to_contain_text("a random sample of 10,000 from 10,020")
    expect(page.locator(".row")).to_have_count(50)
    second = page.evaluate("JSON.parse(data.textContent).rows[50][1]")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#page")).to_have_text("Page 2 of 200")
    expect(page.locator(".words").first).to_have_text(second)
    page.locator("#spread th button", has_text="joy").click()
    expect(page.locator("#found")).to_contain_text("listed here, of 5,010 in the file")
    page.get_by_label("Search").fill("999")
    page.locator(".row").last.click()
    expect(page.locator(".occ-text")).to_have_text(page.locator(".words").last.inner_text())
