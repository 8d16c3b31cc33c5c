import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import hosting
from driving import eventually, ready, visit, whole_tour
from hosting import ROOT

STORED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const stored = await Promise.all(all.map((cache) => cache.keys()));
  return stored.flat().map(({ url }) => url);
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def copy_is_ready(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)


def test_after_one_visit_everything_works_with_no_network(page, host):
    visit(page)
    copy_is_ready(page)
    host.faults[""] = hosting.refused
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    later = page.context.new_page()
    later.goto("index.html?from=school#lab")
    function, argument, wanted = whole_tour()
    assert later.evaluate(function, argument) == wanted


@pytest.mark.parametrize("fault", [hosting.block_page, hosting.cut_short])
def test_a_block_page_or_half_a_file_is_never_kept(page, host, fault):
    host.faults["alice.txt"] = fault
    visit(page)
    eventually(page, lambda: sum("alice" in name for name, _ in host.sent) >= 2)
    page.wait_for_timeout(500)
    assert page.locator("html").get_attribute("data-offline") is None
    assert not [url for url in page.evaluate(STORED) if "alice" in url]
    host.faults.clear()
    page.reload()
    copy_is_ready(page)


@pytest.fixture
def next_build(tmp_path):
    """The site built again after a change to one chapter's text."""
    for folder in ("web", "py", "licences", "requirements", ".cache/libraries", ".cache/wheels"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for package in ("pyodide", "prism-code-editor"):
        shutil.copytree(ROOT / "node_modules" / package, tmp_path / "node_modules" / package)
    shutil.copy(ROOT / "LICENSE", tmp_path)
    text = tmp_path / "web/text/en/recap.md"
    text.write_text(text.read_text("utf-8").replace("# The story on one page", "# New"), "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "py")}
    subprocess.run([sys.executable, "-m", "mlbasics.site.build"], env=environment, check=True)
    return tmp_path / "dist"


def test_an_upgrade_leaves_the_open_page_alone_and_fetches_only_what_changed(
    page, host, next_build
):
    visit(page)
    copy_is_ready(page)
    page.evaluate(
        "caches.open('another-site').then((cache) => cache.put('theirs', new Response()))"
    )
    host.folder = next_build
    host.sent.clear()
    page.evaluate(
        """async () => {
          window.untouched = true;
          const changed = new Promise((go) => { navigator.serviceWorker.oncontrollerchange = go; });
          await (await navigator.serviceWorker.ready).update();
          await changed;
        }"""
    )
    assert {name.split("-")[-1] for name, _ in host.sent} == {"sw.js", "index.html", "recap.json"}
    page.get_by_role("link", name="Recap").click()
    expect(page.locator("h1")).to_have_text("The story on one page")
    assert page.evaluate("untouched")

    host.faults[""] = hosting.refused
    page.reload()
    ready(page)
    expect(page.locator("h1")).to_have_text("New")
    copy_is_ready(page)
    eventually(
        page, lambda: sum("recap" in url or "index" in url for url in page.evaluate(STORED)) == 2
    )
    stored = page.evaluate(STORED)
    assert [sum(name in url for url in stored) for name in ("recap", "index", "theirs")] == [
        1,
        1,
        1,
    ]
