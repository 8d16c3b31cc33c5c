"""What holds for every chapter in the browser."""

import pytest
from playwright.sync_api import expect

import hosting
from driving import SET_INPUT, open_everything, settled, visit
from mlbasics.site.chapters import read_chapters

NAMES = [chapter.name for chapter in read_chapters() if chapter.experiments and not chapter.script]
UNEXPLAINED = """[...document.querySelectorAll("figure:not([hidden]) .drawing, [data-value]")]
  .filter((each) => !each.firstChild).map((each) => each.parentElement.outerHTML)"""


def assert_whole(page):
    assert page.evaluate(UNEXPLAINED) == []
    markup = page.locator("#page").inner_html()
    assert not [word for word in ("NaN", "undefined", "[object", "Infinity") if word in markup]


@pytest.mark.parametrize("chapter", NAMES)
def test_every_control_can_go_to_its_ends(page, chapter):
    visit(page, f"#{chapter}")
    open_everything(page)
    for control in page.locator("[data-control] input:not([type=text])").all():
        if control.get_attribute("type") in ("checkbox", "radio"):
            control.click()
            settled(page)
            assert_whole(page)
            continue
        for end in ("min", "max"):
            control.evaluate(SET_INPUT, control.get_attribute(end))
            settled(page)
            assert_whole(page)


def test_every_figure_is_drawn_without_python(page, host):
    host.faults[".wasm"] = hosting.refused
    for chapter in NAMES:
        page.goto(f"#{chapter}")
        expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#{chapter}")
        expect(page.locator("h1")).to_be_visible()
        open_everything(page)
        settled(page)
        assert_whole(page)


@pytest.mark.parametrize("chapter", NAMES)
def test_live_answers_equal_the_recorded_ones(page, chapter):
    visit(page, f"#{chapter}")
    recorded = page.locator("[data-value]").all_text_contents()
    # With nothing recorded to match, the page has to ask Python.
    page.evaluate(
        """async () => {
          const { Experiment } = await import("js/experiment.js");
          const run = Experiment.prototype.run;
          Experiment.prototype.run = function () {
            this.python = { ask: (job) => real.ask(job), cancel() {} };
            run.call(this);
          };
          const real = (await import("js/python/lesson.js")).lesson;
          dispatchEvent(new Event("hashchange"));
        }"""
    )
    settled(page)
    assert page.locator("[data-value]").all_text_contents() == recorded


RANDOM_SKETCHES = """async () => {
  const { html, render, svg } = await import("js/figures/sketch.js");
  let state = 7;
  const pick = (...options) => options[(state = (state * 48271) % 2147483647) % options.length];
  const parts = (depth) => Array.from({ length: pick(0, 1, 2, 3) }, () => {
    if (!depth || pick(0, 0, 1)) return pick("<b>", "a", "0");
    const [make, tag] = pick([html, "p"], [html, "i"], [svg, "g"]);
    const attributes = pick({}, { id: pick(0, 1, false) }, { class: pick("x", true, null) });
    return make(tag, attributes, pick(false, null, ""), parts(depth - 1));
  });
  const kept = document.createElement("div");
  return Array.from({ length: 300 }, () => {
    const [wanted, fresh] = [parts(3), document.createElement("div")];
    render(kept, wanted);
    render(fresh, wanted);
    return kept.isEqualNode(fresh) && !kept.querySelector("b") && kept.childNodes.length;
  });
}"""


def test_redrawing_a_figure_equals_drawing_it_afresh(page):
    visit(page)
    sizes = page.evaluate(RANDOM_SKETCHES)
    assert set(map(str, sizes)) == {"0", "1", "2", "3"}
