"""The tab's memory after touring every chapter, once and ten times."""

from bench.tools import row
from driving import open_everything, run_code, settled, table_on_show
from mlbasics.site.chapters import read_chapters
from pupils import RIGHT

MOVE_EACH = """async () => {
  for (const experiment of document.querySelectorAll("[data-experiment]")) {
    const sliders = [...experiment.querySelectorAll("[type=range]")];
    const { name, min, max } = sliders[Math.floor(Math.random() * sliders.length)] ?? {};
    if (name) await timeMove(name, +min + Math.random() * (max - min), 0);
  }
}"""


def tour(page, chapters):
    for chapter in chapters:
        page.evaluate(f"location.hash = '{chapter.name}'")
        page.wait_for_function(f"() => document.title.startsWith({chapter.title!r})")
        open_everything(page)
        if chapter.name == "build":
            run_code(page, "predict", RIGHT["predict"])
        elif chapter.name == "data":
            page.get_by_role("button", name="Penguins").click()
            table_on_show(page, "penguins.csv")
        else:
            page.evaluate(MOVE_EACH)
            settled(page)


def run(bench):
    chapters = read_chapters()
    with bench.page("#lab") as page:
        page.wait_for_timeout(6000)
        tour(page, chapters)
        first = bench.tab_megabytes(page)
        row("The tab after one tour", f"{first:.0f} MB", "under 250 MB", first < 250)
        for _ in range(9):
            tour(page, chapters)
        last = bench.tab_megabytes(page)
        row("The tab after ten tours", f"{last:.0f} MB", "no higher", last <= first)
        for _ in range(10):
            tour(page, chapters)
        row("The tab after twenty tours", f"{bench.tab_megabytes(page):.0f} MB")
        for chapter in (each for each in chapters if each.name in ("build", "data")):
            tour(page, [chapter])
            page.wait_for_timeout(5000)  # Let the spare worker start.
            row(f"Then with #{chapter.name} open", f"{bench.tab_megabytes(page):.0f} MB")
