import math
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from browsers import launch
from driving import visit
from hosting import Host

HERE = Path(__file__).parent


class Bench:
    def __init__(self, playwright):
        self.playwright = playwright
        self.browser = launch(playwright)
        self.host = Host(gzipped=True)

    @contextmanager
    def page(self, link=None, **options):
        usual = {"viewport": {"width": 1366, "height": 768}, "service_workers": "block"}
        with self.browser.new_context(base_url=self.host.url, **usual | options) as context:
            for script in ("timing.js", "baseline.js"):
                context.add_init_script(path=HERE / script)
            page = context.new_page()
            if link:
                visit(page, link)
            yield page

    def tab_megabytes(self, page):
        """The largest renderer's private memory, workers included, after a clean-up (Linux)."""
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        session = self.browser.new_browser_cdp_session()
        session.send("Memory.simulatePressureNotification", {"level": "critical"})
        page.wait_for_timeout(2000)
        sizes = [
            int(line.split()[1]) * 1024 / 1e6
            for process in session.send("SystemInfo.getProcessInfo")["processInfo"]
            if process["type"] == "renderer"
            and (status := Path(f"/proc/{process['id']}/status")).exists()
            for line in status.read_text().splitlines()
            if line.startswith("RssAnon")
        ]
        return max(sizes, default=math.nan)


def percentile(samples):
    return sorted(samples)[math.ceil(0.95 * len(samples)) - 1]


def times(samples):
    return f"{median(samples):.1f} ms, {percentile(samples):.1f} ms"


def row(what, figure, target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{what:<46} {figure:<46} {target:<16} {verdict}".rstrip(), flush=True)


def ratio(what, ours, theirs, target):
    speed = median(theirs) / median(ours)
    row(what, f"{times(ours)}: {speed:.1f}x", f"{target}x", speed >= target)


def limit(what, samples, most):
    row(what, times(samples), f"{most} ms", median(samples) <= most)
