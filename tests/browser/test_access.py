"""Every page for every pupil: axe in both themes, narrow screens, and the keyboard."""

import pytest
from playwright.sync_api import expect

from driving import open_everything, run_code, table_on_show, visit
from hosting import ROOT
from mlbasics.site.chapters import read_chapters

NAMES = [chapter.name for chapter in read_chapters()]
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# axe would take a chapter's link that has scrolled out of the contents for a broken skip link.
AUDIT = """async () => {
  const selector = 'a:is([href^="#"], [href^="/#"]):not([data-chapter])';
  axe.configure({ rules: [{ id: "skip-link", selector }] });
  const { violations } = await axe.run({
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


def show_all_there_is(page, name):
    if name == "data":
        page.get_by_role("button", name="Penguins").click()
        table_on_show(page, "penguins.csv")
    if name == "build":
        run_code(page, "gap", "def gap(a, b):\n    print('a')\n    return a / 0")
    open_everything(page)
    page.evaluate(
        "document.querySelectorAll('.source, .numbers').forEach((d, n) => d.open = n < 2)"
    )
    page.wait_for_timeout(300)


@pytest.mark.parametrize("name", NAMES)
def test_no_axe_violation_and_no_sideways_scrolling(page, name):
    page.goto(f"#{name}")
    expect(page.locator("h1")).to_be_visible()
    show_all_there_is(page, name)
    page.evaluate(AXE)
    # A 1366 x 768 screen at 200% zoom is 683 x 384.
    for width, height, theme in [(1366, 768, "light"), (683, 384, None), (360, 740, "dark")]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((go) => { scrollTo(0, 0); setTimeout(go, 150); })")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if theme:
            page.emulate_media(color_scheme=theme)
            assert page.evaluate(AUDIT) == []


def test_the_lab_by_keyboard_alone_with_its_results_announced(page):
    visit(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_be_focused()
    for _ in range(5):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.name") == "k":
            break
    page.keyboard.press("ArrowRight")
    expect(page.locator("#announcer")).to_contain_text("86.4%")
    page.locator("[data-figure=plot] summary").press("Enter")
    expect(page.locator("[data-figure=plot] tbody tr")).to_have_count(200)


def test_the_contents_and_a_slider_by_touch_alone(new_page):
    page = new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    visit(page)
    page.get_by_role("button", name="More: Neighbours").tap()
    expect(page.get_by_test_id("train-accuracy")).to_have_text("86.4%")
    expect(page.get_by_test_id("train-accuracy")).to_be_in_viewport()
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("link", name="Which mistakes?").tap()
    expect(page.locator("h1")).to_have_text("Which mistakes?")


def test_figures_keep_their_colours_on_their_own_background_in_forced_colours(new_page):
    page = new_page(forced_colors="active", color_scheme="dark")
    page.goto("./")
    expect(page.locator(".drawing svg").first).to_have_css("background-color", "rgb(22, 24, 29)")
    expect(page.locator("path.filled.c1").first).to_have_css("fill", "rgb(103, 179, 247)")
