"""The explorer and the report in a real browser, at a phone's width."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = '<img src=x onerror="document.title=1"></script>'
WIDTH = 390


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    page, problems = browser.new_page(viewport={"width": WIDTH, "height": 700}), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on(
        "request",
        lambda request: request.url.startswith(("file:", "data:")) or problems.append(request),
    )
    yield page
    assert not problems
    assert page.evaluate("document.documentElement.scrollWidth") <= WIDTH
    page.close()


@pytest.fixture
def explorer(results):
    return (results / "explorer/index.html").as_uri()


def search(page, text, heading):
    page.fill("#search", text)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text(heading)


def test_a_search_finds_forms_nouns_and_near_misses(page, explorer):
    page.goto(explorer)
    search(page, " Drank", "drink verb")
    expect(page.locator("main")).to_contain_text("“drank” is a form of drink")
    objects = page.locator("section", has_text="object of drink")
    expect(objects.locator("summary .word").first).to_have_text("water")
    search(page, "apples", "apple noun")
    search(page, "drnik", "No page for “drnik”")
    expect(page.locator("main li").first).to_contain_text("drink")
    search(page, "dri", "No page for “dri”")
    search(page, "BIBO", "Constructions")
    search(page, "introdvco", "Constructions")
    expect(page.locator("article mark").first).to_have_text("introduco")


def test_back_retraces_searches_and_the_address_has_the_state(page, explorer):
    page.goto(explorer)
    search(page, "eat", "eat")
    search(page, "drink", "drink")
    page.select_option("#measure", "contrastive")
    page.locator("summary", has_text="water").first.click()
    page.wait_for_url("**open=object%3Awater*")
    page.reload()
    expect(page.locator("details[open] mark").last).to_have_text("water")
    page.get_by_role("link", name="Constructions").click()
    page.get_by_role("link", name="Words").click()
    page.get_by_role("link", name="eat", exact=True).click()
    expect(page.locator("#measure")).to_have_value("contrastive")
    expect(page.locator("main")).to_contain_text("real pairs from random ones")
    for heading in "Verbs and nouns", "Constructions", "drink", "eat", "Verbs and nouns":
        page.go_back()
        expect(page.locator("h1")).to_contain_text(heading)


def test_the_focus_is_where_keys_do_no_harm(page, explorer):
    page.goto(explorer)
    page.keyboard.type("dri")
    expect(page.locator("#suggestions a").first).to_contain_text("drink")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1", has_text="drink")).to_be_focused()
    page.keyboard.press("PageDown")
    expect(page.locator("#measure")).to_have_value("logDice")
    page.focus("#measure")
    page.keyboard.press("ArrowDown")
    expect(page.locator("main")).to_contain_text("How often the pair occurs")
    expect(page.locator("#measure")).to_be_focused()


def test_slow_data_opens_what_was_typed(page, explorer):
    held = []
    page.route("**/data/*.js", lambda route: held.append(route))
    page.goto(explorer, wait_until="domcontentloaded")
    page.keyboard.type("eat")
    page.keyboard.press("Enter")
    for _ in ("index", "verbs"):
        expect(page.locator("#status")).to_have_text("Loading…")
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()
    expect(page.locator("h1")).to_contain_text("eat verb")


def test_missing_data_is_said_above_the_results(page, explorer):
    page.route("**/data/errors.js", lambda route: route.abort())
    page.goto(f"{explorer}#view=errors")
    expect(page.locator("header #status")).to_contain_text("data/errors.js is missing")


@pytest.mark.parametrize(
    ("tab", "word", "about"),
    [
        ("Classes", "water", "k-means classes"),
        ("Constructions", "bibo", "PR is a pronoun"),
        ("Errors", "", "false alarm"),
    ],
)
def test_each_list_explains_itself_and_marks_its_word(page, explorer, tab, word, about):
    page.goto(explorer)
    page.get_by_role("link", name=tab).click()
    expect(page.locator("main")).to_contain_text(about)
    search(page, word, tab[1:])
    expect(page.locator("article mark").first).to_contain_text(word)


def test_sub_corpora_and_markup_that_stays_text(page, shell, folder):
    meals = {MARKUP: "bread", "south": "rice"}
    records = [
        {"side": side, "text": f"The farmer ate the {meal} {MARKUP} today. The dog saw a cat."}
        for side, meal in meals.items()
        for _ in range(12)
    ]
    (folder / "meals.json").write_text(json.dumps(records))
    shell("selpref index meals.json -o meals --jobs 1", folder)
    page.goto((folder / "meals/explorer/index.html").as_uri())
    search(page, "rice", "rice noun, 12 hits")
    page.get_by_role("link", name="By side").click()
    south = page.locator("section", has_text="south 12 texts")
    south.locator("summary", has_text="eat rice (object) ★").click()
    expect(south.locator("details[open] p")).to_contain_text(MARKUP[:10])
    expect(page.locator("h2").first).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0 and page.title() == "Sub-corpora · selpref"


def test_the_report_opens_with_findings_and_fits_a_phone(page, results):
    page.goto((results / "report.html").as_uri())
    assert page.locator("h2").first.inner_text() == "Findings"
    beyond = "all => all.filter(own => own.getBoundingClientRect().right > innerWidth).length"
    assert page.locator("img, .claims td").evaluate_all(beyond) == 0
    narrow = "all => all.map(own => own.currentSrc !== own.src)"
    assert page.locator("img.wide").evaluate_all(narrow) == [True] * 7
    tables = page.locator("figcaption b").all_inner_texts()
    assert len(set(tables)) == len(tables) == 7 and page.locator("figcaption code").count() == 0
